"""Lays a motion's loop over standing, sitting or lying, with the item that the person uses."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from coopera.home.geometry import Array
from coopera.home.model import Item, Station
from coopera.sim import posture as p
from coopera.sim.engine import PLAIN, Hand, Point, Style
from coopera.sim.grips import from_palm, takes_both_hands, turned
from coopera.sim.manner import Key, Manner, setting

WORK_PLACE = 0.45
"""How far the middle of the work place is ahead of a person at a surface, in metres."""
_CHIN = 0.5
_WITHOUT_A_SURFACE = {"stand": (0.33, 0, 0.16), "sit": (0.28, 0, p.LAP), "lie": (0.28, 0, p.LAP + 0.07)}
"""Where the work place then is, from the hips."""
_SWAY_SECONDS = 8.0
_NOTHING = Item("", "", (0.01, 0.01, 0.01))


class Performance:
    """A motion as one person does it at a station, with an item or with none."""

    def __init__(self, manner: Manner, name: str, station: Station, item: Item | None, style: Style = PLAIN) -> None:
        self.motion = motion = manner.motion(name, item, station)
        self._manner, self._station, self._style = manner, station, style
        self._item, self._is_empty_handed = item or _NOTHING, item is None
        self._is_wide = takes_both_hands(self._item)
        self.seconds = motion.period * (math.ceil(_SWAY_SECONDS / motion.period) if manner.sway else 1)
        """The time after which all of it repeats, the sway included."""

    def moments(self, seconds: ArrayLike, aside: Item | None = None) -> Array:
        """Return the moment at each of some times. `aside` is an item in the left hand."""
        motion, item = self.motion, self._item
        self._phases = np.asarray(seconds) / motion.period + self._style.phase
        self._now = now = self._torso(np.asarray(seconds) / self.seconds)
        self._turns, right = turned(now[:, p.ANGLES]), now[:, p.HANDS["right"]]
        if motion.item:
            self._underside = self._track(motion.item, None)
            right[:] = self._track(motion.right, "right")
            now[:, p.SLIPS["right"]] = self._underside - from_palm(item, "right", self._turns) - right
        else:
            right[:] = self._track(motion.right, "right")
            if self._is_on_a_surface() and not self._is_empty_handed:  # The item must not sink into the surface.
                lowest = self._top()[2] + 0.002 - from_palm(item, "right", self._turns)[..., 2]
                right[:, 2] = np.maximum(right[:, 2], lowest)
        if aside:
            now[:, p.HANDS["left"]] = self._hand_with(aside)
        elif motion.left or motion.item:
            now[:, p.HANDS["left"]] = self._track(motion.left or (Key("spare"),), "left")
        else:
            rest = p.at_rest(self._station)
            now[:, p.HANDS["left"]] = p.from_torso(now, rest[p.HANDS["left"]] - p.hips(rest))
        return now

    def _torso(self, shares: Array) -> Array:
        """Return the moments with all but the hands in place, at some shares of the whole loop."""
        motion, station = self.motion, self._station
        now = np.tile(p.at_rest(station), (len(shares), 1))
        columns = (p.LEAN, p.BEND, p.TWIST, p.NOD, *range(p.ANGLES.start, p.ANGLES.stop))
        for column, name in zip(columns, ("lean", "bend", "twist", "nod", "turn", "tip", "roll")):
            now[:, column] = self._values(getattr(motion, name))
        if station.posture != "lie":
            now[:, [p.LEAN, p.BEND, p.TWIST]] += self._style.slouch
        # In one loop there are two breaths, and the weight shifts to and fro once.
        waves = np.sin(math.tau * np.outer(shares, (2, 1, 1)))
        now[:, [p.LEAN, p.BEND, p.TWIST]] += self._manner.sway * waves * (1, 1, -2)
        if station.posture == "stand":
            now[:, p.HIP_HEIGHT] -= self._values(motion.crouch)
            now[:, p.HIP_FORWARD] -= 0.6 * self._values(motion.crouch)
            for side, sign in p.SIDES.items():
                now[:, p.FEET[side]] += np.outer(np.maximum(sign * self._values(motion.step), 0), (0.2, 0, 1))
        if self._is_on_a_surface():
            now[:, p.LEAN] += 0.32 if station.posture == "stand" else 0.16
        return now

    def _is_on_a_surface(self) -> bool:
        places = {key.place for key in (*self.motion.item, *self.motion.right, *self.motion.left)}
        return self._station.work_height is not None and bool(places & {"work", "top"})

    def _stands_free(self) -> bool:
        return self._station.posture == "stand" and not self._is_on_a_surface()

    def _values(self, keys: Sequence[float]) -> Array:
        return self._between(np.broadcast_to(np.array(keys)[:, None, None], (len(keys), len(self._phases), 1)))[:, 0]

    def _between(self, keys: Array, *, is_styled: bool = True) -> Array:
        """Ease from key to key. Each key has a row for each moment. A style makes the movement larger or smaller."""
        index, share = np.divmod(self._phases * len(keys), 1)
        a, b = (keys[(index.astype(int) + step) % len(keys), np.arange(len(share))] for step in (0, 1))
        usual = a + p.ease(share)[:, None] * (b - a)
        return usual + is_styled * (self._style.size - 1) * (usual - keys.sum(axis=0) / len(keys))

    def _track(self, keys: Sequence[Key], hand: Hand | None) -> Array:
        """Follow the keys of a hand or, without one, those of the middle of the item's underside.

        A track from one place to another has to arrive, as a mug must at the mouth, so a style leaves it alone.
        """
        places, shift = {key.place for key in keys}, np.zeros(3)
        if places <= {"work", "top"}:
            shift[:2] = self._style.hands[:2]
        elif places == {"body"} and max(key.offset[2] for key in keys) <= _CHIN:
            shift[:] = self._style.hands
        points = {}
        for key in set(keys):
            offset = key.offset + shift
            point = self._of_hand(key.place, offset, hand) if hand else self._of_item(key.place, offset)
            points[key] = np.broadcast_to(point, (len(self._now), 3))
        is_styled = len(places) == 1 and not places & {"top", "head", "floor", "item"}
        return self._between(np.array([points[key] for key in keys]), is_styled=is_styled)

    def _of_item(self, place: str, offset: Array) -> Array:
        if self._is_wide and not self.motion.left:  # What both hands hold is before the middle of the body.
            offset = offset * (1, 0, 1)
        if place == "low":
            place, low = self._low()
            offset = offset + low
        extent, turns = np.array(self._item.size)[[1, 0, 2]], self._turns
        to_middle, half_height = turns @ (extent * (0, 0, 0.5)), abs(turns[:, 2]) @ extent / 2
        if place in ("top", "floor"):  # Its lowest corner is at the key's height.
            return self._point(place, offset) + np.outer(half_height, (0, 0, 1)) - to_middle
        underside = self._point(place, offset) - turns @ (extent * self.motion.by)
        if self._station.work_height is not None:  # What is held before the body stays clear of the surface.
            underside[:, 2] = np.maximum(underside[:, 2], self._top()[2] + 0.04 + half_height - to_middle[:, 2])
        return underside

    def _low(self) -> tuple[str, Point]:
        """Return where the item is while it is not in use. A small one is on the right, and just clear of a thigh."""
        left = 0.0 if self._is_wide else -0.1
        if self._stands_free():
            return "body", (0.21 + self._item.size[1] / 2, left, 0.26)
        return "top", (0.0, left, 0.0 if self._is_wide or self._station.work_height else 0.03)

    def _of_hand(self, place: str, offset: Array, hand: Hand) -> Array:
        if place == "idle":
            place = "rest" if setting(self._station) == "table" else "grip" if hand == "right" else "spare"
        if place == "spare":
            place = "grip" if self._is_wide else "rest"
        if place == "rest" or (self._is_empty_handed and place == "grip"):
            return self._resting(hand) + offset
        if place == "grip":
            return self._underside - from_palm(self._item, hand, self._turns) + offset
        if place == "item":
            return self._underside + self._turns @ (offset + np.array([0, 0, self._item.size[2]]))
        return self._point(place, offset)

    def _hand_with(self, item: Item) -> Array:
        """Return where the left hand is with an item of its own, which stands on the table or the lap if it rests."""
        place, offset = self._manner.aside
        if place != "rest":
            return self._point(place, np.array(offset))
        if self._station.posture == "stand":
            return p.carrying(self._now, "left")[:, p.HANDS["left"]]
        return self._top() + offset - from_palm(item, "left")

    def _resting(self, hand: Hand) -> Array:
        where, side = setting(self._station), p.SIDES[hand]
        if self._stands_free():
            return p.from_torso(self._now, (0.05, 0.25 * side, -0.13))
        on_the_lap = where in ("seat", "bed")
        return self._top() + np.array((-0.06, 0.15 * side, 0.025) if on_the_lap else (-0.08, 0.23 * side, 0.025))

    def _top(self) -> Array:
        station = self._station
        if station.work_height is not None:
            return np.array([WORK_PLACE, 0, station.work_height])
        return p.hips(p.at_rest(station)) + _WITHOUT_A_SURFACE[station.posture]

    def _point(self, place: str, offset: Array) -> Array:
        now, height = self._now, self._station.work_height
        if place == "body":
            return p.from_torso(now, offset)
        if place == "head":
            return p.from_head(now, offset)
        if place == "work" and height is None:
            return p.from_torso(now, offset + np.array([-0.13, 0, 0.14]))
        origins = {"work": (0, 0, height), "floor": (0, 0, self._station.height), "top": self._top()}
        return offset + np.array(origins[place])
