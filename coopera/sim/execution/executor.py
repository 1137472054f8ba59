"""What an hour asks of whatever carries it out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from coopera.home.floor import Floor
from coopera.home.model import Home, Layout, Spot, Station
from coopera.sim.engine import Appearance, Image, Snapshot
from coopera.sim.sensors import Readings, Sensors
from coopera.sim.variation import HourKey

SegmentKind = Literal["watch", "errand", "dock", "use"]


@dataclass(frozen=True)
class Errand:
    """What came of one offer. The predicate is read from the state when the errand ends."""

    item: str | None
    """None if the offer named nothing that Fetch could set out to do."""
    predicate: bool
    failure: str | None = None
    walk: float = 0.0
    """The metres that the human would walk to move the same item."""


class Segment(NamedTuple):
    """The rows of a trajectory that one call of an executor added. A run stores it as a `Scene`."""

    kind: SegmentKind
    start: int
    end: int
    candidate: int | None
    frames: tuple[int, ...] = ()


class Executor(Protocol):
    """`SimulatedExecutor` moves bodies in an engine. `SymbolicExecutor` only keeps track of where the items are."""

    floor: Floor
    """That of the loaded home."""
    sensors: Sensors

    def load(self, home: Home, appearance: Appearance) -> None: ...

    def look(self) -> str | None:
        """Name the look of the frames, `furnished` or `plain`, or return None if there are no frames."""

    def begin_hour(self, layout: Layout, station: Station, when: HourKey | None = None) -> None:
        """Put the items in `layout`, the human at `station` and Fetch on its dock. `when` seeds the look."""

    def show_use(self, item: str, station: Station, motion: str) -> None:
        """Play the first task of type 2: the human gets an item and uses it at a station, while Fetch watches."""

    def show_move(self, item: str, spot: Spot, then: Station) -> None:
        """Play the first task of type 1: the human carries an item to a spot, and goes on to a station."""

    def frames(self) -> list[Image]:
        """Return what Fetch saw of the first task."""

    def readings(self) -> Readings:
        """Return what its other sensors gave at the same instants."""

    def frames_key(self) -> str | None:
        """Hash all that those frames depend on. Return None if there are none."""

    def errand(self, kind: str, target: str | None, candidate: int | None = None) -> Errand:
        """Have Fetch bring an item of a class to the human or, given a furniture class, put it there."""

    def dock(self) -> None: ...

    def use(self, item: str, station: Station, motion: str, candidate: int | None = None) -> None:
        """Have the human use an item that was brought. This is for videos, and changes no score."""

    def trace(self) -> tuple[list[Segment], list[Snapshot]]:
        """Return the hour's trajectory, after its segments. Both are empty if nobody moved."""

    def render(self) -> Image:
        """Return what Fetch's head camera sees now."""
