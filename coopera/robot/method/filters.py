"""What the classifier is asked, and what it is taught at night."""

from __future__ import annotations

from collections.abc import Mapping

from scipy.special import logit

from coopera.clock import is_weekend, part_of_day
from coopera.models.base import ClassifierInput, TrainingExample
from coopera.models.prompting import Template
from coopera.robot.method.memory import Experience
from coopera.robot.policy import Offer

_PROMPT = Template(__file__, "filter_tasks")
_NEVER = 1e-3


def adapter(number: int) -> str:
    """Name the adapter of the robot's first, second, ... human, counting from 0."""
    return f"tasks-{number + 1}" if number else "tasks"


def phrase(offer: Offer) -> str:
    return f"{offer.item} on the {offer.target}" if offer.target else offer.item


def log_odds(chance: float) -> float:
    return float(logit(min(max(chance, _NEVER), 1 - _NEVER)))


def context(intention: str, day: int, hour: int) -> str:
    time = f"{'weekend' if is_weekend(day) else 'weekday'} {part_of_day(hour)}"
    return _PROMPT.text(intention=intention, time=time)


def question(asked: str, priors: Mapping[str, float]) -> ClassifierInput:
    return ClassifierInput(asked, tuple(priors), tuple(priors.values()))


def example(experience: Experience) -> TrainingExample:
    """Ask the hour's question again, with its missed needs as the least of its candidates."""
    thought = experience.thought
    priors = thought.priors or {
        task.text.partition(" on the ")[0]: log_odds(task.probability) for task in thought.tasks
    }
    priors = dict.fromkeys(experience.needs, min(priors.values(), default=0.0)) | priors
    asked = thought.asked or context(experience.truth.intention, experience.day, thought.hour)
    return TrainingExample(question(asked, priors), tuple(float(item in experience.needs) for item in priors))
