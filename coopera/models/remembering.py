"""A language model that is asked nothing twice, even after a restart."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np

from coopera.models.base import Floats, LanguageModel, Prompt, Reply
from coopera.seeds import digest


class RememberingModel:
    """For prompts of text alone. Give each model, and each revision of it, a file of its own."""

    def __init__(self, model: LanguageModel, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._model = model
        self._answers = sqlite3.connect(file, timeout=60, isolation_level=None)
        self._answers.execute("PRAGMA synchronous = OFF")
        self._answers.execute("CREATE TABLE IF NOT EXISTS answers (question TEXT PRIMARY KEY, answer TEXT)")

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[Reply]:
        # Sampled replies share one stream of random numbers, so each depends on the whole call.
        call = (tuple(stems), temperature, seed) if temperature else None
        keys = [digest(prompt, stem, max_tokens, call and (call, index)) for index, stem in enumerate(stems)]
        known = [self._get(key) for key in keys]
        missing = [index for index, answer in enumerate(known) if answer is None or (call and None in known)]
        if missing:
            asked = [stems[index] for index in missing]
            replies = self._model.generate(prompt, asked, max_tokens=max_tokens, temperature=temperature, seed=seed)
            for index, reply in zip(missing, replies, strict=True):
                known[index] = self._put(keys[index], astuple(reply))
        return [Reply(*answer) for answer in known]

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        keys = [digest(prompt, tuple(stems), option) for option in options]
        known = [self._get(key) for key in keys]
        if missing := [index for index, answer in enumerate(known) if answer is None]:
            scores = self._model.score(prompt, stems, [options[index] for index in missing])
            for index, column in zip(missing, scores.T, strict=True):
                known[index] = self._put(keys[index], column.tolist())
        return np.array(known, dtype=np.float64).reshape(len(options), len(stems)).T

    def close(self) -> None:
        self._answers.close()

    def _get(self, key: str) -> Any:
        row = self._answers.execute("SELECT answer FROM answers WHERE question = ?", (key,)).fetchone()
        return row and json.loads(row[0])

    def _put(self, key: str, answer: Any) -> Any:
        self._answers.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", (key, json.dumps(answer)))
        return answer
