"""Counts what each role's model is asked, and what that costs."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from coopera.models.together import stop_if_abandoned

M = TypeVar("M")
CALLS = frozenset({"generate", "score", "finetune", "start_from", "probabilities", "tune", "embed", "encode", "chat"})
"""The methods of a model that count as calls."""
_LOCK = threading.Lock()


class Usage(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    calls: NonNegativeInt = 0
    """An answer that comes from the disk cache does not count as a call."""
    requests: NonNegativeInt = 0
    """HTTP requests to a server, retries included."""
    tokens_in: NonNegativeInt = 0
    tokens_out: NonNegativeInt = 0
    failures: NonNegativeInt = 0
    """Requests that failed, and replies that were thrown away."""
    fallbacks: NonNegativeInt = 0
    """Scores that an earlier release made in a worse way than the manifest names. Today such a run stops instead."""
    seconds: NonNegativeFloat = 0.0

    def add(self, **amounts: float) -> None:
        with _LOCK:
            for name, amount in amounts.items():
                setattr(self, name, getattr(self, name) + amount)


_CURRENT: ContextVar[Usage | None] = ContextVar("usage", default=None)


def count(**amounts: float) -> None:
    """Add to the usage of whichever role is being called."""
    if (usage := _CURRENT.get()) is not None:
        usage.add(**amounts)


@contextlib.contextmanager
def counting(usage: Usage) -> Iterator[None]:
    """Add all that the block counts to `usage`."""
    token = _CURRENT.set(usage)
    try:
        yield
    finally:
        _CURRENT.reset(token)


@contextlib.contextmanager
def charging(usage: Usage) -> Iterator[None]:
    """Add the block's time to `usage`, as well as all that it counts."""
    start = time.perf_counter()
    try:
        with counting(usage):
            yield
    finally:
        usage.add(seconds=time.perf_counter() - start)


def metered(model: M, usage: Usage) -> M:
    """Wrap a model so that each of its calls is added to `usage`."""
    return cast(M, _Metered(model, usage))


class _Metered:
    def __init__(self, model: Any, usage: Usage) -> None:
        self._model, self._usage = model, usage

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._model, name)

        def call(*arguments: Any, **options: Any) -> Any:
            stop_if_abandoned()
            self._usage.add(calls=1)
            with charging(self._usage):
                return method(*arguments, **options)

        return call if name in CALLS else method
