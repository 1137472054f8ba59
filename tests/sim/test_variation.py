from dataclasses import replace

import numpy as np
import pytest
import yaml

from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.geometry import Box, Pose
from coopera.home.loading import load_home
from coopera.home.spots import fetch_stances, places_for_fetch, reachable_spot
from coopera.paths import data_folder
from coopera.sim.dressing import CLUTTER, FLAT, instances
from coopera.sim.engine import Appearance
from coopera.sim.engines import open_engine
from coopera.sim.execution.sightlines import blocked
from coopera.sim.execution.simulated import SimulatedExecutor
from coopera.sim.lighting import camera_pose, relit
from coopera.sim.variation import HourKey, variation


@pytest.fixture(scope="module")
def floor():
    return Floor(load_home("flat", 1))


def dressing(floor, *when):
    return variation(floor, HourKey(*when)).dressing()


def test_edition_0_has_one_look(homes):
    assert variation(Floor(homes["flat"]), HourKey("maya", 1, 9)) is None


def test_the_person_the_day_and_the_hour_fix_the_look(floor):
    first, again = (variation(floor, HourKey("ida", 1, 9)) for _ in range(2))
    assert (first.style(), repr(first.dressing())) == (again.style(), repr(again.dressing()))
    for other in (("ida", 1, 10), ("ida", 2, 9), ("ivo", 1, 9)):
        assert variation(floor, HourKey(*other)).style() != first.style()
        assert dressing(floor, *other).clutter != first.dressing().clutter


def test_clothes_change_by_the_day(floor):
    assert dressing(floor, "ida", 1, 9).clothes == dressing(floor, "ida", 1, 21).clothes
    assert len({dressing(floor, "ida", day, 9).clothes["shirt_colour"] for day in range(1, 9)}) >= 4


def test_evenings_are_dark_outside_and_lit_by_warm_lamps(floor):
    noon, night = (variation(floor, HourKey("ida", 1, hour)).light() for hour in (13, 21))
    assert max(night.sky) < 0.3 < 0.8 < min(noon.sky)
    assert all(lamp.colour[0] > lamp.colour[2] for lamp in night.lamps)
    assert all(lamp.colour[0] < lamp.colour[2] for lamp in noon.lamps)
    assert {lamp.room for lamp in night.lamps} == set(floor.home.rooms)


def test_clutter_is_no_need_and_stands_where_fetch_cannot_hit_it(floor):
    known = catalogue(1)
    assert not {known.item_class(thing.kind) for thing in CLUTTER.values()} & known.items.keys()
    drivable = np.array([(p.x, p.y) for p in (floor.centre(*c) for c in np.argwhere(floor.for_fetch().free))])
    poses = [(name, pose) for hour in range(9, 14) for name, pose in dressing(floor, "ida", 1, hour).clutter.items()]
    bulky = [pose for name, pose in poses if CLUTTER[name].size[2] > FLAT]
    assert len(bulky) > 10
    assert min(np.hypot(*(drivable - (pose.x, pose.y)).T).min() for pose in bulky) > 0.38


def test_the_rules_name_real_classes_and_each_class_has_a_look(floor):
    looks = yaml.safe_load((data_folder("scenes") / "looks.yaml").read_bytes())
    assert variation(floor, HourKey("ida", 1, 9)).rules.items.any_colour <= catalogue(1).items.keys()
    assert {*catalogue(1).items, *(thing.kind for thing in CLUTTER.values())} <= looks.keys()


def test_a_lamp_lights_its_own_room_alone(floor):
    light = variation(floor, HourKey("ida", 1, 21)).light()
    lamp, grey = light.lamps[0], np.full((48, 64, 3), 100, np.uint8)

    def seen_from(x, y):
        pose = camera_pose(np.array([x, y, 1.0]), np.array([1.0, 0, 0]))
        return relit(grey, np.full((48, 64), 0.2, np.float32), pose, 50, replace(light, lamps=(lamp,)))[24, 32]

    assert seen_from(*lamp.place[:2])[0] > 100 * light.ambient[0] + 25
    assert seen_from(lamp.room.east, lamp.place[1]) == pytest.approx(100 * np.array(light.ambient), abs=2)


def test_sightlines_agree_with_marching_along_them():
    rng = np.random.default_rng(0)
    box = Box(Pose(0.1, -0.2, 0.7), 0.3, 1.0, 0.6, 0.8)
    eyes, points = rng.uniform(-2, 2, (2, 40, 3))
    along = eyes[:, None, None] + np.linspace(0, 1, 2000)[:, None] * (points[None, :, None] - eyes[:, None, None])
    inside = (box.distance(along[..., 0], along[..., 1]) == 0) & (box.z < along[..., 2]) & (along[..., 2] < box.top)
    expected = inside.any(axis=2) & ~inside[..., -1]
    assert expected.sum() > 30
    assert (blocked(eyes, points, [box]) != expected).sum() <= 1


def test_fetch_finds_room_on_a_surface_whose_row_is_full(homes):
    home = homes["bungalow"]
    item, piece = home.items["pencil"], home.pieces["worktop"]
    space = Floor(home).for_fetch()
    places = [s for s in places_for_fetch(home, home.layout, item, [piece], home.dock) if any(fetch_stances(space, s))]
    assert reachable_spot(space, home.layout, item, piece) is None
    assert places
    others = [home.items[other].box(spot) for other, spot in home.layout.items() if other != item.id]
    for spot in places[::25]:
        assert piece.box.distance(spot.pose.x, spot.pose.y) == 0
        assert not any(item.box(spot).overlaps(other, 0) for other in others)


def test_the_item_shows_in_a_doorway_and_on_the_floor_and_fetch_gets_away():
    home = load_home("bungalow", 1)
    with open_engine("mujoco") as engine:
        (executor := SimulatedExecutor(engine)).load(home, Appearance())
        for item, piece, motion in (("clothes", "washing machine", "fold"), ("hand brush", "wardrobe", "sweep")):
            executor.begin_hour(home.layout, home.station(piece), HourKey("ida", 1, 11))
            executor.show_use(item, home.station(piece), motion)
            number = list(instances(home)).index(f"item {item}")
            assert (engine.segmentation(executor.watched[-1], (256, 192)) == number).sum() > 100
            assert all(executor.errand(need, None).predicate for need in ("duster", "dustpan"))
