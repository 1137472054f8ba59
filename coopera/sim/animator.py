"""Animates the human. Each action is a sequence of moments, one for each tick, which any engine can play."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

import numpy as np

from coopera.home.geometry import Array, Pose, path_length
from coopera.home.model import Item, Station
from coopera.sim import posture as p
from coopera.sim.engine import TICK, Hand, Style
from coopera.sim.footsteps import with_footsteps
from coopera.sim.grips import from_palm, held_rows, takes_both_hands
from coopera.sim.manner import Manner
from coopera.sim.motions import Performance

_WALKING_SPEED = 1.0
_FAR_SIDE = 0.15  # how far beyond the body's middle a sitter reaches before they use the other hand
_Frame = tuple[Array, dict[str, Array]]
"""One tick of an action: the moment, and the row of each held item."""


class HumanAnimator:
    """The human's current posture, and the actions that change it.

    Each action is a generator, which moves the posture on by one tick each time that it yields.
    """

    def __init__(self, station: Station, manner: Manner, style: Style) -> None:
        self.station, self._manner, self._style = station, manner, style
        self._loops: dict[tuple[object, ...], list[_Frame]] = {}
        self._loop: list[_Frame] = []
        self._moment = p.at_rest(station)
        self.holding: dict[Hand, Item] = {}
        """The item that each hand has charge of. It may lie on the table or the lap while they use it."""
        self.held: dict[str, Array] = {}
        """The x, y, z, yaw, pitch and roll of each of those items, by its id."""
        self.motion: str | None = None
        self._ticks = 0

    @property
    def posture(self) -> Array:
        return self._moment[: p.SIZE]

    def tick(self) -> None:
        """Continue the current motion for one tick."""
        if self.motion is not None:
            self._ticks += 1
            self._moment, self.held = self._loop[self._ticks % len(self._loop)]

    def begin(self, motion: str) -> Iterator[None]:
        """Move into the first posture of a motion. After that, `tick` keeps the motion going."""
        if (key := (motion, self.station, *self.holding.items())) not in self._loops:
            loop = Performance(self._manner, motion, self.station, self.holding.get("right"), self._style)
            seconds = TICK * np.arange(round(loop.seconds / TICK), dtype=float)
            self._loops[key] = self._frames(loop.moments(seconds, self.holding.get("left")))
        self._loop = self._loops[key]
        yield from self._move_to(self._loop[0][0], 0.9 if motion == "lie" else 0.6)
        self.motion, self._ticks = motion, 0

    def go(self, path: list[Pose], station: Station) -> Iterator[None]:
        """Stand up, walk along a path, and then stand, sit or lie at the new station."""
        legs = [self._moment[None]]

        def add(goal: Array, seconds: float) -> None:
            legs.append(self._way(legs[-1][-1], self._carrying(goal), seconds))

        if self.station.pose != path[0]:
            yield from self._move_to(self._carrying(p.at_rest(self.station)), 0.5)
            legs = [self._moment[None]]
            add(p.at_rest(p.standing(path[0])), 0.8)
        if path_length(path) > 0.05:
            steps = self._walk(path)
            add(steps[0], 0.4)
            legs.append(self._carrying(steps[1:]))
        add(p.at_rest(p.standing(path[-1])), 0.4)
        arrival = sum(map(len, legs))
        if station.pose != path[-1]:
            add(p.at_rest(station), 0.8)
        moments = np.vstack(legs)
        if self._manner.footsteps:
            moments = self._stepping(moments)
        yield from self._play(moments[1:arrival])
        self.station = station
        yield from self._play(moments[arrival:])

    def reach(self, hand: Hand, item: Item, pose: Pose, z: float, then: Callable[[], None]) -> Iterator[None]:
        """Reach for the place where a hand's item is or will be, call `then`, and draw back."""
        underside, other = np.array([*p.root(self._moment).local(pose.x, pose.y), z]), p.OTHER[hand]
        is_standing, has_a_spare = self.station.posture == "stand", self._has_a_spare(hand)
        changes_hands = has_a_spare and not is_standing and p.SIDES[other] * underside[1] > _FAR_SIDE
        reacher, rest = other if changes_hands else hand, p.at_rest(self.station)
        start = rest if changes_hands else self._carrying(rest)
        there = p.reaching(start, reacher, underside - from_palm(item, reacher), can_crouch=is_standing)
        lifted = [p.HANDS[reacher]]
        if changes_hands:
            there[p.SLIPS[hand]] = underside - from_palm(item, hand) - there[p.HANDS[hand]]
            lifted.append(p.SLIPS[hand])
        elif has_a_spare and takes_both_hands(item) and p.can_reach(there, other, underside):
            there[p.HANDS[other]] = underside - from_palm(item, other)
            lifted.append(p.HANDS[other])
        elif has_a_spare and is_standing:  # The empty hand hangs, and does not swing up behind as the back bends.
            there[p.HANDS[other]] = p.shoulders(there, other) * (0.6, 1, 1) + (0.03, 0.08 * p.SIDES[other], -0.5)
        above = there.copy()
        for part in lifted:
            above[part] += (0, 0, 0.1)

        def passing() -> list[Array]:
            return [_in_both_hands(rest, item)] if changes_hands and hand in self.holding else []

        yield from self._move_to(above, 0.6, passing())
        yield from self._move_to(there, 0.2, ())
        then()
        yield from self._move_to(above, 0.2, ())
        yield from self._move_to(self._carrying(rest), 0.5, passing())

    def _has_a_spare(self, hand: Hand) -> bool:
        """Tell whether the other hand is free to help this one."""
        return self._manner.both_hands and p.OTHER[hand] not in self.holding

    def _carrying(self, moments: Array) -> Array:
        for hand, item in self.holding.items():
            in_both = self._has_a_spare(hand) and takes_both_hands(item)
            moments = _in_both_hands(moments, item) if in_both else p.carrying(moments, hand)
        return moments

    def _stepping(self, gliding: Array) -> Array:
        """Add footsteps. The hands that carry something do not swing, but go with the torso."""
        moments = with_footsteps(gliding)
        for hand, item in self.holding.items():
            for side in p.SIDES if self._has_a_spare(hand) and takes_both_hands(item) else [hand]:
                shift = p.from_torso(moments, p.CARRIED) - p.from_torso(gliding, p.CARRIED)
                moments[:, p.HANDS[side]] = gliding[:, p.HANDS[side]] + shift
        return moments

    def _move_to(self, goal: Array, seconds: float, via: Sequence[Array] | None = None) -> Iterator[None]:
        return self._play(self._way(self._moment, goal, seconds, via))

    def _way(self, start: Array, goal: Array, seconds: float, via: Sequence[Array] | None = None) -> Array:
        """Return the moments from one to another.

        An item moves only in a hand, so the hand first takes up one that lies, and lets go only at the end. With `via`,
        the moments to pass through, the caller sees to that for the goal.
        """
        stops, slips = [start, *(via or ()), goal], p.SLIPS["right"]
        palms = [moment[p.HANDS["right"]] + moment[slips] for moment in (start, goal)]
        if "right" in self.holding and abs(palms[1] - palms[0]).max() > 0.04:
            if via is None and _is_loose(goal):
                stops.insert(-1, _taken_up(goal))
            if self.motion is not None and _is_loose(start):
                stops.insert(1, _taken_up(start))
        ticks = np.diff(np.linspace(0, round(seconds / TICK), len(stops)).round()).astype(int)
        legs = zip(stops, stops[1:], ticks.tolist())
        return np.vstack([p.blend(one, next_one, p.ease(np.arange(1, n + 1) / n)) for one, next_one, n in legs])

    def _walk(self, path: list[Pose]) -> Array:
        from scipy.ndimage import gaussian_filter1d

        corners = list(accumulate(map(Pose.distance, path, path[1:]), initial=0.0))
        distances = np.linspace(0, corners[-1], 2 + int(corners[-1] / (_WALKING_SPEED * TICK)))
        xs, ys = np.interp(distances, corners, [c.x for c in path]), np.interp(distances, corners, [c.y for c in path])
        yaws = gaussian_filter1d(np.unwrap(np.arctan2(np.gradient(ys), np.gradient(xs))), 1.5, mode="nearest")
        vigours = np.minimum(np.minimum(distances, corners[-1] - distances) / 0.3, 1)
        if self._manner.footsteps:  # They are added afterwards, for the whole way from one station to the next.
            vigours[:] = 0
        return p.walking(np.column_stack([xs, ys, yaws]), distances, vigours)

    def _play(self, moments: Array) -> Iterator[None]:
        self.motion = None
        for frame in self._frames(moments):
            self._moment, self.held = frame
            yield

    def _frames(self, moments: Array) -> list[_Frame]:
        held: list[dict[str, Array]] = [{} for _ in moments]
        for hand, item in self.holding.items() if len(moments) else ():
            for rows, row in zip(held, held_rows(item, hand, moments)):
                rows[item.id] = row
        return list(zip(moments, held))


def _in_both_hands(moments: Array, item: Item) -> Array:
    """Return the moments with an item held before the middle of the body, with a hand at each side of it."""
    moments, (_, depth, height) = moments.copy(), item.size
    underside = p.from_torso(moments, (0.22 + depth / 2, 0, 0.27 - height / 2))
    for hand in p.SIDES:
        moments[..., p.HANDS[hand]] = underside - from_palm(item, hand)
    return moments


def _is_loose(moment: Array) -> bool:
    return bool(abs(moment[p.SLIPS["right"]]).max() > 0.01)


def _taken_up(moment: Array) -> Array:
    """Return a moment with the right hand on its item."""
    moment = moment.copy()
    moment[p.HANDS["right"]] += moment[p.SLIPS["right"]]
    moment[p.SLIPS["right"]] = 0
    return moment
