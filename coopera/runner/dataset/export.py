"""Writes recorded hours into a data set's folder, and skips those that are there already."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, nullcontext
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from coopera.editions import DEFAULT_EDITION, EDITIONS, check_edition
from coopera.env.episode import resolve, schedule_days
from coopera.env.executors import Executors
from coopera.env.hour import watch_first_task
from coopera.env.recorded import MOST_DAYS, RecordedHour, recorded_episode
from coopera.errors import InputError, unknown
from coopera.files.reading import read_json
from coopera.files.writing import atomic_write, folder_lock, refuse_occupied
from coopera.human.profile import edition_of, human_ids, model_free_split
from coopera.human.taste_judge import TasteJudge
from coopera.models.roles import Models
from coopera.records.frame_cache import store_frame
from coopera.records.settings import Settings
from coopera.records.version import version
from coopera.runner.dataset.card import card
from coopera.runner.dataset.formats import ABOUT_FILE, SPLITS, ExportInfo, Key, example, examples_file

_NO_TEST = "Test people are not exported: a policy that has learnt from them cannot be scored on them."
_HOURS_WORTH_AN_ENGINE = 13


@dataclass(frozen=True)
class Exported:
    """What a split holds after an export, and how many of its hours that export added."""

    humans: list[str]
    hours: int
    added: int
    look: str | None


class Row(NamedTuple):
    """An hour that is ready to be written. It is kept small, since an export can have very many."""

    line: str
    frame_files: tuple[str, ...]


def choose_edition(named: int | None, humans: Sequence[str], out: Path) -> int:
    """Return the edition that is `named`, or else that of the people, or of an earlier export, or the default."""
    edition = edition_of(humans) if named is None else named
    if edition is None and (out / ABOUT_FILE).is_file():
        edition = read_json(ExportInfo, out / ABOUT_FILE).edition
    return check_edition(edition)


def choose_people(split: str, humans: Sequence[str], edition: int, most: int | None = None) -> list[str]:
    """Return the `humans` who are named, or else the split's people. With `most`, return only the first so many."""
    if split not in SPLITS:
        raise InputError(f"{_NO_TEST} Choose train or dev.") if split == "test" else unknown("split", split, SPLITS)
    if not EDITIONS[edition].splits:
        raise InputError(f"Edition {edition} has no train or dev people to export. Give --edition {DEFAULT_EDITION}.")
    people = human_ids(edition, split)
    for name in (name for name in humans if name not in people and model_free_split(name, edition) != split):
        if name in human_ids(edition, "test"):
            raise InputError(f"{name} is a test person. {_NO_TEST}")
        raise unknown(f"{split} person", name, people)
    return list(dict.fromkeys(humans or people))[:most]


def rows_of(human: str, days: range | None, settings: Settings) -> dict[Key, Row]:
    """Return a person's hours in these days and in the settings' hours."""
    (first, last), rows = settings.hours, {}
    cast, hours = recorded_episode(human, settings.type, settings.edition, days[-1] if days else MOST_DAYS)
    judge = TasteJudge(cast.humans[0].profile, cast.homes[0], Models({}), recorded=False)
    for hour in hours:
        if (days is None or hour.planned.day in days) and first <= hour.planned.plan.hour <= last:
            row = example(hour, judge, frames=settings.frames)
            rows[row.key] = Row(row.model_dump_json(), row.frames_file_names)
    return rows


