"""Plays out an hour on an engine: the human's task, Fetch's errands, and the human using what was brought."""

from __future__ import annotations

import contextlib

from coopera.home.floor import Floor
from coopera.home.model import PARCELS, Layout, Spot, Station
from coopera.home.predicates import REACH, delivered
from coopera.sim.actor import Actor
from coopera.sim.courier import Courier
from coopera.sim.engine import Engine, SkillError, Snapshot
from coopera.sim.stock import Errand, Stock
from coopera.sim.viewpoint import choose_viewpoint

FRAMES = 5
_SECONDS_BETWEEN_FRAMES = 0.7


class Stage:
    """Making one begins an hour, with the items in `layout` and the human at `station`."""

    def __init__(self, engine: Engine, floor: Floor, layout: Layout, station: Station) -> None:
        engine.begin_hour(layout, station)
        self._engine, self._home, self._stock = engine, floor.home, Stock(floor, layout)
        self._resting = self._stock.resting
        self._human = Actor(engine, floor, self._resting, station)
        self._fetch = Courier(engine, floor, self._resting, self._human)
        self._delivered_at = station

    def show_use(self, item: str, station: Station, motion: str) -> list[Snapshot]:
        """The human gets an item and uses it at a station. Return the instants that Fetch sees."""
        self._collect(item)
        self._human.go(station)
        self._human.perform(motion)
        self._delivered_at = station
        self._watch()
        seen = []
        for _ in range(FRAMES):
            self._human.perform(motion, _SECONDS_BETWEEN_FRAMES)
            seen.append(self._engine.snapshot())
        return seen

    def show_move(self, item: str, spot: Spot, then: Station) -> list[Snapshot]:
        """The human carries an item to a spot while Fetch watches, and goes on to a station."""
        self._collect(item)
        self._human.walk_up_to(spot)
        self._watch()
        start = self._engine.ticks() - 1
        self._human.put("right", spot)
        seen = self._engine.trajectory()[start:]
        self.dock()
        self._human.go(then)
        return [seen[round((len(seen) - 1) * n / (FRAMES - 1))] for n in range(FRAMES)]

    def errand(self, kind: str, target: str | None) -> Errand:
        """Fetch brings an item of a class to the human or, given a furniture class, puts it there."""
        item, walk = None, 0.0
        try:
            surfaces = None if target is None else self._stock.surfaces(target)
            item = self._stock.claim(kind, target, self._engine.state().fetch)
            origin = self._resting[item]
            if item in PARCELS:
                self._engine.supply(item, origin)
            if not self._satisfied(item, target):
                self._fetch.carry(self._home.item(item), surfaces)
                walk = self._human.round_trip([origin] if target is None else [origin, self._resting[item]])
        except SkillError as error:
            return Errand(item, False, str(error))
        return Errand(item, self._satisfied(item, target), walk=walk)

    def dock(self) -> None:
        with contextlib.suppress(SkillError):  # Fetch waits where it is; the errands' results stand
            self._engine.navigate(self._home.dock)

    def use(self, item: str, station: Station, motion: str) -> None:
        """The human takes an item that was brought, and uses it at a station. No score depends on this."""
        with contextlib.suppress(SkillError):
            self._human.free("right")
            if item in self._resting and self._resting[item].pose.distance(self._human.station.pose) > REACH:
                self._human.go(self._delivered_at)
            self._human.take(item, "right")
            self._human.free("left")
            self._human.go(station)
            self._human.perform(motion, 2.5)

    def _watch(self) -> None:
        viewpoint, focus = choose_viewpoint(self._fetch.drivable(), self._human.station, self._human.motion)
        self._engine.navigate(viewpoint)
        self._engine.look_at(focus)

    def _collect(self, item: str) -> None:
        self._human.walk_up_to(self._resting[item])
        self._human.take(item, "right")
        self._stock.moved.add(item)

    def _satisfied(self, item: str, target: str | None) -> bool:
        state = self._engine.state()
        return delivered(self._home, state.items[item], state.human, target)
