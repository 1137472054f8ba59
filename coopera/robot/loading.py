"""Makes a policy from what a user typed: a built-in name or FILE.py:Class."""

from __future__ import annotations

import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from coopera.errors import InputError, unknown
from coopera.models.base import Tuning
from coopera.models.roles import Models
from coopera.robot.habit import Habit
from coopera.robot.method import Coopera
from coopera.robot.policy import Policy
from coopera.seeds import digest

BUILT_IN: dict[str, Callable[[Models, Tuning], Policy]] = {
    "coopera": Coopera,
    "habit": lambda models, tuning: Habit(),
}


def load_policy(spec: str, models: Models, tuning: Tuning) -> Policy:
    if spec in BUILT_IN:
        return BUILT_IN[spec](models, tuning)
    file, _, name = spec.rpartition(":")
    if spec.endswith(".py"):
        raise InputError(f"Name the class too: --policy {spec}:Class")
    if not file.endswith(".py"):
        raise InputError(f"{unknown('policy', spec, BUILT_IN)} Or give your own as FILE.py:Class.")
    path = Path(file).resolve()
    if not path.is_file():
        raise InputError(f"The policy file {file} does not exist.")
    found = _policies_in(path)
    if name not in found:
        known = f"It defines: {', '.join(found)}." if found else "Write `class Mine(coopera.Policy)`."
        raise InputError(f"{file} has no subclass of coopera.Policy named {name!r}. {known}")
    if found[name].act is Policy.act:
        raise InputError(f"{name} in {file} must define act(self, observation).")
    if (found[name].save is Policy.save) != (found[name].load is Policy.load):
        raise InputError(f"{name} in {file} must define both save and load, or neither.")
    try:
        return found[name]()
    except Exception as error:
        raise InputError(f"{name}() failed{_place(error, path)}: {type(error).__name__}: {error}") from error


def _policies_in(path: Path) -> dict[str, type[Policy]]:
    spec = importlib.util.spec_from_file_location(f"coopera_policy_{digest(str(path))}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # a policy may import the files beside it
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise InputError(f"{path} cannot be imported{_place(error, path)}: {type(error).__name__}: {error}") from error
    classes = inspect.getmembers(module, inspect.isclass)
    return {name: value for name, value in classes if issubclass(value, Policy) and value is not Policy}


def _place(error: Exception, path: Path) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return f" at line {lines[-1]}" if lines else ""
