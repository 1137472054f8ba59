"""Plays the first task of recorded hours of edition 1, for the scripts that measure their frames."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import groupby

from coopera.env.hour import show_first_task
from coopera.home.loading import load_home
from coopera.human.appearance import full_appearance
from coopera.human.days import DaySimulator, PlannedHour
from coopera.human.planning.planner import PlanningModels
from coopera.human.profile import Human, human_ids, load_human
from coopera.human.recorded import recorded_day
from coopera.models.roles import Models
from coopera.sim.execution.simulated import SimulatedExecutor

EDITION = 1


def recorded_hours(splits: Sequence[str], collaboration: int, count: int | None, seed: int = 0) -> list[PlannedHour]:
    """Draw recorded hours that people spend in their own homes, grouped by person."""
    hours = []
    for human in (load_human(name, EDITION) for split in splits for name in human_ids(EDITION, split)):
        home = load_home(human.profile.home, EDITION)
        days = [day for day in range(1, 11) if recorded_day(human.id, home.id, collaboration, day, EDITION)]
        planning = PlanningModels(Models({"human": "hf/unused/unused"}))
        hours += DaySimulator(human, home, collaboration, 0, planning, recorded=True).planned_hours(days, (9, 21))
    chosen = random.Random(seed).sample(range(len(hours)), min(count or len(hours), len(hours)))
    return [hours[index] for index in sorted(chosen)]


def watched(executor: SimulatedExecutor, hours: Sequence[PlannedHour]) -> Iterator[PlannedHour]:
    """Yield each hour after Fetch has watched its first task."""
    for name, own in groupby(hours, lambda hour: hour.human_id):
        human: Human = load_human(name, EDITION)
        executor.load(load_home(human.profile.home, EDITION), full_appearance(human.profile))
        for hour in own:
            show_first_task(executor, hour)
            yield hour
