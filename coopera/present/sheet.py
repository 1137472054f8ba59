"""The rating sheet: a run's questions as CSV for a crowd platform, and the answers read back."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from pathlib import Path

from coopera.errors import InputError
from coopera.files import atomic_write, refuse_occupied
from coopera.present.comparison import in_a_cell
from coopera.present.story import errand, when
from coopera.records.rating_study import Study
from coopera.records.ratings import Question, rater_name
from coopera.sim.engine import FRAMES
from coopera.tables import Row, Table, read_table

# The later names are those of Mechanical Turk's and Prolific's results.
_IDS, _ANSWERS = ("id", "input_id"), ("answer_answer", "answer")
_RATERS = ("workerid", "worker_id", "prolific_pid", "participant_id", "rater")
_MEANINGS = dict.fromkeys(("yes", "y", "true", "1", "1.0"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0"), False
)
_ERRORS_LISTED = 10


def export_sheet(study: Study, file: Path) -> int:
    """Write a row for each question, and the frames into a folder beside the sheet. Return the number of rows."""
    folder, pictures = study.folder, file.with_name(f"{file.stem}-frames")
    if file.suffix.lower() != ".csv" or file.exists():
        raise InputError(f"--export takes a new file that ends in .csv, not {file}.")
    refuse_occupied(pictures, "Export under another name.")
    rows = [["id", "rater", "answer", "action", "intention", "time", "persona"]]
    rows[0] += [f"frame_{number + 1}" for number in range(FRAMES * folder.manifest.settings.frames)]
    for screen in study.screens():
        record, links = screen.record, []
        for frame in folder.frame_files(record):
            copy = pictures / f"{frame.parent.name}-{frame.name}"
            if not copy.exists() and (jpeg := folder.jpeg(frame)):
                atomic_write(copy, jpeg)
            links.append(f"{pictures.name}/{copy.name}" if copy.exists() else "")
        persona = folder.cast.human(record.human_id).profile.introduction()
        about = [record.intention, when(record.human_day, record.hour), persona, *links]
        rows += [[screen.code(q), "", "", errand(q.item, q.target).capitalize(), *about] for q in screen.questions]
    text = io.StringIO()
    # Quoted, so that no other delimiter can split a cell. Excel needs the mark to read UTF-8.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(in_a_cell, row) for row in rows)
    atomic_write(file, text.getvalue().encode("utf-8-sig"))
    return len(rows) - 1


def read_sheet(study: Study, file: Path, rater: str | None = None) -> dict[str, dict[Question, bool]]:
    """Return each rater's answers. `rater` stands for rows that name none. One bad row refuses the sheet."""
    table = read_table(file, lambda names: bool({*names} & {*_IDS} and {*names} & {*_ANSWERS}), "id and answer")
    known = {screen.code(question): question for screen in study.every_screen() for question in screen.questions}
    sheets, faults = defaultdict[str, dict[Question, bool]](dict), list[str]()
    for row in table.rows:
        code, answer, name = (_first(table, row, columns) for columns in (_IDS, _ANSWERS, _RATERS))
        if not answer:
            continue
        try:
            question, yes = known.get(code.lower()), _MEANINGS.get(answer.casefold())
            if question is None:
                raise InputError(f"the id {code[:40]!r} is not one of this run's questions.")
            if yes is None:
                raise InputError(f"the answer must be yes or no, not {answer[:40]!r}.")
            if not (name or rater):
                raise InputError("it names no rater. Fill in the rater column, or give --rater.")
            if sheets[rater_name(name or rater or "")].setdefault(question, yes) != yes:
                raise InputError("this rater gave the other answer in an earlier row.")
        except InputError as error:
            faults.append(f"{file}, row {row.number}: {error}")
    if faults:
        more = [f"{len(faults) - _ERRORS_LISTED} more rows have faults."] * (len(faults) > _ERRORS_LISTED)
        raise InputError("\n".join([*faults[:_ERRORS_LISTED], *more, "Nothing was imported."]))
    if not sheets:
        raise InputError(f"{file} has no answers. Fill in the answer column with yes or no.")
    return sheets


def _first(table: Table, row: Row, columns: tuple[str, ...]) -> str:
    return next(filter(None, (table.cell(row, column) for column in columns)), "")
