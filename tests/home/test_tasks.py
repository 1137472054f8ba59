from coopera.home.floor import Floor
from coopera.home.geometry import Pose
from coopera.home.predicates import ItemState, is_on, resting, within_reach
from coopera.home.tasks import Task, find_needs, layout_after


def test_the_first_task_and_a_met_one_are_not_needs(studio):
    tasks = [Task(text="", item=item, piece="dining table") for item in ("mug", "fruit", "book")]
    assert find_needs(studio, studio.layout, tasks) == [False, False, True]


def test_a_moved_item_stays_and_a_used_one_goes_back(studio):
    space = Floor(studio).for_fetch()
    moved = layout_after(space, studio.layout, [Task(text="", item="mug", piece="sideboard", target="sideboard")])
    assert is_on(studio, resting(moved)["mug"], "sideboard")
    assert {item for item in moved if moved[item] != studio.layout[item]} == {"mug"}
    assert layout_after(space, studio.layout, [Task(text="", item="mug", piece="sofa")]) == studio.layout


def test_reach_does_not_pass_through_a_wall_or_take_from_fetch(studio):
    human = Pose(4.2, 3)
    assert within_reach(studio, ItemState(Pose(3.6, 3), 0.5), human)
    assert not within_reach(studio, ItemState(Pose(3.2, 3), 0.5), human)
    assert not within_reach(studio, ItemState(Pose(4.8, 3), 0.5), human)
    assert not within_reach(studio, ItemState(Pose(3.6, 3), 0.5, "fetch"), human)


def test_an_item_above_a_surface_is_not_on_it(studio):
    spot = studio.layout["mug"]
    assert is_on(studio, ItemState(spot.pose, spot.z), "counter")
    assert not is_on(studio, ItemState(spot.pose, spot.z + 0.1), "counter")
    assert not is_on(studio, ItemState(spot.pose, spot.z, "fetch"), "counter")
