"""Measures how fast a draft video renders, and whether a longer one takes more memory."""

from __future__ import annotations

import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from coopera.present.video.edit import FRAME_RATES
from coopera.present.video.reel import write_video
from coopera.present.video.selection import Selection
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.run import start_run


def video(engine_name: str) -> dict[str, Any]:
    """Render a run of one hour and a run of three, each in a fresh process."""
    with tempfile.TemporaryDirectory() as scratch:
        common = {"edition": 0, "policy": "random", "judge": "none", "engine": engine_name, "days": 1}
        runs = [start_run(Path(scratch, hours), make_settings(**common, hours=hours)).path for hours in ("9-9", "9-11")]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            short, long = pool.map(_render, runs)
    return {
        "frames_a_second": long["rate"],
        "speed_over_playback": long["rate"] / FRAME_RATES["draft"],
        "start_up_seconds": long["start_up"],
        "memory_at_three_times_the_length": long["memory"] / short["memory"],
    }


def _render(run: Path) -> dict[str, float]:
    times, out = [time.perf_counter()], run.with_suffix(".mp4")
    write_video(RunFolder(run), out, Selection(day=1), on_frame=lambda done, total: times.append(time.perf_counter()))
    memory = sum(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return {
        "rate": (len(times) - 2) / (time.perf_counter() - times[1]),
        "start_up": times[1] - times[0],
        "memory": memory,
    }
