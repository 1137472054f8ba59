"""Makes a policy from what a user typed: a built-in name, FILE.py:Class, package.module:Class or an entry point."""

from __future__ import annotations

import contextlib
import copy
import importlib
import importlib.util
import inspect
import os
import pkgutil
import re
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from coopera.errors import InputError, unknown
from coopera.robot.policy import Policy
from coopera.robot.registry import BUILT_IN
from coopera.robot.remote.served import check_url, is_url
from coopera.seeds import digest

if TYPE_CHECKING:  # A policy's own process starts more quickly without these.
    from coopera.models.base import Tuning
    from coopera.models.roles import Models
    from coopera.robot.controls import Donor
    from coopera.robot.privileged import KnownHour

ENTRY_POINTS = "coopera.policies"


def check_policy_name(spec: str) -> None:
    """Find a misspelt name or a missing file without running a user's code."""
    if is_url(spec):
        check_url(spec)
        return
    if re.fullmatch(r"[\w.-]+:\d+/?", spec):
        raise InputError(f"A server is named by its URL: --policy http://{spec}")
    if spec.endswith(".py"):
        raise InputError(f"Name the class too: --policy {spec}:Class")
    source = (spec if spec in BUILT_IN or ":" in spec else _entry_point(spec)).rpartition(":")[0]
    if source.endswith(".py") and not Path(source).expanduser().is_file():
        raise InputError(f"The policy file {source} does not exist.")


def split_spec(spec: str) -> tuple[str, str]:
    """Return the file or the module of a user's policy, and the name of its class."""
    check_policy_name(spec)
    source, _, name = (spec if ":" in spec else _entry_point(spec)).rpartition(":")
    return source, name


def built_in_class(name: str) -> Any:
    return pkgutil.resolve_name(f"coopera.robot.{BUILT_IN[name].entry_point}")


def load_policy(
    spec: str,
    models: Models | None,
    tuning: Tuning | None,
    donor: Donor | None = None,
    training: Sequence[KnownHour] = (),
    arguments: Mapping[str, Any] | None = None,
    *,
    second_opinion: bool = False,
) -> Policy:
    if (entry := BUILT_IN.get(spec)) is None:
        kind = _users_class(spec, arguments or {})
        with _explained(f"{kind.__name__}() failed"):
            return kind(**copy.deepcopy(dict(arguments or {})))  # The policy may change its copy.
    if entry.takes_arguments:
        return built_in_class(spec)(models, **arguments or {})
    check_loadable(spec, arguments or {})
    if entry.reference:
        return built_in_class(spec)(training)
    if entry.donor and donor is None:
        raise InputError(f"{spec} borrows from another run, so only `coopera run` can make it.")
    if not entry.roles:
        return built_in_class(spec)()
    more = [donor] if entry.donor else [training] if entry.trained else []
    return built_in_class(spec)(models, tuning, *more, second_opinion=second_opinion)


def check_loadable(spec: str, arguments: Mapping[str, Any]) -> None:
    """Import a policy, and check that it takes these arguments. A run may add others later."""
    if spec not in BUILT_IN:
        _users_class(spec, arguments, all_given=False)
    elif BUILT_IN[spec].takes_arguments:
        load_policy(spec, None, None, arguments=arguments)
    elif arguments:
        raise InputError(f"{spec} is built in, and takes no --arg. Its numbers are under `tuning` in --config.")


def _users_class(spec: str, arguments: Mapping[str, Any], *, all_given: bool = True) -> type[Policy]:
    source, name = split_spec(spec)
    classes = inspect.getmembers(import_source(source), inspect.isclass)
    found = {title: value for title, value in classes if issubclass(value, Policy) and value is not Policy}
    if name not in found:
        known = f"It defines: {', '.join(found)}." if found else "Write `class Mine(coopera.Policy)`."
        raise InputError(f"{source} has no subclass of coopera.Policy named {name!r}. {known}")
    if found[name].act is Policy.act:
        raise InputError(f"{name} in {source} must define act(self, observation).")
    if (found[name].save is Policy.save) != (found[name].load is Policy.load):
        raise InputError(f"{name} in {source} must define both save and load, or neither.")
    signature = inspect.signature(found[name])
    try:
        (signature.bind if all_given else signature.bind_partial)(**arguments)
    except TypeError as error:
        takes = f"It takes: {', '.join(signature.parameters)}." if signature.parameters else "It takes none."
        raise InputError(f"--arg does not fit the arguments of {name}: {error}. {takes}") from None
    return found[name]


def _entry_point(name: str) -> str:
    installed = {point.name: f"{point.module}:{point.attr}" for point in metadata.entry_points(group=ENTRY_POINTS)}
    if name not in installed:
        raise InputError(
            f"{unknown('policy', name, [*BUILT_IN, *installed])} `coopera run --help` lists the built-in ones. "
            "Give your own as FILE.py:Class or package.module:Class."
        )
    return installed[name]


def import_source(source: str) -> ModuleType:
    """Import a user's FILE.py or package.module."""
    return _import_file(source) if source.endswith(".py") else _import_module(source)


def _import_file(file: str) -> ModuleType:
    path = Path(file).expanduser().resolve()
    spec = importlib.util.spec_from_file_location(f"coopera_policy_{digest(str(path))}", path)
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    _search_in(str(path.parent))  # A policy may import the files beside it.
    with _explained(f"{file} cannot be imported"):
        # Python's loader is not used, since its cached bytecode can miss a fix that was saved within the same second.
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    return module


def _import_module(name: str) -> ModuleType:
    _search_in(os.getcwd())
    with _explained(f"The module {name!r} cannot be imported"):
        return importlib.import_module(name)


def _search_in(folder: str) -> None:
    if folder not in sys.path:
        sys.path.append(folder)


@contextlib.contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
        place = f" at line {theirs[0].lineno}" if theirs else ""
        raise InputError(f"{what}{place}: {type(error).__name__}: {error}") from error
