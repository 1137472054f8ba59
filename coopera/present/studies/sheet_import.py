"""Reads the answers to a rating sheet, as a spreadsheet or a crowd platform gives them back."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coopera.errors import InputError, unknown
from coopera.files.table_formats import sheets
from coopera.files.tables import Row, Table, column_name, listed, read_tables, refusal
from coopera.records.rating_study import Study
from coopera.records.ratings import RatingQuestion, Sheets, rater_name

_PLAIN_NAMES = {
    "id": ("id", "input_id"),
    "answer": ("answer_answer", "answer"),
    "rater": ("workerid", "worker_id", "prolific_pid", "participant_id", "rater"),
    "status": (),
}
"""In each row, the first of these that is filled in holds."""
_ENDINGS = {
    "id": "(^|_)id",
    "answer": "(^|_)answer",
    "rater": "(rater|worker|participant|annotator)(_?id)?",
    "status": "status",
}
"""Where those are missing or empty, the one column whose name ends like this."""
USUALLY_LEFT_OUT = ("rejected", "returned", "timed out", "expired")
_MEANINGS = dict.fromkeys(("yes", "y", "true", "1", "1.0"), True)
_MEANINGS |= dict.fromkeys(("no", "n", "false", "0", "0.0"), False)


@dataclass
class Imported:
    counted: Sheets = field(default_factory=lambda: defaultdict(dict))
    left_out: Sheets = field(default_factory=lambda: defaultdict(dict))
    """The answers of rejected work."""
    statuses: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """The answered rows by their status, and by whether that is counted."""
    sheets: list[str] = field(default_factory=list)
    """The names of those that were read, if a workbook has several."""
    other_sheets: list[str] = field(default_factory=list)
    """Those that hold something, but no answers under a header."""

    def changes(self, stored: Sheets) -> dict[str, dict[RatingQuestion, bool | None]]:
        """Return what to store. An answer that was imported earlier, and has since been rejected, is taken back."""
        changes = defaultdict[str, dict[RatingQuestion, bool | None]](dict)
        for rater, sheet in self.left_out.items():
            changes[rater] = {q: None for q, yes in sheet.items() if stored.get(rater, {}).get(q) == yes}
        for rater, sheet in self.counted.items():
            changes[rater] |= sheet
        return changes

    def remarks(self) -> list[str]:
        lines = [f"Sheets read: {listed(self.sheets)}."] if self.sheets else []
        if self.other_sheets:
            lines.append(
                f"Sheets passed over, for want of rows under an id and an answer column: {listed(self.other_sheets)}."
            )
        return lines + [
            f"Rows with the status {status[:40]!r}: {rows}, {'counted' if counted else 'left out'}."
            for (status, counted), rows in self.statuses.most_common(10)
        ]


def read_answers(
    study: Study,
    file: Path,
    rater: str | None = None,
    columns: Sequence[str] = (),
    leave_out: Collection[str] = USUALLY_LEFT_OUT,
) -> Imported:
    """Read every sheet of a file. One bad row refuses it all.

    `rater` stands for rows that name none. Each of `columns` is ROLE=NAME. `leave_out` has statuses that do not count.
    """
    named, unwanted = _parse_columns(columns), set(map(column_name, leave_out))
    known = {screen.code(question): question for screen in study.every_screen() for question in screen.questions}
    wanted = "id and answer (or name yours, as in --column answer=NAME)"
    tables = read_tables(file, lambda names: all(_fitting(names, role, named) for role in ("id", "answer")), wanted)
    imported, faults = Imported(sheets=[table.sheet for table in tables if table.sheet]), list[str]()
    if imported.sheets:
        filled = (grid.sheet for grid in sheets(file) if any(any(row.cells) for row in grid.rows))
        imported.other_sheets = [name for name in filled if name not in imported.sheets]
    for table in tables:
        roles = [_columns(table, role, named, known) for role in _PLAIN_NAMES]
        for row in table.rows:
            code, answer, name, status = (_first(table, row, names) for names in roles)
            if not answer:
                continue
            question, yes, name = known.get(code.lower()), _MEANINGS.get(answer.casefold()), name or rater or ""
            counted = not status or column_name(status) not in unwanted
            imported.statuses.update([(status, counted)] if status else [])
            try:
                if question is None:
                    raise InputError(f"the id {code[:40]!r} is not one of this run's questions.")
                if yes is None:
                    raise InputError(f"the answer must be yes or no, not {answer[:40]!r}.")
                if not name:
                    raise InputError("it names no rater. Fill in the rater column, or give --rater.")
                if not counted:
                    imported.left_out[rater_name(name)][question] = yes
                elif imported.counted[rater_name(name)].setdefault(question, yes) != yes:
                    raise InputError("this rater gave the other answer in an earlier row.")
            except InputError as error:
                faults += [f"{file}, {table.place(row)}: {error}"] * counted  # bad work is what gets rejected
    if faults:
        raise refusal(faults, "Nothing was imported.")
    if not imported.counted and not imported.statuses:
        raise InputError(f"{file} has no answers. Fill in the answer column with yes or no.")
    return imported


def _parse_columns(columns: Sequence[str]) -> dict[str, str]:
    named = {}
    for role, equals, name in (column.partition("=") for column in columns):
        if not equals or not column_name(name):
            raise InputError(f"--column takes ROLE=NAME, such as answer=Verdict, not {role + equals + name!r}.")
        if role not in _PLAIN_NAMES:
            raise unknown("role of a column", role, _PLAIN_NAMES)
        named[role] = column_name(name)
    return named


def _fitting(names: Sequence[str], role: str, named: Mapping[str, str]) -> list[str]:
    if role in named:
        return [named[role]] if named[role] in names else []
    return [name for name in names if name in _PLAIN_NAMES[role] or re.search(f"{_ENDINGS[role]}$", name)]


def _columns(table: Table, role: str, named: Mapping[str, str], codes: Collection[str]) -> list[str]:
    """Choose the columns that have a role. Of several that may hold the id, only one that has this run's ids does."""
    fitting = _fitting(table.columns, role, named)
    if role in named and not fitting:
        raise InputError(f"{table.path} has no column {named[role]!r}. It has {listed(table.header.cells, 20)}.")
    filled = [name for name in fitting if any(table.cell(row, name) for row in table.rows)]
    if role == "id" and (ids := [n for n in filled if any(table.cell(row, n).lower() in codes for row in table.rows)]):
        return ids
    if plain := [name for name in _PLAIN_NAMES[role] if name in filled]:
        return plain
    if len(filled) > 1:
        titles = listed(map(table.title, filled))
        raise InputError(f"In {table.path}, the {role} may be in any of {titles}. Give --column {role}=NAME.")
    return filled


def _first(table: Table, row: Row, columns: Sequence[str]) -> str:
    return next(filter(None, (table.cell(row, column) for column in columns)), "")
