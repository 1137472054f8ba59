"""What a camera can see of a home, and what must be taken away for a view from above."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Box, Pose, wrap
from coopera.home.model import Home, Piece, Room
from coopera.sim.engine import Shot

_HALF_VIEW = 0.85  # of the widest frame, with the head bowed


def rooms_in_view(home: Home, eye: Pose) -> list[Room]:
    """Return the eye's room, and those that a chain of doors in its field of view opens onto."""
    seen = {room.name for room in home.rooms if room.contains(eye)}
    ahead = [door for door in home.doors if _in_view(eye, door.box)]
    for _ in ahead:
        seen.update(name for door in ahead if seen.intersection(door.rooms) for name in door.rooms)
    return [room for room in home.rooms if room.name in seen]


def in_the_way(home: Home, shot: Shot, human: Pose) -> list[str]:
    """Name what would hide the subject of a shot: `ceiling`, `wall N` and `piece ID`. A piece in use stays."""
    focus = Pose(shot.focus[0], shot.focus[1], shot.azimuth)

    def cut(box: Box) -> bool:
        """A wall goes if its line passes between the focus and the camera."""
        focus_side, _ = box.pose.local(focus.x, focus.y)
        return bool(focus_side * math.cos(box.pose.yaw - shot.azimuth) > 0)

    def middle(box: Box, back: float) -> Box:
        return Box(box.pose.moved(-back), box.z, box.width, box.depth, box.height)

    walls = [index for index, wall in enumerate(home.walls) if cut(middle(wall.box, wall.box.depth / 2))]
    behind = np.linspace(0.5, 3, 11)
    xs, ys = focus.x - behind * math.cos(shot.azimuth), focus.y - behind * math.sin(shot.azimuth)
    heights = 0.7 + behind * math.tan(shot.elevation)

    def hides(piece: Piece) -> bool:
        if piece.mount == "wall":
            return cut(middle(piece.box, piece.box.depth / 2 + 0.065))
        return piece.box.top > 1.4 and bool(np.any((piece.box.distance(xs, ys) < 0.15) & (heights < piece.box.top)))

    idle = (
        piece for piece in home.pieces.values() if not (piece.station and piece.station.pose.distance(human) < 0.05)
    )
    pieces = [piece.id for piece in idle if hides(piece)]
    return ["ceiling", *(f"wall {wall}" for wall in walls), *(f"piece {piece}" for piece in pieces)]


def _in_view(eye: Pose, door: Box) -> bool:
    distance = eye.distance(door.pose)
    if distance <= door.width:
        return True
    return abs(wrap(eye.bearing(door.pose) - eye.yaw)) < _HALF_VIEW + math.asin(door.width / 2 / distance)
