"""The notes in which an import tells the user what it assumed or left out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from coopera.files.tables import Table, first_few

_PLACES_NAMED = 5


class ImportNotes:
    """Collects remarks on what was assumed or left out, each with the rows that it concerns."""

    def __init__(self) -> None:
        self._places: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, remark: str, place: str) -> None:
        self._places[remark].append(place)

    def add_unread(self, tables: Iterable[Table]) -> None:
        for table in tables:
            for place in table.unread:
                self.add("Not read, because it is outside the table", place)

    def lines(self) -> list[str]:
        return [f"{remark}: {first_few(places, _PLACES_NAMED)}." for remark, places in self._places.items()]
