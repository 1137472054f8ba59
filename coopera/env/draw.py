"""Draws the people of each training episode. The other settings are the same in every episode."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from coopera.editions import EDITIONS
from coopera.env.episode import resolve
from coopera.env.recorded import MOST_DAYS, recorded_length
from coopera.errors import InputError, unknown
from coopera.home.loading import home_ids, load_home
from coopera.home.model import Home
from coopera.human.drift import recorded_drifts
from coopera.human.profile import human_ids, load_human, model_free_split
from coopera.human.recorded import usual_homes
from coopera.records.formats import Cast
from coopera.records.settings import Settings, make_settings

_HOUSEHOLD_SIZE = 3
_EPISODES_KEPT = 100


class Draw:
    """Draws from the `humans` that the settings name, or else from a split of the edition's people."""

    def __init__(self, given: Mapping[str, Any], split: str | None) -> None:
        """`given` holds the settings as the user gave them, without defaults."""
        self._given = {key: value for key, value in given.items() if key != "humans"}
        named = given.get("humans") or ()
        self._named = tuple(dict.fromkeys(map(str, named if isinstance(named, list | tuple) else [named])))
        self._usual = make_settings(**self._given)
        """The settings of a run that names nobody. They say how many people an episode has."""
        self._shipped = human_ids(self._usual.edition)
        self._own_homes: dict[str, str] = {}
        self._episodes: dict[tuple[str, ...], tuple[Settings, Cast]] = {}
        """This and `_own_homes` are caches, since reading homes and people again at each reset would be slow."""
        in_split = self._people_of(split)
        self.people = self._named or self._suitable(in_split, split or "train")
        """Those from whom an episode's first person is drawn."""
        if self._usual.household:
            self.people = tuple(filter(self._housemates, self.people)) or self._named
        if not self.people:
            raise InputError("No two of these people have the same home, so they make no household. Give homes too.")
        for human in self._on_file():  # a mistake is reported now, and not when that person happens to be drawn
            load_human(human, self._usual.edition)

    @property
    def most_days(self) -> int:
        """The length of the longest episode that can be drawn."""
        return self._usual.days if "days" in self._given else max(MOST_DAYS, self._usual.days)

    def homes(self) -> list[Home]:
        """List every home in which an episode can take place."""
        edition = self._usual.edition
        usual = (*home_ids(edition), *map(self._own_home, self._on_file()))
        names = self._usual.homes if "homes" in self._given else usual
        return [load_home(name, edition) for name in dict.fromkeys(names)]

    def episode(self, random: np.random.Generator, chosen: str | None = None) -> tuple[Settings, Cast]:
        """Draw an episode's people, or only the companions of the one who is `chosen`."""
        humans = tuple(self._humans(random, chosen))
        if humans not in self._episodes:
            if len(self._episodes) == _EPISODES_KEPT:
                del self._episodes[next(iter(self._episodes))]
            ready = min(map(self._ready_days, humans))
            length = {"days": ready} if ready else {}
            self._episodes[humans] = resolve(make_settings(**length | self._given, humans=humans))
        return self._episodes[humans]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_episodes": {}}

    def _humans(self, random: np.random.Generator, chosen: str | None) -> Sequence[str]:
        first = self.people[random.integers(len(self.people))]
        if not self._draws_anyone():
            if chosen is not None:
                raise InputError("Every episode of this env has all the humans that were named, so none can be chosen.")
            return self._named
        if chosen is not None:
            if chosen not in (*self._shipped, *self._named) and not model_free_split(str(chosen), self._usual.edition):
                raise unknown(f"person of edition {self._usual.edition}", str(chosen), (*self._shipped, *self._named))
            first = chosen
        if self._usual.household:
            if not (housemates := self._housemates(first)):
                raise InputError(f"None of this env's other people has the home of {first}.")
            return sorted([first, *random.permutation(housemates)[: _HOUSEHOLD_SIZE - 1].tolist()])
        if len(self._usual.humans) > 1:
            others = [human for human in self.people if human != first]
            return [first, *random.permutation(others)[: len(self._usual.humans) - 1].tolist()]
        return [first]

    def _draws_anyone(self) -> bool:
        """Named people who take turns, or who come from different homes to form a household, are in every episode."""
        if self._usual.household:
            return any(map(self._housemates, self.people))
        return not self._named or len(self._usual.humans) == 1

    def _people_of(self, split: str | None) -> Sequence[str]:
        edition, splits = self._usual.edition, EDITIONS[self._usual.edition].splits
        if split is None:
            return human_ids(edition, "train" if splits else None)
        if not splits:
            raise InputError(f"The people of edition {edition} are not divided into splits. Name some with humans.")
        if split not in splits:
            raise unknown("split", str(split), splits)
        return human_ids(edition, split)

    def _suitable(self, people: Sequence[str], split: str) -> tuple[str, ...]:
        """Prefer people whose whole episode is recorded, so that training loads no model."""
        if self._usual.drift and not set(people) <= recorded_drifts(self._usual.edition).keys():
            raise InputError(f"The {split} people have no drift. Give split='dev'.")
        least = self._usual.days if "days" in self._given else 1
        return tuple(human for human in people if self._ready_days(human) >= least) or tuple(people)

    def _on_file(self) -> list[str]:
        """List the named people who are not model-free. The others have no mistakes, and live in shipped homes."""
        return [human for human in self._named if not model_free_split(human, self._usual.edition)]

    def _ready_days(self, human: str) -> int:
        """Count the days that this person has without a model. Recorded days count only in their own home."""
        usual = self._usual
        if usual.setting == 1 and model_free_split(human, usual.edition):
            return MOST_DAYS
        if not usual.recorded or usual.setting != 1 or "homes" in self._given or human not in self._shipped:
            return 0
        return recorded_length(human, usual.type, usual.edition)

    def _housemates(self, human: str) -> list[str]:
        others = [other for other in self.people if other != human]
        if "homes" in self._given:
            return others
        return [other for other in others if self._own_home(other) == self._own_home(human)]

    def _own_home(self, human: str) -> str:
        if human not in self._own_homes:
            self._own_homes[human] = usual_homes(human, self._usual.edition)[0]
        return self._own_homes[human]
