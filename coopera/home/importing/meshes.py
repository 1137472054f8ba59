"""What the importer needs from a GLB file: its bounds, and where its walls are."""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation
from trimesh.bounds import corners

from coopera.errors import InputError, first_line
from coopera.home.geometry import Array

_FULL_SCALE = {5120: 127, 5121: 255, 5122: 32767, 5123: 65535}


def corners_of(path: Path) -> Array:
    """Return the eight corners of a model's bounds. They are in its header, so compressed models do too."""
    try:
        with path.open("rb") as file:
            magic, _, _, length, _ = struct.unpack("<4sIII4s", file.read(20))
            if magic != b"glTF":
                raise InputError(f"{path} is not a GLB file. If it is a Git LFS pointer, run `git lfs pull`.")
            document = json.loads(file.read(length))
        roots = document["scenes"][document.get("scene", 0)]["nodes"]
        points = np.concatenate([box for root in roots for box in _boxes(document, root, np.eye(4))])
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, RecursionError, struct.error) as error:
        raise InputError(f"{path} cannot be read: {first_line(error)}") from None
    return corners([points.min(axis=0), points.max(axis=0)])


def triangles_of(path: Path) -> Array:
    corners_of(path)  # for its messages
    try:
        mesh: Any = trimesh.load_mesh(path, skip_materials=True)
        triangles = np.array(mesh.triangles)
    except Exception as error:  # trimesh passes on whatever its parsers raise
        raise InputError(f"{path} cannot be read: {first_line(error)}") from None
    if not triangles.any():
        raise InputError(f"{path} has compressed geometry, which the importer cannot read.")
    return triangles


def section(triangles: Array, height: float, spacing: float) -> Array:
    """Return points in the floor plan, about `spacing` apart, along a level cut through triangles."""
    mesh = trimesh.Trimesh(**trimesh.triangles.to_kwargs(triangles), process=False)
    cuts = trimesh.intersections.mesh_plane(mesh, plane_normal=(0, 0, 1), plane_origin=(0, 0, height))[:, :, :2]
    lines = (np.linspace(start, end, 2 + int(min(math.dist(start, end), 100) / spacing)) for start, end in cuts)
    return np.concatenate([np.zeros((0, 2)), *lines])


def _boxes(document: Any, index: int, above: Array) -> Iterator[Array]:
    node, local = document["nodes"][index], np.eye(4)
    local[:3, :3] = Rotation.from_quat(node.get("rotation", (0, 0, 0, 1))).as_matrix() * node.get("scale", 1)
    local[:3, 3] = node.get("translation", 0)
    matrix = above @ (np.reshape(node["matrix"], (4, 4)).T if "matrix" in node else local)
    for primitive in document["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ():
        accessor = document["accessors"][primitive["attributes"]["POSITION"]]
        unit = _FULL_SCALE[accessor["componentType"]] if accessor.get("normalized") else 1
        yield corners([accessor["min"], accessor["max"]]) / unit @ matrix[:3, :3].T + matrix[:3, 3]
    for child in node.get("children", ()):
        yield from _boxes(document, child, matrix)
