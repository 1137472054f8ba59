"""What a privileged policy is told. None of it is in an observation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from coopera.files.reading import Schema
from coopera.robot.policy import Offer


class Occasion(Schema):
    """An hour as perfect recognition would see it."""

    activity: str
    situation: tuple[str, ...]
    home_id: str
    first: Offer
    """The item of the first task, and in type 1 its target."""


@dataclass(frozen=True)
class Briefing:
    intention: str
    occasion: Occasion | None = None
    """None if the edition has no tastes, or if a real person plays the human."""
    at_hand: frozenset[str] = frozenset()
    """In type 2, the item classes that are within the human's reach already."""
    by_taste: tuple[Offer, ...] = ()
    """The offers that the person's tastes call for in this hour. Only `ceiling` may read them."""


@dataclass(frozen=True)
class KnownHour:
    human_id: str
    occasion: Occasion
    wanted: tuple[Offer, ...]
    """The hour's tasks, except the first."""
    approved: tuple[Offer, ...] = ()
    """In type 1, each pair of an item and a surface that the person approved."""


class Privileged(Protocol):
    def reveal(self, briefing: Briefing) -> None:
        """Receive the hour's briefing. This is called before each `act`."""
