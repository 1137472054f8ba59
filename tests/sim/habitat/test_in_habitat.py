import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from coopera.errors import InputError
from coopera.home.floor import CELL, Floor
from coopera.home.importing.dataset import SceneDataset
from coopera.sim.engine import Appearance
from coopera.sim.engines import find_habitat, open_engine
from coopera.sim.habitat.export.prepare import OWN_FETCH, OWN_HUMANOID, prepare
from tests import replica
from tests.conftest import DATA, begun, coopera
from tests.hssd import SCENE, write_hssd

pytestmark = pytest.mark.habitat

DESCRIBE = """
import json, sys, habitat_sim, numpy as np
config = habitat_sim.SimulatorConfiguration()
config.scene_dataset_config_file, config.scene_id = sys.argv[1:]
config.enable_physics, config.create_renderer, config.requires_textures = True, False, False
agent = habitat_sim.AgentConfiguration(sensor_specifications=[])
with habitat_sim.Simulator(habitat_sim.Configuration(config, [agent])) as sim:
    things = sim.get_rigid_object_manager().get_objects_by_handle_substring().values()
    things = sorted(things, key=lambda thing: thing.object_id)
    nodes = [thing.visual_scene_nodes for thing in things]
    for thing in sim.get_articulated_object_manager().get_objects_by_handle_substring().values():
        nodes.append([node for link in (-1, *thing.get_link_ids()) for node in thing.get_link_visual_nodes(link)])
    boxes = []
    for some in nodes:
        drawn = [node for node in some if node.mesh_bb.size().length()]
        parts = [habitat_sim.geo.get_transformed_bb(node.mesh_bb, node.absolute_transformation()) for node in drawn]
        boxes.append([*np.min([part.min for part in parts], axis=0), *np.max([part.max for part in parts], axis=0)])
    regions = [region.category.name() for region in getattr(sim.semantic_scene, "regions", ())]
    heights = [float(y) for _, y, _ in sim.pathfinder.build_navmesh_vertices()] if sim.pathfinder.is_loaded else []
    navmesh = {"heights": heights}
    if heights:
        navmesh.update(area=sim.pathfinder.navigable_area, islands=sim.pathfinder.num_islands)
    print("RESULT", json.dumps({"regions": regions, **navmesh, "boxes": np.array(boxes, float).tolist()}))
"""


def as_habitat_sees(config, scene):
    result = subprocess.run([find_habitat().python, "-c", DESCRIBE, config, scene], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-2000:]
    return json.loads(result.stdout.partition("RESULT")[2].splitlines()[0])


def test_plain_habitat_sim_loads_an_export_with_its_regions_and_a_navmesh_of_the_floor(studio, tmp_path):
    coopera("homes", "export", DATA / "studio.yaml", "--out", tmp_path / "dataset")
    seen = as_habitat_sees(tmp_path / "dataset" / "coopera.scene_dataset_config.json", "studio")
    assert seen["regions"] == ["lounge", "kitchen"]
    assert len(seen["boxes"]) == 1 + len(studio.walls) + len(studio.pieces)
    assert (seen["islands"], max(seen["heights"])) == (1, pytest.approx(0, abs=0.11))
    assert seen["area"] == pytest.approx(Floor(studio).for_fetch().free.sum() * CELL**2, rel=0.15)


@pytest.mark.parametrize(("write", "name"), [(write_hssd, SCENE), (replica.write_flat, replica.SCENE)])
def test_the_importer_puts_objects_where_habitat_does(tmp_path, write, name):
    seen = as_habitat_sees(next(write(tmp_path).glob("*.scene_dataset_config.json")), name)
    scene = SceneDataset(tmp_path).scene(name)
    assert seen["regions"] == [region.label for region in scene.regions]
    for thing, box in zip(scene.things, seen["boxes"], strict=True):
        corners = thing.corners[:, [0, 2, 1]] * (1, 1, -1)
        assert [*corners.min(axis=0), *corners.max(axis=0)] == pytest.approx(box, abs=1e-4), thing.names


def test_a_users_own_agents_are_the_ones_that_run(studio, tmp_path, monkeypatch):
    """Copies of generated agents stand in for the downloads. This Fetch has its centres of mass off its joints."""
    other = prepare(studio, Appearance(shirt_colour="#00ff00"))
    for name in ("fetch", "humanoid"):
        shutil.copytree(Path(getattr(other, name)).parent, tmp_path / name)
    urdf = tmp_path / "fetch" / "hab_fetch.urdf"
    urdf.write_text(
        (tmp_path / "fetch" / "fetch.urdf")
        .read_text()
        .replace("<inertial>", '<inertial><origin xyz="0.04 0 0"/>')
        .replace('<origin xyz="0.04 0 0"/>', "", 1)
    )
    monkeypatch.setenv(OWN_FETCH, str(tmp_path / "fetch"))
    monkeypatch.setenv(OWN_HUMANOID, str(tmp_path / "humanoid"))
    with open_engine("habitat") as engine:
        executor = begun(engine, studio, studio.station("sofa"), shirt_colour="#ff0000")
        executor.show_use("book", studio.station("sofa"), "read")
        frame = engine.render(executor.watched[0], None, (200, 150)).astype(int)
        assert np.mean(frame[:, :, 1] - frame[:, :, 0] > 100) > 0.01
        assert executor.errand("mug", None).predicate
        urdf.write_text(urdf.read_text().replace('wrist_roll_link"', 'hand"'))
        with pytest.raises(InputError, match="no link named wrist_roll_link"):
            engine.load(studio, Appearance())


def test_a_run_from_the_other_engine_renders_through_habitat(finished_run, tmp_path):
    result = coopera(
        "video",
        finished_run,
        "--day",
        1,
        "--hour",
        9,
        "--width",
        320,
        "--seconds",
        6,
        "--engine",
        "habitat",
        "--out",
        tmp_path / "a.mp4",
    )
    assert result.status == 0, result.err
    assert (tmp_path / "a.mp4").stat().st_size > 20_000
