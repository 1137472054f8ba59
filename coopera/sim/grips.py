"""Works out how a hand holds an item, and so where the item is."""

from __future__ import annotations

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import yaml

from coopera.home.geometry import Array
from coopera.home.model import Item
from coopera.paths import data_folder
from coopera.sim import posture as p
from coopera.sim.engine import Hand

_LEVEL = np.eye(3)
_FIST = 0.025  # the distance from the palm to the middle of the curled fingers
_SLIM = 0.075  # the widest item that the fingers can close round
_WIDE = 0.15  # the narrowest item that takes both hands
_HANDLES = {"pan": 0.75, "pot": 0.8, "mug": 0.5, "cocoa": 0.45, "kettle": 0.55, "teapot": 0.5}
_HANDLES.update({"watering can": 0.6, "hammer": 0.5, "dustpan": 0.5, "iron": 0.7, "drill": 0.4, "hair dryer": 0.35})
_HANDLES.update({"ladle": 0.6, "pruning shears": 0.5, "scissors": 0.5, "trowel": 0.5})
"""The items that a posture holds by their near end, each with the hand's height as a share of the item's."""


class Grip(NamedTuple):
    """How the fingers take hold of an item. scenes/people/grips.yaml explains the fields."""

    kind: str
    forward: float
    up: float
    radius: float


@cache
def _table() -> Any:
    return yaml.safe_load((data_folder("scenes") / "people" / "grips.yaml").read_bytes())


@cache
def grip_of(item: Item) -> Grip:
    if item.kind in _table()["handles"]:
        return Grip(*_table()["handles"][item.kind])
    width, depth, height = item.size
    kind = next((kind for kind, classes in _table()["grips"].items() if item.kind in classes), _suited_to(*item.size))
    if kind == "post":
        return Grip(kind, 0.0, min(max(0.03 / height, 0.2), 0.5), max(width, depth) / 2)
    return Grip(kind, -0.35, 0.5, (width + height) / 4)


def _suited_to(width: float, depth: float, height: float) -> str:
    if max(width, height) < _SLIM and depth > 2 * width:
        return "rod"
    if max(width, depth) < 0.1 and height > width:
        return "post"
    if height < 0.04:
        return "edge"
    return "cup" if width < _WIDE else "side"


def takes_both_hands(item: Item) -> bool:
    return grip_of(item).kind in ("edge", "cup", "side") and item.size[0] >= _WIDE


def turned(angles: Array) -> Array:
    """Return the rotation, in the root frame, of an item that is held at each row of turn, tip and roll."""
    from scipy.spatial.transform import Rotation

    return np.asarray(Rotation.from_euler("ZYX", angles * (1, -1, -1)).as_matrix())


def from_palm(item: Item, hand: Hand, turns: Array = _LEVEL) -> Array:
    """Return the offset from a posture's hand to the middle of an item's underside, at each rotation of the item.

    Stored hours tell by this offset that an item is held, so it must not change. The hand that is drawn is moved from
    here onto the item's `Grip`.
    """
    width, depth, height = item.size
    up = min(height / 2, 0.03 if width > 0.15 else 0.07)
    if item.kind in _HANDLES:
        forward, inward, up = depth / 2 - 0.015, 0.0, _HANDLES[item.kind] * height
    elif depth > 2 * width and width < 0.1:  # a long thing is held near its end
        forward, inward = depth / 2 - 0.02, 0.0
    else:  # a flat thing is held by its near corner, where the hand hides least of it
        forward, inward = (0.45 if height < 0.7 * depth else 0.15) * depth, max(width - _SLIM, 0) / 2 + 0.015
    return turns @ (forward, -p.SIDES[hand] * inward, -up) + np.array([0.01, -p.SIDES[hand] * _FIST, 0])


def held_rows(item: Item, hand: Hand, moments: Array) -> Array:
    """Return the x, y, z, yaw, pitch and roll of a hand's item at each of some moments."""
    rows, angles = np.empty((len(moments), 6)), moments[:, p.ANGLES] if hand == "right" else np.zeros(3)
    palms = moments[:, p.HANDS[hand]] + moments[:, p.SLIPS[hand]]
    rows[:, :3] = p.from_root(moments, palms + from_palm(item, hand, turned(angles)))
    rows[:, 3:] = angles
    rows[:, 3] += (moments[:, p.YAW] + math.tau) % math.tau - math.pi  # The item faces the human.
    return rows
