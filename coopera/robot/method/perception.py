"""Reads from an hour's frames where the person is and what they hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.special import softmax

from coopera.files.reading import Schema
from coopera.models.base import Floats
from coopera.robot.method.fitted import Chances, Heads, Table
from coopera.robot.policy import HomeView, Observation

_UNKNOWN_CLASS = 1e-4


class Percept(Schema):
    """What was not seen is empty. The hint of type 1 settles `held` and `target`."""

    room: str = ""
    furniture: str = ""
    held: str = ""
    target: str = ""

    def in_words(self) -> str:
        """Complete "The person is ..."."""
        place = f"at the {self.furniture} in the {self.room}" if self.room else "at home"
        if self.target:
            return f"{place}, putting the {self.held} on the {self.target}"
        return f"{place}, holding the {self.held}" if self.held else place


@dataclass(frozen=True, eq=False)
class Impression:
    """A percept with its doubts. What was not seen has no chances."""

    room: Chances = field(default_factory=dict)
    furniture: Chances = field(default_factory=dict)
    held: Chances = field(default_factory=dict)
    target: str = ""
    features: Floats = field(default_factory=lambda: np.zeros(0))

    def percept(self) -> Percept:
        room, furniture, held = map(likeliest, (self.room, self.furniture, self.held))
        return Percept(room=room, furniture=furniture, held=held, target=self.target)

    def swayed(self, by: Percept, trust: float) -> Impression:
        """Move so much of each chance to what another witness names."""
        named = {key: name for key in ("room", "furniture", "held") if (name := getattr(by, key))}
        changed = {key: blend(getattr(self, key), {name: 1.0}, trust) for key, name in named.items()}
        return replace(self, **changed)  # type: ignore[arg-type]

    def told(self, observation: Observation) -> Impression:
        """Put in what the hint of type 1 says."""
        hint, home = observation.hint, observation.home
        held = {item: 1.0 for item in home.item_classes if f" the {item} on " in hint}
        target = next((surface for surface in home.surfaces if hint.endswith(f" on the {surface}")), "")
        return replace(self, held=held or self.held, target=target)


def perceive(heads: Heads, features: Floats, home: HomeView) -> Impression:
    """Choose among the home's own names."""
    return Impression(
        room=_classify(heads.room, features, home.rooms),
        furniture=_classify(heads.furniture, features, home.furniture),
        held=_classify(heads.held, features, home.item_classes),
        features=features,
    )


def likeliest(chances: Chances) -> str:
    return max(chances, key=chances.__getitem__, default="")


def blend(first: Chances, second: Chances, share: float) -> Chances:
    """Mix in a `share` of the second."""
    return {name: (1 - share) * first.get(name, 0) + share * second.get(name, 0) for name in first | second}


def _classify(head: Table, features: Floats, names: Sequence[str]) -> Chances:
    known = head.by_row(softmax(head.values @ np.append(features, 1)))
    chances = np.array([known.get(name, _UNKNOWN_CLASS) for name in names])
    return dict(zip(names, (chances / chances.sum()).tolist(), strict=True))
