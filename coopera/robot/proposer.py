"""The vision-language model: it describes the frames, then proposes intentions and tasks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from coopera.clock import spoken
from coopera.errors import InputError
from coopera.models.base import Picture, Prompt, Teachable, Tuning
from coopera.models.prompting import Ranker, Template, everyday_activities, ranked, write_lines
from coopera.models.roles import Models
from coopera.robot.memory import Experience, Situation
from coopera.robot.mosaic import mosaic
from coopera.robot.policy import HomeView, Observation, Offer

_LOOK, _INTENTIONS, _TASKS, _TARGETS = (Template(__file__, name) for name in ("look", "intentions", "tasks", "targets"))


class Proposer:
    def __init__(self, models: Models, collaboration: int, count: int) -> None:
        """`count` is how many intentions to propose, and how many tasks for each."""
        self._models, self._model, self._type, self._count = models, models.vision, collaboration, count

    def describe(self, observation: Observation, seed: int) -> tuple[str, str]:
        """Return what the person is doing, and the item class that they seem to hold."""
        prompt = (Picture(mosaic(observation.frames), _LOOK.text()),)
        items = observation.home.item_classes
        held = _hinted(observation)
        if not held:
            held = ranked(items, self._model.score(prompt, [" The person is holding a"], [f" {i}" for i in items])[0])[
                0
            ]
        (caption,) = self._lines(prompt, [" The person is"], 0.0, seed, max_tokens=20)
        return from_the_hint(observation, caption or f"holding a {held}")[0], held

    def intentions(self, now: Situation, count: int | None = None) -> list[str]:
        history = "".join(f"{_sees(e.thought.hour, e.thought.scene)} {e.truth.intention}\n" for e in now.similar)
        prompt = (*_INTENTIONS.parts(), f"\n{now.person}\n", *filter(None, [history]))
        lines = self._lines(prompt, [_sees(now.hour, now.scene)] * (count or self._count), 0.8, now.seed, max_tokens=14)
        return list(dict.fromkeys(line.lower() for line in lines if line))

    def tasks(self, intentions: Sequence[str], home: HomeView, similar: Sequence[Experience]) -> list[Offer]:
        history = "".join(f"{_needs(e.truth.intention)} {', '.join(t.item for t in e.truth.tasks)}\n" for e in similar)
        rows = self._items.scores(
            [_needs(text) for text in intentions], home.item_classes, (history,) if history else ()
        )
        offers = []
        for intention, row in zip(intentions, rows, strict=True):
            target = self._places.best(_puts(intention), home.surfaces)[0] if self._type == 1 else None
            offers += [Offer(item, target) for item in ranked(home.item_classes, row)[: self._count]]
        return list(dict.fromkeys(offers))

    def tune(self, hours: Sequence[Experience], tuning: Tuning, seed: int) -> list[float]:
        """Teach the model itself each hour's true intention and needs."""
        lessons = []
        for hour in hours:
            intention, needs = hour.truth.intention, [task for task in hour.truth.tasks if task.needed]
            lesson = [(_sees(hour.thought.hour, hour.thought.scene), f" {intention}\n")]
            lesson += [(_needs(intention), f" {task.item}") for task in needs]
            lessons.append(lesson + [(_puts(intention), f" {task.target}") for task in needs[:1] if task.target])
        return self._changing().teach(lessons, tuning, seed)

    def save(self, folder: Path) -> None:
        self._changing().save(folder)

    def load(self, folder: Path) -> None:
        self._changing().load(folder)

    def _changing(self) -> Teachable:
        if not isinstance(self._model, Teachable):
            raise InputError("Tuning the proposer needs a vision model that runs in this process.")
        for ranker in ("_items", "_places"):  # they hold scores from the weights as they were
            vars(self).pop(ranker, None)
        return self._model

    def _lines(
        self, prompt: Prompt, stems: list[str], temperature: float, seed: int, max_tokens: int
    ) -> list[str | None]:
        lines, unusable = write_lines(
            self._model, prompt, stems, _is_phrase, max_tokens=max_tokens, temperature=temperature, seed=seed, enough=1
        )
        self._models.unusable["vision"] += unusable
        return lines

    @cached_property
    def _items(self) -> Ranker:
        return Ranker(self._model, _TASKS.parts(), [_needs(text) for text in everyday_activities()], discount=0.55)

    @cached_property
    def _places(self) -> Ranker:
        return Ranker(self._model, _TARGETS.parts(), [_puts(text) for text in everyday_activities()], discount=0.4)


def from_the_hint(observation: Observation, scene: str) -> tuple[str, str]:
    """Add to a scene what type 1 tells in words, and name the item that it tells of."""
    return f"{scene}, about to {observation.hint}" if observation.hint else scene, _hinted(observation)


def _hinted(observation: Observation) -> str:
    return next((item for item in observation.home.item_classes if f" the {item} on " in observation.hint), "")


def _is_phrase(text: str) -> bool:
    return text[0].isalpha() and ":" not in text


def _sees(hour: int, scene: str) -> str:
    return f"At {spoken(hour)} the person is {scene}. They want to:"


def _needs(intention: str) -> str:
    return f"To {intention}, the person needs:"


def _puts(intention: str) -> str:
    return f"To {intention}, the person puts things on the"
