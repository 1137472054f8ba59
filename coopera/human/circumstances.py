"""What happens in a person's life, such as a cold or a diet: how they mention it, and how it changes their needs.

docs/library.md explains the keys.
"""

from __future__ import annotations

from collections.abc import Iterable
from operator import not_
from typing import Annotated, Literal, get_args

from pydantic import Field

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.files.reading import Schema
from coopera.human.wording import ClockHour, Names, Sentence, Wordings

CircumstanceKind = Literal[
    "hint", "standing wish", "change of mind", "looking back", "whereabouts", "leave me be", "small talk"
]
Season = Literal["winter", "spring", "summer", "autumn"]
KindOfLife = Literal["employed", "student", "not employed", "retired"]
SEASONS: tuple[Season, ...] = get_args(Season)
MOST_DAYS = 1000


class Effect(Schema):
    """How an hour's items change. It is data, so no model is needed to judge whether a robot has understood it."""

    brings: Names = Field(default=(), exclude_if=not_)
    """One of these items or likings becomes a need: one that the person likes, or else the first."""
    avoids: Names = Field(default=(), exclude_if=not_)
    instead: Names = Field(default=(), exclude_if=not_)
    """One of these, chosen as for `brings`, takes the place of an item that is avoided."""
    during: Names = Field(default=(), exclude_if=not_)
    """The activities, or groups of them, in which `brings` and `instead` apply. With none, they apply in all.

    What is avoided is avoided in every activity, or someone who has given up fruit would still eat a fruit salad.
    """
    hours: tuple[ClockHour, ClockHour] = (FIRST_HOUR, LAST_HOUR)

    def applies(self, activity: str, group: str, hour: int) -> bool:
        return self._is_in_time(hour) and (not self.during or activity in self.during or group in self.during)

    def rules_out(self, hour: int) -> tuple[str, ...]:
        return self.avoids if self._is_in_time(hour) else ()

    def _is_in_time(self, hour: int) -> bool:
        return self.hours[0] <= hour <= self.hours[1]


class _Told(Schema):
    kind: CircumstanceKind
    says: Wordings


class Circumstance(Effect, _Told):  # this order of bases puts the kind first in a written file
    lasts: Literal["hour", "day"] | Annotated[int, Field(ge=2, le=MOST_DAYS)] = "hour"
    """This hour, the rest of the day, or a number of days."""
    about: Sentence = ""
    """What the human's model is told while it lasts, such as "has a cold"."""
    because: Sentence = ""
    """The person's own explanation of the need that it causes, which they give at night."""
    task: Sentence = ""
    """The words of the task with the `{item}` that it calls for, if not the usual ones."""
    sudden: bool = False
    """Whether it can come up in the middle of an hour."""
    more: Names = ()
    less: Names = ()
    """The activities, or groups of them, that the person does more and less of meanwhile."""
    topic: str = ""
    """Two circumstances with the same topic never hold at once."""
    seasons: tuple[Season, ...] = ()
    lives: tuple[KindOfLife, ...] = ()
    """With `seasons`, says to whom it can happen. An empty list allows everyone."""
    ends: str = ""
    """For a change of mind, the circumstance that it ends."""
    things: Names = ()
    near: Names = ()
    """For whereabouts, the items that it can be about, and the furniture beside which the item has been left."""

    @property
    def days(self) -> int:
        """How many days it lasts, or 0 if it ends on the day that it began."""
        return self.lasts if isinstance(self.lasts, int) else 0


class StoryEvent(Schema):
    """A moment of a person's story. It can begin a circumstance, set the hour's activity, or only be a remark."""

    day: int = Field(ge=1, le=MOST_DAYS)
    hour: ClockHour
    says: Sentence = ""
    """The person's own words. Without them, one of the circumstance's wordings is drawn."""
    circumstance: str = ""
    days: int | None = Field(default=None, ge=1, le=MOST_DAYS)
    """If the words say when the circumstance will end, the number of days on which it holds, with this one."""
    activity: str = ""
    intention: Sentence = ""


class Remark(Schema):
    """Something that a person says in an hour, and what it means. A policy is told only the `text`."""

    text: str
    kind: CircumstanceKind | Literal["announcement"]
    """An announcement says what the person is about to do."""
    circumstance: str = Field(default="", exclude_if=not_)
    seconds: float = Field(default=0.0, exclude_if=not_)
    """When it is said, on the hour's clock. A remark after the start adds a need with a deadline of its own."""
    effect: Effect | None = Field(default=None, exclude_if=not_)
    until: tuple[int, int] | None = Field(default=None, exclude_if=not_)
    """The last of the person's own days, and the last hour, in which the effect holds. None if no end is named."""
    ends: str = Field(default="", exclude_if=not_)
    item: str = Field(default="", exclude_if=not_)
    near: str = Field(default="", exclude_if=not_)
    """For whereabouts, the id of the piece of furniture beside which the `item` has been left."""


def wants_to_be_left_alone(remarks: Iterable[Remark]) -> bool:
    return any(remark.kind == "leave me be" for remark in remarks)


class Cause(Schema):
    """Why an hour has an item that the person's tastes alone would not call for."""

    kind: CircumstanceKind | Literal["whim"]
    circumstance: str = Field(default="", exclude_if=not_)
    replaces: str = Field(default="", exclude_if=not_)
    """The item that the hour would have had in its place."""
    said: tuple[int, int] | None = Field(default=None, exclude_if=not_)
    """The person's own day, and the hour, in which they mentioned it."""
    seconds: float = Field(default=0.0, exclude_if=not_)
    """The seconds of this hour after which the need arises."""
    because: str = Field(default="", exclude_if=not_)
