"""Finds a policy's source and hashes it, without importing any of it."""

from __future__ import annotations

import ast
import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from coopera.errors import InputError
from coopera.robot.loading import split_spec
from coopera.robot.registry import BUILT_IN
from coopera.robot.remote.served import check_url, describe, is_url
from coopera.seeds import digest

_ROBOT = Path(__file__).parent
_NOT_A_POLICYS_OWN = {_ROBOT / name for name in ("__init__.py", "policy.py", "registry.py")}


@dataclass(frozen=True)
class Source:
    name: str
    hash: str | None
    location: str | None = None
    """Its file or its server. None for a built-in policy."""
    arguments: dict[str, Any] = field(default_factory=dict)
    """Those that its server gives it."""


def find_source(spec: str, depends_on: Sequence[str] = ()) -> Source:
    """A policy's source is its file, the files that it imports from beside it or from its own package, and those
    that it is said to depend on. A server is asked."""
    source = _code(spec)
    return replace(source, hash=digest(source.hash, sorted(map(_data_hash, depends_on)))) if depends_on else source


def dependency_files(name: str) -> list[Path]:
    """Return a file, or a folder's files, without the hidden ones that tools leave there."""
    path = Path(name).expanduser()
    if os.path.isfile(path):
        return [path]
    if not os.path.isdir(path):
        raise InputError(f"The policy depends on {name}, which is no file or folder.")
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [f for f in files if not any(part.startswith((".", "__pycache__")) for part in f.relative_to(path).parts)]


def _data_hash(name: str) -> str:
    hashes = []
    for file in dependency_files(name):
        with file.open("rb") as content:
            hashes.append(hashlib.file_digest(content, "sha256").hexdigest())
    return digest(hashes)


def _code(spec: str) -> Source:
    if is_url(spec):
        check_url(spec)
        served = describe(spec)
        return Source(served.name, served.source_hash, spec.rstrip("/"), served.args)
    if spec in BUILT_IN:
        return Source(spec, _hash(_built_in_files(spec)))
    module, name = split_spec(spec)
    if module.endswith(".py"):
        file = Path(module).expanduser().resolve()
        return Source(name, _hash(_with_imports([file], file.parent)), str(file))
    package = module.partition(".")[0]
    if (root := _folder_that_holds(package)) is None or not (files := list(_files_of(module, root))):
        return Source(name, None, module)  # importing it will say what is wrong
    within = "" if root == Path.cwd() else package
    return Source(name, _hash(_with_imports(files, root, within)), str(files[-1]))


def _built_in_files(name: str) -> set[Path]:
    root, module = _ROBOT.parents[1], BUILT_IN[name].entry_point.partition(":")[0]
    reached = _with_imports(list(_files_of(f"coopera.robot.{module}", root))[-1:], root, "coopera.robot")
    code = {file for file in reached if file.is_relative_to(_ROBOT)} - _NOT_A_POLICYS_OWN
    prompts = {prompt for file in code for prompt in file.parent.glob("prompts/*.txt")}
    fitted = set(_ROBOT.glob(BUILT_IN[name].fitted)) if BUILT_IN[name].fitted else set()
    return code | fitted | (prompts if BUILT_IN[name].roles else set())


def _folder_that_holds(package: str) -> Path | None:
    if not package.isidentifier():
        return None
    try:
        found = find_spec(package) or PathFinder.find_spec(package, [*sys.path, os.getcwd()])
    except ValueError:  # `__main__`, or a module made at run time
        return None
    places = (found.submodule_search_locations or [found.origin or ""]) if found else []
    return next((Path(place).parent.resolve() for place in places if place), None)


def _with_imports(files: list[Path], root: Path, within: str = "") -> set[Path]:
    """Follow imports to the files under `root`: to those of one package, or else to all but COOPERA's."""
    found, pending = set[Path](), list(files)
    while pending:
        if (file := pending.pop()) not in found:
            found.add(file)
            for module in _imports(file, root):
                wanted = f"{module}.".startswith(f"{within}.") if within else module.partition(".")[0] != "coopera"
                pending += _files_of(module, root) if wanted else ()
    return found


def _imports(file: Path, root: Path) -> Iterator[str]:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):  # importing it will say what is wrong
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = file.relative_to(root).parts[: -node.level] if node.level else ()
            yield from (".".join(filter(None, (*package, node.module, alias.name))) for alias in node.names)


def _files_of(module: str, root: Path) -> Iterator[Path]:
    """Yield the files that importing a dotted name runs, outermost first."""
    path = root
    for part in module.split("."):
        path /= part
        yield from (file for file in (path / "__init__.py", Path(f"{path}.py")) if os.path.isfile(file))


def _hash(files: set[Path]) -> str:
    """Leave out names and line endings, so that a copy on another machine has the same hash."""
    return digest(sorted(hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest() for file in files))
