"""Tries a policy on recorded hours, without the engine, and says what would go wrong in a run."""

from __future__ import annotations

import difflib
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from coopera.benchmark.counting import is_needed
from coopera.benchmark.feedback import feedback_from
from coopera.benchmark.harness import Harness
from coopera.benchmark.hour import ground, task_records
from coopera.benchmark.records import JUDGED_CANDIDATES, HourRecord
from coopera.benchmark.schedule import load_cast
from coopera.benchmark.settings import Settings, make_settings
from coopera.benchmark.spaces import observation_space, view_of
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration
from coopera.human.days import Life, Moment
from coopera.human.planner import Mind
from coopera.robot.policy import HomeView, Observation, Offer

_HOURS = (9, 11)


@dataclass(frozen=True)
class Check:
    hours: int
    seconds_an_hour: float
    warnings: list[str]


def check_policy(spec: str, collaboration: Collaboration) -> Check:
    """Raise what a run would raise. What would only cost it points, or its repeatability, is a warning."""
    settings = make_settings(policy=spec, type=collaboration, days=2, hours=_HOURS, engine="none")
    cast, models = load_cast(settings), settings.open_models()
    robot, twin = Harness(settings, models), Harness(settings, models)
    home, life = cast.homes[0], Life(cast.humans[0], cast.homes[0], collaboration, 0, Mind(models), recorded=True)
    first, second = (list(life.moments([day], _HOURS)) for day in (1, 2))
    robot.start()
    start = time.perf_counter()
    records = _day(robot, settings, home, first)
    seconds = (time.perf_counter() - start) / len(first)
    robot.learn(feedback_from(records))
    twin.start()
    if robot.saves:
        with tempfile.TemporaryDirectory() as folder:
            robot.save(Path(folder))
            twin.load(Path(folder))
    else:
        twin.learn(feedback_from(_day(twin, settings, home, first)))
    later = _day(robot, settings, home, second)
    robot.learn(feedback_from(later))
    warnings = [warning for record in records + later for warning in _warnings(record, view_of(home), collaboration)]
    if _day(twin, settings, home, second) != later:
        cause = "save() and load() lose something, or it" if robot.saves else "It"
        warnings.append(f"A second copy made other offers, so a resumed run would differ. {cause} has unseeded chance.")
    return Check(len(records + later), seconds, list(dict.fromkeys(warnings)))


def _day(robot: Harness, settings: Settings, home: Home, moments: Sequence[Moment]) -> list[HourRecord]:
    records, shape = [], observation_space(1, frames=True)["frames"].shape or ()
    for moment in moments:
        plan, tasks = moment.plan, task_records(home, moment)
        hint = tasks[0].text if settings.type == 1 else ""
        robot.confide(plan.intention)
        seen = Observation(moment.day, plan.hour, np.full(shape, 128, np.uint8), hint, moment.human_id, view_of(home))
        candidates = [ground(offer, moves=settings.type == 1) for offer in robot.act(seen)[0]]
        for index, candidate in enumerate(candidates[:JUDGED_CANDIDATES]):
            candidates[index] = candidate.model_copy(
                update={"approved": is_needed(candidate.item, candidate.target, tasks)}
            )
        where = {"day": moment.day, "human_day": moment.day, "human_id": moment.human_id, "home_id": home.id}
        what = {"hour": plan.hour, "intention": plan.intention, "tasks": tasks, "hint": hint, "candidates": candidates}
        records.append(HourRecord.model_validate(where | what))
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
