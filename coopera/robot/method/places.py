"""Guesses where a person keeps a thing, from where the train people who are most like them keep it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from coopera.robot.method.fitted import Layouts
from coopera.robot.perception.impression import Chances, likeliest
from coopera.robot.policy import HomeView, Observation
from coopera.robot.search import metres_between

Told = Sequence[tuple[tuple[str, ...], Mapping[str, str]]]
"""For each hour: its home, known by its classes of surface, and the surfaces on which some items belong there."""
_SURE = 0.97
_STEEP = 2
"""A known place bears on an item by how often the two are kept together, raised to this power."""
_EVIDENCE, _ENOUGH = 10.0, 1.0
"""A train person who agrees on all that bears on an item gains up to the first in log-odds, and half at the second."""
_MOSTLY = 0.6  # above this share, a person is taken to gather everything on one surface


def targets(layouts: Layouts, told: Told, home: HomeView, items: Iterable[str]) -> dict[str, tuple[str, float]]:
    """Give each item's likeliest class of surface, and its chance. The last of `told` is this hour's hint."""
    (hinted,) = told[-1][1].values()
    gathered = [len(set(places.values())) == 1 for _, places in told if len(places) > 1]
    if (gathers := (sum(gathered) + 1) / (len(gathered) + 2)) > _MOSTLY:  # as when someone lays a table
        return dict.fromkeys(items, (hinted, gathers))
    placed = {(surfaces, item): surface for surfaces, places in told for item, surface in places.items()}
    numbers, kept = {item: n for n, item in enumerate(layouts.items)}, layouts.classes[layouts.home_like(home.surfaces)]
    known = [
        (layouts.home_like(at), numbers[item], surface) for (at, item), surface in placed.items() if item in numbers
    ]
    agrees = np.array([layouts.classes[at, :, n] == surface for at, n, surface in known]).reshape(-1, len(kept))
    found = {}
    for item in items:
        found[item] = (here, _SURE) if (here := placed.get((home.surfaces, item))) else (hinted, 0.1)
        if item in numbers and not here:
            bearings = layouts.together[numbers[item], [n for _, n, _ in known]] ** _STEEP
            odds = np.exp(_EVIDENCE * bearings @ agrees / (bearings.sum() + _ENOUGH))
            votes = {surface: float(odds @ (kept[:, numbers[item]] == surface)) for surface in home.surfaces}
            found[item] = (best := likeliest(votes)), votes[best] / odds.sum()
    return found


def nearby(observation: Observation) -> Chances:
    """Weigh each surface by how near it is to the person. In type 1, what has to be put away lies there."""
    plan = observation.home.floor_plan
    there = next(surface for surface in plan if surface.name == observation.person_at)
    return {surface.name: 1 / (1 + metres_between(there, surface)) ** 2 for surface in plan}


def usual_places(layouts: Layouts, home: HomeView, items: Sequence[str]) -> dict[str, Chances]:
    """Return the share of the train people who keep each item on each of the home's surfaces, by its name."""
    kept, usual = layouts.surfaces[layouts.home_like(home.surfaces)], {}
    for item in set(items).intersection(layouts.items):
        numbers, counts = np.unique(kept[:, layouts.items.index(item)], return_counts=True)
        usual[item] = {layouts.names[n]: count / len(kept) for n, count in zip(numbers, counts.tolist(), strict=True)}
    return usual
