"""Supplies the executor that carries out each hour, and owns the engine's process if there is one."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from coopera.env.episode import ScheduledDay
from coopera.home.model import Home
from coopera.human.appearance import full_appearance
from coopera.records.settings import Settings
from coopera.sim.engine import Appearance
from coopera.sim.engines import open_engine
from coopera.sim.execution.executor import Executor
from coopera.sim.execution.symbolic import SymbolicExecutor

if TYPE_CHECKING:
    from coopera.sim.execution.simulated import SimulatedExecutor


class Executors:
    """Starts the engine when it is first needed. It can be used again after `close`."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._resources = settings, ExitStack()
        self._symbolic: dict[Home, SymbolicExecutor] = {}
        self._simulated: SimulatedExecutor | None = None
        self._loaded: tuple[Home, Appearance] | None = None

    def ready_for(self, scheduled: ScheduledDay) -> Executor:
        """Return an executor that has the day's home and human loaded."""
        home, appearance, settings = scheduled.home, full_appearance(scheduled.human.profile), self._settings
        if settings.engine == "none":
            # Each home keeps its own executor, which remembers where Fetch stands for each thing.
            if (executor := self._symbolic.get(home)) is None:
                executor = self._symbolic[home] = SymbolicExecutor()
                executor.load(home, appearance)
            return executor
        if self._simulated is None:
            from coopera.sim.execution.simulated import SimulatedExecutor

            engine = self._resources.enter_context(open_engine(settings.engine))
            self._simulated = SimulatedExecutor(engine, frames=settings.frames, sensors=settings.sensors)
        if self._loaded != (home, appearance):
            self._simulated.load(home, appearance)
            self._loaded = home, appearance
        return self._simulated

    def close(self) -> None:
        self._resources.close()
        self._simulated = self._loaded = None
