import io
import json
import math
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from coopera.errors import InputError
from coopera.home.floor import Floor
from coopera.home.geometry import Pose, rotation
from coopera.home.glb import surfaces_of
from coopera.home.importing.dataset import SceneDataset
from coopera.home.importing.scene import triangles_of
from coopera.home.importing.solids import CELL, HEADROOM, body_points, form_of
from coopera.home.loading import load_home
from coopera.records.formats import Cast
from coopera.records.run_folder import RunFolder
from coopera.sim.dressing import instances
from coopera.sim.engine import Appearance, Shot, SkillError
from coopera.sim.engines import open_engine
from coopera.sim.habitat.export.prepare import prepare
from coopera.sim.home_shapes import KTX2
from scripts.benchmarks.pick_place import trials
from tests.conftest import begun, coopera
from tests.replica import OBJECTS, SCENE, write_flat

ENGINES = ["mujoco", pytest.param("habitat", marks=pytest.mark.habitat)]
LABELS = """
parts: [{piece: sink, between: [[2.3, 6.3], [3.1, 6.99]]}]
add: [{piece: low shelf, at: [7.2, 3.75]}]
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scene")
    (folder / "labels.yaml").write_text(LABELS)
    options = "--own-meshes", "--edition", 1, "--labels", folder / "labels.yaml", "--out", folder / "homes"
    result = coopera("homes", "import", write_flat(folder / "flats"), *options)
    assert result.status == 0, result.err
    return folder


def file_in(folder):
    return folder / "homes" / f"{SCENE}.yaml"


@pytest.fixture(scope="module")
def home(folder):
    return load_home(str(file_in(folder)), 1)


def gap(box, points):
    """Measure from each point to a box."""
    return np.hypot(box.distance(*points.T[:2]), np.maximum(box.z - points[:, 2], points[:, 2] - box.top).clip(0))


def test_every_mesh_stays_in_its_place_and_is_solid(folder, home):
    scene = SceneDataset(folder / "flats").scene(SCENE)
    placed = [*(mesh for thing in scene.things for mesh in thing.meshes), scene.stage]
    for mesh, source in zip(home.meshes, placed, strict=True):
        assert Path(mesh.file) == source.file.resolve()
        assert mesh.matrix == pytest.approx(source.matrix[:3].ravel(), abs=1e-6)
        if not mesh.of.startswith("item"):
            points = body_points(triangles_of([source]))[::7]
            assert np.min([gap(solid.box, points) for solid in home.solids], axis=0).max() < 0.002, mesh.of
    assert "the thing_07" in {solid.id for solid in home.solids}


@pytest.mark.parametrize("seed", range(5))
def test_boxes_enclose_any_shape_and_keep_close_to_it(seed):
    dice = np.random.default_rng(seed)
    points = body_points(dice.uniform((0, 0, 0), (2, 2, HEADROOM), (3, 3, 3)) @ rotation(0, 0, seed).T)
    boxes = form_of(points, round(dice.uniform(0, 3), 4), most=math.inf).solids
    assert np.min([gap(box, points) for box in boxes], axis=0).max() < 0.002
    for corner in (corner for box in boxes for corner in box.corners()):
        assert np.hypot(points[:, 0] - corner.x, points[:, 1] - corner.y).min() < CELL * 1.5


def test_the_floor_surfaces_and_stations_come_from_the_shapes(home):
    walkable = Floor(home).for_fetch()
    assert [walkable.allows(Pose(*at)) for at in ((2, 5.5), (7.5, 1), (5, 5.5), (6.05, 3))] == [
        True,
        True,
        False,
        False,
    ]
    tops = [piece.box for piece in home.pieces.values() if piece.kind == "counter" and piece.surface]
    assert [box.top for box in tops] == [0.9, 0.9], "an L has two"
    sofa, bed, table = (home.station(name) for name in ("sofa", "bed", "dining table"))
    assert (sofa.posture, sofa.height, sofa.pose.yaw) == ("sit", 0.42, pytest.approx(math.pi / 2, abs=0.01))
    assert (bed.posture, bed.height, bed.pose.yaw) == ("lie", 0.5, pytest.approx(-math.pi / 2, abs=0.01))
    assert (table.posture, table.height, table.pose.x, table.pose.y) == (
        "sit",
        0.45,
        *[pytest.approx(v, abs=0.03) for v in (4.7, 2.7)],
    )
    assert home.station("sink").pose.y < 6.2
    assert "low shelf" in {spot.on for spot in home.layout.values()}
    assert (home.layout["mug"].pose.distance(Pose(4.1, 3.1)), home.items["mug"].size) == (0, (0.08, 0.08, 0.1))


@pytest.mark.parametrize("name", ENGINES)
def test_an_engine_draws_the_meshes_and_fetch_works_among_them(home, name):
    with open_engine(name) as engine:
        executor = begun(engine, home, home.station("bed"))
        engine.navigate(Pose(2.5, 2.6, -math.pi / 2))
        engine.look_at((2.5, 0.8, 0.3))
        image, ids = (
            engine.render(engine.snapshot(), None, (160, 120)),
            engine.segmentation(engine.snapshot(), (160, 120)),
        )
        sofa = image[ids == list(instances(home)).index("piece sofa")]
        assert len(sofa) > 2000
        assert np.median(sofa, axis=0).argmax() == 0, "the sofa is red"
        above = engine.render(engine.snapshot(), Shot((6.6, 2.5, 0), 0.2, 5), (160, 120))[60, 80]
        assert above[1] > 100 + above[0], "the green floor shows, with the ceiling and the wall before it cut away"
        assert [(trial.failure, trial.penetrations) for trial in trials(executor, 0)] == [(None, [])] * 4
        executor.begin_hour(home.layout, home.station("bed"))
        engine.navigate(Pose(1.2, 2.5, math.pi))
        with pytest.raises(SkillError, match="thing_07"):
            engine.move_ee((0.45, 2.5, 0.9), math.pi)


@pytest.mark.usefixtures("fake_models")
def test_a_run_that_has_lost_its_meshes_still_scores_and_reports(folder, tmp_path):
    copy, run = shutil.copytree(folder, tmp_path / "copy"), tmp_path / "run"
    options = "--edition", 1, "--days", 1, "--hours", "9-10", "--judge", "none", "--policy", "stranger", "--no-frames"
    result = coopera("run", "--home", file_in(copy), "--engine", "mujoco", "--out", run, *options)
    assert result.status == 0, result.err
    before = coopera("score", run, "--json").out
    shutil.rmtree(copy / "flats")
    assert RunFolder(run).cast.homes == (load_home(str(file_in(copy)), 1),)
    assert json.loads(coopera("score", run, "--json").out) == json.loads(before)
    assert coopera("report", run).status == 0
    result = coopera("video", run, "--out", tmp_path / "day.mp4")
    assert (result.status, "shell.glb is gone" in result.err) == (2, True), result.err


def test_an_ordinary_home_is_stored_without_a_scenes_keys(studio):
    stored = json.loads(Cast(homes=(studio,), humans=()).model_dump_json())["homes"][0]
    assert list(stored) == ["id", "name", "rooms", "walls", "doors", "pieces", "items", "layout", "edition"]


def test_ktx2_textures_go_to_habitat_as_they_are_and_mujoco_says_so(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    sofa = copy / "flats" / "objects" / "flat_sofa_01.glb"
    assert Image.open(io.BytesIO(surfaces_of(sofa, np.eye(4))[0].image)).format == "PNG"
    sofa.write_bytes(sofa.read_bytes().replace(b"\x89PNG\r\n\x1a\n", KTX2))
    home = load_home(str(file_in(copy)), 1)
    exported = Path(prepare(home, Appearance()).episodes).parents[1].glob("objects/*-piece-*.glb")
    images = [surface.image for file in exported for surface in surfaces_of(file, np.eye(4))]
    assert surfaces_of(sofa, np.eye(4))[0].image in images
    with open_engine("mujoco") as engine, pytest.raises(InputError, match=r"flat_sofa_01\.glb has KTX2 .* habitat"):
        begun(engine, home, home.station("bed")).look()


def test_a_room_that_fetch_cannot_enter_is_named_and_not_used(folder, tmp_path):
    (tmp_path / "labels.yaml").write_text("add: [{piece: fridge, at: [6.5, 1], facing: west}]")
    coopera(
        "homes", "import", folder / "flats", "--own-meshes", "--labels", tmp_path / "labels.yaml", "--out", tmp_path
    )
    assert "# Left out: using the bedroom: no way in" in (tmp_path / f"{SCENE}.yaml").read_text()
    assert load_home(str(tmp_path / f"{SCENE}.yaml"), edition=1).pieces["bed"].station is None


@pytest.mark.parametrize(("name", "top"), [("flat_rug_01", 0.1), ("thing_08", 0.055)])
def test_what_lies_flat_a_little_above_the_floor_is_walked_over(tmp_path, monkeypatch, name, top):
    monkeypatch.setitem(OBJECTS, name, ([(-1.5, -0.6, 0.035, 1.5, 0.6, top)], (2.5, 1.6, 0), 0, {}))
    assert coopera("homes", "import", write_flat(tmp_path / "flats"), "--own-meshes", "--out", tmp_path).status == 0
    home = load_home(str(tmp_path / f"{SCENE}.yaml"), 1)
    assert Floor(home).for_fetch().allows(Pose(2.5, 1.8))
    assert home.station("sofa").posture == "sit"


def test_a_home_of_another_edition_is_refused_with_its_line(folder):
    result = coopera("homes", "check", file_in(folder), "--edition", 0)
    assert (result.status, "another --edition" in result.err, ", line " in result.err) == (2, True, True)
