"""Tells the people of a household apart by their looks, when the robot is not told who it sees."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from coopera.models.base import Floats
from coopera.robot.method.fitted import NamedMatrix, PersonTables
from coopera.robot.method.memory import Experience

_ENOUGH = 4
"""The fewest hours with which to try. The mean of fewer does not represent the household."""


def same_person(known: PersonTables, past: Sequence[Experience], features: Floats) -> Floats:
    """Return each earlier hour's chance of showing the person who is seen now."""
    if len(past) < _ENOUGH or not len(features):  # `blind` has no features
        return np.ones(len(past))
    looks = directions(known.looks, np.array([*(then.vector for then in past), features]))
    slope, intercept = known.same_person.values[0]
    return expit(intercept + slope * looks[:-1] @ looks[-1])


def directions(looks: NamedMatrix, features: Floats) -> Floats:
    """Return a unit vector for each hour, which shows how its person differs from the mean of all these hours."""
    differences = (features - features.mean(axis=0)) @ looks.values.T
    return differences / (np.linalg.norm(differences, axis=1, keepdims=True) + 1e-9)
