"""The options of a diary's import."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from coopera.errors import InputError


@dataclass(frozen=True)
class DiaryOptions:
    """The flags of `coopera humans import --format diary`."""

    columns: Sequence[str] = ()
    """Each has the form ROLE=NAME."""
    person: str | None = None
    sheet: str | None = None
    sheets_are: Literal["days", "people"] | None = None
    clock: Literal["12", "24"] | None = None
    dates: Literal["day-first", "month-first"] | None = None
    timezone: str | None = None
    at_home: Sequence[str] = ()
    away: Sequence[str] = ()
    codes: Sequence[str] = ()
    """Each has the form CODE=WORDS."""
    matches: Sequence[str] = ()
    """Each has the form WORDS=ACTIVITY."""
    min_minutes: int = 10
    skip_bad_rows: bool = False
    limit: int | None = None
    """The most days to take for each person."""


class Ambiguous(InputError):
    """A file can be read in more than one way, and a flag must say which. `--skip-bad-rows` does not skip this."""
