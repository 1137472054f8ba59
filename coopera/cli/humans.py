"""`coopera humans`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.analysis import analyse
from coopera.cli.human_import import import_humans
from coopera.cli.questionnaire import questionnaire
from coopera.cli.runs import JsonOption, ModelOption, print_json, read_settings

app = typer.Typer(help="Meet, simulate, import and analyse the humans.", no_args_is_help=True)
app.command()(analyse)
app.command("import")(import_humans)

_Type = Annotated[int, typer.Option(help="The collaboration type.")]
_Seed = Annotated[int, typer.Option(help="Another value simulates other days.")]


@app.command("list")
def list_humans(as_json: JsonOption = False) -> None:
    """List the shipped personas."""
    from coopera.human.profile import human_ids, load_human

    profiles = {name: load_human(name).profile for name in human_ids()}
    if as_json:
        print_json([{"id": name, **profile.model_dump()} for name, profile in profiles.items()])
    else:
        print(*(f"{name}: {profile.introduction()}" for name, profile in profiles.items()), sep="\n\n")


@app.command()
def show(
    human: Annotated[str, typer.Argument(help="A persona's id or file, or a diary's folder.")],
    day: Annotated[int, typer.Option(help="Day 1 is a Monday.")] = 1,
    home: Annotated[str, typer.Option(help="A home's id or file.")] = "bungalow",
    type: _Type = 2,
    human_seed: _Seed = 0,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a profile and one day. A day that is not recorded is simulated."""
    from coopera.cli.progress import announce
    from coopera.env.episode import load_cast, open_models, schedule_days, within_diaries
    from coopera.human.days import DaySimulator
    from coopera.human.planning.planner import PlanningModels
    from coopera.present.story import describe_plan, describe_profile

    flags = {"humans": human, "homes": home, "days": day, "type": type, "human_seed": human_seed, "engine": "none"}
    settings = read_settings(None, flags, model or [])
    cast = load_cast(settings)
    scheduled = schedule_days(within_diaries(settings, cast), cast)[-1]
    planning = PlanningModels(open_models(settings, announce))
    simulator = DaySimulator(
        scheduled.human, scheduled.home, settings.type, human_seed, planning, recorded=scheduled.recorded
    )
    if not as_json:
        print(describe_profile(scheduled.human.profile, scheduled.home, day), flush=True)
    for planned in simulator.planned_hours(range(1 if settings.type == 1 else day, day + 1), settings.hours):
        if planned.day == day and not as_json:
            print(describe_plan(planned.plan), flush=True)
    if as_json:
        lived = simulator.days[day].model_dump(exclude={"layout"})
        print_json({"id": scheduled.human.id, **scheduled.human.profile.model_dump(), "day": lived})


@app.command()
def simulate(
    humans: Annotated[list[str], typer.Argument(help="Personas' ids or files, or diaries' folders.")],
    days: Annotated[int, typer.Option(help="Days of each, or as many as a diary has.")] = 5,
    home: Annotated[list[str] | None, typer.Option(help="Repeat for more.", show_default="bungalow")] = None,
    type: _Type = 2,
    human_seed: _Seed = 0,
    model: ModelOption = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Also write each day here, as JSON.")] = None,
) -> None:
    """Simulate many days at once into the cache, where runs find them. Stopped, it goes on where it was."""
    from coopera.cli.progress import announce, announce_hour
    from coopera.env.episode import open_models
    from coopera.files import atomic_write, refuse_occupied
    from coopera.home.loading import load_home
    from coopera.human import simulation
    from coopera.human.profile import load_human

    flags = {"days": days, "type": type, "human_seed": human_seed, "engine": "none"}
    settings, homes = read_settings(None, flags, model or []), list(map(load_home, home or ["bungalow"]))
    if out is not None:
        refuse_occupied(out)
    requests = []
    for one in map(load_human, humans):
        count = min(days, len(one.diary.days)) if one.diary else days
        requests += [simulation.DayRequest(one, where, settings.type, range(1, count + 1)) for where in homes]
    lived = simulation.simulate(requests, human_seed, open_models(settings, announce), announce_hour)
    if out is not None:
        for day in lived:
            atomic_write(out / day.file_name, day.model_dump_json() + "\n")
    print(f"Simulated {len(lived)} days into {out or 'the cache'}.")


app.command()(questionnaire)
