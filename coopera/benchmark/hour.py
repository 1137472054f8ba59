"""One hour of the benchmark: the human shows task 1, Fetch executes the offers, and the human judges."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from PIL import Image as PillowImage

from coopera.benchmark.counting import predicate_truth
from coopera.benchmark.records import JUDGED_CANDIDATES, Candidate, HourRecord, Scene, TaskRecord
from coopera.benchmark.spaces import view_of
from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR, destination, find_needs, item_for, last_piece
from coopera.human.days import Moment
from coopera.human.judge import Judge
from coopera.human.plans import HourPlan
from coopera.robot.policy import Observation, Offer
from coopera.sim.bodiless import BodilessStage
from coopera.sim.engine import FRAME_SIZE, Engine, Image, Snapshot
from coopera.sim.stage import Stage

PlayersVerdicts = Callable[[HourPlan, Sequence[Candidate], Sequence[bytes]], list[bool]]


@dataclass(frozen=True)
class FinishedHour:
    record: HourRecord
    jpegs: list[bytes]
    trajectory: list[Snapshot]


class Hour:
    """Making one plays task 1. `finish` plays the rest. Without an engine there are no scenes, and no frames."""

    def __init__(self, engine: Engine | None, floor: Floor, moment: Moment, day: int, *, frames: bool = True) -> None:
        home, first, layout = floor.home, moment.plan.tasks[0], moment.layout
        self._engine, self._home, self.moment, self.day = engine, home, moment, day
        self._tasks, self._moves = task_records(home, moment), first.target is not None
        self._scenes: list[Scene] = []
        self._jpegs: list[bytes] = []
        item = item_for(home, layout, first)
        spot = destination(floor.for_fetch(), layout, first) if self._moves else None
        station = home.station(last_piece(home, self._tasks) if spot else first.piece)
        if engine is None:
            self._stage: Stage | BodilessStage = BodilessStage(floor, layout, item, spot, station)
        else:
            stage = self._stage = Stage(engine, floor, layout, home.station(moment.start))
            with self._scene("watch"):
                seen = stage.show_move(item, spot, station) if spot else stage.show_use(item, station, first.motion)
            self._jpegs = [encode_frame(engine.render(instant, None, FRAME_SIZE)) for instant in seen if frames]
        # A policy sees the frames as they are stored, so that replaying a run shows it the same pixels.
        pixels, hint = stacked([decode_frame(jpeg) for jpeg in self._jpegs]), first.text if self._moves else ""
        self.observation = Observation(day, moment.plan.hour, pixels, hint, moment.human_id, view_of(home))

    def finish(
        self, offers: Sequence[Offer], judge: Judge | None, player: PlayersVerdicts | None = None
    ) -> FinishedHour:
        candidates = [ground(offer, moves=self._moves) for offer in offers]
        brought = self._execute(candidates)
        judged = candidates[:JUDGED_CANDIDATES]
        if player is not None:
            verdicts = player(self.moment.plan, judged, self._jpegs)
        elif judge is None:
            verdicts = [predicate_truth(candidate, self._tasks) for candidate in judged]
        else:
            verdicts = judge.verdicts(self.moment.plan, [(c.item, c.target) for c in judged])
        for index, approved in enumerate(verdicts):
            candidates[index] = candidates[index].model_copy(update={"approved": approved})
        for index, item in brought.items():
            if candidates[index].approved and not self._moves and isinstance(self._stage, Stage):
                with self._scene("use", index):
                    self._use(self._stage, item, candidates[index].item)
        record = HourRecord(
            day=self.day,
            hour=self.moment.plan.hour,
            human_id=self.moment.human_id,
            human_day=self.moment.day,
            home_id=self._home.id,
            intention=self.moment.plan.intention,
            tasks=self._tasks,
            hint=self.observation.hint,
            candidates=tuple(candidates),
            scenes=tuple(self._scenes),
        )
        return FinishedHour(record, self._jpegs, self._engine.trajectory() if self._engine else [])

    def _execute(self, candidates: list[Candidate]) -> dict[int, str]:
        """Fill in what came of each accepted offer, and return the items delivered, by candidate."""
        budget = TASKS_AN_HOUR[1 if self._moves else 2]
        accepted = [index for index, candidate in enumerate(candidates) if candidate.offer.accept]
        brought = {}
        for index in accepted[:budget]:
            with self._scene("errand", index):
                errand = self._stage.errand(candidates[index].item, candidates[index].target)
            outcome = {"predicate": errand.predicate, "failure": errand.failure, "walk": round(errand.walk, 2)}
            candidates[index] = candidates[index].model_copy(update={"executed": errand.item is not None, **outcome})
            if errand.predicate and errand.item:
                brought[index] = errand.item
        for index in accepted[budget:]:
            failure = f"Fetch executes at most {budget} offers an hour."
            candidates[index] = candidates[index].model_copy(update={"failure": failure})
        if isinstance(self._stage, Stage):
            with self._scene("dock"):
                self._stage.dock()
        return brought

    def _use(self, stage: Stage, item: str, kind: str) -> None:
        task = next((task for task in self._tasks if task.item == kind), None)
        piece = self._home.pieces[(task or self._tasks[0]).piece]
        motion = task.motion if task else catalogue().motion("", kind)
        stage.use(item, self._home.station(piece.id), motion if motion in piece.affords else "hold")

    @contextlib.contextmanager
    def _scene(self, kind: Any, candidate: int | None = None) -> Iterator[None]:
        start = self._engine.ticks() - 1 if self._engine else 0
        yield
        if self._engine:
            self._scenes.append(Scene(kind=kind, start=start, end=self._engine.ticks(), candidate=candidate))


def task_records(home: Home, moment: Moment) -> tuple[TaskRecord, ...]:
    needs = zip(moment.plan.tasks, find_needs(home, moment.layout, moment.plan.tasks), strict=True)
    return tuple(TaskRecord(**vars(task), needed=need) for task, need in needs)


def ground(offer: Offer, *, moves: bool) -> Candidate:
    """Only type 1, which `moves` things onto furniture, has targets."""
    target = catalogue().furniture_class(offer.target or "") if moves else None
    return Candidate(offer=offer, item=catalogue().item_class(offer.item), target=target)


def stacked(frames: Sequence[Image]) -> Image:
    return np.array(frames, np.uint8).reshape(len(frames), FRAME_SIZE[1], FRAME_SIZE[0], 3)


def encode_frame(frame: Image) -> bytes:
    return cv2.imencode(".jpg", frame[:, :, ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def decode_frame(jpeg: bytes) -> Image:
    try:
        size = PillowImage.open(io.BytesIO(jpeg)).size  # from the header, before any pixel is unpacked
    except (OSError, PillowImage.DecompressionBombError):
        size = None
    frame = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB) if size == FRAME_SIZE else None
    if frame is None:
        raise ValueError("it is not a JPEG image of a frame's size")
    return np.asarray(frame, np.uint8)
