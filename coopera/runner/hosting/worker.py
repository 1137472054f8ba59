"""The child process that holds one episode's policy. It reads a line for each call, and writes one back.

A call is its name, a space and its message. A reply is an HTTP status, a space and its message.
"""

from __future__ import annotations

import contextlib
import faulthandler
import json
import os
import signal
import socket
import sys
import threading
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from coopera.env.spaces import read_reply
from coopera.errors import CooperaError, InputError
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.loading import check_loadable, load_policy
from coopera.robot.policy import Observation, Policy, take_reported_usage
from coopera.robot.registry import requirements
from coopera.robot.remote import protocol
from coopera.robot.remote.protocol import Acted, Reply, Spent, Started, read_message
from coopera.robot.source import find_source
from coopera.robot.watcher import FileWatcher
from coopera.runner.calls import explanation, seed_generators, trace_of

if TYPE_CHECKING:
    from coopera.models.roles import Models

C = TypeVar("C", bound=protocol.Call)


class _Host:
    """Holds the policy. The methods from `check` to `load` are the calls: each takes a message and returns a reply."""

    _policy: Policy

    def __init__(self, spec: str) -> None:
        self._spec = spec
        self._models: Models | None = None
        self._watcher = FileWatcher(find_source(spec))
        self._reported: LoadedFiles | None = None

    def check(self, message: bytes) -> Reply:
        """Import the policy, so that a server that could not start an episode says so at once."""
        check_loadable(self._spec, json.loads(message))
        return Reply()

    def start(self, message: bytes) -> Reply:
        call, entry, tuning = _read(protocol.Start, message), requirements(self._spec), None
        if entry.frames and not call.frames:
            raise InputError(f"{self._spec} looks at the frames. Leave out --no-frames and --engine none.")
        if entry.roles:
            from coopera.models.roles import Models
            from coopera.records.settings import make_settings

            usual = make_settings()
            self._models, tuning = Models(usual.models, print), usual.tuning
            # A model that cannot be loaded fails the start.
            for role in entry.roles_used(second_opinion=False, remarks=False):
                getattr(self._models, role)
        self._watcher.note_names(call.args)
        self._policy = load_policy(self._spec, self._models, tuning, arguments=call.args)
        seed_generators(call.seed)
        self._policy.start(call.episode)
        return Started(saves=type(self._policy).save is not Policy.save)

    def act(self, message: bytes) -> Reply:
        seen = _observation(_read(protocol.Act, message))
        return Acted.of(read_reply(self._policy.act(seen), seen), explanation(self._policy))

    def learn(self, message: bytes) -> Reply:
        self._policy.learn(_read(protocol.Learn, message).feedback)
        return Reply(notes=explanation(self._policy))

    def replay(self, message: bytes) -> Reply:
        call = _read(protocol.ReplayedAct, message)
        self._policy.replay(_observation(call), call.notes)
        return Reply()

    def save(self, message: bytes) -> Reply:
        folder = Path(_read(protocol.InFolder, message).folder)
        self._watcher.ignore(folder)
        self._policy.save(folder)
        return Reply()

    def load(self, message: bytes) -> Reply:
        folder = Path(_read(protocol.InFolder, message).folder)
        self._watcher.ignore(folder)
        self._policy.load(folder)
        return Reply()

    def _spent(self) -> Spent | None:
        spent = Counter(take_reported_usage())
        for used in self._models.take_usage().values() if self._models else ():
            spent.update({name: getattr(used, name) for name in Spent.model_fields})
        return Spent(**spent) if spent else None

    def _news(self) -> LoadedFiles | None:
        """Return the record of the loaded files if it has changed since the last reply."""
        before, self._reported = self._reported, self._watcher.loaded()
        return None if self._reported == before else self._reported

    def answer(self, call: str, message: bytes) -> tuple[int, str]:
        try:
            with self._watcher.watching():
                reply = getattr(self, call)(message)
            return 200, reply.model_copy(update={"usage": self._spent(), "loaded": self._news()}).model_dump_json()
        except CooperaError as error:
            return 400 if isinstance(error, InputError) else 500, json.dumps({"error": str(error)})
        except (Exception, SystemExit) as error:
            return 500, json.dumps({"error": trace_of(error)})


def _read(kind: type[C], message: bytes) -> C:
    """Read a call, and seed the generators for it."""
    try:
        call = read_message(kind, message)
    except ValueError as error:
        raise InputError(f"The request cannot be used: {error}") from None
    seed_generators(call.seed)
    return call


def _observation(call: protocol.Act) -> Observation:
    try:
        return call.observation.observation()
    except ValueError as error:
        raise InputError(f"The request cannot be used: {error}") from None


def _end_with_the_parent() -> None:
    """Kill this process and its children once the parent has gone, even in a call that hangs.

    The parent holds the other end of stdin, so that closes when the parent does.
    """
    lifeline = os.dup(0)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)

    def wait() -> None:
        os.read(lifeline, 1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=wait, daemon=True).start()


def main(spec: str, descriptor: int) -> None:
    del sys.argv[1:]  # A policy may parse the command line.
    faulthandler.enable()
    _end_with_the_parent()
    os.set_inheritable(descriptor, False)
    host = _Host(spec)
    with socket.socket(fileno=descriptor) as line, line.makefile("rb") as calls, contextlib.suppress(ConnectionError):
        for request in calls:
            call, _, message = request.partition(b" ")
            status, reply = host.answer(call.decode(), message)
            line.sendall(f"{status} {reply}\n".encode())
