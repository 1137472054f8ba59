"""The simulator's state: Fetch, the items and the human among the home's solid boxes. Nothing here is drawn."""

from __future__ import annotations

import math
from typing import Any

import mujoco
import numpy as np

from coopera.home.geometry import Array, Box, Pose, wrap
from coopera.home.model import PARCELS, Home, Station
from coopera.sim.mujoco.fetch import GRIP, fetch_spec, joint_addresses

OUT_OF_SIGHT = -10.0
"""The height at which parcels wait until they are supplied."""
_TOUCH = 0.002
_SOLID, _ITEM, _ROBOT, _BODY = 1, 2, 4, 8


class World:
    def __init__(self, home: Home) -> None:
        self.items = {**home.items, **PARCELS}
        self._rows = {item: row for row, item in enumerate(self.items)}
        spec = fetch_spec()
        spec.memory = 20_000_000
        spec.add_exclude(bodyname1="torso_lift_link", bodyname2="shoulder_lift_link")  # only their hulls meet
        for geom in spec.geoms:
            finger, hand = "finger" in geom.name, "gripper" in geom.name
            geom.margin = 0
            geom.contype = _SOLID if finger else _SOLID | _ITEM | _ROBOT
            geom.conaffinity = 0 if finger else _ROBOT if hand else _ROBOT | _BODY
        for index, wall in enumerate(home.walls):
            _add_solid(spec.worldbody, f"a wall of the {wall.room}#{index}", wall.box)
        for piece in home.pieces.values():
            if piece.mount != "flat":
                _add_solid(spec.worldbody, f"the {piece.id}", piece.box)
        for part, box in (
            ("torso", Box(Pose(0, 0), -0.1, 0.46, 0.32, 0.95)),
            ("legs", Box(Pose(0, 0), 0, 0.4, 0.6, 0.6)),
        ):
            _add_solid(spec.worldbody.add_body(name=part, mocap=True), f"the human#{part}", box)
        for item in self.items.values():
            body = spec.worldbody.add_body(name=f"item {item.id}")
            body.add_freejoint()
            _add_solid(body, f"the {item.id}#item", Box(Pose(0, 0), 0, *item.size)).conaffinity = _ITEM
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)
        self._joints = joint_addresses(self.model)
        self._item_qpos = self.data.qpos[len(self._joints) :].reshape(-1, 7)
        self._tilts = np.zeros((len(self.items), 2))
        self.carried: str | None = None
        self._hang = np.zeros(4)

    @property
    def fetch(self) -> Array:
        joints: Array = self.data.qpos[self._joints]
        return joints

    def set_fetch(self, joints: Array) -> None:
        self.data.qpos[self._joints] = joints
        mujoco.mj_kinematics(self.model, self.data)
        if self.carried is not None:
            grip, heading = self.grip()
            forward, left, up, turn = self._hang
            pose = Pose(grip[0], grip[1], heading).moved(forward, left, turn)
            self.set_item(self.carried, np.array([pose.x, pose.y, grip[2] + up, pose.yaw, 0.0, 0.0]))

    def set_item(self, item: str, row: Array) -> None:
        self._item_qpos[self._rows[item]] = (*row[:3], math.cos(row[3] / 2), 0, 0, math.sin(row[3] / 2))
        self._tilts[self._rows[item]] = row[4:]

    def set_human(self, station: Station) -> None:
        hip = station.height + (0.9 if station.posture == "stand" else 0.09)
        ahead = {"stand": 0.0, "sit": 0.25, "lie": 0.5}[station.posture]
        for index, (pose, z) in enumerate(((station.pose, hip), (station.pose.moved(ahead), hip - 0.5))):
            self.data.mocap_pos[index] = pose.x, pose.y, z
            self.data.mocap_quat[index] = math.cos(pose.yaw / 2), 0, 0, math.sin(pose.yaw / 2)

    def item_rows(self) -> Array:
        yaws = 2 * np.arctan2(self._item_qpos[:, 6], self._item_qpos[:, 3])
        return np.column_stack([self._item_qpos[:, :3], yaws, self._tilts])

    def item_pose(self, item: str) -> tuple[Pose, float]:
        x, y, z, yaw, *_ = self.item_rows()[self._rows[item]].tolist()
        return Pose(x, y, wrap(yaw)), z

    def grip(self) -> tuple[Array, float]:
        """Return the point between the fingers, and the heading of the axis that they open along."""
        site = self.data.site(GRIP)
        return site.xpos.copy(), math.atan2(site.xmat[4], site.xmat[1])

    def carry(self, item: str | None) -> None:
        """Hang an item from the fingers. It is pinched at its top, so it stays level."""
        if self.carried is not None:
            self._collide_as(self.carried, 0, _ITEM)
        self.carried = item
        if item is not None:
            (pose, z), (grip, heading) = self.item_pose(item), self.grip()
            self._hang = np.array(
                [*Pose(grip[0], grip[1], heading).local(pose.x, pose.y), z - grip[2], pose.yaw - heading]
            )
            self._collide_as(item, _SOLID | _ITEM | _BODY, 0)

    def obstruction(self) -> str | None:
        """Name something that Fetch, or what it carries, is inside of."""
        mujoco.mj_kinematics(self.model, self.data)
        mujoco.mj_collision(self.model, self.data)
        depths = self.data.contact.dist
        if not len(depths) or depths.min() > -_TOUCH:
            return None
        names = [self.model.geom(geom).name for geom in self.data.contact.geom[depths.argmin()]]
        others = [name for name in names if " " in name and name != f"the {self.carried}#item"]
        return others[0].split("#")[0] if others else "Fetch's own body"

    def _collide_as(self, item: str, contype: int, conaffinity: int) -> None:
        body = self.model.body(f"item {item}")
        self.model.geom_contype[body.geomadr[0]] = self.model.body_contype[body.id] = contype
        self.model.geom_conaffinity[body.geomadr[0]] = self.model.body_conaffinity[body.id] = conaffinity


def _add_solid(body: Any, name: str, box: Box) -> Any:
    return body.add_geom(
        name=name,
        contype=0,
        conaffinity=_SOLID,
        type=mujoco.mjtGeom.mjGEOM_BOX,
        size=[box.depth / 2, box.width / 2, box.height / 2],
        pos=[box.pose.x, box.pose.y, box.z + box.height / 2],
        quat=[math.cos(box.pose.yaw / 2), 0, 0, math.sin(box.pose.yaw / 2)],
    )
