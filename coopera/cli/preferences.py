"""`coopera preferences`."""

from __future__ import annotations

import json
import shlex
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from coopera.cli.pages import HostOption, PortOption, serve_until_stopped
from coopera.cli.runs import JsonOption, ModelOption, option, read_settings

app = typer.Typer(help="Which way of helping does a person prefer?", no_args_is_help=True)
_Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A preference data set.")]


@app.command("import")
def import_choices(
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with a row for each choice.")],
    out: Annotated[Path, option("A new folder for the data set.", metavar="DIR")],
    format: Annotated[Literal["rows", "tidybot"], typer.Option(help="tidybot is that project's YAML.")] = "rows",
    as_json: JsonOption = False,
) -> None:
    """Make a data set from your own scenarios and choices."""
    from coopera.files import refuse_occupied
    from coopera.preference.importing import read_choices
    from coopera.preference.tidybot import read_tidybot

    refuse_occupied(out)
    draft = read_tidybot(file) if format == "tidybot" else read_choices(file)
    draft.write(out)
    counts = {"people": len(draft.people), "scenarios": len(draft.scenarios), "choices": len(draft.choices)}
    then = shlex.join(["coopera", "preferences", "evaluate" if draft.choices else "annotate", str(out)])
    written = ", ".join(f"{count} {what}" for what, count in counts.items())
    print(json.dumps(counts, indent=2) if as_json else f"Wrote {written} to {out}.\nNext: {then}")


@app.command()
def annotate(
    folder: _Folder,
    repeats: Annotated[int, typer.Option(min=0, help="Scenarios that are shown twice.")] = 20,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
) -> None:
    """Serve a page on which people fill in the questionnaire and choose actions."""
    from coopera.preference.dataset import Dataset
    from coopera.present.web.annotation import annotation_routes

    dataset = Dataset(folder)
    size = f"Each person gets {len(dataset.scenarios)} scenarios, and {min(repeats, len(dataset.scenarios))} again."
    serve_until_stopped(annotation_routes(dataset, repeats), "annotate", "Preferences", host, port, size)


@app.command()
def evaluate(
    folder: _Folder,
    conditions: Annotated[bool, typer.Option(help="Also try the model under each profile condition.")] = True,
    preset: Annotated[str | None, option("A set of models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    config: Annotated[Path | None, option("A YAML file of settings, for its models.", metavar="FILE")] = None,
    out: Annotated[Path | None, option("The report's folder.", "DIR/report", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Predict each person's test choices, and write a report. Stopped, it reuses what it had worked out."""
    from coopera.cli.progress import announce, progress_bar
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.present.preferences import write_preference_report
    from coopera.present.report.page import claim

    dataset, out = Dataset(folder), out or folder / "report"
    settings = read_settings(
        config, {"engine": "none", "frames": False} | ({"preset": preset} if preset else {}), model or []
    )
    claim(out, dry=True)
    with progress_bar() as bar:
        evaluation = Evaluation(
            dataset, settings.open_models(announce), lambda things, doing: bar.track(things, description=doing)
        )
        result = evaluation.run(conditions=conditions)
    _print(result, as_json)
    announce(f"Report: {write_preference_report(result, evaluation.subjects, out)}")


@app.command()
def score(
    folder: _Folder,
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with person, scenario and predicted.")],
    as_json: JsonOption = False,
) -> None:
    """Score predictions that were made elsewhere. It loads no model."""
    from coopera.models.roles import Models
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.preference.scoring import read_predictions

    dataset = Dataset(folder)
    evaluation = Evaluation(dataset, Models({}))
    _print(evaluation.summary("yours", read_predictions(file, dataset, evaluation.subjects)), as_json)


@app.command()
def divergent(
    pool: Annotated[list[str], typer.Argument(help="Personas' ids or files, or a data set's folder.")],
    count: Annotated[int, typer.Option(min=1, help="How many to choose.")] = 10,
    as_json: JsonOption = False,
) -> None:
    """Choose the people whose profiles differ most."""
    from coopera.human.profile import Disposition, load_human
    from coopera.preference.dataset import Dataset
    from coopera.preference.dimensions import most_divergent
    from coopera.present.story import printable

    people = dict[str, Disposition]()
    for name in pool:
        if Path(name, "dataset.json").exists():
            people |= {person.id: person.profile for person in Dataset(Path(name)).people().values()}
        else:
            people[name] = load_human(name).profile
    chosen = [list(people)[index] for index in most_divergent(list(people.values()), count)]
    print(json.dumps(chosen) if as_json else "\n".join(map(printable, chosen)))


def _print(result: dict[str, Any], as_json: bool) -> None:
    from coopera.cli.tables import print_rows
    from coopera.present.preferences import introduction, tables
    from coopera.present.story import printable

    if as_json:
        print(json.dumps(result, indent=2))
        return
    print(printable(introduction(result)))
    for table in tables(result, each_person=False):
        print(f"\n{table['title']}\n")
        print_rows(table["rows"])
