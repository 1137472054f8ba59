"""Draws how each dev and test person of edition 1 changes, and has the model say why. It can be resumed.

scripts/setup && .venv/bin/python scripts/recording/record_drift.py
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from coopera.clock import part_of_day
from coopera.editions import EDITIONS
from coopera.files.writing import atomic_write
from coopera.files.yaml_file import as_yaml
from coopera.home.loading import load_home
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.drift import Drift, Drifts, Pastime, recorded_drifts
from coopera.human.planning.checks import is_phrase
from coopera.human.population.drawing import TasteDrawer
from coopera.human.profile import Human, Profile, human_ids, load_human
from coopera.human.repertoire import repertoire
from coopera.models.base import LanguageModel
from coopera.models.prompting import write_lines
from coopera.models.roles import Models
from coopera.records.settings import usual_models
from coopera.seeds import derive_seed

T = TypeVar("T")
EDITION, SWAPS, DAYS = 1, 3, (4, 5, 6)
HOBBIES = ("crafts", "games", "music")
PROMPT = """Why people changed their ways at home:
Walter has changed some habits and taken up origami, because his doctor told him to slow down and relax.
Edith has changed some habits and taken up whittling, because she found her late father's knives in a drawer.
Noah has changed some habits and taken up the flute, because a friend's concert made him want a fresh start.
"""
# A reason must fit someone who lives alone, is well, and is changing now.
AT_ODDS = re.compile(r"\b(wife|husband|stroke|paraly\w+|war|toddler)\b")
KNOWN = repertoire(EDITION)


def pick(options: Sequence[T], *key: object) -> T:
    return options[derive_seed("drift", *key) % len(options)]


def draw(human: Human) -> Drift:
    """Draw a person's drift from their profile. The reason is written later."""
    home = load_home(str(human.profile.home), EDITION)
    swaps = dict(draw_swaps(human, home))
    return Drift(day=pick(DAYS, human.id), reason="", swaps=swaps, pastime=draw_pastime(human, home, set(swaps)))


def draw_swaps(human: Human, home: Home) -> Iterator[tuple[str, str]]:
    """Replace the liked items that the timetable calls for most often, taking each from a different liking."""
    profile, tastes = human.profile, human.profile.tastes
    assert tastes
    uses = Counter(
        (name, tastes.liked(name, [part_of_day(hour)]))
        for hour, activity in [*profile.weekdays.items()] * 5 + [*profile.weekends.items()] * 2
        for name in tastes.ways.get(activity, ())
        if name in tastes.likings
    )
    taken, done = {item for by in tastes.likings.values() for item in by.values()}, set[str]()
    for (name, old), _ in uses.most_common():
        holding = [other for other, by in tastes.likings.items() if old in by.values()]
        fitting = set(home.item_classes).intersection(*(KNOWN.likings[other].among for other in holding))
        if old and not done & {name, old} and len(done) < 2 * SWAPS and (options := sorted(fitting - taken)):
            yield old, (new := pick(options, human.id, old))
            taken, done = taken | {new}, done | {name, old}


def draw_pastime(human: Human, home: Home, gone: set[str]) -> Pastime:
    """Choose the hobby that they do least, and an hour that their timetable gives to leisure."""
    profile, rng = human.profile, np.random.default_rng(derive_seed("drift", human.id))
    assert profile.traits
    ways = TasteDrawer(home, profile.traits, rng).tastes().ways
    usual = {*profile.weekdays.values(), *profile.weekends.values()}
    hobbies = [
        name
        for name, way in ways.items()
        if KNOWN.activities[name].group in HOBBIES and name not in usual and len(way) == TASKS_AN_HOUR[2]
        if not set(way) & gone and not any(way[0] in liking.options() for liking in KNOWN.likings.values())
    ]
    activity = min(hobbies, key=lambda name: (profile.pastimes.get(name, 0), derive_seed(human.id, name)))
    hours = sorted(profile.weekdays, key=lambda hour: (-free_days(profile, hour), derive_seed(human.id, hour)))
    piece = pick([piece.id for piece in KNOWN.activities[activity].places(home)], human.id)
    return Pastime(activity=activity, hour=hours[0], piece=piece, way=ways[activity])


def free_days(profile: Profile, hour: int) -> int:
    timetables = ((5, profile.weekdays), (2, profile.weekends))
    return sum(days for days, table in timetables if hour in table and KNOWN.activities[table[hour]].kind == "leisure")


def write_reason(model: LanguageModel, human: Human, drift: Drift) -> str | None:
    stem = f"{human.profile.name} has changed some habits and taken up {drift.pastime.activity}, because"
    seed = derive_seed("drift", human.id)

    def usable(text: str) -> bool:
        return len(text.split()) > 4 and is_phrase(text) and text not in PROMPT and not AT_ODDS.search(text)

    line = write_lines(model, (PROMPT,), [stem], usable, max_tokens=20, temperature=0.7, seed=seed, warming=0)[0][0]
    return line and f"because {line}"


def main() -> None:
    file = EDITIONS[EDITION].drift
    assert file is not None
    people = dict(recorded_drifts(EDITION)) if file.exists() else {}
    models, names = Models(usual_models("cpu", EDITION)), human_ids(EDITION, "dev") + human_ids(EDITION, "test")
    for human in (load_human(name, EDITION) for name in names if name not in people):
        if reason := write_reason(models.human, human, drift := draw(human)):
            people[human.id] = drift.model_copy(update={"reason": reason})
            text = as_yaml(Drifts(format=1, model=EDITIONS[EDITION].recorded_by, people=people))
            atomic_write(file, f"# Written by scripts/recording/record_drift.py.\n{text}")
        print(f"{human.id}, {drift.pastime.activity}: {reason}", file=sys.stderr, flush=True)
    if missing := [name for name in names if name not in people]:
        sys.exit(f"The model gave no usable reason for {', '.join(missing)}.")


if __name__ == "__main__":
    main()
