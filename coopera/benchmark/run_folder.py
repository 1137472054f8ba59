"""A run on disk. Reading one executes nothing and loads no model."""

from __future__ import annotations

import contextlib
import io
import os
import shutil
import zipfile
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import filelock
import numpy as np
from pydantic import ValidationError

from coopera.benchmark.hour import FinishedHour, decode_frame, stacked
from coopera.benchmark.records import Cast, HourRecord, Manifest, NightRecord
from coopera.errors import InputError, first_line
from coopera.files import Schema, explain, refuse_occupied, write_whole
from coopera.human.plans import HumanDay
from coopera.sim.engine import Image, Snapshot
from coopera.sim.stage import FRAMES

S = TypeVar("S", bound=Schema)
_TRAJECTORY_FORMAT = 1


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._hours = path / "hours.jsonl"

    def check_vacant(self) -> None:
        advice = f"Continue it with `coopera resume {self.path}`, or choose" if self._hours.exists() else "Choose"
        refuse_occupied(self.path, f"{advice} another --out.")

    def create(self, manifest: Manifest, cast: Cast) -> None:
        self.check_vacant()
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._hours.touch(exist_ok=False)
        except FileExistsError:
            raise InputError(f"Another run has just started in {self.path}. Choose another --out.") from None
        write_whole(self.path / "cast.json", cast.model_dump_json())
        write_whole(self.path / "manifest.json", manifest.model_dump_json(indent=2) + "\n")

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """Be the only writer, and drop a last line that a crash left unfinished."""
        try:
            lock = filelock.FileLock(self.path / ".lock").acquire(timeout=0)
        except filelock.Timeout:
            raise InputError(f"Another process is writing to {self.path}.") from None
        with lock:
            os.truncate(self._hours, _read_bytes(self._hours).rfind(b"\n") + 1)
            yield

    @cached_property
    def manifest(self) -> Manifest:
        if not (self.path / "manifest.json").is_file():
            cause = "has no manifest.json" if self.path.is_dir() else "is not a folder"
            raise InputError(f"{self.path} is not a run: it {cause}.")
        return _read(Manifest, self.path / "manifest.json")

    @cached_property
    def cast(self) -> Cast:
        return _read(Cast, self.path / "cast.json")

    def hours(self) -> list[HourRecord]:
        records: list[HourRecord] = []
        for number, line in enumerate(_read_bytes(self._hours).split(b"\n")[:-1], start=1):
            if line.strip():
                record = _parse(HourRecord, line, f"{self._hours}, line {number}")
                if records and (record.day, record.hour) <= (records[-1].day, records[-1].hour):
                    raise InputError(f"{self._hours}, line {number} is damaged: the hour is repeated or out of order.")
                records.append(record)
        return records

    def human_days(self) -> list[HumanDay]:
        return [_read(HumanDay, path) for path in sorted(self.path.glob("days/day-*.json"))]

    def nights(self) -> list[NightRecord]:
        nights = (_read(NightRecord, path) for path in self.path.glob("nights/day-*/night.json"))
        return sorted(nights, key=lambda night: night.day)

    def is_finished(self) -> bool:
        return any(night.last for night in self.nights())

    def checkpoint(self, day: int) -> Path:
        return self.path / "nights" / f"day-{day:02}" / "policy"

    def frames(self, record: HourRecord) -> Image:
        frames = []
        for path in self._frame_files(record):
            with _named_if_damaged(path):
                frames.append(decode_frame(_read_bytes(path)))
        return stacked(frames)

    def trajectory(self, record: HourRecord) -> list[Snapshot]:
        path = self._trajectory_file(record)
        with _named_if_damaged(path), np.load(io.BytesIO(_read_bytes(path)), allow_pickle=False) as stored:
            if stored["format"] != _TRAJECTORY_FORMAT:
                raise InputError(f"{path} has format {stored['format']}, which needs a newer COOPERA.")
            columns = (stored[name].astype(float) for name in ("fetch", "human", "items"))
            return [Snapshot(*row) for row in zip(*columns, strict=True)]

    def add_hour(self, hour: FinishedHour, human_day: HumanDay) -> None:
        """Write the record last: an hour exists once its line is whole."""
        record = hour.record
        write_whole(self.path / "days" / f"day-{record.day:02}.json", human_day.model_dump_json())
        for path, jpeg in zip(self._frame_files(record), hour.jpegs, strict=True):
            write_whole(path, jpeg)
        if hour.trajectory:
            write_whole(self._trajectory_file(record), _archived(hour.trajectory))
        with self._hours.open("ab") as file:
            file.write(record.model_dump_json().encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def add_night(self, night: NightRecord, save: Callable[[Path], None]) -> None:
        """Write night.json last: a checkpoint without it is unfinished, and is made again."""
        checkpoint = self.checkpoint(night.day)
        shutil.rmtree(checkpoint, ignore_errors=True)
        checkpoint.mkdir(parents=True)
        save(checkpoint)
        write_whole(checkpoint.with_name("night.json"), night.model_dump_json(indent=2) + "\n")

    def _frame_files(self, record: HourRecord) -> list[Path]:
        numbers = range(1, FRAMES + 1) if self.manifest.settings.frames else ()
        return [self.path / "frames" / f"day-{record.day:02}" / f"{record.hour:02}-{n}.jpg" for n in numbers]

    def _trajectory_file(self, record: HourRecord) -> Path:
        return self.path / "trajectories" / f"day-{record.day:02}" / f"{record.hour:02}.npz"


def _archived(trajectory: list[Snapshot]) -> bytes:
    fetch, human, items = (np.array(c, np.float32) for c in zip(*(vars(s).values() for s in trajectory), strict=True))
    archive = io.BytesIO()
    np.savez_compressed(archive, format=_TRAJECTORY_FORMAT, fetch=fetch, human=human, items=items)
    return archive.getvalue()


@contextlib.contextmanager
def _named_if_damaged(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} is damaged: {first_line(error)}") from None


def _read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def _read(schema: type[S], path: Path) -> S:
    return _parse(schema, _read_bytes(path), str(path))


def _parse(schema: type[S], content: bytes, where: str) -> S:
    try:
        return schema.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise InputError(f"{where} cannot be read: {explain(error)[1]}") from None
