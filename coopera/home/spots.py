"""Finds free places for items, and the places where Fetch or a person can stand to reach them."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product, repeat
from operator import itemgetter
from typing import Any

import numpy as np

from coopera.home.floor import Space, footprint
from coopera.home.geometry import Box, Pose, sides
from coopera.home.model import PARCELS, SUPPLY_SHELF, Home, Item, Layout, Piece, Room, Spot, Station
from coopera.home.scene_home import SceneHome

LOWEST_GRASP = 0.3
HIGHEST_GRASP = 1.2
_EDGE = 0.03
_GAP = 0.03
_BESIDE = 1.8  # nothing that is put down beside a person reaches further
_DISTANCES_BESIDE = (0.36, 0.45, 0.55, 0.65, 0.8)
_GRIPPER_WIDTH = 0.13
_OVERHANG, _DEEPEST = 0.4, 0.3  # an item is stable with 40% of its outer half over the edge
_WRIST, _WRIST_ROOM = 0.35, 0.115
_ALONG = np.linspace(0, 1, 8)
_FETCH_STANCES = tuple((d, a) for a in (0, 15, -15, 30, -30, 45, -45) for d in (0.72, 0.78, 0.66, 0.84))
_VIEWING_DISTANCES = (0.65, 0.5, 0.9, 1.1, 1.3, 1.8)
_SEEN_SIDEWAYS = 0.62  # Fetch's camera takes in this many metres to each side for each metre ahead.
_HUMAN_STANCES = tuple((d, a) for d in (0.45, 0.52, 0.6, 0.68, 0.76) for a in (0, 20, -20, 40, -40))


class _Edge:
    """The places along one edge of a surface for items of one size. Each is given by its shift to the left."""

    def __init__(self, piece: Piece, side: Box, item: Item, space: Space | None) -> None:
        """With a `space`, places are left out if Fetch has no room in it to stand before them, or for its wrist."""
        self._piece, self._side, self._space = piece, side, space
        self._forward = side.depth / 2 - _EDGE - item.size[1] / 2
        self._middle = _with_gripper_room(item, self.spot(0.0))

    def promising(self, taken: Sequence[Box]) -> list[float]:
        """List the places in order. Most are plainly taken, and whole stretches of those are left out at once."""
        shifts = list(self._shifts)
        for other in taken:
            if shifts and (stretch := self._middle.overlapping_shifts(other, _GAP)):
                del shifts[bisect(shifts, stretch[0]) : bisect(shifts, stretch[1])]
        return shifts

    def distances(self, shifts: list[float], point: Pose) -> list[float]:
        """Measure how far each place is from a point. Rounding lets places that are equally far keep their order."""
        places: Any = self.spot(np.array(shifts)).pose
        east, north = (point.x - places.x).tolist(), (point.y - places.y).tolist()
        return [round(metres, 6) for metres in map(math.hypot, east, north)]

    def spot(self, shift: Any) -> Spot:
        return Spot(self._piece.id, self._side.pose.moved(self._forward, shift), self._side.top)

    @cached_property
    def _shifts(self) -> list[float]:
        limit = (self._side.width - self._middle.width) / 2 - _EDGE
        shifts = np.arange(-limit, limit + 1e-6, 0.02)
        if (space := self._space) and (room := space.floor.home.room_at(self._side.pose)):
            # These are two of the tests of `fetch_stances`, for all the places at once.
            home, places = space.floor.home, self.spot(shifts[:, None])
            east, north = _stances_as_arrays(places.pose.yaw)
            stances = Pose(places.pose.x + east, places.pose.y + north)
            allowed = space.free[space.floor.cell(stances.x, stances.y)] & home.bounded_by(room, stances)
            if not len(shifts := shifts[allowed.any(axis=1)]):
                return []
            places, reach = self.spot(shifts[:, None]), limit + _WRIST + _WRIST_ROOM
            for box in _solids_level_with(home, places, self._middle.pose, reach, room):
                shifts = shifts[_gap(box, places, places.pose.moved(_WRIST)) >= _WRIST_ROOM]
                places = self.spot(shifts[:, None])
        return shifts.tolist()


class _Places:
    """The places along all the edges of one surface for items of one size."""

    def __init__(self, home: Home, item: Item, piece: Piece, space: Space | None = None) -> None:
        self._home, self._piece, box = home, piece, piece.box
        reach = math.hypot(box.width, box.depth) / 2 + 2 * _GAP
        self._fixtures = [fixture for fixture in home.fixtures_over(piece) if _is_within(fixture, box.pose, reach)]
        if piece.station is not None and piece.station.work_height is not None:
            self._fixtures.append(Box(piece.station.pose.moved(0.45), box.top, 0.44, 0.5, 0.3))
        front, left, back, right = sides(box)
        wide_enough = (side for side in (front, back, left, right) if item.size[1] + _EDGE <= side.depth)
        self._edges = [_Edge(piece, side, item, space) for side in wide_enough]

    def free(self, layouts: Sequence[Layout], item: Item, near: Pose | None) -> Iterator[Spot]:
        taken = [box for layout in layouts for box in _others_on(self._home, layout, item, self._piece.id)]
        taken += self._fixtures
        for edge, shift in self._in_order(taken, near):
            box = _with_gripper_room(item, spot := edge.spot(shift))
            if not any(box.overlaps(other, _GAP) for other in taken):
                yield spot

    def _in_order(self, taken: Sequence[Box], near: Pose | None) -> Iterator[tuple[_Edge, float]]:
        if near is None:
            return ((edge, shift) for edge in self._edges for shift in edge.promising(taken))
        places: list[tuple[float, _Edge, float]] = []
        for edge in self._edges:
            if shifts := edge.promising(taken):
                places += zip(edge.distances(shifts, near), repeat(edge), shifts)
        return ((edge, shift) for _, edge, shift in sorted(places, key=itemgetter(0)))


def free_spots(home: Home, layout: Layout, item: Item, piece: Piece, near: Pose | None = None) -> Iterator[Spot]:
    """Yield empty places along a surface's edges: front edge first, or nearest to `near` first.

    Items stand in one row, facing out, so that an arm never has to pass over one to reach another.
    """
    return _Places(home, item, piece).free([layout], item, near)


def reachable_spots(
    space: Space, layouts: Sequence[Layout], item: Item, piece: Piece, near: Pose | None = None
) -> Iterator[Spot]:
    """Yield those of the `free_spots` that Fetch can get at, and that are free in each of some layouts."""
    if (places := space.places.get(key := (piece.id, item.size))) is None:
        places = space.places[key] = _Places(space.floor.home, item, piece, space)
    return (spot for spot in places.free(layouts, item, near) if any(fetch_stances(space, spot)))


def reachable_spot(space: Space, layout: Layout, item: Item, piece: Piece, near: Pose | None = None) -> Spot | None:
    """Find a free place that Fetch can get at."""
    return next(reachable_spots(space, [layout], item, piece, near), None)


def spots_near(
    home: Home,
    layout: Layout,
    item: Item,
    surfaces: Sequence[Piece],
    here: Pose,
    within: float,
    space: Space | None = None,
) -> Iterator[Spot]:
    """Yield free places on some surfaces, the nearest first. With a `space`, only those that Fetch can get at."""
    distances = [(float(piece.box.distance(here.x, here.y)), piece) for piece in surfaces]
    for distance, piece in sorted(distances, key=lambda pair: round(pair[0], 6)):
        if distance > within:
            return
        if space:
            spots = reachable_spots(space, [layout], item, piece, here)
        else:
            spots = free_spots(home, layout, item, piece, here)
        yield from (spot for spot in spots if spot.pose.distance(here) <= within)


def places_for_fetch(home: Home, layout: Layout, item: Item, surfaces: Sequence[Piece], here: Pose) -> Iterator[Spot]:
    """Yield the places where Fetch may put an item down: first along the edges, then wherever it fits."""
    yield from spots_near(home, layout, item, surfaces, here, math.inf)
    for piece in surfaces:
        yield from _squeezed_in(home, layout, item, piece)


def place_by_hand(
    home: Home, layout: Layout, item: Item, surfaces: Sequence[Piece], here: Pose, within: float, clear: Sequence[Box]
) -> Spot | None:
    """Find the nearest place within a distance where a person can put an item, outside the boxes to keep `clear`.

    They need no room for a gripper.
    """
    places, (width, depth, _) = [], item.size
    for piece in surfaces:
        box, taken = piece.box, [*clear, *_in_the_way(home, layout, item, piece)]
        ahead, aside = np.meshgrid(*(np.arange(-size / 2, size / 2, _GAP) for size in (box.depth, box.width)))
        forward, left = box.pose.local(here.x, here.y)
        distances = np.hypot(ahead - forward, aside - left)
        fits = np.maximum(abs(ahead) - (box.depth - depth) / 2, abs(aside) - (box.width - width) / 2) < 0.005
        tried = np.flatnonzero(fits & (distances <= within))
        for index in tried[distances.flat[tried].argsort(kind="stable")].tolist():
            pose = box.pose.moved(ahead.item(index), aside.item(index))
            outline = item.box(spot := Spot(piece.id, pose, box.top))
            if not any(outline.overlaps(other, 0.01) for other in taken):
                places.append(spot)
                break
    return min(places, key=lambda spot: spot.pose.distance(here), default=None)


def parcel_spot(space: Space) -> Spot | None:
    shelf = space.floor.home.pieces[SUPPLY_SHELF]
    return reachable_spot(space, {}, PARCELS["parcel 1"], shelf, shelf.box.pose.moved(1.0))


def spots_beside(home: Home, taken: Sequence[Box], item: Item, station: Station) -> Iterator[Spot]:
    """Yield places beside a person to put something down: on what they sit or lie on, else on the floor."""
    pieces = [piece for piece in home.pieces.values() if piece.mount != "flat"]
    seat = next((p for p in pieces if p.box.distance(station.pose.x, station.pose.y) == 0), None)
    if isinstance(home, SceneHome):
        pieces = home.solids_near(station.pose, _BESIDE)
    solid = [footprint(station), *taken, *(wall.box for wall in home.walls)]
    here, reach = station.pose, _DISTANCES_BESIDE[-1] + math.hypot(item.size[0] + 0.1, item.size[1] + 0.1) / 2
    solid = [box for box in solid if _is_within(box, here, reach) and box.distance(here.x, here.y) < reach]
    pieces = [p for p in pieces if _is_within(p.box, here, reach) and p.box.distance(here.x, here.y) < reach]
    room = home.room_at(station.pose)
    for distance in _DISTANCES_BESIDE:
        for degrees in (90, 60, 120, 150, 30, -90, -60, -120, -150, -30, 180, 0, 45, -45):
            angle = math.radians(degrees)
            pose = station.pose.moved(distance * math.cos(angle), distance * math.sin(angle))
            spot = Spot(None, pose, 0.0)
            if seat is not None and station.posture != "stand":
                height = _cushion_under(home, seat, station, item.box(spot))
                spot = spot if height is None else Spot(seat.id, pose, height)
            box, others = item.box(spot), solid + [piece.box for piece in pieces if piece.id != spot.on]
            if not any(box.overlaps(other, 0.02) for other in others) and home.room_at(pose) is room:
                yield spot


def fetch_stances(space: Space, spot: Spot) -> Iterator[Pose]:
    """Yield where Fetch can stand to grasp at a spot. The way from its base, and the spot's front, must be clear."""
    wrist = spot.pose.moved(_WRIST)
    if LOWEST_GRASP <= spot.z <= HIGHEST_GRASP and _nothing_between(space.floor.home, wrist, spot, _WRIST_ROOM):
        yield from _stances(space, spot, _FETCH_STANCES)


