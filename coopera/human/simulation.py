"""Simulates many days at once. Their calls to the model are batched, which is much faster than one day at a time."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.home.model import Home
from coopera.home.tasks import Collaboration
from coopera.human.days import DaySimulator, PlannedHour, planner_class
from coopera.human.planning.planner import PlanningModels
from coopera.human.planning.taste_planner import TastePlanner
from coopera.human.plans import HumanDay
from coopera.human.profile import Human
from coopera.models.accel import run_together
from coopera.models.roles import Models

AT_ONCE = 16


@dataclass(frozen=True)
class DayRequest:
    """The days that a human spends in a home."""

    human: Human
    home: Home
    type: Collaboration
    days: Sequence[int]


def simulate(
    requests: Sequence[DayRequest],
    seed: int,
    models: Models,
    on_hour: Callable[[PlannedHour], None] = lambda planned: None,
    at_once: int = AT_ONCE,
) -> list[HumanDay]:
    """Simulate the requested days, cache them and return them. If it is stopped, the next call continues the work."""
    planning, days = PlanningModels(models), list[HumanDay]()

    def live(request: DayRequest) -> None:
        simulator = DaySimulator(request.human, request.home, request.type, seed, planning)
        for planned in simulator.planned_hours(request.days, (FIRST_HOUR, LAST_HOUR)):
            on_hour(planned)
        days.extend(simulator.days.values())

    with _caching(models):
        for jobs in _rounds(requests, planning):
            run_together([partial(live, request) for request in jobs], at_once)
    return sorted(days, key=lambda day: (day.human_id, day.home_id, day.type, day.day))


def _rounds(requests: Sequence[DayRequest], planning: PlanningModels) -> list[list[DayRequest]]:
    """Split the work into rounds, whose jobs are batched together. A later round finds most answers in the cache."""
    type_2, type_1 = ([one for one in requests if one.type == collaboration] for collaboration in (2, 1))
    if requests and planner_class(edition := requests[0].home.edition) is TastePlanner:
        # One person's days put the same questions to the model, so they run in turn and only people are batched.
        planning.voice(requests[0].human.profile, edition).prepare()
        return [type_2, type_1]
    _ = planning.chooser  # made here, or else every job would start to make it
    # Days of type 2 do not depend on each other, so each can be a job of its own.
    return [[replace(one, days=[day]) for one in type_2 for day in one.days], type_1]


@contextlib.contextmanager
def _caching(models: Models) -> Iterator[None]:
    """Cache the answers of the human's model while the block runs."""
    model, models.human = models.human, models.cached("human")
    try:
        yield
    finally:
        models.human = model
