"""Which hours are rated, and in which order each rater meets their candidates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from coopera.errors import InputError
from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write, shared_folder_lock
from coopera.records.formats import JUDGED_CANDIDATES, Candidate, HourRecord, by_day
from coopera.records.ratings import RatingQuestion
from coopera.records.run_folder import RunFolder
from coopera.seeds import digest


class Sample(Schema):
    format: Literal[1] = 1
    seed: int = Field(default=0, ge=0)
    repeats: int = Field(default=3, ge=0)
    """How many of the hours are shown twice."""
    hours: tuple[tuple[int, int], ...] | None = None
    """The sampled hours, as (day, hour). None means every hour, including those that the run has yet to add."""


@dataclass(frozen=True)
class Screen:
    """One showing of an hour."""

    record: HourRecord
    questions: tuple[RatingQuestion, ...]

    def code(self, question: RatingQuestion) -> str:
        """Return a question's id. It reveals nothing, and begins with a letter so that a spreadsheet keeps it."""
        return f"q{digest(self.record.human_id, self.record.intention, question.model_dump())}"


class Study:
    def __init__(self, folder: RunFolder) -> None:
        self.folder, self._file = folder, folder.path / "ratings" / "sample.json"
        folder.manifest  # noqa: B018  (refuses a folder that is not a run)
        self._records = [record for record in folder.hours() if record.candidates]
        if not self._records:
            raise InputError(f"{folder.path} has nothing to rate: its policy has named no candidate.")
        self.sample = read_json(Sample, self._file) if self._file.exists() else Sample()
        self._stored = self.sample

    def draw(self, size: int | None = None, seed: int | None = None, repeats: int | None = None) -> None:
        """Draw a new sample, which `store` makes permanent. None keeps a value, and a `size` of 0 takes every hour."""
        old = self.sample
        seed, hours = old.seed if seed is None else seed, old.hours
        if size is not None or seed != old.seed:
            size = len(old.hours or ()) if size is None else size
            hours = tuple(sorted((r.day, r.hour) for r in _spread(self._records, seed)[:size])) or None
        self.sample = Sample(seed=seed, repeats=old.repeats if repeats is None else repeats, hours=hours)

    def store(self) -> None:
        """Store the sample in the run folder."""
        if self.sample != self._stored:
            with shared_folder_lock(self._file.parent):
                atomic_write(self._file, self.sample.model_dump_json() + "\n")
            self._stored = self.sample

    def screens(self, rater: str = "") -> list[Screen]:
        """Shuffle the hours and their candidates for a rater. The first hours come again at the end."""
        seed, chosen = (self.sample.seed, rater), set(self.sample.hours or ())
        records = [record for record in self._records if not chosen or (record.day, record.hour) in chosen]
        records.sort(key=lambda record: digest(seed, record.day, record.hour))
        showings = [(record, False) for record in records] + [(r, True) for r in records[: self.sample.repeats]]
        return [_screen(record, repeat, seed) for record, repeat in showings]

    def every_screen(self) -> list[Screen]:
        """List both showings of every hour, whether it is in the sample or not."""
        return [_screen(record, repeat, None) for record in self._records for repeat in (False, True)]


def question_about(record: HourRecord, candidate: Candidate, *, repeat: bool = False) -> RatingQuestion:
    """Name the item by its class, because a rater might recognise a policy by its wording."""
    item = candidate.item or candidate.offer.item
    return RatingQuestion(day=record.day, hour=record.hour, item=item, target=candidate.target, repeat=repeat)


def _screen(record: HourRecord, repeat: bool, seed: object) -> Screen:
    questions = {question_about(record, c, repeat=repeat) for c in record.candidates[:JUDGED_CANDIDATES]}
    return Screen(record, tuple(sorted(questions, key=lambda question: digest(seed, question.model_dump()))))


def _spread(records: Sequence[HourRecord], seed: int) -> list[HourRecord]:
    """Order the hours so that the first N of them cover the days evenly, for any N."""
    places = {
        (day, record.hour): (turn, digest(seed, day))
        for day, hours in by_day(records).items()
        for turn, record in enumerate(sorted(hours, key=lambda record: digest(seed, record.day, record.hour)))
    }
    return sorted(records, key=lambda record: places[record.day, record.hour])
