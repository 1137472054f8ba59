"""The scores of days and of a run, from its records alone. docs/scores.md defines them."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation, fmean
from typing import Any

import numpy as np
from pydantic import ValidationError

from coopera.metrics.bootstrap import Bootstrap, Estimate, estimate, measured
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
from coopera.records.formats import HourRecord, NightRecord, by_day
from coopera.traits import Traits

SCORES = ("assist_f1", "predicate_f1", "llm_f1", "human_f1")
FIGURES = (*SCORES, "unwanted_offers", "skill_success", "metres_saved", "subset_score", "trait_correlation")


def score_hours(
    records: Sequence[HourRecord],
    *,
    llm_judged: bool,
    average: Average = "binary",
    correlations: Mapping[int, float | None] | None = None,
    people: PeoplesVerdict = lambda record, candidate: None,
) -> dict[str, Any]:
    """`correlations` gives the trait correlation by day."""
    hours = by_day(records)
    days = [
        {**_score_day(some, llm_judged, average, people), "trait_correlation": (correlations or {}).get(day)}
        for day, some in hours.items()
    ]
    bootstrap = Bootstrap([day["human_id"] for day in days])
    curve = {
        hour: [pooled((r for r in some if r.hour == hour), assist_counts).f1 for some in hours.values()]
        for hour in sorted({record.hour for record in records})
    }
    return {
        **{name: bootstrap.mean([day[name] for day in days]) for name in FIGURES},
        "cvd": _fluctuation(bootstrap, [values for values in curve.values() if measured(values)], len(days)),
        "average": average,
        "resampled": "humans and days" if bootstrap.over_humans else "days",
        "days": days,
        "within_day": [{"hour": hour, "assist_f1": bootstrap.mean(values)} for hour, values in curve.items()],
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


def _fluctuation(bootstrap: Bootstrap, curve: list[list[float | None]], days: int) -> Estimate | None:
    if len(curve) < 3:
        return None
    curves = np.array([bootstrap.means(values) for values in curve])
    with np.errstate(invalid="ignore"):
        return estimate(100 * np.diff(curves, axis=0).std(axis=0) / curves.mean(axis=0), days)


def _score_day(records: list[HourRecord], llm_judged: bool, average: Average, people: PeoplesVerdict) -> dict[str, Any]:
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
    }
