"""Checks in code on what the human's model writes. Small models wander outdoors and eat lunch at night."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import pairwise

from coopera.home.catalogue import catalogue, normalise
from coopera.home.model import Home

_ELSEWHERE = re.compile(
    r"\b(outside|outdoors?|park|garden|yard|backyard|porch|balcony|beach|pool|swim\w*|hike|hiking|picnic|walk|bike"
    r"|shops?|shopping|store|market|buy|school|class|office|gym|library|museum|gallery|cafe|restaurant|cinema"
    r"|go out|night out|go to work|leave|visit|drive|meet|run|jog|soccer|golf|tennis|\w+ball)\b"
)
_COMPANY = re.compile(
    r"\b(dogs?|kids|children|guests)\b"
    r"|\b(with|feed|for) (\w+ )?(cats?|family|mother|mom|father|dad|parents|sister|brother|friends?|husband|wife)\b"
)
_AT_A_DISTANCE = re.compile(r"\b(phone|call|online|chat|text|tv|television)\b")
_IN_NO_HOME = re.compile(r"\b(guitar|violin|flute|drums?|makeup|curtains)\b")
_HOURS = {
    "breakfast": range(9, 12),
    "morning": range(9, 12),
    "wake up": range(9, 11),
    "lunch": range(11, 15),
    "afternoon": range(12, 18),
    "dinner": range(17, 22),
    "supper": range(17, 22),
    "evening": range(17, 22),
    "for bed": range(20, 22),
    "before bed": range(19, 22),
    "to bed": range(20, 22),
    "sleep": range(20, 22),
    "bedtime": range(20, 22),
}


def at_home_alone(text: str) -> bool:
    """Tell whether text is a plain phrase about something that one person can do indoors."""
    lowered = text.lower()
    plain = re.fullmatch(r"[^\W\d_][\w ,'\u2019-]*", text) is not None
    needs_more = _ELSEWHERE.search(lowered) or _COMPANY.search(lowered)
    return plain and (not needs_more or _AT_A_DISTANCE.search(lowered) is not None)


def possible_in(home: Home, text: str) -> bool:
    """Tell whether the home has the things that text names."""
    known, words = catalogue(), normalise(text).split()
    names = [*words, *map(" ".join, pairwise(words))]
    items = {known.item_class(name) for name in names} & known.items.keys()
    furniture = {known.furniture_class(name) for name in names} & known.furniture.keys()
    has_all = items <= set(home.item_classes) and furniture <= set(home.furniture_classes)
    return has_all and not _IN_NO_HOME.search(text.lower())


def usable_intention(text: str, hour: int, earlier: Collection[str]) -> bool:
    timely = all(hour in hours for words, hours in _HOURS.items() if words in text.lower())
    return at_home_alone(text) and timely and len(text.split()) > 1 and text not in earlier
