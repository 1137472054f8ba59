"""Finds the things in a home that overlap, float, block a door or are out of reach."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from coopera.home.floor import Floor, footprint
from coopera.home.model import DOCK, OPENINGS, SUPPLY_SHELF, WALL_HEIGHT, Home, Piece
from coopera.home.scene_home import SceneHome
from coopera.home.spots import fetch_stances, handovers, human_stance, parcel_spot

MIN_ITEM_CLASSES = 5
_DOOR_CLEARANCE = 0.6

Problem = tuple[str, str]
"""The id of the piece or room at fault, and a sentence that describes the problem."""


def find_problems(home: Home) -> Iterator[Problem]:
    """In a home that keeps its scene's meshes the furniture cannot be moved, so only reach is checked."""
    pieces = [] if isinstance(home, SceneHome) else list(home.pieces.values())
    for piece in pieces:
        yield from _misplaced(home, piece)
    for a, b in combinations(pieces, 2):
        on_a_rug = "flat" in (a.mount, b.mount) and DOCK not in (a.id, b.id)
        if a.room == b.room and not on_a_rug and a.box.overlaps(b.box):
            yield b.id, f"the {b.id} overlaps the {a.id} in the {a.room}."
    yield from _out_of_reach(home)
    if len(home.item_classes) < MIN_ITEM_CLASSES:
        yield "", f"an hour's tasks take {MIN_ITEM_CLASSES} different items, and the home has {len(home.item_classes)}."


def _misplaced(home: Home, piece: Piece) -> Iterator[Problem]:
    box = piece.box
    walls = [wall.box for wall in home.walls if wall.room == piece.room]
    room = home.room_at(box.pose)
    if room is None or room.name != piece.room:
        yield piece.id, f"the {piece.id} is outside the {piece.room}."
    elif any(box.overlaps(wall) for wall in walls):
        yield piece.id, f"the {piece.id} overlaps a wall of the {piece.room}."
    elif piece.mount == "wall":
        back = box.pose.moved(-box.depth / 2)
        if all(wall.distance(back.x, back.y) > 0.05 for wall in walls):
            yield piece.id, f"the {piece.id} floats: it hangs on a wall, and there is none behind it."
        elif piece.kind in OPENINGS and (beyond := home.room_at(back.moved(-0.2))):
            yield piece.id, f"the {piece.id} is on an inside wall, with the {beyond.name} behind it."
    elif box.z > 0.01 and not any(
        other.surface and other.box.covers(box) and abs(other.box.top - box.z) < 0.01 for other in home.pieces.values()
    ):
        yield piece.id, f"the {piece.id} floats {box.z:.2f} m above the floor: no surface under it is large enough."
    if piece.mount != "flat" or piece.id == DOCK:
        for door in (door for door in home.doors if door.box.top < WALL_HEIGHT):
            passage = replace(door.box, depth=door.box.depth + 2 * _DOOR_CLEARANCE)
            if piece.room in door.rooms and box.overlaps(passage):
                yield piece.id, f"the {piece.id} blocks the door between the {door.rooms[0]} and the {door.rooms[1]}."


def _out_of_reach(home: Home) -> Iterator[Problem]:
    floor = Floor(home)
    fetch, human = floor.for_fetch(), floor.for_human()
    if not fetch.allows(home.dock):
        yield DOCK, "Fetch has no room to turn on its dock."
        return
    cut_off = set()
    for room in () if isinstance(home, SceneHome) else home.rooms:
        (i, j), (k, m) = floor.cell(room.west + 0.4, room.south + 0.4), floor.cell(room.east - 0.4, room.north - 0.4)
        if not fetch.free[i:k, j:m].any():
            cut_off.add(room.name)
            yield room.name, f"the {room.name} is out of Fetch's reach: no way in is 0.8 m wide."
    for item, spot in home.layout.items():
        holder = home.pieces[spot.on or ""]
        if holder.room in cut_off:
            continue
        if next(fetch_stances(fetch, spot), None) is None:
            yield holder.id, f"the {item} on the {holder.id} would be out of Fetch's reach."
        elif human_stance(human, spot) is None:
            yield holder.id, f"the {item} on the {holder.id} would be out of a person's reach."
    if parcel_spot(fetch) is None:
        yield SUPPLY_SHELF, "the supply shelf is out of Fetch's reach."
    for piece in home.pieces.values():
        if piece.station is None or piece.room in cut_off:
            continue
        if human.entry(piece.station) is None:
            yield piece.id, f"a person has no room to use the {piece.id} in the {piece.room}."
        elif next(handovers(floor.for_fetch([footprint(piece.station)]), piece.station), None) is None:
            yield piece.id, f"a person at the {piece.id} in the {piece.room} is out of Fetch's reach."
    if not any(piece.station for piece in home.pieces.values()):
        yield "", "the home has no furniture at which a person can do anything."
