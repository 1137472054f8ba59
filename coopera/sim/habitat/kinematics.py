"""Forward and inverse kinematics of the Fetch in a URDF file, in the frame of its base."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.sim.fetch import ARM_JOINTS, ARM_SCALE, GRIP_PITCH, IK_TOLERANCE, JOINTS
from coopera.sim.habitat.axes import TO_HABITAT
from coopera.sim.habitat.urdf import UrdfTree

LINKS = [f"{joint}_link" for joint in JOINTS[3:]]
"""For each of Fetch's joints other than the base's, the link that it moves."""
_ARM = LINKS[: len(ARM_JOINTS)]
CAMERA = "head_camera_rgb_frame"
WRIST = "wrist_roll_link"
_GRIP = np.array([0.1864, 0, 0, 1])  # the point between the fingers, in the wrist's frame
_WEIGHTS = np.array([1, 1, 1, 0.3, 0.3, 0.3])
_LONGEST_STEP = 0.6


def grip_of(wrist: Array) -> tuple[Array, Array]:
    return (wrist @ _GRIP)[:3], wrist[:3, :3]


class Kinematics:
    def __init__(self, tree: UrdfTree) -> None:
        tree.require([*LINKS, CAMERA], "a Fetch")
        self._tree, self._axes = tree, np.array([tree.joints[link].axis[:, None] for link in _ARM])

    def frames(self, links: list[str], values: Array) -> dict[str, Array]:
        """Return the frames of some links. `values` holds the joint values of LINKS, and may stop short of the last."""
        return self._tree.frames(links, dict(zip(LINKS, values.tolist())), TO_HABITAT.T)

    def solve(self, point: Array, yaw: float, seed: Array, low: Array, high: Array) -> Array | None:
        """Find joint values by damped least squares, or return None.

        A joint that is at its limit is left out of a step.
        """
        import cv2

        wanted, arm = Rotation.from_euler("ZY", [yaw, GRIP_PITCH]).as_matrix(), np.clip(seed, low, high)
        for _ in range(40):
            frames = self.frames([WRIST], arm)
            grip, turn = grip_of(frames[WRIST])
            error = np.concatenate([point - grip, cv2.Rodrigues(wanted @ turn.T)[0].ravel()])
            if np.linalg.norm(error[:3]) < IK_TOLERANCE and np.linalg.norm(error[3:]) < 10 * IK_TOLERANCE:
                return arm
            placed = np.array([frames[link] for link in _ARM])
            axes = (placed[:, :3, :3] @ self._axes)[:, :, 0]
            columns = np.hstack([np.cross(axes, grip - placed[:, :3, 3]), axes])
            columns[0] = *axes[0], 0, 0, 0  # the torso's joint slides, where the others turn
            columns, error = columns * _WEIGHTS / ARM_SCALE[:, None], error * _WEIGHTS
            damping = (1e-4 + 0.2 * error @ error) * np.eye(6)
            for _ in range(2):
                step = columns @ np.linalg.solve(columns.T @ columns + damping, error)
                columns[((arm <= low) & (step < 0)) | ((arm >= high) & (step > 0))] = 0
            arm = np.clip(arm + step / max(abs(step).max() / _LONGEST_STEP, 1) / ARM_SCALE, low, high)
        return None
