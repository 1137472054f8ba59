"""What the method keeps beside its adapters: its notes, and the feedback on which it tunes at night."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import not_
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from coopera.errors import InputError
from coopera.files.reading import Schema, read_json
from coopera.models.base import Floats
from coopera.models.traits import Traits
from coopera.robot.driver import PlaceMemory
from coopera.robot.perception.impression import Chances, Impression, Percept
from coopera.robot.policy import HourFeedback, Offer, TaskFeedback

_FILE = "memory.json"
_MAX_BYTES = 1_000_000_000


class Guess(Schema):
    text: str
    probability: float
    kept: bool


class Precedent(Schema):
    """An earlier hour that is like the current one, with its true intention."""

    day: int
    hour: int
    scene: str
    intention: str
    needs: tuple[str, ...]
    """It is empty unless the policy recalls needs, as `memory` does."""
    weight: float
    """The chance that the current hour repeats this one."""


class Remark(Schema):
    """The robot's note on something that the person said, with its doubt about what was meant."""

    text: str
    day: int
    hour: int
    calls_for: dict[str, Chances] = Field(default_factory=dict, exclude_if=not_)
    """For each span that it may hold, the chance of each item or liking. Under "" is the chance of any other item."""
    last_day: int | None = Field(default=None, exclude_if=not_)
    """The last day on which it holds, if it names a weekday."""
    is_later: bool = Field(default=False, exclude_if=not_)
    """Whether it was said after the hour had begun. It then adds a need, and replaces none."""
    leave_me_be: float = Field(default=0.0, exclude_if=not_)
    ends: Chances = Field(default_factory=dict, exclude_if=not_)
    """The chance that it calls off each of some earlier remarks."""

    @property
    def chance(self) -> float:
        """The chance that it calls for anything."""
        return sum(sum(span.values()) for span in self.calls_for.values())


class Understood(Schema):
    """What the robot makes of the person's remarks for one hour."""

    remarks: tuple[Remark, ...] = Field(default=(), exclude_if=not_)
    holding: Chances = Field(default_factory=dict, exclude_if=not_)
    """The remarks that still hold, each with the chance that it does. The classifier reads them."""
    tastes: Chances = Field(default_factory=dict, exclude_if=not_)
    """The classifier's chances of the items, before the remarks have changed them."""
    explained: Chances = Field(default_factory=dict, exclude_if=not_)
    """The chance that a remark, and not a taste, decided about each item. So much of it teaches nothing at night."""


class Inference(Schema):
    """What the robot perceived, heard, guessed and did in an hour, before any feedback."""

    hour: int
    own_day: int = 1
    """How many days the robot has spent with this person, counting this one."""
    sight: Percept
    surfaces: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """In type 1, the home's classes of surface. They tell one home from another."""
    heard: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """The person's remarks in this hour, without their answers to questions."""
    understood: Understood = Field(default=Understood(), exclude_if=lambda one: one == Understood())
    precedents: tuple[Precedent, ...] = ()
    """The one with the highest weight comes last."""
    intentions: tuple[Guess, ...] = ()
    tasks: tuple[Guess, ...] = ()
    brought: tuple[str, ...] = Field(default=(), exclude_if=not_)
    fetched: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """In a timed hour, what Fetch has brought, and what it has seen the person fetch."""
    asked: str = Field(default="", exclude_if=not_)
    priors: dict[str, float] = Field(default_factory=dict, exclude_if=not_)
    """These two are unused. They are here because stored runs have the keys."""

    def kept_intentions(self) -> Chances:
        """Return the intentions that were kept, with chances that add up to 1."""
        kept = {guess.text: guess.probability for guess in self.intentions if guess.kept}
        return {text: chance / sum(kept.values()) for text, chance in kept.items()}


@dataclass(frozen=True, eq=False)
class Note:
    """What the robot saw and was told of an earlier hour. It leaves out what the person needed."""

    day: int
    hour: int
    activity: str
    held: str
    sight: Percept
    heard: tuple[str, ...]
    features: Floats
    surfaces: tuple[str, ...]
    places: dict[str, str]
    """In type 1, the surface on which each of some items belongs."""

    def seen(self) -> Impression:
        """Return the scene as feedback has corrected it."""
        return Impression(held={self.held: 1.0}, furniture={self.sight.furniture: 1.0})

    def precedent(self, weight: float) -> Precedent:
        scene = self.sight.in_words()
        return Precedent(day=self.day, hour=self.hour, scene=scene, intention=self.activity, needs=(), weight=weight)


