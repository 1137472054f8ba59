"""Reads a user's JSON Lines, CSV or workbook as rows, and gathers what is wrong with them."""

from __future__ import annotations

import contextlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from coopera.errors import InputError
from coopera.files.reading import explain, read_text
from coopera.files.table_formats import MAX_BYTES, is_workbook
from coopera.files.tables import MAX_ROWS, NO_VALUE, column_name, id_key, read_tables, refusal

_JOINERS = "\u200c\u200d"  # Persian words and many emoji need them


class Rows:
    def __init__(self, path: Path, needed: Sequence[str]) -> None:
        """Each row comes with its place in the file, and without the cells that are empty or say NA."""
        self.path, self._faults = path, list[str]()
        text = "" if is_workbook(path) else read_text(path, MAX_BYTES)
        if text.lstrip().startswith(("{", "[")) or (text.strip() and path.suffix.lower() == ".jsonl"):
            found = list(self._objects(text))
        else:
            found = [
                (table.place(row), {name: table.cell(row, name) for name in table.columns if name})
                for table in read_tables(path, lambda names: set(needed) <= set(names), ", ".join(needed))
                for row in table.rows
            ]
        self.rows = [(where, {key: value for key, value in row.items() if _is_given(value)}) for where, row in found]
        if not self.rows and not self._faults:
            raise InputError(f"{path} has no rows.")

    @contextlib.contextmanager
    def checking(self, where: str) -> Iterator[None]:
        try:
            yield
        except (InputError, ValidationError) as error:
            cause = explain(error)[1] if isinstance(error, ValidationError) else error
            self._faults.append(f"{self.path}, {where}: {cause}")

    def refuse_if_faulty(self) -> None:
        if self._faults:
            raise refusal(self._faults)

    def _objects(self, text: str) -> Iterator[tuple[str, dict[str, Any]]]:
        if text.count("\n") > MAX_ROWS:
            raise InputError(f"{self.path} is beyond the limit of {MAX_ROWS:,} lines.")
        for number, line in enumerate(text.split("\n"), start=1):
            with self.checking(f"line {number}"):
                if line.strip():
                    yield f"line {number}", _object(line)


class Spellings:
    """Takes ids that differ only in letter case for one id, which is spelt as it was first seen."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._known = set(known)
        self._first = {id_key(name): name for name in sorted(self._known)}

    def __call__(self, value: object, name: str) -> str:
        text = text_of(value, name)
        return text if text in self._known else self._first.setdefault(id_key(text), text)


def text_of(value: object, name: str) -> str:
    if value is None:
        raise InputError(f"{name} is missing, or is NA.")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"{name} must be text.")
    kept = "".join(letter if letter.isprintable() or letter in _JOINERS else " " for letter in str(value))
    return " ".join(unicodedata.normalize("NFC", kept).split())


def action_numbers(value: object, actions: Sequence[str], name: str) -> tuple[int, ...]:
    """Take numbers from 1, or the actions' own words. A spreadsheet may have turned "1,3" into 1.3."""
    known, numbers = {action.casefold(): number for number, action in enumerate(actions, start=1)}, list[int]()
    for given in value if isinstance(value, list) else [value]:
        text = text_of(given, name).casefold()
        if re.fullmatch(r"\[?\d{1,4}([ ,;.|]+\d{1,4})*\]?", text):
            numbers += list(map(int, re.findall(r"\d+", re.sub(r"(?<=\d)[.,]0+$", "", text))))
        else:
            numbers += [known.get(part.strip(), 0) for part in ([text] if text in known else re.split("[;|]", text))]
    if not numbers or not set(numbers) <= set(known.values()):
        raise InputError(f"{name} must be actions, or their numbers from 1 to {len(actions)}, not {str(value)[:60]!r}.")
    return tuple(dict.fromkeys(numbers))


def _is_given(value: object) -> bool:
    return value is not None and not (isinstance(value, str | float) and str(value) in NO_VALUE)


def _object(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise InputError("it is not one JSON object. JSON Lines has an object on each line.")
    return {column_name(key): entry for key, entry in value.items()}
