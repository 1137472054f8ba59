"""Packs a checkpoint into a message, so that the run folder keeps it and the server has nothing to keep."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from coopera.errors import CooperaError
from coopera.robot.remote.protocol import Files, from_base64, to_base64

MAX_CHECKPOINT_BYTES, MAX_CHECKPOINT_FILES = 500_000_000, 10_000
MAX_MESSAGE_BYTES = 700_000_000
"""The size of the largest checkpoint once it is in base64."""
_LIMIT = f"A checkpoint that goes to or from a server is limited to {MAX_CHECKPOINT_BYTES:,} bytes"


def pack(folder: Path) -> Files:
    """Read a folder. A link means nothing on another machine, so it is sent as what it leads to."""
    paths, size = list[Path](), 0
    for path in walk_through_links(folder):
        paths.append(path)
        size += path.stat().st_size if path.is_file() else 0
        if size > MAX_CHECKPOINT_BYTES or len(paths) > MAX_CHECKPOINT_FILES:
            raise CooperaError(f"{_LIMIT} in {MAX_CHECKPOINT_FILES:,} files. Save only what has been learnt.")
    return {
        path.relative_to(folder).as_posix(): to_base64(path.read_bytes()) if path.is_file() else None for path in paths
    }


def unpack(files: Files, folder: Path) -> None:
    """Write into an empty folder, and nowhere else. Raise ValueError for files that cannot be written."""
    if len(files) > MAX_CHECKPOINT_FILES:
        raise ValueError(f"a checkpoint is limited to {MAX_CHECKPOINT_FILES:,} files.")
    for name, content in files.items():
        if {"", ".", ".."} & set(name.split("/")) or "\0" in name:
            raise ValueError(f"{name[:60]!r} is not a relative path within the checkpoint.")
        (folder / name if content is None else (folder / name).parent).mkdir(parents=True, exist_ok=True)
        if content is not None:
            try:
                (folder / name).write_bytes(from_base64(content))
            except ValueError:
                raise ValueError(f"the file {name[:60]!r} is not in base64.") from None


def walk_through_links(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Yield a folder's files and empty folders in order. A link is followed, unless it leads nowhere or back up."""
    above |= {folder.resolve()}
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and not any(place.is_relative_to(path.resolve()) for place in above):
            yield from walk_through_links(path, above) if any(path.iterdir()) else [path]
