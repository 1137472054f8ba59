"""`coopera dataset`."""

from __future__ import annotations

import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.evaluation import day_range
from coopera.cli.runs import EditionOption, JsonOption, print_json

_FEW_PEOPLE = 30
"""An export takes this many people unless it is told otherwise. All of edition 2's would take hours to draw."""


def dataset(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier export to add to.")],
    edition: EditionOption = None,
    split: Annotated[
        str, typer.Option(metavar="train|dev", help="Whose days to export. Test people never are.")
    ] = "train",
    humans: Annotated[
        list[str] | None,
        typer.Option("--human", metavar="ID", help="Export only this person. Repeat it for more."),
    ] = None,
    most: Annotated[
        int | None,
        typer.Option("--people", metavar="N", min=1, help="Export the first N people.", show_default=str(_FEW_PEOPLE)),
    ] = None,
    days: Annotated[str | None, typer.Option(help="Export only these days, such as 1-2.", show_default="all")] = None,
    hours: Annotated[str, typer.Option(help="Export only these hours of each day.")] = "9-21",
    type: Annotated[int, typer.Option(min=1, max=2, help="The collaboration type.")] = 2,
    frames: Annotated[bool, typer.Option(help="Include the frames that the robot sees.")] = True,
    engine: Annotated[str, typer.Option(help="The engine that draws the frames: auto, mujoco or habitat.")] = "auto",
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="How many engines draw at the same time.", show_default="one a core, up to 4"),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Export the train or dev people's hours, as a folder that Hugging Face's datasets.load_dataset reads."""
    from coopera.cli.bars import in_tenths, progress_bar
    from coopera.cli.output import announce
    from coopera.errors import InputError
    from coopera.human.profile import human_ids
    from coopera.records.settings import make_settings
    from coopera.runner.dataset.export import Row, check_folder, choose_edition, choose_people, export, rows_of
    from coopera.runner.dataset.formats import Key
    from coopera.sim.furniture_package import HOW_TO_INSTALL

    edition = choose_edition(edition, humans or (), out)
    people = choose_people(split, humans or (), edition, most or (None if humans else _FEW_PEOPLE))
    chosen_days = None if days is None else day_range(days)
    drawing = {"frames": frames, "engine": engine if frames else "none"}
    settings = make_settings(edition=edition, humans=people[0], type=type, hours=hours, judge="none", **drawing)
    check_folder(out)
    with progress_bar() as bar:
        rows: dict[Key, Row] = {}
        in_a_log = bar.disable and len(people) > _FEW_PEOPLE
        for human in in_tenths(people, "People") if in_a_log else bar.track(people, description="people"):
            rows |= rows_of(human, chosen_days, settings)
        if (lacking := sorted(set(people if humans else ()) - {key[0] for key in rows})) or not rows:
            who = lacking[0] if lacking else f"The {split} split"
            raise InputError(f"{who} has no recorded hour of type {type} in these days and hours.")
        task = bar.add_task("hours", total=None, visible=frames)

        def show(done: int, missing: int) -> None:
            bar.update(task, completed=done, total=missing)
            if bar.disable and 10 * done // missing > 10 * (done - 1) // missing:
                announce(f"Hours drawn: {done} of {missing}")

        try:
            result = export(out, split, rows, settings, workers or min(os.cpu_count() or 1, 4), show)
        except KeyboardInterrupt:
            bar.console.print("Stopped. The same command goes on from where it stopped.")
            raise SystemExit(1) from None
    if not humans and not most and len(people) < (everyone := len(human_ids(edition, split))):
        announce(f"These are the first {len(people)} of {everyone:,} people. Give --people for more.")
    if result.look == "plain":
        announce(f"The furniture package was not found, so homes are drawn as plain shapes. {HOW_TO_INSTALL}")
    if as_json:
        print_json({"folder": str(out), "split": split, **asdict(result)})
    else:
        whose = "1 person" if len(result.humans) == 1 else f"{len(result.humans)} people"
        print(f"The {split} split has {result.hours} hours of {whose}, and {result.added} are new.")
        print(f"Load it with datasets.load_dataset({str(out.absolute())!r}). Its README.md is the card.")
