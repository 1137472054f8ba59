"""The parts of a home's appearance that change from hour to hour: clothes, colours, clutter and light.

Nothing here is solid, and nothing here changes what the human needs.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from coopera.home.geometry import Array, Pose
from coopera.home.model import PARCELS, Home, Item, Room

Colour = tuple[float, float, float]
"""Factors for red, green and blue."""
WHITE = (1.0, 1.0, 1.0)

_FLAT = {"leaflets": (0.34, 0.38), "socks": (0.22, 0.26), "dropped shirt": (0.5, 0.46), "wrapper": (0.12, 0.16)}
_BULKY = {"carton": (0.24, 0.2, 0.22), "shopping bag": (0.26, 0.14, 0.34), "ball": (0.2, 0.2, 0.2)}
_BULKY.update(bucket=(0.22, 0.22, 0.24), backpack=(0.26, 0.18, 0.36))
FLAT = 0.012
"""The height of clutter that is flat enough to drive over, in metres."""
_SIZES = {**{kind: (*size, FLAT) for kind, size in _FLAT.items()}, **_BULKY}
CLUTTER = {f"{kind} {n}": Item(f"{kind} {n}", kind, size) for n in range(1, 5) for kind, size in _SIZES.items()}
"""Everything that may lie on the floor. None of it is a class of the catalogue, so none can be taken for a need."""


@dataclass(frozen=True)
class Lamp:
    """A light that reaches only its own room. At a distance of `reach` metres it is half as strong."""

    kind: Literal["ceiling", "window", "shade"]
    room: Room
    place: tuple[float, float, float]
    colour: Colour
    reach: float
    yaw: float = 0.0
    """The direction in which a window faces the room."""


@dataclass(frozen=True)
class Light:
    ambient: Colour
    sky: Colour
    """The colour of what is seen through windows, and of the background of a shot."""
    sun: tuple[float, float, float]
    """The direction in which shadows fall."""
    lamps: tuple[Lamp, ...] = ()
    evening: float = 0.0
    """How far the lamps are turned up, from 0 to about 1."""


@dataclass(frozen=True)
class Dressing:
    """How one hour looks. A Dressing with the default values changes nothing."""

    clothes: Mapping[str, str] = field(default_factory=dict)
    """New values for the colour fields of `Appearance`."""
    colours: Mapping[str, Array] = field(default_factory=dict)
    """For the id of an item or a piece of clutter, a 3 x 3 matrix that transforms its red, green and blue."""
    clutter: Mapping[str, Pose] = field(default_factory=dict)
    light: Light | None = None
    props: tuple[str, ...] = ()
    """The food, drink or lit screen that goes with the first task, as `in_use.PROPS` names it."""
    later_props: tuple[str, ...] = ()
    """The same for the later tasks. Fetch's camera never shows these, since they would give the needs away."""


def instances(home: Home) -> dict[str, str]:
    """Map the name of everything that a segmentation tells apart to its class, in the order of their numbers."""
    names = {name: name for name in ("nothing", "human", "robot", "building", "clutter")}
    names.update({f"piece {piece.id}": piece.kind for piece in home.pieces.values()})
    return {**names, **{f"item {item.id}": item.kind for item in {**home.items, **PARCELS}.values()}}
