"""The vision-language model: it describes the frames, then proposes intentions and tasks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

from coopera.clock import spoken
from coopera.errors import InputError
from coopera.models.base import Tunable, Tuning
from coopera.models.prompting import Ranker, Template, everyday_activities, ranked, write_lines
from coopera.models.roles import Models
from coopera.robot.method.memory import Experience, Inference, InferenceContext
from coopera.robot.method.perception import Perceiver, Percept
from coopera.robot.policy import HomeView, Observation

_INTENTIONS, _TASKS = Template(__file__, "intentions"), Template(__file__, "tasks")


class Proposer:
    def __init__(self, models: Models, count: int) -> None:
        """`count` is how many intentions to propose, and how many tasks for each."""
        self._models, self._model, self._count = models, models.cached("vision"), count

    def look(self, observation: Observation) -> Percept:
        return self._perceiver.look(observation)

    def intentions(self, now: InferenceContext, count: int | None = None) -> list[str]:
        history = dict.fromkeys(f"{_sees(p.hour, p.scene)} {p.intention}\n" for p in now.thought.precedents)
        prompt = (*_INTENTIONS.parts(), f"\n{now.person}\n", *filter(None, ["".join(history)]))
        stems = [_sees(now.thought.hour, now.thought.sight.in_words())] * (count or self._count)
        lines, unusable = write_lines(
            self._model, prompt, stems, _is_phrase, max_tokens=14, temperature=0.8, seed=now.seed, enough=1
        )
        self._models.unusable["vision"] += unusable
        return list(dict.fromkeys(line.lower() for line in lines if line))

    def items(self, thought: Inference, home: HomeView, advice: str = "") -> list[str]:
        """Propose what each kept intention needs, other than the thing in the person's hand."""
        history = dict.fromkeys(f"{_needs(p.intention)} {', '.join(p.needs)}\n" for p in thought.precedents if p.needs)
        stems = [_needs(text) for text in thought.kept_intentions()]
        rows = self._items.scores(stems, home.item_classes, tuple(filter(None, [advice + "".join(history)])))
        best = (item for row in rows for item in ranked(home.item_classes, row)[: self._count])
        return [item for item in dict.fromkeys(best) if item != thought.sight.held]

    def tune(self, hours: Sequence[Experience], tuning: Tuning, seed: int) -> list[float]:
        """Teach the model itself each hour's true intention and needs."""
        examples = []
        for hour in hours:
            truth = hour.precedent()
            needs = [(_needs(truth.intention), f" {item}") for item in truth.needs]
            examples.append([(_sees(truth.hour, truth.scene), f" {truth.intention}\n"), *needs])
        return self._tunable().finetune(examples, tuning, seed)

    def save(self, folder: Path) -> None:
        self._tunable().save(folder)

    def load(self, folder: Path) -> None:
        self._tunable().load(folder)

    def _tunable(self) -> Tunable:
        model = self._models.vision
        if not hasattr(model, "finetune"):
            raise InputError("Tuning the proposer needs a vision model that runs in this process.")
        self._model = self._models.vision  # what was remembered, and ranked, is of the weights as they were
        for holder in ("_perceiver", "_items"):
            vars(self).pop(holder, None)
        return cast(Tunable, model)

    @cached_property
    def _perceiver(self) -> Perceiver:
        return Perceiver(self._model)

    @cached_property
    def _items(self) -> Ranker:
        return Ranker(self._model, _TASKS.parts(), [_needs(text) for text in everyday_activities()], discount=0.55)


def _is_phrase(text: str) -> bool:
    return text[0].isalpha() and ":" not in text


def _sees(hour: int, scene: str) -> str:
    return f"At {spoken(hour)} the person is {scene}. They want to:"


def _needs(intention: str) -> str:
    return f"To {intention}, the person needs:"
