"""Chooses at random how an hour looks, within its edition's rules. The person, the day and the hour are the seed."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.editions import EDITIONS
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.floor import CELL, Floor
from coopera.home.geometry import Array, Pose, rotation
from coopera.home.model import WALL_HEIGHT, Home, Room
from coopera.home.scene_home import SceneHome
from coopera.seeds import derive_seed
from coopera.sim.dressing import CLUTTER, FLAT, Colour, Dressing, Lamp, Light
from coopera.sim.engine import Point, Style

Range = tuple[float, float]
_BASE_RADIUS = 0.29


class ViewRules(Schema):
    far: Range
    near: Range
    lift: Range
    gaze: float
    item_pixels: float


class _Motion(Schema):
    size: Range
    hands: float
    slouch: Point


class _Items(Schema):
    brightness: Range
    hue: float
    tint: Range
    any_colour: frozenset[str]


class _Hour(Schema):
    ambient: Colour
    sky: Colour
    windows: float
    lamps: float


class _Light(Schema):
    clouds: Range
    lamp: Colour
    daylight: Colour
    by_hour: dict[int, _Hour]


class Rules(Schema):
    """The contents of an edition's variation.yaml, whose comments explain the fields."""

    format: Literal[1]
    view: ViewRules
    motion: _Motion
    clothes: dict[str, tuple[str, ...]]
    items: _Items
    clutter: Range
    light: _Light


@cache
def _rules(path: Path) -> Rules:
    return YamlFile(path).parse(Rules)


@dataclass(frozen=True)
class HourKey:
    """Identifies an hour, and seeds its variation. Every policy gets the same key, and so sees the same frames."""

    human_id: str
    day: int
    """The day as this human counts it, which may differ from the run's day when several humans take turns."""
    hour: int


class Variation:
    """The random choices of one hour."""

    def __init__(self, rules: Rules, floor: Floor, when: HourKey) -> None:
        self.rules, self._floor, self._when = rules, floor, when

    def rng(self, purpose: str) -> np.random.Generator:
        """Return a generator for one purpose, so that the choices for one purpose do not depend on the others."""
        return np.random.default_rng(derive_seed(self._when.human_id, self._when.day, self._when.hour, purpose))

    def style(self) -> Style:
        rng, rules = self.rng("motion"), self.rules.motion
        hands, slouch = rng.uniform(-1, 1, (2, 3)) * [[rules.hands] * 3, rules.slouch]
        return Style(rng.random(), rng.uniform(*rules.size), _triple(hands), _triple(slouch))

    def dressing(self) -> Dressing:
        today = self._when.human_id, self._when.day
        clothes = {key: some[derive_seed(*today, key) % len(some)] for key, some in self.rules.clothes.items()}
        return Dressing(clothes, self._colours(), self._clutter(), self.light())

    def light(self) -> Light:
        return _light(self.rules.light, self._floor.home, self._when.hour, self.rng("light"))

    def _colours(self) -> dict[str, Array]:
        rules, items = self.rules.items, [*CLUTTER.values(), *self._floor.home.items.values()]
        free = np.array([[item.kind in rules.any_colour or item.id in CLUTTER] for item in items])
        low, high = np.transpose([(-1, 1), rules.tint, rules.tint, rules.tint, rules.brightness])
        turns, tints, brightness = np.split(self.rng("colours").uniform(low, high, (len(items), 5)), [1, 4], axis=1)
        gains = brightness * np.where(free, tints / tints.max(axis=1, keepdims=True), 1)
        # A rotation about grey turns the hue.
        angles = (turns * np.where(free, math.pi, rules.hue) / math.sqrt(3)).ravel().tolist()
        matrices = gains[:, :, None] * [rotation(angle, angle, angle) for angle in angles]
        return {item.id: matrix for item, matrix in zip(items, matrices, strict=True)}

    def _clutter(self) -> dict[str, Pose]:
        """Place the clutter. Flat things lie anywhere, and bulky ones lie in corners that Fetch's base cannot reach."""
        rng, floor, placed = self.rng("clutter"), self._floor, dict[str, Pose]()
        open_floor, corners = _cells_for_clutter(floor)
        stations = [piece.station for piece in floor.home.pieces.values() if piece.station]
        places = [pose for station in stations for pose in (station.pose, station.pose.moved(0.5), *station.entries)]
        for thing in list(CLUTTER.values())[: round(len(CLUTTER) * rng.uniform(*self.rules.clutter))]:
            if thing.kind in floor.home.items_by_class:  # It would be taken for the home's own.
                continue
            if len(cells := open_floor if thing.size[2] == FLAT else corners):
                centre = floor.centre(*cells[rng.integers(len(cells))])
                if all(centre.distance(other) > 0.5 for other in (*places, *placed.values())):
                    placed[thing.id] = centre.moved(0, turn=rng.uniform(0, math.tau))
        return placed


