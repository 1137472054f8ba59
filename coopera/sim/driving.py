"""Moves a two-wheeled base along a path. At each corner it turns on the spot, and then it drives straight."""

from __future__ import annotations

import math
from collections.abc import Iterator

from coopera.home.geometry import Pose, wrap
from coopera.sim.engine import TICK

SPEED = 0.9
TURN_RATE = 2.0


def drive(start: Pose, path: list[Pose], final_yaw: float) -> Iterator[Pose]:
    """Yield the base's pose at each tick. The yaw changes continuously, and is not wrapped to one turn."""
    here = start
    for corner in path:
        if here.distance(corner) > 1e-6:
            heading = here.yaw + wrap(here.bearing(corner) - here.yaw)
            yield from _between(here, Pose(here.x, here.y, heading))
            yield from _between(Pose(here.x, here.y, heading), Pose(corner.x, corner.y, heading))
            here = Pose(corner.x, corner.y, heading)
    yield from _between(here, Pose(here.x, here.y, here.yaw + wrap(final_yaw - here.yaw)))


def _between(a: Pose, b: Pose) -> Iterator[Pose]:
    ticks = math.ceil(max(a.distance(b) / SPEED, abs(b.yaw - a.yaw) / TURN_RATE) / TICK)
    for tick in range(1, ticks + 1):
        share = tick / ticks
        yield Pose(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y), a.yaw + share * (b.yaw - a.yaw))
