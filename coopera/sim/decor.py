"""Decorates a home's walls, floors and ceilings, in a way that follows from its rooms and its furniture.

Nothing here is solid, stands on furniture, or looks like an item. What hangs on a wall keeps clear of the furniture,
and of the space over a surface in which items stand.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from coopera.home.geometry import Box
from coopera.home.model import WALL_HEIGHT, Home, Piece, Room, Wall
from coopera.seeds import derive_seed
from coopera.sim import paintings
from coopera.sim.dressing import Lamp
from coopera.sim.floors import Rug
from coopera.sim.forms import form_mesh, panel, pleats
from coopera.sim.furnishing import framed, pick, scheme
from coopera.sim.visuals import CEILING, TRIM, Primitive, Shape, building, cuboid, rgba

HEADROOM = 0.4
"""How high the space over a surface is that is kept for items, in metres."""
_WET = {"toilet", "washbasin", "bathtub", "shower"}
_FITTED = {"counter", "worktop", "sink", "stove"}
_FEATURES = ("bed", "fireplace", "tv stand", "piano", "desk")
"""The wall behind the first of these that a room has is painted in the room's deep colour."""
_RUGS = {"bed": (0.45, 1.2, -0.3), "coffee table": (0.0, 1.2, 1.1), "dining table": (0.0, 1.1, 1.3)}
"""For the furniture that stands on a rug: how far forward of it the rug lies, and how much wider and deeper it is."""
_EYE_LEVEL, _SHELF, _DADO = 1.72, 1.58, 0.98
_LAMPLIGHT = (1.0, 0.8, 0.55)


class _Patch(NamedTuple):
    """A rectangle on a wall, measured to the left of the wall's middle, and up from the floor."""

    right: float
    left: float
    low: float
    high: float

    def meets(self, other: _Patch) -> bool:
        return self.right < other.left and other.right < self.left and self.low < other.high and other.low < self.high


_Colours = tuple[str, str, str]
_Motif = Callable[[int, _Colours], Iterator[Shape]]
"""Yields the shapes of something to hang on a wall, given a number that varies it and the room's colours."""


