"""Implements `Engine` with MuJoCo."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import metadata

import mujoco
import numpy as np
from numpy.typing import NDArray

from coopera.heap import trim_heap
from coopera.home.geometry import Array
from coopera.home.model import Home
from coopera.sim.dressing import Dressing
from coopera.sim.engine import Appearance, Depth, Engine, Image, Quality, Shot, Snapshot
from coopera.sim.home_shapes import mesh_stamps
from coopera.sim.look import Look, look_of, newest_look
from coopera.sim.mujoco import GL_BACKEND
from coopera.sim.mujoco.cameras import MujocoCameras
from coopera.sim.mujoco.gl import open_gl
from coopera.sim.mujoco.world import MujocoWorld
from coopera.sim.plan_cache import PlanCache
from coopera.sim.skills import Skills
from coopera.sim.visuals import look_name


def create() -> Engine:
    return MujocoEngine()


class MujocoEngine(Skills):
    def __init__(self) -> None:
        self._home: Home | None = None
        self._appearance, self._can_draw, self._drew_own_meshes = Appearance(), False, False
        self._cameras: dict[Look, MujocoCameras] = {}

    def check(self) -> dict[str, str]:
        open_gl().free()
        self._can_draw = True
        return {name: metadata.version(name) for name in ("mujoco", "mink")}

    def load(self, home: Home, appearance: Appearance) -> None:
        # A home's own mesh files may have changed, though the home has not.
        looks_the_same = (home, appearance) == (self._home, self._appearance) and not self._drew_own_meshes
        if home != self._home:  # in a household, only the human changes from hour to hour
            self.world, self._home = MujocoWorld(home), home
            libraries = [metadata.version(name) for name in ("mujoco", "mink", "gymnasium-robotics")]
            self.world.plans = PlanCache.on_disk(home, libraries)
        self._appearance, self._dressing = appearance, Dressing()
        while self._cameras and not looks_the_same:
            self._cameras.popitem()[1].close()

    def look(self) -> str:
        """Building the cameras is slow, and they may never be used. Only a home's own mesh files can fail there."""
        if mesh_stamps(self.world.home):
            self._cameras_in(look_of(self.world.home.edition))
        elif not self._can_draw:
            self.check()
        return look_name()

    def renderer(self) -> str:
        """This must not open the cameras, which is slow, because the frames may all be in the cache."""
        name, stamps = f"mujoco {mujoco.__version__} {GL_BACKEND} {look_name()}", mesh_stamps(self.world.home)
        return f"{name} {stamps}" if stamps else name

    def dress(self, dressing: Dressing) -> None:
        self._dressing = dressing  # it is applied when the cameras are next used, which may be never

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality = "draft") -> Image:
        cameras = self._cameras_in(newest_look()) if shot else self.cameras
        return cameras.render(snapshot, shot, size, quality)

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        return self.cameras.depth(snapshot, size)

    def segmentation(self, snapshot: Snapshot, size: Sequence[int]) -> NDArray[np.uint16]:
        return self.cameras.segmentation(snapshot, size)

    def camera_pose(self, snapshot: Snapshot) -> Array:
        return self.cameras.aim(snapshot, None, 1.0)

    @property
    def cameras(self) -> MujocoCameras:
        """The cameras that draw what Fetch sees."""
        return self._cameras_in(look_of(self.world.home.edition))

    def _cameras_in(self, look: Look) -> MujocoCameras:
        if look not in self._cameras:
            self._cameras[look] = MujocoCameras(self.world.home, self._appearance, look)
            self._drew_own_meshes = bool(mesh_stamps(self.world.home))
            trim_heap()
        if (cameras := self._cameras[look]).dressing is not self._dressing:
            cameras.dress(self._dressing)
        return cameras
