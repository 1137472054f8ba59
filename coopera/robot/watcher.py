"""Watches which files a policy loads, so that a result can be tied to its weights and to all of its code.

Python reports each file that is opened or imported through it. A library that is written in C or Rust, such as
safetensors, opens files unseen. So weights also count when the policy's arguments or its code name them.
"""

from __future__ import annotations

import ast
import contextlib
import os
import re
import sys
import sysconfig
import threading
import time
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from coopera.paths import cache_folder, data_folder
from coopera.robot.loaded_files import LISTING, MISSING, POLICY_FOLDER, LoadedFiles, current_hash
from coopera.robot.source import Source

_OPENED_UNSEEN = (".safetensors", ".onnx", ".gguf", ".h5", ".hdf5", ".tflite", ".msgpack", ".engine")
_WEIGHTS = (*_OPENED_UNSEEN, ".pt", ".pth", ".ckpt", ".bin", ".npy", ".npz", ".joblib", ".keras", ".ubj")
_LIBRARY = re.compile(r"/(?:site|dist)-packages/([^/]+)|\.(?:egg|dist)-info/")
_SYSTEM = ("/proc", "/sys", "/dev", "/etc", "/lib", "/usr/lib", "/usr/share", "/System", f"{sys.prefix}/share")
_CLOCK_TICK = 0.005
"""A file's time can lag the clock by this many seconds."""


