"""Says what is happening at each moment of an hour."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from coopera.metrics.counts import needs_met
from coopera.present.story import thing_name
from coopera.records.formats import Cast, HourRecord, TaskRecord
from coopera.records.timeline import Event, Miss
from coopera.sim.engine import TICK
from coopera.sim.trajectory import Trajectory

USE_ROWS = 25
"""For how many rows a video shows the person beginning to use what was brought."""

NeedState = Literal["open", "met", "late", "fetched", "missed"]
"""A need is `late` from the deadline until the person has `fetched` it. It is `missed` only if it has no deadline."""


@dataclass(frozen=True)
class Need:
    name: str
    state: NeedState
    miss: Miss | None = None
    """Why Fetch did not meet it, once that is settled. Only an hour with a timeline says."""


@dataclass(frozen=True)
class Status:
    """The state of the hour at one moment. `fetch` and `person` are phrases that follow the name of who does them."""

    seconds: float
    due: float | None
    """The deadline that the clock runs towards, or the last one."""
    decided: bool
    """Whether Fetch has finished watching."""
    closing: bool
    """Whether the hour is over, so that each need has its final state and each offer its verdict."""
    fetch: str
    person: str
    needs: tuple[Need, ...]
    delivered: frozenset[str]
    """The item classes that Fetch has delivered so far."""
    remarks: tuple[str, ...]
    """What the person has said so far."""


def row_at(record: HourRecord, seconds: float) -> int:
    """Return the row of the trajectory that shows a time on the hour's clock."""
    return record.scenes[0].end - 1 + round(seconds / TICK)


