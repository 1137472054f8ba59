"""Reads a table as people save it: text with any usual delimiter and encoding, or a workbook."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from coopera.errors import InputError
from coopera.files.reading import read_text
from coopera.files.table_formats import MAX_BYTES, Grid, is_workbook, other_kind, sheets, splittings
from coopera.files.table_formats import Row as Row

MAX_ROWS = 200_000
MAX_COLUMNS = 2000
NO_VALUE = frozenset(("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>"))
"""How R, pandas, spreadsheets and databases write an empty cell."""
KINDS = "CSV or TSV text, .xlsx, .xls and .ods"
_TITLE_ROWS = 50
_LISTED = 10
_RULE = re.compile(r"[-=+:_ ]*|```\w*")


class NoHeader(InputError):
    """A file is a table, but lacks the columns that are wanted."""


@dataclass(frozen=True)
class Table:
    path: Path
    header: Row
    rows: list[Row]
    """Those below the header, without blank ones, ruled lines and repeats of the header."""
    sheet: str = ""
    """Its name, in a workbook of several."""

    @cached_property
    def columns(self) -> list[str]:
        return [column_name(cell) for cell in self.header.cells]

    def cell(self, row: Row, column: str | int) -> str:
        """Take a column by its name, or by its index. Return "" where the table or the row has no such column."""
        places = [column] if isinstance(column, int) else self._places.get(column, [])
        if len(places) > 1:
            raise self.error(self.header, column, "there are two columns of this name.")
        return row.cells[places[0]] if places and places[0] < len(row.cells) else ""

    def title(self, column: str | int) -> str:
        """Return a column's name as it is written."""
        return self.header.cells[column if isinstance(column, int) else self._places[column][0]]

    def place(self, row: Row) -> str:
        return f"sheet {self.sheet!r}, row {row.number}" if self.sheet else f"row {row.number}"

    def error(self, row: Row, column: str | int, cause: str) -> InputError:
        return InputError(f"{self.path}, {self.place(row)}, column {self.title(column)[:60]!r}: {cause}")

    def check(self, row: Row) -> None:
        """Refuse a row that was not split into the header's columns."""
        if row.fault:
            raise InputError(f"{self.path}, {self.place(row)} {row.fault}")

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for index, name in enumerate(self.columns):
            places.setdefault(name, []).append(index)
        return places


def column_name(title: str) -> str:
    """Make "Main Category" and "main_category" equal."""
    return "_".join(re.findall(r"[^\W_]+", title.casefold()))


def id_key(name: str) -> str:
    """Make "Ann", "ann" and "ANN." equal."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".")


def listed(names: Iterable[str], most: int = _LISTED) -> str:
    """Quote the first few names, and count the rest."""
    quoted = [repr(name[:40]) for name in names]
    return ", ".join(quoted[:most]) + f" and {len(quoted) - most} more" * (len(quoted) > most)


def refusal(faults: Sequence[str], *advice: str) -> InputError:
    """Make one error of several rows' faults."""
    more = [f"{len(faults) - _LISTED} more rows have faults."] * (len(faults) > _LISTED)
    return InputError("\n".join([*faults[:_LISTED], *more, *advice]))


def read_table(path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> Table:
    """Read a file that should hold one table, as `read_tables` does."""
    first, *others = tables = read_tables(path, is_header, wanted)
    if others:
        raise InputError(f"{path} has such a table on the sheets {listed(t.sheet for t in tables)}. Keep one of them.")
    return first


def read_tables(
    path: Path, is_header: Callable[[list[str]], bool], wanted: str, *, check_rows: bool = True, kinds: str = KINDS
) -> list[Table]:
    """Return a table for each sheet that has a row whose column names pass `is_header`. Text is one sheet.

    `wanted` describes such a row, and `kinds` the files that the command reads, both for the errors.
    Without `check_rows`, the caller must `check` each row.
    """
    text = None if is_workbook(path) else read_text(path, MAX_BYTES)
    passed_over: list[Row] = []
    grids = sheets(path) if text is None else splittings(path, text)
    found = filter(None, (_table(path, grid, is_header, passed_over) for grid in grids))
    tables = list(found if text is None else islice(found, 1))
    if not tables:
        if kind := other_kind(text or ""):
            raise InputError(f"{path} is {kind}. The kinds of file that are read are {kinds}.")
        titles = max((list(filter(None, row.cells)) for row in passed_over), key=_likeness_to_a_header, default=[])
        columns = f"The columns found are {listed(titles, 20)}." if titles else "It is empty."
        raise NoHeader(f"{path} needs a header with {wanted}. {columns}")
    for table in tables if check_rows else ():
        for row in table.rows:
            table.check(row)
    return [table for table in tables if table.rows] or tables[:1]


def _likeness_to_a_header(cells: list[str]) -> tuple[bool, int, int]:
    return len(cells) > 1, sum(not cell[0].isdigit() for cell in cells), len(cells)


def _table(path: Path, grid: Grid, is_header: Callable[[list[str]], bool], passed_over: list[Row]) -> Table | None:
    rows = iter(grid.rows)
    for header in islice(rows, _TITLE_ROWS):
        if is_header(list(map(column_name, header.cells))):
            below = list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))
            if len(below) > MAX_ROWS or len(header.cells) > MAX_COLUMNS:
                raise InputError(f"{path} is beyond the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns.")
            body = list(_body(header, below, grid.may_be_aligned))
            header, *body = _without_gaps([header, *body]) if grid.may_be_aligned else [header, *body]
            return Table(path, header, body, grid.sheet)
        passed_over.append(header)
    return None


def _body(header: Row, below: list[Row], may_be_aligned: bool) -> Iterator[Row]:
    named = [index for index, title in enumerate(header.cells) if title]
    for row in below:
        values = list(filter(None, row.cells))
        if row.cells == header.cells or (len(line := "".join(values)) > 2 and _RULE.fullmatch(line)):
            continue
        if may_be_aligned and named[:1] == [0] and len(values) == len(named):  # a value a column, however far apart
            placed = dict(zip(named, values, strict=True))
            yield replace(row, cells=[placed.get(index, "") for index in range(len(header.cells))])
        elif any(row.cells[len(header.cells) :]) and not row.fault:
            advice = "Put one tab between cells" if may_be_aligned else "Quote a cell that holds the delimiter"
            yield replace(row, fault=f"has more cells than the header. {advice}, or name the extra column.")
        else:
            yield row


def _without_gaps(rows: list[Row]) -> list[Row]:
    """Drop the columns that only line up the others, and so are empty in every row."""
    gaps = {index for index, title in enumerate(rows[0].cells) if not title}
    gaps = {index for index in gaps if not any(any(row.cells[index : index + 1]) for row in rows)}
    return [replace(row, cells=[c for i, c in enumerate(row.cells) if i not in gaps]) for row in rows] if gaps else rows
