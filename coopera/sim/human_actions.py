"""What the human has been asked to do, in order. It advances one tick at a time, so Fetch can move meanwhile."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from coopera.home.floor import HUMAN_RADIUS, footprint
from coopera.home.geometry import Array, Box, Pose, path_length
from coopera.home.model import Spot, Station
from coopera.sim.animator import HumanAnimator
from coopera.sim.engine import TICK, Hand, SkillError, Style
from coopera.sim.manner import manner_of
from coopera.sim.posture import root, standing
from coopera.sim.world import World

_FETCHS_BASE = 0.3
_ROOM_TO_PASS = 0.7
"""Fetch's axis keeps this far from where the human is about to walk."""
_ROOM_TO_TURN = 0.5
"""It keeps this far from where they will stand, so that it can still turn with a load and they can still leave."""
_SPACING, _WELL_AWAY, _PLACES_TRIED = 0.1, 1.2, 200
_TICKS_BETWEEN_TRIES, _MOST_TRIES = 5, 120


class HumanActions:
    """The human has the right of way. They plan a walk round Fetch, and Fetch then keeps out of their path."""

    def __init__(self, world: World, station: Station, style: Style) -> None:
        self._world, self.body = world, HumanAnimator(station, manner_of(world.home.edition), style)
        self._queue: deque[Iterator[None]] = deque()
        self._path_ahead: Array = np.zeros((0, 2))
        self.bound_for = station
        """Where the human is, or where they are walking to."""
        self.blocked_from: Station | None = None
        """Where the human wants to go, while Fetch is in their way."""
        self.has_trapped_fetch = False
        """Whether Fetch cannot make room unless the human first steps aside."""
        self.walks = 0
        """How many walks the human has begun. A route that Fetch planned before the latest may cross it."""

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    @property
    def is_walking(self) -> bool:
        return len(self._path_ahead) > 0

    def add(self, action: Iterator[None]) -> None:
        self._queue.append(action)

    def step(self) -> bool:
        """Move the human on by one tick. Return False if they have nothing left to do."""
        while self._queue:
            try:
                next(self._queue[0])
            except StopIteration:
                self._queue.popleft()
                self._world.set_human(self.body.posture)
            except SkillError:
                self._queue.clear()
                raise
            else:
                return True
        return False

    def go(self, station: Station, *, can_wait: bool) -> Iterator[None]:
        """Walk to a station. If Fetch blocks the way and the human `can_wait`, they wait until it has made room."""
        here = self.body.station
        if station == here:
            return
        is_turn = station.posture == here.posture == "stand" and not station.pose.distance(here.pose)
        path = [station.pose] if is_turn else self._path_to(station, can_wait=can_wait)
        for _ in range(_MOST_TRIES if can_wait else 0):
            if path:
                break
            self.blocked_from = station
            yield from self.perform(self.body.motion, _TICKS_BETWEEN_TRIES * TICK)
            if self.has_trapped_fetch:
                yield from self._step_aside()
            path = self._path_to(station, can_wait=True)
        self.blocked_from = None
        if not path:
            raise SkillError("The human found no way there.")
        yield from self._walk(path, station)

    def _step_aside(self) -> Iterator[None]:
        """Walk to the nearest place from which Fetch can get past the human to its dock."""
        floor, base, here = self._world.floor, self._world.base, self.body.station
        places = floor.for_human([as_obstacle(base)]).places_round(here.pose)
        for place in islice((place for place in places if place.distance(base) > _WELL_AWAY), _PLACES_TRIED):
            aside = standing(place.facing(base))
            space = floor.for_fetch([footprint(aside), *self._world.items_on_the_floor()])
            if space.allows(base) and (path := self._path_to(aside, can_wait=False, squeezing=True)):
                yield from self._walk(path, aside)
                break
        self.has_trapped_fetch = False

    def _walk(self, path: list[Pose], station: Station) -> Iterator[None]:
        self._path_ahead = _points_along([self.body.station.pose, *path, station.pose])
        self.bound_for, self.walks = station, self.walks + 1
        self._world.set_human_boxes(station)
        for _ in self.body.go(path, station):
            self._leave_behind()
            yield
        self._path_ahead = self._path_ahead[:0]

    def take(self, item: str, hand: Hand, taken: Callable[[], None]) -> Iterator[None]:
        def grasp() -> None:
            taken()
            holding = {side: held for side, held in self.body.holding.items() if held.id != item}
            self.body.holding = {**holding, hand: self._world.items[item]}

        yield from self.body.reach(hand, self._world.items[item], *self._world.item_pose(item), grasp)

    def put(self, item: str, spot: Spot) -> Iterator[None]:
        hand = next((side for side, held in self.body.holding.items() if held.id == item), None)
        if hand is None:  # They gave up on their way to it.
            return

        def let_go() -> None:
            del self.body.holding[hand]
            self._world.put_at(item, spot)

        yield from self.body.reach(hand, self._world.items[item], spot.pose, spot.z, let_go)

    def perform(self, motion: str | None, seconds: float) -> Iterator[None]:
        if motion is not None and motion != self.body.motion:
            yield from self.body.begin(motion)
        for _ in range(round(seconds / TICK)):
            yield

    def is_in_the_way(self, here: Pose, ahead: Pose) -> bool:
        """Tell whether a step of Fetch's base would bring it too close to the human, or to their path."""
        if self.is_walking:
            now, then = (np.hypot(*(self._path_ahead - (pose.x, pose.y)).T).min() for pose in (here, ahead))
            if then < min(now, _ROOM_TO_PASS):
                return True
        body = footprint(self.bound_for)
        return bool(body.distance(ahead.x, ahead.y) < min(body.distance(here.x, here.y), _ROOM_TO_TURN))

    def could_pass(self, station: Station, fetch: Pose) -> bool:
        """Tell whether the human could get to a station if Fetch stood at a pose."""
        space = self._world.floor.for_human([as_obstacle(fetch)])
        is_free = footprint(station).distance(fetch.x, fetch.y) > _FETCHS_BASE
        return bool(is_free and space.entry(self.body.station) and space.entry(station))

    def _path_to(self, station: Station, *, can_wait: bool, squeezing: bool = False) -> list[Pose] | None:
        """A human who is `squeezing` away from Fetch goes closer to it than they would otherwise."""
        world, base = self._world, self._world.base
        if can_wait and not self.could_pass(station, base):
            return None
        # If there is no way round the items on the floor, the human steps over them.
        tries = [[as_obstacle(base), *world.items_on_the_floor()], [as_obstacle(base)]]
        if squeezing:
            tries.append([Box(base, 0.0, 1.4 * _FETCHS_BASE, 1.4 * _FETCHS_BASE, 1.0)])
        for obstacles in tries:
            space = world.floor.for_human(obstacles)
            start, goal = space.entry(self.body.station), space.entry(station)
            if start and goal and (path := next(world.routes(start, goal, HUMAN_RADIUS, obstacles), None)):
                return path
        return None

    def _leave_behind(self) -> None:
        here = root(self.body.posture)
        next_few = self._path_ahead[:5] - (here.x, here.y)
        self._path_ahead = self._path_ahead[np.hypot(*next_few.T).argmin() :]


def as_obstacle(fetch: Pose) -> Box:
    """Return the box that the human walks round when Fetch stands at a pose."""
    return Box(fetch, 0.0, 2 * _FETCHS_BASE, 2 * _FETCHS_BASE, 1.0)


def _points_along(path: list[Pose]) -> Array:
    corners = [path_length(path[: index + 1]) for index in range(len(path))]
    distances = np.linspace(0, corners[-1], 2 + int(corners[-1] / _SPACING))
    xs, ys = [pose.x for pose in path], [pose.y for pose in path]
    return np.column_stack([np.interp(distances, corners, xs), np.interp(distances, corners, ys)])
