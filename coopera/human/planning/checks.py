"""Checks the text that the human's model writes, because small models wander outdoors and eat lunch at night.

The `fault_in` functions return the cause for which they refuse a text, or None if they accept it.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from coopera.home.catalogue import Catalogue, catalogue_of
from coopera.home.model import Home
from coopera.human.repertoire import ActivityOptions

_UNFINISHED = re.compile(r"\b(an?|the|some|his|her|their|to|of|and|with|for)$")
_ELSEWHERE = re.compile(
    r"\b(outside|outdoors?|park|garden|yard|backyard|porch|balcony|garage|beach|pool|swim\w*|hike|hiking|picnic|walk"
    r"|stroll|bike|car|shops?|shopping|store|market|buy|order|school|class|office|gym|library|museum|gallery|cafe"
    r"|restaurant|cinema|theat(er|re)|concert|party|go out|night out|go to work|leave|visit|drive|meet|run|jog|lawn"
    r"|soccer|golf|tennis|\w+ball)\b"
)
_COMPANY = re.compile(
    r"\b(dogs?|guests|invite)\b|\b(with|feed|for|to) (\w+ ){0,2}"
    r"(cats?|family|mother|m[ou]m|father|dad|parents|sister|brother|(girl|boy)?friends?|husband|wife|kids|\w*children"
    r"|grand(son|daughter|ma|mother)|sons?|daughters?|neighbou?rs?|uncle|aunt|cousins?|\w+mates?|colleagues?|clients?"
    r"|committee|cook|nurse|doctor)\b"
)
_AT_A_DISTANCE = re.compile(r"\b(phone|call|online|chat|text|tv|television|watch|listen|write|emails?|knit)\b")
_ONLY_A_SUBJECT = re.compile(r"(sketch|draw|paint|illustrate|doodle|read|watch|write|translate|knit)\b")
_A_PASTIME = re.compile(r"(listen to|call|ring|phone|make a list of|fix|mend|polish)\b")
_IN_NO_HOME = re.compile(r"\b(guitar|violin|flute|drums?|trumpet|saxophone|makeup|curtains|records|typewriter)\b")
_ANOTHER_THING = re.compile(r"\b(then|while|before|after|until|instead|later|tomorrow|tonight)\b")
_A_DEVICE = re.compile(r"\bon (the |an? |his |her )?(laptop|computer|radio|(tele)?phone|tablet|internet|youtube)\b")
_CUTLERY = re.compile(r"\b(spoon|fork|hands)\b")
_AND_THEN = re.compile(r"\band (watch|read|listen|take|drink|go)\b")
_SOMEONE_NAMED = re.compile(r"\b(with|for) [A-Z]\w+($| and)")
_FOOD = ("cooking", "baking", "eating")
_A_SUBJECT = re.compile(r"\b(about|on|of|for|set in)$")
_BEYOND_A_SUBJECT = {
    "company": re.compile(r"\bwith (his|her)\b"),
    "two things at once": re.compile(r"\band (?!the )\w+ (the|an?|his|her|up|some|to)\b"),
}
_ROOM = re.compile(r"\b(kitchen|bathroom|bedroom|living room|dining room|attic|basement|cellar|shed|hall)\b")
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


def is_phrase(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_][\w ,'\u2019-]*", text)) and not _UNFINISHED.search(text.lower())


def goes_elsewhere(text: str) -> str | None:
    """Refuse what one person cannot do at home."""
    lowered = text.lower()
    if _AT_A_DISTANCE.search(lowered) or _ONLY_A_SUBJECT.match(lowered):
        return None
    return "outdoors" if _ELSEWHERE.search(lowered) else "company" if _COMPANY.search(lowered) else None


def fault_in(text: str, home: Home) -> str | None:
    """Accept only a plain phrase about one thing that one person can do in this home."""
    lowered = text.lower()
    if not is_phrase(text):
        return "not a phrase"
    if cause := goes_elsewhere(text):
        return cause
    if _ANOTHER_THING.search(lowered) or " and " in lowered:
        return "two things at once"
    items, furniture = catalogue_of(home).named_in(text)
    lacking = {kind for kind in furniture if not {kind, _STANDS_IN_FOR.get(kind)} & set(home.furniture_classes)}
    if lacking or set(items) - set(home.item_classes) or _IN_NO_HOME.search(lowered):
        return "missing object"
    return None


def is_hands_on(text: str, home: Home) -> bool:
    """Tell whether a phrase says what the person does in the room: a pastime, or something done to an item.

    No list of faults would do here, since "get on a bus" and "prove her husband wrong" share no word.
    """
    lowered = text.lower()
    if _ONLY_A_SUBJECT.match(lowered) or _A_PASTIME.match(lowered):
        return True
    return any(lowered.endswith(f" {item}") for item in home.item_classes)


def is_timely(text: str, hour: int) -> bool:
    """Tell whether the meals and times of day that a text names fit the hour."""
    return all(hour in hours for words, hours in _HOURS.items() if words in text.lower())


def fault_in_intention(
    opening: str, ending: str, activity: ActivityOptions, unused: Collection[str], hour: int, known: Catalogue
) -> str | None:
    """Refuse an ending that leaves its activity, names one of the `unused` items, or does not suit the hour."""
    if cause := _fault_in_ending(opening, ending, activity, known):
        return cause
    if any(item in unused for item in known.named_in(ending)[0]):
        return "another item"
    return None if is_timely(f"{opening} {ending}", hour) else "wrong time"


def _fault_in_ending(opening: str, ending: str, activity: ActivityOptions, known: Catalogue) -> str | None:
    """If the opening calls for a topic, as "read a book about" does, almost any topic is accepted."""
    lowered = ending.lower()
    if not re.fullmatch(r"([\w'\u2019][\w ,'\u2019-]*)?", ending) or _UNFINISHED.search(f"{opening} {lowered}".strip()):
        return "not a phrase"
    if set(re.findall(r"\w+", lowered)) & set(activity.never):
        return "at odds with its items"
    if _ANOTHER_THING.search(lowered) or _AND_THEN.search(f"{opening.split()[-1]} {lowered}"):
        return "two things at once"
    if _A_DEVICE.search(f"{opening.split()[-1]} {lowered}") or (activity.group in _FOOD and _CUTLERY.search(lowered)):
        return "another item"
    if activity.group in _FOOD and _SOMEONE_NAMED.search(f"{opening} {ending}"):
        return "company"
    if activity.group in _FOOD and _repeats_a_word(opening, lowered):
        return "says it twice"
    if _A_SUBJECT.search(opening) and activity.group not in _FOOD and activity.kind != "housework":
        if not ending or lowered.startswith("to "):
            return "not a phrase"
        return next((cause for cause, words in _BEYOND_A_SUBJECT.items() if words.search(lowered)), None)
    if " and " in f" {lowered}" and activity.group not in _FOOD:
        return "two things at once"
    if _ELSEWHERE.search(lowered) or _COMPANY.search(f"{opening} {lowered}"):
        return "outdoors" if _ELSEWHERE.search(lowered) else "company"
    places = {kind for kind in known.named_in(ending)[1] if known.furniture[kind].user} - {"plant"}
    if len(activity.at) == 1:  # it is always done there, so naming the place is safe
        places -= set(activity.at)
    return "another place" if _ROOM.search(lowered) or places else None


def _repeats_a_word(opening: str, ending: str) -> bool:
    words = [word for word in re.findall(r"\w{4,}", ending) if word != "with"]
    return len(set(words)) < len(words) or not set(words).isdisjoint(opening.split())
