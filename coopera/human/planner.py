"""Plans one hour: the model writes an intention, then ranks the home's real objects for its tasks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from coopera.clock import FIRST_HOUR, spoken, weekday
from coopera.files import Schema
from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task, after, destination, item_for
from coopera.human.checks import at_home_alone, possible_in, usable_intention
from coopera.human.profile import Profile
from coopera.models.prompting import Ranker, Template, everyday_activities, write_lines
from coopera.models.roles import Models
from coopera.seeds import digest

_VERSION = 2
"""Raise this with any change here that changes plans, so that cached days are simulated again."""
_PROMPTS = {name: Template(__file__, name) for name in ("intention", "items", "furniture", "action")}
_DRAFTS = 4
_SAME_ROOM = 2.0  # in log-likelihood: what it takes to make the human change rooms within an hour


class HourPlan(Schema):
    """An hour for which the model gave nothing usable has no tasks, and is skipped."""

    hour: int
    intention: str = ""
    tasks: tuple[Task, ...] = ()
    unusable_replies: int = 0


@cache
def recipe() -> str:
    """Fingerprint all that shapes a plan, besides the person, the home, the model and the seed."""
    return digest(_VERSION, [prompt.source for prompt in _PROMPTS.values()], everyday_activities(), catalogue())


class Planner:
    def __init__(self, profile: Profile, home: Home, collaboration: Collaboration, models: Models) -> None:
        self._profile, self._home, self._type, self._models = profile, home, collaboration, models
        self._unusable = 0

    def plan(self, day: int, earlier: Sequence[HourPlan], layout: Layout, seed: int) -> HourPlan:
        hour, self._unusable = FIRST_HOUR + len(earlier), 0
        intention = self._intention(day, hour, earlier, seed)
        tasks = []
        if intention:
            items = self._items.best(self._needs(intention), self._home.item_classes)
            tasks = self._moves(intention, items, layout) if self._type == 1 else self._uses(intention, items, seed)
        if len(tasks) < TASKS_AN_HOUR[self._type]:
            return HourPlan(hour=hour, unusable_replies=self._unusable)
        return HourPlan(hour=hour, intention=intention or "", tasks=tuple(tasks), unusable_replies=self._unusable)

    def _intention(self, day: int, hour: int, earlier: Sequence[HourPlan], seed: int) -> str | None:
        profile = self._profile
        prompt = _PROMPTS["intention"].parts(
            introduction=profile.introduction(), name=profile.name, weekday=weekday(day)
        )
        memory = [f"{spoken(plan.hour)}: {plan.intention}\n" for plan in earlier if plan.tasks]
        done = {plan.intention for plan in earlier}
        lines, unusable = write_lines(
            self._models.human,
            (*prompt, *memory),
            [f"{spoken(hour)}:"] * _DRAFTS,
            lambda text: usable_intention(text, hour, done) and possible_in(self._home, text),
            max_tokens=14,
            temperature=0.7,
            seed=seed,
            enough=1,
        )
        self._unusable += unusable
        return next(filter(None, lines), None)

    def _uses(self, intention: str, items: list[str], seed: int) -> list[Task]:
        """Have the model say what each item is for. One that it can say nothing of gives way to the next."""
        name, wanted = self._profile.name, TASKS_AN_HOUR[2]
        actions: dict[str, str] = {}
        for _ in range(2):
            batch, items = items[: wanted - len(actions)], items[wanted - len(actions) :]
            stems = [f"{name} wants to {intention}. {name} uses the {item} to" for item in batch]
            lines, unusable = write_lines(
                self._models.human,
                _PROMPTS["action"].parts(),
                stems,
                at_home_alone,
                max_tokens=10,
                temperature=0.3,
                seed=seed,
            )
            self._unusable += unusable
            actions |= {item: line for item, line in zip(batch, lines, strict=True) if line}
        fit = self._fit(intention, [piece for piece in self._home.pieces.values() if piece.station])
        tasks: list[Task] = []
        for item, action in actions.items():
            motion = catalogue().motion(action, item)
            if not any(motion in piece.affords for piece in fit):
                motion = "hold"
            room = self._home.pieces[tasks[0].piece].room if tasks else None
            suitable = [piece for piece in fit if motion in piece.affords]
            piece = suitable[np.argmax([fit[piece] + _SAME_ROOM * (piece.room == room) for piece in suitable])]
            tasks.append(Task(text=f"use the {item} to {action}", item=item, piece=piece.id, motion=motion))
        return tasks

    def _moves(self, intention: str, items: list[str], layout: Layout) -> list[Task]:
        """Gather the best items that are not there yet on the best surface that has room for them."""
        fit = self._fit(intention, [piece for piece in self._home.pieces.values() if piece.surface])
        space, tasks = Floor(self._home).for_fetch(), list[Task]()
        for item in items:
            for piece in sorted(fit, key=lambda piece: -fit[piece]):
                task = Task(text=f"put the {item} on the {piece.kind}", item=item, piece=piece.id, target=piece.kind)
                if self._home.pieces[layout[item_for(self._home, layout, task)].on or ""].kind == piece.kind:
                    break
                if destination(space, layout, task):
                    tasks.append(task)
                    layout = after(space, layout, [task])
                    break
            if len(tasks) == TASKS_AN_HOUR[1]:
                break
        return tasks

    def _fit(self, intention: str, pieces: list[Piece]) -> dict[Piece, float]:
        scores = self._places.scores([self._goes(intention)], [piece.kind for piece in pieces])[0]
        return dict(zip(pieces, scores, strict=True))

    def _needs(self, intention: str) -> str:
        return f"To {intention}, {self._profile.name} needs:"

    def _goes(self, intention: str) -> str:
        return f"To {intention}, {self._profile.name} goes to the"

    @cached_property
    def _items(self) -> Ranker:
        references = [self._needs(activity) for activity in everyday_activities()]
        return Ranker(self._models.human, _PROMPTS["items"].parts(), references, discount=0.55)

    @cached_property
    def _places(self) -> Ranker:
        references = [self._goes(activity) for activity in everyday_activities()]
        return Ranker(self._models.human, _PROMPTS["furniture"].parts(), references, discount=0.4)
