"""Where a person keeps a thing, which is an offer's target in type 1."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.robot.method.fitted import Homes
from coopera.robot.method.memory import Experience
from coopera.robot.method.perception import Percept, likeliest

_SURE = 0.95
_STRANGERS, _STEEP = 0.1, 2
"""A thing that is always kept with the item has a vote of 1, which falls steeply for one that only often is."""
_MOSTLY = 0.6


class Places:
    def __init__(self, homes: Homes, past: Sequence[Experience], sight: Percept, surfaces: Sequence[str]) -> None:
        self._homes, self._hinted, self._surfaces = homes, sight.target, surfaces
        placed = (pair for then in past for pair in then.placements())
        self._known = {item: surface for item, surface in placed if surface in surfaces} | {sight.held: sight.target}
        follows = [t.target == then.truth.tasks[0].target for then in past for t in then.truth.tasks if t.needed]
        self._gathers = (sum(follows) + 1) / (len(follows) + 2)
        """How often this person has wanted things where they put the first, as one who lays a table does."""

    def of(self, item: str) -> tuple[str, float]:
        """Return the likeliest surface, and its chance."""
        if self._gathers > _MOSTLY:
            return self._hinted, self._gathers
        if item in self._known:
            return self._known[item], _SURE
        usual, together = self._homes.kept_on.mixed({item: 1}), self._homes.kept_with.mixed({item: 1})
        votes = {self._hinted: 0.0} | {surface: _STRANGERS * usual.get(surface, 0) for surface in self._surfaces}
        votes[self._hinted] += 0.01  # this settles an item that nobody has moved
        for other, surface in self._known.items():
            votes[surface] += together.get(other, 0) ** _STEEP
        best = likeliest(votes)
        return best, min(votes[best] / sum(votes.values()), _SURE)
