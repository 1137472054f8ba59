"""Starts an engine in a child process, and forwards calls to it."""

from __future__ import annotations

import contextlib
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, cast

from coopera.errors import CooperaError, unknown
from coopera.paths import cache_folder
from coopera.sim.engine import Engine
from coopera.sim.wire import receive, send

ENGINES = ("mujoco",)
_LAST_WORDS = 2000


def choose_engine(name: str) -> str:
    if name not in ("auto", *ENGINES):
        raise unknown("engine", name, ("auto", *ENGINES))
    return ENGINES[0] if name == "auto" else name


@contextlib.contextmanager
def open_engine(name: str) -> Iterator[Engine]:
    process = _EngineProcess(choose_engine(name))
    try:
        yield cast(Engine, process)
    finally:
        process.close()


class _EngineProcess:
    def __init__(self, name: str) -> None:
        self._name = name
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, str(Path(__file__).with_name("worker.py")), name, str(cache_folder("looks"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is the parent's to handle; the child ends when its input closes
        )

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_") or not hasattr(Engine, method):
            raise AttributeError(method)
        return partial(self._call, method)

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._log.close()

    def _call(self, method: str, *arguments: object) -> Any:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        try:
            send(self._process.stdin, (method, arguments))
            result, error = receive(self._process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            self._log.seek(0)
            words = self._log.read().decode(errors="replace").strip()[-_LAST_WORDS:] or "(nothing)"
            raise CooperaError(f"The {self._name} engine ended with status {status}. It last said:\n{words}") from None
        if error is not None:
            raise error
        return result
