"""Gives each piece of furniture a design and colours of its own, from the choices in the look's decor.yaml."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from string import Template
from typing import Any

import numpy as np
import yaml

from coopera.home.model import Home, Piece
from coopera.paths import data_folder
from coopera.seeds import derive_seed
from coopera.sim import paintings
from coopera.sim.forms import form_mesh, panel
from coopera.sim.visuals import TRIM, AssetLibrary, Shape, cuboid, rgba

Size = tuple[float, float, float]
_BOARD, _GAP = 0.02, 0.012
_BASES = {"legs": 0.13, "plinth": 0.08, "hung": 0.0}


@cache
def choices() -> dict[str, Any]:
    return dict(yaml.load((data_folder("scenes") / "edition-2" / "decor.yaml").read_bytes(), yaml.CSafeLoader))


def pick(options: Sequence[Any], turn: int, *seed: object) -> Any:
    """Choose an option. The choices with one seed go round the options by turns, so that neighbours differ."""
    return options[(derive_seed(*seed) + turn) % len(options)]


def scheme(home: Home, room: str) -> tuple[str, str, str]:
    """Return a room's three colours: a deep, a soft and a bright one."""
    deep, soft, bright = pick(choices()["schemes"], [one.name for one in home.rooms].index(room), home.name).split()
    return f"#{deep}", f"#{soft}", f"#{bright}"


def furnished(home: Home, piece: Piece, library: AssetLibrary) -> Iterator[Shape]:
    """Yield a piece's shapes, within its box. The origin is the middle of its underside, and its front faces x."""
    size = piece.box.width, piece.box.depth, piece.box.height
    turn = [other.id for other in home.pieces.values() if other.kind == piece.kind].index(piece.id)
    three = scheme(home, piece.room)
    colours = dict(zip(("deep", "soft", "bright"), (colour[1:] for colour in three)))
    colours |= {name: pick(some, 0, home.name, name) for name, some in choices()["by_home"].items()}
    colours |= {name: pick(some, turn, home.name, piece.kind, name) for name, some in choices()["by_piece"].items()}
    if piece.kind == "window":
        return _window(size, turn)
    if piece.kind == "picture":
        return framed(size[0], size[2], derive_seed(home.name) % 4 + turn, three, -size[1] / 2)
    if piece.kind == "rug":
        pixels = paintings.rug(round(120 * size[1]), round(120 * size[0]), turn + 2, three)
        return iter(
            [Shape(form_mesh("sheet", _extent(size), np.ones(4), pixels), np.array([0, 0, size[2] / 2]), 0, "cloth")]
        )
    if designs := choices()["cabinets"].get(piece.kind):
        return _cabinet(size, *Template(pick(designs, turn, home.name, piece.kind)).substitute(colours).split())
    parts = choices()["others"].get(piece.kind, ())
    return library.shapes(piece.kind, size, [Template(part).substitute(colours) for part in parts])


def framed(width: float, height: float, number: int, colours: Sequence[str], back: float = 0.0) -> Iterator[Shape]:
    """Yield a picture in a mount and a frame. Its back is at x = `back`."""
    frame, mount = pick(("#2e2a27", "#a67c4e", "#5b4130"), number), 0.025 + 0.06 * min(width, height)
    canvas = panel(width - 2 * mount, height - 2 * mount, paintings.picture(number % 12, tuple(colours)))
    yield Shape(canvas, np.array([back + 0.026, 0, height / 2]), finish="matte")
    yield cuboid((back + 0.02, back + 0.024), _span(width - 0.04), (0.02, height - 0.02), "#f6f3ec", "matte")
    yield cuboid((back, back + 0.022), _span(width), (0, height), frame)


def _window(size: Size, number: int) -> Iterator[Shape]:
    width, depth, height = size
    yield Shape(panel(width, height, paintings.view(number)), np.array([-depth / 4, 0, height / 2]), finish="pane")
    for left, bar in ((0.025 - width / 2, 0.05), (0, 0.035), (width / 2 - 0.025, 0.05)):
        yield cuboid(_span(depth), _span(bar, left), (0, height), TRIM)
    for up, bar in ((0.025, 0.05), (0.68 * height, 0.02), (height - 0.025, 0.05)):
        yield cuboid(_span(depth - 0.004), _span(width - 0.004), _span(bar, up), TRIM)


