"""Guesses whether a phrase in lower-case English means being at home, being out, or sleeping.

A word counts only if it is what the phrase is about: "grocery shopping" is an outing, and "writing the shopping list"
is not.
"""

from __future__ import annotations

import re


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split()).replace('_', ' ?')})"


# A home has few kinds of place and the world has many, so any place that is not named here is away.
_ROOM = _any_of(
    "home house flat apartment indoors inside upstairs downstairs entrance hall hallway corridor kitchen lounge study"
    " toilet wc bath shower room bed_room bath_room living_room dining_room sitting_room utility_room laundry_room"
    " home_office wfh basement cellar attic garage"
    " garden yard back_yard balcony patio porch terrace bed sofa couch desk table"
)
_OWN = _any_of("at in on the my our own main master spare guest family back front or and respondent's")
_OUTINGS = (
    "office school university college campus class classes lecture church gym pool restaurant cafe caf\u00e9 pub cinema"
    " theatre park beach library shop shops store supermarket market town hospital dentist doctor appointment transport"
    " transportation bus train shopping errand errands travel trip commute walk run hike swim holiday vacation"
)
OUTINGS = _OUTINGS.split()
_OUTING = _any_of(_OUTINGS)
_GO = _any_of("go goes going went gone")
_MOVE = _any_of(
    "commute commuting drive driving drove travell?ing walk walked walking hiking jogging cycling swimming visit"
    " visited visiting"
)
_TAKE = _any_of("take taking took have having had")

_OWN_PLACE = re.compile(rf"(?:{_OWN} )*{_ROOM}(?: (?:{_OWN}|{_ROOM}|\d))*")
_ASIDE = re.compile(r" (?:with|for(?! a\b)|about|by|on|after|before|while|and)\b.*| ?[(,;:/&].*| - .*")
_SAYS_HOME = re.compile(rf"\b(?:(?<!not )at home|from home|online|(?:in|on) (?:the|my|our) {_ROOM}$)|^home\b")
_GOES_OUT = re.compile(
    "|".join(
        (
            r"^(?:out|away|not (?:at )?home)\b(?!-)|\b(?:outside|outdoors)$",
            rf"\b(?:{_GO}|eat|eating|ate|breakfast|lunch|dinner|night|day) out\b",
            r"^(?:leave|leaving|left)(?: (?:the )?(?:home|house|work)\b|$)",
            rf"^(?:{_MOVE}\b|(?:{_GO}|{_OUTING}) (?:to|from|home)\b(?! (?:the |my )?{_ROOM}\b))",
            rf"(?:\bat|\bin|^{_GO}(?: for)?|^{_TAKE}) (?:the |a |an )?(?:{_OUTING}|work)$|\bat (?:my |a )?\w+'s\b",
            rf"^(?:(?!\w{{3,}}ing |plan |book )[\w']+ )?{_OUTING}$",  # "yoga class", but not "planning trip"
        )
    )
)
_SLEEPS = re.compile(
    r"^(?:a?sleep|sleeping|slept|naps?|napp(?:ing|ed)|dozing)(?:$| (?:in|at|until|time|late)\b)"
    rf"|^(?:(?:{_GO}|back) to |{_TAKE} an? (?:\w+ )?|[\w']+ )(?:a?sleep|sleeping|nap)$"
    rf"|^(?:(?:{_GO}|back) to )?bed(?: ?time)?$"
)


def is_at_home(place: str) -> bool:
    """Accept "home", "home (kitchen)" and "my bedroom", but not "mum's home" or "office, kitchen"."""
    first, *others = re.split(r" ?[,/(:] ?| - ", place.rstrip(")"))
    return first in ("home", "at home") or all(map(_OWN_PLACE.fullmatch, [first, *others]))


def says_home(activity: str) -> bool:
    return _SAYS_HOME.search(activity) is not None


def is_outing(activity: str) -> bool:
    return not says_home(activity) and _GOES_OUT.search(_ASIDE.sub("", activity)) is not None


def is_sleep(activity: str) -> bool:
    return _SLEEPS.search(_ASIDE.sub("", activity)) is not None
