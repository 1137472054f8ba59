"""What a worker does. Each task can be killed and given out again."""

from __future__ import annotations

import contextlib
import os
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from coopera.env.episode import open_models
from coopera.env.human_days import simulate_without_robot
from coopera.errors import CooperaError, FolderBusy, InputError
from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay
from coopera.records.formats import HourRecord, NightRecord
from coopera.records.run_folder import RunFolder
from coopera.robot.remote.protocol import TOKEN_VARIABLE
from coopera.runner.recording import Progress
from coopera.runner.run import resume_run, start_run
from coopera.runner.sweep.plan import Job
from coopera.seeds import digest

_LOCK_TRIES, _LOCK_SECONDS = 30, 4
"""A dead node's lock on a shared disk takes a while to lapse."""


class BadInput(str):
    """The cause of a failure that the user can fix."""


class SharedDays(Schema):
    format: Literal[1] = 1
    days: tuple[HumanDay, ...]


@dataclass(frozen=True)
class SweepPaths:
    """Where a sweep was started, which every node must see under the same paths."""

    out: Path
    working_directory: Path
    threads: int

    def days_file(self, job: Job) -> Path | None:
        """Name the file by all that the days depend on. A reactive human's depend on the robot."""
        s = job.settings
        world = (s.type, s.unseen, s.days, s.hours, s.human_seed, s.recorded, s.models["human"], s.models["embedder"])
        if s.reactive or not job.shares_days:
            return None
        return self.out / "days" / f"{digest(job.cast.model_dump_json(), world)}.json"

    def log_file(self, job: Job) -> Path:
        return self.out / f"{job.name}.log"


def make_days(paths: SweepPaths, job: Job) -> str | None:
    """Simulate the human days that several runs share. Return the cause of a failure, or None."""

    def work() -> None:
        if (file := paths.days_file(job)) and not file.exists():
            planning = PlanningModels(open_models(job.settings, print))
            days = tuple(simulate_without_robot(job.settings, job.cast, planning))
            if not any(plan.tasks for day in days for plan in day.hours):  # kept, they would outlast a mended server
                raise CooperaError("The human has no plan for any of these hours.")
            atomic_write(file, SharedDays(days=days).model_dump_json())

    return _attempt(paths, job, work)


def make_run(paths: SweepPaths, job: Job, *faults: str | None) -> str | None:
    """Start or resume one run. `faults` are the results of the tasks that it waited for."""

    def work() -> None:
        file, path, settings = paths.days_file(job), paths.out / job.name, job.settings
        days = read_json(SharedDays, file).days if file else ()
        if job.token:
            os.environ[TOKEN_VARIABLE] = job.token
        if job.donor:
            settings = settings.model_copy(update={"donor": str(paths.out / job.donor)})
        for tries_left in reversed(range(_LOCK_TRIES)):
            try:
                if RunFolder(path).exists():
                    resume_run(
                        path,
                        settings.policy,
                        _Log(),
                        servers=settings.servers,
                        days=days,
                        isolated=settings.isolated,
                        call_timeout=settings.call_timeout,
                    )
                else:
                    start_run(path, settings, _Log(), days=days)
                return
            except FolderBusy:
                if not tries_left:
                    raise
                time.sleep(_LOCK_SECONDS)

    fault = next(filter(None, faults), None)
    return f"What it waited for failed: {fault}" if fault else _attempt(paths, job, work)


def _attempt(paths: SweepPaths, job: Job, work: Callable[[], None]) -> str | None:
    if not (paths.out / ".lock").exists() or not paths.working_directory.is_dir():
        return f"A worker cannot see {paths.out} or {paths.working_directory}. Put both on a disk that all nodes share."
    os.chdir(paths.working_directory)
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "LP_NUM_THREADS"), str(paths.threads))
    paths.log_file(job).parent.mkdir(exist_ok=True)
    with (
        paths.log_file(job).open("a", buffering=1, encoding="utf-8", errors="replace") as log,
        contextlib.redirect_stdout(log),
        contextlib.redirect_stderr(log),
    ):
        try:
            work()
        except (CooperaError, OSError) as error:
            print(f"Error: {error}")
            return BadInput(error) if isinstance(error, InputError) else str(error)
        except Exception as error:
            traceback.print_exc(file=sys.stdout)
            return f"{type(error).__name__}: {error}"
    return None


class _Log(Progress):
    def notice(self, message: str) -> None:
        print(message)

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        print(f"Process {os.getpid()} on {os.uname().nodename} begins after {len(done)} hours")

    def hour_done(self, record: HourRecord) -> None:
        print(f"Day {record.day}, {record.hour}:00  {record.intention!r}")

    def night_done(self, night: NightRecord) -> None:
        print(f"Night {night.day}")
