"""Reads the times and dates that people write in an activity log."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date, datetime

from dateutil import parser

DAY = 24 * 60
_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:(?:[:.h] ?|(?=\d\d\b))(?P<minute>\d\d)?(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?)?"
    r" ?(?:(?P<half>[ap])\.? ?(?:m\.?)?)? ?(?:z|utc|[+-]\d\d:?\d\d)?"
)
_NAMED_TIMES = {"noon": "12 pm", "midday": "12 pm", "midnight": "12 am", "1 day, 0:00:00": "24:00"}
_NUMERIC_DATE = re.compile(r"(?:[a-z]{3,9},? )?(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})(?:[t, ]+(.*))?")
_TRAILING_CLOCK = re.compile(r"(.*?)(?:,? (?:at )?(\d{1,2}(?::\d\d.*| ?[ap]\.?m\.?)))?")
_MONTH = re.compile(r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_EXCEL_EPOCHS = 1904  # Excel dates a bare time to the start of its calendar, in this year or before


@dataclass(frozen=True)
class Stamp:
    day: int | None
    """A date's ordinal."""
    minute: float | None
    """Since midnight."""
    has_half: bool = False
    """Whether it said am or pm."""


def read_stamp(text: str, *, day_first: bool) -> Stamp:
    """Read a time, a date, or both. The time is taken as it is written, whatever its zone. Raise ValueError."""
    text = " ".join(text.casefold().split())
    day, clock = None, _NAMED_TIMES.get(text, text)
    if match := _NUMERIC_DATE.fullmatch(text) if not _CLOCK.fullmatch(clock) else None:
        day, clock = _numeric_date(match[1], match[2], match[3], match[4], day_first), match[5]
    elif _MONTH.search(text) and (match := _TRAILING_CLOCK.fullmatch(text)):
        day, clock = parser.parse(match[1], default=datetime(2000, 1, 1), ignoretz=True).date(), match[2]
    ordinal = day.toordinal() if day and day.year > _EXCEL_EPOCHS else None
    return Stamp(ordinal, *_minute(clock)) if clock else Stamp(ordinal, None)


def _numeric_date(first: str, separator: str, middle: str, last: str, day_first: bool) -> date:
    if len(first) == 4:
        return date(int(first), int(middle), int(last))
    day, month = (first, middle) if day_first or separator == "." else (middle, first)
    return date(int(last) + (2000 if len(last) <= 2 else 0), int(month), int(day))


def _minute(text: str) -> tuple[float, bool]:
    if re.fullmatch(r"0\.\d{3,}", text):  # a spreadsheet's time that has lost its format
        return round(float(text) * DAY, 2), False
    match = _CLOCK.fullmatch(text)
    if match is None:
        raise ValueError(text)
    hour, minute, second = (int(match[name] or 0) for name in ("hour", "minute", "second"))
    if match["half"] and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (match["half"] == "p")
    elif match["half"] == "a" and hour > 12:
        raise ValueError(text)
    if minute > 59 or second > 59 or hour * 60 + minute > DAY:
        raise ValueError(text)
    return hour * 60 + minute + second / 60, bool(match["half"])
