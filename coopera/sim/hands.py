"""Puts a hand on an item for a picture: where the palm is, which way it faces, and how far each finger closes.

Points and directions are in the posture's root frame.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from coopera.home.geometry import Array
from coopera.home.model import Item
from coopera.sim.engine import Hand
from coopera.sim.grips import grip_of, takes_both_hands
from coopera.sim.posture import SIDES
from coopera.sim.skeleton import unit

UP = np.array([0.0, 0.0, 1.0])
RELAXED = np.array([0.2, 0.17, 0.23, 0.28, 0.32, 0.35])
PINCHED = np.array([0.4, 0.47, 0.56, 0.68, 0.76, 0.75])
_OPEN = np.array([0.15, 0.1, 0.12, 0.15, 0.18, 0.2])
_CLAMPED = np.array([0.3, 0.2, 0.22, 0.26, 0.3, 0.6])
_CUPPED = np.array([0.3, 0.15, 0.19, 0.23, 0.27, 0.4])
_SKIN, _KNUCKLES = 0.015, 0.025  # the distances from a posture's hand to the palm's skin, and to the knuckles


class Hold(NamedTuple):
    """One hand's place and shape."""

    point: Array
    fingers: Array
    palm: Array
    curls: Array
    """Those of the thumb and of each finger, and then how far the thumb is opposed."""

    def towards(self, other: Hold, share: float) -> Hold:
        return Hold(*(mine + share * (theirs - mine) for mine, theirs in zip(self, other)))


class Placed(NamedTuple):
    """An item, with the middle of its underside, and its own forward, left and up as columns."""

    item: Item
    underside: Array
    axes: Array

    @property
    def extent(self) -> Array:
        return np.array(self.item.size)[[1, 0, 2]]

    def at(self, forward: float, left: float, up: float) -> Array:
        return self.underside + self.axes @ (forward, left, up)

    def nearest(self, point: Array) -> Array:
        """Return the point of the item's box that is nearest to a point."""
        own = (point - self.underside) @ self.axes
        return self.at(*np.clip(own, self.extent * (-0.5, -0.5, 0), self.extent * (0.5, 0.5, 1)))


def hold_on(placed: Placed, hand: Hand, forearm: Array, *, lying: float, helped: float) -> Hold:
    """Return how a hand holds an item, given the direction from the elbow to the hand.

    `lying` says how far the item rests on something, so that no finger can be under it. `helped` says how far the other
    hand holds it too. Both run from 0 to 1.
    """
    grip, side, (depth, width, height) = grip_of(placed.item), SIDES[hand], placed.extent.tolist()
    ahead, inward, up = (placed.axes * (1, -side, 1)).T
    handle, outward = placed.at(grip.forward * depth, 0, grip.up * height), np.array([0, side, 0])
    if grip.kind == "rod":
        # A handle that points along the forearm leaves the hand free to roll, and it then comes from above.
        above = abs(forearm @ ahead) * (0.55 * outward - 0.6 * UP) + 0.5 * lying * outward
        return _fist(handle, ahead, grip.radius, side, forearm + above, most_slant=0.92)
    if grip.kind == "post":
        handle += lying * max(0.05 - grip.up * height, 0) * up
        return _fist(handle, up, grip.radius, side, forearm, most_slant=0.25)
    if grip.kind == "pen":
        return _tripod(placed.at(min(0.045 - depth / 2, 0), 0, height / 2), ahead, side, forearm)
    if grip.kind == "top":
        return _against(placed.at(-0.45 * depth, 0.2 * side * width, height), ahead + 0.3 * inward, -up, RELAXED + 0.05)
    flank = placed.at(-0.1 * depth, side * width / 2, max(height / 2, 0.04 * lying))
    beside = _against(flank, ahead + 0.15 * inward, inward - 0.4 * lying * up, (_OPEN + RELAXED) / 2)
    if grip.kind == "edge":
        edge = placed.at(-0.2 * depth, side * width / 2, 0)
        fingers, palm = ahead + 0.45 * inward - 0.3 * up, 0.75 * inward + 0.65 * up
        clamping = _against(edge - 0.014 * up - 0.002 * inward, fingers, palm, _CLAMPED)
        steadying = _against(edge + min(height, 0.05) * up, ahead + 0.5 * inward, 0.2 * inward - up, RELAXED)
        return clamping.towards(steadying, lying)
    if width < 0.1 and height < 0.045:  # A phone lies on the fingers by its near end, with the thumb on top.
        fingers, end = 0.8 * ahead + inward - 0.2 * up, placed.at(-0.52 * depth, side * width / 2, 0)
        holding = _against(end - 0.004 * up, fingers, up + 0.5 * inward, _CLAMPED)
        pinching = _against(end + 0.035 * up + 0.1 * depth * ahead, ahead, inward - 0.2 * up, PINCHED)
        return holding.towards(pinching, lying)
    round_it = min(width / 0.2, 1)
    hollow = placed.at((0.15 * round_it - 0.32) * depth, side * 0.62 * max(width / 2 - 0.02, 0), -0.004)
    fingers = ahead + (0.8 - 0.3 * round_it) * inward - 0.3 * (1 - round_it) * up
    cupping = _against(hollow, fingers, up + 0.4 * inward, _CUPPED)
    if grip.kind == "side":
        lying = max(lying, helped if takes_both_hands(placed.item) else 0.0)
    return cupping.towards(beside, lying)


def _fist(handle: Array, axis: Array, radius: float, side: int, forearm: Array, *, most_slant: float) -> Hold:
    """Close a hand round a handle, with the thumb towards its axis. It lies as nearly along the forearm as it can."""
    across = unit(forearm - (forearm @ axis) * axis)
    slant = np.clip(math.asin(np.clip(unit(forearm) @ axis, -1, 1)), -0.25, most_slant)
    fingers, palm = math.cos(slant) * across + math.sin(slant) * axis, -side * np.cross(axis, across)
    closed = 0.98 / (1 + radius / 0.036)
    # Where the handle slants across the palm, the index finger has further to go than the little one.
    curls = np.array([0.9 * closed, *(closed + slant * np.array([-0.2, -0.06, 0.04, 0.1])), 0.9 - 0.5 * slant])
    return Hold(handle - (_SKIN + radius) * palm - 0.7 * _KNUCKLES * fingers, fingers, palm, curls)


def _tripod(pinched: Array, axis: Array, side: int, forearm: Array) -> Hold:
    """Hold a pen between the thumb and two fingers, with its end lying back over the hand."""
    along = forearm + 0.4 * UP
    fingers = unit(unit(along - (along @ axis) * axis) + 1.1 * axis)
    under = unit(axis - (axis @ fingers) * fingers)
    thumb = -side * np.cross(fingers, under)
    palm, thumb = unit(under + 0.7 * thumb), unit(thumb - 0.7 * under)
    return Hold(pinched - 0.052 * fingers - 0.048 * palm - 0.022 * thumb, fingers, palm, PINCHED)


def _against(point: Array, fingers: Array, palm: Array, curls: Array) -> Hold:
    """Lay the hand against a point, which then meets the roots of the fingers."""
    fingers, palm = unit(fingers), unit(palm)
    return Hold(point - _SKIN * palm - _KNUCKLES * fingers, fingers, palm, curls)
