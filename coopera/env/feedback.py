"""Turns hour records into the feedback that a policy gets, and the help that a reactive human remembers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from coopera.editions import EDITIONS
from coopera.human.plans import Help
from coopera.human.repertoire import repertoire
from coopera.metrics.counts import helped
from coopera.records.formats import Candidate, HourRecord
from coopera.robot.policy import Feedback, HourFeedback, Reaction, TaskFeedback, Verdict


def feedback_from(records: Sequence[HourRecord], edition: int, *, end_of_day: bool = True) -> Feedback:
    hours = []
    for record in records:
        tasks = tuple(TaskFeedback(task.text, task.item, task.target, task.needed) for task in record.tasks)
        judged = [c for c in record.candidates if c.approved is not None]
        verdicts = (
            Verdict(c.offer, bool(c.approved), _taste(c, record, edition) or _reason(c, record)) for c in judged
        )
        hours.append(HourFeedback(record.hour, record.intention, tasks, tuple(verdicts)))
    reactions = tuple(Reaction(record.hour, q.question, q.minded) for record in records for q in record.questions)
    return Feedback(records[0].day, records[0].human_id, tuple(hours), end_of_day, reactions)


def help_given(record: HourRecord) -> Help:
    brought = [candidate for candidate in record.candidates if candidate.predicate]
    met = {candidate.item for candidate, hit in zip(record.candidates, helped(record), strict=True) if hit}
    welcome, unwanted = (tuple(c.item for c in brought if bool(c.approved) == liked) for liked in (True, False))
    missed = tuple(task.item for task in record.tasks if task.needed and task.item not in met)
    return Help(record.human_day, welcome, unwanted, missed)


def _taste(candidate: Candidate, record: HourRecord, edition: int) -> str | None:
    """Voice a taste that a rejected candidate went against, as far as the hour's own tasks show it."""
    if candidate.approved or not EDITIONS[edition].tastes:
        return None
    for task in record.tasks:
        if task.item == candidate.item and task.target != candidate.target:
            return f"I keep the {task.item} on the {task.target}."
    rivals = _rivals(candidate.item, edition)
    return next((f"I preferred the {t.item} to the {candidate.item}." for t in record.tasks if t.item in rivals), None)


@lru_cache(1000)
def _rivals(item: str, edition: int) -> frozenset[str]:
    """Return the other options of each liking that has this one."""
    likings = (liking.options() for liking in repertoire(edition).likings.values())
    return frozenset(other for options in likings if item in options for other in options) - {item}


def _reason(candidate: Candidate, record: HourRecord) -> str:
    """Put the verdict into words, from the hour's own tasks."""
    task = next((task for task in record.tasks if task.item == candidate.item), None)
    if task is None:
        worth = "It could help" if candidate.approved else "It is of no use to"
        return f"{worth} me with my plan: {record.intention}."
    if not task.needed:
        return f"I had the {task.item} where I wanted it already."
    if candidate.failure and task.target == candidate.target:
        return f"I wanted to {task.text}, but it did not arrive."
    return f"I wanted to {task.text}."
