"""Reads a suite's results, and checks one for the leaderboard. No check shows that the counts were really measured."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from pathlib import Path

from coopera.env.episode import open_models
from coopera.env.human_days import day_simulators
from coopera.errors import InputError
from coopera.home.tasks import find_needs
from coopera.human.planning.planner import PlanningModels
from coopera.human.question_cost import question_cost
from coopera.metrics.results import kind_of_activity, score_days
from coopera.records.results import DayResult, Result, read_result
from coopera.robot.registry import BUILT_IN
from coopera.runner.suites.file import SuiteFile
from coopera.runner.suites.suite import Episode, Suite

_TOLERANCE = 1e-6


def shipped_files(file: SuiteFile) -> list[Path]:
    return sorted(file.source.path.with_suffix("").glob("*.json")) if file.is_shipped else []


def gather_results(suite: Suite, given: Sequence[Path], warn: Callable[[str], None]) -> dict[str, Result]:
    """Return the shipped results and the `given` ones, by labels that are made unique.

    A given one that does not fit the suite is refused. A shipped one is left out, with a warning.
    """
    results = []
    for path in shipped_files(suite.file):
        try:
            results.append(_read_fitting(path, suite))
        except InputError as error:
            warn(f"Left out: {error}")
    found = dict[str, Result]()
    for result in [*results, *(_read_fitting(path, suite) for path in given)]:
        if result not in found.values():
            names = (result.policy.label + f" ({number})" * (number > 1) for number in range(1, len(found) + 2))
            found[next(name for name in names if name not in found)] = result
    return found


def check_entry(result: Result, suite: Suite) -> list[str]:
    """List all that keeps a result off the suite's leaderboard."""
    if faults := list(_misfits(result, suite)):
        return faults
    if result.lacks_frames:
        faults.append("It was made with --no-frames.")
    if result.policy.mixed:
        faults.append("Its policy was mended in mid-run.")
    if result.policy.source_hash is None:
        faults.append("It has no hash of the policy's code.")
    for path in shipped_files(suite.file):
        other = read_result(path)
        if other.policy.label == result.policy.label and other.policy.name != result.policy.name:
            faults.append(f"Its label is that of another policy, in {path}.")
    if not suite.unrecorded:
        for episodes, counted in ((suite.episodes, result.days), (suite.named_twins, result.named_days)):
            days = {day.key: day for day in counted}
            faults += (fault for episode in episodes for fault in _unlike_the_recording(episode, days))
    return faults


def _read_fitting(path: Path, suite: Suite) -> Result:
    result = read_result(path)
    if fault := next(_misfits(result, suite), None):
        raise InputError(f"{path}: {fault}")
    return result


def _misfits(result: Result, suite: Suite) -> Iterator[str]:
    """Yield why a result is not of this suite, not whole, or not consistent with its counts."""
    theirs, ours = result.suite, suite.stamp
    if theirs != ours:
        if (theirs.name, theirs.version) != (ours.name, ours.version):
            yield f"It is of {theirs.name}, version {theirs.version}, not of {ours.name}, version {ours.version}."
        else:
            yield f"It was made with other people, days, homes or rules than {ours.name} has now (hash {ours.hash})."
        return
    embodied = result.frames or (not ours.frames and suite.episodes[0].settings.engine != "none")
    faults = [
        *_faults_in_days(result.days, suite.episodes, embodied=embodied),
        *(f"With names given: {f}" for f in _faults_in_days(result.named_days, suite.named_twins, embodied=embodied)),
    ]
    yield from faults
    if result.built_in and (entry := BUILT_IN.get(result.policy.name)) and entry.caveat and not result.caveat:
        yield f"It does not say that {result.policy.name} is {entry.caveat}."
    if "segmentation" in result.conditions.get("sensors", "") and result.caveat != "privileged":
        yield "It does not say that a policy with segmentation is privileged."
    for name, counted in () if faults else score_days(result.days, result.named_days).items():
        stated = result.scores.get(name)
        pairs = zip(dict(stated).values(), counted.values(), strict=True) if stated and counted else [(stated, counted)]
        if not all(_close(*pair) for pair in pairs):
            yield f"Its {name} does not follow from its counts."


