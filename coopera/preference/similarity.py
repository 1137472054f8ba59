"""Tests whether people who are alike in a dimension of their profiles also choose alike."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import numpy as np

from coopera.models.base import Floats
from coopera.preference.dataset import Subject
from coopera.preference.dimensions import DIMENSIONS, positions

_LEAST_PEOPLE, _SHUFFLES = 4, 2000


def trait_similarity(subjects: Sequence[Subject]) -> list[dict[str, Any]]:
    """For each dimension, correlate how close two people are with how much they agree, over all pairs of people.

    The pairs are not independent, because they share people. So the p-value comes from Mantel's test, which shuffles
    the people.
    """
    places, rows = np.array([positions(subject.person.profile) for subject in subjects]), []
    if np.isnan(places).all():
        return []
    agreement = _agreement(subjects)
    for name, values in zip(DIMENSIONS, places.T, strict=True):
        known, rng = np.flatnonzero(~np.isnan(values)), np.random.default_rng(0)
        among, own = agreement[np.ix_(known, known)], values[known]
        if len(known) >= _LEAST_PEOPLE and np.isfinite(found := _correlation(own, among)):
            shuffled = np.array([_correlation(rng.permutation(own), among) for _ in range(_SHUFFLES)])
            p = (1 + np.sum(np.abs(shuffled) >= abs(found) - 1e-9)) / (1 + _SHUFFLES)
            rows.append({"dimension": name, "people": len(known), "correlation": found, "p": float(p)})
    return rows


def _agreement(subjects: Sequence[Subject]) -> Floats:
    """Fill the upper triangle with each pair's mean F-score on the scenarios that both have met."""
    choices = [{case.scenario.id: case.chosen for case in subject.cases} for subject in subjects]
    agreement = np.full((len(subjects), len(subjects)), np.nan)
    for (i, one), (j, other) in combinations(enumerate(choices), 2):
        if both := [(one[name], other[name]) for name in one if name in other]:
            agreement[i, j] = fmean(2 * len(a & b) / (len(a) + len(b)) for a, b in both)
    return agreement


def _correlation(values: Floats, agreement: Floats) -> float:
    pairs = ~np.isnan(agreement)
    closeness = -np.abs(values[:, None] - values)[pairs]
    if pairs.sum() < 3 or min(np.ptp(closeness), np.ptp(agreement[pairs])) < 1e-9:
        return np.nan
    return float(np.corrcoef(closeness, agreement[pairs])[0, 1])
