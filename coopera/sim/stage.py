"""Plays out an hour on an engine: the human's task, Fetch's errands, and the human using what was brought."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

from coopera.home import spots
from coopera.home.floor import Floor
from coopera.home.model import PARCELS, Layout, Piece, Spot, Station
from coopera.home.predicates import REACH, delivered
from coopera.sim.actor import Actor
from coopera.sim.courier import Courier
from coopera.sim.engine import Engine, SkillError, Snapshot
from coopera.sim.viewpoint import choose_viewpoint

FRAMES = 5
_SECONDS_BETWEEN_FRAMES = 0.7


@dataclass(frozen=True)
class Errand:
    """What came of one offer. The predicate is read from the engine's state when the errand ends."""

    item: str | None
    """None if the offer named nothing that Fetch could set out to do."""
    predicate: bool
    failure: str | None = None
    walk: float = 0.0
    """The metres that the human would walk to move the same item."""


class Stage:
    """Making one begins an hour, with the items in `layout` and the human at `station`."""

    def __init__(self, engine: Engine, floor: Floor, layout: Layout, station: Station) -> None:
        engine.begin_hour(layout, station)
        self._engine, self._floor, self._home, self._resting = engine, floor, floor.home, dict(layout)
        self._human = Actor(engine, floor, self._resting, station)
        self._fetch = Courier(engine, floor, self._resting, self._human)
        self._moved: set[str] = set()
        self._parcels = iter(PARCELS)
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
            surfaces = None if target is None else self._surfaces(target)
            item = self._choose(kind) if kind in self._home.item_classes else self._parcel(kind, target)
            origin = self._resting[item]
            self._moved.add(item)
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
        self._moved.add(item)

    def _surfaces(self, target: str) -> list[Piece]:
        if target not in self._home.furniture_classes:
            raise SkillError(f"This home has no {target}." if target else "The offer names no target.")
        if not (surfaces := [piece for piece in self._home.pieces.values() if piece.kind == target and piece.surface]):
            raise SkillError(f"The {target} has no surface to put things on.")
        return surfaces

    def _choose(self, kind: str) -> str:
        fetch = self._engine.state().fetch
        choices = [item.id for item in self._home.items.values() if item.kind == kind and item.id not in self._moved]
        if not choices:
            raise SkillError(f"The human has taken the {kind} already, or Fetch has.")
        return min(choices, key=lambda item: self._resting[item].pose.distance(fetch))

    def _parcel(self, kind: str, target: str | None) -> str:
        if target is not None:
            raise SkillError(f"This home has no {kind}.")
        parcel, spot = next(self._parcels, None), spots.parcel_spot(self._floor.for_fetch())
        if parcel is None or spot is None or spot in self._resting.values():
            raise SkillError(f"This home has no {kind}, and no parcel can be had from the supply shelf.")
        self._engine.supply(parcel, spot)
        self._resting[parcel] = spot
        return parcel

    def _satisfied(self, item: str, target: str | None) -> bool:
        state = self._engine.state()
        return delivered(self._home, state.items[item], state.human, target)
