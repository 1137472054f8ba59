"""Writes shapes and skins as binary glTF, with y up."""

from __future__ import annotations

import io
import json
import struct
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.sim.furniture_package import NO_TEXTURE, MeshPart
from coopera.sim.habitat.axes import TO_HABITAT
from coopera.sim.home_shapes import KTX2, ScenePart
from coopera.sim.visuals import GLOWING, Primitive, Shape

_AMBIENT = 0.64
_LAMPS = np.array([(0.17, -0.17, 0.17), (-0.12, 0.09, 0.12), (0.06, 0.07, 0)])
"""A vector for each lamp. It points towards the lamp, and its length is the lamp's strength."""
_MATTE, _UNLIT = "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit"
_BASIS = "KHR_texture_basisu"
_COMPONENTS = {"float32": 5126, "uint32": 5125, "uint16": 5123}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def write_shapes(path: Path, shapes: Iterable[Shape], *, join: bool = False) -> None:
    """Write shapes with their light baked in. Habitat's lit shaders make them dark and shiny, and are slow on a CPU.

    With `join`, those without a texture become one part. That is quicker to draw, but rounds some pixels differently.
    """
    file, plain, colours = Glb(), [], []
    for shape in shapes:
        part = meshed(shape)
        light = _AMBIENT + (part.normals @ _LAMPS.T).clip(0).sum(axis=1)
        light = np.outer(np.maximum(light.clip(0, 1), shape.finish in GLOWING), np.ones(3))
        part = turned(part, TO_HABITAT[:3, :3])
        if part.texture.size or not join:
            file.add(part, light=light)
        else:
            plain.append(part)
            colours.append(light * part.colour[:3].clip(0, 1))
    if plain:
        file.add(_joined(plain), light=np.concatenate(colours))
    file.write(path)


def _joined(parts: list[MeshPart]) -> MeshPart:
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    faces = np.concatenate([part.faces + start for part, start in zip(parts, starts)])
    vertices, normals = (np.concatenate([getattr(part, name) for part in parts]) for name in ("vertices", "normals"))
    return MeshPart(vertices, normals, np.zeros((len(vertices), 2)), faces, np.ones(4), NO_TEXTURE)


def meshed(shape: Shape) -> MeshPart:
    part = shape.solid if isinstance(shape.solid, MeshPart) else _triangulated(shape.solid)
    part = turned(part, Rotation.from_rotvec([0, 0, shape.yaw]).as_matrix())
    return replace(part, vertices=part.vertices + shape.centre)


def turned(part: MeshPart, turn: Array) -> MeshPart:
    return replace(part, vertices=part.vertices @ turn.T, normals=part.normals @ turn.T)


def untextured(mesh: Any, colour: Array) -> MeshPart:
    """Convert an untextured trimesh, keeping its sharp edges."""
    mesh = trimesh.graph.smooth_shade(mesh, angle=0.7, facet_minarea=None)
    uv = np.zeros((len(mesh.vertices), 2))
    return MeshPart(mesh.vertices, mesh.vertex_normals, uv, mesh.faces, colour, NO_TEXTURE)


def _triangulated(solid: Primitive) -> MeshPart:
    x, y, z = solid.extent
    if solid.form == "can":
        mesh = trimesh.creation.cylinder(min(x, y) / 2, z, sections=14)
    elif solid.form == "rod":
        mesh = trimesh.creation.cylinder(min(y, z) / 2, segment=[(-x / 2, 0, 0), (x / 2, 0, 0)], sections=14)
    elif solid.form == "ball":
        mesh = trimesh.creation.icosphere(2, 0.5).apply_scale(solid.extent)
    else:
        mesh = trimesh.creation.box(solid.extent)
    return untextured(mesh, solid.colour)


