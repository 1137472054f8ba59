"""`coopera preferences`."""

from __future__ import annotations

import contextlib
import json
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from coopera.cli.pages import HostOption, PortOption, serve_until_stopped
from coopera.cli.runs import EditionOption, JsonOption, ModelOption, option, print_json, read_settings
from coopera.editions import LATEST, check_edition
from coopera.files.writing import refuse_occupied

if TYPE_CHECKING:
    from coopera.human.profile import Human
    from coopera.models.roles import Models
    from coopera.preference.conditions import Track

app = typer.Typer(help="Which way of helping does a person prefer?", no_args_is_help=True)
_Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A preference data set.")]
_NewFolder = Annotated[Path, option("A new folder for the data set.", metavar="DIR")]
_Preset = Annotated[str | None, option("A set of models: cpu, gpu or paper.", "cpu")]
_Config = Annotated[Path | None, option("A YAML file of settings, for its models.", metavar="FILE")]
_Personas = Annotated[list[str] | None, option("A persona's id or file. Repeat it for more.", "the ten shipped")]
_People = Annotated[list[str] | None, option("Test only this person. Repeat it for more.", "everyone", "ID")]
_PREDICTORS = "default, reader, nearest-example, majority, all-actions, chance, FILE.py:Class or package.module:Class."
_CONDITIONS = "Also try the vision model under each profile condition."


@app.command()
def starter(out: _NewFolder, edition: EditionOption = None, as_json: JsonOption = False) -> None:
    """Copy an edition's shipped scenarios, with its people's model-labelled choices."""
    from coopera.preference.dataset import STARTERS, Dataset

    refuse_occupied(out)
    Dataset(STARTERS[check_edition(edition)]).draft().write(out)
    _describe(out, as_json)


@app.command()
def build(
    out: _NewFolder,
    scenarios: Annotated[int, typer.Option(min=2, help="How many to make.")] = 200,
    human: _Personas = None,
    labels: Annotated[bool, typer.Option(help="Have a model choose as each persona.")] = True,
    engine: Annotated[str, typer.Option(help="mujoco, habitat, auto, or none for no images.")] = "auto",
    seed: Annotated[int, typer.Option(min=0, help="For the scenarios. The labels never repeat.")] = 0,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    as_json: JsonOption = False,
) -> None:
    """Make scenarios from the recorded hours. Stopped, it reuses the actions that it had written."""
    from coopera.cli.progress import announce
    from coopera.preference.construction import labeller
    from coopera.preference.construction.scenarios import build_scenarios
    from coopera.preference.dataset import Dataset
    from coopera.sim.engines import choose_engine

    refuse_occupied(out, f"Choose another --out, or finish its labels: {_command('label', out)}")
    humans, models = _personas(human), _open_models(config, preset, model)
    engine = engine if engine == "none" else choose_engine(engine)
    with _tracking() as track:
        draft, refused = build_scenarios(out.resolve().name, scenarios, models, engine=engine, seed=seed, track=track)
        draft.write(out)
        announce(f"Actions refused: {', '.join(f'{n} {cause}' for cause, n in refused.most_common()) or 'none'}.")
        if labels:
            labeller.label(Dataset(out), humans, models, track)
    _describe(out, as_json)


@app.command()
def label(
    folder: _Folder,
    human: _Personas = None,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    as_json: JsonOption = False,
) -> None:
    """Add model-labelled choices for each persona who has none yet."""
    from coopera.preference.construction import labeller
    from coopera.preference.dataset import Dataset

    with _tracking() as track:
        labeller.label(Dataset(folder), _personas(human), _open_models(config, preset, model), track)
    _describe(folder, as_json)


@app.command("import")
def import_choices(
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with a row for each choice.")],
    out: _NewFolder,
    format: Annotated[Literal["rows", "tidybot"], typer.Option(help="tidybot is that project's YAML.")] = "rows",
    as_json: JsonOption = False,
) -> None:
    """Make a data set from your own scenarios and choices."""
    from coopera.preference.importing import read_choices
    from coopera.preference.tidybot import read_tidybot

    refuse_occupied(out)
    draft = read_tidybot(file) if format == "tidybot" else read_choices(file)
    draft.write(out)
    _describe(out, as_json)


@app.command()
def annotate(
    folder: _Folder,
    repeats: Annotated[int, typer.Option(min=0, help="Scenarios that are shown twice.")] = 20,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
) -> None:
    """Serve a page on which people fill in the questionnaire and choose actions."""
    from coopera.preference.dataset import Dataset
    from coopera.present.studies.annotation import annotation_routes

    dataset = Dataset(folder)
    size = f"Each person gets {len(dataset.scenarios)} scenarios, and {min(repeats, len(dataset.scenarios))} again."
    serve_until_stopped(annotation_routes(dataset, repeats), "annotate", "Preferences", host, port, size)


