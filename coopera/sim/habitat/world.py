"""The state of a RearrangeSim with Fetch as agent 0 and a humanoid as agent 1. Bullet finds the contacts."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import magnum as mn
import numpy as np
from habitat_sim.physics import CollisionGroupHelper, CollisionGroups, MotionType

from coopera.home.geometry import Array, Box, Pose
from coopera.home.model import Home
from coopera.home.scene_home import SceneHome
from coopera.sim.engine import Point
from coopera.sim.fetch import ARM_JOINTS, BASE, LENS_ROOM
from coopera.sim.habitat import axes
from coopera.sim.habitat.kinematics import CAMERA, LINKS, WRIST, Kinematics, grip_of
from coopera.sim.habitat.navmesh import Navmesh
from coopera.sim.habitat.objects import add_box
from coopera.sim.habitat.retargeting import HumanoidRetargeter
from coopera.sim.habitat.shells import Shells
from coopera.sim.posture import at_rest, root, standing
from coopera.sim.skeleton import STIFF, Bearing
from coopera.sim.world import HUMAN_BOXES, OWN_BODY, TOUCH, World

_ROBOT, _CARRIED = CollisionGroups.UserGroup0, CollisionGroups.UserGroup1
_HAND = ("gripper_link", *LINKS[-2:])


class HabitatWorld(World):
    """The `World` of the Habitat engine.

    Fetch's joints are set far more often than Habitat needs them, so they are passed on only by `sync`.
    """

    def __init__(
        self, home: Home, sim: Any, kinematics: Kinematics, retargeter: HumanoidRetargeter, shells: Shells
    ) -> None:
        super().__init__(home)
        self._sim, self._navmesh = sim, Navmesh(sim)
        self._robot, self._human = (sim.get_agent_data(index).articulated_agent for index in (0, 1))
        self._grasp = sim.get_agent_data(0).grasp_mgr
        self._kinematics, self.retargeter, self._shells = kinematics, retargeter, shells
        self._find_objects()
        body = self._robot.sim_obj
        self._joints = [body.get_link_joint_pos_offset(body.get_link_id_from_name(link)) for link in LINKS]
        limits = np.array(body.joint_position_limits)[:, self._joints[: len(ARM_JOINTS)]].clip(-math.tau, math.tau)
        self.arm_limits = limits[0], limits[1]
        self._link_names = {link: body.get_link_name(link) for link in body.get_link_ids()}
        self._blocks = {name: add_box(sim, box.width, box.depth, box.height) for name, box in HUMAN_BOXES.items()}
        self._names.update({block.object_id: "the human" for block in self._blocks.values()})
        self._set_groups()
        self._positions = np.array(body.joint_positions)
        self._synced: list[float] = []
        self._frames = lru_cache(maxsize=2)(lambda link, *shape: kinematics.frames([link], np.array(shape))[link])
        for item in self.items:
            self._read(item)
        self.set_human(at_rest(standing(home.dock)))

    def sync(self) -> None:
        """Pass Fetch's current joint values on to Habitat."""
        body, joints = self._robot.sim_obj, self.joints.tolist()
        (x, y, yaw), shape = joints[BASE], joints[BASE.stop :]
        if joints[BASE] != self._synced[BASE]:
            body.transformation = mn.Matrix4(axes.placed(x, y, 0, yaw))
        if shape != self._synced[BASE.stop :]:
            self._positions[self._joints] = shape
            body.joint_positions = self._positions.tolist()
        self._synced = joints

    def human_root(self) -> Pose:
        x, y, _, yaw, *_ = axes.unplaced(np.array(self._human.base_transformation)).tolist()
        return Pose(x, y, yaw)

    def grip(self) -> tuple[Point, float]:
        point, turn = grip_of(self._link(WRIST))
        return tuple(point.tolist()), math.atan2(turn[1, 1], turn[0, 1])

    def head_camera(self) -> Array:
        """Return the matrix from the head camera's frame (x ahead, z up) to the home's."""
        return self._link(CAMERA)

    def links_at_the_lens(self) -> list[Any]:
        """Return the visual nodes of those of Fetch's links that are too near its head camera to be drawn by it."""
        body, eye = self._robot.sim_obj, axes.TO_HABITAT @ self.head_camera()[:, 3]
        nodes = [nodes[0] for nodes in map(body.get_link_visual_nodes, self._link_names) if nodes]
        near = []
        for node in nodes:
            own, box = np.linalg.solve(node.absolute_transformation(), eye)[:3], node.compute_cumulative_bb()
            if math.dist(own, own.clip(box.min, box.max)) < LENS_ROOM:
                near.append(node)
        return near

    def obstruction(self) -> str | None:
        self.sync()
        self._shells.pose(self._synced[BASE.stop :])
        self._robot.sim_obj.awake = True
        self._sim.perform_discrete_collision_detection()
        contacts = sorted(self._sim.get_physics_contact_points(), key=lambda contact: contact.contact_distance)
        names = (self._obstacle(contact) for contact in contacts if contact.contact_distance < -TOUCH)
        return next(filter(None, names), None)

    def solve(self, point: Array, yaw: float, seed: Array) -> Array | None:
        return self._kinematics.solve(point, yaw, seed, *self.arm_limits)

    def routes(self, start: Pose, goal: Pose, radius: float, obstacles: Sequence[Box]) -> Iterator[list[Pose]]:
        """Yield the navmesh's paths, and then the floor grid's, which may stay clear where all of the others graze
        something.

        An imported scene gets only the grid's paths, because the navmesh does not know where its floor ends.
        """
        if not isinstance(self.home, SceneHome):
            yield from self._navmesh.routes(start, goal, radius, obstacles)
        yield from super().routes(start, goal, radius, obstacles)

    def set_item(self, item: str, row: Array) -> None:
        self.objects[item].transformation = mn.Matrix4(axes.placed(*row.tolist()))
        self._read(item)

    def set_human(self, posture: Array, bearing: Bearing = STIFF) -> None:
        self.posture, body, ground = posture, self._human.sim_obj, root(posture)
        pelvis, turns = self.retargeter.pose(posture, bearing)
        joints = np.tile([0.0, 0.0, 0.0, 1.0], len(body.joint_positions) // 4)
        for link, quaternion in turns.items():
            offset = body.get_link_joint_pos_offset(body.get_link_id_from_name(link))
            joints[offset : offset + 4] = quaternion
        base = mn.Matrix4(axes.placed(ground.x, ground.y, -self._human.params.base_offset.y, ground.yaw))
        sway = self._human.offset_transform_base @ base.inverted() @ mn.Matrix4(pelvis)
        self._human.set_joint_transform(joints.tolist(), sway, base)

    def change_human(self, urdf: str, retargeter: HumanoidRetargeter) -> None:
        self._sim.get_articulated_object_manager().remove_object_by_id(self._human.sim_obj.object_id)
        self._human.urdf_path, self.retargeter = urdf, retargeter
        self._human.reconfigure()
        self._human.sim_obj.override_collision_group(CollisionGroups.Noncollidable)
        self.set_human(self.posture)

    def _obstacle(self, contact: Any) -> str | None:
        """Name what Fetch or its load touches in a contact, or return None if the two are meant to touch."""
        robot, load = self._robot.sim_obj.object_id, self._grasp.snap_idx
        sides = {contact.object_id_a: contact.link_id_a, contact.object_id_b: contact.link_id_b}
        if contact.object_id_a in self._shells.ids:
            return OWN_BODY
        if robot not in sides:
            return next((self._names.get(other) for other in sides if other != load), None) if load in sides else None
        link = self._link_names.get(sides.pop(robot), "base_link")
        (other,) = sides
        if other == load:
            return None if link in _HAND else OWN_BODY
        return None if other in self._item_ids and link in _HAND[1:] else self._names.get(other)

    def _link(self, link: str) -> Array:
        x, y, yaw, *shape = self.joints.tolist()
        cos, sin = math.cos(yaw), math.sin(yaw)
        base = np.array([[cos, -sin, 0, x], [sin, cos, 0, y], [0, 0, 1, 0], [0, 0, 0, 1]])
        return base @ self._frames(link, *shape)

    def _set_human_box(self, name: str, pose: Pose, z: float) -> None:
        self._blocks[name].transformation = mn.Matrix4(axes.placed(pose.x, pose.y, z + HUMAN_BOXES[name].z, pose.yaw))

    def _set_carried(self, item: str, carried: bool) -> None:
        self.objects[item].override_collision_group(_CARRIED if carried else CollisionGroups.Kinematic)
        self.sync()
        if carried:
            self._grasp.snap_to_obj(self.objects[item].object_id, force=False)
        else:
            self._grasp.desnap(True)

    def _read(self, item: str) -> None:
        """Take an item's pose from Habitat, so that predicates are tested on what it holds."""
        super().set_item(item, axes.unplaced(np.array(self.objects[item].transformation)))

    def _find_objects(self) -> None:
        """Map our ids to Habitat's objects. Habitat numbers those of the scene's file first, and then the episode's."""
        manager, info = self._sim.get_rigid_object_manager(), self._sim.ep_info.info
        self._item_ids = set(self._sim.scene_obj_ids)
        everything = sorted(manager.get_objects_by_handle_substring().values(), key=lambda thing: thing.object_id)
        self.fixed = dict(zip(info["fixed"], (thing for thing in everything if thing.object_id not in self._item_ids)))
        self.objects = dict(zip(info["items"], map(manager.get_object_by_id, self._sim.scene_obj_ids)))
        self._names = {thing.object_id: f"the {item}" for item, thing in self.objects.items()}
        pieces = [piece for piece in self.home.pieces if f"piece {piece}" in self.fixed]
        self._names.update({self.fixed[f"piece {piece}"].object_id: f"the {piece}" for piece in pieces})
        for solid in self.home.solids if isinstance(self.home, SceneHome) else ():
            box = solid.box
            block = add_box(self._sim, box.width, box.depth, box.height)
            block.transformation = mn.Matrix4(axes.placed(box.pose.x, box.pose.y, box.z, box.pose.yaw))
            block.motion_type, self._names[block.object_id] = MotionType.STATIC, solid.id
        for index, wall in enumerate(self.home.walls):
            self._names[self.fixed[f"wall {index}"].object_id] = f"a wall of the {wall.room}"

    def _set_groups(self) -> None:
        obstacles = CollisionGroups.Static | CollisionGroups.Kinematic
        masks = {_ROBOT: obstacles | _CARRIED, _CARRIED: obstacles | _ROBOT}
        for group, mask in masks.items():
            CollisionGroupHelper.set_mask_for_group(group, mask)
        self._robot.sim_obj.override_collision_group(_ROBOT)
        self._sim.set_stage_is_collidable(False)  # the stage is only the floor, which Fetch always touches
        self._human.sim_obj.override_collision_group(CollisionGroups.Noncollidable)