class Glb:
    """Builds a .glb file of one mesh, with a primitive for each part.

    trimesh cannot be used, since it writes no skins.
    """

    def __init__(self) -> None:
        self._binary = bytearray()
        self._primitives: list[dict[str, Any]] = []
        self._textures: dict[bytes, int] = {}
        self._tables: dict[str, list[Any]] = {}

    def add(self, part: MeshPart, *, light: Array | None = None, weights: Array | None = None) -> None:
        """Add a part.

        `light` is a colour for each vertex. If it is given, it is baked in and the part is drawn unlit. `weights`
        makes the part a skin, and has a column for each joint.
        """
        lengths = np.linalg.norm(part.normals, axis=1, keepdims=True)
        normals = np.where(lengths > 1e-6, part.normals / lengths.clip(1e-6), (0, 1, 0))
        attributes = {"POSITION": self._array(part.vertices), "NORMAL": self._array(normals)}
        surface: dict[str, Any] = {"baseColorFactor": part.tint.clip(0, 1).tolist(), "metallicFactor": 0}
        packed = part.image if isinstance(part, ScenePart) else b""
        if part.texture.size:
            Image.fromarray(part.texture).save(png := io.BytesIO(), "PNG", compress_level=1)
            packed = png.getvalue()
        if packed:
            surface["baseColorTexture"] = {"index": self._texture(packed)}
            attributes["TEXCOORD_0"] = self._array(part.uv)
        if weights is not None:
            joints = np.argsort(-weights, axis=1)[:, :4]
            shares = np.take_along_axis(weights, joints, axis=1)
            attributes["JOINTS_0"] = self._array(joints, "uint16")
            attributes["WEIGHTS_0"] = self._array(shares / shares.sum(axis=1, keepdims=True))
        if light is None:
            diffuse = {key.replace("baseColor", "diffuse"): value for key, value in surface.items() if "Color" in key}
            extensions = {_MATTE: {**diffuse, "specularFactor": [0, 0, 0]}}
        else:
            attributes["COLOR_0"], extensions = self._array(light), {_UNLIT: {}}
        material = {"pbrMetallicRoughness": surface, "extensions": extensions}
        indices = self._array(part.faces.reshape(-1, 1), "uint32")
        primitive = {"attributes": attributes, "indices": indices, "material": self._entry("materials", material)}
        self._primitives.append(primitive)

    def write(self, path: Path, joints: Mapping[str, Array] | None = None) -> None:
        """Write the file. For a skin, `joints` maps each joint's name to its position in the rest pose."""
        nodes: list[dict[str, Any]] = [{"mesh": 0}]
        if joints:
            nodes += [{"name": name, "translation": place.tolist()} for name, place in joints.items()]
            unbind = np.tile(np.eye(4).ravel(), (len(joints), 1))
            unbind[:, 12:15] = -np.array(list(joints.values()))
            skin = {"joints": list(range(1, len(nodes))), "inverseBindMatrices": self._array(unbind)}
            nodes[0]["skin"] = self._entry("skins", skin)
            nodes[0]["rotation"] = [0.5**0.5, 0, 0, 0.5**0.5]  # Habitat assumes that a skin has z up, and rotates it
        extensions = [_MATTE, _UNLIT]
        if any(image.startswith(KTX2) for image in self._textures):
            extensions.append(_BASIS)
        document = {
            "asset": {"version": "2.0"},
            "extensionsUsed": extensions,
            "scene": 0,
            "scenes": [{"nodes": [len(nodes)]}],
            "nodes": [*nodes, {"children": list(range(len(nodes)))}],
            "meshes": [{"primitives": self._primitives}],
            "buffers": [{"byteLength": len(self._binary)}],
            **self._tables,
        }
        text = json.dumps(document).encode()
        text += b" " * (-len(text) % 4)
        parts = ((b"JSON", text), (b"BIN", bytes(self._binary)))
        chunks = b"".join(struct.pack("<I4s", len(content), kind) + content for kind, content in parts)
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)

    def _texture(self, packed: bytes) -> int:
        if packed not in self._textures:
            kind = "ktx2" if packed.startswith(KTX2) else "png" if packed.startswith(b"\x89PNG") else "jpeg"
            source = {"source": self._entry("images", {"bufferView": self._view(packed), "mimeType": f"image/{kind}"})}
            self._textures[packed] = self._entry(
                "textures", {"extensions": {_BASIS: source}} if kind == "ktx2" else source
            )
        return self._textures[packed]

    def _array(self, values: Any, component: str = "float32") -> int:
        values = np.ascontiguousarray(values, component)
        accessor = {
            "bufferView": self._view(values.tobytes()),
            "componentType": _COMPONENTS[component],
            "type": _TYPES[values.shape[1]],
            "count": len(values),
            "min": values.min(axis=0).tolist(),
            "max": values.max(axis=0).tolist(),
        }
        return self._entry("accessors", accessor)

    def _view(self, content: bytes) -> int:
        view = self._entry("bufferViews", {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(content)})
        self._binary += content + bytes(-len(content) % 4)
        return view

    def _entry(self, table: str, entry: Any) -> int:
        self._tables.setdefault(table, []).append(entry)
        return len(self._tables[table]) - 1
