"""The scores, computed from hour records alone. docs/scores.md defines them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from coopera.benchmark.records import JUDGED_CANDIDATES, Candidate, HourRecord, TaskRecord

SCORES = ("assist_f1", "predicate_f1", "llm_f1")
MIN_DAYS_FOR_INTERVAL = 4
_RESAMPLES = 10_000


@dataclass(frozen=True)
class Counts:
    tp: int = 0
    fp: int = 0
    fn: int = 0

    def __add__(self, other: Counts) -> Counts:
        return Counts(self.tp + other.tp, self.fp + other.fp, self.fn + other.fn)

    @property
    def f1(self) -> float | None:
        return 2 * self.tp / (2 * self.tp + self.fp + self.fn) if self.tp + self.fp + self.fn else None


def helped(record: HourRecord) -> list[bool]:
    """Tell for each candidate whether it met a need. An offer uses up its need even if Fetch then fails."""
    open_needs = Counter((task.item, task.target) for task in record.tasks if task.needed)
    met = []
    for candidate in record.candidates:
        key = (candidate.item, candidate.target)
        met.append(candidate.offer.accept and open_needs[key] > 0 and candidate.predicate)
        open_needs[key] -= candidate.offer.accept
    return met


def predicate_truth(candidate: Candidate, tasks: Sequence[TaskRecord]) -> bool:
    needed = any(task.needed and (task.item, task.target) == (candidate.item, candidate.target) for task in tasks)
    return needed and (candidate.predicate or not candidate.offer.accept)


def assist_counts(record: HourRecord) -> Counts:
    hits = sum(helped(record))
    accepted = sum(candidate.offer.accept for candidate in record.candidates)
    return Counts(hits, accepted - hits, sum(task.needed for task in record.tasks) - hits)


def predicate_counts(record: HourRecord) -> Counts:
    return _classified(record, lambda candidate: predicate_truth(candidate, record.tasks))


def llm_counts(record: HourRecord) -> Counts:
    return _classified(record, lambda candidate: bool(candidate.approved))


def pooled_f1(records: Iterable[HourRecord], counts: Callable[[HourRecord], Counts]) -> float | None:
    return sum(map(counts, records), Counts()).f1


def score_hours(records: Sequence[HourRecord], *, llm_judged: bool) -> dict[str, Any]:
    days = [_score_day(day, list(hours), llm_judged) for day, hours in groupby(records, lambda record: record.day)]
    means = {
        name: summarise([day[name] for day in days])
        for name in (*SCORES, "unwanted_offers", "skill_success", "metres_saved")
    }
    return {**means, "human_f1": None, "days": days}


def summarise(days: Sequence[float | None]) -> dict[str, float | None] | None:
    """Average the days that were measured, with a 95% interval from resampling whole days."""
    values = np.array([value for value in days if value is not None], dtype=float)
    if not len(values):
        return None
    low = high = None
    if len(values) >= MIN_DAYS_FOR_INTERVAL:
        resampled = np.random.default_rng(0).choice(values, (_RESAMPLES, len(values))).mean(axis=1)
        low, high = np.percentile(resampled, [2.5, 97.5]).tolist()
    return {"mean": float(values.mean()), "low": low, "high": high}


def _classified(record: HourRecord, truth: Callable[[Candidate], bool]) -> Counts:
    cases = Counter((c.offer.accept, truth(c)) for c in record.candidates[:JUDGED_CANDIDATES])
    return Counts(cases[True, True], cases[True, False], cases[False, True])


def _score_day(day: int, records: list[HourRecord], llm_judged: bool) -> dict[str, Any]:
    outcomes = [pair for record in records for pair in zip(record.candidates, helped(record), strict=True)]
    executed = [candidate.predicate for candidate, _ in outcomes if candidate.executed]
    return {
        "day": day,
        "hours": len(records),
        "assist_f1": pooled_f1(records, assist_counts),
        "predicate_f1": pooled_f1(records, predicate_counts),
        "llm_f1": pooled_f1(records, llm_counts) if llm_judged else None,
        "unwanted_offers": sum(candidate.offer.accept and not met for candidate, met in outcomes),
        "skill_success": sum(executed) / len(executed) if executed else None,
        "metres_saved": round(sum(candidate.walk if met else -candidate.walk for candidate, met in outcomes), 2),
    }