class Decor:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.lamps: list[Lamp] = []
        """The wall lamps, at their full strength."""
        self.on_walls: dict[str, list[Shape]] = {}
        """What hangs on each `wall N`."""
        self._paints: dict[int, str] = {}
        self._hung = derive_seed(home.name) % 60
        for room in home.rooms:
            self._decorate(room)

    def building(self) -> dict[str, list[Shape]]:
        """Return the same groups as `visuals.building`, with the decor in them."""
        home = self._home
        groups = building(home, self._paints, {room.name: list(self._rugs(room)) for room in home.rooms}, 0.003)
        for name, shapes in self.on_walls.items():
            groups[name][:0] = shapes  # What is in front is drawn first, which spares the pixels behind it.
        for room in home.rooms:
            centre = np.array([room.centre.x, room.centre.y, WALL_HEIGHT - 0.02])
            groups[CEILING].append(
                Shape(Primitive("ball", np.array([0.4, 0.4, 0.2]), rgba("#fff6e0")), centre, 0, "glow")
            )
        return groups

    def _pieces(self, room: Room) -> list[Piece]:
        return [piece for piece in self._home.pieces.values() if piece.room == room.name]

    def _decorate(self, room: Room) -> None:
        pieces, colours = self._pieces(room), scheme(self._home, room.name)
        kinds = {piece.kind for piece in pieces}
        walls = {n: _WallFace(wall, pieces) for n, wall in enumerate(self._home.walls) if wall.room == room.name}
        feature = next((face for kind in _FEATURES for face in walls.values() if face.behind({kind})), None)
        wants_lamp = not kinds & {"floor lamp", "table lamp"}
        for number, face in sorted(walls.items(), key=lambda pair: -pair[1].box.width):
            if feature and abs(math.remainder(face.pose.yaw - feature.pose.yaw, math.tau)) < 0.1:
                self._paints[number] = paintings.mixed(colours[0], room.paint, 0.22)
            face.add([cuboid((0, 0.035), face.whole, (WALL_HEIGHT - 0.07, WALL_HEIGHT), TRIM)])
            if face.box.z == 0:
                face.dress_windows(colours, blinds=bool(kinds & (_WET | _FITTED)))
                face.add_switches(self._home)
                if wants_lamp and (place := face.add_lamp()):
                    self.lamps.append(Lamp("shade", room, place, _LAMPLIGHT, 0.6))
                    wants_lamp = False
                self._hang_pictures(face, colours)
                face.add(_lining(face, kinds, room.paint, colours[0], is_panelled=feature is None))
            self.on_walls[f"wall {number}"] = face.shapes

    def _hang_pictures(self, face: _WallFace, colours: _Colours) -> None:
        """Hang something over each low piece of furniture, and then in each wide gap that is left."""
        low = [patch for piece, patch in face.furniture if piece.mount == "floor" and piece.box.width > 0.8]
        for middle in ((patch.right + patch.left) / 2 for patch in low):
            self._hang(face, middle, colours, (_shelf, _gallery, _large_picture, _shelf, _round_mirror, _pair))
        for right, left in face.gaps(_EYE_LEVEL - 0.3, _EYE_LEVEL + 0.3):
            count = int((left - right + 1.2) / 2.5)
            for step in range(count):
                middle = right + (left - right) * (step + 0.5) / count
                self._hang(face, middle, colours, (_large_picture, _pair, _round_mirror, _gallery, _large_picture))

    def _hang(self, face: _WallFace, middle: float, colours: _Colours, motifs: tuple[_Motif, ...]) -> None:
        if face.is_free(patch := _Patch(middle - 0.6, middle + 0.6, _EYE_LEVEL - 0.36, _EYE_LEVEL + 0.36)):
            self._hung += 1
            face.taken.append(patch)
            face.add(pick(motifs, self._hung)(self._hung, colours), middle)

    def _rugs(self, room: Room) -> Iterator[Rug]:
        pieces, colours = self._pieces(room), scheme(self._home, room.name)
        if {piece.kind for piece in pieces} & {"rug", "treadmill", "washing machine", *_WET, *_FITTED}:
            return
        number, outline = derive_seed(self._home.name, room.name), room.outline
        if piece := next((piece for kind in _RUGS for piece in pieces if piece.kind == kind), None):
            forward, wider, deeper = _RUGS[piece.kind]
            box = Box(piece.box.pose.moved(forward), 0, piece.box.width + wider, piece.box.depth + deeper, 0)
        elif any(piece.kind == "exercise mat" for piece in pieces):
            return
        else:  # In a corridor, this is a runner.
            width, depth = (max(side - 2.3, 0.8) for side in (outline.width, outline.depth))
            box = replace(outline, width=width, depth=depth)
        yield Rug(box, number, colours)


