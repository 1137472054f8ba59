"""How a policy takes a person's change: the dip, the days to recover, and forgetting. docs/suites.md defines them."""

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
_RECOVERED = 0.9  # of the F1 before the change
_FIGURES: dict[str, Limits] = {
    "dip": (-1.0, 1.0),
    "days_to_recover": (0.0, math.inf),
    "recovered": SHARE,
    "forgetting": (-1.0, 1.0),
}


def count_drift(drift: Drift, day: int, records: Sequence[HourRecord], activities: Mapping[int, str]) -> DriftCounts:
    """Count the needs and offers of the things that change. `activities` goes by the hour."""
    counts = Counts()
    for record in records:
        activity = activities[record.hour]
        tasks = tuple(task for task in record.tasks if drift.touches(activity, task.item))
        candidates = tuple(one for one in record.candidates if drift.touches(activity, one.item))
        counts += assist_counts(record.model_copy(update={"tasks": tasks, "candidates": candidates}))
    return DriftCounts(since=day - drift.day, changed=(counts.tp, counts.fp, counts.fn))


def score_drift(days: Sequence[DayResult]) -> dict[str, Estimate | None]:
    """Give each figure over the people who have days on both sides of their change."""
    changed, unchanged = (defaultdict[str, dict[int, Counts]](dict) for _ in range(2))
    for day in days:
        if day.drift:
            rest = (whole - part for whole, part in zip(day.assist, day.drift.changed, strict=True))
            changed[day.human][day.drift.since] = Counts(*day.drift.changed)
            unchanged[day.human][day.drift.since] = Counts(*rest)
    each = [_of_person(changed[human], unchanged[human]) for human in changed]
    return {name: estimate([one.get(name) for one in each], list(changed), span) for name, span in _FIGURES.items()}


def _of_person(changed: Mapping[int, Counts], unchanged: Mapping[int, Counts]) -> dict[str, float | None]:
    """Both go by the days since the change."""
    before, after = range(-_DAYS_BEFORE, 0), sorted(since for since in changed if since >= 0)
    level = _f1(changed, before)
    figures = {
        "dip": _fall(level, _f1(changed, [0])),
        "forgetting": _fall(_f1(unchanged, before), _f1(unchanged, after[1:])),
    }
    if level and after:
        back = [since for since in after if (changed[since].f1 or 0) >= _RECOVERED * level]
        figures |= {"days_to_recover": min(back, default=len(after)), "recovered": float(bool(back))}
    return figures


def _f1(counts: Mapping[int, Counts], days: Sequence[int]) -> float | None:
    return sum((counts.get(day, Counts()) for day in days), Counts()).f1


def _fall(before: float | None, after: float | None) -> float | None:
    return None if before is None or after is None else before - after
