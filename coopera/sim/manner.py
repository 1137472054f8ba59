"""How the people of an edition move, as its motions.yaml says."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import yaml

from coopera.editions import EDITIONS
from coopera.home.model import Item, Station
from coopera.sim.engine import Point
from coopera.sim.grips import grip_of, takes_both_hands


class Key(NamedTuple):
    """A point that a hand or an item passes through. A file writes it as `PLACE`, or as `PLACE FORWARD LEFT UP`.

    With `xN` after it, it stands for N such keys. The places are:

    - `body`: the point between the hips. The offset turns with the torso.
    - `head`: the mouth. The offset turns with the head.
    - `floor`: the floor under the person.
    - `top`: the middle of the work place, which is the lap where there is no surface.
    - `work`: the point under the person at the surface's height. Without one it is before the waist, like `body`.
    - `low`: where an item is while it is not in use: on the table, on the lap, or before the waist.
    - `item`: the middle of the item's top. The offset turns with the item.
    - `grip`: where the hand holds the item.
    - `rest`: where an empty hand rests: on the surface, on the thigh, or at the side.
    - `spare`: `grip` if the item takes both hands, and otherwise `rest`.
    - `idle`: `rest` at a table, and elsewhere wherever it takes to keep hold of the item.
    """

    place: str
    offset: Point = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Motion:
    """One loop. Each tuple from `item` on lists key values, which are spread evenly over `period` seconds."""

    things: tuple[str, ...] = ()
    """The item classes and the grips that it is for, or `wide` for what takes both hands. With none, it suits all."""
    at: tuple[str, ...] = ()
    """The settings that it is for, as `setting` names them. Without any, it suits all."""
    period: float = 2.0
    by: Point = (0.0, 0.0, 0.5)
    """The point of the item that its keys at `body` and `head` place, in shares of its depth, width and height."""
    item: tuple[Key, ...] = ()
    """Without keys, the item follows the right hand."""
    right: tuple[Key, ...] = (Key("grip"),)
    left: tuple[Key, ...] = ()
    """Without keys, the hand is `spare`, or hangs from the torso if the item has no keys either."""
    lean: tuple[float, ...] = (0.0,)
    bend: tuple[float, ...] = (0.0,)
    twist: tuple[float, ...] = (0.0,)
    nod: tuple[float, ...] = (0.0,)
    crouch: tuple[float, ...] = (0.0,)
    step: tuple[float, ...] = (0.0,)
    """How high the left foot is lifted. A negative value lifts the right foot."""
    turn: tuple[float, ...] = (0.0,)
    """The angle by which the item's far end is swung to the left."""
    tip: tuple[float, ...] = (0.0,)
    """The angle by which the item's far end is raised."""
    roll: tuple[float, ...] = (0.0,)
    """The angle by which the item's top is tilted to its left."""


@dataclass(frozen=True)
class Manner:
    motions: dict[str, tuple[Motion, ...]]
    """The ways of doing each motion of the catalogue. The first that suits the item and the setting is taken."""
    aside: Key
    """Where the left hand is while it holds an item of its own."""
    sway: float = 0.0
    """How far the torso moves with the breath and as the weight shifts, in radians."""
    both_hands: bool = False
    """Whether a wide item is carried in both hands, and a sitter reaches with the hand that is nearer."""
    footsteps: bool = False
    """Whether the feet step, and do not slide, as a person turns, sits down or gets up."""
    work_place: tuple[float, ...] = ()
    """The width and depth of the place before them on which a person puts nothing aside, since they work there."""

    def motion(self, name: str, item: Item | None, station: Station) -> Motion:
        names = {item.kind, grip_of(item).kind} if item else set()
        if item and takes_both_hands(item):
            names.add("wide")
        suited = (way for way in self.motions[name] if not way.things or names.intersection(way.things))
        return next(way for way in suited if not way.at or setting(station) in way.at)


def setting(station: Station) -> str:
    """Name how a person is placed: at a `table` or a `counter`, on a `seat` or a `bed`, or on the open `floor`."""
    if station.posture == "lie":
        return "bed"
    if station.posture == "sit":
        return "seat" if station.work_height is None else "table"
    return "floor" if station.work_height is None else "counter"


@cache
def manner_of(edition: int) -> Manner:
    data = yaml.load(EDITIONS[edition].motions.read_bytes(), yaml.CSafeLoader)
    motions = {name: tuple(map(_motion, ways)) for name, ways in data.pop("motions").items()}
    return Manner(motions, _keys(data.pop("aside"))[0], **data)


def _motion(entry: dict[str, Any]) -> Motion:
    fields: dict[str, Any] = {name: tuple(value) for name, value in entry.items() if name != "period"}
    fields.update({name: _keys(entry[name]) for name in ("item", "right", "left") if name in entry})
    return Motion(**{**entry, **fields})


def _keys(texts: list[str]) -> tuple[Key, ...]:
    keys: list[Key] = []
    for text in texts:
        words, _, times = text.partition(" x")
        place, *numbers = words.split()
        forward, left, up = map(float, numbers or (0, 0, 0))
        keys += [Key(place, (forward, left, up))] * int(times or 1)
    return tuple(keys)
