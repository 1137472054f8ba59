"""Makes the runs of a sweep that are not finished, and compares the finished ones."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from coopera.errors import InputError
from coopera.files.writing import folder_lock, refuse_occupied
from coopera.metrics.compare import compare_runs
from coopera.models.served.server import SERVED_ROLES, Server
from coopera.models.specs import is_served
from coopera.records.run_folder import RunFolder, in_checkpoint
from coopera.runner.sweep import cluster, local
from coopera.runner.sweep.outdated import set_aside_outdated
from coopera.runner.sweep.plan import Job, SweepFile, plan_sweep
from coopera.runner.sweep.work import SweepPaths

_MARK = ".sweep"
"""Tells a sweep's folder from any other. Some releases of filelock, and some disks, remove the lock's file."""


class SweepProgress:
    """Receives a sweep's progress. The base class ignores it, and the command line subclasses it."""

    def notice(self, message: str) -> None: ...

    def began(self, runs: int, missing: int, hours: int) -> None: ...

    def hours_done(self, hours: int) -> None: ...

    def run_ended(self, name: str, fault: str | None) -> None: ...


def run_sweep(
    file: Path, out: Path, progress: SweepProgress, address: str | None = None, workers: int | None = None
) -> dict[str, Any]:
    sweep, jobs = plan_sweep(file)
    faults = make_runs(sweep, jobs, out, progress, address, workers)
    runs = [{"folder": str(out / job.name), "failure": faults.get(job.name)} for job in jobs]
    return {"runs": runs, "comparisons": _comparisons(jobs, faults, out)}


def make_runs(
    sweep: SweepFile | None,
    jobs: Sequence[Job],
    out: Path,
    progress: SweepProgress,
    address: str | None,
    workers: int | None,
) -> dict[str, str]:
    """Finish each job's run, and return why any failed, by its name.

    `sweep` says what a run reserves from Ray. Without it, runs that wait for nothing are made here, without Ray.
    """
    earlier = (out / _MARK).exists() or (out / ".lock").exists()  # the first release left no mark but its lock
    if not earlier or RunFolder(out).exists():
        refuse_occupied(out)
    paths, faults = SweepPaths(out.absolute(), Path.cwd(), sweep.cpus if sweep else 1), dict[str, str]()
    finished, missing = list[Job](), list[Job]()
    for job in jobs:
        try:
            (finished if _is_finished(job, out) else missing).append(job)
        except InputError as error:
            faults[job.name] = str(error)
    missing = list(map(_with_servers, missing))
    out.mkdir(parents=True, exist_ok=True)
    with folder_lock(out, may_link=in_checkpoint):
        (out / _MARK).touch()
        missing += map(_with_servers, set_aside_outdated(finished, out, progress.notice))
        progress.began(len(jobs), len(missing), sum(job.settings.hour_count for job in missing))
        for name, cause in faults.items():
            progress.run_ended(name, cause)
        if missing:
            meter = _HourMeter([out / job.name / "hours.jsonl" for job in missing])
            ended = _run(sweep, missing, paths, lambda: progress.hours_done(meter.read()), address, workers)
            with contextlib.closing(ended):
                for job, fault in ended:
                    faults |= {job.name: fault} if fault else {}
                    progress.run_ended(job.name, fault)
    return faults


def _run(
    sweep: SweepFile | None,
    jobs: Sequence[Job],
    paths: SweepPaths,
    waiting: Callable[[], None],
    address: str | None,
    workers: int | None,
) -> Generator[tuple[Job, str | None], None, None]:
    if sweep is None:
        yield from local.run_jobs(jobs, paths, waiting, workers)
        return
    with cluster.connected(address, workers and workers * sweep.cpus) as ray:
        yield from cluster.run_jobs(ray, sweep, jobs, paths, waiting, fixed=not address)


def _is_finished(job: Job, out: Path) -> bool:
    folder = RunFolder(out / job.name)
    if folder.exists() and not (folder.manifest.settings.same_run(job.settings) and folder.cast == job.cast):
        advice = "Move it, or choose another --out."
        raise InputError(f"{folder.path} was made with other settings, humans or homes. {advice}")
    return folder.exists() and folder.is_finished()


def _with_servers(job: Job) -> Job:
    """Read the environment here, since the workers' may lack the addresses and keys."""
    settings = job.settings
    roles = [role for role in SERVED_ROLES if is_served(settings.models[role])]
    servers = {role: settings.servers.get(role, Server()).completed(role) for role in roles}
    return replace(job, settings=settings.model_copy(update={"servers": servers}))


def _comparisons(jobs: Sequence[Job], faults: dict[str, str], out: Path) -> list[dict[str, Any]]:
    """A policy with a failed run is left out, since it has not met the same days as the others."""
    worlds: defaultdict[tuple[int, int], list[Job]] = defaultdict(list)
    for job in jobs:
        worlds[job.settings.type, job.settings.setting].append(job)
    comparisons = []
    for (collaboration, setting), some in worlds.items():
        failed = {job.contestant for job in some if job.name in faults}
        if folders := [RunFolder(out / job.name) for job in some if job.contestant not in failed]:
            comparisons.append({"type": collaboration, "setting": setting, **compare_runs(folders, apart=False)})
    return comparisons


class _HourMeter:
    """Counts the lines of the runs' hour records, reading only what is new."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._offsets, self._lines = dict.fromkeys(files, 0), 0

    def read(self) -> int:
        for file, offset in self._offsets.items():
            if file.exists() and file.stat().st_size > offset:
                with file.open("rb") as records:
                    records.seek(offset)
                    new = records.read()
                self._offsets[file] += new.rfind(b"\n") + 1
                self._lines += new.count(b"\n")
        return self._lines
