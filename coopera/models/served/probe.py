"""Finds out what a server really does, by asking it questions whose answers are known."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from coopera.errors import InputError
from coopera.models.base import Floats
from coopera.models.served import ratings, writing
from coopera.models.served.connection import Connection, Refused
from coopera.models.served.greeting import HELLO, NoChat, greet
from coopera.models.served.likelihoods import Echo, NextTokens
from coopera.models.served.server import OPENAI, Abilities

T = TypeVar("T")
_DAYS, _OPTIONS, _RIGHT = "Monday, Tuesday, Wednesday, Thursday,", (" spoon", " Friday", " purple"), 1
_COLOUR = "What colour is this image? Answer in one word."
_LIST, _UNASKED = "Name the days.", "Zebra"


def probe(server: Connection, *, images: bool) -> Abilities:
    try:
        thinking_tokens = greet(server)
    except NoChat:
        if images or not (found := _text_abilities(server, counts_tokens=False)).needs_no_chat:
            raise
        return found
    counts_tokens = server.tokens_in(HELLO + " and" * 20) >= server.tokens_in(HELLO) + 15 > 15
    of_text, walk = _text_abilities(server, counts_tokens), NextTokens(server)
    may_go_on = images and not server.dialect.thinks
    of_chat = {
        "counts_tokens": counts_tokens,
        "continues_answers": may_go_on and _knows_the_day(lambda: walk.after_picture(_LIST, None, _DAYS, _OPTIONS)),
        "takes_pattern": bool(_unless_refused(lambda: _takes_pattern(server))),
        "sees_images": _sees_images(server, counts_tokens) if images else None,
        **_rating_abilities(server),
        "refuses": server.dialect.refused,
        "thinking": "on" if server.dialect.thinks else "off" if server.dialect.switch else None,
        "thinking_tokens": thinking_tokens,
    }
    return of_text.model_copy(update=of_chat)


def _text_abilities(server: Connection, counts_tokens: bool) -> Abilities:
    echoes = _knows_the_day(lambda: Echo(server)(_DAYS, _OPTIONS))
    continues = bool(_unless_refused(lambda: _continues_text(server, counts_tokens and not echoes)))
    return Abilities(
        at_openai=server.url == OPENAI,
        continues_text=continues,
        likelihoods=echoes,
        next_tokens=continues and _knows_the_day(lambda: NextTokens(server).after_text(_DAYS, _OPTIONS)),
    )


def _knows_the_day(score: Callable[[], Floats | None]) -> bool:
    scores = _unless_refused(score)
    return scores is not None and bool(scores[_RIGHT] > np.delete(scores, _RIGHT).max())


def _continues_text(server: Connection, by_counts: bool) -> bool:
    """Ollama wraps the text in its chat template. The answer may still be right, but the count gives it away."""
    response = server.complete(_DAYS, max_tokens=4, temperature=0, stop=["\n"])
    words = response.choices[0].words
    if by_counts and response.prompt_tokens:
        return words.lstrip().startswith("Friday") and response.prompt_tokens < server.tokens_in(_DAYS)
    return words.startswith(" Friday")


def _takes_pattern(server: Connection) -> bool:
    form = writing.line_format(_UNASKED)
    choice = server.chat(f"{HELLO}, in JSON.", max_tokens=32, temperature=0, **form).choices[0]
    return writing.line_in(choice.words) == _UNASKED


def _rating_abilities(server: Connection) -> dict[str, Any]:
    for schema, logprobs in ((True, True), (True, False), (False, True), (False, False)):
        try:
            rated = ratings.ratings(server, _DAYS, None, _OPTIONS, schema=schema, logprobs=logprobs, temperature=0)
        except Refused:
            continue
        if rated is None or rated[0][_RIGHT] < np.delete(rated[0], _RIGHT).max() + 0.1:
            break
        return {"takes_schema": schema, "rates": True, "reply_logprobs": rated[1]}
    return {}


def _sees_images(server: Connection, counts_tokens: bool) -> bool | None:
    """A model may be poor at colours. If an image adds no tokens either, the server has dropped it."""
    colours, named = {"red": (230, 0, 0), "blue": (0, 0, 230)}, []
    try:
        for name, colour in colours.items():
            answer = server.chat(_COLOUR, np.full((64, 64, 3), colour, np.uint8), max_tokens=12, temperature=0)
            named.append({c for c in colours if c in answer.choices[0].words.casefold()} == {name})
    except Refused as error:
        raise InputError(f"The vision model must take images. {error}") from None
    if all(named):
        return True
    if counts_tokens and answer.prompt_tokens <= server.tokens_in(_COLOUR) + 2:
        raise InputError(f"{server.name} drops images without saying so. Serve a vision model, with its projector.")
    return None


def _unless_refused(ask: Callable[[], T]) -> T | None:
    try:
        return ask()
    except Refused:
        return None
