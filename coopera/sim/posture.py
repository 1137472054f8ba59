"""A human's pose as a short vector. Two postures can be blended, and each fits any body of the standard height.

Hands and feet are points in the root frame, which stands on the floor under the human: forward, left and up.
A function that takes `postures` takes either one posture or a row for each of several.

A moment is a posture with more columns, which say where its items are. It serves wherever a posture does.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from coopera.home.geometry import Array, Pose, wrap
from coopera.home.model import Station
from coopera.sim.engine import Hand

X, Y, YAW, HIP_FORWARD, HIP_HEIGHT, LEAN, BEND, TWIST, NOD, TOES_UP = range(10)
FEET = {"left": slice(10, 13), "right": slice(13, 16)}
HANDS = {"left": slice(16, 19), "right": slice(19, 22)}
SIZE = 22
ANGLES = slice(22, 25)
"""A moment's turn, tip and roll of the right hand's item."""
SLIPS = {"left": slice(25, 28), "right": slice(28, 31)}
"""The offset from a hand to where it would have to be to hold its item. It is 0 unless the hand has let go."""

SIDES: dict[Hand, int] = {"left": 1, "right": -1}
OTHER: dict[Hand, Hand] = {"left": "right", "right": "left"}
STANDING_HIP = 0.9
TORSO = 0.48
"""The distance from the hips to the shoulders, in metres."""
ANKLE = 0.075
LAP = 0.1
"""How far a sitter's thighs reach above their hips."""
STRIDE = 1.1
CARRIED = np.array([0.24, 0.17, 0.27])
"""Where the left hand carries an item, in the torso's frame."""
_SHOULDER = 0.17
_ARM, _EASY_REACH = 0.58, 0.5
_NECK, _MOUTH = np.array([0.03, 0, 0.695]), np.array([0.11, 0, -0.035])
_TILTS = np.arange(0, 1.35, 0.07)
_Shares = TypeVar("_Shares", float, Array)


def root(posture: Array) -> Pose:
    return Pose(float(posture[X]), float(posture[Y]), float(posture[YAW]))


def hips(postures: Array) -> Array:
    return postures[..., [HIP_FORWARD, HIP_FORWARD, HIP_HEIGHT]] * (1, 0, 1)


def torso_rotation(postures: Array) -> Array:
    angles = postures[..., [BEND, LEAN, TWIST]]
    return _rotations(angles * (-1, 1, 0)) @ _rotations(angles * (0, 0, 1))


def _rotations(vectors: Array) -> Array:
    return _matrices(vectors.tobytes()).reshape(*vectors.shape, 3)


@lru_cache(8)
def _matrices(vectors: bytes) -> Array:
    """SciPy takes long over a few rotations, and a frame asks for the same ones a dozen times."""
    from scipy.spatial.transform import Rotation

    return np.asarray(Rotation.from_rotvec(np.frombuffer(vectors).reshape(-1, 3).copy()).as_matrix())


def from_torso(postures: Array, points: ArrayLike) -> Array:
    """Convert from the torso's frame, whose origin is between the hips, to the root frame."""
    return hips(postures) + (torso_rotation(postures) @ np.asarray(points)[..., None])[..., 0]


def from_head(postures: Array, points: Array) -> Array:
    """Convert from the head's frame, whose origin is the mouth, to the root frame."""
    nod = _rotations(postures[..., NOD, None] * (0, 1, 0))
    return from_torso(postures, _NECK + nod @ (_MOUTH + points))


def from_root(postures: Array, points: Array) -> Array:
    """Convert from the root frame to the home's."""
    cos, sin, (forward, left) = np.cos(postures[..., YAW]), np.sin(postures[..., YAW]), (points[..., 0], points[..., 1])
    x, y = postures[..., X] + cos * forward - sin * left, postures[..., Y] + sin * forward + cos * left
    return np.stack([x, y, points[..., 2]], axis=-1)


def to_root(postures: Array, points: Array) -> Array:
    """Convert from the home's frame to the root frame."""
    cos, sin = np.cos(postures[..., YAW]), np.sin(postures[..., YAW])
    east, north = points[..., 0] - postures[..., X], points[..., 1] - postures[..., Y]
    return np.stack([cos * east + sin * north, cos * north - sin * east, points[..., 2]], axis=-1)


def shoulders(postures: Array, side: Hand) -> Array:
    return from_torso(postures, (0, _SHOULDER * SIDES[side], TORSO))


def elbows(postures: Array, side: Hand, pointing: ArrayLike = (-0.5, 0.45, -0.7)) -> Array:
    """Return about where an elbow is, without a skeleton. It points forward, out and up in the torso's frame."""
    shoulder, back = shoulders(postures, side), torso_rotation(postures) @ np.multiply(pointing, (1, SIDES[side], 1))
    span = postures[..., HANDS[side]] - shoulder
    squared = np.vecdot(span, span)[..., None]
    out = back - span * np.vecdot(back, span)[..., None] / squared
    bent = np.sqrt(np.maximum(_ARM**2 - squared, 0)) / 2
    return shoulder + span / 2 + bent * out / np.linalg.norm(out, axis=-1, keepdims=True)


