"""Starts a policy in a child process, and forwards calls to it."""

from __future__ import annotations

import codecs
import contextlib
import io
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from coopera.errors import CooperaError, InputError
from coopera.robot.remote.client import RemotePolicy, too_slow, unusable
from coopera.robot.remote.protocol import MAX_REPLY_BYTES, InFolder, PolicyRaised, Reply

# The child gets our sys.path as arguments, since PYTHONPATH would also reach any Python that the policy starts.
_MAIN = """import sys; sys.path[:] = sys.argv[3:]
from coopera.runner.hosting.worker import main; main(sys.argv[1], int(sys.argv[2]))"""
_SECONDS_TO_EXIT, _LAST_WORDS = 5, 2000


class PolicyProcess:
    """A child process that holds one policy. Whatever it prints is passed on to `sys.stderr`."""

    def __init__(self, spec: str) -> None:
        self._line, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-c", _MAIN, spec, str(theirs.fileno()), *map(os.path.abspath, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # The parent handles Ctrl-C, and can end the whole group at once.
            )
        self._replies, self._last_words, self._calling = self._line.makefile("rb"), "", False
        self._echo = threading.Thread(target=self._pass_output_on, daemon=True)
        self._echo.start()
        threading.Thread(target=self._hang_up_when_it_ends, daemon=True).start()

    def call(self, name: str, message: bytes, timeout: float) -> tuple[int, bytes]:
        """Return the reply's status and its message. Raise if the process dies, or is ended for being too slow."""
        self._calling, self._last_words = True, ""
        try:
            self._line.settimeout(timeout)
            self._line.sendall(b"%s %s\n" % (name.encode(), message))
            reply = self._replies.readline(MAX_REPLY_BYTES)
        except TimeoutError:
            self.close()
            raise too_slow(name, timeout) from None
        except OSError:
            reply = b""
        if not reply.endswith(b"\n"):
            self.close()
            raise self._death(name)
        self._calling = False
        status, _, content = reply.partition(b" ")
        if status not in (b"200", b"400", b"500"):
            raise unusable(name, f"it begins {reply[:60]!r}.")
        return int(status), content

    def close(self) -> None:
        """Give an idle policy time to exit normally. Then end whatever is left of it, and all that it has started."""
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._line.shutdown(socket.SHUT_RDWR)
            self._process.wait(0.2 if self._calling else _SECONDS_TO_EXIT)
        if (lifeline := self._process.stdin) and not lifeline.closed:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            lifeline.close()
        self._process.wait()
        self._echo.join(1)
        self._replies.close()
        self._line.close()

    def _death(self, call: str) -> CooperaError:
        status = self._process.returncode
        how = f"was ended by signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"exited with {status}"
        why = " It may have run out of memory." if status == -signal.SIGKILL else ""
        words = f" It last said:\n{self._last_words.strip()}" if self._last_words.strip() else ""
        return CooperaError(f"The policy's process {how} during {call}.{why}{words}")

    def _pass_output_on(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with cast(io.BufferedReader, self._process.stdout) as output:
            while chunk := output.read1():
                text = decoder.decode(chunk)
                self._last_words = (self._last_words + text)[-_LAST_WORDS:]
                with contextlib.suppress(OSError, ValueError):  # Reading must go on, or the policy would block.
                    sys.stderr.write(text)

    def _hang_up_when_it_ends(self) -> None:
        """Close the socket when the child ends, since a process that it has forked could keep it open."""
        self._process.wait()
        with contextlib.suppress(OSError):
            self._line.shutdown(socket.SHUT_RDWR)


def checked(status: int, content: bytes) -> bytes:
    if status != 200:
        raise (InputError if status == 400 else PolicyRaised)(json.loads(content)["error"])
    return content


class ChildPolicy(RemotePolicy):
    def __init__(self, spec: str, arguments: Mapping[str, Any], timeout: float, *, frames: bool) -> None:
        super().__init__(arguments, timeout, frames=frames)
        self._process = PolicyProcess(spec)

    def save(self, folder: Path) -> None:
        self._ask("save", InFolder(**self._call(), folder=str(folder)), Reply)

    def load(self, folder: Path) -> None:
        self._ask("load", InFolder(**self._call(), folder=str(folder)), Reply)

    def close(self) -> None:
        self._process.close()

    def _send(self, call: str, message: bytes, timeout: float) -> bytes:
        return checked(*self._process.call(call, message, timeout))
