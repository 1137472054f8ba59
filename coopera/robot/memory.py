"""What the COOPERA robot remembers of the hours that it has had feedback on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field, ValidationError

from coopera.errors import InputError
from coopera.files import Schema, explain
from coopera.models.base import Embedder
from coopera.robot.policy import HourFeedback
from coopera.traits import Traits

_FILE = "memory.json"
_HOUR_APART = 0.02  # in cosine similarity


class Guess(Schema):
    text: str
    probability: float
    kept: bool


class Thought(Schema):
    """What the robot made of an hour at the time."""

    hour: int
    scene: str
    """Completes "The person is ..."."""
    held: str
    intentions: tuple[Guess, ...]
    tasks: tuple[Guess, ...] = ()

    def kept_intentions(self) -> list[str]:
        return [guess.text for guess in self.intentions if guess.kept]


class Experience(Schema):
    day: int
    human_id: str
    thought: Thought
    truth: HourFeedback


@dataclass(frozen=True)
class Situation:
    """What the robot has to go on when it infers an intention."""

    hour: int
    scene: str
    person: str
    similar: Sequence[Experience]
    seed: int


class Portrait(Schema):
    traits: Traits
    likes: str | None

    def in_words(self) -> str:
        return f"The person is {self.traits.in_words()}" + (f", and likes {self.likes}." if self.likes else ".")


class Memory(Schema):
    """History and portraits are kept for each human apart."""

    format: Literal[1] = 1
    experiences: list[Experience] = Field(default_factory=list)
    portraits: dict[str, Portrait] = Field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> Memory:
        try:
            return cls.model_validate_json((folder / _FILE).read_bytes())
        except ValidationError as error:
            raise InputError(f"{folder / _FILE} cannot be read: {explain(error)[1]}") from None

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    def renamed(self, names: Mapping[str, str]) -> Memory:
        return Memory(
            experiences=[e.model_copy(update={"human_id": names[e.human_id]}) for e in self.experiences],
            portraits={names[human_id]: portrait for human_id, portrait in self.portraits.items()},
        )

    def of(self, human_id: str) -> list[Experience]:
        return [experience for experience in self.experiences if experience.human_id == human_id]

    def describe(self, human_id: str) -> str:
        portrait = self.portraits.get(human_id)
        return portrait.in_words() if portrait else "The person is at home."


def recall(embedder: Embedder, past: Sequence[Experience], scene: str, hour: int, count: int) -> list[Experience]:
    """Return the hours that looked most like this one, at about this time. The best comes last."""
    if not past:
        return []
    vectors = embedder.embed([scene, *(experience.thought.scene for experience in past)])
    fit = vectors[1:] @ vectors[0] - _HOUR_APART * np.array([abs(e.thought.hour - hour) for e in past])
    return [past[index] for index in np.argsort(fit.round(4), kind="stable")[-count:]]
