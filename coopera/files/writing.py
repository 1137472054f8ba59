"""Locks folders, and writes files and folders atomically."""

from __future__ import annotations

import contextlib
import errno
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from coopera.errors import FolderBusy, InputError


def refuse_occupied(folder: Path, advice: str = "Choose another --out.") -> None:
    """Make sure that a folder is new or empty, and can be written."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists. {advice}")
    parent = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not parent.is_dir() or not os.access(parent, os.W_OK):
        raise InputError(f"{folder} cannot be made: {parent} is not a folder that you can write in.")


@contextlib.contextmanager
def folder_lock(
    folder: Path, patience: float = 0, *, may_link: Callable[[Path], bool] = lambda path: False
) -> Iterator[None]:
    """Lock a folder, waiting at most `patience` seconds. Links in it are refused, except where `may_link` is true."""
    import filelock

    refuse_links(folder, may_link)
    try:
        lock = filelock.FileLock(folder / ".lock").acquire(timeout=patience)
    except filelock.Timeout:
        raise FolderBusy(f"Another process is writing to {folder}.") from None
    except (OSError, NotImplementedError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        advice = "Choose a folder on another disk, or have this one mounted with locks (NFS: lock, Lustre: flock)."
        raise InputError(f"{folder} is on a disk without file locks, which keep two writers apart. {advice}") from None
    with lock:
        yield


@contextlib.contextmanager
def shared_folder_lock(part: Path) -> Iterator[None]:
    """Lock a subfolder that several processes write to in turn, such as a run's ratings."""
    if part.is_symlink():
        raise _link_error(part, part.parent)
    part.mkdir(exist_ok=True)
    with folder_lock(part, patience=30):
        for draft in part.rglob(".*.part"):
            draft.unlink()
        yield


def refuse_links(folder: Path, may_link: Callable[[Path], bool] = lambda path: False) -> None:
    """Refuse a folder that has a symbolic link in it, because writing through the link could change other files."""
    links = (path for path in folder.rglob("*") if path.is_symlink())
    if link := next((path for path in links if not may_link(path.relative_to(folder))), None):
        raise _link_error(link, folder)


def _link_error(link: Path, folder: Path) -> InputError:
    return InputError(f"{link} is a link. Replace it by a copy, so that nothing is written outside {folder}.")


def atomic_write(path: Path, content: bytes | str) -> None:
    """Write a file so that a reader finds either the old content or the new, even after a crash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def atomic_write_folder(folder: Path, write: Callable[[Path], object]) -> None:
    """Have `write` fill a temporary folder, and then move it into place."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".draft-") as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        write(draft)
        if folder.is_dir() and not any(folder.iterdir()):  # it may be the working directory, so it must stay
            for entry in draft.iterdir():
                entry.rename(folder / entry.name)
        else:
            draft.rename(folder)
