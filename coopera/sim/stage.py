"""Plays out an hour on an engine: the human's task, Fetch's errands, and the human using what was brought."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from coopera.home import spots
from coopera.home.floor import Floor, Space, footprint
from coopera.home.geometry import Box, Pose, path_length
from coopera.home.model import PARCELS, Home, Item, Layout, Piece, Spot, Station
from coopera.home.predicates import REACH, WorldState, delivered
from coopera.sim.engine import FRAME_SIZE, Engine, Hand, Image, SkillError
from coopera.sim.posture import standing
from coopera.sim.viewpoint import choose_viewpoint

FRAMES = 5
_SECONDS_BETWEEN_FRAMES = 0.7
_HOVER = 0.08
_LOWEST_GRIP = 0.04
_TRIES = 4


@dataclass(frozen=True)
class Errand:
    """What came of one offer. The predicate is read from the engine's state when the errand ends."""

    item: str | None
    predicate: bool
    failure: str | None = None
    walk: float = 0.0
    """The metres that the human would walk to move the same item."""


class Stage:
    def __init__(self, engine: Engine, home: Home) -> None:
        self._engine = engine
        self._home = home
        self._floor = Floor(home)
        self._walkable = self._floor.for_human()

    def begin(self, layout: Layout, station: Station) -> None:
        self._engine.begin_hour(layout, station)
        self._station = station
        self._resting = dict(layout)
        self._hands: dict[Hand, str] = {}
        self._moved: set[str] = set()
        self._parcels = iter(PARCELS)
        self._motion = "hold"

    def show_use(self, item: str, station: Station, motion: str) -> list[Image]:
        """The human gets an item and uses it at a station, while Fetch watches."""
        self._collect(item)
        self._go(station)
        self._motion = motion
        self._engine.human_perform(motion, 0.0)
        self._watch()
        frames = []
        for _ in range(FRAMES):
            self._engine.human_perform(motion, _SECONDS_BETWEEN_FRAMES)
            frames.append(self._engine.ticks() - 1)
        return self._photographs(frames)

    def show_move(self, item: str, spot: Spot, then: Station) -> list[Image]:
        """The human carries an item to a spot while Fetch watches, and goes on to a station."""
        self._collect(item)
        self._walk_up_to(spot)
        self._watch()
        start = self._engine.ticks() - 1
        self._put("right", spot)
        end = self._engine.ticks() - 1
        self.dock()
        self._go(then)
        return self._photographs([round(start + (end - start) * n / (FRAMES - 1)) for n in range(FRAMES)])

    def errand(self, kind: str, target: str | None) -> Errand:
        """Fetch brings an item of a class to the human or, given a furniture class, puts it there."""
        item, walk = None, 0.0
        try:
            surfaces = self._surfaces(target)
            item = self._choose(kind, target)
            origin = self._resting[item]
            self._moved.add(item)
            if not self._satisfied(item, target):
                self._pick_up(item)
                self._deliver(self._home.item(item), origin, surfaces, target)
                walk = self._walk([origin] if target is None else [origin, self._resting[item]])
        except SkillError as error:
            return Errand(item, False, str(error))
        return Errand(item, self._satisfied(item, target), walk=walk)

    def dock(self) -> None:
        with contextlib.suppress(SkillError):  # Fetch waits where it is; the errands' results stand
            self._engine.navigate(self._home.dock)

    def use(self, item: str, station: Station, motion: str) -> None:
        """The human takes an item that was brought, and uses it at a station. No score depends on this."""
        with contextlib.suppress(SkillError):
            self._free("right")
            if item in self._resting and self._resting[item].pose.distance(self._station.pose) > REACH:
                self._go(self._delivered_at)
            self._take(item, "right")
            self._free("left")
            self._go(station)
            self._engine.human_perform(motion, 2.5)

    def _watch(self) -> None:
        viewpoint, focus = choose_viewpoint(self._drivable(), self._station)
        self._engine.navigate(viewpoint)
        self._engine.look_at(focus)

    def _photographs(self, ticks: list[int]) -> list[Image]:
        self._delivered_at = self._station
        trajectory = self._engine.trajectory()
        return [self._engine.render(trajectory[tick], None, FRAME_SIZE) for tick in ticks]

    def _collect(self, item: str) -> None:
        self._walk_up_to(self._resting[item])
        self._take(item, "right")
        self._moved.add(item)

    def _walk_up_to(self, spot: Spot) -> None:
        stance = spots.human_stance(self._walkable, spot)
        if stance is None:
            raise SkillError(f"The human cannot get to the {spot.on}.")
        self._go(standing(stance))

    def _go(self, station: Station) -> None:
        self._engine.human_go(station)
        self._station = station

    def _take(self, item: str, hand: Hand) -> None:
        self._engine.human_take(item, hand)
        self._resting.pop(item, None)
        self._hands = {side: held for side, held in self._hands.items() if held != item}
        self._hands[hand] = item

    def _put(self, hand: Hand, spot: Spot) -> None:
        self._engine.human_put(self._hands[hand], spot)
        self._resting[self._hands.pop(hand)] = spot

    def _free(self, hand: Hand) -> None:
        if hand not in self._hands:
            return
        item, fetch = self._home.item(self._hands[hand]), self._engine.state().fetch
        spot = next(self._spots(item, self._surfaces(None), REACH - 0.15), None)
        taken = [Box(fetch, 0.0, 0.9, 0.9, 1.0), *(self._home.item(i).box(at) for i, at in self._resting.items())]
        spot = spot or spots.spot_beside(self._home, taken, item, self._station)
        if spot is None:
            raise SkillError("The human's hands are full, and there is nowhere to put anything down.")
        self._put(hand, spot)

    def _surfaces(self, target: str | None) -> list[Piece]:
        surfaces = [piece for piece in self._home.pieces.values() if piece.surface]
        if target is None:
            room = self._home.room_at(self._station.pose)
            return [piece for piece in surfaces if room and piece.room == room.name]
        if target not in self._home.furniture_classes:
            raise SkillError(f"This home has no {target}." if target else "The offer names no target.")
        if not (surfaces := [piece for piece in surfaces if piece.kind == target]):
            raise SkillError(f"The {target} has no surface to put things on.")
        return surfaces

    def _choose(self, kind: str, target: str | None) -> str:
        if kind not in self._home.item_classes:
            parcel, spot = next(self._parcels, None), spots.parcel_spot(self._drivable())
            if target is not None:
                raise SkillError(f"This home has no {kind}.")
            if parcel is None or spot is None or spot in self._resting.values():
                raise SkillError(f"This home has no {kind}, and no parcel can be had from the supply shelf.")
            self._engine.supply(parcel, spot)
            self._resting[parcel] = spot
            return parcel
        fetch = self._engine.state().fetch
        choices = [item.id for item in self._home.items.values() if item.kind == kind and item.id not in self._moved]
        if not choices:
            raise SkillError(f"There is no other {kind} to bring.")
        return min(choices, key=lambda item: self._resting[item].pose.distance(fetch))

    def _satisfied(self, item: str, target: str | None) -> bool:
        state: WorldState = self._engine.state()
        return delivered(self._home, state.items[item], state.human, target)

    def _pick_up(self, item: str) -> None:
        spot = self._resting[item]
        attempts = ((stance, spot) for stance in spots.fetch_stances(self._drivable(), spot))
        self._manipulate(self._home.item(item), attempts, lambda: self._engine.pick(item), f"the {item}")
        del self._resting[item]

    def _deliver(self, item: Item, origin: Spot, surfaces: list[Piece], target: str | None) -> None:
        try:
            if target is not None:
                self._set_down(item, self._spots(item, surfaces, math.inf), f"a free place on the {target}")
                return
            self._engine.human_perform("hold", 0.0)  # the human keeps still while the arm is near
            try:
                self._set_down(item, self._spots(item, surfaces, REACH - 0.03), "a free place")
            except SkillError:
                self._hand_over(item)
            self._engine.human_perform(self._motion, 0.0)
        except SkillError:
            with contextlib.suppress(SkillError):  # the first failure is the one to report
                self._set_down(item, [origin], "its place")
            raise

    def _set_down(self, item: Item, places: Iterable[Spot], goal: str) -> None:
        space = self._drivable()
        attempts = ((stance, spot) for spot in places for stance in islice(spots.fetch_stances(space, spot), 2))
        self._resting[item.id] = self._manipulate(item, attempts, lambda: self._engine.place(item.id), goal)

    def _hand_over(self, item: Item) -> None:
        self._free("left")
        attempts = spots.handovers(self._drivable(), self._station)
        self._manipulate(item, attempts, lambda: self._take(item.id, "left"), "the human")

    def _manipulate(
        self, item: Item, attempts: Iterable[tuple[Pose, Spot]], act: Callable[[], None], goal: str
    ) -> Spot:
        """Drive to a stance, bring the gripper down to a spot, act, and draw back. If that fails, try the next."""
        reason = "There is nowhere to stand."
        for stance, spot in islice(attempts, _TRIES):
            x, y, z = spot.pose.x, spot.pose.y, spot.z + max(item.size[2], _LOWEST_GRIP)
            yaw = spot.pose.yaw + math.pi if spot.on else stance.yaw
            try:
                self._engine.navigate(stance)
                self._engine.move_ee((x, y, z + _HOVER), yaw)
                self._engine.move_ee((x, y, z), yaw)
                act()
            except SkillError as error:
                reason = str(error)
                self._engine.reset_arm()
                continue
            with contextlib.suppress(SkillError):  # the reset finds its own way out
                self._engine.move_ee((x, y, z + _HOVER), yaw)
            self._engine.reset_arm()
            return spot
        raise SkillError(f"Fetch could not get at {goal}. {reason}")

    def _spots(self, item: Item, surfaces: list[Piece], within: float) -> Iterator[Spot]:
        """Yield free places near the human, a hand's breadth apart."""
        here = self._station.pose
        for piece in sorted(surfaces, key=lambda piece: float(piece.box.distance(here.x, here.y))):
            tried: list[Spot] = []
            if piece.box.distance(here.x, here.y) <= within:
                for spot in spots.free_spots(self._home, self._resting, item, piece, here):
                    if spot.pose.distance(here) <= within and all(spot.pose.distance(t.pose) > 0.05 for t in tried):
                        tried.append(spot)
                        yield spot

    def _drivable(self) -> Space:
        on_the_floor = [self._home.item(item).box(spot) for item, spot in self._resting.items() if spot.on is None]
        return self._floor.for_fetch([footprint(self._station), *on_the_floor], self._engine.state().fetch)

    def _walk(self, stops: list[Spot]) -> float:
        start = self._walkable.entry(self._station)
        route = [pose for pose in (start, *(spots.human_stance(self._walkable, s) for s in stops), start) if pose]
        return sum(path_length(self._walkable.path(route[i], route[i + 1]) or []) for i in range(len(route) - 1))
