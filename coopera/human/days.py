"""A human's days as data: simulated once, hour by hour as they are asked for, then kept."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from coopera.clock import FIRST_HOUR
from coopera.files import Schema, write_whole
from coopera.home.floor import Floor
from coopera.home.model import Home, Layout
from coopera.home.tasks import Collaboration, after, first_piece, last_piece
from coopera.human.planner import HourPlan, Planner, recipe
from coopera.human.profile import Human
from coopera.models.roles import Models
from coopera.paths import cache_folder
from coopera.seeds import derive_seed, digest


class HumanDay(Schema):
    format: Literal[1] = 1
    human_id: str
    home_id: str
    type: Collaboration
    day: int
    """The human's own day number, which sets the weekday."""
    model: str
    model_revision: str | None = None
    seed: int
    layout: Layout
    """Where the items are when the day starts."""
    hours: tuple[HourPlan, ...] = ()
    """From 9 onwards, as far as has been simulated."""


@dataclass(frozen=True)
class Moment:
    """An hour that is about to be lived, and the state that it starts from whatever any robot did."""

    human_id: str
    day: int
    plan: HourPlan
    layout: Layout
    start: str
    """The piece at which the human is."""


class Life:
    """One human in one home. Every policy meets the same days, and a day that is known needs no model."""

    def __init__(
        self,
        human: Human,
        home: Home,
        collaboration: Collaboration,
        seed: int,
        models: Models,
        known: Iterable[HumanDay] = (),
    ) -> None:
        self._human, self._home, self._type, self._seed, self._models = human, home, collaboration, seed, models
        self._planner = Planner(human.profile, home, collaboration, models)
        self._space = Floor(home).for_fetch()
        self.days = {day.day: day for day in known}

    def moments(self, days: int, hours: tuple[int, int]) -> Iterator[Moment]:
        """Yield the hours in order, without those for which the model gave no usable plan.

        The human lives the hours before `hours` alone, so an hour is the same however much of its day is run.
        """
        layout = self._home.layout
        for day in range(1, days + 1):
            start, cached = first_piece(self._home), self._cache_file(day, layout)
            if day not in self.days:
                self.days[day] = _read(cached) or self._new_day(day, layout)
            for hour in range(FIRST_HOUR, hours[1] + 1):
                if hour - FIRST_HOUR == len(self.days[day].hours):
                    self._extend(day, layout)
                    write_whole(cached, self.days[day].model_dump_json())
                plan = self.days[day].hours[hour - FIRST_HOUR]
                if plan.tasks:
                    if hour >= hours[0]:
                        yield Moment(self._human.id, day, plan, layout, start)
                    layout, start = after(self._space, layout, plan.tasks), last_piece(self._home, plan.tasks)

    def _new_day(self, day: int, layout: Layout) -> HumanDay:
        model = self._models.specs["human"]
        return HumanDay(
            human_id=self._human.id,
            home_id=self._home.id,
            type=self._type,
            day=day,
            model=model,
            seed=self._seed,
            layout=layout,
        )

    def _extend(self, day: int, layout: Layout) -> None:
        so_far = self.days[day]
        seed = derive_seed(self._human.id, self._seed, day, len(so_far.hours))
        hours = (*so_far.hours, self._planner.plan(day, so_far.hours, layout, seed))
        self.days[day] = so_far.model_copy(
            update={"hours": hours, "model_revision": self._models.revisions.get("human")}
        )

    def _cache_file(self, day: int, layout: Layout) -> Path:
        key = digest(
            self._human, self._home, self._type, self._seed, self._models.specs["human"], recipe(), day, layout
        )
        return cache_folder("days") / f"{key}.json"


def _read(cached: Path) -> HumanDay | None:
    try:
        return HumanDay.model_validate_json(cached.read_bytes())
    except (OSError, ValidationError):
        return None
