"""A scene as the importer holds it, in a home's axes: x east, y north, z up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from coopera.home.geometry import Array
from coopera.home.glb import surfaces_of
from coopera.home.importing.sampling import wall_points


@dataclass(frozen=True, eq=False)
class Region:
    label: str
    outline: Array
    floor: float


@dataclass(frozen=True, eq=False)
class Placed:
    """A mesh file, and the 4 by 4 matrix that places it in the scene."""

    file: Path
    matrix: Array

    def apply(self, points: Array) -> Array:
        return points @ self.matrix[:3, :3].T + self.matrix[:3, 3]


@dataclass(frozen=True, eq=False)
class Thing:
    template: str
    names: tuple[str, ...]
    """The dataset's names for it, with the most informative first."""
    meshes: tuple[Placed, ...]
    corners: Array
    """The corners of each mesh's bounding box."""
    front: Array
    given: str = ""
    """The class that the user has given it."""


@dataclass(frozen=True, eq=False)
class SourceScene:
    id: str
    regions: list[Region]
    stage: Placed
    things: list[Thing]
    left_out: list[str]
    """A note on each object or region that was left out."""

    @property
    def name(self) -> str:
        return f"Scene {self.id}"[:60]

    @property
    def floor(self) -> float:
        return self.regions[0].floor if self.regions else 0.0

    def building(self) -> Array:
        """Return the triangles of the stage, and of the objects that are walls."""
        walls = (mesh for thing in self.things if thing.names[0] == "wall" for mesh in thing.meshes)
        return triangles_of([self.stage, *walls])

    def walls(self, spacing: float) -> Array:
        """Return the x and y of points on the walls, at a height below any window and above any door's sill."""
        return wall_points(self.building(), self.floor + 0.3, self.floor + 0.4, spacing)


def triangles_of(meshes: Iterable[Placed]) -> Array:
    parts = (part for mesh in meshes for part in surfaces_of(mesh.file, mesh.matrix))
    return np.concatenate([np.zeros((0, 3, 3)), *(part.vertices[part.faces] for part in parts)])


def transformation(turn: Array, shift: Iterable[float] = (0, 0, 0)) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, list(shift)
    return matrix
