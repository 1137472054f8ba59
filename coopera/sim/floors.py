"""Paints a room's floor. Shadows and the light from windows are painted in, because rendering them is slow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image as PillowImage

from coopera.home.geometry import Array, Box
from coopera.home.model import Home, Room
from coopera.sim import paintings
from coopera.sim.engine import Image

_PIXELS_PER_METRE = 110
_STYLES = {  # the colour, the size of a board or tile, how much their tone varies, and how dark the joints are
    "oak": ((200, 160, 112), (1.3, 0.14), 0.06, 0.2),
    "walnut": ((140, 100, 70), (1.1, 0.12), 0.08, 0.25),
    "tiles": ((226, 220, 206), (0.45, 0.45), 0.02, 0.25),
    "slate": ((138, 152, 160), (0.3, 0.3), 0.05, -0.35),
    "carpet": ((178, 170, 164), (0.02, 0.02), 0.035, 0.0),
}


class Rug(NamedTuple):
    """A rug that is painted on the floor, where it costs nothing to draw."""

    box: Box
    number: int
    colours: Sequence[str]


def paint_floor(home: Home, room: Room, rugs: Sequence[Rug]) -> Image:
    """Return the floor's texture. Its first row is the room's south edge."""
    x = np.arange(room.west, room.east, 1 / _PIXELS_PER_METRE)[None, :]
    y = np.arange(room.south, room.north, 1 / _PIXELS_PER_METRE)[:, None]
    colour, (length, width), variety, joints = _STYLES[room.floor]
    random = np.random.default_rng(0)
    row = np.floor(y / width).astype(int)
    along = x / length + (random.random(997)[row % 997] if length > width else 0 * row)
    tone = 1 + variety * random.normal(size=(101, 103))[row % 101, np.floor(along).astype(int) % 103]
    joint = (along % 1 * length < 1 / _PIXELS_PER_METRE) | (y % width < 1 / _PIXELS_PER_METRE)
    coarse = _light(home, room, x[:, 1::4], y[1::4]).astype(np.float32)
    light = np.asarray(PillowImage.fromarray(coarse).resize(tone.shape[::-1]))
    tone *= (1 - joints * joint) * light
    pixels = tone[:, :, None] * colour
    for rug in rugs:
        corners = np.array([(corner.x, corner.y) for corner in rug.box.corners()])
        corners = corners.clip((room.west + 0.2, room.south + 0.2), (room.east - 0.2, room.north - 0.2))
        corners = ((corners - (room.west, room.south)) * _PIXELS_PER_METRE).astype(int)
        (west, south), (east, north) = corners.min(axis=0), corners.max(axis=0)
        if min(east - west, north - south) > _PIXELS_PER_METRE / 2:
            pixels[south - 1 : north + 1, west - 1 : east + 1] *= 0.6  # Its edge has a shadow.
            pattern = paintings.rug(north - south, east - west, rug.number, rug.colours)
            pixels[south:north, west:east] = pattern * light[south:north, west:east, None]
    return np.clip(pixels, 0, 255).astype(np.uint8)


def _light(home: Home, room: Room, x: Array, y: Array) -> Array:
    to_wall = np.minimum(np.minimum(x - room.west, room.east - x), np.minimum(y - room.south, room.north - y))
    for door in home.doors:
        to_wall = np.maximum(to_wall, 0.6 - 2 * door.box.distance(x, y))
    light: Array = 1 - 0.3 * np.exp(-to_wall / 0.18)
    for piece in home.pieces.values():
        if piece.room == room.name and piece.mount in ("floor", "seat"):
            light *= 1 - (0.33 if piece.mount == "floor" else 0.18) * np.exp(-piece.box.distance(x, y) / 0.1)
        elif piece.room == room.name and piece.kind == "window":
            forward, left = piece.box.pose.local(x, y)
            light *= 1 + 0.12 * np.exp(-(((forward - 1.2) / 0.8) ** 4) - (left / 0.6) ** 4)
    return light
