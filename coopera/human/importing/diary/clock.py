"""Decides whether a time without am or pm is in the morning or the afternoon, assuming that time runs forward."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from coopera.human.importing.diary.columns import Columns
from coopera.human.importing.diary.options import Ambiguous
from coopera.human.importing.diary.rows import Written
from coopera.human.importing.diary.times import DAY, HOUR, Stamp
from coopera.human.importing.notes import ImportNotes

NEW_DAY = 6 * HOUR
"""If the time goes back by more than this from one row to the next, a new day or half day has begun."""
_HALF = 12 * HOUR
_WAKING, _EVENING, _LATE = 7 * HOUR, 18 * HOUR, 21 * HOUR
_LONGEST_GAP, _LONGEST_GAP_IF_PADDED, _LONGEST_GUESS, _LONGEST_NIGHT = 8 * HOUR, HOUR, 11 * HOUR, 16 * HOUR


@dataclass(frozen=True)
class Span:
    """Both times are in seconds since the midnight before the start."""

    start: int
    end: int | None


class Clock:
    def __init__(self, columns: Columns, rows: Sequence[Written], told: str | None, notes: ImportNotes) -> None:
        """`told` is the --clock flag. Without it, a file uses the 24-hour clock if any of its times does."""
        forms = {stamp.form for row in rows for stamp in (row.start, row.end) if stamp}
        self._columns, self._told, self._notes = columns, told, notes
        self._is_24_hour = told == "24" if told else "24-hour" in forms
        self._has_halves = "am or pm" in forms
        self._is_padded = "padded" in forms and not self._has_halves

    def start(self, rows: Sequence[Written], index: int, before: Span | None) -> int:
        """Return when a row starts. `before` is the span of the row above, if that row is on the same day."""
        row = rows[index]
        written = _time(row.start)
        if not row.start.may_be_afternoon:
            return written
        if row.end and row.end.form == "am or pm":  # 11-1 pm
            return (_time(row.end) - (_time(row.end) - written) % _HALF) % DAY
        later = takewhile(lambda other: other.day == row.day, (rows[i] for i in range(index + 1, len(rows))))
        if self._is_24_hour:
            if before and not self._told and self._may_slip_into_twelve_hours(row, before, next(later, None)):
                raise self._ambiguous(row, "start")
            return written
        time = self._following(row, before) if before else None
        if time is None:
            time = self._first_of_day(row, [other.start for other in later])
        if time != written:
            self._note(row, "start", time)
        return time

    def end(self, row: Written, start: int) -> int | None:
        if row.end is None:
            return None if row.duration is None else start + row.duration
        written = _time(row.end)
        soonest = start + (written - start) % _HALF
        if (
            row.end.may_be_afternoon
            and (row.start.form == "am or pm" or not self._is_24_hour)
            and soonest % DAY != written
        ):
            if soonest - start > _LONGEST_GUESS and self._told != "12":
                raise self._columns.error(row.row, "end", "is before the start. If it is not, add am or pm.")
            self._note(row, "end", written := soonest % DAY)
        if row.days_later is not None:
            return written + row.days_later * DAY
        if written >= start:
            return written
        if written + DAY - start > _LONGEST_NIGHT and not (
            row.end.may_be_afternoon and soonest - start <= _LONGEST_GUESS
        ):
            raise self._columns.error(row.row, "end", "is before the start, and too late to be past midnight.")
        if row.end.may_be_afternoon and start < _EVENING and soonest < DAY and not self._told:  # 13:00 to 2:00
            raise self._ambiguous(row, "end")
        return written + DAY

    def _may_slip_into_twelve_hours(self, row: Written, before: Span, following: Written | None) -> bool:
        """Tell whether a 24-hour file seems to switch to the 12-hour clock, as with 2:30 after 13:00.

        A padded 02:30 is suspect only if the row below it continues the afternoon.
        """
        written = _time(row.start)
        if row.start.day or not _HALF <= before.start <= written + _HALF < DAY:
            return False
        if row.start.form == "padded":
            return written < _WAKING and following is not None and written + _HALF <= _time(following.start)
        return written < _WAKING or self._has_halves

    def _following(self, row: Written, before: Span) -> int | None:
        """Take the first reading of the time that follows the row above, unless that would leave too long a gap."""
        written, reached = _time(row.start), before.end or before.start
        longest = _LONGEST_GAP_IF_PADDED if self._is_padded else _LONGEST_GAP
        for floor in (max(reached - HOUR, before.start), before.start):
            time = floor + (written - floor) % _HALF
            is_soon = time == written or time - reached <= longest or self._told == "12"
            if (time < DAY and is_soon) or (time >= DAY and reached >= _LATE):
                return time % DAY
        if self._is_padded and before.start < _HALF + HOUR and before.start - written <= NEW_DAY:  # out of order
            return written
        if self._told:
            return None
        raise self._ambiguous(row, "start")

    def _first_of_day(self, row: Written, later: list[Stamp]) -> int:
        """Take a day's first time as written if it is from 7 to 12, or if the day's rows would not fit after noon."""
        reached = (written := _time(row.start)) + _HALF
        for stamp in later if written < _WAKING else ():
            reached += (_time(stamp) - reached) % (_HALF if stamp.may_be_afternoon else DAY)
        if written >= _WAKING or reached >= DAY or (self._is_padded and not self._told):
            return written
        if self._told:
            return written + _HALF
        raise self._ambiguous(row, "start")

    def _note(self, row: Written, role: str, time: int) -> None:
        reading = f"{self._columns.table.place(row.row)} {role}s at {time // HOUR}:{time % HOUR // 60:02}"
        self._notes.add("Times without am or pm were read so that time runs forward", reading)

    def _ambiguous(self, row: Written, role: str) -> Ambiguous:
        advice = "Add am or pm, or give --clock 12 if time runs forward, or --clock 24 to take it as written."
        return Ambiguous(str(self._columns.error(row.row, role, f"may be morning or afternoon. {advice}")))


def _time(stamp: Stamp) -> int:
    return stamp.time or 0
