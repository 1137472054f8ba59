"""Supplies a human's days. A day is recorded, or else it is simulated hour by hour on demand and then cached."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Protocol

from coopera.cache import disk_cache
from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.editions import EDITIONS
from coopera.errors import CooperaError
from coopera.home.floor import floor_of
from coopera.home.model import Home, Layout
from coopera.home.tasks import Collaboration, first_piece, last_piece, layout_after
from coopera.human.planning.planner import Planner, PlanningModels, past_days
from coopera.human.planning.tidying import own_layout
from coopera.human.plans import Help, HourPlan, HumanDay
from coopera.human.profile import Human, Profile, library_of
from coopera.human.recorded import recorded_day
from coopera.human.repertoire import Repertoire
from coopera.human.whereabouts import Whereabouts
from coopera.models.specs import is_served
from coopera.seeds import digest

_NO_MODEL = "none"
"""The author of a model-free person's days."""
_PLAYER = "player"
_CACHE = "planned-days"
_PLANNER_VERSION = 10
"""Raise this when a change to the code or the prompt changes plans, so that cached days are simulated again."""
_HOURS_BEFORE_GIVING_UP = 8


@dataclass(frozen=True)
class PlannedHour:
    """An hour's plan and the state that the hour starts from. That state does not depend on what any robot did."""

    human_id: str
    day: int
    """The human's own day number."""
    plan: HourPlan
    layout: Layout
    start: str
    """The id of the piece of furniture at which the human starts the hour."""


class HourPlanner(Protocol):
    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan: ...


def planner_fingerprint(profile: Profile, edition: int) -> str:
    """Return a hash that stands for the planner, and for the rules and the library from which it plans."""
    return _fingerprint(library_of(profile, edition), edition)


@lru_cache(100)
def _fingerprint(known: Repertoire, edition: int) -> str:
    return digest(_PLANNER_VERSION, EDITIONS[edition].life, known)


