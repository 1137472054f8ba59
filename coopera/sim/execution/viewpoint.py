"""Chooses where Fetch stands to watch the human, in an edition without variation."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain

import numpy as np

from coopera.home.floor import Space
from coopera.home.geometry import Pose
from coopera.home.model import Home, Station
from coopera.sim.engine import Point
from coopera.sim.manner import manner_of
from coopera.sim.motions import Performance
from coopera.sim.posture import HIP_HEIGHT

_EYE_HEIGHT = 1.26
_BEST_DISTANCE = 1.65
_BEST_ANGLE = -50  # from the human's front right, Fetch sees the face and the hand with the item


def viewpoints(space: Space, station: Station, motion: str) -> Iterator[tuple[Pose, Point]]:
    """Yield places to watch from, each with the point to look at. Those with a clear view of the hands come first."""
    hands = station.pose.moved(0.15)
    loop = Performance(manner_of(space.floor.home.edition), motion, station, None)
    hips = float(loop.moments([0.0])[0, HIP_HEIGHT])
    focus = (hands.x, hands.y, hips + 0.29)
    choices = [(d, a) for d in (1.05, 1.25, 1.45, 1.65, 1.9, 2.2, 2.6) for a in range(-180, 180, 10)]
    choices.sort(key=lambda c: abs(c[0] - _BEST_DISTANCE) * 70 + min(abs(c[1] - _BEST_ANGLE), abs(c[1] - 30) + 25))
    poses = [hands.moved(0, turn=math.radians(degrees)).moved(distance).facing(hands) for distance, degrees in choices]
    reachable = [pose for pose in poses if space.allows(pose)]
    for eye in chain((pose for pose in reachable if _sees(space.floor.home, pose, focus)), reachable):
        # From close by, Fetch looks higher to keep the human's head in the frame.
        yield eye, (hands.x, hands.y, focus[2] + 0.3 * max(_BEST_DISTANCE - eye.distance(hands), 0))


def _sees(home: Home, eye: Pose, focus: Point) -> bool:
    if home.room_at(eye) != home.room_at(Pose(focus[0], focus[1])):
        return False
    xs, ys, zs = np.linspace((eye.x, eye.y, _EYE_HEIGHT), (focus[0], focus[1], focus[2] - 0.1), 16)[:-3].T
    return not any(
        np.any((piece.box.distance(xs, ys) < 0.1) & (zs < piece.box.top) & (zs > piece.box.z))
        for piece in home.solids_near(eye, eye.distance(Pose(focus[0], focus[1])))
    )
