"""Connects to Ray, and gives it a sweep's tasks."""

from __future__ import annotations

import contextlib
import logging
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from coopera.errors import InputError, first_line
from coopera.robot.registry import requirements
from coopera.runner.sweep.plan import Job, SweepFile
from coopera.runner.sweep.work import SweepPaths, make_days, make_run

_RETRIES = 3
_GIGABYTES_OF_THE_METHOD, _GIGABYTES_OF_A_JUDGE, _GIGABYTES_AT_LEAST = 6, 3, 1


@contextlib.contextmanager
def connected(address: str | None, workers_cpus: int | None) -> Iterator[Any]:
    """Without an address, start an instance that listens on this machine only, with at most `workers_cpus`."""
    for name, value in (("RAY_USAGE_STATS_ENABLED", "0"), ("RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO", "1")):
        os.environ.setdefault(name, value)
    if address is None or address.startswith(("127.0.0.1:", "localhost:")):
        # Despite its name, this is what stops Ray on any system from swapping loopback for the outward address.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    if address:
        _require_listener(address)
    try:
        import ray
    except ImportError:
        raise InputError("A sweep needs Ray. In COOPERA's folder, type: pip install '.[sweep]'") from None
    local = {"address": "local", "num_cpus": workers_cpus, "include_dashboard": False}
    try:
        ray.init(**({"address": address} if address else local), log_to_driver=False, logging_level=logging.ERROR)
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


def run_jobs(
    ray: Any, sweep: SweepFile, jobs: Sequence[Job], paths: SweepPaths, waiting: Callable[[], None], *, fixed: bool
) -> Iterator[tuple[Job, str | None]]:
    """Yield each job as it ends, with why it failed. A cluster that is not `fixed` may yet gain larger nodes."""
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    if fixed and not any(node.get("CPU", 0) >= sweep.cpus and node.get("GPU", 0) >= sweep.gpus for node in nodes):
        has = f"{nodes[0].get('CPU', 0):g} and {nodes[0].get('GPU', 0):g}"
        raise InputError(f"Each run asks for {sweep.cpus} CPUs and {sweep.gpus:g} GPUs, and this machine has {has}.")
    most = max(node.get("memory", 0) for node in nodes)

    def submit(work: Callable[..., str | None], job: Job, *waits: Any) -> Any:
        memory = int(1e9 * (sweep.gigabytes or _usual_gigabytes(job)))
        memory = int(min(memory, most)) if fixed or not sweep.gigabytes else memory
        needs = {"num_cpus": sweep.cpus, "num_gpus": sweep.gpus, "memory": memory}
        # A process for each task, so that its models' memory is returned.
        return ray.remote(max_calls=1, max_retries=_RETRIES, **needs)(work).remote(paths, job, *waits)

    days, runs = dict[Any, Any](), dict[str, Any]()
    for job in sorted(jobs, key=lambda job: job.donor is not None):
        if (file := paths.days_file(job)) and file not in days and not file.exists():
            days[file] = submit(make_days, job)
        runs[job.name] = submit(make_run, job, days.get(file), runs.get(job.donor or ""))
    pending = {runs[job.name]: job for job in jobs}
    while pending:
        for ended in ray.wait(list(pending), timeout=2)[0]:
            try:
                fault = ray.get(ended)
            except ray.exceptions.RayError as error:
                fault = f"Its worker was lost or failed: {str(error).strip().splitlines()[-1]}"
            yield pending.pop(ended), fault
        waiting()


def _usual_gigabytes(job: Job) -> int:
    if requirements(job.settings.policy).roles:
        return _GIGABYTES_OF_THE_METHOD
    return _GIGABYTES_OF_A_JUDGE if job.settings.judge == "llm" else _GIGABYTES_AT_LEAST
