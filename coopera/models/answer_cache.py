"""A cache on disk of a language model's answers, which all runs on this machine share."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from pydantic import TypeAdapter, ValidationError

from coopera.files.writing import atomic_write
from coopera.models.base import Floats, GeneratedLine, LanguageModel, Prompt
from coopera.seeds import digest

T = TypeVar("T")
_REPLIES, _SCORES = TypeAdapter(list[GeneratedLine]), TypeAdapter(list[list[float]])


class CachedModel:
    """Give each model, and each state of its weights, a folder of its own.

    A call is stored whole, because the last digits of a score depend on what shared its pass. Each has a file, so
    that runs can share the folder without a lock. One that cannot be read or written is simply worked out again.
    """

    def __init__(self, model: LanguageModel, folder: Path) -> None:
        self._model, self._folder = model, folder

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        return self._answer(
            digest(prompt, tuple(stems), max_tokens, temperature and (temperature, seed)),
            _REPLIES,
            lambda: self._model.generate(prompt, stems, max_tokens=max_tokens, temperature=temperature, seed=seed),
        )

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        key = digest(prompt, tuple(stems), tuple(options))
        rows = self._answer(key, _SCORES, lambda: self._model.score(prompt, stems, options).tolist())
        return np.array(rows, dtype=np.float64).reshape(len(stems), len(options))

    def _answer(self, key: str, form: TypeAdapter[T], ask: Callable[[], T]) -> T:
        file = self._folder / key[:2] / f"{key}.json"
        with contextlib.suppress(OSError, ValidationError):
            return form.validate_json(file.read_bytes())
        answer = ask()
        with contextlib.suppress(OSError):
            atomic_write(file, form.dump_json(answer))
        return answer
