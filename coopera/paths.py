"""Where shipped data and the user's cache live."""

from __future__ import annotations

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent


def data_folder(name: str) -> Path:
    """Find a data folder: inside the package in a wheel, beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def cache_folder(name: str) -> Path:
    from platformdirs import user_cache_dir

    return Path(os.environ.get("COOPERA_CACHE") or user_cache_dir("coopera")) / name
