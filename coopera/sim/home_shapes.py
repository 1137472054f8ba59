"""Gives the shapes with which one home is drawn: those of scenes/looks.yaml, and the home's own shapes and meshes."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image as PillowImage

from coopera.errors import InputError, first_line
from coopera.home.geometry import Array, Pose, rotation
from coopera.home.glb import MaterialMesh, surfaces_of
from coopera.home.model import CustomItem, Home, Item, Piece
from coopera.home.scene_home import STAGE, Mesh, SceneHome
from coopera.sim.cutaway import slice_name, slice_number
from coopera.sim.decor import Decor
from coopera.sim.engine import Image
from coopera.sim.furnishing import furnished
from coopera.sim.furniture_package import NO_TEXTURE, MeshPart
from coopera.sim.look import Look
from coopera.sim.visuals import CEILING, SHELL, AssetLibrary, Shape, building

KTX2 = b"\xabKTX 20\xbb"
_TEXTURE_SIZE = 1024
_LEAST_OPACITY = 0.6
_FROM_GLTF = np.eye(4)[[2, 0, 1, 3]]
"""In a GLB file y is up, and the front faces z."""
_WEARABLE = {"headphones": "wearable headphones"}
_FLOOR, _OVERHEAD, _JAMB = 0.12, 2.0, 0.35


@dataclass(frozen=True, eq=False)
class ScenePart(MeshPart):
    image: bytes = b""
    """The texture, still encoded as it is in the scene's file."""

    @property
    def tint(self) -> Array:
        return self.colour


class HomeShapes:
    def __init__(self, home: Home, library: AssetLibrary, look: Look, *, decode: bool = True) -> None:
        """If `decode` is false, a scene's textures stay encoded. Only then may they be in the KTX2 format."""
        self._home, self._library, self._decode = home, library, decode
        self._wearable = _WEARABLE if look.modelled_people else {}
        self.decor = Decor(home) if look.decor and not isinstance(home, SceneHome) else None
        self._textures: dict[bytes, Image] = {b"": NO_TEXTURE}
        self._meshes: dict[str, list[Mesh]] = {}
        if isinstance(home, SceneHome):
            self._meshes = {f"piece {piece}": [] for piece in home.pieces if piece not in home.added}
            for mesh in home.meshes:
                self._meshes.setdefault(mesh.of, []).append(mesh)

    def is_own(self, name: str) -> bool:
        """Tell whether `piece ID` or `item ID` is drawn with the home's own shapes or meshes."""
        return name in self._meshes or any(name == f"item {item.id}" for item in self._home.custom_items)

    def building(self) -> dict[str, list[Shape]]:
        """Return the shapes of everything but furniture and items, in named groups that a camera can hide."""
        if not isinstance(self._home, SceneHome):
            return self.decor.building() if self.decor else building(self._home, {}, {})
        groups: dict[str, list[Shape]] = {SHELL: []}
        for mesh in self._meshes.get(STAGE, ()):
            for part in self._parts([mesh], Pose(0, 0), 0):
                names = _slices(part.vertices[part.faces], mesh.box.pose.yaw)
                for name in np.unique(names).tolist():
                    groups.setdefault(name, []).extend(_shapes([_with_faces(part, names == name)]))
        for name in (name for name in self._meshes if name.startswith("object ")):
            groups[name] = _shapes(self._parts(self._meshes[name], Pose(0, 0), 0))
        return {name: shapes for name, shapes in groups.items() if shapes or name == SHELL}

    def piece(self, piece: Piece) -> Iterable[Shape]:
        """Return a piece of furniture's shapes. The origin is the middle of its underside, and its front faces x."""
        box = piece.box
        if self.is_own(name := f"piece {piece.id}"):
            return _shapes(self._parts(self._meshes[name], box.pose, box.z))
        if self.decor:
            return furnished(self._home, piece, self._library)
        return self._library.shapes(piece.kind, (box.width, box.depth, box.height))

    def item(self, item: Item) -> Iterable[Shape]:
        """Return an item's shapes, in the same frame as those of `piece`."""
        if isinstance(item, CustomItem):
            return self._stretched(item) if item.mesh else self._library.shapes(item.kind, item.size, item.look)
        if not self.is_own(name := f"item {item.id}"):
            return self._library.shapes(self._wearable.get(item.kind, item.kind), item.size)
        spot = self._home.layout[item.id]
        return _shapes(self._parts(self._meshes[name], spot.pose, spot.z))

    def _stretched(self, item: CustomItem) -> list[Shape]:
        """Stretch a custom item's mesh to its size. Its glass is drawn as opaque, so that the item can be seen."""
        file, (width, depth, height) = _existing_file(item.mesh), item.size
        points = np.concatenate([np.zeros((0, 3)), *(surface.vertices for surface in surfaces_of(file, _FROM_GLTF))])
        if not len(points):
            raise InputError(f"{file} has no triangles with which to draw the {item.kind}.")
        scale = np.array([depth, width, height]) / np.ptp(points, axis=0).clip(1e-9)
        matrix = np.diag([*scale, 1])
        matrix[:3, 3] = -scale * points.min(axis=0) - (depth / 2, width / 2, 0)
        return _shapes(_part(one, self._texture(file, one.image)) for one in surfaces_of(file, matrix @ _FROM_GLTF))

    def _parts(self, meshes: list[Mesh], origin: Pose, z: float) -> Iterator[ScenePart]:
        for mesh in meshes:
            matrix = np.vstack([np.reshape(mesh.matrix, (3, 4)), [0, 0, 0, 1]])
            matrix[:3, 3] -= origin.x, origin.y, z
            matrix[:3] = rotation(0, 0, -origin.yaw) @ matrix[:3]
            for surface in surfaces_of(file := _existing_file(mesh.file), matrix):
                if surface.colour[3] >= _LEAST_OPACITY:  # glass is left out, or depth and segmentation would stop at it
                    yield _part(surface, self._texture(file, surface.image))

    def _texture(self, file: Path, packed: bytes) -> Image:
        if not self._decode:
            return NO_TEXTURE
        if packed.startswith(KTX2):
            advice = "Use --engine habitat, or --no-frames, or a copy of the dataset with PNG or JPEG textures."
            raise InputError(f"{file} has KTX2 textures, which only Habitat draws. {advice}")
        if packed not in self._textures:
            try:
                image = PillowImage.open(io.BytesIO(packed)).convert("RGB")
            except (OSError, ValueError, PillowImage.DecompressionBombError) as error:
                raise InputError(f"A texture in {file} cannot be read: {first_line(error)}") from None
            image.thumbnail((_TEXTURE_SIZE, _TEXTURE_SIZE))
            self._textures[packed] = np.asarray(image)
        return self._textures[packed]


