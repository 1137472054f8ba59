"""The dry run. It plays a run's first days with models that only count their work, and multiplies for the rest."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from coopera.env.assist import EpisodeEnv
from coopera.env.episode import is_recorded, load_cast, schedule_days, within_diaries
from coopera.models.served.server import SCORINGS, Abilities, Server, recall
from coopera.models.specs import ROLES, is_served
from coopera.models.usage import Usage
from coopera.records.formats import Cast
from coopera.records.settings import Settings
from coopera.robot.loading import check_policy_name
from coopera.robot.registry import requirements
from coopera.runner.costs import CountingModels
from coopera.runner.donors import donor_settings
from coopera.runner.harness import PolicyHarness
from coopera.runner.needs import roles_needed
from coopera.runner.paces import expected_seconds

_DAYS_COUNTED = 5
"""One hour would not do: the first ones cost several times as much as later ones, since they fill the caches."""
_ENGINE_SECONDS_AN_HOUR, _ENCODER_SECONDS_AN_IMAGE = 0.4, 0.12


def estimate_run(settings: Settings, *others: Settings) -> dict[str, Any]:
    """Estimate a run, together with any `others` that have the same policy and models."""
    check_policy_name(settings.policy)
    policy, runs = requirements(settings.policy), list[tuple[Settings, Cast]]()
    for one in (settings, *others):
        cast = load_cast(one)
        runs.append((within_diaries(one, cast), cast))
        if policy.donor and not one.donor:
            donor = donor_settings(*runs[-1], policy.donor)
            runs.append((donor, load_cast(donor)))
    work = _work_by_way([run for run in runs if roles_needed(*run)], settings)
    roles = {role: _described(role, settings.models[role], work[role]) for role in ROLES if role in work}
    hours = sum(run.hour_count for run, _ in runs)
    engine = 0 if settings.engine == "none" else round(_ENGINE_SECONDS_AN_HOUR * hours)
    encoder = round(_ENCODER_SECONDS_AN_IMAGE * policy.images * hours) if policy.encoder else 0
    times = [role["seconds"] for role in roles.values()]
    seconds = None if None in times else engine + encoder + sum(times)
    return {"hours": hours, "usage": roles, "engine_seconds": engine, "seconds": seconds}


def _work_by_way(runs: list[tuple[Settings, Cast]], settings: Settings) -> dict[str, dict[str | None, Usage]]:
    """Count each called role's work for every way in which its server might score. A local model's way is None."""
    served = [role for role in ROLES if is_served(settings.models[role])]
    work = defaultdict[str, dict[str | None, Usage]](dict)
    for way in SCORINGS if set(served) - {"agent"} else SCORINGS[:1]:
        servers, totals = {role: _server(settings, role, way) for role in served}, defaultdict[str, Usage](Usage)
        with _empty_cache():
            days = [day for run in runs for day in _usage_by_day(*run, servers)]
        for day in days:
            for role, used in day.items():
                totals[role].add(**dict(used))
        for role, total in totals.items():
            if total.calls:
                work[role][servers[role].scoring() if role in servers else None] = total
    return work


def _usage_by_day(settings: Settings, cast: Cast, servers: Mapping[str, Abilities]) -> list[dict[str, Usage]]:
    """Play the first days without an engine, and take each remaining day to cost what the last of them did."""
    policy = requirements(settings.policy)
    if policy.donor:  # it acts as its donor's policy does, and does not tune
        played = policy.donor.policy
    elif policy.roles or not policy.offers:
        played = settings.policy
    else:  # a user's code is not run. The judge only needs some offers
        played = "random"
    args, jpegs = settings.args if "agent" in policy.roles else {}, (b"",) * 5 if settings.frames else ()
    changes = {"policy": played, "args": args, "depends_on": (), "isolated": False, "engine": "none", "frames": False}
    settings = settings.model_copy(update=changes)
    unrecorded = [scheduled.day for scheduled in schedule_days(settings, cast) if not is_recorded(scheduled, settings)]
    last_day = min(unrecorded, default=1) + _DAYS_COUNTED - 1
    if "agent" in policy.roles:  # Its memory may grow with every day.
        last_day = settings.days
    models, days = CountingModels(settings.models, servers, tunes=not policy.donor), []
    for day in _nights(settings, cast, models, jpegs):
        days.append(models.take_usage())
        if day >= last_day:
            return days + days[-1:] * (settings.days - day)
    return days


def _nights(settings: Settings, cast: Cast, models: CountingModels, jpegs: tuple[bytes, ...]) -> Iterator[int]:
    """Play the episode, and yield each day's number after its night."""
    with EpisodeEnv(settings, cast, models) as env, contextlib.closing(PolicyHarness(settings, models)) as robot:
        robot.start()
        env.reset(seed=settings.seed)
        ended = False
        while not ended:
            seen = env.observation
            frames = np.full((5, 8, 8, 3), (13 * seen.day + seen.hour) % 256, np.uint8)  # new ones for every hour
            reply, _ = robot.act(replace(seen, frames=frames, jpegs=jpegs), env.briefing)
            _, _, ended, _, info = env.step(reply)
            if feedback := info.get("feedback"):
                robot.learn(feedback)
                if feedback.end_of_day:
                    yield feedback.day


@contextlib.contextmanager
def _empty_cache() -> Iterator[None]:
    """Keep the arbitrary days and answers of the counting models out of the user's cache."""
    usual = os.environ.get("COOPERA_CACHE", "")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COOPERA_CACHE"] = folder
        try:
            yield
        finally:
            os.environ["COOPERA_CACHE"] = usual


def _server(settings: Settings, role: str, guess: str) -> Abilities:
    """Return the server as it was last probed, or else a typical one that scores as the settings or `guess` say."""
    server = settings.servers.get(role, Server())
    way = server.scoring or guess
    typical = Abilities(
        text_scoring=way,
        image_scoring="weighted ratings" if way == "likelihoods" else way,
        continues_text=not way.endswith("ratings"),
    )
    return recall(role, settings.models[role], server) or (Abilities() if role == "agent" else typical)


def _described(role: str, spec: str, by_way: Mapping[str | None, Usage]) -> dict[str, Any]:
    """Describe one role's work. Of several ways of scoring, take the one that sends the most."""
    costliest, sent = max(by_way, key=lambda way: by_way[way].tokens_in), {"requests", "tokens_in", "tokens_out"}
    used = by_way[costliest]
    row = {"model": spec, **used.model_dump(include={"calls", *sent}), "seconds": expected_seconds(role, spec, used)}
    if len(by_way) > 1:
        return row | {"scoring": None, "by_scoring": {way: by_way[way].model_dump(include=sent) for way in by_way}}
    return row | {"scoring": costliest} if costliest else row
