"""The ways to score options where a server gives no likelihoods. Each gives a strength from 0 to 1."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field, TypeAdapter, ValidationError

from coopera.models.base import Floats
from coopera.models.prompting import Template
from coopera.models.served.connection import Connection, Pixels, response_format
from coopera.models.served.replies import Token

_RATE = Template(__file__, "rate")
_BEST = 9
_DIGITS = [str(rating) for rating in range(_BEST + 1)]
_RATINGS: TypeAdapter[dict[str, int]] = TypeAdapter(dict[str, Annotated[int, Field(ge=0, le=_BEST)]])
_TOKENS_OF_JSON, _TOKENS_AN_ENTRY, _RIVALS = 24, 10, 5


def question(text: str, options: Sequence[str]) -> str:
    return _RATE.text(text=text, options=json.dumps(_names(options), ensure_ascii=False))


def ratings(
    server: Connection,
    text: str,
    pixels: Pixels,
    options: Sequence[str],
    *,
    schema: bool,
    logprobs: bool,
    **sampling: Any,
) -> tuple[Floats, bool] | None:
    """Have every option rated. Return the strengths and whether logprobs weighted them, or None for a bad reply."""
    names = _names(options)
    entry = {"type": "integer", "enum": list(range(_BEST + 1))}
    request = response_format(dict.fromkeys(names, entry)) if schema else {}
    request |= {"logprobs": True, "top_logprobs": _RIVALS} if logprobs else {}
    limit = _TOKENS_OF_JSON + sum(_TOKENS_AN_ENTRY + len(name.encode()) // 2 for name in names)
    choice = server.chat(question(text, options), pixels, max_tokens=limit, **request, **sampling).choices[0]
    found = re.search(r"\{.*\}", choice.words, re.DOTALL)
    try:  # a reply that the limit cut off is a failure, even if it holds JSON: the server was running on
        written = _RATINGS.validate_json(found[0] if found and not choice.cut_off else "")
    except ValidationError:
        return None
    expected = _expected((choice.logprobs and choice.logprobs.content) or [])[-len(written) :]  # after any thinking
    weighted = len(expected) == len(written)
    values = expected if weighted else list(written.values())
    given = {name.strip().casefold(): value / _BEST for name, value in zip(written, values, strict=True)}
    if given.keys() != {name.casefold() for name in names}:
        return None
    return np.array([given[option.strip().casefold()] for option in options]), weighted


def mentions(samples: Sequence[str], options: Sequence[str]) -> Floats:
    """Being named once is worth half."""
    patterns = [re.compile(rf"(?<!\w){re.escape(option.strip())}s?(?!\w)", re.IGNORECASE) for option in options]
    shares = np.array([np.mean([bool(pattern.search(sample)) for sample in samples]) for pattern in patterns])
    return np.where(shares > 0, (1 + shares) / 2, 0.0)


def _names(options: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(option.strip() for option in options))


def _expected(tokens: Sequence[Token]) -> list[float]:
    expected, written = [], ""
    for token in tokens:
        if token.token.strip() in _DIGITS and re.search(r'"\s*:\s*$', written[-20:]):
            rivals = [t for t in token.top_logprobs or () if t.token.strip() in _DIGITS and t.logprob is not None]
            chances = [math.exp(min(rival.logprob or 0.0, 0.0)) for rival in rivals]
            digits = [int(rival.token) for rival in rivals]
            expected.append(float(np.average(digits, weights=chances)) if sum(chances) > 0 else int(token.token))
        written += token.token
    return expected
