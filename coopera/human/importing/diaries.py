"""Turns real people's activity logs into days that a robot can be run against."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mode
from zoneinfo import ZoneInfo, available_timezones

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.editions import DEFAULT_EDITION
from coopera.errors import InputError, unknown
from coopera.files.tables import Row, id_key, listed, refusal
from coopera.files.writing import atomic_write_folder, refuse_occupied
from coopera.files.yaml_file import as_yaml
from coopera.human.activity_matching import IMPROVISE, SKIP, ActivityMatcher
from coopera.human.importing.diary.codes import refuse_codes
from coopera.human.importing.diary.columns import Columns
from coopera.human.importing.diary.hours import Hours, fill_hours, note_oddities
from coopera.human.importing.diary.log import DiaryEntry, Log
from coopera.human.importing.diary.options import Ambiguous, DiaryOptions
from coopera.human.importing.diary.sheets import open_sheets
from coopera.human.importing.diary.whereabouts import Absence, HomeOrAway
from coopera.human.importing.notes import ImportNotes
from coopera.human.profile import DIARY_FILE, MAX_DIARY_DAYS, PROFILE_FILE, Diary, Profile
from coopera.human.repertoire import library
from coopera.models.base import Embedder

_EITHER_ORDER = re.compile(r"(?<![\d:./-])(0?[1-9]|1[0-2])(/(0?[1-9]|1[0-2])\b|-(0?[1-9]|1[0-2])-\d)")


@dataclass(frozen=True)
class ImportedDiaries:
    people: dict[str, Diary]
    """Each person's diary, by their name. The name is "" if the file names nobody."""
    dropped: Counter[tuple[Absence, str]]
    """Hours away or asleep, by cause and activity."""
    notes: list[str]
    bad_rows: list[str]
    """The rows that were skipped, each with its fault."""


def read_diaries(path: Path, options: DiaryOptions, embedder: Callable[[], Embedder]) -> ImportedDiaries:
    """Read a log. `embedder` is called only if some words have to be matched to an activity."""
    sheets = open_sheets(path, options, file_notes := ImportNotes())
    log, *others = _readings(sheets, options)
    if log.bad_rows and not options.skip_bad_rows:
        advice = "Mend these rows, or leave them out with --skip-bad-rows" if log.people else "No row can be read"
        raise refusal(log.bad_rows, f"Nothing was imported. {advice}. If a column is mistaken, give --column.")
    entries = [entry for some in log.people.values() for entry in some]
    refuse_codes(entry.activity for entry in entries)
    given = _given_matches(options.matches, {entry.activity for entry in entries})
    matcher = ActivityMatcher(embedder, library(DEFAULT_EDITION), given)
    whereabouts = HomeOrAway(options.at_home, options.away, matcher)
    whereabouts.refuse_unused({text for entry in entries for text in (entry.activity, entry.place)})
    people, *otherwise = (
        {name: fill_hours(some, whereabouts, options.min_minutes, options.limit) for name, some in chosen.items()}
        for chosen in (_chosen(reading, options.person) for reading in (log, *others))
    )
    if any(other != people for other in otherwise) and (found := _date_in_either_order(sheets)):
        advice = "Give --dates day-first or --dates month-first."
        raise Ambiguous(str(found[0].error(found[1], found[2], f"may have the day or the month first. {advice}")))
    for name in people:
        note_oddities(log.people[name], log.notes)
    _note_what_is_left_out(people, given, options, log.notes)
    return _result(path, people, matcher, [*file_notes.lines(), *log.notes.lines()], log.bad_rows)


def profile_from(days: Sequence[Mapping[int, str]], name: str) -> Profile:
    """Make a profile whose persona lists the commonest activities, and whose timetable has each hour's commonest."""
    frequent = Counter(activity for day in days for activity in day.values()).most_common(6)
    persona = f"{name} spends most hours at home on: {', '.join(activity for activity, _ in frequent)}."
    usual = {hour: mode(day[hour] for day in days if hour in day) for hour in sorted({h for day in days for h in day})}
    return Profile(format=1, name=name, persona=persona, weekdays=usual)


