"""An hour as the report shows it, with the stage at which each need was lost."""

from __future__ import annotations

import json
from typing import Any

from pydantic import ValidationError

from coopera.metrics.agreement import RaterPanel
from coopera.metrics.counts import assist_counts, helped
from coopera.present.story import exchange, outcomes, thing_name
from coopera.records.formats import HourRecord, TaskRecord
from coopera.robot.method.memory import Inference

_MAX_NOTES = 20_000


def describe_hour(record: HourRecord, panel: RaterPanel, frames: list[str]) -> dict[str, Any]:
    results, scores = {outcome.index: outcome.verdict for outcome in outcomes(record)}, _scores(record)
    counts, notes = assist_counts(record), json.dumps(record.notes.details, indent=1, ensure_ascii=False)
    if len(notes) > _MAX_NOTES:
        notes = f"{notes[:_MAX_NOTES]}\u2026"
    return {
        "day": record.day,
        "hour": record.hour,
        "f1": counts.f1,
        "counts": [counts.tp, counts.fp, counts.fn],
        "intention": record.intention,
        "guess": record.notes.summary,
        **_reasoning(record),
        "frames": frames,
        **({"questions": list(map(exchange, record.questions))} if record.questions else {}),
        "tasks": [
            {"text": task.text, "piece": task.piece, **_fate(record, index)} for index, task in enumerate(record.tasks)
        ],
        "candidates": [
            {
                "name": thing_name(candidate.item or candidate.offer.item, candidate.target),
                "score": score,
                "outcome": results.get(index, "rejected"),
                "executed": candidate.executed,
                "failure": candidate.failure,
                "approved": candidate.approved,
                "votes": panel.votes(record, candidate),
            }
            for index, (candidate, score) in enumerate(zip(record.candidates, scores, strict=True))
        ],
        "notes": notes if record.notes.details else "",
    }


def _reasoning(record: HourRecord) -> dict[str, Any]:
    """Lay out what the robot saw, guessed and recalled, if its notes have the same form as the method's."""
    try:
        thought = Inference.model_validate(record.notes.details)
    except ValidationError:
        return {}
    return {
        "saw": f"The person is {thought.sight.in_words()}.",
        "guesses": [[guess.text, guess.probability] for guess in thought.intentions],
        "recalled": [
            [f"Day {p.day}, {p.hour}:00", p.intention, ", ".join(p.needs), p.weight] for p in thought.precedents[::-1]
        ],
    }


def _scores(record: HourRecord) -> list[float | None]:
    """Return each candidate's score, if the policy's notes have `tasks` with a `probability` for each candidate."""
    noted = record.notes.details.get("tasks")
    if not isinstance(noted, list) or len(noted) != len(record.candidates):
        return [None] * len(record.candidates)
    scores = (entry.get("probability") if isinstance(entry, dict) else None for entry in noted)
    return [score if isinstance(score, int | float) and abs(score) < 1e9 else None for score in scores]


def _fate(record: HourRecord, index: int) -> dict[str, str]:
    """Say whether a task's need was met, and if not, at which stage it was lost."""
    task = record.tasks[index]
    if not task.needed:
        return {
            "fate": "no need",
            "why": "It was met when the hour began." if index else "The human did it, and the robot watched.",
        }
    key = task.item, task.target
    same = [place for place, candidate in enumerate(record.candidates) if (candidate.item, candidate.target) == key]
    earlier = sum(other.needed and (other.item, other.target) == key for other in record.tasks[:index])
    offered = [place for place in same if record.candidates[place].offer.accept][earlier:]
    if offered and helped(record)[offered[0]]:
        return {"fate": "met", "why": ""}
    if offered:
        return {"fate": "not delivered", "why": record.candidates[offered[0]].failure or "It did not arrive."}
    if rejected := [place for place in same if not record.candidates[place].offer.accept]:
        return {"fate": "rejected", "why": f"It was candidate {rejected[0] + 1}, and the policy turned it down."}
    return {"fate": "not proposed", "why": _why_not_proposed(record, task)}


def _why_not_proposed(record: HourRecord, task: TaskRecord) -> str:
    places = [c.target for c in record.candidates if c.item == task.item and c.target not in (task.target, None, "")]
    return f"The policy would have put it on the {places[0]}." if places else "It was not among the candidates."
