"""Places each bone of the human for a posture, with two-bone inverse kinematics for the arms and legs.

A posture says where the hips, hands and feet are. A `Bearing` adds what only a picture needs, such as the gaze and the
fingers. Its points and directions are in the posture's root frame: forward, left and up.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from coopera.home.geometry import Array, rotation
from coopera.sim import posture as p
from coopera.sim.engine import Hand

FINGERS = ("thumb", "index", "middle", "ring", "pinky")
KNUCKLES = tuple(f"{finger}_0{number}" for finger in FINGERS for number in (1, 2, 3))
_PAIRED = ("eye", "clavicle", "upperarm", "lowerarm", "hand", *KNUCKLES, "thigh", "calf", "foot", "ball")
_SINGLE = ("pelvis", "waist", "ribs", "chest", "neck", "head", "jaw", "lids")
BONES = (*_SINGLE, *(f"{bone}_{side}" for side in "lr" for bone in _PAIRED))

_SPINE = {"pelvis": (0.8, 0.55, 0.3, -0.5), "waist": (1, 0.8, 0.55, -0.3), "ribs": (1, 1, 0.8, 0.1)}
_SPINE["chest"] = (1, 1.18, 1, 0.6)
"""Each bone's share of the torso's turn in a stiff back, and of its tilt, its twist and the slump in a supple one."""
_FIST = (1.45, 1.7, 1.1)
"""The angles of a finger's joints in a fist, from the knuckle outwards."""
_MOST_WRIST_BEND, _MOST_PRONATION = 1.15, 2.5
_BESIDE_THE_HEAD = 0.15  # the height of such a hand above its shoulder
BELLIES = {"slim": 0.15, "average": 0.17, "heavy": 0.23}
"""How far the clothes over a modelled belly are ahead of the hips, for each build."""

Transform = tuple[Array, Array]
"""A rotation and a translation, which take a point of the body in its rest pose to where it is now."""


@dataclass(frozen=True)
class HandPose:
    curl: tuple[float, ...] = (0.2, 0.17, 0.23, 0.28, 0.32)
    """How far each finger is closed, thumb first, from 0 (flat) to 1 (a fist)."""
    opposed: float = 0.35
    """Where the thumb is, from 0 (beside the index finger) to 1 (opposite the palm)."""
    fingers: Array | None = None
    """The direction from the wrist to the knuckles. With None the wrist is straight."""
    palm: Array | None = None
    """The direction that the palm faces. With None the forearm does not roll."""
    aim: float = 1.0
    """How far the hand has turned to `fingers` and `palm`, from 0 to 1."""
    elbow: Array | None = None
    """The direction in which the elbow points. With None it points back, out and down."""
    free: float = 0.0
    """How far the hand may leave its place to stay out of the belly, from 0 to 1. One that holds an item may not."""


@dataclass(frozen=True)
class Bearing:
    supple: float = 1.0
    """At 1 the spine curves, and the neck and the collarbones move. At 0 the torso is one piece."""
    slump: float = 0.0
    """How far the back is rounded, in radians."""
    sway: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The pelvis's shift to the left, its roll and its yaw. The chest stays where the posture has it."""
    gaze: Array | None = None
    """A point to look at."""
    attention: float = 1.0
    """How far the head has turned from the posture's nod to the gaze, from 0 to 1."""
    blink: float = 0.0
    """How far the eyes are shut, from 0 to 1."""
    jaw: float = 0.0
    """How far the mouth is open, from 0 to 1."""
    hands: Mapping[Hand, HandPose] = field(default_factory=lambda: dict.fromkeys(p.SIDES, HandPose()))
    feet: Mapping[Hand, tuple[float, float]] = field(default_factory=lambda: dict.fromkeys(p.SIDES, (0.0, 0.0)))
    """The angles by which each foot's toes are raised, and turned to the left."""
    worn: Mapping[str, float] = field(default_factory=dict)
    """How far each of some items, by id, has got from the hand onto the head, from 0 to 1."""


STIFF = Bearing(supple=0.0)


