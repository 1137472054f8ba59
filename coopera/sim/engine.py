"""The interface between the benchmark and an engine, at the level of skills.

An engine runs in a child process, perhaps under another Python. So this module and all that an engine imports
need only numpy and SciPy, run on Python 3.9, and exchange plain data.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from coopera.errors import CooperaError
from coopera.home.geometry import Array, Pose
from coopera.home.model import Home, Layout, Spot, Station
from coopera.home.predicates import WorldState
from coopera.sim.dressing import Dressing
from coopera.sim.fetch import BASE, FINGERS

TICK = 0.1
"""Seconds between the rows of a trajectory."""
ENGINES = ("mujoco", "habitat")
FRAMES, FRAME_SIZE = 5, (1024, 768)
SHOT_FIELD_OF_VIEW = 38
"""In degrees, from top to bottom."""
SNAP_DISTANCE = 0.05

Hand = Literal["left", "right"]
Image = NDArray[np.uint8]
Depth = NDArray[np.float32]
"""Metres along the camera's axis, and 0 where nothing is seen."""
Quality = Literal["draft", "presentation"]
Point = tuple[float, float, float]


class SkillError(CooperaError):
    """A skill could not be done. The message is a sentence that says why."""


@dataclass(frozen=True)
class Appearance:
    figure: Literal["feminine", "masculine"] = "feminine"
    build: Literal["slim", "average", "heavy"] = "average"
    hair: Literal["bald", "short", "long"] = "short"
    sleeves: Literal["short", "long"] = "short"
    skin_colour: str = "#c99572"
    hair_colour: str = "#33241c"
    shirt_colour: str = "#3a7d6b"
    trousers_colour: str = "#33394d"


@dataclass(frozen=True)
class Style:
    """How the human does every motion in one hour."""

    phase: float = 0.0
    """The share of its period at which a motion begins."""
    size: float = 1.0
    hands: Point = (0.0, 0.0, 0.0)
    """How far the hands are from their usual place: forward, left and up."""
    slouch: Point = (0.0, 0.0, 0.0)
    """What is added to the torso's lean, bend and twist."""


PLAIN = Style()


@dataclass(frozen=True)
class Snapshot:
    """Where everything is at one instant. docs/run-folder.md lists the columns."""

    fetch: Array
    human: Array
    items: Array
    """A row for each of the home's items in order, then each parcel: x, y, z, yaw, pitch, roll."""

    @property
    def base(self) -> Pose:
        return Pose(*self.fetch[BASE].tolist())

    @property
    def gripper_closed(self) -> bool:
        return bool(self.fetch[FINGERS].max() < 0.02)


def stacked(snapshots: Sequence[Snapshot]) -> tuple[Array, Array, Array]:
    """Return the `fetch`, `human` and `items` of some snapshots as three arrays, with a row for each snapshot."""
    return (
        np.array([snapshot.fetch for snapshot in snapshots]),
        np.array([snapshot.human for snapshot in snapshots]),
        np.array([snapshot.items for snapshot in snapshots]),
    )


class Trajectory(list[Snapshot]):
    """It is pickled as a few arrays, without the items that never move: an hour has 2,000 instants of 130 items."""

    def __reduce__(self) -> tuple[object, ...]:
        if not self:
            return Trajectory, ()
        fetch, human, items = stacked(self)
        moving = (items != items[0]).any(axis=0).any(axis=1)
        return _unpickled, (fetch, human, items[0], moving, items[:, moving])


def _unpickled(fetch: Array, human: Array, first: Array, moving: NDArray[np.bool_], rows: Array) -> Trajectory:
    items = np.tile(first, (len(rows), 1, 1))
    items[:, moving] = rows
    return Trajectory(map(Snapshot, fetch, human, items))


@dataclass(frozen=True)
class Shot:
    """A camera that looks down on a point. Walls between the two are cut away."""

    focus: Point
    azimuth: float
    distance: float
    elevation: float = 0.62


class Engine(Protocol):
    """Every skill takes simulated time, adds to the trajectory, and raises SkillError if it cannot be done."""

    def check(self) -> dict[str, str]:
        """Make sure that rendering is possible, and return the versions of the engine's libraries."""

    def load(self, home: Home, appearance: Appearance) -> None: ...

    def begin_hour(self, layout: Layout, station: Station, style: Style = PLAIN) -> None:
        """Start a new trajectory with Fetch on its dock, the human at `station` and the items in `layout`."""

    def supply(self, parcel: str, spot: Spot) -> None: ...

    def state(self) -> WorldState: ...

    def ticks(self) -> int: ...

    def trajectory(self, start: int = 0) -> list[Snapshot]: ...

    def navigate(self, goal: Pose) -> None:
        """Drive Fetch round the furniture and the human."""

    def look_at(self, point: Point) -> None: ...

    def watch(self, point: Point, lift: float) -> None:
        """Raise the torso to `lift` metres and look at a point, however low. The arm must still be tucked."""

    def move_ee(self, point: Point, yaw: float) -> None:
        """Bring the gripper to a point by IK, heading along `yaw` and tipped downwards."""

    def pick(self, item: str) -> None:
        """Snap an item to the gripper, if its top is within SNAP_DISTANCE."""

    def place(self, item: str) -> None:
        """Let go of an item, if there is a surface within SNAP_DISTANCE below it."""

    def reset_arm(self) -> None: ...

    def human_go(self, station: Station) -> None: ...

    def human_take(self, item: str, hand: Hand) -> None:
        """Take an item from where it rests, from Fetch's gripper, or from the other hand."""

    def human_put(self, item: str, spot: Spot) -> None: ...

    def human_perform(self, motion: str, seconds: float) -> None:
        """Begin a motion. It goes on while Fetch works, until the human does something else."""

    def look(self) -> str:
        """Prepare the cameras, and name the look that they draw: `furnished` or `plain`."""

    def renderer(self) -> str:
        """Name what draws, so exactly that the same name means the same pixels from the same code."""

    def dress(self, dressing: Dressing) -> None:
        """Change how all that follows is drawn. Call it before `begin_hour`."""

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality = "draft") -> Image:
        """Draw an instant in RGB, from a shot or else from Fetch's head camera."""

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth: ...

    def segmentation(self, snapshot: Snapshot, size: Sequence[int]) -> NDArray[np.uint16]:
        """Give each pixel of the head camera its place among `dressing.instances`."""

    def camera_pose(self, snapshot: Snapshot) -> Array:
        """Return the matrix from the head camera's frame (x right, y down, z ahead) to the home's."""

    def snapshot(self) -> Snapshot: ...
