"""Has a model choose actions as a persona would, in a way that nobody can repeat.

The prompt holds private wishes that the model writes for the persona, and each choice has noise. Both come from the
system's entropy, and neither is stored or cached. So a predictor cannot get the labels by running the same model.
"""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Sequence

import numpy as np

from coopera.errors import InputError
from coopera.human.profile import Human
from coopera.models.base import Floats, LanguageModel
from coopera.models.prompting import Template, write_lines
from coopera.models.roles import Models
from coopera.preference.dataset import Choice, Dataset, Person, Scenario
from coopera.preference.dimensions import disposition, standing_out
from coopera.preference.tracking import Track
from coopera.records.names import find_person

_WISHES = Template(__file__, "private_wishes")
_OPENINGS = ("I want my robot to", "I am happiest when it")
_ANYONE = "Sam lives at home.\nSam: I want my robot to help me.\nSam: I am happiest when it does the right thing.\n"
_REPEATS = 20
_NOISE, _GOOD_ENOUGH = 0.4, 0.15  # in standard deviations of the persona's own likings


def label(dataset: Dataset, humans: Sequence[Human], models: Models, track: Track) -> None:
    """Add the choices of each persona who does not have them all yet."""
    people, scenarios = dataset.people(), list(dataset.scenarios.values())
    for human in humans:
        if (name := find_person(human.id, people)) and not people[name].model_labelled:
            raise InputError(f"The data set has a real person named {name}. Give the persona another name.")
    wanted = len(scenarios) + min(_REPEATS, len(scenarios))
    made = Counter(choice.person for choice in dataset.choices())
    left = {human.id: human for human in humans if made[human.id] < wanted}
    for human in left.values():
        likings, rng = _likings(human, scenarios, models, track), np.random.default_rng(secrets.randbits(128))
        asked = [(index, False) for index in range(len(scenarios))]
        asked += [(index, True) for index in rng.permutation(len(scenarios))[:_REPEATS]]
        choices = [
            Choice(person=human.id, scenario=scenarios[index].id, chosen=_choose(likings[index], rng), repeat=repeat)
            for index, repeat in asked
        ]
        dataset.join(Person(id=human.id, profile=disposition(human.profile), model_labelled=True))
        dataset.choose(*choices)


def _likings(human: Human, scenarios: Sequence[Scenario], models: Models, track: Track) -> list[Floats]:
    """Return how much a persona likes each action of each scenario, in standard deviations of all their likings."""
    wishes, likings = _private_wishes(human, models.human), []
    for scenario in track(scenarios, f"Choosing as {human.id}"):
        # Without subtracting the scores for a nondescript person, every persona would choose the likeliest sentence.
        own = _score(models.human, wishes, scenario) - _score(models.cached("human"), _ANYONE, scenario)
        likings.append(own - own.mean())
    spread = np.concatenate(likings).std() or 1.0
    return [liking / spread for liking in likings]


def _private_wishes(human: Human, model: LanguageModel) -> str:
    name, nature = human.profile.name, standing_out(human.profile, "full")
    about, stems = f"{human.profile.persona} {nature}".strip(), [f"{name}: {opening}" for opening in _OPENINGS]
    prompt, seed = (*_WISHES.parts(), f"\n{about}\n"), secrets.randbits(63)
    lines, _ = write_lines(model, prompt, stems, bool, max_tokens=24, temperature=0.8, seed=seed)
    return "".join([f"{about}\n", *(f"{stem} {line}.\n" for stem, line in zip(stems, lines, strict=True) if line)])


def _score(model: LanguageModel, person: str, scenario: Scenario) -> Floats:
    stem = f"{scenario.description} If that were me, I would want the robot to"
    return model.score((person,), [stem], [f" {action}" for action in scenario.actions])[0]


def _choose(liking: Floats, rng: np.random.Generator) -> tuple[int, ...]:
    felt = liking + rng.normal(0, _NOISE, len(liking))
    return tuple(int(index) + 1 for index in np.flatnonzero(felt >= min(_GOOD_ENOUGH, felt.max())))
