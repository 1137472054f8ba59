"""The record of the files that a policy has loaded, and whether they are still the same."""

from __future__ import annotations

import glob
import hashlib
import os
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from coopera.cache import cached
from coopera.seeds import digest

OPENED_UNSEEN = (".onnx", ".gguf", ".h5", ".hdf5", ".tflite", ".pb", ".engine", ".bin", ".ubj", ".cbm", ".faiss")
"""The libraries of these formats open their files without Python."""
WEIGHTS = (*OPENED_UNSEEN, ".safetensors", ".pt", ".pth", ".ckpt", ".npy", ".npz", ".joblib", ".keras", ".msgpack")
MISSING = "missing"
ANY_VERSION = "any"
POLICY_FOLDER = "{policy}"
LISTING = "listing:"
_MODIFIED = "modified "
_QUICKLY_HASHED_BYTES, _LARGE_FILE_BYTES = 1_000_000, 20_000_000


class LoadedFiles(BaseModel):
    """Each name is one of these, so that it still fits when a project is moved or copied.

    - A path from the working directory, or an absolute one.
    - `{policy}/PATH`: a path from the folder of the policy's own file.
    - `$NAME` or `$NAME/PATH`: a file that an environment variable leads to.
    - `listing:PATTERN`: the names of all the files that fit a pattern, in a folder that the policy has searched.

    A policy's server may use any names, since it alone is asked whether they have changed.
    """

    model_config = ConfigDict(frozen=True)

    hashes: dict[str, str] = Field(default_factory=dict)
    """The hash of each file that the policy has read, as it found it."""
    written: dict[str, str] = Field(default_factory=dict)
    """The files that the policy changes itself, such as a log or a cache, each with the version that the run left."""
    replaced: tuple[str, ...] = ()
    """The files that something else changed while the policy was running."""

    @property
    def inputs(self) -> dict[str, str]:
        """The hashes of the files that the policy has only read."""
        return {name: hashed for name, hashed in self.hashes.items() if name not in self.written}

    @property
    def caches(self) -> set[str]:
        """The files that the policy has both read and written."""
        return {name for name in self.written if self.hashes.get(name, MISSING) != MISSING}

    def conflicts_with(self, other: LoadedFiles) -> list[str]:
        """List the files that both have loaded with different contents, leaving out those that either wrote."""
        theirs = other.inputs
        return [name for name, hashed in self.inputs.items() if theirs.get(name, hashed) != hashed]

    def followed_by(self, later: LoadedFiles) -> LoadedFiles:
        """Add a later record of the same run, which may have been resumed in between."""
        written = self.written | later.written
        replaced = {*self.replaced, *later.replaced, *self.conflicts_with(later)} - written.keys()
        return LoadedFiles(hashes=self.hashes | later.hashes, written=written, replaced=tuple(sorted(replaced)))

    def sharing(self, written_by_others: Collection[str]) -> LoadedFiles:
        """Count a cache as the policy's own also in a run that only read it. Weights are never a cache."""
        shared = {name: hashed for name, hashed in self.inputs.items() if name in written_by_others}
        return self.followed_by(LoadedFiles(written={n: h for n, h in shared.items() if not n.endswith(WEIGHTS)}))


def changed_files(hashes: dict[str, str], policy_folder: Path, *, missing_counts: bool = True) -> list[str]:
    """List the names whose contents are no longer the recorded ones."""
    changed, here = [], Path.cwd()
    for name, was in hashes.items():
        now = was if was == ANY_VERSION else current_hash(name, policy_folder, here, quick=was.startswith(_MODIFIED))
        if now != was and (missing_counts or now != MISSING):
            changed.append(name)
    return changed


def current_hash(name: str, policy_folder: Path, working_directory: Path, *, quick: bool = False) -> str:
    """Return the hash of what a name in `LoadedFiles` stands for now.

    To be `quick`, a large file is told by its size and time. A cache that grows would be read again at every call.
    """
    place = name.removeprefix(LISTING)
    first, _, rest = place.partition("/")
    starts = [policy_folder] if first == POLICY_FOLDER else [working_directory]
    if first.startswith("$"):
        starts = places_in(first[1:], working_directory)
    elif first != POLICY_FOLDER:
        rest = place
    try:
        if name.startswith(LISTING):
            pattern = glob.escape(rest).replace("[*]", "*")
            return digest([sorted(glob.glob(pattern, root_dir=start)) for start in starts])
        for path in (start / rest for start in starts):
            if path.is_file():
                if quick and (status := path.stat()).st_size > _QUICKLY_HASHED_BYTES:
                    return f"{_MODIFIED}{status.st_mtime_ns} {status.st_size}"
                return file_hash(path)[:16]
            if not rest and path.is_dir():
                return "folder"
    except (OSError, ValueError):
        pass
    return MISSING


def places_in(variable: str, working_directory: Path) -> list[Path]:
    """List the paths that an environment variable holds."""
    values = filter(None, os.environ.get(variable, "").split(os.pathsep))
    return [Path(os.path.abspath(working_directory / os.path.expanduser(value))) for value in values]


def file_hash(path: Path) -> str:
    """Return a file's SHA-256. It is worked out again only when the file system says that the file has changed."""
    status = path.stat()
    return _hash_of_version(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


@lru_cache(100_000)
def _hash_of_version(path: Path, size: int, *version: int) -> str:
    def read() -> bytes:
        with path.open("rb") as content:
            return hashlib.file_digest(content, "sha256").digest()

    if size < _LARGE_FILE_BYTES:
        return read().hex()
    return cached("hashes", digest(str(path.resolve()), size, version), read).hex()
