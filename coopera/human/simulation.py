"""Simulates many days at once, which costs far less than one after another."""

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
    """Return the days, and leave them in the cache. Stopped at any point, it goes on from there the next time."""
    planning, days = PlanningModels(models), list[HumanDay]()

    def live(request: DayRequest) -> None:
        simulator = DaySimulator(request.human, request.home, request.type, seed, planning)
        for planned in simulator.planned_hours(request.days, (FIRST_HOUR, LAST_HOUR)):
            on_hour(planned)
        days.extend(simulator.days.values())

    with cached(models):
        for jobs in _rounds(requests, planning):
            run_together([partial(live, request) for request in jobs], at_once)
    return sorted(days, key=lambda day: (day.human_id, day.home_id, day.type, day.day))


def _rounds(requests: Sequence[DayRequest], planning: PlanningModels) -> list[list[DayRequest]]:
    """Split the work into rounds of jobs that share passes. A later round finds most of its questions answered."""
    using, moving = ([one for one in requests if one.type == collaboration] for collaboration in (2, 1))
    if requests and planner_class(edition := requests[0].home.edition) is TastePlanner:
        # A person's days ask the same questions, so they take turns, and it is people who share passes.
        planning.voice(requests[0].human.profile, edition).prepare()
        return [using, moving]
    planning.chooser  # noqa: B018  (worked out once, or every job would begin on it)
    return [[replace(one, days=[day]) for one in using for day in one.days], moving]  # type 2's days are independent


@contextlib.contextmanager
def cached(models: Models) -> Iterator[None]:
    """Keep the answers of the human's model in the cache."""
    model, models.human = models.human, models.cached("human")
    try:
        yield
    finally:
        models.human = model
