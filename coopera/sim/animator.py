"""Animates the human. Each action is a sequence of postures, one for each tick, which any engine can play."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Array, Pose, path_length
from coopera.home.model import Item, Station
from coopera.sim import posture as p
from coopera.sim.engine import TICK, Hand, Style
from coopera.sim.grips import from_palm, held_row, using
from coopera.sim.motions import MOTIONS

_WALKING_SPEED = 1.0
_LEVEL = np.zeros(3)
_MotionFrame = tuple[Array, Array, list[tuple[str, Array]]]
"""One tick of a motion: the posture, the angles of the item in the right hand, and the poses of the held items."""


class HumanAnimator:
    """The human's current posture, and the actions that change it.

    Each action is a generator, which moves the posture on by one tick each time that it yields.
    """

    def __init__(self, station: Station, style: Style) -> None:
        self.station, self._style = station, style
        self._loops: dict[tuple[object, ...], dict[int, _MotionFrame]] = {}
        self._loop: dict[int, _MotionFrame] = {}
        self._held: list[tuple[str, Array]] | None = None
        self.posture = p.at_rest(station)
        self.holding: dict[Hand, Item] = {}
        self.motion: str | None = None
        self._ticks = 0
        self._angles = _LEVEL

    def tick(self) -> None:
        """Continue the current motion for one tick."""
        if self.motion is not None:
            self._ticks += 1
            self.posture, self._angles, self._held = self._performing(self.motion, self._ticks)

    def begin(self, motion: str) -> Iterator[None]:
        """Move into the first posture of a motion. After that, `tick` keeps the motion going."""
        self._loop = self._loops.setdefault((motion, self.station, *self.holding.items()), {})
        yield from self._move_to(*self._performing(motion, 0)[:2], seconds=0.9 if motion == "lie" else 0.6)
        self.motion, self._ticks = motion, 0

    def settle(self) -> Iterator[None]:
        """Return to the resting posture of the current station."""
        yield from self._move_to(self._carrying(p.at_rest(self.station)))

    def go(self, path: list[Pose], station: Station) -> Iterator[None]:
        """Stand up, walk along a path, and then stand, sit or lie at the new station."""
        if self.station.pose != path[0]:
            yield from self.settle()
            yield from self._move_to(self._carrying(p.at_rest(p.standing(path[0]))), seconds=0.8)
        if path_length(path) > 0.05:
            yield from self._walk(path)
        yield from self._move_to(self._carrying(p.at_rest(p.standing(path[-1]))), seconds=0.4)
        self.station = station
        if station.pose != path[-1]:
            yield from self._move_to(self._carrying(p.at_rest(station)), seconds=0.8)

    def reach(self, hand: Hand, item: Item, pose: Pose, z: float, then: Callable[[], None]) -> Iterator[None]:
        """Move a hand to the place where an item is or will be, call `then`, and draw the hand back."""
        root = p.root(self.posture)
        point = np.array([*root.local(pose.x, pose.y), z]) - from_palm(item, hand, _LEVEL)
        start = self._carrying(p.at_rest(self.station))
        there = p.reaching(start, hand, point, can_crouch=self.station.posture == "stand")
        above = there.copy()
        above[p.HANDS[hand]] += (0, 0, 0.1)
        yield from self._move_to(above, seconds=0.6)
        yield from self._move_to(there, seconds=0.2)
        then()
        yield from self._move_to(above, seconds=0.2)
        yield from self.settle()

    def held(self) -> list[tuple[str, Array]]:
        """List the id of each held item, with its x, y, z, yaw, pitch and roll."""
        return self._held or self._rows(self.posture, self._angles)

    def _rows(self, posture: Array, angles: Array) -> list[tuple[str, Array]]:
        turns = {"left": _LEVEL, "right": angles}
        return [(item.id, held_row(item, hand, posture, turns[hand])) for hand, item in self.holding.items()]

    def _performing(self, motion: str, ticks: int) -> _MotionFrame:
        """Return one tick of a motion. A motion is a loop, so each of its ticks is computed once and stored."""
        if (tick := ticks % round(MOTIONS[motion].period / TICK)) not in self._loop:
            posture, angles = using(self.holding.get("right"), motion, self.station, tick * TICK, self._style)
            posture = p.carrying(posture, "left") if "left" in self.holding else posture
            self._loop[tick] = posture, angles, self._rows(posture, angles)
        return self._loop[tick]

    def _carrying(self, posture: Array) -> Array:
        for hand in self.holding:
            posture = p.carrying(posture, hand)
        return posture

    def _move_to(self, goal: Array, angles: Array = _LEVEL, *, seconds: float = 0.5) -> Iterator[None]:
        self.motion = self._held = None
        start, first_angles, ticks = self.posture, self._angles, round(seconds / TICK)
        for tick in range(1, ticks + 1):
            share = p.ease(tick / ticks)
            self.posture, self._angles = p.blend(start, goal, share), first_angles + share * (angles - first_angles)
            yield

    def _walk(self, path: list[Pose]) -> Iterator[None]:
        corners = [path_length(path[: i + 1]) for i in range(len(path))]
        distances = np.linspace(0, corners[-1], 2 + int(corners[-1] / (_WALKING_SPEED * TICK)))
        xs, ys = np.interp(distances, corners, [c.x for c in path]), np.interp(distances, corners, [c.y for c in path])
        yaws = gaussian_filter1d(np.unwrap(np.arctan2(np.gradient(ys), np.gradient(xs))), 1.5, mode="nearest")
        for index, distance in enumerate(distances):
            vigour = min(1, distance / 0.3, (corners[-1] - distance) / 0.3)
            step = self._carrying(p.walking(Pose(xs[index], ys[index], yaws[index]), distance, vigour))
            if index == 0:
                yield from self._move_to(step, seconds=0.4)
            else:
                self.posture = step
                yield
