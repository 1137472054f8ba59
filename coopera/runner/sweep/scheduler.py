"""Gives the tasks of a set of runs to an executor, each once those that it waits for have ended."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

from coopera.errors import InputError
from coopera.runner.sweep.cluster import RayExecutor
from coopera.runner.sweep.jobs import Job
from coopera.runner.sweep.local import LocalExecutor
from coopera.runner.sweep.reservation import Reservation, Resources
from coopera.runner.sweep.work import Outcome, Workplace, make_days, make_run

_TRIES = 4


@dataclass(frozen=True)
class Placement:
    """Where runs are made: on the Ray cluster at `address`, or else by at most so many `workers` on this machine."""

    resources: Resources
    address: str | None = None
    workers: int | None = None

    def __post_init__(self) -> None:
        if self.address and self.workers:
            raise InputError("--workers is for this machine. A cluster takes as many runs as its nodes have room for.")


class TaskExecutor(Protocol):
    """Runs each task in a new process, so that its memory is returned and nothing carries over to the next."""

    def check_room(self, reservation: Reservation) -> None:
        """Refuse, or warn of, a reservation that no machine can hold."""

    def submit(self, work: Callable[[], Outcome], reservation: Reservation) -> Future[Outcome] | None:
        """Start a task, or return None if there is no room now. The future raises if the task's process is lost."""

    def why_lost(self, error: BaseException) -> str: ...

    def close(self) -> None:
        """Interrupt the tasks that are still running, and give them a moment to end their policies."""


@dataclass(eq=False)
class _Task:
    work: Callable[[Workplace, Job], Outcome]
    job: Job
    reservation: Reservation
    waits_for: Sequence[_Task] = ()
    tries: int = 0


def run_jobs(
    jobs: Sequence[Job], out: Path, placement: Placement, waiting: Callable[[], None]
) -> Generator[tuple[Job, Outcome], None, None]:
    """Yield each job as it ends, with why it failed. `waiting` is called about once a second meanwhile."""
    if not jobs:
        return
    place = Workplace(out.absolute(), Path.cwd(), placement.resources.cpus, has_terminal=placement.workers == 1)
    queued = _tasks(jobs, place, placement.resources)
    running, ended = dict[Future[Outcome], _Task](), dict[_Task, Outcome]()
    executor: TaskExecutor = RayExecutor(placement.address) if placement.address else LocalExecutor(placement.workers)
    with contextlib.closing(executor):
        for reservation in {task.reservation for task in queued}:
            executor.check_room(reservation)
        while queued or running:
            outcomes = dict[_Task, Outcome]()
            for task in [task for task in queued if all(earlier in ended for earlier in task.waits_for)]:
                if fault := next(filter(None, map(ended.get, task.waits_for)), None):
                    outcomes[task] = f"What it waited for failed: {fault}"
                elif future := executor.submit(partial(task.work, place, task.job), task.reservation):
                    running[future] = task
                    task.tries += 1
                else:
                    break
                queued.remove(task)
            for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                task = running.pop(future)
                if (error := future.exception()) is None:
                    outcomes[task] = future.result()
                elif task.tries < _TRIES:
                    queued.insert(0, task)
                else:
                    outcomes[task] = f"Its process was lost {task.tries} times. {executor.why_lost(error)}"
            ended |= outcomes
            waiting()
            yield from ((task.job, outcome) for task, outcome in outcomes.items() if task.work is make_run)


def _tasks(jobs: Sequence[Job], place: Workplace, resources: Resources) -> list[_Task]:
    """A run waits for its donor, and for its days if a model has to write them and other runs share them."""
    files = {job.name: place.days_file(job) for job in jobs}
    users, days, runs = Counter(files.values()), dict[Path | None, _Task](), dict[str, _Task]()
    for job in sorted(jobs, key=lambda job: job.donor is not None):
        file, reservation = files[job.name], resources.reservation(job.settings, job.cast)
        if file and users[file] > 1 and file not in days and not file.exists():
            days[file] = _Task(make_days, job, reservation)
        earlier = [task for task in (days.get(file), runs.get(job.donor or "")) if task]
        runs[job.name] = _Task(make_run, job, reservation, earlier)
    return [*days.values(), *runs.values()]
