"""Times a run, and an engine's hour, beside the other engine's or those of a release from the checkout's history."""

from __future__ import annotations

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import psutil

RELEASE = "e2aa351"
_CHECKOUT = Path(__file__).parents[2]
_ERRANDS = ["run", "--policy", "random", "--judge", "none", "--home", "bungalow"]
"""Four errands an hour."""
_EDITION_1 = ["--edition", "1", "--human", "tomas"]


def default_run(engine: str) -> dict[str, Any]:
    """Make `coopera run` with both at once, each with one thread and an empty cache. The models are downloaded."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        codes, folders = (_unpacked(Path(scratch)), _CHECKOUT), (Path(scratch, "before"), Path(scratch, "now"))
        before, now = pool.map(partial(_whole_run, engine), codes, folders)
    return {
        "release_cpu_seconds": before[0],
        "cpu_seconds": now[0],
        "time_over_release": now[0] / before[0],
        "release_gigabytes": before[1],
        "gigabytes": now[1],
    }


def _whole_run(engine: str, code: Path, folder: Path) -> tuple[float, float]:
    """Return the CPU seconds and the peak gigabytes of the command and its engine together."""
    environment = os.environ | {"COOPERA_CACHE": str(folder / "cache"), "OMP_NUM_THREADS": "1", "LP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "coopera", "run", "--engine", engine, "--out", str(folder / "run")]
    process, peak = psutil.Popen(command, cwd=code, env=environment, stdout=subprocess.DEVNULL), 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with contextlib.suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))
        time.sleep(0.5)
    if ended[1]:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(ended[1]), command)
    return ended[2].ru_utime + ended[2].ru_stime, peak / 1e9


def _unpacked(scratch: Path) -> Path:
    archive = scratch / "release.tar"
    subprocess.run(["git", "archive", "--prefix=release/", "-o", archive, RELEASE], cwd=_CHECKOUT, check=True)
    subprocess.run(["tar", "-xf", archive], cwd=scratch, check=True)
    return scratch / "release"


def engine_hour(engine: str, days: int = 2) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        release = _unpacked(Path(scratch))
        run = [*_ERRANDS, "--engine", engine]
        before, now, varied = (
            _seconds_an_hour(code, [*run, *more], days, Path(scratch, name))
            for name, code, more in (
                ("before", release, []),
                ("now", _CHECKOUT, []),
                ("varied", _CHECKOUT, _EDITION_1),
            )
        )
    return {
        "release_cpu_seconds": before,
        "edition_0_over_release": now / before,
        "edition_1_over_release": varied / before,
    }


def engines_hour(days: int = 2) -> dict[str, Any]:
    figures = {}
    for edition, more in enumerate(([], _EDITION_1)):
        with tempfile.TemporaryDirectory() as scratch:
            habitat, mujoco = (
                _seconds_an_hour(_CHECKOUT, [*_ERRANDS, *more, "--engine", engine], days, Path(scratch, engine))
                for engine in ("habitat", "mujoco")
            )
        figures[f"edition_{edition}_mujoco_cpu_seconds"] = mujoco
        figures[f"edition_{edition}_habitat_over_mujoco"] = habitat / mujoco
    return figures


def _seconds_an_hour(code: Path, arguments: list[str], days: int, folder: Path) -> float:
    """Leave out start-up, by taking a run of one hour from a longer one. Another before them converts the furniture."""
    environment = os.environ | {"COOPERA_CACHE": str(folder / "cache")}

    def seconds(name: str, *more: str) -> float:
        start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "coopera", *arguments, *more, "--out", str(folder / name)]
        subprocess.run(command, cwd=code, env=environment, check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start

    seconds("first", "--days", "1", "--hours", "9-9")
    short, long = seconds("short", "--days", "1", "--hours", "9-9"), seconds("long", "--days", str(days))
    return (long - short) / (13 * days - 1)
