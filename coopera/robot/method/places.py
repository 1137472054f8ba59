"""Guesses where a person keeps a thing, from where the train people who are most like them keep it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from coopera.robot.method.fitted import Layouts
from coopera.robot.perception.impression import Chances
from coopera.robot.policy import HomeView, Observation
from coopera.robot.search import metres_between

Told = Sequence[tuple[tuple[str, ...], Mapping[str, str]]]
"""For each hour: its home, known by its classes of surface, and the surfaces on which some items belong there."""
_SURE = 0.97
_AGREEMENT, _SAME_ITEM, _SAME_HOME = 3.0, 2.0, 3.0
"""A train person gains the first in log-odds for each place on which they agree, times the second if it is that of the
very item. They gain the third if they live in the home in which the robot met this person."""
_REPEATS = 0.3
"""Things of one kind in one home tell much the same, so each counts for their number to the power of minus this."""
_MOSTLY = 0.6  # above this share, a person is taken to gather everything on one surface


def targets(layouts: Layouts, told: Told, home: HomeView, items: Iterable[str]) -> dict[str, tuple[str, float]]:
    """Give each item's likeliest class of surface, and its chance. The last of `told` is this hour's hint."""
    (hinted,) = told[-1][1].values()
    gathered = [len(set(places.values())) == 1 for _, places in told if len(places) > 1]
    if (gathers := (sum(gathered) + 1) / (len(gathered) + 2)) > _MOSTLY:  # as when someone lays a table
        return dict.fromkeys(items, (hinted, gathers))
    placed = {(surfaces, item): surface for surfaces, places in told for item, surface in places.items()}
    hinted_only = dict.fromkeys(items, (hinted, 0.1))
    voted = _voted(layouts, placed, layouts.home_like(told[0][0]), home, list(hinted_only))
    certain = {item: (placed[home.surfaces, item], _SURE) for item in hinted_only if (home.surfaces, item) in placed}
    return hinted_only | voted | certain


def _voted(
    layouts: Layouts, placed: Mapping[tuple[tuple[str, ...], str], str], met_in: int, home: HomeView, items: list[str]
) -> dict[str, tuple[str, float]]:
    """Let the train people vote on each item, by how well they agree with this person about things of its kind."""
    numbers, groups = {item: n for n, item in enumerate(layouts.items)}, np.array(layouts.groups)
    known = {(layouts.home_like(at), numbers[item]): on for (at, item), on in placed.items() if item in numbers}
    homes, things = np.array(list(known), int).reshape(-1, 2).T
    agrees = np.take_along_axis(_are_of(layouts, list(known.values())), layouts.surfaces[homes, :, things], axis=1)
    repeats = ((homes[:, None] == homes) & (groups[things, None] == groups[things])).sum(axis=1)
    here, classes, found = layouts.surfaces[layouts.home_like(home.surfaces)], _are_of(layouts, home.surfaces), {}
    for item, n in ((item, numbers[item]) for item in items if item in numbers):
        bearings = (groups[things] == groups[n]) * np.where(things == n, _SAME_ITEM, 1) / repeats**_REPEATS
        weights = softmax(_AGREEMENT * bearings @ agrees + _SAME_HOME * (layouts.own_homes == met_in))
        if (votes := classes @ np.bincount(here[:, n], weights, len(layouts.names))).any():
            found[item] = home.surfaces[votes.argmax()], float(votes.max())
    return found


def _are_of(layouts: Layouts, classes: Sequence[str]) -> NDArray[np.bool_]:
    """Return a row for each class, which tells whether each of the shipped surfaces is of it."""
    return np.array(classes, str)[:, None] == np.array(layouts.kinds)


def nearby(observation: Observation) -> Chances:
    """Weigh each surface by how near it is to the person. In type 1, what has to be put away lies there."""
    plan = observation.home.floor_plan
    there = next(surface for surface in plan if surface.name == observation.person_at)
    return {surface.name: 1 / (1 + metres_between(there, surface)) ** 2 for surface in plan}


def usual_places(layouts: Layouts, home: HomeView, items: Sequence[str]) -> dict[str, Chances]:
    """Return the share of the train people who keep each item on each of the home's surfaces, by its name."""
    kept, usual = layouts.surfaces[layouts.home_like(home.surfaces)], {}
    for item in set(items).intersection(layouts.items):
        shares = np.bincount(kept[:, layouts.items.index(item)]) / len(kept)
        if not shares[0]:  # The shipped home has the item.
            usual[item] = {layouts.names[n]: float(shares[n]) for n in np.flatnonzero(shares)}
    return usual
