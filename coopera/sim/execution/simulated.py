"""Carries out an hour in an engine: the human's first task, Fetch's errands, and the use of what was brought."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

import numpy as np

from coopera.home.floor import Floor
from coopera.home.model import PARCELS, Home, Layout, Spot, Station
from coopera.home.predicates import REACH, delivered
from coopera.seeds import digest
from coopera.sim.dressing import Dressing
from coopera.sim.engine import FRAMES, PLAIN, TICK, Appearance, Engine, Image, SkillError, Snapshot
from coopera.sim.execution.executor import Errand, Segment, SegmentKind
from coopera.sim.execution.human_controller import HumanController, facing_free_floor, turned_to_the_room
from coopera.sim.execution.inventory import Inventory
from coopera.sim.execution.observer import Observer
from coopera.sim.execution.pick_place import PickPlaceController
from coopera.sim.execution.viewpoint import viewpoints
from coopera.sim.fetch import ARM
from coopera.sim.sensors import Readings, Sensors, read_sensors
from coopera.sim.variation import HourKey, Variation, variation

_SECONDS_BETWEEN_FRAMES = 0.7


class SimulatedExecutor:
    """The `Executor` that uses an engine. It gives frames and a trajectory, and its errands fail when a skill does."""

    def __init__(self, engine: Engine, *, frames: bool = True, sensors: Sensors | None = None) -> None:
        self.engine, self._renders, self.sensors = engine, frames, sensors or Sensors()

    def load(self, home: Home, appearance: Appearance) -> None:
        self.engine.load(home, appearance)
        if home != getattr(self, "_home", None):  # a Floor caches its paths, so it is kept for the same home
            self.floor = Floor(home)
        self._home, self._scene_key = home, digest(home, appearance)

    def look(self) -> str | None:
        return self.engine.look() if self._renders else None

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        self._when, self._variation = when, variation(self.floor, when)
        self.engine.dress(self._variation.dressing() if self._variation else Dressing())
        self.engine.begin_hour(layout, station, self._variation.style() if self._variation else PLAIN)
        self._inventory = Inventory(self.floor, layout)
        self._resting, self._delivered_at = self._inventory.resting, station
        self._human = HumanController(self.engine, self.floor, self._resting, station)
        self._fetch = PickPlaceController(self.engine, self.floor, self._resting, self._human)
        self._segments: list[Segment] = []
        self.watched: list[Snapshot] = []
        """The snapshots of the first task from which the frames are drawn."""

    def show_use(self, item: str, station: Station, motion: str) -> None:
        self._human_picks_up(item)
        station = facing_free_floor(self.floor, station, motion) if self._variation else station
        self._human.go(station)
        self._human.perform(motion)
        self._delivered_at = station
        if self._variation:
            self._end_watch(self._observe(item, self._variation, FRAMES))
            return
        self._go_to_viewpoint()
        start, step = self.engine.ticks() - 1, round(_SECONDS_BETWEEN_FRAMES / TICK)
        self._human.perform(motion, FRAMES * _SECONDS_BETWEEN_FRAMES)
        self._end_watch([start + step * (frame + 1) for frame in range(FRAMES)])

    def show_move(self, item: str, spot: Spot, then: Station) -> None:
        self._human_picks_up(item)
        self._human.walk_up_to(spot)
        if self._variation:
            self._human.go(turned_to_the_room(self.floor, facing_it := self._human.station))
            self._human.perform("hold")
            ticks = self._observe(item, self._variation, FRAMES - 1)
            self._human.go(facing_it)
            self.engine.watch((spot.pose.x, spot.pose.y, spot.z + 0.15), self.engine.snapshot().fetch[ARM][0])
        else:
            self._go_to_viewpoint()
        start = self.engine.ticks() - 1
        self._human.put("right", spot)
        putting = np.linspace(start, self.engine.ticks() - 1, FRAMES).round().astype(int).tolist()
        self._drive_to_dock()
        self._human.go(then)
        self._end_watch([*ticks, putting[FRAMES // 2]] if self._variation else putting)

    def frames(self) -> list[Image]:
        return [self.engine.render(instant, None, self.sensors.resolution) for instant in self.watched if self._renders]

    def readings(self) -> Readings:
        return read_sensors(self.engine, self._home, self.watched, self.sensors)

    def frames_key(self) -> str | None:
        instants = [part.tobytes() for instant in self.watched for part in vars(instant).values()]
        when = self._when if self._variation else None
        size = self.sensors.resolution
        return digest(self._scene_key, when, self.engine.renderer(), size, instants) if self._renders else None

    def errand(self, kind: str, target: str | None, candidate: int | None = None) -> Errand:
        item, walk = None, 0.0
        with self._segment("errand", candidate):
            try:
                surfaces = None if target is None else self._inventory.surfaces(target)
                item = self._inventory.claim(kind, target, self.engine.snapshot().base)
                origin = self._resting[item]
                if item in PARCELS:
                    self.engine.supply(item, origin)
                if not self._satisfied(item, target):
                    self._fetch.carry(self._home.item(item), surfaces)
                    walk = self._human.round_trip([origin] if target is None else [origin, self._resting[item]])
            except SkillError as error:
                return Errand(item, False, str(error))
        return Errand(item, self._satisfied(item, target), walk=walk)

    def dock(self) -> None:
        with self._segment("dock"):
            self._drive_to_dock()

    def use(self, item: str, station: Station, motion: str, candidate: int | None = None) -> None:
        with self._segment("use", candidate), contextlib.suppress(SkillError):
            self._human.free("right")
            if item in self._resting and self._resting[item].pose.distance(self._human.station.pose) > REACH:
                self._human.go(self._delivered_at)
            self._human.take(item, "right")
            self._human.free("left")
            self._human.go(station)
            self._human.perform(motion, 2.5)

    def trace(self) -> tuple[list[Segment], list[Snapshot]]:
        return self._segments, self.engine.trajectory()

    def render(self) -> Image:
        return self.engine.render(self.engine.snapshot(), None, self.sensors.resolution)

    @contextlib.contextmanager
    def _segment(self, kind: SegmentKind, candidate: int | None = None) -> Iterator[None]:
        start = self.engine.ticks() - 1
        yield
        self._segments.append(Segment(kind, start, self.engine.ticks(), candidate))

    def _drive_to_dock(self) -> None:
        with contextlib.suppress(SkillError):  # if Fetch cannot get back it stays put, which changes no score
            self.engine.navigate(self._home.dock)

    def _end_watch(self, frames: list[int]) -> None:
        self._segments.append(Segment("watch", 0, self.engine.ticks(), None, tuple(frames)))
        since = self.engine.trajectory(frames[0])
        self.watched = [since[tick - frames[0]] for tick in frames]

    def _observe(self, item: str, varied: Variation, frames: int) -> list[int]:
        space, held = self._fetch.drivable(), self._home.item(item)
        observer = Observer(self.engine, space, self._resting, self._human, held, varied)
        return [*(afar := observer.from_afar()), *observer.from_close_by(frames - len(afar))]

    def _go_to_viewpoint(self) -> None:
        """Drive to the best viewpoint that Fetch can reach, in an edition without variation."""
        for viewpoint, focus in viewpoints(self._fetch.drivable(), self._human.station, self._human.motion):
            with contextlib.suppress(SkillError):
                self.engine.navigate(viewpoint)
                self.engine.look_at(focus)
                return
        raise SkillError("Fetch cannot get near enough to see the human.")

    def _human_picks_up(self, item: str) -> None:
        self._human.walk_up_to(self._resting[item])
        self._human.take(item, "right")
        self._inventory.moved.add(item)

    def _satisfied(self, item: str, target: str | None) -> bool:
        state = self.engine.state()
        return delivered(self._home, state.items[item], state.human, target)
