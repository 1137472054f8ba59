"""Gives freed memory back to the system."""

from __future__ import annotations

import ctypes
import platform


def trim_heap() -> None:
    """Call it after freeing much: glibc keeps the memory of many small blocks."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
