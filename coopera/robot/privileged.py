"""What a privileged policy is told. None of it is in an observation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import not_
from typing import Protocol

from pydantic import Field, TypeAdapter

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.files.reading import Schema
from coopera.robot.policy import Offer


class Meaning(Schema):
    """What a remark means to someone who understands it, but does not know the speaker's tastes."""

    text: str
    circumstance: str = ""
    brings: tuple[str, ...] = ()
    """One of these items becomes a need. For a liking they are all of its options."""
    avoids: tuple[str, ...] = ()
    instead: tuple[str, ...] = ()
    during: tuple[str, ...] = ()
    """The activities, or groups of them, in which `brings` and `instead` apply. With none, they apply in all."""
    hours: tuple[int, int] = (FIRST_HOUR, LAST_HOUR)
    until: tuple[int, int] | None = None
    """How many days later, and in which hour, it holds for the last time. None if no end is named."""
    ends: str = ""
    """The circumstance that it calls off."""
    is_later: bool = False
    """Whether it is said after the hour has begun."""
    wants_nothing: bool = False
    item: str = ""
    places: tuple[str, ...] = ()
    """The surfaces on which the `item` may have been left, with the likeliest first."""


class Occasion(Schema):
    """An hour as perfect recognition would see it."""

    activity: str
    situation: tuple[str, ...]
    home_id: str
    first: Offer
    """The item of the first task, and in type 1 its target."""
    # The fields below exist from edition 2 on.
    group: str = Field(default="", exclude_if=not_)
    """The activity's category, such as reading. It is something to go by where no train person has the activity."""
    remarks: tuple[Meaning, ...] = Field(default=(), exclude_if=not_)
    """A reference may use only those that it has heard by now, and only `understanding` more than their text."""


@dataclass(frozen=True)
class Briefing:
    intention: str
    occasion: Occasion | None = None
    """None if the edition has no tastes, or if a real person plays the human."""
    at_hand: frozenset[str] = frozenset()
    """In type 2, the item classes that are within the human's reach already."""
    by_taste: tuple[Offer, ...] = ()
    """The offers that the person's tastes and circumstances call for. Only `ceiling` and `forgetful` may read them."""
    later: tuple[Offer, ...] = ()
    """The same for a remark that is made after the hour has begun."""
    usual_places: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """What the built-in searcher knows too: how likely each item class is to be on each surface, for anyone."""
    places: Mapping[str, str] = field(default_factory=dict)
    """The surface on which each item class really is. Only `ceiling` may read them."""


@dataclass(frozen=True)
class KnownHour:
    human_id: str
    occasion: Occasion
    wanted: tuple[Offer, ...]
    """The hour's tasks, except the first."""
    approved: tuple[str, ...] = ()
    """Each offer that the person approves of, such as "tea" or in type 1 "tea on the counter"."""
    day: int = 1
    hour: int = FIRST_HOUR

    @property
    def approved_offers(self) -> list[Offer]:
        return [_offer(words) for words in self.approved]


KNOWN_HOURS = TypeAdapter(list[KnownHour])


@cache
def _offer(words: str) -> Offer:
    item, _, target = words.partition(" on the ")
    return Offer(item, target or None)


class Privileged(Protocol):
    def reveal(self, briefing: Briefing) -> None:
        """Receive the hour's briefing. This is called before each `act`."""
