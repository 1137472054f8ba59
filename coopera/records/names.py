"""How a typed name becomes a person. Every page, sheet and flag that takes a name follows this one rule."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection

from coopera.errors import InputError
from coopera.files.tables import id_key

MAX_NAME_LENGTH = 80


def find_person(typed: str, known: Collection[str]) -> str | None:
    """Return the known name that `typed` means, or None if it means nobody.

    Letter case and spacing do not matter. An exact spelling wins, because a stored study may hold both "P1" and "p1".
    """
    name = _tidied(typed)
    if name in known:
        return name
    return min((other for other in known if id_key(other) == id_key(name)), default=None)


def person_named(typed: str, known: Collection[str]) -> str:
    """Return the name under which someone's answers are stored. A newcomer keeps the spelling that they typed."""
    if person := find_person(typed, known):
        return person
    name = _tidied(typed)
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(f"A name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def _tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())
