from dataclasses import replace

import numpy as np
import pytest

from coopera.errors import CooperaError
from coopera.home.catalogue import catalogue
from coopera.home.geometry import Pose
from coopera.home.model import Item
from coopera.sim import posture
from coopera.sim.body import cached_body
from coopera.sim.engine import Appearance, SkillError
from coopera.sim.engines import open_engine
from coopera.sim.fetch import ARM, CARRYING, JOINTS
from coopera.sim.furniture_package import package_folder
from coopera.sim.look import Look
from coopera.sim.manner import manner_of
from coopera.sim.motions import Performance
from coopera.sim.mujoco.engine import MujocoEngine
from coopera.sim.mujoco.world import MujocoWorld
from coopera.sim.visuals import AssetLibrary, Primitive
from scripts.benchmarks.pick_place import penetrations
from tests.conftest import begun


def test_every_item_fits_under_the_carrying_arm(studio):
    items = {kind: Item(kind, kind, entry.size) for kind, entry in catalogue(0).items.items()}
    world, joints = MujocoWorld(replace(studio, items=items)), np.zeros(len(JOINTS))
    joints[:2], joints[ARM] = -5, CARRYING
    world.set_fetch(joints)
    (x, y, z), heading = world.grip()
    for kind, item in world.items.items():
        world.set_item(kind, np.array([x, y, z - max(item.size[2], 0.04), heading + np.pi / 2, 0, 0]))
        world.carry(kind)
        assert world.obstruction() is None, kind
        world.carry(None)
        world.set_item(kind, np.array([9, 9, 9, 0, 0, 0]))


def test_the_penetration_check_can_fail(studio):
    with open_engine("mujoco") as engine:
        engine.load(studio, Appearance())
        engine.begin_hour(studio.layout, studio.station("sofa"))
        start = engine.snapshot()
    inside = start.fetch.copy()
    inside[:2] = studio.pieces["counter"].box.pose.x - 0.5, studio.pieces["counter"].box.pose.y
    assert penetrations(MujocoWorld(studio), [start], None) == []
    assert penetrations(MujocoWorld(studio), [start, replace(start, fetch=inside)], None) == ["the counter"]


def test_the_human_makes_way_when_they_block_the_only_door(homes):
    home = homes["bungalow"]
    station = home.station("washing machine")
    with open_engine("mujoco") as engine:
        errand = begun(engine, home, station).errand("shampoo", "coffee table")
        assert errand.predicate, errand.failure
        assert max(posture.root(instant.human).distance(station.pose) for instant in engine.trajectory()) > 2
        assert engine.state().human.distance(station.pose) < 0.01


@pytest.mark.parametrize(
    ("piece", "held", "brought"),
    [
        ("bookcase", "reading glasses", ["paper", "newspaper", "book", "pencil"]),
        ("bookcase", "reading glasses", ["paper", "newspaper", "pencil", "book"]),
        ("washbasin", "toothbrush", ["soap", "snacks", "shampoo", "hand brush"]),
    ],
)
def test_what_the_human_puts_on_the_floor_does_not_wall_fetch_in(homes, piece, held, brought):
    home = homes["bungalow"]
    with open_engine("mujoco") as engine:
        executor = begun(engine, home, home.station("bed"))
        executor.show_use(held, home.station(piece), "hold")
        assert [executor.errand(item, None).failure for item in brought] == [None] * 4


def test_with_a_deadline_the_human_takes_things_to_a_surface_and_none_to_the_floor(homes):
    home = homes["bungalow"]
    station = home.station("bookcase")
    executor = begun(MujocoEngine(), home, home.station("bed"))
    executor.show_use("reading glasses", station, "hold")
    executor.start_clock(1000)
    for item in ("paper", "newspaper", "book", "pencil"):
        assert executor.errand(item, None).predicate
        if item != "newspaper":  # Nobody has asked for it.
            executor.person_uses(item, "hold")
    executor.end_hour()
    state = executor.engine.state()
    assert [item for item, where in state.items.items() if where.z < 0.1] == []
    assert (state.items["pencil"].holder, state.human.distance(station.pose) < 0.01) == ("human", True)