def viewing_stances(space: Space, surface: Piece) -> Iterator[Pose]:
    """Yield where Fetch can stand to look at a surface. Places from which its camera sees all of it come first."""
    home, box = space.floor.home, surface.box
    room = home.room_at(box.pose)

    def unseen(distance: float, quarter: int, sideways: float) -> float:
        length = box.width if quarter % 2 == 0 else box.depth
        return max(0.0, length / 2 + abs(sideways) - _SEEN_SIDEWAYS * distance)

    views = product(_VIEWING_DISTANCES, (0, 2, 1, 3), (0, 0.3, -0.3, 0.6, -0.6))
    for distance, quarter, sideways in sorted(views, key=lambda view: (view[1] % 2, round(unseen(*view), 1))):
        half = (box.depth if quarter % 2 == 0 else box.width) / 2
        stance = box.pose.moved(0, turn=quarter * math.pi / 2).moved(half + distance, sideways)
        if space.allows(stance) and room and home.bounded_by(room, stance):
            yield stance.facing(box.pose)


def handovers(space: Space, station: Station) -> Iterator[tuple[Pose, Spot]]:
    """Yield where Fetch can stand to hand something to a person, and where it then holds the thing."""
    home, lowest = space.floor.home, 0.95 if station.posture == "stand" else station.height + 0.42
    for distance, arm in ((0.5, 0.66), (0.55, 0.78), (0.68, 0.84)):
        for degrees in (60, 30, 90, 45, 75, 0, -30, -60, -90, -45, -75, 110, -110, 130, -130, 150, -150):
            outward = station.pose.moved(0, turn=math.radians(degrees))
            place, stance = outward.moved(distance), outward.moved(distance + arm, turn=math.pi)
            if not space.allows(stance):
                continue
            boxes = (piece.box for piece in home.solids_near(place, 0.2))
            below = (box.top for box in boxes if box.top < 1.05 and box.distance(place.x, place.y) < 0.2)
            spot = Spot(None, place, max(lowest, 0.03 + max(below, default=0)))
            if _nothing_between(home, stance, spot):
                yield stance, spot