@app.command()
def evaluate(
    folder: _Folder,
    predictor: Annotated[str | None, option(_PREDICTORS, "default", "NAME")] = None,
    conditions: Annotated[bool | None, option(_CONDITIONS, "unless --predictor is given")] = None,
    person: _People = None,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    out: Annotated[Path | None, option("The report's folder.", "DIR/report", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Predict each person's test choices, and write a report. Stopped, it reuses what it had worked out."""
    from coopera.cli.progress import announce
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.present.report.page import claim
    from coopera.present.tables.preferences import write_preference_report

    dataset, out = Dataset(folder), out or folder / "report"
    claim(out, dry=True)
    with _tracking() as track:
        evaluation = Evaluation(dataset, _open_models(config, preset, model), track, person or ())
        result = evaluation.run(predictor or "default", conditions=not predictor if conditions is None else conditions)
    _print(result, as_json)
    announce(f"Report: {write_preference_report(result, evaluation.subjects, out)}")


@app.command()
def induce(
    folder: _Folder,
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Reviews of each person's errors.")] = 5,
    support: Annotated[int, typer.Option(min=1, help="The most support scenarios to learn from.")] = 100,
    seed: Annotated[int, typer.Option(min=0, help="For which errors are reviewed, and the wording.")] = 0,
    person: _People = None,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    out: Annotated[Path | None, option("The folder for the rules and their report.", "DIR/induction", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Have the model write rules from its errors, and set them against plain examples. Stopped, it reuses its work."""
    from coopera.cli.progress import announce
    from coopera.preference.dataset import Dataset
    from coopera.preference.induction import Induction
    from coopera.present.report.page import claim
    from coopera.present.tables.preferences import write_preference_report

    dataset, out = Dataset(folder), out or folder / "induction"
    claim(out, dry=True)
    models = _open_models(config, preset, model)
    induction = Induction(dataset, models, rounds=rounds, support=support, seed=seed, people=person or ())
    with _tracking() as track:
        result = induction.run(track)
    _print(result, as_json)
    announce(f"Report: {write_preference_report(result, dataset.subjects(), out)}\nRules: {out / 'rules.txt'}")


@app.command()
def score(
    folder: _Folder,
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with person, scenario and predicted.")],
    person: _People = None,
    as_json: JsonOption = False,
) -> None:
    """Score predictions that were made elsewhere. It loads no model."""
    from coopera.models.roles import Models
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.preference.scoring import read_predictions

    dataset = Dataset(folder)
    evaluation = Evaluation(dataset, Models({}), people=person or ())
    _print(evaluation.summary("yours", read_predictions(file, dataset, evaluation.tested)), as_json)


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
            people[name] = load_human(name, LATEST).profile
    chosen = [list(people)[index] for index in most_divergent(list(people.values()), count)]
    print(json.dumps(chosen) if as_json else "\n".join(map(printable, chosen)))


def _open_models(config: Path | None, preset: str | None, model: list[str] | None) -> Models:
    from coopera.cli.progress import announce
    from coopera.models.roles import Models

    flags = {"engine": "none", "frames": False} | ({"preset": preset} if preset else {})
    settings = read_settings(config, flags, model or [])
    return Models(settings.models, announce, servers=settings.servers, bfloat16=True)  # only the best action counts


def _personas(names: list[str] | None) -> list[Human]:
    from coopera.human.profile import human_ids, load_human

    return [load_human(name, LATEST) for name in names or human_ids(edition=0)]


@contextlib.contextmanager
def _tracking() -> Iterator[Track]:
    from coopera.cli.progress import in_tenths, progress_bar

    with progress_bar() as bar:
        yield in_tenths if bar.disable else lambda things, doing: bar.track(things, description=doing)


def _command(name: str, folder: Path) -> str:
    return shlex.join(["coopera", "preferences", name, str(folder)])


def _describe(folder: Path, as_json: bool) -> None:
    from coopera.preference.dataset import Dataset

    people = (dataset := Dataset(folder)).people().values()
    counts = {"people": len(people), "scenarios": len(dataset.scenarios), "choices": len(dataset.choices())}
    modelled = sum(person.model_labelled for person in people)
    if as_json:
        print_json(counts | {"model_labelled": modelled})
        return
    mark = f" The choices of {modelled} of the people are model-labelled." * bool(modelled)
    print(f"{folder} has {', '.join(f'{count} {what}' for what, count in counts.items())}.{mark}")
    print(f"Next: {_command('evaluate' if counts['choices'] else 'annotate', folder)}")


def _print(result: dict[str, Any], as_json: bool) -> None:
    from coopera.cli.tables import print_rows
    from coopera.present.story import printable
    from coopera.present.tables.preferences import introduction, tables

    if as_json:
        print_json(result)
        return
    print(printable(introduction(result)))
    for table in tables(result, each_person=False):
        print(f"\n{table['title']}\n")
        print_rows(table["rows"])
