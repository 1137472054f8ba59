"""Reports each use that a policy makes of a file, in its calls, in its threads and in the processes that it forks.

Python's audit events tell of nearly all. The few functions of torch and safetensors that bypass Python are wrapped.
"""

from __future__ import annotations

import contextlib
import functools
import importlib
import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Any
from urllib.parse import unquote, urlsplit
from weakref import WeakKeyDictionary


class Use(StrEnum):
    READ = "read"
    WRITE = "write"
    """The file was opened for writing, replaced or removed. It may still be the same."""
    SEARCH = "search"
    TEMPORARY = "temporary"
    COMMAND = "command"
    """The text is a word in the command line of a program that was started."""


_NATIVE_FUNCTIONS = (
    *((module, "safe_open", Use.READ) for module in ("safetensors", "safetensors.numpy", "safetensors.torch")),
    *((module, "serialize_file", Use.WRITE) for module in ("safetensors", "safetensors.numpy", "safetensors.torch")),
    ("torch.jit", "load", Use.READ),
    ("torch", "save", Use.WRITE),
)
_COMMAND_LINES = {"os.system": 0, "subprocess.Popen": 1, "os.posix_spawn": 1}
"""Which of each event's arguments is the command line."""
_EVENTS = frozenset(
    {"open", "import", "ctypes.dlopen", "sqlite3.connect", "os.rename", "os.remove", "os.listdir", "os.scandir"}
    | {"tempfile.mkstemp", "tempfile.mkdtemp", "coopera.file", *_COMMAND_LINES}
)


class Listener:
    """Passes each use on to `hear`, with the file's absolute path and whether it was given as a relative one."""

    def __init__(self, hear: Callable[[Use, str, bool], None]) -> None:
        self._hear, self._process = hear, os.getpid()
        self._lock, self._is_paused = threading.RLock(), False
        self._from_forks: int | None = None
        self._bytes_taken = 0

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        """Listen to this thread until the block ends, and for good to the threads that it starts meanwhile."""
        _listen_to_python()
        _wrap_native_functions()
        _listeners[threading.current_thread()] = self
        try:
            yield
        finally:
            del _listeners[threading.current_thread()]

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Hear nothing of the files that this block opens. The policy's other threads wait for it."""
        with self._lock:
            was_paused, self._is_paused = self._is_paused, True
            try:
                yield
            finally:
                self._is_paused = was_paused

    def report(self, use: Use, given: object) -> None:
        if not isinstance(given, str | bytes | os.PathLike):
            return
        path, is_relative = os.path.abspath(os.fsdecode(given)), not os.path.isabs(given)
        if self._process != os.getpid() and self._from_forks is not None:
            os.write(self._from_forks, json.dumps([use, path, is_relative]).encode() + b"\n")
            return
        with self._lock:
            if not self._is_paused:
                with self.paused():
                    self._hear(use, path, is_relative)

    def prepare_for_fork(self) -> None:
        """Open the file to which forked processes, such as a DataLoader's workers, append what they use."""
        if self._from_forks is None:
            with self.paused(), tempfile.TemporaryFile("ab+") as file:
                self._from_forks = self._from_forks or os.dup(file.fileno())  # Another thread may have come first.

    def hear_forks(self) -> None:
        """Pass on what the forked processes have used since the last call."""
        if (file := self._from_forks) is None:
            return
        with self.paused():
            new = os.pread(file, os.fstat(file).st_size - self._bytes_taken, self._bytes_taken)
            for line in new.split(b"\n")[:-1]:
                self._bytes_taken += len(line) + 1
                use, path, is_relative = json.loads(line)
                with contextlib.suppress(OSError, ValueError):
                    self._hear(Use(use), path, is_relative)


_listeners = WeakKeyDictionary[threading.Thread, Listener]()
_wrappers = set[object]()


@functools.cache
def _listen_to_python() -> None:
    """An audit hook cannot be taken away again, so one serves all listeners."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _EVENTS or not (listener := _listeners.get(threading.current_thread())):
            return
        if event in ("os.listdir", "os.scandir") and "importlib" in sys._getframe(1).f_code.co_filename:
            return  # Every import searches folders.
        if event == "import":
            _wrap_native_functions()
        with contextlib.suppress(OSError, ValueError):  # An error here would become the policy's.
            for use, given in _uses(event, arguments):
                listener.report(use, given)

    def before_fork() -> None:
        if listener := _listeners.get(threading.current_thread()):
            listener.prepare_for_fork()

    def start(thread: threading.Thread, usual: Callable[[threading.Thread], None] = threading.Thread.start) -> None:
        if listener := _listeners.get(threading.current_thread()):
            _listeners[thread] = listener
        usual(thread)

    setattr(threading.Thread, "start", start)  # noqa: B010  (Python 3.11 has no audit event for a new thread)
    importlib.import_module("safetensors")  # It must be wrapped before a policy takes a function from it.
    sys.addaudithook(hook)
    os.register_at_fork(before=before_fork)


def _uses(event: str, arguments: tuple[Any, ...]) -> Iterator[tuple[Use, object]]:
    """Translate an audit event. Python's "Audit events table" lists the arguments of each."""
    match event, arguments:
        case "open", (path, _, flags):
            if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                yield Use.READ, path
            if flags & (os.O_WRONLY | os.O_RDWR):
                yield Use.WRITE, path
        case ("import", (_, path, *_)) | ("ctypes.dlopen", (path,)):
            yield Use.READ, path
        case "sqlite3.connect", (database,):
            name = os.fsdecode(database)
            path = unquote(urlsplit(name).path) if name.startswith("file:") else name
            if path != ":memory:":
                yield Use.READ, path
                if "mode=ro" not in name:
                    yield Use.WRITE, path
        case ("os.rename", (_, path, _, -1)) | ("os.remove", (path, -1)):  # Otherwise the path is from another folder.
            yield Use.WRITE, path
        case "os.listdir" | "os.scandir", (path,):
            yield Use.SEARCH, path or os.curdir
        case "tempfile.mkstemp" | "tempfile.mkdtemp", (path,):
            yield Use.TEMPORARY, path
        case "coopera.file", (use, path):
            yield use, path
        case _ if event in _COMMAND_LINES:
            line = arguments[_COMMAND_LINES[event]]
            for part in line if isinstance(line, list | tuple) else [line]:
                yield from ((Use.COMMAND, word.rpartition("=")[2].strip("'\"")) for word in os.fsdecode(part).split())


def _wrap_native_functions() -> None:
    """This is called at every import, so torch's functions are wrapped before the import of torch has ended."""
    for module_name, name, use in _NATIVE_FUNCTIONS:
        module = sys.modules.get(module_name)
        if module and (function := vars(module).get(name)) and function not in _wrappers:
            setattr(module, name, _reporting(function, use))


def _reporting(function: Callable[..., Any], use: Use) -> Callable[..., Any]:
    position = 0 if use is Use.READ else 1  # A function that saves takes the data first.

    @functools.wraps(function, updated=())
    def wrapper(*given: Any, **named: Any) -> Any:
        path = given[position] if len(given) > position else named.get("f", named.get("filename"))
        sys.audit("coopera.file", use, path)
        return function(*given, **named)

    _wrappers.add(wrapper)
    return wrapper
