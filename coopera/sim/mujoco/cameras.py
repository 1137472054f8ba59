"""Draws a snapshot through Fetch's head camera, or from above with the walls in the way hidden."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import mujoco
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Pose
from coopera.home.model import OPENINGS, PARCELS, WALL_HEIGHT, Home
from coopera.sim import posture
from coopera.sim.bearing import as_drawn, restaged
from coopera.sim.body import cached_body
from coopera.sim.cutaway import in_the_way
from coopera.sim.dressing import Dressing, instances
from coopera.sim.engine import SHOT_FIELD_OF_VIEW, Appearance, Depth, Image, Quality, Shot, Snapshot
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW, LENS_ROOM
from coopera.sim.in_use import PROPS, prop_rows, with_worn
from coopera.sim.lighting import camera_pose, coarse, relit
from coopera.sim.look import Look
from coopera.sim.mujoco.classic import ClassicRenderer
from coopera.sim.mujoco.culling import behind_walls, in_other_rooms, in_the_picture
from coopera.sim.mujoco.fetch import CAMERA, joint_addresses
from coopera.sim.mujoco.model_dressing import ModelDressing
from coopera.sim.mujoco.person import Person
from coopera.sim.mujoco.scenery import BLOB_SHADOW, Scenery
from coopera.sim.visuals import CEILING, SKY, AssetLibrary
from coopera.sim.world import OUT_OF_SIGHT

if TYPE_CHECKING:
    from coopera.sim.mujoco.filament import FilamentRenderer

_HIDDEN = 5  # a geom group that is not drawn
_AWAY = np.array([0, 0, OUT_OF_SIGHT, 0, 0, 0])
_NEAR, _FAR = 0.1, 60.0
_OPAQUE = 0.995  # MuJoCo's own threshold
_LONGEST_SHADOW = 1.0


class MujocoCameras:
    def __init__(self, home: Home, appearance: Appearance, look: Look) -> None:
        self._home, self._look = home, look
        self._body = cached_body(appearance, look)
        library = AssetLibrary()
        self._scenery = Scenery(home, self._body, library, look)
        self._model = model = self._scenery.model
        model.vis.global_.fovy = SHOT_FIELD_OF_VIEW
        model.vis.map.znear, model.vis.map.zfar = _NEAR / model.stat.extent, _FAR / model.stat.extent
        self._data = mujoco.MjData(model)
        self._scene = mujoco.MjvScene(model, maxgeom=model.ngeom + 10)
        self._scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION] = 0
        self._options = mujoco.MjvOption()
        self._options.sitegroup[:] = 0
        self._classic: ClassicRenderer | None = None
        self._filament: FilamentRenderer | None = None
        self._joints = joint_addresses(model)
        self._props = list(PROPS) if look.modelled_people else []
        things = [*(f"item {item}" for item in (*home.items, *PARCELS)), *(f"clutter {one}" for one in self._props)]
        self._things = [model.body(name).mocapid[0] for name in things]
        self._person = Person(model, self._body)
        self._links = np.flatnonzero(model.body_rootid[model.geom_bodyid] == model.body("base_link").id)
        self._instances = np.array([self._scenery.instance_of(body) for body in range(model.nbody)])[model.geom_bodyid]
        self._of_the_building = self._instances == "building"
        self._blobs = np.isclose(model.geom_rgba, BLOB_SHADOW).all(axis=1)
        self._model_dressing = ModelDressing(model)
        self.dress(Dressing())

    def dress(self, dressing: Dressing) -> None:
        self.dressing, self._light = dressing, dressing.light
        self._model_dressing.apply(dressing, self._data)
        textures = self._person.wear(dressing.clothes)
        if self._classic:
            self._classic.upload(textures)
        if self._filament:
            self._filament.dress(self._light)

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality) -> Image:
        if quality != "draft":
            return self._present(snapshot, shot, size, quality)
        pose = self.aim(snapshot, shot, size[0] / size[1])
        self._scene.flags[mujoco.mjtRndFlag.mjRND_SKYBOX] = bool(shot) or not self._home.walls  # or it is never seen
        image, buffer = self._draw(size, depth=self._light is not None)
        if self._light is None:
            return image
        depth, light = _metres(coarse(buffer)), self._light
        if shot is None:
            return relit(image, depth, pose, HEAD_FIELD_OF_VIEW, light)
        # The light is too coarse for the edge of a dark sky, so the sky is painted in afterwards.
        image = relit(image, depth, pose, SHOT_FIELD_OF_VIEW, replace(light, sky=light.ambient))
        image[buffer < _NEAR / _FAR] = (255 * np.multiply(SKY, light.sky)).clip(0, 255)
        return image

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        """What is transparent has no depth."""
        self.aim(snapshot, None, size[0] / size[1], self._model.geom_rgba[:, 3] < _OPAQUE)
        return _metres(self._draw(size, depth=True, by_id=True)[1])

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
        colours = self._draw(size, depth=False, by_id=True)[0].astype(np.uint16)
        return table[colours[:, :, 0] + 256 * colours[:, :, 1]]

    def aim(
        self, snapshot: Snapshot, shot: Shot | None, aspect: float, hidden: Any = False, margin: Any = 0.01
    ) -> Array:
        """Set up the scene of a snapshot without the `hidden` geoms, and return the camera's pose.

        The scene holds only what comes within `margin` metres of the view.
        """
        self._arrange(snapshot, shot)
        camera, lens = self._camera(shot)
        hidden = hidden | self._unseen(lens, shot, posture.root(snapshot.human), aspect, margin)
        self._model.geom_group[:] = np.where(hidden, _HIDDEN, 0)
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(self._model, self._data, self._options, None, camera, everything, self._scene)
        left, right = self._scene.camera
        return camera_pose((left.pos + right.pos).astype(float) / 2, left.forward.astype(float))

    def close(self) -> None:
        if self._classic:
            self._classic.close()

    def _draw(self, size: Sequence[int], *, depth: bool, by_id: bool = False) -> tuple[Image, Depth]:
        """Draw the scene that `aim` set up."""
        self._classic = self._classic or ClassicRenderer(self._model)
        return self._classic.draw(self._scene, size, depth=depth, by_id=by_id)

    def _present(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality) -> Image:
        if self._filament is None:
            from coopera.sim.mujoco.filament import FilamentRenderer

            # The building would keep out the one light that casts shadows.
            openings = [f"piece {piece.id}" for piece in self._home.pieces.values() if piece.kind in OPENINGS]
            casts = ~self._of_the_building & ~np.isin(self._instances, openings)
            self._filament = FilamentRenderer(self._model, casts, self._scenery.wall_lamps)
            self._filament.dress(self._light)
        margin = self._model.geom_rbound.clip(max=_LONGEST_SHADOW)  # A shadow can come from outside the picture.
        self.aim(snapshot, shot, size[0] / size[1], self._blobs, margin)
        focus = Pose(*shot.focus[:2]) if shot else snapshot.base
        return self._filament.draw(self._scene, self._data, focus, size, quality)

    def _camera(self, shot: Shot | None) -> tuple[Any, Any]:
        """Return MuJoCo's description of a camera, and its lens: where it is, and what it takes in."""
        camera = mujoco.MjvCamera()
        if shot is None:
            camera.type, camera.fixedcamid = mujoco.mjtCamera.mjCAMERA_FIXED, self._model.camera(CAMERA).id
        else:
            camera.lookat[:], camera.distance = shot.focus, shot.distance
            camera.azimuth, camera.elevation = math.degrees(shot.azimuth), -math.degrees(shot.elevation)
        mujoco.mjv_updateCamera(self._model, self._data, camera, self._scene)
        return camera, mujoco.mjv_averageCamera(*self._scene.camera)

    def _arrange(self, snapshot: Snapshot, shot: Shot | None) -> None:
        model, data = self._model, self._data
        snapshot = restaged(self._home, snapshot, self._look)
        data.qpos[self._joints] = snapshot.fetch
        skeleton, drawn = self._body.skeleton, as_drawn(self._home, snapshot, self._look)
        items = with_worn(self._home, snapshot.items, skeleton, *drawn)
        props = prop_rows(self._home, snapshot, self.dressing, shot)
        rows = np.vstack([items, *(props.get(name, _AWAY) for name in self._props)])
        data.mocap_pos[self._things] = rows[:, :3]
        data.mocap_quat[self._things] = Rotation.from_euler("ZYX", rows[:, 3:]).as_quat()[:, [3, 0, 1, 2]]
        self._person.pose(data, skeleton.pose(*drawn))
        data.mocap_pos[model.body("shadow").mocapid[0], :2] = snapshot.human[[posture.X, posture.Y]]
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        mujoco.mj_camlight(model, data)

    def _unseen(self, lens: Any, shot: Shot | None, human: Pose, aspect: float, margin: Any) -> NDArray[np.bool_]:
        """Mark the geoms that a shot cuts away, and those that are out of view."""
        model, data = self._model, self._data
        cut = set(in_the_way(self._home, shot, human) if shot else ())
        if lens.pos[2] < WALL_HEIGHT - 0.2 and self._home.room_at(Pose(*lens.pos[:2])) and self._home.walls:
            cut.discard(CEILING)  # It hides nothing from a camera that is in the room.
        bodies = [mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_BODY, name) for name in cut]
        geoms = in_the_picture(model, data, lens, aspect, margin)
        geoms = geoms[~np.isin(model.geom_bodyid[geoms], bodies)]
        if shot is None and self._home.walls and not self._look.decor:
            geoms = geoms[~in_other_rooms(self._home, model, data, self._scene.camera[0], self._of_the_building)[geoms]]
        walls = [wall.box for n, wall in enumerate(self._home.walls) if wall.box.z == 0 and f"wall {n}" not in cut]
        hidden = np.ones(model.ngeom, bool)
        hidden[geoms] = behind_walls(model, data, lens.pos.astype(float), geoms, walls)
        if shot is None and self._look.clear_lens:
            links, boxes = self._links, model.geom_aabb[self._links]
            eyes = ((lens.pos - data.geom_xpos[links])[:, None] @ data.geom_xmat[links].reshape(-1, 3, 3))[:, 0]
            hidden[links] |= np.linalg.norm(np.maximum(abs(eyes - boxes[:, :3]) - boxes[:, 3:], 0), axis=1) < LENS_ROOM
        return hidden


def _metres(buffer: Depth) -> Depth:
    metres = _NEAR * _FAR / (_NEAR + (_FAR - _NEAR) * buffer)
    metres[metres > _FAR / 2] = 0
    return np.asarray(metres, np.float32)
