"""The answers in a run folder. Raters, imports and a run in progress may all write at once."""

from __future__ import annotations

import unicodedata
from pathlib import Path
from typing import Literal

from coopera.errors import InputError
from coopera.files.reading import Schema
from coopera.records.answer_log import AnswerLog, LoggedAnswer, UndoMark, now
from coopera.records.journal import Journal

MAX_NAME_LENGTH = 80


class RatingQuestion(Schema):
    """Would this candidate be welcome in this hour?"""

    day: int
    hour: int
    item: str
    target: str | None = None
    repeat: bool = False
    """Whether it is the second asking, which serves only to measure consistency."""


class Answer(Schema):
    format: Literal[1] = 1
    rater: str
    question: RatingQuestion
    yes: bool | None
    """None takes an earlier answer back."""
    time: str
    undo: UndoMark = False


Sheets = dict[str, dict[RatingQuestion, bool]]
"""Each rater's current answers, the latest last."""


def rater_name(typed: str) -> str:
    """Normalise a name, so that "Ana Li" and " ana  li" are one person."""
    name = " ".join(unicodedata.normalize("NFC", typed).casefold().split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(f"A name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


class Answers(AnswerLog[Answer, RatingQuestion, bool]):
    """The ratings of one run."""

    def __init__(self, run: Path) -> None:
        super().__init__(Journal(run / "ratings" / "answers.jsonl", Answer))

    def _entry(self, line: Answer) -> LoggedAnswer[RatingQuestion, bool]:
        return LoggedAnswer(line.rater, line.question, line.yes, line.undo)

    def _line(self, entry: LoggedAnswer[RatingQuestion, bool]) -> Answer:
        return Answer(rater=entry.name, question=entry.question, yes=entry.answer, time=now(), undo=entry.undo)
