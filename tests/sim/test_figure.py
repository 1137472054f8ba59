"""The person's bones and meshes."""

from dataclasses import replace
from itertools import pairwise
from typing import get_args, get_type_hints

import numpy as np
import pytest
from scipy.spatial import ConvexHull, KDTree

from coopera.home.geometry import Pose
from coopera.home.model import Station
from coopera.sim import posture
from coopera.sim.body import cached_body
from coopera.sim.engine import Appearance
from coopera.sim.look import Look
from coopera.sim.skeleton import Bearing, HandPose

MODELLED = Look(modelled_people=True)
STANDING = posture.at_rest(posture.standing(Pose(0, 0)))


def everyone():
    """Yield a few people who between them have every value of every field that has a list of them."""
    hints = get_type_hints(Appearance)
    values = {key: get_args(hints[key]) for key in ("figure", "build", "sleeves")}
    values |= {key: get_args(get_args(hints[key])[0]) for key in ("hairstyle", "beard", "top", "footwear")}
    for n in range(len(values["hairstyle"])):
        yield Appearance(age=16 + 11 * n, face=n, **{key: some[n % len(some)] for key, some in values.items()})


def posed(skin, bones):
    moved = [skin.vertices @ bones[bone][0].T + bones[bone][1] for bone in skin.bone_names]
    return np.einsum("bvi,vb->vi", moved, skin.weights)


def place(skeleton, bones, joint, bone=None):
    turn, shift = bones[bone or joint]
    return turn @ skeleton.joints[joint] + shift


@pytest.mark.parametrize("appearance", list(everyone()), ids=lambda appearance: appearance.hairstyle)
def test_everyone_stands_upright_on_the_floor_with_far_fewer_triangles_than_a_painted_person(appearance):
    body, (painted,) = cached_body(appearance, MODELLED), cached_body(Appearance(), Look()).skins
    bones = body.skeleton.pose(STANDING, Bearing())
    points = np.concatenate([posed(skin, bones) for skin in body.skins])
    assert points[:, 2].min() == pytest.approx(0, abs=0.01)
    assert 1.66 < points[:, 2].max() < 1.84
    assert place(body.skeleton, bones, "calf_l")[0] < 0.06
    assert sum(len(skin.faces) for skin in body.skins) < 0.8 * len(painted.faces)
    for skin in body.skins:
        assert np.allclose(skin.weights.sum(axis=1), 1), skin.material
        assert ((skin.uv >= 0) & (skin.uv <= 1)).all(), skin.material


def test_no_skin_lies_deep_under_the_clothes_where_it_could_poke_through():
    body = cached_body(Appearance(sleeves="long"), MODELLED)
    (skin,) = (skin for skin in body.skins if skin.material == "skin")
    bare = KDTree([body.skeleton.joints[bone] for bone in ("head", "middle_01_l", "middle_01_r")])
    assert bare.query(skin.vertices)[0].max() < 0.26


def test_the_palm_lands_on_its_point_however_the_hand_is_turned_and_no_joint_comes_apart():
    skeleton, rng = cached_body(Appearance(), MODELLED).skeleton, np.random.default_rng(0)
    chain = ["pelvis", "waist", "ribs", "chest", "clavicle_r", "upperarm_r", "lowerarm_r", "hand_r", "index_01_r"]
    for _ in range(30):
        point = rng.uniform((0.3, -0.3, 0.9), (0.55, 0, 1.3))
        hand = HandPose(tuple(rng.uniform(size=5)), fingers=rng.normal(size=3), palm=rng.normal(size=3))
        bearing = Bearing(hands={"left": HandPose(), "right": hand})
        bones = skeleton.pose(posture.reaching(STANDING, "right", point, True), bearing)
        assert skeleton.hand(bones, "right")[1] == pytest.approx(point, abs=0.02)
        for parent, bone in pairwise(chain):
            assert place(skeleton, bones, bone) == pytest.approx(place(skeleton, bones, bone, parent), abs=1e-6)


@pytest.mark.parametrize("side", ["left", "right"])
def test_fingers_close_towards_the_palm(side):
    skeleton, up = cached_body(Appearance(), MODELLED).skeleton, np.array([0, 0, 1.0])
    heights = []
    for curl in (0, 0.5):
        hands = dict.fromkeys(posture.SIDES, HandPose((curl,) * 5, fingers=np.array([1.0, 0, 0]), palm=up))
        bones = skeleton.pose(posture.carrying(STANDING, side), Bearing(hands=hands))
        axes, palm = skeleton.hand(bones, side)
        assert axes[:, 2] == pytest.approx(up, abs=0.01)
        heights.append((place(skeleton, bones, f"middle_03_{side[0]}") - palm)[2])
    assert heights == pytest.approx([0, 0.055], abs=0.015)


def test_the_eyes_point_at_what_is_looked_at():
    skeleton, point = cached_body(Appearance(), MODELLED).skeleton, np.array([1.0, 0.8, 1.0])
    bones = skeleton.pose(STANDING, Bearing(gaze=point))
    line = point - place(skeleton, bones, "eye_l")
    assert bones["eye_l"][0][:, 0] @ line / np.linalg.norm(line) > 0.99


@pytest.mark.parametrize("look", [Look(), MODELLED])
def test_other_clothes_need_no_other_body_and_a_damaged_cache_is_mended(look, tmp_path, monkeypatch):
    def arrays(body):
        return [vars(skin) for skin in body.skins], body.skeleton.joints

    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    built = cached_body(Appearance(), look)
    files = {path: path.stat().st_ino for path in tmp_path.glob("*/*")}
    in_red = cached_body(Appearance(shirt_colour="#ff0000"), look)
    assert {path: path.stat().st_ino for path in tmp_path.glob("*/*")} == files
    reds = [(skin.dyed(in_red.appearance)[..., 1:] == 0).all(axis=-1).any() for skin in in_red.skins if skin.dyes.any()]
    assert reds.count(True) == 1
    for file in files:
        file.write_bytes(file.read_bytes()[:5000])
    np.testing.assert_equal(arrays(cached_body(Appearance(), look)), arrays(built))
    heavy = cached_body(replace(built.appearance, build="heavy"), look)
    assert not np.array_equal(heavy.skins[0].vertices, built.skins[0].vertices)


@pytest.mark.parametrize("build", ["slim", "heavy"])
def test_the_trousers_stay_under_the_top_when_someone_sits_or_bends(build):
    body = cached_body(Appearance(figure="masculine", build=build), MODELLED)
    top, trousers = (skin for skin in body.skins if skin.material in ("cloth top", "cloth trousers"))
    hem = top.vertices[abs(top.vertices[:, 1]) < 0.1, 2].min()
    seated = posture.at_rest(Station(Pose(0, 0), "sit", 0.45, ()))
    for pose in (seated, posture.reaching(STANDING, "right", np.array([0.6, 0, 0.6]), True)):
        bones = body.skeleton.pose(pose, Bearing())
        outside = ConvexHull(posed(top, bones)[(top.vertices[:, 2] < hem + 0.2) & (abs(top.vertices[:, 1]) < 0.3)])
        waistband = posed(trousers, bones)[trousers.vertices[:, 2] > hem + 0.02]
        assert (waistband @ outside.equations[:, :3].T + outside.equations[:, 3]).max() < 0
