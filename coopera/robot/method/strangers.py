"""What the train people would be doing, and would need, in such an hour."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from coopera.robot.method.fitted import Activities, Chances
from coopera.robot.method.perception import Impression, likeliest

_EVER = 1e-3  # so that what nobody has held rules no activity out


def expected_activities(known: Activities, seen: Impression, hour: int | None) -> Chances:
    """Apply Bayes' rule. In type 1 the person stands where a thing belongs, which says nothing of the activity."""
    odds = known.by_hour.values.mean(axis=1) if hour is None else known.by_hour.times({str(hour): 1})
    odds = odds * (known.held.times(seen.held) + _EVER)
    if not seen.target:
        odds = odds * (known.furniture.times(seen.furniture) + _EVER)
    return known.by_hour.by_row(odds / odds.sum())


def activity_of(known: Activities, intention: str, items: Iterable[str] = ()) -> str:
    """Name the known activity that an intention and its items are most like, by naive Bayes."""
    return likeliest(known.words.by_row(known.words.times(words([intention, *items]))))


def words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in re.findall(r"\w+", text.lower()))
