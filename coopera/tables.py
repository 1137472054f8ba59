"""Reads a table as people save it: CSV with any usual delimiter and encoding, or an Excel workbook."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from coopera.errors import InputError, first_line
from coopera.files import read_text

MAX_BYTES = 50_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 2000
_TITLE_ROWS = 50
_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: list[str]


@dataclass(frozen=True)
class Table:
    path: Path
    header: Row
    rows: list[Row]
    """Those below the header, without blank ones and repeats of the header."""

    @cached_property
    def columns(self) -> list[str]:
        return [column_name(cell) for cell in self.header.cells]

    def cell(self, row: Row, column: str) -> str:
        """Return "" where the table or the row has no such column."""
        places = self._places.get(column, [])
        if len(places) > 1:
            raise self.error(self.header, column, "there are two columns of this name.")
        return row.cells[places[0]] if places and places[0] < len(row.cells) else ""

    def error(self, row: Row, column: str, cause: str) -> InputError:
        title = self.header.cells[self._places[column][0]]
        return InputError(f"{self.path}, row {row.number}, column {title!r}: {cause}")

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for index, name in enumerate(self.columns):
            places.setdefault(name, []).append(index)
        return places


def column_name(title: str) -> str:
    """Make "Main Category" and "main_category" equal."""
    return "_".join(re.findall(r"[^\W_]+", title.casefold()))


def read_table(path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> Table:
    """Find the first row whose column names pass `is_header`. `wanted` describes such a row, for the error."""
    for reading in _sheets(path) if zipfile.is_zipfile(path) else _delimited(path):
        rows = (Row(number, list(map(_tidy, cells))) for number, cells in enumerate(reading, start=1))
        header = next((row for row in islice(rows, _TITLE_ROWS) if is_header(list(map(column_name, row.cells)))), None)
        if header is not None:
            below = list(islice(rows, MAX_ROWS + 1))
            if len(below) > MAX_ROWS or len(header.cells) > MAX_COLUMNS:
                raise InputError(f"{path} is beyond the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns.")
            below = [row for row in below if any(row.cells) and row.cells != header.cells]
            if long := next((row for row in below if any(row.cells[len(header.cells) :])), None):
                raise InputError(f"{path}, row {long.number} has more cells than the header. Is a quote missing?")
            return Table(path, header, below)
    raise InputError(f"{path} needs a header with {wanted}.")


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", _CONTROL_CODES.sub("", cell)).strip()


def _delimited(path: Path) -> Iterator[Iterable[list[str]]]:
    text = read_text(path, MAX_BYTES)

    def rows(delimiter: str) -> Iterator[list[str]]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            yield from reader
        except csv.Error as error:
            raise InputError(f"{path}, line {reader.line_num} cannot be read: {error}.") from None

    return map(rows, ",;\t|")


def _sheets(path: Path) -> Iterator[Iterable[list[str]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError(f"{path} unpacks to more than the limit of {MAX_BYTES:,} bytes.")
        for sheet in openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs write them wrongly
            rows = islice(sheet.iter_rows(values_only=True), _TITLE_ROWS + MAX_ROWS + 1)
            yield [["" if value is None else str(value) for value in row] for row in rows]
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(f"{path} cannot be read as an Excel workbook: {first_line(error)}") from None
