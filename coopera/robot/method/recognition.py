"""Tells the people of a household apart by their looks, where the robot is not told who it sees."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from coopera.models.base import Floats
from coopera.robot.method.fitted import Person
from coopera.robot.method.memory import Experience


def same_person(known: Person, past: Sequence[Experience], features: Floats) -> Floats:
    """Return each earlier hour's chance of showing the person who is seen now."""
    if not past or any(len(then.vector) != len(features) for then in past) or not len(features):
        return np.ones(len(past))
    apart = np.linalg.norm((np.array([then.vector for then in past]) - features) @ known.looks.values.T, axis=1)
    slope, intercept = known.same_person.values[0]
    return expit(intercept + slope * apart)
