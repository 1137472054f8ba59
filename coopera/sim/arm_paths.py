"""Finds collision-free paths in an arm's joint space."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from coopera.home.geometry import Array

_CHECK_STEP = 0.04
_BRANCH_STEP = 0.5
_ROUNDS = 400
_SHORTCUTS = 25


class ArmPlanner:
    def __init__(self, is_free: Callable[[Array], bool], low: Array, high: Array, scale: Array) -> None:
        """`is_free` tests a set of joint values.

        `scale` has a weight for each joint, to make their units comparable.
        """
        self._is_free = is_free
        self._low, self._high, self._scale = low, high, scale

    def distance(self, a: Array, b: Array) -> float:
        return float(np.abs((b - a) * self._scale).max())

    def direct(self, start: Array, goal: Array, routes: Sequence[Sequence[Array]]) -> list[Array] | None:
        """Return the first route along whose waypoints the arm can move in straight lines, or None."""
        paths = ([start, *route, goal] for route in routes)
        return next((path for path in paths if all(map(self._clear, path[-2::-1], path[:0:-1]))), None)

    def search(self, start: Array, goal: Array) -> list[Array] | None:
        """Grow a random tree from each end until the two meet (RRT-Connect). The search is seeded, so it repeats."""
        random = np.random.default_rng(0)
        trees = [([start], [-1]), ([goal], [-1])]
        for round_ in range(_ROUNDS):
            growing, other = trees[round_ % 2], trees[1 - round_ % 2]
            between = start + random.random() * (goal - start)
            spread = 0.4 + 2 * round_ / _ROUNDS
            sample = np.clip(between + random.normal(0, spread, len(start)) / self._scale, self._low, self._high)
            size = len(growing[0])
            self._grow(*growing, sample)
            if len(growing[0]) > size and self._grow(*other, growing[0][-1]):
                return self._shortened(_to_root(*trees[0])[::-1] + _to_root(*trees[1])[1:], random)
        return None

    def _grow(self, nodes: list[Array], parents: list[int], target: Array) -> bool:
        """Extend a tree towards a target until something is in the way. Return whether it got there."""
        nearest = int(np.linalg.norm((np.array(nodes) - target) * self._scale, axis=1).argmin())
        while True:
            remaining = self.distance(nodes[nearest], target)
            arrived = remaining <= _BRANCH_STEP
            step = target if arrived else nodes[nearest] + (target - nodes[nearest]) * _BRANCH_STEP / remaining
            if not self._clear(nodes[nearest], step):
                return False
            nodes.append(step)
            parents.append(nearest)
            nearest = len(nodes) - 1
            if arrived:
                return True

    def _shortened(self, path: list[Array], random: np.random.Generator) -> list[Array]:
        for _ in range(_SHORTCUTS):
            first, last = sorted(random.integers(len(path), size=2))
            if last - first > 1 and self._clear(path[first], path[last]):
                path = path[: first + 1] + path[last:]
        return path

    def _clear(self, a: Array, b: Array) -> bool:
        """Tell whether a straight move is free. Widely spaced points are tested first, to find a collision sooner."""
        steps = 1 + int(self.distance(a, b) / _CHECK_STEP)
        coarse_first = sorted(range(1, steps + 1), key=lambda step: -(step & -step))
        return all(map(self._is_free, a + np.outer(coarse_first, b - a) / steps))


def _to_root(nodes: list[Array], parents: list[int]) -> list[Array]:
    path, index = [], len(nodes) - 1
    while index >= 0:
        path.append(nodes[index])
        index = parents[index]
    return path
