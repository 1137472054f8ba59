"""Assist F1, its curve and paired leads, from nothing but counts by person and day."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from coopera.errors import InputError
from coopera.metrics.counts import Counts, assist_counts
from coopera.metrics.intervals import SHARE, Estimate, estimate, paired_lead
from coopera.records.formats import HourRecord

PersonDays = Mapping[tuple[str, int], Counts]
"""By a human's id and the day."""


def count_person_days(records: Iterable[HourRecord]) -> dict[tuple[str, int], Counts]:
    """Take the records of one run a person. Those of a second run of the same person would be added to the first's."""
    counts = defaultdict[tuple[str, int], Counts](Counts)
    for record in records:
        counts[record.human_id, record.day] += assist_counts(record)
    return dict(counts)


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
