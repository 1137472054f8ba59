"""One hour of the benchmark: Fetch watches, the policy drives it or makes offers, and the person judges."""

from __future__ import annotations

import contextlib
import math
import weakref
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from coopera.clock import weekday
from coopera.editions import EDITIONS
from coopera.env.disclosure import Opening, disclosed
from coopera.env.errands import SECONDS_IN_AN_HOUR, Errands, NotFoundYet, nearest_surface
from coopera.env.feedback import is_understood, spoken_answer, voice_of
from coopera.env.needs import Needs, as_heard
from coopera.env.person import Outcome, Person
from coopera.env.searching import searcher_for
from coopera.env.spaces import home_view
from coopera.home.catalogue import Catalogue, catalogue_of
from coopera.home.floor import floor_of
from coopera.home.model import Home, Spot, Station
from coopera.home.naming import NameMatch, match_item, match_target
from coopera.home.tasks import TASKS_AN_HOUR, destination, find_needs, item_for, last_piece
from coopera.human.days import PlannedHour
from coopera.records.formats import (
    JUDGED_CANDIDATES,
    Candidate,
    FinishedHour,
    HourRecord,
    QuestionRecord,
    Scene,
    TaskRecord,
)
from coopera.records.frame_cache import cached_frames
from coopera.records.frames import decode_frames, encode_frame
from coopera.records.settings import Settings
from coopera.records.timeline import Event, EventKind, Miss, Moment, Timeline
from coopera.robot.policy import MOST_SKILLS, Observation, Offer, Question
from coopera.robot.search import Sightings
from coopera.robot.skills import GoTo, Look, Skill, WhereIs
from coopera.sim.engine import SkillError, TimeIsUp
from coopera.sim.execution.executor import Executor, Segment
from coopera.sim.variation import HourKey

PICTURE_TAKEN = "Fetch has taken a picture."
_NO_LOOKING_ROUND = "In type 1 of this edition, Fetch may not find out where things are. Use Bring, or return offers."
_SECONDS_TO_ASK = 4.0
_LOOKS_AT_FIRST = 4
"""The searcher goes on to the next offer after so many fruitless looks, and comes back to this one at the end."""
_UNTIMED = Moment()


