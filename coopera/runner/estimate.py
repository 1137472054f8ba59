"""What a run will ask of each role's model, worked out without loading or calling any."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from coopera.editions import EDITIONS
from coopera.env.episode import is_recorded, load_cast, schedule_days, within_diaries
from coopera.env.spaces import home_view
from coopera.files.writing import atomic_write
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.models.served import memory
from coopera.models.served.server import SCORINGS, Server
from coopera.models.specs import ROLES, is_served
from coopera.models.usage import Usage
from coopera.paths import cache_folder
from coopera.records.formats import Cast
from coopera.records.presets import PRESETS
from coopera.records.settings import Settings
from coopera.robot.loading import check_policy_name
from coopera.robot.registry import requirements
from coopera.runner.costs import TYPICAL, Call, local_usage, served_usage
from coopera.runner.donors import donor_settings
from coopera.seeds import digest

_REFERENCES, _CATALOGUE = 10, 100
_A_CONTEXT = 20  # tokens
_WRITING = 4  # a token written takes about as long as this many read
_PACE_ON_TWO_CORES = {"human": 0.009, "judge": 0.009, "vision": 0.009, "classifier": 0.005, "embedder": 0.001}
"""Seconds a token of the cpu preset."""
_ENGINE_SECONDS_AN_HOUR, _ENCODER_SECONDS_AN_HOUR = 2.0, 0.5


def estimate_run(settings: Settings) -> dict[str, Any]:
    check_policy_name(settings.policy)
    cast = load_cast(settings)
    runs = [(within_diaries(settings, cast), cast)]
    if (donation := requirements(settings.policy).donor) and not settings.donor:
        donor = donor_settings(*runs[0], donation)
        runs.append((donor, load_cast(donor)))
    calls, roles = [call for run in runs for call in _calls(*run) if call.calls], {}
    for role in ROLES:
        if own := [call for call in calls if call.role == role]:
            spec = settings.models[role]
            used, more = _served(settings, role, own) if is_served(spec) else (local_usage(own), {})
            counts = used.model_dump(exclude={"failures", "fallbacks"})
            roles[role] = {"model": spec, **counts, "seconds": _seconds(role, spec, used), **more}
    hours = sum(run.hour_count for run, _ in runs)
    engine = 0 if settings.engine == "none" else round(_ENGINE_SECONDS_AN_HOUR * hours)
    times: list[Any] = [role["seconds"] for role in roles.values()]
    encoder = round(_ENCODER_SECONDS_AN_HOUR * hours) if requirements(settings.policy).encoder else 0
    seconds = None if None in times else engine + encoder + sum(times)
    return {"hours": hours, "usage": roles, "engine_seconds": engine, "seconds": seconds}


def _served(settings: Settings, role: str, calls: Sequence[Call]) -> tuple[Usage, dict[str, Any]]:
    """Count as the server last scored. For one that has never been asked, take the way that sends the most."""
    server = settings.servers.get(role, Server())
    ways = {way: served_usage(calls, TYPICAL[way]) for way in SCORINGS}
    if found := memory.recall(role, settings.models[role], server):
        found = found.held_to(server.scoring)
        return served_usage(calls, found), {"scoring": found.scoring()}
    if server.scoring:
        return ways[server.scoring], {"scoring": server.scoring}
    counts = {way: used.model_dump(include={"requests", "tokens_in", "tokens_out"}) for way, used in ways.items()}
    return max(ways.values(), key=lambda used: used.tokens_in), {"scoring": None, "by_scoring": counts}


def record_pace(models: Mapping[str, str], usage: Mapping[str, Usage]) -> None:
    """Store how fast each model was on this machine, for the next estimate."""
    for role, used in usage.items():
        if _work(used) >= 1000:
            with contextlib.suppress(OSError):
                atomic_write(_pace_file(role, models[role]), str(used.seconds / _work(used)))


def _seconds(role: str, spec: str, used: Usage) -> int | None:
    try:
        return round(float(_pace_file(role, spec).read_text()) * _work(used))
    except (OSError, ValueError):
        return round(_PACE_ON_TWO_CORES[role] * _work(used)) if spec == PRESETS["cpu"][role] else None


def _work(used: Usage) -> int:
    return used.tokens_in + _WRITING * used.tokens_out


def _pace_file(role: str, spec: str) -> Path:
    return cache_folder("paces") / digest(role, spec)


def _calls(settings: Settings, cast: Cast) -> Iterator[Call]:
    days, hours = schedule_days(settings, cast), settings.hour_count
    tastes, judged = EDITIONS[settings.edition].tastes, settings.judge == "llm" and requirements(settings.policy).offers
    items = max(len(home.item_classes) for home in cast.homes)
    unrecorded = sum(not is_recorded(scheduled, settings) for scheduled in days)
    if planned := unrecorded * (settings.hours[1] - 8):
        yield from _planning_by_tastes(planned, settings.type) if tastes else _planning(planned, settings.type, items)
    if judged and tastes:
        asked = unrecorded if settings.recorded_verdicts else len(days)
        yield from _item_scores("judge", asked * (settings.hours[1] - settings.hours[0] + 1))
    elif judged:
        passes = 3 - settings.type  # type 1 judges the place too
        offers, people = 20 if requirements(settings.policy).roles else TASKS_AN_HOUR[settings.type], len(cast.humans)
        lists = passes * hours / people
        ranked = Call("judge", lists, 130, stem=28, options=offers, references=_REFERENCES, among=items)
        yield from [ranked, _ahead("judge", 3 * passes, 170, _CATALOGUE)] * people
        yield Call("embedder", 190 * hours, fresh=0.05)  # nearly all are phrases that it has kept
    if requirements(settings.policy).roles:
        yield from _method(settings, cast)


def _planning(hours: int, collaboration: int, items: int) -> Iterator[Call]:
    yield _ahead("human", 9, 90, _CATALOGUE * 2 // 3)
    yield Call("human", 2.5 * hours, fixed=450, stems=2, stem=35, writes=8)
    options = min(14, items / 2)  # of items, places or kinds of activity
    yield Call("human", 3.5 * hours, fixed=90, stem=20, options=options, references=_REFERENCES, among=2 * items)
    yield Call("human", 2 * hours * (collaboration == 2), fixed=130, stems=3, stem=14, writes=6)
    yield Call("embedder", 30 * hours, fresh=5)


def _planning_by_tastes(hours: int, collaboration: int) -> Iterator[Call]:
    hours = max(hours, 3)  # a morning is drafted at once
    activities = _activities_in(hours)
    yield from _item_scores("human", hours)
    yield Call("human", hours / 2, fixed=230, fresh=15, stems=3, stem=11, writes=6)
    yield Call("human", activities * (collaboration == 2), fixed=230, stems=5, stem=6, writes=5)
    yield Call("human", hours / 2 * (collaboration == 2), fixed=230, stem=13, writes=5)
    yield Call("embedder", hours / 2, fresh=20)


def _item_scores(role: str, hours: int) -> Iterator[Call]:
    yield Call(role, 4 * bool(hours), fixed=170, stems=2, stem=5, options=2 * _CATALOGUE, ahead=True)
    yield Call(role, _activities_in(hours), fixed=190, stem=8, options=22, references=8, among=170)


def _ahead(role: str, calls: int, fixed: int, options: int) -> Call:
    return Call(role, calls, fixed, stems=_REFERENCES / 3, stem=10, options=options, ahead=True)


def _activities_in(hours: int) -> float:
    """Estimate how many different activities some hours have."""
    return min(hours, 3 * hours**0.5)


def _method(settings: Settings, cast: Cast) -> Iterator[Call]:
    hours, home, entry = settings.hour_count, home_view(cast.homes[0]), requirements(settings.policy)
    items, asked = len(home.item_classes), settings.second_opinion
    if entry.frames and asked:
        names = [len(home.rooms), len(home.furniture), items][: settings.type + 1]
        looks = (hours + len(cast.homes)) * len(names)
        options = sum(names) // len(names)
        yield Call("vision", looks, fixed=60, fresh=90 / len(names), stem=5, options=options, picture=True)
    if asked or (entry.writes and entry.learning != "rules"):
        yield Call("vision", hours, 140, fresh=50, stem=24, writes=6)
    if asked or entry.writes:
        kept = 1 if entry.writes and entry.learning != "rules" else 1 + asked
        yield Call(
            "vision", hours, 70, fresh=25, stems=kept, stem=10, options=items, references=_REFERENCES, among=items
        )
        yield _ahead("vision", 3, 70, items)
    if "classifier" in entry.roles:
        passes = 1 if settings.tuning.modules == "output" else 2 + _times_studied(settings)
        yield Call("classifier", hours + settings.days, fresh=_A_CONTEXT * passes * hours / (hours + settings.days))
    if entry.learning == "rules":
        yield Call("vision", min(hours, 6 * settings.days), fixed=190, fresh=50, stems=3, stem=3, writes=10)
        yield Call("embedder", 2 * hours, fresh=15)
    if entry.learning == "proposer":
        yield Call("vision", settings.days, fresh=45 * _times_studied(settings) * hours / settings.days)


def _times_studied(settings: Settings) -> float:
    """Return how often the nights go over an hour, on average."""
    tuning, learning = settings.tuning, requirements(settings.policy).learning
    if learning in ("nothing", "classifiers once"):
        return tuning.epochs * (learning != "nothing")
    a_day = settings.hour_count // settings.days
    pasts = [day * a_day if tuning.from_base else min(day * a_day, tuning.replay) for day in range(settings.days)]
    return tuning.epochs * (1 + sum(pasts) / settings.hour_count)
