"""Cuts an hour's trajectory into video frames, and moves the camera through them."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Pose
from coopera.home.model import Home
from coopera.records.formats import HourRecord, Scene
from coopera.sim import posture
from coopera.sim.engine import TICK, Shot, Snapshot

FRAME_RATE = 20
_CLOSE_UP = 4.6
_TOGETHER = 2.5  # metres within which the camera frames both


@dataclass(frozen=True)
class Cut:
    """One frame of video."""

    scene: Scene
    snapshot: Snapshot
    shot: Shot
    speed: float
    closing: bool
    """True in the hour's last moments, when the verdicts are shown."""


@dataclass(frozen=True)
class Timing:
    scene: Scene
    tick: float
    speed: float
    closing: bool = False


def timings(record: HourRecord, *, brief: bool) -> list[Timing]:
    """Choose an hour's video frames, faster during travel. `brief` keeps one errand whole and the others' ends."""
    frames: list[Timing] = []

    def play(scene: Scene, speed: float, first: float = 0.0, last: float = math.inf) -> None:
        """Times are seconds into the scene, or from its end if negative."""
        length = (scene.end - 1 - scene.start) * TICK
        begin, end = (max(length + time, 0) if time < 0 else min(time, length) for time in (first, last))
        seconds = np.arange(begin, end, speed / FRAME_RATE)
        frames.extend(Timing(scene, scene.start + second / TICK, speed) for second in seconds)

    for scene in record.scenes:
        first_of_its_kind = all(frame.scene.kind != scene.kind for frame in frames)
        if scene.kind == "watch":
            watched = -9.0 if record.hint and brief else -3.0
            if not brief:
                play(scene, 2, last=watched)
            play(scene, 3 if watched < -3 else 1, first=watched)
        elif not brief:
            play(scene, {"errand": 4, "dock": 8, "use": 2}[scene.kind])
        elif scene.kind == "errand":
            play(scene, 8, first=0 if first_of_its_kind else -9)
        elif scene.kind == "use" and first_of_its_kind:
            play(scene, 2, first=-4)
    last = frames[-1]
    return frames + [Timing(last.scene, last.tick, 1, closing=True)] * round(1.5 * FRAME_RATE)


def cuts(home: Home, record: HourRecord, trajectory: list[Snapshot], frames: list[Timing]) -> list[Cut]:
    snapshots = [_at(trajectory, frame.tick) for frame in frames]
    ends = {scene: (scene if scene.kind == "use" else record.scenes[0]).end - 1 for scene in record.scenes}
    sides = {scene: _azimuth(home, posture.root(trajectory[end].human)) for scene, end in ends.items()}
    aims = np.array([_aim(frame.scene, snapshot) for frame, snapshot in zip(frames, snapshots, strict=True)])
    jumps = [i for i in range(1, len(frames)) if frames[i].tick - frames[i - 1].tick > 1 / TICK]
    smooth = np.concatenate([gaussian_filter1d(take, 5, axis=0, mode="nearest") for take in np.split(aims, jumps)])
    return [
        Cut(frame.scene, snapshot, Shot((x, y, 0.6), sides[frame.scene], distance), frame.speed, frame.closing)
        for frame, snapshot, (x, y, distance) in zip(frames, snapshots, smooth.tolist(), strict=True)
    ]


def _at(trajectory: list[Snapshot], tick: float) -> Snapshot:
    index, share = int(tick), tick % 1
    a, b = trajectory[index], trajectory[min(index + 1, len(trajectory) - 1)]
    change = b.items - a.items
    change[:, 3] = (change[:, 3] + math.pi) % math.tau - math.pi
    human = posture.blend(a.human, b.human, share)
    return Snapshot(a.fetch + share * (b.fetch - a.fetch), human, a.items + share * change)


def _aim(scene: Scene, snapshot: Snapshot) -> tuple[float, float, float]:
    """Follow whoever acts, and take in the other when they are near."""
    fetch, human = snapshot.fetch[:2], snapshot.human[:2]
    lead, other = (fetch, human) if scene.kind in ("errand", "dock") else (human, fetch)
    nearness = float(np.clip(1.5 - np.linalg.norm(other - lead) / _TOGETHER, 0, 1))
    x, y = lead + 0.4 * nearness * (other - lead)
    return x, y, _CLOSE_UP + 1.2 * (1 - nearness) * (scene.kind != "use")


def _azimuth(home: Home, human: Pose) -> float:
    """Look from the open side of the room, and as nearly at the human's face as that allows."""
    centre = (home.room_at(human) or home.rooms[0]).centre
    outwards, off_centre = centre.bearing(human), min(centre.distance(human) / 1.2, 1)
    choices = [math.radians(degrees) for degrees in range(0, 360, 30) if degrees % 90]
    ahead = human.moved(0.45)
    screened = any(piece.box.top > 1.5 and piece.box.distance(ahead.x, ahead.y) == 0 for piece in home.pieces.values())
    face = -0.3 if screened else 0.8  # a tall piece in front of them would be in the way
    return max(choices, key=lambda look: off_centre * math.cos(look - outwards) - face * math.cos(look - human.yaw))
