"""The `coopera preferences` commands."""

from __future__ import annotations

import contextlib
import json
import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from coopera.cli.output import announce
from coopera.cli.pages import HostOption, PortOption, serve_page
from coopera.cli.runs import EditionOption, JsonOption, ModelOption, option, print_json, read_settings
from coopera.editions import DEFAULT_EDITION, check_edition
from coopera.errors import InputError
from coopera.files.writing import refuse_occupied
from coopera.present.text import printable

if TYPE_CHECKING:
    from coopera.human.profile import Human
    from coopera.models.roles import Models
    from coopera.preference.evaluation import Evaluation
    from coopera.preference.tracking import Track
    from coopera.records.settings import Settings

app = typer.Typer(help="Predict which way of helping a person prefers.", no_args_is_help=True)
_Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a preference data set.")]
_NewFolder = Annotated[Path, option("A new folder for the data set.", metavar="DIR")]
_Preset = Annotated[str | None, option("Which set of models to use: cpu, gpu or paper.", "cpu")]
_Config = Annotated[Path | None, option("A YAML file of settings, from which the models are taken.", metavar="FILE")]
_Personas = Annotated[
    list[str] | None,
    option("The id or file of a persona for the model to play. Repeat it for more.", "the edition's dev people"),
]
_People = Annotated[list[str] | None, option("Test only this person. Repeat it for more.", "everyone", "ID")]
_PREDICTORS = (
    "A built-in predictor (default, reader, nearest-example, majority, all-actions or chance), "
    "or your own as FILE.py:Class or package.module:Class."
)
_CONDITIONS = "Also score the vision model alone, with each part of the profile and with examples."


@app.command()
def starter(
    out: _NewFolder,
    edition: Annotated[int | None, option("The edition whose set to copy.", "1, the newest that has one")] = None,
    as_json: JsonOption = False,
) -> None:
    """Copy an edition's starter set, which has scenarios and model-labelled choices."""
    from coopera.preference.dataset import STARTERS, Dataset

    newest = len(STARTERS) - 1
    if (edition := newest if edition is None else check_edition(edition)) > newest:
        raise InputError(f"Edition {edition} has no starter set. Leave out --edition.")
    refuse_occupied(out)
    Dataset(STARTERS[edition]).draft().write(out)
    _describe(out, as_json)


@app.command()
def build(
    out: _NewFolder,
    scenarios: Annotated[int, typer.Option(min=2, help="How many scenarios to make.")] = 200,
    edition: EditionOption = None,
    human: _Personas = None,
    labels: Annotated[bool, typer.Option(help="Have a model choose actions as each persona would.")] = True,
    engine: Annotated[str, typer.Option(help="What draws the images: mujoco, habitat, auto or none.")] = "auto",
    seed: Annotated[int, typer.Option(min=0, help="Seeds the scenarios. The labels are never seeded.")] = 0,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    as_json: JsonOption = False,
) -> None:
    """Make new scenarios from the recorded hours, and have a model label them.

    If you stop it and run it again, it reuses the actions that a local model has already written.
    """
    from coopera.preference.construction import labeller
    from coopera.preference.construction.scenarios import build_scenarios
    from coopera.preference.dataset import Dataset
    from coopera.sim.engines import choose_engine

    settings = _settings(config, preset, model, edition, human or ())
    same_people = [f"--edition={settings.edition}", *(f"--human={name}" for name in human or ())]
    refuse_occupied(out, f"Choose another --out, or finish its labels: {_command('label', out, *same_people)}")
    humans, models = _personas(human, settings.edition), _open_models(settings)
    engine = engine if engine == "none" else choose_engine(engine)
    with _tracking() as track:
        draft, refused = build_scenarios(
            out.resolve().name, scenarios, models, edition=settings.edition, engine=engine, seed=seed, track=track
        )
        draft.write(out)
        causes = ", ".join(f"{count} {cause}" for cause, count in refused.most_common())
        announce(f"Proposed actions that failed a check: {causes or 'none'}.")
        if labels:
            labeller.label(Dataset(out), humans, models, track)
    _describe(out, as_json)


