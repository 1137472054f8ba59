"""A human's pose as a short vector. Two postures can be blended, and each fits any body of the standard height.

Hands and feet are points in the root frame, which stands on the floor under the human: forward, left and up.
"""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array, Pose, rotation, wrap
from coopera.home.model import Station
from coopera.sim.engine import Hand

X, Y, YAW, HIP_FORWARD, HIP_HEIGHT, LEAN, BEND, TWIST, NOD, TOES_UP = range(10)
FEET = {"left": slice(10, 13), "right": slice(13, 16)}
HANDS = {"left": slice(16, 19), "right": slice(19, 22)}
SIZE = 22

SIDES: dict[Hand, int] = {"left": 1, "right": -1}
STANDING_HIP = 0.9
TORSO = 0.48
"""The distance from the hips to the shoulders, in metres."""
ANKLE = 0.075
STRIDE = 1.1
_SHOULDER = 0.17
_EASY_REACH = 0.5


def root(posture: Array) -> Pose:
    return Pose(float(posture[X]), float(posture[Y]), float(posture[YAW]))


def hips(posture: Array) -> Array:
    return np.array([posture[HIP_FORWARD], 0.0, posture[HIP_HEIGHT]])


def torso_rotation(posture: Array, share: float = 1.0) -> Array:
    return rotation(-share * posture[BEND], share * posture[LEAN], 0) @ rotation(0, 0, share * posture[TWIST])


def from_torso(posture: Array, point: Array) -> Array:
    """Convert from the torso's frame, whose origin is between the hips, to the root frame."""
    return hips(posture) + torso_rotation(posture) @ point


def at_rest(station: Station) -> Array:
    posture = np.zeros(SIZE)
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
        posture[FEET[side]] = np.multiply(foot, (1, sign, 1))
        posture[HANDS[side]] = hips(posture) + np.multiply(hand, (1, sign, 1))
    return posture


def standing(pose: Pose) -> Station:
    return Station(pose, "stand", 0.0, (pose,))


def carrying(posture: Array, hand: Hand) -> Array:
    """Return the posture with one hand held out in front, clear of the body and above a table's height."""
    posture = posture.copy()
    posture[HANDS[hand]] = from_torso(posture, np.array([0.24, 0.17 * SIDES[hand], 0.27]))
    return posture


def walking(pose: Pose, distance: float, vigour: float) -> Array:
    """Return the posture of someone who has walked `distance` metres. `vigour`, from 0 to 1, scales the stride.

    A foot on the ground moves backwards as fast as the body moves forwards, so it does not slide.
    """
    posture = at_rest(standing(pose))
    for side, offset in (("left", 0.25), ("right", 0.75)):
        phase = (distance / STRIDE + offset) % 1
        forward = 1 - 4 * phase if phase < 0.5 else -math.cos(math.tau * (phase - 0.5))
        lift = max(-math.sin(math.tau * phase), 0)
        posture[FEET[side]] += vigour * np.array([forward * STRIDE / 4, 0, 0.09 * lift])
        posture[HANDS[side]] += vigour * np.array([-0.15 * forward, 0, 0.02 * abs(forward)])
    drop = vigour * (0.01 + 0.035 * math.sin(math.tau * distance / STRIDE) ** 2)
    posture[HIP_HEIGHT] -= drop
    posture[LEAN] = 0.04 * vigour
    return posture


def reaching(start: Array, hand: Hand, point: Array, can_crouch: bool) -> Array:
    """Put a hand at a point of the root frame, leaning and crouching no more than is needed."""
    direction = math.atan2(point[1], point[0])
    other: Hand = "left" if hand == "right" else "right"
    other_hand = (start[HANDS[other]] - hips(start)) @ torso_rotation(start)
    posture = start.copy()
    posture[TWIST] = np.clip(0.7 * direction - 0.3 * SIDES[hand], -1.1, 1.1)
    posture[NOD] = 0.25
    crouch = np.clip(0.75 - point[2], 0, 0.5) if can_crouch else 0.0
    posture[HIP_HEIGHT] -= crouch
    posture[HIP_FORWARD] -= 0.35 * crouch
    for tilt in np.arange(0, 1.35, 0.07):
        posture[LEAN], posture[BEND] = tilt * math.cos(direction), tilt * math.sin(direction)
        shoulder = from_torso(posture, np.array([0, _SHOULDER * SIDES[hand], TORSO]))
        if np.linalg.norm(point - shoulder) <= _EASY_REACH:
            break
    posture[HANDS[hand]] = point
    posture[HANDS[other]] = from_torso(posture, other_hand)
    posture[HANDS[other]][2] = max(posture[HANDS[other]][2], start[HANDS[other]][2] - crouch - 0.1)
    return posture


def blend(start: Array, end: Array, share: float) -> Array:
    change = end - start
    change[YAW] = wrap(change[YAW])
    return start + share * change


def ease(share: float) -> float:
    """Map 0 to 1 onto a curve that starts and ends slowly (smoothstep)."""
    return share * share * (3 - 2 * share)
