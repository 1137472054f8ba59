"""Finds a policy's source and hashes it, without running any of it."""

from __future__ import annotations

import ast
import hashlib
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from coopera.robot.loading import split_spec
from coopera.robot.registry import BUILT_IN
from coopera.seeds import digest

_ROBOT = Path(__file__).parent
_NOT_A_POLICYS_OWN = {_ROBOT / name for name in ("__init__.py", "policy.py", "registry.py")}


@dataclass(frozen=True)
class Source:
    name: str
    hash: str | None
    location: str | None = None
    """Its file or its server. None for a built-in policy."""


def find_source(spec: str) -> Source:
    """A policy's source is its file, and the files that it imports from beside it or from its own package."""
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
    return code | prompts if BUILT_IN[name].roles else code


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
