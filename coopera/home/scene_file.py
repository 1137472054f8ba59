"""Reads the file of a home that keeps its scene's meshes. The importer writes it, and docs/homes.md describes it."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, StringConstraints

from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.catalogue import catalogue
from coopera.home.furnishing import MAX_ITEMS, MAX_PIECES, Furnishing
from coopera.home.geometry import Box, Pose
from coopera.home.model import MAX_ROOMS, Item, Piece, Spot, Station
from coopera.home.scene_home import Mesh, SceneHome, shaped_room, solid
from coopera.home.schema import Contents, Name

MAX_SOLIDS = 6000
MAX_SPAN = 80.0
Number = Annotated[float, Field(ge=-500, le=500)]
_Side = Annotated[float, Field(gt=0, le=1000)]
_Pose = tuple[Number, Number, Number]
_Box = tuple[Number, Number, Number, Number, _Side, _Side, _Side]
"""x, y, yaw, the height of its underside, then width, depth and height."""
_Outline = Annotated[tuple[tuple[Number, Number], ...], Field(min_length=3, max_length=2000)]
_Words = Annotated[str, StringConstraints(min_length=1, max_length=80, pattern=r"^[^\x00-\x1f#]+$")]


class _StationEntry(Schema):
    at: _Pose
    posture: Literal["stand", "sit", "lie"]
    height: Number
    entries: tuple[_Pose, ...] = Field(min_length=1, max_length=8)
    work: Number | None = None


class _PieceEntry(Schema):
    piece: Name
    box: _Box
    surface: bool = False
    added: bool = False
    station: _StationEntry | None = None
    holds: Contents = ()


class _ItemEntry(Schema):
    """One of the scene's own objects."""

    item: Name
    rests_on: Name
    box: _Box


class _MeshEntry(Schema):
    of: _Words
    file: str = Field(pattern=r"^[^\x00]+$")
    matrix: tuple[float, ...] = Field(min_length=12, max_length=12)
    box: _Box


class SceneHomeFile(Schema):
    format: Literal[1]
    name: Name
    dataset: str = Field(pattern=r"^[^\x00]+$")
    """The folder with the meshes, relative to this file's folder."""
    rooms: dict[Name, _Outline] = Field(min_length=1, max_length=MAX_ROOMS)
    pieces: dict[Name, _PieceEntry] = Field(max_length=MAX_PIECES)
    items: dict[Name, _ItemEntry] = Field(default_factory=dict, max_length=MAX_ITEMS)
    ground: tuple[_Outline, ...] = Field(min_length=1, max_length=200)
    meshes: tuple[_MeshEntry, ...]
    solids: dict[_Words, tuple[_Box, ...]]


def read_scene_home(source: YamlFile, edition: int) -> tuple[SceneHome, Furnishing]:
    """Return the home with the scene's own items, and the items that are still to be laid out."""
    file, known = source.parse(SceneHomeFile), catalogue(edition)
    if np.ptp(np.concatenate(list(file.rooms.values())), axis=0).max() > MAX_SPAN:
        raise source.error(("rooms",), f"a home is at most {MAX_SPAN:g} m across.")
    furnishing, folder = Furnishing(source, known), source.path.resolve().parent / file.dataset
    rooms = tuple(shaped_room(name, corners) for name, corners in file.rooms.items())
    home = SceneHome(source.path.stem, file.name, rooms, (), (), furnishing.pieces, {}, {}, edition, file.ground)
    for name, entry in file.pieces.items():
        where, station = ("pieces", name), _station(entry.station) if entry.station else None
        unknown = [item for item in entry.holds if item not in known.items]
        if entry.piece not in known.furniture:
            unknown.insert(0, entry.piece)
        if unknown:
            raise source.error(where, f"edition {edition} has no class {unknown[0]!r}. Is it of another --edition?")
        room, its = home.room_at(station.pose if station else _box(entry.box).pose).name, known.furniture[entry.piece]
        affords = known.affordances(entry.piece) if station else ()
        if station and not affords:
            raise source.error(where, f"nothing can be done at a {entry.piece}, so it takes no station.")
        home.pieces[name] = Piece(name, entry.piece, room, _box(entry.box), its.mount, entry.surface, affords, station)
        furnishing.locations[name] = where
        furnishing.items += [(kind, name, where) for kind in entry.holds]
    for name, own in file.items.items():
        if own.item not in known.items or own.rests_on not in home.pieces:
            raise source.error(("items", name), "it needs an item class of this edition, and one of the pieces.")
        box = _box(own.box)
        home.items[name] = Item(name, own.item, (box.width, box.depth, box.height))
        home.layout[name] = Spot(own.rests_on, box.pose, box.z)
    added = tuple(name for name, entry in file.pieces.items() if entry.added)
    solids = [solid(words, _box(box)) for words, boxes in file.solids.items() for box in boxes]
    if len(solids) > MAX_SOLIDS or len(furnishing.items) + len(home.items) > MAX_ITEMS:
        raise source.error(("pieces",), f"a home is limited to {MAX_SOLIDS} solids and {MAX_ITEMS} items.")
    meshes = tuple(Mesh(m.of, os.path.normpath(folder / m.file), m.matrix, _box(m.box)) for m in file.meshes)
    return replace(home, solids=(*solids, *added_solids(home, added)), meshes=meshes, added=added), furnishing


def added_solids(home: SceneHome, added: tuple[str, ...]) -> list[Piece]:
    return [solid(f"the {name}", home.pieces[name].box) for name in added if home.pieces[name].mount != "flat"]


def _box(numbers: _Box) -> Box:
    return Box(Pose(*numbers[:3]), *numbers[3:])


def _station(entry: _StationEntry) -> Station:
    return Station(Pose(*entry.at), entry.posture, entry.height, tuple(Pose(*at) for at in entry.entries), entry.work)
