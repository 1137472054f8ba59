"""`coopera humans import`."""

from __future__ import annotations

import json
import re
import shlex
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from coopera.cli.runs import JsonOption, ModelOption, read_settings


def import_humans(
    file: Annotated[Path, typer.Argument(help="CSV, TSV or Excel.")],
    format: Annotated[Literal["personas", "diary"], typer.Option(help="What the file holds.", show_default=False)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.", show_default=False)],
    limit: Annotated[int | None, typer.Option(min=1, help="Take only the first so many personas.")] = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make profiles from short personas, or days from a timed activity log."""
    facts, message = _diary(file, out) if format == "diary" else _personas(file, out, limit, model or [])
    print(json.dumps(facts, indent=2) if as_json else message)


def _diary(file: Path, out: Path) -> tuple[dict[str, Any], str]:
    from coopera.human.importing.diaries import read_diary, write_diary
    from coopera.present.story import printable

    imported = read_diary(file)
    days = imported.diary.days
    write_diary(imported.diary, " ".join(re.findall(r"[^\W_]+", out.resolve().name)).title()[:40] or "Someone", out)
    lines = [f"Wrote {len(days)} days, with {sum(map(len, days))} hours awake at home, to {out}."]
    if imported.skipped:
        skipped = ", ".join(f"{activity} {count}" for activity, count in imported.skipped.most_common(10))
        lines.append(printable(f"Hours skipped as away or asleep: {skipped}."))
    lines.append(f"To run against them: coopera run --human {shlex.quote(str(out))} --days {len(days)}")
    return {"days": days, "skipped_hours": imported.skipped}, "\n".join(lines)


def _personas(file: Path, out: Path, limit: int | None, model_flags: list[str]) -> tuple[dict[str, Any], str]:
    from coopera.cli.progress import announce, progress_bar
    from coopera.files import as_yaml, atomic_write, refuse_occupied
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
