"""The interface through which the environment carries out an hour."""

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
    """The outcome of one offer."""

    item: str | None
    """The id of the item that Fetch went for, or None if the offer named nothing that it could fetch."""
    predicate: bool
    """Whether the item was where the offer wanted it when the errand ended."""
    failure: str | None = None
    walk: float = 0.0
    """How many metres the human would have walked to move the item themselves."""


class Segment(NamedTuple):
    """The rows of a trajectory that one call of an executor added. A run stores it as a `Scene`."""

    kind: SegmentKind
    start: int
    end: int
    candidate: int | None
    frames: tuple[int, ...] = ()


class Executor(Protocol):
    """Carries out an hour. `SimulatedExecutor` moves bodies in an engine, and `SymbolicExecutor` only tracks items."""

    floor: Floor
    """The floor of the loaded home."""
    sensors: Sensors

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

    def errand(self, kind: str, target: str | None, candidate: int | None = None) -> Errand:
        """Have Fetch bring an item of the class `kind` to the human, or put it on furniture of the class `target`.

        `candidate` is the offer's index in the hour's record.
        """

    def dock(self) -> None:
        """Send Fetch back to its dock."""

    def use(self, item: str, station: Station, motion: str, candidate: int | None = None) -> None:
        """Have the human use an item that was brought. This is for videos, and changes no score."""

    def trace(self) -> tuple[list[Segment], list[Snapshot]]:
        """Return the hour's segments and its trajectory. Both are empty if there is no engine."""

    def render(self) -> Image:
        """Return what Fetch's head camera sees now."""
