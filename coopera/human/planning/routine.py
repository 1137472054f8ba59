"""Varies a person's usual timetable from day to day."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.human.planning.checks import is_timely
from coopera.models.traits import Traits

_MEAL = re.compile(r"breakfast|lunch|dinner|supper", re.IGNORECASE)


def habit_hours(usual: Mapping[int, str], traits: Traits | None, seed: int) -> dict[int, int | None]:
    """Map each hour of a day to the hour of the timetable that it follows, or to None for free time.

    Less conscientious people swap neighbouring hours more often, and more open people take more free time. A meal is
    never replaced by free time.
    """
    dice = random.Random(seed)
    swaps = 0.32 - 0.04 * (traits.conscientiousness if traits else 3)
    free = 0.1 + 0.04 * (traits.openness if traits else 3)
    order = {hour: hour for hour in range(FIRST_HOUR, LAST_HOUR + 1)}
    for hour in range(FIRST_HOUR, LAST_HOUR):
        timely = is_timely(usual.get(hour, ""), hour + 1) and is_timely(usual.get(hour + 1, ""), hour)
        if dice.random() < swaps and order[hour] == hour and timely:
            order[hour], order[hour + 1] = hour + 1, hour
    return {
        hour: None if dice.random() < free and not _MEAL.search(usual.get(habit, "")) else habit
        for hour, habit in order.items()
    }
