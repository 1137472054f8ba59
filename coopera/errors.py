"""The errors that COOPERA raises on purpose."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class CooperaError(Exception):
    """A failure whose message says all that a user needs. The command line exits with 1."""


class InputError(CooperaError, ValueError):
    """Something that the user can fix: a name, a file, a missing library. The command line exits with 2."""


class FolderBusy(InputError):
    """Another process holds a folder's lock."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """Build the error for a name that is not among `known`, with the nearest match."""
    choices = sorted(known)
    message = f"Unknown {kind} {name!r}."
    close = difflib.get_close_matches(name, choices, n=1)
    if close:
        message += f" Did you mean {close[0]!r}?"
    if len(choices) <= 12:
        message += f" Choose from: {', '.join(choices)}."
    return InputError(message)


def first_line(error: BaseException) -> str:
    """Return the first line of another library's error, for a message of ours."""
    return (str(error).strip().splitlines() or [type(error).__name__])[0]
