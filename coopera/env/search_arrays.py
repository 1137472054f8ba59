"""The arrays that a learner needs in order to search a home. They include a memory of what Fetch has seen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from coopera.env.skill_space import SkillSpace
from coopera.records.settings import MOST_QUESTIONS
from coopera.robot.policy import MOST_SKILLS, Observation, Surface
from coopera.robot.search import metres_between
from coopera.robot.skills import PERSON

_EARLIER = 0.5
"""The value in `last_seen` for a sighting in an earlier hour. One in the current hour has 1."""
_HALF_AS_NEAR = 5.0
"""A place that is this many metres away has 0.5 in `nearness`."""


class SearchArrays:
    """Encodes the observations of one episode. It must be given each of them, in order."""

    def __init__(self, skills: SkillSpace, deadline: float) -> None:
        self._deadline = deadline
        self._items = {item: index for index, item in enumerate(skills.items)}
        self._places = {place: index for index, place in enumerate(skills.places)}
        self.forget()

    def boxes(self) -> dict[str, spaces.Box]:
        sizes = {
            **dict.fromkeys(("time_left", "skills_left", "questions_left"), 1),
            **dict.fromkeys(("at", "person_at", "visited", "nearness"), len(self._places)),
            **dict.fromkeys(("in_view", "holding", "tried", "fetched", "said_yes", "said_no"), len(self._items)),
            "last_seen": len(self._items) * len(self._places),
        }
        return {key: spaces.Box(0, 1, (size,), np.float32) for key, size in sizes.items()}

    def forget(self) -> None:
        self._hour: tuple[int, int] | None = None
        self._sightings: dict[tuple[str, tuple[Surface, ...]], NDArray[np.float32]] = {}
        """For each person and home, a row for each item that is 0 except at the place where it was last seen."""
        self._tried: set[str] = set()

    def tries(self, item: str) -> None:
        """Take note that Fetch sets out to bring an item. The next observation says so only in words."""
        self._tried.add(item)

    def arrays(self, observation: Observation) -> dict[str, NDArray[Any]]:
        if self._hour != (observation.day, observation.hour):
            self._begin_hour(observation)
        self._remember(observation)
        time_left = 0.0 if observation.due is None else observation.due - observation.seconds
        answers = observation.answers
        return {
            "time_left": _share(time_left, self._deadline),
            "skills_left": _share(observation.skills_left, MOST_SKILLS),
            "questions_left": _share(observation.questions_left, MOST_QUESTIONS),
            "at": bits(self._places, [observation.at]),
            "person_at": bits(self._places, [observation.person_at]),
            "visited": bits(self._places, self._visited),
            "nearness": self._nearness(observation),
            "in_view": bits(self._items, observation.in_view),
            "holding": bits(self._items, [observation.holding]),
            "tried": bits(self._items, self._tried),
            "fetched": bits(self._items, observation.fetched),
            "said_yes": bits(self._items, [item for item in answers if answers[item]]),
            "said_no": bits(self._items, [item for item in answers if not answers[item]]),
            "last_seen": self._last_seen.flatten(),
        }

    def _begin_hour(self, observation: Observation) -> None:
        self._hour, plan = (observation.day, observation.hour), observation.home.floor_plan
        self._visited, self._tried, self._told = set[str](), set(), set[tuple[str, str]]()
        self._surfaces = {surface.name: surface for surface in plan}
        nothing = np.zeros((len(self._items), len(self._places)), np.float32)
        self._last_seen = self._sightings.setdefault((observation.human_id, plan), nothing)
        np.minimum(self._last_seen, _EARLIER, out=self._last_seen)

    def _remember(self, observation: Observation) -> None:
        news = sorted(observation.whereabouts.items() - self._told)
        self._told.update(news)
        if observation.at:
            self._visited.add(observation.at)
            news += [(item, observation.at) for item in observation.in_view]
        if observation.holding:
            self._tried.add(observation.holding)
        for item, place in news:
            if item in self._items:
                self._last_seen[self._items[item]] = bits(self._places, [place])

    def _nearness(self, observation: Observation) -> NDArray[np.float32]:
        """Where Fetch is at no surface, the distances are from the person, beside whom it most often is."""
        nearness = np.zeros(len(self._places), np.float32)
        person = self._surfaces.get(observation.person_at or "")
        if person is None:
            return nearness
        here = self._surfaces.get(observation.at or "", person)
        for place, surface in (*self._surfaces.items(), (PERSON, person)):
            if place in self._places:
                nearness[self._places[place]] = _HALF_AS_NEAR / (_HALF_AS_NEAR + metres_between(here, surface))
        return nearness


def bits(indices: Mapping[str, int], names: Iterable[str | None]) -> NDArray[np.float32]:
    """Return an array with a 1 at the index of each name that has one."""
    array = np.zeros(len(indices), np.float32)
    for name in names:
        if name and name in indices:
            array[indices[name]] = 1
    return array


def _share(part: float, whole: float) -> NDArray[np.float32]:
    return np.array([min(max(part / whole, 0), 1)], np.float32)
