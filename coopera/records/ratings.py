"""The ratings that people have given a run. Several servers and imports may write them at once."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from coopera.files.reading import Schema
from coopera.records.answer_log import AnswerLog, LoggedAnswer, UndoMark, now
from coopera.records.journal import Journal


class RatingQuestion(Schema):
    """Would this candidate be welcome in this hour?"""

    day: int
    hour: int
    item: str
    target: str | None = None
    repeat: bool = False
    """Whether the question is being asked a second time. Such answers only measure a rater's consistency."""


class Answer(Schema):
    format: Literal[1] = 1
    rater: str
    question: RatingQuestion
    yes: bool | None
    """None takes an earlier answer back."""
    time: str
    undo: UndoMark = False


Sheets = dict[str, dict[RatingQuestion, bool]]
"""Each rater's current answers, in the order in which they were given."""


class Answers(AnswerLog[Answer, RatingQuestion, bool]):
    """The ratings of one run."""

    def __init__(self, run: Path) -> None:
        super().__init__(Journal(run / "ratings" / "answers.jsonl", Answer))

    def _entry(self, line: Answer) -> LoggedAnswer[RatingQuestion, bool]:
        return LoggedAnswer(line.rater, line.question, line.yes, line.undo)

    def _line(self, entry: LoggedAnswer[RatingQuestion, bool]) -> Answer:
        return Answer(rater=entry.name, question=entry.question, yes=entry.answer, time=now(), undo=entry.undo)
