"""Times an engine's hour beside the same hour of an earlier release, which it takes from the checkout's history."""

from __future__ import annotations

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

RELEASE = "e2aa351"
_CHECKOUT = Path(__file__).parents[2]


def engine_hour(engine: str, days: int = 2) -> dict[str, Any]:
    """Play `random`, which sends Fetch on four errands an hour, with an empty cache of frames."""
    with tempfile.TemporaryDirectory() as scratch:
        release, archive = Path(scratch, "release"), Path(scratch, "release.tar")
        subprocess.run(["git", "archive", "--prefix=release/", "-o", archive, RELEASE], cwd=_CHECKOUT, check=True)
        subprocess.run(["tar", "-xf", archive], cwd=scratch, check=True)
        run = ["run", "--policy", "random", "--judge", "none", "--engine", engine, "--home", "bungalow"]
        before, now, varied = (
            _seconds_an_hour(code, [*run, *more], days, Path(scratch, name))
            for name, code, more in (
                ("before", release, []),
                ("now", _CHECKOUT, []),
                ("varied", _CHECKOUT, ["--edition", "1", "--human", "tomas"]),
            )
        )
    return {
        "release_cpu_seconds": before,
        "edition_0_over_release": now / before,
        "edition_1_over_release": varied / before,
    }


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
