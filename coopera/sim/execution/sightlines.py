"""Estimates how well a camera would see a held item.

The furniture is taken as boxes and the body as spheres, so the estimate is quick and is the same in every engine.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array, Box
from coopera.home.model import Home, Item, Layout, Station
from coopera.home.scene_home import SceneHome
from coopera.sim import posture as p
from coopera.sim.engine import FRAME_SIZE
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.lighting import intrinsics

_FOCAL = intrinsics(*FRAME_SIZE, HEAD_FIELD_OF_VIEW)[0, 0]
_SAMPLES = np.array([(0, 0, 0), *product((-0.4, 0.4), repeat=3), *product((-0.2, 0.2), (-0.2, 0.2), (-0.2, 0.2))])
_UPPER_ARM, _FOREARM = np.linspace(0, 1, 5)[:, None], np.linspace(0.2, 1, 5)[:, None]
_HAND = np.array([[-0.03], [0.03]])  # the distances from the palm to the heel of the hand and to the curled fingers
_SPINE = np.array([(0.02, 0, up) for up in (0.0, 0.14, 0.28, 0.42, 0.68)])
_RADII = np.array([0.16, 0.15, 0.15, 0.16, 0.11, *([0.052] * 5 + [0.04] * 5 + [0.05] * 2) * 2])
"""The radius of each sphere of the body: the spine's, and then those of each upper arm, forearm and hand."""
_IN_SIGHT = 3.0


@dataclass(frozen=True)
class ItemView:
    """How an item looks from each of several camera positions, or eyes. Each field has a row for each moment."""

    unhidden: Array
    """The share of the item that nothing hides."""
    length: Array
    """The length of the visible part, in pixels."""
    area: Array
    """The area of the visible part, in pixels."""


def obstacles(home: Home, resting: Layout, station: Station) -> list[Box]:
    """List the boxes that may hide someone who is at a station."""
    room, here = home.room_at(station.pose), station.pose
    boxes = [home.item(item).box(spot) for item, spot in resting.items() if spot.pose.distance(here) < 1.6]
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


def item_view(eyes: Array, item: Item, rows: Array, postures: Array, boxes: Sequence[Box]) -> ItemView:
    """Look at several moments, each of which has the item's row and the posture of the human who holds it."""
    from scipy.spatial.transform import Rotation

    extent, turns = np.array(item.size)[[1, 0, 2]], Rotation.from_euler("ZYX", rows[:, 3:]).as_matrix()
    points = rows[:, None, :3] + ((_SAMPLES + np.array([0, 0, 0.5])) * extent) @ turns.mT
    rays = points[:, None] - eyes[:, None]  # The axes are the moment, the eye and the point.
    distances = np.linalg.norm(rays, axis=3, keepdims=True)
    ways = rays / distances
    hidden = blocked(eyes, points.reshape(-1, 3), boxes).reshape(len(eyes), len(rows), -1).swapaxes(0, 1)
    seen = ~(hidden | _behind_body(eyes, ways, distances, postures))
    cosines = (ways @ ways.mT).min(axis=(2, 3), where=seen[..., None] & seen[..., None, :], initial=1)
    area = abs(ways[:, :, 0] @ turns) @ (extent.prod() / extent) * (_FOCAL / distances[:, :, 0, 0]) ** 2
    return ItemView(seen.mean(axis=2), _FOCAL * np.sqrt(2 - 2 * cosines), area * seen.mean(axis=2))


def blocked(eyes: Array, points: Array, boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """Tell for each eye and point whether a box lies between them."""
    rows = [(b.pose.x, b.pose.y, b.z + b.height / 2, b.depth / 2, b.width / 2, b.height / 2, b.pose.yaw) for b in boxes]
    table = _near(np.reshape(rows, (-1, 7)), np.vstack([eyes, points])).T[:, :, None]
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


def _near(boxes: Array, points: Array) -> Array:
    """Keep the boxes that reach into the bounds of some points, since no other can lie between two of them."""
    cos, sin, (forward, left, up) = abs(np.cos(boxes[:, 6])), abs(np.sin(boxes[:, 6])), boxes[:, 3:6].T
    centres, reach = boxes[:, :3], np.column_stack([cos * forward + sin * left, sin * forward + cos * left, up])
    return boxes[((centres + reach >= points.min(axis=0)) & (centres - reach <= points.max(axis=0))).all(axis=1)]


def _behind_body(eyes: Array, ways: Array, distances: Array, postures: Array) -> NDArray[np.bool_]:
    towards = _balls(postures)[:, None] - eyes[:, None]
    along = ways @ towards.mT
    misses = (towards**2).sum(axis=3)[:, :, None] - along**2
    return ((misses < _RADII**2) & (along - _RADII / 2 < distances)).any(axis=3)


def _balls(postures: Array) -> Array:
    """Return, for each posture, the centres of the spheres that stand in for the human's body."""
    hips, torso = p.hips(postures)[:, None], p.torso_rotation(postures).mT
    centres = [hips + _SPINE @ torso]
    for side in p.SIDES:
        shoulder, elbow = p.shoulders(postures, side)[:, None], p.elbows(postures, side)[:, None]
        hand = postures[:, None, p.HANDS[side]]
        centres += [shoulder + _UPPER_ARM * (elbow - shoulder), elbow + _FOREARM * (hand - elbow)]
        centres += [hand + _HAND * _unit(hand - elbow)]
    return p.from_root(postures[:, None], np.concatenate(centres, axis=1))


def _unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
