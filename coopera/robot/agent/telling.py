"""Puts observations and feedback into words for a model. Nothing else reaches an agent."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from itertools import compress, groupby

from coopera.models.chat import ToolCall
from coopera.models.prompting import Template
from coopera.robot.agent.tools import Rules
from coopera.robot.policy import HomeView, HourFeedback, Notes, Observation, Offer, TaskFeedback

_RULES = Template(__file__, "rules")
_LONGEST_TURN, _MOST_TURNS = 5000, 250


def rules_in_words(rules: Rules, home: HomeView) -> str:
    """Of the template's parts, leave out those on pictures, targets and the clock where the run has none."""
    rooms = groupby(sorted(home.floor_plan, key=lambda surface: surface.room), lambda surface: surface.room)
    places = [f"{room}: {', '.join(surface.name for surface in surfaces)}" for room, surfaces in rooms]
    parts = _RULES.parts(
        needs=rules.max_offers - 1,
        offers=rules.max_offers,
        targets=", ".join(home.surfaces),
        places="\n".join([*places, "wherever the person is: person"]),
        items=", ".join(home.item_classes),
    )
    return "\n".join(compress(parts, [True, rules.sees, rules.type == 1, rules.timed, True]))


def hour_name(day: int, hour: int) -> str:
    return f"Day {day}, {hour}:00"


def situation(seen: Observation) -> str:
    """Say when it is, who is there, and what they have said and fetched so far."""
    weekday = f" on a {seen.weekday}" if seen.weekday else ""
    place = f", who is by the {seen.person_at}" if seen.person_at else ""
    sentences = [f"{hour_name(seen.day, seen.hour)}{weekday}, with {seen.human_id}{place}."]
    if seen.hint:
        sentences.append(f"Their first task: {seen.hint}.")
    return " ".join([*sentences, *_said(seen.heard), *_fetched(seen.fetched)])


def state(seen: Observation) -> str:
    """Say what Fetch sees and holds, and how much time and how many questions it has."""
    sentences = []
    if seen.in_view:
        sentences.append(f"On the {seen.at} you see: {', '.join(seen.in_view)}.")
    if seen.holding:
        sentences.append(f"You hold the {seen.holding}.")
    if seen.questions_left:
        sentences.append(f"Questions left: {seen.questions_left}.")
    if seen.due is not None:
        sentences.append(f"You have {seen.due - seen.seconds:.0f} s left to bring what they need.")
    elif seen.seconds:
        sentences.append("It is too late for those needs. Unless they want something new, call finish.")
    return " ".join(sentences)


def present(seen: Observation) -> str:
    return f"Now: {situation(seen)} {state(seen)}".strip()


def new_remarks(before: Observation, now: Observation) -> list[str]:
    """Return what the person has said in between, but for the answer to a question, which is in the outcome."""
    return [remark for remark in now.heard[len(before.heard) :] if remark not in now.outcome]


def tool_result(before: Observation, now: Observation) -> str:
    sentences = [now.outcome or _answer(before, now), *_said(new_remarks(before, now))]
    return " ".join([*sentences, *_fetched(now.fetched[len(before.fetched) :]), state(now)]).strip()


def account(last_seen: Observation, told: HourFeedback) -> str:
    """Describe a past hour, with the person's feedback on it."""
    needs = ", ".join(_named(task) for task in told.tasks if task.needed) or "nothing"
    sentences = [situation(last_seen), *_said(remark for remark in told.heard if remark not in last_seen.heard)]
    sentences.append(f"They meant to {told.intention}, and began with the {told.tasks[0].item}. They needed: {needs}.")
    for verdict in told.verdicts:
        welcome = "welcome" if verdict.approved else "not welcome"
        sentences.append(f'Your {_named(verdict.offer)} was {welcome}: "{verdict.reason}"')
    return " ".join(sentences)


def call_in_words(call: ToolCall) -> str:
    return f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}"


def turn(role: str, text: str, pictures: int = 0) -> dict[str, str]:
    """Make an entry of the conversation that a run stores. A long one, such as a whole history, loses its middle."""
    if len(text) > _LONGEST_TURN:
        text = f"{text[: _LONGEST_TURN // 2]}\n[...]\n{text[-_LONGEST_TURN // 2 :]}"
    return {"role": role, "text": text.encode(errors="replace").decode() + " [picture]" * pictures}


def notes(summary: str, turns: list[dict[str, str]]) -> Notes:
    return Notes(" ".join(summary.split())[:200], {"conversation": turns[:_MOST_TURNS]}) if turns else Notes()


def chosen_frames(seen: Observation, count: int) -> list[bytes]:
    """Return so many of the hour's frames, from the middle outwards, in the order in which they were taken."""
    nearest = sorted(range(len(seen.jpegs)), key=lambda index: abs(index - len(seen.jpegs) // 2))
    return [seen.jpegs[index] for index in sorted(nearest[:count])]


def _answer(before: Observation, now: Observation) -> str:
    """Without a clock, a question has no outcome in words."""
    for item in now.answers.keys() - before.answers.keys():
        return now.not_understood.get(item) or f"They {'need' if now.answers[item] else 'do not need'} the {item}."
    return "They have answered that already."


def _said(remarks: Iterable[str]) -> list[str]:
    return [f'They said: "{remark}"' for remark in dict.fromkeys(remarks)]


def _fetched(items: Sequence[str]) -> list[str]:
    return [f"They went to get for themselves: {', '.join(items)}."] if items else []


def _named(thing: TaskFeedback | Offer) -> str:
    return f"{thing.item} on the {thing.target}" if thing.target else thing.item
