"""Tries a policy on recorded hours, without the engine, and says what would go wrong in a run."""

from __future__ import annotations

import contextlib
import difflib
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from coopera.env.episode import load_cast, open_models
from coopera.env.feedback import feedback_from
from coopera.env.hour import ground, hour_record, task_records, with_verdicts
from coopera.env.spaces import home_view, observation_space
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration
from coopera.human.days import DaySimulator, PlannedHour
from coopera.human.planning.planner import PlanningModels
from coopera.metrics.counts import is_needed
from coopera.models.roles import Models
from coopera.records.formats import JUDGED_CANDIDATES, HourRecord
from coopera.records.frames import encode_frame
from coopera.records.settings import Settings, make_settings
from coopera.robot.policy import HomeView, Observation, Offer
from coopera.robot.privileged import Briefing
from coopera.robot.source import find_source
from coopera.runner.harness import PolicyHarness

_HOURS = (9, 11)


@dataclass(frozen=True)
class Check:
    hours: int
    seconds_an_hour: float
    warnings: list[str]


def check_policy(spec: str, collaboration: Collaboration, **hosting: Any) -> Check:
    """Raise the errors that a run would raise. Return warnings for what would cost points, or make it unrepeatable.

    `hosting` holds the settings `args`, `isolated` and `call_timeout`.
    """
    settings = make_settings(policy=spec, type=collaboration, days=2, hours=_HOURS, **hosting)
    find_source(spec)  # a server of another protocol is named as such
    models = open_models(settings)
    with (
        contextlib.closing(PolicyHarness(settings, models)) as robot,
        contextlib.closing(PolicyHarness(settings, models)) as twin,
    ):
        return _check(robot, twin, settings, models)


def _check(robot: PolicyHarness, twin: PolicyHarness, settings: Settings, models: Models) -> Check:
    cast, collaboration = load_cast(settings), settings.type
    home = cast.homes[0]
    simulator = DaySimulator(cast.humans[0], home, collaboration, 0, PlanningModels(models), recorded=True)
    first, second = (list(simulator.planned_hours([day], _HOURS)) for day in (1, 2))
    robot.start()
    start = time.perf_counter()
    records = _day(robot, settings, home, first)
    seconds = (time.perf_counter() - start) / len(first)
    robot.learn(feedback_from(records, settings.edition))
    twin.start()
    if robot.saves:
        with tempfile.TemporaryDirectory() as folder:
            robot.save(Path(folder))
            twin.load(Path(folder))
    else:
        twin.learn(feedback_from(_day(twin, settings, home, first), settings.edition))
    later = _day(robot, settings, home, second)
    robot.learn(feedback_from(later, settings.edition))
    warnings = [warning for record in records + later for warning in _warnings(record, home_view(home), collaboration)]
    if _day(twin, settings, home, second) != later:
        cause = "save() and load() lose something, or it" if robot.saves else "It"
        warnings.append(f"A second copy made other offers, so a resumed run would differ. {cause} has unseeded chance.")
    return Check(len(records + later), seconds, list(dict.fromkeys(warnings)))


def _day(
    robot: PolicyHarness, settings: Settings, home: Home, planned_hours: Sequence[PlannedHour]
) -> list[HourRecord]:
    records, shape = [], observation_space(1, frames=True)["frames"].shape or ()
    for planned in planned_hours:
        plan, tasks = planned.plan, task_records(home, planned)
        hint = tasks[0].text if settings.type == 1 else ""
        blank = np.full(shape, 128, np.uint8)
        jpegs = (encode_frame(blank[0]),) * len(blank)
        seen = Observation(planned.day, plan.hour, blank, hint, planned.human_id, home_view(home), jpegs)
        offers = robot.act(seen, partial(Briefing, plan.intention))[0]
        candidates = [ground(offer, home.edition, moves=settings.type == 1) for offer in offers]
        verdicts = [is_needed(c.item, c.target, tasks) for c in candidates[:JUDGED_CANDIDATES]]
        records.append(hour_record(planned.day, planned, home, hint, with_verdicts(candidates, verdicts)))
    return records


def _warnings(record: HourRecord, home: HomeView, collaboration: Collaboration) -> Iterator[str]:
    accepted = [candidate for candidate in record.candidates if candidate.offer.accept]
    if len(accepted) > (budget := TASKS_AN_HOUR[collaboration]):
        yield f"It accepts more than the {budget} offers that Fetch executes in an hour. The rest count against it."
    if len({(candidate.item, candidate.target) for candidate in accepted}) < len(accepted):
        yield "It accepts the same thing twice in an hour. The repeat counts against it."
    for candidate in accepted[:budget]:
        if candidate.item not in home.item_classes:
            yield _not_among(candidate.offer.item, "item_classes", home.item_classes)
        if collaboration == 1 and candidate.target not in home.surfaces:
            yield _about_target(candidate.offer, home)


def _about_target(offer: Offer, home: HomeView) -> str:
    if offer.target is None:
        return "In type 1 an offer needs a target, as in Offer(item='mug', target='dining table')."
    return _not_among(offer.target, "surfaces", home.surfaces)


def _not_among(name: str, field: str, known: Sequence[str]) -> str:
    close = "".join(f" Did you mean {match!r}?" for match in difflib.get_close_matches(name.lower(), known, n=1))
    return f"{name[:60]!r} is not among observation.home.{field}, so it can meet no need.{close}"
