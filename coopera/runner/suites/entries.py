"""Reads a suite's results, and checks that each can be a leaderboard entry.

The checks show that a file is whole and consistent. None can show that its counts were really measured.
"""

from __future__ import annotations

import contextlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from pathlib import Path

from coopera.env.episode import ScheduledDay, open_models
from coopera.env.human_days import day_simulators
from coopera.errors import InputError
from coopera.home.tasks import find_needs
from coopera.human.planning.planner import PlanningModels
from coopera.human.question_cost import question_cost
from coopera.metrics.conditions import why_incomparable
from coopera.metrics.intervals import Estimate
from coopera.metrics.results import ScoredResult
from coopera.records.results import DayResult, Figure, Result, read_result
from coopera.records.settings import Settings
from coopera.robot.registry import BUILT_IN
from coopera.runner.suites.counting import kind_of_activity
from coopera.runner.suites.fresh import fresh_name
from coopera.runner.suites.suite import Suite
from coopera.runner.sweep.episodes import EpisodePlan
from coopera.runner.sweep.file import SweepFile, suite_names

_TOLERANCE = 1e-6
_DayKey = tuple[int, int, str, int]
"""The type, the setting, the person and the day."""
_Schedule = dict[_DayKey, tuple[EpisodePlan, ScheduledDay]]


def shipped_files(file: SweepFile) -> list[Path]:
    return sorted(file.source.path.with_suffix("").glob("*.json")) if file.is_shipped else []


def suite_of(path: Path, fresh: int | None = None) -> str:
    """Name the shipped suite that a result is of, or that was made anew for it with the seed `fresh`.

    Any other suite is refused, since a result must not make us open a file.
    """
    stated = read_result(path).suite.name
    for name in suite_names():
        if stated == (name if fresh is None else fresh_name(name, fresh)):
            return name
    made_anew = "" if fresh is None else f" with --fresh {fresh}"
    raise InputError(f"{path} is of {stated!r}, which is no shipped suite{made_anew}. Give --suite FILE.")


def check_entry(result: Result, suite: Suite) -> list[str]:
    """List everything that keeps a result from being ranked on the suite's leaderboard."""
    faults = list(_Checker(suite).faults(ScoredResult(result)))
    if result.lacks_frames:
        faults.append("It was made with --no-frames.")
    return faults


def gather_results(suite: Suite, given: Sequence[Path], warn: Callable[[str], None]) -> dict[str, ScoredResult]:
    """Return the shipped results and then the `given` ones, by their labels, which are numbered where they repeat.

    Each must pass `check_entry`, except that it may lack frames. A given result that fails is refused, and a shipped
    one is left out with a warning.
    """
    checker, results = _Checker(suite), []
    for path in shipped_files(suite.file):
        try:
            results.append(checker.read(path))
        except InputError as error:
            warn(f"Left out: {error}")
    found = dict[str, ScoredResult]()
    for scored in [*results, *map(checker.read, given)]:
        label = scored.result.policy.label
        if all(other.result.policy.label != label or other.result != scored.result for other in found.values()):
            names = (label if number == 1 else f"{label} ({number})" for number in count(1))
            found[next(name for name in names if name not in found)] = scored
    return found


def results_to_compare(
    suite: Suite, against: Sequence[Path], settings: Settings, warn: Callable[[str], None]
) -> dict[str, Result]:
    """Gather the results over which an evaluation with these settings gets its leads, before any run starts."""
    results = gather_results(suite, against, warn)
    for path in against:  # the suite fixes the other conditions, except the look, which only a run can tell
        named = {"this evaluation": {"engine": settings.engine}, str(path): read_result(path).conditions}
        if cause := why_incomparable(named):
            raise InputError(f"--against cannot give a lead: {cause}")
    return {name: scored.result for name, scored in results.items()}


