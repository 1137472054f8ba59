"""How well a policy follows a person whose tastes change. docs/scores.md defines the figures."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from coopera.human.drift import Drift
from coopera.metrics.counts import Counts, assist_counts
from coopera.metrics.intervals import SHARE, Estimate, Limits, estimate
from coopera.records.formats import HourRecord
from coopera.records.results import DayResult, DriftCounts

_DAYS_BEFORE = 2
_RECOVERED = 0.9  # as a share of the F1 before the change
_FIGURES: dict[str, Limits] = {
    "changed_before": SHARE,
    "changed_on_the_day": SHARE,
    "changed_later": SHARE,
    "unchanged_later": SHARE,
    "dip": (-1.0, 1.0),
    "days_to_recover": (0.0, math.inf),
    "recovered": SHARE,
    "forgetting": (-1.0, 1.0),
}


def count_drift(drift: Drift, day: int, records: Sequence[HourRecord], activities: Mapping[int, str]) -> DriftCounts:
    """Count a day's needs and offers of the things that change. `activities` says what was done in each hour."""
    counts = Counts()
    for record in records:
        activity = activities[record.hour]
        tasks = tuple(task for task in record.tasks if drift.touches(activity, task.item))
        candidates = tuple(one for one in record.candidates if drift.touches(activity, one.item))
        counts += assist_counts(record.model_copy(update={"tasks": tasks, "candidates": candidates}))
    return DriftCounts(since=day - drift.day, changed=(counts.tp, counts.fp, counts.fn))


def score_drift(days: Sequence[DayResult]) -> dict[str, Estimate | None]:
    """Work out each figure for each person, and average it over the people for whom it could be measured."""
    changed, unchanged = (defaultdict[str, dict[int, Counts]](dict) for _ in range(2))
    for day in days:
        if day.drift:
            rest = (whole - part for whole, part in zip(day.assist, day.drift.changed, strict=True))
            changed[day.human][day.drift.since] = Counts(*day.drift.changed)
            unchanged[day.human][day.drift.since] = Counts(*rest)
    each = [_of_person(changed[human], unchanged[human]) for human in changed]
    return {name: estimate([one.get(name) for one in each], list(changed), span) for name, span in _FIGURES.items()}


def _of_person(changed: Mapping[int, Counts], unchanged: Mapping[int, Counts]) -> dict[str, float | None]:
    """The keys of both mappings are the days since the change, which are negative before it."""
    before, after = range(-_DAYS_BEFORE, 0), sorted(since for since in changed if since >= 0)
    level, on_the_day, unchanged_later = _f1(changed, before), _f1(changed, [0]), _f1(unchanged, after[1:])
    figures = {
        "changed_before": level,
        "changed_on_the_day": on_the_day,
        "changed_later": _f1(changed, after[1:]),
        "unchanged_later": unchanged_later,
        "dip": _fall(level, on_the_day),
        "forgetting": _fall(_f1(unchanged, before), unchanged_later),
    }
    if level and after:
        back = [since for since in after if (changed[since].f1 or 0) >= _RECOVERED * level]
        figures |= {"days_to_recover": min(back, default=len(after)), "recovered": float(bool(back))}
    return figures


def _f1(counts: Mapping[int, Counts], days: Sequence[int]) -> float | None:
    return sum((counts.get(day, Counts()) for day in days), Counts()).f1


def _fall(before: float | None, after: float | None) -> float | None:
    return None if before is None or after is None else before - after
