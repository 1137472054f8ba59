"""The figures of a result file, which all follow from its counts by person and day."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from coopera.metrics.conditions import why_incomparable
from coopera.metrics.counts import Counts
from coopera.metrics.day_scores import Day, DayScores
from coopera.metrics.drift import score_drift
from coopera.metrics.intervals import SHARE, Estimate, estimate
from coopera.metrics.rows import PolicyRow, policy_row
from coopera.metrics.scores import FIGURES, DayCounts
from coopera.records.results import DayResult, Result

_LAST_DAYS = 5


def score_days(days: Sequence[DayResult], named_days: Sequence[DayResult] = ()) -> dict[str, Estimate | None]:
    """Give the headline and the figures beside it. Questions, drift, an unseen day and a household each add some."""
    pooled, separate = _pooled_scores(days), _separate_scores(days)
    scores = {
        "assist_f1": pooled.mean("assist_f1"),
        "needs_met": pooled.mean("needs_met"),
        "first_day": pooled.only([1]).mean("assist_f1"),
        "last_five_days": pooled.only(_last_days(pooled)).mean("assist_f1"),
        "predicate_f1": pooled.mean("predicate_f1"),
        "llm_f1": pooled.mean("llm_f1"),
        **{name: separate.mean(name, FIGURES[name]) for name in ("unwanted_offers", "metres_saved", "skill_success")},
    }
    if any(day.questions for day in days):
        scores["questions"] = separate.mean("questions", (0.0, math.inf))
        scores["before_cost"] = pooled.mean("before_cost")
    if any(day.drift for day in days):
        scores |= score_drift(days)
    if unseen := [day for day in days if day.unseen]:
        scores["unseen_day"] = _pooled_scores(unseen).mean("assist_f1")
    if named_days:
        named = _pooled_scores(named_days)
        scores |= {"names_given": named.mean("assist_f1"), "cost_of_no_names": named.lead(pooled, "assist_f1")}
    return scores


def result_row(name: str, result: Result) -> PolicyRow:
    """Make a result's row. It also has assist F1 by kind of activity, and by type and setting."""
    parts = defaultdict[tuple[int, int], list[DayResult]](list)
    for day in result.days:
        parts[day.type, day.setting].append(day)
    return {
        **policy_row(name, result.caveat, _pooled_scores(result.days), score_days(result.days, result.named_days)),
        "kinds": _by_kind(result.days),
        "parts": [
            {"type": collaboration, "setting": setting, "assist_f1": _pooled_scores(days).mean("assist_f1")}
            for (collaboration, setting), days in sorted(parts.items())
        ],
    }


def summarise(result: Result, others: Mapping[str, Result]) -> dict[str, Any]:
    """Return a result's row as `evaluate --json` prints it, with its leads over other results of the same suite."""
    row, scores = result_row(result.policy.label, result), _pooled_scores(result.days)
    return {
        "label": result.policy.label,
        "privileged": result.caveat == "privileged",
        "suite": result.suite.name,
        "suite_version": result.suite.version,
        "suite_hash": result.suite.hash,
        "frames": result.frames,
        "people": scores.people,
        **{key: value for key, value in row.items() if key not in ("name", "seeds", "days")},
        "days": [_flat_point(point["day"], point["assist_f1"]) for point in row["days"]],
        **_leads(result, scores, others),
        "identity": result.policy.model_dump(mode="json"),
        "conditions": result.conditions,
    }


def _leads(result: Result, ours: DayScores, others: Mapping[str, Result]) -> dict[str, Any]:
    """A lead is None where `compare` would refuse the same runs, and `not_compared` then says why."""
    leads: dict[str, Estimate | None] = dict.fromkeys(others)
    late_leads, not_compared, late = dict(leads), {}, _last_days(ours)
    for name, other in others.items():
        if cause := why_incomparable({"This result": result.conditions, "the other": other.conditions}):
            not_compared[name] = cause
        else:
            theirs = _pooled_scores(other.days)
            leads[name] = ours.lead(theirs, "assist_f1")
            late_leads[name] = ours.only(late).lead(theirs.only(late), "assist_f1")
    return {"leads": leads, "last_five_days_leads": late_leads if late else {}, "not_compared": not_compared}


def _counts(day: DayResult) -> DayCounts:
    return DayCounts(
        hours=day.hours,
        assist=Counts(*day.assist, cost=day.questions.items * day.questions.cost if day.questions else 0.0),
        predicate=Counts(*day.predicate),
        llm=Counts(*day.llm) if day.llm else Counts(),
        errands=day.errands,
        metres_saved=day.metres_saved,
        questions=day.questions.asked if day.questions else 0,
    )


def _separate_scores(days: Sequence[DayResult]) -> DayScores:
    """Score each day of each type and setting on its own, as the figures that are given for a day need."""
    return DayScores(
        {Day(day.human, day.day, f"of type {day.type}, setting {day.setting}"): _counts(day).figures() for day in days}
    )


def _pooled_scores(days: Sequence[DayResult]) -> DayScores:
    """Add up the counts of a person's Nth day in all types and settings before scoring it, as the F1 scores do."""
    groups = defaultdict[Day, list[DayCounts]](list)
    for day in days:
        groups[Day(day.human, day.day)].append(_counts(day))
    return DayScores({day: _added(group).figures() for day, group in groups.items()})


def _added(group: Sequence[DayCounts]) -> DayCounts:
    return DayCounts(
        hours=sum(day.hours for day in group),
        assist=sum((day.assist for day in group), Counts()),
        predicate=sum((day.predicate for day in group), Counts()),
        llm=sum((day.llm for day in group), Counts()),
    )


def _last_days(scores: DayScores) -> range:
    """Give the numbers of the last five days, or none if there are fewer."""
    last = max(scores.numbers)
    return range(last - _LAST_DAYS + 1, last + 1) if last >= _LAST_DAYS else range(0)


def _flat_point(number: int, f1: Estimate | None) -> dict[str, float | None]:
    if f1:
        return {"day": number, "assist_f1": f1["mean"], "low": f1["low"], "high": f1["high"]}
    return {"day": number, "assist_f1": None, "low": None, "high": None}


def _by_kind(days: Sequence[DayResult]) -> dict[str, dict[str, Any]]:
    """Score each kind of activity, the commonest first. A day has few hours of a kind, so a person's are pooled."""
    hours, counts = Counter[str](), defaultdict[str, dict[str, Counts]](lambda: defaultdict(Counts))
    for day in days:
        for kind, (spent, *assist) in day.kinds.items():
            hours[kind] += spent
            counts[kind][day.human] += Counts(*assist)
    return {
        kind: {
            "hours": hours[kind],
            "assist_f1": estimate([one.f1 for one in counts[kind].values()], list(counts[kind]), SHARE),
        }
        for kind in sorted(hours, key=lambda kind: (-hours[kind], kind))
    }