def folders_for(people: Sequence[str], out: Path) -> dict[str, Path]:
    """Choose each person's folder: `out` itself for one person, and a folder inside it for each of several."""
    if len(people) == 1:
        return {people[0]: out}
    folders, used = dict[str, Path](), Counter[str]()
    for person in people:
        used[stem := "-".join(re.findall(r"[^\W_]+", person.casefold()))[:40] or "someone"] += 1
        folders[person] = out / (f"{stem}_{used[stem]}" if used[stem] > 1 else stem)
    return folders


def write_diaries(people: Mapping[str, Diary], out: Path) -> None:
    """Write a diary and a profile for each person. The profile takes its name from its folder."""
    refuse_occupied(out)

    def write(draft: Path) -> None:
        for person, folder in folders_for(list(people), out).items():
            name = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)).title()[:40] or "Someone"
            (own := draft / folder.relative_to(out)).mkdir(exist_ok=True)
            (own / PROFILE_FILE).write_text(as_yaml(profile_from(people[person].days, name)), encoding="utf-8")
            (own / DIARY_FILE).write_text(as_yaml(people[person]), encoding="utf-8")

    atomic_write_folder(out, write)


def _given_matches(flags: Sequence[str], written: Collection[str]) -> dict[str, str]:
    """Turn --match flags into an activity for each spelling of their words that the file has."""
    known, matches = [*library(DEFAULT_EDITION).activities, IMPROVISE, SKIP], dict[str, str]()
    for flag in flags:
        words, _, activity = (" ".join(part.casefold().replace("_", " ").split()) for part in flag.rpartition("="))
        if not words:
            raise InputError(f'--match takes WORDS=ACTIVITY, such as "hoovering=sweeping", not {flag!r}.')
        if activity not in known:
            raise InputError(f"{unknown('activity', activity, known)} Choose from: {', '.join(known)}.")
        if not (spellings := [text for text in written if text.casefold() == words]):
            raise unknown("phrase of the diary", words, written)
        matches |= dict.fromkeys(spellings, activity)
    return matches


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


def _note_what_is_left_out(
    people: Mapping[str, Hours], given_matches: Collection[str], options: DiaryOptions, notes: ImportNotes
) -> None:
    for name, hours in people.items():
        for place in hours.outlasted:
            notes.add("Left out, because it is not the main activity of any hour", place)
        if hours.is_cut_short:
            notes.add("Later days are left out by --limit", f"after day {options.limit} of {name or 'the diary'}")
        if not hours.days and len(people) > 1:
            notes.add("No diary is written for those who have no hour awake at home", repr(name))
    if too_short := sum(hours.too_short for hours in people.values()):
        notes.add(
            f"Hours left empty, because nothing in them lasts --min-minutes {options.min_minutes}", str(too_short)
        )
    kept = {words.casefold() for hours in people.values() for day in hours.days for words in day.values()}
    for words in sorted({words.casefold() for words in given_matches} - kept):
        notes.add("--match has no effect on words that fill no hour at home (see --at-home)", repr(words))


def _result(
    path: Path, people: Mapping[str, Hours], matcher: ActivityMatcher, notes: list[str], bad_rows: list[str]
) -> ImportedDiaries:
    dropped, diaries = Counter[tuple[Absence, str]](), dict[str, Diary]()
    for name, hours in people.items():
        dropped.update(hours.dropped)
        if len(hours.days) > MAX_DIARY_DAYS:
            raise InputError(f"{path} has more than the limit of {MAX_DIARY_DAYS:,} days. Give --limit 1000.")
        if hours.days:
            matches = {words: matcher.match(words) for day in hours.days for words in day.values()}
            diaries[name] = Diary(format=1, matches=matches, days=tuple(hours.days))
    if not diaries:
        lines = [f"{path} has no hour between {FIRST_HOUR}:00 and {LAST_HOUR + 1}:00 spent awake at home."]
        if absent := listed(dict.fromkeys(absence.name for absence, _ in dropped)):
            lines.append(f"These were taken to mean away or asleep. To keep one, name it with --at-home: {absent}.")
        raise InputError("\n".join([*lines, *notes, *bad_rows[:3]]))
    return ImportedDiaries(diaries, dropped, notes, bad_rows)
