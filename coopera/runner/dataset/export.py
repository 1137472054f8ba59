"""Writes recorded hours into a data set's folder, and skips those that are there already."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from coopera.env.episode import with_engine
from coopera.env.executors import Executors
from coopera.env.hour import watch_first_task
from coopera.env.recorded import EDITION, RecordedHour, recorded_episode
from coopera.errors import InputError, unknown
from coopera.files.reading import read_json
from coopera.files.writing import atomic_write, folder_lock, refuse_occupied
from coopera.human.profile import human_ids
from coopera.records.settings import Settings
from coopera.records.version import version
from coopera.runner.dataset.card import card
from coopera.runner.dataset.formats import ABOUT_FILE, SPLITS, Example, ExportInfo, example, examples_file

_NO_TEST = "Test people are not exported: a policy that has learnt from them cannot be scored on them."


@dataclass(frozen=True)
class Exported:
    """What a split holds after an export, and how many of its hours that export added."""

    humans: list[str]
    hours: int
    added: int
    look: str | None


def choose_hours(split: str, humans: Sequence[str], days: range | None, settings: Settings) -> list[RecordedHour]:
    if split not in SPLITS:
        raise InputError(f"{_NO_TEST} Choose train or dev.") if split == "test" else unknown("split", split, SPLITS)
    people, (first, last) = human_ids(EDITION, split), settings.hours
    for name in (name for name in humans if name not in people):
        if name in human_ids(EDITION, "test"):
            raise InputError(f"{name} is a test person. {_NO_TEST}")
        raise unknown(f"{split} person", name, people)
    hours = [
        hour
        for name in dict.fromkeys(humans or people)
        for hour in recorded_episode(name, settings.type)[1]
        if (days is None or hour.planned.day in days) and first <= hour.planned.plan.hour <= last
    ]
    if (lacking := sorted(set(humans) - {hour.planned.human_id for hour in hours})) or not hours:
        who = lacking[0] if lacking else f"The {split} split"
        raise InputError(f"{who} has no recorded hour of type {settings.type} in these days and hours.")
    return hours


def export(
    out: Path,
    split: str,
    hours: Sequence[RecordedHour],
    settings: Settings,
    workers: int = 1,
    progress: Callable[[int, int], None] = lambda done, missing: None,
) -> Exported:
    """Add the `hours` to the folder. An hour counts once its whole line is written, so a stopped export can go on."""
    names = {path.name for path in out.glob("*") if not path.match(".*.part")}
    if ABOUT_FILE not in names and names != {".lock"}:
        refuse_occupied(out)
    settings = with_engine(settings)
    with closing(Executors(settings)) as executors:
        look = executors.ready_for(hours[0].scheduled).look()
    about = ExportInfo(edition=EDITION, type=settings.type, engine=settings.engine, look=look, version=version())
    out.mkdir(parents=True, exist_ok=True)
    with folder_lock(out):
        _claim(out, about)
        journal = examples_file(out, split, about)
        kept = {row.key: row for row in _stored(out, split, about)}
        wanted = ((hour, example(hour, frames=settings.frames)) for hour in hours)
        missing = [(hour, row) for hour, row in wanted if row.key not in kept]
        added, lock = list[Example](), threading.Lock()

        def add(row: Example, jpegs: Sequence[bytes]) -> None:
            for name, jpeg in zip(row.frames_file_names, jpegs, strict=True):
                atomic_write(out / split / name, jpeg)
            with lock:
                journal.append(row)
                added.append(row)
                progress(len(added), len(missing))

        # Writing the file afresh drops a half-written line, and any hour that has lost a frame.
        atomic_write(journal.path, _lines(list(kept.values())))
        try:
            if settings.frames:
                _draw(missing, settings, workers, add)
            else:
                added += [row for _, row in missing]
        finally:
            rows = [*kept.values(), *added]
            atomic_write(journal.path, _lines(rows))
            atomic_write(out / "README.md", card(about, {name: _stored(out, name, about) for name in SPLITS}))
    return Exported(sorted({row.human_id for row in rows}), len(rows), len(added), about.look)


def _claim(out: Path, about: ExportInfo) -> None:
    """Mark a new folder as this data set's, or check that an existing one was exported in the same way."""
    for draft in out.rglob(".*.part"):
        draft.unlink()
    if not (out / ABOUT_FILE).exists():
        atomic_write(out / ABOUT_FILE, about.model_dump_json(indent=2) + "\n")
    for key, theirs in read_json(ExportInfo, out / ABOUT_FILE):
        if theirs != (ours := getattr(about, key)):
            raise InputError(f"{out} was exported with {key} {theirs}, not {ours}. Choose another --out.")


def _stored(out: Path, split: str, about: ExportInfo) -> list[Example]:
    journal = examples_file(out, split, about)
    rows = [row for _, row in journal.read()] if journal.path.exists() else []
    return [row for row in rows if all((out / split / name).is_file() for name in row.frames_file_names)]


def _lines(rows: Sequence[Example]) -> str:
    return "".join(f"{row.model_dump_json()}\n" for row in sorted(rows, key=lambda row: row.key))


def _draw(
    missing: Sequence[tuple[RecordedHour, Example]],
    settings: Settings,
    workers: int,
    add: Callable[[Example, Sequence[bytes]], None],
) -> None:
    """Draw the frames that a run would show, one person to a worker. Threads will do, as each engine is a process."""
    stopped = threading.Event()

    def play(own: list[tuple[RecordedHour, Example]]) -> None:
        with closing(Executors(settings)) as executors:
            for hour, row in own:
                add(row, watch_first_task(executors.ready_for(hour.scheduled), hour.planned))
                if stopped.is_set():
                    return

    pool = ThreadPoolExecutor(workers)
    try:
        people = [pool.submit(play, list(own)) for _, own in groupby(missing, lambda pair: pair[1].human_id)]
        for person in as_completed(people):
            person.result()
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
