"""Gives the odds of each activity in an hour, from real time use and from a person's timetable and pastimes."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from coopera.clock import FIRST_HOUR, HOURS, is_weekend
from coopera.home.model import Home
from coopera.human.activity_matching import IMPROVISE
from coopera.human.circumstances import Circumstance
from coopera.human.planning.needs import playable
from coopera.human.population.survey import survey
from coopera.human.profile import Profile, library_of
from coopera.human.repertoire import ActivityOptions, Repertoire
from coopera.human.tastes import Tastes
from coopera.seeds import derive_seed

_MEAL_HOURS = {"breakfast": (9, 10), "lunch": (12, 13), "dinner": (17, 18, 19)}
_LATE_BREAKFAST = 0.3  # the share of timetables whose breakfast is not over by nine
_MEAL_MOVES = 0.2
_TIMES_A_DAY = {"television": 2, "reading": 2, "work": 3, "study": 4, "games": 2, "computer": 2}
_CHORES = ("baking", "cleaning", "laundry", "sewing", "repairs", "plants", "paperwork", "grooming")
_ANY_LIFE = "not employed"
_MORE, _LESS = 3.0, 0.1
"""A circumstance multiplies the weights of the activities that it favours, or hinders, by these."""
_AGAIN = 0.4
"""An activity's weight is multiplied by this for each time that it has been done today."""
_LAST_RESORT = 1e-9
_MOST_ODDS = 6


def meal_at(hour: int) -> str:
    return "breakfast" if hour < 12 else "lunch" if hour < 16 else "dinner"


def playable_activities(known: Repertoire, home: Home) -> dict[str, ActivityOptions]:
    """Return the activities for which a home has the furniture, and enough items to fill an hour.

    If it has enough for none, return those for which it has at least the things that nobody does without.
    """
    places = frozenset(piece.kind for piece in home.pieces.values() if piece.station)
    return _playable(known, places, frozenset(home.item_classes))


@lru_cache(100)
def _playable(known: Repertoire, places: frozenset[str], items: frozenset[str]) -> dict[str, ActivityOptions]:
    possible = {name: one for name, one in known.activities.items() if known.is_possible_with(name, places, items)}
    return {name: one for name, one in possible.items() if playable(known, items, name)} or possible


