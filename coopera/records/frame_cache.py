"""Every policy meets the same frames, so each hour's are rendered once on a machine, and stored once on a disk."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from coopera.cache import disk_cache
from coopera.files.writing import atomic_write
from coopera.paths import cache_folder
from coopera.records.frames import encode_frame, link_frame
from coopera.seeds import digest
from coopera.sim.caching import code_digest, drawing_digest
from coopera.sim.engine import Image


def cached_frames(key: str, render: Callable[[], Sequence[Image]]) -> list[bytes]:
    """Return an hour's frames as JPEG files."""
    index, key = disk_cache("frames/hours"), digest(key, drawing_digest(), code_digest("records/frames.py"))
    if names := index.get(key):
        with contextlib.suppress(OSError):
            files = [cache_folder("frames") / name for name in names.decode().split()]
            jpegs = [file.read_bytes() for file in files]
            if files == [_cached_file(jpeg) for jpeg in jpegs]:
                return jpegs
    jpegs = [encode_frame(frame) for frame in render()]
    with contextlib.suppress(OSError):
        for jpeg in jpegs:
            atomic_write(_cached_file(jpeg), jpeg)
        index.set(key, " ".join(_cached_file(jpeg).name for jpeg in jpegs).encode())
    return jpegs


def store_frame(path: Path, jpeg: bytes) -> None:
    """Give a run a frame, as a link to the cache's file if that is safe.

    Root can write to a read-only file, and would so change the frame in every run. Its runs get copies.
    """
    if os.geteuid() == 0:
        atomic_write(path, jpeg)
    else:
        link_frame(path, jpeg, original=_cached_file(jpeg))


def _cached_file(jpeg: bytes) -> Path:
    """Name a frame by its content, so that a damaged file is known."""
    return cache_folder("frames") / f"{hashlib.sha256(jpeg).hexdigest()[:32]}.jpg"
