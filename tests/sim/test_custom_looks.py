import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from coopera.errors import InputError
from coopera.home.custom_items import SHAPES
from coopera.home.floor import floor_of
from coopera.home.loading import load_home
from coopera.sim.forms import FORMS
from coopera.sim.habitat.export.gltf import meshed
from coopera.sim.home_shapes import HomeShapes, mesh_stamps
from coopera.sim.look import Look
from coopera.sim.variation import HourKey, variation
from coopera.sim.visuals import AssetLibrary


@pytest.fixture(scope="module")
def home():
    return load_home(str(Path(__file__).parents[2] / "examples" / "beekeeper_home.yaml"), 2)


def test_a_mesh_and_every_plain_shape_fill_the_items_box(home):
    looks, wax = HomeShapes(home, AssetLibrary(), Look()), home.items["beeswax"]
    assert FORMS.keys() < set(SHAPES)
    plain = [replace(wax, size=(0.1, 0.1, 0.1), look=(f"{shape} 0 0 0 1 1 1 e8b030",)) for shape in SHAPES]
    for item in (home.items["hive tool"], *plain):
        points = np.concatenate([meshed(shape).vertices for shape in looks.item(item)])
        width, depth, height = item.size
        assert points.min(axis=0) == pytest.approx((-depth / 2, -width / 2, 0), abs=0.007), item
        assert points.max(axis=0) == pytest.approx((depth / 2, width / 2, height), abs=0.007), item


def test_a_meshs_top_is_up_and_its_front_is_the_items_front(home):
    """The hive tool's hook, which is its tallest part, is at +z in the file."""
    shapes = HomeShapes(home, AssetLibrary(), Look()).item(home.items["hive tool"])
    points = np.concatenate([meshed(shape).vertices for shape in shapes])
    assert points[points[:, 2] > 0.019, 0].min() > 0.1


def test_frames_are_cached_by_the_mesh_files_and_a_missing_one_is_named(home, tmp_path):
    assert len(mesh_stamps(home)) == 1
    gone = replace(home.items["hive tool"], mesh=str(tmp_path / "gone.glb"))
    with pytest.raises(InputError, match=re.escape("gone.glb is gone")):
        mesh_stamps(replace(home, items={gone.id: gone}))


def test_no_clutter_looks_like_one_of_the_homes_items(home):
    def kinds(home):
        hours = (variation(floor_of(home), HourKey("ida", 1, hour)).dressing() for hour in range(9, 14))
        return {name.rpartition(" ")[0] for dressing in hours for name in dressing.clutter}

    socks = replace(home.items["beeswax"], kind="socks")
    assert "socks" in kinds(home)
    assert "socks" not in kinds(replace(home, items=home.items | {socks.id: socks}))
