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
    "hoop": _upright(_ring),
    "cone": _cone,
    "cup": lambda angle, up: _cone(angle, up, 0.6, 1.0),
    "wedge": _wedge,
}


def form_mesh(form: str, extent: Array, colour: Array, pattern: str | None) -> MeshPart:
    """Build the mesh of one of FORMS, or of a `sheet`, which is a box with its pattern on each side that has room."""
    vertices, normals, uv, faces = _sheet(extent) if form == "sheet" else _grid(FORMS[form], extent)
    texture = _printed(pattern, colour) if pattern else NO_TEXTURE
    return MeshPart(vertices, normals, uv, faces, colour, texture)


def _grid(surface: _Surface, extent: Array) -> tuple[Array, Array, Array, Any]:
    angle, up = np.meshgrid(np.linspace(0, math.tau, 17), np.linspace(0, 1, 9))
    points = np.stack(surface(angle, up), axis=-1) * extent / 2
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    normals[[0, -1]] += 1e-3 * normals[[1, -2]]  # a pole has no normal, so it borrows its neighbours'
    normals = normals.reshape(-1, 3)
    corner = np.arange(angle.size).reshape(angle.shape)[:-1, :-1].reshape(-1, 1)
    faces = np.concatenate([corner + np.array(steps) for steps in ((0, 1, 18), (0, 18, 17))])
    vertices = points.reshape(-1, 3)
    uv = (vertices / extent)[:, [1, 0]] + 0.5
    return vertices, normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12), uv, faces


def _sheet(extent: Array) -> tuple[Array, Array, Array, Any]:
    square, vertices, normals, uv = np.array([(0, 1), (1, 1), (1, 0), (0, 0)]), [], [], []
    for normal in (*np.eye(3), *-np.eye(3)):
        down = np.array([1, 0, 0]) if normal[2] else np.array([0, 0, -1])
        corners = normal / 2 + (square - 0.5) @ np.array([np.cross(normal, down), down])
        vertices.append(corners * extent)
        normals += [normal] * 4
        uv.append(square * 1.0 if extent[normal == 0].min() > 0.022 else np.full((4, 2), 0.01))
    faces = (4 * np.arange(6)[:, None, None] + np.array([(0, 1, 2), (0, 2, 3)])).reshape(-1, 3)
    return np.concatenate(vertices), np.array(normals), np.concatenate(uv), faces


def _printed(pattern: str, colour: Array) -> Image:
    """Paint a pattern, which is `plaid`, `lines` or `keys`. Any other pattern is printed as a word."""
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
