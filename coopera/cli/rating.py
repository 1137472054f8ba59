"""`coopera rate`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coopera.cli.pages import HostOption, PortOption, serve_until_stopped
from coopera.cli.runs import RunArgument, option
from coopera.errors import InputError

if TYPE_CHECKING:
    from coopera.records.rating_study import Study


def rate(
    folder: RunArgument,
    sample: Annotated[
        int | None, typer.Option(min=0, help="Rate this many hours, or 0 for all.", show_default="as before, or all")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Draws the sample.", show_default="as before, or 0")] = None,
    repeats: Annotated[
        int | None, typer.Option(min=0, help="Hours that are shown twice.", show_default="as before, or 3")
    ] = None,
    export: Annotated[Path | None, option("Only write the questions as a sheet.", metavar="FILE.csv")] = None,
    sheet: Annotated[
        Path | None, typer.Option("--import", help="Only read answers from CSV or a workbook.", metavar="FILE")
    ] = None,
    rater: Annotated[str | None, option("Who answered the imported rows that name nobody.")] = None,
    column: Annotated[
        list[str] | None, option("The imported column of the id, answer, rater or status.", metavar="ROLE=NAME")
    ] = None,
    leave_out: Annotated[
        list[str] | None,
        option("Do not count imported rows of this status.", "rejected, returned, timed out, expired", "STATUS"),
    ] = None,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
) -> None:
    """Let people say yes or no to a run's candidates, on a page or on a sheet. `score` then gives the human F1."""
    from coopera.present.studies.sheet import export_sheet
    from coopera.records.rating_study import Study
    from coopera.records.run_folder import RunFolder

    if export and sheet:
        raise InputError("Give --export or --import, not both.")
    if (rater or column or leave_out) and not sheet:
        raise InputError("--rater, --column and --leave-out go with --import. On the page, each rater types a name.")
    study, scoring = Study(RunFolder(folder)), shlex.join(["coopera", "score", str(folder)])
    if sheet:
        print(f"{_import_answers(study, sheet, rater, column or [], leave_out)} For the human F1: {scoring}")
        return
    study.draw(sample, seed, repeats, store=False)
    if export:
        count = export_sheet(study, export)
        study.store()
        print(f"Wrote {count} questions to {export}. Each needs yes or no in its answer column.")
        return
    from coopera.present.studies.rating import rating_routes

    screens = study.screens()
    size = (
        f"Each rater gets about {sum(len(screen.questions) for screen in screens)} questions on {len(screens)} screens."
    )
    serve_until_stopped(rating_routes(study), "rate", "Rating", host, port, size, study.store)
    print(f"Every answer is stored. For the human F1: {scoring}")


def _import_answers(
    study: Study, file: Path, rater: str | None, columns: list[str], leave_out: list[str] | None
) -> str:
    """Store a sheet's answers, and say what was read."""
    from coopera.present.studies.sheet_import import USUALLY_LEFT_OUT, read_answers
    from coopera.records.ratings import Answers

    imported = read_answers(study, file, rater, columns, leave_out or USUALLY_LEFT_OUT)
    answers, lines = Answers(study.folder.path), imported.remarks()
    changes = imported.changes(answers.read())
    if taken_back := sum(yes is None for sheet in changes.values() for yes in sheet.values()):
        lines.append(f"Answers of an earlier import that are now left out: {taken_back}.")
    new, read = answers.add(changes) - taken_back, sum(map(len, imported.counted.values()))
    return "\n".join([*lines, f"Answers: {read}, of which new or changed: {new}. Raters: {len(imported.counted)}."])