class _WallFace:
    """The side of a wall that faces its room. Its x points into the room, and its y to the left."""

    def __init__(self, wall: Wall, pieces: list[Piece]) -> None:
        self.box, self.pose = wall.box, wall.box.pose.moved(wall.box.depth / 2)
        self.whole = -wall.box.width / 2, wall.box.width / 2
        self.shapes: list[Shape] = []
        self.furniture: list[tuple[Piece, _Patch]] = []
        """The pieces that stand against the wall or hang on it, each with the part of it that they need."""
        for piece in pieces:
            forward, left = zip(*(self.pose.local(corner.x, corner.y) for corner in piece.box.corners()))
            top = piece.box.top + (HEADROOM if piece.surface else 0)
            patch = _Patch(min(left), max(left), piece.box.z, top)
            if min(forward) < 0.3 and piece.mount != "flat" and patch.meets(_Patch(*self.whole, 0, WALL_HEIGHT)):
                self.furniture.append((piece, patch))
        self.taken = [patch for _, patch in self.furniture]

    def add(self, shapes: Iterable[Shape], left: float = 0.0) -> None:
        for shape in shapes:
            place = self.pose.moved(shape.centre[0], shape.centre[1] + left)
            self.shapes.append(replace(shape, centre=np.array([place.x, place.y, shape.centre[2]]), yaw=place.yaw))

    def behind(self, kinds: set[str]) -> list[_Patch]:
        """Return the parts of the wall behind the pieces of some classes that have their backs to it."""
        facing = (
            (piece, patch) for piece, patch in self.furniture if math.cos(piece.box.pose.yaw - self.pose.yaw) > 0.9
        )
        return [patch for piece, patch in facing if piece.kind in kinds]

    def is_free(self, patch: _Patch) -> bool:
        fits = self.whole[0] + 0.07 < patch.right and patch.left < self.whole[1] - 0.07
        return fits and not any(map(patch.meets, self.taken))

    def gaps(self, low: float, high: float) -> list[tuple[float, float]]:
        """Return the stretches that are free between two heights."""
        gaps, start = [], self.whole[0]
        for patch in sorted(patch for patch in self.taken if patch.low < high and low < patch.high):
            gaps.append((start, patch.right))
            start = max(start, patch.left)
        return [(right, left) for right, left in (*gaps, (start, self.whole[1])) if left > right]

    def dress_windows(self, colours: _Colours, *, blinds: bool) -> None:
        """Give each window a sill, and curtains that are as long as there is room for, or else a blind."""
        for window in self.behind({"window"}):
            right, left, low, high = window
            self.add([cuboid((0, 0.06), (right - 0.02, left + 0.02), (low - 0.025, low + 0.001), TRIM)])
            sides = ((right - 0.26, right - 0.002), (left + 0.002, left + 0.26))
            hems = [] if blinds else [0.04, low - 0.04, low + 0.1]
            hem = next((hem for hem in hems if all(self.is_free(_Patch(*side, hem, high)) for side in sides)), None)
            if hem is None:
                roll = (high - 0.2, high + 0.03)
                self.add([cuboid((0, 0.055), (right - 0.01, left + 0.01), roll, colours[1], "cloth")])
                continue
            self.add([cuboid((0.05, 0.07), (right - 0.3, left + 0.3), (high + 0.1, high + 0.12), "#3b3531", "metal")])
            for side in sides:
                cloth = pleats(0.3, high + 0.1 - hem, rgba(colours[1]))
                self.add([Shape(cloth, np.array([0.065, sum(side) / 2, (high + 0.1 + hem) / 2]), finish="cloth")])
                self.taken.append(_Patch(*side, hem, high + 0.12))

    def add_switches(self, home: Home) -> None:
        """Put a light switch at the left end of the wall, if a doorway is there."""
        end = self.pose.moved(0, self.whole[1])
        patch = _Patch(self.whole[1] - 0.28, self.whole[1] - 0.2, 1.3, 1.38)
        if any(door.box.distance(end.x, end.y) < 0.05 for door in home.doors) and self.is_free(patch):
            self.add([cuboid((0, 0.012), patch[:2], patch[2:], TRIM)])
            self.add([cuboid((0, 0.016), (patch.right + 0.028, patch.left - 0.028), (1.322, 1.358), "#d9d6cf")])
            self.taken.append(patch)

    def add_lamp(self) -> tuple[float, float, float] | None:
        """Hang a lamp in the free place nearest to the middle of the wall, and return where its light comes from."""
        for left in sorted(np.arange(*self.whole, 0.1).tolist(), key=abs):
            if self.is_free(patch := _Patch(left - 0.22, left + 0.22, 1.75, 2.2)):
                shade = form_mesh("cup", np.array([0.15, 0.2, 0.17]), rgba("#fdf0d2"), None)
                bracket = cuboid((0, 0.09), (-0.015, 0.015), (1.92, 1.95), "#9c7c3c", "metal")
                self.add([Shape(shade, np.array([0.085, 0, 2.03]), finish="glow"), bracket], left)
                self.taken.append(patch)
                light = self.pose.moved(0.4, left)
                return light.x, light.y, 2.0
        return None


