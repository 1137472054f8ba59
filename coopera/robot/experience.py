"""The `experience` policy: it recalls as `memory` does, and each night it writes rules."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from coopera.files.reading import Schema, read_json
from coopera.models.base import Tuning
from coopera.models.roles import Models
from coopera.robot.method import filters
from coopera.robot.method.assistant import Evidence
from coopera.robot.method.memory import Experience, Inference
from coopera.robot.perception.impression import Percept
from coopera.robot.policy import Notes, Offer
from coopera.robot.recalling import Recalling
from coopera.robot.rules import Miss, Reviewer, Rule
from coopera.seeds import derive_seed

_FILE = "rules.json"
_REVIEWS_A_NIGHT, _KEPT, _SHOWN = 6, 40, 2
_APPLIES = 0.6  # the least cosine between a rule's trigger and what the robot sees


class Rulebook(Schema):
    format: Literal[1] = 1
    rules: dict[str, tuple[Rule, ...]] = Field(default_factory=dict)
    """The rules for each human, by their id."""


class ExperienceInduction(Recalling):
    """Changes no weights, so its vision model may be behind a server."""

    def __init__(self, models: Models, tuning: Tuning, *, second_opinion: bool = False) -> None:
        super().__init__(models, tuning, second_opinion=second_opinion)
        self._book, self._reviewer = Rulebook(), Reviewer(models, reviews=_REVIEWS_A_NIGHT, limit=_KEPT)

    def save(self, folder: Path) -> None:
        super().save(folder)
        (folder / _FILE).write_text(self._book.model_dump_json(indent=2), encoding="utf-8")

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._book = read_json(Rulebook, folder / _FILE)

    def _suggest(self, now: Evidence, thought: Inference) -> list[str]:
        """If a rule applies, have the vision model read it and propose the hour's items."""
        if advice := self._advice(now.observation.human_id, thought.sight):
            return self._proposer.items(thought, now.observation.home, advice)
        return super()._suggest(now, thought)

    def _advice(self, human_id: str, sight: Percept) -> str:
        if not (rules := self._book.rules.get(human_id)):
            return ""
        vectors = self._models.embedder.embed([_situation(sight), *(rule.trigger for rule in rules)])
        fits = (vectors[1:] @ vectors[0]).round(4)
        best = np.argsort(fits, kind="stable")[-_SHOWN:]
        return "".join(f"{rules[index].in_words()}\n" for index in best if fits[index] >= _APPLIES)

    def _night(self, day: int, human_id: str) -> Notes:
        profile, seed = self._infer_profile(human_id), derive_seed(self._episode.seed, day)
        misses = [miss for e in self._memory.of(human_id) if e.day == day and (miss := _miss(e))]
        rules = self._book.rules[human_id] = self._reviewer.revise(self._book.rules.get(human_id, ()), misses, seed)
        learnt = {"errors": len(misses), "rules": [rule.in_words() for rule in rules]}
        return Notes(profile.summary, profile.details | learnt)


def _situation(sight: Percept) -> str:
    return f"they are {sight.in_words()}"


def _miss(hour: Experience) -> Miss | None:
    needs = [filters.phrase(Offer(task.item, task.target)) for task in hour.truth.tasks if task.needed]
    offered = [guess.text for guess in hour.thought.tasks if guess.kept]
    if set(needs) == set(offered):
        return None
    return Miss(_situation(hour.thought.sight), _bring([text for text in offered if text not in needs]), _bring(needs))


def _bring(things: list[str]) -> str:
    return f"bring the {', '.join(things)}" if things else "bring nothing"
