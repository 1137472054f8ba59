"""Chooses how Fetch watches the first task in an edition with variation.

Fetch looks at the room and at the person from a distance, and then at their hands from close by.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable
from itertools import chain

import numpy as np

from coopera.home.floor import Space
from coopera.home.geometry import Array, Pose
from coopera.home.model import Item, Layout
from coopera.sim import posture as p
from coopera.sim.engine import TICK, Engine, SkillError, Snapshot
from coopera.sim.execution.human_controller import HumanController
from coopera.sim.execution.sightlines import ItemView, blocked, item_view, obstacles
from coopera.sim.fetch import EYE_AHEAD, EYE_HEIGHT
from coopera.sim.grips import held_row, using
from coopera.sim.motions import MOTIONS
from coopera.sim.variation import Range, Variation

_PLACES, _PHASES = 300, 4
# A view is good enough if it scores this share of the best one. Fetch takes any such view, so that hours differ.
_GOOD_ENOUGH = 0.8
_TRIES = 8


class Observer:
    """Moves Fetch to watch a human who has begun a motion with `item` in their right hand."""

    def __init__(
        self, engine: Engine, space: Space, resting: Layout, human: HumanController, item: Item, variation: Variation
    ) -> None:
        self._engine, self._space, self._human, self._item = engine, space, human, item
        self._rules, self._rng = variation.rules.view, variation.rng("view")
        self._boxes = obstacles(space.floor.home, resting, human.station)
        self._row, self._period = list(space.floor.home.items).index(item.id), MOTIONS[human.motion].period
        times = self._period * np.arange(_PHASES) / _PHASES
        poses = [using(item, human.motion, human.station, seconds, variation.style()) for seconds in times]
        self._phases = [(held_row(item, "right", posture, angles), posture) for posture, angles in poses]
        self._hands = np.mean([row[:3] for row, _ in self._phases], axis=0) + np.array([0, 0, item.size[2] / 2])
        forward, left, height = p.from_torso(poses[0][0], np.array([0, 0, 0.3]))
        chest = human.station.pose.moved(forward, left)
        self._chest = np.array([chest.x, chest.y, height])

    def from_afar(self) -> list[int]:
        """Look at the room, and then at the person. Return the tick of each of the two frames."""
        self._go(chain(self._far_places(), self._near_places()))
        aside = self._rng.choice([-1, 1]) * self._rng.uniform(0.2, 0.36)
        room = self._look(np.array([*self._chest[:2], 0.95]), aside, self._rng.uniform(-0.03, 0.1))
        return [room, self._look(self._chest, *self._jitter())]

    def from_close_by(self, frames: int) -> list[int]:
        """Look at the hands, and return for each frame the tick at which the item shows best.

        If there are more than two frames, the first also takes in the face.
        """
        self._go(chain(self._near_places(), self._far_places()))
        eye, ticks = self._eyes([self._engine.snapshot().base])[:1], []
        for frame in range(frames):
            with_face = frame == 0 and frames > 2 and self._hands[2] < self._chest[2] + 0.15
            upwards = 0.17 if with_face else 0.0
            start = self._look(self._hands, *(self._jitter() + np.array([0, upwards])))
            self._human.perform(self._human.motion, min(max(self._period / 2, 4 * TICK), 1.5))
            moments = self._engine.trajectory(start)[::2]
            ticks.append(start + 2 * int(np.argmax([self._score_of(eye, moment) for moment in moments])))
        return ticks

    def _score_of(self, eye: Array, moment: Snapshot) -> float:
        return float(self._score(item_view(eye, self._item, moment.items[self._row], moment.human, self._boxes))[0])

    def _score(self, view: ItemView) -> Array:
        """Score a view from 0 to 1.

        It gains nothing from more pixels than it needs, and a flat item seen edge on is poor.
        """
        enough = self._rules.item_pixels
        return view.unhidden**2 * np.minimum(view.length / enough, 1) ** 2 * np.minimum(view.area / enough**2, 1) ** 0.3

    def _near_places(self) -> Iterable[tuple[Pose, float]]:
        def score(eyes: Array) -> Array:
            views = (item_view(eyes, self._item, row, posture, self._boxes) for row, posture in self._phases)
            return np.sort([self._score(view) for view in views], axis=0)[1:].mean(axis=0)

        yield from self._ranked(self._hands, self._rules.near, score)

    def _far_places(self) -> Iterable[tuple[Pose, float]]:
        def score(eyes: Array) -> Array:
            clear = ~blocked(eyes, np.array([self._chest, self._hands]), self._boxes)
            forward, left = self._human.station.pose.local(eyes[:, 0], eyes[:, 1])
            return clear.mean(axis=1) * np.minimum(1 + 0.5 * forward / np.hypot(forward, left), 1)

        yield from self._ranked(self._chest, self._rules.far, score)

    def _ranked(self, target: Array, distances: Range, score: Callable[[Array], Array]) -> list[tuple[Pose, float]]:
        """Sample places round a target, each with a height for the torso. The good ones come first, in random order.

        Only places in the person's room are kept, unless there are none, as when the person stands in a doorway.
        """
        home, centre = self._space.floor.home, Pose(target[0], target[1])
        low, high = np.transpose([(0, math.tau), distances, self._rules.lift])
        drawn = self._rng.uniform(low, high, (_PLACES, 3)).tolist()
        places = [(centre.moved(0, turn=turn).moved(far).facing(centre), lift) for turn, far, lift in drawn]
        room = home.room_at(self._human.station.pose)
        places = [(pose, lift) for pose, lift in places if self._space.allows(pose)]
        places = [(pose, lift) for pose, lift in places if home.room_at(pose) == room] or places
        if not places:
            return []
        scores = score(self._eyes(*zip(*places)))
        return [places[i] for i in np.argsort(-np.minimum(scores, _GOOD_ENOUGH * scores.max()), kind="stable")[:_TRIES]]

    def _eyes(self, poses: Iterable[Pose], lifts: Iterable[float] = ()) -> Array:
        eyes = [pose.moved(EYE_AHEAD) for pose in poses]
        return np.array([(eye.x, eye.y, EYE_HEIGHT + lift) for eye, lift in zip(eyes, lifts or [self._lift])])

    def _go(self, places: Iterable[tuple[Pose, float]]) -> None:
        """Drive to the first place that Fetch can reach. If it can reach none, it watches from where it is."""
        self._lift = self._rules.lift[0]
        for pose, lift in places:
            with contextlib.suppress(SkillError):
                self._engine.navigate(pose)
                self._lift = lift
                return

    def _jitter(self) -> Array:
        return self._rng.uniform(-self._rules.gaze, self._rules.gaze, 2)

    def _look(self, point: Array, left: float, up: float) -> int:
        """Look to the left of and above a point, by two angles. Return the tick at which the head comes to rest."""
        base, target = self._engine.snapshot().base, Pose(point[0], point[1])
        aim = base.facing(target).moved(base.distance(target), left * base.distance(target))
        self._engine.watch((aim.x, aim.y, point[2] + up * base.distance(target)), self._lift)
        return self._engine.ticks() - 1
