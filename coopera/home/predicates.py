"""Predicates on the items in a home. They apply both to a planned layout and to a simulator's state."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from coopera.home.geometry import Pose
from coopera.home.model import Home, Layout

REACH = 0.9
_RESTING = 0.02


class ItemState(NamedTuple):
    pose: Pose
    z: float
    """The height of its underside."""
    holder: str | None = None
    """fetch, human, or None when it rests."""


@dataclass(frozen=True)
class WorldState:
    human: Pose
    fetch: Pose
    items: dict[str, ItemState]


def resting(layout: Layout) -> dict[str, ItemState]:
    return {item: ItemState(spot.pose, spot.z) for item, spot in layout.items()}


def within_reach(home: Home, item: ItemState, human: Pose) -> bool:
    """Tell whether the human has the item, or can take it without getting up or walking."""
    if item.holder is not None:
        return item.holder == "human"
    return item.pose.distance(human) <= REACH and home.room_at(item.pose) == home.room_at(human)


def is_on(home: Home, item: ItemState, furniture_class: str) -> bool:
    tops = (piece.box for piece in home.pieces.values() if piece.kind == furniture_class and item.holder is None)
    return any(abs(item.z - box.top) <= _RESTING and box.distance(item.pose.x, item.pose.y) == 0 for box in tops)


def delivered(home: Home, item: ItemState, human: Pose, target: str | None) -> bool:
    """Test a task's predicate: on the target class (type 1) or, with no target, within reach (type 2)."""
    return within_reach(home, item, human) if target is None else is_on(home, item, target)
