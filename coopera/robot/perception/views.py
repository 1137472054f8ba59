"""Cuts an hour's five frames into the three images that the encoder reads, and joins their features.

Encoding an image takes about as long as drawing all five frames, so the first three share one.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from coopera.models.base import Floats
from coopera.robot.pictures import centre_square

Image = NDArray[np.uint8]
_TILE = 112


def scene_view(room: Image, person: Image, face: Image) -> Image:
    """Tile the first three frames: the whole room on top, and the person from afar and from close by beneath it."""
    beneath = [_resized(square, _TILE) for square in (centre_square(person, 0.75), centre_square(face))]
    return np.vstack([_resized(room, 2 * _TILE), np.hstack(beneath)])


def hands_view(frame: Image) -> Image:
    """Crop one of the last two frames to the part in which Fetch keeps the held item."""
    return centre_square(frame, 0.5)


def joined(scene: Floats, hands: Floats) -> Floats:
    """Make an hour's features, a unit vector, from those of the scene and of each view of the hands."""
    return np.concatenate([scene, unit(hands.sum(axis=-2))], axis=-1) / np.sqrt(2)


def separated(features: Floats) -> Floats:
    """Split each hour's row of features into two unit vectors: the scene's, and the hands'."""
    return features.reshape(len(features), 2, -1) * np.sqrt(2)


def unit(vectors: Floats) -> Floats:
    """Scale each vector to a length of 1, unless it is all zeros."""
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12)


def _resized(image: Image, width: int) -> Image:
    return np.asarray(cv2.resize(image, (width, _TILE), interpolation=cv2.INTER_AREA), np.uint8)