@app.command()
def label(
    folder: _Folder,
    edition: EditionOption = None,
    human: _Personas = None,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    as_json: JsonOption = False,
) -> None:
    """Add model-labelled choices for each persona who has none yet."""
    from coopera.preference.construction import labeller
    from coopera.preference.dataset import Dataset

    settings = _settings(config, preset, model, edition, human or ())
    with _tracking() as track:
        labeller.label(Dataset(folder), _personas(human, settings.edition), _open_models(settings), track)
    _describe(folder, as_json)


@app.command("import")
def import_choices(
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with a row for each choice.")],
    out: _NewFolder,
    format: Annotated[Literal["rows", "tidybot"], typer.Option(help="Use tidybot for TidyBot's YAML file.")] = "rows",
    as_json: JsonOption = False,
) -> None:
    """Make a data set from your own scenarios and choices."""
    from coopera.preference.importing import read_choices
    from coopera.preference.tidybot import read_tidybot

    refuse_occupied(out)
    draft, notes = (read_tidybot(file), []) if format == "tidybot" else read_choices(file)
    draft.write(out)
    for note in notes:
        announce(note)
    _describe(out, as_json)


@app.command()
def annotate(
    folder: _Folder,
    repeats: Annotated[int, typer.Option(min=0, help="How many scenarios each person is shown a second time.")] = 20,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
) -> None:
    """Serve a page on which people fill in the questionnaire and choose actions."""
    from coopera.preference.dataset import Dataset
    from coopera.present.studies.annotation import AnnotationPage

    dataset = Dataset(folder)
    size = f"Each person gets {len(dataset.scenarios)} scenarios, and {min(repeats, len(dataset.scenarios))} again."
    serve_page(AnnotationPage(dataset, repeats), host, port, size)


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
    """Predict each person's test choices, print the scores and write a report.

    If you stop it and run it again, it reuses the answers that a local model has already given.
    """
    from coopera.preference.evaluation import score_predictor

    def score(evaluation: Evaluation, models: Models, track: Track) -> dict[str, Any]:
        with_conditions = predictor is None if conditions is None else conditions
        return score_predictor(evaluation, predictor or "default", models, track, conditions=with_conditions)

    _report(score, folder, person, _settings(config, preset, model), out or folder / "report", as_json)


