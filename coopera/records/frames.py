"""Frames as a run stores them. A policy is shown the stored pixels, so that a replay shows it the same."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from coopera.files.writing import atomic_write
from coopera.sim.engine import Image
from coopera.sim.sensors import Readings


def stacked(frames: Sequence[Image], size: tuple[int, int]) -> Image:
    return np.array(frames, np.uint8).reshape(len(frames), size[1], size[0], 3)


def decode_frames(jpegs: Sequence[bytes], size: tuple[int, int]) -> Image:
    return stacked([decode_frame(jpeg, size) for jpeg in jpegs], size)


def encode_frame(frame: Image, quality: int = 92) -> bytes:
    import cv2

    return cv2.imencode(".jpg", cv2.cvtColor(frame, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])[
        1
    ].tobytes()


def decode_frame(jpeg: bytes, size: tuple[int, int]) -> Image:
    import cv2
    from PIL import Image as PillowImage

    try:
        fits = PillowImage.open(io.BytesIO(jpeg)).size == size  # This reads only the header.
    except (OSError, PillowImage.DecompressionBombError):
        fits = False
    frame = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB) if fits else None
    if frame is None:
        raise ValueError("it is not a JPEG image of a frame's size")
    return np.asarray(frame, np.uint8)


def link_frame(path: Path, jpeg: bytes, original: Path) -> None:
    """Store a frame as a hard link to the `original`, or as a copy if that is missing or on another disk.

    A linked file is made read-only, since an edit would show under all of its names.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.hardlink_to(original.resolve())
        path.chmod(path.stat().st_mode & 0o444)
    except OSError:
        atomic_write(path, jpeg)


def pack_readings(readings: Readings) -> bytes:
    np.savez_compressed(archive := io.BytesIO(), **readings)  # type: ignore[arg-type]
    return archive.getvalue()
