"""A home that is drawn with its source scene's meshes. It holds its own geometry, so only drawing needs them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from coopera.home.geometry import Array, Box, Outline, Pose, edges, inside
from coopera.home.model import Home, Piece, Room

STAGE = "stage"
WALL = "a wall"
"""What messages call any part of the stage, which is Habitat's word for the building."""


@dataclass(frozen=True)
class ShapedRoom(Room):
    """A room of any shape, whose bounds are those of its corners."""

    corners: Outline

    @property
    def area(self) -> float:
        return abs(signed_area(self.corners))

    def contains(self, point: Pose) -> bool:
        return bool(inside([self.corners], point.x, point.y))

    def distance(self, point: Pose) -> float:
        return 0.0 if self.contains(point) else float(min(e.distance(point.x, point.y) for e in edges(self.corners)))


@dataclass(frozen=True)
class Mesh:
    of: str
    """`stage`, `piece ID`, `item ID`, or `object N` for what has no class."""
    file: str
    matrix: tuple[float, ...]
    """The first three rows of the matrix that takes its points into the home."""
    box: Box
    """The bounds of the object that the mesh belongs to."""


@dataclass(frozen=True)
class SceneHome(Home):
    """Its `walls` and `doors` are empty, and its pieces' boxes are not solid. Everything solid is in `solids`."""

    rooms: tuple[ShapedRoom, ...]
    ground: tuple[Outline, ...] = ()
    """The outlines of the floor, and of the holes in it."""
    solids: tuple[Piece, ...] = ()
    """Boxes that together enclose the meshes. Each one's id names the object that it belongs to."""
    meshes: tuple[Mesh, ...] = ()
    added: tuple[str, ...] = ()
    """The ids of the pieces that the importer added. They are drawn with the catalogue's furniture."""

    def room_at(self, point: Pose) -> ShapedRoom:
        """A point in a doorway belongs to the nearest room."""
        within = (room for room in self.rooms if room.contains(point))
        return next(within, None) or min(self.rooms, key=lambda room: room.distance(point))

    def solids_near(self, point: Pose, distance: float, room: str | None = None) -> list[Piece]:
        x, y, cos, sin, depth, width = self._footprints
        x, y = point.x - x, point.y - y
        gaps = np.hypot((abs(cos * x + sin * y) - depth / 2).clip(0), (abs(cos * y - sin * x) - width / 2).clip(0))
        return [self.solids[index] for index in np.flatnonzero(gaps <= distance)]

    def fixtures_over(self, surface: Piece) -> list[Box]:
        near = self.solids_near(surface.box.pose, math.hypot(surface.box.width, surface.box.depth) / 2 + 0.1)
        return [s.box for s in near if s.box.top > surface.box.top + 0.002 and s.box.z < surface.box.top + 0.5]

    def obstacles(self) -> list[tuple[str, Box]]:
        return [(solid.id, solid.box) for solid in self.solids]

    def bounded_by(self, room: Room, point: Pose) -> bool:
        return True

    @cached_property
    def _footprints(self) -> Array:
        boxes = (solid.box for solid in self.solids)
        rows = [(b.pose.x, b.pose.y, math.cos(b.pose.yaw), math.sin(b.pose.yaw), b.depth, b.width) for b in boxes]
        return np.reshape(rows, (-1, 6)).T


def shaped_room(name: str, corners: Outline) -> ShapedRoom:
    (west, south), (east, north) = np.min(corners, axis=0).tolist(), np.max(corners, axis=0).tolist()
    anticlockwise = corners if signed_area(corners) > 0 else corners[::-1]
    return ShapedRoom(name, west, south, east, north, "oak", "#ece6d8", anticlockwise)


def solid(words: str, box: Box) -> Piece:
    return Piece(words, "solid", "", box, "floor")


def signed_area(corners: Outline) -> float:
    x, y = np.transpose(corners)
    return float(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
