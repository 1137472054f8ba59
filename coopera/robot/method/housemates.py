"""Sorts the hours of a household whose names are hidden into groups, so that each person can have an adapter."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import logit, softmax

from coopera.models.base import Floats
from coopera.robot.perception.recognition import same_person

_GROUPS = 4
"""The robot is not told how many people there are. Two groups of one person cost little, since they share lessons."""
_SHARPNESS = 4.0


def sort_into_groups(features: Floats, surprises: Floats) -> tuple[list[int], Floats]:
    """Cluster hours by the person's looks, and by what they needed beyond the train people's average.

    Return the number of each hour's group, and a row for each group with the weight that each hour has in it.
    """
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import pdist

    if len(features) < 2:
        return [0], np.ones((1, 1))
    looks = np.array([_log_odds(same_person(features, one)) for one in features])
    alike = _standardised(looks) + _standardised(surprises @ surprises.T)
    sizes, axes = np.linalg.eigh(alike - alike.mean(axis=0) - alike.mean(axis=1, keepdims=True) + alike.mean())
    groups = fcluster(linkage(pdist((axes * sizes)[:, 1 - _GROUPS :]), "ward"), _GROUPS, "maxclust") - 1
    fits = _SHARPNESS * np.array([_means(groups, row) for row in alike]).T
    return groups.tolist(), np.exp(fits - fits.max(axis=0))


def chances_of_groups(groups: Sequence[int], theirs: Floats) -> Floats:
    """Give each group's chance of showing the person who is seen now. `theirs` has each sorted hour's."""
    return softmax(_SHARPNESS * _means(groups, _log_odds(theirs)))


def _means(groups: Sequence[int], values: Floats) -> Floats:
    return np.bincount(groups, values) / np.bincount(groups)


def _log_odds(chances: Floats) -> Floats:
    return logit(np.clip(chances, 1e-3, 1 - 1e-3))


def _standardised(pairs: Floats) -> Floats:
    """Leave out each hour's likeness to itself."""
    others = ~np.eye(len(pairs), dtype=bool)
    return others * (pairs - pairs[others].mean()) / (pairs[others].std() + 1e-9)