class Scheduler:
    def __init__(self, profile: Profile, home: Home) -> None:
        self.activities = playable_activities(library_of(profile, home.edition), home)
        self._names, specs = list(self.activities), list(self.activities.values())
        self._index = {name: index for index, name in enumerate(self._names)}
        self._group_names = np.array([one.group for one in specs], dtype=str)
        self._groups = np.unique(self._group_names, return_inverse=True)[1]
        self._most = np.array([_TIMES_A_DAY.get(one.group, 1) for one in specs])
        self._before = np.array([one.beside_meal == "before" for one in specs], bool)
        self._after = np.array([one.beside_meal == "after" for one in specs], bool)
        self._meals = {meal: np.array([meal in one.meal for one in specs], bool) for meal in _MEAL_HOURS}
        self._open = {h: np.array([not s.meal and s.hours[0] <= h <= s.hours[1] for s in specs], bool) for h in HOURS}
        self._chores = {name for name, one in self.activities.items() if one.group in _CHORES}
        ways = (profile.tastes or Tastes()).ways
        self._needed = {name: {*ways.get(name, one.main)[:1], *one.must} for name, one in self.activities.items()}
        self._keeps = 0.1 + 0.06 * (profile.traits.conscientiousness if profile.traits else 3)
        fondness = np.array([profile.pastimes.get(name, 0.0) if profile.pastimes else 1.0 for name in self._names])
        self._weights, self._eating = {}, {}
        for weekend in (False, True):
            time_use = survey(home.edition).time_use(profile.life or _ANY_LIFE, weekend=weekend)
            curves = np.array([time_use[one.group] for one in specs]).reshape(len(specs), len(HOURS))
            # A whole day's cooking and washing up has to fit into the hours next to the two main meals.
            beside = self._before | self._after
            curves[beside] = curves[beside].sum(axis=1, keepdims=True) / 2
            self._weights[weekend], self._eating[weekend] = curves.T * fondness, time_use["eating"]

    def odds(
        self,
        day: int,
        hour: int,
        timetable: Mapping[int, str],
        today: Mapping[int, str],
        seed: int,
        circumstances: Sequence[Circumstance] = (),
        lately: Iterable[str] = (),
    ) -> dict[str, float]:
        """Return the six highest log-odds in order. Each has Gumbel noise, so that the first is a fair draw.

        The `timetable` is a habit, which conscientious people keep more often. `seed` must be the same all day.
        A chore that was done `lately` seldom needs doing again.
        """
        before = self.activities.get(today.get(hour - 1, ""))
        ruled_out = {item for one in circumstances for item in one.rules_out(hour)}
        if before and before.then in self.activities and ruled_out.isdisjoint(self._needed[before.then]):
            return {str(before.then): 0.0}
        done = np.bincount([self._index[n] for n in today.values() if n in self._index], minlength=len(self._names))
        allowed = self._allowed(hour, self._meal_hours(day, timetable, seed), done)
        if not allowed.any():  # In a home that allows few activities, the rules on meals and repeats give way.
            allowed = ~allowed
        sharing = np.bincount(self._groups, weights=allowed)[self._groups]
        weights = (
            self._weights[is_weekend(day)][hour - FIRST_HOUR] * _AGAIN**done / np.maximum(sharing, 1) + _LAST_RESORT
        )
        # The last place is for a habit in the person's own words, which matches no activity.
        weights, habit = np.append(weights * allowed, 0.0), timetable.get(hour, "")
        if habit == IMPROVISE or (habit in self._index and allowed[self._index[habit]]):
            weights[self._index.get(habit, -1)] += (weights.sum() or 1) * self._keeps / (1 - self._keeps)
        for one in circumstances:
            weights[:-1] *= self._factors(one, hour)
        weights[[self._index[name] for name in self._chores.intersection(lately)]] *= _LESS
        noise = np.random.default_rng([seed, hour]).gumbel(size=len(weights))
        possible = np.flatnonzero(weights)
        odds, names = np.log(weights[possible]) + noise[possible], [*self._names, IMPROVISE]
        return {names[possible[index]]: float(odds[index]) for index in np.argsort(-odds)[:_MOST_ODDS]}

    def usual_day(self, day: int, seed: int) -> dict[int, str]:
        """Draw a timetable. It is empty if nothing is possible in this home."""
        today: dict[int, str] = {}
        for hour in HOURS:
            if odds := self.odds(day, hour, {}, today, seed):
                today[hour] = next(iter(odds))
        return today

    def _meal_hours(self, day: int, timetable: Mapping[int, str], seed: int) -> set[int]:
        """Choose the hours of the meals. Nobody skips lunch or dinner.

        A meal is mostly at the person's usual hour, and otherwise at an hour drawn from the survey's eating times.
        """
        dice, eating = random.Random(derive_seed(seed, "meals")), self._eating[is_weekend(day)]
        usual = {meal_at(h): h for h, name in timetable.items() if name in self._index and self.activities[name].meal}
        hours = set()
        for meal, choices in _MEAL_HOURS.items():
            if meal in usual and dice.random() > _MEAL_MOVES:
                hours.add(usual[meal])
            elif meal != "breakfast" or meal in usual or (not timetable and dice.random() < _LATE_BREAKFAST):
                hours.update(dice.choices(choices, [eating[hour - FIRST_HOUR] for hour in choices]))
        return hours

    def _allowed(self, hour: int, meals: set[int], done: np.ndarray) -> np.ndarray:
        if hour in meals and (meal := self._meals[meal_at(hour)] & (done == 0)).any():
            return meal
        allowed = self._open[hour] & (done < self._most)
        if not (hour + 1 in meals and meal_at(hour + 1) != "breakfast"):
            allowed &= ~self._before
        return allowed if hour - 1 in meals else allowed & ~self._after

    def _factors(self, one: Circumstance, hour: int) -> np.ndarray:
        """A circumstance also rules out each activity that cannot be done without an item that it avoids."""
        factors = np.ones(len(self._names))
        for names, factor in ((one.more, _MORE), (one.less, _LESS)):
            for name in names:
                factors[self._index.get(name, self._group_names == name)] = factor
        if ruled_out := one.rules_out(hour):
            factors[[not needed.isdisjoint(ruled_out) for needed in self._needed.values()]] = _LAST_RESORT
        return factors
