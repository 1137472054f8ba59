"""Finds the runs in a sweep's folder, or an evaluation's."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from coopera.errors import InputError
from coopera.records.run_folder import RunFolder

_MAX_DEPTH = 3


def find_runs(path: Path) -> list[RunFolder]:
    """Return the run at `path`, or else the runs under it, without the donor runs that they made for themselves."""
    if not path.is_dir():
        raise InputError(f"{path} is not a run: it is not a folder.")
    found = list(_walk(path, _MAX_DEPTH))
    if not found:
        raise InputError(f"{path} is not a run: it has no manifest.json, and no run within {_MAX_DEPTH} folders of it.")
    donors = {Path(f"{folder.path}-donor") for folder in found}
    return [folder for folder in found if folder.path not in donors]


def _walk(path: Path, depth: int) -> Iterator[RunFolder]:
    if (folder := RunFolder(path)).exists():
        yield folder
    elif depth:
        for inner in sorted(path.glob("[!.]*/")):
            yield from _walk(inner, depth - 1)
