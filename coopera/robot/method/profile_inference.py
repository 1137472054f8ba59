"""Infers a human's Big Five traits and their likes from what they have done."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from coopera.models.traits import Traits
from coopera.robot.method.fitted import Chances, Fitted
from coopera.robot.method.memory import Experience, InferredProfile
from coopera.robot.method.strangers import words

_LIKES = 4


def infer_profile(known: Fitted, past: Sequence[Experience]) -> InferredProfile:
    said = (text for e in past for text in (e.truth.intention, *(t.text for t in e.truth.tasks if t.needed)))
    reader = known.person.traits
    scores = reader.by_row(reader.times(word_features(said)).clip(1, 5).round(2))
    return InferredProfile(traits=Traits(**scores), likes=", ".join(_favourites(known, past)) or None)


def word_features(texts: Iterable[str]) -> Chances:
    """Return the square root of each word's share of the texts, and 1 under "" for the intercept.

    With the square root, rare and common words vary by about the same amount.
    """
    counts = words(texts)
    return {"": 1.0} | {word: math.sqrt(count / counts.total()) for word, count in counts.items()}


def _favourites(known: Fitted, past: Sequence[Experience]) -> list[str]:
    """List the items that this person needed most, beyond what the train people need in the same activities."""
    needed = Counter(item for experience in past for item in experience.needs)
    usual = known.activities.needs.mixed(Counter(experience.activity for experience in past))
    return sorted(needed, key=lambda item: usual.get(item, 0) - needed[item])[:_LIKES]
