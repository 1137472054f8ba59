import json

import openpyxl
import pytest

from coopera.errors import InputError
from coopera.human.importing.questionnaire import load_instrument, score_answers
from tests.conftest import coopera

HEADER = [f"Q{number}" for number in range(1, 45)]
FIVES = {"extraversion": 3.5, "agreeableness": 29 / 9, "conscientiousness": 29 / 9, "neuroticism": 3.5, "openness": 4.2}
"""Answering 5 throughout scores 5 on each plain item and 1 on each reversed one."""


def scored(tmp_path, *rows, delimiter=",", encoding="utf-8", instrument="bfi44"):
    (tmp_path / "a.csv").write_text("".join(delimiter.join(map(str, row)) + "\n" for row in rows), encoding=encoding)
    return score_answers(tmp_path / "a.csv", load_instrument(instrument))


@pytest.mark.parametrize(("name", "count"), [("bfi44", 44), ("ipip50", 50)])
def test_a_key_uses_every_item_once(name, count):
    numbers = [number for scale in load_instrument(name).scales.values() for number in scale.key()]
    assert sorted(numbers) == list(range(1, count + 1))


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16")])
def test_titles_blank_rows_extra_columns_and_order_change_nothing(tmp_path, delimiter, encoding):
    header = ["Name", *(f" bfi_{number:02}" for number in range(44, 0, -1)), "Age 2024"]
    rows = (["Étude"], [], header, [""] * 3, ["Zoë", *["5.0"] * 44, 31])
    assert scored(tmp_path, *rows, delimiter=delimiter, encoding=encoding) == [pytest.approx(FIVES)]


def test_a_workbook_through_the_command_line(tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Answers")
    for row in (["Study"], list(range(1, 45)), [5] * 44):
        sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    result = coopera("humans", "questionnaire", tmp_path / "a.xlsx", "--instrument", "bfi44", "--json")
    assert json.loads(result.out) == [pytest.approx(FIVES)]


def test_columns_named_by_scale_and_missing_answers(tmp_path):
    header = [f"{letter}{position}" for letter in "ENACO" for position in range(1, 11)]
    answers = [5, 1] * 5 + [0, ""] + [5] * 8 + ["NA"] * 3 + [3] * 27
    (person,) = scored(tmp_path, header, answers, instrument="ipip50")
    assert person == {
        "extraversion": 5,
        "neuroticism": 4.5,
        "agreeableness": None,
        "conscientiousness": 3,
        "openness": 3,
    }


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER, [3] * 44, [3, 6, *[3] * 42]], "row 3, column 'Q2': '6' is not a whole number from 1 to 5"),
        ([HEADER, ["agree"] * 44], "row 2, column 'Q1': 'agree' is not a whole number"),
        ([HEADER, [3] * 45], "row 2 has more cells than the header"),
        ([HEADER[:-1], [3] * 43], "no column for item 44"),
        ([[*HEADER, "Q45"], [3] * 45], "column 'Q45': BFI-44 has no such item"),
        ([[*HEADER, "q1"], [3] * 45], "two columns of this name"),
        ([[*HEADER, *(f"post{n}" for n in range(1, 45))], [3] * 88], "could be item 1"),
        ([HEADER], "no answers"),
        ([[3] * 44], "needs a header"),
    ],
)
def test_an_ambiguous_file_gets_its_row_and_column(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        scored(tmp_path, *rows)
