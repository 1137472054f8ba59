"""Decides which walls and furniture to hide so that a camera sees its subject."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from coopera.home.geometry import Box, Pose
from coopera.home.model import Home, Piece
from coopera.home.scene_home import STAGE, SceneHome
from coopera.sim.engine import Shot

_SLICE, _SLICES = 0.1, 90
_TALL, _ABREAST = 1.2, 1.2  # In metres: how high a thing must be to screen a subject, and how near the line of sight.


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
        return box.top > _TALL and -shot.distance - 1 < forward < 0.1 and abs(left) < _ABREAST + box.width / 2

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
