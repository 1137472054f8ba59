"""What an hour changes in how a home looks. Nothing here is solid, and nothing affects what is needed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from coopera.home.geometry import Array, Pose
from coopera.home.model import PARCELS, Home, Item, Room

Colour = tuple[float, float, float]
"""Factors for red, green and blue."""
WHITE = (1.0, 1.0, 1.0)

_FLAT = {"leaflets": (0.34, 0.38), "socks": (0.22, 0.26), "dropped shirt": (0.5, 0.46), "wrapper": (0.12, 0.16)}
_BULKY = {"carton": (0.24, 0.2, 0.22), "shopping bag": (0.26, 0.14, 0.34), "ball": (0.2, 0.2, 0.2)}
_BULKY.update(bucket=(0.22, 0.22, 0.24), backpack=(0.26, 0.18, 0.36))
FLAT = 0.012
"""The height of the clutter that wheels roll over."""
_SIZES = {**{kind: (*size, FLAT) for kind, size in _FLAT.items()}, **_BULKY}
CLUTTER = {f"{kind} {n}": Item(f"{kind} {n}", kind, size) for n in range(1, 5) for kind, size in _SIZES.items()}
"""None of them is a catalogue class, so none can be mistaken for a need."""


@dataclass(frozen=True)
class Lamp:
    """It lights its own room alone, half as strongly at `reach` metres."""

    room: Room
    place: tuple[float, float, float]
    colour: Colour
    reach: float


@dataclass(frozen=True)
class Light:
    ambient: Colour
    sky: Colour
    """For what is seen through windows, and behind a shot."""
    sun: tuple[float, float, float]
    """The way that shadows fall."""
    lamps: tuple[Lamp, ...] = ()


@dataclass(frozen=True)
class Dressing:
    """The default changes nothing."""

    clothes: Mapping[str, str] = field(default_factory=dict)
    """Fields of `Appearance` that are colours."""
    colours: Mapping[str, Array] = field(default_factory=dict)
    """For an item or a piece of clutter, a matrix that multiplies its red, green and blue."""
    clutter: Mapping[str, Pose] = field(default_factory=dict)
    light: Light | None = None


def instances(home: Home) -> dict[str, str]:
    """Name all that a segmentation tells apart, in the order of its ids, each with its class."""
    names = {name: name for name in ("nothing", "human", "robot", "building", "clutter")}
    names.update({f"piece {piece.id}": piece.kind for piece in home.pieces.values()})
    return {**names, **{f"item {item.id}": item.kind for item in {**home.items, **PARCELS}.values()}}
