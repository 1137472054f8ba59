"""Samples points on triangles. The importer makes all its measurements on such points."""

from __future__ import annotations

import numpy as np

from coopera.errors import InputError
from coopera.home.geometry import Array

_MAX_POINTS = 20_000_000


def points_on(triangles: Array, spacing: float) -> Array:
    """Cover triangles with points at most `spacing` apart, their corners and edges included."""
    edges = np.linalg.norm(np.roll(triangles, 1, axis=1) - np.roll(triangles, 2, axis=1), axis=2)
    order = (edges.argmin(axis=1)[:, None] + np.arange(3)) % 3  # the corner opposite the shortest edge comes first
    triangles = np.take_along_axis(triangles, order[:, :, None], axis=1)
    lengths = np.column_stack([edges.max(axis=1), edges.min(axis=1)]).clip(spacing)
    steps = np.ceil(2 ** (np.ceil(2 * np.log2(lengths / spacing)) / 2)).astype(int)  # few sizes, so few batches
    if (steps + 1.0).prod(axis=1).sum() > _MAX_POINTS:
        raise InputError("A mesh of the scene is too large to measure. Is it in metres?")
    points, keys = [np.zeros((0, 3))], steps[:, 0] * (steps.max(initial=0) + 1) + steps[:, 1]
    for key in np.unique(keys):
        along, across = np.meshgrid(*(np.linspace(0, 1, count + 1) for count in steps[keys == key][0]))
        weights = np.stack([1 - along, along * (1 - across), along * across], axis=2).reshape(-1, 3)
        points.append((weights @ triangles[keys == key]).reshape(-1, 3))
    return np.concatenate(points)


def facings(triangles: Array) -> tuple[Array, Array]:
    """Return each triangle's unit normal, and its area."""
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    lengths = np.linalg.norm(normals, axis=1)
    return normals / lengths.clip(1e-12)[:, None], lengths / 2


def wall_points(triangles: Array, low: float, high: float, spacing: float) -> Array:
    """Return the x and y of points on steep triangles, between two heights."""
    heights = triangles[:, :, 2]
    steep = (abs(facings(triangles)[0][:, 2]) < 0.5) & (heights.max(axis=1) > low) & (heights.min(axis=1) < high)
    points = points_on(triangles[steep], spacing)
    return points[(low <= points[:, 2]) & (points[:, 2] <= high), :2]
