"""Turns real people's activity logs into days that a robot can be run against."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mode
from zoneinfo import ZoneInfo, available_timezones

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.errors import InputError, unknown
from coopera.files.tables import Row, id_key, listed, refusal
from coopera.files.writing import atomic_write_folder, refuse_occupied
from coopera.files.yaml_file import as_yaml
from coopera.human.importing.diary.columns import Columns
from coopera.human.importing.diary.hours import Hours, fill_hours, note_oddities
from coopera.human.importing.diary.log import DiaryEntry, Log
from coopera.human.importing.diary.options import Ambiguous, DiaryOptions
from coopera.human.importing.diary.sheets import open_sheets
from coopera.human.importing.diary.whereabouts import Absence, Whereabouts
from coopera.human.profile import DIARY_FILE, MAX_DIARY_DAYS, PROFILE_FILE, Diary, Profile

_EITHER_ORDER = re.compile(r"(?<![\d:./-])(0?[1-9]|1[0-2])(/(0?[1-9]|1[0-2])\b|-(0?[1-9]|1[0-2])-\d)")


@dataclass(frozen=True)
class ImportedDiaries:
    people: dict[str, Diary]
    """By name, which is "" in a file that names nobody."""
    dropped: Counter[tuple[Absence, str]]
    """Hours away or asleep, by cause and activity."""
    notes: list[str]
    bad_rows: list[str]
    """Those that were skipped, each with its fault."""


def read_diaries(path: Path, options: DiaryOptions) -> ImportedDiaries:
    sheets, whereabouts = open_sheets(path, options), Whereabouts(options.at_home, options.away)
    log, *others = _readings(sheets, options)
    if log.bad_rows and not options.skip_bad_rows:
        advice = "Mend these rows, or leave them out with --skip-bad-rows" if log.people else "No row can be read"
        raise refusal(log.bad_rows, f"Nothing was imported. {advice}. If a column is mistaken, give --column.")
    whereabouts.refuse_unused({text for some in log.people.values() for e in some for text in (e.activity, e.place)})
    people, *otherwise = (
        {name: fill_hours(some, whereabouts, options.min_minutes, options.limit) for name, some in chosen.items()}
        for chosen in (_chosen(reading, options.person) for reading in (log, *others))
    )
    if any(other != people for other in otherwise) and (found := _date_in_either_order(sheets)):
        advice = "Give --dates day-first or --dates month-first."
        raise Ambiguous(str(found[0].error(found[1], found[2], f"may have the day or the month first. {advice}")))
    for name in people:
        note_oddities(log.people[name], log.notes)
    return _result(path, people, log, options)


def profile_from(days: Sequence[Mapping[int, str]], name: str) -> Profile:
    """Describe a person by what they do most, and by each hour's commonest activity."""
    frequent = Counter(activity for day in days for activity in day.values()).most_common(6)
    persona = f"{name} spends most hours at home on: {', '.join(activity for activity, _ in frequent)}."
    usual = {hour: mode(day[hour] for day in days if hour in day) for hour in sorted({h for day in days for h in day})}
    return Profile(format=1, name=name, persona=persona, weekdays=usual)


def folders_for(people: Sequence[str], out: Path) -> dict[str, Path]:
    """One person's diary is the folder `out`. Each of several gets a folder in it, named after them."""
    if len(people) == 1:
        return {people[0]: out}
    folders, used = dict[str, Path](), Counter[str]()
    for person in people:
        used[stem := "-".join(re.findall(r"[^\W_]+", person.casefold()))[:40] or "someone"] += 1
        folders[person] = out / (stem + f"_{used[stem]}" * (used[stem] > 1))
    return folders


def write_diaries(people: Mapping[str, Diary], out: Path) -> None:
    """A profile is named after its folder."""
    refuse_occupied(out)

    def write(draft: Path) -> None:
        for person, folder in folders_for(list(people), out).items():
            name = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)).title()[:40] or "Someone"
            (own := draft / folder.relative_to(out)).mkdir(exist_ok=True)
            (own / PROFILE_FILE).write_text(as_yaml(profile_from(people[person].days, name)), encoding="utf-8")
            (own / DIARY_FILE).write_text(as_yaml(people[person]), encoding="utf-8")

    atomic_write_folder(out, write)


def _readings(sheets: Sequence[Columns], options: DiaryOptions) -> list[Log]:
    """Read dates such as 3/4/2025 both ways, and return the readings that have the fewest bad rows."""
    if options.timezone and options.timezone not in available_timezones():
        raise unknown("time zone", options.timezone, available_timezones())
    zone = ZoneInfo(options.timezone) if options.timezone else None
    orders = [options.dates == "day-first"] if options.dates else [True, False]
    logs = [Log(sheets, options, day_first, zone) for day_first in orders[:1]]
    if logs[0].bad_rows or _date_in_either_order(sheets):
        logs += [Log(sheets, options, day_first, zone) for day_first in orders[1:]]
    return [log for log in logs if len(log.bad_rows) == min(len(other.bad_rows) for other in logs)]


def _date_in_either_order(sheets: Sequence[Columns]) -> tuple[Columns, Row, str] | None:
    cells = ((sheet, row, role) for sheet in sheets for row in sheet.table.rows for role in ("day", "start"))
    return next((cell for cell in cells if _EITHER_ORDER.search(cell[0].cell(cell[1], cell[2]))), None)


def _chosen(log: Log, person: str | None) -> Mapping[str, list[DiaryEntry]]:
    if person is None:
        return log.people
    if not any(log.people):
        raise InputError("--person needs a column of people. Name it with --column person=NAME.")
    if chosen := {name: some for name, some in log.people.items() if id_key(name) == id_key(person)}:
        return chosen
    raise unknown("person", person, log.people)


def _result(path: Path, people: Mapping[str, Hours], log: Log, options: DiaryOptions) -> ImportedDiaries:
    dropped, notes = Counter[tuple[Absence, str]](), log.notes
    for name, hours in people.items():
        dropped.update(hours.dropped)
        if len(hours.days) > MAX_DIARY_DAYS:
            raise InputError(f"{path} has more than the limit of {MAX_DIARY_DAYS:,} days. Give --limit 1000.")
        if not hours.days and len(people) > 1:
            notes.add("No diary is written for those who have no hour awake at home", repr(name))
    if too_short := sum(hours.too_short for hours in people.values()):
        notes.add(f"Hours left empty, as nothing in them lasts --min-minutes {options.min_minutes}", str(too_short))
    diaries = {name: Diary(format=1, days=tuple(hours.days)) for name, hours in people.items() if hours.days}
    if not diaries:
        absent = listed(dict.fromkeys(absence.name for absence, _ in dropped))
        causes = [f"Taken for away or asleep, unless you name them with --at-home: {absent}."] * bool(dropped)
        lines = [f"{path} has no hour between {FIRST_HOUR}:00 and {LAST_HOUR + 1}:00 spent awake at home.", *causes]
        raise InputError("\n".join([*lines, *notes.lines(), *log.bad_rows[:3]]))
    return ImportedDiaries(diaries, dropped, notes.lines(), log.bad_rows)