@dataclass(frozen=True)
class _Needs:
    """What is the same for every policy on a recorded day."""

    by_kind: dict[str, tuple[int, int]]
    """The hours and the needs of each kind of activity. In an edition without activities, the one kind is ""."""
    changing: int
    """How many of the needs are for things that drift changes."""


class _Checker:
    """Checks results against one suite. It walks through the suite's recorded days at most once."""

    def __init__(self, suite: Suite) -> None:
        self._suite, self._recorded = suite, dict[str, dict[_DayKey, _Needs]]()
        self._schedules = _schedule(suite.episodes), _schedule(suite.named_twins)
        self._shipped = dict[Path, Result]()
        for path in shipped_files(suite.file):
            with contextlib.suppress(InputError):  # a damaged file has no label to take
                self._shipped[path] = read_result(path)

    def read(self, path: Path) -> ScoredResult:
        scored = ScoredResult(self._shipped.get(path) or read_result(path))
        if fault := next(self.faults(scored), None):
            raise InputError(f"{path}: {fault}")
        return scored

    def faults(self, scored: ScoredResult) -> Iterator[str]:
        suite, result, policy = self._suite, scored.result, scored.result.policy
        if misfits := list(_misfits(scored, suite, *self._schedules)):
            yield from misfits
            return
        if policy.mixed:
            yield "Its policy's code or weights were changed in the middle of a run."
        if policy.source_hash is None:
            yield "It has no hash of the policy's code."
        for path, other in self._shipped.items():
            if other.policy.label == policy.label and other.policy.name != policy.name:
                yield f"Its label is that of another policy, in {path}."
        if not suite.unrecorded:
            yield from self._unlike_the_recording(suite.episodes, result.days)
            yield from self._unlike_the_recording(suite.named_twins, result.named_days)

    def _unlike_the_recording(self, episodes: Sequence[EpisodePlan], days: Sequence[DayResult]) -> Iterator[str]:
        stated = {day.key: _stated_needs(day) for day in days}
        for episode in episodes:
            if episode.name not in self._recorded:
                self._recorded[episode.name] = dict(_recorded_needs(episode))
            for key, needs in self._recorded[episode.name].items():
                if stated[key] != needs:
                    yield f"In {_in_words(key)}, the hours or the needs are not those of the recorded day."


def _misfits(scored: ScoredResult, suite: Suite, schedule: _Schedule, with_names: _Schedule) -> Iterator[str]:
    """Yield why a result is not of this suite, not whole, or not consistent with its counts."""
    result, theirs, ours = scored.result, scored.result.suite, suite.stamp
    if theirs != ours:
        if (theirs.name, theirs.version) != (ours.name, ours.version):
            yield f"It is of {theirs.name}, version {theirs.version}, not of {ours.name}, version {ours.version}."
        else:
            yield f"It was made with other people, days, homes or rules than {ours.name} has now (hash {ours.hash})."
        return
    engine = "none" if result.lacks_frames else suite.engine
    if (stated := result.conditions.get("engine")) != engine:
        yield f"It was made with the engine {stated}, where {ours.name} takes {engine}."
        return
    had_engine = engine != "none"
    faults = list(_faults_in_days(result.days, schedule, had_engine=had_engine))
    named = _faults_in_days(result.named_days, with_names, had_engine=had_engine)
    faults += [f"With names given: {fault}" for fault in named]
    yield from faults
    if result.built_in and (entry := BUILT_IN.get(result.policy.name)) and entry.caveat and not result.caveat:
        yield f"It does not say that {result.policy.name} is {entry.caveat}."
    if "segmentation" in result.conditions.get("sensors", "") and result.caveat != "privileged":
        yield "It does not say that a policy with segmentation is privileged."
    if not faults:
        for name in dict.fromkeys(["assist_f1", *result.scores]):
            if not _agrees(result.scores.get(name), scored.figures.get(name)):
                yield f"Its {name} does not follow from its counts."


def _schedule(episodes: Sequence[EpisodePlan]) -> _Schedule:
    return {_key(one, day.human.id, day.human_day): (one, day) for one in episodes for day in one.schedule}


