"""The `coopera humans` commands."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from coopera.cli.analysis import analyse
from coopera.cli.human_import import import_humans
from coopera.cli.questionnaire import questionnaire
from coopera.cli.runs import EditionOption, JsonOption, ModelOption, print_json, read_settings
from coopera.editions import EDITIONS, check_edition
from coopera.errors import InputError

if TYPE_CHECKING:
    from coopera.home.model import Home
    from coopera.human.profile import Human
    from coopera.models.roles import Models

app = typer.Typer(help="List, show, generate, simulate, import and analyse the humans.", no_args_is_help=True)
app.command()(analyse)
app.command("import")(import_humans)

_OWN_HOME = "their own"
_Type = Annotated[int, typer.Option(help="The collaboration type: 1 (moving items) or 2 (using items).")]
_Seed = Annotated[int, typer.Option(help="The seed of the simulated days. Another seed gives other days.")]


@app.command("list")
def list_humans(
    edition: EditionOption = None,
    split: Annotated[
        Literal["train", "dev", "test"] | None, typer.Option(help="List only the people of this split.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List an edition's people."""
    from coopera.human.profile import load_human, people_of_splits, split_of, written_ids

    edition = check_edition(edition)
    names = people_of_splits(edition, [split]) if split else written_ids(edition)
    profiles = {name: load_human(name, edition).profile for name in names}
    splits = {name: {"split": part} for name in profiles if (part := split_of(name, edition))}
    if as_json:
        print_json([{"id": name, **splits.get(name, {}), **one.model_dump()} for name, one in profiles.items()])
        return
    paragraphs = []
    for name, profile in profiles.items():
        where = f" ({splits[name]['split']}, {profile.home})" if name in splits else ""
        paragraphs.append(f"{name}{where}: {profile.introduction()}")
    if (count := EDITIONS[edition].model_free_people) and not split:
        paragraphs.append(f"The train people, train-0 to train-{count - 1}, are generated on demand.")
    print("\n\n".join(paragraphs))


@app.command()
def generate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the profiles.", show_default=False)],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many people to generate.")] = 10,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same people.")] = 0,
    edition: EditionOption = None,
    model: ModelOption = None,
) -> None:
    """Generate people with random traits, routines and tastes.

    They need no model, and nor do their days. If you name a large one with --model human=openai/NAME, it writes each
    person's persona, voice, activities, circumstances and story. In edition 1 a model always writes their personas.
    """
    from coopera.cli.output import announce
    from coopera.env.episode import open_models
    from coopera.files.writing import atomic_write_folder, refuse_occupied
    from coopera.human.population.writing import write_people

    if EDITIONS[edition := check_edition(edition)].population is None:
        raise InputError(f"Edition {edition} has no population from which to generate people.")
    refuse_occupied(out)
    flags = {"edition": edition, "engine": "none"}
    models = open_models(read_settings(None, flags, model or []), announce)
    whole = any(flag.partition("=")[0].strip() == "human" for flag in model or [])
    atomic_write_folder(
        out, lambda draft: write_people(draft, range(count), seed, edition, models, announce, whole=whole)
    )
    command = f"coopera run --edition {edition} --human {min(out.iterdir())}"
    print(f"Wrote {count} profiles to {out}. Run one with: {command}")


