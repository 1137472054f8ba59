"""Arm moves that were planned before. A person's days repeat most errands, and so do the policies that serve them."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from coopera.home.geometry import Array
from coopera.seeds import digest
from coopera.sim.engine import SkillError

_IN_MEMORY = 5000


def rounded(values: Array) -> bytes:
    """Make a key of numbers, without the last digits in which two ways to one place differ."""
    return (values.round(8) + 0.0).tobytes()


class PlanCache:
    """With a `folder`, runs share their plans. It must be a folder for one home in one engine."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder and folder / _planning_code()
        self._known: dict[str, list[Array] | str] = {}

    def plan(self, request: object, make: Callable[[], list[Array]]) -> list[Array]:
        """Return a request's plan, or raise its SkillError. The request must hold all that they depend on."""
        if (key := digest(request)) not in self._known:
            if len(self._known) == _IN_MEMORY:
                del self._known[next(iter(self._known))]
            self._known[key] = self._read(key) or self._made(key, make)
        if isinstance(plan := self._known[key], str):
            raise SkillError(plan)
        return plan

    def _read(self, key: str) -> list[Array] | str | None:
        if self._folder:
            with contextlib.suppress(OSError, ValueError, TypeError):
                stored = json.loads((self._folder / f"{key}.json").read_bytes())
                return stored if isinstance(stored, str) else list(np.array(stored, float))
        return None

    def _made(self, key: str, make: Callable[[], list[Array]]) -> list[Array] | str:
        try:
            plan: list[Array] | str = make()
        except SkillError as error:
            plan = str(error)
        if self._folder:
            with contextlib.suppress(OSError):  # a file that is cut short is no JSON, and is made again
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / f"{key}.json").write_text(json.dumps(plan, default=np.ndarray.tolist))
        return plan


@cache
def _planning_code() -> str:
    package = Path(__file__).parents[1]
    return digest([path.read_bytes() for path in sorted([*package.glob("sim/**/*.py"), *package.glob("home/*.py")])])
