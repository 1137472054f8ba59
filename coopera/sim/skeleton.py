"""Places each bone of the human for a posture, with two-bone inverse kinematics for the arms and legs."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array, rotation
from coopera.sim import posture as p

_LIMBS = ("upperarm", "lowerarm", "thigh", "calf", "foot")
BONES = ("pelvis", "chest", "head", *(f"{limb}_{side}" for side in "lr" for limb in _LIMBS))

Transform = tuple[Array, Array]
"""A rotation and a translation, which take a point of the body in its rest pose to where it is now."""


class Skeleton:
    def __init__(self, joints: dict[str, Array]) -> None:
        self.joints = joints

    def pose(self, posture: Array) -> dict[str, Transform]:
        """Place every bone in the world."""
        hips = (self.joints["l-upper-leg"] + self.joints["r-upper-leg"]) / 2
        torso = p.torso_rotation(posture)
        bones = {
            "pelvis": _about(hips, p.hips(posture), p.torso_rotation(posture, 0.8)),
            "chest": _about(hips, p.hips(posture), torso),
        }
        neck = self.joints["neck"]
        bones["head"] = _about(neck, _apply(bones["chest"], neck), torso @ _pitch(posture[p.NOD]))
        for side, sign in p.SIDES.items():
            s = side[0]
            shoulder, elbow, hip, knee, ankle, wrist, knuckle = (
                self.joints[f"{s}-{name}"]
                for name in ("shoulder", "elbow", "upper-leg", "knee", "ankle", "hand", "finger-3-1")
            )
            palm = 0.25 * wrist + 0.75 * knuckle
            hinge = _cross(elbow - shoulder, palm - elbow + (0.1, 0, 0))  # a straight arm bends forwards
            start, back = _apply(bones["chest"], shoulder), torso @ np.array([-0.5, 0.45 * sign, -0.7])
            arm = _limb((shoulder, elbow, palm), hinge, start, posture[p.HANDS[side]], bend_towards=back)
            bones[f"upperarm_{s}"], bones[f"lowerarm_{s}"] = arm
            start, ahead = _apply(bones["pelvis"], hip), np.array([1.0, 0.1 * sign, 0.6])
            leg = _limb((hip, knee, ankle), np.array([0.0, 1.0, 0.0]), start, posture[p.FEET[side]], bend_towards=ahead)
            bones[f"thigh_{s}"], bones[f"calf_{s}"] = leg
            bones[f"foot_{s}"] = _about(ankle, _apply(bones[f"calf_{s}"], ankle), _pitch(-posture[p.TOES_UP]))
        heading = rotation(0, 0, posture[p.YAW])
        origin = np.array([posture[p.X], posture[p.Y], 0.0])
        return {bone: (heading @ turn, origin + heading @ shift) for bone, (turn, shift) in bones.items()}


def _limb(
    rest: tuple[Array, Array, Array], rest_hinge: Array, root: Array, goal: Array, bend_towards: Array
) -> tuple[Transform, Transform]:
    """Place the two bones of a limb so that it reaches from `root` to `goal`, or as near to it as it can."""
    upper, lower = float(np.linalg.norm(rest[1] - rest[0])), float(np.linalg.norm(rest[2] - rest[1]))
    span = float(np.clip(np.linalg.norm(goal - root), abs(upper - lower) + 0.02, upper + lower - 1e-4))
    along = _unit(goal - root)
    hinge = _unit(_cross(bend_towards, along))
    reach = (upper**2 - lower**2 + span**2) / (2 * span)
    middle = root + reach * along + np.sqrt(max(upper**2 - reach**2, 0)) * _cross(along, hinge)
    first = _frame(middle - root, hinge) @ _frame(rest[1] - rest[0], rest_hinge).T
    second = _frame(root + span * along - middle, hinge) @ _frame(rest[2] - rest[1], rest_hinge).T
    return _about(rest[0], root, first), _about(rest[1], middle, second)


def _frame(direction: Array, hinge: Array) -> Array:
    third = _unit(_cross(direction, hinge))
    return np.column_stack([_unit(direction), _cross(third, _unit(direction)), third])


def _cross(a: Array, b: Array) -> Array:
    """The same as `numpy.cross`, which is so slow on small vectors that it took a fifth of a video frame's time."""
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def _unit(vector: Array) -> Array:
    return vector / max(math.hypot(*vector.tolist()), 1e-9)


def _pitch(angle: float) -> Array:
    return rotation(0, angle, 0)


def _about(rest: Array, now: Array, turn: Array) -> Transform:
    return turn, now - turn @ rest


def _apply(transform: Transform, point: Array) -> Array:
    return transform[0] @ point + transform[1]
