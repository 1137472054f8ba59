"""What a picture adds to the things that are in use: food, drink and lit screens, and what is worn on the head.

Nothing here is stored or scored.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from coopera.home.geometry import Array
from coopera.home.model import Home
from coopera.sim.cutaway import in_the_way
from coopera.sim.dressing import Dressing
from coopera.sim.engine import Shot, Snapshot
from coopera.sim.posture import root
from coopera.sim.skeleton import Bearing, Skeleton


class Prop(NamedTuple):
    """Something that is drawn in or on an item or a piece of furniture, in an hour in which an item is used."""

    host: str
    size: tuple[float, float, float]
    """The catalogue's size of the host. One that has another size, as in an imported scene, gets no prop."""
    motions: tuple[str, ...]
    """The motions that call for it."""
    worked_by: tuple[str, ...] = ()
    """The item classes that those motions are done with, unless that is the host."""


_BOWL, _LAPTOP = (0.16, 0.16, 0.08), (0.26, 0.2, 0.17)
PROPS = {
    "sausages": Prop("plate", (0.21, 0.21, 0.025), ("eat",)),
    "pizza": Prop("cutting board", (0.19, 0.28, 0.025), ("eat",)),
    "pancake": Prop("pan", (0.22, 0.34, 0.05), ("stir",)),
    "dumplings": Prop("bowl", _BOWL, ("eat",)),
    "batter": Prop("bowl", _BOWL, ("stir",)),
    "foot bath": Prop("bowl", _BOWL, ("sit",)),
    "hot drink": Prop("mug", (0.09, 0.12, 0.11), ("drink",)),
    "cold drink": Prop("glass", (0.07, 0.07, 0.13), ("drink",)),
    "laptop page": Prop("laptop", _LAPTOP, ("type", "browse", "call", "read", "write")),
    "laptop film": Prop("laptop", _LAPTOP, ("watch", "sit")),
    "programme": Prop("television", (1.0, 0.14, 0.66), ("watch", "browse"), ("remote control", "game controller")),
    "computer game": Prop("computer", (0.5, 0.26, 0.42), ("browse",), ("game controller",)),
}
"""scenes/looks.yaml has their shapes. None is drawn like a class of the catalogue, so none can be taken for a need."""
WORN = {"headphones": ((-0.035, 0.0, 0.03), 1.45), "reading glasses": ((-0.026, 0.0, -0.018), 0.1)}
"""Where the middle of a worn item's underside is from between the eyes, and how far its far end is then raised."""


def props_for(uses: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Name the props that go with some pairs of an item class and a motion."""
    return tuple(
        name
        for kind, motion in uses
        for name, prop in PROPS.items()
        if kind in (prop.worked_by or (prop.host,)) and motion in prop.motions
    )


def prop_rows(home: Home, snapshot: Snapshot, dressing: Dressing, shot: Shot | None) -> dict[str, Array]:
    """Return the row of each prop that shows. It is that of the host that is nearest to the person.

    A piece of furniture has its prop only while the person is in its room, and the shot does not cut it away.
    """
    rows, person = {}, root(snapshot.human)
    for name in dressing.props + (dressing.later_props if shot else ()):
        host, room = PROPS[name][:2], home.room_at(person)
        hosts = [row for row, item in zip(snapshot.items, home.items.values()) if (item.kind, item.size) == host]
        for piece in home.pieces.values():
            box = piece.box
            if (piece.kind, (box.width, box.depth, box.height)) != host or home.room_at(box.pose) is not room:
                continue
            if not shot or f"piece {piece.id}" not in in_the_way(home, shot, person):
                hosts.append(np.array([box.pose.x, box.pose.y, box.z, box.pose.yaw, 0, 0]))
        if hosts:
            rows[name] = min(hosts, key=lambda row: math.dist(row[:2], (person.x, person.y)))
    return rows


def with_worn(home: Home, items: Array, skeleton: Skeleton, posture: Array, bearing: Bearing) -> Array:
    """Return the items' rows, with those that the bearing has on the head moved there."""
    if not bearing.worn:
        return items
    from scipy.spatial.transform import Rotation

    items, (turn, shift) = items.copy(), skeleton.pose(posture, bearing)["head"]
    for item, share in bearing.worn.items():
        row, (offset, tip) = items[list(home.items).index(item)], WORN[home.items[item].kind]
        place = turn @ ((skeleton.joints["eye_l"] + skeleton.joints["eye_r"]) / 2 + offset) + shift
        held = Rotation.from_euler("ZYX", row[3:])
        worn = Rotation.from_matrix(turn) * Rotation.from_euler("ZYX", (math.pi, tip, 0))
        angles = (held * (held.inv() * worn) ** share).as_euler("ZYX")
        row[:] = np.concatenate([row[:3] + share * (place - row[:3]), angles])
    return items
