"""Carries out an hour without an engine: items go straight to their places, and each skill takes its usual time."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from functools import lru_cache

from coopera.home import spots
from coopera.home.floor import Space, floor_of
from coopera.home.geometry import Pose
from coopera.home.model import Home, Layout, Piece, Spot, Station
from coopera.home.predicates import REACH, ItemState, delivered
from coopera.sim.driving import drive
from coopera.sim.engine import TICK, Appearance, Image, SkillError, Snapshot, TimeIsUp
from coopera.sim.execution import symbolic_clock as times
from coopera.sim.execution.executor import Errand, Segment, SegmentKind, Track
from coopera.sim.execution.inventory import Inventory
from coopera.sim.execution.symbolic_clock import SymbolicClock
from coopera.sim.sensors import Readings, Sensors
from coopera.sim.variation import HourKey


class SymbolicExecutor:
    """The `Executor` that uses no engine.

    An errand fails if the item is not there or there is no room for it, as in an engine, but never because a skill
    fails. Items are put only in the row along a surface's edge, because it takes an arm to tell whether one fits
    elsewhere.
    """

    sensors = Sensors()

    def load(self, home: Home, appearance: Appearance) -> None:
        self.floor = floor_of(home)
        self._home = self.floor.home
        self._fronts: dict[str, Pose] = {}
        self._handovers: dict[Station, Pose] = {}
        self._spaces: dict[Station, Space] = {}

    def look(self) -> None:
        return None

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        self.inventory, self._person = Inventory(self.floor, layout), station
        self._clock: SymbolicClock | None = None
        self._carried: tuple[str, Spot] | None = None
        """The item in the gripper, and where it was picked up."""
        self._watched_close_by = False
        self._fetched: dict[str, float] = {}

    def show_use(self, item: str, station: Station, motion: str) -> None:
        self.inventory.moved.add(item)
        del self.inventory.resting[item]
        self._person, self._watched_close_by = station, True

    def show_move(self, item: str, spot: Spot, then: Station) -> None:
        self.inventory.moved.add(item)
        self.inventory.resting[item], self._person = spot, then

    def frames(self) -> list[Image]:
        return []

    def readings(self) -> Readings:
        return {}

    def frames_key(self) -> None:
        return None

    def start_clock(self, deadline: float | None) -> None:
        fetch = self._beside_the_person() if self._watched_close_by else self._home.dock
        self._clock = SymbolicClock(self.floor, fetch, self._person.pose, deadline)

    def set_deadline(self, seconds: float) -> None:
        assert self._clock
        self._clock.set_deadline(seconds)

    def seconds(self) -> float:
        return round(self._clock.seconds, 1) if self._clock else 0.0

    def poses(self) -> tuple[Pose, Pose]:
        return self._clock.fetch if self._clock else self._home.dock, self._person.pose

    def holding(self) -> str | None:
        return self._carried and self._carried[0]

    def segment(self, kind: SegmentKind) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def errand(self, kind: str, target: str | None) -> Errand:
        item = None
        try:
            surfaces = None if target is None else self.inventory.surfaces(target)
            item = self.inventory.claim(kind, target, self.poses()[0], self.holding())
            lying = self.inventory.resting.get(item)
            if lying and delivered(self._home, _lying_at(lying), self._person.pose, target):
                return Errand(item, True, seconds=self.seconds())
            spot = self._free_place(item, surfaces) if surfaces else None
            if lying:
                self.pick_up(item)
            return self._release(spot)
        except SkillError as error:
            return Errand(item, False, str(error))
        except TimeIsUp:
            self.inventory.moved.discard(item or "")
            raise

    def go_to(self, surface: str | None) -> None:
        assert self._clock
        self._clock.drive(self._front_of(surface) if surface else self._beside_the_person())
        self._clock.work(times.LOOK_SECONDS)

    def pick_up(self, item: str) -> None:
        if held := self.holding():
            raise SkillError(f"Fetch is already holding the {held}.")
        spot = self.inventory.resting[item]
        if self._clock:
            self._reach(spot)
            self._clock.work(times.PICK_SECONDS)
        self._carried = item, self.inventory.resting.pop(item)

    def put_down(self, surface: str | None, *, moves: bool) -> Errand:
        item, here = self.holding() or "", self._person.pose
        if surface:
            return self._release(self._free_place(item, [self._home.pieces[surface]]), moves=moves)
        nearby = self._home.surfaces_in_room_at(here)
        return self._release(self._free_place(item, nearby, within=REACH - 0.03), moves=False)

    def hand_over(self) -> Errand:
        return self._release(None)

    def wait(self, seconds: float) -> None:
        assert self._clock
        self._clock.wait(seconds)

    def has_given_way(self) -> bool:
        return False

    def dock(self) -> None:
        if self._clock:
            self._clock.drive(self._home.dock)

    def person_uses(self, item: str, motion: str) -> None:
        self.inventory.resting.pop(item, None)

    def person_fetches(self, items: Mapping[str, str | None]) -> None:
        assert self._clock
        clock, here = self._clock, (station := self._beside_the_person())
        for item in self.inventory.in_the_persons_order(items, self._person.pose):
            if item == self.holding():
                there, self._carried = clock.fetch, None
            else:
                there = self._front_of(self.inventory.resting.pop(item).on)
            clock.person_walks(here, there)
            here = self._front_of(target) if (target := items[item]) else station
            self._fetched[item] = clock.person_walks(there, here)

    def fetched(self) -> dict[str, float]:
        assert self._clock
        return {item: round(seconds, 1) for item, seconds in self._fetched.items() if seconds <= self._clock.seconds}

    def end_hour(self) -> None: ...

    def tracks(self) -> tuple[Track, Track]:
        assert self._clock
        return self._clock.fetch_track, self._clock.person_track

    def trace(self) -> tuple[list[Segment], list[Snapshot]]:
        return [], []

    def render(self) -> Image:
        raise NotImplementedError("Nothing is drawn without an engine.")

    def _release(self, spot: Spot | None, *, moves: bool = True) -> Errand:
        """Put the item at a spot, or give it to the person. Unless Fetch `moves` things, it must be in their reach."""
        assert self._carried
        (item, origin), walk, seconds = self._carried, 0.0, 0.0
        if clock := self._clock:
            if spot:
                self._reach(spot)
            else:
                clock.drive(self._beside_the_person())
            clock.work(times.RELEASE_SECONDS)
            seconds = self.seconds()
            clock.work(times.FOLD_SECONDS)
            stops = [self._beside_the_person(), self._front_of(origin.on)]
            stops += [self._front_of(spot.on)] if spot and moves else []
            walk = sum(clock.metres(stop, stops[index - 1]) for index, stop in enumerate(stops))
        self._carried = None
        if spot:
            self.inventory.resting[item] = spot
        in_place = not spot or moves or delivered(self._home, _lying_at(spot), self._person.pose, None)
        return Errand(item, in_place, walk=walk, seconds=seconds)

    def _reach(self, spot: Spot) -> None:
        """Drive to where Fetch can reach a spot. If the person is in the way, they have to step aside first."""
        assert self._clock
        stance = next(spots.fetch_stances(self._round_the_person(), spot), None)
        if stance is None:
            self._clock.wait(times.STEP_ASIDE_SECONDS)
        front = self._front_of(spot.on)
        if self._clock.fetch.distance(front) > 1e-6:
            self._clock.drive(front)
        self._clock.work(_shuffle_seconds(front, stance or front))

    def _round_the_person(self) -> Space:
        if self._person not in self._spaces:
            self._spaces[self._person] = self.floor.among(self._person, {}, self._home.dock)
        return self._spaces[self._person]

    def _beside_the_person(self) -> Pose:
        if self._person not in self._handovers:
            stances = (stance for stance, _ in spots.handovers(self._round_the_person(), self._person))
            self._handovers[self._person] = next(stances, self._home.dock)
        return self._handovers[self._person]

    def _front_of(self, surface: str | None) -> Pose:
        if surface is None:
            return self._beside_the_person()
        if surface not in self._fronts:
            stances = spots.viewing_stances(self.floor.for_fetch(), self._home.pieces[surface])
            self._fronts[surface] = next(stances, self._home.dock)
        return self._fronts[surface]

    def _free_place(self, item: str, surfaces: list[Piece], within: float = math.inf) -> Spot:
        home, space, resting, here = self._home, self.floor.for_fetch(), self.inventory.resting, self._person.pose
        if spot := next(spots.spots_near(home, resting, home.item(item), surfaces, here, within, space), None):
            return spot
        where = f"on the {surfaces[0].kind}" if within == math.inf else "beside the person"
        raise SkillError(f"Fetch could not get at a free place {where}.")


def _lying_at(spot: Spot) -> ItemState:
    return ItemState(spot.pose, spot.z)


@lru_cache(10_000)
def _shuffle_seconds(start: Pose, goal: Pose) -> float:
    """Return how long Fetch takes over the few steps from where it has looked at a surface to where it can reach."""
    return len(drive(start, [goal], goal.yaw)) * TICK
