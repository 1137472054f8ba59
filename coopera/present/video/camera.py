"""Places the camera for each take, so that the actors fill the picture and nothing hides them."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Array, Box, Pose, wrap
from coopera.home.model import Home
from coopera.present.video.beats import Actor, Framing
from coopera.sim import posture
from coopera.sim.cutaway import in_the_way, solids
from coopera.sim.engine import SHOT_FIELD_OF_VIEW, Shot, Snapshot
from coopera.sim.execution.sightlines import blocked
from coopera.sim.fetch import ARM, EYE_HEIGHT

_SLOPE = math.tan(math.radians(SHOT_FIELD_OF_VIEW) / 2)
_AZIMUTHS = np.radians(np.arange(10, 360, 20)).tolist()  # None runs along a wall, which would be seen edge on.
_CLEAR = 0.6  # The actors overlap if their heads are fewer metres apart than this across the picture.
_STEADY = 0.5  # The camera follows its subject's path as smoothed over this many seconds.
_PUSH, _SWING = 0.025, 0.02  # In each second it comes nearer by this share, and circles by this many radians.
_LONGEST_MOVE = 5.0  # A longer take moves more slowly, so that it gets no farther than in this many seconds.
_FOREGROUND = np.array(
    [
        depth * np.array([across * _SLOPE, down * _SLOPE, 1])
        for across in np.linspace(-1.5, 1.5, 7)
        for down, depth in ((-0.6, 0.85), (0, 0.65), (0.6, 0.55))
    ]
)
"""Points across the picture, in units of the subject's distance. Whatever is nearer than they are looms over it."""
_LOWER_EDGE = np.array([(across * _SLOPE, 0.9 * _SLOPE, 1) for across in (-1.5, 0, 1.5)])
"""Rays through the bottom of the picture. They should meet a floor, since there is nothing outside a home."""


class _Rules(NamedTuple):
    elevations: tuple[float, float]
    """The usual angle at which the camera looks down, and one from which it sees over furniture."""
    nearest: float
    together: float
    """Actors who are within this many metres of each other share the picture."""


_RULES: dict[Framing, _Rules] = {
    "single": _Rules((0.16, 0.45), 1.5, 0),
    "tight": _Rules((0.18, 0.45), 1.5, 1.8),
    "close": _Rules((0.24, 0.5), 1.8, 1.8),
    "full": _Rules((0.3, 0.55), 2.4, 2.3),
    "wide": _Rules((0.45, 0.75), 4.2, 0),
}


@dataclass(frozen=True)
class Take:
    """What a camera is to show without a cut."""

    snapshots: Sequence[Snapshot]
    seconds: float
    actors: Collection[Actor]
    framing: Framing
    spots: Sequence[Array] = ()
    """Other points that must be seen."""
    headroom: float = 0.0
    """The metres to leave free above the actors' heads."""


def in_the_picture(home: Home, subject: Actor, framing: Framing, snapshots: Sequence[Snapshot]) -> tuple[Actor, ...]:
    """Return the subject, and the other actor too if they are mostly near, and no wall parts them at their nearest."""
    heads = np.array([(head("person", snapshot), head("fetch", snapshot)) for snapshot in snapshots])
    distances = np.linalg.norm(heads[:, 0] - heads[:, 1], axis=1)
    person, fetch = heads[distances.argmin()]
    is_parted = blocked(person[None], fetch[None], [wall.box for wall in home.walls]).any()
    is_near = max(np.median(distances), distances.max() / 1.5) < _RULES[framing].together
    return ("person", "fetch") if is_near and not is_parted else (subject,)


def head(actor: Actor, snapshot: Snapshot) -> Array:
    """Return the middle of an actor's head."""
    if actor == "fetch":
        return np.array([*snapshot.fetch[:2], EYE_HEIGHT + snapshot.fetch[ARM][0]])
    return posture.from_root(snapshot.human, posture.from_torso(snapshot.human, (0.02, 0, posture.TORSO + 0.2)))


def projected(shot: Shot, points: Array) -> Array:
    """Return how far right of a picture's middle some points appear, and how far below it, in halves of its height."""
    seen = (points - shot.eye) @ _axes(shot.azimuth, shot.elevation)
    return np.asarray(seen[..., :2] / seen[..., 2:] / _SLOPE)


