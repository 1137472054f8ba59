"""Keeps a language model's answers in the disk cache, which all runs share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from pydantic import TypeAdapter

from coopera.cache import cached
from coopera.models.base import Floats, GeneratedLine, LanguageModel, Prompt
from coopera.seeds import digest

T = TypeVar("T")
_LINES = TypeAdapter(list[GeneratedLine])
_SCORES = TypeAdapter(list[list[float]], config={"ser_json_inf_nan": "constants"})


class CachedModel:
    """Stores each call whole, because the last digits of a score depend on which options shared its pass."""

    def __init__(self, model: LanguageModel, fingerprint: str) -> None:
        """The `fingerprint` must change whenever the model's answers could."""
        self._model, self._fingerprint = model, fingerprint

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        sampling = (temperature, seed) if temperature else None  # the seed does not matter at temperature 0
        return self._answer(
            digest(prompt, tuple(stems), max_tokens, sampling),
            _LINES,
            lambda: self._model.generate(prompt, stems, max_tokens=max_tokens, temperature=temperature, seed=seed),
        )

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        key = digest(prompt, tuple(stems), tuple(options))
        rows = self._answer(key, _SCORES, lambda: self._model.score(prompt, stems, options).tolist())
        return np.array(rows, dtype=np.float64).reshape(len(stems), len(options))

    def _answer(self, key: str, form: TypeAdapter[T], ask: Callable[[], T]) -> T:
        return form.validate_json(cached("answers", f"{self._fingerprint} {key}", lambda: form.dump_json(ask())))
