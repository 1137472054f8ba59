"""Records which files a policy loads, so that a result can be tied to its weights and to all of its code."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import sysconfig
import time
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from importlib.util import source_from_cache
from pathlib import Path

from coopera.paths import cache_folder, data_folder
from coopera.robot.file_uses import Listener, Use
from coopera.robot.loaded_files import (
    ANY_VERSION,
    LISTING,
    MISSING,
    OPENED_UNSEEN,
    POLICY_FOLDER,
    WEIGHTS,
    LoadedFiles,
    current_hash,
    places_in,
)
from coopera.robot.mentions import CONFIGURATIONS, Mentions, mentions_in_code, mentions_in_configuration
from coopera.robot.source import Source

_LIBRARY = re.compile(r"/(?:site|dist)-packages/([^/]+)|\.(?:egg|dist)-info/")
_SYSTEM = ("/proc", "/sys", "/dev/fd", "/etc", "/lib", "/usr/lib", "/usr/share", "/System", f"{sys.prefix}/share")
_CREDENTIALS = re.compile(r"/\.(aws|azure|ssh|config/gcloud)/|/(\.netrc|huggingface/token)$")
"""Their tools renew them at any time."""
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".mp4")
_CLOCK_TICK = 0.005
"""A file's time can lag the clock by this many seconds."""