def mesh_stamps(home: Home) -> list[tuple[int, int]]:
    """Return the size and the time of change of each of a home's mesh files, for use in cache keys."""
    paths = [mesh.file for mesh in home.meshes] if isinstance(home, SceneHome) else []
    paths += [item.mesh for item in home.custom_items if item.mesh]
    files = [_existing_file(path).stat() for path in paths]
    return [(file.st_size, file.st_mtime_ns) for file in files]


def _existing_file(path: str) -> Path:
    if not Path(path).is_file():
        advice = "Put the file in that place to draw the home. Scores and reports do not need it."
        raise InputError(f"This home is drawn with meshes of its own, and {path} is gone. {advice}")
    return Path(path)


def _part(surface: MaterialMesh, texture: Image) -> ScenePart:
    vertices, normals, uv, faces = surface.vertices, surface.normals, surface.uv, surface.faces
    if normals is None:
        corners = vertices[faces]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]).repeat(3, axis=0)
        vertices, uv, faces = corners.reshape(-1, 3), uv[faces.ravel()], np.arange(faces.size).reshape(-1, 3)
    normals = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    if surface.two_sided:
        faces, normals = np.vstack([faces, faces[:, ::-1] + len(vertices)]), np.vstack([normals, -normals])
        vertices, uv = np.vstack([vertices, vertices]), np.vstack([uv, uv])
    colour = np.array([*surface.colour[:3].clip(0, 1) ** (1 / 2.2), 1])
    return ScenePart(vertices, normals, uv, faces, colour, texture, surface.image)


def _with_faces(part: ScenePart, chosen: NDArray[np.bool_]) -> ScenePart:
    """Keep only the chosen faces of a part. MuJoCo needs four vertices in a mesh, so some may be repeated."""
    used, faces = np.unique(part.faces[chosen], return_inverse=True)
    used = np.resize(used, max(len(used), 4))
    vertices, normals, uv = part.vertices[used], part.normals[used], part.uv[used]
    return replace(part, vertices=vertices, normals=normals, uv=uv, faces=faces.reshape(-1, 3))


def _shapes(parts: Iterable[ScenePart]) -> list[Shape]:
    """Turn parts into shapes, without the triangles that have no area."""
    shapes = []
    for part in parts:
        corners = part.vertices[part.faces]
        real = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1) > 1e-10
        if real.any():
            shapes.append(Shape(_with_faces(part, real), np.zeros(3)))
    return shapes


def _slices(triangles: Array, yaw: float) -> NDArray[np.str_]:
    """Name the group that each triangle of a scene's stage belongs to: the ceiling, the floor or a slice of wall.

    A door's jamb goes into the same slice as the wall that it ends.
    """
    plan = np.stack(Pose(0, 0, yaw).local(triangles[:, :, 0], triangles[:, :, 1]), axis=2)
    extents, heights = np.ptp(plan, axis=1), triangles[:, :, 2]
    axes = np.where(extents.max(axis=1) < _JAMB, extents.argmax(axis=1), extents.argmin(axis=1))
    places = plan.mean(axis=1)[np.arange(len(plan)), axes]
    names = np.array([slice_name(axis, slice_number(place)) for axis, place in zip(axes.tolist(), places.tolist())])
    return np.where(heights.min(axis=1) > _OVERHEAD, CEILING, np.where(heights.max(axis=1) < _FLOOR, SHELL, names))
