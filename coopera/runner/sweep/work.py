"""The two tasks of a worker: making days, and making a run. Either can be killed and given out again."""

from __future__ import annotations

import contextlib
import os
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TextIO

from threadpoolctl import threadpool_limits

from coopera.env.episode import open_models
from coopera.env.human_days import simulate_without_robot
from coopera.errors import CooperaError, FolderBusy, InputError
from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay
from coopera.models.host import HostLost
from coopera.records.formats import Cast, HourRecord, NightRecord
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.robot.remote.protocol import TOKEN_VARIABLE
from coopera.runner.harness import runs_users_code, users_code
from coopera.runner.needs import roles_needed
from coopera.runner.recording import Progress
from coopera.runner.run import resume_run, start_run
from coopera.runner.sweep.jobs import Job
from coopera.seeds import digest

MARKER = ".sweep"
"""This file tells the folder of a set of runs from any other."""
Outcome = str | None
"""Why a task failed, or None if it did not."""
KEPT_BETWEEN_TASKS = contextlib.ExitStack()
"""What a worker holds open for as long as it lives."""
_LOCK_TRIES, _LOCK_SECONDS = 30, 4
"""A dead node's lock on a shared disk takes a while to lapse."""


class BadInput(str):
    """The cause of a failure that the user can fix."""


class SharedDays(Schema):
    format: Literal[1] = 1
    days: tuple[HumanDay, ...]


@dataclass(frozen=True)
class Workplace:
    """Where a set of runs was started. Every node must see both folders under these paths."""

    out: Path
    working_directory: Path
    threads: int
    has_terminal: bool = False
    """Whether only one run is made at a time, so that it can talk to the user."""

    def days_file(self, job: Job) -> Path | None:
        """Name the file of a run's days by all that they depend on. Recorded and reactive days have none."""
        s = job.settings
        if s.reactive or "human" not in roles_needed(s, job.cast):
            return None
        world = (s.type, s.unseen, s.days, s.hours, s.human_seed, s.recorded, s.models["human"], s.models["embedder"])
        return self.out / "days" / f"{digest(job.cast.model_dump_json(), world)}.json"


def make_days(place: Workplace, job: Job) -> Outcome:
    """Simulate the days that several runs share."""

    def work(log: Progress) -> None:
        if (file := place.days_file(job)) and not file.exists():
            planning = PlanningModels(open_models(job.settings, log.notice))
            days = tuple(simulate_without_robot(job.settings, job.cast, planning))
            if not any(plan.tasks for day in days for plan in day.hours):  # A broken server must not spoil later tries.
                raise CooperaError("The human has no plan for any of these hours.")
            atomic_write(file, SharedDays(days=days).model_dump_json())

    return _logged(place, job, work)


def make_run(place: Workplace, job: Job) -> Outcome:
    """Start one run, or resume it."""

    def work(log: Progress) -> None:
        file, settings = place.days_file(job), job.settings
        days = read_json(SharedDays, file).days if file and file.exists() else ()
        if job.token:
            os.environ[TOKEN_VARIABLE] = job.token
        if job.donor:
            settings = settings.model_copy(update={"donor": str(place.out / job.donor)})
        for _ in range(_LOCK_TRIES):
            with contextlib.suppress(FolderBusy):
                return _start_or_resume(place.out / job.name, settings, job.cast, log, days)
            time.sleep(_LOCK_SECONDS)
        return _start_or_resume(place.out / job.name, settings, job.cast, log, days)

    return _logged(place, job, work)


def _start_or_resume(path: Path, settings: Settings, cast: Cast, log: Progress, days: Sequence[HumanDay]) -> None:
    if not RunFolder(path).exists():
        start_run(path, settings, log, cast=cast, days=days)
        return
    resume_run(
        path,
        users_code(settings),
        log,
        servers=settings.servers,
        days=days,
        isolated=settings.isolated,
        call_timeout=settings.call_timeout,
        token_budget=settings.token_budget,
    )


def _logged(place: Workplace, job: Job, work: Callable[[Progress], None]) -> Outcome:
    """Do a task with its output in the run's log. A policy that may stop at a breakpoint keeps the terminal."""
    if not (place.out / MARKER).exists() or not place.working_directory.is_dir():
        return f"A worker cannot see {place.out} or {place.working_directory}. Put both on a disk that all nodes share."
    os.chdir(place.working_directory)
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "LP_NUM_THREADS"), str(place.threads))
    path = place.out / f"{job.name}.log"
    path.parent.mkdir(exist_ok=True)
    with path.open("a", buffering=1, encoding="utf-8", errors="replace") as log, contextlib.ExitStack() as during:
        # NumPy has read those variables already, and its spare threads would spin on the other workers' cores.
        during.enter_context(threadpool_limits(place.threads, "blas"))
        if not (place.has_terminal and runs_users_code(job.settings)):
            during.enter_context(contextlib.redirect_stdout(log))
            during.enter_context(contextlib.redirect_stderr(log))
        try:
            work(_Log(log))
        except (CooperaError, OSError) as error:
            print(f"Error: {error}", file=log)
            if isinstance(error, HostLost) or isinstance(error.__cause__, HostLost):
                raise HostLost(error) from None  # The scheduler tries again, as it does when a worker is lost.
            return BadInput(error) if isinstance(error, InputError) else str(error)
        except Exception as error:
            traceback.print_exc(file=log)
            return f"{type(error).__name__}: {error}"
    return None


class _Log(Progress):
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def notice(self, message: str) -> None:
        print(message, file=self._file)

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        self.notice(f"Process {os.getpid()} on {os.uname().nodename} begins after {len(done)} hours")

    def hour_done(self, record: HourRecord) -> None:
        self.notice(f"Day {record.day}, {record.hour}:00  {record.intention!r}")

    def night_done(self, night: NightRecord) -> None:
        self.notice(f"Night {night.day}")
