"""Reads a timed activity log into stretches of time."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from coopera.errors import InputError
from coopera.human.importing.diary_times import DAY, Stamp, read_stamp
from coopera.tables import Row, Table, read_table

_COLUMNS = {
    "activity": ("activity", "activity_name", "activities", "task", "what", "event", "subject", "title", "description"),
    "start": ("start", "start_time", "starttime", "started", "begin", "from", "time", "timestamp", "datetime", "hour"),
    "end": ("end", "end_time", "endtime", "ended", "finish", "stop", "to", "until"),
    "minutes": ("minutes", "duration_min", "duration_minutes"),
    "day": ("date", "start_date", "day", "day_number", "weekday"),
    "place": ("location", "place", "where"),
}
_LONGEST_NIGHT = 16 * 60
_LONGEST = 7 * DAY
_NEW_DAY = 6 * 60
_MAX_ACTIVITY = 200


@dataclass(frozen=True)
class Entry:
    """Its times are in minutes from a midnight."""

    row: Row
    start: float
    end: float
    activity: str
    place: str


class Log:
    def __init__(self, path: Path) -> None:
        def is_header(names: list[str]) -> bool:
            return all(set(names) & set(_COLUMNS[role]) for role in ("activity", "start"))

        self._table: Table = read_table(path, is_header, "the columns `start` and `activity`")
        present = {role: [name for name in names if name in self._table.columns] for role, names in _COLUMNS.items()}
        self._columns = {role: names[0] for role, names in present.items() if names}
        self._rows = [row for row in self._table.rows if self._cell(row, "start") or self._cell(row, "activity")]
        if not self._rows:
            raise InputError(f"{path} has no rows below its header.")

    def readings(self) -> list[list[Entry]]:
        """Read dates such as 3/4/2025 both ways, and return each reading that makes sense."""
        readings, errors = list[list[Entry]](), list[InputError]()
        for day_first in (True, False):
            try:
                readings.append(self._entries(day_first))
            except InputError as error:
                errors.append(error)
        if not readings:  # the reading that got further is the likelier
            raise max(errors, key=lambda error: int(re.findall(r", row (\d+), ", str(error))[0]))
        return readings

    def ambiguous_date(self) -> InputError:
        role = "day" if "/" in self._cell(self._rows[0], "day") or "-" in self._cell(self._rows[0], "day") else "start"
        return self._error(self._rows[0], role, "may have the day or the month first. Write dates as 2025-04-03.")

    def _entries(self, day_first: bool) -> list[Entry]:
        starts = [self._time(row, "start", day_first) for row in self._rows]
        ends = [self._time(row, "end", day_first) if self._cell(row, "end") else None for row in self._rows]
        days = list(self._days(starts, day_first))
        self._refuse_bare_twelve_hour_clock(days, starts, ends)
        entries = []
        for row, day, start, end in zip(self._rows, days, starts, ends, strict=True):
            begin = day * DAY + (start.minute or 0)
            activity = " ".join(self._cell(row, "activity").replace("_", " ").split())
            if len(activity) > _MAX_ACTIVITY:
                raise self._error(row, "activity", f"is longer than the limit of {_MAX_ACTIVITY} characters.")
            entries.append(Entry(row, begin, self._end(row, begin, end), activity, self._cell(row, "place")))
        return _with_open_ends_closed(entries)

    def _end(self, row: Row, start: float, end: Stamp | None) -> float:
        if end is None:
            minutes = self._cell(row, "minutes").replace(",", ".")
            if minutes and not re.fullmatch(r"\d{1,4}(\.\d+)?", minutes):
                raise self._error(row, "minutes", "is not a number of minutes.")
            return start + float(minutes) if minutes else float("inf")
        if end.day is not None and start > _LONGEST * 1000:  # both are on the calendar
            length = end.day * DAY + (end.minute or 0) - start
            if not 0 <= length <= _LONGEST:
                raise self._error(row, "end", "is before the start, or more than a week after it.")
            return start + length
        length = (end.minute or 0) - start % DAY
        if length < 0 and length + DAY > _LONGEST_NIGHT:
            raise self._error(row, "end", "is before the start, and too late to be past midnight.")
        return start + length + DAY * (length < 0)

    def _days(self, starts: list[Stamp], day_first: bool) -> Iterator[int]:
        """Number the days. An empty cell repeats the one above, as merged cells do."""
        day, label, previous = 0, "", 0.0
        for row, start in zip(self._rows, starts, strict=True):
            text = self._cell(row, "day").casefold()
            if start.day is not None:
                day = start.day
            elif number := re.fullmatch(r"(?:day ?)?(\d{1,8}(?:\.0+)?|\d(?:\.\d{1,8})?e\+?0?\d)", text):
                day = round(float(number[1]))
            elif text.isalpha():
                day += text != label
            elif text:
                day = self._date(row, day_first)
            elif "day" not in self._columns:
                day += (start.minute or 0) < previous - _NEW_DAY
            label, previous = text or label, start.minute or 0
            yield day

    def _refuse_bare_twelve_hour_clock(self, days: list[int], starts: list[Stamp], ends: list[Stamp | None]) -> None:
        stamps = [*starts, *filter(None, ends)]
        if any(stamp.has_half or not 60 <= (stamp.minute or 0) < 13 * 60 for stamp in stamps):
            return
        cause = "may be morning or afternoon. Add am and pm, or use the 24-hour clock."
        for index, (row, start, end) in enumerate(zip(self._rows, starts, ends, strict=True)):
            same_day = index and ("day" not in self._columns or days[index] == days[index - 1])
            if same_day and (start.minute or 0) < (starts[index - 1].minute or 0) - _NEW_DAY:
                raise self._error(row, "start", cause)
            if end and (end.minute or 0) < (start.minute or 0):
                raise self._error(row, "end", cause)

    def _time(self, row: Row, role: str, day_first: bool) -> Stamp:
        with contextlib.suppress(ValueError, OverflowError):
            if (stamp := read_stamp(self._cell(row, role), day_first=day_first)).minute is not None:
                return stamp
        raise self._error(row, role, "is not a time such as 9 am, 09:00 or 2025-04-03 09:00.")

    def _date(self, row: Row, day_first: bool) -> int:
        with contextlib.suppress(ValueError, OverflowError):
            if (day := read_stamp(self._cell(row, "day"), day_first=day_first).day) is not None:
                return day
        raise self._error(row, "day", "is not a day's number, a weekday or a date.")

    def _cell(self, row: Row, role: str) -> str:
        return self._table.cell(row, self._columns[role]) if role in self._columns else ""

    def _error(self, row: Row, role: str, cause: str) -> InputError:
        return self._table.error(row, self._columns[role], f"{self._cell(row, role)[:40]!r} {cause}")


def _with_open_ends_closed(entries: list[Entry]) -> list[Entry]:
    """An entry without an end lasts until the day's next one. The day's last lasts an hour."""
    starts = sorted({entry.start for entry in entries})
    following = {start: later for start, later in pairwise(starts) if later // DAY == start // DAY}
    return [
        replace(entry, end=following.get(entry.start, entry.start + 60)) if entry.end == float("inf") else entry
        for entry in entries
    ]
