"""Sets up the day simulators of an episode: one for each pair of a human and a home."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from coopera.env.episode import ScheduledDay, schedule_days
from coopera.human.days import DaySimulator, HourPlanner
from coopera.human.drift import drifted_day
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay
from coopera.human.recorded import recorded_day
from coopera.records.formats import Cast
from coopera.records.settings import Settings


def day_simulators(
    settings: Settings,
    cast: Cast,
    planning: PlanningModels,
    known: Sequence[HumanDay] = (),
    player: HourPlanner | None = None,
) -> Iterator[tuple[ScheduledDay, DaySimulator]]:
    """Pair each day with the simulator of its human in its home. Of two `known` versions of a day, the later holds."""
    simulators: dict[tuple[str, str], DaySimulator] = {}
    for scheduled in schedule_days(settings, cast):
        if (key := (scheduled.human.id, scheduled.home.id)) not in simulators:
            own = [day for day in known if (day.human_id, day.home_id) == key]
            who = scheduled.human, scheduled.home, settings.type, settings.human_seed, planning
            simulators[key] = DaySimulator(
                *who, known=own, recorded=scheduled.recorded, reactive=settings.reactive, player=player
            )
        if scheduled.drift and (day := recorded_day(*key, settings.type, scheduled.human_day, settings.edition)):
            changed = drifted_day(day, scheduled.drift, scheduled.human.profile, scheduled.home)
            simulators[key].days.setdefault(scheduled.human_day, changed)
        yield scheduled, simulators[key]


def simulate_without_robot(settings: Settings, cast: Cast, planning: PlanningModels) -> Iterator[HumanDay]:
    """Yield an episode's days without running it. This holds for any human who is not reactive."""
    for scheduled, simulator in day_simulators(settings, cast, planning):
        list(simulator.planned_hours([scheduled.human_day], settings.hours))
        yield simulator.days[scheduled.human_day]
