"""One hour of the benchmark: Fetch watches, the policy asks and offers, Fetch runs errands, and the person judges."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.env.feedback import is_understood
from coopera.env.person import Outcome, Person
from coopera.env.spaces import home_view
from coopera.home.catalogue import catalogue
from coopera.home.model import Home
from coopera.home.naming import Match, match_item, match_target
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
from coopera.records.frames import decode_frames
from coopera.robot.policy import Observation, Offer, Question
from coopera.sim.execution.executor import Executor
from coopera.sim.variation import HourKey


class Hour:
    """An hour in play.

    Making one plays the person's first task, and gives the `observation`. Call `ask` for each of the policy's
    questions, and then `finish` with its offers.
    """

    def __init__(self, day: int, planned: PlannedHour, person: Person, executor: Executor) -> None:
        self.planned, self.person, self._executor = planned, person, executor
        self._home = executor.floor.home
        self._tasks = task_records(self._home, planned)
        self._has_targets = self._tasks[0].target is not None  # which is so in type 1
        self.questions: list[QuestionRecord] = []

        self._jpegs = watch_first_task(executor, planned)
        self.observation = Observation(
            day=day,
            hour=planned.plan.hour,
            frames=decode_frames(self._jpegs, executor.sensors.resolution),
            hint=self._tasks[0].text if self._has_targets else "",
            human_id=planned.human_id,
            home=home_view(self._home),
            jpegs=tuple(self._jpegs),
            sensors=executor.readings(),
        )

    def ask(self, question: Question) -> None:
        self.questions.append(self.person.answer(question, self.planned, self._tasks, len(self.questions)))

    def finish(self, offers: Sequence[Offer]) -> FinishedHour:
        """Execute the accepted offers, have the person judge the candidates, and return all that a run stores."""
        candidates = [ground(offer, self._home.edition, moves=self._has_targets) for offer in offers]
        candidates, delivered = self._run_errands(candidates)
        candidates = self._judge(candidates)
        if not self._has_targets:
            self._use_approved(candidates, delivered)

        segments, trajectory = self._executor.trace()
        record = HourRecord(
            day=self.observation.day,
            hour=self.observation.hour,
            human_id=self.planned.human_id,
            human_day=self.planned.day,
            home_id=self._home.id,
            intention=self.planned.plan.intention,
            tasks=self._tasks,
            hint=self.observation.hint,
            candidates=tuple(candidates),
            scenes=tuple(Scene(**segment._asdict()) for segment in segments),
            questions=tuple(self.questions),
        )
        return FinishedHour(record, self._jpegs, trajectory, self.observation.sensors)

    def _run_errands(self, candidates: Sequence[Candidate]) -> tuple[list[Candidate], dict[int, str]]:
        """Return the candidates with what came of them, and the id of each delivered item by its candidate's index.

        An offer that is not understood uses up its place in the budget, so that it costs just what a wrong guess does.
        """
        results, delivered = list(candidates), {}
        budget = TASKS_AN_HOUR[1 if self._has_targets else 2]
        accepted = [index for index, candidate in enumerate(candidates) if candidate.offer.accept]
        for position, index in enumerate(accepted):
            candidate = candidates[index]
            if not is_understood(candidate):
                continue
            if position >= budget:
                failure = f"Fetch executes at most {budget} offers an hour."
                results[index] = candidate.model_copy(update={"failure": failure})
                continue
            errand = self._executor.errand(candidate.item, candidate.target, index)
            result = {"predicate": errand.predicate, "failure": errand.failure, "walk": round(errand.walk, 2)}
            results[index] = candidate.model_copy(update={"executed": errand.item is not None, **result})
            if errand.predicate and errand.item:
                delivered[index] = errand.item
        self._executor.dock()
        return results, delivered

    def _judge(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Text that is not understood is never approved. A judge might welcome "tea or coffee" as a safe bet."""
        first, rest = candidates[:JUDGED_CANDIDATES], candidates[JUDGED_CANDIDATES:]
        understood = [candidate for candidate in first if is_understood(candidate)]
        outcome = Outcome(self.planned.plan, self._tasks, understood, self._jpegs, self._executor.trace)
        verdicts = iter(self.person.judge(outcome))
        return [*(c.model_copy(update={"approved": is_understood(c) and next(verdicts)}) for c in first), *rest]

    def _use_approved(self, candidates: Sequence[Candidate], delivered: dict[int, str]) -> None:
        """Have the person use each delivered item that they approved of. It is for videos, and changes no score."""
        for index, item in delivered.items():
            if candidates[index].approved:
                kind = candidates[index].item
                task = next((task for task in self._tasks if task.item == kind), None)
                piece = self._home.pieces[(task or self._tasks[0]).piece]
                motion = task.motion if task else catalogue(self._home.edition).motion("", kind)
                self._executor.use(
                    item, self._home.station(piece.id), motion if motion in piece.affords else "hold", index
                )


def task_records(home: Home, planned: PlannedHour) -> tuple[TaskRecord, ...]:
    """Return the hour's tasks, each marked with whether it is a need."""
    needs = zip(planned.plan.tasks, find_needs(home, planned.layout, planned.plan.tasks), strict=True)
    return tuple(TaskRecord(**vars(task), needed=need) for task, need in needs)


def ground(offer: Offer, edition: int, *, moves: bool) -> Candidate:
    """Match an offer's text to catalogue classes. Only type 1, which `moves` things onto furniture, has targets.

    Where the text names no class or several, the candidate's item or target is empty, and its `failure` says why.
    """
    item = match_item(offer.item, edition)
    target = match_target(offer.target, edition) if moves and offer.target else Match("")
    failure = item.problem or target.problem or None
    return Candidate(offer=offer, item=item.name, target=target.name if moves else None, failure=failure)


def watch_first_task(executor: Executor, planned: PlannedHour) -> list[bytes]:
    """Play the person's first task, and return the frames that Fetch saw of it as JPEG files."""
    show_first_task(executor, planned)
    key = executor.frames_key()
    return cached_frames(key, executor.frames) if key else []


def show_first_task(executor: Executor, planned: PlannedHour) -> None:
    """Put everything where the hour starts, and have the person do their first task while Fetch watches."""
    home, layout, first = executor.floor.home, planned.layout, planned.plan.tasks[0]
    item = item_for(home, layout, first)
    executor.begin_hour(layout, home.station(planned.start), HourKey(planned.human_id, planned.day, planned.plan.hour))
    if first.target is not None and (spot := destination(executor.floor.for_fetch(), layout, first)):
        executor.show_move(item, spot, then=home.station(last_piece(home, planned.plan.tasks)))
    else:
        executor.show_use(item, home.station(first.piece), first.motion)
