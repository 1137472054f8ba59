"""Fetch's joints, in the order of a trajectory's columns, and the poses that it drives in."""

from __future__ import annotations

import math

import numpy as np

_SHOULDER = ("torso_lift", "shoulder_pan", "shoulder_lift", "upperarm_roll")
ARM_JOINTS = (*_SHOULDER, "elbow_flex", "forearm_roll", "wrist_flex", "wrist_roll")
JOINTS = ("x", "y", "yaw", *ARM_JOINTS, "head_pan", "head_tilt", "l_gripper_finger", "r_gripper_finger")
BASE, ARM, HEAD, FINGERS = slice(0, 3), slice(3, 11), slice(11, 13), slice(13, 15)

ARM_SCALE = np.array([4.0, 1, 1, 1, 1, 1, 1, 0.5])
"""A metre of torso lift counts as four radians, and the wrist's roll moves little."""
HEAD_FIELD_OF_VIEW = 50
"""In degrees, from top to bottom."""
GRIP_PITCH = math.pi / 4
IK_TOLERANCE = 0.002
"""In metres. Ten times as much is allowed in radians."""
TUCKED = np.array([0.2, 1.32, 1.4, -0.2, 1.72, 0.0, 1.45, 0.0])
"""Out of the head camera's way."""
CARRYING = np.array([0.19, 0.48, -1.15, 1.28, -2.245, -2.78, 1.46, 0.13])
"""Close in, with room for the largest item to hang below the gripper."""
