"""A policy's row, which is what tables and plots take. Run folders and result files both become such rows."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from statistics import stdev
from typing import Any

from coopera.metrics.day_scores import DayScores
from coopera.metrics.intervals import Estimate

PolicyRow = dict[str, Any]


def policy_row(name: str, caveat: str | None, scores: DayScores, figures: Mapping[str, Estimate | None]) -> PolicyRow:
    """Put a policy's figures together with their spread over seeds and its learning curve."""
    return {
        "name": name,
        "caveat": caveat,
        **figures,
        "seeds": _spread(scores, "assist_f1"),
        "days": [{"day": number, **curve_point(scores.only([number]), "assist_f1")} for number in scores.numbers],
    }


def curve_point(scores: DayScores, figure: Hashable) -> dict[str, Any]:
    """`figure` is `assist_f1`, or an hour's number for the assist F1 of that hour."""
    return {"assist_f1": scores.mean(figure), "seeds": _spread(scores, figure)}


def _spread(scores: DayScores, figure: Hashable) -> dict[str, float] | None:
    means = scores.seed_means(figure)
    return {"count": len(means), "sd": stdev(means), "min": min(means), "max": max(means)} if len(means) > 1 else None
