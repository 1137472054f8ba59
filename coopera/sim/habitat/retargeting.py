"""Applies our postures to any humanoid that has SMPL-X's joints, whether it is ours or one of habitat_humanoids."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.sim.habitat.axes import TO_HABITAT, frame
from coopera.sim.habitat.urdf import UrdfTree
from coopera.sim.skeleton import Skeleton

_SIDES = ("left", "right")
_LIMBS = {"shoulder": "upperarm", "elbow": "lowerarm", "hip": "thigh", "knee": "calf", "ankle": "foot"}
_MARKS = {"upper-leg": "hip", "hand": "wrist", "finger-3-1": "middle1", "knee": "knee", "ankle": "ankle"}
_MARKS.update(shoulder="shoulder", elbow="elbow")

BONE_OF = {"pelvis": "pelvis", "spine1": "chest", "head": "head"}
"""The bone that each link follows. Any other link follows its parent."""
BONE_OF.update({f"{side}_{link}": f"{bone}_{side[0]}" for side in _SIDES for link, bone in _LIMBS.items()})
LANDMARKS = {f"{side[0]}-{name}": f"{side}_{link}" for side in _SIDES for name, link in _MARKS.items()}
"""The link that lies at each joint of a `Skeleton`."""
LANDMARKS["neck"] = "head"


class HumanoidRetargeter:
    def __init__(self, tree: UrdfTree) -> None:
        self._moved = [link for link in BONE_OF if link != "pelvis"]
        tree.require([*self._moved, *LANDMARKS.values()], "a humanoid with SMPL-X's joints")
        self._tree, self._rest = tree, tree.frames(list(tree.joints), {})
        place = {link: matrix[:3, 3] for link, matrix in self._rest.items()}
        left = _nearest_axis(place["left_hip"] - place["right_hip"])
        up = _nearest_axis(place["head"] - place["left_hip"])
        self._to_body = np.array([np.cross(left, up), left, up])
        self._skeleton = Skeleton({name: self._to_body @ place[link] for name, link in LANDMARKS.items()})

    def pose(self, posture: Array) -> tuple[Array, dict[str, Array]]:
        """Return the root's transformation in Habitat, and a quaternion (x, y, z, w) for each link that turns."""
        bones = self._skeleton.pose(posture)
        turns = []
        for link in self._moved:
            above = self._tree.joints[link].parent
            while above not in BONE_OF and above in self._tree.joints:
                above = self._tree.joints[above].parent
            own_axes = self._to_body @ self._rest[link][:3, :3]
            turns.append(own_axes.T @ bones[BONE_OF.get(above, "pelvis")][0].T @ bones[BONE_OF[link]][0] @ own_axes)
        turn, shift = bones["pelvis"]
        root = TO_HABITAT @ frame(turn @ self._to_body, shift)
        return root, dict(zip(self._moved, Rotation.from_matrix(np.array(turns)).as_quat()))


def _nearest_axis(direction: Array) -> Array:
    return np.sign(direction) * (np.arange(3) == abs(direction).argmax())
