"""The clock of an hour and Fetch's skills, for any engine. Each tick moves both Fetch and the human."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from itertools import islice, product

import numpy as np

from coopera.home.floor import CELL, FETCH_RADIUS, Space, footprint
from coopera.home.geometry import Array, Box, Pose
from coopera.home.model import Layout, Spot, Station
from coopera.home.predicates import ItemState, WorldState
from coopera.sim.arm import Arm
from coopera.sim.driving import drive
from coopera.sim.engine import (
    DEADLINE,
    PERSON_IS_DONE,
    PLAIN,
    SNAP_DISTANCE,
    TICK,
    Hand,
    Point,
    SkillError,
    Snapshot,
    Status,
    Style,
    TimeIsUp,
)
from coopera.sim.fetch import ARM, BASE, EYE_AHEAD, EYE_HEIGHT, FINGERS, HEAD, JOINTS, TUCKED
from coopera.sim.human_actions import HumanActions
from coopera.sim.trajectory import Recording, Trajectory
from coopera.sim.world import OUT_OF_SIGHT, World

_OPEN, _CLOSED = 0.05, 0.008
_HEAD_SECONDS, _LIFT_SPEED = 0.5, 0.2
_GRIP_RADIUS = 0.3 + SNAP_DISTANCE  # the furthest that a carried item's centre is from the base's axis
_HUMAN_MARGIN = 0.2  # how far the human's collision boxes extend beyond their footprint
_LOWEST_GAZE = 0.6  # the head's lowest tilt at which it does not meet the carrying arm
_MOST_ROUTES, _MOST_TICKS_WAITED, _PLACES_TRIED = 6, 150, 30
_SECONDS_FOR_THE_WAY_TO_CLEAR = 1.5
_STAYING = np.zeros((0, 3))
_NOWHERE = Spot(None, Pose(0, 0), OUT_OF_SIGHT)


class Skills:
    """The methods of `Engine` that are the same in every engine. Set `world` before the first hour."""

    world: World

    def begin_hour(self, layout: Layout, station: Station, style: Style = PLAIN) -> None:
        self.world.carry(None)
        for item in self.world.items:
            self.world.put_at(item, layout.get(item, _NOWHERE))
        joints, dock = np.zeros(len(JOINTS)), self.world.home.dock
        joints[BASE], joints[ARM], joints[FINGERS] = (dock.x, dock.y, dock.yaw), TUCKED, _OPEN
        self.world.set_fetch(joints)
        self.world.set_human_boxes(station)
        self._human, self._arm = HumanActions(self.world, station, style), Arm(self.world)
        self._alarm, self._alarm_when_done, self._in_background = math.inf, False, False
        self._both_may_move = False
        self._marks: dict[str, int] = {}
        self.world.set_human(self._human.body.posture)
        self._recording = Recording(self.world.item_rows.copy())
        self.world.moved.clear()
        self._record_tick()

    def supply(self, parcel: str, spot: Spot) -> None:
        self.world.put_at(parcel, spot)

    def state(self, items: Sequence[str] | None = None) -> WorldState:
        holders = {item.id: "human" for item in self._human.body.holding.values()} | {self.world.carried: "fetch"}
        states = {item: ItemState(*self.world.item_pose(item), holders.get(item)) for item in items or self.world.items}
        in_sight = {item: state for item, state in states.items() if state.z > OUT_OF_SIGHT}
        return WorldState(self.world.human_root(), self.world.base, in_sight)

    def status(self) -> Status:
        return Status(self._recording.ticks, self.world.base, self.world.carried)

    def trajectory(self, start: int = 0) -> Trajectory:
        return self._recording.since(start)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.world.joints, self._human.body.posture, self.world.item_rows.copy())

    def set_alarm(self, tick: int | None) -> None:
        self._alarm, self._alarm_when_done = (math.inf, True) if tick is None else (tick, False)

    def navigate(self, goal: Pose) -> None:
        if not self._arm.folded:
            raise SkillError("Fetch does not drive with its arm out.")
        self._check_alarm()
        for _ in range(_MOST_ROUTES):
            try:
                if self._drive(goal, can_be_cut_short=True):
                    return
                self._make_room()
            except SkillError:
                if not self._human.is_busy:
                    raise
                self.wait(_SECONDS_FOR_THE_WAY_TO_CLEAR)
        raise SkillError("The person was in Fetch's way.")

    def wait(self, seconds: float) -> None:
        end = self._recording.ticks + round(seconds / TICK)
        while self._recording.ticks < end:
            self._check_alarm()
            self._make_room()
            self._tick()

    def _drive(self, goal: Pose, *, can_be_cut_short: bool) -> bool:
        """Drive to a pose. Return False if the human has come to stay in the way, so that a new route is needed."""
        poses = self._route(goal)
        walks = None if self._human.is_walking else self._human.walks  # The route avoids a human who stays put.
        if abs(self.world.joints[HEAD]).max() > 1e-4:
            self._glide(HEAD, np.zeros(2), _HEAD_SECONDS)
        for joints in self._with(BASE, poses):
            waited = 0
            while walks != self._human.walks and self._human.is_in_the_way(self.world.base, Pose(*joints[BASE])):
                if self._human.blocked_from or not self._human.is_busy or waited > _MOST_TICKS_WAITED:
                    return False
                self._tick()
                waited += 1
            self.world.set_fetch(joints)
            self._tick()
            if can_be_cut_short and self._time_is_up() and self._drivable().allows(self.world.base):
                self._check_alarm()
        return True

    def _route(self, goal: Pose) -> Array:
        reason = "Fetch found no way there."
        backing_off = self._backing_off(goal)
        start = Pose(*backing_off[-1].tolist()) if len(backing_off) else self.world.base
        for path in self.world.routes(start, goal, FETCH_RADIUS, self._obstacles()):
            poses = drive(start, path, goal.yaw)
            # A long item sticks out beyond the base.
            if not (obstruction := self._first_obstruction(self._close_to_things(poses))):
                return np.vstack([backing_off, poses])
            reason = f"On its way Fetch would hit {obstruction}."
        raise SkillError(reason)

    def _backing_off(self, goal: Pose) -> Array:
        """If the human has come too close for Fetch to plan a route, return the poses of a short move away."""
        here, floor = self.world.base, self.world.floor
        if not self._both_may_move or (space := floor.for_fetch(self._obstacles(), goal)).allows(here):
            return _STAYING
        without_the_human = floor.for_fetch(self.world.items_on_the_floor(), here)
        for metres, turn in product((0.1, 0.2, 0.35, 0.5), np.arange(0, math.tau, math.tau / 16).tolist()):
            there = here.moved(0, turn=turn).moved(metres)
            rows = drive(here, [there], there.yaw)
            poses = [Pose(*row) for row in rows.tolist()]
            keeps_away = not any(self._human.is_in_the_way(here, pose) for pose in poses)
            if space.allows(there) and keeps_away and all(map(without_the_human.allows, poses)):
                return rows
        return _STAYING

    def _make_room(self) -> None:
        """If Fetch keeps the human from where they want to go, drive to the nearest place where it does not."""
        if (goal := self._human.blocked_from) is None or self._human.could_pass(goal, here := self.world.base):
            return
        if self._human.has_trapped_fetch or self._human.is_walking:
            self._tick()
            return
        places = self.world.floor.for_fetch(self.world.items_on_the_floor(), here).places_round(here)
        places = (place for place in places if self._human.could_pass(goal, place))
        for place in islice(places, _PLACES_TRIED):
            with contextlib.suppress(SkillError):
                self._drive(Pose(place.x, place.y, here.bearing(place)), can_be_cut_short=False)
                return
        self._human.has_trapped_fetch = True
        self._tick()

    def _obstacles(self) -> list[Box]:
        return [footprint(self._human.bound_for), *self.world.items_on_the_floor()]

    def _drivable(self) -> Space:
        return self.world.floor.for_fetch(self._obstacles(), self.world.base)

    def _time_is_up(self) -> bool:
        return self._recording.ticks > self._alarm or (self._alarm_when_done and not self._human.is_busy)

    def _check_alarm(self) -> None:
        if self._time_is_up():
            raise TimeIsUp(PERSON_IS_DONE if self._alarm_when_done else DEADLINE)

    def look_at(self, point: Point) -> None:
        self._glide(HEAD, np.minimum(self._gaze(point), [math.inf, _LOWEST_GAZE]), _HEAD_SECONDS)

    def watch(self, point: Point, lift: float) -> None:
        if abs(rise := lift - self.world.joints[ARM][0]) > 1e-3:
            self._glide(slice(ARM.start, ARM.start + 1), np.array([lift]), TICK + abs(rise) / _LIFT_SPEED)
        self._glide(HEAD, self._gaze(point), _HEAD_SECONDS)

    def _gaze(self, point: Point) -> Array:
        forward, left = self.world.base.local(point[0], point[1])
        eye_height = EYE_HEIGHT + self.world.joints[ARM][0]
        # The tilt joint is level at 0.06.
        tilt = math.atan2(eye_height - point[2], math.hypot(forward, left) - EYE_AHEAD) + 0.06
        return np.clip([math.atan2(left, forward), tilt], [-1.57, -0.76], [1.57, 1.45])

    def move_ee(self, point: Point, yaw: float) -> None:
        self.wait_for_human()  # The arm stays in while the human is moving about.
        self._move(ARM, self._arm.plan_reach(point, yaw))

    def pick(self, item: str) -> None:
        if self.world.carried is not None:
            raise SkillError(f"Fetch is already holding the {self.world.carried}.")
        pose, z = self.world.item_pose(item)
        gap = math.dist(self.world.grip()[0], (pose.x, pose.y, z + self.world.items[item].size[2]))
        if gap > SNAP_DISTANCE:
            raise SkillError(f"The gripper is {gap:.2f} m from the {item}, too far to grasp it.")
        self._glide(FINGERS, np.full(2, _CLOSED), 0.2)
        self.world.carry(item)

    def place(self, item: str) -> None:
        if self.world.carried != item:
            raise SkillError(f"Fetch is not holding the {item}.")
        pose, z = self.world.item_pose(item)
        for piece in self.world.home.pieces.values():
            if piece.surface and piece.box.distance(pose.x, pose.y) == 0 and abs(z - piece.box.top) <= SNAP_DISTANCE:
                self._release()
                self.world.put_at(item, Spot(piece.id, pose, piece.box.top))
                self._tick()
                return
        raise SkillError(f"There is no surface under the {item} to set it on.")

    def reset_arm(self) -> None:
        self._move(ARM, self._arm.plan_reset())

    def human_in_background(self, is_on: bool) -> None:
        self._in_background = is_on
        self._both_may_move = True

    def human_go(self, station: Station) -> None:
        self._have_human(self._human.go(station, can_wait=self._in_background))

    def human_take(self, item: str, hand: Hand) -> None:
        def taken() -> None:
            if self.world.carried == item:
                self._release()

        if self.world.carried == item and self._arm.folded:
            self._turn_to_the_human()
        self._have_human(self._human.take(item, hand, taken))

    def _turn_to_the_human(self) -> None:
        """Turn on the spot if there is room, so that the human need not reach past Fetch for what it carries."""
        here = self.world.base
        poses = drive(here, [], here.bearing(self._human.bound_for.pose))
        if not self._first_obstruction(poses):
            self._move(BASE, poses)

    def human_put(self, item: str, spot: Spot) -> None:
        self._have_human(self._human.put(item, spot))

    def human_perform(self, motion: str, seconds: float) -> None:
        self._have_human(self._human.perform(motion, seconds))

    def human_mark(self, name: str) -> None:
        def mark() -> Iterator[None]:
            self._marks[name] = self._recording.ticks - 1
            yield from ()

        self._have_human(mark())

    def human_progress(self) -> tuple[dict[str, int], bool]:
        return self._marks, self._human.is_busy

    def wait_for_human(self) -> None:
        while self._human.is_busy:
            self._make_room()
            if self._step_human():
                self._record_tick()

    def _have_human(self, action: Iterator[None]) -> None:
        """Give the human an action. Unless it is for the background, play it to its end, and raise if it fails."""
        if not self._in_background:
            self.wait_for_human()
        self._human.add(action)
        while not self._in_background and self._human.step():
            self._record_tick()

    def _close_to_things(self, poses: Array) -> Array:
        """Keep only the base poses at which Fetch or its load may touch something, to save collision tests."""
        load = self.world.items[self.world.carried].size[:2] if self.world.carried else (0, 0)
        reach, (x, y, _) = max(FETCH_RADIUS, _GRIP_RADIUS + math.hypot(*load) / 2) + CELL, poses.T
        close = self.world.floor.clearance(x, y) < reach
        for box in self._obstacles():
            close |= box.distance(x, y) < reach + _HUMAN_MARGIN
        return poses[close]

    def _first_obstruction(self, poses: Array) -> str | None:
        """Name the first thing that Fetch would hit at some base poses, or return None.

        What the human holds is ignored, as their arms are. Otherwise it could trap Fetch in a narrow place.
        """
        start, held = self.world.joints, self._human.body.held
        try:
            for item in held:
                self.world.put_at(item, _NOWHERE)
            for joints in self._with(BASE, poses):
                self.world.set_fetch(joints)
                if obstruction := self.world.obstruction():
                    return obstruction
            return None
        finally:
            self.world.set_fetch(start)
            for item, row in held.items():
                self.world.set_item(item, row)

    def _release(self) -> None:
        self.world.carry(None)
        joints = self.world.joints.copy()
        joints[FINGERS] = _OPEN
        self.world.set_fetch(joints)

    def _glide(self, part: slice, goal: Array, seconds: float) -> None:
        self._move(part, np.linspace(self.world.joints[part], goal, 1 + round(seconds / TICK))[1:])

    def _move(self, part: slice, rows: Array) -> None:
        for joints in self._with(part, rows):
            self.world.set_fetch(joints)
            self._tick()

    def _with(self, part: slice, rows: Array) -> Array:
        """Return Fetch's joints as they are now, once for each of the rows, which replaces a part of them."""
        joints = np.repeat(self.world.joints[None], len(rows), axis=0)
        joints[:, part] = rows
        return joints

    def _tick(self) -> None:
        if self._human.is_busy:
            self._step_human()
        self._record_tick()

    def _step_human(self) -> bool:
        with contextlib.suppress(SkillError):  # A human who finds no way gives up what they were doing.
            return self._human.step()
        return False

    def _record_tick(self) -> None:
        world, body = self.world, self._human.body
        body.tick()
        for item, row in body.held.items():
            world.set_item(item, row)
        self._recording.add(world.joints, body.posture, world.moved)
        world.moved.clear()
