"""Turns a real person's activity log into days that a robot can be run against."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mode

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.errors import InputError
from coopera.files import as_yaml, atomic_write_folder, refuse_occupied
from coopera.human.importing.diary_log import Entry, Log
from coopera.human.profile import DIARY_FILE, MAX_DIARY_DAYS, PROFILE_FILE, Diary, Profile

_ASLEEP = re.compile(r"\b(a?sleep\w*|slept|nap|naps|napping)\b")
_AWAY = re.compile(
    r"^out\b|\b(away|outside|outdoors?|(go|going|went|gone|eat|eating|dinner|lunch|night) out|(leave|leaving|left) "
    r"(the )?(home|house)|not (at )?home|(at|to) (the )?(work|office|school|university|church)|commut\w+|travel\w*"
    r"|driv(e|ing)|(?<!online )shopping|errands?|gym|restaurant|cinema|park|walk|walking|hik(e|ing)|jogging|cycling"
    r"|swimming|appointment|holiday|vacation)\b"
)
_OTHER_PLACE = re.compile(r"(work|office|school|university|campus|shops?|store|supermarket|cafe|car|bus|train|town)")


@dataclass(frozen=True)
class ImportedDiary:
    diary: Diary
    skipped: Counter[str]
    """The hours spent away or asleep, by activity."""


def read_diary(path: Path) -> ImportedDiary:
    log = Log(path)
    first, *others = (_hours(entries) for entries in log.readings())
    if any(other != first for other in others):
        raise log.ambiguous_date()
    days, skipped = first
    if not days:
        raise InputError(f"{path} has no hour between {FIRST_HOUR}:00 and {LAST_HOUR + 1}:00 spent awake at home.")
    if len(days) > MAX_DIARY_DAYS:
        raise InputError(f"{path} has more than the limit of {MAX_DIARY_DAYS:,} days.")
    return ImportedDiary(Diary(format=1, days=tuple(days)), skipped)


def profile_from(days: Sequence[Mapping[int, str]], name: str) -> Profile:
    """Describe a person by what they do most, and by each hour's commonest activity."""
    frequent = Counter(activity for day in days for activity in day.values()).most_common(6)
    persona = f"{name} spends most hours at home on: {', '.join(activity for activity, _ in frequent)}."
    usual = {hour: mode(day[hour] for day in days if hour in day) for hour in sorted({h for day in days for h in day})}
    return Profile(format=1, name=name, persona=persona, weekdays=usual)


def write_diary(diary: Diary, name: str, out: Path) -> None:
    refuse_occupied(out)
    profile = profile_from(diary.days, name)

    def write(folder: Path) -> None:
        (folder / PROFILE_FILE).write_text(as_yaml(profile), encoding="utf-8")
        (folder / DIARY_FILE).write_text(as_yaml(diary), encoding="utf-8")

    atomic_write_folder(out, write)


def _hours(entries: list[Entry]) -> tuple[list[dict[int, str]], Counter[str]]:
    """Give each hour to the activity that fills most of it, and on a tie to the one that began first."""
    within: defaultdict[int, defaultdict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in sorted(entries, key=lambda entry: (entry.start, entry.activity)):
        for hour in range(int(entry.start // 60), math.ceil(entry.end / 60)):
            if entry.activity and entry.end > entry.start and FIRST_HOUR <= hour % 24 <= LAST_HOUR:
                within[hour][entry.activity.casefold()].append(entry)
    days: defaultdict[int, dict[int, str]] = defaultdict(dict)
    skipped = Counter[str]()
    for hour, rivals in sorted(within.items()):
        winner = max(rivals.values(), key=partial(_minutes, hour=hour))[0]
        if _is_absent(winner):
            skipped[winner.activity] += 1
        else:
            days[hour // 24][hour % 24] = winner.activity
    return list(days.values()), skipped


def _minutes(stretches: list[Entry], hour: int) -> float:
    """Count the minutes of an hour that stretches in order cover. A row that was saved twice counts once."""
    total, reached = 0.0, hour * 60.0
    for entry in stretches:
        end = min(entry.end, (hour + 1) * 60)
        total += max(0, end - max(entry.start, reached))
        reached = max(reached, end)
    return round(total, 3)


def _is_absent(entry: Entry) -> bool:
    activity, place = entry.activity.casefold(), entry.place.casefold()
    if _ASLEEP.search(activity) or _AWAY.search(place) or _OTHER_PLACE.fullmatch(place):
        return True
    return "home" not in place and _AWAY.search(activity) is not None
