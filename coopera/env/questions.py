"""How a person answers a question, and whether they mind it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from coopera.home.catalogue import catalogue
from coopera.human.days import PlannedHour
from coopera.records.formats import QuestionRecord, TaskRecord
from coopera.robot.policy import Question
from coopera.seeds import derive_seed

Minds = Callable[[QuestionRecord, int], bool]
"""Says whether a player minds a question, given its place in the hour."""


def answer(
    question: Question, place: int, planned: PlannedHour, tasks: Sequence[TaskRecord], cost: float, edition: int
) -> QuestionRecord:
    """Answer truthfully. `cost` is for each item, and the odds that the person minds are the whole cost."""
    items = tuple(map(catalogue(edition).item_class, question.items))
    needs = {task.item for task in tasks if task.needed}
    draw = derive_seed(planned.human_id, planned.day, planned.plan.hour, place, "minds") / 2**32
    needed, cost = tuple(item in needs for item in items), cost * len(items)
    return QuestionRecord(question=question, items=items, needed=needed, cost=cost, minded=draw < cost / (1 + cost))
