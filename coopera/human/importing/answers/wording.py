"""Turns an answer such as `4`, `4 - Agree` or `Agree a little` into its number."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from coopera.files.tables import column_name

Strength = Literal["weak", "plain", "strong"]
_BLANKS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", ".", "prefer not to say", "prefer not to answer")
_SIDES = {"agree": 1, "accurate": 1, "disagree": -1, "inaccurate": -1}
_STRENGTHS: dict[str, Strength] = {"": "plain"}
_STRENGTHS |= dict.fromkeys(("strongly", "very", "completely", "totally"), "strong")
_STRENGTHS |= dict.fromkeys(("a little", "slightly", "somewhat", "moderately"), "weak")
_NEUTRAL = re.compile(r"neutral(_no_opinion)?|neither(_(dis|in)?(agree|accurate)_n?or_(dis|in)?(agree|accurate))?")
_NUMBER = re.compile(r"(-?\d{1,6})([.,]0{1,2})?([eE]\+?0+)?")
_NUMBERED = re.compile(r"\(?(\d{1,2})\)?[ .:=()\u2013-]+(\D+)|(\D+?)[ :=(\u2013-]+(\d{1,2})\)?")


class Wording:
    def __init__(self, labels: Mapping[str, int], texts: Iterable[str] = ()) -> None:
        """`texts` are all of a file's answers. They show whether a plain "Agree" is the end of the scale or not."""
        self._labels = {column_name(words): number for words, number in labels.items()}
        self._strengths = {degree[1] for text in texts if (degree := _degree(text)) and degree[0]}

    def is_answer(self, text: str) -> bool:
        numbered = _NUMBERED.fullmatch(text)
        words = numbered[2] or numbered[3] if numbered else text
        return bool(_NUMBER.fullmatch(text) or column_name(words) in self._labels or _degree(words))

    def number(self, text: str, low: int, high: int) -> int | None:
        """Return None for a blank. The message of a ValueError continues a sentence that begins with the text."""
        if match := _NUMBER.fullmatch(text):
            return int(match[1])
        if column_name(text) in self._labels:
            return self._labels[column_name(text)]
        if is_blank(text):
            return None
        if match := _NUMBERED.fullmatch(text):
            number, degree = int(match[1] or match[4]), _degree(match[2] or match[3])
            if degree and degree[0] * (2 * number - low - high) < 0:
                raise ValueError(f"is numbered the other way round: here {high} agrees most.")
            return number
        if (degree := _degree(text)) is None:
            raise ValueError(f"is not a whole number from {low} to {high}, or a degree of agreement.")
        side, strength = degree
        return (low + high) // 2 + side * self._steps(strength if side else None, high - low + 1)

    def _steps(self, strength: Strength | None, points: int) -> int:
        """Count the steps from the middle of the scale to an answer of this strength."""
        if points == 7 or (points == 5 and strength is None):
            return [None, "weak", "plain", "strong"].index(strength)
        if points == 5 and len(self._strengths) < 3 and (strength != "plain" or len(self._strengths) == 2):
            return 2 if strength == "strong" or (strength == "plain" and "weak" in self._strengths) else 1
        raise ValueError(f"could be more than one point on a scale of {points} points, given the file's other answers.")


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def _degree(text: str) -> tuple[int, Strength] | None:
    """Return -1, 0 or 1 for the side of the scale, and how strongly it is put."""
    if _NEUTRAL.fullmatch(name := column_name(text)):
        return 0, "plain"
    words = name.split("_")
    sides, rest = [word for word in words if word in _SIDES], " ".join(w for w in words if w not in (*_SIDES, "i"))
    return (_SIDES[sides[0]], _STRENGTHS[rest]) if len(sides) == 1 and rest in _STRENGTHS else None
