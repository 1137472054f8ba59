"""Fetch's sensors other than the RGB camera. They are read at the same instants as an hour's frames."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import field_validator

from coopera.files.reading import Schema
from coopera.home.geometry import wrap
from coopera.home.model import Home
from coopera.sim.dressing import instances
from coopera.sim.engine import FRAME_SIZE, Engine, Snapshot
from coopera.sim.fetch import HEAD_FIELD_OF_VIEW
from coopera.sim.lighting import intrinsics

Readings = dict[str, NDArray[Any]]
"""The arrays that the sensors gave, by name. docs/engines.md lists the names."""
_SMALLEST, _LARGEST = 32, 2048


class Sensors(Schema):
    """The size of the frames, and which other sensors are on."""

    resolution: tuple[int, int] = FRAME_SIZE
    """Width and height."""
    depth: bool = False
    segmentation: bool = False
    pose: bool = False

    @property
    def beside_rgb(self) -> list[str]:
        """The names of the sensors that are on, apart from the RGB camera."""
        return [name for name, value in self if value is True]

    @property
    def privileged(self) -> bool:
        """Whether the sensors give the answer away. A segmentation names the item that the human holds."""
        return self.segmentation

    @field_validator("resolution", mode="before")
    @classmethod
    def _read_resolution(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if (match := re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7*,]\s*(\d{1,9})\s*", value)) is None:
            raise ValueError(f"a resolution must look like 640x480, not {value!r}.")
        return int(match[1]), int(match[2])

    @field_validator("resolution")
    @classmethod
    def _within_limits(cls, size: tuple[int, int]) -> tuple[int, int]:
        if not _SMALLEST <= min(size) <= max(size) <= _LARGEST or size[0] > 2 * size[1]:
            limits = f"{_SMALLEST} to {_LARGEST} pixels a side, and at most twice as wide as high"
            raise ValueError(f"a frame must be {limits}, not {size[0]}x{size[1]}.")
        return size


def read_sensors(engine: Engine, home: Home, instants: Sequence[Snapshot], sensors: Sensors) -> Readings:
    size, readings = sensors.resolution, Readings()
    if sensors.depth:
        readings["depth"] = np.rint([1000 * engine.depth(instant, size) for instant in instants]).astype(np.uint16)
    if sensors.segmentation:
        readings["segmentation"] = np.array([engine.segmentation(instant, size) for instant in instants])
        readings["classes"] = np.array(list(instances(home).values()))
    if sensors.pose:
        readings["base_pose"] = np.array([(i.base.x, i.base.y, wrap(i.base.yaw)) for i in instants], np.float32)
        readings["camera_pose"] = np.array([engine.camera_pose(instant) for instant in instants], np.float32)
        readings["intrinsics"] = intrinsics(*size, HEAD_FIELD_OF_VIEW).astype(np.float32)
    for array in readings.values():
        array.flags.writeable = False  # the run stores these arrays after the policy has seen them
    return readings
