"""The ways to get a continuation or a score from a server. Each validates the reply before it returns it."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from coopera.models.base import Floats, Reply
from coopera.models.prompting import Template
from coopera.models.served.connection import Choice, Connection, Pixels, Token

S = TypeVar("S", bound=BaseModel)
_RATE, _FINISH, _FINISH_IN_JSON = (Template(__file__, name) for name in ("rate", "finish", "finish_in_json"))
_MOST_RATED, _BEST_RATING = 10, 5
_TOKENS_A_RATING, _TOKENS_OF_JSON = 28, 24


class _Rating(BaseModel):
    option: str
    rating: int = Field(ge=1, le=_BEST_RATING)


class _Ratings(BaseModel):
    ratings: list[_Rating]


class _Ending(BaseModel):
    ending: str


def continued(server: Connection, text: str, **sampling: Any) -> Reply:
    return _first_line(server.complete(text, stop=["\n"], **sampling).choices[0])


def finished(server: Connection, text: str, pixels: Pixels, **sampling: Any) -> Reply:
    choice = server.chat(_FINISH.text(text=text), pixels, **sampling).choices[0]
    return _first_line(choice, _without_beginning(choice.words.lstrip(), text))


def finished_in_json(
    server: Connection, text: str, pixels: Pixels, *, schema: bool, max_tokens: int, **sampling: Any
) -> Reply:
    question = _FINISH_IN_JSON.text(text=text, words=max(1, max_tokens * 2 // 3))
    form = _response_format({"ending": {"type": "string"}}) if schema else {}
    choice = server.chat(question, pixels, max_tokens=max_tokens + _TOKENS_OF_JSON, **form, **sampling).choices[0]
    answer = _parsed(choice, _Ending)
    return Reply(_without_beginning(answer.ending.strip(), text).split("\n")[0], True) if answer else Reply("", False)


def likelihoods(server: Connection, text: str, options: Sequence[str]) -> Floats | None:
    """Sum the logprobs of the tokens that each option adds to the text."""
    prompts = [text, *(text + option for option in options)]
    choices = server.complete(prompts, echo=True, logprobs=1, max_tokens=1, temperature=0).choices
    rows = [(c.logprobs and c.logprobs.token_logprobs) or [] for c in sorted(choices, key=lambda c: c.index)]
    if len(rows) != len(prompts) or len(rows[0]) < 2:  # some give the logprobs of the new token alone
        return None
    endings = [row[len(rows[0]) - 1 : -1] for row in rows[1:]]
    scores = np.array([np.array(ending or [None], float).sum() for ending in endings])
    return scores if np.isfinite(scores).all() else None


def rating_question(text: str, options: Sequence[str]) -> str:
    return _RATE.text(text=text, options=json.dumps([option.strip() for option in options]), most=_MOST_RATED)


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
    """Return each option's strength from 0 to 1, and whether logprobs weighted the ratings."""
    names = [option.strip() for option in options]
    entry = _object({"option": {"type": "string", "enum": list(dict.fromkeys(names))}, "rating": {"type": "integer"}})
    array = {"type": "array", "items": entry, "maxItems": _MOST_RATED}
    request = _response_format({"ratings": array}) if schema else {}
    request |= {"logprobs": True, "top_logprobs": _BEST_RATING} if logprobs else {}
    limit = _TOKENS_OF_JSON + _TOKENS_A_RATING * min(len(names), _MOST_RATED)
    choice = server.chat(rating_question(text, options), pixels, max_tokens=limit, **request, **sampling).choices[0]
    if (answer := _parsed(choice, _Ratings)) is None:
        return None
    expected = _expected_ratings((choice.logprobs and choice.logprobs.content) or [])
    weighted = len(expected) == len(answer.ratings)
    given: dict[str, float] = {}
    for place, rated in enumerate(answer.ratings):  # of equals, the one listed first is the likelier
        value = expected[place] if weighted else rated.rating
        given.setdefault(rated.option.strip().casefold(), value / _BEST_RATING - 0.001 * place)
    if not given.keys() <= {name.casefold() for name in names}:
        return None
    return np.array([given.get(name.casefold(), 0.0) for name in names]), weighted


def mentions(samples: Sequence[str], options: Sequence[str]) -> Floats:
    """Return each option's strength from 0 to 1. Being named once is worth half."""
    patterns = [re.compile(rf"(?<!\w){re.escape(option.strip())}s?(?!\w)", re.IGNORECASE) for option in options]
    shares = np.array([np.mean([bool(pattern.search(sample)) for sample in samples]) for pattern in patterns])
    return np.where(shares > 0, (1 + shares) / 2, 0.0)


def _expected_ratings(tokens: Sequence[Token]) -> list[float]:
    expected, written, digits = [], "", [str(n) for n in range(1, _BEST_RATING + 1)]
    for token in tokens:
        if token.token.strip() in digits and re.search(r'"rating"\s*:\s*$', written):
            rivals = [t for t in token.top_logprobs or () if t.token.strip() in digits and t.logprob is not None]
            chances = [math.exp(min(rival.logprob or 0.0, 0.0)) for rival in rivals]
            if sum(chances) > 0:
                expected.append(float(np.average([int(rival.token) for rival in rivals], weights=chances)))
        written += token.token
    return expected


def _parsed(choice: Choice, form: type[S]) -> S | None:
    """A reply that the token limit cut off is a failure, even if it holds JSON: the server was running on."""
    if choice.finish_reason == "length":
        return None
    try:
        return form.model_validate_json(choice.words.strip().removeprefix("```json").strip("`"))
    except ValidationError:
        return None


def _first_line(choice: Choice, words: str | None = None) -> Reply:
    line, ended, _ = (choice.words if words is None else words).partition("\n")
    return Reply(line.strip(), bool(ended) or choice.finish_reason != "length")


def _without_beginning(ending: str, text: str) -> str:
    return ending.removeprefix(text.rpartition("\n")[2].strip()).lstrip(" ")


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _response_format(properties: dict[str, Any]) -> dict[str, Any]:
    schema = {"name": "answer", "strict": True, "schema": _object(properties)}
    return {"response_format": {"type": "json_schema", "json_schema": schema}}
