"""Chooses which hours of a run a video or a picture shows. The choice never depends on scores."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np

from coopera.errors import InputError
from coopera.records.formats import HourRecord

_REEL_HOURS, _PAIRED_HOURS = 5, 3
Group = tuple[HourRecord, ...]
"""Hours that are shown at the same time, side by side."""


@dataclass(frozen=True)
class Selection:
    day: int | None = None
    hour: int | None = None
    side_by_side: bool = False
    same_activity: bool = False
    """Whether to pair hours in which the human does the same thing, instead of hours at the same time of day."""

    def choose(self, records: list[HourRecord], activity: Callable[[HourRecord], Hashable] = str) -> list[Group]:
        """Return the hours to show one after another, alone or in pairs.

        With no day or hour, they span the run evenly.
        """
        days = sorted({record.day for record in records})
        if not days:
            raise InputError("This run has no finished hour to show yet.")
        if self.side_by_side or self.same_activity:
            flag = "--same-activity" if self.same_activity else "--side-by-side"
            if self.day is not None:
                raise InputError(f"{flag} shows the first and the last day, so it takes no --day.")
            if len(days) < 2:
                raise InputError(f"{flag} needs a run of at least two days.")
            pairs = self._pairs(records, days[0], days[-1], activity if self.same_activity else lambda r: r.hour)
            return [pairs[index] for index in spread(len(pairs), _PAIRED_HOURS)]
        if self.day is None and self.hour is None:
            return [(records[index],) for index in spread(len(records), _REEL_HOURS)]
        if self.day is not None and self.day not in days:
            raise InputError(f"This run has no day {self.day}. It has days {days[0]} to {days[-1]}.")
        return [(record,) for record in self._of_day(records, self.day or days[-1])]

    def _pairs(self, records: list[HourRecord], first: int, last: int, key: Callable[..., Hashable]) -> list[Group]:
        """Pair each hour of the first day with the hour of the last that has the same key and the nearest time."""
        later, pairs = [record for record in records if record.day == last], dict[Hashable, Group]()
        for record in self._of_day(records, first):
            if alike := [other for other in later if key(other) == key(record)]:
                pairs.setdefault(key(record), (record, min(alike, key=lambda other: abs(other.hour - record.hour))))
        if not pairs:
            what = "activity" if self.same_activity else "hour"
            when = f" at {self.hour}:00" if self.hour else ""
            raise InputError(f"Days {first} and {last} have no {what} in common{when}.")
        return list(pairs.values())

    def _of_day(self, records: list[HourRecord], day: int) -> list[HourRecord]:
        hours = [record for record in records if record.day == day]
        if chosen := [record for record in hours if self.hour in (None, record.hour)]:
            return chosen
        raise InputError(f"Day {day} has no hour {self.hour}. It has: {', '.join(str(r.hour) for r in hours)}.")


def spread(length: int, most: int) -> list[int]:
    """Return at most `most` indices, spread evenly over a list of the given length."""
    return sorted({int(index) for index in np.linspace(0, length - 1, most).round()})
