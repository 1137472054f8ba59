"""`coopera humans import`."""

from __future__ import annotations

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from coopera.cli.runs import JsonOption, ModelOption, read_settings
from coopera.errors import InputError

if TYPE_CHECKING:
    from coopera.human.importing.diary.options import DiaryOptions


def _for_diaries(help: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(help=help, metavar=metavar, rich_help_panel="For a diary", **more)


def import_humans(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, .xlsx, .xls or .ods, or for a diary also iCalendar.")],
    format: Annotated[Literal["personas", "diary"], typer.Option(help="What the file holds.", show_default=False)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.", show_default=False)],
    limit: Annotated[int | None, typer.Option(min=1, help="Take only the first so many personas, or days.")] = None,
    model: ModelOption = None,
    column: Annotated[
        list[str] | None,
        _for_diaries(
            "A column's title or number, for the role activity, start, end, duration, hours, minutes, seconds, day, "
            "end_day, place or person. Repeat for more.",
            "ROLE=NAME",
        ),
    ] = None,
    at_home: Annotated[
        list[str] | None, _for_diaries("An activity or a place to keep. * is any text. Repeat for more.", "TEXT")
    ] = None,
    away: Annotated[list[str] | None, _for_diaries("An activity or a place to drop, likewise.", "TEXT")] = None,
    person: Annotated[str | None, _for_diaries("Take only this one of the file's people.", "NAME")] = None,
    sheet: Annotated[str | None, _for_diaries("Take only this one of a workbook's sheets.", "NAME")] = None,
    sheets_are: Annotated[Literal["days", "people"] | None, _for_diaries("What several sheets hold.")] = None,
    clock: Annotated[
        Literal["12", "24"] | None, _for_diaries("Without am or pm, time runs forward (12) or is as written (24).")
    ] = None,
    dates: Annotated[Literal["day-first", "month-first"] | None, _for_diaries("How to read 3/4/2025.")] = None,
    timezone: Annotated[
        str | None, _for_diaries("Move timestamps that have a zone into this one, such as Europe/Paris.", "ZONE")
    ] = None,
    min_minutes: Annotated[int, _for_diaries("The fewest minutes that win an hour.", min=0, max=60)] = 10,
    skip_bad_rows: Annotated[
        bool, typer.Option("--skip-bad-rows", help="List them, and import the rest.", rich_help_panel="For a diary")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what would be kept and dropped.", rich_help_panel="For a diary")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Make profiles from short personas, or days from a timed activity log."""
    from coopera.human.importing.diary.options import DiaryOptions

    options = DiaryOptions(
        columns=tuple(column or ()),
        person=person,
        sheet=sheet,
        sheets_are=sheets_are,
        clock=clock,
        dates=dates,
        timezone=timezone,
        at_home=tuple(at_home or ()),
        away=tuple(away or ()),
        min_minutes=min_minutes,
        skip_bad_rows=skip_bad_rows,
        limit=limit,
    )
    if format == "personas" and (dry_run or options != DiaryOptions(limit=limit)):
        raise InputError("--format personas takes --limit and --model. The other flags are for a diary.")
    facts, message = (
        _diary(file, out, options, dry_run) if format == "diary" else _personas(file, out, limit, model or [])
    )
    print(json.dumps(facts, indent=2) if as_json else message)


def _diary(file: Path, out: Path, options: DiaryOptions, dry_run: bool) -> tuple[dict[str, Any], str]:
    from coopera.cli.diary_summary import diary_facts, diary_message
    from coopera.human.importing.diaries import read_diaries, write_diaries

    imported = read_diaries(file, options)
    if not dry_run:
        write_diaries(imported.people, out)
    facts = diary_facts(imported, out)
    return facts, diary_message(facts, written=not dry_run)


def _personas(file: Path, out: Path, limit: int | None, model_flags: list[str]) -> tuple[dict[str, Any], str]:
    from coopera.cli.progress import announce, progress_bar
    from coopera.files.writing import atomic_write, refuse_occupied
    from coopera.files.yaml_file import as_yaml
    from coopera.human.importing.personas import Expander, read_personas
    from coopera.models.roles import Models

    personas = dict(list(read_personas(file).items())[:limit])
    if not out.is_dir():
        refuse_occupied(out)
    paths = {human_id: out / f"{human_id}.yaml" for human_id in personas}
    if new := [human_id for human_id, path in paths.items() if not path.exists()]:
        expander = Expander(Models(read_settings(None, {"engine": "none"}, model_flags).models, announce).human)
        with progress_bar() as bar:
            for human_id in bar.track(new, description="Writing profiles"):
                atomic_write(paths[human_id], as_yaml(expander.expand(human_id, personas[human_id])))
    kept = f" {len(paths) - len(new)} were there already, and are unchanged." * (len(new) < len(paths))
    example = shlex.quote(str(next(iter(paths.values()))))
    message = f"Wrote {len(new)} profiles to {out}.{kept}\nTo meet one: coopera humans show {example}"
    return {"profiles": list(map(str, paths.values())), "written": len(new)}, message
