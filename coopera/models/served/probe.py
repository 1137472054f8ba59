"""Finds out what a server really does, by asking it questions whose answers are known."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from coopera.errors import CooperaError, InputError
from coopera.models.base import Floats
from coopera.models.served import ratings, writing
from coopera.models.served.connection import Connection, Refused
from coopera.models.served.greeting import HELLO, NoChat, greet
from coopera.models.served.likelihoods import Echo, NextTokens, TopTokens
from coopera.models.served.replies import Response
from coopera.models.served.server import OPENAI, Abilities

T = TypeVar("T")
_DAYS, _OPTIONS, _RIGHT = "Monday, Tuesday, Wednesday, Thursday,", (" spoon", " Friday", " purple"), 1
_COLOUR = "What colour is this image? Answer in one word."
_PICTURE = (512, 512, 3)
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
        **(_image_abilities(server, counts_tokens) if images else {}),
        **_rating_abilities(server),
        "refuses": server.dialect.refused,
        "thinking": "on" if server.dialect.thinks else "off" if server.dialect.switch else None,
        "thinking_tokens": thinking_tokens,
    }
    return of_text.model_copy(update=of_chat)


def _text_abilities(server: Connection, counts_tokens: bool) -> Abilities:
    echoes = _knows_the_day(lambda: Echo(server)(_DAYS, _OPTIONS))
    answer = _unless_refused(lambda: server.complete(_DAYS, max_tokens=4, temperature=0, stop=["\n"]))
    raw_route = answer is not None and answer.system_fingerprint == "fp_ollama" and _has_raw_route(server)
    continues = answer is not None and not raw_route and _continues_text(server, answer, counts_tokens and not echoes)
    return Abilities(
        at_openai=server.url == OPENAI,
        continues_text=continues or raw_route,
        raw_route=raw_route,
        likelihoods=echoes,
        top_tokens=raw_route and _knows_the_day(lambda: TopTokens(server).after_text(_DAYS, _OPTIONS)),
        next_tokens=continues and _knows_the_day(lambda: NextTokens(server).after_text(_DAYS, _OPTIONS)),
    )


def _knows_the_day(score: Callable[[], Floats | None]) -> bool:
    scores = _unless_refused(score)
    return scores is not None and bool(scores[_RIGHT] > np.delete(scores, _RIGHT).max())


def _has_raw_route(server: Connection) -> bool:
    try:
        return server.complete_raw(_DAYS, max_tokens=4, temperature=0).choices[0].words.lstrip().startswith("Friday")
    except CooperaError:  # a proxy may pass on /v1 alone
        return False


def _continues_text(server: Connection, response: Response, by_counts: bool) -> bool:
    """Some wrap the text in their chat template. The answer may still be right, but the count gives it away."""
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


def _image_abilities(server: Connection, counts_tokens: bool) -> dict[str, Any]:
    """A model may be poor at colours. If an image adds no tokens either, the server has dropped it."""
    colours, named = {"red": (230, 0, 0), "blue": (0, 0, 230)}, []
    try:
        for name, colour in colours.items():
            answer = server.chat(_COLOUR, np.full(_PICTURE, colour, np.uint8), max_tokens=12, temperature=0)
            named.append({c for c in colours if c in answer.choices[0].words.casefold()} == {name})
    except Refused as error:
        raise InputError(f"The vision model must take images. {error}") from None
    added = max(answer.prompt_tokens - server.tokens_in(_COLOUR), 0) if counts_tokens else None
    if not all(named) and added is not None and added <= 2:
        raise InputError(f"{server.name} drops images without saying so. Serve a vision model, with its projector.")
    return {"sees_images": all(named) or None, "picture_tokens": added}


def _unless_refused(ask: Callable[[], T]) -> T | None:
    try:
        return ask()
    except Refused:
        return None
