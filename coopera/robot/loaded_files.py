"""The record of the files that a policy has loaded, and whether they are still the same."""

from __future__ import annotations

import hashlib
import os
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from coopera.cache import cached
from coopera.seeds import digest

MISSING = "missing"
POLICY_FOLDER = "{policy}"
LISTING = "listing:"
_LARGE_FILE_BYTES = 20_000_000


class LoadedFiles(BaseModel):
    """Each name is one of these, so that it still fits when a project is moved or copied.

    - A path from the working directory, or an absolute one.
    - `{policy}/PATH`: a path from the folder of the policy's own file.
    - `$NAME`: the file that an environment variable names.
    - `listing:FOLDER/*.SUFFIX`: the names of such files in a folder that the policy has searched.

    A policy's server may use any names, since it alone is asked whether they have changed.
    """

    model_config = ConfigDict(frozen=True)

    hashes: dict[str, str] = Field(default_factory=dict)
    """The hash of each file as the policy found it, or as it left it if it is among the `written`."""
    written: tuple[str, ...] = ()
    """The files that the policy has written itself, such as a cache of a model's answers."""
    replaced: tuple[str, ...] = ()
    """The files that something else changed while the policy was running."""

    @property
    def inputs(self) -> dict[str, str]:
        """The hashes of the files that the policy has only read."""
        return {name: hashed for name, hashed in self.hashes.items() if name not in self.written}

    def conflicts_with(self, other: LoadedFiles) -> list[str]:
        """List the files that both have loaded with different contents, leaving out those that either wrote."""
        theirs = other.inputs
        return [name for name, hashed in self.inputs.items() if theirs.get(name, hashed) != hashed]

    def followed_by(self, later: LoadedFiles) -> LoadedFiles:
        """Add what the policy has loaded since its run was resumed."""
        written = {*self.written, *later.written}
        return LoadedFiles(
            hashes=self.hashes | later.hashes,
            written=tuple(sorted(written)),
            replaced=tuple(sorted({*self.replaced, *later.replaced, *self.conflicts_with(later)} - written)),
        )


def changed_files(hashes: dict[str, str], policy_folder: Path, *, missing_counts: bool = True) -> list[str]:
    """List the names whose contents are no longer the recorded ones."""
    now = {name: current_hash(name, policy_folder, Path.cwd()) for name in hashes}
    return [name for name in hashes if now[name] != hashes[name] and (missing_counts or now[name] != MISSING)]


def current_hash(name: str, policy_folder: Path, working_directory: Path) -> str:
    """Return the hash of what a name in `LoadedFiles` stands for now."""
    place = name.removeprefix(LISTING)
    if place.startswith("$"):
        place = os.environ.get(place[1:], "")
    path = working_directory / place.replace(POLICY_FOLDER, str(policy_folder), 1)
    try:
        if name.startswith(LISTING):
            entries = (entry for entry in path.parent.iterdir() if not entry.name.startswith((".", "__pycache__")))
            return digest(sorted(entry.name for entry in entries if entry.suffix == path.suffix))
        return file_hash(path)[:16] if path.is_file() else MISSING
    except (OSError, ValueError):
        return MISSING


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
