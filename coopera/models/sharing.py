"""Keeps one copy of each local model in a process, and gives each run a handle on it."""

from __future__ import annotations

import contextlib
import gc
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from coopera.models.batching import TALLY, run_queued
from coopera.models.usage import Usage, counting
from coopera.models.weights import Weights

M = TypeVar("M")

_in_use = WeakValueDictionary[tuple[object, ...], Any]()
_latest: dict[str, object] = {}
"""Each role's latest model stays loaded for the next run, until that role needs another."""


def unload_models() -> None:
    """Free the models that no run of this process is using."""
    _latest.clear()
    gc.collect()


class _SharedTime:
    """Divides the time evenly among the calls in progress, so that no run is charged for waiting for the others."""

    def __init__(self) -> None:
        self._calls, self._since = list[Usage](), 0.0

    @contextlib.contextmanager
    def charging(self, usage: Usage) -> Iterator[None]:
        self._settle()
        self._calls.append(usage)
        try:
            yield
        finally:
            self._settle()
            self._calls = [other for other in self._calls if other is not usage]

    def _settle(self) -> None:
        now = time.perf_counter()
        for usage in self._calls:
            usage.add(seconds=(now - self._since) / len(self._calls))
        self._since = now


_time = _SharedTime()


class Handle:
    """One run's use of a model. The run's adapters are its own, and the weights are shared with all other runs."""

    def __init__(self, role: str, weights: Weights, bfloat16: bool) -> None:
        self._role, self._weights, self._bfloat16 = role, weights, bfloat16

    def prepare(self) -> None:
        """Load the model now, and not at its first call."""
        run_queued(self._load())

    def call(self, method: str, arguments: Sequence[Any], options: Mapping[str, Any]) -> tuple[Any, Usage]:
        """Return the answer of one of the model's methods, and what it cost."""
        return run_queued(self._call(method, arguments, options))

    async def _load(self) -> Any:
        from coopera.models.device import explaining_full_gpu

        with explaining_full_gpu():
            return self._model

    async def _call(self, method: str, arguments: Sequence[Any], options: Mapping[str, Any]) -> tuple[Any, Usage]:
        from coopera.models.device import explaining_full_gpu

        model, usage = await self._load(), Usage()
        with explaining_full_gpu(), counting(usage), _time.charging(usage):
            answer = await getattr(model, method)(*arguments, **options)
        return answer, usage

    @cached_property
    def _model(self) -> Any:
        if self._role == "encoder":
            from coopera.models.siglip import Siglip

            return self._shared(Siglip)
        if self._role == "embedder":
            from coopera.models.embedding import LocalEmbedder

            return self._shared(LocalEmbedder)
        from coopera.models.decoder import Decoder
        from coopera.models.local import LocalModel
        from coopera.models.lora import LoraClassifier

        if self._role == "agent":
            from coopera.models.local_chat import LocalChat, takes_images

            return LocalChat(self._shared(Decoder, takes_images(self._weights), self._bfloat16), self._weights)
        decoder = self._shared(Decoder, self._role == "vision", self._bfloat16)
        if self._role == "classifier":
            return LoraClassifier(decoder)
        return LocalModel(decoder, tokens_scored=1 if self._role == "listener" else None)

    def _shared(self, kind: Callable[..., M], *options: bool) -> M:
        key = kind, self._weights.fingerprint(), options
        if (model := _in_use.get(key)) is None:
            if _latest.pop(self._role, None):
                gc.collect()  # A model refers to itself, so only the collector frees its memory.
            model = _in_use[key] = kind(self._weights, *options)
            TALLY[self._weights.name]["loads"] += 1
        _latest[self._role] = model
        return model
