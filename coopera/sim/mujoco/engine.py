"""The Engine interface on MuJoCo. Bodies are moved kinematically, tick by tick, along collision-checked paths."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

# MuJoCo picks its GL backend on import. Skills need none, so the cameras make their own context when asked.
GL_BACKEND = os.environ.get("MUJOCO_GL") or {"linux": "egl", "darwin": "cgl"}.get(sys.platform, "glfw")
os.environ["MUJOCO_GL"] = "disable"

import numpy as np

from coopera.home.floor import Floor, footprint
from coopera.home.geometry import Array, Box, Pose
from coopera.home.model import Home, Layout, Spot, Station
from coopera.home.predicates import ItemState, WorldState
from coopera.sim import posture
from coopera.sim.driving import drive
from coopera.sim.engine import SNAP_DISTANCE, TICK, Appearance, Engine, Hand, Image, Point, Shot, SkillError, Snapshot
from coopera.sim.mujoco.arm import Arm
from coopera.sim.mujoco.fetch import ARM, BASE, FINGERS, HEAD, JOINTS, TUCKED, ArmSolver
from coopera.sim.mujoco.world import OUT_OF_SIGHT, World
from coopera.sim.person import Person

if TYPE_CHECKING:
    from coopera.sim.mujoco.cameras import Cameras

_OPEN, _CLOSED = 0.05, 0.008
_HEAD_SECONDS = 0.5
_LOWEST_GAZE = 0.6  # any lower, and the head would meet the carrying arm


def create(cache: Path) -> Engine:
    return MujocoEngine(cache)


class MujocoEngine:
    def __init__(self, cache: Path) -> None:
        self._cache, self._solver = cache, ArmSolver()
        self._cameras: Cameras | None = None
        self._trajectory: list[Snapshot] = []

    def load(self, home: Home, appearance: Appearance) -> None:
        self._home, self._appearance = home, appearance
        self._floor = Floor(home)
        self._world = World(home)
        if self._cameras is not None:
            self._cameras.close()
            self._cameras = None

    def begin_hour(self, layout: Layout, station: Station) -> None:
        self._world.carry(None)
        for item in self._world.items:
            self._rest(item, layout.get(item, Spot(None, Pose(0, 0), OUT_OF_SIGHT)))
        joints, dock = np.zeros(len(JOINTS)), self._home.dock
        joints[BASE], joints[ARM], joints[FINGERS] = (dock.x, dock.y, dock.yaw), TUCKED, _OPEN
        self._world.set_fetch(joints)
        self._world.set_human(station)
        self._person, self._arm = Person(station), Arm(self._world, self._solver)
        self._trajectory = [self.snapshot()]

    def supply(self, parcel: str, spot: Spot) -> None:
        self._rest(parcel, spot)

    def state(self) -> WorldState:
        holders = {item.id: "human" for item in self._person.holding.values()} | {self._world.carried: "fetch"}
        items = {
            item: ItemState(Pose(x, y, yaw), z, holders.get(item))
            for item, (x, y, z, yaw, *_) in zip(self._world.items, self._world.item_rows().tolist(), strict=True)
            if z > OUT_OF_SIGHT
        }
        return WorldState(posture.root(self._person.posture), self._base, items)

    def ticks(self) -> int:
        return len(self._trajectory)

    def trajectory(self) -> list[Snapshot]:
        return self._trajectory

    def snapshot(self) -> Snapshot:
        return Snapshot(self._world.fetch, self._person.posture.copy(), self._world.item_rows())

    def navigate(self, goal: Pose) -> None:
        if not self._arm.folded:
            raise SkillError("Fetch does not drive with its arm out.")
        space = self._floor.for_fetch([footprint(self._person.station), *self._on_the_floor()], self._base)
        path = space.path(self._base, goal)
        if path is None:
            raise SkillError("Fetch found no way there.")
        if self._world.fetch[HEAD].any():
            self._glide(HEAD, np.zeros(2), _HEAD_SECONDS)
        self._move(BASE, (np.array([pose.x, pose.y, pose.yaw]) for pose in drive(self._base, path, goal.yaw)))

    def look_at(self, point: Point) -> None:
        forward, left = self._base.local(point[0], point[1])
        eye_height = 1.06 + self._world.fetch[ARM][0]
        tilt = math.atan2(eye_height - point[2], math.hypot(forward, left) - 0.11) + 0.06  # the joint's zero is 0.06
        self._glide(
            HEAD, np.clip([math.atan2(left, forward), tilt], [-1.57, -0.76], [1.57, _LOWEST_GAZE]), _HEAD_SECONDS
        )

    def move_ee(self, point: Point, yaw: float) -> None:
        self._move(ARM, self._arm.plan_reach(point, yaw))

    def pick(self, item: str) -> None:
        if self._world.carried is not None:
            raise SkillError(f"Fetch is already holding the {self._world.carried}.")
        pose, z = self._world.item_pose(item)
        gap = np.linalg.norm(self._world.grip()[0] - (pose.x, pose.y, z + self._world.items[item].size[2]))
        if gap > SNAP_DISTANCE:
            raise SkillError(f"The gripper is {gap:.2f} m from the {item}, too far to grasp it.")
        self._glide(FINGERS, np.full(2, _CLOSED), 0.2)
        self._world.carry(item)

    def place(self, item: str) -> None:
        if self._world.carried != item:
            raise SkillError(f"Fetch is not holding the {item}.")
        pose, z = self._world.item_pose(item)
        for piece in self._home.pieces.values():
            if piece.surface and piece.box.distance(pose.x, pose.y) == 0 and abs(z - piece.box.top) <= SNAP_DISTANCE:
                self._release()
                self._rest(item, Spot(piece.id, pose, piece.box.top))
                self._tick()
                return
        raise SkillError(f"There is no surface under the {item} to set it on.")

    def reset_arm(self) -> None:
        self._move(ARM, self._arm.plan_reset())

    def human_go(self, station: Station) -> None:
        if station == self._person.station:
            return
        fetch = Box(self._base, 0.0, 0.6, 0.6, 1.0)
        for obstacles in ([fetch, *self._on_the_floor()], [fetch]):  # at need, a person steps over things
            space = self._floor.for_human(obstacles)
            start, goal = space.entry(self._person.station), space.entry(station)
            if start and goal and (path := space.path(start, goal)):
                self._play(self._person.go(path, station))
                self._world.set_human(station)
                return
        raise SkillError("The human found no way there.")

    def human_take(self, item: str, hand: Hand) -> None:
        def grasp() -> None:
            if self._world.carried == item:
                self._release()
            holding = {side: held for side, held in self._person.holding.items() if held.id != item}
            self._person.holding = {**holding, hand: self._world.items[item]}

        self._play(self._person.reach(hand, self._world.items[item], *self._world.item_pose(item), grasp))

    def human_put(self, item: str, spot: Spot) -> None:
        (hand,) = (side for side, held in self._person.holding.items() if held.id == item)

        def let_go() -> None:
            del self._person.holding[hand]
            self._rest(item, spot)

        self._play(self._person.reach(hand, self._world.items[item], spot.pose, spot.z, let_go))

    def human_perform(self, motion: str, seconds: float) -> None:
        if motion != self._person.motion:
            self._play(self._person.begin(motion))
        for _ in range(round(seconds / TICK)):
            self._tick()

    def look(self) -> str:
        return self._open_cameras().look

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int]) -> Image:
        return self._open_cameras().render(snapshot, shot, size)

    @property
    def _base(self) -> Pose:
        return Pose(*self._world.fetch[BASE].tolist())

    def _open_cameras(self) -> Cameras:
        from coopera.sim.mujoco.cameras import Cameras

        self._cameras = self._cameras or Cameras(self._home, self._appearance, self._cache, GL_BACKEND)
        return self._cameras

    def _on_the_floor(self) -> list[Box]:
        items = self.state().items.items()
        return [Box(at.pose, 0.0, *self._world.items[item].size) for item, at in items if at.z == 0 and not at.holder]

    def _rest(self, item: str, spot: Spot) -> None:
        self._world.set_item(item, np.array([spot.pose.x, spot.pose.y, spot.z, spot.pose.yaw, 0.0, 0.0]))

    def _release(self) -> None:
        self._world.carry(None)
        joints = self._world.fetch
        joints[FINGERS] = _OPEN
        self._world.set_fetch(joints)

    def _glide(self, part: slice, goal: Array, seconds: float) -> None:
        self._move(part, np.linspace(self._world.fetch[part], goal, 1 + round(seconds / TICK))[1:])

    def _move(self, part: slice, rows: Iterable[Array]) -> None:
        for row in rows:
            joints = self._world.fetch
            joints[part] = row
            self._world.set_fetch(joints)
            self._tick()

    def _play(self, action: Iterable[None]) -> None:
        for _ in action:
            self._tick()

    def _tick(self) -> None:
        self._person.carry_on()
        for item, row in self._person.held():
            self._world.set_item(item, row)
        self._trajectory.append(self.snapshot())
