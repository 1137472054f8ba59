"""Means with 95% intervals. People are the unit, since one person's days are alike. docs/scores.md has the method."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from statistics import fmean
from typing import TypedDict

Limits = tuple[float, float]
"""The least and the most that a figure can be."""
SHARE: Limits = (0.0, 1.0)
UNLIMITED: Limits = (-math.inf, math.inf)
_FEW = 5


class Estimate(TypedDict):
    mean: float
    low: float | None
    high: float | None


def estimate(values: Sequence[float | None], units: Sequence[Hashable], limits: Limits = UNLIMITED) -> Estimate | None:
    """Average the values that were measured. `units` says whose each is, since one unit's values are correlated."""
    by_unit = defaultdict[Hashable, list[float]](list)
    for unit, value in zip(units, values, strict=True):
        if value is not None:
            by_unit[unit].append(value)
    if not by_unit:
        return None
    means = [math.fsum(own) / len(own) for own in by_unit.values()]  # fmean gives the same, in twice the time.
    return weighted_estimate(means, list(map(len, by_unit.values())), limits)


def paired_lead(
    ours: Sequence[float | None], theirs: Sequence[float | None], units: Sequence[Hashable], limits: Limits = UNLIMITED
) -> Estimate | None:
    """Estimate how far `ours` are ahead, where both were measured. `limits` are those of the figure itself."""
    gaps = [None if a is None or b is None else a - b for a, b in zip(ours, theirs, strict=True)]
    return estimate(gaps, units, (limits[0] - limits[1], limits[1] - limits[0]))


def reversed_lead(lead: Estimate | None) -> Estimate | None:
    """Return what `paired_lead` gives with its two sides swapped. Subtracting from 0 never gives -0.0."""
    if lead is None:
        return None
    low, high = (None if end is None else 0.0 - end for end in (lead["high"], lead["low"]))
    return Estimate(mean=0.0 - lead["mean"], low=low, high=high)


def weighted_estimate(means: Sequence[float], weights: Sequence[float], limits: Limits = UNLIMITED) -> Estimate:
    """Give Student's t interval over independent units, in Wilson's form for a share."""
    mean = fmean(means, weights)
    counted = [value for value, weight in zip(means, weights, strict=True) if weight]
    if max(counted) - min(counted) < 1e-12:  # a few units can agree by chance, which says nothing about the spread
        end = mean if len(counted) >= _FEW else None
        return Estimate(mean=mean, low=end, high=end)

    deviation = math.dist(counted, [fmean(counted)] * len(counted)) / math.sqrt(len(counted) - 1)
    margin = _t_quantile(len(counted) - 1) * deviation * math.hypot(*weights) / sum(weights)
    low, high = _wilson(mean, margin) if limits == SHARE else (mean - margin, mean + margin)
    return Estimate(mean=mean, low=max(low, limits[0]), high=min(high, limits[1]))


@cache
def _t_quantile(degrees_of_freedom: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 0.975))


def _wilson(share: float, margin: float) -> Limits:
    """Let the variance follow p(1 - p). Near 0 or 1 a share is skewed, so a symmetric interval would miss."""
    ratio = margin**2 / (share * (1 - share))
    reach = math.sqrt(margin**2 + ratio**2 / 4)
    return (share + ratio / 2 - reach) / (1 + ratio), (share + ratio / 2 + reach) / (1 + ratio)
