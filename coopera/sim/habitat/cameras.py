"""Draws a snapshot through Habitat's sensors, and leaves the simulator as it was."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import cv2
import habitat_sim
import magnum as mn
import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array, Pose
from coopera.sim.bearing import as_drawn, restaged
from coopera.sim.cutaway import in_the_way
from coopera.sim.dressing import CLUTTER, Dressing
from coopera.sim.engine import FRAME_SIZE, SHOT_FIELD_OF_VIEW, Depth, Image, Quality, Shot, Snapshot
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.habitat import axes
from coopera.sim.habitat.objects import add_clutter
from coopera.sim.habitat.semantic_ids import SemanticIds
from coopera.sim.habitat.world import HabitatWorld
from coopera.sim.in_use import PROPS, prop_rows, with_worn
from coopera.sim.lighting import LIGHT_STRIDE, camera_pose, relit
from coopera.sim.look import look_of
from coopera.sim.posture import root
from coopera.sim.visuals import SKY
from coopera.sim.world import OUT_OF_SIGHT

_HEAD, _THIRD = "agent_0_head_rgb", "agent_1_third_rgb"
_LIGHTS = {(0, -1, 0): 0.92, (0.94, 0.33, 0): 0.72, (-0.47, 0.33, 0.82): 0.72, (-0.47, 0.33, -0.82): 0.72}
"""The direction and the strength of each light that falls on Fetch and the human.

