"""What a player is told about the home and about Fetch's errands, in words and on a floor plan."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from coopera.env.person import Outcome
from coopera.home.geometry import Pose
from coopera.home.model import SUPPLY_SHELF, Home, Layout
from coopera.home.tasks import Task, item_for, last_piece
from coopera.human.planning.menu import Menu
from coopera.present.plan import PagePlan
from coopera.present.story import VERDICTS, exchange, misses, outcomes
from coopera.records.formats import Candidate, HourRecord, TaskRecord

_TICKS_PER_POINT = 3


def whereabouts(menu: Menu, item: str) -> list[str]:
    """Name each piece that has an item of this class on it now, with its room."""
    resting_on = (menu.layout[one.id].on for one in menu.home.items.values() if one.kind == item)
    pieces = (menu.home.pieces[piece] for piece in resting_on if piece)
    return list(dict.fromkeys(f"{piece.kind} ({piece.room})" for piece in pieces))


def not_counted(task: Task) -> str:
    where = f"on the {task.target}" if task.target else "within your reach"
    return f"The {task.item} does not count as a need: it is {where} when the hour begins."


def uncounted_needs(tasks: Sequence[TaskRecord]) -> list[str]:
    return [not_counted(task) for task in tasks[1:] if not task.needed]


def what_fetch_did(menu: Menu, candidate: Candidate) -> str:
    if not candidate.offer.accept:
        return ""
    if candidate.withdrawn:
        return candidate.failure or ""
    if not candidate.predicate:
        return f"It did not arrive. {candidate.failure or ''}"
    places = whereabouts(menu, candidate.item) or [SUPPLY_SHELF]
    if any(place.startswith(f"{candidate.target} (") for place in places):
        return "It was there already."
    origin = f" from the {places[0]}" if len(places) == 1 else ""
    return f"Fetch {'moved' if candidate.target else 'brought'} it{origin}."


def log_entry(record: HourRecord) -> dict[str, Any]:
    """Summarise a finished hour for the log below the page."""
    cause = "the robot offered nothing"
    if any(candidate.was_offered for candidate in record.candidates):
        cause = "every errand failed"
    elif any(candidate.withdrawn for candidate in record.candidates):
        cause = "the time ran out"
    nothing = (
        [] if any(candidate.predicate for candidate in record.candidates) else [f"Fetch brought nothing: {cause}."]
    )
    missed = misses(record.timeline, record.tasks, record.candidates)
    return {
        "title": f"Day {record.day}, {record.hour}:00: {record.intention}",
        "guess": record.notes.summary and f"The robot guessed: {record.notes.summary}",
        "offers": [(outcome.name, outcome.verdict, VERDICTS[outcome.verdict]) for outcome in outcomes(record)],
        "notes": [
            *(f"The robot asked: {exchange(asked)}" for asked in record.questions),
            *nothing,
            *(f"Missed: {miss.name} ({miss.cause}). {miss.why}" for miss in missed),
            *uncounted_needs(record.tasks),
        ],
    }


class HomeMap:
    """The marks that the page draws on the floor plan. Points are in the plan's pixels."""

    def __init__(self, home: Home) -> None:
        self._home, self.plan = home, PagePlan(home)

    def of_plan(self, layout: Layout, tasks: Sequence[Task]) -> dict[str, Any]:
        """Mark where the picked items are now, and in type 1 where they are to go."""
        items = [self.plan.point(layout[item_for(self._home, layout, task)].pose) for task in tasks]
        ends = [self.plan.point(self._home.pieces[task.piece].box.pose) for task in tasks if task.target]
        return {**self._base(tasks), "items": items, "lines": list(zip(items, ends, strict=False))}

    def of_errands(self, outcome: Outcome) -> dict[str, Any]:
        """Mark the route that Fetch drove on its errands. A run without an engine has no route."""
        segments, trajectory = outcome.trace()
        rows = [row for part in segments if part.kind == "errand" for row in range(part.start, part.end)]
        points = [self.plan.point(Pose(*trajectory[row].fetch[:2])) for row in [*rows[::_TICKS_PER_POINT], *rows[-1:]]]
        route = [point for place, point in enumerate(points) if not place or point != points[place - 1]]
        return {**self._base(outcome.plan.tasks), "route": route if len(route) > 1 else []}

    def _base(self, tasks: Sequence[Task]) -> dict[str, Any]:
        if not tasks:
            return {"size": self.plan.size}
        waits_at = last_piece(self._home, tasks) if tasks[0].target else tasks[0].piece
        return {"size": self.plan.size, "you": self.plan.point(self._home.station(waits_at).pose)}
