"""How the built-in policies drive Fetch against a deadline. They share it, so they differ only in what they know.

It is stronger than the built-in searcher: it looks for all the wanted things at once, and learns a person's habits.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from coopera.robot.policy import Observation, Offer
from coopera.robot.search import effort
from coopera.robot.skills import Bring, GoTo, Place, Skill, Wait

# After a use, a thing is in its own place, near where it was used, or anywhere.
_PUT_BACK, _LEFT_NEARBY, _MISLAID = 0.6, 0.2, 0.2
_ANY_PLACE = 0.01
"""The chance that someone keeps a thing on a surface on which no train person does."""
_EACH_FIND = 8.0
"""Each time that a thing turns up on a surface, the odds that it is kept there are multiplied by this."""
_STILL_THERE, _NOT_THERE = 9.0, 0.15
"""These weigh for and against a surface on which a thing was, or was not, since it was last used."""
_NEXT_NEAREST = 0.25
"""Each of the surfaces that a remark points to is this many times as likely as the one before it."""
_MOST_FAILURES = 2


@dataclass
class PlaceMemory:
    """What Fetch has learnt about where one person's things are. Its clock counts looks and uses."""

    clock: int = 0
    looked_at: dict[str, int] = field(default_factory=dict)
    last_used: dict[str, tuple[int, str]] = field(default_factory=dict)
    """When each thing was last used, and the surface that was nearest then."""
    lies_on: dict[str, Sequence[str]] = field(default_factory=dict)
    """Where each thing has been seen, or said to be, since then."""
    finds: dict[str, Counter[str]] = field(default_factory=dict)
    strays: Counter[str] = field(default_factory=Counter)
    """How many things have turned up on each surface that had not been there before."""

    def saw(self, place: str, items: Sequence[str]) -> None:
        self.clock += 1
        for item in items:
            finds = self.finds.setdefault(item, Counter())
            self.strays[place] += place in self.looked_at and not finds[place]
            finds[place] += self.lies_on.get(item) != [place]
        self.looked_at[place] = self.clock
        self.lies_on = {item: places for item, places in self.lies_on.items() if places != [place]}
        self.lies_on |= {item: [place] for item in items}

    def told(self, item: str, places: Sequence[str]) -> None:
        self.lies_on[item] = places

    def used(self, item: str, near: str) -> None:
        self.last_used[item] = self.clock, near
        self.lies_on.pop(item, None)

    def chances(
        self, item: str, usual: Mapping[str, float], surfaces: Sequence[str], person_at: str
    ) -> dict[str, float]:
        """Return a weight for each surface. `usual` says where people in general keep the thing."""
        finds, (last_use, near) = self.finds.get(item, Counter()), self.last_used.get(item, (0, person_at))
        most = max(finds.values(), default=0)
        kept = {place: (_ANY_PLACE + usual.get(place, 0)) * _EACH_FIND ** (finds[place] - most) for place in surfaces}
        by_habit, by_chance = _PUT_BACK / sum(kept.values()), _MISLAID / (len(surfaces) + self.strays.total())
        chances = {place: by_habit * kept[place] + by_chance * (1 + self.strays[place]) for place in surfaces}
        chances[near] += _LEFT_NEARBY
        for place, when in self.looked_at.items():
            if when > last_use:
                chances[place] *= _NOT_THERE
        for rank, place in enumerate(self.lies_on.get(item, ())):
            chances[place] += _STILL_THERE * _NEXT_NEAREST**rank
        return chances


