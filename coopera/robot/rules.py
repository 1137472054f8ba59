"""Experience induction: a model reviews errors and writes short rules from them. No weights are trained."""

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
_SHOWN = 3  # errors that the model is shown for one rule
_LONGEST = 160  # characters in one part of a rule
# Thresholds on the cosine similarity of two texts.
_ONE_KIND = 0.6  # from here, two errors are of one kind
_FAITHFUL = 0.5  # from here, a part of a rule sums up its errors
_SAME_TRIGGER = 0.9  # from here, two rules have the same trigger


@dataclass(frozen=True)
class Miss:
    """One error: the situation, what was done, and what the person wanted instead."""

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
        """Each revision writes up to `reviews` rules. Only the newest `limit` rules are kept."""
        self._models, self._reviews, self._limit = models, reviews, limit

    def revise(self, rules: Sequence[Rule], misses: Sequence[Miss], seed: int) -> tuple[Rule, ...]:
        """Add rules for these errors. A new rule replaces any earlier rule that has the same trigger."""
        for number, kind in enumerate(self._kinds(misses, seed)):
            new = self._write(kind, derive_seed(seed, number))
            vectors = self._models.embedder.embed([new.trigger, *(rule.trigger for rule in rules)])
            others = [rule for rule, near in zip(rules, vectors[1:] @ vectors[0], strict=True) if near < _SAME_TRIGGER]
            rules = [*others, new]
        return tuple(rules[-self._limit :])

    def _kinds(self, misses: Sequence[Miss], seed: int) -> list[list[Miss]]:
        """Draw groups of similar errors, common ones more often. Each group begins with its central error."""
        if not misses:
            return []
        situations = self._models.embedder.embed([miss.situation for miss in misses])
        wishes = self._models.embedder.embed([miss.wanted for miss in misses])
        likeness = ((situations @ situations.T + wishes @ wishes.T) / 2).round(4)
        rng, left, kinds = np.random.default_rng(seed), np.ones(len(misses), bool), list[list[Miss]]()
        while left.any() and len(kinds) < self._reviews:
            alike = (likeness >= _ONE_KIND) & left & left[:, None]
            middle = rng.choice(len(misses), p=alike.sum(axis=1) / alike.sum())
            nearest = np.argsort(-likeness[middle], kind="stable")
            kinds.append([misses[index] for index in nearest if alike[middle, index]][:_SHOWN])
            left &= ~alike[middle]
        return kinds

    def _write(self, kind: Sequence[Miss], seed: int) -> Rule:
        """Have the model write a rule. A part that strays from the errors is replaced by the first error's words."""
        listed = "".join(f"{_short(m.situation)}. Did: {_short(m.did)}. Wanted: {_short(m.wanted)}.\n" for m in kind)
        replies = self._models.cached("vision").generate(
            (*_REVIEW.parts(), f"\n{listed}"), _PARTS, max_tokens=20, temperature=0.5, seed=seed
        )
        unwanted = [_short(m.did) for m in kind if not any(_short(m.did) in other.wanted for other in kind)]
        parts = []
        for place, reply in enumerate(replies):
            line = _short(reply.text)
            # A small model may copy out a whole error. The cosines miss that, since the copy includes what was wanted.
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
