import json

import numpy as np
import pytest

from coopera.home.geometry import Box, Pose
from coopera.home.importing.classes import class_of
from coopera.home.importing.dataset import SceneDataset
from coopera.home.importing.labels import labelled
from coopera.home.importing.scene import Thing, triangles_of
from coopera.home.loading import load_home
from tests.conftest import coopera
from tests.replica import CONFIG, OBJECTS, SCENE, write_flat


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    return write_flat(tmp_path_factory.mktemp("flats"))


def bounds(thing):
    points = triangles_of(thing.meshes).reshape(-1, 3)
    return np.array([points.min(axis=0), points.max(axis=0)])


def test_a_translation_is_of_the_centre_of_mass_and_an_asset_is_stood_up(dataset):
    things = {thing.template: thing for thing in SceneDataset(dataset).scene(SCENE).things}
    assert list(things) == [*OBJECTS, "kitchen_counter"]
    assert bounds(things["flat_sofa_01"]).ravel() == pytest.approx([1.5, 0.1, 0, 3.5, 1, 0.85], abs=1e-5)
    assert bounds(things["BedA"]).ravel() == pytest.approx([8.3, 1.9, 0, 9.9, 3.96, 1], abs=1e-5)
    assert bounds(things["flat_table_01"]).mean(axis=0) == pytest.approx([4.6, 3.4, 0.37], abs=1e-5)
    assert bounds(things["kitchen_counter"]).ravel() == pytest.approx([0.02, 4.78, 0, 3.02, 6.98, 0.9], abs=1e-5)


def test_the_datasets_config_gives_defaults_and_variants(tmp_path):
    config = json.loads((write_flat(tmp_path) / CONFIG).read_text())
    config["objects"]["default_attributes"] = {"scale": [1, 2, 1]}
    config["objects"]["configs"] = [{"original_file": "BedA", "attributes": {"scale": [1, 3, 1]}}]
    (tmp_path / CONFIG).write_text(json.dumps(config))
    heights = {thing.template: np.ptp(bounds(thing)[:, 2]) for thing in SceneDataset(tmp_path).scene(SCENE).things}
    assert (heights["chair"], heights["BedA"]) == pytest.approx((1.8, 3))


def test_without_regions_the_walls_make_the_rooms_and_the_furniture_names_them(dataset):
    regions = labelled(SceneDataset(dataset), SCENE, None, edition=0)[0].regions
    spans = {region.label: [*region.outline.min(axis=0), *region.outline.max(axis=0)] for region in regions}
    assert spans == {
        "living room": pytest.approx([0, 0, 6, 7], abs=0.11),
        "bedroom": pytest.approx([6.1, 0, 10, 4], abs=0.11),
    }


def test_labels_give_rooms_and_classes_and_an_open_boundary_is_no_door(dataset, tmp_path):
    rooms = "rooms: {snug: [[0, 0], [6, 1.2]], hall: [[0, 1.2], [6, 4]]}"
    (tmp_path / "labels.yaml").write_text(f"{rooms}\nclasses: {{thing_*: houseplant, chair: remove}}")
    result = coopera("homes", "import", dataset, "--labels", tmp_path / "labels.yaml", "--out", tmp_path)
    assert result.status == 0, result.err
    home = load_home(str(tmp_path / f"{SCENE}.yaml"), edition=1)
    assert {room.name for room in home.rooms} == {"snug", "hall"}
    assert (home.pieces["sofa"].room, home.pieces["plant"].room) == ("snug", "hall")
    assert "chair" not in home.pieces
    assert all(wall.box.z == 0 for wall in home.walls), "there is no lintel"
    assert (tmp_path / f"{SCENE}-scene.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("classes:\n  chiar: sofa", "line 2: Unknown object 'chiar'"),
        ("classes:\n  chair: throne", "line 2: Unknown class 'throne'"),
        ("rooms:\n  hall: [[0, 0]]", "line 2: hall"),
    ],
)
def test_a_fault_in_the_labels_is_named_with_its_line(dataset, tmp_path, text, message):
    (tmp_path / "labels.yaml").write_text(text)
    result = coopera("homes", "import", dataset, "--labels", tmp_path / "labels.yaml", "--out", tmp_path / "homes")
    assert (result.status, message in result.err) == (2, True), result.err
    assert not (tmp_path / "homes").exists()


@pytest.mark.parametrize(
    ("names", "size", "z", "kind"),
    [
        (("drinkware", "Blue beaker"), (0.1, 0.1, 0.1), 0.7, "mug"),
        (("dishwasher",), (0.6, 0.6, 0.9), 0, "counter"),
        (("bench",), (1.1, 0.4, 0.45), 0, "chair"),
        (("Lavabo Alba 60 cm",), (0.6, 0.5, 0.9), 0, "washbasin"),
        (("Slim desktop computer, grey",), (0.6, 0.2, 0.5), 0.7, "computer"),
        (("Silver iMac 24",), (0.6, 0.2, 0.5), 0.7, "computer"),
        (("Grey MacBook 13",), (0.3, 0.2, 0.2), 0.7, "laptop"),
        (("TVCabinetB_01",), (2, 0.5, 0.5), 0, "tv stand"),
        (("Brass desk lamp",), (0.2, 0.2, 0.4), 0.7, "desk lamp"),
        (("ceiling lamp",), (0.3, 0.3, 1.2), 1.5, None),
        (("Toy piano",), (0.2, 0.1, 0.1), 0, None),
    ],
)
def test_a_class_comes_from_the_words_of_a_name_if_the_size_suits(names, size, z, kind):
    thing = Thing("x", names, (), np.zeros((8, 3)), np.zeros(3))
    assert class_of(thing, Box(Pose(0, 0), z, *size), "hall", edition=0) == kind
