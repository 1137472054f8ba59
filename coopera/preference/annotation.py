"""What the annotation page stores in a data set: each person's choices, and what they have not handed in yet."""

from __future__ import annotations

from collections.abc import Mapping
from operator import not_
from pathlib import Path
from typing import Literal

from pydantic import Field

from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write, shared_folder_lock
from coopera.preference.dataset import Choice, Dataset
from coopera.records.answer_log import AnswerLog, LoggedAnswer
from coopera.records.journal import Journal
from coopera.seeds import digest

Showing = tuple[str, bool]
"""A scenario's id, and whether the person is seeing it for the second time."""
Chosen = tuple[int, ...]


class ChoiceLog(AnswerLog[Choice, Showing, Chosen]):
    def __init__(self, dataset: Dataset) -> None:
        super().__init__(Journal(dataset.path / "answers" / "choices.jsonl", Choice))

    def _entry(self, line: Choice) -> LoggedAnswer[Showing, Chosen]:
        return LoggedAnswer(line.person, (line.scenario, line.repeat), line.chosen or None, line.undo)

    def _line(self, entry: LoggedAnswer[Showing, Chosen]) -> Choice:
        scenario, repeat = entry.question
        return Choice(person=entry.name, scenario=scenario, chosen=entry.answer or (), repeat=repeat, undo=entry.undo)


class Unfinished(Schema):
    """One person's half-filled questionnaire, or the actions that they have ticked and not handed in."""

    format: Literal[1] = 1
    person: str
    form: dict[int, int] = Field(default_factory=dict)
    screen: Showing | None = None
    """The scenario in which they ticked last."""
    ticked: Chosen = ()
    set_aside: tuple[tuple[Showing, Chosen], ...] = Field(default=(), exclude_if=not_)
    """Their ticks in other scenarios, which they left by pressing Undo."""

    def ticks(self) -> dict[Showing, Chosen]:
        ticks = dict(self.set_aside)
        if self.screen:
            ticks[self.screen] = self.ticked
        return ticks


class Drafts:
    """Keeps a file for each person who has something unfinished. No score reads these files."""

    def __init__(self, dataset: Dataset) -> None:
        self._answers = dataset.path / "answers"

    def names(self) -> list[str]:
        return [read_json(Unfinished, file).person for file in self._answers.glob("drafts/*.json")]

    def of(self, person: str) -> Unfinished:
        return read_json(Unfinished, file) if (file := self._file(person)).exists() else Unfinished(person=person)

    def fill_in(self, person: str, answers: Mapping[int, int]) -> None:
        self._write(Unfinished(person=person, form={**self.of(person).form, **answers}))

    def tick(self, person: str, showing: Showing, ticked: Chosen) -> None:
        self._write(Unfinished(person=person, screen=showing, ticked=ticked, set_aside=self._others(person, showing)))

    def forget_ticks(self, person: str, showing: Showing) -> None:
        if others := self._others(person, showing):
            self._write(Unfinished(person=person, set_aside=others))
        else:
            self.discard(person)

    def discard(self, person: str) -> None:
        with shared_folder_lock(self._answers):
            self._file(person).unlink(missing_ok=True)

    def _others(self, person: str, showing: Showing) -> tuple[tuple[Showing, Chosen], ...]:
        return tuple((other, ticked) for other, ticked in self.of(person).ticks().items() if other != showing)

    def _write(self, draft: Unfinished) -> None:
        with shared_folder_lock(self._answers):
            atomic_write(self._file(draft.person), draft.model_dump_json() + "\n")

    def _file(self, person: str) -> Path:
        return self._answers / "drafts" / f"{digest(person)}.json"