class Experience(Schema):
    """One hour with its feedback. The method tunes on it at night, and by day reads only its `note`."""

    day: int
    human_id: str
    thought: Inference
    thumbnail: str = Field(default="", pattern="^([0-9a-f]{1536})?$")
    """Unused. It is here because stored memories have the key."""
    truth: HourFeedback
    features: str = Field("", pattern="^[A-Za-z0-9+/]*={0,2}$", exclude_if=not_)
    """The image encoder's features, as `pack` writes them."""
    activity: str = Field("", exclude_if=not_)
    """The known activity that the true intention names, or else the words in which it was first named."""

    @cached_property
    def note(self) -> Note:
        thought, truth = self.thought, self.truth
        approved = [verdict.offer for verdict in truth.verdicts if verdict.approved]
        told: list[Offer | TaskFeedback] = [*approved, *truth.tasks]
        return Note(
            day=thought.own_day,
            hour=thought.hour,
            activity=self.activity,
            held=truth.tasks[0].item if truth.tasks else "",
            sight=thought.sight,
            heard=truth.heard,
            features=np.frombuffer(base64.b64decode(self.features), "<f2").astype(float),
            surfaces=thought.surfaces,
            places={one.item: one.target for one in told if one.target},
        )

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(task.item for task in self.truth.tasks if task.needed))

    def precedent(self, weight: float = 0.0) -> Precedent:
        """Describe the hour with its needs, and with the intention in the person's own words."""
        whole = {"intention": self.truth.intention.lower(), "needs": self.needs}
        return self.note.precedent(weight).model_copy(update=whole)


def pack(features: Floats) -> str:
    return base64.b64encode(features.astype("<f2").tobytes()).decode()


class InferredProfile(Schema):
    traits: Traits
    likes: str | None

    def in_words(self) -> str:
        return f"The person is {self.traits.in_words()}" + (f", and likes {self.likes}." if self.likes else ".")


class Memory(Schema):
    """The hours with their feedback, and each human's inferred profile (stored under the key `portraits`)."""

    format: Literal[1, 2] = 2
    """Format 1 is that of an earlier method, whose adapters and activities do not suit this one."""
    experiences: list[Experience] = Field(default_factory=list)
    portraits: dict[str, InferredProfile] = Field(default_factory=dict)
    questions: dict[str, tuple[float, float]] = Field(default_factory=dict, exclude_if=not_)
    """Each human's tally of reactions to questions, as the `Asker` keeps it."""
    sightings: dict[str, dict[str, PlaceMemory]] = Field(default_factory=dict, exclude_if=not_)
    """Where Fetch has seen things in timed hours, for each human and each home."""
    remarks: dict[str, list[Remark]] = Field(default_factory=dict, exclude_if=not_)
    """Each human's remarks that may still hold, as judged on the latest night."""
    housemates: dict[int, int] = Field(default_factory=dict, exclude_if=not_)
    """If names are hidden: the group of each hour that the latest night studied, by its index in `experiences`."""

    @classmethod
    def load(cls, folder: Path) -> Memory:
        return read_json(cls, folder / _FILE, _MAX_BYTES)

    @classmethod
    def to_go_on_from(cls, folder: Path) -> Memory:
        if (memory := cls.load(folder)).format == 1:
            raise InputError(f"{folder} is of an earlier method, and cannot be continued. Its run can still be scored.")
        return memory

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    def renamed(self, names: Mapping[str, str]) -> Memory:
        return Memory(
            experiences=[e.model_copy(update={"human_id": names[e.human_id]}) for e in self.experiences],
            portraits={names[human_id]: profile for human_id, profile in self.portraits.items()},
            questions={names[human_id]: tally for human_id, tally in self.questions.items()},
            sightings={names[human_id]: homes for human_id, homes in self.sightings.items()},
            remarks={names[human_id]: remarks for human_id, remarks in self.remarks.items()},
            housemates=self.housemates,
        )

    def of(self, human_id: str) -> list[Experience]:
        return [experience for experience in self.experiences if experience.human_id == human_id]

    def humans(self) -> list[str]:
        """List the ids of the humans in the order in which the robot met them."""
        return list(dict.fromkeys(experience.human_id for experience in self.experiences))

    def describe(self, human_id: str) -> str:
        profile = self.portraits.get(human_id)
        return profile.in_words() if profile else "The person is at home."
