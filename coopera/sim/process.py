"""Starts an engine in a child process, and forwards calls to it."""

from __future__ import annotations

import contextlib
import os
import pickle
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from coopera.errors import CooperaError
from coopera.paths import cache_folder
from coopera.sim.engine import Engine
from coopera.sim.wire import receive, send

_LOG_TAIL = 2000
_QUIET = {"MAGNUM_LOG": "quiet", "HABITAT_SIM_LOG": "quiet", "GLOG_minloglevel": "2"}


class EngineDied(CooperaError):
    def __init__(self, name: str, status: int, log_tail: str) -> None:
        super().__init__(f"The {name} engine ended with status {status}. It last said:\n{log_tail}")
        self.log_tail = log_tail


class EngineProcess:
    def __init__(self, name: str, python: str, options: Sequence[str] = ()) -> None:
        self._name = name
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [python, str(Path(__file__).with_name("worker.py")), name, str(cache_folder("looks")), *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**_QUIET, **os.environ},
            start_new_session=True,  # Ctrl-C is the parent's to handle; the child ends when its input closes
        )

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_") or not hasattr(Engine, method):
            raise AttributeError(method)
        return partial(self.call, method)

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._log.close()

    def call(self, method: str, *arguments: object) -> Any:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        try:
            send(self._process.stdin, (method, arguments))
            result, error = receive(self._process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            self._log.seek(0)
            lines = self._log.read().decode(errors="replace").strip().splitlines()
            words = "\n".join(dict.fromkeys(lines))[-_LOG_TAIL:] or "(nothing)"
            raise EngineDied(self._name, status, words) from None
        if error is not None:
            raise error
        return result
