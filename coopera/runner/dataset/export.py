"""Writes the chosen hours that a data set's folder still lacks."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from coopera.env.assist import EpisodeEnv, UpcomingHour
from coopera.env.episode import open_models, with_engine
from coopera.env.recorded import EDITION, recorded_episode
from coopera.errors import InputError, unknown
from coopera.files.reading import read_json
from coopera.files.writing import atomic_write, folder_lock, refuse_occupied
from coopera.human.profile import human_ids
from coopera.records.formats import Cast
from coopera.records.settings import Settings
from coopera.records.version import version
from coopera.runner.dataset.card import card
from coopera.runner.dataset.formats import ABOUT_FILE, SPLITS, About, Example, example, examples_file

_NO_TEST = "Test people are not exported: a policy that has learnt from them cannot be scored on them."


@dataclass(frozen=True)
class Exported:
    """What a split has now, and how many of its hours are new."""

    humans: list[str]
    hours: int
    added: int
    look: str | None


def choose_hours(split: str, humans: Sequence[str], days: range | None, settings: Settings) -> list[UpcomingHour]:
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
    hours: Sequence[UpcomingHour],
    settings: Settings,
    workers: int = 1,
    progress: Callable[[int, int], None] = lambda done, missing: None,
) -> Exported:
    """An hour exists once its line is whole, so the same call goes on after a crash."""
    names = {path.name for path in out.glob("*") if not path.match(".*.part")}
    if ABOUT_FILE not in names and names != {".lock"}:
        refuse_occupied(out)
    settings = with_engine(settings)
    with closing(_env(hours, settings)) as env:
        about = About(edition=EDITION, type=settings.type, engine=settings.engine, look=env.look(), version=version())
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

        atomic_write(journal.path, _lines(list(kept.values())))  # without a torn line, or an hour that lost a frame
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


def _claim(out: Path, about: About) -> None:
    for draft in out.rglob(".*.part"):
        draft.unlink()
    if not (out / ABOUT_FILE).exists():
        atomic_write(out / ABOUT_FILE, about.model_dump_json(indent=2) + "\n")
    for key, theirs in read_json(About, out / ABOUT_FILE):
        if theirs != (ours := getattr(about, key)):
            raise InputError(f"{out} was exported with {key} {theirs}, and this has {ours}. Choose another --out.")


def _stored(out: Path, split: str, about: About) -> list[Example]:
    journal = examples_file(out, split, about)
    rows = [row for _, row in journal.read()] if journal.path.exists() else []
    return [row for row in rows if all((out / split / name).is_file() for name in row.frames_file_names)]


def _lines(rows: Sequence[Example]) -> str:
    return "".join(f"{row.model_dump_json()}\n" for row in sorted(rows, key=lambda row: row.key))


def _draw(
    missing: Sequence[tuple[UpcomingHour, Example]],
    settings: Settings,
    workers: int,
    add: Callable[[Example, Sequence[bytes]], None],
) -> None:
    """Play each person's hours as a run does, with no offers. Threads will do, as each engine is a process."""
    stopped = threading.Event()

    def play(own: list[tuple[UpcomingHour, Example]]) -> None:
        with closing(_env([hour for hour, _ in own], settings)) as env:
            env.reset()
            for _, row in own:
                add(row, env.finish_hour([]).jpegs)
                if stopped.is_set():
                    return
                env.advance()

    pool = ThreadPoolExecutor(workers)
    try:
        people = [pool.submit(play, list(own)) for _, own in groupby(missing, lambda pair: pair[1].human_id)]
        for person in as_completed(people):
            person.result()
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


def _env(hours: Sequence[UpcomingHour], settings: Settings) -> EpisodeEnv:
    cast = Cast(homes=(hours[0].scheduled.home,), humans=(hours[0].scheduled.human,))
    return EpisodeEnv(settings, cast, open_models(settings), hours=hours)
