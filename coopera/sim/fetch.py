"""Fetch's joints, in the order of a trajectory's columns, and the poses in which it holds its arm."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array

_SHOULDER = ("torso_lift", "shoulder_pan", "shoulder_lift", "upperarm_roll")
ARM_JOINTS = (*_SHOULDER, "elbow_flex", "forearm_roll", "wrist_flex", "wrist_roll")
JOINTS = ("x", "y", "yaw", *ARM_JOINTS, "head_pan", "head_tilt", "l_gripper_finger", "r_gripper_finger")
BASE, ARM, HEAD, FINGERS = slice(0, 3), slice(3, 11), slice(11, 13), slice(13, 15)

ARM_SCALE = np.array([4.0, 1, 1, 1, 1, 1, 1, 0.5])
"""Weights that make the joints comparable.

A metre of torso lift counts as four radians, and the wrist's roll counts half, because it moves the arm little.
"""
HEAD_FIELD_OF_VIEW = 50
"""The head camera's vertical field of view, in degrees."""
EYE_AHEAD, EYE_HEIGHT = 0.11, 1.06
"""How far the head camera is ahead of the base's axis and above the floor, in metres, with the torso down."""
LENS_ROOM = 0.16
"""A link whose box comes this near the head camera, in metres, would blind it or be cut to shards."""
GRIP_PITCH = math.pi / 4
IK_TOLERANCE = 0.002
"""The error that inverse kinematics may leave in the position, in metres. The angle may be off by ten times that."""
TUCKED = np.array([0.2, 1.32, 1.4, -0.2, 1.72, 0.0, 1.45, 0.0])
"""The arm's pose at the start of an hour, in which the head camera does not see it."""
CARRYING = np.array([0.19, 0.48, -1.15, 1.28, -2.245, -2.78, 1.46, 0.13])
"""The arm is close to the body, with room for the largest item to hang below the gripper."""
READY = np.array([0.19, 1.58, -1.1, 1.28, -2.245, -2.78, 1.46, 0.13])
"""The pose between errands. It is CARRYING with the shoulder swung out of the head camera's view."""
UNTUCKING = np.array(
    [
        [0.21, 1.24, 1.14, -0.03, 1.22, -0.3, 1.49, 0.0],
        [0.3, 1.06, 1.26, 0.38, 0.62, -0.87, 1.47, 0.0],
        [0.35, 1.03, 1.38, 1.24, -0.26, -1.51, 1.81, 0.0],
        [0.32, 1.57, 0.58, 2.45, -1.47, -1.47, 0.78, 0.0],
        [0.36, 1.59, -0.06, 1.99, -2.11, -1.91, 0.77, 0.0],
    ]
)
"""Waypoints from TUCKED to CARRYING, along which the arm stays close to the body without touching it."""


def unfolding(arm: Array) -> float:
    """Tell how far the arm is from the nearest of the poses in which Fetch drives, from 0 to 1."""
    return min(float(abs(np.sin((arm - pose)[1:] / 2)).max()) for pose in (TUCKED, READY, CARRYING))
