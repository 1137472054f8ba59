"""Decides what a policy is told of who it is with, and of the answers so far. A run and its replay both use this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from coopera.env.feedback import feedback_from
from coopera.home.naming import match_item
from coopera.records.formats import HourRecord, QuestionRecord
from coopera.records.settings import Settings
from coopera.robot.policy import UNNAMED, Feedback, Observation


def disclosed(observation: Observation, settings: Settings, asked: Sequence[QuestionRecord] = ()) -> Observation:
    answers, not_understood = {}, {}
    for record in asked:
        for text, item, needed in zip(record.question.items, record.items, record.needed, strict=True):
            answers[text] = needed
            if not item:
                not_understood[text] = match_item(text, settings.edition).problem
    return replace(
        observation,
        human_id=UNNAMED if settings.household == "unnamed" else observation.human_id,
        questions_left=settings.questions - len(asked),
        answers=answers,
        not_understood=not_understood,
    )


def disclosed_feedback(records: Sequence[HourRecord], settings: Settings, *, end_of_day: bool = True) -> Feedback:
    feedback = feedback_from(records, settings.edition, end_of_day=end_of_day)
    return replace(feedback, human_id=UNNAMED) if settings.household == "unnamed" else feedback
