"""Makes runs side by side on this machine. Starting Ray and its workers takes longer than many a run does."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from coopera.runner.sweep.plan import Job
from coopera.runner.sweep.work import SweepPaths, make_run

_RETRIES = 3


def run_jobs(
    jobs: Sequence[Job], paths: SweepPaths, waiting: Callable[[], None], workers: int | None
) -> Iterator[tuple[Job, str | None]]:
    """Yield each job as it ends, with why it failed. Each has a process, so that nothing carries over to the next."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    queued, running, tries = deque(jobs), dict[Any, tuple[Job, BaseProcess]](), Counter[str]()
    try:
        while queued or running:
            while queued and len(running) < (workers or _cores()):
                job, (ours, theirs) = queued.popleft(), context.Pipe()
                with theirs:
                    started = context.Process(target=_work, args=(paths, job, dict(os.environ), theirs))
                    started.start()
                running[ours] = job, started
                tries[job.name] += 1
            for line in wait(list(running), timeout=1):
                job, process = running[line]
                try:
                    fault = _outcome(line, process)
                except EOFError:
                    if tries[job.name] <= _RETRIES:
                        queued.append(job)
                        continue
                    advice = " If memory ran out, lower --workers." * (process.exitcode == -signal.SIGKILL)
                    fault = f"Its process died {tries[job.name]} times, last with status {process.exitcode}.{advice}"
                finally:
                    del running[line]
                yield job, fault
            waiting()
    finally:
        for line, (_, process) in running.items():
            line.close()
            process.kill()
            process.join()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outcome(line: Any, process: BaseProcess) -> str | None:
    try:
        with line:
            return line.recv()
    finally:
        process.join()


def _work(paths: SweepPaths, job: Job, environment: Mapping[str, str], line: Connection) -> None:
    def end_when_hung_up_on() -> None:
        wait([line])  # the driver has the outcome, or has died
        os._exit(0)

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the driver's to handle
    os.environ.clear()  # the fork server's is that of the first call
    os.environ.update(environment)
    os.dup2(2, 1)  # what a policy's C library prints must not reach the JSON
    threading.Thread(target=end_when_hung_up_on, daemon=True).start()
    line.send(make_run(paths, job))
