"""Reads an iCalendar export as a table, with a row for each time that an event takes place."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from coopera.errors import InputError, first_line
from coopera.files.reading import read_text
from coopera.files.table_formats import MAX_BYTES, as_text, is_workbook
from coopera.files.tables import MAX_ROWS, Row, Table

_HEADER = Row(0, ["Start", "End", "Summary", "Location"])


def is_calendar(path: Path) -> bool:
    is_text = path.is_file() and not is_workbook(path)
    return is_text and read_text(path, MAX_BYTES).lstrip()[:15].upper() == "BEGIN:VCALENDAR"


def read_calendar(path: Path) -> Table:
    """Rows are numbered in the order of time. Cancelled events are left out."""
    import icalendar
    import recurring_ical_events

    text = re.sub(r"(?<! ) +(?=\n\S|\n*\Z)", "", read_text(path, MAX_BYTES))  # before a folded line, a space counts
    try:
        calendar = icalendar.Calendar.from_ical(text)
        _end_endless_repeats(calendar.walk("VEVENT"))
        events = list(islice(recurring_ical_events.of(calendar).all(), MAX_ROWS + 1))
        cells = [_cells(event) for event in events if event.get("STATUS") != "CANCELLED"]
    except Exception as error:  # the libraries pass on whatever their parsers raise
        raise InputError(f"{path} cannot be read as iCalendar: {first_line(error)[:200]}") from None
    if len(events) > MAX_ROWS:
        raise InputError(f"{path} is beyond the limit of {MAX_ROWS:,} events.")
    if not cells:
        raise InputError(f"{path} has no events.")
    return Table(path, _HEADER, [Row(number, row) for number, row in enumerate(cells, start=1)])


def _end_endless_repeats(events: list[Any]) -> None:
    """An event that repeats for ever does so until the export was made, or until the latest event begins."""
    moments = [_moment(event.decoded(key)).date() for event in events for key in ("DTSTART", "DTSTAMP") if key in event]
    for rule in (rule for event in events for rule in event.rrules):
        if rule["FREQ"][0] in ("SECONDLY", "MINUTELY"):
            raise ValueError("an event repeats more often than hourly.")
        if "UNTIL" not in rule and "COUNT" not in rule:
            rule["UNTIL"] = [datetime.combine(max(moments), time()) + timedelta(days=1, seconds=-1)]


def _cells(event: Any) -> list[str]:
    times = (_moment(event.decoded(key)).isoformat() for key in ("DTSTART", "DTEND"))
    return [*times, *(as_text(event.get(key, "")) for key in ("SUMMARY", "LOCATION"))]


def _moment(when: date) -> datetime:
    return when if isinstance(when, datetime) else datetime.combine(when, time())
