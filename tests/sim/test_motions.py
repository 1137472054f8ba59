import math
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
import yaml

from coopera.home.catalogue import catalogue
from coopera.home.geometry import Pose
from coopera.home.loading import load_home
from coopera.home.model import PARCELS, Item, Station
from coopera.paths import data_folder
from coopera.sim import posture as p
from coopera.sim.animator import HumanAnimator
from coopera.sim.bearing import as_drawn, restaged
from coopera.sim.body import cached_body
from coopera.sim.dressing import instances
from coopera.sim.engine import PLAIN, Appearance, Snapshot
from coopera.sim.fetch import ARM, CARRYING, JOINTS, TUCKED
from coopera.sim.grips import grip_of, held_rows, takes_both_hands, turned
from coopera.sim.hands import Placed
from coopera.sim.in_use import PROPS, with_worn
from coopera.sim.look import look_of, newest_look
from coopera.sim.manner import manner_of, setting
from coopera.sim.motions import Performance
from coopera.sim.mujoco.engine import MujocoEngine
from coopera.sim.skeleton import FINGERS, STIFF
from coopera.sim.variation import HourKey, variation
from tests.conftest import begun

ITEMS = {kind: Item(kind, kind, entry.size) for kind, entry in catalogue(2).items.items()}
STANDING = p.standing(Pose(0, 0))
SOFA = Station(Pose(0, 0), "sit", 0.42, (Pose(0.56, 0),))
TABLE = Station(Pose(0, 0), "sit", 0.46, (Pose(0, 0.5),), 0.75)


@pytest.fixture(scope="module")
def flat():
    return load_home("flat", 2)


def drawn(home, item, moment, row=None, fetch=(9, 9, 0), arm=TUCKED, fingers=0.05):
    """Return the posture and the bearing that are drawn for a moment with an item, away from the home's furniture."""
    joints, rows = np.zeros(len(JOINTS)), np.full((1 + len(PARCELS), 6), -10.0)
    joints[:3], joints[ARM], joints[-2:] = fetch, arm, fingers
    rows[0] = held_rows(item, "right", moment[None])[0] if row is None else row
    empty = replace(home, items={item.id: item}, pieces={}, rooms=())
    return as_drawn(empty, Snapshot(joints, moment[: p.SIZE], rows), newest_look())


def played(body, action):
    """Return the posture and the rows of the held items at each tick of an action."""
    postures, held = zip(*((body.posture, body.held) for _ in action), strict=True)
    return np.array(postures), held


def test_every_class_has_one_grip_and_every_motion_names_real_things():
    table = yaml.safe_load((data_folder("scenes") / "people" / "grips.yaml").read_text())
    listed = [*table["handles"], *(kind for classes in table["grips"].values() for kind in classes)]
    assert sorted(listed) == sorted([*ITEMS, "parcel"])
    for ways in manner_of(2).motions.values():
        assert {thing for way in ways for thing in way.things} <= {*ITEMS, *table["grips"], "wide"}
        assert (ways[-1].things, ways[-1].at) == ((), ())


@pytest.mark.parametrize(
    ("size", "grip"), [((0.03, 0.25, 0.03), "rod"), ((0.07, 0.07, 0.2), "post"), ((0.2, 0.3, 0.01), "edge")]
)
def test_a_homes_own_item_is_held_as_its_size_suits(size, grip):
    assert grip_of(Item("new", "new", size)).kind == grip


@pytest.mark.parametrize("edition", [1, 2])
def test_fingers_touch_every_item_that_is_held(flat, edition):
    skeleton = cached_body(Appearance(), newest_look()).skeleton
    for item in ITEMS.values():
        (moment,) = Performance(manner_of(edition), "hold", STANDING, item).moments([0.0])
        bones = skeleton.pose(*drawn(flat, item, moment))
        placed = Placed(item, held_rows(item, "right", moment[None])[0, :3], turned(moment[p.ANGLES]))
        for side in "rl" if edition == 2 and takes_both_hands(item) else "r":
            tips = (f"{finger}_03_{side}" for finger in FINGERS)
            points = [bones[tip][0] @ skeleton.joints[tip] + bones[tip][1] for tip in tips]
            gaps = sorted(math.dist(point, placed.nearest(point)) for point in points)
            assert gaps[1] < 0.025, (item.kind, side)


def test_each_way_keeps_its_hands_in_reach_and_its_item_above_the_surface():
    manner, stations = manner_of(2), {}
    for piece in (piece for piece in load_home("villa", 2).pieces.values() if piece.station):
        stations.update({(motion, setting(piece.station)): piece.station for motion in piece.affords})
    for (motion, where), station in stations.items():
        # The longest of the items that are used in the same way is the hardest.
        by_length = sorted(ITEMS.values(), key=lambda item: item.size[1])
        for item in {manner.motion(motion, item, station): item for item in by_length}.values():
            loop = Performance(manner, motion, station, item)
            moments = loop.moments(loop.motion.period * np.arange(12) / 12)
            for hand in p.SIDES:
                reach = np.linalg.norm(moments[:, p.HANDS[hand]] - p.shoulders(moments, hand), axis=1)
                assert reach.max() < 0.68, (motion, where, item.kind, hand)
            lowest = held_rows(item, "right", moments)[:, 2].min()
            assert lowest > (station.work_height or 0) - 0.01 or motion == "sweep", (motion, where, item.kind)


