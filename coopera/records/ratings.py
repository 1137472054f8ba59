"""The answers in a run folder. Raters, imports and a run in progress may all write at once."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from coopera.errors import InputError
from coopera.files import Schema, shared_folder_lock
from coopera.records.journal import Journal

MAX_NAME_LENGTH = 80


class Question(Schema):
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
    question: Question
    yes: bool | None
    """None takes an earlier answer back."""
    time: str


Sheets = dict[str, dict[Question, bool]]
"""Each rater's standing answers, the latest last."""


def rater_name(typed: str) -> str:
    """Make one rater of "Ana Li" and " ana  li"."""
    name = " ".join(unicodedata.normalize("NFC", typed).casefold().split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(f"A rater needs a name of 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


class Answers:
    def __init__(self, run: Path) -> None:
        self._journal = Journal(run / "ratings" / "answers.jsonl", Answer)
        self._known: tuple[int, Sheets] = (0, {})

    def read(self) -> Sheets:
        """The file is read again only if someone else has added to it."""
        if (size := self._size()) != self._known[0]:
            sheets: Sheets = {}
            for _, answer in self._journal.read():
                _enter(sheets, answer)
            self._known = size, sheets
        return {rater: sheet for rater, sheet in self._known[1].items() if sheet}

    def add(self, sheets: Mapping[str, Mapping[Question, bool | None]]) -> int:
        """Store the answers that change anything, and return their number."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with shared_folder_lock(self._journal.path.parent):
            standing = self.read()
            answers = [
                Answer(rater=rater, question=question, yes=yes, time=now)
                for rater, sheet in sheets.items()
                for question, yes in sheet.items()
                if standing.get(rater, {}).get(question) != yes
            ]
            self._journal.mend()
            self._journal.append(*answers)
            for answer in answers:
                _enter(self._known[1], answer)
            self._known = self._size(), self._known[1]
        return len(answers)

    def _size(self) -> int:
        return self._journal.path.stat().st_size if self._journal.path.exists() else 0


def _enter(sheets: Sheets, answer: Answer) -> None:
    sheet = sheets.setdefault(answer.rater, {})
    sheet.pop(answer.question, None)
    if answer.yes is not None:
        sheet[answer.question] = answer.yes
