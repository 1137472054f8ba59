"""Turns hour records into the feedback that a policy gets, and into the help that a reactive human remembers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from coopera.editions import EDITIONS
from coopera.human.circumstances import wants_to_be_left_alone
from coopera.human.plans import Help
from coopera.human.profile import Human
from coopera.human.repertoire import repertoire
from coopera.human.voice import Voice, said
from coopera.metrics.counts import helped
from coopera.records.formats import Candidate, HourRecord, QuestionRecord, TaskRecord
from coopera.robot.policy import Feedback, HourFeedback, Reaction, TaskFeedback, Verdict

PLAIN_VOICE = Voice()
# Tasks and reasons recur, and finding one is quicker than making it.
_task_feedback, _said = lru_cache(20_000)(TaskFeedback), lru_cache(20_000)(said)


def voice_of(human: Human, edition: int) -> Voice:
    """A profile's voice is used only in an edition in which people make remarks."""
    return human.profile.voice if human.profile.voice and EDITIONS[edition].library else PLAIN_VOICE


def feedback_from(
    records: Sequence[HourRecord], edition: int, voice: Voice = PLAIN_VOICE, *, end_of_day: bool = True
) -> Feedback:
    hours = tuple([_hour_feedback(record, voice, edition) for record in records])
    reactions = tuple(Reaction(record.hour, q.question, q.minded) for record in records for q in record.questions)
    return Feedback(records[0].day, records[0].human_id, hours, end_of_day, reactions)


def _hour_feedback(record: HourRecord, voice: Voice, edition: int) -> HourFeedback:
    told = [_task_feedback(task.text, task.item, task.target, task.needed) for task in record.tasks]
    tasks: dict[str, TaskRecord] = {}
    for task in record.tasks:
        tasks.setdefault(task.item, task)
    verdicts = []
    for candidate in record.candidates:
        if candidate.approved is not None:
            reason = _reason(candidate, record, tasks, voice, edition)
            verdicts.append(Verdict(candidate.offer, candidate.approved, reason))
    heard = tuple([remark.text for remark in record.remarks])
    return HourFeedback(record.hour, record.intention, tuple(told), tuple(verdicts), heard)


def help_given(record: HourRecord) -> Help:
    brought = [candidate for candidate in record.candidates if candidate.predicate]
    met = {candidate.item for candidate, hit in zip(record.candidates, helped(record), strict=True) if hit}
    liked = tuple(candidate.item for candidate in brought if candidate.approved)
    disliked = tuple(candidate.item for candidate in brought if not candidate.approved)
    missed = tuple(task.item for task in record.tasks if task.needed and task.item not in met)
    return Help(record.human_day, liked, disliked, missed)


def is_understood(candidate: Candidate) -> bool:
    """Tell whether the offer's text named one item class and, if it gave a target, one furniture class."""
    unclear_target = candidate.offer.target is not None and candidate.target == ""
    return candidate.item != "" and not unclear_target


def spoken_answer(asked: QuestionRecord, voice: Voice, hour: int) -> str:
    """Put the answer to a question into the person's words."""
    if not any(asked.items):
        return _said(voice.puzzled, hour)
    if asked.place is not None:
        return _said(voice.lies if asked.place else voice.nowhere, hour, item=asked.items[0], place=asked.place)
    answers = zip(asked.items, asked.needed, strict=True)
    return " ".join(_said(voice.needed if yes else voice.not_needed, hour, item=item) for item, yes in answers if item)


def _reason(
    candidate: Candidate, record: HourRecord, tasks: Mapping[str, TaskRecord], voice: Voice, edition: int
) -> str:
    """Put the verdict into words. `tasks` has the hour's tasks by their items."""
    if candidate.failure and not is_understood(candidate):
        return f"I did not understand this. {candidate.failure}"
    # The hour chooses among a voice's wordings. The plain voice has only one of each, so its reasons suit any hour.
    task, hour = tasks.get(candidate.item), 0 if voice is PLAIN_VOICE else record.hour
    if not candidate.approved:
        if record.remarks and wants_to_be_left_alone(record.remarks):
            return _said(voice.disturbed, hour)
        if candidate.item in record.avoided:
            return _said(voice.ruled_out, hour, item=candidate.item)
        # Only in an edition with tastes do people have places of their own for things.
        if task and task.target != candidate.target and repertoire(edition).places:
            return _said(voice.keeps, hour, item=task.item, place=str(task.target))
        if alternatives := _alternatives(candidate.item, edition):
            for item, other in tasks.items():
                if item in alternatives:
                    return _explained(_said(voice.preferred, hour, item=candidate.item, other=item), other)
    if task is None:
        return _said(voice.useful if candidate.approved else voice.useless, hour, intention=record.intention)
    if not task.needed:
        return _said(voice.had_already, hour, item=task.item)
    is_missing = candidate.failure and task.target == candidate.target
    return _explained(_said(voice.did_not_arrive if is_missing else voice.wanted, hour, task=task.text), task)


def _explained(reason: str, task: TaskRecord) -> str:
    return f"{reason} {task.cause.because}" if task.cause and task.cause.because else reason


@lru_cache(1000)
def _alternatives(item: str, edition: int) -> frozenset[str]:
    """Return the items that a person might like in place of this one, such as coffee for tea."""
    likings = (liking.options() for liking in repertoire(edition).likings.values())
    return frozenset(other for options in likings if item in options for other in options) - {item}
