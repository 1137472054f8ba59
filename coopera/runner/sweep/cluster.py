"""Connects to Ray, and gives it a sweep's tasks."""

from __future__ import annotations

import contextlib
import logging
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from coopera.errors import InputError, first_line
from coopera.runner.needs import gigabytes_needed, gpus_needed
from coopera.runner.sweep.plan import Job, SweepFile
from coopera.runner.sweep.work import SweepPaths, make_days, make_run

_RETRIES = 3
_ON_WORKERS = {"RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO": "1"}
"""A run that reserves no GPU must see none, or it would take one that another has reserved."""


@contextlib.contextmanager
def connected(address: str | None, workers_cpus: int | None) -> Iterator[Any]:
    """Without an address, start an instance that listens on this machine only, with at most `workers_cpus`."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if address is None or address.startswith(("127.0.0.1:", "localhost:")):
        # Despite its name, this is what stops Ray on any system from swapping loopback for the outward address.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    if address:
        _require_listener(address)
    try:
        import ray

        from coopera.runner.sweep.reaper import reaping
    except ImportError:
        raise InputError(
            "This needs Ray, as do all sweeps, and evaluations that load a language model or reserve resources. "
            "In COOPERA's folder, type: pip install '.[sweep]'"
        ) from None
    local = {"address": "local", "num_cpus": workers_cpus, "include_dashboard": False}
    where = {"address": address} if address else local
    with contextlib.nullcontext() if address else reaping():
        try:
            ray.init(**where, runtime_env={"env_vars": _ON_WORKERS}, log_to_driver=False, logging_level=logging.ERROR)
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise InputError(f"Ray did not start{f' at {address}' * bool(address)}: {first_line(error)}") from None
        try:
            yield ray
        finally:
            ray.shutdown()


def _require_listener(address: str) -> None:
    """Ray itself goes on trying for minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    try:
        if address != "auto":
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except (OSError, ValueError, OverflowError):
        advice = "Give HOST:PORT as `ray start --head` prints it."
        raise InputError(f"No Ray cluster answers at {address}. {advice}") from None


@dataclass(eq=False)
class _Task:
    work: Callable[..., str | None]
    job: Job
    waits_for: Sequence[_Task] = ()
    tries: int = 0
    ended: bool = False
    fault: str | None = None


def run_jobs(
    ray: Any, sweep: SweepFile, jobs: Sequence[Job], paths: SweepPaths, waiting: Callable[[], None], *, fixed: bool
) -> Iterator[tuple[Job, str | None]]:
    """Yield each job as it ends, with why it failed. A cluster that is not `fixed` may yet gain larger nodes."""
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    gpus = {
        job.name: sweep.gpus if "gpus" in sweep.model_fields_set else gpus_needed(job.settings, job.cast)
        for job in jobs
    }
    _check_room(nodes, sweep, max(gpus.values()), fixed=fixed)
    most = max(node.get("memory", 0) for node in nodes)

    def submit(task: _Task) -> Any:
        memory = int(1e9 * (sweep.gigabytes or gigabytes_needed(task.job.settings, task.job.cast)))
        memory = int(min(memory, most)) if fixed or not sweep.gigabytes else memory
        needs = {"num_cpus": sweep.cpus, "num_gpus": gpus[task.job.name], "memory": memory}
        task.tries += 1
        # A process for each task, so that its models' memory is returned. The tries are counted here, since Ray's
        # own limit does not hold for a worker that it kills for want of memory.
        remote = ray.remote(max_calls=1, max_retries=0, **needs)(task.work)
        return remote.remote(paths, task.job, *(earlier.fault for earlier in task.waits_for))

    queued, running = _tasks(jobs, paths), dict[Any, _Task]()
    while queued or running:
        ready = dict.fromkeys(task for task in queued if all(earlier.ended for earlier in task.waits_for))
        queued = [task for task in queued if task not in ready]
        running |= {submit(task): task for task in ready}
        for result in ray.wait(list(running), timeout=2)[0]:
            task = running.pop(result)
            try:
                task.fault = ray.get(result)
            except ray.exceptions.RayError as error:
                if task.tries <= _RETRIES:
                    queued.append(task)
                    continue
                cause = str(error).strip().splitlines()[-1]
                if isinstance(error, ray.exceptions.OutOfMemoryError):
                    cause = "Its node ran out of memory. Raise `gigabytes`, so that fewer runs share one."
                task.fault = f"Its worker was lost or failed {task.tries} times: {cause}"
            task.ended = True
            if task.work is make_run:
                yield task.job, task.fault
        waiting()


def _tasks(jobs: Sequence[Job], paths: SweepPaths) -> list[_Task]:
    days, runs = dict[Any, _Task](), dict[str, _Task]()
    for job in sorted(jobs, key=lambda job: job.donor is not None):
        if (file := paths.days_file(job)) and file not in days and not file.exists():
            days[file] = _Task(make_days, job)
        runs[job.name] = _Task(make_run, job, list(filter(None, (days.get(file), runs.get(job.donor or "")))))
    return [*days.values(), *runs.values()]


def _check_room(nodes: Sequence[dict[str, float]], sweep: SweepFile, gpus: float, *, fixed: bool) -> None:
    if any(node.get("CPU", 0) >= sweep.cpus and node.get("GPU", 0) >= gpus for node in nodes):
        return
    asked = f"A run asks for {sweep.cpus} CPUs and {gpus:g} GPUs"
    advice = "Set `cpus` and `gpus` in the file." + " With `gpus: 0` the models run on the CPU." * bool(gpus)
    if fixed:
        has = f"{nodes[0].get('CPU', 0):g} and {nodes[0].get('GPU', 0):g}"
        raise InputError(f"{asked}, and this machine has {has}. {advice}")
    logging.getLogger("coopera").warning("%s, and waits until a node has as many. %s", asked, advice)
