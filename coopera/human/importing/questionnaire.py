"""Scores people's answers to a personality questionnaire by its key."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from coopera.errors import InputError
from coopera.files import Schema, YamlFile, shipped
from coopera.paths import data_folder
from coopera.tables import MAX_COLUMNS, Row, Table, read_table

LEAST_ANSWERED = 0.8
_BLANKS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", ".")


class Scale(Schema):
    items: Annotated[str, BeforeValidator(str), StringConstraints(pattern=r"^[1-9]\d*R?(\s+[1-9]\d*R?)*$")]
    letter: Annotated[str, StringConstraints(pattern=r"^[A-Za-z]+$")] | None = None
    """Where columns are named by scale, E3 is the third item of the scale with the letter E."""
    answers: tuple[int, int] | None = None
    """Where they differ from the instrument's."""

    def key(self) -> dict[int, bool]:
        """Tell for each item's number whether it is reversed."""
        return {int(item.rstrip("R")): item.endswith("R") for item in self.items.split()}


class Item(Schema):
    """One with `options` is kept as it was answered, under its `fact` or its `experience`."""

    ask: str
    options: tuple[str, ...] = ()
    fact: str | None = None
    experience: str | None = None


class Instrument(Schema):
    format: Literal[1]
    name: str
    answers: tuple[int, int]
    """The lowest and the highest."""
    unanswered: tuple[int, ...] = ()
    scales: dict[str, Scale] = Field(min_length=1)
    length: int = Field(default=0, ge=0, le=MAX_COLUMNS)
    """How many items it has, if some are in none of the scales."""
    questions: dict[int, Item] = Field(default_factory=dict)

    @property
    def numbers(self) -> set[int]:
        return {number for scale in self.scales.values() for number in scale.key()}

    def span(self, number: int) -> tuple[int, int]:
        return next((s.answers for s in self.scales.values() if s.answers and number in s.key()), self.answers)

    def score(self, answers: Mapping[int, int | None]) -> dict[str, float | None]:
        return {name: _mean(scale, answers, self) for name, scale in self.scales.items()}


def load_instrument(name: str) -> Instrument:
    return YamlFile(shipped("instrument", name, data_folder("human_profiles") / "instruments")).parse(Instrument)


def score_answers(path: Path, instrument: Instrument) -> list[dict[str, float | None]]:
    """Score each row. A scale is the mean of its answered items, or None if too few were answered."""
    count = len(instrument.numbers)
    wanted = f"a column for each of the {count} items of {instrument.name}, named like 1, Q1 or item_1"
    table = read_table(path, lambda names: any(len(found) > count / 2 for found in _namings(names, instrument)), wanted)
    columns = _columns(table, instrument)
    if not table.rows:
        raise InputError(f"{path} has no answers below its header.")
    people, numbers = [], sorted(instrument.numbers)
    for row in table.rows:
        answers = {number: _answer(table, row, columns[number], instrument, number) for number in numbers}
        people.append(instrument.score(answers))
    return people


def _namings(names: list[str], instrument: Instrument) -> list[dict[int, str]]:
    """List the ways of finding items among column names: by a prefix and a number, or by a scale's letter."""
    by_prefix: dict[str, dict[int, str]] = {}
    for name in names:
        if match := re.fullmatch(r"(.*?)_?(\d{1,4})", name):
            by_prefix.setdefault(match[1], {})[int(match[2])] = name
    by_letter = {
        number: column
        for scale in instrument.scales.values()
        for position, number in enumerate(scale.key(), start=1)
        if scale.letter and (column := by_prefix.get(scale.letter.lower(), {}).get(position))
    }
    return [*by_prefix.values(), by_letter]


def _columns(table: Table, instrument: Instrument) -> dict[int, str]:
    best, *others = sorted(_namings(table.columns, instrument), key=len, reverse=True)
    if others and others[0].keys() >= instrument.numbers:
        first = min(instrument.numbers)
        raise table.error(
            table.header, others[0][first], f"this or {best[first]!r} could be item {first}. Keep one set."
        )
    where = f"{table.path}, row {table.header.number}"
    if missing := instrument.numbers - best.keys():
        raise InputError(f"{where}: there is no column for item {min(missing)} of {instrument.name}.")
    if extra := best.keys() - instrument.numbers - set(range(1, instrument.length + 1)):
        raise table.error(table.header, best[min(extra)], f"{instrument.name} has no such item. Is --instrument right?")
    return best


def _answer(table: Table, row: Row, column: str, instrument: Instrument, number: int) -> int | None:
    text, (low, high) = table.cell(row, column), instrument.span(number)
    if text.lower() in _BLANKS:
        return None
    match = re.fullmatch(r"(-?\d{1,6})([.,]0{1,2})?([eE]\+?0+)?", text)
    if match and int(match[1]) in instrument.unanswered:
        return None
    if not match or not low <= int(match[1]) <= high:
        raise table.error(row, column, f"{text[:40]!r} is not a whole number from {low} to {high}.")
    return int(match[1])


def _mean(scale: Scale, answers: Mapping[int, int | None], instrument: Instrument) -> float | None:
    key = scale.key()
    given = [(answer, reverse) for number, reverse in key.items() if (answer := answers[number]) is not None]
    if len(given) < LEAST_ANSWERED * len(key):
        return None
    return fmean(sum(scale.answers or instrument.answers) - answer if reverse else answer for answer, reverse in given)
