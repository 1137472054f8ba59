"""Says why a run has no record of an hour."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from coopera.human.plans import HumanDay
from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder

_NO_PLAN = "The human's model gave no usable plan."
_NOT_AT_HOME = "The diary has the person away or asleep, or has no entry."
_NO_HOUR = "No hour of this day could be played: the person was away or asleep, or their words matched no activity."


def skipped_hours(folder: RunFolder, records: Sequence[HourRecord]) -> list[dict[str, Any]]:
    """List the hours that the run has passed without a record. Hours that are still to come are not listed."""
    settings, days = folder.manifest.settings, by_day(records)
    first, last = settings.hours
    planned = {(day.human_id, day.day): day for day in folder.human_days()}
    reached = (settings.days, last) if folder.is_finished() else max(((r.day, r.hour) for r in records), default=(0, 0))
    return [
        {"day": day, "hour": hour, "why": _why(folder, days.get(day, []), hour, planned)}
        for day in range(1, reached[0] + 1)
        for hour in range(first, last + 1)
        if (day, hour) <= reached and all(record.hour != hour for record in days.get(day, []))
    ]


def _why(
    folder: RunFolder, same_day: Sequence[HourRecord], hour: int, planned: Mapping[tuple[str, int], HumanDay]
) -> str:
    if folder.manifest.settings.played:
        return "The player skipped it."
    if not same_day:  # nothing then records whose day it was
        return _NO_HOUR if any(human.diary for human in folder.cast.humans) else _NO_PLAN
    day = planned.get((same_day[0].human_id, same_day[0].human_day))
    if reasons := [plan.skip_reason for plan in (day.hours if day else ()) if plan.hour == hour and plan.skip_reason]:
        return reasons[0]
    diary = folder.cast.human(same_day[0].human_id).diary
    if diary is None:
        return _NO_PLAN
    is_in_diary = hour in diary.days[same_day[0].human_day - 1]
    return "The diary's words matched no activity, or gave no usable tasks." if is_in_diary else _NOT_AT_HOME
