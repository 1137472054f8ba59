"""Finds the role of each column of a log, from the usual column names or from the user's --column flags."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from coopera.errors import InputError, unknown
from coopera.files.tables import NO_VALUE, Row, Table, column_name, listed
from coopera.human.importing.diary.options import Ambiguous
from coopera.human.importing.diary.times import HOUR, MINUTE

_MOMENT = "(activity_|event_|time_)?({})(_?(time|at|date_?time|timestamp))?(_local|_utc|_hh_mm.*)?"
# Each role's usual names, as patterns in order of preference.
_NAMES = {
    "activity": "(main_|primary_)?activit(y|ies)(_name|_type|_description|_label)? task(_name)? what(_.*)?"
    " events?(_name)? subject title summary description project(_name)?",
    "start": _MOMENT.format("start|started|begin|from") + " time(_slot|_range|_of_day)? timestamp date_?time hour",
    "end": _MOMENT.format("end|ended|finish|finished|stop|to|until"),
    "duration": "duration(_hh?_mm.*)? length elapsed(_time)? time_spent",
    "hours": "duration_(in_)?(h|hrs?|hours|decimal) hours",
    "minutes": "min(ute)?s duration_(in_)?(m|min(ute)?s?)",
    "seconds": "seconds duration_(in_)?(s|sec(ond)?s?)",
    "day": "date start_?date day(_number)? weekday day_of_(the_)?week",
    "end_day": "(end|stop)_?date",
    "place": "(location|place)(_name)? where(_.*)? room",
    "person": "(person|participant|respondent|resident|user|employee|member)(_?(id|name|number))?",
}
_MAYBE_PEOPLE = re.compile(r"p?id|name|who|subject|household|(subject|.*case|household|hh)_?id")
_TIME_OF_DAY = re.compile(r"\d:\d|\d ?[ap]m", re.IGNORECASE)
_UNITS = {"minutes": MINUTE, "hours": HOUR, "seconds": 1}


class Naming:
    """The user's --column flags. Each gives a role a column's title or number, or nothing to leave the role unused."""

    def __init__(self, flags: Sequence[str]) -> None:
        self.given: dict[str, str] = {}
        for flag in flags:
            role, equals, name = flag.partition("=")
            if not equals:
                raise InputError(f"--column takes ROLE=NAME, such as activity=Text, not {flag!r}.")
            role = {"location": "place", "date": "day", "end_date": "end_day"}.get(column_name(role), column_name(role))
            if role not in _NAMES:
                raise unknown("role", role, _NAMES)
            self.given[role] = name.strip()

    @property
    def by_number(self) -> bool:
        """Whether the columns are given by number, in which case the file may have no header."""
        return all(self.given.get(role, "").isdecimal() for role in ("start", "activity"))

    def is_header(self, names: list[str]) -> bool:
        if self.by_number:
            return sum(map(bool, names)) > 1
        return bool(self.find("activity", names) and (self.find("start", names) or self.find("day", names)))

    def find(self, role: str, names: list[str]) -> list[int]:
        """List the indices of the columns that may fill a role, the likeliest first."""
        if role in self.given:
            name = self.given[role]
            if name.isdecimal():
                return [int(name) - 1] if len(name) < 5 and 1 <= int(name) <= len(names) else []
            return [index for index, other in enumerate(names) if name and other == column_name(name)]
        taken = {index for other in self.given for index in self.find(other, names)}
        free = [(index, name) for index, name in enumerate(names) if index not in taken]
        return [index for usual in _NAMES[role].split() for index, name in free if re.fullmatch(usual, name)]


@dataclass(frozen=True)
class Columns:
    table: Table
    indices: dict[str, list[int]]
    """The columns of each role. Only the activity can have several, and a row's first filled one is used."""
    unit: int | None
    """The unit of the duration column in seconds, if the column's name gives one."""

    def cell(self, row: Row, role: str) -> str:
        for index in self.indices.get(role, ()):
            if _has_value(cell := self.table.cell(row, index)):
                return cell
        return ""

    def error(self, row: Row, role: str, cause: str) -> InputError:
        role = role if role in self.indices else "start"  # the end of a range is in the start column
        return self.table.error(row, self.indices[role][0], f"{self.cell(row, role)[:40]!r} {cause}")

    def title(self, role: str) -> str:
        return self.table.title(self.indices[role][0])


def find_columns(table: Table, naming: Naming) -> Columns:
    """Choose a column for each role. Columns that are empty in every row are ignored."""
    found = {role: naming.find(role, table.columns) for role in _NAMES}
    for role, name in naming.given.items():
        if name and not found[role]:
            raise InputError(f"{table.path} has no column {name!r}. It has {listed(table.header.cells, 20)}.")
    full = {role: [index for index in some if _is_filled(table, index)] for role, some in found.items()}
    for role, some in full.items():
        if len(some) > 1 and table.columns[some[0]] == table.columns[some[1]]:
            cause = f"there are two columns of this name. Choose one, as with --column {role}={some[0] + 1}."
            raise table.error(table.header, some[0], cause)
    indices = {role: some if role == "activity" else some[:1] for role, some in full.items() if some}
    if "start" not in indices and "day" in indices:  # a column of dates may hold whole timestamps
        indices["start"] = indices.pop("day")
        if not any(_TIME_OF_DAY.search(table.cell(row, indices["start"][0])) for row in table.rows):
            raise InputError(
                f"{table.path} has days, but no column of the times at which its activities start. It has "
                f"{listed(table.header.cells, 20)}. If one of them is that, give --column start=NAME."
            )
        if "end" not in indices and "end_day" in indices:
            indices["end"] = indices.pop("end_day")
    for role in ("start", "activity"):
        if role not in indices:
            raise InputError(f"{table.path} has no {role} in any row. Name its column with --column {role}=NAME.")
    lengths = [role for role in ("duration", *_UNITS) if role in indices]
    length = min(lengths, key=lambda role: role not in naming.given, default=None)
    if length:
        indices["duration"] = indices[length]
    if "person" not in indices and "person" not in naming.given:
        _refuse_what_may_be_people(table, indices)
    return Columns(table, indices, _UNITS.get(length or ""))


def _refuse_what_may_be_people(table: Table, indices: dict[str, list[int]]) -> None:
    """Ask the user about a column such as `ID` that may tell people apart.

    There is no need to ask if each value goes with one activity, because it is then a row number or an activity code.
    """
    activity = indices["activity"][0]
    for index, name in enumerate(table.columns):
        if _MAYBE_PEOPLE.fullmatch(name) and index != activity:
            rows = [row for row in table.rows if _has_value(table.cell(row, index))]
            ids = {table.cell(row, index).casefold(): table.cell(row, index) for row in rows}
            pairs = {(table.cell(row, index).casefold(), table.cell(row, activity)) for row in rows}
            is_sparse = len(rows) <= len(table.rows) / 2  # a name may be typed only in the first of its rows
            if len(ids) > 1 and (len(pairs) > len(ids) or is_sparse or name in ("name", "who")):
                title, some = table.title(index), listed(ids.values(), 5)
                raise Ambiguous(
                    f"{table.path}, column {title!r} may tell several people apart: {some}. For a diary each, give "
                    f"--column {shlex.quote(f'person={title}')}. If they are one person, give --column person= alone."
                )


def _is_filled(table: Table, index: int) -> bool:
    return any(_has_value(table.cell(row, index)) for row in table.rows)


def _has_value(cell: str) -> bool:
    return cell not in NO_VALUE and cell != "-"
