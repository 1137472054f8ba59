"""Finds the geoms that a camera cannot see. MuJoCo would otherwise spend time on drawing them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array, Box
from coopera.sim.world import OUT_OF_SIGHT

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
