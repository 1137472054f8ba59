"""Tests Fetch for collisions with itself, using two invisible copies far below the home. See `assets.SHELLS`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import magnum as mn
from habitat_sim.physics import CollisionGroupHelper, CollisionGroups, MotionType

from coopera.sim.habitat.assets import RANKS, SHELLS, shell_group
from coopera.sim.habitat.kinematics import LINKS
from coopera.sim.world import OUT_OF_SIGHT


class Shells:
    def __init__(self, sim: Any, folder: Path) -> None:
        for rank in range(RANKS):  # a link takes its group's mask when it is loaded, so the masks come first
            _set_mask(shell_group("inner", rank), sum(shell_group("outer", other) for other in range(rank, RANKS)))
            _set_mask(shell_group("outer", rank), sum(shell_group("inner", other) for other in range(rank + 1)))
        add = sim.get_articulated_object_manager().add_articulated_object_from_urdf
        self._bodies = [add(str(folder / f"{name}.urdf")) for name in SHELLS]
        for body in self._bodies:
            body.motion_type, body.translation = MotionType.KINEMATIC, mn.Vector3(0, 2 * OUT_OF_SIGHT, 0)
        self.ids = {body.object_id for body in self._bodies}
        self._joints = [body.get_link_joint_pos_offset(body.get_link_id_from_name(link)) for link in LINKS]
        self._positions: list[float] = body.joint_positions
        self._shape: list[float] = []

    def pose(self, shape: list[float]) -> None:
        """Pose both copies. `shape` has a joint value for each of LINKS."""
        if shape != self._shape:
            self._shape = shape
            for joint, value in zip(self._joints, shape):
                self._positions[joint] = value
            for body in self._bodies:
                body.joint_positions = self._positions
        self._bodies[0].awake = True


def _set_mask(group: int, mask: int) -> None:
    CollisionGroupHelper.set_mask_for_group(CollisionGroups(group), CollisionGroups(mask))
