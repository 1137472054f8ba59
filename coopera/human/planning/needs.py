"""Chooses an hour's items: by the model's scores and the person's tastes, then by their circumstances and whims."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp

from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.circumstances import Cause, Effect
from coopera.human.repertoire import Repertoire
from coopera.human.tastes import Tastes

# Bonuses on the model's score of an item, in log-likelihood.
_TASTE = 9.0  # the item is in the person's way of doing the activity
_LIKED = 2.0  # they like it
_WELCOME = 1.0  # the robot has just brought it, and they approved
_NAMED = 20.0  # their own words for the hour name it


@dataclass
class HourItems:
    """An hour's item classes while they are being chosen. The first is the main item."""

    known: Repertoire
    activity: str
    tastes: Tastes
    situation: Collection[str]
    present: Collection[str]
    """The item classes that the home has."""
    scores: Mapping[str, float]
    """The model's score of each item that the activity can use."""
    items: list[str] = field(default_factory=list)
    causes: dict[str, Cause] = field(default_factory=dict)
    avoided: set[str] = field(default_factory=set)
    overruled: int = 0
    """How many items of the person's way were not chosen."""
    _ranking: list[str] = field(default_factory=list)
    _kept: set[str] = field(default_factory=set)
    """The items that nothing replaces: the activity needs them, or the person has asked for them."""

    def choose(self, named: Collection[str] = (), welcome: Collection[str] = ()) -> HourItems:
        """Choose up to five items: the main one, then the person's way in its own order, then the rest."""
        known, spec = self.known, self.known.activities[self.activity]
        wanted = [item for item in self.tastes.wanted(self.activity, self.situation) if item in self.present]
        liked = {self.tastes.liked(liking, self.situation) for liking in known.likings_in(self.activity)}
        fitting = [*wanted, *known.things(self.activity, evening="evening" in self.situation), *named]
        floor = min(self.scores.values(), default=0.0)
        scores = {item: self.scores.get(item, floor) for item in fitting if item in self.present}
        bonuses = (wanted, _TASTE), (liked - set(wanted), _LIKED), (welcome, _WELCOME), (named, _NAMED)
        for items, bonus in bonuses:
            scores |= {item: scores[item] + bonus for item in items if item in scores}
        self._ranking = sorted(scores, key=scores.__getitem__, reverse=True)

        for options in (wanted[:1] or spec.main, *map(known.options, spec.must)):
            if not set(options) & set(self.items):
                self.items += self._compatible([item for item in self._ranking if item in options], self.items)[:1]
        self._kept = {*self.items[:1], *spec.must, *named}
        while len(self.items) < TASKS_AN_HOUR[2] and (rest := self._compatible(self._ranking, self.items)):
            self.items.append(rest[0])
        self.overruled = len(set(wanted[: TASKS_AN_HOUR[2]]) - set(self.items))
        self.items[1:] = sorted(self.items[1:], key=[*wanted, *self._ranking].index)
        return self

    def top_up(self) -> int:
        """In a home with few things, fill the hour with whatever it has. Return how many items were added."""
        spare = sorted(set(self.present).difference(self.items))[: TASKS_AN_HOUR[2] - len(self.items)]
        self.items += spare
        return len(spare)

    def avoid(self, ruled_out: Collection[str], substitutes: Sequence[str], cause: Cause) -> None:
        """Replace each item that a circumstance rules out, unless the activity cannot be done without it.

        `avoided` must hold the items of all circumstances already.
        """
        musts = self.known.activities[self.activity].must
        for item in [item for item in self.items[1:] if item in ruled_out and item not in musts]:
            others = [other for other in self.items if other != item]
            instead = self.favourite([name for name in substitutes if name not in self.items])
            # Without a stated substitute, the next best of the same liking comes before anything else.
            rivals = self.known.rivals(self.activity, [item])
            spare = self._compatible(sorted(self._ranking, key=lambda one: one not in rivals), others)
            if substitute := instead if instead and instead not in self.items else next(iter(spare), None):
                # A diet does not explain the radio that happens to fill the cheese's place.
                is_explained = substitute == instead or substitute in rivals
                self._replace(item, substitute, cause if is_explained else cause.model_copy(update={"because": ""}))
                self._kept.add(substitute)

    def bring(self, effect: Effect, cause: Cause) -> None:
        """Make sure that the hour has the item that a circumstance calls for."""
        if item := self.favourite(effect.brings):
            if item not in self.items and (old := self.room_for(item)):
                self._replace(old, item, cause)
            self._kept.add(item)

    def add(self, item: str, cause: Cause) -> None:
        """Add a need that arises in the middle of the hour."""
        self.items.append(item)
        self.causes[item] = cause
        self._kept.add(item)

    def follow_whims(self, share: float, dice: random.Random) -> None:
        """Replace a share of the items by others that fit, drawn by the model's scores alone."""
        usual, floor = {*self.items, *(cause.replaces for cause in self.causes.values())}, min(self.scores.values())
        for item in [item for item in self.items if dice.random() < share and item not in self._kept]:
            others = [other for other in self.items if other != item]
            options = [one for one in self._compatible(self._ranking, others) if one not in usual]
            if options := [one for one in options if self._meets_musts([one, *others])]:
                best = max(self.scores.get(one, floor) for one in options)
                weights = [exp(self.scores.get(one, floor) - best) for one in options]
                self._replace(item, dice.choices(options, weights)[0], Cause(kind="whim"))

    def favourite(self, names: Sequence[str]) -> str | None:
        """Of some items and likings, return an item that the person likes now, or else the first that they can have."""
        items = [item for name in names for item in self.known.options(name)]
        items = [item for item in items if item in self.present and item not in self.avoided]
        if len(items) < 2:
            return next(iter(items), None)
        likings = [name for name in names if name in self.known.likings] or self.tastes.likings
        liked = (self.tastes.liked(name, self.situation) for name in likings)
        return next((item for item in liked if item in items), items[0])

    def room_for(self, item: str) -> str | None:
        """Return the item that would give way to another: its rival, or else the last that the hour can do without."""
        rivals = self.known.rivals(self.activity, [item])
        loose = [old for old in reversed(self.items) if old not in self._kept]
        loose.sort(key=lambda old: old not in rivals)
        return next((old for old in loose if self._meets_musts([item, *(i for i in self.items if i != old)])), None)

    def _replace(self, old: str, new: str, cause: Cause) -> None:
        self.items[self.items.index(old)] = new
        usual = self.causes.pop(old).replaces if old in self.causes else old
        self.causes[new] = cause.model_copy(update={"replaces": usual})

    def _meets_musts(self, items: Collection[str]) -> bool:
        """Tell whether the items still have one of each liking that the activity needs, if the hour has one now."""
        musts = (set(self.known.options(name)) for name in self.known.activities[self.activity].must)
        return all(must.intersection(items) or must.isdisjoint(self.items) for must in musts)

    def _compatible(self, items: Iterable[str], chosen: Collection[str]) -> list[str]:
        barred = self.known.rivals(self.activity, chosen).union(chosen, self.avoided, self.items)
        return [item for item in items if item not in barred]


def playable(known: Repertoire, present: Collection[str], activity: str) -> bool:
    """Tell whether a home's items are enough to fill an hour of an activity."""
    return len(HourItems(known, activity, Tastes(), (), present, {}).choose().items) == TASKS_AN_HOUR[2]
