"""A home has z up and y to the north. Habitat has y up and z to the south."""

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
    (cy, sy), (cp, sp), (cr, sr) = ((math.cos(angle), math.sin(angle)) for angle in (yaw, pitch, roll))
    in_home = [
        [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, x],
        [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, y],
        [-sp, cp * sr, cp * cr, z],
        [0, 0, 0, 1],
    ]
    return TO_HABITAT @ in_home @ TO_HABITAT.T


def unplaced(transformation: Array) -> Array:
    """Undo `placed`, dropping the noise of Habitat's single precision."""
    m = TO_HABITAT.T @ transformation @ TO_HABITAT
    pitch = math.atan2(-m[2, 0], math.hypot(m[0, 0], m[1, 0]))
    return np.round([*m[:3, 3], math.atan2(m[1, 0], m[0, 0]), pitch, math.atan2(m[2, 1], m[2, 2])], 5)
