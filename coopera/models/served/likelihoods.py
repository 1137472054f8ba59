"""The two ways to read options' log-likelihoods from a server."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from coopera.models.base import Floats
from coopera.models.served.connection import Connection, Pixels

FIRST_TOKENS, _LATER_TOKENS = 4000, 200
"""How many of the likeliest tokens are asked for, at the start of a word and within one."""
_TOP_TOKENS = 20
_BELOW_THE_LAST = 1.0
"""What a word that is not among them loses against the last that is."""


class Echo:
    """Sends the text once with each option, and sums the logprobs of the option's own tokens."""

    def __init__(self, server: Connection) -> None:
        self._server, self._length = server, lru_cache(256)(self._count)

    def __call__(self, text: str, options: Sequence[str]) -> Floats | None:
        if (length := self._length(text)) < 1:  # some give the logprobs of the new token alone
            return None
        rows = self._rows([text + option for option in options])
        scores = np.array([np.array(row[length:] or [None], float).sum() for row in rows])
        return scores if len(rows) == len(options) and np.isfinite(scores).all() else None

    def _count(self, text: str) -> int:
        return len(self._rows([text])[0])

    def _rows(self, prompts: list[str]) -> list[list[float | None]]:
        choices = self._server.complete(prompts, echo=True, logprobs=1, max_tokens=1, temperature=0).choices
        return [((c.logprobs and c.logprobs.token_logprobs) or [])[:-1] for c in sorted(choices, key=lambda c: c.index)]


class NextTokens:
    """Asks for thousands of likeliest next tokens, which settles every one-token option in one request.

    A longer option is followed token by token, taking the longest that fits, as a tokenizer nearly always does.
    """

    _fewest = FIRST_TOKENS // 2

    def __init__(self, server: Connection) -> None:
        self._server, self._after_text = server, lru_cache(64)(self._ask)

    def after_text(self, text: str, options: Sequence[str]) -> Floats | None:
        return self._scores(lambda more, most: self._after_text(text + more, most), options)

    def after_picture(self, question: str, pixels: Pixels, begun: str, options: Sequence[str]) -> Floats | None:
        """`begun` is the answer so far, which the server must go on with."""

        @lru_cache(64)
        def ask(more: str, most: int) -> dict[str, float]:
            fields: dict[str, Any] = {"max_tokens": 1, "temperature": 0, "logprobs": True, "top_logprobs": most}
            return self._server.send_chat(question, pixels, begun=begun + more, **fields).choices[0].next_tokens

        return self._scores(ask, options)

    def _ask(self, text: str, most: int) -> dict[str, float]:
        return self._server.complete(text, max_tokens=1, temperature=0, logprobs=most).choices[0].next_tokens

    def _scores(self, ask: Callable[[str, int], dict[str, float]], options: Sequence[str]) -> Floats | None:
        if len(ask("", FIRST_TOKENS)) < self._fewest:
            return None
        words = [list(re.finditer(r"\s*\S+", option)) for option in options]
        return np.array([sum(_word(ask, word.string[: word.start()], word[0]) for word in each) for each in words])


class TopTokens(NextTokens):
    """The same from the few that Ollama lists. Most options get the floor, and only the likely ones stand out."""

    _fewest = _TOP_TOKENS // 2

    def _ask(self, text: str, most: int) -> dict[str, float]:
        reply = self._server.complete_raw(text, max_tokens=1, temperature=0, top_logprobs=_TOP_TOKENS)
        return reply.choices[0].next_tokens


def _word(ask: Callable[[str, int], dict[str, float]], before: str, word: str) -> float:
    """A rare word's own token is not listed, and spelling it out would make it far too unlikely. So it has a floor."""
    tokens, total, done = ask(before, FIRST_TOKENS), 0.0, 0
    floor = min(tokens.values(), default=-12.0) - _BELOW_THE_LAST
    while end := next((end for end in range(len(word), done, -1) if word[done:end] in tokens), 0):
        total, done = total + tokens[word[done:end]], end
        if done == len(word) or total < floor:
            return max(total, floor)
        tokens = ask(before + word[:done], _LATER_TOKENS)
    return floor
