"""What the robot makes of an hour's frames, with its doubt."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from coopera.files.reading import Schema
from coopera.models.base import Floats
from coopera.robot.policy import Observation

Chances = dict[str, float]
_ALIKE, _STEEPNESS = 0.88, 80.0
"""An earlier view with this cosine weighs as much as the present one, and its log-weight grows with this slope."""
_OVERLOOKED = 0.02
"""It is added to the chance of what an earlier view showed, since perception may miss a thing altogether."""


class Percept(Schema):
    """The robot's best guess at a scene. What it did not see is empty. In type 1 the hint gives `held` and `target`."""

    room: str = ""
    furniture: str = ""
    held: str = ""
    target: str = ""

    def in_words(self) -> str:
        """Describe the scene in words that can follow "The person is"."""
        place = f"at the {self.furniture} in the {self.room}" if self.room else "at home"
        if self.target:
            return f"{place}, putting the {self.held} on the {self.target}"
        return f"{place}, holding the {self.held}" if self.held else place


@dataclass(frozen=True, eq=False)
class Impression:
    """The chance of each room, piece of furniture and held item. They are empty for what was not seen."""

    room: Chances = field(default_factory=dict)
    furniture: Chances = field(default_factory=dict)
    held: Chances = field(default_factory=dict)
    target: str = ""
    features: Floats = field(default_factory=lambda: np.zeros(0))

    def percept(self) -> Percept:
        room, furniture, held = map(likeliest, (self.room, self.furniture, self.held))
        return Percept(room=room, furniture=furniture, held=held, target=self.target)

    def blended_with(self, other: Percept, weight: float) -> Impression:
        """Move the share `weight` of each set of chances to what another source names."""
        named = {key: name for key in ("room", "furniture", "held") if (name := getattr(other, key))}
        changed = {key: blend(getattr(self, key), {name: 1.0}, weight) for key, name in named.items()}
        return replace(self, **changed)  # type: ignore[arg-type]

    def corrected_by(self, earlier: Iterable[tuple[Floats, str]]) -> Impression:
        """Favour what was really held in earlier hours that looked alike. Each is given as its features and its item.

        A person uses a thing in the same way again, so perception would otherwise repeat its mistakes.
        """
        odds = dict(self.held)
        for features, item in earlier:
            if item in odds:
                weight = float(np.exp(_STEEPNESS * (features @ self.features - _ALIKE)))
                odds[item] += (self.held[item] + _OVERLOOKED) * weight
        whole = sum(odds.values())
        return replace(self, held={item: odd / whole for item, odd in odds.items()})

    def with_hint(self, observation: Observation) -> Impression:
        """Take the held item and the furniture from type 1's hint, and rule out rooms that lack it."""
        hint, home = observation.hint, observation.home
        held = {item: 1.0 for item in home.item_classes if f" the {item} on " in hint}
        target = next((surface for surface in home.surfaces if hint.endswith(f" on the {surface}")), "")
        if not target:
            return replace(self, held=held or self.held)
        rooms = {surface.room for surface in home.floor_plan if surface.kind == target}
        possible = {room: chance for room, chance in self.room.items() if room in rooms}
        room = {room: chance / sum(possible.values()) for room, chance in possible.items()}
        return replace(self, room=room or self.room, furniture={target: 1.0}, held=held or self.held, target=target)


def likeliest(chances: Chances) -> str:
    return max(chances, key=chances.__getitem__, default="")


def blend(first: Chances, second: Chances, share: float) -> Chances:
    """Return the weighted mean of two sets of chances, in which the second has the weight `share`."""
    return {name: (1 - share) * first.get(name, 0) + share * second.get(name, 0) for name in first | second}
