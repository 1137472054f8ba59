"""Works out from a piece's shape where a person sits, lies or stands to use it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from coopera.home.catalogue import FurnitureClass
from coopera.home.floor import Floor, footprint
from coopera.home.geometry import Array, Box, Pose, sides
from coopera.home.importing.solids import rounded
from coopera.home.model import Station
from coopera.home.spots import handovers
from coopera.home.stations import station_at

_SEATS = (0.25, 0.7)
_TRIES = 40
_AT_THE_TABLE = (0.12, 0.65)
_ROOMY = 4

Shape = tuple[Box, Array | None]
"""A piece's bounds, and points on its mesh. A piece from the catalogue has no points."""


def find_station(floor: Floor, kind: FurnitureClass, shape: Shape, chairs: Sequence[Shape]) -> Station | None:
    """Take the best station that a person can get to, and at which Fetch can hand them something."""
    box, points = shape
    if kind.user is None or box.z > 1.2:
        return None
    stations: Iterator[Station] = _standing(kind, box)
    if points is None:
        stations = filter(None, [station_at(kind, box, None)])
    elif kind.user == "sits on":
        stations = iter(sorted(_on_seats(box, points), key=lambda station: _is_taken(floor, station)))
    elif kind.user == "lies on":
        stations = _on_a_bed(box, points)
    elif kind.user == "stands on":
        stations = filter(None, (station_at(kind, side, None) for side in sides(box)))
    elif kind.user == "sits at":
        stations = chain(_on_chairs(kind, box, chairs), stations)
    walkable, best, most = floor.for_human(), None, 0
    possible = (one for one in map(_rounded, stations) if walkable.entry(one) and _has_headroom(floor, one))
    for station in islice(possible, _TRIES):
        ways = len(list(islice(handovers(floor.for_fetch([footprint(station)]), station), _ROOMY)))
        if ways > most:
            best, most = station, ways
        if most == _ROOMY:
            break
    return best


def _has_headroom(floor: Floor, station: Station) -> bool:
    """Someone who stands at their work leans over it, and would have their head in a hood or a wall cabinet."""
    near = floor.home.solids_near(station.pose.moved(0.2), 0.15) if station.posture == "stand" else []
    return not any(solid.box.top > 1.5 and solid.box.z < 1.75 for solid in near)


def _is_taken(floor: Floor, station: Station) -> bool:
    """Tell whether something, such as a cushion, lies on a seat."""
    return any(abs(solid.box.z - station.height) < 0.15 for solid in floor.home.solids_near(station.pose, 0.15))


def _standing(kind: FurnitureClass, box: Box) -> Iterator[Station]:
    work, nearest = box.top if kind.surface else kind.work, 0.5 if box.top > 1.5 else 0.3
    for further in (0, 0.1, 0.2):
        for side in sorted(sides(box), key=lambda side: -side.width):
            for along in _outwards(side.width / 2 - 0.25, 0.2):
                pose = side.pose.moved(side.depth / 2 + nearest + further, along, math.pi)
                yield Station(pose, "stand", 0.0, (pose,), work)


def _on_chairs(kind: FurnitureClass, table: Box, chairs: Sequence[Shape]) -> Iterator[Station]:
    """A chair serves if it is near the table and does not have its back to it."""
    for box, points in chairs:
        if points is not None and _AT_THE_TABLE[0] < table.distance(box.pose.x, box.pose.y) < _AT_THE_TABLE[1]:
            seat = min(sides(box), key=lambda side: table.distance(*_xy(side.pose.moved(0.12))))
            height = _height(points, seat.pose.moved(0.05))
            if _SEATS[0] < height < _SEATS[1] and _height(points, seat.pose.moved(seat.depth / 2)) < height + 0.2:
                station = station_at(kind, table, (kind.model_copy(update={"support": height}), seat))
                yield from filter(None, [station])


def _on_seats(box: Box, points: Array) -> Iterator[Station]:
    """Find level places to sit along each side of a piece. Those with a backrest behind them come first."""
    found = []
    for side in sides(box):
        forward, left = side.pose.local(points[:, 0], points[:, 1])
        for along in _outwards(side.width / 2 - 0.3, 0.15):
            if not (strip := abs(left - along) < 0.25).any():
                continue
            edge = float(forward[strip].max())
            pose = side.pose.moved(edge - 0.3, along)
            heights = [_height(points, pose.moved(ahead, aside)) for ahead in (0, 0.18) for aside in (0, -0.15, 0.15)]
            if _SEATS[0] < heights[0] < _SEATS[1] and np.ptp(heights) < 0.15:
                lanes = ((abs(left - along - aside) < 0.05) & (forward > edge - 1) for aside in (-0.15, 0, 0.15))
                back = all(points[lane, 2].max(initial=0) > heights[0] + 0.15 for lane in lanes)
                entries = tuple(pose.moved(0.3 + distance) for distance in (0.26, 0.32, 0.4))
                found.append(((not back, abs(along)), Station(pose, "sit", heights[0], entries)))
    return (station for _, station in sorted(found, key=lambda entry: entry[0]))


def _on_a_bed(box: Box, points: Array) -> Iterator[Station]:
    """Yield a place on each side of a bed. Its highest end is taken to be its head."""
    long_enough = [side for side in sides(box) if side.depth > 1.7]
    for side in sorted(long_enough, key=lambda side: -_height(points, side.pose.moved(-side.depth / 2), 0.25))[:1]:
        for sign in (-1, 1):
            pose = side.pose.moved(1.02 - side.depth / 2, sign * max(side.width / 2 - 0.42, 0))
            entries = tuple(pose.moved(ahead, sign * aside) for aside in (0.7, 0.85) for ahead in (0.1, 0.4))
            yield Station(pose, "lie", _height(points, pose), entries)


def _height(points: Array, place: Pose, radius: float = 0.06) -> float:
    return round(float(points[np.hypot(*(points[:, :2] - _xy(place)).T) < radius, 2].max(initial=0)), 3)


def _xy(pose: Pose) -> tuple[float, float]:
    return pose.x, pose.y


def _outwards(limit: float, step: float) -> list[float]:
    count = int(max(limit, 0) / step)
    return sorted((step * n for n in range(-count, count + 1)), key=abs)


def _rounded(station: Station) -> Station:
    return replace(station, pose=rounded(station.pose), entries=tuple(map(rounded, station.entries)))
