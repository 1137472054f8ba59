"""Has a model choose actions as a persona would, in a way that nobody can repeat.

The prompt holds private wishes that the model writes for the persona, and each choice has noise. Both come from the
system's entropy, and neither is stored or cached. So even the same model, code and persona give other labels.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence

import numpy as np

from coopera.errors import InputError
from coopera.human.profile import Human
from coopera.models.base import Floats, LanguageModel
from coopera.models.prompting import Template, write_lines
from coopera.models.roles import Models
from coopera.preference.conditions import Track
from coopera.preference.dataset import Choice, Dataset, Person, Scenario
from coopera.preference.dimensions import disposition, standing_out

_WISHES = Template(__file__, "private_wishes")
_OPENINGS = ("I want my robot to", "I am happiest when it")
_ANYONE = "Sam lives at home.\nSam: I want my robot to help me.\nSam: I am happiest when it does the right thing.\n"
_REPEATS = 20
_NOISE, _GOOD_ENOUGH = 0.4, 0.15  # in standard deviations of the persona's own likings


def label(dataset: Dataset, humans: Sequence[Human], models: Models, track: Track) -> list[str]:
    """Add the choices of each persona who has not made them all, and return those personas."""
    people, scenarios = dataset.people(), list(dataset.scenarios.values())
    if real := [human.id for human in humans if human.id in people and not people[human.id].model_labelled]:
        advice = "whose choices must stay. Rename the persona."
        raise InputError(f"The data set has a real person named {real[0]}, {advice}")
    wanted = len(scenarios) + min(_REPEATS, len(scenarios))
    made = [choice.person for choice in dataset.choices()]
    left = {human.id: human for human in humans if made.count(human.id) < wanted}
    for human in left.values():
        secret, liking = _private_wishes(human, models.human), []
        for scenario in track(scenarios, f"Choosing as {human.id}"):
            # Against what the model expects of anyone, or every persona would choose the likeliest sentence.
            own = _score(models.human, secret, scenario) - _score(models.cached("human"), _ANYONE, scenario)
            liking.append(own - own.mean())
        spread, random = np.concatenate(liking).std() or 1.0, np.random.default_rng(secrets.randbits(128))
        dataset.join(Person(id=human.id, profile=disposition(human.profile), model_labelled=True))
        asked = [(i, False) for i in range(len(scenarios))]
        asked += [(i, True) for i in random.permutation(len(scenarios))[:_REPEATS]]
        picks = [(scenarios[i].id, _choose(liking[i] / spread, random), again) for i, again in asked]
        dataset.choose(*(Choice(person=human.id, scenario=s, chosen=c, repeat=again) for s, c, again in picks))
    return list(left)


def _private_wishes(human: Human, model: LanguageModel) -> str:
    name, nature = human.profile.name, standing_out(human.profile, "full")
    about, stems = f"{human.profile.persona} {nature}".strip(), [f"{name}: {opening}" for opening in _OPENINGS]
    prompt, seed = (*_WISHES.parts(), f"\n{about}\n"), secrets.randbits(63)
    lines, _ = write_lines(model, prompt, stems, bool, max_tokens=24, temperature=0.8, seed=seed)
    return "".join([f"{about}\n", *(f"{stem} {line}.\n" for stem, line in zip(stems, lines, strict=True) if line)])


def _score(model: LanguageModel, person: str, scenario: Scenario) -> Floats:
    stem = f"{scenario.description} If that were me, I would want the robot to"
    return model.score((person,), [stem], [f" {action}" for action in scenario.actions])[0]


def _choose(liking: Floats, random: np.random.Generator) -> tuple[int, ...]:
    felt = liking + random.normal(0, _NOISE, len(liking))
    return tuple(int(index) + 1 for index in np.flatnonzero(felt >= min(_GOOD_ENOUGH, felt.max())))
