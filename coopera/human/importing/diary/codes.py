"""Handles logs that give their activities as codes, such as `3` or `A12`, instead of words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from coopera.errors import InputError
from coopera.files.tables import listed
from coopera.human.importing.diary.options import Ambiguous


def read_codes(flags: Sequence[str]) -> dict[str, str]:
    """Turn --code flags into the words for each code, by the code in lower case."""
    codes = {}
    for flag in flags:
        code, _, words = (part.strip() for part in flag.partition("="))
        if not (code and words):
            raise InputError(f'--code takes CODE=WORDS, such as "3=cook dinner", not {flag!r}.')
        codes[code.casefold()] = words
    return codes


def refuse_codes(activities: Iterable[str]) -> None:
    """A code does not say what was done, or even whether the person was at home."""
    if codes := list(dict.fromkeys(filter(_is_code, activities))):
        raise Ambiguous(
            f"These activities are codes, not words: {listed(codes, 30)}. What does each of them mean? Say so with "
            '--code "CODE=WORDS", once for each. If another column has the words, give --column activity=NAME.'
        )


def _is_code(text: str) -> bool:
    """A code has a digit or a letter, but no two letters in a row."""
    return text.isascii() and any(map(str.isalnum, text)) and not re.search("[A-Za-z]{2}", text)
