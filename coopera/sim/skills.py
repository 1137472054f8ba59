"""Fetch's skills and the human's actions, for any engine. Bodies move tick by tick, on paths checked for collisions."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import compress

import numpy as np

from coopera.home.floor import CELL, FETCH_RADIUS, HUMAN_RADIUS, footprint
from coopera.home.geometry import Array, Box, Pose
from coopera.home.model import Layout, Spot, Station
from coopera.home.predicates import ItemState, WorldState
from coopera.sim.animator import HumanAnimator
from coopera.sim.arm import Arm
from coopera.sim.driving import drive
from coopera.sim.engine import PLAIN, SNAP_DISTANCE, TICK, Hand, Point, SkillError, Snapshot, Style, Trajectory
from coopera.sim.fetch import ARM, BASE, EYE_AHEAD, EYE_HEIGHT, FINGERS, HEAD, JOINTS, TUCKED
from coopera.sim.world import OUT_OF_SIGHT, World

_OPEN, _CLOSED = 0.05, 0.008
_HEAD_SECONDS, _LIFT_SPEED = 0.5, 0.2
_GRIP_RADIUS = 0.3 + SNAP_DISTANCE  # the furthest that a carried item's centre is from the base's axis
_HUMAN_MARGIN = 0.2  # how far the human's collision boxes extend beyond their footprint
_LOWEST_GAZE = 0.6  # the head's lowest tilt at which it does not meet the carrying arm


class Skills:
    """The methods of `Engine` that are the same in every engine. Set `world` before the first hour."""

    world: World

    def begin_hour(self, layout: Layout, station: Station, style: Style = PLAIN) -> None:
        self.world.carry(None)
        for item in self.world.items:
            self._put_at(item, layout.get(item, Spot(None, Pose(0, 0), OUT_OF_SIGHT)))
        joints, dock = np.zeros(len(JOINTS)), self.world.home.dock
        joints[BASE], joints[ARM], joints[FINGERS] = (dock.x, dock.y, dock.yaw), TUCKED, _OPEN
        self.world.set_fetch(joints)
        self.world.set_human_boxes(station)
        self._human, self._arm = HumanAnimator(station, style), Arm(self.world)
        self.world.set_human(self._human.posture)
        self._trajectory = [self.snapshot()]

    def supply(self, parcel: str, spot: Spot) -> None:
        self._put_at(parcel, spot)

    def state(self) -> WorldState:
        holders = {item.id: "human" for item in self._human.holding.values()} | {self.world.carried: "fetch"}
        rows = [pair for pair in zip(self.world.items, self.world.item_rows().tolist()) if pair[1][2] > OUT_OF_SIGHT]
        items = {item: ItemState(Pose(x, y, yaw), z, holders.get(item)) for item, (x, y, z, yaw, *_) in rows}
        return WorldState(self.world.human_root(), self._base, items)

    def ticks(self) -> int:
        return len(self._trajectory)

    def trajectory(self, start: int = 0) -> list[Snapshot]:
        return Trajectory(self._trajectory[start:])

    def snapshot(self) -> Snapshot:
        return Snapshot(self.world.fetch, self._human.posture.copy(), self.world.item_rows())

    def navigate(self, goal: Pose) -> None:
        if not self._arm.folded:
            raise SkillError("Fetch does not drive with its arm out.")
        obstacles, reason = [footprint(self._human.station), *self._on_the_floor()], "Fetch found no way there."
        for path in self.world.routes(self._base, goal, FETCH_RADIUS, obstacles):
            poses = [np.array([pose.x, pose.y, pose.yaw]) for pose in drive(self._base, path, goal.yaw)]
            # A long item sticks out beyond the base.
            if obstruction := self._first_obstruction(self._close_to_things(poses)):
                reason = f"On its way Fetch would hit {obstruction}."
                continue
            if abs(self.world.fetch[HEAD]).max() > 1e-4:
                self._glide(HEAD, np.zeros(2), _HEAD_SECONDS)
            self._move(BASE, poses)
            return
        raise SkillError(reason)

    def look_at(self, point: Point) -> None:
        self._glide(HEAD, np.minimum(self._gaze(point), [math.inf, _LOWEST_GAZE]), _HEAD_SECONDS)

    def watch(self, point: Point, lift: float) -> None:
        if abs(rise := lift - self.world.fetch[ARM][0]) > 1e-3:
            self._glide(slice(ARM.start, ARM.start + 1), np.array([lift]), TICK + abs(rise) / _LIFT_SPEED)
        self._glide(HEAD, self._gaze(point), _HEAD_SECONDS)

    def _gaze(self, point: Point) -> Array:
        forward, left = self._base.local(point[0], point[1])
        eye_height = EYE_HEIGHT + self.world.fetch[ARM][0]
        # The tilt joint is level at 0.06.
        tilt = math.atan2(eye_height - point[2], math.hypot(forward, left) - EYE_AHEAD) + 0.06
        return np.clip([math.atan2(left, forward), tilt], [-1.57, -0.76], [1.57, 1.45])

    def move_ee(self, point: Point, yaw: float) -> None:
        self._move(ARM, self._arm.plan_reach(point, yaw))

    def pick(self, item: str) -> None:
        if self.world.carried is not None:
            raise SkillError(f"Fetch is already holding the {self.world.carried}.")
        pose, z = self.world.item_pose(item)
        gap = np.linalg.norm(self.world.grip()[0] - (pose.x, pose.y, z + self.world.items[item].size[2]))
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
                self._put_at(item, Spot(piece.id, pose, piece.box.top))
                self._tick()
                return
        raise SkillError(f"There is no surface under the {item} to set it on.")

    def reset_arm(self) -> None:
        self._move(ARM, self._arm.plan_reset())

    def human_go(self, station: Station) -> None:
        if station == (here := self._human.station):
            return
        if station.posture == here.posture == "stand" and not station.pose.distance(here.pose):
            self._play(self._human.go([station.pose], station))  # turning on the spot needs no path
            self.world.set_human_boxes(station)
            return
        fetch = Box(self._base, 0.0, 0.6, 0.6, 1.0)
        # If there is no way round the items on the floor, the human steps over them.
        for obstacles in ([fetch, *self._on_the_floor()], [fetch]):
            space = self.world.floor.for_human(obstacles)
            start, goal = space.entry(self._human.station), space.entry(station)
            if start and goal and (path := next(self.world.routes(start, goal, HUMAN_RADIUS, obstacles), None)):
                self._play(self._human.go(path, station))
                self.world.set_human_boxes(station)
                return
        raise SkillError("The human found no way there.")

    def human_take(self, item: str, hand: Hand) -> None:
        def grasp() -> None:
            if self.world.carried == item:
                self._release()
            holding = {side: held for side, held in self._human.holding.items() if held.id != item}
            self._human.holding = {**holding, hand: self.world.items[item]}

        self._play(self._human.reach(hand, self.world.items[item], *self.world.item_pose(item), grasp))

    def human_put(self, item: str, spot: Spot) -> None:
        (hand,) = (side for side, held in self._human.holding.items() if held.id == item)

        def let_go() -> None:
            del self._human.holding[hand]
            self._put_at(item, spot)

        self._play(self._human.reach(hand, self.world.items[item], spot.pose, spot.z, let_go))

    def human_perform(self, motion: str, seconds: float) -> None:
        if motion != self._human.motion:
            self._play(self._human.begin(motion))
        for _ in range(round(seconds / TICK)):
            self._tick()

    @property
    def _base(self) -> Pose:
        return Pose(*self.world.fetch[BASE].tolist())

    def _close_to_things(self, poses: list[Array]) -> list[Array]:
        """Keep only the base poses at which Fetch or its load may touch something, to save collision tests."""
        load = self.world.items[self.world.carried].size[:2] if self.world.carried else (0, 0)
        reach, (x, y, _) = max(FETCH_RADIUS, _GRIP_RADIUS + math.hypot(*load) / 2) + CELL, np.reshape(poses, (-1, 3)).T
        close = self.world.floor.clearance(x, y) < reach
        for box in (footprint(self._human.station), *self._on_the_floor()):
            close |= box.distance(x, y) < reach + _HUMAN_MARGIN
        return list(compress(poses, close))

    def _first_obstruction(self, poses: list[Array]) -> str | None:
        """Name the first thing that Fetch would hit at some base poses, or return None.

        What the human holds is ignored, as their arms are. Otherwise it could trap Fetch in a narrow place.
        """
        start, held = self.world.fetch, list(self._human.held())
        try:
            for item, _ in held:
                self._put_at(item, Spot(None, Pose(0, 0), OUT_OF_SIGHT))
            for pose in poses:
                self.world.set_fetch(np.concatenate([pose, start[BASE.stop :]]))
                if obstruction := self.world.obstruction():
                    return obstruction
            return None
        finally:
            self.world.set_fetch(start)
            for item, row in held:
                self.world.set_item(item, row)

    def _on_the_floor(self) -> list[Box]:
        lying = compress(self.world.items.values(), self.world.item_rows()[:, 2] == 0)
        return [Box(self.world.item_pose(item.id)[0], 0.0, *item.size) for item in lying]

    def _put_at(self, item: str, spot: Spot) -> None:
        self.world.set_item(item, np.array([spot.pose.x, spot.pose.y, spot.z, spot.pose.yaw, 0.0, 0.0]))

    def _release(self) -> None:
        self.world.carry(None)
        joints = self.world.fetch
        joints[FINGERS] = _OPEN
        self.world.set_fetch(joints)

    def _glide(self, part: slice, goal: Array, seconds: float) -> None:
        self._move(part, np.linspace(self.world.fetch[part], goal, 1 + round(seconds / TICK))[1:])

    def _move(self, part: slice, rows: Iterable[Array]) -> None:
        for row in rows:
            joints = self.world.fetch
            joints[part] = row
            self.world.set_fetch(joints)
            self._tick()

    def _play(self, action: Iterable[None]) -> None:
        for _ in action:
            self._tick()
        self.world.set_human(self._human.posture)

    def _tick(self) -> None:
        self._human.tick()
        for item, row in self._human.held():
            self.world.set_item(item, row)
        self._trajectory.append(self.snapshot())
