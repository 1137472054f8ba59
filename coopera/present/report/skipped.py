"""Says why a run has no record of an hour."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder

_NO_PLAN = "The human's model gave no usable plan."
_NOT_AT_HOME = "The diary has the person away or asleep, or has no entry."


def skipped_hours(folder: RunFolder, records: Sequence[HourRecord]) -> list[dict[str, Any]]:
    """List the hours that the run has passed without a record. Those still to come are not skipped."""
    settings, days = folder.manifest.settings, by_day(records)
    first, last = settings.hours
    reached = (settings.days, last) if folder.is_finished() else max(((r.day, r.hour) for r in records), default=(0, 0))
    return [
        {"day": day, "hour": hour, "why": _why(folder, days.get(day, []), hour)}
        for day in range(1, reached[0] + 1)
        for hour in range(first, last + 1)
        if (day, hour) <= reached and all(record.hour != hour for record in days.get(day, []))
    ]


def _why(folder: RunFolder, same_day: Sequence[HourRecord], hour: int) -> str:
    if folder.manifest.settings.played:
        return "The player skipped it."
    if not same_day:  # so nothing records whose day it was
        has_diary = any(human.diary for human in folder.cast.humans)
        return "No hour of this day had the person awake at home with a usable plan." if has_diary else _NO_PLAN
    diary = folder.cast.human(same_day[0].human_id).diary
    if diary is None:
        return _NO_PLAN
    is_in_diary = hour in diary.days[same_day[0].human_day - 1]
    return "The human's model made no usable tasks of the diary's activity." if is_in_diary else _NOT_AT_HOME
