"""Gives each of the benchmark's hours to one activity."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.human.importing.diary.log import DiaryEntry
from coopera.human.importing.diary.options import Notes
from coopera.human.importing.diary.times import HOUR, MINUTE
from coopera.human.importing.diary.whereabouts import Absence, Whereabouts


@dataclass
class Hours:
    days: list[dict[int, str]] = field(default_factory=list)
    """Those that have an hour awake at home."""
    dropped: Counter[tuple[Absence, str]] = field(default_factory=Counter)
    """Hours away or asleep, by cause and activity."""
    too_short: int = 0
    """Hours in which no activity lasted long enough."""


def fill_hours(entries: Sequence[DiaryEntry], whereabouts: Whereabouts, min_minutes: int, limit: int | None) -> Hours:
    """An hour that is spent mostly at home goes to the activity that fills most of it, or on a tie to the earlier."""
    within = defaultdict[int, list[DiaryEntry]](list)
    for entry in sorted(entries, key=lambda entry: (entry.start, entry.activity)):
        for hour in _hours_of(entry):
            within[hour].append(entry)
    absences = {key: whereabouts.absence(*key) for key in {(entry.activity, entry.place) for entry in entries}}
    hours, days = Hours(), dict[int, dict[int, str]]()
    for hour, rivals in sorted(within.items()):
        if len(days) == limit and hour // 24 not in days:
            break
        home = [entry for entry in rivals if not absences[entry.activity, entry.place]]
        out = [entry for entry in rivals if absences[entry.activity, entry.place]]
        side = max(home, out, key=lambda some: (_covered(some, hour), some[:1] == rivals[:1]))
        by_activity = defaultdict[str, list[DiaryEntry]](list)
        for entry in side:
            by_activity[entry.activity.casefold()].append(entry)
        longest = max(by_activity.values(), key=partial(_covered, hour=hour))
        winner = longest[0]
        if _covered(longest, hour) < min_minutes * MINUTE:
            hours.too_short += 1
        elif absence := absences[winner.activity, winner.place]:
            hours.dropped[absence, winner.activity] += 1
        else:
            days.setdefault(hour // 24, {})[hour % 24] = winner.activity
    hours.days = list(days.values())
    return hours


def note_oddities(entries: Sequence[DiaryEntry], notes: Notes) -> None:
    """Both are signs of a file that was misread."""
    lasting = sorted((e for e in entries if e.activity and e.end > e.start), key=lambda entry: entry.start)
    for entry in lasting:
        if not _hours_of(entry):
            notes.add(f"Outside the hours from {FIRST_HOUR}:00 to {LAST_HOUR + 1}:00", entry.where)
    for earlier, later in pairwise(lasting):
        if min(earlier.end, later.end) - later.start >= HOUR / 2 and earlier.activity != later.activity:
            remark = "Overlaps another row (if the file has several days or people, name their column with --column)"
            notes.add(remark, later.where)


def _hours_of(entry: DiaryEntry) -> list[int]:
    touched = range(entry.start // HOUR, math.ceil(entry.end / HOUR)) if entry.end > entry.start else ()
    return [hour for hour in touched if entry.activity and FIRST_HOUR <= hour % 24 <= LAST_HOUR]


def _covered(stretches: Iterable[DiaryEntry], hour: int) -> int:
    """Count the seconds of an hour that stretches in order cover. A row that was saved twice counts once."""
    total, reached = 0, hour * HOUR
    for entry in stretches:
        end = min(entry.end, (hour + 1) * HOUR)
        total += max(0, end - max(entry.start, reached))
        reached = max(reached, end)
    return total