def human_stance(space: Space, spot: Spot) -> Pose | None:
    return next(_stances(space, spot, _HUMAN_STANCES), None)


def _stances(space: Space, spot: Spot, offsets: tuple[tuple[float, int], ...]) -> Iterator[Pose]:
    home, x, y = space.floor.home, spot.pose.x, spot.pose.y
    for east, north in _turned(offsets, spot.pose.yaw):
        if space.allows_at(x + east, y + north) and _nothing_between(home, stance := Pose(x + east, y + north), spot):
            yield stance.facing(spot.pose)


@lru_cache(1000)
def _turned(offsets: tuple[tuple[float, int], ...], yaw: float) -> list[tuple[float, float]]:
    """Turn pairs of a distance and degrees from a yaw into metres east and north."""
    poses = (Pose(0.0, 0.0, yaw).moved(0, turn=math.radians(degrees)).moved(metres) for metres, degrees in offsets)
    return [(pose.x, pose.y) for pose in poses]


@lru_cache(1000)
def _stances_as_arrays(yaw: float) -> tuple[Any, ...]:
    return tuple(np.transpose(_turned(_FETCH_STANCES, yaw)))


def _nothing_between(home: Home, stance: Pose, spot: Spot, margin: float = 0.1) -> bool:
    room = home.room_at(spot.pose)
    if room is None or not home.bounded_by(room, stance):
        return False
    middle = Pose((spot.pose.x + stance.x) / 2, (spot.pose.y + stance.y) / 2)
    boxes = _solids_level_with(home, spot, middle, middle.distance(stance) + margin, room)
    return all(_gap(box, spot, stance) >= margin for box in boxes)


