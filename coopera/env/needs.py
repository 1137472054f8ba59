"""An hour's needs against the clock: when they arise, which are met in time, and which the person fetches."""

from __future__ import annotations

import math
from collections.abc import Sequence

from coopera.editions import HourRules
from coopera.home.tasks import Collaboration
from coopera.human.circumstances import Remark
from coopera.records.formats import Candidate, TaskRecord
from coopera.records.timeline import Event
from coopera.sim.engine import TICK
from coopera.sim.execution.executor import Errand, Executor


class Needs:
    """The opening needs fall due together. A need from a later remark has its turn once those are settled."""

    def __init__(
        self,
        tasks: Sequence[TaskRecord],
        remarks: Sequence[Remark],
        rules: HourRules,
        collaboration: Collaboration,
        executor: Executor,
        events: list[Event],
    ) -> None:
        self._tasks, self._rules, self._executor, self._events = tasks, rules, executor, events
        self.due = rules.deadline.get(collaboration)
        """When the opening needs fall due. It is None if needs never do."""
        self.later_due: float | None = None
        self._open: list[TaskRecord] = []
        self._later: list[TaskRecord] = []
        for task in tasks if self.due is not None else ():
            if task.needed:
                (self._later if task.is_later else self._open).append(task)
        self._early: list[tuple[TaskRecord, str]] = []
        """The later needs that have been met, with their items' ids. The person uses none before they have spoken."""
        self._missed: list[TaskRecord] = []
        self._has_needs, self._is_overdue = bool(self._open), False
        self._fetching: dict[str, TaskRecord] = {}
        """The items that the person has set out for, and does not have yet."""
        self._free_since = 0.0
        self._places: dict[str, str | None] = {}
        """Where each of those items lay at the deadline. One that Fetch held is not listed."""
        self.have_fallen_due = False
        self.clock_runs = False
        self.remarks: list[Remark] = []
        """The remarks that have been made, each with the time at which it really was."""
        self.heard: list[str] = []
        self._unsaid: list[Remark] = []
        self.speaks_at = math.inf
        """When the person will speak, unless the other needs are settled before that."""
        for remark in remarks:
            if remark.seconds:
                self._unsaid.append(remark)
                self.speaks_at = min(self.speaks_at, remark.seconds)
            else:
                self._say(remark, 0.0)
        if self.due is not None:
            self.start_clock()

    def start_clock(self) -> None:
        """Where nothing falls due, time is kept only from the policy's first skill on, since that is slow."""
        if not self.clock_runs:
            self.clock_runs = True
            self._executor.start_clock(self.due)

    @property
    def person_is_fetching(self) -> bool:
        return bool(self._fetching)

    @property
    def fetched(self) -> tuple[str, ...]:
        """The item classes that the person has gone for. The hour may end as they come back, so these count at once."""
        return tuple(sorted(task.item for task in self._missed))

    @property
    def arisen(self) -> Sequence[TaskRecord]:
        """The tasks that the person has thought of by now."""
        return [task for task in self._tasks if not (task.is_later and self._unsaid)]

    @property
    def next_due(self) -> float | None:
        """While the person fetches things, the deadline of a later need keeps moving on."""
        if not self._is_overdue:
            return self.later_due or self.due
        return self._deadline_from_now() if self._later and not self._unsaid else None

    @property
    def are_settled(self) -> bool:
        """Whether each need has been met or fetched. An hour without needs lasts until they would be due."""
        return self._turn_is_over and not self._later and not self._unsaid

    @property
    def _turn_is_over(self) -> bool:
        if self.due is None or self._open or self._fetching:
            return False
        return self._has_needs or self._is_overdue

    def settle(self, candidate: Candidate, errand: Errand) -> None:
        """Write what came of its errand into a candidate. A need that it is too late for is a miss, and no more."""
        candidate.executed, candidate.predicate = errand.item is not None, errand.predicate
        candidate.failure, candidate.walk = errand.failure, round(errand.walk, 2)
        if self.due is None or not errand.predicate or errand.item is None:
            return
        if need := _take(self._open, candidate):
            self._begin_task(need, errand.item)
            if (delay := errand.seconds - (self.later_due or self.due)) > 0:
                candidate.withdraw(f"The {candidate.item} came {delay:.0f} seconds late.")
        elif need := _take(self._later, candidate):
            self._early.append((need, errand.item))
        elif _take(list(self._missed), candidate):
            candidate.withdraw(f"The person had fetched the {candidate.item} already.")

    def catch_up(self) -> None:
        """Have the person speak and fetch what has not come if it is time, and take note of what they have got."""
        if self.due is None:
            return
        now = self._executor.seconds()
        if now + TICK > self.speaks_at:
            self._speak(min(now, self.speaks_at))
        if not self._is_overdue and now >= (self.later_due or self.due):
            self._send_the_person(now)
        for item, seconds in self._executor.fetched().items() if self._fetching else ():
            if task := self._fetching.pop(item, None):
                self._record_fetching(task, item, seconds)
        if (self._unsaid or self._later) and self._turn_is_over:
            self._speak(now)
            if self._later:
                self._open, self._later, self._is_overdue = self._later, [], False
                self.later_due = self._deadline_from_now()
                self._executor.set_deadline(self.later_due)
        while self._early and not self._unsaid and not self._fetching:
            self._begin_task(*self._early.pop())

    def _deadline_from_now(self) -> float:
        return max(self.due or 0.0, round(self._executor.seconds() + self._rules.later_deadline, 1))

    def _say(self, remark: Remark, seconds: float) -> None:
        self.remarks.append(remark.model_copy(update={"seconds": seconds}) if remark.seconds else remark)
        self.heard.append(remark.text)
        self._events.append(Event(kind="say", start=seconds, end=seconds, words=as_heard(remark.text)))

    def _speak(self, seconds: float) -> None:
        for remark in self._unsaid:
            self._say(remark, seconds)
        self._has_needs |= bool(self._later or self._early)
        self._unsaid, self.speaks_at = [], math.inf

    def _send_the_person(self, now: float) -> None:
        self.have_fallen_due, self._is_overdue, self._free_since = True, True, now
        inventory, held = self._executor.inventory, self._executor.holding()
        self._fetching = {inventory.for_the_person(task.item, held): task for task in self._open}
        self._missed, self._open = self._missed + self._open, []
        self._places = inventory.surfaces_of(list(self._fetching))
        if self._fetching:
            self._executor.person_fetches({item: task.target and task.piece for item, task in self._fetching.items()})

    def _record_fetching(self, task: TaskRecord, item: str, seconds: float) -> None:
        words = f"The person went and got the {task.item}."
        if item not in self._places:
            words = f"The person took the {task.item} from Fetch."
        elif task.target:
            words = f"The person went to put away the {task.item}."
        start, place = self._free_since, self._places.get(item) or ""
        self._events.append(Event(kind="fetch", start=start, end=seconds, words=words, item=task.item, place=place))
        self._free_since = seconds

    def _begin_task(self, need: TaskRecord, item: str) -> None:
        """In type 2 the person gets on with a task as soon as they have its item, where they are."""
        if need.target is None:
            here = self._executor.floor.home.pieces[self._tasks[0].piece]
            self._executor.person_uses(item, need.motion if need.motion in here.affords else "hold")
            now, words = self._executor.seconds(), f"The person began to {need.text}."
            self._events.append(Event(kind="use", start=now, end=now, words=words, item=need.item))


def as_heard(words: str) -> str:
    return f'The person said: "{words}"'


def _take(needs: list[TaskRecord], candidate: Candidate) -> TaskRecord | None:
    """Remove the need that a candidate meets from a list, and return it."""
    for index, need in enumerate(needs):
        if (need.item, need.target) == (candidate.item, candidate.target):
            return needs.pop(index)
    return None
