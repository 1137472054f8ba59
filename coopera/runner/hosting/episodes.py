"""A server's episodes. Each has a process of its own, so it shares no state and no random numbers with another."""

from __future__ import annotations

import contextlib
import json
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from coopera.errors import CooperaError, InputError
from coopera.robot.loaded_files import changed_files
from coopera.robot.registry import requirements
from coopera.robot.remote import USUAL_TIMEOUT
from coopera.robot.remote.checkpoints import pack, unpack
from coopera.robot.remote.protocol import (
    Call,
    Changed,
    Description,
    InFolder,
    Load,
    Start,
    WhichChanged,
    read_message,
)
from coopera.robot.remote.served import is_url
from coopera.robot.source import find_source
from coopera.runner.hosting.child import PolicyProcess, checked

CALLS = ("start", "act", "learn", "replay", "save", "load", "end")
_ABANDONED_SECONDS = 3600
"""An episode is ended after this much silence, since a run that is killed cannot end its own."""


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class _Episode:
    def __init__(self, spec: str) -> None:
        self.process, self.turn, self.last_heard = PolicyProcess(spec), threading.Lock(), time.monotonic()
        self._scratch = tempfile.TemporaryDirectory(prefix="coopera-policy-", ignore_cleanup_errors=True)

    def answer(self, name: str, message: bytes, arguments: Mapping[str, Any]) -> tuple[int, bytes]:
        if name == "start":
            start = read_message(Start, message)
            message = start.model_copy(update={"args": {**arguments, **start.args}}).model_dump_json().encode()
        if name == "save":
            with tempfile.TemporaryDirectory(dir=self._scratch.name) as folder:
                status, reply = self._in_folder(name, read_message(Call, message), folder)
                files = {"files": pack(Path(folder))} if status == 200 else {}
                return status, json.dumps(json.loads(reply) | files).encode()
        if name == "load":
            load, folder = read_message(Load, message), tempfile.mkdtemp(dir=self._scratch.name)
            unpack(load.files, Path(folder))  # The files stay, since a policy may read them later.
            return self._in_folder(name, load, folder)
        timeout = read_message(Call, message).timeout
        return self.process.call(name, message.replace(b"\n", b" "), timeout + 1)  # The run gives up first.

    def close(self) -> None:
        self.process.close()
        self._scratch.cleanup()

    def _in_folder(self, name: str, call: Call, folder: str) -> tuple[int, bytes]:
        message = InFolder(seed=call.seed, folder=folder).model_dump_json().encode()
        return self.process.call(name, message, call.timeout + 1)


class Episodes:
    def __init__(
        self,
        spec: str,
        arguments: Mapping[str, Any],
        depends_on: Sequence[str],
        most: int,
        announce: Callable[[str], None],
    ) -> None:
        if is_url(spec):
            raise InputError(f"{spec} is served already. Give a run that URL.")
        if (entry := requirements(spec)).privileged or entry.donor:
            needs = "is told what no observation shows" if entry.privileged else "borrows from another run"
            raise InputError(f"{spec} {needs}, so it cannot be served.")
        self._spec, self._arguments, self._depends_on, self._announce = spec, dict(arguments), depends_on, announce
        self.most = most
        self._open: dict[str, _Episode] = {}
        self._never_began = deque[str](maxlen=1000)
        """Episodes that were ended first. A run that is interrupted may have its `end` overtake its `start`."""
        self._lock = threading.Lock()

    def check(self) -> None:
        """Raise the error that would keep every episode from starting."""
        self.describe()
        with contextlib.closing(PolicyProcess(self._spec)) as process:
            checked(*process.call("check", json.dumps(self._arguments).encode(), USUAL_TIMEOUT))

    def describe(self) -> Description:
        """Hash the code anew, since the next episode will import it anew."""
        source = find_source(self._spec, self._depends_on)
        return Description(protocol=1, name=source.name, source_hash=source.hash or "unknown", args=self._arguments)

    def changed(self, message: bytes) -> Changed:
        try:
            hashes = read_message(WhichChanged, message).hashes
        except ValueError as error:
            raise Refusal(400, f"The request cannot be used: {error}") from None
        return Changed(changed=changed_files(hashes, find_source(self._spec).folder))

    def answer(self, episode_id: str, call: str, message: bytes) -> tuple[int, bytes]:
        if call == "end":
            with self._lock:
                if episode_id not in self._open:
                    self._never_began.append(episode_id)
            self._end(episode_id)
            return 200, b"{}"
        episode = self._begin(episode_id) if call == "start" else self._open.get(episode_id)
        if episode is None:
            raise Refusal(404, "It has no such episode. It has been restarted, or heard nothing of it for an hour.")
        status = 0
        try:
            with episode.turn:
                status, reply = episode.answer(call, message, self._arguments)
        except ValueError as error:
            status = 400
            raise Refusal(status, f"The request cannot be used: {error}") from None
        except (CooperaError, OSError) as error:
            if episode_id not in self._open:
                raise Refusal(503, f"It was stopped during {call}.") from None
            raise Refusal(500, str(error)) from None
        finally:
            episode.last_heard = time.monotonic()
            if not status or (call == "start" and status != 200):
                self._end(episode_id)
        return status, reply

    def close(self) -> None:
        for episode_id in list(self._open):
            self._end(episode_id)

    def _begin(self, episode_id: str) -> _Episode:
        for other_id, other in list(self._open.items()):
            if not other.turn.locked() and time.monotonic() - other.last_heard > _ABANDONED_SECONDS:
                self._end(other_id)
        with self._lock:
            if episode_id in self._open or episode_id in self._never_began:
                raise Refusal(409, "This episode has been started or ended already.")
            if len(self._open) >= self.most:
                raise Refusal(503, f"It has {self.most} episodes open, and its --max-episodes allows no more.")
            episode = self._open[episode_id] = _Episode(self._spec)
            self._announce(f"Episode {episode_id[:8]} begins. Open: {len(self._open)}")
        return episode

    def _end(self, episode_id: str) -> None:
        if episode := self._open.pop(episode_id, None):
            episode.close()
            self._announce(f"Episode {episode_id[:8]} has ended. Open: {len(self._open)}")
