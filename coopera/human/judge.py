"""The human's verdict on each candidate, given their persona, intention and tasks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from coopera.human.activities import activities
from coopera.human.plans import HourPlan
from coopera.human.profile import Profile
from coopera.human.retrieval import Retriever
from coopera.models.base import Floats
from coopera.models.prompting import Ranker, Template, everyday_activities
from coopera.models.roles import Models

_PROMPT = Template(__file__, "judge")
_APPROVAL = 1.0
"""The log of how much likelier a thing must be in this hour than in everyday life."""
_IN_PLACE = 6.0
"""What is added for a thing that the tasks name, or that belongs to this kind of activity."""


class Judge:
    """Scores and does not ask: a small model's Yes and No are no better than chance."""

    def __init__(self, profile: Profile, models: Models) -> None:
        self._profile, self._models = profile, models

    def verdicts(self, plan: HourPlan, candidates: Sequence[tuple[str, str | None]]) -> list[bool]:
        """Judge (item, target) pairs. With a target, both the item and the place must be welcome."""
        if not candidates:
            return []
        items, nearest = [item for item, _ in candidates], Retriever(self._models.embedder).activities(plan.intention)
        activity = activities().activities[next(iter(nearest))]
        fitting = [*activity.items, *activity.or_with, *(task.item for task in plan.tasks)]
        approved = self.welcome(plan, items) + _IN_PLACE * np.isin(items, fitting) > _APPROVAL
        if plan.tasks[0].target is not None:
            targets = [target or "floor" for _, target in candidates]
            named = np.isin(targets, [str(task.target) for task in plan.tasks])
            approved &= self._targets.scores([self._finds(_in_words(plan))], targets)[0] + _IN_PLACE * named > _APPROVAL
        return [bool(verdict) for verdict in approved]

    def welcome(self, plan: HourPlan, items: Sequence[str]) -> Floats:
        """Return the model's own opinion of each item."""
        return self._items.scores([self._gets(_in_words(plan))], items)[0]

    def _gets(self, hour: str) -> str:
        return f"{self._profile.name} wants to {hour}. {self._profile.name} is glad to get the"

    def _finds(self, hour: str) -> str:
        return f"{self._gets(hour)} things on the"

    @cached_property
    def _items(self) -> Ranker:
        return self._ranker([self._gets(activity) for activity in everyday_activities()])

    @cached_property
    def _targets(self) -> Ranker:
        return self._ranker([self._finds(activity) for activity in everyday_activities()])

    def _ranker(self, references: list[str]) -> Ranker:
        return Ranker(self._models.judge, _PROMPT.parts(introduction=self._profile.introduction()), references)


def _in_words(plan: HourPlan) -> str:
    things = ", ".join(task.item + (f" on the {task.target}" if task.target else "") for task in plan.tasks)
    return f"{plan.intention}, using: {things}"