class Camera:
    """Films the takes of one hour. It remembers where it has stood, and prefers a new angle on the same place.

    `window` is how far from the picture's middle the actors may be, sideways and up or down, in halves of its height.
    """

    def __init__(self, home: Home, window: tuple[float, float]) -> None:
        self._home, self._window, self._solids = home, np.array(window) * _SLOPE, solids(home)
        self._earlier: list[Shot] = []

    def film(self, take: Take) -> list[Shot]:
        """Return a shot for each snapshot. The camera follows the actors smoothly, and slowly closes in."""
        count, rules = len(take.snapshots), _RULES[take.framing]
        outline = np.array([_outline(take, snapshot) for snapshot in take.snapshots])
        middles = (outline.min(axis=1) + outline.max(axis=1)) / 2
        path = gaussian_filter1d(middles, _STEADY * count / max(take.seconds, _STEADY), axis=0, mode="nearest")
        seconds_left = np.linspace(min(take.seconds, _LONGEST_MOVE), 0, count)
        samples = sorted({0, count // 2, count - 1})

        def shots(azimuth: float, elevation: float, frames: Sequence[int]) -> list[Shot]:
            seen = (outline - path[:, None]) @ _axes(azimuth, elevation)
            nearest = max((abs(seen[..., :2]) / self._window - seen[..., 2:]).max(), rules.nearest)
            turns, distances = _SWING * (seconds_left - seconds_left[0] / 2), nearest * (1 + _PUSH * seconds_left)
            made = [Shot(tuple(path[i].tolist()), azimuth + turns[i], distances[i], elevation) for i in frames]
            views = zip(made, (posture.root(take.snapshots[i].human) for i in frames), strict=True)
            hidden = tuple(sorted({name for view in views for name in in_the_way(self._home, *view)}))
            return [replace(shot, hidden=hidden) for shot in made]

        def merit(angles: tuple[float, float]) -> float:
            views = zip(shots(*angles, samples), samples, strict=True)
            return sum(self._merit(take, take.snapshots[frame], shot) for shot, frame in views)

        azimuth, elevation = max(product(_AZIMUTHS, rules.elevations), key=merit)
        best = shots(azimuth, elevation, range(count))
        self._earlier.append(best[count // 2])
        return best

    def _merit(self, take: Take, snapshot: Snapshot, shot: Shot) -> float:
        """Judge a shot. Above all the actors must be seen, and then from the front, from low down and side by side."""
        hidden, person, fetch = set(shot.hidden or ()), posture.root(snapshot.human), snapshot.base
        points, weights = _features(take, snapshot)
        axes = _axes(shot.azimuth, shot.elevation)
        foreground = shot.eye + shot.distance * _FOREGROUND @ axes.T
        boxes = [*(box for name, box in self._solids.items() if name not in hidden), *_bodies(take, snapshot)]
        (is_blocked,) = blocked(shot.eye[None], np.vstack([points, foreground]), boxes)
        merit = -6 * np.average(is_blocked[: len(points)], weights=weights) - 2.5 * is_blocked[len(points) :].mean()
        if "person" in take.actors:
            merit -= 0.9 * math.cos(shot.azimuth - person.yaw)
        else:
            merit += 0.3 * abs(math.sin(shot.azimuth - fetch.yaw)) - 0.3 * math.cos(shot.azimuth - fetch.yaw)
        if len(take.actors) > 1:
            across, _, _ = abs((head("person", snapshot) - head("fetch", snapshot)) @ axes)
            merit += 1.2 * abs(math.sin(shot.azimuth - fetch.bearing(person))) - 6 * max(_CLEAR - across, 0)
        here = [other for other in self._earlier if math.dist(other.focus, shot.focus) < 1]
        repeats = sum(abs(wrap(other.azimuth - shot.azimuth)) < 0.5 for other in here[-2:])
        cuts_walls = any(name.startswith("wall") for name in hidden)
        rays = _LOWER_EDGE @ axes.T
        floor = shot.eye - rays * shot.eye[2] / rays[:, 2:]
        merit -= 0.3 * sum(self._home.room_at(Pose(x, y)) is None for x, y, _ in floor.tolist())
        return float(merit - 1.2 * shot.elevation - 0.35 * repeats - 0.3 * cuts_walls)


def _axes(azimuth: float, elevation: float) -> Array:
    """Return the matrix whose columns point right, down and ahead of a camera."""
    cos, sin, level, drop = math.cos(azimuth), math.sin(azimuth), math.cos(elevation), math.sin(elevation)
    return np.array([(sin, -cos, 0), (-drop * cos, -drop * sin, -level), (level * cos, level * sin, -drop)]).T


def _features(take: Take, snapshot: Snapshot) -> tuple[Array, list[float]]:
    """Return the points that should be in sight, and how much each matters."""
    human, features = snapshot.human, [(spot, 2.0) for spot in take.spots]
    if "person" in take.actors:
        parts = [posture.from_torso(human, (0, 0, 0.3)), *(human[hand] for hand in posture.HANDS.values())]
        features += [(head("person", snapshot), 4), *((posture.from_root(human, part), 1) for part in parts)]
    if "fetch" in take.actors:
        features += [(head("fetch", snapshot), 2), *((np.array([*snapshot.fetch[:2], z]), 1) for z in (0.6, 0.9))]
    return np.array([point for point, _ in features]), [weight for _, weight in features]


def _outline(take: Take, snapshot: Snapshot) -> Array:
    """Return the points that must be within the picture."""
    if take.framing == "tight" and len(take.actors) > 1:
        take = replace(take, actors=["person"], spots=[*take.spots, head("fetch", snapshot)])
    points, _ = _features(take, snapshot)
    heads = np.array([head(actor, snapshot) for actor in take.actors])
    margins = np.array([(0, 0, 0.15 + take.headroom), (0.2, 0, 0), (-0.2, 0, 0), (0, 0.2, 0), (0, -0.2, 0)])
    lowest = heads * (1, 1, 0) if take.framing in ("full", "wide") else heads - (0, 0, 0.7)
    return np.vstack([points, points - (0, 0, 0.15), (heads[:, None] + margins).reshape(-1, 3), lowest])


def _bodies(take: Take, snapshot: Snapshot) -> list[Box]:
    """Return a box round each actor, which is a little larger than they are, and one round Fetch's outstretched arm."""
    (x, y, z), fetch, top = head("person", snapshot).tolist(), snapshot.base, head("fetch", snapshot)[2] + 0.15
    boxes = [Box(replace(posture.root(snapshot.human), x=x, y=y), 0, 0.5, 0.3, z + 0.15), Box(fetch, 0, 0.5, 0.55, top)]
    for x, y, z in take.spots if len(take.actors) > 1 else ():
        reach = 0.85 * fetch.distance(Pose(x, y))
        boxes.append(Box(fetch.facing(Pose(x, y)).moved(reach / 2), z + 0.2, 0.2, reach, max(top - z - 0.1, 0.1)))
    return boxes
