"""What the method remembers of the hours on which it has had feedback."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Mapping
from operator import not_
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from coopera.files.reading import Schema, read_json
from coopera.models.base import Floats
from coopera.models.traits import Traits
from coopera.robot.perception.impression import Percept
from coopera.robot.policy import HourFeedback

_FILE = "memory.json"
_MAX_BYTES = 1_000_000_000


class Guess(Schema):
    text: str
    probability: float
    kept: bool


class Precedent(Schema):
    """A recalled earlier hour, with its true intention and needs."""

    day: int
    hour: int
    scene: str
    intention: str
    needs: tuple[str, ...]
    weight: float
    """The chance that the current hour repeats this one. The weights of an hour's precedents add up to under 1."""


class Inference(Schema):
    """What the robot perceived, recalled and guessed in an hour, before any feedback."""

    hour: int
    sight: Percept
    precedents: tuple[Precedent, ...] = ()
    """The most similar earlier hours. The one with the highest weight comes last."""
    intentions: tuple[Guess, ...] = ()
    tasks: tuple[Guess, ...] = ()
    asked: str = Field(default="", exclude_if=not_)
    """The sentence that the classifier was given."""
    priors: dict[str, float] = Field(default_factory=dict, exclude_if=not_)
    """Each candidate item's log-odds before the classifier adjusted them."""

    def kept_intentions(self) -> list[str]:
        return [guess.text for guess in self.intentions if guess.kept]


class Experience(Schema):
    """One remembered hour: what the robot inferred, and the feedback that it got afterwards."""

    day: int
    human_id: str
    thought: Inference
    thumbnail: str = Field(default="", pattern="^([0-9a-f]{1536})?$")
    """Unused. It is here because stored memories have the key."""
    truth: HourFeedback
    features: str = Field("", pattern="^([A-Za-z0-9+/]{8})*$", exclude_if=not_)
    """The image encoder's features, as `pack` writes them."""
    activity: str = Field("", exclude_if=not_)
    """The known activity that is most like the true intention."""

    @property
    def vector(self) -> Floats:
        return np.frombuffer(base64.b64decode(self.features), "<f2").astype(float)

    @property
    def held(self) -> str:
        return self.truth.tasks[0].item if self.truth.tasks else ""

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(task.item for task in self.truth.tasks if task.needed))

    def placements(self) -> Iterator[tuple[str, str]]:
        """Yield the pairs of an item and a surface that the person approved, and then those of their own tasks."""
        approved = (verdict.offer for verdict in self.truth.verdicts if verdict.approved)
        yield from ((offer.item, offer.target) for offer in approved if offer.target)
        yield from ((task.item, task.target) for task in self.truth.tasks if task.target)

    def precedent(self, weight: float = 0.0) -> Precedent:
        hour, scene, intention = self.thought.hour, self.thought.sight.in_words(), self.truth.intention.lower()
        return Precedent(day=self.day, hour=hour, scene=scene, intention=intention, needs=self.needs, weight=weight)


def pack(features: Floats) -> str:
    return base64.b64encode(features.astype("<f2").tobytes()).decode()


class InferredProfile(Schema):
    traits: Traits
    likes: str | None

    def in_words(self) -> str:
        return f"The person is {self.traits.in_words()}" + (f", and likes {self.likes}." if self.likes else ".")


class Memory(Schema):
    """The hours with their feedback, and each human's inferred profile (stored under the key `portraits`)."""

    format: Literal[1] = 1
    experiences: list[Experience] = Field(default_factory=list)
    portraits: dict[str, InferredProfile] = Field(default_factory=dict)
    questions: dict[str, tuple[float, float]] = Field(default_factory=dict, exclude_if=not_)
    """Each human's tally of reactions to questions, as the `Asker` keeps it."""

    @classmethod
    def load(cls, folder: Path) -> Memory:
        return read_json(cls, folder / _FILE, _MAX_BYTES)

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    def renamed(self, names: Mapping[str, str]) -> Memory:
        return Memory(
            experiences=[e.model_copy(update={"human_id": names[e.human_id]}) for e in self.experiences],
            portraits={names[human_id]: profile for human_id, profile in self.portraits.items()},
            questions={names[human_id]: tally for human_id, tally in self.questions.items()},
        )

    def of(self, human_id: str) -> list[Experience]:
        return [experience for experience in self.experiences if experience.human_id == human_id]

    def humans(self) -> list[str]:
        """List the ids of the humans in the order in which the robot met them."""
        return list(dict.fromkeys(experience.human_id for experience in self.experiences))

    def describe(self, human_id: str) -> str:
        profile = self.portraits.get(human_id)
        return profile.in_words() if profile else "The person is at home."
