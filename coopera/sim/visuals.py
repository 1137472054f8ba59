"""Describes how a home looks, as shapes that any engine can draw. Nothing here affects collisions or scores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Box
from coopera.home.model import OPENINGS, WALL_HEIGHT, Home, Room
from coopera.paths import data_folder
from coopera.seeds import derive_seed
from coopera.sim.floors import Rug, paint_floor
from coopera.sim.forms import MESHES, form_mesh
from coopera.sim.furniture_package import NO_TEXTURE, MeshPart, load_model, package_folder

SHELL, CEILING = "shell", "ceiling"
SKY = (0.8, 0.83, 0.85)
_SKIRTING = 0.1
TRIM = "#f7f5f0"
_PLAIN_COLOURS = ("#b08d66", "#8fa3ad", "#c9bfae", "#a3a37e", "#b9817a", "#7f8fb0")
_FURNITURE_TRIANGLES, _ITEM_TRIANGLES = 8000, 1200
FINISHES = {
    "matte": 0.9,
    "satin": 0.55,
    "gloss": 0.3,
    "metal": 0.4,
    "cloth": 1.0,
    "skin": 0.55,
    "hair": 0.6,
    "eye": 0.15,
}
FINISHES |= {"glow": 0.9, "pane": 0.9, "screen": 0.9, "ceiling": 0.9}
"""The roughness of each finish. It shows only in presentation quality."""
GLOWING = ("glow", "pane", "screen", "ceiling")
"""The finishes of lampshades, of the view from a window, of lit screens and of ceilings, on which no light falls."""


@dataclass(frozen=True, eq=False)
class Primitive:
    form: str
    """`box`, `ball`, `can` (an upright cylinder) or `rod` (a cylinder that lies lengthwise)."""
    extent: Array
    """Its size forward, to the left and up."""
    colour: Array


@dataclass(frozen=True, eq=False)
class Shape:
    solid: Primitive | MeshPart
    centre: Array
    yaw: float = 0.0
    finish: str = "satin"
    """One of FINISHES."""


def look_name() -> str:
    return "furnished" if package_folder() else "plain"


class AssetLibrary:
    """Builds the shapes that scenes/looks.yaml lists for each class. Equal models share one mesh."""

    def __init__(self) -> None:
        self._package = package_folder()
        self.name = look_name()
        self._looks = yaml.load((data_folder("scenes") / "looks.yaml").read_bytes(), yaml.CSafeLoader)
        self._models: dict[tuple[str, tuple[float, ...]], list[MeshPart]] = {}

    def shapes(self, kind: str, size: tuple[float, float, float], look: Sequence[str] = ()) -> Iterator[Shape]:
        """Yield the shapes of a class at a size. The origin is the middle of the underside, and the front faces x."""
        look = look or self._looks.get(kind, "box")
        plain = _PLAIN_COLOURS[derive_seed(kind) % len(_PLAIN_COLOURS)]
        whole = np.array([size[1], size[0], size[2]])
        for part in [f"{look} 0 0 0 1 1 1"] if isinstance(look, str) else look:
            form, *words = part.split()
            right, forward, up, width, depth, height = map(float, words[:6])
            extent, centre = abs(whole * (depth, width, height)), whole * (forward, right, up + height / 2)
            colour = rgba(f"#{words[6]}" if words[6:] else plain)
            finish = next((word for word in words[7:] if word in FINISHES), "satin")
            pattern = next((word for word in words[7:] if word not in FINISHES), None)
            if finish == "glow" and kind in OPENINGS:
                finish = "pane"
            if "/" in form and self._package:
                meshes = self._model(self._package, form, extent)
                for mesh in _dyed(meshes, colour) if pattern == "dyed" else meshes:
                    yield Shape(mesh, centre, np.pi if depth < 0 else 0.0, "gloss" if mesh.colour[3] < 1 else finish)
            elif form in MESHES:
                yield Shape(form_mesh(form, extent, colour, pattern), centre, finish=finish)
            else:
                yield Shape(Primitive("box" if "/" in form else form, extent, colour), centre, finish=finish)

    def _model(self, package: Path, name: str, extent: Array) -> list[MeshPart]:
        """Stretch a model to an extent.

        A small or flat one is first turned to the orientation that distorts it least.
        """
        key = (name, tuple(extent))
        if key not in self._models:
            small = extent.max() < 0.45
            parts = load_model(package, name, _ITEM_TRIANGLES if small else _FURNITURE_TRIANGLES)
            points = np.concatenate([part.vertices for part in parts])
            turns = [np.eye(3)]
            if small or extent[2] < 0.02:
                turns += list(Rotation.from_euler("zy", [(90, 0), (0, -90)], degrees=True).as_matrix())
            distortion = [np.log(extent / np.ptp(points @ turn.T, axis=0).clip(1e-4)).std() for turn in turns]
            turn = turns[int(np.argmin(np.array(distortion) + 0.08 * np.arange(len(turns))))]
            low, high = (points @ turn.T).min(axis=0), (points @ turn.T).max(axis=0)
            scale = extent / (high - low).clip(1e-4)
            self._models[key] = []
            for part in (part for part in parts if len(part.vertices) >= 4):
                vertices, normals = (part.vertices @ turn.T - (low + high) / 2) * scale, part.normals @ turn.T
                self._models[key].append(replace(part, vertices=vertices, normals=normals, uv=part.uv * (1, -1)))
        return self._models[key]


def _dyed(parts: list[MeshPart], colour: Array) -> list[MeshPart]:
    """Give a plain colour to the part of a model whose bounds are largest."""
    largest = max(parts, key=lambda part: np.ptp(part.vertices, axis=0).sum())
    return [replace(part, colour=colour, texture=NO_TEXTURE) if part is largest else part for part in parts]


def building(
    home: Home, paints: Mapping[int, str], rugs: Mapping[str, Sequence[Rug]], proud: float = 0.0
) -> dict[str, list[Shape]]:
    """Return the building's shapes in named groups. A camera can hide `wall N` and `ceiling`, but not `shell`.

    `paints` has the colours of the walls that differ from their room's, by number, and `rugs` has each room's rugs.
    The trim stands `proud` metres out of the back of its wall, so that the two do not flicker when seen from outside.
    """
    floors = [_floor(home, room, rugs.get(room.name, ())) for room in home.rooms]
    groups: dict[str, list[Shape]] = {SHELL: floors, CEILING: []}
    for room in home.rooms:
        slab = replace(room.outline, z=WALL_HEIGHT, height=0.02)
        groups[CEILING].append(block(slab, "#e6e4df", "ceiling"))
    paint = {room.name: room.paint for room in home.rooms}
    for index, wall in enumerate(home.walls):
        group = groups[f"wall {index}"] = [block(wall.box, paints.get(index, paint[wall.room]), "matte")]
        trim = replace(wall.box, pose=wall.box.pose.moved(0.005 - proud / 2), depth=wall.box.depth + 0.01 + proud)
        if wall.box.z == 0:  # the skirting board stays when its wall is hidden
            groups[SHELL].append(block(replace(trim, height=_SKIRTING, width=trim.width + 0.004), TRIM))
            continue
        group.append(block(replace(trim, z=trim.z - 0.01, height=0.08, width=trim.width + 0.14), TRIM))
        for side in (-1, 1):
            post = trim.pose.moved(0, side * (trim.width / 2 + 0.03))
            group.append(block(Box(post, 0, 0.08, trim.depth + 0.002, trim.z), TRIM))
    return groups


def block(box: Box, colour: str, finish: str = "satin") -> Shape:
    solid = Primitive("box", np.array([box.depth, box.width, box.height]), rgba(colour))
    return Shape(solid, np.array([box.pose.x, box.pose.y, box.z + box.height / 2]), box.pose.yaw, finish)


def cuboid(x: Sequence[float], y: Sequence[float], z: Sequence[float], colour: str, finish: str = "satin") -> Shape:
    """Return the box between two values on each axis."""
    low, high = np.transpose([x, y, z])
    return Shape(Primitive("box", high - low, rgba(colour)), (low + high) / 2, finish=finish)


def rgba(colour: str) -> Array:
    return np.array([*bytes.fromhex(colour[1:]), 255]) / 255


def _floor(home: Home, room: Room, rugs: Sequence[Rug]) -> Shape:
    uv = np.array([(0.0, 0.0), (1, 0), (1, 1), (0, 1)])
    corners = np.column_stack([uv * (room.east - room.west, room.north - room.south), np.zeros(4)])
    normals, faces = np.tile([0.0, 0.0, 1.0], (4, 1)), np.array([(0, 1, 2), (0, 2, 3)])
    mesh = MeshPart(corners, normals, uv, faces, np.ones(4), paint_floor(home, room, rugs))
    return Shape(mesh, np.array([room.west, room.south, 0.0]), finish="cloth" if room.floor == "carpet" else "satin")
