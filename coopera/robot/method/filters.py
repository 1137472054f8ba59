"""Builds the classifier's input for an hour, and its training example for the night."""

from __future__ import annotations

from collections.abc import Mapping

from scipy.special import logit

from coopera.clock import is_weekend, part_of_day
from coopera.models.base import ClassifierInput, TrainingExample
from coopera.models.prompting import Template
from coopera.robot.method.memory import Experience
from coopera.robot.policy import Offer

_PROMPT = Template(__file__, "filter_tasks")
_LEAST_CHANCE = 1e-3


def adapter(number: int) -> str:
    """Name the adapter for a human. Humans are numbered from 0, in the order in which the robot met them."""
    return f"tasks-{number + 1}" if number else "tasks"


def phrase(offer: Offer) -> str:
    return f"{offer.item} on the {offer.target}" if offer.target else offer.item


def log_odds(chance: float) -> float:
    return float(logit(min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)))


def context(intention: str, day: int, hour: int) -> str:
    time = f"{'weekend' if is_weekend(day) else 'weekday'} {part_of_day(hour)}"
    return _PROMPT.text(intention=intention, time=time)


def question(asked: str, priors: Mapping[str, float]) -> ClassifierInput:
    return ClassifierInput(asked, tuple(priors), tuple(priors.values()))


def example(experience: Experience) -> TrainingExample:
    """Make an hour's training example. A need that was not a candidate is added with the lowest prior."""
    thought = experience.thought
    priors = dict.fromkeys(experience.needs, min(thought.priors.values(), default=0.0)) | thought.priors
    return TrainingExample(question(thought.asked, priors), tuple(float(item in experience.needs) for item in priors))
