"""Guesses the activity from what the train people did, knowing nothing about this person."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from coopera.robot.method.fitted import ActivityTables, Chances
from coopera.robot.perception.impression import Impression, likeliest

_FLOOR = 1e-3  # keeps an item that no train person held from ruling an activity out


def expected_activities(known: ActivityTables, seen: Impression, hour: int | None) -> Chances:
    """Return each activity's chance given the time, the held item and the furniture, by Bayes' rule.

    In type 1 the furniture is ignored: the person stands where a thing belongs, which says nothing about the activity.
    """
    odds = known.by_hour.values.mean(axis=1) if hour is None else known.by_hour.times({str(hour): 1})
    odds = odds * (known.held.times(seen.held) + _FLOOR)
    if not seen.target:
        odds = odds * (known.furniture.times(seen.furniture) + _FLOOR)
    return known.by_hour.by_row(odds / odds.sum())


def activity_of(known: ActivityTables, intention: str, items: Iterable[str] = ()) -> str:
    """Name the known activity that an intention and its items are most like, by naive Bayes."""
    return likeliest(known.words.by_row(known.words.times(words([intention, *items]))))


def words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in re.findall(r"\w+", text.lower()))
