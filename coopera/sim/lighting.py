"""Adds light to a rendered image by means of its depth. It lights what policies see, alike in every engine."""

from __future__ import annotations

import math
from itertools import groupby

import numpy as np

from coopera.home.geometry import Array
from coopera.sim.dressing import Light
from coopera.sim.engine import Depth, Image

LIGHT_STRIDE = 4  # light is computed at every fourth pixel, since it changes slowly
_UNIT_GAIN = 100  # the byte that stands for a gain of one
_HIGHEST_GAIN = 122  # any more would turn a wall white


def camera_pose(eye: Array, ahead: Array) -> Array:
    """Return the matrix from a camera's frame (x right, y down, z ahead) to the home's. The camera has no roll."""
    ahead = ahead / np.linalg.norm(ahead)
    right = np.array([ahead[1], -ahead[0], 0]) / math.hypot(ahead[0], ahead[1])
    return np.vstack([np.column_stack([right, np.cross(ahead, right), ahead, eye]), [0, 0, 0, 1]])


def intrinsics(width: int, height: int, field_of_view: float) -> Array:
    """Return a pinhole camera's matrix. The centre of the top left pixel is (0, 0)."""
    focal = height / 2 / math.tan(math.radians(field_of_view) / 2)
    return np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])


def coarse(depth: Depth) -> Depth:
    """Keep the pixels of a depth image at which the light is computed."""
    import cv2

    size = depth.shape[1] // LIGHT_STRIDE, depth.shape[0] // LIGHT_STRIDE
    return np.asarray(cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST_EXACT), np.float32)


def relit(image: Image, depth: Depth, pose: Array, field_of_view: float, light: Light) -> Image:
    """Return the image under an hour's light. The light is computed at each pixel of `depth`, which may be `coarse`."""
    import cv2

    height, width = depth.shape
    rows, columns = np.arange(height, dtype=np.float32)[:, None], np.arange(width, dtype=np.float32)
    to_world = (pose[:3, :3] @ np.linalg.inv(intrinsics(width, height, field_of_view))).astype(np.float32)
    x, y, z = (
        (eye + depth * (a * columns + b * rows + c)).ravel() for (a, b, c), eye in zip(to_world, pose[:3, 3].tolist())
    )
    gain = np.repeat(np.array(light.ambient, np.float32)[:, None], depth.size, axis=1)
    for room, lamps in groupby(light.lamps, lambda lamp: lamp.room):
        inside = (room.west < x) & (x < room.east) & (room.south < y) & (y < room.north)
        if inside.any():
            table = zip(*((lamp.place, lamp.colour, lamp.reach) for lamp in lamps))
            places, colours, reaches = (np.array(column, np.float32) for column in table)
            squares = sum((axis[inside] - place[:, None]) ** 2 for axis, place in zip((x, y, z), places.T))
            for channel, added in zip(gain, colours.T @ (1 / (1 + squares / reaches[:, None] ** 2))):
                channel[inside] += added
    gain[:, depth.ravel() == 0] = np.array(light.sky)[:, None]
    channels = (gain * _UNIT_GAIN).clip(0, _HIGHEST_GAIN).astype(np.uint8).reshape(3, height, width)
    factors = cv2.resize(cv2.merge(list(channels)), (image.shape[1], image.shape[0]))
    return np.asarray(cv2.multiply(image, factors, dst=factors, scale=1 / _UNIT_GAIN), np.uint8)
