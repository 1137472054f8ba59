"""Where a person's things are when an hour begins: where they keep them, or where they left them.

That follows from the person's own days alone, so it is the same whatever any robot has done.
"""

from __future__ import annotations

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from coopera.cache import cached
from coopera.editions import EDITIONS
from coopera.home.floor import Floor
from coopera.home.model import Home, Item, Layout, Piece, Spot
from coopera.home.spots import fetch_stances, free_spots, human_stance, leaves_room
from coopera.human.planning.tidying import own_layout
from coopera.human.plans import HumanDay
from coopera.human.profile import Human, human_ids, load_human
from coopera.human.repertoire import repertoire
from coopera.seeds import derive_seed, digest

_USUAL_CONSCIENTIOUSNESS, _PER_POINT_OF_IT = 3.3, 0.3
"""Each point of conscientiousness below the population's mean has a person leave this share more about."""
_DROPPING_PLACES = 3
"""How many surfaces a person has on which they tend to put things down without thinking."""
_SURFACES_TRIED = 4
_PEOPLE_IN_GENERAL = 10
_USUAL_PLACES: dict[str, tuple[Home, dict[str, dict[str, float]]]] = {}


class Whereabouts:
    """One person's things in one home.

    After each use a thing is put back, left near where it was used, or mislaid. It then stays until its next use.
    """

    def __init__(self, human: Human, home: Home) -> None:
        self._human, self._home, self._rules = human, home, EDITIONS[home.edition].hour
        floor = Floor(home)
        self._drivable, self._walkable = floor.for_fetch(), floor.for_human()
        self._own = own_layout(home, human.profile.tastes)
        self._surfaces = [piece for piece in home.pieces.values() if piece.surface]
        self._items = {item.kind: item for item in reversed(home.items.values())}
        dice = random.Random(derive_seed(human.id, home.id, "dropping places"))
        self._dropping_places = dice.sample(self._surfaces, min(_DROPPING_PLACES, len(self._surfaces)))
        traits = human.profile.traits
        carelessness = _USUAL_CONSCIENTIOUSNESS - traits.conscientiousness if traits else 0.0
        self._left_about = self._rules.left_about * (1 + _PER_POINT_OF_IT * carelessness)
        self._after: dict[tuple[int, int], Layout] = {(0, 0): self._before_the_first_day()}
        """The things that are out of place after each day's hour."""

    def layout(self, days: Mapping[int, HumanDay], day: int, hour: int) -> Layout:
        """Return where everything is at the start of an hour, given the person's days in this home until then."""
        astray = self._after[0, 0]
        for number in sorted(days):
            for plan in days[number].hours:
                if (when := (number, plan.hour)) >= (day, hour):
                    return self._own | astray
                if when not in self._after:
                    self._after[when] = astray = dict(astray)
                    for task in plan.tasks:
                        self._use(astray, self._items[task.item], self._home.pieces[task.piece], when)
                astray = self._after[when]
        return self._own | astray

    def _before_the_first_day(self) -> Layout:
        """The person has lived here before, so each thing that their tastes call for has been used already."""
        astray, tastes, known = Layout(), self._human.profile.tastes, repertoire(self._home.edition)
        pastimes = self._human.profile.pastimes
        for activity in sorted(tastes.ways if tastes else (), key=lambda activity: pastimes.get(activity, 0)):
            if tastes and (places := known.activities[activity].places(self._home)) and pastimes.get(activity, 1):
                for kind in (kind for kind in tastes.wanted(activity, ()) if kind in self._items):
                    self._use(astray, self._items[kind], places[0], activity)
        return astray

    def _use(self, astray: Layout, item: Item, used_at: Piece, when: object) -> None:
        astray.pop(item.id, None)
        dice = random.Random(derive_seed(self._human.id, self._home.id, item.id, when))
        if dice.random() >= self._left_about:
            return
        elsewhere = [piece for piece in self._surfaces if piece.id != self._own[item.id].on]
        if dice.random() >= self._rules.mislaid:
            here = used_at.box.pose
            elsewhere.sort(key=lambda piece: (piece.room != used_at.room, round(piece.box.pose.distance(here), 6)))
        else:
            by_habit = self._dropping_places if dice.random() < 0.5 else []
            dice.shuffle(elsewhere)
            elsewhere.sort(key=lambda piece: piece not in by_habit)
        spots = (spot for piece in elsewhere[:_SURFACES_TRIED] for spot in self._spots_on(piece, item, astray))
        if spot := next(spots, None):
            astray[item.id] = spot

    def _spots_on(self, piece: Piece, item: Item, astray: Layout) -> Iterator[Spot]:
        """Every thing's own spot stays free for it, also while the thing is elsewhere."""
        for spot in free_spots(self._home, self._own, item, piece):
            is_free = leaves_room(self._home, astray, item, spot)
            if is_free and any(fetch_stances(self._drivable, spot)) and human_stance(self._walkable, spot):
                yield spot


def usual_places(home: Home) -> dict[str, dict[str, float]]:
    """Give, for each item class, the share of people in general who would keep it on each surface of this home."""
    if (known := _USUAL_PLACES.get(home.id)) is None or known[0] != home:
        known = _USUAL_PLACES[home.id] = home, _usual_places(home)
    return known[1]


def _usual_places(home: Home) -> dict[str, dict[str, float]]:
    def counted() -> bytes:
        shares = defaultdict[str, Counter[str]](Counter)
        for name in names:
            for item, spot in own_layout(home, load_human(name, home.edition).profile.tastes).items():
                shares[home.items[item].kind][spot.on or ""] += 1
        return json.dumps(shares).encode()

    names = human_ids(home.edition, "train")[:_PEOPLE_IN_GENERAL]
    counts = json.loads(cached("usual-places", digest(home, names, repertoire(home.edition).places), counted))
    return {item: {place: count / len(names) for place, count in places.items()} for item, places in counts.items()}
