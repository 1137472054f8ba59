"""Guesses where a person keeps a thing, which is the target of an offer in type 1."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.robot.method.fitted import PlaceTables
from coopera.robot.method.memory import Experience
from coopera.robot.perception.impression import Percept, likeliest

_SURE = 0.95  # the highest chance that any surface is given
_STRANGERS = 0.1  # the weight of the surfaces on which the train people keep the item
_STEEP = 2  # each thing with a known place votes for it, by how often it is kept with the item, raised to this power
_MOSTLY = 0.6  # above this share, a person is taken to gather everything on one surface


class Places:
    def __init__(self, homes: PlaceTables, past: Sequence[Experience], sight: Percept, surfaces: Sequence[str]) -> None:
        self._homes, self._hinted, self._surfaces = homes, sight.target, surfaces
        placed = (pair for then in past for pair in then.placements())
        self._known = {item: surface for item, surface in placed if surface in surfaces} | {sight.held: sight.target}
        follows = [t.target == then.truth.tasks[0].target for then in past for t in then.truth.tasks if t.needed]
        self._gathers = (sum(follows) + 1) / (len(follows) + 2)
        """The share of this person's needs that went where the first item did, as when someone lays a table."""

    def of(self, item: str) -> tuple[str, float]:
        """Return the likeliest surface, and its chance."""
        if self._gathers > _MOSTLY:
            return self._hinted, self._gathers
        if item in self._known:
            return self._known[item], _SURE
        usual, together = self._homes.kept_on.mixed({item: 1}), self._homes.kept_with.mixed({item: 1})
        votes = {self._hinted: 0.0} | {surface: _STRANGERS * usual.get(surface, 0) for surface in self._surfaces}
        votes[self._hinted] += 0.01  # decides if no train person has moved the item
        for other, surface in self._known.items():
            votes[surface] += together.get(other, 0) ** _STEEP
        best = likeliest(votes)
        return best, min(votes[best] / sum(votes.values()), _SURE)
