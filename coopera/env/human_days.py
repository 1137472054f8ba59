"""Sets up the day simulators of an episode. There is one for each pair of a human and a home."""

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


def day_simulator(
    settings: Settings,
    scheduled: ScheduledDay,
    planning: PlanningModels,
    known_days: Sequence[HumanDay] = (),
    planner: HourPlanner | None = None,
) -> DaySimulator:
    """Make the simulator of a day's human and home. If `known_days` has a day twice, the later one is used."""
    human, home = scheduled.human, scheduled.home
    return DaySimulator(
        human,
        home,
        settings.type,
        settings.human_seed,
        planning,
        known=[day for day in known_days if (day.human_id, day.home_id) == (human.id, home.id)],
        recorded=scheduled.recorded,
        reactive=settings.reactive,
        player=planner,
    )


def apply_drift(simulator: DaySimulator, scheduled: ScheduledDay, settings: Settings) -> None:
    """If the human has drifted by this day, give the simulator the changed version of the recorded day."""
    if scheduled.drift is None or scheduled.human_day in simulator.days:
        return
    human, home = scheduled.human, scheduled.home
    if day := recorded_day(human.id, home.id, settings.type, scheduled.human_day, settings.edition):
        simulator.days[scheduled.human_day] = drifted_day(day, scheduled.drift, human.profile, home)


def day_simulators(
    settings: Settings, cast: Cast, planning: PlanningModels
) -> Iterator[tuple[ScheduledDay, DaySimulator]]:
    """Pair each day of an episode with the simulator of its human in its home."""
    simulators: dict[tuple[str, str], DaySimulator] = {}
    for scheduled in schedule_days(settings, cast):
        if (key := (scheduled.human.id, scheduled.home.id)) not in simulators:
            simulators[key] = day_simulator(settings, scheduled, planning)
        apply_drift(simulators[key], scheduled, settings)
        yield scheduled, simulators[key]


def simulate_without_robot(settings: Settings, cast: Cast, planning: PlanningModels) -> Iterator[HumanDay]:
    """Yield an episode's days without running a robot. A run has the same days unless its human is reactive."""
    for scheduled, simulator in day_simulators(settings, cast, planning):
        list(simulator.planned_hours([scheduled.human_day], settings.hours))
        yield simulator.days[scheduled.human_day]
