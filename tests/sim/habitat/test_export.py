"""These need no Habitat."""

import gzip
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from coopera.errors import InputError
from coopera.sim.body import cached_body
from coopera.sim.engine import Appearance
from coopera.sim.fetch import ARM, GRIP_PITCH, JOINTS, TUCKED
from coopera.sim.habitat import axes
from coopera.sim.habitat.export.prepare import OWN_FETCH, OWN_HUMANOID, prepare
from coopera.sim.habitat.kinematics import WRIST, Kinematics, grip_of
from coopera.sim.habitat.retargeting import HumanoidRetargeter
from coopera.sim.habitat.urdf import UrdfTree
from coopera.sim.look import Look
from coopera.sim.manner import manner_of
from coopera.sim.motions import Performance
from coopera.sim.mujoco.world import MujocoWorld


@pytest.fixture(scope="module")
def assets(studio):
    return prepare(studio, Appearance())


def test_axes_go_there_and_back():
    for row in np.random.default_rng(0).uniform(-1.5, 1.5, (20, 6)):
        assert axes.unplaced(axes.placed(*row)) == pytest.approx(row, abs=1e-5)
    assert axes.placed(1, 2, 3, np.pi / 2) @ (1, 0, 0, 1) == pytest.approx((1, 3, -3, 1))


def test_every_object_collides_as_its_catalogue_box(studio, assets):
    root = Path(assets.episodes).parents[1]
    (episode,) = json.loads(gzip.decompress(Path(assets.episodes).read_bytes()))["episodes"]
    instances = json.loads((root / "scenes" / "studio.scene_instance.json").read_text())["object_instances"]
    counter = instances[episode["info"]["fixed"].index("piece counter")]
    config = json.loads((root / "objects" / f"{counter['template_name']}.object_config.json").read_text())
    points = trimesh.load_mesh(root / "objects" / config["collision_asset"]).vertices
    points = Rotation.from_quat(counter["rotation"], scalar_first=True).apply(np.array(points)) + counter["translation"]
    assert [*points.min(axis=0), *points.max(axis=0)] == pytest.approx([7.335, 0, -2.05, 7.935, 0.88, -0.85], abs=1e-5)
    _, transformation = episode["rigid_objs"][episode["info"]["items"].index("mug")]
    assert np.array(transformation)[:3, 3] == pytest.approx(axes.point(studio.layout["mug"].pose, 0.88))


def test_the_ceiling_has_no_roof_for_a_navmesh_to_find(assets):
    lid = trimesh.load_mesh(Path(assets.episodes).parents[1] / "objects" / "studio-ceiling.collider.glb")
    assert lid.face_normals[:, 1] == pytest.approx(-1)


def test_the_generated_fetch_has_the_kinematics_of_mujocos(studio, assets):
    kinematics, world, random = Kinematics(UrdfTree(Path(assets.fetch))), MujocoWorld(studio), np.random.default_rng(0)
    for _ in range(10):
        point, yaw, joints = (
            random.uniform((0.55, -0.2, 0.5), (0.8, 0.2, 1.0)),
            random.uniform(-0.5, 0.5),
            np.zeros(len(JOINTS)),
        )
        seeds = (np.array([0.3, 0, -1, 0, 1.6, 0, 0.2, 0]), TUCKED)
        joints[ARM] = next(
            arm for seed in seeds if (arm := kinematics.solve(point, yaw, seed, *world.arm_limits)) is not None
        )
        world.set_fetch(joints)
        assert world.grip()[0] == pytest.approx(point, abs=0.003)
        _, turn = grip_of(kinematics.frames([WRIST], joints[ARM])[WRIST])
        assert Rotation.from_matrix(turn).as_euler("ZYX") == pytest.approx((yaw, GRIP_PITCH, 0), abs=0.03)


def test_the_humanoid_has_what_kinematic_humanoid_expects(assets):
    tree = UrdfTree(Path(assets.humanoid))
    assert [joint.kind for joint in tree.joints.values()] == ["spherical"] * 54
    assert (list(tree.joints)[20], list(tree.joints)[39]) == ("left_index1", "right_index1")
    assert pickle.loads(Path(assets.humanoid_motion).read_bytes())["stop_pose"]["joints"].shape == (54, 4)


@pytest.mark.parametrize("motion", ["eat", "stretch", "squat"])
def test_the_rig_puts_the_hand_where_the_skeleton_does(studio, assets, motion):
    tree, skeleton = UrdfTree(Path(assets.humanoid)), cached_body(Appearance(), Look()).skeleton
    (posture,) = Performance(manner_of(0), motion, studio.station("worktop"), None).moments([1.0])
    matrix, turns = HumanoidRetargeter(tree).pose(posture)
    chain = ["right_wrist"]
    while tree.joints[chain[0]].parent != "pelvis":
        chain.insert(0, tree.joints[chain[0]].parent)
    for link in chain:
        turn = Rotation.from_quat(turns.get(link, (0, 0, 0, 1))).as_matrix()
        matrix = matrix @ tree.joints[link].origin @ axes.frame(turn, np.zeros(3))
    turn, shift = skeleton.pose(posture)["lowerarm_r"]
    assert (axes.TO_HABITAT.T @ matrix)[:3, 3] == pytest.approx(turn @ skeleton.joints["hand_r"] + shift, abs=1e-4)


def test_a_users_own_agents_are_found_by_their_folders(studio, tmp_path, monkeypatch):
    files = ["hab_fetch/robots/hab_fetch.urdf", "data/male_0/male_0.urdf", "data/male_0/male_0_motion_data_smplx.pkl"]
    for file in [*files, "data/female_0/female_0.urdf"]:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    monkeypatch.setenv(OWN_FETCH, str(tmp_path / "hab_fetch"))
    monkeypatch.setenv(OWN_HUMANOID, str(tmp_path / "data"))
    own = prepare(studio, Appearance(figure="masculine"))
    assert [own.fetch, own.humanoid, own.humanoid_motion] == [str(tmp_path / file) for file in files]
    with pytest.raises(InputError, match="no motion file"):
        prepare(studio, Appearance(figure="feminine"))
    monkeypatch.setenv(OWN_FETCH, str(tmp_path / "nowhere"))
    with pytest.raises(InputError, match=OWN_FETCH):
        prepare(studio, Appearance())
