"""Where a person's things are when an hour begins: where they keep them, or where they left them.

That follows from the person's own days alone, so it is the same whatever any robot has done.
"""

from __future__ import annotations

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from coopera.cache import cached
from coopera.editions import EDITIONS
from coopera.home.floor import floor_of
from coopera.home.model import Home, Item, Layout, Piece, Spot
from coopera.home.spots import human_stance, reachable_spots
from coopera.human.circumstances import Remark
from coopera.human.planning.tidying import own_layout
from coopera.human.plans import HourPlan, HumanDay
from coopera.human.profile import Human, human_ids, library_of, load_human
from coopera.human.repertoire import repertoire
from coopera.seeds import derive_seed, digest

_USUAL_CONSCIENTIOUSNESS, _PER_POINT_OF_IT = 3.3, 0.3
"""Each point of conscientiousness below the population's mean has a person leave this share more about."""
_DROPPING_PLACES = 3
"""How many surfaces a person has on which they tend to put things down without thinking."""
_SURFACES_TRIED = 4
_PEOPLE_IN_GENERAL = 10


class Whereabouts:
    """One person's things in one home.

    After each use a thing is put back, left near where it was used, or mislaid. It then stays until its next use.
    """

    def __init__(self, human: Human, home: Home) -> None:
        self._human, self._home, self._rules = human, home, EDITIONS[home.edition].hour
        floor = floor_of(home)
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
                    return self._own | self._as_told(astray, plan)
                if when not in self._after:
                    self._after[when] = astray = dict(astray)
                    for task in plan.tasks:
                        self._use(astray, self._items[task.item], self._home.pieces[task.piece], when)
                astray = self._after[when]
        return self._own | astray

    def truthful(self, plan: HourPlan, layout: Layout) -> HourPlan:
        """Leave out a remark on where a thing was left, if that room had no place for it."""

        def is_true(remark: Remark) -> bool:
            surface = layout[self._items[remark.item].id].on or ""
            return self._home.pieces[surface].room == self._home.pieces[remark.near].room

        remarks = tuple(remark for remark in plan.remarks if not remark.near or is_true(remark))
        return plan if remarks == plan.remarks else plan.model_copy(update={"remarks": remarks})

    def _as_told(self, astray: Layout, plan: HourPlan) -> Layout:
        """Make a remark on where a thing was left come true. It holds only for that hour, which uses the thing."""
        for remark in (remark for remark in plan.remarks if remark.near):
            item, there = self._items[remark.item], self._home.pieces[remark.near]
            surfaces = there.nearest_first([piece for piece in self._surfaces if piece.room == there.room])
            moves = (self._moves_to(piece, item, astray, {task.item for task in plan.tasks}) for piece in surfaces)
            astray = astray | next(filter(None, moves), {})
        return astray

    def _moves_to(self, piece: Piece, item: Item, astray: Layout, used: set[str]) -> Layout:
        """Put an item on a surface. If that is full, one of its things that the hour does not use goes elsewhere."""
        layout = self._own | astray
        if layout[item.id].on == piece.id:
            return {item.id: layout[item.id]}
        if spot := next(self._spots_on(piece, item, astray), None):
            return {item.id: spot}
        others = piece.nearest_first([other for other in self._surfaces if other != piece])
        for name in (
            name for name in layout if layout[name].on == piece.id and self._home.items[name].kind not in used
        ):
            without = {other: spot for other, spot in layout.items() if other != name}
            spots = reachable_spots(self._drivable, [without], item, piece)
            if spot := next((spot for spot in spots if human_stance(self._walkable, spot)), None):
                elsewhere = (one for other in others for one in self._spots_on(other, self._home.items[name], astray))
                if moved := next(elsewhere, None):
                    return {item.id: spot, name: moved}
        return {}

    def _before_the_first_day(self) -> Layout:
        """The person has lived here before, so each thing that their tastes call for has been used already."""
        astray, tastes, pastimes = Layout(), self._human.profile.tastes, self._human.profile.pastimes
        known = library_of(self._human.profile, self._home.edition)
        last_used: dict[str, tuple[Piece, str]] = {}
        for activity in sorted(tastes.ways if tastes else (), key=lambda activity: pastimes.get(activity, 0)):
            places = known.activities[activity].places(self._home) if activity in known.activities else []
            if tastes and places and pastimes.get(activity, 1):
                last_used |= dict.fromkeys(tastes.wanted(activity, ()), (places[0], activity))
        for kind in (kind for kind in last_used if kind in self._items):
            self._use(astray, self._items[kind], *last_used[kind])
        return astray

    def _use(self, astray: Layout, item: Item, used_at: Piece, when: object) -> None:
        astray.pop(item.id, None)
        dice = random.Random(derive_seed(self._human.id, self._home.id, item.id, when))
        if dice.random() >= self._left_about:
            return
        elsewhere = [piece for piece in self._surfaces if piece.id != self._own[item.id].on]
        if dice.random() >= self._rules.mislaid:
            elsewhere = used_at.nearest_first(elsewhere)
        else:
            by_habit = self._dropping_places if dice.random() < 0.5 else []
            dice.shuffle(elsewhere)
            elsewhere.sort(key=lambda piece: piece not in by_habit)
        spots = (spot for piece in elsewhere[:_SURFACES_TRIED] for spot in self._spots_on(piece, item, astray))
        if spot := next(spots, None):
            astray[item.id] = spot

    def _spots_on(self, piece: Piece, item: Item, astray: Layout) -> Iterator[Spot]:
        """Every thing's own spot stays free for it, also while the thing is elsewhere."""
        spots = reachable_spots(self._drivable, [self._own, astray], item, piece)
        return (spot for spot in spots if human_stance(self._walkable, spot))


@lru_cache(16)
def usual_places(home: Home) -> dict[str, dict[str, float]]:
    """Give, for each item class, the share of people in general who would keep it on each surface of this home."""

    def counted() -> bytes:
        shares = defaultdict[str, Counter[str]](Counter)
        for name in names:
            for item, spot in own_layout(home, load_human(name, home.edition).profile.tastes).items():
                shares[home.items[item].kind][spot.on or ""] += 1
        return json.dumps(shares).encode()

    names = human_ids(home.edition, "train")[:_PEOPLE_IN_GENERAL]
    counts = json.loads(cached("usual-places", digest(home, names, repertoire(home.edition).places), counted))
    return {item: {place: count / len(names) for place, count in places.items()} for item, places in counts.items()}
