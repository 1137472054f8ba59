"""Turns an hour's frames into a single image, because several would make a model too slow."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

SIDE = 512


def picture(frames: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return the square in the centre of the middle frame, which is all that `linear` is shown."""
    return centre_square(frames[len(frames) // 2])


def centre_square(frame: NDArray[np.uint8], share: float = 1.0) -> NDArray[np.uint8]:
    """Return the square in the centre whose side is this share of the frame's shorter side."""
    side = round(share * min(frame.shape[:2]))
    top, left = ((length - side) // 2 for length in frame.shape[:2])
    return frame[top : top + side, left : left + side]


def mosaic(frames: Sequence[NDArray[np.uint8]] | NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Tile the frames: the middle one large, and the others in a column beside it.

    Each is cropped to its centre, where Fetch keeps the human.
    """
    middle = len(frames) // 2
    others = [frame for index, frame in enumerate(frames) if index != middle]
    small = SIDE // len(others)
    column = np.vstack([_centre(frame, small, small) for frame in others])
    return np.hstack([_centre(frames[middle], SIDE - small, len(column)), column])


def _centre(frame: NDArray[np.uint8], width: int, height: int) -> NDArray[np.uint8]:
    kept = round(frame.shape[0] * width / height)
    left = (frame.shape[1] - kept) // 2
    return np.asarray(cv2.resize(frame[:, left : left + kept], (width, height), interpolation=cv2.INTER_AREA), np.uint8)
