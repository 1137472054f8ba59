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
from coopera.sim.engine import TICK, Engine, SkillError
from coopera.sim.execution.human_controller import HumanController
from coopera.sim.execution.sightlines import blocked, item_view, obstacles
from coopera.sim.fetch import EYE_AHEAD, EYE_HEIGHT
from coopera.sim.grips import held_rows
from coopera.sim.manner import manner_of
from coopera.sim.motions import Performance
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
        loop = Performance(manner_of(space.floor.home.edition), human.motion, human.station, item, variation.style())
        self._row, self._period = list(space.floor.home.items).index(item.id), loop.motion.period
        self._postures = loop.moments(self._period * np.arange(_PHASES) / _PHASES)
        self._rows = held_rows(item, "right", self._postures)
        self._hands = self._rows[:, :3].mean(axis=0) + np.array([0, 0, item.size[2] / 2])
        self._chest = p.from_root(self._postures[0], p.from_torso(self._postures[0], (0, 0, 0.3)))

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
        spans = []
        for frame in range(frames):
            with_face = frame == 0 and frames > 2 and self._hands[2] < self._chest[2] + 0.15
            upwards = 0.17 if with_face else 0.0
            start = self._look(self._hands, *(self._jitter() + np.array([0, upwards])))
            self._human.perform(self._human.motion, min(max(self._period / 2, 4 * TICK), 1.5))
            spans.append(np.arange(start, self._engine.status().ticks, 2))
        ticks, eye = np.concatenate(spans), self._engine.status().base.moved(EYE_AHEAD)
        since, moments = self._engine.trajectory(int(ticks[0])), ticks - ticks[0]
        eyes = np.array([(eye.x, eye.y, EYE_HEIGHT + self._lift)])
        scores = self._scores(eyes, since.items()[moments, self._row], since.human[moments])
        score_at = dict(zip(ticks.tolist(), scores[:, 0].tolist()))
        return [max(span.tolist(), key=score_at.__getitem__) for span in spans]

    def _scores(self, eyes: Array, rows: Array, postures: Array) -> Array:
        """Score the view of the item at each moment from each eye, from 0 to 1.

        A view gains nothing from more pixels than it needs, and a flat item seen edge on is poor.
        """
        view, enough = item_view(eyes, self._item, rows, postures, self._boxes), self._rules.item_pixels
        return view.unhidden**2 * np.minimum(view.length / enough, 1) ** 2 * np.minimum(view.area / enough**2, 1) ** 0.3

    def _near_places(self) -> Iterable[tuple[Pose, float]]:
        def score(eyes: Array) -> Array:
            return np.sort(self._scores(eyes, self._rows, self._postures), axis=0)[1:].mean(axis=0)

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
        floor, centre = self._space.floor, Pose(*target[:2].tolist())
        low, high = np.transpose([(0, math.tau), distances, self._rules.lift])
        turns, metres, lifts = self._rng.uniform(low, high, (_PLACES, 3)).T
        outwards = np.array([np.cos(turns), np.sin(turns)])
        x, y = target[:2, None] + metres * outwards
        free = np.flatnonzero(self._space.free[floor.cell(x, y)])
        room = floor.home.room_at(self._human.station.pose)
        in_room = [floor.home.room_at(pose) is room for pose in map(Pose, x[free].tolist(), y[free].tolist())]
        if not len(kept := free[in_room] if any(in_room) else free):
            return []
        scores = score(np.vstack([[x, y] - EYE_AHEAD * outwards, EYE_HEIGHT + lifts]).T[kept])
        best = kept[np.argsort(-np.minimum(scores, _GOOD_ENOUGH * scores.max()), kind="stable")[:_TRIES]]
        return [(Pose(float(x[index]), float(y[index])).facing(centre), float(lifts[index])) for index in best]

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
        base, target = self._engine.status().base, Pose(point[0], point[1])
        aim = base.facing(target).moved(base.distance(target), left * base.distance(target))
        self._engine.watch((aim.x, aim.y, point[2] + up * base.distance(target)), self._lift)
        return self._engine.status().ticks - 1
