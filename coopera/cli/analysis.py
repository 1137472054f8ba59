"""The `coopera humans analyse` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.runs import EditionOption, JsonOption, ModelOption, print_json, read_settings
from coopera.errors import InputError


def analyse(
    human: Annotated[
        list[str] | None, typer.Option(help="Simulate days for this person and analyse those. Repeat for two or more.")
    ] = None,
    split: Annotated[
        list[str] | None,
        typer.Option(help="Analyse this split's recorded days. Repeat for more.", show_default="all but test"),
    ] = None,
    diary: Annotated[str | None, typer.Option(metavar="DIR", help="An imported diary to compare with.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the weeks' pictures.")] = Path("analysis"),
    edition: EditionOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how believable people's days are, against controls, and draw each person's week."""
    from coopera.cli.output import announce
    from coopera.cli.planning import watch_planning
    from coopera.cli.tables import print_rows
    from coopera.env.episode import open_models
    from coopera.files.writing import atomic_write
    from coopera.home.loading import load_home
    from coopera.human.analysis import diaries, patterns, personalities
    from coopera.human.profile import edition_of, load_human, non_test_ids, people_of_splits, written_ids
    from coopera.human.recorded import HOMES, recorded_days, usual_homes
    from coopera.human.simulation import DayRequest, simulate
    from coopera.models.roles import Models
    from coopera.present.week import draw_week

    if human and split:
        raise InputError("Give --human or --split, not both.")
    edition = edition_of(human or ()) if edition is None else edition
    settings = read_settings(None, {"engine": "none", "edition": edition}, model or [])
    models, edition = open_models(settings, announce), settings.edition
    names = human or non_test_ids(edition)
    if split and not (names := [name for name in people_of_splits(edition, split) if name in written_ids(edition)]):
        raise InputError(f"The {split[0]} people of edition {edition} have no recorded days. Name some with --human.")
    named = {name: load_human(name, edition) for name in names}
    humans = {one.id: one for one in named.values()}
    if len(humans) < 2 or any(one.diary for one in humans.values()):
        raise InputError("Give --human for two or more profiles with different ids. To analyse a diary, use --diary.")
    homes = {one.id: [load_home(h, edition) for h in usual_homes(name, edition)[:2]] for name, one in named.items()}
    figures = {}
    if diary is not None:
        embedder = Models({"embedder": diaries.EMBEDDER}, announce).embedder
        figures["diary"] = diaries.diary_similarity(
            load_human(diary, edition), load_home(HOMES[0], edition), models, embedder
        )
    if human:
        requests = [DayRequest(one, homes[one.id][0], 2, range(1, 4)) for one in humans.values()]
        requests += [DayRequest(one, homes[one.id][1], 2, [4]) for one in humans.values()]
        with watch_planning(sum(len(request.days) for request in requests)) as planned:
            days = simulate(requests, 0, models, planned)
    else:
        days = [day for day in recorded_days(edition) if day.type == 2 and day.human_id in humans]
    profiles, lived = {name: one.profile for name, one in humans.items()}, list(filter(patterns.intentions_of, days))
    figures |= patterns.identification(lived, models.embedder, {name: own.id for name, (own, _) in homes.items()})
    figures |= {
        "match_profile": patterns.profile_matching(lived, profiles, models.embedder),
        "next_intention": patterns.next_intention(lived, models.embedder),
        "repeat_yesterday": patterns.repetition(lived),
        "trait_diversity": personalities.trait_diversity(profiles),
        "trait_correlation": personalities.trait_correlation(lived, profiles, models.judge),
        "repairs_in_100_hours": patterns.repairs(days),
    }
    for name, profile in profiles.items():
        home = homes[name][0]
        week = [day for day in days if (day.human_id, day.home_id) == (name, home.id)]
        atomic_write(out / f"{name}-week.png", draw_week(profile.name, home, week))
    if as_json:
        print_json(figures)
        return
    rows = [["analysis", "cases", "figure", "value"]]
    for title, figure in figures.items():
        lead = [title.replace("_", " "), str(figure.pop("cases"))]
        for key, value in figure.items():
            rows.append([*lead, key.replace("_", " "), "-" if value is None else f"{value:z.2f}"])
            lead = ["", ""]
    print_rows(rows, f"Each human's week is drawn in {out}.")
