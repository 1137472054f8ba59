"""The nine numeric dimensions of a profile, as words for a model and as numbers for comparing people."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from coopera.errors import InputError
from coopera.human.importing.questionnaire import Instrument
from coopera.human.profile import Disposition
from coopera.models.base import Floats
from coopera.models.traits import POLES, Traits

_STANDS_OUT = 0.25  # a score is mentioned if it lies this share of the way from its scale's middle to an end


@dataclass(frozen=True)
class _Dimension:
    lowest: int
    highest: int
    poles: tuple[str, str]


DIMENSIONS = {
    "robot_trust": _Dimension(1, 7, ("wary of robots", "at ease with robots")),
    **{trait: _Dimension(1, 5, poles) for trait, poles in POLES.items()},
    "autonomy": _Dimension(1, 5, ("easily led", "independent")),
    "perspective_taking": _Dimension(0, 4, ("single-minded", "understanding")),
    "empathic_concern": _Dimension(0, 4, ("detached", "caring")),
}


def disposition(person: Disposition) -> Disposition:
    """Copy only the questionnaire's parts of a profile, without the persona's story."""
    return Disposition(**{part: getattr(person, part) for part in Disposition.model_fields})


def positions(person: Disposition) -> Floats:
    """Return a person's position on each dimension, from -1 to 1, with NaN where it is unknown."""
    scores = person.model_dump() | (person.traits.model_dump() if person.traits else {})
    values = np.array([scores.get(name) for name in DIMENSIONS], float)
    low, high = np.array([(d.lowest, d.highest) for d in DIMENSIONS.values()]).T
    return 2 * (values - low) / (high - low) - 1


def standing_out(person: Disposition, condition: str) -> str:
    """Say where a person is far from the middle, in words, because small models cannot use numbers.

    `condition` is the name of one dimension, or `full` for all of them.
    """
    words = []
    for (name, dimension), position in zip(DIMENSIONS.items(), positions(person), strict=True):
        if condition in (name, "full") and abs(position) >= _STANDS_OUT:
            low, high = dimension.poles
            words.append(high if position > 0 else low)
    return f"They are {', '.join(words)}. " if words else ""


def in_words(person: Disposition, condition: str) -> str:
    """Return the profile as the model reads it under a condition. Only `full` includes the facts."""
    facts = [f"{key}: {value}" for key, value in (person.facts | person.robot_experience).items()]
    return standing_out(person, condition) + (f"({'; '.join(facts)}) " if facts and condition == "full" else "")


def without_shared_facts(profiles: Mapping[str, Disposition]) -> dict[str, Disposition]:
    """Leave out the facts that everyone shares. They tell nobody apart, and would only make each prompt longer."""
    facts = [set(profile.facts.items()) for profile in profiles.values()]
    shared = set.intersection(*facts) if len(facts) > 1 else set()
    return {
        name: profile.model_copy(update={"facts": dict(fact for fact in profile.facts.items() if fact not in shared)})
        for name, profile in profiles.items()
    }


def check_answers(form: Instrument, answers: Mapping[int, int]) -> None:
    """Refuse an answer that is out of range. An item with options is answered by the option's index, from 0."""
    for number, answer in answers.items():
        if (item := form.questions.get(number)) is None:
            raise InputError(f"The form has no item {number}.")
        low, high = (0, len(item.options) - 1) if item.options else form.span(number)
        if not low <= answer <= high:
            raise InputError(f"Item {number} needs an answer from {low} to {high}.")


def from_form(form: Instrument, answers: Mapping[int, int]) -> Disposition:
    """Turn the answers to every item of a form into a profile."""
    check_answers(form, answers)
    if missing := sorted(form.questions.keys() - answers.keys()):
        raise InputError(f"Item {missing[0]} needs an answer.")
    scores = {name: round(score, 3) for name, score in form.score(answers).items() if score is not None}
    kept = [(item, item.options[answers[number]]) for number, item in form.questions.items() if item.options]
    facts = {item.fact: answer for item, answer in kept if item.fact}
    experience = {item.experience: answer for item, answer in kept if item.experience}
    traits = Traits(**{trait: scores.pop(trait) for trait in POLES})
    return Disposition.model_validate({"facts": facts, "robot_experience": experience, "traits": traits, **scores})


def most_divergent(pool: Sequence[Disposition], count: int) -> list[int]:
    """Return the indexes of the people whose profiles differ most, by farthest-point sampling.

    The first is the person farthest from the pool's mean. Each next one is the farthest from all who are chosen so far.
    """
    if count > len(pool):
        raise InputError(f"The pool has {len(pool)} people, so {count} cannot be chosen. Lower --count.")
    places = np.nan_to_num([positions(person) for person in pool])
    if not places.std(axis=0).any():
        raise InputError("Nothing in these profiles tells the people apart.")
    chosen = [int(np.linalg.norm(places - places.mean(axis=0), axis=1).argmax())]
    nearest = np.full(len(pool), np.inf)
    while len(chosen) < count:
        nearest = np.minimum(nearest, np.linalg.norm(places - places[chosen[-1]], axis=1))
        nearest[chosen[-1]] = -1
        chosen.append(int(nearest.argmax()))
    return chosen
