"""Draws a snapshot through Fetch's head camera, or from above with the walls in the way cut off."""

from __future__ import annotations

import importlib
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, first_line
from coopera.home.geometry import Pose
from coopera.home.model import PARCELS, Home
from coopera.sim import posture
from coopera.sim.body import build_body
from coopera.sim.cutaway import in_the_way, rooms_in_view
from coopera.sim.engine import SHOT_FIELD_OF_VIEW, Appearance, Image, Shot, Snapshot
from coopera.sim.mujoco import GL_BACKEND
from coopera.sim.mujoco.fetch import CAMERA, joint_addresses
from coopera.sim.mujoco.scenery import Scenery
from coopera.sim.visuals import AssetLibrary
from coopera.sim.world import OUT_OF_SIGHT

_HIDDEN = 5  # a geom group that is not drawn


class Cameras:
    def __init__(self, home: Home, appearance: Appearance, cache: Path) -> None:
        self._gl = open_gl()
        self._home = home
        self._body = build_body(appearance)
        library = AssetLibrary(cache)
        self.look = library.name
        self._model = model = Scenery(home, self._body, library).model
        model.vis.global_.fovy = SHOT_FIELD_OF_VIEW
        model.vis.map.znear, model.vis.map.zfar = 0.1 / model.stat.extent, 60 / model.stat.extent
        self._data = mujoco.MjData(model)
        self._scene = mujoco.MjvScene(model, maxgeom=model.ngeom + 10)
        self._scene.flags[mujoco.mjtRndFlag.mjRND_SHADOW] = self._scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION] = 0
        self._options = mujoco.MjvOption()
        self._options.sitegroup[:] = 0
        self._contexts: dict[bool, Any] = {}
        self._joints = joint_addresses(model)
        self._items = [model.body(f"item {item}").mocapid[0] for item in (*home.items, *PARCELS)]

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int]) -> Image:
        self._arrange(snapshot)
        camera = mujoco.MjvCamera()
        if shot is None:
            camera.type, camera.fixedcamid = mujoco.mjtCamera.mjCAMERA_FIXED, self._model.camera(CAMERA).id
        else:
            camera.lookat[:], camera.distance = shot.focus, shot.distance
            camera.azimuth, camera.elevation = math.degrees(shot.azimuth), -math.degrees(shot.elevation)
        self._hide(camera, shot, posture.root(snapshot.human), size[0] / size[1])
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(self._model, self._data, self._options, None, camera, everything, self._scene)
        context = self._context(size, smooth=shot is not None)
        viewport, pixels = mujoco.MjrRect(0, 0, *size), np.empty((size[1], size[0], 3), np.uint8)
        mujoco.mjr_render(viewport, self._scene, context)
        mujoco.mjr_readPixels(pixels, None, viewport, context)
        return np.ascontiguousarray(pixels[::-1])

    def close(self) -> None:
        for context in self._contexts.values():
            context.free()
        self._gl.free()

    def _context(self, size: Sequence[int], smooth: bool) -> Any:
        if smooth not in self._contexts:
            self._model.vis.quality.offsamples = 4 if smooth else 0
            self._contexts[smooth] = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50)
        context = self._contexts[smooth]
        if (context.offWidth, context.offHeight) != tuple(size):
            mujoco.mjr_resizeOffscreen(*size, context)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, context)
        return context

    def _arrange(self, snapshot: Snapshot) -> None:
        model, data = self._model, self._data
        data.qpos[self._joints] = snapshot.fetch
        data.mocap_pos[self._items] = snapshot.items[:, :3]
        data.mocap_quat[self._items] = Rotation.from_euler("ZYX", snapshot.items[:, 3:]).as_quat()[:, [3, 0, 1, 2]]
        for bone, (turn, shift) in self._body.skeleton.pose(snapshot.human).items():
            index = model.body(f"bone {bone}").mocapid[0]
            data.mocap_pos[index] = shift
            mujoco.mju_mat2Quat(data.mocap_quat[index], turn.ravel())
        data.mocap_pos[model.body("shadow").mocapid[0], :2] = snapshot.human[[posture.X, posture.Y]]
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        mujoco.mj_camlight(model, data)

    def _hide(self, camera: Any, shot: Shot | None, human: Pose, aspect: float) -> None:
        """Leave out what is cut away, and what cannot be seen: MuJoCo draws every geom that it is given."""
        model, data = self._model, self._data
        mujoco.mjv_updateCamera(model, data, camera, self._scene)
        lens = self._scene.camera[0]
        offset = data.geom_xpos - lens.pos
        depth, slope = offset @ lens.forward, lens.frustum_top / lens.frustum_near
        hidden = data.geom_xpos[:, 2] < OUT_OF_SIGHT / 2
        for axis, limit in ((lens.up, slope), (np.cross(lens.forward, lens.up), slope * aspect)):
            hidden |= (abs(offset @ axis) - limit * depth) / math.hypot(1, limit) > model.geom_rbound + 0.05
        if shot is None:
            eye = Pose(lens.pos[0], lens.pos[1], math.atan2(lens.forward[1], lens.forward[0]))
            x, y, _ = data.geom_xpos.T
            near = np.zeros(model.ngeom, dtype=bool)
            for room in rooms_in_view(self._home, eye):
                near |= (room.west - 0.1 < x) & (x < room.east + 0.1) & (room.south - 0.1 < y) & (y < room.north + 0.1)
            hidden |= ~near & (model.geom_type == mujoco.mjtGeom.mjGEOM_MESH)
        else:
            names = in_the_way(self._home, shot, human)
            hidden |= np.isin(model.geom_bodyid, [model.body(name).id for name in names])
        model.geom_group[:] = np.where(hidden, _HIDDEN, 0)


def open_gl() -> Any:
    try:
        context = importlib.import_module(f"mujoco.{GL_BACKEND}").GLContext(16, 16)
        context.make_current()
    except Exception as error:  # a missing library surfaces as nearly any kind of error
        raise InputError(
            f"No OpenGL for rendering (MUJOCO_GL={GL_BACKEND}: {first_line(error)}). "
            "On Debian or Ubuntu, install Mesa: sudo apt-get install libegl1 libgl1 libopengl0 libgl1-mesa-dri"
        ) from None
    return context