class Commentary:
    """The events say when each skill began and ended. The gripper says when, within one, an item changed hands."""

    def __init__(self, cast: Cast, record: HourRecord, trajectory: Trajectory) -> None:
        self.home, self.name = cast.home(record.home_id), cast.human(record.human_id).profile.name
        self.record, self.trajectory, timeline = record, trajectory, record.timeline
        self.due, self.later_due = (timeline.due, timeline.later_due) if timeline else (None, None)
        unmet = dict.fromkeys(task.item for task, is_met in needs_met(record) if not is_met)
        self.misses: Mapping[str, Miss | None] = timeline.misses if timeline else unmet
        """The item classes of the needs that were missed. Only a timeline says why."""
        self._gripping = np.array([snapshot.gripper_closed for snapshot in trajectory])
        events = _events(record)
        self.fetchs = [event for event in events if not event.is_the_persons]
        self.persons = [event for event in events if event.is_the_persons]
        handing = (event for event in self.fetchs if event.done and event.kind in ("bring", "place", "hand over"))
        self.deliveries = {event.item: row for event in handing if (row := self.release(event)) is not None}
        """For each item class, the row in which Fetch last let go of it."""

    def rows(self, event: Event) -> tuple[int, int]:
        return row_at(self.record, event.start), min(row_at(self.record, event.end), len(self.trajectory) - 1)

    def place(self, event: Event) -> str:
        """Name an event's place as a viewer would, without the number that tells it from others of its class."""
        return self.home.pieces[event.place].kind if event.place in self.home.pieces else event.place

    def grasp(self, event: Event) -> int | None:
        """Return the last row of an event in which the gripper closed, if it did."""
        return self._last_change(event, is_gripping=True)

    def release(self, event: Event) -> int | None:
        """Return the last row of an event in which the gripper opened, if it did."""
        return self._last_change(event, is_gripping=False)

    def at(self, row: int, *, closing: bool = False) -> Status:
        """Describe a row of the trajectory."""
        zero, remarks = row_at(self.record, 0), self.record.remarks
        has_spoken = closing or all(self._has_come(remark.seconds, row) for remark in remarks if remark.seconds)
        tasks = [task for task in self.record.tasks if task.needed and (has_spoken or not task.is_later)]
        needs = [(task, self._need(task, row, closing=closing)) for task in tasks]
        others_are_settled = all(need.state in ("met", "fetched") for task, need in needs if not task.is_later)
        return Status(
            seconds=max(row - zero, 0) * TICK,
            due=(has_spoken and others_are_settled and self.later_due) or self.due,
            decided=closing or row >= zero,
            closing=closing,
            fetch=self._fetch(row) if row >= zero else "watches",
            person=self._person(row),
            needs=tuple(need for _, need in needs),
            delivered=frozenset(item for item, since in self.deliveries.items() if since <= row),
            remarks=tuple(remark.text for remark in remarks if self._has_come(remark.seconds, row)),
        )

    def _last_change(self, event: Event, *, is_gripping: bool) -> int | None:
        start, end = self.rows(event)
        changes = (row for row in range(end, start, -1) if self._gripping[row - 1] != self._gripping[row])
        return next((row for row in changes if self._gripping[row] == is_gripping), None)

    def _has_come(self, seconds: float | None, row: int) -> bool:
        return seconds is not None and row >= row_at(self.record, seconds)

    def _fetch(self, row: int) -> str:
        event = next((event for event in self.fetchs if row in range(*self.rows(event))), None)
        if event is None:
            return "waits"
        item, place = event.item, self.place(event)
        match event.kind:
            case "go to" if item:
                return f"looks for the {item} on the {place}"
            case "go to":
                return f"drives to the {place}"
            case "bring" if self._gripping[row]:
                return f"carries the {item}"
            case "bring" if self._gripping[self.rows(event)[0] : row].any():
                return f"has put down the {item}" if self.record.hint else f"has brought the {item}"
            case "bring":
                return f"goes to pick up the {item}"
            case "pick":
                return f"picks up the {item}"
            case "place":
                return f"puts down the {item}"
            case "hand over":
                return f"hands over the {item}"
            case "ask":
                return "asks a question"
            case "dock":
                return "goes back to its dock"
        return "waits"

    def _person(self, row: int) -> str:
        for event in reversed(self.persons):
            start, end = self.rows(event)
            if event.kind == "use" and start <= row < start + USE_ROWS:
                return f"uses the {event.item}"
            if event.kind == "fetch" and start <= row < end:
                if row <= (self.release(event) or -1):
                    return f"takes the {event.item} from Fetch"
                return f"puts away the {event.item}" if self.record.hint else f"goes for the {event.item}"
        return ""

    def _need(self, task: TaskRecord, row: int, *, closing: bool) -> Need:
        name = thing_name(task.item, task.target)
        is_due = self._has_come(self.later_due if task.is_later else self.due, row)
        if task.item not in self.misses:
            is_met = closing or is_due or row >= self.deliveries.get(task.item, row + 1)
            return Need(name, "met" if is_met else "open")
        if not is_due:
            return Need(name, "missed", self.misses[task.item]) if closing else Need(name, "open")
        if any(e.kind == "fetch" and e.item == task.item and (closing or row >= self.rows(e)[1]) for e in self.persons):
            return Need(name, "fetched", self.misses[task.item])
        return Need(name, "late")


def _events(record: HourRecord) -> list[Event]:
    """Return the events of the timeline, and an event for each scene that no timeline tells of."""
    events, zero = list(record.timeline.events if record.timeline else ()), row_at(record, 0)
    for scene in (scene for scene in record.scenes if scene.kind == "use" or record.timeline is None):
        start, end = (scene.start - zero) * TICK, (scene.end - 1 - zero) * TICK
        offer = None if scene.candidate is None else record.candidates[scene.candidate]
        if offer and scene.kind == "use":
            events.append(Event(kind="use", start=end - USE_ROWS * TICK, end=end, words="", item=offer.item))
        elif offer:
            words, is_done = offer.failure or "", offer.predicate
            events.append(Event(kind="bring", start=start, end=end, words=words, done=is_done, item=offer.item))
        elif scene.kind == "dock":
            events.append(Event(kind="dock", start=start, end=end, words=""))
    return events
