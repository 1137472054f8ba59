"""Draws a person's pastimes and tastes at random. Their traits bias every choice."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.population.survey import survey
from coopera.human.repertoire import repertoire
from coopera.human.tastes import USUALLY, Tastes
from coopera.models.traits import Traits

# The shapes of two gamma distributions. The lower a shape is, the more a person's favourites stand out.
_EVEN_GROUPS, _EVEN_ACTIVITIES = 4.0, 1.5
_HOBBIES = ("crafts", "music", "games", "sewing", "repairs", "baking")
_RARE = 0.15  # an activity with a lower weight is not among a person's pastimes
_RARER = 0.88  # each option of a list is this many times as likely as the one before it
_EXCEPTIONS = (0.25, 0.5, 0.25)  # the chances that a liking has no, one or two exceptions
_CONDITIONS: dict[str, float] = {
    "evening": 5,
    "morning": 3,
    "afternoon": 2,
    "weekend": 2,
    "after eating": 2,
    "after housework": 2,
    "after work": 1,
    "Monday": 0.5,
    "Thursday": 0.5,
    "Friday": 1,
    "Sunday": 0.5,
}
"""The conditions under which a liking can have an exception, with the weights by which they are drawn."""
_SURFACES_KEPT = 3


class TasteDrawer:
    """Draws only from what the home contains, so that its owner can follow their tastes there."""

    def __init__(self, home: Home, traits: Traits, rng: np.random.Generator) -> None:
        self._home, self._traits, self._rng = home, traits, rng
        self._known, self._survey = repertoire(home.edition), survey(home.edition)
        self._possible = [name for name in self._known.activities if self._known.is_possible(name, home)]

    def pastimes(self) -> dict[str, float]:
        """Draw how often this person does each activity, as a multiple of the average."""
        groups = {self._known.activities[name].group: 1.0 for name in self._possible}
        for group in groups:
            shape = _EVEN_GROUPS / 4 if group in _HOBBIES else _EVEN_GROUPS
            groups[group] = self._rng.gamma(shape, 1 / shape) * self._survey.tilt(group, self._traits)
        own = self._rng.gamma(_EVEN_ACTIVITIES, 1 / _EVEN_ACTIVITIES, len(self._possible))
        weights = {n: groups[self._known.activities[n].group] * w for n, w in zip(self._possible, own, strict=True)}
        return {name: round(float(weight), 1) for name, weight in weights.items() if weight > _RARE}

    def tastes(self) -> Tastes:
        """Draw a way for every activity, because a meal or a timetable can bring up one that is not a pastime."""
        likings = {name: liking for name in self._known.likings if (liking := self._liking(name))}
        cares = dict(zip(likings, self._rng.gamma(3.0, size=len(likings)).tolist(), strict=True))
        ways = {name: self._way(name, cares) for name in self._possible}
        return Tastes(likings=likings, places=self._places(), ways=ways)

    def _liking(self, name: str) -> dict[str, str]:
        liking = self._known.likings[name]
        choices = {}
        if usual := self._items(liking.among, 1):
            choices[USUALLY] = usual[0]
        count = self._rng.choice(len(_EXCEPTIONS), p=_EXCEPTIONS) if choices else 0
        for condition in self._pick(list(_CONDITIONS), list(_CONDITIONS.values()), count):
            options = liking.late + liking.among if condition == "evening" else liking.among
            others = [option for option in options if option != choices[USUALLY]]
            if exception := self._items(others, 1):
                choices[condition] = exception[0]
        return choices

    def _way(self, name: str, cares: dict[str, float]) -> tuple[str, ...]:
        """Draw an activity's items and likings. A liking with a high weight in `cares` is in more activities."""
        activity = self._known.activities[name]
        way = [*self._items(activity.main, 1), *activity.must]
        likings = [liking for liking in activity.likings if liking in cares]
        room = TASKS_AN_HOUR[2] - len(way)
        tools = max(int(self._rng.integers(*activity.tools, endpoint=True)), room - len(likings))
        way += self._items([item for item in activity.items if item not in way], min(tools, room))
        way += self._pick(likings, [cares[liking] for liking in likings], TASKS_AN_HOUR[2] - len(way))
        return (way[0], *map(str, self._rng.permutation(way[1:])))

    def _places(self) -> dict[str, tuple[str, ...]]:
        pieces, places = self._home.pieces.values(), {}
        for name, kind in self._known.places.items():
            rooms = {piece.room for piece in pieces if piece.kind in kind.near}
            present = [s for s in kind.surfaces if any(p.kind == s and p.surface and p.room in rooms for p in pieces)]
            if present:
                places[name] = tuple(self._pick(present, [1.0] * len(present), _SURFACES_KEPT))
        return places

    def _items(self, options: Sequence[str], count: int) -> list[str]:
        present = [item for item in options if item in self._home.item_classes]
        return self._pick(present, [self._survey.tilt(item, self._traits) for item in present], count)

    def _pick(self, options: Sequence[str], weights: Sequence[float], count: int) -> list[str]:
        """Draw without replacement. Earlier options are likelier."""
        keys = np.log(weights) + np.log(_RARER) * np.arange(len(options)) + self._rng.gumbel(size=len(options))
        return [options[index] for index in np.argsort(-keys)[:count]]
