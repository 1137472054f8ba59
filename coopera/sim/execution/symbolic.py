"""Carries out an hour without an engine: items go straight to their places, and nobody moves."""

from __future__ import annotations

import math

from coopera.home import spots
from coopera.home.floor import Floor
from coopera.home.model import Home, Layout, Piece, Spot, Station
from coopera.home.predicates import ItemState, delivered
from coopera.sim.engine import Appearance, Image, SkillError, Snapshot
from coopera.sim.execution.executor import Errand, Segment
from coopera.sim.execution.inventory import Inventory
from coopera.sim.sensors import Readings, Sensors
from coopera.sim.variation import HourKey


class SymbolicExecutor:
    """The `Executor` that uses no engine.

    An errand fails if the item is not there or there is no room for it, as in an engine, but never because a skill
    fails. Items are put only in the row along a surface's edge, because it takes an arm to tell whether one fits
    elsewhere.
    """

    sensors = Sensors()

    def load(self, home: Home, appearance: Appearance) -> None:
        self.floor, self._home = Floor(home), home

    def look(self) -> None:
        return None

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        self._inventory, self._human = Inventory(self.floor, layout), station.pose

    def show_use(self, item: str, station: Station, motion: str) -> None:
        self._inventory.moved.add(item)
        self._human = station.pose

    def show_move(self, item: str, spot: Spot, then: Station) -> None:
        self._inventory.moved.add(item)
        self._inventory.resting[item], self._human = spot, then.pose

    def frames(self) -> list[Image]:
        return []

    def readings(self) -> Readings:
        return {}

    def frames_key(self) -> None:
        return None

    def errand(self, kind: str, target: str | None, candidate: int | None = None) -> Errand:
        item, resting = None, self._inventory.resting
        try:
            surfaces = None if target is None else self._inventory.surfaces(target)
            item = self._inventory.claim(kind, target, self._home.dock)
            if surfaces is None:
                del resting[item]
            elif not delivered(self._home, ItemState(resting[item].pose, resting[item].z), self._human, target):
                resting[item] = self._free_place(item, surfaces)
        except SkillError as error:
            return Errand(item, False, str(error))
        return Errand(item, True)

    def dock(self) -> None: ...

    def use(self, item: str, station: Station, motion: str, candidate: int | None = None) -> None: ...

    def trace(self) -> tuple[list[Segment], list[Snapshot]]:
        return [], []

    def render(self) -> Image:
        raise NotImplementedError("Nothing is drawn without an engine.")

    def _free_place(self, item: str, surfaces: list[Piece]) -> Spot:
        space, resting = self.floor.for_fetch(), self._inventory.resting
        for spot in spots.spots_near(self._home, resting, self._home.item(item), surfaces, self._human, math.inf):
            if next(spots.fetch_stances(space, spot), None):
                return spot
        raise SkillError(f"Fetch could not get at a free place on the {surfaces[0].kind}.")
