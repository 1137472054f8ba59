"""Helpers for keeping the simulator's slow results in the disk cache."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from coopera.cache import cached
from coopera.paths import data_folder
from coopera.seeds import digest


@cache
def code_digest(*patterns: str) -> str:
    """Hash the package's source files that match glob patterns. A key that includes it changes when that code does."""
    package = Path(__file__).parents[1]
    return digest([path.read_bytes() for pattern in patterns for path in sorted(package.glob(pattern))])


@cache
def drawing_digest() -> str:
    """Hash the code and the data, other than a home's own file, that decide how anything is drawn."""
    data = sorted(file for file in data_folder("scenes").rglob("*.yaml") if file.parent.name != "homes")
    return digest(code_digest("sim/**/*.py"), [file.read_bytes() for file in data])


def cached_arrays(name: str, key: str, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Return the named arrays that are stored under a key, making and storing them first if there are none."""

    def packed() -> bytes:
        archive = io.BytesIO()
        np.savez(archive, **make())
        return archive.getvalue()

    return dict(np.load(io.BytesIO(cached(name, key, packed))))
