"""Tries a policy on a few recorded hours without an engine, and says what would go wrong in a run."""

from __future__ import annotations

import contextlib
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from coopera.env.assist import EpisodeEnv
from coopera.env.episode import load_cast, open_models
from coopera.env.feedback import is_understood
from coopera.env.hour import PICTURE_TAKEN
from coopera.env.spaces import home_view
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration
from coopera.records.formats import HourRecord
from coopera.records.frames import encode_frame
from coopera.records.settings import Settings, make_settings
from coopera.robot.skills import Look
from coopera.robot.source import find_source
from coopera.runner.harness import PolicyHarness
from coopera.sim.engine import DEADLINE, FRAMES, PERSON_IS_DONE

_HOURS = (9, 11)


@dataclass(frozen=True)
class Check:
    hours: int
    seconds_an_hour: float
    warnings: list[str]


def check_policy(spec: str, collaboration: Collaboration, **hosting: Any) -> Check:
    """Raise the errors that a run would raise. Return warnings about what would lower its score or make it vary.

    `hosting` holds the settings `args`, `isolated` and `call_timeout`.
    """
    settings = make_settings(policy=spec, type=collaboration, days=2, hours=_HOURS, **hosting)
    find_source(spec)  # this gives the clearest error if the URL is not that of a policy's server
    models = open_models(settings)
    with (
        contextlib.closing(PolicyHarness(settings, models)) as robot,
        contextlib.closing(PolicyHarness(settings, models)) as twin,
    ):
        return _check(robot, twin, settings)


def _check(robot: PolicyHarness, twin: PolicyHarness, settings: Settings) -> Check:
    """Play two days. The twin is resumed after the first night, and should then act just as the robot does."""
    robot.start()
    first, seconds = _play_day(robot, settings)
    twin.start()
    if robot.saves:
        with tempfile.TemporaryDirectory() as folder:
            robot.save(Path(folder))
            twin.load(Path(folder))
    else:
        _play_day(twin, settings)
    second, _ = _play_day(robot, settings, done=first)
    home = load_cast(settings).homes[0]
    warnings = [warning for record in first + second for warning in _warnings(record, home, settings)]
    if _play_day(twin, settings, done=first)[0] != second:
        cause = "Either save() and load() lose something, or it" if robot.saves else "It"
        warnings.append(
            f"A second copy made other offers, so a resumed run would differ. {cause} depends on unseeded chance."
        )
    return Check(len(first + second), seconds / len(first), list(dict.fromkeys(warnings)))


def _play_day(
    robot: PolicyHarness, settings: Settings, done: Sequence[HourRecord] = ()
) -> tuple[list[HourRecord], float]:
    """Play the day after the hours that are `done`, with grey frames. Return its hours and the seconds spent acting."""
    width, height = settings.sensors.resolution
    no_engine = settings.model_copy(update={"engine": "none", "frames": False, "judge": "none"})
    grey = np.full((height, width, 3), 128, np.uint8)
    jpeg = encode_frame(grey)
    records, seconds, info, has_looked = [], 0.0, dict[str, Any](), False
    with EpisodeEnv(no_engine, load_cast(settings), open_models(settings), done=done) as env:
        env.reset()
        while "feedback" not in info:
            seen = replace(env.observation, frames=np.stack([grey] * FRAMES), jpegs=(jpeg,) * FRAMES)
            if has_looked:  # This env has no camera, so the picture is made here.
                seen = replace(seen, view=grey.copy(), view_jpeg=jpeg, outcome=PICTURE_TAKEN)
            start = time.perf_counter()
            reply, _ = robot.act(seen, env.briefing)
            seconds += time.perf_counter() - start
            is_over = isinstance(reply, list) or env.act(reply)
            has_looked = isinstance(reply, Look) and not is_over
            if is_over:
                records.append(env.finish_hour(reply if isinstance(reply, list) else []).record)
                *_, info = env.advance()
    robot.learn(info["feedback"])
    return records, seconds


def _warnings(record: HourRecord, home: Home, settings: Settings) -> Iterator[str]:
    for event in record.timeline.events if record.timeline else ():
        if not event.done and event.kind != "look" and event.words not in (DEADLINE, PERSON_IS_DONE):
            yield f"A skill could not be done. {event.words}"
    accepted = [candidate for candidate in record.candidates if candidate.offer.accept]
    budget, has_deadline = TASKS_AN_HOUR[settings.type], settings.deadline is not None
    # With a deadline, only what reaches the person is an offer, so further candidates cost nothing.
    if len(accepted) > budget and not has_deadline:
        yield f"It accepts more than the {budget} offers that Fetch executes in an hour. The rest count against it."
    things = [(candidate.item, candidate.target) for candidate in accepted if is_understood(candidate)]
    if len(set(things)) < len(things):
        yield "It accepts the same thing twice in an hour. The repeat counts against it."
    view = home_view(home)
    for candidate in accepted if has_deadline else accepted[:budget]:
        offer = candidate.offer
        if not is_understood(candidate):
            text = str(offer.target) if candidate.item else offer.item
            cost = "can meet no need" if has_deadline else "counts as a wrong guess"
            yield f"The offer {text[:60]!r} is not executed, and {cost}. {candidate.failure}"
        elif candidate.target == "":
            yield "In type 1 an offer needs a target, as in Offer(item='mug', target='dining table')."
        elif candidate.item not in view.item_classes:
            yield f"{candidate.item!r} is not among observation.home.item_classes, so it can meet no need."
        elif candidate.target and candidate.target not in view.surfaces:
            yield f"{candidate.target!r} is not among observation.home.surfaces, so it can meet no need."
