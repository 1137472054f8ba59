"""The classes that describe a home. They are plain data, so that they can be sent to an engine's process."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from coopera.home.geometry import Box, Pose

WALL_THICKNESS = 0.1
WALL_HEIGHT = 2.6
DOOR_HEIGHT = 2.1
MAX_ROOMS = 30
DOCK = "dock"
SUPPLY_SHELF = "supply shelf"
OPENINGS = ("window", "front door")


@dataclass(frozen=True)
class Room:
    """A rectangular room. Its bounds run along the middle of its walls."""

    name: str
    west: float
    south: float
    east: float
    north: float
    floor: str
    paint: str

    @property
    def centre(self) -> Pose:
        return Pose((self.west + self.east) / 2, (self.south + self.north) / 2)

    @property
    def area(self) -> float:
        return (self.east - self.west) * (self.north - self.south)

    @property
    def outline(self) -> Box:
        return Box(self.centre, 0.0, self.north - self.south, self.east - self.west, WALL_HEIGHT)

    def contains(self, point: Pose) -> bool:
        """Tell whether a point is in the room. The point's coordinates may be arrays, and so is the answer then."""
        return (self.west <= point.x) & (point.x <= self.east) & (self.south <= point.y) & (point.y <= self.north)


@dataclass(frozen=True)
class Wall:
    """One room's half of a stretch of wall. Its front faces that room."""

    room: str
    box: Box


@dataclass(frozen=True)
class Door:
    """An open doorway. The front of its box faces through it."""

    rooms: tuple[str, str]
    box: Box


@dataclass(frozen=True)
class Station:
    """Where and how a person is while using a piece of furniture."""

    pose: Pose
    posture: str
    """stand, sit or lie."""
    height: float
    """The height of what they stand, sit or lie on."""
    entries: tuple[Pose, ...]
    """The places on the floor from which they can step to it, with the best first."""
    work_height: float | None = None


@dataclass(frozen=True)
class Piece:
    """A piece of furniture, or any other fixed object."""

    id: str
    kind: str
    room: str
    box: Box
    mount: str
    """floor, flat (walked over), seat (at a table), top (on another piece) or wall."""
    surface: bool = False
    affords: tuple[str, ...] = ()
    station: Station | None = None

    def nearest_first(self, pieces: list[Piece]) -> list[Piece]:
        """Sort pieces by their distance from this one, with those of its room first. Ties keep their order."""
        return sorted(pieces, key=lambda one: (one.room != self.room, round(one.box.pose.distance(self.box.pose), 6)))


@dataclass(frozen=True)
class Spot:
    """Where an item rests: on a piece, or on the floor when `on` is None."""

    on: str | None
    pose: Pose
    z: float


@dataclass(frozen=True)
class Item:
    """A movable object."""

    id: str
    kind: str
    size: tuple[float, float, float]

    def box(self, spot: Spot) -> Box:
        return Box(spot.pose, spot.z, *self.size)


@dataclass(frozen=True)
class CustomItem(Item):
    """An item of a class that its home's file defines. It holds that definition, so a stored run needs no file."""

    also: tuple[str, ...]
    use: str
    look: tuple[str, ...]
    """Its shapes, as scenes/looks.yaml writes them."""
    mesh: str
    """The path of the GLB file with which it is drawn, if it has no `look`."""


PARCELS = {f"parcel {n}": Item(f"parcel {n}", "parcel", (0.14, 0.18, 0.12)) for n in range(1, 6)}
"""The boxes in which the supply shelf provides what a home lacks, one for each offer that Fetch may execute."""

Layout = dict[str, Spot]
"""The place of each item, by its id."""


@dataclass(frozen=True)
class Home:
    id: str
    name: str
    rooms: tuple[Room, ...]
    walls: tuple[Wall, ...]
    doors: tuple[Door, ...]
    pieces: dict[str, Piece]
    items: dict[str, Item | CustomItem]
    layout: Layout
    edition: int
    """The edition whose catalogue has its classes, but for those of its custom items."""

    def __hash__(self) -> int:
        """Let a home be the key of a cache. Homes with the same id are then told apart by their contents."""
        return hash(self.id)

    def __init_subclass__(cls) -> None:
        cls.__hash__ = Home.__hash__  # type: ignore[method-assign]  # `dataclass` would hash the fields.

    @cached_property
    def dock(self) -> Pose:
        return self.pieces[DOCK].box.pose

    @cached_property
    def item_classes(self) -> tuple[str, ...]:
        return tuple(sorted(self.items_by_class))

    @cached_property
    def custom_items(self) -> tuple[CustomItem, ...]:
        return tuple(item for item in self.items.values() if isinstance(item, CustomItem))

    @cached_property
    def furniture_classes(self) -> tuple[str, ...]:
        return tuple(sorted({piece.kind for piece in self.pieces.values()}))

    @cached_property
    def items_by_class(self) -> dict[str, list[str]]:
        """The ids of the items of each class that the home has."""
        classes: dict[str, list[str]] = {}
        for item in self.items.values():
            classes.setdefault(item.kind, []).append(item.id)
        return classes

    @cached_property
    def _pieces_by_room(self) -> dict[str, list[Piece]]:
        return {room.name: [p for p in self.pieces.values() if p.room == room.name] for room in self.rooms}

    def item(self, name: str) -> Item:
        return self.items.get(name) or PARCELS[name]

    def room_at(self, point: Pose) -> Room | None:
        for room in self.rooms:
            if room.contains(point):
                return room
        return None

    def surfaces_in_room_at(self, point: Pose) -> list[Piece]:
        room = self.room_at(point)
        return [piece for piece in self.pieces.values() if piece.surface and room and piece.room == room.name]

    def station(self, piece: str) -> Station:
        station = self.pieces[piece].station
        if station is None:
            raise ValueError(f"Nothing can be done at the {piece}.")
        return station

    def solids_near(self, point: Pose, distance: float, room: str | None = None) -> list[Piece]:
        """List the furniture that may be within `distance` of a point. With `room`, other rooms are left out."""
        return list(self.pieces.values() if room is None else self._pieces_by_room[room])

    def fixtures_over(self, surface: Piece) -> list[Box]:
        """List what may stand on a surface, or hang above it."""
        return [piece.box for piece in self._pieces_by_room[surface.room] if piece.mount in ("top", "wall")]

    def obstacles(self) -> list[tuple[str, Box]]:
        """List every solid box, each with what messages call it."""
        walls = [(f"a wall of the {wall.room}", wall.box) for wall in self.walls]
        return walls + [(f"the {piece.id}", piece.box) for piece in self.pieces.values() if piece.mount != "flat"]

    def bounded_by(self, room: Room, point: Pose) -> bool:
        """Tell whether a point is inside a room's walls. `solids_near` does not list those walls."""
        return room.contains(point)
