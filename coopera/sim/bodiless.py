"""Plays an hour without an engine: items go straight to their places, and nobody moves."""

from __future__ import annotations

import math

from coopera.home import spots
from coopera.home.floor import Floor
from coopera.home.model import Layout, Piece, Spot, Station
from coopera.home.predicates import ItemState, delivered
from coopera.sim.engine import SkillError
from coopera.sim.stock import Errand, Stock


class BodilessStage:
    """An errand fails for want of an item or of room, as with an engine. It never fails for want of skill."""

    def __init__(self, floor: Floor, layout: Layout, first: str, put: Spot | None, station: Station) -> None:
        """The human has taken the `first` item, has `put` it down or holds it, and is at `station`."""
        self._floor, self._home, self._human = floor, floor.home, station.pose
        self._stock = Stock(floor, layout)
        self._stock.moved.add(first)
        self._stock.resting |= {first: put} if put else {}

    def errand(self, kind: str, target: str | None) -> Errand:
        item, resting = None, self._stock.resting
        try:
            surfaces = None if target is None else self._stock.surfaces(target)
            item = self._stock.claim(kind, target, self._home.dock)
            if surfaces is None:
                del resting[item]
            elif not delivered(self._home, ItemState(resting[item].pose, resting[item].z), self._human, target):
                resting[item] = self._free_place(item, surfaces)
        except SkillError as error:
            return Errand(item, False, str(error))
        return Errand(item, True)

    def _free_place(self, item: str, surfaces: list[Piece]) -> Spot:
        space, resting = self._floor.for_fetch(), self._stock.resting
        for spot in spots.spots_near(self._home, resting, self._home.item(item), surfaces, self._human, math.inf):
            if next(spots.fetch_stances(space, spot), None):
                return spot
        raise SkillError(f"Fetch could not get at a free place on the {surfaces[0].kind}.")
