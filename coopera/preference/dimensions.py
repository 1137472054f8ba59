"""The nine dimensions of a profile: in words for a model, and as numbers for telling people apart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from coopera.errors import InputError
from coopera.human.importing.questionnaire import Instrument
from coopera.human.profile import Disposition
from coopera.models.base import Floats
from coopera.models.traits import POLES, Traits

_STANDS_OUT = 0.25  # of the way from a scale's middle to its end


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
    """Keep the questionnaire's parts of a persona, and not their story."""
    return Disposition(**{part: getattr(person, part) for part in Disposition.model_fields})


def positions(person: Disposition) -> Floats:
    """Place a person on each dimension, from -1 to 1. One that is unknown is NaN."""
    scores = person.model_dump() | (person.traits.model_dump() if person.traits else {})
    values = np.array([scores.get(name) for name in DIMENSIONS], float)
    low, high = np.array([(d.lowest, d.highest) for d in DIMENSIONS.values()]).T
    return 2 * (values - low) / (high - low) - 1


def standing_out(person: Disposition, condition: str) -> str:
    """Describe what stands out in one dimension, or under `full` in all. Small models make nothing of numbers."""
    places = ((name, at) for name, at in zip(DIMENSIONS, positions(person), strict=True) if abs(at) >= _STANDS_OUT)
    words = [DIMENSIONS[name].poles[int(at > 0)] for name, at in places if condition in (name, "full")]
    return f"They are {', '.join(words)}. " if words else ""


def in_words(person: Disposition, condition: str) -> str:
    facts = [f"{key}: {value}" for key, value in (person.facts | person.robot_experience).items()]
    return standing_out(person, condition) + (f"({'; '.join(facts)}) " if facts and condition == "full" else "")


def telling_profiles(profiles: Mapping[str, Disposition]) -> dict[str, Disposition]:
    """Leave out the facts that everyone shares. They tell nobody apart, and a model would read them again and again."""
    facts = [set(profile.facts.items()) for profile in profiles.values()]
    shared = set.intersection(*facts) if len(facts) > 1 else set()
    return {
        name: profile.model_copy(update={"facts": dict(fact for fact in profile.facts.items() if fact not in shared)})
        for name, profile in profiles.items()
    }


def check_answers(form: Instrument, answers: Mapping[int, int]) -> None:
    """Refuse an answer that its item does not offer. An item with options is answered by a place, from 0."""
    for number, answer in answers.items():
        if (item := form.questions.get(number)) is None:
            raise InputError(f"The form has no item {number}.")
        low, high = (0, len(item.options) - 1) if item.options else form.span(number)
        if not low <= answer <= high:
            raise InputError(f"Item {number} needs an answer from {low} to {high}.")


def from_form(form: Instrument, answers: Mapping[int, int]) -> Disposition:
    """Score a whole form."""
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
    """Begin with the person farthest from the pool's middle, then always take the one farthest from all taken."""
    if count > len(pool):
        raise InputError(f"The pool has {len(pool)} people, so {count} cannot be chosen.")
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
