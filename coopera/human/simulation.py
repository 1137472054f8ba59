"""Simulates many days at once, which costs far less than one after another."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.home.model import Home
from coopera.home.tasks import Collaboration
from coopera.human.days import Life, Moment
from coopera.human.planner import Mind
from coopera.human.plans import HumanDay
from coopera.human.profile import Human
from coopera.models.lockstep import run_together
from coopera.models.roles import Models

AT_ONCE = 16


@dataclass(frozen=True)
class Stay:
    """The days that a human spends in a home."""

    human: Human
    home: Home
    type: Collaboration
    days: Sequence[int]


def simulate(
    stays: Sequence[Stay],
    seed: int,
    models: Models,
    on_hour: Callable[[Moment], None] = lambda moment: None,
    at_once: int = AT_ONCE,
) -> list[HumanDay]:
    """Return the days, and leave them in the cache. Stopped at any point, it goes on from there the next time."""
    mind, days = Mind(models), list[HumanDay]()

    def live(stay: Stay) -> None:
        life = Life(stay.human, stay.home, stay.type, seed, mind)
        for moment in life.moments(stay.days, (FIRST_HOUR, LAST_HOUR)):
            on_hour(moment)
        days.extend(life.days.values())

    with remembering(models):
        mind.chooser  # noqa: B018  (worked out once, or every job would begin on it)
        # Type 2 moves nothing, so its days are independent. Type 1 then finds most of its questions answered.
        run_together([partial(live, replace(s, days=[day])) for s in stays if s.type == 2 for day in s.days], at_once)
        run_together([partial(live, stay) for stay in stays if stay.type == 1], at_once)
    return sorted(days, key=lambda day: (day.human_id, day.home_id, day.type, day.day))


@contextlib.contextmanager
def remembering(models: Models) -> Iterator[None]:
    """Keep the answers of the human's model in the cache."""
    model, models.human = models.human, models.remembering("human")
    try:
        yield
    finally:
        models.human = model
