"""Draws which activity fills each hour of a day, from a person's timetable and pastimes and from real time use."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from coopera.clock import FIRST_HOUR, LAST_HOUR, is_weekend
from coopera.home.model import Home
from coopera.human.population.survey import survey
from coopera.human.profile import Profile
from coopera.human.repertoire import repertoire

_MEAL_HOURS = {"breakfast": (9, 10), "lunch": (12, 13), "dinner": (17, 18, 19)}
_LATE_BREAKFAST = 0.3  # the share of timetables whose breakfast is not over by nine
_MEAL_MOVES = 0.2
_TIMES_A_DAY = {"television": 2, "reading": 2, "work": 3, "study": 4, "games": 2, "computer": 2}
_ANY_LIFE = "not employed"


def meal_at(hour: int) -> str:
    return "breakfast" if hour < 12 else "lunch" if hour < 16 else "dinner"


class Scheduler:
    def __init__(self, profile: Profile, home: Home) -> None:
        self._profile, self._survey, known = profile, survey(home.edition), repertoire(home.edition)
        self._activities = {name: one for name, one in known.activities.items() if known.is_possible(name, home)}

    def day(self, day: int, timetable: Mapping[int, str], seed: int) -> dict[int, str]:
        """Return the activity of each hour. An hour in which nothing is possible in this home is left out.

        Each hour either follows the `timetable` or is drawn at random. Conscientious people follow it more often.
        """
        rng, traits = np.random.default_rng(seed), self._profile.traits
        keeps = 0.1 + 0.06 * (traits.conscientiousness if traits else 3)
        time_use = self._survey.time_use(self._profile.life or _ANY_LIFE, weekend=is_weekend(day))
        meals, today = self._meal_hours(timetable, time_use["eating"], rng), dict[int, str]()
        for hour in range(FIRST_HOUR, LAST_HOUR + 1):
            allowed = [name for name in self._activities if self._fits(name, hour, meals, today)]
            cooked = self._activities[today[hour - 1]].then if hour - 1 in today else None
            weights = np.array([self._weight(name, hour, time_use, allowed) for name in allowed])
            if cooked in self._activities:
                today[hour] = str(cooked)
            elif timetable.get(hour) in allowed and (rng.random() < keeps or not weights.any()):
                today[hour] = timetable[hour]
            elif allowed:
                weights = weights if weights.any() else np.ones(len(allowed))
                today[hour] = allowed[rng.choice(len(allowed), p=weights / weights.sum())]
        return today

    def _meal_hours(self, timetable: Mapping[int, str], eating: np.ndarray, rng: np.random.Generator) -> set[int]:
        """Choose the hours of the meals. Nobody skips lunch or dinner.

        A meal is mostly at the person's usual hour, and otherwise at an hour drawn from the survey's eating times.
        """
        usual = {
            meal_at(h): h for h, name in timetable.items() if name in self._activities and self._activities[name].meal
        }
        hours = set()
        for meal, choices in _MEAL_HOURS.items():
            weights = eating[np.array(choices) - FIRST_HOUR]
            if meal in usual and rng.random() > _MEAL_MOVES:
                hours.add(usual[meal])
            elif meal != "breakfast" or meal in usual or (not timetable and rng.random() < _LATE_BREAKFAST):
                hours.add(int(rng.choice(choices, p=weights / weights.sum())))
        return hours

    def _fits(self, name: str, hour: int, meals: set[int], today: Mapping[int, str]) -> bool:
        activity = self._activities[name]
        if activity.meal or hour in meals:
            return hour in meals and meal_at(hour) in activity.meal and name not in today.values()
        if activity.beside_meal == "before" and not (hour + 1 in meals and meal_at(hour + 1) != "breakfast"):
            return False
        if activity.beside_meal == "after" and hour - 1 not in meals:
            return False
        again = list(today.values()).count(name) < _TIMES_A_DAY.get(activity.group, 1)
        return again and activity.hours[0] <= hour <= activity.hours[1]

    def _weight(self, name: str, hour: int, time_use: Mapping[str, np.ndarray], allowed: list[str]) -> float:
        activity, pastimes = self._activities[name], self._profile.pastimes
        curve, fondness = time_use[activity.group], pastimes.get(name, 0.0) if pastimes else 1.0
        # A whole day's cooking and washing up has to fit into the hours next to the two main meals.
        weight = curve.sum() / 2 if activity.beside_meal else curve[hour - FIRST_HOUR]
        sharing = sum(self._activities[other].group == activity.group for other in allowed)
        return float(weight * fondness / sharing)
