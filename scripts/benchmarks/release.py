"""Times `coopera run` against the last release, which it takes from git, and times one engine against the other."""

from __future__ import annotations

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import psutil

RELEASE = "5eafe3a"
_CHECKOUT = Path(__file__).parents[2]
_RUN = [sys.executable, "-m", "coopera", "run"]
_EDITIONS = {0: ["--edition", "0", "--human", "maya"], 1: ["--edition", "1", "--human", "tomas"]}
"""The edition and the person are always named, because releases differ in their defaults."""
_FOUR_ERRANDS_AN_HOUR = ["--policy", "random", "--judge", "none", "--home", "bungalow"]


@contextlib.contextmanager
def _released_code() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=_CHECKOUT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-xf", "-"], input=archive.stdout, cwd=folder, check=True)
        yield Path(folder)


def default_run(engine: str, days: int = 5) -> dict[str, Any]:
    """Run the method on edition 1 with the release and with this checkout at the same time.

    Each has one thread and an empty cache. The models should already be downloaded.
    """
    with _released_code() as release, ThreadPoolExecutor() as pool:
        before, now = pool.map(partial(_whole_run, engine, days), (release, _CHECKOUT))
    return {
        "release_cpu_seconds": before[0],
        "cpu_seconds": now[0],
        "time_over_release": now[0] / before[0],
        "release_gigabytes": before[1],
        "gigabytes": now[1],
    }


def _whole_run(engine: str, days: int, code: Path) -> tuple[float, float]:
    """Return the CPU seconds and the peak gigabytes of the command and its engine together."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"COOPERA_CACHE": f"{scratch}/cache", "OMP_NUM_THREADS": "1", "LP_NUM_THREADS": "1"}
        command = [*_RUN, *_EDITIONS[1], "--engine", engine, "--days", str(days), "--out", f"{scratch}/run"]
        process, peak = psutil.Popen(command, cwd=code, env=environment, stdout=subprocess.DEVNULL), 0
        while True:
            ended, status, usage = os.wait4(process.pid, os.WNOHANG)
            if ended:
                break
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))
            time.sleep(0.5)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return usage.ru_utime + usage.ru_stime, peak / 1e9


def hour_against_release(engine: str, days: int = 2) -> dict[str, Any]:
    """Time an hour of five frames and four errands in each edition, with this checkout and with the release."""
    figures = {}
    with _released_code() as release:
        for edition in _EDITIONS:
            before, now = (_seconds_an_hour(code, edition, engine, days) for code in (release, _CHECKOUT))
            figures[f"edition_{edition}_cpu_seconds"] = now
            figures[f"edition_{edition}_over_release"] = now / before
    return figures


def hour_on_both_engines(days: int = 2) -> dict[str, Any]:
    """Time the same hour in Habitat and in MuJoCo."""
    figures = {}
    for edition in _EDITIONS:
        habitat, mujoco = (_seconds_an_hour(_CHECKOUT, edition, engine, days) for engine in ("habitat", "mujoco"))
        figures[f"edition_{edition}_mujoco_cpu_seconds"] = mujoco
        figures[f"edition_{edition}_habitat_over_mujoco"] = habitat / mujoco
    return figures


def _seconds_an_hour(code: Path, edition: int, engine: str, days: int) -> float:
    """Return the CPU seconds of one hour. To leave out start-up, a run of one hour is subtracted from a longer one."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"COOPERA_CACHE": f"{scratch}/cache"}

        def run(name: str, *length: str) -> tuple[float, int]:
            out, start = Path(scratch, name), _cpu_seconds_of_children()
            command = [*_RUN, *_EDITIONS[edition], *_FOUR_ERRANDS_AN_HOUR, "--engine", engine, *length, "--out", out]
            subprocess.run(command, cwd=code, env=environment, check=True, stdout=subprocess.DEVNULL)
            return _cpu_seconds_of_children() - start, len((out / "hours.jsonl").read_bytes().splitlines())

        run("warm-up", "--days", "1", "--hours", "9-9")  # this converts the furniture, which is done only once
        short_seconds, short_hours = run("short", "--days", "1", "--hours", "9-9")
        long_seconds, long_hours = run("long", "--days", str(days))
    return (long_seconds - short_seconds) / (long_hours - short_hours)


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
