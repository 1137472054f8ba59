"""Encloses a mesh in upright boxes, and finds the level places on it where items can rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from coopera.home.geometry import Array, Box, Pose
from coopera.home.importing.regions import STEP
from coopera.home.importing.sampling import facings, points_on
from coopera.home.spots import HIGHEST_GRASP, LOWEST_GRASP

CELL, SPACING = 0.06, 0.04
HEADROOM = 1.9
"""Neither Fetch nor a person is taller than this, so nothing above it needs to be solid."""
_SHOULDER = 1.25  # above this a mesh may have a separate upper part, such as a kitchen's wall cabinets
_BAND, _LEVEL = 0.15, 0.008
_SMALL, _MANY = 0.7, 60
_NARROWEST, _SURFACES = 0.24, 4


@dataclass(frozen=True, eq=False)
class Form:
    solids: list[Box]
    surfaces: list[Box]
    """The largest comes first. Each box reaches from the floor to the height at which items rest."""


def body_points(triangles: Array) -> Array:
    """Sample the part of a mesh that a body can touch."""
    heights = triangles[:, :, 2]
    points = points_on(triangles[(heights.max(axis=1) > STEP) & (heights.min(axis=1) < HEADROOM)], SPACING)
    return points[(points[:, 2] > STEP) & (points[:, 2] < HEADROOM)]


def main_direction(triangles: Array) -> float:
    """Return the yaw, within a quarter turn, that most of the upright area faces."""
    normals, areas = facings(triangles)
    angles, weights = np.arctan2(normals[:, 1], normals[:, 0]) % (np.pi / 2), areas * (abs(normals[:, 2]) < 0.2)
    if not weights.any():
        return 0.0
    degrees = np.rint(np.degrees(angles)).astype(int) % 90
    usual = degrees == np.bincount(degrees, weights).argmax()
    return round(float(np.angle(np.sum(weights[usual] * np.exp(4j * angles[usual])))) / 4, 4)


def enclosing(points: Array, yaw: float) -> Box:
    return _box(_local(points, yaw), yaw)


def form_of(points: Array, yaw: float, *, has_top: bool = False, most: float = _MANY) -> Form:
    """Enclose points in tight boxes. A shape that would need more than `most` boxes gets a coarser grid."""
    if not len(points):
        return Form([], [])
    local, coarse = _local(points, yaw), 1.0
    if not has_top and np.ptp(local, axis=0)[:2].max() < _SMALL:
        return Form([_box(local, yaw)], [])
    while len((form := _form(local, yaw, coarse, has_top)).solids) > (2 * most if has_top else most):
        coarse *= 1.5
    return form


def _form(points: Array, yaw: float, coarse: float, has_top: bool) -> Form:
    i, j = ((points[:, :2] - points[:, :2].min(axis=0)) // (CELL * coarse)).astype(int).T
    shape, z = (i.max() + 1, j.max() + 1), points[:, 2]
    tops, undersides, upper = np.zeros(shape), np.full(shape, np.inf), z > _SHOULDER
    np.maximum.at(tops, (i[~upper], j[~upper]), z[~upper])
    np.minimum.at(undersides, (i[upper], j[upper]), z[upper])
    tall = (tops > 0) & (undersides - tops < 2 * _BAND)
    upper &= ~tall[i, j]
    level = _level(np.where(tall, 0, tops)) & has_top
    below = np.where(tall, -1, np.where(level, -2, np.ceil(tops / (_BAND * coarse))))
    above = np.where(tall | np.isinf(undersides), 0, np.ceil(undersides / (2 * _BAND * coarse)))
    solids = []
    for kinds, chosen in ((below, ~upper), (above, upper)):
        owners = _rectangles(kinds)[i[chosen], j[chosen]]
        order = np.argsort(owners, kind="stable")
        parts = np.split(points[chosen][order], np.flatnonzero(np.diff(owners[order])) + 1)
        solids += [_box(part, yaw) for part in parts if len(part)]
    surfaces, height = [], tops[level].max(initial=0)
    for mask in _largest_rectangles(level):
        top = points[mask[i, j] & (abs(z - height) < 3 * _LEVEL)]
        if np.ptp(top, axis=0)[:2].min() >= _NARROWEST:
            surfaces.append(replace(_box(top, yaw), z=0.0, height=round(float(height), 3)))
    return Form(solids, surfaces)


def _level(tops: Array) -> Any:
    """Mark the cells at the commonest height that Fetch can work at."""
    heights = np.sort(tops[(tops >= LOWEST_GRASP) & (tops <= HIGHEST_GRASP)])
    if not len(heights):
        return np.zeros(tops.shape, bool)
    lowest = heights[(np.searchsorted(heights, heights + _LEVEL) - np.arange(len(heights))).argmax()]
    return (tops >= lowest) & (tops < lowest + _LEVEL)


def _rectangles(kinds: Array) -> Any:
    """Cover a grid with rectangles of one kind of cell each, and return each cell's rectangle. Kind 0 is empty."""
    owners, left = np.zeros(kinds.shape, int), kinds.copy()
    for number, (i, j) in enumerate(np.argwhere(kinds), start=1):
        if left[i, j]:
            same = left[i:, j:] == left[i, j]
            same = same[: np.cumprod(same[:, 0]).sum(), : np.cumprod(same[0]).sum()]
            widths = np.minimum.accumulate(np.cumprod(same, axis=1).sum(axis=1))
            rows = int((widths * np.arange(1, len(widths) + 1)).argmax())
            cells = np.s_[i : i + rows + 1, j : j + widths[rows]]
            owners[cells], left[cells] = number, 0
    return owners


def _largest_rectangles(free: Any) -> Iterator[Any]:
    free = free.copy()
    for _ in range(_SURFACES):
        most, mask, runs = 0, np.zeros_like(free), np.zeros(free.shape, int)
        for j in range(free.shape[1]):
            runs[:, j] = free[:, j] * (runs[:, j - 1] + 1)
        for i, j in np.argwhere(free):
            widths = np.minimum.accumulate(runs[i:, j])
            lengths = np.arange(1, len(widths) + 1)
            areas = widths * lengths * (np.minimum(widths, lengths) * CELL >= _NARROWEST)
            if areas.max() > most:
                most, rows = areas.max(), areas.argmax()
                best = np.s_[i : i + rows + 1, j + 1 - widths[rows] : j + 1]
        if not most:
            return
        mask[best], free[best] = True, False
        yield mask


def _local(points: Array, yaw: float) -> Array:
    return np.column_stack([*Pose(0, 0, yaw).local(points[:, 0], points[:, 1]), points[:, 2]])


def _box(local: Array, yaw: float) -> Box:
    low, high = local.min(axis=0).round(3), local.max(axis=0).round(3)
    depth, width, height = np.maximum(high - low, 0.01).round(3).tolist()
    centre = Pose(0, 0, yaw).moved(*((low + high)[:2] / 2).tolist())
    return Box(rounded(centre), round(float(high[2]) - height, 3), width, depth, height)


def rounded(pose: Pose) -> Pose:
    """Round as the home's file does, so that what is checked here is what is read from there."""
    return Pose(round(pose.x, 3), round(pose.y, 3), round(pose.yaw, 4))
