"""95% intervals from resampling whole days, and humans too when there are enough."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from coopera.models.base import Floats

MIN_DAYS, MIN_HUMANS = 4, 5


class Estimate(TypedDict):
    mean: float
    low: float | None
    high: float | None


class Bootstrap:
    """One fixed set of resamples, so that all figures of the same days, and their differences, are paired."""

    def __init__(self, humans: Sequence[str], seed: int = 0, resamples: int = 10_000) -> None:
        """`humans` says whose each day is."""
        dice, owners = np.random.default_rng(seed), np.unique(list(humans), return_inverse=True)[1]
        self.over_humans = len(set(humans)) >= MIN_HUMANS
        groups = owners if self.over_humans else np.zeros_like(owners)
        count = len(set(groups))
        # How often each day is drawn. The first row is the days as they are.
        self._weights = np.ones((1 + resamples, len(humans)))
        picks = dice.multinomial(count, np.full(count, 1 / count), resamples) if count else np.zeros((0, 0), int)
        for group in range(count):
            days = np.flatnonzero(groups == group)
            self._weights[1:, days] = dice.multinomial(picks[:, group] * len(days), np.full(len(days), 1 / len(days)))

    def means(self, days: Sequence[float | None] | Floats) -> Floats:
        """Average the days that were measured: as they are, and then in each resample. A day may be a row."""
        values = np.array(days, dtype=float)
        with np.errstate(invalid="ignore"):
            return self._weights @ np.nan_to_num(values) / (self._weights @ ~np.isnan(values))

    def mean(self, days: Sequence[float | None]) -> Estimate | None:
        return estimate(self.means(days), measured(days))


def measured(days: Sequence[float | None]) -> int:
    return sum(value is not None for value in days)


def estimate(figures: Floats, days: int) -> Estimate | None:
    """Turn the result of `Bootstrap.means` into a mean and its interval. Too few `days` give no interval."""
    if not np.isfinite(figures[0]):
        return None
    if days < MIN_DAYS:
        return Estimate(mean=float(figures[0]), low=None, high=None)
    low, high = np.percentile(figures[1:][np.isfinite(figures[1:])], [2.5, 97.5]).tolist()
    return Estimate(mean=float(figures[0]), low=low, high=high)
