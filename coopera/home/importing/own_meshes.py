"""Makes a scene into a home that keeps its meshes. Its floor, surfaces and stations are measured from them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from coopera.errors import InputError
from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.furnishing import MAX_PIECES, fresh_id
from coopera.home.geometry import Array, Box, Outline, Pose, sides
from coopera.home.importing.classes import class_of, upright_box
from coopera.home.importing.labels import LabelsFile
from coopera.home.importing.moving_in import dock_places, usual_items
from coopera.home.importing.regions import STEP, Raster, floor_triangles
from coopera.home.importing.rooms import room_name
from coopera.home.importing.scene import Placed, SourceScene, Thing, triangles_of
from coopera.home.importing.scene_text import scene_text
from coopera.home.importing.solids import Form, body_points, enclosing, form_of, main_direction, rounded
from coopera.home.importing.stances import Shape, find_station
from coopera.home.model import DOCK, MAX_ROOMS, SUPPLY_SHELF, Item, Piece, Spot
from coopera.home.scene_file import added_solids
from coopera.home.scene_home import STAGE, WALL, Mesh, SceneHome, shaped_room, solid
from coopera.home.spots import fetch_stances, human_stance, parcel_spot, reachable_spot

_DOORWAY = 0.3  # how far the floor goes on beyond a room
_SAME_LEVEL = 2.4
_HIGHEST_RUG = 0.15  # scenes often lift a rug off the floor, so that the two do not flicker
_LARGEST_ITEM, _RESTING, _MOST_ITEMS = 0.3, 0.05, 100
_PROBE = Item("probe", "mug", (0.1, 0.1, 0.1))


@dataclass(eq=False)
class _Object:
    name: str
    """`stage` or `object N` at first. It changes to `piece ID` or `item ID` if the object becomes one."""
    words: str
    """What messages call it."""
    kind: str | None
    meshes: tuple[Placed, ...]
    box: Box
    points: Array
    form: Form | None = None


def keep_meshes(
    scene: SourceScene, labels: LabelsFile, edition: int, dataset: Path, out: Path
) -> tuple[str, list[str]]:
    """Return the text of a home's file for the folder `out`, and a note on each thing that was left out."""
    importer = _Importer(scene, labels, edition)
    importer.find_pieces()
    importer.settle_fetch()
    importer.find_items()
    importer.find_stations()
    holds, home = dict[str, list[str]](), importer.home()
    for kind, holder in usual_items(home):
        if holder is not None:
            holds.setdefault(holder, []).append(kind)
        elif kind in catalogue(edition).core:
            importer.notes.append(f"the {kind}: no surface has room for it.")
    return scene_text(home, holds, dataset, out), importer.notes


