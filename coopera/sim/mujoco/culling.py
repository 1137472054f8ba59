"""Finds the geoms that a camera cannot see. MuJoCo would otherwise spend time on drawing them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array, Box, Pose, wrap
from coopera.home.model import Home, Room
from coopera.sim.world import OUT_OF_SIGHT

_HALF_VIEW = 0.85  # half the horizontal view of the widest frame with the head bowed, in radians
_RAYS = 1024
_ANGLES = np.linspace(-math.pi, math.pi, _RAYS + 1)
_COS, _SIN = np.cos(_ANGLES), np.sin(_ANGLES)
_CORNERS = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])


def in_the_picture(model: Any, data: Any, lens: Any, aspect: float, margin: Any = 0.01) -> NDArray[np.intp]:
    """Return the geoms whose bounding sphere, and then whose bounding box, comes within a margin of a camera's view."""
    slope = lens.frustum_top / lens.frustum_near
    sides = ((lens.up, slope), (np.cross(lens.forward, lens.up), slope * aspect))
    normals = np.array([sign * axis - most * lens.forward for axis, most in sides for sign in (1, -1)], float)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)  # They point out of the view's four sides.
    beyond = normals @ (data.geom_xpos - lens.pos).T - margin
    geoms = np.flatnonzero((beyond.max(axis=0) < model.geom_rbound) & (data.geom_xpos[:, 2] > OUT_OF_SIGHT / 2))
    turned, box = normals @ data.geom_xmat[geoms].reshape(-1, 3, 3), model.geom_aabb[geoms, :, None]
    nearest = beyond.T[geoms] + (turned @ box[:, :3] - abs(turned) @ box[:, 3:])[:, :, 0]
    return geoms[nearest.max(axis=1) < 0]


def behind_walls(model: Any, data: Any, eye: Array, geoms: NDArray[np.intp], walls: Sequence[Box]) -> NDArray[np.bool_]:
    """Mark the geoms that are wholly hidden by walls, all of which stand on the floor.

    The plan is cut into thin sectors round the eye. A geom is hidden if, in every sector that it touches, it is farther
    than a wall that closes the sector and does not rise above that wall.
    """
    if not walls:
        return np.zeros(len(geoms), bool)
    distances, slopes = _horizon(eye, walls)
    box, turn = model.geom_aabb[geoms], data.geom_xmat[geoms].reshape(-1, 3, 3)
    centres = data.geom_xpos[geoms] + (turn @ box[:, :3, None])[:, :, 0] - eye
    halves = (abs(turn) @ box[:, 3:, None])[:, :, 0]
    nearest, farthest = (np.hypot(*(abs(centres) + sign * halves).clip(0)[:, :2].T) for sign in (-1, 1))
    top = centres[:, 2] + halves[:, 2]
    slope = top / np.where(top > 0, nearest, farthest).clip(1e-6)
    bearing = np.arctan2(centres[:, 1], centres[:, 0])
    corners = centres[:, None, :2] + _CORNERS * halves[:, None, :2]
    turns = (np.arctan2(corners[..., 1], corners[..., 0]) - bearing[:, None] + math.pi) % math.tau - math.pi
    first, last = ((bearing + turn + math.pi) * _RAYS // math.tau for turn in (turns.min(axis=1), turns.max(axis=1)))
    # The sectors are listed three times over, so that no geom's span wraps round.
    spans = (np.column_stack([first, last + 1]).astype(int) + _RAYS).ravel()
    farthest_wall = np.maximum.reduceat(np.tile(distances, 3), spans)[::2]
    lowest_wall = np.minimum.reduceat(np.tile(slopes, 3), spans)[::2]
    return (nearest > farthest_wall) & (slope < lowest_wall)


def _horizon(eye: Array, walls: Sequence[Box]) -> tuple[Array, Array]:
    """Return for each sector round an eye how far the nearest wall that closes it is, and the slope of its top."""
    rows = np.array([(wall.pose.x, wall.pose.y, wall.top, wall.pose.yaw, wall.width) for wall in walls])
    (x, y, rise), (yaw, width) = (rows[:, :3] - eye).T[:, :, None], rows.T[3:, :, None]
    along_x, along_y = -np.sin(yaw), np.cos(yaw)
    with np.errstate(divide="ignore", invalid="ignore"):
        across = _COS * along_y - _SIN * along_x
        reach, aside = (x * along_y - y * along_x) / across, (x * _SIN - y * _COS) / across
    reach = np.where((reach > 0) & (abs(aside) <= width / 2), reach, np.inf)
    closing = np.maximum(reach[:, :-1], reach[:, 1:])
    distances = closing.min(axis=0)
    return distances, rise[closing.argmin(axis=0), 0] / distances


def in_other_rooms(
    home: Home, model: Any, data: Any, lens: Any, of_the_building: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Mark the geoms that one eye of the head camera's stereo pair cannot see through a door.

    This leaves out slivers that the camera itself would see beside a jamb. They are not in the frames of editions 0 and
    1, which are frozen.
    """
    eye = Pose(lens.pos[0], lens.pos[1], math.atan2(lens.forward[1], lens.forward[0]))
    points, is_mesh = data.geom_xpos[:, :2], model.geom_type == mujoco.mjtGeom.mjGEOM_MESH
    elsewhere = is_mesh & ~_within(_rooms_in_view(home, eye), points)
    return elsewhere | (_not_through_a_door(home, eye, points, model.geom_rbound) & ~of_the_building)


def _not_through_a_door(home: Home, eye: Pose, points: Array, radii: Array) -> NDArray[np.bool_]:
    """Mark the circles, given by their x, y and radius, that an eye in a home with doors cannot see."""
    here = [room for room in home.rooms if room.contains(eye)]
    through_a_door = np.zeros(len(points), bool)
    for door in (door.box for door in home.doors if any(room.name in door.rooms for room in here)):
        jambs = [door.pose.moved(0, side * door.width / 2) for side in (-1, 1)]
        right, left = sorted(jambs, key=lambda jamb: wrap(eye.bearing(jamb) - eye.bearing(door.pose)))
        inside_right, inside_left = eye.facing(right).local(*points.T)[1], -eye.facing(left).local(*points.T)[1]
        through_a_door |= np.minimum(inside_right, inside_left) > -radii
    return ~(_within(here, points) | through_a_door)


def _within(rooms: list[Room], points: Array) -> NDArray[np.bool_]:
    """Mark the points that are in one of the rooms, or in its walls."""
    bounds = np.reshape([(room.west, room.south, room.east, room.north) for room in rooms], (-1, 1, 4))
    return ((bounds[..., :2] - 0.1 < points) & (points < bounds[..., 2:] + 0.1)).all(axis=2).any(axis=0)


def _rooms_in_view(home: Home, eye: Pose) -> list[Room]:
    """Return the room that the eye is in, and those that it may see through the doors in its field of view."""
    seen = {room.name for room in home.rooms if room.contains(eye)}
    ahead = [door for door in home.doors if _in_view(eye, door.box)]
    for _ in ahead:
        seen.update(name for door in ahead if seen.intersection(door.rooms) for name in door.rooms)
    return [room for room in home.rooms if room.name in seen]


def _in_view(eye: Pose, door: Box) -> bool:
    distance = eye.distance(door.pose)
    if distance <= door.width:
        return True
    return abs(wrap(eye.bearing(door.pose) - eye.yaw)) < _HALF_VIEW + math.asin(door.width / 2 / distance)
