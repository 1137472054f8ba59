"""What the annotation page stores in a data set: each person's choices, and what they have not handed in yet."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field

from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write, shared_folder_lock
from coopera.preference.dataset import Choice, Dataset
from coopera.records.answer_log import AnswerLog, LoggedAnswer
from coopera.records.journal import Journal
from coopera.seeds import digest

Screen = tuple[str, bool]
"""A scenario's id, and whether this is its second showing."""
Chosen = tuple[int, ...]


class ChoiceLog(AnswerLog[Choice, Screen, Chosen]):
    def __init__(self, dataset: Dataset) -> None:
        super().__init__(Journal(dataset.path / "answers" / "choices.jsonl", Choice))

    def _entry(self, line: Choice) -> LoggedAnswer[Screen, Chosen]:
        return LoggedAnswer(line.person, (line.scenario, line.repeat), line.chosen or None, line.undo)

    def _line(self, entry: LoggedAnswer[Screen, Chosen]) -> Choice:
        scenario, repeat = entry.question
        return Choice(person=entry.name, scenario=scenario, chosen=entry.answer or (), repeat=repeat, undo=entry.undo)


class Unfinished(Schema):
    """One person's half-filled questionnaire, or the actions that they have ticked on a screen."""

    format: Literal[1] = 1
    person: str
    form: dict[int, int] = Field(default_factory=dict)
    screen: Screen | None = None
    ticked: Chosen = ()


class Drafts:
    """A file for each person who has something unfinished. No score reads them."""

    def __init__(self, dataset: Dataset) -> None:
        self._answers = dataset.path / "answers"

    def of(self, person: str) -> Unfinished:
        return read_json(Unfinished, file) if (file := self._file(person)).exists() else Unfinished(person=person)

    def fill_in(self, person: str, answers: Mapping[int, int]) -> None:
        with shared_folder_lock(self._answers):
            self._write(Unfinished(person=person, form={**self.of(person).form, **answers}))

    def tick(self, person: str, screen: Screen, ticked: Chosen) -> None:
        with shared_folder_lock(self._answers):
            self._write(Unfinished(person=person, screen=screen, ticked=ticked))

    def discard(self, person: str) -> None:
        with shared_folder_lock(self._answers):
            self._file(person).unlink(missing_ok=True)

    def _write(self, draft: Unfinished) -> None:
        atomic_write(self._file(draft.person), draft.model_dump_json() + "\n")

    def _file(self, person: str) -> Path:
        return self._answers / "drafts" / f"{digest(person)}.json"