class Skeleton:
    def __init__(self, joints: dict[str, Array], belly: float = 0.0) -> None:
        """`joints` has the point about which each bone turns, in the rest pose. The pelvis's is between the hips."""
        self.joints, self._belly = joints, belly
        self._hands = {side: _Hand(joints, side) for side in p.SIDES}

    def pose(self, posture: Array, bearing: Bearing = STIFF) -> dict[str, Transform]:
        """Place every bone in the world."""
        torso = p.torso_rotation(posture)
        bones = self._spine(posture, bearing)
        self._place_head(bones, torso @ _pitch(posture[p.NOD]), bearing)
        for side in p.SIDES:
            goal = posture[p.HANDS[side]]
            if free := bearing.hands[side].free:
                goal = goal + free * self._sunk((goal - p.hips(posture)) @ torso) * torso[:, 0]
            self._place_arm(bones, side, goal, torso, bearing)
            self._place_leg(bones, side, posture, bearing)
        heading = rotation(0, 0, posture[p.YAW])
        turns, shifts = (np.array(column) for column in zip(*bones.values()))
        return dict(zip(bones, zip(heading @ turns, shifts @ heading.T + (posture[p.X], posture[p.Y], 0.0))))

    def hand(self, bones: Mapping[str, Transform], side: Hand) -> tuple[Array, Array]:
        """Return a posed hand's axes and its palm's point. The first axis is along the hand, and the palm faces the
        third."""
        hand, bone = self._hands[side], bones[f"hand_{side[0]}"]
        return bone[0] @ hand.axes, _apply(bone, hand.palm)

    def _sunk(self, point: Array) -> float:
        """Return how far forward a hand at a point of the torso's frame must move to lie on the body."""
        ahead, left, up = point.tolist()
        share = np.interp(up, (-0.1, 0.05, 0.2, 0.42, 0.55), (0, 1, 1, 0.8, 0)) * max(1 - (left / 0.24) ** 4, 0)
        return max(float(share) * (self._belly + 0.03) - max(ahead, 0), 0)

    def _attach(self, bones: dict[str, Transform], bone: str, parent: str, turn: Array) -> None:
        """Give a bone a rotation, and keep its joint where its parent has it."""
        bones[bone] = _about(self.joints[bone], _apply(bones[parent], self.joints[bone]), turn)

    def _spine(self, posture: Array, bearing: Bearing) -> dict[str, Transform]:
        bend, lean, twist = posture[[p.BEND, p.LEAN, p.TWIST]].tolist()
        shift, roll, yaw = bearing.sway
        turns = {}
        for (bone, (stiff, tilt, turn, slump)), swayed in zip(_SPINE.items(), (1, 0.5, 0, 0)):
            forward = tilt if lean > 0 else 1 + 0.25 * (1 - tilt)  # Someone who reclines does not arch their back.
            tilt, turn, forward = (stiff + bearing.supple * (share - stiff) for share in (tilt, turn, forward))
            upright = shift / p.TORSO * (bone != "pelvis")  # This brings the shoulders back over the feet.
            sideways = swayed * roll + upright - tilt * bend
            curved = rotation(sideways, forward * lean + slump * bearing.slump, 0)
            turns[bone] = curved @ rotation(0, 0, turn * twist + swayed * yaw)
        hips = p.hips(posture) + np.array([0, shift, 0])
        bones = {"pelvis": _about(self.joints["pelvis"], hips, turns["pelvis"])}
        for parent, bone in zip(_SPINE, list(_SPINE)[1:]):
            self._attach(bones, bone, parent, turns[bone])
        return bones

    def _place_head(self, bones: dict[str, Transform], head: Array, bearing: Bearing) -> None:
        chest, eyes_yaw, eyes_pitch = bones["chest"][0], 0.0, 0.0
        if bearing.gaze is not None:
            between_eyes = (self.joints["eye_l"] + self.joints["eye_r"]) / 2
            yaw, pitch = _angles((bearing.gaze - _apply(bones["chest"], between_eyes)) @ chest)
            # The head turns most of the way, and the eyes do the rest.
            turned = chest @ rotation(0, 0, _within(0.8 * yaw, 1.15)) @ _pitch(_within(0.7 * pitch, 0.6))
            head = _between(head, turned, bearing.attention)
            yaw, pitch = _angles((bearing.gaze - _apply(bones["chest"], between_eyes)) @ head)
            eyes_yaw, eyes_pitch = bearing.attention * _within(yaw, 0.35), bearing.attention * _within(pitch, 0.3)
        self._attach(bones, "neck", "chest", _between(chest, head, 0.45 * bearing.supple))
        self._attach(bones, "head", "neck", head)
        self._attach(bones, "jaw", "head", head @ _pitch(0.11 * bearing.jaw))
        lowered = (1 - bearing.blink) * 0.7 * eyes_pitch + 0.62 * bearing.blink
        self._attach(bones, "lids", "head", head @ _pitch(lowered))
        for eye in ("eye_l", "eye_r"):
            self._attach(bones, eye, "head", head @ rotation(0, 0, eyes_yaw) @ _pitch(eyes_pitch))

    def _place_arm(self, bones: dict[str, Transform], side: Hand, goal: Array, torso: Array, bearing: Bearing) -> None:
        s, sign, hand, wanted = side[0], p.SIDES[side], self._hands[side], bearing.hands[side]
        shoulder, elbow, wrist = (self.joints[f"{bone}_{s}"] for bone in ("upperarm", "lowerarm", "hand"))
        ahead, _, up = ((goal - _apply(bones["chest"], shoulder)) @ bones["chest"][0]).tolist()
        raised, forward = 0.55 * max(up + 0.1, 0) - 0.09, _within(0.9 * max(ahead - 0.25, 0), 0.35)
        shrug = rotation(sign * bearing.supple * min(raised, 0.35), 0, -sign * bearing.supple * forward)
        self._attach(bones, f"clavicle_{s}", "chest", bones["chest"][0] @ shrug)

        start = _apply(bones[f"clavicle_{s}"], shoulder)
        back = torso @ np.array([-0.5, 0.45 * sign, -0.7]) if wanted.elbow is None else wanted.elbow
        hinge = _cross(elbow - shoulder, hand.palm - elbow + (0.1, 0, 0))  # a straight arm bends forwards
        upper, lower = _limb((shoulder, elbow, hand.palm), hinge, start, goal, bend_towards=back)
        turn = lower[0]
        if bearing.supple:
            turn = hand.aimed(turn, wanted)
            upper, lower = _limb((shoulder, elbow, wrist), hinge, start, goal - turn @ (hand.palm - wrist), back)
            # The forearm takes half of the hand's roll, so that the wrist is not wrung.
            along = unit(wrist - elbow)
            roll = _angle_about(along, hand.axes[:, 2], lower[0].T @ turn @ hand.axes[:, 2])
            if up > _BESIDE_THE_HEAD and sign * roll > _MOST_PRONATION:  # There a palm turns backwards the other way.
                roll -= sign * math.tau
            lower = _about(elbow, _apply(lower, elbow), lower[0] @ rotation(*(along * roll / 2)))
        bones[f"upperarm_{s}"], bones[f"lowerarm_{s}"] = upper, lower
        self._attach(bones, f"hand_{s}", f"lowerarm_{s}", turn)
        turns, shifts = hand.knuckles(wanted)
        placed = zip(turn @ turns, shifts @ turn.T + bones[f"hand_{s}"][1])
        bones.update(zip((f"{knuckle}_{s}" for knuckle in KNUCKLES), placed))

    def _place_leg(self, bones: dict[str, Transform], side: Hand, posture: Array, bearing: Bearing) -> None:
        s, (toes_up, yaw) = side[0], bearing.feet[side]
        hip, knee, ankle = (self.joints[f"{bone}_{s}"] for bone in ("thigh", "calf", "foot"))
        start, ahead = _apply(bones["pelvis"], hip), np.array([1.0, 0.1 * p.SIDES[side] + 0.7 * yaw, 0.6])
        leg = _limb((hip, knee, ankle), np.array([0.0, 1.0, 0.0]), start, posture[p.FEET[side]], bend_towards=ahead)
        bones[f"thigh_{s}"], bones[f"calf_{s}"] = leg
        toes_up += posture[p.TOES_UP]
        self._attach(bones, f"foot_{s}", f"calf_{s}", rotation(0, 0, yaw) @ _pitch(-toes_up))
        self._attach(bones, f"ball_{s}", f"foot_{s}", rotation(0, 0, yaw) @ _pitch(-max(toes_up, 0)))


