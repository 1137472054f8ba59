"""Every policy meets the same frames, so they are rendered once on a machine, and runs link to them."""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from coopera.files.writing import atomic_write
from coopera.paths import cache_folder, data_folder
from coopera.records.frames import encode_frame
from coopera.seeds import digest
from coopera.sim.engine import FRAMES, Image


def cached_frames(key: str, render: Callable[[], Sequence[Image]]) -> list[bytes]:
    """Return an hour's JPEGs. What is missing from the cache, or damaged, is rendered again."""
    index = cache_folder("frames") / "hours" / digest(key, _drawing_code())
    with contextlib.suppress(OSError, ValueError):
        names = index.read_text(encoding="ascii").split()
        jpegs = [_file(name).read_bytes() for name in names]
        if list(map(_name, jpegs)) == names and len(names) == FRAMES:
            return jpegs
    jpegs = [encode_frame(frame) for frame in render()]
    with contextlib.suppress(OSError):
        for jpeg in jpegs:
            atomic_write(_file(_name(jpeg)), jpeg)
        atomic_write(index, " ".join(map(_name, jpegs)))
    return jpegs


def store_frame(path: Path, jpeg: bytes) -> None:
    """Make a hard link to the cache's file, or a copy where the disks do not allow that."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if (cached := _file(_name(jpeg))).read_bytes() == jpeg:
            return path.hardlink_to(cached)
    return atomic_write(path, jpeg)


def _name(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:32]


def _file(name: str) -> Path:
    return cache_folder("frames") / name[:2] / f"{name}.jpg"


@cache
def _drawing_code() -> str:
    sources = [*Path(__file__).parents[1].glob("sim/**/*.py"), Path(__file__).with_name("frames.py")]
    rules = [data_folder("scenes") / "looks.yaml", *data_folder("scenes").glob("*/variation.yaml")]
    return digest([path.read_bytes() for path in sorted([*sources, *rules])])
