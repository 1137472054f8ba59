"""Applies our postures to any humanoid that has SMPL-X's joints, whether it is ours or one of habitat_humanoids."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.sim.habitat.axes import TO_HABITAT, frame
from coopera.sim.habitat.urdf import UrdfTree
from coopera.sim.skeleton import FINGERS, STIFF, Bearing, Skeleton

_PAIRED = {"eye_smplhf": "eye", "collar": "clavicle", "shoulder": "upperarm", "elbow": "lowerarm", "wrist": "hand"}
_PAIRED.update(hip="thigh", knee="calf", ankle="foot", foot="ball")
_PAIRED.update({f"{finger}{number}": f"{finger}_0{number}" for finger in FINGERS for number in (1, 2, 3)})

BONE_OF = {"pelvis": "pelvis", "spine1": "waist", "spine2": "ribs", "spine3": "chest"}
"""The bone that each link follows."""
BONE_OF.update(neck="neck", head="head", jaw="jaw")
BONE_OF.update({f"{side}_{link}": f"{bone}_{side[0]}" for side in ("left", "right") for link, bone in _PAIRED.items()})


class HumanoidRetargeter:
    def __init__(self, tree: UrdfTree, belly: float = 0.0) -> None:
        self._moved = [link for link in BONE_OF if link != "pelvis"]
        tree.require(self._moved, "a humanoid with SMPL-X's joints")
        rest = tree.frames(self._moved, {})
        place = {link: matrix[:3, 3] for link, matrix in rest.items()}
        left = _nearest_axis(place["left_hip"] - place["right_hip"])
        up = _nearest_axis(place["head"] - place["left_hip"])
        self._to_body = np.array([np.cross(left, up), left, up])
        self._own_axes = np.array([self._to_body @ rest[link][:3, :3] for link in self._moved])
        self._parents = [BONE_OF.get(tree.joints[link].parent, "pelvis") for link in self._moved]
        joints = {BONE_OF[link]: self._to_body @ place[link] for link in self._moved}
        joints.update(pelvis=(joints["thigh_l"] + joints["thigh_r"]) / 2, lids=(joints["eye_l"] + joints["eye_r"]) / 2)
        self.skeleton = Skeleton(joints, belly)

    def pose(self, posture: Array, bearing: Bearing = STIFF) -> tuple[Array, dict[str, Array]]:
        """Return the root's transformation in Habitat, and a quaternion (x, y, z, w) for each link that turns."""
        bones = self.skeleton.pose(posture, bearing)
        own = np.array([bones[BONE_OF[link]][0] for link in self._moved]) @ self._own_axes
        parents = np.array([bones[parent][0] for parent in self._parents]) @ self._own_axes
        turn, shift = bones["pelvis"]
        root = TO_HABITAT @ frame(turn @ self._to_body, shift)
        return root, dict(zip(self._moved, Rotation.from_matrix(parents.transpose(0, 2, 1) @ own).as_quat()))


def _nearest_axis(direction: Array) -> Array:
    return np.sign(direction) * (np.arange(3) == abs(direction).argmax())
