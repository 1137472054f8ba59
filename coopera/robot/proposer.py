"""The vision-language model: it describes the frames, then proposes intentions and tasks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

from coopera.clock import spoken
from coopera.errors import InputError
from coopera.models.base import Teachable, Tuning
from coopera.models.prompting import Ranker, Template, everyday_activities, ranked, write_lines
from coopera.models.roles import Models
from coopera.robot.memory import Experience, Situation, Thought
from coopera.robot.policy import HomeView, Observation
from coopera.robot.sight import Eyes, Sight

_INTENTIONS, _TASKS = Template(__file__, "intentions"), Template(__file__, "tasks")


class Proposer:
    def __init__(self, models: Models, count: int) -> None:
        """`count` is how many intentions to propose, and how many tasks for each."""
        self._models, self._model, self._count = models, models.remembering("vision"), count

    def look(self, observation: Observation) -> Sight:
        return self._eyes.look(observation)

    def intentions(self, now: Situation, count: int | None = None) -> list[str]:
        history = dict.fromkeys(f"{_sees(p.hour, p.scene)} {p.intention}\n" for p in now.thought.precedents)
        prompt = (*_INTENTIONS.parts(), f"\n{now.person}\n", *filter(None, ["".join(history)]))
        stems = [_sees(now.thought.hour, now.thought.sight.in_words())] * (count or self._count)
        lines, unusable = write_lines(
            self._model, prompt, stems, _is_phrase, max_tokens=14, temperature=0.8, seed=now.seed, enough=1
        )
        self._models.unusable["vision"] += unusable
        return list(dict.fromkeys(line.lower() for line in lines if line))

    def items(self, thought: Thought, home: HomeView, advice: str = "") -> list[str]:
        """Propose what each kept intention needs, other than the thing in the person's hand."""
        history = dict.fromkeys(f"{_needs(p.intention)} {', '.join(p.needs)}\n" for p in thought.precedents if p.needs)
        stems = [_needs(text) for text in thought.kept_intentions()]
        rows = self._items.scores(stems, home.item_classes, tuple(filter(None, [advice + "".join(history)])))
        best = (item for row in rows for item in ranked(home.item_classes, row)[: self._count])
        return [item for item in dict.fromkeys(best) if item != thought.sight.held]

    def tune(self, hours: Sequence[Experience], tuning: Tuning, seed: int) -> list[float]:
        """Teach the model itself each hour's true intention and needs."""
        lessons = []
        for hour in hours:
            truth = hour.precedent()
            needs = [(_needs(truth.intention), f" {item}") for item in truth.needs]
            lessons.append([(_sees(truth.hour, truth.scene), f" {truth.intention}\n"), *needs])
        return self._changing().teach(lessons, tuning, seed)

    def save(self, folder: Path) -> None:
        self._changing().save(folder)

    def load(self, folder: Path) -> None:
        self._changing().load(folder)

    def _changing(self) -> Teachable:
        model = self._models.vision
        if not hasattr(model, "teach"):
            raise InputError("Tuning the proposer needs a vision model that runs in this process.")
        self._model = self._models.vision  # what was remembered, and ranked, is of the weights as they were
        for holder in ("_eyes", "_items"):
            vars(self).pop(holder, None)
        return cast(Teachable, model)

    @cached_property
    def _eyes(self) -> Eyes:
        return Eyes(self._model)

    @cached_property
    def _items(self) -> Ranker:
        return Ranker(self._model, _TASKS.parts(), [_needs(text) for text in everyday_activities()], discount=0.55)


def _is_phrase(text: str) -> bool:
    return text[0].isalpha() and ":" not in text


def _sees(hour: int, scene: str) -> str:
    return f"At {spoken(hour)} the person is {scene}. They want to:"


def _needs(intention: str) -> str:
    return f"To {intention}, the person needs:"