class DaySimulator:
    """The days of one human in one home. Every policy meets the same days, and a known day needs no model."""

    def __init__(
        self,
        human: Human,
        home: Home,
        collaboration: Collaboration,
        seed: int,
        planning: PlanningModels,
        *,
        known: Iterable[HumanDay] = (),
        recorded: bool = False,
        reactive: bool = False,
        player: HourPlanner | None = None,
    ) -> None:
        """Start from the `known` days, such as those of a run that is being resumed.

        With `recorded`, the shipped days are used where they exist. A `player` plans in place of the model.
        """
        self._human, self._home, self._type = human, home, collaboration
        self._seed, self._models = seed, planning.models
        self._use_recorded, self._reactive = recorded, reactive or player is not None
        self._layout = home.layout
        self._author = _PLAYER if player else _NO_MODEL if human.profile.model_free else planning.models.specs["human"]
        self._is_cached = not self._reactive and self._author != _NO_MODEL
        self.days = {day.day: day for day in known}
        self._lived: dict[int, HumanDay] = {}
        """Each day that is over, without any later hours that the cache holds from a longer run."""
        self._history = ChainMap(self._lived, self.days)
        self._planner = player or Planner(human, home, collaboration, seed, planning, self._history)
        self._failed: list[bool] = []
        self._begun_by_other_revision: set[int] = set()
        """The days that another revision of the model began. They are not cached, since the key names this one."""
        self.last_help: Help | None = None
        """What the robot did in the latest hour. Only a reactive human takes it into account."""

    @property
    def days_follow_on(self) -> bool:
        """Whether a day depends on those before it, as it does if the person has circumstances."""
        return bool(EDITIONS[self._home.edition].life.remarks_a_day)

    def planned_hours(self, days: Iterable[int], hours: tuple[int, int]) -> Iterator[PlannedHour]:
        """Yield the planned hours in order, skipping those without tasks. A later call continues from this one.

        The human spends the hours before the range `hours` without the robot, so an hour is the same however much of
        its day is run. A recorded day also goes on to its end, while a simulated day stops at the end of the range.
        """
        for day in days:
            start = first_piece(self._home)
            for plan, layout in self._hours(day, hours[1]):
                if plan.tasks:
                    if hours[0] <= plan.hour <= hours[1]:
                        yield PlannedHour(self._human.id, day, *self._at_the_start(day, plan, layout), start)
                    start = last_piece(self._home, plan.tasks)

    def live(self, day: int, on_hour: Callable[[HourPlan], None] = lambda plan: None) -> HumanDay:
        """Return a whole day's plans, without working out where things are in each hour."""
        for plan, _ in self._hours(day, LAST_HOUR):
            on_hour(plan)
        return self.days[day]

    def _hours(self, day: int, last: int) -> Iterator[tuple[HourPlan, Layout]]:
        """Yield each plan of a day, with where the earlier hours' tasks have left the items."""
        if day not in self.days:
            self.days[day] = self._find(day)
        layout = self._home.layout | self.days[day].layout
        last = last if self.days[day].recording is None else self.days[day].hours[-1].hour
        for index in range(last - FIRST_HOUR + 1):
            if index == len(self.days[day].hours):
                self._extend(day, layout)
            yield (plan := self.days[day].hours[index]), layout
            # What an activity left lying about goes back to its own spots, so only a move of other things lasts.
            if self._type == 1 and not plan.left_out:
                layout = layout_after(floor_of(self._home).for_fetch(), layout, plan.tasks)
        self._layout = layout
        self._lived[day] = self.days[day].model_copy(update={"hours": self.days[day].hours[: last - FIRST_HOUR + 1]})

    def _at_the_start(self, day: int, plan: HourPlan, layout: Layout) -> tuple[HourPlan, Layout]:
        """In type 1 the things that lie about are the hour's tasks, and all others are in their places."""
        if self._type == 1 or not EDITIONS[self._home.edition].hour.searches:
            return plan, layout | plan.left_out if plan.left_out else layout
        layout = self._whereabouts.layout(self._history, day, plan.hour)
        return self._whereabouts.truthful(plan, layout), layout

    @cached_property
    def _whereabouts(self) -> Whereabouts:
        return Whereabouts(self._human, self._home)

    def _find(self, day: int) -> HumanDay:
        """Return the recorded or cached day, or else a new day that has no hours yet."""
        home = self._home
        if self._use_recorded and (found := recorded_day(self._human.id, home.id, self._type, day, home.edition)):
            return found
        # A player's things stay where the day before left them. Everyone else puts theirs back.
        is_tidied = self._type == 1 and self._author != _PLAYER
        layout = own_layout(home, self._human.profile.tastes) if is_tidied else self._layout
        if self._is_cached and (stored := disk_cache(_CACHE).get(self._cache_key(day, layout))):
            return HumanDay.model_validate_json(stored)
        names: dict[str, Any] = {"human_id": self._human.id, "home_id": self._home.id, "model": self._author}
        return HumanDay(**names, type=self._type, day=day, seed=self._seed, layout=layout)

    def _extend(self, day: int, layout: Layout) -> None:
        """Plan the day's next hour, and cache the day so far."""
        so_far = self.days[day]
        is_modelled = self._author not in (_PLAYER, _NO_MODEL)
        # Making the key looks up the model's revision, so it has to happen before the revision is read below.
        key = self._cache_key(day, so_far.layout) if is_modelled else ""
        helped = self.last_help if self._reactive and self.last_help and self.last_help.day == day else None
        if self._author == _PLAYER:  # They are shown where things are, which includes what they have left about.
            _, layout = self._at_the_start(day, HourPlan(hour=FIRST_HOUR + len(so_far.hours)), layout)
        hours = (*so_far.hours, self._planner.plan(day, so_far.hours, layout, helped))
        revision = self._models.revisions.get("human") if is_modelled else None
        self.days[day] = so_far.model_copy(update={"hours": hours, "model_revision": revision})
        served = is_served(self._author)
        if served and not self._human.diary:
            self._require_plans(hours[-1])
        if so_far.hours and served and so_far.model_revision != revision:
            self._begun_by_other_revision.add(day)
        if not self._is_cached or day in self._begun_by_other_revision:
            return
        # A server may fail only for a while, so its failures at the end of a day are left out of the cache.
        if any(plan.tasks for plan in hours) and not (served and _has_failed(hours[-1])):
            disk_cache(_CACHE).set(key, self.days[day].model_dump_json().encode())

    def _require_plans(self, plan: HourPlan) -> None:
        """Stop the run if a served model fails to write a plan for most hours."""
        if plan.tasks or plan.repairs:  # an hour with neither was simply free
            self._failed.append(_has_failed(plan))
        if len(self._failed) >= _HOURS_BEFORE_GIVING_UP and 2 * sum(self._failed) > len(self._failed):
            raise CooperaError(
                f"The human model {self._author} wrote nothing usable for {sum(self._failed)} of {len(self._failed)} "
                "hours. Serve a larger model, or one that follows instructions."
            )

    def _cache_key(self, day: int, layout: Layout) -> str:
        models = self._models.identity("human"), self._models.identity("embedder")
        planner = planner_fingerprint(self._human.profile, self._home.edition)
        past = [earlier.hours for earlier in past_days(self._history, day, self._home.edition)]
        return digest(self._human, self._home, self._type, self._seed, models, planner, day, layout, past)


def _has_failed(plan: HourPlan) -> bool:
    return not plan.tasks or "stock intention" in plan.repairs
