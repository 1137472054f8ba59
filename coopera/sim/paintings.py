"""Paints the textures of a home's decor: pictures, the view from a window, a screen, tiles, wood and rugs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from PIL import Image as PillowImage
from PIL import ImageColor, ImageDraw

from coopera.home.geometry import Array
from coopera.sim.engine import Image

_SIDE, _SMOOTHING = 192, 2
_PAPER = "#f1eadb"
_VIEWS = 3


class _Canvas:
    """A square whose coordinates run from 0 to 1, from the top left. It is drawn large and shrunk, for smooth edges."""

    def __init__(self, top: str, bottom: str | None = None) -> None:
        self._side = side = _SIDE * _SMOOTHING
        column = np.linspace(rgb(top), rgb(bottom or top), side).astype(np.uint8)
        self._image = PillowImage.fromarray(column[:, None]).resize((side, side))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Any, colour: str) -> None:
        self._draw.polygon((np.ravel(points) * self._side).tolist(), colour)

    def oval(self, x: float, y: float, width: float, height: float, colour: str, turn: float = 0.0) -> None:
        angles = np.linspace(0, math.tau, 32)
        points = (width * np.cos(angles) + 1j * height * np.sin(angles)) / 2 * np.exp(1j * turn)
        self.polygon(np.column_stack([x + points.real, y + points.imag]), colour)

    def block(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], colour)

    def hills(self, level: float, height: float, colour: str, rng: np.random.Generator) -> None:
        x = np.linspace(0, 1, 40)
        y = level + height * np.sum([np.sin(x * 3.5 * n + rng.uniform(0, math.tau)) / n for n in (1, 2, 3.7)], axis=0)
        self.polygon([*zip(x, y), (1, 1), (0, 1)], colour)

    def pixels(self) -> Image:
        return np.asarray(self._image.reduce(_SMOOTHING))


def rgb(colour: str) -> Array:
    return np.array(ImageColor.getrgb(colour), float)


def mixed(one: str, other: str, share: float) -> str:
    """Return the colour that is a share of the way from one to another."""
    return "#" + bytes(((1 - share) * rgb(one) + share * rgb(other)).astype(np.uint8)).hex()


@cache
def picture(number: int, colours: Sequence[str]) -> Image:
    """Paint a picture in three colours. It is a landscape, a sprig, a seascape or an abstract, by its number."""
    rng, (deep, soft, bright) = np.random.default_rng(number), colours
    canvas = _Canvas(_PAPER)
    if number % 4 == 0:
        canvas = _Canvas(mixed(soft, _PAPER, 0.5), _PAPER)
        canvas.oval(rng.uniform(0.2, 0.8), 0.27, 0.15, 0.18, bright)
        for layer in range(4):
            canvas.hills(0.45 + 0.13 * layer, 0.05, mixed(_PAPER, deep, 0.3 + 0.23 * layer), rng)
    elif number % 4 == 1:
        canvas.oval(rng.uniform(0.35, 0.65), 0.42, 0.62, 0.55, mixed(bright, _PAPER, 0.55))
        canvas.block(0.494, 0.22, 0.506, 0.92, "#43593f")
        for leaf, y in enumerate(np.linspace(0.2, 0.74, 10)):
            side, length = (-1) ** leaf, 0.14 + 0.22 * y
            green = mixed("#43593f", "#8ba374", rng.random())
            canvas.oval(0.5 + side * 0.42 * length, y - 0.1 * length, length, 0.075, green, -0.55 * side)
    elif number % 4 == 2:
        canvas = _Canvas("#b9d0dc", "#f6e3c4")
        canvas.block(0, 0.62, 1, 1, "#4f7f94")
        canvas.hills(0.9, 0.025, "#dcc79c", rng)
        for x, size in zip(rng.permutation([0.22, 0.5, 0.76]), (0.42, 0.22)):
            canvas.polygon([(x, 0.66 - size), (x + size / 2.4, 0.66), (x - size / 4, 0.66)], "#fbf8f0")
            canvas.polygon(
                [(x - size / 3, 0.68), (x + size / 2, 0.68), (x + size / 3, 0.72), (x - size / 4, 0.72)], bright
            )
    else:
        for colour in (soft, deep, bright, mixed(deep, "#000000", 0.5)):
            x, y, width, height = *rng.uniform(0.3, 0.7, 2), *rng.uniform(0.2, 0.5, 2)
            if rng.random() < 0.5:
                canvas.oval(x, y, width, width, colour)
            else:
                canvas.block(x - width / 2, y - height / 2, x + width / 2, y + height / 2, colour)
    return canvas.pixels()


def view(number: int) -> Image:
    """Paint one of a few gardens. All of it is more green than red, by which Habitat's engine knows a pane."""
    return _view(number % _VIEWS)