@app.command()
def induce(
    folder: _Folder,
    rounds: Annotated[int, typer.Option(min=1, max=100, help="How often each person's errors are reviewed.")] = 5,
    support: Annotated[int, typer.Option(min=1, help="The most support scenarios to learn from.")] = 100,
    seed: Annotated[int, typer.Option(min=0, help="Seeds which errors are reviewed, and the wording.")] = 0,
    person: _People = None,
    preset: _Preset = None,
    model: ModelOption = None,
    config: _Config = None,
    out: Annotated[Path | None, option("The folder for the rules and their report.", "DIR/induction", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Have the vision model write rules from its errors, and compare them with plain examples.

    If you stop it and run it again, it reuses the answers that a local model has already given.
    """
    from coopera.preference.induction import Induction

    def score(evaluation: Evaluation, models: Models, track: Track) -> dict[str, Any]:
        return Induction(evaluation, models, rounds=rounds, support=support, seed=seed).run(track)

    out = out or folder / "induction"
    _report(score, folder, person, _settings(config, preset, model), out, as_json)
    announce(f"Rules: {out / 'rules.txt'}")


@app.command()
def score(
    folder: _Folder,
    file: Annotated[Path, typer.Argument(help="JSON Lines, CSV or Excel, with person, scenario and predicted.")],
    person: _People = None,
    as_json: JsonOption = False,
) -> None:
    """Score predictions that were made elsewhere. It loads no model."""
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.preference.predictions import read_predictions

    evaluation = Evaluation(Dataset(folder), person or ())
    predictor, notes = read_predictions(file, evaluation.dataset, evaluation.tested)
    for note in notes:
        announce(note)
    _print(evaluation.result({"yours": predictor}), as_json)


@app.command()
def divergent(
    pool: Annotated[list[str], typer.Argument(help="Personas' ids or files, or a data set's folder.")],
    count: Annotated[int, typer.Option(min=1, help="How many people to choose.")] = 10,
    as_json: JsonOption = False,
) -> None:
    """Choose the people whose profiles differ most."""
    from coopera.human.profile import Disposition, load_human
    from coopera.preference.dataset import Dataset
    from coopera.preference.dimensions import disposition, most_divergent

    people = dict[str, Disposition]()
    for name in pool:
        if Path(name, "dataset.json").exists():
            found = {person.id: person.profile for person in Dataset(Path(name)).people().values()}
        else:
            found = {name: disposition(load_human(name, DEFAULT_EDITION).profile)}
        for person, profile in found.items():
            if people.setdefault(person, profile) != profile:
                raise InputError(f"The pool has two different people named {person!r}. The second is from {name}.")
    chosen = [list(people)[index] for index in most_divergent(list(people.values()), count)]
    print(json.dumps(chosen) if as_json else "\n".join(map(printable, chosen)))


def _report(
    score: Callable[[Evaluation, Models, Track], dict[str, Any]],
    folder: Path,
    people: list[str] | None,
    settings: Settings,
    out: Path,
    as_json: bool,
) -> None:
    """Score a data set, print the result and write its report."""
    from coopera.preference.dataset import Dataset
    from coopera.preference.evaluation import Evaluation
    from coopera.present.report.page import refuse_other_folder
    from coopera.present.tables.preferences import write_preference_report

    evaluation = Evaluation(Dataset(folder), people or ())
    refuse_other_folder(out)
    with _tracking() as track:
        result = score(evaluation, _open_models(settings), track)
    _print(result, as_json)
    announce(f"Report: {write_preference_report(result, evaluation.tested, out)}")


def _settings(
    config: Path | None,
    preset: str | None,
    model: list[str] | None,
    edition: int | None = None,
    personas: Sequence[str] = (),
) -> Settings:
    """As in a run, shipped personas bring their own edition, unless a flag or the file names one."""
    from coopera.human.profile import edition_of

    flags = {"engine": "none", "frames": False, "preset": preset, "edition": edition}
    return read_settings(config, flags, model or [], usual={"edition": check_edition(edition_of(personas))})


def _open_models(settings: Settings) -> Models:
    from coopera.models.roles import Models

    # bfloat16 is precise enough here, because only the order of the actions' scores matters.
    return Models(settings.models, announce, servers=settings.servers, bfloat16=True)


def _personas(names: list[str] | None, edition: int) -> list[Human]:
    """Without names, take the edition's dev people, or all of its people if it has no splits."""
    from coopera.human.profile import human_ids, load_human

    return [load_human(name, edition) for name in names or human_ids(edition, "dev") or human_ids(edition)]


@contextlib.contextmanager
def _tracking() -> Iterator[Track]:
    from coopera.cli.bars import in_tenths, progress_bar

    with progress_bar() as bar:
        yield in_tenths if bar.disable else lambda things, doing: bar.track(things, description=doing)


def _command(name: str, folder: Path, *flags: str) -> str:
    return shlex.join(["coopera", "preferences", name, str(folder), *flags])


def _describe(folder: Path, as_json: bool) -> None:
    from coopera.preference.dataset import Dataset

    dataset = Dataset(folder)
    people = dataset.people().values()
    counts = {"people": len(people), "scenarios": len(dataset.scenarios), "choices": len(dataset.choices())}
    model_labelled = sum(person.model_labelled for person in people)
    if as_json:
        print_json(counts | {"model_labelled": model_labelled})
        return
    summary = f"{folder} has {', '.join(f'{count} {what}' for what, count in counts.items())}."
    if model_labelled:
        summary += f" The choices of {model_labelled} of the people are model-labelled."
    print(summary)
    print(f"Next: {_command('evaluate' if counts['choices'] else 'annotate', folder)}")


def _print(result: dict[str, Any], as_json: bool) -> None:
    from coopera.cli.tables import print_rows
    from coopera.present.tables.preferences import introduction, tables

    if as_json:
        print_json(result)
        return
    print(printable(introduction(result)))
    for table in tables(result, each_person=False):
        print(f"\n{table['title']}\n")
        print_rows(table["rows"])
