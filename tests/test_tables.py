import csv
import random

import openpyxl
import pytest

from coopera.errors import InputError
from coopera.files.tables import read_table, read_tables


def cells(tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    table = read_table(tmp_path / "a.txt", lambda names: {"a", "b"} <= set(names), "a and b")
    return [[table.cell(row, name) for name in "abc"] for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "a\tb\tc\t\n---\t---\t---\n1\t\t2\t\tx y\t\t\n3\t4\tz\n",
        "a\t\t\tb\t\tc\n1\t2\tx y\n3\t\t4\t\t\t\tz\n",
        "a     b   c\n===   ==  ==\n1     2   x y\n3     4   z\n",
        "| a | b | c |\n|---|:-:|---|\n| 1 | 2 | x y |\n| 3 | 4 | z |\n",
        'sep=;\nc;b;a\n"x" y;2;1\nz;4;3',
    ],
)
def test_columns_that_are_lined_up_or_ruled(tmp_path, text):
    assert cells(tmp_path, text) == [["1", "2", "x y"], ["3", "4", "z"]]


def test_an_empty_cell_between_tabs_stays_empty(tmp_path):
    assert cells(tmp_path, "a\tb\tc\n1\t\tx\n") == [["1", "", "x"]]
    assert cells(tmp_path, "\ta\tb\tc\nfirst\t1\t\tx\n") == [["1", "", "x"]]


@pytest.mark.parametrize("below", ["", "3,4,y\n", '3,4,"y"\n5,6,z\n', '3,4,"y\n', "3,4,y\n" * 30_000], ids=len)
def test_a_quote_that_is_never_closed_gets_its_row(tmp_path, below):
    with pytest.raises(InputError, match="row 3 opens a quote"):
        cells(tmp_path, 'a,b,c\n1,2,"two\nlines"\n1,2,"x\n' + below)


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_what_a_csv_writer_wrote_is_read_back(tmp_path, delimiter):
    dice = random.Random(0)
    rows = [[f"<{''.join(dice.choices('x ,;|' + chr(34) + chr(10), k=6))}>" for _ in "abc"] for _ in range(100)]
    with (tmp_path / "b.txt").open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([list("abc"), *rows])
    assert cells(tmp_path, (tmp_path / "b.txt").read_text()) == rows


def test_no_sheet_is_dropped_in_silence(tmp_path):
    book = openpyxl.Workbook()
    for name, rows in {"one": [["a"], [1]], "blank form": [["a"]], "two": [[], ["a"], [2.0]]}.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := tmp_path / "a.xlsx")
    found = [(t.place(row), row.cells) for t in read_tables(file, ["a"].__eq__, "a") for row in t.rows]
    assert found == [("sheet 'one', row 2", ["1"]), ("sheet 'two', row 3", ["2"])]
    with pytest.raises(InputError, match="on the sheets 'one', 'two'"):
        read_table(file, ["a"].__eq__, "a")