def test_at_a_meal_the_plate_stays_on_the_table_and_a_hand_goes_to_the_mouth():
    moments = Performance(manner_of(2), "eat", TABLE, ITEMS["plate"]).moments(np.arange(0, 10, 0.1))
    assert held_rows(ITEMS["plate"], "right", moments)[:, 2] == pytest.approx(TABLE.work_height)
    assert np.linalg.norm(moments[:, p.HANDS["right"]] - p.from_head(moments, np.zeros(3)), axis=1).min() < 0.12


def test_nothing_is_put_aside_where_the_next_thing_will_lie(flat):
    station, engine = flat.station("dining table"), MujocoEngine()
    executor = begun(engine, flat, flat.station("bed"))
    executor.show_use("plate", station, "eat")
    executor.start_clock(1000)
    assert executor.errand("book", None).predicate
    executor.person_uses("book", "hold")
    executor.end_hour()
    plate, book = (ITEMS[kind].box(engine.state().items[kind]) for kind in ("plate", "book"))
    assert plate.z == pytest.approx(book.z)
    assert not plate.overlaps(book, 0)


@pytest.mark.parametrize(("start", "goal"), list(product((SOFA, TABLE), (Pose(3, 0.5, 2), Pose(0.9, -0.4, -1)))))
def test_feet_do_not_slide_and_the_walk_is_as_long_as_without_footsteps(start, goal):
    walks = []
    for edition in (1, 2):
        body = HumanAnimator(start, manner_of(edition), PLAIN)
        walks.append(played(body, body.go([start.entries[0], goal], p.standing(goal)))[0])
    gliding, stepping = walks
    assert stepping[:, [p.X, p.Y]] == pytest.approx(gliding[:, [p.X, p.Y]])
    assert stepping[-1] == pytest.approx(gliding[-1])
    feet = np.array([p.from_root(stepping, stepping[:, foot]) for foot in p.FEET.values()])
    assert np.linalg.norm(np.diff(feet, axis=1), axis=2).min(axis=0).max() < 1e-9


@pytest.mark.parametrize("edition", [1, 2])
def test_a_sitter_reaches_far_to_the_side_without_folding(flat, edition):
    body, mug, row = HumanAnimator(SOFA, manner_of(edition), PLAIN), ITEMS["mug"], (0, 0.75, 0.42, math.pi, 0, 0)
    postures, _ = played(body, body.reach("right", mug, Pose(*row[:2]), row[2], lambda: None))
    posture, bearing = drawn(flat, mug, postures[7], row)
    assert abs(posture[p.BEND]) < 0.85 < abs(postures[7, p.BEND]) + 0.2
    skeleton = cached_body(Appearance(), newest_look()).skeleton
    palms = (skeleton.hand(skeleton.pose(posture, bearing), hand)[1] for hand in p.SIDES)
    assert min(math.dist(palm, (0, 0.75, 0.48)) for palm in palms) < 0.13


def test_people_look_at_fetch_when_it_comes_but_not_while_it_watches(flat):
    (moment,) = Performance(manner_of(2), "watch", SOFA, ITEMS["remote control"]).moments([0.0])
    watched, done, visited = (
        drawn(flat, ITEMS["mug"], moment, fetch=(1, 1, 0), arm=arm, fingers=fingers)[1]
        for arm, fingers in ((TUCKED, 0.05), (CARRYING, 0.05), (CARRYING, 0.008))
    )
    assert (watched.attention, done.attention, visited.attention) == (0, 0, 1)
    assert visited.gaze[:2] == pytest.approx((1, 1))


@pytest.mark.parametrize(("kind", "motion"), [("headphones", "listen"), ("reading glasses", "read")])
def test_what_is_worn_is_on_the_head_while_it_is_used_and_not_while_it_is_carried(flat, kind, motion):
    skeleton, item = cached_body(Appearance(), newest_look()).skeleton, ITEMS[kind]
    home = replace(flat, items={kind: item})
    for station in (SOFA, TABLE):
        for moment in Performance(manner_of(2), motion, station, item).moments(np.arange(0, 8, 0.7)):
            posture, bearing = drawn(flat, item, moment)
            (row,) = with_worn(home, held_rows(item, "right", moment[None]), skeleton, posture, bearing)
            turn, shift = skeleton.pose(posture, bearing)["head"]
            assert math.dist(row[:3], turn @ (skeleton.joints["eye_l"] + skeleton.joints["eye_r"]) / 2 + shift) < 0.06
    (moment,) = Performance(manner_of(2), "hold", STANDING, item).moments([0.0])
    assert not drawn(flat, item, moment)[1].worn


