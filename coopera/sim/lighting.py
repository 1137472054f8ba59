"""Lights a drawn image from its depth, so that every engine has the same light, at little cost."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array
from coopera.sim.dressing import Light
from coopera.sim.engine import Depth, Image

_STRIDE = 4  # light changes slowly from pixel to pixel
_ONE = 100  # the byte that stands for a gain of one


def camera_pose(eye: Array, ahead: Array) -> Array:
    """Return the matrix from a level camera's frame (x right, y down, z ahead) to the home's."""
    ahead = ahead / np.linalg.norm(ahead)
    right = np.array([ahead[1], -ahead[0], 0]) / math.hypot(ahead[0], ahead[1])
    return np.vstack([np.column_stack([right, np.cross(ahead, right), ahead, eye]), [0, 0, 0, 1]])


def intrinsics(width: int, height: int, field_of_view: float) -> Array:
    """The middle of the top left pixel is (0, 0)."""
    focal = height / 2 / math.tan(math.radians(field_of_view) / 2)
    return np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])


def relit(image: Image, depth: Depth, pose: Array, field_of_view: float, light: Light) -> Image:
    import cv2

    height, width = depth.shape
    coarse = cv2.resize(depth, (width // _STRIDE, height // _STRIDE), interpolation=cv2.INTER_NEAREST_EXACT)
    rows, columns = np.indices(coarse.shape, np.float32)
    lens = intrinsics(width // _STRIDE, height // _STRIDE, field_of_view)
    to_world = (pose[:3, :3] @ np.linalg.inv(lens)).astype(np.float32)
    x, y, z = (float(eye) + coarse * (a * columns + b * rows + c) for (a, b, c), eye in zip(to_world, pose[:3, 3]))
    gain = np.empty((*coarse.shape, 3), np.float32)
    gain[:] = light.ambient
    for room in dict.fromkeys(lamp.room for lamp in light.lamps):
        inside = (room.west < x) & (x < room.east) & (room.south < y) & (y < room.north)
        lamps = [(lamp.place, lamp.colour, lamp.reach) for lamp in light.lamps if lamp.room == room]
        places, colours, reaches = (np.array(column, np.float32) for column in zip(*lamps))
        squares = sum((axis[inside] - place[:, None]) ** 2 for axis, place in zip((x, y, z), places.T))
        gain[inside] += (1 / (1 + squares / reaches[:, None] ** 2)).T @ colours
    gain[coarse == 0] = light.sky
    factors = cv2.resize((gain * _ONE).clip(0, 255).astype(np.uint8), (width, height))
    return np.asarray(cv2.multiply(image, factors, scale=1 / _ONE), np.uint8)


def with_contact_shadows(image: Image, depth: Depth) -> Image:
    """Darken creases, and what lies just behind an edge. On any plane the inverse depth equals its own blur."""
    import cv2

    inverse = np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0)
    shade = np.zeros_like(depth)
    for radius in (len(depth) / 160, len(depth) / 50):
        behind = (cv2.GaussianBlur(inverse, (0, 0), radius, borderType=cv2.BORDER_REPLICATE) - inverse) * depth
        shade += 0.16 * np.tanh(behind.clip(0) * len(depth) / radius * 1.2)
    return (image * (1 - cv2.GaussianBlur(shade, (0, 0), 0.8))[:, :, None]).astype(np.uint8)
