"""Sorts the hours of a household whose names are hidden into people, so that each can have an adapter."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.models.base import Floats
from coopera.robot.method.memory import Note
from coopera.robot.perception.recognition import same_person

_MOST_PEOPLE, _APART = 5, 0.5
"""Two groups of hours are taken to show two people if their mean chance of showing one is below the second."""


def sort_into_people(notes: Sequence[Note]) -> list[int]:
    """Return the number of each hour's person."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(notes) < 2:
        return [0] * len(notes)
    features = np.array([note.features for note in notes])
    alike = np.array([same_person(features, one) for one in features])
    tree = linkage(1 - alike[np.triu_indices(len(notes), 1)], "average")
    people = min(fcluster(tree, _APART, "distance"), fcluster(tree, _MOST_PEOPLE, "maxclust"), key=max) - 1
    return people.tolist()


def chances_of_people(people: Sequence[int], theirs: Floats) -> Floats:
    """Return each person's chance of being in an hour. `theirs` has its chance of matching each of the sorted hours."""
    alike = (np.bincount(people, theirs[: len(people)]) / np.bincount(people).clip(1)).clip(0.01, 0.99)
    odds = alike / (1 - alike)
    return odds / odds.sum()