def _solids_level_with(home: Home, spot: Spot, around: Pose, reach: float, room: Room) -> list[Box]:
    """List what may be within `reach` of a point, and is at a height to be in the way of an arm at a spot."""
    boxes = [piece.box for piece in home.solids_near(around, reach, room.name) if piece.id != spot.on]
    return [box for box in boxes if box.z - 0.4 < spot.z < box.z + box.height - 0.05 and _is_within(box, around, reach)]


def _gap(box: Box, spot: Spot, stance: Pose) -> Any:
    """Return how near a box comes to the line from a spot to a stance. Both may hold a column of points."""
    x, y = spot.pose.x, spot.pose.y
    return box.distance(x + _ALONG * (stance.x - x), y + _ALONG * (stance.y - y)).min(axis=-1)


def _others_on(home: Home, layout: Layout, item: Item, piece: str) -> list[Box]:
    """Return the boxes of the other items on a piece, with room for the gripper."""
    others = [other for other, spot in layout.items() if spot.on == piece and other != item.id]
    return [_with_gripper_room(home.item(other), layout[other]) for other in others]


def _squeezed_in(home: Home, layout: Layout, item: Item, piece: Piece) -> Iterator[Spot]:
    """Yield places between, behind and beside what is there, the nearest to an edge first, and either way round."""
    box, (width, depth, height) = piece.box, item.size
    taken = _in_the_way(home, layout, item, piece)
    taken = [other for other in taken if _is_within(other, box.pose, math.hypot(box.width, box.depth) / 2)]
    for inwards, quarter in product(np.arange(0, _DEEPEST, 0.05).tolist(), (0, 2, 1, 3)):
        length, across = (box.width, box.depth) if quarter % 2 == 0 else (box.depth, box.width)
        edge, limit = box.pose.moved(0, turn=quarter * math.pi / 2), length / 2 - (1 - _OVERHANG) * width / 2
        forward = across / 2 - (1 - _OVERHANG) * depth / 2 - inwards
        if inwards > across - (1 - _OVERHANG) * depth:
            continue
        for along in np.arange(-limit, limit, 0.02).tolist():
            spot = Spot(piece.id, edge.moved(forward, along), box.top)
            hand = Box(spot.pose.moved(0.06), box.top + height + 0.01, _GRIPPER_WIDTH, 0.16, 0.1)
            if not any(part.overlaps(other, 0.004) for other in taken for part in (item.box(spot), hand)):
                yield spot