class Hour:
    """An hour in play.

    Making one plays the person's first task. Show the policy the `observation`, and pass each skill or question that
    it returns to `act`. Call `finish` with its offers, or with none once the hour `is_over`.
    """

    def __init__(
        self, settings: Settings, day: int, planned: PlannedHour, person: Person, executor: Executor, seen: Sightings
    ) -> None:
        """`seen` is what Fetch has seen of this home in the episode's earlier hours."""
        self._settings, self.planned, self.person, self._executor = settings, planned, person, executor
        self._home = home = executor.floor.home
        self._classes, self._tasks = catalogue_of(home), task_records(home, planned)
        self._has_targets = self._tasks[0].target is not None  # which is so in type 1
        self._budget = TASKS_AN_HOUR[settings.type]
        self._jpegs = watch_first_task(executor, planned)
        self._opening = Opening(
            day=day,
            hour=planned.plan.hour,
            frames=decode_frames(self._jpegs, executor.sensors.resolution),
            hint=self._tasks[0].text if self._has_targets else "",
            human_id=planned.human_id,
            home=home_view(home),
            jpegs=tuple(self._jpegs),
            sensors=executor.readings(),
        )
        self._events: list[Event] = []
        rules = EDITIONS[settings.edition].hour
        # In type 1 the needs are the things that are out of place, so without a deadline a tour would reveal them.
        self._may_look_round = rules.searches or not self._has_targets
        self._needs = Needs(self._tasks, planned.plan.remarks, rules, settings.type, executor, self._events)
        self._searcher = searcher_for(settings, planned, home, seen)
        self._errands = Errands(executor, self._needs, self._searcher, self._events, moves=self._has_targets)
        self.questions: list[QuestionRecord] = []
        self.replies: list[Skill | Question] = []
        """What the policy has returned so far. Given the same, a copy of the hour ends up in the same state."""
        self._pictures: list[bytes] = []
        self._skills_used = 0
        self._calls: list[Moment] = []
        self._show(self._moment("") if self._needs.clock_runs else _UNTIMED)

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more for the policy to do."""
        out_of_time = self._skills_used >= MOST_SKILLS or self._executor.seconds() >= SECONDS_IN_AN_HOUR
        return self._needs.are_settled or out_of_time or len(self._errands.offers) >= self._budget

    def act(self, reply: Skill | Question) -> None:
        """Carry out a skill or a question. The clock and the person move on meanwhile."""
        self.replies.append(reply)
        pictures = len(self._pictures)
        if not isinstance(reply, Question) or len(self.questions) >= self._settings.questions:
            self._needs.start_clock()
            self._skills_used += 1
        if not self._may_look_round and isinstance(reply, GoTo | Look | WhereIs):
            outcome = self._errands.refuse(_kind_of(reply), _NO_LOOKING_ROUND)
        elif isinstance(reply, Question | WhereIs):
            outcome = self._ask(reply)
        elif isinstance(reply, Look):
            outcome = self._look()
        else:
            outcome = self._errands.do(reply)
        self._needs.catch_up()
        if not self.is_over:
            moment = self._moment(outcome) if self._needs.clock_runs else Moment(questions_asked=len(self.questions))
            has_picture = len(self._pictures) > pictures
            self._show(replace(moment, picture=len(self._pictures)) if has_picture else moment)

    def finish(self, offers: Sequence[Offer]) -> FinishedHour:
        """Bring the accepted offers, let the hour run out, have the person judge, and return all that a run stores."""
        listed = [ground(offer, self._classes, moves=self._has_targets) for offer in offers]
        candidates = [*self._errands.offers, *listed]
        self._bring_offers(candidates)
        self._run_out()
        timeline = self._timeline(candidates) if self._needs.clock_runs else None
        self._judge(candidates, timeline)

        segments, trajectory = self._executor.trace()
        record = HourRecord(
            day=self._opening.day,
            hour=self._opening.hour,
            human_id=self.planned.human_id,
            human_day=self.planned.day,
            home_id=self._home.id,
            intention=self.planned.plan.intention,
            tasks=self._tasks,
            hint=self._opening.hint,
            candidates=tuple(candidates),
            scenes=self._scenes(segments, candidates),
            questions=tuple(self.questions),
            timeline=timeline,
            remarks=tuple(self._needs.remarks),
            avoided=self.planned.plan.avoided,
        )
        return FinishedHour(record, self._jpegs, trajectory, self._opening.sensors, self._pictures)

    def _scenes(self, segments: Sequence[Segment], candidates: Sequence[Candidate]) -> tuple[Scene, ...]:
        """Give each errand the index of its candidate, if it has one."""
        indices = {id(candidate): index for index, candidate in enumerate(candidates)}
        errands = (indices.get(id(candidate)) for candidate in self._errands.sent_for)
        return tuple(
            Scene(**segment._asdict(), candidate=next(errands) if segment.kind == "errand" else None)
            for segment in segments
        )

    def _show(self, moment: Moment) -> None:
        self._calls.append(moment)
        picture = self._pictures[moment.picture - 1] if moment.picture else b""
        self.observation: Observation = disclosed(
            self._opening, self._settings, self.questions, moment, picture, self._classes
        )

    def _moment(self, outcome: str) -> Moment:
        needs, errands = self._needs, self._errands
        return Moment(
            seconds=self._executor.seconds(),
            due=needs.next_due,
            fetched=needs.fetched,
            heard=tuple(needs.heard),
            in_view=errands.in_view() if self._settings.in_view else (),
            holding=errands.holding(),
            outcome=outcome,
            at=errands.at,
            person_at=None if needs.due is None else nearest_surface(self._home, self._executor.poses()[1]),
            weekday="" if needs.due is None else weekday(self.planned.day),
            skills_used=self._skills_used,
            questions_asked=len(self.questions),
        )

    def _ask(self, question: Question | WhereIs) -> str:
        if len(self.questions) >= self._settings.questions:
            return self._errands.refuse("ask", "No question is left in this hour.")
        places = self._executor.inventory.places()
        asked = self.person.answer(question, self.planned, self._needs.arisen, len(self.questions), places)
        self.questions.append(asked)
        voice = voice_of(self.person.human, self._settings.edition)
        self._needs.heard.append(answer := spoken_answer(asked, voice, self._opening.hour))
        if isinstance(question, WhereIs):
            self._errands.sought.setdefault(asked.items[0], False)
        if self._searcher and asked.place:
            self._searcher.known[asked.items[0]] = asked.place
        return self._errands.pause("ask", _SECONDS_TO_ASK, as_heard(answer), asked.items[0])

    def _look(self) -> str:
        if not self._settings.frames:
            return self._errands.refuse("look", "This run has no frames, so Fetch cannot take a picture.")
        self._pictures.append(encode_frame(self._executor.render()))
        return self._errands.pause("look", 0, PICTURE_TAKEN)

    def _bring_offers(self, candidates: Sequence[Candidate]) -> None:
        """Bring the accepted candidates.

        With a deadline, only what reaches the person is an offer. Without one, each accepted candidate is, and one
        that is not understood uses up its place in the budget, so that it costs just what a wrong guess does.
        """
        needs, delivered = self._needs, set()
        spent = made_by_skills = len(self._errands.offers)
        accepted = [index for index in range(made_by_skills, len(candidates)) if candidates[index].offer.accept]
        waiting: deque[tuple[int, float]] = deque([(index, _LOOKS_AT_FIRST) for index in accepted])
        while waiting and not (needs.have_fallen_due or needs.are_settled):
            index, most_looks = waiting.popleft()
            candidate = candidates[index]
            try:
                if not is_understood(candidate):
                    continue
                if spent >= self._budget:
                    candidate.failure = f"Fetch executes at most {self._budget} offers an hour."
                elif self._errands.bring(candidate, most_looks):
                    delivered.add(index)
            except (SkillError, TimeIsUp) as error:
                candidate.failure = str(error)
                if isinstance(error, NotFoundYet):
                    waiting.append((index, math.inf))
            finally:
                spent += needs.due is None or index in delivered
                needs.catch_up()
        for index in accepted if needs.due is not None else ():
            if not (candidate := candidates[index]).predicate:
                candidate.withdraw(candidate.failure or "The hour left no time for it.")

    def _run_out(self) -> None:
        """Send Fetch to its dock, and let time pass until the last need is settled."""
        needs = self._needs
        if needs.due is None:
            self._errands.dock()
            return
        while not needs.are_settled:
            self._errands.dock()
            with contextlib.suppress(TimeIsUp):
                self._errands.stand_by()
            needs.catch_up()
        self._executor.end_hour()

    def _timeline(self, candidates: Sequence[Candidate]) -> Timeline:
        met = {(candidate.item, candidate.target) for candidate in candidates if candidate.predicate}
        # A policy that has driven Fetch may list at the end what it was looking for.
        seen = {item for event in self._events for item in event.saw} if self._skills_used else None
        found = {c.item: seen is None or c.item in seen for c in candidates if c.offer.accept} | self._errands.sought
        misses: dict[str, Miss] = {}
        for task in (task for task in self._tasks if task.needed and (task.item, task.target) not in met):
            wrong_place = any(item == task.item for item, _ in met)
            if task.item not in found or wrong_place:
                misses[task.item] = "not thought of"
            else:
                misses[task.item] = "late" if found[task.item] else "not found"
        fetch, person = ([(round(seconds, 2), *_rounded(x, y)) for seconds, x, y in t] for t in self._executor.tracks())
        return Timeline.model_validate(
            {
                "due": self._needs.due,
                "later_due": self._needs.later_due,
                "end": self._executor.seconds(),
                "events": sorted(self._events, key=lambda event: event.start),
                "calls": self._calls,
                "misses": misses if self._needs.due is not None else {},
                "fetch_track": fetch,
                "person_track": person,
            }
        )

    def _judge(self, candidates: Sequence[Candidate], timeline: Timeline | None) -> None:
        """Text that is not understood is never approved. A judge might welcome "tea or coffee" as a safe bet."""
        understood = []
        for candidate in candidates[:JUDGED_CANDIDATES]:
            if is_understood(candidate):
                understood.append(candidate)
            else:
                candidate.approved = False
        outcome = Outcome(
            self.planned.plan, self._tasks, understood, self._jpegs, self._executor.trace, timeline, self._pictures
        )
        for candidate, verdict in zip(understood, self.person.judge(outcome), strict=True):
            candidate.approved = verdict


def _kind_of(skill: GoTo | Look | WhereIs) -> EventKind:
    if isinstance(skill, GoTo):
        return "go to"
    return "look" if isinstance(skill, Look) else "ask"


@lru_cache(20_000)
def _rounded(x: float, y: float) -> tuple[float, float]:
    """Rounding is slow, and the corners of paths recur."""
    return round(x, 2), round(y, 2)


class _Setup(NamedTuple):
    """What follows from an hour's plan and its home, whatever the robot does."""

    tasks: tuple[TaskRecord, ...]
    key: HourKey
    start: Station
    item: str
    """The id of the first task's item."""
    spot: Spot | None
    """In type 1, where the person puts that item."""
    station: Station
    """Where the person is once they have done the first task."""


