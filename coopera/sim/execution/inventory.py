"""Decides which item an offer refers to. The rules are the same with an engine and without one."""

from __future__ import annotations

from functools import lru_cache

from coopera.home import spots
from coopera.home.floor import Floor
from coopera.home.geometry import Pose
from coopera.home.model import PARCELS, Layout, Piece, Spot
from coopera.sim.engine import SkillError


@lru_cache(8)
def _parcel_spot(floor: Floor) -> Spot | None:
    return spots.parcel_spot(floor.for_fetch())


class Inventory:
    """Where the items are during one hour. Each may be moved at most once."""

    def __init__(self, floor: Floor, layout: Layout) -> None:
        self._floor, self._home, self._parcels = floor, floor.home, iter(PARCELS)
        self.resting = dict(layout)
        self.moved: set[str] = set()

    def surfaces(self, target: str) -> list[Piece]:
        if target not in self._home.furniture_classes:
            raise SkillError(f"This home has no {target}." if target else "The offer names no target.")
        if not (surfaces := [piece for piece in self._home.pieces.values() if piece.kind == target and piece.surface]):
            raise SkillError(f"The {target} has no surface to put things on.")
        return surfaces

    def claim(self, kind: str, target: str | None, near: Pose) -> str:
        """Choose the nearest unmoved item of a class.

        If the home has none, put a parcel on the supply shelf instead.
        """
        items = [item.id for item in self._home.items.values() if item.kind == kind]
        item = self._nearest(kind, items, near) if items else self._parcel(kind, target)
        self.moved.add(item)
        return item

    def _nearest(self, kind: str, items: list[str], near: Pose) -> str:
        choices = [item for item in items if item not in self.moved]
        if not choices:
            raise SkillError(f"The human has taken the {kind} already, or Fetch has.")
        return min(choices, key=lambda item: self.resting[item].pose.distance(near))

    def _parcel(self, kind: str, target: str | None) -> str:
        if target is not None:
            raise SkillError(f"This home has no {kind}.")
        parcel, spot = next(self._parcels, None), _parcel_spot(self._floor)
        if parcel is None or spot is None or spot in self.resting.values():
            raise SkillError(f"This home has no {kind}, and no parcel can be had from the supply shelf.")
        self.resting[parcel] = spot
        return parcel
