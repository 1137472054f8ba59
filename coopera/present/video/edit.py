"""Chooses which moments of an hour's trajectory become video frames, and where the camera is in each."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Array, Pose
from coopera.home.model import Home
from coopera.records.formats import HourRecord, Scene
from coopera.sim import posture
from coopera.sim.engine import TICK, Quality, Shot, Snapshot, stacked

FRAME_RATES: dict[Quality, int] = {"draft": 20, "presentation": 30}
# How far the camera sways, in radians. With more it would cross the line of a hidden wall, which would then appear.
_DRIFT = 0.14
_CLOSE_UP = 4.6
_TOGETHER = 2.5  # the distance in metres within which the camera keeps both Fetch and the human in view


@dataclass(frozen=True)
class VideoFrame:
    """Everything that is needed to draw one frame of video."""

    scene: Scene
    snapshot: Snapshot
    shot: Shot
    speed: float
    """How many times faster than real time the video plays here."""
    closing: bool
    """True in the hour's last moments, when the verdicts are shown."""
    after_cut: bool
    """True in the first frame after a cut."""

    @property
    def decided(self) -> bool:
        """Whether Fetch has finished watching, and so has made its offers."""
        return self.scene.kind != "watch" or self.closing

    @property
    def judged(self) -> bool:
        """Whether the errands are over, so that their verdicts can be shown."""
        return self.scene.kind in ("dock", "use") or self.closing


@dataclass(frozen=True)
class FrameTime:
    """The moment that one frame of video shows. `tick` may lie between two rows of the trajectory."""

    scene: Scene
    tick: float
    speed: float
    closing: bool = False


def frame_times(record: HourRecord, quality: Quality = "draft", *, brief: bool) -> list[FrameTime]:
    """Choose the moment of each video frame of an hour. Travel is played faster than the rest.

    With `brief`, only the first errand is shown whole, and only the ends of the others are.
    """
    frames, rate = list[FrameTime](), FRAME_RATES[quality]

    def play(scene: Scene, speed: float, first: float = 0.0, last: float = math.inf) -> None:
        """Add the frames of a part of a scene.

        Times are seconds from its start, or from its end if they are negative.
        """
        length = (scene.end - 1 - scene.start) * TICK
        begin, end = (max(length + time, 0) if time < 0 else min(time, length) for time in (first, last))
        seconds = np.arange(begin, end, speed / rate)
        frames.extend(FrameTime(scene, scene.start + second / TICK, speed) for second in seconds)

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
    return frames + [FrameTime(last.scene, last.tick, 1, closing=True)] * round(1.5 * rate)


def video_frames(
    home: Home, record: HourRecord, trajectory: list[Snapshot], times: list[FrameTime], quality: Quality = "draft"
) -> list[VideoFrame]:
    """Pose the bodies and the camera for each moment.

    In presentation quality, the playback speed changes gradually, movements are smoothed, and the camera sways a
    little.
    """
    rate, fine = FRAME_RATES[quality], quality == "presentation"
    ends = {scene: (scene if scene.kind == "use" else record.scenes[0]).end - 1 for scene in record.scenes}
    if watched := record.scenes[0].frames if record.hint else ():
        ends[record.scenes[0]] = watched[-1]  # in type 1, the human walks off after the last frame
    sides = {scene: _azimuth(home, posture.root(trajectory[end].human)) for scene, end in ends.items()}
    made: list[VideoFrame] = []
    for take in _takes(times, sides):
        ticks = np.array([frame.tick for frame in take])
        snapshots = _at(trajectory, gaussian_filter1d(ticks, rate / 10, mode="nearest") if fine else ticks, eased=fine)
        aims = np.array([_aim(frame.scene, snapshot) for frame, snapshot in zip(take, snapshots, strict=True)])
        aims = gaussian_filter1d(aims, rate / 4, axis=0, mode="nearest").tolist()
        for index, (frame, snapshot, (x, y, distance)) in enumerate(zip(take, snapshots, aims, strict=True)):
            drift = _DRIFT * math.sin(index / rate / 3) if fine else 0.0
            shot = Shot((x, y, 0.6), sides[frame.scene] + drift, distance)
            made.append(VideoFrame(frame.scene, snapshot, shot, frame.speed, frame.closing, after_cut=index == 0))
    return made


