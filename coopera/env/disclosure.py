"""What a policy is told of who it sees, and of the answers so far. A run and its replay both go through here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from coopera.env.feedback import feedback_from
from coopera.records.formats import HourRecord, QuestionRecord
from coopera.records.settings import Settings
from coopera.robot.policy import UNNAMED, Feedback, Observation


def disclosed(observation: Observation, settings: Settings, asked: Sequence[QuestionRecord] = ()) -> Observation:
    answers = {name: needed for one in asked for name, needed in zip(one.question.items, one.needed, strict=True)}
    name = UNNAMED if settings.household == "unnamed" else observation.human_id
    return replace(observation, human_id=name, questions_left=settings.questions - len(asked), answers=answers)


def disclosed_feedback(records: Sequence[HourRecord], settings: Settings, *, end_of_day: bool = True) -> Feedback:
    feedback = feedback_from(records, settings.edition, end_of_day=end_of_day)
    return replace(feedback, human_id=UNNAMED) if settings.household == "unnamed" else feedback
