"""Scores each person in a file of answers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import Path

from coopera.errors import InputError
from coopera.files.tables import NoHeader, Row, Table, read_tables, refusal
from coopera.human.importing.answers import items
from coopera.human.importing.answers.wording import Wording, is_blank
from coopera.human.importing.questionnaire import Instrument

_IDS = (
    r"(participant|respondent|subject|person|user|prolific)(_?(p?id|code|number))?|p?id",
    r"response_?id",
    r"(.*_)?name",
    r"e_?mail(_address)?|username",
)


@dataclass(frozen=True)
class AnswerOptions:
    """The flags of `coopera humans questionnaire`."""

    answers: Sequence[str] = ()
    """Each as WORDS=NUMBER."""
    first_item: str | None = None
    id_column: str | None = None
    skip_bad_rows: bool = False


@dataclass(frozen=True)
class Respondent:
    sheet: str
    row: int
    id: str | None
    scores: dict[str, float | None]
    """A scale is the mean of its answered items, or None if too few were answered."""


@dataclass
class Scored:
    people: list[Respondent] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    bad_rows: list[str] = field(default_factory=list)


def score_file(path: Path, instrument: Instrument, options: AnswerOptions) -> Scored:
    scored, labels = Scored(), instrument.labels | dict(map(_label, options.answers))
    for table in _tables(path, instrument):
        _score_table(table, instrument, options, labels, scored)
    if scored.bad_rows and not (options.skip_bad_rows and scored.people):
        advice = 'Give the number of a worded answer with --answer "WORDS=4", or leave rows out with --skip-bad-rows.'
        raise refusal(scored.bad_rows, advice)
    if not scored.people:
        raise InputError(f"{path} has no answers below its header.")
    return scored


def _label(flag: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"(.*\w.*)= *(-?\d{1,6})", flag.strip())):
        raise InputError(f'--answer takes WORDS=NUMBER, such as "Very often=5", not {flag!r}.')
    return match[1], int(match[2])


def _tables(path: Path, instrument: Instrument) -> list[Table]:
    wanted = f"a column for each of the {items.item_count(instrument)} items of {instrument.name}"
    try:
        return read_tables(path, lambda names: items.has_numbered_items(names, instrument), wanted, check_rows=False)
    except NoHeader:
        return read_tables(path, lambda names: items.has_titles(names, instrument), wanted, check_rows=False)


def _score_table(
    table: Table, instrument: Instrument, options: AnswerOptions, labels: Mapping[str, int], scored: Scored
) -> None:
    columns: Mapping[int, str | int]
    if options.first_item is None and items.has_numbered_items(table.columns, instrument):
        columns = items.by_number(table, instrument)
    else:
        columns = items.by_order(table, instrument, Wording(labels), options.first_item)
        first, last = (table.title(columns[number])[:60] for number in (min(columns), max(columns)))
        scored.notes.append(
            f"The items are taken in the columns' order: {first!r} is item {min(columns)}, and {last!r} is item "
            f"{max(columns)}. The scores are right only if that is the order of {instrument.name}."
        )
    cells = [(row, [table.cell(row, column) for column in columns.values()]) for row in table.rows]
    wording = Wording(labels, {text for _, texts in cells for text in texts})
    body = dropwhile(lambda pair: _are_titles(pair[1], wording), cells)
    rows = [row for row, texts in body if row.fault or not _is_note(row, texts)]
    id_column, numbers = _id_column(table, rows, options.id_column), {row.number for row in rows}
    passed_over = [row for row in table.rows if row.number not in numbers]
    for row in rows:
        try:
            table.check(row)
            scores = instrument.score(dict(_answers(table, row, columns, instrument, wording)))
        except InputError as error:
            scored.bad_rows.append(str(error))
        else:
            name = "" if id_column is None else table.cell(row, id_column)
            scored.people.append(Respondent(table.sheet, row.number, name or None, scores))
    if passed_over:
        places = (f"{table.place(row)} ({next(filter(None, row.cells))[:20]})" for row in passed_over[:10])
        more = f" and {len(passed_over) - 10} more" * (len(passed_over) > 10)
        scored.notes.append(f"Passed over as titles or notes: {', '.join(places)}{more}.")


def _are_titles(texts: list[str], wording: Wording) -> bool:
    """Survey tools repeat the header as the items' texts and as codes. Unlike answers, those differ by column."""
    return len(set(texts)) > len(texts) / 2 and not any(map(wording.is_answer, texts))


def _is_note(row: Row, texts: list[str]) -> bool:
    """One cell and no answer is a note. Someone who opened the form and answered nothing leaves more than that."""
    return all(map(is_blank, texts)) and sum(map(bool, row.cells)) == 1


def _id_column(table: Table, rows: list[Row], given: str | None) -> int | None:
    if given is not None:
        return items.column_index(table, given)
    named = (index for usual in _IDS for index, name in enumerate(table.columns) if re.fullmatch(usual, name))
    return next((index for index in named if any(table.cell(row, index) for row in rows)), None)


def _answers(
    table: Table, row: Row, columns: Mapping[int, str | int], instrument: Instrument, wording: Wording
) -> Iterator[tuple[int, int | None]]:
    for item, column in columns.items():
        text, (low, high) = table.cell(row, column), instrument.span(item)
        try:
            number = wording.number(text, low, high)
            if number is not None and number not in instrument.unanswered and not low <= number <= high:
                raise ValueError(f"is not a whole number from {low} to {high}.")
        except ValueError as error:
            raise table.error(row, column, f"{text[:40]!r} {error}") from None
        yield item, None if number in instrument.unanswered else number
