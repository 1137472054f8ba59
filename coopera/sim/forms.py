"""Builds small meshes for the shapes in scenes/looks.yaml that the engines do not have as primitives."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image as PillowImage
from PIL import ImageDraw, ImageFont

from coopera.home.geometry import Array
from coopera.sim.engine import Image
from coopera.sim.furniture_package import NO_TEXTURE, MeshPart
from coopera.sim.paintings import film, wood

_SIZE = 128
_INK = (40, 34, 30)
_Surface = Callable[[Array, Array], list[Array]]
"""Maps an angle round the vertical axis, and a parameter from 0 at the bottom to 1 at the top, to x, y and z."""


def _signed_power(values: Array, power: float) -> Array:
    return np.sign(values) * abs(values) ** power


def _pad(angle: Array, up: Array, power: float = 0.3) -> list[Array]:
    girth = _signed_power(np.sin(math.pi * up), 0.45)
    return [
        girth * _signed_power(np.cos(angle), power),
        girth * _signed_power(np.sin(angle), power),
        -np.cos(math.pi * up),
    ]


def _ring(angle: Array, up: Array) -> list[Array]:
    radius = 0.9 + 0.1 * np.sin(math.tau * up)
    return [radius * np.cos(angle), radius * np.sin(angle), -np.cos(math.tau * up)]


def _arch(angle: Array, up: Array) -> list[Array]:
    """Half a ring, which is open at the front."""
    left, back, z = _ring(angle / 2, up)
    return [1 - 2 * _signed_power(back, 0.8), left, z]


def _cone(angle: Array, up: Array, foot: float = 1.0, top: float = 0.3) -> list[Array]:
    radius, height = (np.interp(up, (0, 0.125, 0.875, 1), keys) for keys in ((0, foot, top, 0), (-1, -1, 1, 1)))
    return [radius * np.cos(angle), radius * np.sin(angle), height]


def _wedge(angle: Array, up: Array) -> list[Array]:
    """A shape that is blunt at the front, and comes to a point at the back."""
    x, y, z = _cone(angle, up, 1.0, 1.0)
    return [_signed_power(x, 0.3), _signed_power(y, 0.3) * (0.54 + 0.46 * _signed_power(x, 0.3)), z]


def _upright(surface: _Surface) -> _Surface:
    """Turn a shape so that it stands on its edge, along the length of the item."""
    return lambda angle, up: [(points := surface(angle, up))[0], -points[2], points[1]]


FORMS: dict[str, _Surface] = {
    "pad": _pad,
    "ring": _ring,
    "arch": _arch,
    "hoop": _upright(_ring),
    "cone": _cone,
    "cup": lambda angle, up: _cone(angle, up, 0.6, 1.0),
    "wedge": _wedge,
}


def form_mesh(form: str, extent: Array, colour: Array, pattern: str | Image | None) -> MeshPart:
    """Build the mesh of one of MESHES. Its pattern is an image, or the name of one."""
    vertices, normals, uv, faces = _grid(FORMS[form], extent) if form in FORMS else _SOLIDS[form](extent)
    texture = _printed(pattern, colour) if isinstance(pattern, str) else NO_TEXTURE if pattern is None else pattern
    return MeshPart(vertices, normals, uv, faces, colour, texture)


def panel(width: float, height: float, texture: Image) -> MeshPart:
    """Build an upright rectangle that faces x."""
    uv = np.array([(0.0, 1), (1, 1), (0, 0), (1, 0)])
    vertices = np.column_stack([np.zeros(4), (uv - 0.5) * (width, -height)])
    return MeshPart(vertices, np.tile([1.0, 0, 0], (4, 1)), uv, _quads(2, 2), np.ones(4), texture)


def pleats(width: float, height: float, colour: Array) -> MeshPart:
    """Build a curtain that faces x. Its folds are gathered at the top."""
    up, across = np.meshgrid([-0.5, 0.5], np.linspace(-0.5, 0.5, 25))
    phase = 4 * math.tau * across
    points = np.stack([0.022 * np.cos(phase), width * across * (0.94 - 0.12 * up), height * up], axis=-1).reshape(-1, 3)
    normals = np.stack([np.ones_like(phase), 1.6 * np.sin(phase), np.zeros_like(phase)], axis=-1).reshape(-1, 3)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return MeshPart(points, normals, np.zeros((len(points), 2)), _quads(25, 2)[:, ::-1], colour, NO_TEXTURE)


def _quads(rows: int, columns: int) -> Any:
    """Return the triangles of a grid of points."""
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return np.concatenate([corner + np.array(steps) for steps in ((0, 1, columns + 1), (0, columns + 1, columns))])


def _grid(surface: _Surface, extent: Array) -> tuple[Array, Array, Array, Any]:
    angle, up = np.meshgrid(np.linspace(0, math.tau, 17), np.linspace(0, 1, 9))
    points = np.stack(surface(angle, up), axis=-1) * extent / 2
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    normals[[0, -1]] += 1e-3 * normals[[1, -2]]  # a pole has no normal, so it borrows its neighbours'
    normals = normals.reshape(-1, 3)
    faces = _quads(*angle.shape)
    vertices = points.reshape(-1, 3)
    uv = (vertices / extent)[:, [1, 0]] + 0.5
    return vertices, normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12), uv, faces


def _sheet(extent: Array) -> tuple[Array, Array, Array, Any]:
    """A box with its pattern on each side that has room."""
    square, vertices, normals, uv = np.array([(0, 1), (1, 1), (1, 0), (0, 0)]), [], [], []
    for normal in (*np.eye(3), *-np.eye(3)):
        down = np.array([1, 0, 0]) if normal[2] else np.array([0, 0, -1])
        corners = normal / 2 + (square - 0.5) @ np.array([np.cross(normal, down), down])
        vertices.append(corners * extent)
        normals += [normal] * 4
        uv.append(square * 1.0 if extent[normal == 0].min() > 0.022 else np.full((4, 2), 0.01))
    faces = (4 * np.arange(6)[:, None, None] + np.array([(0, 1, 2), (0, 2, 3)])).reshape(-1, 3)
    return np.concatenate(vertices), np.array(normals), np.concatenate(uv), faces


def _rounded(extent: Array) -> tuple[Array, Array, Array, Any]:
    """A box with soft edges."""
    inner = extent / 2 - min(0.055, extent.min() / 2.5)
    stops, sides = np.array([-extent / 2, -inner, inner, extent / 2]).T, []
    for axis in range(3):
        for sign in (1, -1):
            grids = [np.full((4, 4), sign * extent[axis] / 2), *np.meshgrid(sign * stops[axis - 2], stops[axis - 1])]
            sides.append(np.roll(np.stack(grids, axis=-1), axis, axis=-1).reshape(-1, 3))
    points = np.concatenate(sides)
    core = points.clip(-inner, inner)
    normals = (points - core) / np.linalg.norm(points - core, axis=1, keepdims=True)
    faces = np.concatenate([16 * side + _quads(4, 4) for side in range(6)])
    return core + normals * (extent / 2 - inner), normals, np.zeros((len(points), 2)), faces


def _disc(extent: Array) -> tuple[Array, Array, Array, Any]:
    """A round plate that faces x."""
    angle, ring = np.meshgrid(np.linspace(0, math.tau, 33), np.arange(4))
    radius, forward = np.array([1, 1, 1, 0])[ring], np.array([-1, 1, 1, 1])[ring]
    points = np.stack([forward, radius * np.cos(angle), radius * np.sin(angle)], axis=-1).reshape(-1, 3)
    normals = np.where(ring.reshape(-1, 1) < 2, points * (0, 1, 1), (1, 0, 0))
    return points * extent / 2, normals, np.zeros((len(points), 2)), _quads(4, 33)


_SOLIDS = {"sheet": _sheet, "rounded": _rounded, "disc": _disc}
MESHES = {*FORMS, *_SOLIDS}


def _printed(pattern: str, colour: Array) -> Image:
    """Paint a pattern, which is `wood`, `film`, `plaid`, `lines` or `keys`. Any other pattern is printed as a word."""
    if pattern == "film":
        return film()
    if pattern == "wood":
        return wood(f"#{bytes((255 * colour[:3]).round().astype(np.uint8)).hex()}")
    paper = np.tile(255 * colour[:3], (_SIZE, _SIZE, 1))
    rows, columns = np.indices((_SIZE, _SIZE, 1))[:2]
    inside = (abs(rows - _SIZE / 2) < 54) & (abs(columns - _SIZE / 2) < 54)
    if pattern == "plaid":
        paper *= (1 - 0.3 * (rows % 32 < 12)) * (1 - 0.3 * (columns % 32 < 12))
        paper = np.where((rows % 32 == 22) | (columns % 32 == 22), 235, paper)
    elif pattern == "lines":
        paper = np.where(inside & (rows % 10 < 2), 120, paper)
    elif pattern == "keys":
        paper = np.where(inside & ((rows - 10) % 22 < 16) & ((columns - 10) % 29 < 21), 215, paper)
    image = PillowImage.fromarray(paper.astype(np.uint8))
    if pattern not in ("plaid", "lines", "keys"):
        font = ImageFont.load_default(170 / max(len(pattern), 4))
        ink = _INK if colour[:3].mean() > 0.5 else (255, 255, 255)
        ImageDraw.Draw(image).text((_SIZE / 2, _SIZE / 2), pattern, ink, font, "mm", stroke_width=1)
    return np.asarray(image)
