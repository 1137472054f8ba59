"""Converts between axes. A home has z up and y to the north, and Habitat has y up and z to the south."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array, Pose

TO_HABITAT = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def point(pose: Pose, z: float = 0.0) -> list[float]:
    return [float(pose.x), float(z), -float(pose.y)]


def frame(turn: Array, shift: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, shift
    return matrix


def placed(x: float, y: float, z: float, yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Return Habitat's transformation for an asset that has y up and its front along x."""
    (ca, sa), (cb, sb), (cc, sc) = ((math.cos(angle), math.sin(angle)) for angle in (yaw, pitch, roll))
    return np.array(  # it is multiplied out by hand for speed, since every tick needs it
        [
            [ca * cb, ca * sb * cc + sa * sc, sa * cc - ca * sb * sc, x],
            [-sb, cb * cc, -cb * sc, z],
            [-sa * cb, ca * sc - sa * sb * cc, sa * sb * sc + ca * cc, -y],
            [0, 0, 0, 1],
        ]
    )


def unplaced(transformation: Array) -> Array:
    """Undo `placed`. The result is rounded, to remove the noise of Habitat's single precision."""
    (east, _, _, x), (up, level, tilted, z), (south, _, _, y), _ = transformation.tolist()
    yaw, pitch, roll = math.atan2(-south, east), math.atan2(-up, math.hypot(east, south)), math.atan2(-tilted, level)
    return np.array([x, -y, z, yaw, pitch, roll]).round(5)
