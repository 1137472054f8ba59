"""Makes runs side by side on this machine, in workers that share one host for their models."""

from __future__ import annotations

import contextlib
import gc
import math
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cached_property
from multiprocessing import forkserver, resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.context import ForkServerContext
from typing import NamedTuple

from coopera.errors import InputError
from coopera.models.host import HostLost, model_host
from coopera.runner.machine import cores, free_gigabytes
from coopera.runner.sweep.reservation import Reservation, gigabytes_together
from coopera.runner.sweep.work import KEPT_BETWEEN_TASKS, Outcome
from coopera.sim.engines import shared_process

_SECONDS_TO_TIDY_UP, _RUNS_IN_A_BATCH = 15, 16
_working = threading.Lock()
"""A worker holds it while its task runs."""


class _Worker:
    """A process that does one task after another. Each has its own pool, since a death breaks the whole of a pool."""

    def __init__(self, context: ForkServerContext, variables: dict[str, str]) -> None:
        self.variables = variables
        """What it has in its environment beyond ours: the model host's address, and the GPUs that it may see."""
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, context, _prepare_worker, (os.environ | variables, self._their_end))

    def submit(self, work: Callable[[], Outcome]) -> Future[Outcome]:
        return self._pool.submit(_work, work)

    def interrupt(self) -> None:
        """The process ends when its lifeline closes, which also happens if this process is killed."""
        self._lifeline.close()
        self._their_end.close()

    def end(self) -> None:
        self.interrupt()
        self._pool.shutdown()


class _Assignment(NamedTuple):
    worker: _Worker
    reservation: Reservation
    cards: list[str]


class LocalExecutor:
    def __init__(self, workers: int | None) -> None:
        self._most_workers, self._cores, self._gigabytes = workers, cores(), free_gigabytes()
        self._busy: dict[Future[Outcome], _Assignment] = {}
        self._idle: list[_Worker] = []
        self._hosting = contextlib.ExitStack()
        self._host: dict[str, str] = {}
        """The variables that send a worker's model calls to the host, while there is one."""

    def check_room(self, reservation: Reservation) -> None:
        has_cores = self._most_workers or reservation.cpus <= self._cores
        if not has_cores or self._free_cards(reservation.gpus_wanted) is None:
            raise InputError(
                f"A run asks for {reservation}, and this machine has {self._cores} and {len(self._cards)}. "
                "Set `cpus` and `gpus`. With `gpus` at 0 the models run on the CPU."
            )

    def submit(self, work: Callable[[], Outcome], reservation: Reservation) -> Future[Outcome] | None:
        self._take_back_workers()
        cards = self._free_cards(reservation.gpus or 0)
        if cards is None or not self._has_room(reservation):
            return None
        visible = {} if reservation.gpus is None else {"CUDA_VISIBLE_DEVICES": ",".join(cards)}
        worker = self._worker_with(self._host_for(reservation) | visible)
        try:
            future = worker.submit(work)
        except BrokenProcessPool:  # It was killed while it was idle.
            worker.end()
            return self.submit(work, reservation)
        self._busy[future] = _Assignment(worker, reservation, cards)
        return future

    def why_lost(self, error: BaseException) -> str:
        if isinstance(error, HostLost):
            return str(error)
        return "It crashed or was killed. If memory ran out, lower --workers."

    def close(self) -> None:
        workers = [*self._idle, *(assignment.worker for assignment in self._busy.values())]
        with self._hosting:
            for worker in workers:
                worker.interrupt()
            for worker in workers:
                worker.end()

    def _take_back_workers(self) -> None:
        for future in [future for future in self._busy if future.done()]:
            worker, reservation, _ = self._busy.pop(future)
            if isinstance(future.exception(), HostLost) and self._host.items() <= worker.variables.items():
                self._hosting.close()
                self._host = {}
            if future.exception() or reservation.uses_up_its_worker:
                worker.end()
            else:
                self._idle.append(worker)

    def _host_for(self, reservation: Reservation) -> dict[str, str]:
        """Start the model host if there is none. It has the cores of all the workers, since they wait for it."""
        if not self._host:
            threads = min(self._cores, (self._most_workers or self._cores) * reservation.cpus)
            environment = os.environ | ({"CUDA_VISIBLE_DEVICES": ""} if reservation.gpus == 0 else {})
            self._host = self._hosting.enter_context(model_host(self._context, threads, environment))
        return self._host

    def _worker_with(self, variables: dict[str, str]) -> _Worker:
        """Take an idle worker that has these variables. A process cannot change its GPUs, so any other is replaced."""
        while self._idle:
            if (worker := self._idle.pop()).variables == variables:
                return worker
            worker.end()
        return _Worker(self._context, variables)

    def _has_room(self, wanted: Reservation) -> bool:
        taken = [assignment.reservation for assignment in self._busy.values()]
        usual = max(self._cores // wanted.cpus, _RUNS_IN_A_BATCH if wanted.generates else 1)
        has_memory = gigabytes_together([*taken, wanted]) <= self._gigabytes
        return not taken or (has_memory and len(taken) < (self._most_workers or wanted.agent_concurrency or usual))

    def _free_cards(self, gpus: float) -> list[str] | None:
        """Choose the emptiest cards that have room for this share, or return None if there are too few."""
        if not gpus:
            return []
        used = dict.fromkeys(self._cards, 0.0)
        for _, reservation, cards in self._busy.values():
            for card in cards:
                used[card] += min(reservation.gpus or 0, 1)
        fitting = sorted((card for card in used if used[card] + min(gpus, 1) <= 1.000001), key=used.__getitem__)
        return fitting[: math.ceil(gpus)] if len(fitting) >= gpus else None

    @cached_property
    def _context(self) -> ForkServerContext:
        return _fork_server()

    @cached_property
    def _cards(self) -> list[str]:
        """Name the GPUs as CUDA_VISIBLE_DEVICES does, without the seconds that importing torch takes."""
        if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
            return [card for card in visible.replace(",", " ").split() if card != "-1"]
        try:
            command = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
            return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
        except (OSError, subprocess.CalledProcessError):
            return []


def _fork_server() -> ForkServerContext:
    """Start the process from which workers are forked, so that Ctrl-C during its slow imports gives no traceback."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    resource_tracker.ensure_running()  # Starting this would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        forkserver.ensure_running()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    idle = context.Process()  # Unlike a pool's worker, this ends quietly if nobody waits for it any more.
    idle.start()
    idle.join()
    return context


def _prepare_worker(environment: Mapping[str, str], lifeline: Connection) -> None:
    def end_with_the_lifeline() -> None:
        wait([lifeline])
        if _working.locked():  # An interrupted run ends its policy, which may hold an episode on a server.
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
            _working.acquire(timeout=_SECONDS_TO_TIDY_UP)
        KEPT_BETWEEN_TASKS.close()
        os._exit(0)

    gc.freeze()  # Looking through the imported modules for garbage would copy the fork server's pages.
    gc.set_threshold(20_000)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the parent too, which closes the lifeline.
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ.clear()  # The fork server has the environment of the first task.
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)  # A policy's own workers start as they would in `coopera run`.
    os.dup2(2, 1)  # What a policy prints must not get into the JSON on stdout.
    with contextlib.suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115  (multiprocessing has closed it, and a debugger needs it)
    KEPT_BETWEEN_TASKS.enter_context(shared_process())
    threading.Thread(target=end_with_the_lifeline, daemon=True).start()


def _work(work: Callable[[], Outcome]) -> Outcome:
    with _working:
        return work()
