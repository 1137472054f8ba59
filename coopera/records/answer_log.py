"""People's answers in an append-only file, with corrections and undo. Several processes may write at once."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from coopera.files.reading import Schema
from coopera.files.writing import shared_folder_lock
from coopera.records.journal import Journal

Line = TypeVar("Line", bound=Schema)
Q = TypeVar("Q")
A = TypeVar("A")
UndoMark = Annotated[bool, Field(exclude_if=lambda undo: not undo)]
"""`LoggedAnswer.undo` as a field of a line, written only when it is true."""


@dataclass(frozen=True)
class LoggedAnswer(Generic[Q, A]):
    """What one line of the file says."""

    name: str
    question: Q
    answer: A | None
    """None leaves the question unanswered."""
    undo: bool = False
    """Whether this line undoes a correction. Its `answer` is then the earlier answer, which holds again."""


class AnswerLog(ABC, Generic[Line, Q, A]):
    """A subclass says how a `LoggedAnswer` is written as a line of its file."""

    def __init__(self, journal: Journal[Line]) -> None:
        self._journal, self._lock, self._bytes_read = journal, threading.RLock(), 0
        self._lines = Counter[str]()
        self._given: dict[str, dict[Q, list[tuple[int, A]]]] = {}
        """For each name and question, the answers that were not undone, numbered in the order they were given."""

    @abstractmethod
    def _entry(self, line: Line) -> LoggedAnswer[Q, A]: ...

    @abstractmethod
    def _line(self, entry: LoggedAnswer[Q, A]) -> Line: ...

    def read(self) -> dict[str, dict[Q, A]]:
        """Return the current answers of everyone who has any."""
        with self._lock:
            self._refresh()
            return {name: self.of(name) for name, given in self._given.items() if given}

    def names(self) -> list[str]:
        """List everyone who has ever answered, even if they have undone it all."""
        with self._lock:
            self._refresh()
            return list(self._lines)

    def of(self, name: str) -> dict[Q, A]:
        """Return one person's current answers, in the order in which they were given."""
        with self._lock:
            self._refresh()
            given = sorted(self._given.get(name, {}).items(), key=lambda pair: pair[1][-1][0])
            return {question: answers[-1][1] for question, answers in given}

    def version(self, name: str) -> int:
        """Return a number that rises with every change to a person's answers."""
        with self._lock:
            self._refresh()
            return self._lines[name]

    def add(self, sheets: Mapping[str, Mapping[Q, A | None]]) -> int:
        """Store the answers that are new or changed, and return how many those are."""
        with self._lock, shared_folder_lock(self._journal.path.parent):
            current = {name: self.of(name) for name in sheets}
            entries = [
                LoggedAnswer(name, question, answer)
                for name, sheet in sheets.items()
                for question, answer in sheet.items()
                if current[name].get(question) != answer
            ]
            self._write(entries)
        return len(entries)

    def undo(self, name: str, among: Container[Q]) -> tuple[Q, A] | None:
        """Take back a person's latest answer to any of the questions in `among`, and return it with its question.

        If that answer was a correction, the answer before it holds again.
        """
        with self._lock, shared_folder_lock(self._journal.path.parent):
            question = next((question for question in reversed(self.of(name)) if question in among), None)
            if question is None:
                return None
            *earlier, undone = (answer for _, answer in self._given[name][question])
            self._write([LoggedAnswer(name, question, earlier[-1] if earlier else None, undo=bool(earlier))])
            return question, undone

    def _write(self, entries: Sequence[LoggedAnswer[Q, A]]) -> None:
        self._refresh()
        self._journal.mend()
        self._journal.append(*map(self._line, entries))
        for entry in entries:
            self._enter(entry)
        self._bytes_read = self._size()

    def _refresh(self) -> None:
        """Read the file again if someone else has added to it."""
        if (size := self._size()) != self._bytes_read:
            entries = [self._entry(line) for _, line in self._journal.read()]
            self._given, self._lines, self._bytes_read = {}, Counter(), size
            for entry in entries:
                self._enter(entry)

    def _enter(self, entry: LoggedAnswer[Q, A]) -> None:
        self._lines[entry.name] += 1
        given = self._given.setdefault(entry.name, {})
        earlier = given.pop(entry.question, [])
        if entry.answer is not None:
            kept = earlier[:-1] if entry.undo else earlier
            restored = kept and kept[-1][1] == entry.answer
            given[entry.question] = kept if restored else [*kept, (self._lines[entry.name], entry.answer)]

    def _size(self) -> int:
        return self._journal.path.stat().st_size if self._journal.path.exists() else 0


def now() -> str:
    """Return the time as it is stored with an answer."""
    return datetime.now(UTC).isoformat(timespec="seconds")