def _in_the_way(home: Home, layout: Layout, item: Item, piece: Piece) -> list[Box]:
    """Return the boxes of the other items on a surface, and of the fixtures over it."""
    others = [home.item(other).box(at) for other, at in layout.items() if at.on == piece.id and other != item.id]
    return [*others, *home.fixtures_over(piece)]


def _is_within(box: Box, point: Pose, distance: float) -> bool:
    """Tell quickly whether any part of a box could be within `distance` of a point."""
    return point.distance(box.pose) < distance + math.hypot(box.width, box.depth) / 2


def _cushion_under(home: Home, seat: Piece, station: Station, item: Box) -> float | None:
    """Return the height at which an item would lie on a seat, clear of its back and arms."""
    if isinstance(home, SceneHome):
        tops = [max((s.box.top for s in home.solids_near(corner, 0.03)), default=0) for corner in item.corners()]
        return max(tops) if all(abs(top - station.height) < 0.15 for top in tops) else None
    cushions = Box(seat.box.pose.moved(0.1), seat.box.z, seat.box.width - 0.4, seat.box.depth - 0.2, seat.box.height)
    return station.height if cushions.covers(item) else None


def _with_gripper_room(item: Item, spot: Spot) -> Box:
    width, depth, height = item.size
    return Box(spot.pose, spot.z, max(width, _GRIPPER_WIDTH), depth, max(height, 0.1))