class FileWatcher:
    """Call the policy within `watching`, and then take `loaded`."""

    def __init__(self, source: Source) -> None:
        self._folder, self._directory = source.folder, Path.cwd()
        ours = (Path(__file__).parents[1], data_folder("scenes"), data_folder("human_profiles"), cache_folder(""))
        self._ignored = tuple(f"{folder}/" for folder in (*_SYSTEM, sysconfig.get_path("stdlib"), *ours))
        self._hashes: dict[str, str] = {}
        self._named, self._written, self._replaced = set[str](), set[str](), set[str]()
        self._seen, self._searched = set(source.files), set[Path]()  # The source's own hash covers its files.
        self._call_began, self._lock, self._is_busy = 0.0, threading.RLock(), False
        for file in source.files:
            self._note_names_in_code(file)

    def ignore(self, folder: Path) -> None:
        """Leave out a checkpoint, which is part of the run and not of the policy."""
        self._ignored += (f"{folder}/",)

    def note_names(self, value: object) -> None:
        """Record the files that are named anywhere in a policy's arguments, and the weights in the folders."""
        if isinstance(value, dict | list):
            for member in value.values() if isinstance(value, dict) else value:
                self.note_names(member)
        elif isinstance(value, str):
            self._note_name(value, self._directory, any_file=True)

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        _listen_to_python()
        self._call_began = time.time() - _CLOCK_TICK
        _watchers.append(self)
        try:
            yield
        finally:
            _watchers.remove(self)

    def loaded(self) -> LoadedFiles:
        """Check each file again, and return the record so far. Python keeps a module as it was imported."""
        with self._own_work():
            for name in [name for name in self._hashes if not name.endswith(".py")]:
                now = self._hash(name)
                if name in self._written:
                    self._hashes[name] = now
                elif now not in (self._hashes[name], MISSING):
                    self._replaced.add(name)
            written, replaced = tuple(sorted(self._written)), tuple(sorted(self._replaced - self._written))
            return LoadedFiles(hashes=dict(sorted(self._hashes.items())), written=written, replaced=replaced)

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Take one of Python's audit events. An error here would become the policy's, so none may escape."""
        given = arguments[1] if event in ("os.rename", "import") else arguments[0]
        if not isinstance(given, str | bytes | os.PathLike):
            return
        with self._lock, contextlib.suppress(OSError, ValueError):
            path = os.path.abspath(os.fsdecode(given))
            if self._is_busy or self._is_not_the_policys(path):
                return
            with self._own_work():
                if event in ("os.listdir", "os.scandir"):
                    self._searched.add(Path(path))
                elif event == "open":
                    self._opened(Path(path), flags=arguments[2], is_relative=not os.path.isabs(given))
                elif event in ("import", "ctypes.dlopen"):
                    self._read(Path(path), is_relative=False)
                else:
                    self._wrote(Path(path))

    def _opened(self, path: Path, flags: int, *, is_relative: bool) -> None:
        if path.parent.name == "__pycache__":
            if path.suffix == ".pyc" and not flags & os.O_WRONLY:
                self._read(Path(source_from_cache(path)), is_relative=False)
            return
        if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_APPEND):
            self._read(path, is_relative=is_relative)
        if flags & (os.O_WRONLY | os.O_RDWR):
            self._wrote(path)

    def _read(self, path: Path, *, is_relative: bool) -> None:
        if path in self._seen or path.is_dir():
            return
        self._seen.add(path)
        name = self._name(path, is_relative=is_relative)
        if name not in self._named and self._was_made_in_this_call(path):
            return
        self._named.discard(name)
        self._replaced.discard(name)
        self._hashes[name] = self._hash(name)
        if path.suffix == ".py":
            self._note_names_in_code(path)
            return
        if path.parent not in (self._directory, self._folder) and path.suffix not in _WEIGHTS:
            self._note_weights_in(path.parent, is_relative=is_relative)  # It may be a model's configuration.
        for entry in (path, *path.parents):
            if entry.parent in self._searched:  # The policy may have chosen the latest of several checkpoints.
                listing = LISTING + self._name(entry.with_name(f"*{entry.suffix}"), is_relative=is_relative)
                self._hashes.setdefault(listing, self._hash(listing))

    def _wrote(self, path: Path) -> None:
        """A log or a cache is the policy's to write. Weights that it has loaded are not, so they count as replaced."""
        self._seen.add(path)
        for is_relative in (True, False):
            name = self._name(path, is_relative=is_relative)
            if name in self._named:
                self._named.remove(name)
                del self._hashes[name]
                self._written.add(name)
            elif name in self._hashes and (path.suffix not in _WEIGHTS or self._hashes[name] == MISSING):
                self._written.add(name)
            listing = LISTING + self._name(path.with_name(f"*{path.suffix}"), is_relative=is_relative)
            if listing in self._hashes:
                self._written.add(listing)

    def _was_made_in_this_call(self, path: Path) -> bool:
        """Tell whether a file is the output of a program that the policy has just run."""
        is_input = path.suffix in (".py", *_WEIGHTS) or not path.exists()
        return not is_input and self._call_began <= path.stat().st_mtime <= time.time()

    def _note_names_in_code(self, file: Path) -> None:
        with contextlib.suppress(OSError, SyntaxError, ValueError):  # Importing it will say what is wrong.
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
                    self._note_name(text, self._directory)
                    self._note_name(text, file.parent, is_relative=False)
                    if text.isidentifier() and os.path.isfile(os.environ.get(text, "")):
                        self._hashes[f"${text}"] = self._hash(f"${text}")

    def _note_name(self, text: str, start: Path, *, is_relative: bool = True, any_file: bool = False) -> None:
        if not re.fullmatch(r"[^\0\n]{0,1000}\w/?", text):
            return
        path = Path(os.path.abspath(start / os.path.expanduser(text)))
        is_relative = is_relative and not text.startswith(("/", "~"))
        if self._is_not_the_policys(str(path)):
            return
        if os.path.isdir(path):
            self._note_weights_in(path, is_relative=is_relative)
        elif path.suffix in _WEIGHTS or (any_file and os.path.isfile(path)):
            self._note_file(path, is_relative=is_relative)

    def _note_weights_in(self, folder: Path, *, is_relative: bool) -> None:
        for path in folder.glob("*"):
            if path.suffix in _OPENED_UNSEEN:
                self._note_file(path, is_relative=is_relative)

    def _note_file(self, path: Path, *, is_relative: bool) -> None:
        name = self._name(path, is_relative=is_relative)
        if path not in self._seen and name not in self._hashes:
            self._hashes[name] = self._hash(name)
            self._named.add(name)

    def _name(self, path: Path, *, is_relative: bool) -> str:
        """Name a file from where the policy looked for it."""
        if not is_relative and path.is_relative_to(self._folder):
            return f"{POLICY_FOLDER}/{path.relative_to(self._folder)}"
        return str(path.relative_to(self._directory) if path.is_relative_to(self._directory) else path)

    def _hash(self, name: str) -> str:
        return current_hash(name, self._folder, self._directory)

    def _is_not_the_policys(self, path: str) -> bool:
        if library := _LIBRARY.search(path):
            return not path.startswith(f"{self._folder}/") and library[1] not in self._own_packages()
        return path.startswith(self._ignored)

    def _own_packages(self) -> frozenset[str]:
        with self._own_work():
            return _installed_from_source()

    @contextlib.contextmanager
    def _own_work(self) -> Iterator[None]:
        """Keep the files that the watcher itself opens out of the record."""
        with self._lock:
            was_busy, self._is_busy = self._is_busy, True
            try:
                yield
            finally:
                self._is_busy = was_busy


_watchers: list[FileWatcher] = []
_EVENTS = frozenset(["open", "import", "ctypes.dlopen", "os.rename", "os.remove", "os.listdir", "os.scandir"])


@cache
def _listen_to_python() -> None:
    """An audit hook cannot be taken away again, so one serves all watchers."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if _watchers and event in _EVENTS:
            is_search = event in ("os.listdir", "os.scandir")
            if not is_search or "importlib" not in sys._getframe(1).f_code.co_filename:  # Imports search folders too.
                for watcher in _watchers[-1:]:
                    watcher.hear(event, arguments)

    sys.addaudithook(hook)
    os.register_at_fork(after_in_child=_watchers.clear)  # Another thread may have held the lock.


@cache
def _installed_from_source() -> frozenset[str]:
    """Name the packages that were installed from a folder or a repository. Their code is likely the user's own."""
    return frozenset(file.parts[0] for package in _from_source() for file in package.files or ()) - {"coopera"}


def _from_source() -> Iterable[metadata.Distribution]:
    for package in metadata.distributions():
        origin, installer = package.read_text("direct_url.json") or "", package.read_text("INSTALLER") or ""
        if re.search(r'"(dir|vcs)_info"', origin) and installer.strip() != "conda":
            yield package
