"""Asks the generative vision model what the frames show, and has it propose an intention and its items."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

import numpy as np

from coopera.clock import spoken
from coopera.errors import InputError
from coopera.models.base import Floats, Picture, Tunable, Tuning
from coopera.models.prompting import Ranker, Template, everyday_activities, ranked, write_lines
from coopera.models.roles import Models
from coopera.robot.method.memory import Experience, Inference
from coopera.robot.perception.impression import Percept
from coopera.robot.pictures import SIDE, mosaic
from coopera.robot.policy import HomeView, Observation

_LOOK, _INTENTIONS, _TASKS = (Template(__file__, name) for name in ("look", "intentions", "tasks"))
_DISCOUNT = 0.5
"""The share of an answer's score for a blank picture that is subtracted. Without it, most rooms are "the kitchen"."""


class Proposer:
    def __init__(self, models: Models, count: int) -> None:
        """`count` is how many tasks to propose for an intention."""
        self._models, self._model, self._count = models, models.cached("vision"), count
        self._anywhere: dict[tuple[str, tuple[str, ...]], Floats] = {}

    def look(self, observation: Observation) -> Percept:
        """Have the model choose among this home's names, since a small model's free description invents things."""
        seen, home = Picture(mosaic(observation.frames), _LOOK.text()), observation.home
        return Percept(
            room=self._best(seen, " The person is in the", home.rooms),
            furniture=self._best(seen, " The person is at the", home.furniture),
            held="" if observation.hint else self._best(seen, " The person is holding a", home.item_classes),
        )

    def intention(self, thought: Inference, person: str, seed: int) -> str | None:
        history = dict.fromkeys(f"{_sees(p.hour, p.scene)} {p.intention}\n" for p in thought.precedents)
        prompt = (*_INTENTIONS.parts(), f"\n{person}\n", *filter(None, ["".join(history)]))
        stems = [_sees(thought.hour, thought.sight.in_words())]
        (line,), unusable = write_lines(self._model, prompt, stems, _is_phrase, max_tokens=14, temperature=0, seed=seed)
        self._models.unusable["vision"] += unusable
        return line and line.lower()

    def items(self, thought: Inference, home: HomeView, advice: str = "") -> list[str]:
        """Propose what each kept intention needs, other than the thing in the person's hand."""
        history = dict.fromkeys(f"{_needs(p.intention)} {', '.join(p.needs)}\n" for p in thought.precedents if p.needs)
        stems = [_needs(text) for text in thought.kept_intentions()]
        rows = self._items.scores(stems, home.item_classes, tuple(filter(None, [advice + "".join(history)])))
        best = (item for row in rows for item in ranked(home.item_classes, row)[: self._count])
        return [item for item in dict.fromkeys(best) if item != thought.sight.held]

    def tune(self, hours: Sequence[Experience], tuning: Tuning, seed: int) -> list[float]:
        """Fine-tune the vision model on each hour's true intention and needs."""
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

    def _best(self, seen: Picture, stem: str, names: tuple[str, ...]) -> str:
        options = [f" {name}" for name in names]
        if (stem, names) not in self._anywhere:
            blank = Picture(np.full((SIDE, SIDE, 3), 128, np.uint8), seen.question)
            self._anywhere[stem, names] = self._model.score((blank,), [stem], options)[0]
        here = self._model.score((seen,), [stem], options)[0]
        return ranked(names, np.round(here - _DISCOUNT * self._anywhere[stem, names], 3))[0]

    def _tunable(self) -> Tunable:
        model = self._models.vision
        if not hasattr(model, "finetune"):
            raise InputError("Tuning the proposer needs a vision model that runs in this process.")
        # Cached answers and rankings came from the weights before tuning, so stop using them.
        self._model = self._models.vision
        self._anywhere.clear()
        vars(self).pop("_items", None)
        return cast(Tunable, model)

    @cached_property
    def _items(self) -> Ranker:
        return Ranker(self._model, _TASKS.parts(), [_needs(text) for text in everyday_activities()], discount=0.55)


def _is_phrase(text: str) -> bool:
    return text[0].isalpha() and ":" not in text


def _sees(hour: int, scene: str) -> str:
    return f"At {spoken(hour)} the person is {scene}. They want to:"


def _needs(intention: str) -> str:
    return f"To {intention}, the person needs:"
