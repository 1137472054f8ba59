"""Reads an iCalendar export as a table, with a row for each time that an event takes place."""

from __future__ import annotations

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from coopera.errors import InputError, first_line
from coopera.files.reading import read_text
from coopera.files.table_formats import MAX_BYTES, as_text, is_workbook
from coopera.files.tables import MAX_ROWS, Row, Table
from coopera.human.importing.notes import ImportNotes

_HEADER = Row(0, ["Start", "End", "Summary", "Location"])


def is_calendar(path: Path) -> bool:
    is_text = path.is_file() and not is_workbook(path)
    return is_text and read_text(path, MAX_BYTES).lstrip()[:15].upper() == "BEGIN:VCALENDAR"


def read_calendar(path: Path, notes: ImportNotes) -> Table:
    """Number the rows in order of time. Whatever is left out is added to `notes`."""
    import icalendar
    import recurring_ical_events

    # Strip trailing spaces, except before a folded line, where they are part of the value.
    text = re.sub(r"(?<! ) +(?=\n\S|\n*\Z)", "", read_text(path, MAX_BYTES))
    try:
        calendar = icalendar.Calendar.from_ical(text)
        _separate_shared_ids(calendar.walk("VEVENT"), notes)
        _end_endless_repeats(calendar.walk("VEVENT"))
        events = list(islice(recurring_ical_events.of(calendar).all(), MAX_ROWS + 1))
        cells = [_cells(event) for event in events if event.get("STATUS") != "CANCELLED"]
        for event in calendar.walk("VEVENT"):
            if event.get("STATUS") == "CANCELLED":
                notes.add("Left out, because the event is cancelled", _title(event))
        for entry in calendar.walk("VTODO") + calendar.walk("VJOURNAL"):
            notes.add("Left out, because it is a task or a journal entry and not an event", _title(entry))
    except Exception as error:  # the libraries pass on whatever their parsers raise
        raise InputError(f"{path} cannot be read as iCalendar: {first_line(error)[:200]}") from None
    if len(events) > MAX_ROWS:
        raise InputError(f"{path} is beyond the limit of {MAX_ROWS:,} events.")
    if not cells:
        raise InputError(f"{path} has no events.")
    return Table(path, _HEADER, [Row(number, row) for number, row in enumerate(cells, start=1)])


def _separate_shared_ids(events: list[Any], notes: ImportNotes) -> None:
    """Give different events that share a UID one each, since the library would keep only one of them.

    An event with a lower SEQUENCE than another of its UID is an old version, as the standard says, and is left out.
    """
    by_id = defaultdict[str, list[Any]](list)
    for event in events:
        if "UID" in event and "RECURRENCE-ID" not in event:
            by_id[str(event["UID"])].append(event)
    for uid, sharing in by_id.items():
        newest = max(event.get("SEQUENCE", 0) for event in sharing)
        current = [event for event in sharing if event.get("SEQUENCE", 0) == newest]
        for event in sharing:
            if event.get("SEQUENCE", 0) < newest:
                notes.add("Left out, because a later version of the event replaces it", _title(event))
        current.sort(key=lambda event: not event.rrules)  # a repeating event keeps the UID that its exceptions name
        for number, event in enumerate(current[1:]):
            event["UID"] = f"{uid}#{number}"


def _title(event: Any) -> str:
    return repr(as_text(event.get("SUMMARY", ""))[:40])


def _end_endless_repeats(events: list[Any]) -> None:
    """End each endless repetition on the day of the export or of the latest event, whichever is later."""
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
