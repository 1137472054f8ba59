"""The two classifiers: what each is asked, and what each is taught at night."""

from __future__ import annotations

from collections.abc import Sequence

from scipy.special import logit

from coopera.clock import spoken
from coopera.models.base import Embedder, Question
from coopera.models.prompting import Template
from coopera.robot.method.memory import Experience, Inference
from coopera.robot.policy import Offer

INTENTIONS, TASKS = "intentions", "tasks"
"""The names of the adapters."""
_PROMPTS = {adapter: Template(__file__, f"filter_{adapter}") for adapter in (INTENTIONS, TASKS)}
_ASKS = {INTENTIONS: "They want to", TASKS: "Bring them the"}
_SAME_INTENTION = 0.6  # cosine similarity
_APPROVED_ONLY = 0.25
"""The label of a candidate that the human liked but did not need."""

_Labelled = tuple[Question, tuple[float, ...]]


def phrase(offer: Offer) -> str:
    return f"{offer.item} on the {offer.target}" if offer.target else offer.item


def about_intentions(person: str, thought: Inference, intentions: Sequence[str]) -> Question:
    return _question(INTENTIONS, person, thought, intentions, [[p.intention] for p in thought.precedents])


def about_tasks(person: str, thought: Inference, tasks: Sequence[str]) -> Question:
    before = [[phrase(Offer(item, thought.sight.target)) for item in p.needs] for p in thought.precedents]
    return _question(TASKS, person, thought, tasks, before)


def _question(
    adapter: str, person: str, thought: Inference, candidates: Sequence[str], before: list[list[str]]
) -> Question:
    """Give each candidate a prior from the precedents that had it `before`. The classifier learns to correct that."""
    seen = {"scene": thought.sight.in_words(), "intentions": " or ".join(thought.kept_intentions())}
    context = _PROMPTS[adapter].text(person=person, time=spoken(thought.hour), **seen)
    votes = list(zip(thought.precedents, before, strict=True))
    prior_logits = [logit(0.5 + sum(p.weight * ((text in had) - 0.5) for p, had in votes)) for text in candidates]
    return Question(
        context, f"The person is at home. {_ASKS[adapter]}", tuple(candidates), tuple(map(float, prior_logits))
    )


def by_time_alone(adapter: str, hour: int) -> str:
    return f"At {spoken(hour)} the person is at home. {_ASKS[adapter]}"


def example(adapter: str, person: str, experience: Experience, embedder: Embedder) -> _Labelled:
    return _task_example(person, experience) if adapter == TASKS else _intention_example(person, experience, embedder)


def _intention_example(person: str, experience: Experience, embedder: Embedder) -> _Labelled:
    """Label as right the true intention, and each guess that means about the same."""
    thought = experience.thought
    texts = list(dict.fromkeys([experience.truth.intention.lower(), *(guess.text for guess in thought.intentions)]))
    vectors = embedder.embed(texts)
    labels = tuple(float(similarity >= _SAME_INTENTION) for similarity in vectors @ vectors[0])
    return about_intentions(person, thought, texts), labels


def _task_example(person: str, experience: Experience) -> _Labelled:
    """Label the hour's needs as right, proposed or not, and its other tasks as wrong."""
    labels = {phrase(verdict.offer): _APPROVED_ONLY * verdict.approved for verdict in experience.truth.verdicts}
    labels |= {phrase(Offer(task.item, task.target)): float(task.needed) for task in experience.truth.tasks}
    return about_tasks(person, experience.thought, list(labels)), tuple(labels.values())
