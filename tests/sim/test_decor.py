from dataclasses import replace

import numpy as np
import pytest

from coopera.home.loading import home_ids, load_home
from coopera.home.model import DOOR_HEIGHT
from coopera.sim.decor import HEADROOM, Decor
from coopera.sim.furnishing import furnished
from coopera.sim.habitat.export.gltf import turned
from coopera.sim.home_shapes import HomeShapes
from coopera.sim.look import look_of
from coopera.sim.visuals import AssetLibrary, Primitive

HOMES = home_ids(2)


def bounds(shape):
    """Return the lowest and the highest corner of a shape, which is turned by some quarters of a circle."""
    cos, sin = np.cos(shape.yaw), np.sin(shape.yaw)
    turn = np.array([(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)])
    if isinstance(shape.solid, Primitive):
        points = np.outer((-0.5, 0.5), turn @ shape.solid.extent)
    else:
        points = turned(shape.solid, turn).vertices
    return shape.centre + points.min(axis=0), shape.centre + points.max(axis=0)


def box_bounds(box):
    corners = np.array([(corner.x, corner.y) for corner in box.corners()])
    return np.array([*corners.min(axis=0), box.z]), np.array([*corners.max(axis=0), box.top])


@pytest.mark.parametrize("name", HOMES)
def test_decor_keeps_out_of_doorways_and_of_where_items_stand(name):
    home = load_home(name, 2)
    low, high = np.transpose([bounds(one) for shapes in Decor(home).on_walls.values() for one in shapes], (1, 0, 2))
    assert len(low) > 25 * len(home.rooms)
    tallest = max(item.size[2] for item in home.items.values())
    assert tallest < HEADROOM
    surfaces = [piece.box for piece in home.pieces.values() if piece.surface]
    spaces = [
        replace(box, z=box.top, height=tallest, depth=box.depth - 0.06, width=box.width - 0.06) for box in surfaces
    ]
    spaces += [replace(door.box, depth=0.6, width=door.box.width - 0.1, height=DOOR_HEIGHT) for door in home.doors]
    for start, end in map(box_bounds, spaces):
        assert not ((low < end) & (start < high)).all(axis=1).any()


@pytest.mark.parametrize("name", HOMES)
def test_furniture_fills_its_solid_box_and_neighbours_differ(name):
    home, library, seen = load_home(name, 2), AssetLibrary(), set()
    for piece in home.pieces.values():
        box, shapes = piece.box, list(furnished(home, piece, library))
        low, high = np.transpose([bounds(shape) for shape in shapes], (1, 0, 2))
        assert (np.maximum(-low, high)[:, :2] < np.array([box.depth, box.width]) / 2 + 0.012).all(), piece.id
        if piece.surface:
            assert high[:, 2].max() == pytest.approx(box.height), piece.id
        if piece.kind in ("cupboard", "sideboard", "pantry shelf"):
            design = (piece.kind, *(shape.solid.colour.tobytes() for shape in shapes))
            assert design not in seen, piece.id
            seen.add(design)


def test_only_the_newest_edition_has_decor():
    def shapes(edition):
        groups = HomeShapes(load_home("flat", edition), AssetLibrary(), look_of(edition)).building()
        return sum(map(len, groups.values()))

    assert shapes(2) > 2 * shapes(1)