class FileWatcher:
    """Call the policy within `watching`, and then take `loaded`."""

    def __init__(self, source: Source) -> None:
        self._folder, self._directory, self._listener = source.folder, Path.cwd(), Listener(self._hear)
        ours = (Path(__file__).parents[1], data_folder("scenes"), data_folder("human_profiles"), cache_folder(""))
        self._ignored_folders = tuple(f"{folder}/" for folder in (*_SYSTEM, sysconfig.get_path("stdlib"), *ours))
        self._ignored = set(source.files)  # The source's own hash covers its files.
        self._hashes: dict[str, str] = {}
        self._names: dict[Path, str] = {}
        self._statuses: dict[str, tuple[Path, object]] = {}  # They make it quick to check thousands of files.
        self._only_mentioned, self._searched, self._variables = set[Path](), set[Path](), set[str]()
        self._writable: dict[str, Path] = {}
        self._written, self._replaced = set[str](), set[str]()
        self._call_began, self._has_run_a_program = 0.0, False
        for file in source.files:
            self._note_mentions(mentions_in_code(file), file.parent)

    def ignore(self, folder: Path) -> None:
        """Leave out a checkpoint, which is part of the run and not of the policy."""
        self._ignored.add(folder)

    def note_names(self, value: object) -> None:
        """Record the files that are named anywhere in a policy's arguments, and the weights in the folders."""
        if isinstance(value, dict | list):
            for member in value.values() if isinstance(value, dict) else value:
                self.note_names(member)
        elif isinstance(value, str):
            with self._listener.paused():
                self._note_name(value, self._directory, is_loaded=True)

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        self._call_began, self._has_run_a_program = time.time() - _CLOCK_TICK, False
        with self._listener.listening():
            yield

    def loaded(self) -> LoadedFiles:
        """Check each file again, and return the record so far. Python keeps a module as it was imported."""
        self._listener.hear_forks()
        with self._listener.paused():
            logged = {name for name, path in self._writable.items() if _has_write_ahead_log(path)}
            self._written |= logged
            untouched = {name for name, (path, status) in self._statuses.items() if _status(path) == status}
            for name in self._hashes.keys() - self._written - untouched:
                if not name.endswith(".py") and (now := self._hash(name)) != self._hashes[name]:
                    if name in self._writable and (self._hashes[name] == MISSING or not name.endswith(WEIGHTS)):
                        self._written.add(name)
                    elif now != MISSING:
                        self._replaced.add(name)
            versions = {name: self._hash(name, quick=True) for name in sorted(self._written)}
            versions |= dict.fromkeys(logged, ANY_VERSION)
            return LoadedFiles(
                hashes=dict(sorted(self._hashes.items())),
                written={name: left for name, left in versions.items() if left != MISSING or name in self._hashes},
                replaced=tuple(sorted(self._replaced - self._written)),
            )

    def _hear(self, use: Use, absolute: str, is_relative: bool) -> None:
        self._has_run_a_program |= use is Use.COMMAND
        if self._belongs_elsewhere(absolute):
            return
        path = Path(absolute)
        if path.parent.name == "__pycache__":
            if use is Use.READ and path.suffix == ".pyc":
                self._read(Path(source_from_cache(path)), is_relative=False)
        elif use is Use.SEARCH:
            self._searched.add(path)
        elif use is Use.TEMPORARY:
            self._ignored.add(path)
        elif use is Use.READ or (use is Use.COMMAND and path.suffix == ".py" and path.is_file()):
            self._read(path, is_relative=is_relative)
        elif use is Use.WRITE:
            self._wrote(path, is_relative=is_relative)
        elif path.suffix in WEIGHTS and path.is_file():
            self._note_file(path, is_relative=is_relative)

    def _read(self, path: Path, *, is_relative: bool) -> None:
        self._forget_mention(path)
        name = self._names.get(path) or self._name(path, is_relative=is_relative)
        if name in self._hashes or not self._is_the_policys(path):
            return
        if name in self._written and path.suffix not in WEIGHTS:  # It reads back its own scratch file.
            return
        if self._is_new_output(path):
            self._ignored.add(path)
            return
        self._statuses[name] = path, _status(path)
        self._names[path], self._hashes[name] = name, self._hash(name)
        if path.suffix == ".py":
            self._note_mentions(mentions_in_code(path), path.parent)
            return
        if path.suffix in CONFIGURATIONS:
            self._note_mentions(mentions_in_configuration(path), path.parent)
        if path.name.endswith("config.json") and path.parent not in (self._directory, self._folder):
            self._note_weights_in(path.parent, (*OPENED_UNSEEN, ".safetensors"), is_relative=is_relative)
        if (listing := self._listing(path, is_relative=is_relative)) and listing not in self._hashes:
            self._hashes[listing] = self._hash(listing)  # The policy may have chosen the latest of several checkpoints.

    def _wrote(self, path: Path, *, is_relative: bool) -> None:
        """A file that the policy has read counts as written only once it has really changed."""
        self._forget_mention(path)
        if not self._is_the_policys(path):
            return
        name = self._names.setdefault(path, self._name(path, is_relative=is_relative))
        for each in filter(None, (name, self._listing(path, is_relative=is_relative))):
            self._writable[each] = path
            if each not in self._hashes:
                self._written.add(each)

    def _is_new_output(self, path: Path) -> bool:
        """Tell whether a file has just been written unseen, by a program that the policy ran or by OpenCV."""
        may_be_output = self._has_run_a_program or path.suffix in _PICTURES
        if not may_be_output or path.suffix in (".py", *WEIGHTS) or not path.exists():
            return False
        return self._call_began <= path.stat().st_mtime <= time.time()

    def _note_mentions(self, mentions: Mentions, folder: Path) -> None:
        """A name in a file may be meant from the working directory, or from the file's `folder`."""
        variables = mentions.texts & os.environ.keys()
        self._variables |= variables
        for variable in mentions.variables - os.environ.keys():  # It may name other weights the next time.
            self._hashes[f"${variable}"] = MISSING
        for variable in variables:
            self._note_name(os.environ[variable], self._directory)
        for text in mentions.texts:
            self._note_name(text, folder, is_relative=False, is_loaded=text in mentions.loaded)
            self._note_name(text, self._directory, is_loaded=text in mentions.loaded)

    def _note_name(self, text: str, start: Path, *, is_relative: bool = True, is_loaded: bool = False) -> None:
        """Unless it `is_loaded` for sure, a file counts only if its loading would be unseen, or it may appear later."""
        if not re.fullmatch(r"[^\0\n]{0,1000}\w/?", text):
            return
        absolute = os.path.abspath(os.path.join(start, os.path.expanduser(text)))
        is_relative = is_relative and not text.startswith(("/", "~"))
        if os.path.isdir(absolute):
            suffixes = (*OPENED_UNSEEN, ".safetensors") if is_loaded else OPENED_UNSEEN
            self._note_weights_in(Path(absolute), suffixes, is_relative=is_relative)
        elif os.path.isfile(absolute):
            if is_loaded or text.endswith(OPENED_UNSEEN):
                self._note_file(Path(absolute), is_relative=is_relative)
        elif text.endswith(WEIGHTS):
            self._note_file(Path(absolute), is_relative=is_relative)

    def _note_weights_in(self, folder: Path, suffixes: tuple[str, ...], *, is_relative: bool) -> None:
        if not self._belongs_elsewhere(f"{folder}/"):
            for path in folder.glob("*"):
                if path.suffix in suffixes:
                    self._note_file(path, is_relative=is_relative)

    def _note_file(self, path: Path, *, is_relative: bool) -> None:
        if path not in self._names and not self._belongs_elsewhere(str(path)) and self._is_the_policys(path):
            name = self._names[path] = self._name(path, is_relative=is_relative)
            self._hashes[name] = self._hash(name)
            self._only_mentioned.add(path)

    def _forget_mention(self, path: Path) -> None:
        """What the policy is seen to do with a file says more than its mention did."""
        if path in self._only_mentioned:
            self._only_mentioned.remove(path)
            self._hashes.pop(self._names[path], None)
            self._replaced.discard(self._names[path])

    def _name(self, path: Path, *, is_relative: bool) -> str:
        """Name a file from where the policy looked for it."""
        starts = {self._directory: "."} if is_relative else {self._directory: ".", self._folder: POLICY_FOLDER}
        for variable in ["PYTHONPATH"] if path.suffix == ".py" else sorted(self._variables):
            starts = dict.fromkeys(places_in(variable, self._directory), f"${variable}") | starts
        nearest = next((place for place in (path, *path.parents) if place in starts), None)
        return os.path.normpath(f"{starts[nearest]}/{path.relative_to(nearest)}") if nearest else str(path)

    def _listing(self, path: Path, *, is_relative: bool) -> str | None:
        """Name the files among which the policy found this one, if it has searched any folder above it."""
        if self._searched.isdisjoint(path.parents):
            return None
        pattern = Path("/")
        for part in reversed((path, *path.parents[:-1])):
            is_found = part.parent in self._searched and not self._folder.is_relative_to(part)
            pattern /= f"*{path.suffix if part == path else ''}" if is_found else part.name
        return LISTING + self._name(pattern, is_relative=is_relative)

    def _hash(self, name: str, *, quick: bool = False) -> str:
        return current_hash(name, self._folder, self._directory, quick=quick)

    def _belongs_elsewhere(self, path: str) -> bool:
        """Tell whether a file is the system's, a library's or COOPERA's."""
        if library := _LIBRARY.search(path):
            return not path.startswith(f"{self._folder}/") and library[1] not in _installed_from_source()
        return path.startswith(self._ignored_folders) or bool(_CREDENTIALS.search(path))

    def _is_the_policys(self, path: Path) -> bool:
        """Leave out folders, devices, temporary files and checkpoints."""
        is_ordinary = os.path.isfile(path) or not os.path.exists(path)
        return is_ordinary and self._ignored.isdisjoint((path, *path.parents))


def _status(path: Path) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _has_write_ahead_log(path: Path) -> bool:
    """SQLite puts such a log into the database only when that is closed, which is after the policy's last call."""
    try:
        return os.path.getsize(f"{path}-wal") > 0
    except OSError:
        return False


@cache
def _installed_from_source() -> frozenset[str]:
    """Name the packages that were installed from a folder or a repository. Their code is likely the user's own."""
    return frozenset(file.parts[0] for package in _from_source() for file in package.files or ()) - {"coopera"}


def _from_source() -> Iterable[metadata.Distribution]:
    for package in metadata.distributions():
        origin, installer = package.read_text("direct_url.json") or "", package.read_text("INSTALLER") or ""
        if re.search(r'"(dir|vcs)_info"', origin) and installer.strip() != "conda":
            yield package
