"""Decides which rooms a camera can see, and which walls and furniture to hide so that it sees its subject."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array, Box, Pose, wrap
from coopera.home.model import Home, Piece, Room
from coopera.home.scene_home import STAGE, SceneHome
from coopera.sim.engine import Shot

_HALF_VIEW = 0.85  # half the horizontal view of the widest frame with the head bowed, in radians
_SLICE, _SLICES = 0.1, 90
_TALL, _ABREAST = 1.2, 1.2  # In metres: how high a thing must be to screen a subject, and how near the line of sight.


def behind_walls(home: Home, eye: Pose, points: Array, radii: Array) -> NDArray[np.bool_]:
    """Mark the circles, given by their x, y and radius, that an eye in a home with doors cannot see."""
    here = [room for room in home.rooms if room.contains(eye)]
    through_a_door = np.zeros(len(points), bool)
    for door in (door.box for door in home.doors if any(room.name in door.rooms for room in here)):
        jambs = [door.pose.moved(0, side * door.width / 2) for side in (-1, 1)]
        right, left = sorted(jambs, key=lambda jamb: wrap(eye.bearing(jamb) - eye.bearing(door.pose)))
        inside_right, inside_left = eye.facing(right).local(*points.T)[1], -eye.facing(left).local(*points.T)[1]
        through_a_door |= np.minimum(inside_right, inside_left) > -radii
    return ~(within(here, points) | through_a_door)


def within(rooms: list[Room], points: Array) -> NDArray[np.bool_]:
    """Mark the points that are in one of the rooms, or in its walls."""
    bounds = np.reshape([(room.west, room.south, room.east, room.north) for room in rooms], (-1, 1, 4))
    return ((bounds[..., :2] - 0.1 < points) & (points < bounds[..., 2:] + 0.1)).all(axis=2).any(axis=0)


def rooms_in_view(home: Home, eye: Pose) -> list[Room]:
    """Return the room that the eye is in, and those that it may see through the doors in its field of view."""
    seen = {room.name for room in home.rooms if room.contains(eye)}
    ahead = [door for door in home.doors if _in_view(eye, door.box)]
    for _ in ahead:
        seen.update(name for door in ahead if seen.intersection(door.rooms) for name in door.rooms)
    return [room for room in home.rooms if room.name in seen]


def in_the_way(home: Home, shot: Shot, human: Pose) -> list[str]:
    """Name the things that would hide the subject of a shot, as `ceiling`, `wall N` or `piece ID`.

    A camera in its subject's room needs only the ceiling gone. The furniture that the human is using is never named,
    nor is a surface, whose items would float. For a home that is drawn with a scene's own meshes, the list may also
    hold names that belong to nothing.
    """
    if shot.hidden is not None:
        return list(shot.hidden)
    focus, eye = Pose(shot.focus[0], shot.focus[1], shot.azimuth), Pose(*shot.eye[:2].tolist())

    def cut(box: Box, back: float = 0.0) -> bool:
        """Tell whether a line across a box, `back` metres behind its middle, passes between the focus and the eye."""
        return bool((box.pose.local(focus.x, focus.y)[0] + back) * (box.pose.local(eye.x, eye.y)[0] + back) < 0)

    def screens(box: Box) -> bool:
        forward, left = focus.local(box.pose.x, box.pose.y)
        return box.top > _TALL and -shot.distance - 1 < forward < -0.3 and abs(left) < _ABREAST + box.width / 2

    def hides(piece: Piece) -> bool:
        if piece.mount == "wall":
            return cut(piece.box, piece.box.depth / 2 + 0.065)
        return not piece.surface and screens(piece.box)

    def overhangs(box: Box) -> bool:
        """A scene does not say which objects hang on a wall, so any that is thin and high counts as hanging."""
        if box.top > _TALL and min(box.width, box.depth) < 0.25:
            return cut(box if box.depth < box.width else replace(box, pose=box.pose.moved(0, turn=math.pi / 2)))
        return screens(box) or (box.z > _TALL and focus.local(box.pose.x, box.pose.y)[0] < 1)

    in_use = {p.id for p in home.pieces.values() if p.station and p.station.pose.distance(human) < 0.05}
    if isinstance(home, SceneHome):
        stay = {STAGE, *(f"piece {piece}" for piece in in_use), *(f"item {item}" for item in home.items)}
        things = dict.fromkeys(mesh.of for mesh in home.meshes if mesh.of not in stay and overhangs(mesh.box))
        return ["ceiling", *_slices_before(home, focus), *things]
    if any(room.contains(focus) and room.contains(eye) for room in home.rooms):
        return ["ceiling"]
    walls = [index for index, wall in enumerate(home.walls) if cut(wall.box, wall.box.depth / 2)]
    pieces = [piece.id for piece in home.pieces.values() if piece.id not in in_use and hides(piece)]
    return ["ceiling", *(f"wall {wall}" for wall in walls), *(f"piece {piece}" for piece in pieces)]


def solids(home: Home) -> dict[str, Box]:
    """Return the boxes that can block a view, by the names that `in_the_way` gives them."""
    if isinstance(home, SceneHome):
        return {mesh.of: mesh.box for mesh in home.meshes if mesh.of != STAGE and not mesh.of.startswith("item ")}
    walls = {f"wall {index}": wall.box for index, wall in enumerate(home.walls)}
    return walls | {f"piece {piece.id}": piece.box for piece in home.pieces.values() if piece.mount != "flat"}


def slice_number(place: float) -> int:
    """Return the slice that a coordinate lies in.

    A scene's walls come as one mesh. It is cut into thin slices along each horizontal axis, so that a camera can hide
    some of them.
    """
    return math.floor(place / _SLICE)


def slice_name(axis: int, number: int) -> str:
    return f"wall {'xy'[axis]}{number}".replace("-", "m")


def _slices_before(home: SceneHome, focus: Pose) -> Iterator[str]:
    """Name the slices that lie between the focus and the camera."""
    frame = Pose(0, 0, next((mesh.box.pose.yaw for mesh in home.meshes if mesh.of == STAGE), 0))
    behind = focus.moved(-1)
    for axis, (here, there) in enumerate(zip(frame.local(focus.x, focus.y), frame.local(behind.x, behind.y))):
        step = 1 if there > here else -1
        yield from (slice_name(axis, slice_number(here) + step * count) for count in range(1, _SLICES))


def _in_view(eye: Pose, door: Box) -> bool:
    distance = eye.distance(door.pose)
    if distance <= door.width:
        return True
    return abs(wrap(eye.bearing(door.pose) - eye.yaw)) < _HALF_VIEW + math.asin(door.width / 2 / distance)
