"""One hour of the benchmark. Read `play_hour` first; docs/an-hour.md follows it through the code."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from coopera.env.judges import Judge, Outcome
from coopera.env.spaces import home_view
from coopera.home.catalogue import catalogue
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR, destination, find_needs, item_for, last_piece
from coopera.human.days import PlannedHour
from coopera.records.formats import JUDGED_CANDIDATES, Candidate, FinishedHour, HourRecord, Scene, TaskRecord
from coopera.records.frame_cache import cached_frames
from coopera.records.frames import decode_frames
from coopera.robot.policy import Observation, Offer
from coopera.sim.execution.executor import Executor
from coopera.sim.sensors import Readings
from coopera.sim.variation import HourKey

HourInPlay = Generator[Observation, Sequence[Offer], FinishedHour]
"""`next(hour)` gives the observation, and `finish(hour, offers)` plays the rest."""


def play_hour(day: int, planned: PlannedHour, executor: Executor, judge: Judge) -> HourInPlay:
    """Observe, act, execute, judge, record. It pauses while the policy acts, as a Gymnasium env must."""
    home, plan = executor.floor.home, planned.plan
    tasks, moves = task_records(home, planned), plan.tasks[0].target is not None
    hint = tasks[0].text if moves else ""

    jpegs, readings = _observe(executor, planned)
    frames = decode_frames(jpegs, executor.sensors.resolution)

    offers = yield Observation(day, plan.hour, frames, hint, planned.human_id, home_view(home), tuple(jpegs), readings)

    candidates, delivered = _execute(executor, offers, moves=moves)

    verdicts = judge(Outcome(plan, tasks, candidates[:JUDGED_CANDIDATES], jpegs, executor.trace))
    candidates = with_verdicts(candidates, verdicts)
    if not moves:
        _use_approved(executor, tasks, candidates, delivered)

    segments, trajectory = executor.trace()
    scenes = tuple(Scene(**segment._asdict()) for segment in segments)
    return FinishedHour(hour_record(day, planned, home, hint, candidates, scenes), jpegs, trajectory, readings)


def finish(hour: HourInPlay, offers: Sequence[Offer]) -> FinishedHour:
    try:
        hour.send(offers)
    except StopIteration as end:
        return end.value
    raise AssertionError("An hour has one observation.")


def task_records(home: Home, planned: PlannedHour) -> tuple[TaskRecord, ...]:
    """Mark which of the hour's tasks are needs."""
    needs = zip(planned.plan.tasks, find_needs(home, planned.layout, planned.plan.tasks), strict=True)
    return tuple(TaskRecord(**vars(task), needed=need) for task, need in needs)


def ground(offer: Offer, edition: int, *, moves: bool) -> Candidate:
    """Match an offer's free text to catalogue classes. Only type 1, which `moves` things, has targets."""
    target = catalogue(edition).furniture_class(offer.target or "") if moves else None
    return Candidate(offer=offer, item=catalogue(edition).item_class(offer.item), target=target)


def with_verdicts(candidates: Sequence[Candidate], verdicts: Sequence[bool]) -> list[Candidate]:
    judged = [c.model_copy(update={"approved": verdict}) for c, verdict in zip(candidates, verdicts, strict=False)]
    return [*judged, *candidates[len(judged) :]]


def hour_record(
    day: int, planned: PlannedHour, home: Home, hint: str, candidates: list[Candidate], scenes: tuple[Scene, ...] = ()
) -> HourRecord:
    return HourRecord(
        day=day,
        hour=planned.plan.hour,
        human_id=planned.human_id,
        human_day=planned.day,
        home_id=home.id,
        intention=planned.plan.intention,
        tasks=task_records(home, planned),
        hint=hint,
        candidates=tuple(candidates),
        scenes=scenes,
    )


def show_first_task(executor: Executor, planned: PlannedHour) -> None:
    home, layout, first = executor.floor.home, planned.layout, planned.plan.tasks[0]
    item = item_for(home, layout, first)
    executor.begin_hour(layout, home.station(planned.start), HourKey(planned.human_id, planned.day, planned.plan.hour))
    if first.target is not None and (spot := destination(executor.floor.for_fetch(), layout, first)):
        executor.show_move(item, spot, then=home.station(last_piece(home, planned.plan.tasks)))
    else:
        executor.show_use(item, home.station(first.piece), first.motion)


def _observe(executor: Executor, planned: PlannedHour) -> tuple[list[bytes], Readings]:
    """Have the human do the first task, and return what Fetch saw of it."""
    show_first_task(executor, planned)
    key = executor.frames_key()
    return cached_frames(key, executor.frames) if key else [], executor.readings()


def _execute(executor: Executor, offers: Sequence[Offer], *, moves: bool) -> tuple[list[Candidate], dict[int, str]]:
    """Send Fetch on the accepted offers. Return the candidates, and the delivered items by candidate's index."""
    candidates, delivered = [ground(offer, executor.floor.home.edition, moves=moves) for offer in offers], {}
    accepted, budget = [index for index, offer in enumerate(offers) if offer.accept], TASKS_AN_HOUR[1 if moves else 2]
    for index in accepted[:budget]:
        errand = executor.errand(candidates[index].item, candidates[index].target, index)
        outcome = {"predicate": errand.predicate, "failure": errand.failure, "walk": round(errand.walk, 2)}
        candidates[index] = candidates[index].model_copy(update={"executed": errand.item is not None, **outcome})
        if errand.predicate and errand.item:
            delivered[index] = errand.item
    for index in accepted[budget:]:
        failure = f"Fetch executes at most {budget} offers an hour."
        candidates[index] = candidates[index].model_copy(update={"failure": failure})
    executor.dock()
    return candidates, delivered


def _use_approved(
    executor: Executor, tasks: Sequence[TaskRecord], candidates: Sequence[Candidate], delivered: dict[int, str]
) -> None:
    home = executor.floor.home
    for index, item in delivered.items():
        if candidates[index].approved:
            task = next((task for task in tasks if task.item == candidates[index].item), None)
            piece = home.pieces[(task or tasks[0]).piece]
            motion = task.motion if task else catalogue(home.edition).motion("", candidates[index].item)
            executor.use(item, home.station(piece.id), motion if motion in piece.affords else "hold", index)
