"""Fits rectangular rooms to a scene's regions, and finds the doors in its walls."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
from typing import Any

import cv2
import numpy as np

from coopera.home.furnishing import fresh_id
from coopera.home.geometry import Array, Pose
from coopera.home.importing.scene import Region
from coopera.home.model import Room

SAMPLE = 0.05
_SAME_WALL = 0.35
_SMALLEST, _LARGEST = 1.0, 20.0
_NARROWEST_GAP, _NARROWEST_DOOR, _WIDEST_DOOR = 0.55, 1.0, 1.8
_PAINTS = ("#e9e0cc", "#dfe8d8", "#d9dfe9", "#efe3c2", "#d5e8ea")


def room_name(region: Region) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", region.label.split("/")[0].lower()))[:50] or "room"


def name_at(regions: list[Region], point: Pose) -> str:
    """Name the region that a point is in, or nearest to."""

    def depth(region: Region) -> float:
        return cv2.pointPolygonTest(region.outline.astype("f"), (point.x, point.y), True)

    return room_name(max(regions, key=depth)) if regions else ""


def fit_rooms(regions: list[Region]) -> list[Room]:
    """Cover each region with the largest rectangles that fit. Edges on the two sides of a wall are merged."""
    xs, ys = (_wall_lines(np.concatenate([region.outline[:, axis] for region in regions])) for axis in (0, 1))
    taken = np.zeros((len(xs) - 1, len(ys) - 1), bool)
    rooms: dict[str, Room] = {}
    for region in regions:
        outline = region.outline.astype("f")
        middles = [[(a + b) / 2 for a, b in pairwise(lines)] for lines in (xs, ys)]
        inside = np.array([[cv2.pointPolygonTest(outline, (x, y), False) >= 0 for y in middles[1]] for x in middles[0]])
        label = room_name(region)
        floor = "tiles" if re.search("bath|toilet|kitchen|laundry", label) else "carpet" if "bed" in label else "oak"
        while best := _largest(inside.reshape(taken.shape) & ~taken, xs, ys):
            i, j, k, m = best
            taken[i:k, j:m] = True
            name = fresh_id(label, rooms)
            rooms[name] = Room(name, xs[i], ys[j], xs[k], ys[m], floor, _PAINTS[len(rooms) % len(_PAINTS)])
    return list(rooms.values())


def find_doors(rooms: list[Room], walls: Array) -> Iterator[dict[str, Any]]:
    """Yield a door for each gap in `walls`, a horizontal slice of the stage. Narrow doors are widened for Fetch."""
    for a, b in combinations(rooms, 2):
        low = np.maximum((a.west, a.south), (b.west, b.south))
        span = np.minimum((a.east, a.north), (b.east, b.north)) - low
        along, length = int(span.argmax()), float(span.max())
        if abs(span.min()) > 1e-6 or length < _NARROWEST_DOOR:
            continue
        near = walls[abs(walls[:, 1 - along] - low[1 - along]) < _SAME_WALL, along] - low[along]
        solid, _ = np.histogram(near, np.linspace(0, length, 1 + round(length / SAMPLE)))
        for blocked, group in groupby(range(len(solid)), (solid > 0).__getitem__):
            cells = list(group)
            if not blocked and len(cells) * SAMPLE >= _NARROWEST_GAP:
                width = round(min(max((len(cells) + 1) * SAMPLE, _NARROWEST_DOOR), length - 0.02), 2)
                middle = (cells[0] + len(cells) / 2) * length / len(solid)
                at = np.clip(middle, width / 2 + 0.01, length - width / 2 - 0.01)
                door = {"between": [a.name, b.name], "at": round(float(at), 2), "width": width}
                yield {**door, "open": True} if width > _WIDEST_DOOR else door


def _wall_lines(values: Array) -> list[float]:
    groups: list[list[float]] = []
    for value in sorted(values.tolist()):
        if not groups or value - groups[-1][0] > _SAME_WALL:
            groups.append([])
        groups[-1].append(value)
    return [round((group[0] + group[-1]) / 2, 2) for group in groups]


def _largest(free: Any, xs: list[float], ys: list[float]) -> tuple[int, int, int, int] | None:
    best, most = None, 0.0
    for i, k in combinations(range(len(xs)), 2):
        if not _SMALLEST <= xs[k] - xs[i] <= _LARGEST:
            continue
        column = free[i:k].all(axis=0)
        for is_free, group in groupby(range(len(column)), column.__getitem__):
            cells = [cell for cell in group if is_free]
            cells = [cell for cell in cells if ys[cell + 1] - ys[cells[0]] <= _LARGEST]
            depth = ys[cells[-1] + 1] - ys[cells[0]] if cells else 0
            if depth >= _SMALLEST and depth * (xs[k] - xs[i]) > most:
                best, most = (i, cells[0], k, cells[-1] + 1), depth * (xs[k] - xs[i])
    return best
