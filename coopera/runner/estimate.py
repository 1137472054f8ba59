"""The dry run. It plays a run's first days with models that only count their work, and multiplies for the rest."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections import Counter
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
from coopera.runner.costs import LOCAL, CountingModels, Counts
from coopera.runner.donors import donor_settings
from coopera.runner.harness import PolicyHarness
from coopera.runner.needs import roles_needed
from coopera.runner.paces import expected_seconds

_DAYS_COUNTED = 5
"""One hour would not do: the first ones cost several times as much as later ones, since they fill the caches."""
_ENGINE_SECONDS_AN_HOUR, _ENCODER_SECONDS_AN_HOUR = 2.0, 0.5


def estimate_run(settings: Settings) -> dict[str, Any]:
    check_policy_name(settings.policy)
    cast, policy = load_cast(settings), requirements(settings.policy)
    runs = [(within_diaries(settings, cast), cast)]
    if policy.donor and not settings.donor:
        donor = donor_settings(*runs[0], policy.donor)
        runs.append((donor, load_cast(donor)))
    servers = {role: _possible_servers(settings, role) for role in ROLES if is_served(settings.models[role])}
    with _empty_cache():
        counts: Counts = sum((_count(*run, servers) for run in runs if roles_needed(*run)), Counter())
    called = {role for role, _, _ in counts}
    roles = {role: _usage(settings, role, counts, servers.get(role)) for role in ROLES if role in called}
    hours = sum(run.hour_count for run, _ in runs)
    engine = 0 if settings.engine == "none" else round(_ENGINE_SECONDS_AN_HOUR * hours)
    encoder = round(_ENCODER_SECONDS_AN_HOUR * hours) if policy.encoder else 0
    times = [role["seconds"] for role in roles.values()]
    seconds = None if None in times else engine + encoder + sum(times)
    return {"hours": hours, "usage": roles, "engine_seconds": engine, "seconds": seconds}


def _count(settings: Settings, cast: Cast, servers: Mapping[str, list[Abilities]]) -> Counts:
    """Play the first days without an engine, and take each remaining day to cost what the last of them did."""
    policy = requirements(settings.policy)
    if policy.donor:  # it acts as its donor's policy does, and does not tune
        played = policy.donor.policy
    elif policy.roles or not policy.offers:
        played = settings.policy
    else:  # a user's code is not run. The judge only needs some offers
        played = "random"
    changes = {"policy": played, "args": {}, "depends_on": (), "isolated": False, "engine": "none", "frames": False}
    settings = settings.model_copy(update=changes)
    unrecorded = [scheduled.day for scheduled in schedule_days(settings, cast) if not is_recorded(scheduled, settings)]
    last_day = min(unrecorded, default=1) + _DAYS_COUNTED - 1
    models, before = CountingModels(settings.models, servers, tunes=not policy.donor), Counts()
    for day in _nights(settings, cast, models):
        if day >= last_day:
            one_day = models.counts - before
            return models.counts + Counter({key: amount * (settings.days - day) for key, amount in one_day.items()})
        before = models.counts.copy()
    return models.counts


def _nights(settings: Settings, cast: Cast, models: CountingModels) -> Iterator[int]:
    """Play the episode, and yield each day's number after its night."""
    with EpisodeEnv(settings, cast, models) as env, contextlib.closing(PolicyHarness(settings, models)) as robot:
        robot.start()
        env.reset(seed=settings.seed)
        ended = False
        while not ended:
            seen = env.observation
            frames = np.full((5, 8, 8, 3), (13 * seen.day + seen.hour) % 256, np.uint8)  # new ones for every hour
            reply, _ = robot.act(replace(seen, frames=frames), env.briefing)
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


def _possible_servers(settings: Settings, role: str) -> list[Abilities]:
    """Return the server as it was last probed, or else a typical one for each way in which it might score."""
    server = settings.servers.get(role, Server())
    if found := recall(role, settings.models[role], server):
        return [found]
    return [
        Abilities(
            text_scoring=way,
            image_scoring="weighted ratings" if way == "likelihoods" else way,
            continues_text=not way.endswith("ratings"),
        )
        for way in ([server.scoring] if server.scoring else SCORINGS)
    ]


def _usage(settings: Settings, role: str, counts: Counts, servers: list[Abilities] | None) -> dict[str, Any]:
    """Describe one role's work. Of several possible servers, take the one that is sent the most."""
    ways = [server.scoring() for server in servers] if servers else [LOCAL]
    fields = ("calls", "requests", "tokens_in", "tokens_out")
    by_way = {way: {name: counts[role, way, name] for name in fields} for way in ways}
    most, spec = max(by_way.values(), key=lambda used: used["tokens_in"]), settings.models[role]
    seconds = expected_seconds(role, spec, Usage.model_validate(most))
    described: dict[str, Any] = {"model": spec, **most, "seconds": seconds}
    if len(ways) > 1:
        sent = {way: {name: used[name] for name in fields[1:]} for way, used in by_way.items()}
        return described | {"scoring": None, "by_scoring": sent}
    return described | {"scoring": ways[0]} if servers else described