class _Importer:
    def __init__(self, scene: SourceScene, labels: LabelsFile, edition: int) -> None:
        if not (regions := scene.regions[:MAX_ROOMS]):
            raise InputError(f"Scene {scene.id} has no indoor region. Give its rooms with --labels.")
        self._known, self._labels, self._floor = catalogue(edition), labels, scene.floor
        self.notes = [f"the {r.label}: a home has at most {MAX_ROOMS} rooms." for r in scene.regions[MAX_ROOMS:]]
        self.notes += scene.left_out
        outlines: dict[str, Outline] = {}
        for region in regions:
            outlines[fresh_id(room_name(region), outlines)] = _outline(region.outline)
        rooms = tuple(shaped_room(name, corners) for name, corners in outlines.items())
        self._bare = SceneHome(scene.id, scene.name, rooms, (), (), {}, {}, {}, edition)
        self._pieces, self._added, self._shapes = self._bare.pieces, list[str](), dict[str, Shape]()
        self._objects = [self._object(number, thing) for number, thing in enumerate(scene.things)]
        floors = (mesh for thing in scene.things if thing.names[0] == "floor" for mesh in thing.meshes)
        stage = triangles_of(self._lowered(mesh) for mesh in (scene.stage, *floors))
        corners = np.concatenate([region.outline for region in regions])
        raster = Raster(corners)
        near = raster.filled([region.outline for region in regions], _DOORWAY)
        ground = raster.outlines(near & raster.filled(floor_triangles(stage, 0), 0.05))
        if not ground:
            raise InputError(f"The stage of scene {scene.id} has no floor in its rooms.")
        self._bare = replace(self._bare, ground=tuple(map(_outline, ground)))
        low, high = corners.min(axis=0) - 1, corners.max(axis=0) + 1
        box, points = enclosing(stage.reshape(-1, 3), main_direction(stage)), body_points(stage)
        self._objects.append(_Object(STAGE, WALL, None, (self._lowered(scene.stage),), box, points))
        for thing in self._objects:
            thing.points = thing.points[((low < thing.points[:, :2]) & (thing.points[:, :2] < high)).all(axis=1)]

    def home(self) -> SceneHome:
        fixed = [thing for thing in self._objects if not thing.name.startswith("item ")]
        solids = [solid(thing.words, box) for thing in fixed if thing.form for box in thing.form.solids]
        meshes = [
            Mesh(thing.name, str(mesh.file), tuple(mesh.matrix[:3].round(7).ravel().tolist()), thing.box)
            for thing in self._objects
            for mesh in thing.meshes
        ]
        solids += added_solids(self._bare, tuple(self._added))
        return replace(self._bare, solids=tuple(solids), meshes=tuple(meshes), added=tuple(self._added))

    def find_pieces(self) -> None:
        """Make a piece from each object that has a furniture class, or one from each of its level surfaces."""
        self._objects += list(self._parts())
        for thing in self._objects:
            its = self._known.furniture.get(thing.kind or "")
            most = {"most": 2000} if thing.name == STAGE else {}
            thing.form = form_of(thing.points, thing.box.pose.yaw, has_top=bool(its and its.surface), **most)
            if thing.kind and its and len(self._pieces) < MAX_PIECES - 70:
                boxes = thing.form.surfaces or [thing.box]
                names = [self._add(thing.kind, box, thing.points, bool(thing.form.surfaces)) for box in boxes]
                thing.name, thing.words = f"piece {names[0]}", f"the {names[0]}"
        for extra in self._labels.add:
            its = self._known.furniture[kind := self._known.furniture_class(extra.piece)]
            box = Box(rounded(Pose(*extra.at, extra.yaw)), its.lift, *(extra.size or its.size))
            hit = (solid.id for solid in self.home().solids if its.mount != "flat" and box.overlaps(solid.box))
            if words := next(hit, None):
                raise InputError(f"The {kind} that the labels add at {list(extra.at)} overlaps {words}.")
            self._added.append(self._add(kind, box, None, its.surface))

    def settle_fetch(self) -> None:
        for dock, shelf in dock_places(self.home())[:30]:
            self._added += [self._add(DOCK, dock, None, False), self._add(SUPPLY_SHELF, shelf, None, False)]
            space = Floor(self.home()).for_fetch()
            if space.allows(dock.pose) and parcel_spot(space):
                return
            del self._added[-2:], self._pieces[DOCK], self._pieces[SUPPLY_SHELF]
        raise InputError(
            f"{self._bare.name} has no room with 1.6 m of free wall for Fetch's dock and the supply shelf."
        )

    def find_items(self) -> None:
        """Turn the scene's small objects into items if Fetch can reach them. The others stay fixed and solid."""
        things = [t for t in self._objects if t.kind in self._known.items]
        small = [t for t in things if max(t.box.width, t.box.depth, t.box.height) <= _LARGEST_ITEM][:_MOST_ITEMS]
        names, home, count = {thing: thing.name for thing in small}, self._bare, -1
        while count != len(small):  # an object that stays fixed can block the way to another
            count = len(small)
            home.items.clear()
            home.layout.clear()
            for thing, name in names.items():
                thing.name = "item " if thing in small else name
            floor = Floor(self.home())
            small = [thing for thing in small if self._take_as_item(floor, thing)]
        self.notes += [f"moving {t.words}: it is too large, or out of reach." for t in things if t not in small]

    def find_stations(self) -> None:
        """Keep a surface or a station only where Fetch and a person can use it."""
        floor = Floor(self.home())
        chairs = [self._shapes[p.id] for p in self._pieces.values() if p.mount == "seat"]
        drivable = [floor.centre(*cell) for cell in np.argwhere(floor.for_fetch().free)[::7]]
        shut = [room.name for room in self._bare.rooms if not any(map(room.contains, drivable))]
        self.notes += [f"using the {room}: no way in is 0.8 m wide, as Fetch needs." for room in shut]
        holders = {spot.on for spot in self._bare.layout.values()}
        for name, piece in list(self._pieces.items()):
            its = self._known.furniture[piece.kind]
            station = find_station(floor, its, self._shapes[name], chairs)
            surface = name in holders or (piece.surface and bool(reachable_spot(floor.for_fetch(), {}, _PROBE, piece)))
            box, affords = piece.box, self._known.affordances(piece.kind) if station else ()
            if piece.kind == "window":  # its light falls in front of it
                box = max(
                    sides(box), key=lambda side: (side.width, floor.for_human().free_around(side.pose.moved(0.7)))
                )
            self._pieces[name] = replace(piece, box=box, surface=surface, affords=affords, station=station)
            if its.user and not station:
                self.notes.append(
                    f"using the {name} in the {piece.room}: it has no place for a person that Fetch can reach."
                )
            if its.surface and not surface:
                self.notes.append(
                    f"the top of the {name} in the {piece.room}: it has no level place that Fetch can reach."
                )

    def _object(self, number: int, thing: Thing) -> _Object:
        meshes, rough = tuple(map(self._lowered, thing.meshes)), upright_box(thing, self._floor)
        triangles, room, kind = triangles_of(meshes), self._bare.room_at(rough.pose), None
        box = enclosing(triangles.reshape(-1, 3) if len(triangles) else thing.corners, round(rough.pose.yaw, 4))
        if room.distance(box.pose) < _DOORWAY and -0.5 < box.z < _SAME_LEVEL:
            kind = class_of(thing, box, room.name, self._bare.edition)
        name = re.sub(r"[^\w -]", "", thing.names[0])[:50].strip() or "object"
        words, kind = WALL if name == "wall" else f"the {name}", None if kind in (DOCK, SUPPLY_SHELF) else kind
        is_flat = box.height <= STEP or (kind in self._known.furniture and self._known.furniture[kind].mount == "flat")
        is_walked_over = is_flat and box.top <= _HIGHEST_RUG
        points = np.zeros((0, 3)) if is_walked_over else body_points(triangles)
        return _Object(f"object {number}", words, kind, meshes, box, points)

    def _parts(self) -> Iterator[_Object]:
        """Cut the labels' `parts` out of the meshes, such as the sink in a kitchen unit."""
        for part in self._labels.parts:
            (low, high), taken = np.sort(part.between, axis=0), []
            for thing in (thing for thing in self._objects if thing.kind not in self._known.items):
                within = ((low <= thing.points[:, :2]) & (thing.points[:, :2] <= high)).all(axis=1)
                taken.append(thing.points[within])
                thing.points = thing.points[~within]
            if not len(points := np.concatenate(taken)):
                raise InputError(f"The labels have a {part.piece} between {low} and {high}, where the scene is empty.")
            yield _Object("", "", self._known.furniture_class(part.piece), (), enclosing(points, 0.0), points)

    def _add(self, kind: str, box: Box, points: Array | None, surface: bool) -> str:
        name, its = fresh_id(kind, self._pieces), self._known.furniture[kind]
        self._pieces[name] = Piece(name, kind, self._bare.room_at(box.pose).name, box, its.mount, surface)
        self._shapes[name] = box, points
        return name

    def _take_as_item(self, floor: Floor, thing: _Object) -> bool:
        home, under = self._bare, (p for p in self._pieces.values() if p.surface)
        under = (p for p in under if abs(p.box.top - thing.box.z) < _RESTING)
        piece = next((p for p in under if p.box.distance(thing.box.pose.x, thing.box.pose.y) == 0), None)
        if piece is None or thing.kind is None:
            return False
        others = [*floor.home.fixtures_over(piece), *(home.items[i].box(at) for i, at in home.layout.items())]
        for side in sides(
            replace(thing.box, z=piece.box.top, height=round(max(thing.box.top - piece.box.top, 0.01), 3))
        ):
            spot = Spot(piece.id, rounded(side.pose), side.z)
            reached = any(fetch_stances(floor.for_fetch(), spot)) and human_stance(floor.for_human(), spot)
            if reached and not any(side.overlaps(other, 0.02) for other in others):
                name = fresh_id(thing.kind, home.items)
                home.items[name], home.layout[name] = (
                    Item(name, thing.kind, (side.width, side.depth, side.height)),
                    spot,
                )
                thing.name = f"item {name}"
                return True
        return False

    def _lowered(self, mesh: Placed) -> Placed:
        """Move a mesh down so that the floor is at height 0."""
        matrix = mesh.matrix.copy()
        matrix[2, 3] -= self._floor
        return Placed(mesh.file, matrix)


def _outline(corners: Array) -> Outline:
    return tuple((x, y) for x, y in corners.round(3).tolist())
