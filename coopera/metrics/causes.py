"""Why a person needed each thing, and how many of the needs with each cause were met. Only timed hours have causes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from coopera.metrics.counts import needs_met
from coopera.metrics.intervals import SHARE, estimate
from coopera.records.formats import HourRecord, TaskRecord

CauseCounts = Mapping[str, tuple[int, int]]
"""For each cause, how many of its needs were met and how many were missed."""
CAUSES = {
    "taste": "The need follows from the person's usual tastes, and no remark bears on it.",
    "hint": 'A remark implies the need, as "I can see my breath in here" does.',
    "standing wish": 'A wish such as "No hot drinks until Friday" puts a substitute in the place of a usual item.',
    "change of mind": 'A remark such as "Forget the diet" ends an earlier wish.',
    "looking back": "The person asks for what they had in an earlier hour, without naming it.",
    "whereabouts": "The need follows from a taste, and a remark says where the item was left.",
    "whim": "The need is drawn at random, so nothing foretells it.",
    "said earlier": "The remark was made in an earlier hour, so it has to be remembered.",
    "said later": "The remark came in the middle of the hour, so the policy has to be listening.",
}
"""What each part of a cause's name means."""


def cause_of(task: TaskRecord, record: HourRecord) -> str:
    """Name a need's cause: `taste`, `whim` or a kind of remark, which may be said earlier or later than the opening."""
    if task.cause is None:
        return "whereabouts" if any(remark.item == task.item for remark in record.remarks) else "taste"
    if task.is_later:
        return f"{task.cause.kind}, said later"
    return f"{task.cause.kind}, said earlier" if record.was_said_earlier(task) else task.cause.kind


def count_causes(records: Iterable[HourRecord]) -> dict[str, tuple[int, int]]:
    timed = (record for record in records if record.timeline and record.timeline.due is not None)
    counts = Counter((cause_of(task, record), met) for record in timed for task, met in needs_met(record))
    return {cause: (counts[cause, True], counts[cause, False]) for cause, _ in sorted(counts)}


def score_causes(days: Iterable[tuple[str, CauseCounts]]) -> dict[str, dict[str, Any]]:
    """Score each cause, the commonest first, from each day's person and counts.

    A day has few needs with any one cause, so a person's days are added up.
    """
    met, needs = (defaultdict[str, Counter[str]](Counter) for _ in range(2))
    for person, counts in days:
        for cause, (hits, misses) in counts.items():
            met[cause][person] += hits
            needs[cause][person] += hits + misses
    scores = {}
    for cause in sorted(needs, key=lambda cause: (-needs[cause].total(), cause)):
        shares = [met[cause][person] / count if count else None for person, count in needs[cause].items()]
        scores[cause] = {"needs": needs[cause].total(), "needs_met": estimate(shares, list(needs[cause]), SHARE)}
    return scores
