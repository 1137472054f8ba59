"""The scores of days and of a run, from its records alone. docs/scores.md defines them."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import StatisticsError, correlation, fmean, pstdev
from typing import Any

from pydantic import ValidationError

from coopera.metrics.counts import (
    Average,
    PeoplesVerdict,
    assist_counts,
    helped,
    human_counts,
    llm_counts,
    pooled,
    predicate_counts,
    subset_score,
)
from coopera.metrics.intervals import SHARE, UNLIMITED, Estimate, Limits, estimate
from coopera.models.traits import Traits
from coopera.records.formats import HourRecord, NightRecord, by_day

SCORES = ("assist_f1", "predicate_f1", "llm_f1", "human_f1")
FIGURES: dict[str, Limits] = {
    **dict.fromkeys(SCORES, SHARE),
    "unwanted_offers": (0.0, math.inf),
    "skill_success": SHARE,
    "metres_saved": UNLIMITED,
    "subset_score": UNLIMITED,
    "trait_correlation": (-1.0, 1.0),
}


def score_hours(
    records: Sequence[HourRecord],
    *,
    llm_judged: bool,
    average: Average = "binary",
    correlations: Mapping[int, float | None] | None = None,
    people: PeoplesVerdict = lambda record, candidate: None,
    household_id: str | None = None,
) -> dict[str, Any]:
    """`correlations` gives the trait correlation by day. A household's days are those of its id, not of one human."""
    hours = by_day(records)
    days = [score_day(some, llm_judged, average, correlations or {}, people) for some in hours.values()]
    days = [day | {"human_id": household_id or day["human_id"]} for day in days]
    humans = [day["human_id"] for day in days]
    curve = {
        hour: estimate(
            [pooled((r for r in day if r.hour == hour), assist_counts).f1 for day in hours.values()], humans, SHARE
        )
        for hour in sorted({record.hour for record in records})
    }
    return {
        **{name: estimate([day[name] for day in days], humans, limits) for name, limits in FIGURES.items()},
        "cvd": _fluctuation([point["mean"] for point in curve.values() if point]),
        "average": average,
        "humans": len(set(humans)),
        "resampled": "humans and days" if len(set(humans)) > 1 else "days",
        "days": days,
        "within_day": [{"hour": hour, "assist_f1": point} for hour, point in curve.items()],
    }


def trait_correlation(night: NightRecord, truth: Traits | None) -> float | None:
    """Correlate, over the Big Five, what a policy's notes give as `traits` with the persona's."""
    with contextlib.suppress(StatisticsError):
        if truth and (inferred := inferred_traits(night)):
            return correlation(list(inferred.model_dump().values()), list(truth.model_dump().values()))
    return None


def inferred_traits(night: NightRecord) -> Traits | None:
    try:
        return Traits.model_validate(night.notes.details.get("traits"))
    except ValidationError:
        return None


def _fluctuation(curve: list[float]) -> Estimate | None:
    """It has no interval: noise in the curve raises it, so none round it would cover the true curve's."""
    if len(curve) < 3 or not any(curve):
        return None
    return Estimate(mean=100 * pstdev(b - a for a, b in pairwise(curve)) / fmean(curve), low=None, high=None)


def score_day(
    records: list[HourRecord],
    llm_judged: bool,
    average: Average,
    correlations: Mapping[int, float | None],
    people: PeoplesVerdict,
) -> dict[str, Any]:
    outcomes = [pair for record in records for pair in zip(record.candidates, helped(record), strict=True)]
    executed = [candidate.predicate for candidate, _ in outcomes if candidate.executed]
    embodied = all(record.scenes for record in records)
    saved = sum(candidate.walk if met else -candidate.walk for candidate, met in outcomes)
    return {
        "day": records[0].day,
        "human_id": records[0].human_id,
        "home_id": records[0].home_id,
        "hours": len(records),
        "assist_f1": pooled(records, assist_counts).f1,
        "predicate_f1": pooled(records, predicate_counts).averaged_f1(average),
        "llm_f1": pooled(records, llm_counts).averaged_f1(average) if llm_judged else None,
        "human_f1": pooled(records, lambda record: human_counts(record, people)).averaged_f1(average),
        "unwanted_offers": sum(candidate.offer.accept and not met for candidate, met in outcomes),
        "skill_success": fmean(executed) if executed and embodied else None,
        "metres_saved": round(saved, 2) if embodied else None,
        "subset_score": fmean(map(subset_score, records)),
        "trait_correlation": correlations.get(records[0].day),
    }