The light comes from all sides, because Habitat does not turn a skin's normals with its limbs. The home and its items
are not lit by it, since their light is baked in.
"""
_FAR_AWAY = mn.Vector3(0, -1000, 0)
_SMOOTHING = 2  # Habitat has no anti-aliasing, so a picture is drawn at twice the size and scaled down
_PARKED = (0, 0, 10 * OUT_OF_SIGHT, 0)
_PLANES = 0.1, 60.0
_NO_DEPTH = np.zeros(0, np.float32)
_TYPE = habitat_sim.SensorType


class HabitatCameras:
    def __init__(self, sim: Any, world: HabitatWorld) -> None:
        self._sim, self._world = sim, world
        gfx = habitat_sim.gfx
        lights = [gfx.LightInfo(mn.Vector4(*towards, 0), mn.Color3(strength)) for towards, strength in _LIGHTS.items()]
        sim.set_light_setup(lights, gfx.DEFAULT_LIGHTING_KEY)
        self._clutter = {thing.id: add_clutter(sim, thing.kind) for thing in CLUTTER.values()}
        self._props = list(PROPS) if look_of(world.home.edition).modelled_people else []
        self._clutter |= {name: add_clutter(sim, name) for name in self._props}
        for item in (*world.objects.values(), *self._clutter.values()):
            item.set_light_setup(gfx.NO_LIGHT_KEY)
        self.change_human()

    def change_human(self) -> None:
        self._semantic_ids = SemanticIds(self._sim, self._world, self._clutter)
        self.dress(Dressing())

    def dress(self, dressing: Dressing) -> None:
        self._dressing = dressing
        for name, thing in self._clutter.items():
            pose = dressing.clutter.get(name)
            thing.transformation = mn.Matrix4(axes.placed(*((pose.x, pose.y, 0, pose.yaw) if pose else _PARKED)))

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality) -> Image:
        light, scale = self._dressing.light, 1 if quality == "draft" else _SMOOTHING
        with self._view(snapshot, shot, (scale * size[0], scale * size[1])) as (draw, pose):
            if light or self._dressing.colours:
                sensor = draw(_TYPE.SEMANTIC)
                image = self._semantic_ids.recoloured(_colours(sensor), _observed(sensor), self._dressing)
            else:
                image = _colours(draw(_TYPE.COLOR))
            depth = _observed(draw(_TYPE.DEPTH, LIGHT_STRIDE)) if light else _NO_DEPTH
        if light:
            image = relit(image, depth, pose, SHOT_FIELD_OF_VIEW if shot else HEAD_FIELD_OF_VIEW, light)
        return image if scale == 1 else np.asarray(cv2.resize(image, tuple(size), interpolation=cv2.INTER_AREA))

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        with self._view(snapshot, None, size) as (draw, _):
            return _observed(draw(_TYPE.DEPTH))

    def segmentation(self, snapshot: Snapshot, size: Sequence[int]) -> NDArray[np.uint16]:
        with self._view(snapshot, None, size) as (draw, _):
            return self._semantic_ids.segmentation(_observed(draw(_TYPE.SEMANTIC)), _observed(draw(_TYPE.DEPTH)))

    def camera_pose(self, snapshot: Snapshot) -> Array:
        with self._view(snapshot, None, FRAME_SIZE) as (_, pose):
            return pose

    @contextlib.contextmanager
    def _view(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int]) -> Iterator[tuple[Any, Array]]:
        """Pose the simulator as in a snapshot, until the `with` block ends.

        Yield a function that draws with a type of sensor and returns that sensor, together with the camera's pose.
        """
        now = Snapshot(self._world.joints, self._world.posture, self._world.item_rows.copy())
        look = look_of((home := self._world.home).edition)
        snapshot = restaged(home, snapshot, look)
        try:
            drawn = as_drawn(home, snapshot, look)
            items = with_worn(home, snapshot.items, self._world.retargeter.skeleton, *drawn)
            self._arrange(replace(snapshot, items=items))
            self._world.set_human(*drawn)
            props = prop_rows(home, snapshot, self._dressing, shot)
            for name in self._props:
                row = props[name].tolist() if name in props else _PARKED
                self._clutter[name].transformation = mn.Matrix4(axes.placed(*row))
            heights = dict(zip(self._world.rows, snapshot.items[:, 2]))
            hidden = [thing for item, thing in self._world.objects.items() if heights[item] <= OUT_OF_SIGHT]
            if shot is None:
                camera = self._world.head_camera()
                pose, lens = camera_pose(camera[:3, 3], camera[:3, 0]), (_HEAD, HEAD_FIELD_OF_VIEW)
            else:
                names, fixed = in_the_way(home, shot, root(snapshot.human)), self._world.fixed
                hidden += [fixed[name] for name in names if name in fixed]
                pose, lens = camera_pose(shot.eye, shot.focus - shot.eye), (_THIRD, SHOT_FIELD_OF_VIEW)
            nodes = [thing.visual_scene_nodes[0] for thing in hidden]
            if shot is None and look.clear_lens:
                nodes += self._world.links_at_the_lens()
            with _out_of_view(nodes):

                def draw(kind: Any, stride: int = 1) -> Any:
                    return self._draw(self._sensor(*lens, kind, size[0] // stride, size[1] // stride), pose)

                yield draw, pose
        finally:
            self._arrange(now)

    def _arrange(self, snapshot: Snapshot) -> None:
        self._world.set_fetch(snapshot.fetch)
        self._world.sync()
        self._world.set_human(snapshot.human)
        changed = (self._world.item_rows != snapshot.items).any(axis=1)
        for item, row in self._world.rows.items():
            if changed[row]:
                self._world.set_item(item, snapshot.items[row])

    def _sensor(self, name: str, field_of_view: float, kind: Any, width: int, height: int) -> Any:
        """Return the sensor that the config names, or a second one in its place if another size or type is wanted."""
        sensor = self._sim.get_sensor(name)
        if (*sensor.spec.resolution, sensor.spec.sensor_type) != (height, width, kind):
            spec = habitat_sim.CameraSensorSpec()
            spec.uuid, spec.resolution, spec.sensor_type = f"{name} {kind} {width}x{height}", [height, width], kind
            # Habitat computes depth from the clipping planes that a sensor was created with.
            spec.near, spec.far = _PLANES
            spec.channels = 4 if kind == _TYPE.COLOR else 1
            sensor = self._sim.sensors.get(spec.uuid) or self._new_sensor(spec, sensor.node.parent)
        camera = sensor.sensor_object
        camera.fov = mn.Deg(math.degrees(2 * math.atan(math.tan(math.radians(field_of_view) / 2) * width / height)))
        camera.near_plane_dist, camera.far_plane_dist = _PLANES
        sensor.spec.clear_color = mn.Color4(*SKY, 1)
        return sensor

    def _new_sensor(self, spec: Any, parent: Any) -> Any:
        sensor, renderer = self._sim.create_sensor(spec, parent), self._sim.renderer
        if spec.sensor_type == _TYPE.SEMANTIC:  # with this flag it draws the colours too, which saves a pass
            renderer.bind_render_target(sensor.sensor_object, renderer.Flags.VISUALIZE_TEXTURE)
        return sensor

    def _draw(self, sensor: Any, pose: Array) -> Any:
        start, end = (mn.Vector3(axes.point(Pose(x, y), z)) for x, y, z in (pose[:3, 3], pose[:3, 3] + pose[:3, 2]))
        mount = sensor.node.parent.absolute_transformation()
        sensor.node.transformation = mount.inverted() @ mn.Matrix4.look_at(start, end, mn.Vector3.y_axis())
        sensor.draw_observation()
        return sensor


def _observed(sensor: Any) -> NDArray[Any]:
    return np.array(sensor.get_observation())


def _colours(sensor: Any) -> Image:
    height, width = sensor.spec.resolution
    pixels = np.empty((height, width, 4), np.uint8)
    view = mn.MutableImageView2D(mn.PixelFormat.RGBA8_UNORM, (width, height), pixels.reshape(height, -1))
    sensor.sensor_object.render_target.read_frame_rgba(view)
    return np.asarray(cv2.flip(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB), 0), np.uint8)


@contextlib.contextmanager
def _out_of_view(visuals: list[Any]) -> Iterator[None]:
    """Hide objects until the `with` block ends, by moving their visual nodes away. Their collision bodies stay."""
    nodes = [(node, node.translation) for node in visuals]
    try:
        for node, _ in nodes:
            node.translation = _FAR_AWAY
        yield
    finally:
        for node, place in nodes:
            node.translation = place
