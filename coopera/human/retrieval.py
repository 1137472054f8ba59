"""Uses the embedder to find the activities, objects, motions and memories that are nearest in meaning to a text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from coopera.editions import EDITIONS
from coopera.home.catalogue import catalogue
from coopera.home.model import Home, Piece
from coopera.home.tasks import Task
from coopera.human.activities import activities
from coopera.human.plans import HourPlan
from coopera.human.repertoire import repertoire
from coopera.models.base import Embedder, Floats
from coopera.models.prompting import ranked

OBJECTS, MOTIONS, INTENTIONS, TASKS = 30, 5, 3, 5
"""How many of each are retrieved."""
_OPENING_WORDS = 3
_ALMOST = 0.1
DECAY = 0.95
"""A memory's relevance is multiplied by this for each hour of its age."""


class Retriever:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def similarity(self, text: str, others: Sequence[str]) -> Floats:
        if not others:
            return np.zeros(0)
        return self._embedder.embed(others) @ self._embedder.embed([text])[0]

    def activities(self, text: str) -> dict[str, float]:
        """Return the nearest of edition 0's activities and those that are almost as near, with their similarities.

        The opening words get extra weight. Otherwise "write an email to her mother" would be a phone call.
        """
        opening = " ".join(text.split()[:_OPENING_WORDS])
        fits = {
            name: float(2 * self.similarity(text, kind.like).max() + self.similarity(opening, kind.like).max()) / 3
            for name, kind in activities().activities.items()
        }
        nearest = sorted(fits, key=lambda name: -fits[name])[:3]
        return {name: round(fits[name], 3) for name in nearest if fits[name] > fits[nearest[0]] - _ALMOST}

    def objects(self, text: str, home: Home) -> list[str]:
        """Rank the home's items by how similar a text is to their name, or to any activity that they are used in."""
        if EDITIONS[home.edition].repertoire:
            known = repertoire(home.edition)
            serves = [(kind.like, known.things(name)) for name, kind in known.activities.items()]
        else:
            serves = [(kind.like, [*kind.items, *kind.or_with]) for kind in activities().activities.values()]
        phrases = {
            item: [item, *(phrase for like, items in serves if item in items for phrase in like)]
            for item in home.item_classes
        }
        return self._nearest(text, phrases)[:OBJECTS]

    def nearest_activity(self, text: str, home: Home) -> str | None:
        """Return the nearest of the repertoire's activities that are possible in a home, however far it is."""
        known = repertoire(home.edition)
        possible = {name: (name, *one.like) for name, one in known.activities.items() if known.is_possible(name, home)}
        return next(iter(self._nearest(text, possible)), None)

    def places(self, text: str, home: Home) -> list[Piece]:
        """List the pieces of furniture at which the nearest activity is done."""
        if not EDITIONS[home.edition].repertoire:
            return activities().activities[next(iter(self.activities(text)))].places(home, text)
        name = self.nearest_activity(text, home)
        return repertoire(home.edition).activities[name].places(home) if name else []

    def motions(self, text: str) -> list[str]:
        return self._nearest(text, {name: motion.words for name, motion in catalogue(0).motions.items()})[:MOTIONS]

    def recall_intentions(self, text: str, hour: int, today: Sequence[HourPlan]) -> list[str]:
        plans = [plan for plan in today if plan.tasks]
        recalled = self._most_relevant(text, [(hour - plan.hour, plan.intention) for plan in plans], INTENTIONS)
        return [plans[index].intention for index in recalled]

    def recall_tasks(self, text: str, hour: int, today: Sequence[HourPlan]) -> list[Task]:
        tasks = [(hour - plan.hour, task) for plan in today for task in plan.tasks]
        return [tasks[index][1] for index in self._most_relevant(text, [(age, t.text) for age, t in tasks], TASKS)]

    def _most_relevant(self, text: str, memories: list[tuple[int, str]], count: int) -> list[int]:
        """Return the indices of the most relevant memories, in order. Each memory is an age in hours and a text."""
        ages = np.array([age for age, _ in memories])
        relevance = self.similarity(text, [memory for _, memory in memories]) * DECAY**ages
        return sorted(np.argsort(-relevance, kind="stable")[:count])

    def _nearest(self, text: str, phrases: Mapping[str, Sequence[str]]) -> list[str]:
        return ranked(list(phrases), np.array([self.similarity(text, some).max() for some in phrases.values()]))
