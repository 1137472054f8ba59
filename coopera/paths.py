"""Where shipped data and the user's cache live."""

from __future__ import annotations

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent


def data_folder(name: str) -> Path:
    """Find a data folder: inside the package in a wheel, beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def cache_folder(name: str) -> Path:
    if chosen := os.environ.get("COOPERA_CACHE"):
        return Path(chosen) / name
    from platformdirs import user_cache_dir  # Habitat's Python does not have it, and is always given COOPERA_CACHE.

    return Path(user_cache_dir("coopera")) / name
