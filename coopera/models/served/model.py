"""A served model, asked in the best way that its server allows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from coopera.errors import CooperaError
from coopera.models.base import Floats, Picture, Prompt, Reply
from coopera.models.served import asking
from coopera.models.served.connection import Connection, Pixels
from coopera.models.served.server import Abilities
from coopera.models.usage import count
from coopera.seeds import derive_seed

_OPTIONS_A_REQUEST = 32
_RATING_ATTEMPTS, SAMPLES = 3, 3
_UNLIKELY, _SPAN = -9.0, 6.5
"""Put a strength on the scale of a word's log-likelihood, for which the callers' thresholds were set."""


class ServedModel:
    def __init__(self, server: Connection, abilities: Abilities) -> None:
        self._server, self._can = server, abilities

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[Reply]:
        texts, pixels = self._texts(prompt, stems)
        return self._server.each(
            lambda index: self._finish(texts[index], pixels, max_tokens, temperature, derive_seed(seed, index)),
            range(len(texts)),
        )

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        if not stems or not options:
            return np.zeros((len(stems), len(options)))
        texts, pixels = self._texts(prompt, stems, options)
        if self._can.likelihoods and pixels is None:
            batches = [options[i : i + _OPTIONS_A_REQUEST] for i in range(0, len(options), _OPTIONS_A_REQUEST)]
            scores = self._server.each(self._likelihoods, [(text, batch) for text in texts for batch in batches])
            return np.concatenate(scores).reshape(len(stems), len(options))
        return _UNLIKELY + _SPAN * np.array(self._server.each(lambda t: self._strengths(t, pixels, options), texts))

    def _texts(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str] = ()) -> tuple[list[str], Pixels]:
        text = "".join(f"{part.question}\n" if isinstance(part, Picture) else part for part in prompt)
        pixels = next((part.pixels for part in prompt if isinstance(part, Picture)), None)
        if self._can.counts_tokens and stems:
            longest = text + max(stems, key=len)
            self._server.require_room(asking.rating_question(longest, options) if self._can.rates else longest, pixels)
        return [text + stem for stem in stems], pixels

    def _finish(self, text: str, pixels: Pixels, max_tokens: int, temperature: float, seed: int) -> Reply:
        server = self._server
        sampling: dict[str, Any] = {"max_tokens": max_tokens, "temperature": temperature, "seed": seed % 2**31}
        if self._can.continues_text and pixels is None:
            return asking.continued(server, text, **sampling)
        if self._can.rates:
            return asking.finished_in_json(server, text, pixels, schema=self._can.takes_schema, **sampling)
        return asking.finished(server, text, pixels, **sampling)

    def _likelihoods(self, batch: tuple[str, Sequence[str]]) -> Floats:
        if (scores := asking.likelihoods(self._server, *batch)) is None:
            count(failures=1)
            raise CooperaError(f"{self._server.name} has stopped giving logprobs. Start it again as it was.")
        return scores

    def _strengths(self, text: str, pixels: Pixels, options: Sequence[str]) -> Floats:
        form = {"schema": self._can.takes_schema, "logprobs": self._can.reply_logprobs}
        for attempt in range(_RATING_ATTEMPTS if self._can.rates else 0):
            if rated := asking.ratings(
                self._server, text, pixels, options, temperature=0.4 * attempt, seed=attempt, **form
            ):
                count(fallbacks=self._can.reply_logprobs and not rated[1])
                return rated[0]
            count(failures=1)
        count(fallbacks=self._can.rates)
        samples = [self._finish(text, pixels, 20, 0.8 * (n > 0), derive_seed(text, n)).text for n in range(SAMPLES)]
        if self._can.rates and not any(samples):
            raise CooperaError(f"{self._server.name} has stopped giving usable replies: they are cut off, or not JSON.")
        return asking.mentions(samples, options)
