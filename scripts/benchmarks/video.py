"""Measures how long a clip of 20 seconds takes in each quality, and whether a longer one takes more memory."""

from __future__ import annotations

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from scripts.benchmarks.sides import Cost, Side

_HOUR = ("--edition", 2, "--human", "dev-2", "--policy", "ceiling", "--days", 1, "--hours", 14)


def video(engine_name: str) -> dict[str, Any]:
    """Time the whole command, at 1280 x 720 on two cores. The run before it has filled the cache."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as restore:
        restore.callback(os.sched_setaffinity, 0, cores := os.sched_getaffinity(0))
        os.sched_setaffinity(0, sorted(cores)[:2])
        side = Side(Path(__file__).parents[2], Path(scratch))
        side.coopera("run", *_HOUR, "--engine", engine_name, "--out", "run")

        def clip(quality: str, seconds: int) -> Cost:
            return side.coopera(
                "video", "run", "--quality", quality, "--seconds", seconds, "--out", f"{quality}-{seconds}.mp4"
            )

        presentation, draft, longer = clip("presentation", 20), clip("draft", 20), clip("draft", 60)
    return {
        "presentation_seconds": presentation.seconds,
        "presentation_cpu_seconds": presentation.cpu_seconds,
        "presentation_gigabytes": presentation.gigabytes,
        "draft_seconds": draft.seconds,
        "draft_cpu_seconds": draft.cpu_seconds,
        "memory_at_three_times_the_length": longer.gigabytes / draft.gigabytes,
    }
