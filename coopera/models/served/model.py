"""A served model, asked in the best way that its server allows."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np

from coopera.errors import CooperaError
from coopera.models.base import Floats, GeneratedLine, Picture, Prompt
from coopera.models.served import ratings, writing
from coopera.models.served.connection import Connection, Pixels
from coopera.models.served.likelihoods import Echo, NextTokens, TopTokens
from coopera.models.served.server import OPTIONS_A_REQUEST, SAMPLES, Abilities
from coopera.models.usage import count
from coopera.seeds import derive_seed

T = TypeVar("T")
_RATING_ATTEMPTS = 3
_UNLIKELY, _SPAN = -9.0, 6.5
"""Put a strength on the scale of a word's log-likelihood, for which the callers' thresholds were set."""
_REPLIES_WATCHED, _ENOUGH_TO_TELL = 40, 10


@dataclass(eq=False)
class _Subject:
    """A text that options may follow, with what has been paid for about it in this run."""

    text: str
    picture: Picture | None = None
    scores: dict[str, float] = field(default_factory=dict)
    samples: list[str] = field(default_factory=list)

    @property
    def pixels(self) -> Pixels:
        return None if self.picture is None else self.picture.pixels


class ServedModel:
    pays_by_option = True
    """Tells a Ranker that nothing is saved by scoring options before they are needed."""

    def __init__(self, server: Connection, abilities: Abilities) -> None:
        self._server, self._can = server, abilities
        self._echo, self._next_tokens, self._subject = Echo(server), NextTokens(server), lru_cache(512)(_Subject)
        self._top_tokens = TopTokens(server)
        self._usable = deque[bool](maxlen=_REPLIES_WATCHED)

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        text, picture = self._read(prompt, stems)
        subjects = [_Subject(text + stem, picture) for stem in stems]
        return self._server.each(
            lambda index: self._finish(subjects[index], max_tokens, temperature, derive_seed(seed, index)),
            range(len(stems)),
        )

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        if not stems or not options:
            return np.zeros((len(stems), len(options)))
        text, picture = self._read(prompt, stems, options)
        subjects = [_Subject(text + stem, picture) if picture else self._subject(text + stem) for stem in stems]
        size, jobs = OPTIONS_A_REQUEST.get(self._can.scoring(picture=picture is not None), len(options)), []
        for subject in dict.fromkeys(subjects):
            new = [option for option in dict.fromkeys(options) if option not in subject.scores]
            jobs += [(subject, new[start : start + size]) for start in range(0, len(new), size)]
        for (subject, some), scores in zip(jobs, self._server.each(lambda job: self._score(*job), jobs), strict=True):
            subject.scores.update(zip(some, scores, strict=True))
        return np.array([[subject.scores[option] for option in options] for subject in subjects])

    def _read(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str] = ()) -> tuple[str, Picture | None]:
        text = "".join(f"{part.question}\n" if isinstance(part, Picture) else part for part in prompt)
        picture = next((part for part in prompt if isinstance(part, Picture)), None)
        if self._can.counts_tokens and stems:
            longest = text + max(stems, key=len)
            if options and self._can.scoring(picture=picture is not None).endswith("ratings"):
                longest = ratings.question(longest, options[: OPTIONS_A_REQUEST["ratings"]])
            self._server.require_room(longest, None if picture is None else picture.pixels)
        return text, picture

    def _finish(self, subject: _Subject, max_tokens: int, temperature: float, seed: int) -> GeneratedLine:
        temperature = min(temperature, 1.0)  # some servers take no more
        sampling: dict[str, Any] = {"max_tokens": max_tokens, "temperature": temperature, "seed": seed % 2**31}
        if self._can.continues_text and subject.picture is None:
            reply = writing.continued(self._server, subject.text, raw_route=self._can.raw_route, **sampling)
        else:
            write = writing.forced if self._can.takes_pattern else writing.finished
            reply = write(self._server, subject.text, subject.pixels, **sampling)
        return self._watched(reply) or GeneratedLine("", complete=False)

    def _score(self, subject: _Subject, options: Sequence[str]) -> Floats:
        way, picture = self._can.scoring(picture=subject.picture is not None), subject.picture
        if way == "likelihoods":
            scores = self._echo(subject.text, options)
        elif way == "top tokens":
            scores = self._top_tokens.after_text(subject.text, options)
        elif way != "next tokens":
            return _UNLIKELY + _SPAN * self._strengths(subject, options)
        elif picture is None:
            scores = self._next_tokens.after_text(subject.text, options)
        else:
            begun = subject.text.removeprefix(picture.question).lstrip()
            scores = self._next_tokens.after_picture(picture.question, picture.pixels, begun, options)
        if scores is None:
            count(failures=1)
            raise CooperaError(f"{self._server.name} has stopped giving logprobs. Start it again as it was.")
        return scores

    def _strengths(self, subject: _Subject, options: Sequence[str]) -> Floats:
        asked = self._server, subject.text, subject.pixels, options
        form: dict[str, Any] = {"schema": self._can.takes_schema, "logprobs": self._can.reply_logprobs}
        for attempt in range(_RATING_ATTEMPTS if self._can.rates else 0):
            if rated := self._watched(ratings.ratings(*asked, temperature=0.4 * attempt, seed=attempt, **form)):
                count(fallbacks=self._can.reply_logprobs and not rated[1])
                return rated[0]
            count(failures=1)
        count(fallbacks=self._can.rates)
        if not subject.samples:
            replies = [self._finish(subject, 20, 0.8 * (n > 0), derive_seed(subject.text, n)) for n in range(SAMPLES)]
            if not any(reply.text or reply.complete for reply in replies):
                raise self._unusable("has stopped giving usable replies")
            subject.samples = [reply.text for reply in replies]
        return ratings.mentions(subject.samples, options)

    def _watched(self, reply: T | None) -> T | None:
        """Stop the run once most replies are unusable, since its results would be those of the fallbacks."""
        self._usable.append(reply is not None)
        seen, bad = len(self._usable), self._usable.count(False)
        if reply is None and seen >= _ENOUGH_TO_TELL and 2 * bad > seen:
            raise self._unusable(f"gave nothing usable in {bad} of its last {seen} replies")
        return reply

    def _unusable(self, fault: str) -> CooperaError:
        kinds = "they are empty, cut off, or not in the form asked for"
        return CooperaError(f"{self._server.name} {fault}: {kinds}. {self._server.advice_on_thinking}")
