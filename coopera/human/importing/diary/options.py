"""What the user may settle about a diary, and what the import tells them in return."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from coopera.errors import InputError

_PLACES_NAMED = 5


@dataclass(frozen=True)
class DiaryOptions:
    """The flags of `coopera humans import --format diary`."""

    columns: Sequence[str] = ()
    """Each as ROLE=NAME."""
    person: str | None = None
    sheet: str | None = None
    sheets_are: Literal["days", "people"] | None = None
    clock: Literal["12", "24"] | None = None
    dates: Literal["day-first", "month-first"] | None = None
    timezone: str | None = None
    at_home: Sequence[str] = ()
    away: Sequence[str] = ()
    min_minutes: int = 10
    skip_bad_rows: bool = False
    limit: int | None = None
    """Of each person's days."""


class Ambiguous(InputError):
    """A file could mean two things, and a flag must say which. Skipping the row would not settle it."""


class Notes:
    """Gathers what was assumed or left out, with the rows that it concerns."""

    def __init__(self) -> None:
        self._places: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, remark: str, place: str) -> None:
        self._places[remark].append(place)

    def lines(self) -> list[str]:
        return [
            f"{remark}: {', '.join(places[:_PLACES_NAMED])}"
            + f" and {len(places) - _PLACES_NAMED} more" * (len(places) > _PLACES_NAMED)
            + "."
            for remark, places in self._places.items()
        ]