def can_reach(posture: Array, hand: Hand, point: Array) -> bool:
    return bool(np.linalg.norm(point - shoulders(posture, hand)) < 1.4 * _EASY_REACH)


def at_rest(station: Station) -> Array:
    """Return the moment of someone who stands, sits or lies still at a station."""
    posture = np.zeros(SLIPS["right"].stop)
    posture[:3] = station.pose.x, station.pose.y, station.pose.yaw
    base = station.height
    if station.posture == "stand":
        hip, foot, hand = base + STANDING_HIP, (0.0, 0.11, base + ANKLE), (0.05, 0.25, -0.13)
    elif station.posture == "sit":
        hip, foot, hand = base + 0.09, (0.45, 0.12, ANKLE), (0.22, 0.15, 0.13)
    else:
        hip, foot, hand = base + 0.09, (0.8, 0.11, base + 0.07), (0.22, 0.15, 0.13)
        posture[TOES_UP] = 1.1
    posture[HIP_HEIGHT] = hip
    for side, sign in SIDES.items():
        posture[FEET[side]] = foot[0], sign * foot[1], foot[2]
        posture[HANDS[side]] = hand[0], sign * hand[1], hip + hand[2]
    return posture


def standing(pose: Pose) -> Station:
    return Station(pose, "stand", 0.0, (pose,))


def carrying(postures: Array, hand: Hand) -> Array:
    """Return the postures with one hand held out in front, clear of the body and above a table's height."""
    postures = postures.copy()
    postures[..., HANDS[hand]] = from_torso(postures, CARRIED * (1, SIDES[hand], 1))
    return postures


def walking(roots: Array, distances: Array, vigours: Array) -> Array:
    """Return the posture at each of some x, y and yaw of someone who has walked that many metres by then.

    A vigour, from 0 to 1, scales the stride. A foot on the ground moves backwards as fast as the body moves forwards,
    so it does not slide.
    """
    postures, still = np.tile(at_rest(standing(Pose(0, 0))), (len(roots), 1)), np.zeros(len(roots))
    postures[:, [X, Y, YAW]] = roots
    for side, offset in (("left", 0.25), ("right", 0.75)):
        phase = (distances / STRIDE + offset) % 1
        forward = np.where(phase < 0.5, 1 - 4 * phase, -np.cos(math.tau * (phase - 0.5)))
        lift = np.maximum(-np.sin(math.tau * phase), 0)
        postures[:, FEET[side]] += (vigours * [forward * STRIDE / 4, still, 0.09 * lift]).T
        postures[:, HANDS[side]] += (vigours * [-0.15 * forward, still, 0.02 * abs(forward)]).T
    postures[:, HIP_HEIGHT] -= vigours * (0.01 + 0.035 * np.sin(math.tau * distances / STRIDE) ** 2)
    postures[:, LEAN] = 0.04 * vigours
    return postures


def reaching(start: Array, hand: Hand, point: Array, can_crouch: bool) -> Array:
    """Put a hand at a point of the root frame, leaning and crouching no more than is needed."""
    direction = math.atan2(point[1], point[0])
    other = OTHER[hand]
    other_hand = (start[HANDS[other]] - hips(start)) @ torso_rotation(start)
    posture = start.copy()
    posture[TWIST] = np.clip(0.7 * direction - 0.3 * SIDES[hand], -1.1, 1.1)
    posture[NOD] = 0.25
    crouch = np.clip(0.75 - point[2], 0, 0.5) if can_crouch else 0.0
    posture[HIP_HEIGHT] -= crouch
    posture[HIP_FORWARD] -= 0.35 * crouch
    tilted = np.tile(posture, (len(_TILTS), 1))
    tilted[:, LEAN], tilted[:, BEND] = _TILTS * math.cos(direction), _TILTS * math.sin(direction)
    is_enough = np.linalg.norm(point - shoulders(tilted, hand), axis=1) <= _EASY_REACH
    posture = tilted[is_enough.argmax() if is_enough.any() else -1]
    posture[HANDS[hand]] = point
    posture[HANDS[other]] = from_torso(posture, other_hand)
    posture[HANDS[other]][2] = max(posture[HANDS[other]][2], start[HANDS[other]][2] - crouch - 0.1)
    return posture


def blend(start: Array, end: Array, shares: Array) -> Array:
    change = end - start
    change[YAW] = wrap(change[YAW])
    return start + np.outer(shares, change)


def ease(share: _Shares) -> _Shares:
    """Map 0 to 1 onto a curve that starts and ends slowly (smoothstep)."""
    return share * share * (3 - 2 * share)