@lru_cache(8)
def _cells_for_clutter(floor: Floor) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the cells of the open floor, and those of the corners that Fetch's base cannot reach."""
    from scipy import ndimage

    from_fetch = CELL * ndimage.distance_transform_edt(~floor.for_fetch().free)
    open_floor, corners = (np.argwhere(floor.space(radius, (), None).free) for radius in (0.3, 0.15))
    return open_floor, corners[from_fetch[tuple(corners.T)] > _BASE_RADIUS + 0.1]


def variation(floor: Floor, when: HourKey | None) -> Variation | None:
    """Return an hour's variation, or None if there is no key or the home's edition always looks the same."""
    path = EDITIONS[floor.home.edition].variation
    return Variation(_rules(path), floor, when) if path and when else None


def _light(rules: _Light, home: Home, hour: int, rng: np.random.Generator) -> Light:
    table = np.array([[*row.ambient, *row.sky, row.windows, row.lamps] for row in rules.by_hour.values()])
    now = np.array([np.interp(hour, list(rules.by_hour), column) for column in table.T]) * rng.uniform(*rules.clouds)
    daylight, warm, lamps = now[6] * np.array(rules.daylight), now[7] * np.array(rules.lamp), []
    for room in home.rooms:
        # An imported scene may have no walls between its rooms, so each lamp lights all of it.
        lit = _whole(home) if isinstance(home, SceneHome) else room
        above = (room.centre.x, room.centre.y, WALL_HEIGHT - 0.25)
        lamps.append(Lamp("ceiling", lit, above, _triple(rng.uniform(0.6, 0.8) * warm), 2.6))
        for piece in (piece for piece in home.pieces.values() if piece.room == room.name):
            if piece.kind == "window":
                front = piece.box.pose.moved(0.9)
                lamps.append(Lamp("window", lit, (front.x, front.y, 1.0), _triple(daylight), 1.3, front.yaw))
            elif piece.kind.endswith(" lamp"):
                shade = (piece.box.pose.x, piece.box.pose.y, piece.box.top - 0.15)
                lamps.append(Lamp("shade", lit, shade, _triple(rng.uniform(0.7, 1.0) * warm), 0.6))
    # The sun passes through the south.
    bearing = math.pi * (0.85 - 0.7 * (hour - FIRST_HOUR) / (LAST_HOUR - FIRST_HOUR))
    slant = min(0.45 + 0.08 * abs(hour - 13), 0.75) * (1 - 0.5 * now[7])  # shadows are shorter under ceiling lamps
    sun = slant * math.cos(bearing), slant * math.sin(bearing), -math.sqrt(1 - slant**2)
    shining = tuple(lamp for lamp in lamps if any(lamp.colour))
    return Light(_triple(now[:3]), _triple(now[3:6].clip(0, 1)), sun, shining, float(now[7]))


def _whole(home: Home) -> Room:
    """Return one room that covers the whole home."""
    bounds = np.array([(room.west, room.south, room.east, room.north) for room in home.rooms])
    (west, south), (east, north) = (bounds.min(axis=0)[:2] - 1).tolist(), (bounds.max(axis=0)[2:] + 1).tolist()
    return Room(home.name, west, south, east, north, "", "")


def _triple(values: Array) -> Point:
    first, second, third = values.tolist()
    return first, second, third
