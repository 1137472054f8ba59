"""Makes the scenarios of `preferences build`: it draws situations, and adds actions and an image to each."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from operator import attrgetter

from coopera.errors import InputError
from coopera.human.appearance import full_appearance
from coopera.human.profile import load_human
from coopera.models.roles import Models
from coopera.preference.construction.actions import ActionWriter
from coopera.preference.construction.situations import Situation, situations
from coopera.preference.dataset import About, Draft, Scenario, draw_support, image_name
from coopera.preference.tracking import Track
from coopera.records.frames import encode_frame
from coopera.seeds import digest
from coopera.sim.engine import Appearance
from coopera.sim.engines import open_engine
from coopera.sim.execution.simulated import SimulatedExecutor

_FURNITURE_CREDIT = ". The images show models from Debian's sweethome3d-furniture (CC0 and CC BY 3.0)"


def build_scenarios(
    name: str, count: int, models: Models, *, edition: int, engine: str, seed: int, track: Track
) -> tuple[Draft, Counter[str]]:
    """Return a data set without people, and how many of the model's proposals failed each check."""
    pool = situations(edition, seed)
    if count > len(pool):
        raise InputError(f"The recorded hours hold {len(pool)} different situations, so {count} cannot be made.")
    credit = f"The actions were written by {models.specs['human'].partition('/')[2]}"
    if engine != "none":
        with open_engine(engine) as opened:  # an engine that cannot start should fail before the slow part
            opened.load(pool[0].home, Appearance())
            if opened.look() == "furnished":
                credit += _FURNITURE_CREDIT
    writer, written = ActionWriter(models, seed), list[tuple[Situation, list[str]]]()
    attempts = ((one, actions) for one in pool if (actions := writer.write(one)))
    for _ in track(range(count), "Writing the actions"):
        if not (found := next(attempts, None)):
            raise InputError(f"The model wrote five usable actions in only {len(written)} situations. Ask for fewer.")
        written.append(found)
    jpegs = {} if engine == "none" else _render([one for one, _ in written], engine, track)
    support = draw_support([one.id for one, _ in written])
    scenarios = [
        Scenario(
            id=one.id,
            description=one.description,
            actions=tuple(sorted(actions, key=lambda action: digest(one.id, action))),
            image=image_name(jpegs[one.id]) if jpegs else None,
            split="support" if one.id in support else "test",
        )
        for one, actions in written
    ]
    draft = Draft(About(name=name, credit=credit), scenarios, images={image_name(j): j for j in jpegs.values()})
    return draft, writer.refused


def _render(chosen: list[Situation], engine_name: str, track: Track) -> dict[str, bytes]:
    """Return a JPEG for each situation, by its id. Each pair of a home and a human is loaded only once."""
    home_and_human = attrgetter("home.id", "day.human_id")
    groups = [list(group) for _, group in groupby(sorted(chosen, key=home_and_human), home_and_human)]
    jpegs = {}
    with open_engine(engine_name) as engine:
        executor = SimulatedExecutor(engine)
        for group in track(groups, "Drawing the images"):
            executor.load(
                group[0].home, full_appearance(load_human(group[0].day.human_id, group[0].home.edition).profile)
            )
            for one in group:
                jpegs[one.id] = encode_frame(one.render(executor), quality=80)
    return jpegs
