"""Draws a person's pastimes and tastes. Traits tilt every choice."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.population.survey import survey
from coopera.human.repertoire import repertoire
from coopera.human.tastes import USUALLY, Tastes
from coopera.models.traits import Traits

_EVEN_GROUPS, _EVEN_ACTIVITIES = 4.0, 1.5  # shapes of gamma distributions: the lower, the stronger the favourites
_HOBBIES = ("crafts", "music", "games", "sewing", "repairs", "baking")
_RARE = 0.15
_RARER = 0.88  # how likely each option of a list is, beside the one before it
_EXCEPTIONS = (0.25, 0.5, 0.25)  # the chance that a liking has none, one or two
_CONDITIONS: dict[str, float] = {
    "evening": 5,
    "morning": 3,
    "afternoon": 2,
    "weekend": 2,
    "after eating": 2,
    "after housework": 2,
}
_CONDITIONS |= {"after work": 1, "Monday": 0.5, "Thursday": 0.5, "Friday": 1, "Sunday": 0.5}
_SURFACES_KEPT = 3


class TasteDrawer:
    """Draws from what a home has, so that its owner can live by their tastes there."""

    def __init__(self, home: Home, traits: Traits, dice: np.random.Generator) -> None:
        self._home, self._traits, self._dice = home, traits, dice
        self._known, self._survey = repertoire(home.edition), survey(home.edition)
        self._possible = [name for name in self._known.activities if self._known.is_possible(name, home)]

    def pastimes(self) -> dict[str, float]:
        """Say of each activity how many times as often as other people this person does it."""
        groups = {self._known.activities[name].group: 1.0 for name in self._possible}
        for group in groups:
            shape = _EVEN_GROUPS / 4 if group in _HOBBIES else _EVEN_GROUPS
            groups[group] = self._dice.gamma(shape, 1 / shape) * self._survey.tilt(group, self._traits)
        own = self._dice.gamma(_EVEN_ACTIVITIES, 1 / _EVEN_ACTIVITIES, len(self._possible))
        weights = {n: groups[self._known.activities[n].group] * w for n, w in zip(self._possible, own, strict=True)}
        return {name: round(float(weight), 1) for name, weight in weights.items() if weight > _RARE}

    def tastes(self) -> Tastes:
        """Give a way for every activity, since a meal or a timetable can bring up one that is no pastime."""
        likings = {name: liking for name in self._known.likings if (liking := self._liking(name))}
        cares = dict(zip(likings, self._dice.gamma(3.0, size=len(likings)).tolist(), strict=True))
        ways = {name: self._way(name, cares) for name in self._possible}
        return Tastes(likings=likings, places=self._places(), ways=ways)

    def _liking(self, name: str) -> dict[str, str]:
        liking = self._known.likings[name]
        choices = dict(zip([USUALLY], self._items(liking.among, 1), strict=False))
        count = self._dice.choice(len(_EXCEPTIONS), p=_EXCEPTIONS) if choices else 0
        for condition in self._pick(list(_CONDITIONS), list(_CONDITIONS.values()), count):
            options = liking.late + liking.among if condition == "evening" else liking.among
            choices |= dict(
                zip([condition], self._items([o for o in options if o != choices[USUALLY]], 1), strict=False)
            )
        return choices

    def _way(self, name: str, cares: dict[str, float]) -> tuple[str, ...]:
        """A liking that someone `cares` for comes into more of their activities."""
        activity = self._known.activities[name]
        way = [*self._items(activity.main, 1), *activity.must]
        likings = [liking for liking in activity.likings if liking in cares]
        room = TASKS_AN_HOUR[2] - len(way)
        tools = max(int(self._dice.integers(*activity.tools, endpoint=True)), room - len(likings))
        way += self._items([item for item in activity.items if item not in way], min(tools, room))
        way += self._pick(likings, [cares[liking] for liking in likings], TASKS_AN_HOUR[2] - len(way))
        return (way[0], *map(str, self._dice.permutation(way[1:])))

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
        keys = np.log(weights) + np.log(_RARER) * np.arange(len(options)) + self._dice.gumbel(size=len(options))
        return [options[index] for index in np.argsort(-keys)[:count]]
