"""The interface through which the benchmark drives a simulation engine, one skill at a time.

An engine runs in a child process, which for Habitat has a Python of its own. So this module, and every module that
Habitat's engine imports, must run on Python 3.9 with only habitat-sim and habitat_configs/requirements.txt installed.
The two processes exchange plain data.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from coopera.errors import CooperaError
from coopera.home.geometry import Array, Pose
from coopera.home.model import Home, Layout, Spot, Station
from coopera.home.predicates import WorldState
from coopera.sim.dressing import Dressing
from coopera.sim.fetch import BASE, FINGERS

if TYPE_CHECKING:
    from coopera.sim.trajectory import Trajectory

TICK = 0.1
"""Seconds between the rows of a trajectory."""
ENGINES = ("mujoco", "habitat")
FRAMES, FRAME_SIZE = 5, (1024, 768)
SHOT_FIELD_OF_VIEW = 42
"""The vertical field of view of a `Shot`, in degrees."""
SNAP_DISTANCE = 0.05

Hand = Literal["left", "right"]
Image = NDArray[np.uint8]
Depth = NDArray[np.float32]
"""A depth image, in metres along the camera's axis. It is 0 where nothing is seen."""
Quality = Literal["draft", "presentation", "print"]
"""`draft` is what a policy sees. `print` is `presentation` for a single picture, and spares no time."""
Point = tuple[float, float, float]


class SkillError(CooperaError):
    """A skill could not be done. The message is a sentence that says why."""


class TimeIsUp(CooperaError):
    """The clock has cut short Fetch's driving or waiting. The message is one of the two below."""


DEADLINE = "Fetch was cut short, since the needs have fallen due."
PERSON_IS_DONE = "Fetch was cut short, since the person has got what they needed."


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
    # Only modelled people show the fields below. `human.appearance` fills in those that a profile leaves out.
    age: int | None = None
    hairstyle: Literal["bald", "receding", "cropped", "short", "curly", "bob", "long", "ponytail", "bun"] | None = None
    beard: Literal["none", "stubble", "moustache", "full"] | None = None
    top: Literal["t-shirt", "striped", "shirt", "jumper", "roll-neck"] | None = None
    footwear: Literal["shoes", "trainers", "slippers"] | None = None
    face: int | None = None
    """Any whole number. Each gives other features."""

    def __repr__(self) -> str:
        """Leave out what is not set, since the key of a person's cached days is a hash of this."""
        given = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"Appearance({', '.join(given)})"


@dataclass(frozen=True)
class Style:
    """The variation that is applied to all of the human's motions during one hour."""

    phase: float = 0.0
    """Where in its loop a motion begins, from 0 to 1."""
    size: float = 1.0
    """A factor on the size of the movements."""
    hands: Point = (0.0, 0.0, 0.0)
    """How far the hands are moved from their usual place: forward, left and up, in metres."""
    slouch: Point = (0.0, 0.0, 0.0)
    """The angles that are added to the torso's lean, bend and twist."""


PLAIN = Style()


@dataclass(frozen=True)
class Snapshot:
    """Where everything is at one instant. docs/run-folder.md lists the columns."""

    fetch: Array
    human: Array
    items: Array
    """A row of x, y, z, yaw, pitch and roll for each of the home's items, and then for each parcel."""
    speaking: tuple[float, float] = (0.0, 0.0)
    """How far the person has turned to Fetch to speak, and how far their mouth is open. Only videos set this."""

    @property
    def base(self) -> Pose:
        return Pose(*self.fetch[BASE].tolist())

    @property
    def gripper_closed(self) -> bool:
        return bool(self.fetch[FINGERS].max() < 0.02)


class Status(NamedTuple):
    """What is asked of an engine most often."""

    ticks: int
    """The number of snapshots in the hour's trajectory so far."""
    base: Pose
    carried: str | None
    """The id of the item in the gripper."""


@dataclass(frozen=True)
class Shot:
    """A camera that looks down at the point `focus`. Walls between the camera and the point are hidden."""

    focus: Point
    azimuth: float
    distance: float
    elevation: float = 0.62
    hidden: tuple[str, ...] | None = None
    """What to hide in place of that, so that nothing appears or vanishes while a camera moves."""

    @property
    def eye(self) -> Array:
        """Where the camera is."""
        behind = Pose(self.focus[0], self.focus[1], self.azimuth).moved(-self.distance * np.cos(self.elevation))
        return np.array([behind.x, behind.y, self.focus[2] + self.distance * np.sin(self.elevation)])


