"""Works out where a person stands, sits or lies to use a piece of furniture. That place is its station."""

from __future__ import annotations

import math

from coopera.home.catalogue import FurnitureClass
from coopera.home.geometry import Box, Pose
from coopera.home.model import Station

_STANDING_OFF = 0.3
_ARMS_LENGTH = 0.5  # from a tall piece, so that what the person holds does not touch it


def station_at(kind: FurnitureClass, box: Box, chair: tuple[FurnitureClass, Box] | None) -> Station | None:
    """Work out the station at a piece. Where a piece for sitting at has no chair, the person stands."""
    front = box.pose.moved(box.depth / 2)
    work = box.top if kind.surface else kind.work
    if kind.user is None:
        return None
    if kind.user == "sits at" and chair is not None:
        seat = chair[1]
        return Station(seat.pose, "sit", chair[0].support, _beside(seat.pose, seat.width / 2, -0.02), work)
    if kind.user == "sits on":
        entries = tuple(front.moved(distance) for distance in (0.26, 0.32))
        return Station(front.moved(-0.3), "sit", kind.support, entries)
    if kind.user == "lies on":
        pose = box.pose.moved(1.02 - box.depth / 2, -max(box.width / 2 - 0.42, 0))
        return Station(pose, "lie", kind.support, (pose.moved(0.1, -0.7), pose.moved(0.4, -0.7)))
    if kind.user == "stands on":
        if kind.mount == "flat":
            return Station(box.pose, "stand", box.top, (box.pose,))
        pose = box.pose.moved(0.15, turn=math.pi)
        entries = (front.moved(_STANDING_OFF, turn=math.pi), *_beside(pose, box.width / 2, -0.3))
        return Station(pose, "stand", kind.support, entries)
    pose = front.moved(_ARMS_LENGTH if box.top > 1.5 else _STANDING_OFF, turn=math.pi)
    return Station(pose, "stand", 0.0, (pose,), work)


def _beside(pose: Pose, half_width: float, forward: float) -> tuple[Pose, ...]:
    return tuple(pose.moved(forward - back, side * (half_width + 0.28)) for back in (0, 0.15) for side in (1, -1))
