"""Draws a snapshot through Fetch's head camera, or from above with the walls in the way hidden."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import cv2
import mujoco
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Pose
from coopera.home.model import PARCELS, Home
from coopera.home.scene_home import SceneHome
from coopera.sim import posture
from coopera.sim.bearing import as_drawn
from coopera.sim.body import cached_body
from coopera.sim.cutaway import behind_walls, in_the_way, rooms_in_view, within
from coopera.sim.dressing import Dressing, instances
from coopera.sim.engine import SHOT_FIELD_OF_VIEW, Appearance, Depth, Image, Quality, Shot, Snapshot
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.lighting import camera_pose, coarse, relit, with_contact_shadows
from coopera.sim.look import Look
from coopera.sim.mujoco.fetch import CAMERA, joint_addresses
from coopera.sim.mujoco.gl import open_gl
from coopera.sim.mujoco.model_dressing import ModelDressing
from coopera.sim.mujoco.person import Person
from coopera.sim.mujoco.scenery import BLOB_SHADOW, Scenery
from coopera.sim.visuals import AssetLibrary
from coopera.sim.world import OUT_OF_SIGHT

_HIDDEN = 5  # a geom group that is not drawn
_NEAR, _FAR, _SHADOWED = 0.1, 60.0, 6.0
_OPAQUE = 0.995  # MuJoCo's own threshold
_FLAG = mujoco.mjtRndFlag
_BY_ID = [int(_FLAG.mjRND_SEGMENT), int(_FLAG.mjRND_IDCOLOR)]


class MujocoCameras:
    def __init__(self, home: Home, appearance: Appearance, look: Look) -> None:
        self._gl = open_gl()
        self._home, self._look = home, look
        self._body = cached_body(appearance, look)
        library = AssetLibrary()
        self._scenery = Scenery(home, self._body, library)
        self._model = model = self._scenery.model
        model.vis.global_.fovy = SHOT_FIELD_OF_VIEW
        model.vis.map.znear, model.vis.map.zfar = _NEAR / model.stat.extent, _FAR / model.stat.extent
        model.vis.map.shadowclip = _SHADOWED / model.stat.extent
        self._data = mujoco.MjData(model)
        self._scene = mujoco.MjvScene(model, maxgeom=model.ngeom + 10)
        self._scene.flags[_FLAG.mjRND_REFLECTION] = 0
        self._options = mujoco.MjvOption()
        self._options.sitegroup[:] = 0
        self._contexts: dict[Quality, Any] = {}
        self._joints = joint_addresses(model)
        self._items = [model.body(f"item {item}").mocapid[0] for item in (*home.items, *PARCELS)]
        self._person = Person(model, self._body)
        self._of_the_building = np.array([self._scenery.instance_of(body) == "building" for body in range(model.nbody)])
        self._blobs = np.isclose(model.geom_rgba, BLOB_SHADOW).all(axis=1)
        self._key_light = model.light_dir[-2].copy(), model.light_diffuse[-2].copy()
        self._model_dressing = ModelDressing(model, home)
        self.dress(Dressing())

    def dress(self, dressing: Dressing) -> None:
        self.dressing, self._light = dressing, dressing.light
        self._model_dressing.apply(dressing, self._data)
        self._gl.make_current()
        for texture in self._person.wear(dressing.clothes):
            for context in self._contexts.values():
                mujoco.mjr_uploadTexture(self._model, context, texture)

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality) -> Image:
        fine = quality == "presentation"
        self._cast_shadows(shot if fine else None)
        pose = self.aim(snapshot, shot, size[0] / size[1])
        image, buffer = self._draw(size, quality, depth=fine or self._light is not None)
        if not (fine or self._light):
            return image
        depth = _metres(buffer if fine else coarse(buffer))
        if self._light:
            image = relit(image, depth, pose, SHOT_FIELD_OF_VIEW if shot else HEAD_FIELD_OF_VIEW, self._light)
        return with_contact_shadows(image, depth) if fine else image

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        """What is transparent has no depth."""
        self.aim(snapshot, None, size[0] / size[1], self._model.geom_rgba[:, 3] < _OPAQUE)
        return _metres(self._draw_by_id(size, depth=True)[1])

    def segmentation(self, snapshot: Snapshot, size: Sequence[int], alone: str | None = None) -> NDArray[np.uint16]:
        """Label each pixel with its instance. With `alone`, only that item is drawn, as if nothing hid it."""
        model, ids = self._model, {name: index for index, name in enumerate(instances(self._home))}
        self._options.flags[mujoco.mjtVisFlag.mjVIS_SKIN] = alone is None
        others = model.geom_bodyid != model.body(f"item {alone}").id if alone else self._blobs
        self.aim(snapshot, None, size[0] / size[1], others)
        self._options.flags[mujoco.mjtVisFlag.mjVIS_SKIN] = True
        table = np.zeros(self._scene.ngeom + 1, np.uint16)
        for geom in self._scene.geoms[: self._scene.ngeom]:
            body = None if geom.objtype == mujoco.mjtObj.mjOBJ_SKIN else model.geom_bodyid[geom.objid]
            table[geom.segid + 1] = ids["human" if body is None else self._scenery.instance_of(body)]
        colours = self._draw_by_id(size, depth=False)[0].astype(np.uint16)
        return table[colours[:, :, 0] + 256 * colours[:, :, 1]]

    def aim(self, snapshot: Snapshot, shot: Shot | None, aspect: float, hidden: Any = False) -> Array:
        """Set up the scene of a snapshot without the `hidden` geoms, and return the camera's pose."""
        self._arrange(snapshot)
        camera = mujoco.MjvCamera()
        if shot is None:
            camera.type, camera.fixedcamid = mujoco.mjtCamera.mjCAMERA_FIXED, self._model.camera(CAMERA).id
        else:
            camera.lookat[:], camera.distance = shot.focus, shot.distance
            camera.azimuth, camera.elevation = math.degrees(shot.azimuth), -math.degrees(shot.elevation)
        hidden = hidden | self._unseen(camera, shot, posture.root(snapshot.human), aspect)
        self._model.geom_group[:] = np.where(hidden, _HIDDEN, 0)
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(self._model, self._data, self._options, None, camera, everything, self._scene)
        left, right = self._scene.camera
        return camera_pose((left.pos + right.pos).astype(float) / 2, left.forward.astype(float))

    def close(self) -> None:
        self._gl.make_current()
        for context in self._contexts.values():
            context.free()
        self._gl.free()

    def _draw(self, size: Sequence[int], quality: Quality, *, depth: bool) -> tuple[Image, Depth]:
        """Return the image of the scene that `aim` set up and, if `depth` is true, what its depth buffer holds."""
        context, viewport = self._context(size, quality), mujoco.MjrRect(0, 0, *size)
        pixels = np.empty((size[1], size[0], 3), np.uint8)
        buffer = np.empty((size[1] if depth else 1, size[0]), np.float32)
        mujoco.mjr_render(viewport, self._scene, context)
        mujoco.mjr_readPixels(pixels, buffer if depth else None, viewport, context)
        return np.asarray(cv2.flip(pixels, 0, pixels)), np.asarray(cv2.flip(buffer, 0, buffer))

    def _draw_by_id(self, size: Sequence[int], *, depth: bool) -> tuple[Image, Depth]:
        """Give each geom a flat colour, which is its number. That takes half the time of shading it."""
        self._scene.flags[_BY_ID] = 1
        drawn = self._draw(size, "draft", depth=depth)
        self._scene.flags[_BY_ID] = 0
        return drawn

    def _context(self, size: Sequence[int], quality: Quality) -> Any:
        self._gl.make_current()
        if quality not in self._contexts:
            settings = self._model.vis.quality
            settings.offsamples, settings.shadowsize = (4, 4096) if quality == "presentation" else (0, 0)
            self._contexts[quality] = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50)
            self._contexts[quality].readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR
        context = self._contexts[quality]
        if (context.offWidth, context.offHeight) != tuple(size):
            mujoco.mjr_resizeOffscreen(*size, context)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, context)
        return context

    def _cast_shadows(self, shot: Shot | None) -> None:
        """Have the main light cast shadows round a shot's focus.

        Without a shot there are none, because the ceiling would put everything in shadow.
        """
        model, (direction, strength) = self._model, self._key_light
        self._scene.flags[_FLAG.mjRND_SHADOW] = model.light_castshadow[-2] = shot is not None
        model.light_dir[-2] = self._light.sun if shot and self._light else direction
        model.light_diffuse[-2] = strength * (1.25 if shot else 1)
        if shot:
            model.light_pos[-2] = shot.focus - 2 * _SHADOWED * model.light_dir[-2]

    def _arrange(self, snapshot: Snapshot) -> None:
        model, data = self._model, self._data
        data.qpos[self._joints] = snapshot.fetch
        data.mocap_pos[self._items] = snapshot.items[:, :3]
        data.mocap_quat[self._items] = Rotation.from_euler("ZYX", snapshot.items[:, 3:]).as_quat()[:, [3, 0, 1, 2]]
        self._person.pose(data, self._body.skeleton.pose(*as_drawn(self._home, snapshot, self._look)))
        data.mocap_pos[model.body("shadow").mocapid[0], :2] = snapshot.human[[posture.X, posture.Y]]
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        mujoco.mj_camlight(model, data)

    def _unseen(self, camera: Any, shot: Shot | None, human: Pose, aspect: float) -> NDArray[np.bool_]:
        """Mark the geoms that are hidden or out of view. MuJoCo would otherwise spend time on drawing them."""
        model, data = self._model, self._data
        mujoco.mjv_updateCamera(model, data, camera, self._scene)
        lens = self._scene.camera[0]
        hidden = np.ones(model.ngeom, bool)
        geoms = self._in_the_picture(lens, aspect)
        if shot:
            names = in_the_way(self._home, shot, human)
            bodies = [mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_BODY, name) for name in names]
            geoms = geoms[~np.isin(model.geom_bodyid[geoms], bodies)]
        elif not isinstance(self._home, SceneHome):  # An imported scene has no doors, which tell what is in view.
            eye = Pose(lens.pos[0], lens.pos[1], math.atan2(lens.forward[1], lens.forward[0]))
            points, is_mesh = data.geom_xpos[geoms, :2], model.geom_type[geoms] == mujoco.mjtGeom.mjGEOM_MESH
            elsewhere = is_mesh & ~within(rooms_in_view(self._home, eye), points)
            behind = behind_walls(self._home, eye, points, model.geom_rbound[geoms])
            geoms = geoms[~elsewhere & (~behind | self._of_the_building[model.geom_bodyid[geoms]])]
        hidden[geoms] = False
        return hidden

    def _in_the_picture(self, lens: Any, aspect: float) -> NDArray[np.intp]:
        """Return the geoms whose bounding sphere, and then whose bounding box, reaches into a camera's view."""
        model, data, slope = self._model, self._data, lens.frustum_top / lens.frustum_near
        sides = ((lens.up, slope), (np.cross(lens.forward, lens.up), slope * aspect))
        normals = np.array([sign * axis - most * lens.forward for axis, most in sides for sign in (1, -1)], float)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)  # They point out of the view's four sides.
        # A shadow can come from outside the picture, and the lens is one of a stereo pair.
        margin = 1.5 if self._scene.flags[_FLAG.mjRND_SHADOW] else 0.05
        beyond = normals @ data.geom_xpos.T - (normals @ lens.pos + margin)[:, None]
        geoms = np.flatnonzero((beyond.max(axis=0) < model.geom_rbound) & (data.geom_xpos[:, 2] > OUT_OF_SIGHT / 2))
        turned, box = normals @ data.geom_xmat[geoms].reshape(-1, 3, 3), model.geom_aabb[geoms, :, None]
        nearest = beyond.T[geoms] + (turned @ box[:, :3] - abs(turned) @ box[:, 3:])[:, :, 0]
        return geoms[nearest.max(axis=1) < 0]


def _metres(buffer: Depth) -> Depth:
    metres = _NEAR * _FAR / (_NEAR + (_FAR - _NEAR) * buffer)
    metres[metres > _FAR / 2] = 0
    return np.asarray(metres, np.float32)
