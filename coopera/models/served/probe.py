"""Finds out what a server really does, by asking it questions whose answers are known."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from coopera.errors import CooperaError, InputError
from coopera.models.served import asking
from coopera.models.served.connection import Connection, Refused
from coopera.models.served.server import OPENAI, Abilities

T = TypeVar("T")
_HELLO = "Say hello."
_DAYS, _NEXT_DAY, _OTHERS = "Monday, Tuesday, Wednesday, Thursday,", " Friday", (" spoon", " purple")
_COLOUR = "What colour is this image? Answer in one word."


def greet(server: Connection) -> int:
    """Make sure that the server answers at all, and return the tokens that it counted."""
    try:
        return server.chat(_HELLO, max_tokens=8, temperature=0, seed=0).prompt_tokens
    except InputError:
        raise
    except CooperaError as error:
        raise InputError(f"{error} Check the address, which usually ends in /v1, and the model's name.") from None


def probe(server: Connection, *, images: bool) -> Abilities:
    short = greet(server)
    counts_tokens = server.chat(_HELLO + " and" * 20, max_tokens=1).prompt_tokens >= short + 15 > 15
    line = _unless_refused(lambda: asking.continued(server, _DAYS, max_tokens=4, temperature=0))
    continues = line is not None and line.text.startswith(_NEXT_DAY.strip())
    scores = _unless_refused(lambda: asking.likelihoods(server, _DAYS, (_NEXT_DAY, *_OTHERS))) if continues else None
    return Abilities(
        at_openai=server.url == OPENAI,
        counts_tokens=counts_tokens,
        continues_text=continues,
        likelihoods=scores is not None and scores[0] > scores[1:].max(),
        sees_images=_sees_images(server, counts_tokens) if images else None,
        **_rating_abilities(server),
    )


def _rating_abilities(server: Connection) -> dict[str, bool]:
    for schema, logprobs in ((True, True), (True, False), (False, True), (False, False)):
        try:
            options = (*_OTHERS, _NEXT_DAY)
            rated = asking.ratings(server, _DAYS, None, options, schema=schema, logprobs=logprobs, temperature=0)
        except Refused:
            continue
        if rated is None or rated[0][-1] <= rated[0][:-1].max():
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
    if counts_tokens and answer.prompt_tokens <= server.chat(_COLOUR, max_tokens=1).prompt_tokens + 2:
        raise InputError(f"{server.name} drops images without saying so. Serve a vision model, with its projector.")
    return None


def _unless_refused(ask: Callable[[], T]) -> T | None:
    try:
        return ask()
    except Refused:
        return None
