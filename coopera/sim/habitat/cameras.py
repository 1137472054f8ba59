"""Draws a snapshot through Habitat's RGB sensors, and leaves the simulator as it was."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from typing import Any

import habitat_sim
import magnum as mn
import numpy as np

from coopera.home.geometry import Pose
from coopera.sim.cutaway import in_the_way
from coopera.sim.engine import SHOT_FIELD_OF_VIEW, Image, Shot, Snapshot
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.habitat import axes
from coopera.sim.habitat.world import HabitatWorld
from coopera.sim.posture import root
from coopera.sim.visuals import SKY
from coopera.sim.world import OUT_OF_SIGHT

_HEAD, _THIRD = "agent_0_head_rgb", "agent_1_third_rgb"
_LIGHTS = {(0, -1, 0): 0.92, (0.94, 0.33, 0): 0.72, (-0.47, 0.33, 0.82): 0.72, (-0.47, 0.33, -0.82): 0.72}
"""The strength of the agents' light in each direction. It comes from all round, since Habitat does not turn a skin's
normals with its limbs. A home and its items have their light baked in."""
_FAR_AWAY = mn.Vector3(0, -1000, 0)
_SMOOTHING = 2  # Habitat has no anti-aliasing, so a shot is drawn larger and averaged


class Cameras:
    def __init__(self, sim: Any, world: HabitatWorld) -> None:
        self._sim, self._world = sim, world
        gfx = habitat_sim.gfx
        lights = [gfx.LightInfo(mn.Vector4(*towards, 0), mn.Color3(strength)) for towards, strength in _LIGHTS.items()]
        sim.set_light_setup(lights, gfx.DEFAULT_LIGHTING_KEY)
        for item in world.objects.values():
            item.set_light_setup(gfx.NO_LIGHT_KEY)

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int]) -> Image:
        (width, height), now = size, Snapshot(self._world.fetch, self._world.posture, self._world.item_rows())
        try:
            self._arrange(snapshot)
            heights = dict(zip(self._world.rows, snapshot.items[:, 2]))
            hidden = [thing for item, thing in self._world.objects.items() if heights[item] <= OUT_OF_SIGHT]
            if shot is None:
                camera = self._world.head_camera()
                eye, focus = camera[:3, 3], camera[:3, 3] + camera[:3, 0]
                return self._draw(self._sensor(_HEAD, width, height, HEAD_FIELD_OF_VIEW), eye, focus, hidden)
            hidden += [self._world.fixed[name] for name in in_the_way(self._world.home, shot, root(snapshot.human))]
            behind = Pose(*shot.focus[:2], shot.azimuth).moved(-shot.distance * math.cos(shot.elevation))
            eye = np.array([behind.x, behind.y, shot.focus[2] + shot.distance * math.sin(shot.elevation)])
            sensor = self._sensor(_THIRD, _SMOOTHING * width, _SMOOTHING * height, SHOT_FIELD_OF_VIEW)
            large = self._draw(sensor, eye, shot.focus, hidden)
            cells = (large[i::_SMOOTHING, j::_SMOOTHING] for i in range(_SMOOTHING) for j in range(_SMOOTHING))
            return (np.add.reduce([cell.astype(np.uint16) for cell in cells]) // _SMOOTHING**2).astype(np.uint8)
        finally:
            self._arrange(now)

    def _arrange(self, snapshot: Snapshot) -> None:
        self._world.set_fetch(snapshot.fetch)
        self._world.set_human(snapshot.human)
        changed = (self._world.item_rows() != snapshot.items).any(axis=1)
        for item, row in self._world.rows.items():
            if changed[row]:
                self._world.set_item(item, snapshot.items[row])

    def _sensor(self, name: str, width: int, height: int, field_of_view: float) -> Any:
        """Return the configured sensor, or a twin of it where another size is wanted."""
        sensor = self._sim.get_sensor(name)
        if tuple(sensor.spec.resolution) != (height, width):
            spec = habitat_sim.CameraSensorSpec()
            spec.uuid, spec.resolution = f"{name} {width}x{height}", [height, width]
            sensor = self._sim.sensors.get(spec.uuid) or self._sim.create_sensor(spec, sensor.node.parent)
        camera = sensor.sensor_object
        camera.fov = mn.Deg(math.degrees(2 * math.atan(math.tan(math.radians(field_of_view) / 2) * width / height)))
        camera.near_plane_dist, camera.far_plane_dist = 0.1, 60.0
        sensor.spec.clear_color = mn.Color4(*SKY, 1)
        return sensor

    def _draw(self, sensor: Any, eye: Any, focus: Any, hidden: list[Any]) -> Image:
        start, end = (mn.Vector3(axes.point(Pose(x, y), z)) for x, y, z in (eye, focus))
        mount = sensor.node.parent.absolute_transformation()
        sensor.node.transformation = mount.inverted() @ mn.Matrix4.look_at(start, end, mn.Vector3.y_axis())
        with _out_of_view(hidden):
            sensor.draw_observation()
        return np.ascontiguousarray(sensor.get_observation()[:, :, :3])


@contextlib.contextmanager
def _out_of_view(things: list[Any]) -> Iterator[None]:
    """Hide objects from the camera for a while, by moving their visual nodes. Their collision bodies stay."""
    nodes = [(thing.visual_scene_nodes[0], thing.visual_scene_nodes[0].translation) for thing in things]
    try:
        for node, _ in nodes:
            node.translation = _FAR_AWAY
        yield
    finally:
        for node, place in nodes:
            node.translation = place
