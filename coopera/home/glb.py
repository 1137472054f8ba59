"""Reads a GLB file. trimesh drops KTX2 images and texture transforms, and Habitat's scenes have both."""

from __future__ import annotations

import contextlib
import json
import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, first_line
from coopera.home.geometry import Array

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_COLUMNS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_COMPRESSED = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")
_TRIANGLES = 4
_MAX_NODES = 100_000


@dataclass(frozen=True, eq=False)
class MaterialMesh:
    """The triangles of one material, anticlockwise from outside."""

    vertices: Array
    normals: Array | None
    uv: Array
    faces: NDArray[np.int64]
    colour: Array
    """Linear red, green and blue, and opacity."""
    image: bytes
    """The texture's encoded image, or nothing if the material has only a colour."""
    two_sided: bool


def corners(low: Array, high: Array) -> Array:
    return np.array(list(product(*np.transpose([low, high]))), float)


def bounds_of(path: Path) -> Array:
    """Return the corners of a model's bounds, taken node by node as Habitat does. Only the header is read."""

    def within(node: Any) -> Array:
        parts = [within(document["nodes"][child]) for child in node.get("children", ())]
        for primitive in document["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ():
            accessor = document["accessors"][primitive["attributes"]["POSITION"]]
            parts.append(corners(accessor["min"], accessor["max"]) / _unit(accessor))
        points, matrix = np.concatenate([np.zeros((0, 3)), *parts]), _matrix(node)
        return (
            corners(points.min(axis=0), points.max(axis=0)) @ matrix[:3, :3].T + matrix[:3, 3]
            if len(points)
            else points
        )

    with _opened(path) as (document, _):
        if not len(found := within(_root(document))):
            raise ValueError("it has no mesh")
        return found


def surfaces_of(path: Path, placement: Array) -> list[MaterialMesh]:
    """Read a model, and move it by a 4 by 4 matrix."""
    with _opened(path) as (document, file):
        if set(_COMPRESSED) & set(document.get("extensionsRequired", ())):
            raise InputError(f"{path} has compressed geometry, which COOPERA cannot read.")
        binary, pending, found = file.read()[8:], [(_root(document), placement)], list[MaterialMesh]()
        for _ in range(_MAX_NODES):
            if not pending:
                return found
            node, above = pending.pop()
            matrix = above @ _matrix(node)
            pending += [(document["nodes"][child], matrix) for child in node.get("children", ())]
            for primitive in document["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ():
                if primitive.get("mode", _TRIANGLES) == _TRIANGLES and np.linalg.det(matrix):
                    found.append(_surface(document, binary, primitive, matrix))
        raise ValueError(f"it has more than {_MAX_NODES:,} nodes")


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Any]]:
    try:
        with path.open("rb") as file:
            magic, _, _, length, _ = struct.unpack("<4sIII4s", file.read(20))
            if magic != b"glTF":
                raise InputError(f"{path} is not a GLB file. If it is a Git LFS pointer, run `git lfs pull`.")
            yield json.loads(file.read(length)), file
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error) as error:
        raise InputError(f"{path} cannot be read: {first_line(error)}") from None


def _root(document: Any) -> Any:
    return {"children": document["scenes"][document.get("scene", 0)]["nodes"]}


def _matrix(node: Any) -> Array:
    if "matrix" in node:
        return np.reshape(node["matrix"], (4, 4)).T
    local = np.eye(4)
    local[:3, :3] = Rotation.from_quat(node.get("rotation", (0, 0, 0, 1))).as_matrix() * node.get("scale", 1)
    local[:3, 3] = node.get("translation", 0)
    return local


def _unit(accessor: Any) -> int:
    return np.iinfo(_TYPES[accessor["componentType"]]).max if accessor.get("normalized") else 1


def _surface(document: Any, binary: bytes, primitive: Any, matrix: Array) -> MaterialMesh:
    def read(index: int) -> Array:
        accessor = document["accessors"][index]
        view, kind = document["bufferViews"][accessor["bufferView"]], np.dtype(_TYPES[accessor["componentType"]])
        columns, start = _COLUMNS[accessor["type"]], view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        strides = view.get("byteStride", columns * kind.itemsize), kind.itemsize
        return np.ndarray((accessor["count"], columns), kind, binary, start, strides).astype(float) / _unit(accessor)

    attributes, turn = primitive["attributes"], matrix[:3, :3]
    vertices = read(attributes["POSITION"]) @ turn.T + matrix[:3, 3]
    normals = read(attributes["NORMAL"]) @ np.linalg.inv(turn) if "NORMAL" in attributes else None
    faces = (read(primitive["indices"]) if "indices" in primitive else np.arange(len(vertices))).astype(np.int64)
    if faces.max(initial=0) >= len(vertices) or not np.isfinite(vertices).all():
        raise ValueError("a mesh is damaged")
    material = document["materials"][primitive["material"]] if "material" in primitive else {}
    older = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness")
    paint, key = (older, "diffuse") if older else (material.get("pbrMetallicRoughness", {}), "baseColor")
    colour = np.array(paint.get(f"{key}Factor", (1, 1, 1, 1) if material else (0.6, 0.6, 0.6, 1)), float).reshape(4)
    colour[3] = colour[3] if material.get("alphaMode") == "BLEND" else 1
    uv, image, used = np.zeros((len(vertices), 2)), b"", paint.get(f"{key}Texture")
    if used and (layer := f"TEXCOORD_{used.get('texCoord', 0)}") in attributes:
        uv, image = _moved(read(attributes[layer]), used), _image(document, binary, used["index"])
    faces = faces.reshape(-1, 3)[:, :: -1 if np.linalg.det(turn) < 0 else 1]
    return MaterialMesh(vertices, normals, uv, faces, colour, image, bool(material.get("doubleSided")))


def _moved(uv: Array, texture: Any) -> Array:
    change = texture.get("extensions", {}).get("KHR_texture_transform", {})
    cos, sin = math.cos(change.get("rotation", 0)), math.sin(change.get("rotation", 0))
    return (uv * change.get("scale", 1)) @ np.array([[cos, -sin], [sin, cos]]) + change.get("offset", 0)


def _image(document: Any, binary: bytes, index: int) -> bytes:
    """Return a texture's standard image if it has one, and otherwise the image that an extension gives it."""
    texture = document["textures"][index]
    sources = [entry["source"] for entry in (texture, *texture.get("extensions", {}).values()) if "source" in entry]
    if not sources or "bufferView" not in document["images"][sources[0]]:
        return b""
    view = document["bufferViews"][document["images"][sources[0]]["bufferView"]]
    return binary[view.get("byteOffset", 0) : view.get("byteOffset", 0) + view["byteLength"]]