def _lining(face: _WallFace, kinds: set[str], paint: str, deep: str, *, is_panelled: bool) -> Iterator[Shape]:
    """Yield a wall's tiles or panelling."""
    if kinds & _WET:
        yield _tiles(*face.whole, 0.1, 1.2, paintings.mixed(paint, "#6f9aa3", 0.35))
    elif kinds & _FITTED:
        for patch in face.behind(_FITTED):
            yield _tiles(patch.right, patch.left, 0.86, 1.5, "#f3f0e8")
    elif is_panelled:
        yield cuboid((0, 0.009), face.whole, (_DADO - 0.035, _DADO), TRIM)
        yield cuboid((0, 0.003), face.whole, (0.1, _DADO - 0.035), paintings.mixed(deep, "#ffffff", 0.3))


def _tiles(right: float, left: float, low: float, high: float, colour: str) -> Shape:
    mesh, centre = (
        panel(left - right, high - low, paintings.tiles(colour)),
        np.array([0.003, right + left, low + high]) / 2,
    )
    uv = (mesh.vertices + centre)[:, 1:] / 0.4  # The tiles of neighbouring panels then line up.
    return Shape(replace(mesh, uv=uv), centre, finish="gloss")


def _moved(shapes: Iterable[Shape], left: float, up: float) -> Iterator[Shape]:
    return (replace(shape, centre=shape.centre + np.array([0, left, up])) for shape in shapes)


def _large_picture(number: int, colours: _Colours) -> Iterator[Shape]:
    width, height = (0.52, 0.68) if number % 2 else (0.9, 0.62)
    return _moved(framed(width, height, number, colours), 0, _EYE_LEVEL - height / 2)


def _pair(number: int, colours: _Colours) -> Iterator[Shape]:
    for step, left in enumerate((-0.25, 0.25)):
        yield from _moved(framed(0.4, 0.52, number + 3 * step, colours), left, _EYE_LEVEL - 0.26)


def _gallery(number: int, colours: _Colours) -> Iterator[Shape]:
    for step, (left, up, width, height) in enumerate(
        ((-0.22, -0.3, 0.44, 0.6), (0.25, 0.03, 0.38, 0.28), (0.2, -0.3, 0.27, 0.27))
    ):
        yield from _moved(framed(width, height, number + step, colours), left, _EYE_LEVEL + up)


def _round_mirror(number: int, colours: _Colours) -> Iterator[Shape]:
    for forward, across, colour, finish in ((0.022, 0.54, "#c3d3d9", "metal"), (0.0, 0.6, "#8a6a3c", "satin")):
        disc = form_mesh("disc", np.array([0.02, across, across]), rgba(colour), None)
        yield Shape(disc, np.array([forward / 4 + 0.01, 0, _EYE_LEVEL]), finish=finish)


def _shelf(number: int, colours: _Colours) -> Iterator[Shape]:
    """A ledge with two small pictures and a carving. Books or jars would be taken for items."""
    yield cuboid((0, 0.13), (-0.52, 0.52), (_SHELF - 0.03, _SHELF), "#a67c4e")
    for left in (-0.38, 0.38):
        yield cuboid((0, 0.1), (left - 0.008, left + 0.008), (_SHELF - 0.12, _SHELF - 0.03), "#3b3531", "metal")
    side = (-1) ** number
    yield from _moved(framed(0.28, 0.36, number, colours, 0.02), 0.3 * side, _SHELF)
    yield from _moved(framed(0.22, 0.18, number + 1, colours, 0.06), 0.08 * side, _SHELF)
    yield cuboid((0.04, 0.1), (-0.3 * side - 0.04, -0.3 * side + 0.04), (_SHELF, _SHELF + 0.04), "#3b3531")
    hoop = form_mesh("disc", np.array([0.03, 0.17, 0.17]), rgba(colours[2]), None)
    yield Shape(hoop, np.array([0.07, -0.3 * side, _SHELF + 0.125]), finish="gloss")
