"""Assist F1, its curve and paired leads, from nothing but counts by person and day."""

from __future__ import annotations

from collections.abc import Container, Mapping

from coopera.errors import InputError
from coopera.metrics.counts import Counts
from coopera.metrics.intervals import SHARE, Estimate, estimate, paired_lead

PersonDays = Mapping[tuple[str, int], Counts]
"""By a human's id and the day."""


def assist_f1(counts: PersonDays, days: Container[int] | None = None) -> Estimate | None:
    keys = _chosen(counts, days)
    return estimate([counts[key].f1 for key in keys], [human for human, _ in keys], SHARE)


def assist_curve(counts: PersonDays) -> dict[int, Estimate | None]:
    return {day: assist_f1(counts, [day]) for day in sorted({day for _, day in counts})}


def assist_lead(ours: PersonDays, theirs: PersonDays, days: Container[int] | None = None) -> Estimate | None:
    keys = _chosen(ours, days)
    if unmatched := set(keys) ^ set(_chosen(theirs, days)):
        human, day = min(unmatched)
        raise InputError(f"A lead needs the same people and days, and only one side has day {day} of {human}.")
    first, second = ([counts[key].f1 for key in keys] for counts in (ours, theirs))
    return paired_lead(first, second, [human for human, _ in keys], SHARE)


def _chosen(counts: PersonDays, days: Container[int] | None) -> list[tuple[str, int]]:
    return sorted(key for key in counts if days is None or key[1] in days)
