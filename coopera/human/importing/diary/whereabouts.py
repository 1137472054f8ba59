"""Tells whether a row of a diary was spent awake at home: by the user's word, else its place, else its activity."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from coopera.errors import InputError, unknown
from coopera.human.importing.diary.phrases import is_at_home, is_outing, is_sleep


@dataclass(frozen=True)
class Absence:
    reason: Literal["asleep", "away"]
    by: Literal["flag", "place", "activity"]
    name: str
    """The place or the activity that decided it."""


class Whereabouts:
    """`at_home` and `away` hold activities and places. In them, * stands for any text."""

    def __init__(self, at_home: Sequence[str], away: Sequence[str]) -> None:
        self._told = {_plain(name): False for name in away}
        for name in at_home:
            if self._told.setdefault(_plain(name), True) is False:
                raise InputError(f"{name!r} is given with both --at-home and --away.")
        self._patterns = {name: _pattern(name) for name in self._told if "*" in name}

    def refuse_unused(self, names: Collection[str]) -> None:
        """A flag that fits none of the file's activities and places is likely a slip."""
        plain = set(filter(None, map(_plain, names)))
        for name in self._told.keys() - plain:
            if name not in self._patterns or not any(map(self._patterns[name].fullmatch, plain)):
                raise unknown("activity or place", name, plain)

    def absence(self, activity: str, place: str) -> Absence | None:
        """Return None for time spent awake at home."""
        if _plain(activity) not in self._told and is_sleep(_plain(activity)):
            return Absence("asleep", "activity", activity)
        for name, is_home in self._flags_for(activity, place):
            return None if is_home else Absence("away", "flag", name)
        if place:
            return None if is_at_home(_plain(place)) else Absence("away", "place", place)
        return Absence("away", "activity", activity) if is_outing(_plain(activity)) else None

    def _flags_for(self, *names: str) -> list[tuple[str, bool]]:
        """A whole name comes before a pattern, and among patterns --away comes first."""
        given = [(name, _plain(name)) for name in names if name]
        whole = [(name, self._told[plain]) for name, plain in given if plain in self._told]
        return whole + [
            (name, self._told[text])
            for text, pattern in self._patterns.items()
            for name, plain in given
            if pattern.fullmatch(plain)
        ]


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, text.split("*"))))


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").replace("\u2019", "'").split()).rstrip(".!")