class _Hand:
    """One hand's measures in the rest pose."""

    def __init__(self, joints: Mapping[str, Array], side: Hand) -> None:
        self._joints = np.array([joints[f"{knuckle}_{side[0]}"] for knuckle in KNUCKLES]).reshape(5, 3, 3)
        wrist, (_, index, middle, _, little) = joints[f"hand_{side[0]}"], self._joints[:, 0]
        along = unit(middle - wrist)
        normal = -p.SIDES[side] * unit(_cross(along, little - index))
        self.palm = 0.25 * wrist + 0.75 * middle
        self.axes = np.column_stack([along, _cross(normal, along), normal])
        self._sign = p.SIDES[side]
        self._last: tuple[object, tuple[Array, Array]] | None = None

    def aimed(self, straight: Array, wanted: HandPose) -> Array:
        """Return the hand's rotation, given the one that it has with a straight wrist."""
        along, _, normal = (straight @ self.axes).T
        turn = straight
        if wanted.fingers is not None:
            axis = unit(_cross(along, wanted.fingers))
            turn = rotation(*(axis * min(_angle_about(axis, along, wanted.fingers), _MOST_WRIST_BEND))) @ turn
            along, _, normal = (turn @ self.axes).T
        if wanted.palm is not None:
            turn = rotation(*(along * _angle_about(along, normal, wanted.palm))) @ turn
        return _between(straight, turn, wanted.aim)

    def knuckles(self, wanted: HandPose) -> tuple[Array, Array]:
        """Return the rotations and the translations of the fingers' bones, for a hand that is in its rest pose."""
        key = (*wanted.curl, wanted.opposed)
        if self._last is None or self._last[0] != key:
            turns, shifts = [], []
            bends = [self._thumb(wanted), *map(self._finger, self._joints[1:], wanted.curl[1:])]
            for joints, own_turns in zip(self._joints, bends):
                bone = np.eye(3), np.zeros(3)
                for joint, turn in zip(joints, own_turns):
                    bone = _about(joint, _apply(bone, joint), bone[0] @ turn)
                    turns.append(bone[0])
                    shifts.append(bone[1])
            self._last = key, (np.array(turns), np.array(shifts))
        return self._last[1]

    def _finger(self, joints: Array, curl: float) -> list[Array]:
        along, _, normal = self.axes.T
        first, second = np.diff(joints, axis=0)
        hinge = unit(_cross(first, normal))
        bent = _angle_about(hinge, _cross(normal, hinge), first), _angle_about(hinge, first, second)
        turns = [rotation(*(hinge * (curl * most - rest))) for most, rest in zip(_FIST, (*bent, bent[1]))]
        together = rotation(*(normal * 0.8 * _angle_about(normal, first, along)))  # They are spread in the rest pose.
        return [together @ turns[0], *turns[1:]]

    def _thumb(self, wanted: HandPose) -> list[Array]:
        along, across, normal = self.axes.T
        thumb, curl = self._joints[0, 2] - self._joints[0, 0], wanted.curl[0]
        outwards, swing = self._sign * across, 0.25 + 1.1 * wanted.opposed
        opening = 0.75 - 0.4 * curl
        aside = math.cos(swing) * outwards + math.sin(swing) * normal
        direction = math.cos(opening) * along + math.sin(opening) * aside
        axis, hinge = unit(_cross(thumb, direction)), unit(_cross(thumb, 0.3 * normal - outwards + 0.5 * along))
        base = rotation(*(axis * _angle_about(axis, thumb, direction)))
        return [base, rotation(*(hinge * (0.7 * curl - 0.1))), rotation(*(hinge * (1.0 * curl - 0.2)))]


