"""Keeps arrays that are slow to make in the user's cache."""

from __future__ import annotations

import contextlib
import os
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np


def cached_arrays(path: Path, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Return the arrays of an .npz file, which is made if it is missing or damaged."""
    with contextlib.suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    arrays = make()
    with contextlib.suppress(OSError):  # a cache that cannot be written costs only time
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            np.savez(draft, **arrays)
        os.replace(draft.name, path)
    return arrays