_SETUPS: dict[int, _Setup] = {}
_task_record = lru_cache(20_000)(TaskRecord)  # The same few tasks recur in all people's hours.


def _setup(home: Home, planned: PlannedHour) -> _Setup:
    """An env plays a planned hour in many episodes, so its setup is kept for as long as the planned hour is."""
    if id(planned) not in _SETUPS:
        layout, tasks, first = planned.layout, planned.plan.tasks, planned.plan.tasks[0]
        needs, causes = zip(tasks, find_needs(home, layout, tasks), strict=True), planned.plan.causes
        spot = None if first.target is None else destination(floor_of(home).for_fetch(), layout, first)
        _SETUPS[id(planned)] = _Setup(
            tasks=tuple([_task_record(**vars(task), needed=need, cause=causes.get(task.item)) for task, need in needs]),
            key=HourKey(planned.human_id, planned.day, planned.plan.hour),
            start=home.station(planned.start),
            item=item_for(home, layout, first),
            spot=spot,
            station=home.station(last_piece(home, tasks) if spot else first.piece),
        )
        weakref.finalize(planned, _SETUPS.pop, id(planned))
    return _SETUPS[id(planned)]


def task_records(home: Home, planned: PlannedHour) -> tuple[TaskRecord, ...]:
    """Return the hour's tasks, each marked with whether it is a need."""
    return _setup(home, planned).tasks


