"""Tells the people of a household apart by their looks, when the robot is not told who it sees."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from coopera.models.base import Floats
from coopera.robot.perception.views import separated, unit
from coopera.robot.perception.weights import weights

_ENOUGH = 4
"""The fewest hours with which to try. The mean of fewer does not represent the household."""


def same_person(past: Sequence[Floats] | Floats, features: Floats) -> Floats:
    """Return each earlier hour's chance of showing the person who is seen now, from the hours' features."""
    if len(past) < _ENOUGH or not len(features):  # `blind` has no features
        return np.ones(len(past))
    looks = directions(weights().looks, separated(np.array([*past, features]))[:, 0])
    slope, intercept = weights().same_person
    return expit(intercept + slope * looks[:-1] @ looks[-1])


def directions(looks: Floats, scenes: Floats) -> Floats:
    """Return a unit vector for each hour, which shows how its person differs from the mean of all these hours."""
    along = scenes @ looks.T
    return unit(along - along.mean(axis=0))
