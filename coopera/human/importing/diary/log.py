"""Turns the rows of a log into entries with a definite start and end, for each person."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from itertools import pairwise

from coopera.errors import InputError
from coopera.files.tables import Row, id_key
from coopera.human.importing.diary.clock import NEW_DAY, Clock, Span
from coopera.human.importing.diary.codes import read_codes
from coopera.human.importing.diary.columns import Columns
from coopera.human.importing.diary.options import Ambiguous, DiaryOptions
from coopera.human.importing.diary.rows import RowReader, Written, refuse_unclear_durations
from coopera.human.importing.diary.times import DAY, FIRST_DATE, HOUR, weekday_index
from coopera.human.importing.notes import ImportNotes

_LONGEST = 7 * DAY


@dataclass(frozen=True)
class DiaryEntry:
    """One row of a log. Its times are in seconds since a midnight that all of a person's entries share."""

    where: str
    """Where it is in the file, such as "row 3"."""
    start: int
    end: int
    activity: str
    place: str


class Log:
    """A file's entries, with dates such as 3/4/2025 read either day first or month first."""

    def __init__(self, sheets: Sequence[Columns], options: DiaryOptions, day_first: bool, zone: tzinfo | None) -> None:
        self.people: defaultdict[str, list[DiaryEntry]] = defaultdict(list)
        """Each person's entries, by their name as it was first spelt. The name is "" if the file names nobody."""
        self.notes, self.bad_rows = ImportNotes(), list[str]()
        self._options, self._spellings = options, dict[str, str]()
        for columns in sheets:
            self._read_sheet(columns, RowReader(columns, self.notes, day_first, zone, read_codes(options.codes)))

    def _read_sheet(self, columns: Columns, reader: RowReader) -> None:
        refuse_unclear_durations(columns)
        by_person, faults = defaultdict[str, list[Written]](list), dict[int, str]()
        for row in self._first_table(columns):
            with _collected(faults, row):
                if written := reader.read(row):
                    name = written.person or (columns.table.sheet if self._options.sheets_are == "people" else "")
                    by_person[self._spellings.setdefault(id_key(name), name)].append(written)
        clock = Clock(columns, [row for rows in by_person.values() for row in rows], self._options.clock, self.notes)
        for name, rows in by_person.items():
            entries, earlier = self._entries(columns, rows, clock, faults), self.people[name]
            if earlier and entries and entries[0].start < FIRST_DATE * DAY:  # the sheet's days follow the last one's
                shift = (max(e.start for e in earlier) // DAY + 1 - min(e.start for e in entries) // DAY) * DAY
                entries = [replace(entry, start=entry.start + shift, end=entry.end + shift) for entry in entries]
            earlier += entries
        self.bad_rows += [faults[number] for number in sorted(faults)]

    def _first_table(self, columns: Columns) -> list[Row]:
        """Return the rows above any second table. Time trackers add a table of totals after a blank row."""
        table = columns.table
        for index, (above, row) in enumerate(pairwise(table.rows), start=1):
            if row.number > above.number + 1 and row.cells[0] and row.cells[0] == table.header.cells[0]:
                self.notes.add("A second table is not read", f"from {table.place(row)}")
                return table.rows[:index]
        return table.rows

    def _entries(self, columns: Columns, rows: list[Written], clock: Clock, faults: dict[int, str]) -> list[DiaryEntry]:
        timed, day, above, before = list[tuple[DiaryEntry, bool]](), 0, None, None
        for index, row in enumerate(rows):
            step = _days_between(above, row.day)
            start = clock.start(rows, index, None if step else before)
            if isinstance(row.day, int):
                day = row.day
            elif row.day is None and before:
                if start < before.start - NEW_DAY:
                    day += 1
            else:
                day += step
            end: int | None = start  # a row with a bad end fills no time, but still ends the row above
            with _collected(faults, row.row):
                end = self._checked_end(columns, row, start, clock.end(row, start))
            entry = DiaryEntry(
                columns.table.place(row.row), day * DAY + start, day * DAY + (end or start), row.activity, row.place
            )
            timed.append((entry, end is None))
            above, before = above if row.day is None else row.day, Span(start, end)
        return _with_open_ends_closed(timed)

    def _checked_end(self, columns: Columns, row: Written, start: int, end: int | None) -> int | None:
        if end is None:
            return None
        role, place = "end" if row.end else "duration", columns.table.place(row.row)
        if end == start:
            self.notes.add("Left out, because it has no length", place)
        elif start == 0 and end > 0 and end % DAY == 0:
            self.notes.add("Left out, because it covers whole days and says nothing about their hours", place)
            return start
        elif end < start:
            raise columns.error(row.row, role, "is before the start.")
        elif end - start > _LONGEST:
            raise columns.error(row.row, role, "is more than a week after the start.")
        return end


def _with_open_ends_closed(timed: list[tuple[DiaryEntry, bool]]) -> list[DiaryEntry]:
    """End each entry that has no end when the day's next entry starts, or after an hour if it is the day's last."""
    starts = sorted({entry.start for entry, _ in timed})
    following = {start: later for start, later in pairwise(starts) if later // DAY == start // DAY}
    return [replace(e, end=following.get(e.start, e.start + HOUR)) if is_open else e for e, is_open in timed]


def _days_between(above: int | str | None, day: int | str | None) -> int:
    """Count the days from one row to the next. Two spellings of the same weekday are the same day."""
    if day is None or day == above:
        return 0
    if not isinstance(above, str) or not isinstance(day, str):
        return 1
    old, new = weekday_index(above), weekday_index(day)
    if old is not None and new is not None:
        return (new - old) % 7
    return 0 if day.startswith(above) or above.startswith(day) else 1


@contextlib.contextmanager
def _collected(faults: dict[int, str], row: Row) -> Iterator[None]:
    try:
        yield
    except Ambiguous:
        raise
    except InputError as error:
        faults[row.number] = str(error)