class Engine(Protocol):
    """A simulation of one home, with Fetch and one human in it.

    Every skill takes simulated time and adds to the trajectory. One that cannot be done raises SkillError. Each tick
    moves both bodies, so the human gets on with what `human_in_background` has given them while Fetch does a skill.
    """

    def check(self) -> dict[str, str]:
        """Make sure that rendering is possible, and return the versions of the engine's libraries."""

    def load(self, home: Home, appearance: Appearance) -> None:
        """Load a home, and the body of the human who is in it."""

    def begin_hour(self, layout: Layout, station: Station, style: Style = PLAIN) -> None:
        """Start a new trajectory with Fetch on its dock, the human at `station` and the items in `layout`."""

    def supply(self, parcel: str, spot: Spot) -> None:
        """Put a parcel at a spot. A parcel stands for an item that the home lacks."""

    def state(self, items: Sequence[str] | None = None) -> WorldState:
        """Return where the human, Fetch and some or all of the items are now. Predicates are tested on this."""

    def status(self) -> Status: ...

    def trajectory(self, start: int = 0) -> Trajectory:
        """Return the hour's snapshots, from the tick `start` on."""

    def navigate(self, goal: Pose) -> None:
        """Drive Fetch to a pose, avoiding the furniture and giving way to the human."""

    def wait(self, seconds: float) -> None:
        """Have Fetch stand still, unless the human needs it to make room."""

    def set_alarm(self, tick: int | None) -> None:
        """From this tick on, driving and waiting raise TimeIsUp. With None, they do once the human has no more to do.

        A move of the arm is never cut short. There is no alarm when an hour begins.
        """

    def human_in_background(self, is_on: bool) -> None:
        """While this is on, the human's actions return at once, and are done in order as later calls take time."""

    def wait_for_human(self) -> None:
        """Let time pass until the human has done all that they were given."""

    def human_mark(self, name: str) -> None:
        """Note the tick at which the human has done all that they have been told so far."""

    def human_progress(self) -> tuple[dict[str, int], bool]:
        """Return the tick of each mark that the human has reached, and whether they have more to do."""

    def look_at(self, point: Point) -> None:
        """Turn Fetch's head to a point, but no lower than leaves room for the arm."""

    def watch(self, point: Point, lift: float) -> None:
        """Raise the torso to `lift` metres and look at a point, however low it is. The arm must still be tucked in."""

    def move_ee(self, point: Point, yaw: float) -> None:
        """Move the gripper (the end effector) to a point, pointing along `yaw` and tipped downwards."""

    def pick(self, item: str) -> None:
        """Attach an item to the gripper, which must be within SNAP_DISTANCE of the item's top."""

    def place(self, item: str) -> None:
        """Let go of an item. There must be a surface within SNAP_DISTANCE below it."""

    def reset_arm(self) -> None:
        """Fold the arm, so that Fetch can drive."""

    def human_go(self, station: Station) -> None:
        """Have the human walk to a station, and stand, sit or lie there."""

    def human_take(self, item: str, hand: Hand) -> None:
        """Have the human take an item from where it rests, from Fetch's gripper, or from their other hand."""

    def human_put(self, item: str, spot: Spot) -> None:
        """Have the human put down an item that they hold."""

    def human_perform(self, motion: str, seconds: float) -> None:
        """Have the human do a motion for some seconds. They keep doing it until they are given something else to do."""

    def look(self) -> str:
        """Make sure that the home can be drawn, and return its look: `furnished` or `plain`."""

    def renderer(self) -> str:
        """Describe the renderer, for the key of the frame cache.

        Renderers that draw differently must differ in this.
        """

    def dress(self, dressing: Dressing) -> None:
        """Set the clothes, colours, clutter and light for everything that is drawn next."""

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality = "draft") -> Image:
        """Draw a snapshot in RGB, as seen by a shot or, without one, by Fetch's head camera."""

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        """Draw a snapshot's depth image, as seen by the head camera."""

    def segmentation(self, snapshot: Snapshot, size: Sequence[int]) -> NDArray[np.uint16]:
        """Label each pixel of the head camera with the index, in `dressing.instances`, of what it shows."""

    def camera_pose(self, snapshot: Snapshot) -> Array:
        """Return the matrix from the head camera's frame (x right, y down, z ahead) to the home's."""

    def snapshot(self) -> Snapshot:
        """Return where everything is now."""
