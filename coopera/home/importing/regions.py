"""Finds a stage's floor, and divides it into rooms where a scene has no regions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np
from scipy import ndimage

from coopera.errors import InputError
from coopera.home.geometry import Array
from coopera.home.importing.sampling import facings, wall_points
from coopera.home.importing.scene import Region

STEP = 0.05
"""Anything lower than this, in metres, counts as part of the floor."""
_CELL = 0.05
_WIDEST = 80.0
_HALF_A_DOORWAY = 0.55
_SMALLEST_ROOM = 2.0
_LINTELS = 2.4
_ROOM_OF = {
    "toilet": "bathroom",
    "bathtub": "bathroom",
    "shower": "bathroom",
    "bed": "bedroom",
    "sofa": "living room",
    "stove": "kitchen",
    "fridge": "kitchen",
    "washing machine": "laundry",
    "dining table": "dining room",
    "desk": "office",
}


class Raster:
    """A grid over the floor plan. Its masks are indexed by x, then y."""

    def __init__(self, points: Array) -> None:
        self._corner = points.min(axis=0) - 10 * _CELL
        if np.ptp(points, axis=0).max() > _WIDEST:
            raise InputError(f"The scene's floor is more than {_WIDEST:g} m across. Give its rooms with --labels.")
        self.shape = tuple(self.cells(points.max(axis=0)) + 11)

    def cells(self, points: Array) -> Any:
        return np.rint((points - self._corner) / _CELL).astype(np.int32)

    def filled(self, outlines: Sequence[Array] | Array, margin: float = 0.0) -> Any:
        mask = np.zeros(self.shape, np.uint8)
        for outline in outlines:
            cv2.fillPoly(mask, [np.ascontiguousarray(self.cells(outline)[:, ::-1])], 1)
        return ndimage.distance_transform_edt(mask == 0) * _CELL <= margin if margin else mask > 0

    def outlines(self, mask: Any) -> list[Array]:
        """Trace a mask and its holes, the largest first."""
        contours = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        simple = [cv2.approxPolyDP(contour, 1.2, True) for contour in sorted(contours, key=cv2.contourArea)[::-1]]
        return [contour[:, 0, ::-1] * _CELL + self._corner for contour in simple if len(contour) > 2]


def floor_height(stage: Array) -> float:
    """Return the lowest height that has at least half as much horizontal area as any other height."""
    normals, areas = facings(stage)
    if not (level := normals[:, 2] > 0.95).any():
        raise InputError("The scene's stage has no floor. Check `up` in its stage_config.json.")
    heights, areas = stage[level, :, 2].mean(axis=1), areas[level]
    _, where = np.unique(np.round(heights / 0.02), return_inverse=True)
    totals = np.bincount(where, areas)
    lowest = where == np.flatnonzero(totals >= totals.max() / 2)[0]
    return round(float(np.average(heights[lowest], weights=areas[lowest])), 4)


def floor_triangles(stage: Array, height: float) -> Array:
    return stage[(abs(stage[:, :, 2] - height) <= STEP).all(axis=1), :, :2]


def infer_regions(stage: Array, height: float, furniture: Sequence[tuple[str, Array]]) -> list[Region]:
    """Divide the floor at walls, lintels and narrow gaps. Name each room after the classes of its `furniture`."""
    floor = floor_triangles(stage, height)
    raster = Raster(floor.reshape(-1, 2))
    ground, walls = raster.filled(floor), np.zeros(raster.shape, bool)
    cells = raster.cells(wall_points(stage, height + 0.3, height + _LINTELS, _CELL * 0.8))
    walls[tuple(cells[((cells >= 0) & (cells < raster.shape)).all(axis=1)].T)] = True
    rooms = list(_parts(ground & ~walls))
    unwalled = ndimage.binary_dilation(~ground & ~walls)
    indoors = [room for room in rooms if (room & unwalled).sum() < 0.3 * (room & ~ndimage.binary_erosion(room)).sum()]
    regions = []
    for room in indoors or rooms:
        outline = raster.outlines(ndimage.binary_dilation(room, np.ones((3, 3))))[0]
        there = {kind for kind, at in furniture if cv2.pointPolygonTest(outline.astype("f"), at.tolist(), False) >= 0}
        regions.append(
            Region(next((name for kind, name in _ROOM_OF.items() if kind in there), "room"), outline, height)
        )
    return regions


def _parts(free: Any) -> Iterator[Any]:
    cores, count = ndimage.label(ndimage.distance_transform_edt(free) * _CELL > _HALF_A_DOORWAY)
    nearest = cores[tuple(ndimage.distance_transform_edt(cores == 0, return_distances=False, return_indices=True))]
    for core in range(1, count + 1):
        part = ndimage.binary_propagation(cores == core, mask=free & (nearest == core))
        if part.sum() * _CELL**2 >= _SMALLEST_ROOM:
            yield part
