"""Finds the runs of a sweep whose policy has changed since."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from coopera.errors import InputError
from coopera.records.run_folder import RunFolder
from coopera.robot.source import Source, find_source
from coopera.runner.identity import identify
from coopera.runner.sweep.plan import Job


def set_aside_outdated(
    jobs: Sequence[Job], out: Path, notice: Callable[[str], None], *, mended_too: bool = False
) -> list[Job]:
    """Move each run that other code has made to `outdated/`, and return its job, which is to be done again."""

    @cache
    def source_of(policy: str, depends_on: tuple[str, ...]) -> Source | None:
        try:
            return find_source(policy, depends_on)
        except InputError as error:
            notice(f"{error} Its runs are kept, though its code may have changed.")
            return None

    outdated, moved, unknown = [], Counter[str](), Counter[str]()
    for job in jobs:
        was = RunFolder(out / job.name).manifest.policy
        source = source_of(job.settings.policy, job.settings.depends_on)
        if was.source_hash is None:
            unknown[was.label] += 1
        elif source and (not was.same_policy(identify(job.settings, source)) or (mended_too and was.mixed)):
            _move(out, job.name)
            outdated.append(job)
            moved[was.label] += 1
    for label, runs in moved.items():
        notice(f"{label} has changed. Its runs ({runs}) are moved to {out / 'outdated'}, and made again.")
    for label, runs in unknown.items():
        notice(f"Runs of {label} ({runs}) have no hash of its code, and are kept. If it has changed, move them.")
    return outdated


def _move(out: Path, name: str) -> None:
    """Take the run's log along, and a donor that it has made for itself."""
    target = next(place for n in count(1) if not (place := out / "outdated" / str(n) / name).exists())
    target.parent.mkdir(parents=True, exist_ok=True)
    for ending in ("-donor", ".log", ""):
        if (old := out / f"{name}{ending}").exists():
            old.replace(f"{target}{ending}")
