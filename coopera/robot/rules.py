"""Experience induction: a model reviews errors, and revises short rules. Nothing is trained."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from coopera.files.reading import Schema
from coopera.models.prompting import Template
from coopera.models.roles import Models
from coopera.seeds import derive_seed

_REVIEW = Template(__file__, "review")
_PARTS = ("When:", "Mistake:", "Correction:")
_SHOWN, _LONGEST = 3, 160  # errors in one review, and characters in a part of a rule
# Cosines: between errors of one kind, between a part and what it sums up, and between triggers that are the same.
_ONE_KIND, _FAITHFUL, _SAME_TRIGGER = 0.6, 0.5, 0.9


@dataclass(frozen=True)
class Miss:
    situation: str
    did: str
    wanted: str


class Rule(Schema):
    trigger: str
    mistake: str
    correction: str

    def in_words(self) -> str:
        return f"When: {self.trigger}. Mistake: {self.mistake}. Correction: {self.correction}."


class Reviewer:
    def __init__(self, models: Models, *, reviews: int, limit: int) -> None:
        """Each revision writes up to `reviews` rules, and keeps the newest `limit`."""
        self._models, self._reviews, self._limit = models, reviews, limit

    def revise(self, rules: Sequence[Rule], misses: Sequence[Miss], seed: int) -> tuple[Rule, ...]:
        """A new rule takes the place of any with the same trigger."""
        for number, kind in enumerate(self._kinds(misses, seed)):
            new = self._write(kind, derive_seed(seed, number))
            vectors = self._models.embedder.embed([new.trigger, *(rule.trigger for rule in rules)])
            others = [rule for rule, near in zip(rules, vectors[1:] @ vectors[0], strict=True) if near < _SAME_TRIGGER]
            rules = [*others, new]
        return tuple(rules[-self._limit :])

    def _kinds(self, misses: Sequence[Miss], seed: int) -> list[list[Miss]]:
        """Draw groups of like errors, the common ones more often. A group begins with the error that it is about."""
        if not misses:
            return []
        situations = self._models.embedder.embed([miss.situation for miss in misses])
        wishes = self._models.embedder.embed([miss.wanted for miss in misses])
        likeness = ((situations @ situations.T + wishes @ wishes.T) / 2).round(4)
        random, left, kinds = np.random.default_rng(seed), np.ones(len(misses), bool), list[list[Miss]]()
        while left.any() and len(kinds) < self._reviews:
            alike = (likeness >= _ONE_KIND) & left & left[:, None]
            middle = random.choice(len(misses), p=alike.sum(axis=1) / alike.sum())
            nearest = np.argsort(-likeness[middle], kind="stable")
            kinds.append([misses[index] for index in nearest if alike[middle, index]][:_SHOWN])
            left &= ~alike[middle]
        return kinds

    def _write(self, kind: Sequence[Miss], seed: int) -> Rule:
        """Where the model strays from the errors, the rule keeps the first error's own words."""
        listed = "".join(f"{_short(m.situation)}. Did: {_short(m.did)}. Wanted: {_short(m.wanted)}.\n" for m in kind)
        replies = self._models.cached("vision").generate(
            (*_REVIEW.parts(), f"\n{listed}"), _PARTS, max_tokens=20, temperature=0.5, seed=seed
        )
        unwanted = [_short(m.did) for m in kind if not any(_short(m.did) in other.wanted for other in kind)]
        parts = []
        for place, reply in enumerate(replies):
            line = _short(reply.text)
            # A small model may copy an error out, and cosines miss that when the wish follows it.
            copied = any(text in line for text in ("Did:", "Wanted:", *(unwanted if place == 2 else ())))
            vectors = self._models.embedder.embed([line, *(astuple(miss)[place] for miss in kind)])
            wrong = self._models.embedder.embed([kind[0].did if place == 2 else kind[0].wanted])[0] @ vectors[0]
            right = (vectors[1:] @ vectors[0]).mean()
            usable = reply.complete and line and not copied and right >= _FAITHFUL and (place == 0 or right > wrong)
            self._models.unusable["vision"] += not usable
            parts.append(line if usable else _short(astuple(kind[0])[place]))
        return Rule(trigger=parts[0], mistake=parts[1], correction=parts[2])


def _short(text: str) -> str:
    return (textwrap.wrap(" ".join(text.split()), _LONGEST) or [""])[0].rstrip(".")