def test_fetch_does_not_drive_so_close_to_the_human_that_neither_can_move(homes):
    """Fetch's route passes the doorway beside which the human then comes to stand."""
    home, engine = homes["cottage"], MujocoEngine()
    table, doorway = home.station("dining table"), posture.standing(Pose(8.03, 2.96, -np.pi / 2))
    begun(engine, home, table).pick_up("ladle")
    engine.navigate(Pose(10.2, 3.75, np.pi))
    start = engine.status().ticks
    engine.human_in_background(True)
    engine.human_perform("hold", 0.5)
    engine.human_go(doorway)
    engine.human_perform("hold", 3)
    engine.human_go(table)
    engine.navigate(home.dock)
    engine.wait_for_human()
    assert engine.state().human.distance(table.pose) < 0.01
    assert engine.status().ticks - start < 400


def test_no_motion_leaves_the_ground_or_enters_a_wall(homes):
    body = cached_body(Appearance(), Look())
    (skin,) = body.skins
    vertices, weights = skin.vertices[::20], dict(zip(skin.bone_names, skin.weights[::20].T, strict=True))
    for home in homes.values():
        for piece in (piece for piece in home.pieces.values() if piece.station):
            walls = [wall.box for wall in home.walls if wall.room == piece.room and wall.box.z == 0]
            for motion in piece.affords:
                loop = Performance(manner_of(home.edition), motion, piece.station, None)
                bones = body.skeleton.pose(loop.moments([0.5])[0])
                x, y, z = sum(w[:, None] * (vertices @ bones[b][0].T + bones[b][1]) for b, w in weights.items()).T
                ground = 0 if piece.station.posture == "sit" else piece.station.height
                assert -0.1 < z.min() - ground < 0.07, (home.id, piece.id, motion)
                assert all(wall.distance(x, y).min() > 0 for wall in walls), (home.id, piece.id, motion)


def test_a_planted_foot_does_not_slide():
    distances = np.linspace(0, 0.2 * posture.STRIDE, 6)
    steps = posture.walking(np.outer(distances, (1, 0, 0)), distances, np.ones(6))
    feet = posture.from_root(steps, steps[:, posture.FEET["left"]])[:, 0]
    assert np.ptp(feet) < 1e-9


def test_every_model_of_the_furnished_look_loads_and_fits_its_class(monkeypatch):
    monkeypatch.delenv("COOPERA_FURNITURE")
    if package_folder() is None:
        pytest.skip("sweethome3d-furniture is not installed")
    looks, meshes = AssetLibrary(), 0
    for kind, entry in {**catalogue(0).items, **catalogue(edition=0).furniture}.items():
        for shape in looks.shapes(kind, entry.size):
            if not isinstance(shape.solid, Primitive):
                points = shape.solid.vertices + shape.centre - (0, 0, entry.size[2] / 2)
                assert (abs(points)[:, [1, 0, 2]] <= np.array(entry.size) / 2 + 0.01).all(), kind
                meshes += 1
    assert meshes > 100


def test_a_dead_engine_leaves_its_last_words():
    with open_engine("mujoco") as engine, pytest.raises(CooperaError, match=r"(?s)ended with status 1.*AttributeError"):
        engine.state()


def test_fetch_watches_from_elsewhere_when_the_best_viewpoint_cannot_be_reached(studio, monkeypatch):
    station = next(piece.station for piece in studio.pieces.values() if piece.station)
    with open_engine("mujoco") as engine:
        executor, tried = begun(engine, studio, station), []

        def navigate(goal):
            tried.append(goal)
            if len(tried) == 1:
                raise SkillError("On its way Fetch would hit the human.")
            engine.call("navigate", goal)

        monkeypatch.setattr(engine, "navigate", navigate)
        executor.show_use(next(iter(studio.items)), station, "hold")
        assert engine.state().fetch.distance(tried[1]) < 1e-6 < tried[0].distance(tried[1])