@cache
def film() -> Image:
    """Paint what a screen shows: mountains at sunset, with a subtitle."""
    rng, canvas = np.random.default_rng(0), _Canvas("#2f7fe0", "#ffd08a")
    canvas.oval(0.66, 0.42, 0.12, 0.2, "#fff3c4")
    for level, colour in ((0.55, "#8a6fb8"), (0.68, "#4b5c9e"), (0.82, "#1f4a5e")):
        canvas.hills(level, 0.06, colour, rng)
    canvas.block(0.28, 0.9, 0.72, 0.925, "#ffffff")
    return canvas.pixels()


@cache
def _view(number: int) -> Image:
    rng, canvas = np.random.default_rng(number), _Canvas("#8fc3f2", "#eefcff")
    for x, y in rng.uniform((0.1, 0.1), (0.9, 0.35), (3, 2)):
        for puff in rng.normal(0, (0.06, 0.012), (5, 2)):
            canvas.oval(x + puff[0], y + puff[1], 0.18, 0.06, "#e8f6ff")
    canvas.hills(0.62, 0.025, "#a5c6c4", rng)
    canvas.hills(0.74, 0.015, "#a6ce82", rng)
    for x, size in zip(rng.permutation([0.08, 0.45, 0.9]), (0.1, 0.16, 0.3)):
        foot = 0.7 + 0.6 * size
        canvas.block(x - size / 16, foot - 1.2 * size, x + size / 16, foot, "#4a5a44")
        for across, up in sorted(rng.normal(0, 0.3 * size, (70, 2)).tolist(), key=lambda leaf: leaf[1]):
            lit = np.clip(0.5 + (up - across) / size + rng.normal(0, 0.15), 0, 1)
            canvas.oval(x + across, foot - 1.3 * size - up, 0.35 * size, 0.3 * size, mixed("#3f7040", "#97c468", lit))
    for x in rng.random(60):
        canvas.oval(x, rng.uniform(0.93, 1), 0.1, 0.08, mixed("#457a44", "#7fb25c", rng.random()))
    return canvas.pixels()


@cache
def tiles(colour: str) -> Image:
    """Paint four rows of two tiles, laid like bricks. The picture repeats."""
    y, x = np.indices((128, 128))
    row = y // 32
    x = (x + 32 * (row % 2)) % 128
    tone = np.random.default_rng(0).uniform(0.965, 1.02, (4, 2))[row, x // 64]
    is_joint = (y % 32 < 2) | (x % 64 < 2)
    return _bytes(
        np.where(is_joint[..., None], rgb(mixed(colour, "#d8d5ce", 0.75)) * 0.92, tone[..., None] * rgb(colour))
    )


@cache
def wood(colour: str) -> Image:
    """Paint a grain that runs from left to right."""
    rng = np.random.default_rng(0)
    noises = (rng.normal(size=size).astype(np.float32) for size in ((10, 3), (96, 6)))
    grain = np.sum([np.asarray(PillowImage.fromarray(noise).resize((128, 128))) for noise in noises], axis=0)
    return _bytes((1 + 0.035 * grain)[..., None] * rgb(colour))


def rug(rows: int, columns: int, number: int, colours: Sequence[str]) -> Image:
    """Paint a rug with a border. Its field has diamonds, stripes or a medallion, by its number."""
    deep, soft, bright = (mixed(colour, "#cfc4b0", 0.25) for colour in colours)
    y, x = (np.indices((rows, columns)) - np.array([rows - 1, columns - 1])[:, None, None] / 2) / min(rows, columns)
    inset = np.minimum(x.max() - abs(x), y.max() - abs(y))
    diamonds = abs(x * 5 % 1 - 0.5) + abs(y * 5 % 1 - 0.5)
    rings = (abs(x) / x.max() + abs(y) / y.max()) * 6
    stripes = abs(x if columns > rows else y) * 7 % 1
    fields = (
        np.select([abs(diamonds - 0.5) < 0.06, diamonds < 0.12], [0, 2], 3),
        np.select([stripes < 0.3, abs(stripes - 0.65) < 0.05], [1, 2], 3),
        np.select([rings < 0.8, (rings < 4) & (rings % 1.3 < 0.3), diamonds < 0.14], [2, 3, 1], 0),
    )
    inks = np.select([inset < 0.035, inset < 0.05, inset < 0.08, inset < 0.09], [0, 3, 2, 0], fields[number % 3])
    pile = np.random.default_rng(0).normal(1, 0.03, (rows, columns, 1))
    return _bytes(np.array([rgb(ink) for ink in (deep, soft, bright, "#ddd3c0")])[inks] * pile)


def _bytes(pixels: Array) -> Image:
    return pixels.clip(0, 255).astype(np.uint8)
