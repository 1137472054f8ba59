"""What a privileged policy is told. No observation shows any of it."""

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
    """None in an edition without tastes, and for a player."""
    at_hand: frozenset[str] = frozenset()
    """In type 2, the item classes that are within the human's reach already."""
    by_taste: tuple[Offer, ...] = ()
    """What the person's tastes ask for now. Only `ceiling` may look at it."""


@dataclass(frozen=True)
class KnownHour:
    human_id: str
    occasion: Occasion
    wanted: tuple[Offer, ...]
    """The tasks after the first."""
    approved: tuple[Offer, ...] = ()
    """In type 1, each item and surface that got a yes."""


class Privileged(Protocol):
    def reveal(self, briefing: Briefing) -> None:
        """This is called before each `act`."""
