"""Checks in code on what the human's model writes. Small models wander outdoors and eat lunch at night.

Each returns the cause for which it refuses a text, or None.
"""

from __future__ import annotations

import re

from coopera.home.catalogue import catalogue
from coopera.home.model import Home

_UNFINISHED = re.compile(r"\b(an?|the|some|his|her|their|to|of|and|with|for)$")
_ELSEWHERE = re.compile(
    r"\b(outside|outdoors?|park|garden|yard|backyard|porch|balcony|garage|beach|pool|swim\w*|hike|hiking|picnic|walk"
    r"|stroll|bike|car|shops?|shopping|store|market|buy|order|school|class|office|gym|library|museum|gallery|cafe"
    r"|restaurant|cinema|theat(er|re)|concert|party|go out|night out|go to work|leave|visit|drive|meet|run|jog|lawn"
    r"|soccer|golf|tennis|\w+ball)\b"
)
_COMPANY = re.compile(
    r"\b(dogs?|guests|invite)\b|\b(with|feed|for|to) (\w+ ){0,2}"
    r"(cats?|family|mother|mom|father|dad|parents|sister|brother|(girl|boy)?friends?|husband|wife|kids|\w*children"
    r"|grand(son|daughter|ma|mother)|son|daughter|neighbou?rs?)\b"
)
_AT_A_DISTANCE = re.compile(r"\b(phone|call|online|chat|text|tv|television|watch|listen|write|emails?|knit)\b")
_ONLY_A_SUBJECT = re.compile(r"(sketch|draw|paint|illustrate|doodle|read|watch|write|translate|knit)\b")
_IN_NO_HOME = re.compile(r"\b(guitar|violin|flute|drums?|trumpet|saxophone|makeup|curtains|records|typewriter)\b")
_STANDS_IN_FOR = {"shower": "bathtub", "computer": "desk"}
_HOURS = {
    "breakfast": range(9, 12),
    "morning": range(9, 12),
    "wake up": range(9, 11),
    "get up": range(9, 11),
    "lunch": range(11, 15),
    "afternoon": range(12, 18),
    "dinner": range(17, 22),
    "supper": range(17, 22),
    "evening": range(17, 22),
    "for bed": range(20, 22),
    "before bed": range(20, 22),
    "to bed": range(21, 22),
    "to sleep": range(21, 22),
    "bedtime": range(20, 22),
}


def fault_in(text: str, home: Home) -> str | None:
    """Refuse all but a plain phrase about what one person can do in this home."""
    lowered = text.lower()
    if not re.fullmatch(r"[^\W\d_][\w ,'\u2019-]*", text) or _UNFINISHED.search(lowered):
        return "not a phrase"
    if not (_AT_A_DISTANCE.search(lowered) or _ONLY_A_SUBJECT.match(lowered)):
        for cause, words in (("outdoors", _ELSEWHERE), ("company", _COMPANY)):
            if words.search(lowered):
                return cause
    items, furniture = catalogue().named_in(text)
    lacking = {kind for kind in furniture if not {kind, _STANDS_IN_FOR.get(kind)} & set(home.furniture_classes)}
    if lacking or set(items) - set(home.item_classes) or _IN_NO_HOME.search(lowered):
        return "missing object"
    return None


def is_timely(text: str, hour: int) -> bool:
    return all(hour in hours for words, hours in _HOURS.items() if words in text.lower())
