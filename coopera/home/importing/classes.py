"""Gives each object of a scene a catalogue class and an upright box."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import numpy as np

from coopera.home.catalogue import Catalogue, catalogue, normalise
from coopera.home.geometry import Box, Pose
from coopera.home.importing.scene import Thing

NO_CLASS = "none"
_OTHER_NAMES = {
    "plant": "potted plant, pot plant, indoor plant",
    "washing machine": "washer dryer",
    "bin": "trashcan, ashcan, trash, wastebasket",
    "television": "television receiver, tv screen",
    "tv stand": "tv cabinet, tv unit, tv bench, media unit",
    "chair": "stool, straight chair, bench, ottoman, pouf",
    "armchair": "beanbag, lounge chair, recliner",
    "office chair": "swivel chair",
    "bed": "double bed",
    "picture": "wall art, portrait, poster",
    "photo frame": "picture frame",
    "shower": "shower stall",
    "counter": "dishwasher, base cabinet",  # only its top is of use
    "stove": "cooktop, cooking bench, range",
    "washbasin": "washstand, lavabo",
    "computer": "desktop, imac, mac, pc",  # iMac and MacBook are split into words
    "laptop": "macbook, mac book",
    "wardrobe": "armoire",
    "rug": "mat",
    "mug": "drinkware",
    "pillow": "cushion",
    "sneakers": "shoe, shoes",
}
_CLASS_OF = {name: kind for kind, names in _OTHER_NAMES.items() for name in names.split(", ")}
_STORAGE = ("cabinet", "cupboard", "shelves", "shelf", "rack", "stand", "storage furniture", "support furniture")
_OFF_SIZE = 3.0  # an object may be this many times larger or smaller than its class


def upright_box(thing: Thing, floor: float) -> Box:
    pose = Pose(0, 0, math.atan2(thing.front[1], thing.front[0]))
    extents = np.column_stack([*pose.local(*thing.corners.T[:2]), thing.corners[:, 2] - floor])
    (low, high), (depth, width, height) = (extents.min(axis=0), extents.max(axis=0)), np.ptp(extents, axis=0).tolist()
    return Box(pose.moved(*((low + high)[:2] / 2).tolist()), float(low[2]), width, depth, height)


def class_of(thing: Thing, box: Box, room: str, edition: int) -> str | None:
    """Use the first of an object's names that the catalogue knows, or else words from a name if the size fits."""
    if thing.given:
        return None if thing.given == NO_CLASS else thing.given
    known, names = catalogue(edition), [_words(name) for name in thing.names]
    if kind := next(filter(None, (_named(" ".join(words), box, room, known) for words in names)), None):
        return kind
    for phrase in (phrase for words in names for phrase in _phrases(words)):
        if kind := _named(phrase, box, room, known):
            usual = max((known.furniture.get(kind) or known.items[kind]).size)
            if usual / _OFF_SIZE < max(box.width, box.depth, box.height) < usual * _OFF_SIZE:
                return kind
    return None


def _words(name: str) -> list[str]:
    """Split "TVCabinetB_01" into tv and cabinet."""
    words = normalise(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|\d+", " ", name)).split()
    return [word for word in words if len(word) > 1]


def _phrases(words: list[str]) -> Iterator[str]:
    """Yield runs of up to three words. The last words come first, because a desk lamp is a lamp and not a desk."""
    for end in range(len(words), 0, -1):
        yield from (" ".join(words[start:end]) for start in range(max(end - 3, 0), end))


def _named(name: str, box: Box, room: str, known: Catalogue) -> str | None:
    """Return the class of a name. For a vague one, such as "table", the size and the room decide."""
    name, side, wet = _CLASS_OF.get(name, name), max(box.width, box.depth), "bath" in room or "toilet" in room
    if name == "table":
        if side < 0.75:
            return "nightstand" if "bed" in room else "side table"
        return "coffee table" if box.height < 0.6 else "desk" if "office" in room else "dining table"
    if name in _STORAGE or name == "kitchen cabinet":
        if box.z > 0.9:
            return "wall cabinet"
        if "kitchen" in f"{name} {room}":
            return "counter"
        if box.height > 1.3:
            return "wardrobe" if "bed" in room or "closet" in room else "bookcase"
        return "bathroom cabinet" if wet else "sideboard"
    if name == "lamp":
        return "floor lamp" if box.height > 1 and box.z < 0.2 else "table lamp" if 0.2 < box.z < 1.2 else None
    if name == "clock":
        return "wall clock" if box.z > 1.3 else "alarm clock"
    kind = known.furniture_class(name)
    if kind == "picture" and max(side, box.height) < 0.3 and min(box.width, box.depth) > 0.03:
        return "photo frame"
    if kind == "chair" and min(box.width, box.depth) > 0.75:
        return "armchair"
    if kind in known.furniture:
        return "washbasin" if kind == "sink" and wet else kind
    return known.item_class(name) if known.item_class(name) in known.items else None
