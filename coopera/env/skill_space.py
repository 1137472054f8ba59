"""The action space of an env whose steps are skills: a number for each skill, and a mask of those that cannot work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from coopera.errors import InputError
from coopera.robot.policy import HomeView, Observation, Offer, Question
from coopera.robot.skills import PERSON, Bring, GoTo, HandOver, Look, Pick, Place, Skill, Wait, WhereIs

END_HOUR = 0
_WAITS = (5.0, 30.0)


class SkillSpace(spaces.Discrete):
    """A `Discrete` space of the skills, with every place and item class of some homes. Action 0 ends the hour."""

    def __init__(self, homes: Sequence[HomeView], type: int, *, in_view: bool = True) -> None:
        """`type` is the collaboration type, and `in_view` the setting of that name."""
        self.places = _union(home.places for home in homes)
        self.items = _union(home.item_classes for home in homes)
        self.targets: tuple[str | None, ...] = (None,)
        """What `Bring` takes as its target. In type 2 it takes none."""
        if type == 1:
            self.targets = _union(home.surfaces for home in homes)
        self.type, self._in_view = type, in_view
        self._skills: dict[int, Skill | Question] = {}
        self._ranges: dict[object, slice] = {}
        """The actions of each kind of skill are numbered one after another."""
        for skills in (
            [Wait(seconds) for seconds in _WAITS],
            [Look()],
            [Place()],
            [HandOver()],
            [GoTo(place) for place in self.places],
            [Pick(item) for item in self.items],
            [Question(item) for item in self.items],
            [WhereIs(item) for item in self.items],
            [Bring(item, target) for item in self.items for target in self.targets],
        ):
            self._add(skills)
        self._indices = {skill: index for index, skill in self._skills.items()}
        super().__init__(len(self._skills) + 1)

    def skill(self, action: Any) -> Skill | Question | list[Offer]:
        """Return what an action stands for, in the form that `Policy.act` returns. For action 0 that is no offers."""
        number = np.asarray(action)
        if number.shape != () or number.dtype.kind not in "iu" or not 0 <= number < self.n:
            raise InputError(f"An action is a whole number from 0 to {self.n - 1}, not {repr(action)[:80]}.")
        return [] if number == END_HOUR else self._skills[int(number)]

    def index(self, skill: Skill | Question | Sequence[Offer]) -> int:
        """Return the action that stands for a skill, or for an empty list of offers."""
        if isinstance(skill, list | tuple) and not skill:
            return END_HOUR
        if not isinstance(skill, Skill | Question) or skill not in self._indices:
            raise InputError(f"No action stands for {repr(skill)[:80]}. Give it to step() as it is.")
        return self._indices[skill]

    def mask(self, observation: Observation) -> NDArray[np.int8]:
        """Return a 0 for each action that the observation shows is bound to fail, and a 1 for each of the others."""
        home, holding, at = observation.home, observation.holding, observation.at
        at_a_surface, with_the_person = at not in (None, PERSON), at == PERSON and self.type == 2
        mask, ranges = np.ones(self.n, np.int8), self._ranges
        mask[ranges[Look]] = len(observation.frames) > 0
        mask[ranges[Place]] = holding is not None and (at_a_surface or with_the_person)
        mask[ranges[HandOver]] = holding is not None and with_the_person
        mask[ranges[GoTo]] = _among(self.places, home.places)
        mask[ranges[Question]] = mask[ranges[WhereIs]] = observation.questions_left > 0
        if holding is None and at_a_surface:
            mask[ranges[Pick]] = _among(self.items, observation.in_view if self._in_view else home.item_classes)
        else:
            mask[ranges[Pick]] = 0
        bring = mask[ranges[Bring]].reshape(len(self.items), len(self.targets))
        if holding is not None:
            bring[~_among(self.items, (holding,))] = 0
        if self.type == 1:  # In type 2, an item that the home lacks comes as a parcel.
            bring[~_among(self.items, home.item_classes)] = 0
            bring[:, ~_among(self.targets, home.surfaces)] = 0
        return mask

    def _add(self, skills: Sequence[Skill | Question]) -> None:
        first = len(self._skills) + 1
        self._skills.update(enumerate(skills, first))
        self._ranges[type(skills[0])] = slice(first, first + len(skills))


def _union(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(sorted({name for group in groups for name in group}))


@lru_cache(1000)
def _among(names: tuple[str | None, ...], present: tuple[str, ...]) -> NDArray[np.bool_]:
    """Say of each name whether it is present. Callers share the result, and must not change it."""
    return np.array([name in present for name in names])
