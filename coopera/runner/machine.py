"""Says how many cores and how much memory this process may use."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

import psutil


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def free_gigabytes() -> float:
    free = psutil.virtual_memory().available
    with contextlib.suppress(OSError, ValueError):  # A container may have a limit of its own.
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return free / 1e9
