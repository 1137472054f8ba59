"""Estimates the Big Five from a text about someone."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.models.base import LanguageModel, Prompt
from coopera.models.prompting import Ranker
from coopera.models.traits import POLES, Traits

_STEM = "This person is very"
_WORDS = [word for poles in POLES.values() for word in poles]


class TraitReader:
    """Scores a trait by whether a text makes the word for its low end or for its high end likelier.

    Each likelihood is taken relative to the texts in `anyone`, which describe nobody in particular.
    """

    def __init__(self, model: LanguageModel, prompt: Prompt, anyone: Sequence[str]) -> None:
        self._ranker = Ranker(model, prompt, [text + _STEM for text in anyone])
        self._ranker.prepare(_WORDS)

    def read(self, text: str) -> Traits:
        low, high = self._ranker.scores([_STEM], _WORDS, (text,)).reshape(-1, 2).T
        return Traits(**dict(zip(POLES, np.round(3 + 2 * np.tanh((high - low) / 2), 1).tolist(), strict=True)))
