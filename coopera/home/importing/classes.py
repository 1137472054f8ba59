"""Gives each object of a scene a catalogue class and an upright box."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from coopera.home.catalogue import catalogue, normalise
from coopera.home.geometry import Box, Pose
from coopera.home.importing.dataset import Thing
from coopera.home.model import Room

_OTHER_NAMES = {
    "potted plant": "plant",
    "pot plant": "plant",
    "washer dryer": "washing machine",
    "trashcan": "bin",
    "ashcan": "bin",
    "television receiver": "television",
    "stool": "chair",
    "straight chair": "chair",
    "swivel chair": "office chair",
    "double bed": "bed",
    "wall art": "picture",
    "shower stall": "shower",
}
_STORAGE = ("cabinet", "shelves", "shelf", "stand", "storage furniture", "support furniture")


@dataclass(frozen=True)
class Found:
    kind: str
    room: Room
    box: Box

    @property
    def mount(self) -> str:
        """A furniture class's mount, or `item`."""
        return "item" if self.kind in catalogue().items else catalogue().furniture[self.kind].mount


def upright_box(thing: Thing, floor: float) -> Box:
    pose = Pose(0, 0, math.atan2(thing.front[1], thing.front[0]))
    extents = np.column_stack([*pose.local(*thing.corners.T[:2]), thing.corners[:, 2] - floor])
    (low, high), (depth, width, height) = (extents.min(axis=0), extents.max(axis=0)), np.ptp(extents, axis=0).tolist()
    return Box(pose.moved(*((low + high)[:2] / 2).tolist()), float(low[2]), width, depth, height)


def class_of(thing: Thing, box: Box, room: Room) -> str | None:
    """Take the first name that the catalogue knows. A vague one, such as "table", is settled by size and room."""
    known, wet = catalogue(), "bath" in room.name or "toilet" in room.name
    for name in map(normalise, thing.names):
        kind = known.furniture_class(_OTHER_NAMES.get(name, name))
        if kind in known.furniture:
            return "washbasin" if kind == "sink" and wet else kind
        if known.item_class(name) in known.items:
            return known.item_class(name)
        if name == "table":
            if max(box.width, box.depth) < 0.75:
                return "nightstand" if "bed" in room.name else "side table"
            return "coffee table" if box.height < 0.6 else "desk" if "office" in room.name else "dining table"
        if name in _STORAGE:
            if box.z > 0.9:
                return "wall cabinet"
            if box.height > 1.3:
                return "wardrobe" if "bed" in room.name or "closet" in room.name else "bookcase"
            return "counter" if "kitchen" in room.name else "bathroom cabinet" if wet else "sideboard"
    return None
