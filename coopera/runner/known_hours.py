"""Spares the engine the hours that it has played before.

What an executor answers depends only on the calls that it has had since the hour began. So the cache keeps the calls
and answers of each hour's latest plays. While a run makes the calls of one of those, the engine is left alone. At the
first call that differs, the engine makes up for the ones that it has missed, and takes over.
"""

from __future__ import annotations

import base64
import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast, get_type_hints

from pydantic import TypeAdapter

from coopera.cache import disk_cache
from coopera.env.episode import ScheduledDay
from coopera.env.executors import Executors
from coopera.home.model import Home, Layout, Station
from coopera.human.appearance import full_appearance
from coopera.paths import data_folder
from coopera.records.settings import Settings
from coopera.seeds import digest
from coopera.sim.caching import code_digest
from coopera.sim.engine import Appearance, SkillError, Snapshot, TimeIsUp
from coopera.sim.execution.executor import Executor, Segment, SegmentKind
from coopera.sim.execution.inventory import Inventory
from coopera.sim.sensors import Readings
from coopera.sim.trajectory import PackedTrajectory, packed
from coopera.sim.variation import HourKey

if TYPE_CHECKING:
    from coopera.sim.execution.simulated import SimulatedExecutor

CACHE = "played-hours"
_PLAYS_KEPT = 3
_ERRORS = {error.__name__: error for error in (SkillError, TimeIsUp)}


class RememberingExecutors(Executors):
    def __init__(self, settings: Settings, libraries: object) -> None:
        """`libraries` are the versions of those that the engine uses."""
        super().__init__(settings)
        self._run = settings.frames, settings.sensors.resolution, libraries
        self._scenes: dict[tuple[Home, Appearance], str] = {}

    def ready_for(self, scheduled: ScheduledDay) -> Executor:
        executor = cast("SimulatedExecutor", super().ready_for(scheduled))
        if (scene := (scheduled.home, full_appearance(scheduled.human.profile))) not in self._scenes:
            self._scenes[scene] = digest(scene, self._run, executor.engine.renderer(), _code_and_rules())
        return cast(Executor, _RememberedHour(executor, self._scenes[scene]))


class _Answer(NamedTuple):
    call: str
    """The hash of the method and its arguments."""
    result: Any
    """It is in the form that JSON has. If the call raised, this is the message."""
    error: str | None = None


class _RememberedHour:
    """Stands for an executor during one hour."""

    def __init__(self, executor: Executor, scene: str) -> None:
        self._executor, self._scene = executor, scene
        self.floor, self.sensors, self.look = executor.floor, executor.sensors, executor.look
        self.inventory = _RememberedInventory(self, executor)
        self._answers: list[_Answer] = []
        self._missed: list[Callable[[], object]] = []
        """The calls that have been answered from the cache, and that the executor has not had."""

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        self._key = digest(self._scene, layout, station, when)
        stored = json.loads(disk_cache(CACHE).get(self._key) or "[]")
        self._plays = self._matching = [[_Answer(*answer) for answer in play] for play in stored]
        self._missed.append(partial(self._executor.begin_hour, layout, station, when))

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return self.remembered(Executor, name, lambda: self._executor)

    def remembered(self, kind: type, name: str, target: Callable[[], object]) -> Callable[..., Any]:
        """Return a method of the executor, or of a part of it, that takes its answer from the cache if it can."""
        results = _results_of(kind, name)

        def method(*arguments: object, **options: object) -> Any:
            def ask() -> Any:
                return results.dump_python(getattr(target(), name)(*arguments, **options), mode="json")

            return results.validate_python(self._answer((name, arguments, options), ask))

        return method

    @contextlib.contextmanager
    def segment(self, kind: SegmentKind) -> Iterator[None]:
        opened = contextlib.ExitStack()
        self._answer(("segment", kind), lambda: opened.enter_context(self._executor.segment(kind)))
        try:
            yield
        finally:
            self._answer("end of segment", opened.close)

    def trace(self) -> tuple[list[Segment], Sequence[Snapshot]]:
        """This ends a play, which is stored if it is new."""

        def ask() -> object:
            segments, trajectory = self._executor.trace()
            return segments, base64.b64encode(packed(trajectory)).decode()

        segments, trajectory = self._answer("trace", ask)
        if not self._matching:
            disk_cache(CACHE).set(self._key, json.dumps([self._answers, *self._plays][:_PLAYS_KEPT]).encode())
        return [Segment(*segment) for segment in segments], PackedTrajectory(base64.b64decode(trajectory))

    def frames(self) -> Any:
        return self._caught_up().frames()

    def render(self) -> Any:
        return self._caught_up().render()

    def readings(self) -> Readings:
        return self._caught_up().readings() if self.sensors.beside_rgb else {}

    def _answer(self, request: object, ask: Callable[[], object]) -> Any:
        call, step = digest(request), len(self._answers)
        self._matching = [play for play in self._matching if step < len(play) and play[step].call == call]
        if self._matching:
            answer = self._matching[0][step]
            self._missed.append(ask)
        else:
            self._caught_up()
            try:
                answer = _Answer(call, ask())
            except (SkillError, TimeIsUp) as error:
                answer = _Answer(call, str(error), type(error).__name__)
        self._answers.append(answer)
        if answer.error:
            raise _ERRORS[answer.error](answer.result)
        return answer.result

    def _caught_up(self) -> Executor:
        missed, self._missed = self._missed, []
        for call in missed:
            with contextlib.suppress(SkillError, TimeIsUp):  # The caller has had this error already.
                call()
        return self._executor


class _RememberedInventory:
    def __init__(self, hour: _RememberedHour, executor: Executor) -> None:
        self._hour, self._executor = hour, executor

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return self._hour.remembered(Inventory, name, lambda: self._executor.inventory)


@cache
def _results_of(kind: type, method: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(getattr(kind, method))["return"])


@cache
def _code_and_rules() -> str:
    rules = sorted(file for file in data_folder("scenes").rglob("*.yaml") if file.parent.name != "homes")
    code = code_digest("sim/**/*.py", "home/*.py", "runner/known_hours.py")
    return digest(code, [file.read_bytes() for file in rules])
