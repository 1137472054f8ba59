"""`coopera humans`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.runs import JsonOption

app = typer.Typer(help="List personas, and score questionnaires.", no_args_is_help=True)


@app.command("list")
def list_humans(as_json: JsonOption = False) -> None:
    """List the shipped personas."""
    from coopera.human.profile import human_ids, load_human

    profiles = {name: load_human(name).profile for name in human_ids()}
    if as_json:
        print(json.dumps([{"id": name, **profile.model_dump()} for name, profile in profiles.items()], indent=2))
    else:
        print(*(f"{name}: {profile.introduction()}" for name, profile in profiles.items()), sep="\n\n")


@app.command()
def questionnaire(
    file: Annotated[Path, typer.Argument(help="CSV, TSV or Excel, with a row a person and a column an item.")],
    instrument: Annotated[str, typer.Option(help="ipip50, bfi44, or a YAML file with a key.", show_default=False)],
    as_json: JsonOption = False,
) -> None:
    """Score each person's answers."""
    from coopera.human.questionnaire import LEAST_ANSWERED, load_instrument, score_answers

    people = score_answers(file, load_instrument(instrument))
    if as_json:
        print(json.dumps(people, indent=2))
        return
    print("person", *people[0], sep="  ")
    for number, scores in enumerate(people, start=1):
        cells = (("-" if score is None else f"{score:.2f}").rjust(len(name)) for name, score in scores.items())
        print(f"{number:6}", *cells, sep="  ")
    if any(None in scores.values() for scores in people):
        print(f"A dash marks a scale with less than {LEAST_ANSWERED:.0%} of its items answered.")
