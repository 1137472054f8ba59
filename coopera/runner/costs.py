"""What a kind of call costs in requests and tokens, locally and by each way in which a server scores."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from coopera.models.served.server import OPTIONS_A_REQUEST, SAMPLES, SCORINGS, Abilities
from coopera.models.usage import Usage

_ALL = Abilities(
    top_tokens=True, continues_text=True, likelihoods=True, next_tokens=True, rates=True, reply_logprobs=True
)
TYPICAL = {
    "likelihoods": _ALL,
    "next tokens": _ALL.model_copy(update={"likelihoods": False, "continues_answers": True}),
    **{way: _ALL.held_to(way).model_copy(update={"continues_text": False}) for way in SCORINGS[2:]},
}
"""A server that scores in each way."""
_PROBE = Usage(requests=12, tokens_in=600, tokens_out=50)
_RATING_QUESTION, _LINE_QUESTION, _LINE_REPLY, _SAMPLE, _AN_OPTION, _A_RATING = 80, 80, 14, 8, 4, 6  # tokens
_A_LOCAL_PICTURE, _A_SERVED_PICTURE = 64, 256
"""Tokens. The first is part of a call's `fixed`, and the second is a guess until the server has been asked."""
_LATER_REQUESTS = {"next tokens": 0.3, "top tokens": 0.2}
"""What an option adds to the requests for next tokens, by having more than one token."""


@dataclass(frozen=True)
class Call:
    """A kind of call, with typical lengths in tokens. A local model keeps the `fixed` part of a prompt."""

    role: str
    calls: float
    fixed: int = 0
    fresh: float = 0
    stems: float = 1
    stem: int = 0
    options: float = 0
    writes: int = 0
    picture: bool = False
    ahead: bool = False
    """Whether it scores a Ranker's references ahead of need, as only a local model does."""
    references: int = 0
    """How many stems a server scores each option after, the first time that it comes up."""
    among: int = 0
    """How many different options can come up."""


def local_usage(calls: Sequence[Call]) -> Usage:
    usage = Usage()
    for call in calls:
        read = call.fresh + call.stems * (call.stem + call.options / 2 + call.writes)
        written = call.stems * call.writes
        usage.add(calls=round(call.calls), tokens_in=round(call.calls * read), tokens_out=round(call.calls * written))
    return usage


def served_usage(calls: Sequence[Call], server: Abilities) -> Usage:
    usage = _PROBE.model_copy()
    for call in _with_references(calls, server):
        requests, read, written = (call.calls * call.stems * amount for amount in _one_stem(call, server))
        usage.add(calls=round(call.calls), requests=round(requests), tokens_in=round(read), tokens_out=round(written))
    return usage


def _with_references(calls: Sequence[Call], server: Abilities) -> Iterator[Call]:
    for call in (call for call in calls if not call.ahead):
        yield call
        if call.references:
            first = min(call.options, call.among)
            new = call.among - (call.among - first) * math.exp(-max(call.calls - 1, 0) * first / call.among / 2)
            occasions = 1 if server.scoring() in ("samples", "top tokens") else min(call.calls, 1 + (new - first) / 3)
            yield replace(call, calls=occasions, stems=call.references, stem=8, fresh=0, options=new / occasions)


def _one_stem(call: Call, server: Abilities) -> tuple[float, float, float]:
    """Return the requests, and the tokens in and out."""
    text, way = call.fixed + call.fresh + call.stem, server.scoring(picture=call.picture)
    text += call.picture * ((server.picture_tokens or _A_SERVED_PICTURE) - _A_LOCAL_PICTURE)
    if not call.options or way == "samples":
        lines, words = (SAMPLES, _SAMPLE) if call.options else (1, call.writes)
        if server.continues_text and not call.picture:
            return lines, lines * text, lines * words
        return lines, lines * (text + _LINE_QUESTION), lines * (words + _LINE_REPLY + server.thinking_tokens)
    if way in _LATER_REQUESTS:
        requests = 1 + _LATER_REQUESTS[way] * call.options
        return requests, requests * text, requests
    batches = math.ceil(call.options / OPTIONS_A_REQUEST[way])
    if way == "likelihoods":
        return 1 + batches, (1 + call.options) * text, 1 + call.options
    read = batches * (text + _RATING_QUESTION) + _AN_OPTION * call.options
    return batches, read, batches * server.thinking_tokens + _A_RATING * call.options
