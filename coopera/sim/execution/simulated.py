"""Carries out an hour in an engine: the human's first task, Fetch's errands, and the use of what was brought."""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from coopera.home.floor import floor_of
from coopera.home.geometry import Array, Pose
from coopera.home.model import PARCELS, Home, Layout, Spot, Station
from coopera.home.predicates import delivered
from coopera.seeds import digest
from coopera.sim.dressing import Dressing
from coopera.sim.engine import FRAMES, PLAIN, TICK, Appearance, Engine, Image, SkillError, Snapshot, TimeIsUp
from coopera.sim.execution.executor import Errand, Segment, SegmentKind, Track
from coopera.sim.execution.human_controller import HumanController, facing_free_floor, turned_to_the_room
from coopera.sim.execution.inventory import Inventory
from coopera.sim.execution.observer import Observer
from coopera.sim.execution.pick_place import PickPlaceController
from coopera.sim.execution.viewpoint import viewpoints
from coopera.sim.fetch import ARM
from coopera.sim.in_use import props_for
from coopera.sim.sensors import Readings, Sensors, read_sensors
from coopera.sim.variation import HourKey, Variation, variation

_SECONDS_BETWEEN_FRAMES = 0.7


class SimulatedExecutor:
    """The `Executor` that uses an engine. It gives frames and a trajectory, and its errands fail when a skill does."""

    def __init__(self, engine: Engine, *, frames: bool = True, sensors: Sensors | None = None) -> None:
        self.engine, self._renders, self.sensors = engine, frames, sensors or Sensors()

    def load(self, home: Home, appearance: Appearance) -> None:
        self.engine.load(home, appearance)
        self._home, self.floor = home, floor_of(home)
        self._scene_key = digest(home, appearance, self.engine.renderer()) if self._renders else None

    def look(self) -> str | None:
        return self.engine.look() if self._renders else None

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        self._when, self._variation = when, variation(self.floor, when)
        self._is_dressed = False
        self._props: tuple[str, ...] = ()
        self.engine.begin_hour(layout, station, self._variation.style() if self._variation else PLAIN)
        self.inventory = Inventory(self.floor, layout)
        self._resting, self._delivered_at = self.inventory.resting, station
        self._human = HumanController(self.engine, self.floor, self._resting, station)
        self._fetch = PickPlaceController(self.engine, self.floor, self._resting, self._human)
        self._segments: list[Segment] = []
        self._first_tick: int | None = None
        self._has_deadline = False
        self._fetching: list[str] = []
        self._has_given_way = False
        self.watched: list[Snapshot] = []
        """The snapshots of the first task from which the frames are drawn."""

    def show_use(self, item: str, station: Station, motion: str) -> None:
        self._props, self._is_dressed = props_for([(self._home.item(item).kind, motion)]), False
        self._human_picks_up(item)
        station = facing_free_floor(self.floor, station, motion) if self._variation else station
        self._human.go(station)
        self._human.perform(motion)
        self._delivered_at = station
        if self._variation:
            self._end_watch(self._observe(item, self._variation, FRAMES))
            return
        self._go_to_viewpoint()
        start, step = self.engine.status().ticks - 1, round(_SECONDS_BETWEEN_FRAMES / TICK)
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
        start = self.engine.status().ticks - 1
        self._human.put("right", spot)
        putting = np.linspace(start, self.engine.status().ticks - 1, FRAMES).round().astype(int).tolist()
        with contextlib.suppress(SkillError):  # If Fetch cannot get back to its dock, it stays where it is.
            self.engine.navigate(self._home.dock)
        self._human.go(then)
        self._end_watch([*ticks, putting[FRAMES // 2]] if self._variation else putting)

    def frames(self) -> list[Image]:
        return [self.dressed().render(at, None, self.sensors.resolution) for at in self.watched if self._renders]

    def readings(self) -> Readings:
        return read_sensors(self.dressed(), self._home, self.watched, self.sensors) if self.sensors.beside_rgb else {}

    def frames_key(self) -> str | None:
        if not self._renders:
            return None
        instants = hashlib.sha256(
            b"".join(part.tobytes() for at in self.watched for part in (at.fetch, at.human, at.items))
        )
        when = self._when if self._variation else None
        return digest(self._scene_key, when, self.sensors.resolution, instants.hexdigest())

    def dressed(self) -> Engine:
        """Return the engine, ready to draw this hour. An hour whose frames are in the cache is never dressed."""
        if not self._is_dressed:
            dressing = self._variation.dressing() if self._variation else Dressing()
            self.engine.dress(replace(dressing, props=self._props))
            self._is_dressed = True
        return self.engine

    def start_clock(self, deadline: float | None) -> None:
        self._first_tick = self.engine.status().ticks - 1
        if deadline is not None:
            self.set_deadline(deadline)

    def set_deadline(self, seconds: float) -> None:
        self._has_deadline = True
        self.engine.set_alarm((self._first_tick or 0) + round(seconds / TICK))

    def seconds(self) -> float:
        return 0.0 if self._first_tick is None else self._seconds_at(self.engine.status().ticks - 1)

    def poses(self) -> tuple[Pose, Pose]:
        return self.engine.status().base, self._delivered_at.pose

    def holding(self) -> str | None:
        return self.engine.status().carried

    def errand(self, kind: str, target: str | None) -> Errand:
        item = None
        with self.segment("errand"):
            try:
                surfaces = None if target is None else self.inventory.surfaces(target)
                item = self.inventory.claim(kind, target, self.engine.status().base, self.holding())
                if item in PARCELS:
                    self.engine.supply(item, self._resting[item])
                if self._satisfied(item, target):
                    return Errand(item, True, seconds=self.seconds())
                self._clear_a_hand()
                self._fetch.carry(self._home.item(item), surfaces)
            except SkillError as error:
                return Errand(item, False, str(error))
            except TimeIsUp:
                self.inventory.moved.discard(item or "")
                raise
        return self._delivery(item, target)

    def go_to(self, surface: str | None) -> None:
        self._fetch.go_to(self._home.pieces[surface] if surface else None)

    def pick_up(self, item: str) -> None:
        self._fetch.pick_up(self._home.item(item))

    def put_down(self, surface: str | None, *, moves: bool) -> Errand:
        item = self._home.item(self.holding() or "")
        if surface is None:
            with self._human.pausing():
                self._fetch.put_beside_the_human(item)
        else:
            self._fetch.put_on(item, [self._home.pieces[surface]])
        return self._delivery(item.id, self._home.pieces[surface].kind if surface and moves else None)

    def hand_over(self) -> Errand:
        item = self._home.item(self.holding() or "")
        self._clear_a_hand()
        with self._human.pausing():
            self._fetch.hand_over(item)
        return self._delivery(item.id, None)

    def wait(self, seconds: float) -> None:
        start = self.engine.status().base
        try:
            self.engine.wait(seconds)
        finally:
            self._has_given_way = self.engine.status().base != start

    def has_given_way(self) -> bool:
        return self._has_given_way

    def person_uses(self, item: str, motion: str) -> None:
        with contextlib.suppress(SkillError):  # A person with nowhere to put things down keeps what they have.
            self._human.set_aside("right")
            with self._human.in_background():
                self._human.take(item, "right")
                self._human.perform(motion)

    def person_fetches(self, items: Mapping[str, str | None]) -> None:
        self._fetching, station = list(items), self._human.station
        for item in self.inventory.in_the_persons_order(items, station.pose):
            with contextlib.suppress(SkillError):  # What they cannot get at counts as fetched when they give up.
                self._person_fetches(item, items[item], station)
        self.engine.set_alarm(None)

    def fetched(self) -> dict[str, float]:
        marks, is_busy = self.engine.human_progress()
        times = {item: self._seconds_at(marks[item]) for item in self._fetching if item in marks}
        if not is_busy:
            times |= {item: self.seconds() for item in self._fetching if item not in times}
        return dict(sorted(times.items(), key=lambda pair: pair[1]))

    def end_hour(self) -> None:
        with self.segment("person"):
            self.engine.wait_for_human()
            self._human.perform(self._human.motion if self._human.station == self._delivered_at else "hold", 2.0)

    def tracks(self) -> tuple[Track, Track]:
        rows = self.engine.trajectory(self._first_tick or 0)
        return _track(rows.fetch[:, :2]), _track(rows.human[:, :2])

    def dock(self) -> None:
        with self.segment("dock"):
            self.engine.navigate(self._home.dock)

    def trace(self) -> tuple[list[Segment], Sequence[Snapshot]]:
        return self._segments, self.engine.trajectory()

    def render(self) -> Image:
        return self.dressed().render(self.engine.snapshot(), None, self.sensors.resolution)

    @contextlib.contextmanager
    def segment(self, kind: SegmentKind) -> Iterator[None]:
        start = self.engine.status().ticks - 1
        try:
            yield
        finally:
            self._segments.append(Segment(kind, start, self.engine.status().ticks))

    def _clear_a_hand(self) -> None:
        """Have the person put away what they were last handed. Without a deadline, they keep it while they can."""
        if self._has_deadline:
            self._human.set_aside("left")

    def _seconds_at(self, tick: int) -> float:
        return round((tick - (self._first_tick or 0)) * TICK, 1)

    def _delivery(self, item: str, target: str | None) -> Errand:
        stops = [self._fetch.picked_from] if target is None else [self._fetch.picked_from, self._resting[item]]
        walk, seconds = self._human.round_trip(stops), self._seconds_at(self._fetch.acted_at)
        return Errand(item, self._satisfied(item, target), walk=walk, seconds=seconds)

    def _person_fetches(self, item: str, target: str | None, station: Station) -> None:
        """The person gets an item, and brings it back to their station, or in type 1 puts it on the `target` piece."""
        human = self._human
        if item == self.holding():
            with self.segment("person"):
                human.empty_hands()
                human.take_from_fetch(item)
        with human.in_background():
            if item in self._resting:
                human.empty_hands()
                human.walk_up_to(self._resting[item])
                human.take(item, "left")
            if target is None:
                human.go(station)
            else:
                human.put_away("left", self.inventory.surfaces(self._home.pieces[target].kind))
            self.engine.human_mark(item)

    def _end_watch(self, frames: list[int]) -> None:
        self._segments.append(Segment("watch", 0, self.engine.status().ticks, tuple(frames)))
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
        self.inventory.moved.add(item)

    def _satisfied(self, item: str, target: str | None) -> bool:
        state = self.engine.state([item])
        return delivered(self._home, state.items[item], state.human, target)


def _track(positions: Array) -> Track:
    """Keep every half second's position, except while the body stands still."""
    ticks = [*range(0, len(positions) - 1, 5), len(positions) - 1]
    points = [(round(tick * TICK, 1), x, y) for tick, (x, y) in zip(ticks, positions[ticks].round(2).tolist())]
    padded = [None, *(point[1:] for point in points), None]
    return [point for index, point in enumerate(points) if len(set(padded[index : index + 3])) > 1]
