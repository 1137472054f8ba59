"""Estimates how well a camera would see a held item.

The furniture is taken as boxes and the body as spheres, so the estimate is quick and is the same in every engine.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Box, rotation
from coopera.home.model import Home, Item, Layout, Station
from coopera.home.scene_home import SceneHome
from coopera.sim import posture as p
from coopera.sim.engine import FRAME_SIZE
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.lighting import intrinsics

_FOCAL = intrinsics(*FRAME_SIZE, HEAD_FIELD_OF_VIEW)[0, 0]
_SAMPLES = np.array([(0, 0, 0), *product((-0.4, 0.4), repeat=3), *product((-0.2, 0.2), (-0.2, 0.2), (-0.2, 0.2))])
_ARM = 0.58
_UPPER_ARM, _FOREARM = np.linspace(0, 1, 5)[:, None], np.linspace(0.2, 1, 5)[:, None]
_HAND = (-0.03, 0.03)  # the distances from the palm to the heel of the hand and to the curled fingers
_IN_SIGHT = 3.0


@dataclass(frozen=True)
class ItemView:
    """How an item looks from each of several camera positions, or eyes. Each field has a value for each eye."""

    unhidden: Array
    """The share of the item that nothing hides."""
    length: Array
    """The length of the visible part, in pixels."""
    area: Array
    """The area of the visible part, in pixels."""


def obstacles(home: Home, resting: Layout, station: Station) -> list[Box]:
    """List the boxes that may hide someone who is at a station."""
    room, here = home.room_at(station.pose), station.pose
    boxes = [box for item, spot in resting.items() if (box := home.item(item).box(spot)).pose.distance(here) < 1.6]
    if isinstance(home, SceneHome):
        return boxes + [solid.box for solid in home.solids_near(here, _IN_SIGHT)]
    boxes += [wall.box for wall in home.walls if room and wall.room == room.name]
    for box in (piece.box for piece in home.pieces.values() if room and piece.room == room.name):
        # The box of a seat would enclose the sitter, so it is split into a base, a back and arms.
        if station.posture != "stand" and box.distance(here.x, here.y) == 0:
            boxes.append(replace(box, height=max(station.height - box.z, 0.01)))
            boxes.append(replace(box, pose=box.pose.moved(-0.42 * box.depth), depth=0.16 * box.depth))
            sides = [box.pose.moved(0, side * (box.width / 2 - 0.06)) for side in (-1, 1) if box.width > 0.65]
            boxes += [replace(box, pose=side, width=0.12, height=min(box.height, 0.66)) for side in sides]
        else:
            boxes.append(box)
    return boxes


def item_view(eyes: Array, item: Item, row: Array, posture: Array, boxes: Sequence[Box]) -> ItemView:
    extent, turn = np.array(item.size)[[1, 0, 2]], Rotation.from_euler("ZYX", row[3:]).as_matrix()
    points = row[:3] + ((_SAMPLES + np.array([0, 0, 0.5])) * extent) @ turn.T
    rays = points - eyes[:, None]
    seen = ~(blocked(eyes, points, boxes) | _behind_body(eyes, rays, posture))
    distances = np.linalg.norm(rays, axis=2, keepdims=True)
    ways = rays / distances
    apart = np.sqrt((2 - 2 * ways @ ways.transpose(0, 2, 1)).clip(0)) * seen[:, :, None] * seen[:, None]
    area = abs(ways[:, 0] @ turn) @ (extent.prod() / extent) * (_FOCAL / distances[:, 0, 0]) ** 2
    return ItemView(seen.mean(axis=1), _FOCAL * apart.max(axis=(1, 2)), area * seen.mean(axis=1))


def blocked(eyes: Array, points: Array, boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """Tell for each eye and point whether a box lies between them."""
    rows = [(b.pose.x, b.pose.y, b.z + b.height / 2, b.depth / 2, b.width / 2, b.height / 2, b.pose.yaw) for b in boxes]
    table = np.reshape(rows, (-1, 7)).T[:, :, None]
    cos, sin = np.cos(table[6]), np.sin(table[6])
    (ex, ey, ez), (px, py, pz) = (at.T[:, None] - table[:3] for at in (eyes, points))
    axes = (cos * ex + sin * ey, cos * px + sin * py), (cos * ey - sin * ex, cos * py - sin * px), (ez, pz)
    enters, leaves = np.array(-np.inf), np.array(np.inf)
    for (start, end), half in zip(axes, table[3:6]):  # each array has a row for each box
        step = end[:, None] - start[:, :, None]
        with np.errstate(divide="ignore", invalid="ignore"):
            low, high = (-half - start)[:, :, None] / step, (half - start)[:, :, None] / step
        enters, leaves = np.maximum(enters, np.minimum(low, high)), np.minimum(leaves, np.maximum(low, high))
    between = (enters < leaves) & (leaves > 0) & (leaves < 1)  # a point inside a box, as in a sink, counts as visible
    return np.asarray(between.any(axis=0))


def _behind_body(eyes: Array, rays: Array, posture: Array) -> NDArray[np.bool_]:
    local, radii = (np.array(column) for column in zip(*_balls(posture)))
    centres = local @ rotation(0, 0, posture[p.YAW]).T + (posture[p.X], posture[p.Y], 0)
    towards, lengths = centres - eyes[:, None], np.linalg.norm(rays, axis=2, keepdims=True)
    along = (rays / lengths) @ towards.transpose(0, 2, 1)
    misses = (towards**2).sum(axis=2)[:, None] - along**2
    return ((misses < radii**2) & (along - radii / 2 < lengths)).any(axis=2)


def _balls(posture: Array) -> Iterator[tuple[Array, float]]:
    """Yield the centre and the radius of each sphere that stands in for the human's body."""
    for up, radius in ((0.0, 0.16), (0.14, 0.15), (0.28, 0.15), (0.42, 0.16), (0.68, 0.11)):
        yield p.from_torso(posture, np.array([0.02, 0, up])), radius
    for side, sign in p.SIDES.items():
        shoulder, hand = p.from_torso(posture, np.array([0, 0.17 * sign, p.TORSO])), posture[p.HANDS[side]]
        span, back = hand - shoulder, p.torso_rotation(posture) @ np.array([-0.5, 0.45 * sign, -0.7])
        out = back - span * (back @ span) / (span @ span)
        elbow = shoulder + span / 2 + out / np.linalg.norm(out) * np.sqrt(np.maximum(_ARM**2 - span @ span, 0)) / 2
        yield from ((point, 0.052) for point in shoulder + _UPPER_ARM * (elbow - shoulder))
        yield from ((point, 0.04) for point in elbow + _FOREARM * (hand - elbow))
        yield from ((hand + along * (hand - elbow) / np.linalg.norm(hand - elbow), 0.05) for along in _HAND)