def _faults_in_days(days: Sequence[DayResult], whose: _Schedule, *, had_engine: bool) -> Iterator[str]:
    found, wanted = Counter(day.key for day in days), Counter(whose.keys())
    yield from (f"It lacks {_in_words(key)}." for key in wanted - found)
    for key in found - wanted:
        yield f"It has {_in_words(key)} {'twice' if key in wanted else 'although the suite does not'}."
    for day in (day for day in days if day.key in whose):
        episode, scheduled = whose[day.key]
        if day.unseen != scheduled.unseen:
            yield f"It {'marks' if day.unseen else 'does not mark'} {_in_words(day.key)} as unseen."
        for fault in (*_inconsistencies(day, had_engine=had_engine), *_against_the_rules(day, episode)):
            yield f"In {_in_words(day.key)}, {fault}."


def _against_the_rules(day: DayResult, episode: EpisodePlan) -> Iterator[str]:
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


def _inconsistencies(day: DayResult, *, had_engine: bool) -> Iterator[str]:
    if day.kinds and tuple(map(sum, zip(*day.kinds.values(), strict=True))) != (day.hours, *day.assist):
        yield "the kinds of activity do not add up to the day"
    if day.causes and tuple(map(sum, zip(*day.causes.values(), strict=True))) != (day.assist[0], day.assist[2]):
        yield "the causes of the needs do not add up to the day"
    if day.hours and not had_engine == (day.errands is not None) == (day.metres_saved is not None):
        yield "Fetch's errands are missing" if had_engine else "there are errands without an engine"
    if day.errands and not day.assist[0] <= day.errands[0] <= day.errands[1] <= sum(day.assist[:2]):
        yield "the errands do not fit the offers and the needs met"


def _agrees(stated: Figure | None, counted: Estimate | None) -> bool:
    if stated is None or counted is None:
        return stated is None and counted is None
    pairs = (stated.mean, counted["mean"]), (stated.low, counted["low"]), (stated.high, counted["high"])
    return all(a == b if a is None or b is None else math.isclose(a, b, abs_tol=_TOLERANCE) for a, b in pairs)


def _stated_needs(day: DayResult) -> _Needs:
    """Each need was either met or missed, so the two counts add up to the needs."""
    kinds = day.kinds or ({"": (day.hours, *day.assist)} if day.hours else {})
    by_kind = {kind: (hours, met + missed) for kind, (hours, met, _, missed) in kinds.items()}
    return _Needs(by_kind, day.drift.changed[0] + day.drift.changed[2] if day.drift else 0)


def _recorded_needs(episode: EpisodePlan) -> Iterator[tuple[_DayKey, _Needs]]:
    settings = episode.settings
    for scheduled, simulator in day_simulators(settings, episode.cast, PlanningModels(open_models(settings))):
        needs, changing, drift = defaultdict[str, list[int]](list), 0, episode.cast.drifts.get(scheduled.human.id)
        for hour in simulator.planned_hours([scheduled.human_day], settings.hours):
            if (plan := hour.plan).hour in scheduled.turns:
                needed = list(compress(plan.tasks, find_needs(scheduled.home, hour.layout, plan.tasks)))
                kind = plan.activity and kind_of_activity(scheduled.human.profile, settings.edition, plan.activity)
                needs[kind].append(len(needed))
                changing += sum(drift.touches(plan.activity, task.item) for task in needed) if drift else 0
        by_kind = {kind: (len(each_hour), sum(each_hour)) for kind, each_hour in needs.items()}
        yield _key(episode, scheduled.human.id, scheduled.human_day), _Needs(by_kind, changing)


def _key(episode: EpisodePlan, human_id: str, day: int) -> _DayKey:
    return episode.settings.type, episode.settings.setting, human_id, day


def _in_words(key: _DayKey) -> str:
    return "day {3} of {2} (type {0}, setting {1})".format(*key)
