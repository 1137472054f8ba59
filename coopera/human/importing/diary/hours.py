"""Chooses one activity for each of the benchmark's hours."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.human.importing.diary.log import DiaryEntry
from coopera.human.importing.diary.times import HOUR, MINUTE
from coopera.human.importing.diary.whereabouts import Absence, HomeOrAway
from coopera.human.importing.notes import ImportNotes


@dataclass
class Hours:
    days: list[dict[int, str]] = field(default_factory=list)
    """The days that have at least one hour awake at home."""
    dropped: Counter[tuple[Absence, str]] = field(default_factory=Counter)
    """Hours away or asleep, by cause and activity."""
    too_short: int = 0
    """How many hours had no activity that lasted long enough."""
    outlasted: list[str] = field(default_factory=list, compare=False)
    """Where the entries are whose activity was chosen for none of their hours."""
    is_cut_short: bool = field(default=False, compare=False)
    """Whether --limit left out later entries."""


def fill_hours(entries: Sequence[DiaryEntry], whereabouts: HomeOrAway, min_minutes: int, limit: int | None) -> Hours:
    """Drop each hour that is mostly spent away or asleep, and give the others the activity that fills most of them.

    On a tie, the activity that began first is chosen.
    """
    within = defaultdict[int, list[DiaryEntry]](list)
    for entry in sorted(entries, key=lambda entry: (entry.start, entry.activity)):
        for hour in _hours_of(entry):
            within[hour].append(entry)
    absence_in = cache(whereabouts.absence)
    hours, days, is_chosen = Hours(), dict[int, dict[int, str]](), dict[DiaryEntry, bool]()
    for hour, rivals in sorted(within.items()):
        if len(days) == limit and hour // 24 not in days:
            hours.is_cut_short = True
            break
        for entry in rivals:
            is_chosen.setdefault(entry, False)
        home = [entry for entry in rivals if not absence_in(entry.activity, entry.place)]
        out = [entry for entry in rivals if absence_in(entry.activity, entry.place)]
        side = max(home, out, key=lambda some: (_covered(some, hour), some[:1] == rivals[:1]))
        by_activity = defaultdict[str, list[DiaryEntry]](list)
        for entry in side:
            by_activity[entry.activity.casefold()].append(entry)
        longest = max(by_activity.values(), key=partial(_covered, hour=hour))
        winner = longest[0]
        if _covered(longest, hour) < min_minutes * MINUTE:
            hours.too_short += 1
            continue
        is_chosen.update(dict.fromkeys(longest, True))
        if absence := absence_in(winner.activity, winner.place):
            hours.dropped[absence, winner.activity] += 1
        else:
            days.setdefault(hour // 24, {})[hour % 24] = winner.activity
    hours.days = list(days.values())
    hours.outlasted = [entry.where for entry, chosen in is_chosen.items() if not chosen]
    return hours


def note_oddities(entries: Sequence[DiaryEntry], notes: ImportNotes) -> None:
    """Note the entries that are outside the benchmark's hours or overlap. Many of either suggest a misread file."""
    lasting = sorted((e for e in entries if e.activity and e.end > e.start), key=lambda entry: entry.start)
    for entry in lasting:
        if not _hours_of(entry):
            notes.add(f"Left out, because it is outside the hours {FIRST_HOUR}:00 to {LAST_HOUR + 1}:00", entry.where)
    for earlier, later in pairwise(lasting):
        if min(earlier.end, later.end) - later.start >= HOUR / 2 and earlier.activity != later.activity:
            remark = "Overlaps another row (if the file has several days or people, name their column with --column)"
            notes.add(remark, later.where)


def _hours_of(entry: DiaryEntry) -> list[int]:
    touched = range(entry.start // HOUR, math.ceil(entry.end / HOUR)) if entry.end > entry.start else ()
    return [hour for hour in touched if entry.activity and FIRST_HOUR <= hour % 24 <= LAST_HOUR]


def _covered(entries: Iterable[DiaryEntry], hour: int) -> int:
    """Count the seconds of an hour that some entries cover, sorted by start. Time that two cover counts once."""
    total, reached = 0, hour * HOUR
    for entry in entries:
        end = min(entry.end, (hour + 1) * HOUR)
        total += max(0, end - max(entry.start, reached))
        reached = max(reached, end)
    return total