def ground(offer: Offer, known: Catalogue, *, moves: bool) -> Candidate:
    """Match an offer's text to catalogue classes. Only type 1, which `moves` things onto furniture, has targets.

    Where the text names no class or several, the candidate's item or target is empty, and its `failure` says why.
    """
    item = match_item(offer.item, known)
    if not moves:
        return Candidate(offer, item.name, failure=item.problem or None)
    target = match_target(offer.target, known) if offer.target else NameMatch("")
    return Candidate(offer, item.name, target.name, failure=item.problem or target.problem or None)


def watch_first_task(executor: Executor, planned: PlannedHour) -> list[bytes]:
    """Play the person's first task, and return the frames that Fetch saw of it as JPEG files."""
    show_first_task(executor, planned)
    key = executor.frames_key()
    return cached_frames(key, executor.frames) if key else []


def show_first_task(executor: Executor, planned: PlannedHour) -> None:
    """Put everything where the hour starts, and have the person do their first task while Fetch watches."""
    setup = _setup(executor.floor.home, planned)
    executor.begin_hour(planned.layout, setup.start, setup.key)
    if setup.spot:
        executor.show_move(setup.item, setup.spot, then=setup.station)
    else:
        executor.show_use(setup.item, setup.station, setup.tasks[0].motion)