def _limb(
    rest: tuple[Array, Array, Array], rest_hinge: Array, root: Array, goal: Array, bend_towards: Array
) -> tuple[Transform, Transform]:
    """Place the two bones of a limb so that it reaches from `root` to `goal`, or as near to it as it can."""
    upper, lower = float(np.linalg.norm(rest[1] - rest[0])), float(np.linalg.norm(rest[2] - rest[1]))
    span = float(np.clip(np.linalg.norm(goal - root), abs(upper - lower) + 0.02, upper + lower - 1e-4))
    along = unit(goal - root)
    hinge = unit(_cross(bend_towards, along))
    reach = (upper**2 - lower**2 + span**2) / (2 * span)
    middle = root + reach * along + np.sqrt(max(upper**2 - reach**2, 0)) * _cross(along, hinge)
    first = _frame(middle - root, hinge) @ _frame(rest[1] - rest[0], rest_hinge).T
    second = _frame(root + span * along - middle, hinge) @ _frame(rest[2] - rest[1], rest_hinge).T
    return _about(rest[0], root, first), _about(rest[1], middle, second)


def _frame(direction: Array, hinge: Array) -> Array:
    third = unit(_cross(direction, hinge))
    return np.column_stack([unit(direction), _cross(third, unit(direction)), third])


def _between(start: Array, end: Array, share: float) -> Array:
    """Return the rotation that lies a share of the way from one rotation to another."""
    if share in (0, 1):
        return end if share else start
    change = start.T @ end
    axis = (change - change.T)[[2, 0, 1], [1, 2, 0]]
    angle = math.atan2(math.hypot(*axis.tolist()), change.trace() - 1)
    return start @ rotation(*(unit(axis) * angle * share))


def _angle_about(axis: Array, start: Array, end: Array) -> float:
    """Return the angle about a unit axis that brings one direction nearest to another."""
    return math.atan2(axis @ _cross(start, end), start @ end - (start @ axis) * (end @ axis))


def _angles(direction: Array) -> tuple[float, float]:
    """Return how far a direction is to the left, and how far it is down."""
    x, y, z = direction.tolist()
    return math.atan2(y, x), math.atan2(-z, math.hypot(x, y))


def _within(value: float, most: float) -> float:
    return max(-most, min(value, most))


def _cross(a: Array, b: Array) -> Array:
    """The same as `numpy.cross`, which is so slow on small vectors that it took a fifth of a video frame's time."""
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def unit(vector: Array) -> Array:
    return vector / max(math.hypot(*vector.tolist()), 1e-9)


def _pitch(angle: float) -> Array:
    return rotation(0, angle, 0)


def _about(rest: Array, now: Array, turn: Array) -> Transform:
    return turn, now - turn @ rest


def _apply(transform: Transform, point: Array) -> Array:
    return transform[0] @ point + transform[1]
