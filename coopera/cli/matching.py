"""`coopera match`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from coopera.cli.output import print_json
from coopera.cli.pages import HostOption, PortOption, serve_page
from coopera.cli.runs import JsonOption, option
from coopera.editions import DEFAULT_EDITION, check_edition
from coopera.errors import InputError

if TYPE_CHECKING:
    from coopera.human.plans import HumanDay
    from coopera.human.profile import Profile
    from coopera.records.matching_study import MatchingStudy


def match(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or a study to continue.")],
    run: Annotated[
        list[Path] | None, option("Show this run's humans and days. Repeat for more.", "the recorded days", "DIR")
    ] = None,
    edition: Annotated[int | None, option("The edition whose recorded days are shown.", str(DEFAULT_EDITION))] = None,
    questions: Annotated[int | None, typer.Option(min=1, help="Days for each participant.", show_default="10")] = None,
    choices: Annotated[
        int | None, typer.Option(min=2, max=10, help="Profiles beside each day.", show_default="all, up to 10")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="The seed of the random draws.", show_default="0")] = None,
    score: Annotated[bool, typer.Option("--score", help="Print the accuracy so far, and serve no page.")] = False,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let people guess whose simulated day they are reading, and report their accuracy against chance."""
    from coopera.files.writing import refuse_occupied
    from coopera.records.matching_study import MatchingStudy, design_study

    if as_json and not score:
        raise InputError("--json goes with --score.")
    if run and edition is not None:
        raise InputError("Give --run or --edition, not both. A run brings its own edition.")
    asked = {"questions": questions, "choices": choices, "seed": seed}
    if score or MatchingStudy.exists(folder):
        study = MatchingStudy(folder)
        changed = [key for key, value in asked.items() if value not in (None, getattr(study.design, key))]
        names_days = run or edition is not None
        if changed or (names_days and design_study(*_material(run, edition)).days != study.design.days):
            flag = f"--{changed[0]} {getattr(study.design, changed[0])}" if changed else "other days"
            raise InputError(f"{folder} was begun with {flag}, and a study never changes. Take another folder.")
    else:
        refuse_occupied(folder, "Choose a new folder for the study.")
        profiles, days = _material(run, edition)
        study = MatchingStudy(folder, design_study(profiles, days, **asked))
    if score:
        _print_scores(study, as_json)
        return
    from coopera.present.studies.matching import MatchingPage

    size = f"Each participant gets {study.design.questions} days, with {study.design.choices} profiles to choose from."
    serve_page(MatchingPage(study), host, port, size, study.store)
    print(f"Every answer is stored. For the accuracy: {shlex.join(['coopera', 'match', str(folder), '--score'])}")


def _material(runs: list[Path] | None, edition: int | None) -> tuple[dict[str, Profile], list[HumanDay]]:
    """Return the profiles and days of some runs, or else an edition's recorded days without its test people."""
    from coopera.human.profile import load_human, non_test_ids
    from coopera.human.recorded import recorded_days
    from coopera.records.run_folder import RunFolder

    if not runs:
        edition = check_edition(edition)
        names = non_test_ids(edition)
        days = [day for name in names for day in recorded_days(edition, name) if day.type == 2]
        return {name: load_human(name, edition).profile for name in names}, days
    profiles, days = dict[str, "Profile"](), []
    for folder in map(RunFolder, runs):
        if folder.manifest.settings.played:
            raise InputError(f"{folder.path} was played by a person. The study takes simulated humans.")
        for human in folder.cast.humans:
            if profiles.setdefault(human.id, human.profile) != human.profile:
                raise InputError(f"{folder.path} has another profile for {human.id} than an earlier run has.")
        days += folder.human_days()
    return profiles, days


def _print_scores(study: MatchingStudy, as_json: bool) -> None:
    from coopera.cli.tables import print_rows
    from coopera.metrics.matching import score_matching

    def cells(one: dict[str, Any]) -> list[str]:
        return [f"{one['right']} of {one['answers']}", f"{one['accuracy']:.2f}" if one["answers"] else "-"]

    scores = score_matching(study)
    if as_json:
        print_json(scores)
        return
    if not scores["answers"]:
        print(f"Nobody has answered yet. Chance is {scores['chance']:.2f}.")
        return
    humans = ([one["id"], *cells(one), next(iter(one["taken_for"]), "")] for one in scores["humans"])
    print_rows([["whose day", "right", "accuracy", "most often taken for"], *humans])
    print()
    print_rows(
        [["participant", "right", "accuracy"], *([one["name"], *cells(one)] for one in scores["participants"])],
        f"Accuracy {scores['accuracy']:.2f} [{scores['low']:.2f}, {scores['high']:.2f}] on {scores['answers']} answers,"
        f" against {scores['chance']:.2f} by chance (p = {scores['p_value']:.2g}).",
    )