def _faults_in_days(days: Sequence[DayResult], episodes: Sequence[Episode], *, embodied: bool) -> Iterator[str]:
    whose = {_key(one, day.human.id, day.human_day): (one, day) for one in episodes for day in one.schedule}
    found, wanted = Counter(day.key for day in days), Counter(whose.keys())
    yield from (f"It lacks {_in_words(key)}." for key in wanted - found)
    yield from (f"It has {_in_words(key)} {'twice' if key in wanted else 'too many'}." for key in found - wanted)
    for day in (day for day in days if day.key in whose):
        episode, scheduled = whose[day.key]
        if day.unseen != scheduled.unseen:
            yield f"It {'marks' if day.unseen else 'does not mark'} {_in_words(day.key)} as unseen."
        for fault in (*_slips(day, embodied=embodied), *_against_the_rules(day, episode)):
            yield f"In {_in_words(day.key)}, {fault}."


def _against_the_rules(day: DayResult, episode: Episode) -> Iterator[str]:
    allowed, drift = episode.settings.questions, episode.cast.drifts.get(day.human)
    cost = question_cost(episode.cast.human(day.human).profile) if allowed else None
    if (day.questions and day.questions.cost) != cost:
        yield "a question does not cost what it costs this person in this suite"
    if day.questions and day.questions.asked > allowed * day.hours:
        yield "there are more questions than are allowed"
    if day.questions and not day.questions.asked <= day.questions.items <= 2 * day.questions.asked:
        yield "the questions do not name one or two items each"
    if (day.drift and day.drift.since) != (drift and day.day - drift.day):
        yield "the day of the change is not the suite's"
    if day.drift and any(part > whole for part, whole in zip(day.drift.changed, day.assist, strict=True)):
        yield "the things that change have larger counts than the day"


def _slips(day: DayResult, *, embodied: bool) -> Iterator[str]:
    if day.kinds and tuple(map(sum, zip(*day.kinds.values(), strict=True))) != (day.hours, *day.assist):
        yield "the kinds of activity do not add up to the day"
    if day.hours and not embodied == (day.errands is not None) == (day.metres_saved is not None):
        yield "Fetch's errands are missing" if embodied else "there are errands without an engine"
    if day.errands and not day.assist[0] <= day.errands[0] <= day.errands[1] <= sum(day.assist[:2]):
        yield "the errands do not fit the offers and the needs met"


def _close(stated: object, counted: object) -> bool:
    if isinstance(stated, float) and isinstance(counted, int | float):
        return math.isclose(stated, counted, abs_tol=_TOLERANCE)
    return stated is None and counted is None


def _unlike_the_recording(episode: Episode, days: dict[tuple[int, int, str, int], DayResult]) -> Iterator[str]:
    """A recorded day's hours and needs are the same for every policy, and each need is either met or missed."""
    settings = episode.settings
    for scheduled, simulator in day_simulators(settings, episode.cast, PlanningModels(open_models(settings))):
        needs, changing, drift = defaultdict[str, list[int]](list), 0, episode.cast.drifts.get(scheduled.human.id)
        for hour in simulator.planned_hours([scheduled.human_day], settings.hours):
            if (plan := hour.plan).hour in scheduled.turns:
                needed = list(compress(plan.tasks, find_needs(scheduled.home, hour.layout, plan.tasks)))
                needs[plan.activity and kind_of_activity(settings.edition, plan.activity)].append(len(needed))
                changing += sum(drift.touches(plan.activity, task.item) for task in needed) if drift else 0
        day = days[_key(episode, scheduled.human.id, scheduled.human_day)]
        kinds = day.kinds or ({"": (day.hours, *day.assist)} if day.hours else {})
        stated = {kind: (hours, met + missed) for kind, (hours, met, _, missed) in kinds.items()}
        met, _, missed = day.drift.changed if day.drift else (0, 0, 0)
        if stated != {kind: (len(some), sum(some)) for kind, some in needs.items()} or met + missed != changing:
            yield f"In {_in_words(day.key)}, the hours or the needs are not those of the recorded day."


def _key(episode: Episode, human_id: str, day: int) -> tuple[int, int, str, int]:
    return episode.settings.type, episode.settings.setting, human_id, day


def _in_words(key: tuple[int, int, str, int]) -> str:
    return "day {3} of {2} (type {0}, setting {1})".format(*key)