def still_shot(home: Home, snapshot: Snapshot, scene: Scene) -> Shot:
    """Aim the camera for a still, which is closer than it is in a video."""
    human, fetch = posture.root(snapshot.human), snapshot.base
    x, y, distance = _aim(scene, snapshot)
    return Shot((x, y, 0.7), _azimuth(home, human, fetch), 0.85 * distance, 0.5)


def _takes(frames: list[FrameTime], sides: dict[Scene, float]) -> Iterator[list[FrameTime]]:
    """Split frames into continuous takes. A take ends where time jumps, or where the camera changes sides."""
    start = 0
    for index, (before, after) in enumerate(pairwise(frames), start=1):
        if after.tick - before.tick > 1 / TICK or sides[after.scene] != sides[before.scene]:
            yield frames[start:index]
            start = index
    yield frames[start:]


def _at(trajectory: list[Snapshot], ticks: Array, *, eased: bool) -> list[Snapshot]:
    """Interpolate a trajectory at fractional ticks. With `eased`, smooth the result over time."""
    first = int(ticks.min())
    rows = trajectory[first : int(ticks.max()) + 2]
    fetch, human, items = stacked(rows)
    human[:, posture.YAW], items[:, :, 3] = np.unwrap(human[:, posture.YAW]), np.unwrap(items[:, :, 3], axis=0)
    index, share = np.divmod(ticks - first, 1)
    before, after = index.astype(int), np.minimum(index.astype(int) + 1, len(rows) - 1)
    columns = [(c[before].T + share * (c[after] - c[before]).T).T for c in (fetch, human, items)]
    if eased:  # everything is smoothed alike, so that a held item stays in the hand
        columns = [gaussian_filter1d(column, 1.5, axis=0, mode="nearest") for column in columns]
    return [Snapshot(*row) for row in zip(*columns, strict=True)]


def _aim(scene: Scene, snapshot: Snapshot) -> tuple[float, float, float]:
    """Return the x and y of the camera's focus, and its distance. It follows whoever acts, and shows both when near."""
    fetch, human = snapshot.fetch[:2], snapshot.human[:2]
    lead, other = (fetch, human) if scene.kind in ("errand", "dock") else (human, fetch)
    nearness = float(np.clip(1.5 - np.linalg.norm(other - lead) / _TOGETHER, 0, 1))
    x, y = lead + 0.4 * nearness * (other - lead)
    pull_back = 0.0 if scene.kind == "use" else 1.2 * (1 - nearness)
    return x, y, _CLOSE_UP + pull_back


def _azimuth(home: Home, human: Pose, fetch: Pose | None = None) -> float:
    """Choose the direction in which the camera looks.

    It prefers to look from the open side of the room, to see the human's face, and not to have Fetch in front of them.
    """
    centre = (home.room_at(human) or home.rooms[0]).centre
    outwards, off_centre = centre.bearing(human), min(centre.distance(human) / 1.2, 1)
    choices = [math.radians(degrees) for degrees in range(0, 360, 30) if degrees % 90]
    ahead = human.moved(0.45)
    screened = any(piece.box.top > 1.5 and piece.box.distance(ahead.x, ahead.y) == 0 for piece in home.pieces.values())
    face = -0.3 if screened else 0.8  # tall furniture in front of the human would hide their face

    def score(look: float) -> float:
        abreast = abs(math.sin(look - fetch.bearing(human))) if fetch else 0
        return off_centre * math.cos(look - outwards) - face * math.cos(look - human.yaw) + 1.2 * abreast

    return max(choices, key=score)
