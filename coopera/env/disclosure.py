"""Decides what a policy is told at each moment of an hour. A run and its replay both use this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from coopera.env.feedback import feedback_from
from coopera.home.naming import match_item
from coopera.records.formats import HourRecord, QuestionRecord
from coopera.records.frames import decode_frame
from coopera.records.settings import Settings
from coopera.records.timeline import Moment
from coopera.robot.policy import MOST_SKILLS, UNNAMED, Feedback, Observation

_SHOWN_AS_THEY_ARE = ("seconds", "due", "fetched", "heard", "in_view", "holding", "outcome", "at", "person_at")


def disclosed(
    opening: Observation, settings: Settings, questions: Sequence[QuestionRecord], moment: Moment, picture: bytes = b""
) -> Observation:
    """Return what the policy is shown at a moment of an hour, given what it was shown when the hour opened."""
    answers, not_understood, whereabouts = {}, {}, {}
    for record in questions[: moment.questions_asked]:
        if record.place:
            whereabouts[record.items[0]] = record.place
        for text, item, needed in zip(record.question.items, record.items, record.needed, strict=False):
            answers[text] = needed
            if not item:
                not_understood[text] = match_item(text, settings.edition).problem
    return replace(
        opening,
        human_id=UNNAMED if settings.household == "unnamed" else opening.human_id,
        questions_left=settings.questions - moment.questions_asked,
        answers=answers,
        not_understood=not_understood,
        whereabouts=whereabouts,
        skills_left=MOST_SKILLS - moment.skills_used,
        view=decode_frame(picture, settings.sensors.resolution) if picture else None,
        view_jpeg=picture,
        **{key: getattr(moment, key) for key in _SHOWN_AS_THEY_ARE},
    )


def disclosed_feedback(records: Sequence[HourRecord], settings: Settings, *, end_of_day: bool = True) -> Feedback:
    feedback = feedback_from(records, settings.edition, end_of_day=end_of_day)
    return replace(feedback, human_id=UNNAMED) if settings.household == "unnamed" else feedback
