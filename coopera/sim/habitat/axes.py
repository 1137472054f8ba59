"""A home has z up and y to the north. Habitat has y up and z to the south."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array, Pose, rotation

TO_HABITAT = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def point(pose: Pose, z: float = 0.0) -> list[float]:
    return [float(pose.x), float(z), -float(pose.y)]


def frame(turn: Array, shift: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, shift
    return matrix


def placed(x: float, y: float, z: float, yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Return Habitat's transformation for an asset that has y up and its front along x."""
    in_home = frame(rotation(0, 0, yaw) @ rotation(0, pitch, 0) @ rotation(roll, 0, 0), np.array([x, y, z]))
    return TO_HABITAT @ in_home @ TO_HABITAT.T


def unplaced(transformation: Array) -> Array:
    """Undo `placed`, dropping the noise of Habitat's single precision."""
    m = TO_HABITAT.T @ transformation @ TO_HABITAT
    pitch = math.atan2(-m[2, 0], math.hypot(m[0, 0], m[1, 0]))
    return np.round([*m[:3, 3], math.atan2(m[1, 0], m[0, 0]), pitch, math.atan2(m[2, 1], m[2, 2])], 5)