@app.command()
def show(
    human: Annotated[str, typer.Argument(help="A shipped person's id, a profile's file, or a diary's folder.")],
    day: Annotated[int, typer.Option(help="The day to show. Day 1 is a Monday.")] = 1,
    home: Annotated[str | None, typer.Option(help="A home's id or file.", show_default=_OWN_HOME)] = None,
    edition: EditionOption = None,
    type: _Type = 2,
    human_seed: _Seed = 0,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a person's profile and one of their days. A day that is not recorded is simulated first.

    If the profile's timetable is in your own words, the activity that each phrase is matched to is listed too.
    """
    from coopera.cli.output import announce
    from coopera.cli.planning import watch_planning
    from coopera.env.episode import is_recorded, load_cast, open_models, schedule_days, within_diaries
    from coopera.human.days import DaySimulator
    from coopera.human.planning.planner import PlanningModels
    from coopera.present.story import describe_plan, describe_profile
    from coopera.present.text import printable

    flags = {"humans": human, "days": day, "type": type, "human_seed": human_seed, "engine": "none"}
    flags |= {"edition": edition} | ({"homes": home} if home else {})
    settings = read_settings(None, flags, model or [])
    cast = load_cast(settings)
    scheduled = schedule_days(within_diaries(settings, cast), cast)[-1]
    planning = PlanningModels(open_models(settings, announce))
    simulator = DaySimulator(
        scheduled.human, scheduled.home, settings.type, human_seed, planning, recorded=scheduled.recorded
    )
    is_known = is_recorded(scheduled, settings)
    matches = {} if is_known else _timetable_matches(scheduled.human, scheduled.home.edition, planning.models)
    if not as_json:
        if matches:
            print(_describe_matches(matches, scheduled.human, scheduled.home), end="\n\n")
        print(describe_profile(scheduled.human.profile, scheduled.home, day), flush=True)
    if simulator.days_follow_on and not is_known:
        with watch_planning(day - 1) as planned:
            for earlier in range(1, day):
                simulator.live(earlier, partial(planned, scheduled.human.id, earlier))
    simulator.live(day, lambda plan: None if as_json or not plan.tasks else print(describe_plan(plan), flush=True))
    if as_json:
        lived = simulator.days[day].model_dump(exclude={"layout"})
        print_json({"id": scheduled.human.id, **scheduled.human.profile.model_dump(), "matches": matches, "day": lived})
        return
    for plan in simulator.days[day].hours:
        if plan.skip_reason:
            print(f"\n{plan.hour}:00 is skipped: {printable(plan.skip_reason)}")


def _timetable_matches(human: Human, edition: int, models: Models) -> dict[str, str | None]:
    """Return what each of a timetable's phrases that is not an activity's name is played as, or None if it is not."""
    from coopera.human.activity_matching import SKIP, ActivityMatcher
    from coopera.human.profile import library_of

    if human.diary:
        return {}
    matcher = ActivityMatcher(lambda: models.embedder, library_of(human.profile, edition), {})
    phrases = [*human.profile.weekdays.values(), *human.profile.weekends.values()]
    matches = {words: matcher.match(words) for words in phrases}
    return {words: None if match == SKIP else match for words, match in matches.items() if match != words}


def _describe_matches(matches: dict[str, str | None], human: Human, home: Home) -> str:
    from coopera.human.profile import library_of
    from coopera.present.text import printable

    known, width = library_of(human.profile, home.edition), max(map(len, ["In the timetable", *matches]))
    lines = [f"{'In the timetable':{width}}  Matched to"]
    for words, activity in matches.items():
        line = f"{words:{width}}  {activity or '(skipped)'}"
        if activity in known.activities and not known.is_possible(str(activity), home):
            line += " (this home lacks the things for it, so another activity is drawn)"
        lines.append(line)
    lines += [
        "",
        "A timetable is a habit. The person follows it on some days only, and only if the activity suits the hour.",
        "To change a match, write an activity's name in the timetable. docs/importing-people.md lists them.",
    ]
    return "\n".join(map(printable, lines))


@app.command()
def simulate(
    humans: Annotated[list[str], typer.Argument(help="Shipped people's ids, profiles' files, or diaries' folders.")],
    days: Annotated[int, typer.Option(help="Days to simulate for each person. A shorter diary gives fewer.")] = 5,
    home: Annotated[
        list[str] | None, typer.Option(help="A home's id or file. Repeat for more homes.", show_default=_OWN_HOME)
    ] = None,
    edition: EditionOption = None,
    type: _Type = 2,
    human_seed: _Seed = 0,
    model: ModelOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write each day into this folder, as JSON.")
    ] = None,
) -> None:
    """Simulate many days at once and cache them for later runs. If it is stopped, run it again to continue."""
    from coopera.cli.output import announce
    from coopera.cli.planning import watch_planning
    from coopera.env.episode import open_models
    from coopera.files.writing import atomic_write, refuse_occupied
    from coopera.home.loading import load_home
    from coopera.human import simulation
    from coopera.human.profile import edition_of, load_human
    from coopera.human.recorded import usual_homes

    flags = {"days": days, "type": type, "human_seed": human_seed, "engine": "none", "edition": edition}
    if edition is None:
        flags["edition"] = edition_of(humans)
    settings = read_settings(None, flags | {"humans": humans[0]}, model or [])
    if out is not None:
        refuse_occupied(out)
    requests = []
    for name in humans:
        one, names = load_human(name, settings.edition), home or usual_homes(name, settings.edition)[:1]
        homes = [load_home(where, settings.edition) for where in names]
        count = min(days, len(one.diary.days)) if one.diary else days
        requests += [simulation.DayRequest(one, where, settings.type, range(1, count + 1)) for where in homes]
    with watch_planning(sum(len(request.days) for request in requests)) as planned:
        lived = simulation.simulate(requests, human_seed, open_models(settings, announce), planned)
    if out is not None:
        for day in lived:
            atomic_write(out / day.file_name, day.model_dump_json() + "\n")
    print(f"Simulated {len(lived)} days into {out or 'the cache'}.")


app.command()(questionnaire)
