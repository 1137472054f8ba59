"""The Engine interface on MuJoCo."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from coopera.home.model import Home
from coopera.sim.engine import Appearance, Engine, Image, Shot, Snapshot
from coopera.sim.mujoco.cameras import Cameras, open_gl
from coopera.sim.mujoco.world import MujocoWorld
from coopera.sim.skills import Skills


def create(cache: Path) -> Engine:
    return MujocoEngine(cache)


class MujocoEngine(Skills):
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._cameras: Cameras | None = None

    def check(self) -> dict[str, str]:
        open_gl().free()
        return {name: metadata.version(name) for name in ("mujoco", "mink")}

    def load(self, home: Home, appearance: Appearance) -> None:
        self.world, self._appearance = MujocoWorld(home), appearance
        if self._cameras is not None:
            self._cameras.close()
            self._cameras = None

    def look(self) -> str:
        return self._open_cameras().look

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int]) -> Image:
        return self._open_cameras().render(snapshot, shot, size)

    def _open_cameras(self) -> Cameras:
        self._cameras = self._cameras or Cameras(self.world.home, self._appearance, self._cache)
        return self._cameras
