"""The interface through which the environment carries out an hour."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

from coopera.home.floor import Floor
from coopera.home.geometry import Pose
from coopera.home.model import Home, Layout, Spot, Station
from coopera.sim.engine import Appearance, Image, Snapshot
from coopera.sim.execution.inventory import Inventory
from coopera.sim.sensors import Readings, Sensors
from coopera.sim.variation import HourKey

SegmentKind = Literal["watch", "errand", "dock", "skill", "person"]
Track = list[tuple[float, float, float]]
"""Where a body has been, as seconds, x and y."""


class Errand(NamedTuple):
    """The outcome of one offer."""

    item: str | None
    """The id of the item that Fetch went for, or None if the offer named nothing that it could fetch."""
    predicate: bool
    """Whether the item was where the offer wanted it when the errand ended."""
    failure: str | None = None
    walk: float = 0.0
    """How many metres the human would have walked to move the item themselves."""
    seconds: float = 0.0
    """The time at which Fetch let go of the item."""


class Segment(NamedTuple):
    """The rows of a trajectory that one call of an executor added. A run stores it as a `Scene`."""

    kind: SegmentKind
    start: int
    end: int
    frames: tuple[int, ...] = ()


class Executor(Protocol):
    """Carries out an hour. `SimulatedExecutor` moves bodies in an engine, and `SymbolicExecutor` only tracks items."""

    floor: Floor
    """The floor of the loaded home."""
    sensors: Sensors
    inventory: Inventory
    """Where the items are in the current hour."""

    def load(self, home: Home, appearance: Appearance) -> None: ...

    def look(self) -> str | None:
        """Name the look of the frames, `furnished` or `plain`, or return None if there are no frames."""

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        """Put the items in `layout`, the human at `station` and Fetch on its dock.

        `when` seeds the hour's variation.
        """

    def show_use(self, item: str, station: Station, motion: str) -> None:
        """Play the first task of type 2: the human gets an item and uses it at a station, while Fetch watches."""

    def show_move(self, item: str, spot: Spot, then: Station) -> None:
        """Play the first task of type 1: the human carries an item to a spot, and goes on to a station."""

    def frames(self) -> list[Image]:
        """Return what Fetch saw of the first task."""

    def readings(self) -> Readings:
        """Return what Fetch's other sensors gave at the instants of those frames."""

    def frames_key(self) -> str | None:
        """Return a hash of everything that the frames depend on, or None if there are no frames."""

    def start_clock(self, deadline: float | None) -> None:
        """Count the seconds from now. From the deadline on, driving and waiting raise TimeIsUp."""

    def set_deadline(self, seconds: float) -> None:
        """Set a new deadline on the running clock. Until then Fetch may drive and wait again."""

    def seconds(self) -> float: ...

    def poses(self) -> tuple[Pose, Pose]:
        """Return where Fetch is, and where the person does their tasks."""

    def holding(self) -> str | None:
        """Return the id of the item in the gripper."""

    def segment(self, kind: SegmentKind) -> AbstractContextManager[None]:
        """Mark what happens within a block as one stretch of the trajectory."""

    def go_to(self, surface: str | None) -> None:
        """Drive to where Fetch can see a surface, or without one, to the person.

        This and the other skills raise SkillError if they cannot be done.
        """

    def pick_up(self, item: str) -> None: ...

    def put_down(self, surface: str | None, *, moves: bool) -> Errand:
        """Put the item on a surface, or without one, on any that is within the person's reach.

        If Fetch `moves` things, as in type 1, the predicate then holds. Otherwise it holds only within that reach.
        """

    def hand_over(self) -> Errand: ...

    def wait(self, seconds: float) -> None: ...

    def has_given_way(self) -> bool:
        """Tell whether Fetch left its place during the latest wait, to let the person pass."""

    def person_uses(self, item: str, motion: str) -> None:
        """Have the person take up an item that has been brought, while Fetch goes on."""

    def person_fetches(self, items: Mapping[str, str | None]) -> None:
        """Send the person for some items, each with the piece that it goes on in type 1, while Fetch goes on.

        Once they have finished, driving and waiting raise TimeIsUp.
        """

    def fetched(self) -> dict[str, float]:
        """Return the time at which the person came back with each of those items, or put it away, if they have."""

    def end_hour(self) -> None:
        """Let the person finish what they have begun, so that a video does not end in the middle of it."""

    def tracks(self) -> tuple[Track, Track]:
        """Return where Fetch and the person have been since the clock started."""

    def errand(self, kind: str, target: str | None) -> Errand:
        """Have Fetch bring the nearest item of a class to the human, or put it on furniture of the class `target`."""

    def dock(self) -> None:
        """Send Fetch back to its dock. Raise SkillError if it cannot get there."""

    def trace(self) -> tuple[list[Segment], Sequence[Snapshot]]:
        """Return the hour's segments and its trajectory. Both are empty if there is no engine."""

    def render(self) -> Image:
        """Return what Fetch's head camera sees now."""
