"""Opens a diary's file, and finds the sheets and the columns that hold the log."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from coopera.errors import InputError, unknown
from coopera.files.tables import NoHeader, Row, Table, listed, read_tables
from coopera.human.importing.diary.calendars import is_calendar, read_calendar
from coopera.human.importing.diary.columns import Columns, Naming, find_columns
from coopera.human.importing.diary.options import Ambiguous, DiaryOptions
from coopera.human.importing.notes import ImportNotes

_KINDS = "CSV or TSV text, .xlsx, .xls, .ods and iCalendar (.ics)"
_LAYOUT = """A diary is a table with one activity in each row, like this:
    day,start,end,activity
    1,09:00,09:45,reading
    1,10:00,11:30,baking"""
_NAMING = (
    "If your columns have other names, give --column start=NAME --column activity=NAME, and likewise for end, "
    "duration, day, place and person. In a file without a header, give their numbers: --column start=1."
)


def open_sheets(path: Path, options: DiaryOptions, notes: ImportNotes) -> list[Columns]:
    naming = Naming(options.columns)
    tables = [read_calendar(path, notes)] if is_calendar(path) else _tables(path, naming)
    notes.add_unread(tables)
    if options.sheet is not None and tables[0].sheet:
        names = [table.sheet for table in tables]
        tables = [table for table in tables if table.sheet.casefold() == options.sheet.casefold()]
        if not tables:
            raise unknown("sheet with a diary", options.sheet, names)
    if len(tables) > 1 and options.sheets_are is None:
        raise Ambiguous(
            f"{path} has a diary on each of the sheets {listed(table.sheet for table in tables)}. "
            "Give --sheets-are days, --sheets-are people, or --sheet NAME for one of them."
        )
    if not tables[0].rows:
        raise InputError(f"{path} has no rows below its header.")
    return [find_columns(table, naming) for table in tables]


def _tables(path: Path, naming: Naming) -> list[Table]:
    start, activity = (naming.given.get(role) or role for role in ("start", "activity"))
    wanted = f"the columns `{start}` and `{activity}`"
    try:
        tables = read_tables(path, naming.is_header, wanted, check_rows=False, kinds=_KINDS)
    except NoHeader as error:
        advice = [_NAMING, _LAYOUT] if error.has_columns else [_LAYOUT]
        raise InputError("\n".join([str(error), *advice])) from None
    return [_with_first_row(table, int(start) - 1) for table in tables] if naming.by_number else tables


def _with_first_row(table: Table, start: int) -> Table:
    """Treat the first row as data if it has a digit in the start column, and name the columns by their numbers."""
    if not any(map(str.isdigit, table.cell(table.header, start))):
        return table
    rows = [table.header, *table.rows]
    return replace(table, header=Row(0, [str(n + 1) for n in range(len(table.header.cells))]), rows=rows)