def _cabinet(size: Size, base: str, columns: str, body: str, front: str, top: str, handle: str) -> Iterator[Shape]:
    """Build a cabinet as decor.yaml describes it."""
    (width, depth, height), body, front, top, handle = size, f"#{body}", f"#{front}", f"#{top}", f"#{handle}"
    low, high = _BASES[base], height - 0.03
    back, face, side = -depth / 2, depth / 2 - 0.04, width / 2 - 0.008
    slab = form_mesh("sheet", _extent((width, depth, 0.03)), np.ones(4), paintings.wood(top))
    yield Shape(slab, np.array([0, 0, height - 0.015]))
    edges = np.linspace(_BOARD - side, side - _BOARD, len(columns) + 1).tolist()
    for number, (column, right, left) in enumerate(zip(columns, edges, edges[1:])):
        if column == "O":
            yield from _shelves((back, face), (right, left), (low, high), body, number)
            continue
        levels = np.linspace(low + _GAP, high, 2 if column == "D" else int(column) + 1).tolist()
        for bottom, upper in zip(levels, levels[1:]):
            grip = _span(0.13, (right + left) / 2), _span(0.014, upper - 0.075)
            if column == "D":
                middle = bottom + 0.12 if base == "hung" else min(upper - 0.16, 1.05)
                grip = _span(0.014, right + 0.05 if number % 2 else left - 0.05), _span(0.13, middle)
            yield cuboid((face + _BOARD, depth / 2), *grip, handle, "metal")
            yield cuboid((face, face + _BOARD), (right + _GAP / 2, left - _GAP / 2), (bottom, upper - _GAP), front)
        # It shows in the gaps between the fronts.
        yield cuboid((back + 0.004, face), (right, left), (low, high), paintings.mixed(body, "#000000", 0.45), "matte")
    for edge in (_BOARD / 2 - side, side - _BOARD / 2):
        yield cuboid((back, face + _BOARD), _span(_BOARD, edge), (low, high), body)
    yield cuboid((back, back + 0.003), _span(2 * side - 0.002), (low, high), body)
    if base == "plinth":
        yield cuboid(
            (back + 0.01, face - 0.03), _span(2 * side - 0.01), (0, low), paintings.mixed(body, "#000000", 0.3)
        )
    elif base == "legs":
        for x, y in ((x, y) for x in (back + 0.05, face - 0.04) for y in (0.06 - side, side - 0.06)):
            yield cuboid(_span(0.035, x), _span(0.035, y), (0, low), top)


def _shelves(x: Sequence[float], y: Sequence[float], z: Sequence[float], colour: str, number: int) -> Iterator[Shape]:
    """Build a column of two open shelves, with a storage box on one of them."""
    middle = (z[0] + z[1]) / 2
    for level in (z[0], middle):
        yield cuboid((x[0] + 0.004, x[1] + 0.01), y, (level, level + _BOARD), colour)
    yield cuboid((x[0] + 0.004, x[1] + 0.012), _span(_BOARD - 0.002, y[0] - 0.008), (z[0] + 0.001, z[1]), colour)
    floor, tall = (z[0], middle)[number % 2] + _BOARD, 0.72 * (middle - z[0])
    across, cloth = (y[0] + 0.05, y[1] - 0.05), pick(choices()["storage boxes"], number, colour)
    box = form_mesh("rounded", np.array([x[1] - x[0] - 0.06, across[1] - across[0], tall]), rgba(f"#{cloth}"), None)
    yield Shape(box, np.array([sum(x) / 2, sum(y) / 2, floor + tall / 2]), finish="cloth")
    yield cuboid(_span(0.004, x[1] - 0.03), _span(0.09, sum(y) / 2), _span(0.022, floor + 0.65 * tall), "#4a382b")


def _span(length: float, middle: float = 0.0) -> tuple[float, float]:
    return middle - length / 2, middle + length / 2


def _extent(size: Size) -> Any:
    return np.array([size[1], size[0], size[2]])
