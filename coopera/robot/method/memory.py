"""What the COOPERA robot remembers of the hours that it has had feedback on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from coopera.files import Schema, read_json
from coopera.robot.method.perception import Percept
from coopera.robot.policy import HourFeedback
from coopera.traits import Traits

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
    """How far to trust that it repeats. An hour's precedents have less than 1 together."""


class Inference(Schema):
    """What the robot perceived, recalled and guessed in an hour, before any feedback."""

    hour: int
    sight: Percept
    precedents: tuple[Precedent, ...] = ()
    """The likeliest comes last."""
    intentions: tuple[Guess, ...] = ()
    tasks: tuple[Guess, ...] = ()

    def kept_intentions(self) -> list[str]:
        return [guess.text for guess in self.intentions if guess.kept]


class Experience(Schema):
    day: int
    human_id: str
    thought: Inference
    thumbnail: str = Field(pattern="^([0-9a-f]{1536})?$")
    truth: HourFeedback

    def precedent(self, weight: float = 0.0) -> Precedent:
        needs = tuple(task.item for task in self.truth.tasks if task.needed)
        hour, scene, intention = self.thought.hour, self.thought.sight.in_words(), self.truth.intention.lower()
        return Precedent(day=self.day, hour=hour, scene=scene, intention=intention, needs=needs, weight=weight)


@dataclass(frozen=True)
class InferenceContext:
    """What the robot has to go on when it infers an intention."""

    thought: Inference
    person: str
    seed: int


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

    @classmethod
    def load(cls, folder: Path) -> Memory:
        return read_json(cls, folder / _FILE, _MAX_BYTES)

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    def renamed(self, names: Mapping[str, str]) -> Memory:
        return Memory(
            experiences=[e.model_copy(update={"human_id": names[e.human_id]}) for e in self.experiences],
            portraits={names[human_id]: profile for human_id, profile in self.portraits.items()},
        )

    def of(self, human_id: str) -> list[Experience]:
        return [experience for experience in self.experiences if experience.human_id == human_id]

    def describe(self, human_id: str) -> str:
        profile = self.portraits.get(human_id)
        return profile.in_words() if profile else "The person is at home."
