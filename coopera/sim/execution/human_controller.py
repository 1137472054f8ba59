"""Directs the human through an hour: where they go, and what they have in their hands."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import tee

import numpy as np

from coopera.home import spots
from coopera.home.floor import Floor
from coopera.home.geometry import Box, Pose, path_length
from coopera.home.model import Item, Layout, Piece, Spot, Station
from coopera.home.predicates import REACH
from coopera.sim.engine import Engine, Hand, SkillError
from coopera.sim.human_actions import as_obstacle
from coopera.sim.manner import manner_of
from coopera.sim.motions import WORK_PLACE
from coopera.sim.posture import SIDES, standing

_NEARBY, _ON_THE_FLOOR, _ARMS_LENGTH = 2.0, 0.4, 0.85
_TRIED, _FEW_CELLS = 24, 20
_ROUND_FETCH = [(turn, metres) for turn in range(0, 360, 45) for metres in (0.8, 0.68)]


def facing_free_floor(floor: Floor, station: Station, motion: str) -> Station:
    """For a motion on the floor, turn the human away from their furniture, which would hide their hands."""
    crouch = manner_of(floor.home.edition).motion(motion, None, station).crouch
    if station.posture != "stand" or min(crouch) < _ON_THE_FLOOR:
        return station
    return turned_to_the_room(floor, station)


def turned_to_the_room(floor: Floor, station: Station) -> Station:
    """Return the station turned to the left or the right, whichever side has more free floor."""
    ways = [station.pose.moved(0, turn=turn * math.pi) for turn in (0.6, -0.6)]
    hands = np.array([(pose.moved(0.7).x, pose.moved(0.7).y) for pose in ways])
    return standing(ways[floor.clearance(*hands.T).argmax()])


class HumanController:
    def __init__(self, engine: Engine, floor: Floor, resting: Layout, station: Station) -> None:
        """`resting` holds the items that nobody carries. The controller updates it as the human moves them."""
        self._engine, self._home, self._resting = engine, floor.home, resting
        self._walkable = floor.for_human()
        self._hands: dict[Hand, str] = {}
        self.station = station
        self.motion = "hold"

    def go(self, station: Station) -> None:
        self._engine.human_go(station)
        self.station = station

    def walk_up_to(self, spot: Spot) -> None:
        stance = spots.human_stance(self._walkable, spot)
        if stance is None:
            raise SkillError(f"The human cannot get to the {spot.on}.")
        self.go(standing(stance))

    def perform(self, motion: str, seconds: float = 0.0) -> None:
        self._engine.human_perform(motion, seconds)
        self.motion = motion

    @contextlib.contextmanager
    def pausing(self) -> Iterator[None]:
        """The human may hold still within the block. Afterwards they go back to their motion."""
        try:
            yield
        finally:
            self._engine.human_perform(self.motion, 0.0)

    @contextlib.contextmanager
    def in_background(self) -> Iterator[None]:
        """What the human is told within the block is done later, while Fetch moves."""
        self._engine.human_in_background(True)
        try:
            yield
        finally:
            self._engine.human_in_background(False)

    def take_from_fetch(self, item: str) -> None:
        """Walk up to Fetch, which turns to them, and take what it holds. If there is no room, reach from here."""
        base = self._engine.status().base
        space = self._walkable.floor.for_human([as_obstacle(base)])
        around = (base.moved(0, turn=math.radians(turn)).moved(metres).facing(base) for turn, metres in _ROUND_FETCH)
        for stance in sorted(filter(space.allows, around), key=self.station.pose.distance):
            with contextlib.suppress(SkillError):
                self.go(standing(stance))
                break
        self.take(item, "left")

    def take(self, item: str, hand: Hand) -> None:
        self._engine.human_take(item, hand)
        self._resting.pop(item, None)
        self._hands = {side: held for side, held in self._hands.items() if held != item}
        self._hands[hand] = item

    def put(self, hand: Hand, spot: Spot) -> None:
        self._engine.human_put(self._hands[hand], spot)
        self._resting[self._hands.pop(hand)] = spot

    def free(self, hand: Hand) -> None:
        """Put down what a hand holds: on a surface if one is within reach, and otherwise beside the human."""
        if hand not in self._hands:
            return
        item, fetch = self._home.item(self._hands[hand]), self._engine.status().base
        spot = next(self.places_within(REACH - 0.15, item), None)
        if spot is None:
            spot = self._least_in_the_way(fetch, item, self._places_beside(fetch, item))
        if spot is None:
            raise SkillError("The human's hands are full, and there is nowhere to put anything down.")
        self.put(hand, spot)

    def set_aside(self, hand: Hand) -> None:
        """Like `free`, but rather than use the floor, go to a surface and come back, while Fetch goes on."""
        station, motion = self.station, self.motion
        if not self._put_within_reach(hand):
            with self.in_background():
                self._carry_off(hand)
                self.go(station)
                self.perform(motion)

    def empty_hands(self) -> None:
        """Put down all that the human holds, and stay wherever that was."""
        for hand in SIDES:
            if not self._put_within_reach(hand):
                self._carry_off(hand)

    def _put_within_reach(self, hand: Hand) -> bool:
        """Try the nearest surfaces, and then the human's own seat. Return whether the hand is now empty."""
        if hand in self._hands:
            item, here = self._home.item(self._hands[hand]), self.station.pose
            surfaces = self._home.surfaces_in_room_at(here)
            nearby = [piece for piece in surfaces if piece.box.distance(here.x, here.y) < REACH]
            on_the_seat = (spot for spot in self._places_beside(self._engine.status().base, item) if spot.on)
            by_hand = spots.place_by_hand(
                self._home, self._resting, item, nearby, here, _ARMS_LENGTH, self._work_place()
            )
            if spot := by_hand or next(on_the_seat, None):
                self.put(hand, spot)
        return hand not in self._hands

    def _work_place(self) -> list[Box]:
        """Return the part of the surface that the human keeps free for what they are using, if any."""
        size, station = manner_of(self._home.edition).work_place, self.station
        if not size or station.work_height is None:
            return []
        return [Box(station.pose.moved(WORK_PLACE), station.work_height, size[0], size[1], 0.3)]

    def _carry_off(self, hand: Hand) -> None:
        """Take what a hand holds to the nearest surface of the room. The floor is the last resort."""
        with contextlib.suppress(SkillError):
            if surfaces := self._home.surfaces_in_room_at(self.station.pose):
                self.put_away(hand, surfaces)
        self.free(hand)

    def _places_beside(self, fetch: Pose, item: Item) -> Iterator[Spot]:
        nearby = ((other, at) for other, at in self._resting.items() if at.pose.distance(self.station.pose) < _NEARBY)
        taken = [Box(fetch, 0.0, 0.9, 0.9, 1.0), *(self._home.item(other).box(at) for other, at in nearby)]
        yield from spots.spots_beside(self._home, taken, item, self.station)

    def put_away(self, hand: Hand, surfaces: list[Piece]) -> None:
        """Take what a hand holds to the first free place on some surfaces."""
        item, here = self._home.item(self._hands[hand]), self.station.pose
        places = spots.places_for_fetch(self._home, self._resting, item, surfaces, here)
        spot = next((spot for spot in places if spots.human_stance(self._walkable, spot)), None)
        if spot is None:
            raise SkillError(f"There is no room for the {item.kind} on the {surfaces[0].kind}.")
        self.walk_up_to(spot)
        self.put(hand, spot)

    def _least_in_the_way(self, fetch: Pose, item: Item, places: Iterable[Spot]) -> Spot | None:
        """Choose the place that blocks Fetch's way to the fewest items nearby, and then to the least floor."""
        floor, here = self._walkable.floor, self.station.pose
        now = floor.among(self.station, self._resting, fetch)
        nearby = [at for at in self._resting.values() if at.pose.distance(here) < _NEARBY]
        # An item on the floor only takes stances away, so each nearby item's are listed once, as they are needed.
        stances = [tee(spots.fetch_stances(now, at), 1)[0] for at in nearby]
        stances = [some for some in stances if any(copy(some))]
        lost: dict[Spot, tuple[int, int]] = {}
        for spot in sorted(places, key=lambda spot: now.free_around(spot.pose) if spot.on is None else -1)[:_TRIED]:
            space = floor.among(self.station, {**self._resting, item.id: spot}, fetch)
            cells = np.count_nonzero(now.free) - np.count_nonzero(space.free)
            lost[spot] = sum(not any(map(space.allows, copy(some))) for some in stances), int(cells)
            if lost[spot] < (0, _FEW_CELLS):
                break
        return min(lost, key=lost.__getitem__, default=None)

    def places_within(self, distance: float, item: Item) -> Iterator[Spot]:
        """Yield the free places for an item on the surfaces of the human's room, within a distance of them."""
        surfaces = self._home.surfaces_in_room_at(self.station.pose)
        return spots.spots_near(self._home, self._resting, item, surfaces, self.station.pose, distance)

    def round_trip(self, stops: list[Spot]) -> float:
        """Return the length in metres of a walk from here to each stop in turn, and back."""
        start = self._walkable.entry(self.station)
        route = [pose for pose in (start, *(spots.human_stance(self._walkable, s) for s in stops), start) if pose]
        return sum(path_length(self._walkable.path(route[i], route[i + 1]) or []) for i in range(len(route) - 1))