def export(
    out: Path,
    split: str,
    rows: Mapping[Key, Row],
    settings: Settings,
    workers: int = 1,
    progress: Callable[[int, int], None] = lambda done, missing: None,
) -> Exported:
    """Add the `rows` to the folder. An hour counts once its whole line is written, so a stopped export can go on."""
    settings, cast = resolve(settings)
    with closing(Executors(settings)) as executors:
        look = executors.ready_for(schedule_days(settings, cast)[0]).look()
        about = ExportInfo(
            edition=settings.edition, type=settings.type, engine=settings.engine, look=look, version=version()
        )
        out.mkdir(parents=True, exist_ok=True)
        with folder_lock(out):
            _claim(out, about)
            splits = {name: _stored(out, name, about) for name in SPLITS}
            lines, journal = splits[split], examples_file(out, split, about)
            missing = [key for key in rows if key not in lines]
            had, lock = len(lines), threading.Lock()

            def add(key: Key, jpegs: Sequence[bytes]) -> None:
                for name, jpeg in zip(rows[key].frame_files, jpegs, strict=True):
                    store_frame(out / split / name, jpeg)
                with lock, journal.path.open("a", encoding="utf-8") as file:
                    print(rows[key].line, file=file)
                    lines[key] = rows[key].line
                    progress(len(lines) - had, len(missing))

            try:
                if settings.frames:
                    _write(journal.path, lines)  # This drops a half-written line, and any hour that has lost a frame.
                    _draw(missing, executors, settings, workers, add)
                else:
                    lines |= {key: rows[key].line for key in missing}
            finally:
                _write(journal.path, lines)
                atomic_write(out / "README.md", card(about, splits))
    return Exported(sorted({key[0] for key in lines}), len(lines), len(lines) - had, about.look)


def check_folder(out: Path) -> None:
    """Refuse a folder that is neither new nor an earlier export."""
    names = {path.name for path in out.glob("*") if not path.match(".*.part")}
    if ABOUT_FILE not in names and names != {".lock"}:
        refuse_occupied(out)


def _claim(out: Path, about: ExportInfo) -> None:
    """Mark a new folder as this data set's, or check that an existing one was exported in the same way."""
    for draft in out.rglob(".*.part"):
        draft.unlink()
    if not (out / ABOUT_FILE).exists():
        atomic_write(out / ABOUT_FILE, about.model_dump_json(indent=2) + "\n")
    for key, theirs in read_json(ExportInfo, out / ABOUT_FILE):
        if theirs != (ours := getattr(about, key)):
            raise InputError(f"{out} was exported with {key} {theirs}, not {ours}. Choose another --out.")


def _stored(out: Path, split: str, about: ExportInfo) -> dict[Key, str]:
    """Return the line of each hour that a split has, with all of its frames."""
    journal = examples_file(out, split, about)
    rows = (row for _, row in journal.read()) if journal.path.exists() else ()
    whole = (row for row in rows if all((out / split / name).is_file() for name in row.frames_file_names))
    return {row.key: row.model_dump_json() for row in whole}


def _write(file: Path, lines: Mapping[Key, str]) -> None:
    atomic_write(file, b"".join(f"{lines[key]}\n".encode() for key in sorted(lines)))


def _draw(
    keys: Sequence[Key],
    started: Executors,
    settings: Settings,
    workers: int,
    add: Callable[[Key, Sequence[bytes]], None],
) -> None:
    """Draw the frames that a run would show. Each worker has an engine for one stretch of the hours.

    Threads will do, as each engine is a process.
    """
    length, stopped = max(math.ceil(len(keys) / workers), _HOURS_WORTH_AN_ENGINE), threading.Event()

    def play(start: int) -> None:
        with closing(Executors(settings)) if start else nullcontext(started) as executors:
            for key, (scheduled, planned) in _hours(keys[start : start + length], settings):
                add(key, watch_first_task(executors.ready_for(scheduled), planned))
                if stopped.is_set():
                    return

    with ThreadPoolExecutor(workers) as pool:
        try:
            for stretch in as_completed([pool.submit(play, start) for start in range(0, len(keys), length)]):
                stretch.result()
        finally:
            stopped.set()


def _hours(keys: Sequence[Key], settings: Settings) -> Iterator[tuple[Key, RecordedHour]]:
    """Find the hours of some rows again. Keeping them for all of a thousand people would take gigabytes."""
    for human, own in groupby(keys, lambda key: key[0]):
        wanted = set(own)
        for hour in recorded_episode(human, settings.type, settings.edition, max(wanted)[1])[1]:
            if (key := (human, hour.planned.day, hour.planned.plan.hour)) in wanted:
                yield key, hour