class Driver:
    """Chooses the skills of one hour, given the chance that each offer would meet a need."""

    def __init__(self, opening: Observation, first: Offer, memory: PlaceMemory, least_chance: float = 0) -> None:
        self.when, self.memory, self.least_chance = (opening.day, opening.hour), memory, least_chance
        self._first, self._person_at, self._due = first, opening.person_at or "", opening.due
        self._surfaces = {surface.name: surface for surface in opening.home.floor_plan}
        self._here, self._heard = self._person_at, -1
        self._on: dict[str, Sequence[str]] = {}
        """What is on each surface that Fetch has looked at in this hour."""
        self._chances: Mapping[Offer, float] = {}
        self._opening_chances: Mapping[Offer, float] | None = None
        self._usual_places: Mapping[str, Mapping[str, float]] = {}
        self._beliefs: dict[str, dict[str, float]] = {}
        self._latest: Skill | None = None
        self._failures = Counter[Skill]()
        self.brought: list[str] = []
        self.fetched: Sequence[str] = ()
        self._wanted_once: dict[Offer, float] = {}

    @property
    def sought(self) -> list[Offer]:
        """The offers that Fetch set out to make, and has not made."""
        return [offer for offer in self._wanted_once if offer.item not in self.brought]

    def notice(self, observation: Observation) -> bool:
        """Take in an observation. Return whether it is the first, or whether the person has said more."""
        self.fetched = observation.fetched
        if observation.at in self._surfaces:
            self._on[observation.at] = observation.in_view
            self.memory.saw(observation.at, observation.in_view)
        if observation.at:
            self._here = observation.at if observation.at in self._surfaces else self._person_at
        has_news, self._heard = len(observation.heard) > self._heard, len(observation.heard)
        return has_news

    def end_hour(self) -> None:
        for item in (self._first.item, *self.brought, *self.fetched):
            self.memory.used(item, self._person_at)

    def expect(self, chances: Mapping[Offer, float], usual_places: Mapping[str, Mapping[str, float]]) -> None:
        self._chances, self._usual_places = chances, usual_places
        if self._opening_chances is None:
            self._opening_chances = chances

    def next_skill(self, observation: Observation) -> Skill | None:
        """Return None once there is nothing more to do or to learn in this hour."""
        match self._latest:
            case GoTo(place) if observation.at != place:
                self._failures[self._latest] += 1
            case Bring(item) if item == observation.holding or item in observation.in_view:
                self._failures[self._latest] += 1
                self.brought.remove(item)
        self._latest = None if observation.due is None else self._choose(observation)
        if isinstance(self._latest, Bring):
            self.brought.append(self._latest.item)
        return self._latest

    def _choose(self, observation: Observation) -> Skill | None:
        wanted = self._wanted(is_later=bool(observation.fetched) or observation.due != self._due)
        self._wanted_once |= wanted
        for offer in wanted:
            if offer.item == observation.holding:
                return Bring(offer.item, offer.target)
        for offer in wanted:
            if offer.item in observation.in_view:
                return Place() if observation.holding else Bring(offer.item, offer.target)
        gains = Counter[str]()
        for offer, worth in wanted.items():
            gains.update({place: worth * chance for place, chance in self._belief(offer.item).items()})
        if place := self._best_place(gains):
            return GoTo(place)
        if observation.fetched:
            return None
        return Wait((observation.due or 0) - observation.seconds + 1)

    def _wanted(self, *, is_later: bool) -> dict[Offer, float]:
        """Say by how much each offer is worth making. Once the opening needs are settled, it `is_later`."""
        opening = self._opening_chances or {}
        before = opening if is_later else {}
        chances = {
            offer: chance - before.get(offer, 0)
            for offer, chance in self._chances.items()
            if chance > before.get(offer, 0) and self._is_open(offer)
        }
        # After a delivery the hour would be over if nothing more were needed, so each thing that is left is likelier.
        any_need = 1 - math.prod(1 - chance for chance in chances.values()) if self.brought or is_later else 1.0
        likeliest = sorted(chances, key=lambda offer: -chances[offer])
        worths = {offer: chances[offer] / any_need - self.least_chance for offer in likeliest if any_need > 0.01}
        wanted = {offer: worth for offer, worth in worths.items() if worth > 0}
        # A need that a later remark has added falls due after the others, so it waits its turn.
        soonest = {offer: worth for offer, worth in wanted.items() if opening.get(offer, 0) > chances[offer] / 2}
        return wanted if is_later else soonest or wanted

    def _is_open(self, offer: Offer) -> bool:
        is_done = offer.item in self.brought or offer.item in self.fetched
        return not is_done and self._failures[Bring(offer.item, offer.target)] < _MOST_FAILURES

    def _belief(self, item: str) -> dict[str, float]:
        """Return the chance that an item is on each surface, given what Fetch has seen in this hour."""
        if seen := [place for place, items in self._on.items() if item in items]:
            return {seen[0]: 1.0}
        if item not in self._beliefs:
            usual = self._usual_places.get(item, {})
            self._beliefs[item] = self.memory.chances(item, usual, list(self._surfaces), self._person_at)
        left = {place: weight for place, weight in self._beliefs[item].items() if place not in self._on}
        whole = sum(left.values())
        return {place: weight / whole for place, weight in left.items()}

    def _best_place(self, gains: Mapping[str, float]) -> str | None:
        given_up = {
            skill.place for skill, n in self._failures.items() if isinstance(skill, GoTo) and n >= _MOST_FAILURES
        }
        here, places = self._surfaces[self._here], (place for place in gains if place not in given_up)
        return max(places, key=lambda place: gains[place] / effort(here, self._surfaces[place]), default=None)