@pytest.mark.parametrize(("kind", "motion", "station"), [("hair dryer", "comb", STANDING), ("napkin", "wipe", TABLE)])
def test_the_forearm_does_not_flip(flat, kind, motion, station):
    skeleton = cached_body(Appearance(), newest_look()).skeleton
    loop = Performance(manner_of(2), motion, station, ITEMS[kind])
    moments = loop.moments(np.arange(0, loop.motion.period, 0.05))
    turns = [skeleton.pose(*drawn(flat, ITEMS[kind], moment))["lowerarm_r"][0] for moment in moments]
    assert min((before.T @ after).trace() for before, after in pairwise(turns)) > 1 + 2 * math.cos(0.6)


def test_a_towel_is_held_to_the_face_and_not_on_top_of_the_head(flat):
    (moment,) = Performance(manner_of(2), "comb", STANDING, towel := ITEMS["towel"]).moments([0.0])
    stored = Snapshot(np.zeros(len(JOINTS)), moment[: p.SIZE], held_rows(towel, "right", moment[None]))
    (row,) = restaged(replace(flat, items={"towel": towel}), stored, newest_look()).items
    assert row[:3] == pytest.approx(p.from_head(moment, np.array([0.08, 0, 0.07])), abs=0.06)
    assert restaged(flat, stored, look_of(1)) is stored


def test_an_empty_hand_lies_on_a_heavy_belly_and_not_in_it(flat):
    body, bed = cached_body(Appearance(build="heavy"), newest_look()), flat.station("bed")
    (moment,) = Performance(manner_of(2), "lie", bed, ITEMS["phone"]).moments([0.0])
    _, palm = body.skeleton.hand(body.skeleton.pose(*drawn(flat, ITEMS["phone"], moment)), "left")
    ahead, _, _ = (p.to_root(moment, palm) - p.hips(moment)) @ p.torso_rotation(moment)
    clothes = np.vstack([skin.vertices for skin in body.skins if skin.material.startswith("cloth")])
    assert 0 < ahead - (clothes - body.skeleton.joints["pelvis"])[:, 0].max() < 0.06


def test_each_prop_fits_its_host_and_is_no_class_of_the_catalogue():
    known = {**catalogue(2).items, **catalogue(2).furniture}
    assert not PROPS.keys() & known.keys()
    for prop in PROPS.values():
        assert known[prop.host].size == prop.size
        assert set(prop.motions) <= manner_of(2).motions.keys()


@pytest.mark.parametrize(("edition", "is_seen"), [(1, False), (2, True)])
def test_fetch_sees_the_food_of_the_first_task_in_the_new_look_and_never_that_of_a_need(edition, is_seen):
    home, engine = load_home("flat", edition), MujocoEngine()
    executor = begun(engine, home, home.station("bed"))
    executor.begin_hour(home.layout, home.station("bed"), when := HourKey("ida", 1, 12))
    executor.show_use("plate", home.station("dining table"), "eat")
    plain = variation(executor.floor, when).dressing()
    pictures = [executor.dressed().render(executor.watched[-1], None, (160, 120))]
    for dressing in (plain, replace(plain, later_props=("sausages",))):
        engine.dress(dressing)
        pictures.append(engine.render(executor.watched[-1], None, (160, 120)))
    served, empty, needed = pictures
    assert ((served != empty).any(), (needed != empty).any()) == (is_seen, False)


def test_the_old_look_draws_the_stored_posture(flat):
    snapshot = Snapshot(np.zeros(len(JOINTS)), p.at_rest(SOFA)[: p.SIZE], np.zeros((0, 6)))
    posture, bearing = as_drawn(flat, snapshot, look_of(1))
    assert (posture is snapshot.human, bearing) == (True, STIFF)


def test_fetch_turns_to_a_person_who_comes_for_what_it_carries(flat):
    executor = begun(engine := MujocoEngine(), flat, flat.station("sofa"))
    executor.start_clock(1000)
    executor.pick_up("book")
    executor.person_fetches({"book": None})
    trajectory, row = engine.trajectory(), list(flat.items).index("book")
    taken = next(at for at in reversed(trajectory) if at.gripper_closed)
    forward, left = taken.base.local(*taken.human[[p.X, p.Y]])
    assert forward > 0.6
    assert abs(left) < 0.01
    assert math.dist(taken.items[row, :2], taken.human[[p.X, p.Y]]) < 0.65
    posture, _ = as_drawn(flat, taken, newest_look())
    mouth = p.from_root(posture, p.from_head(posture, np.zeros(3)))
    assert math.dist(mouth[:2], taken.fetch[:2]) > 0.35


@pytest.mark.parametrize(("edition", "is_seen"), [(1, True), (2, False)])
def test_the_carrying_arm_does_not_cross_the_head_camera_in_the_new_look(edition, is_seen):
    home, engine = load_home("flat", edition), MujocoEngine()
    begun(engine, home, home.station("sofa"))
    joints = engine.snapshot().fetch.copy()
    joints[ARM] = CARRYING
    labels = engine.segmentation(replace(engine.snapshot(), fetch=joints), (160, 120))
    assert (list(instances(home)).index("robot") in labels) == is_seen
