"""Finds routes on Habitat's navmesh, which is rebuilt when something on the floor is in the way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import habitat_sim
import magnum as mn
import numpy as np

from coopera.home.geometry import Box, Pose
from coopera.sim.habitat import axes
from coopera.sim.habitat.objects import add_box

_CELL = 0.03
_MARGINS = (0.09, 0.01, -0.05)
"""What is added to the body's radius, in the order tried. A shortest path grazes corners, so the widest comes first."""
_OFF_MESH = 0.2


def navmesh_settings(radius: float) -> Any:
    settings = habitat_sim.NavMeshSettings()
    settings.set_defaults()
    settings.cell_size, settings.cell_height, settings.edge_max_error = _CELL, 0.05, 0.8
    settings.agent_radius, settings.agent_height, settings.agent_max_climb = radius - _CELL / 2, 2.0, 0.05
    settings.include_static_objects = True
    return settings


class Navmesh:
    def __init__(self, sim: Any) -> None:
        self._sim = sim
        self._bare, self._cluttered = (lru_cache(maxsize=8)(self._build) for _ in range(2))

    def routes(self, start: Pose, goal: Pose, radius: float, obstacles: Sequence[Box]) -> Iterator[list[Pose]]:
        for margin in _MARGINS:
            path = _shortest(self._bare(radius + margin, ()), start, goal)
            # Only then is it worth the time to build a navmesh with the obstacles.
            if path and not _keeps_clear(path, obstacles, radius + margin):
                path = _shortest(self._cluttered(radius + margin, tuple(obstacles)), start, goal)
            if path:
                yield path

    def _build(self, radius: float, obstacles: tuple[Box, ...]) -> Any:
        settings, pathfinder = navmesh_settings(radius), habitat_sim.PathFinder()
        blocks = [add_box(self._sim, box.width, box.depth, 1.0) for box in obstacles]
        for block, box in zip(blocks, obstacles):
            block.transformation = mn.Matrix4(axes.placed(box.pose.x, box.pose.y, 0, box.pose.yaw))
            block.motion_type = habitat_sim.physics.MotionType.STATIC
        self._sim.recompute_navmesh(pathfinder, settings)
        for block in blocks:
            self._sim.get_rigid_object_manager().remove_object_by_id(block.object_id)
        return pathfinder


def _shortest(pathfinder: Any, start: Pose, goal: Pose) -> list[Pose]:
    """Return the shortest path, or an empty list if there is none."""
    path, ends = habitat_sim.ShortestPath(), [mn.Vector3(axes.point(end)) for end in (start, goal)]
    snapped = [pathfinder.snap_point(end) for end in ends]
    if all((on - end).length() < _OFF_MESH for on, end in zip(snapped, ends)):
        path.requested_start, path.requested_end = snapped
        if pathfinder.find_path(path):
            return [start, *(Pose(float(x), -float(z)) for x, _, z in path.points[1:-1]), goal]
    return []


def _keeps_clear(path: list[Pose], obstacles: Sequence[Box], radius: float) -> bool:
    legs = (np.linspace((a.x, a.y), (b.x, b.y), 2 + int(a.distance(b) / _CELL)) for a, b in zip(path, path[1:]))
    x, y = np.concatenate(list(legs)).T
    gaps = (box.distance(x, y) for box in obstacles)
    # A path may come as close to an obstacle as its own start or end is.
    return all(gap.min() >= min(radius, gap[0], gap[-1]) for gap in gaps)
