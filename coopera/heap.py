"""Returns freed memory to the operating system."""

from __future__ import annotations

import ctypes
import platform


def trim_heap() -> None:
    """Call this after freeing many small objects, whose memory glibc would otherwise keep for the process."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
