import hashlib
from collections import Counter

import pytest

from coopera.editions import EDITIONS
from coopera.home.floor import Floor
from coopera.home.loading import load_home
from coopera.home.tasks import TASKS_AN_HOUR, layout_after
from coopera.human.plans import phrase
from coopera.human.profile import human_ids, load_human
from coopera.human.recorded import DEVELOPMENT_HUMANS, HOMES, TEST_HUMANS, recorded_day, recorded_days


def test_version_0_is_frozen():
    content = b"".join(
        path.name.encode() + path.read_bytes().strip() for path in sorted(EDITIONS[0].days.glob("*.json"))
    )
    assert hashlib.sha256(content).hexdigest() == "1de7f26e2723c9cbed9380a8353e10a3e38f2a49f87e9a42bf7b69215b775b70"


def test_edition_1_is_frozen():
    """Its people, days, homes, activities and rules of variation."""
    edition = EDITIONS[1]
    people = [*edition.people.glob("*/*.yaml"), edition.people / "population.yaml"]
    files = [*people, *edition.days.glob("*.json"), *edition.scenes.rglob("*.yaml")]
    content = b"".join(path.name.encode() + path.read_bytes().strip() for path in sorted(files))
    assert hashlib.sha256(content).hexdigest() == "6e68fc578437e196dbe6744b03c8b88683507e9a759c1b04351a6692ff8c191f"
    assert len(content) < 15_000_000


def test_edition_2_is_frozen():
    """Its people, libraries, days, look, motions and rules. Its homes are edition 1's."""
    edition = EDITIONS[2]
    drawn = [*edition.look.parent.glob("*.yaml"), *EDITIONS[0].motions.parent.glob("*.yaml")]
    files = [*edition.people.rglob("*.yaml"), *edition.days.glob("*.json"), *drawn]
    content = b"".join(path.name.encode() + path.read_bytes().strip() for path in sorted(files))
    content += repr((edition.hour, edition.life)).encode()
    assert hashlib.sha256(content).hexdigest() == "92bf748c2a527246fc3a970c12c16a34c609e4d4cdb6b18975ccf5128b23ceb1"


def test_edition_0s_catalogue_and_activities_are_frozen():
    content = b"".join(
        (EDITIONS[0].scenes / name).read_bytes().strip() for name in ("activities.yaml", "catalogue.yaml")
    )
    assert hashlib.sha256(content).hexdigest() == "1e7082192f38b9636bbe93fd62b2130a8cfd689978a6a849934608ca78c7f6fb"


@pytest.mark.parametrize(("split", "people", "days"), [("train", 30, 6), ("dev", 5, 15), ("test", 15, 23)])
def test_edition_1_has_all_its_people_and_days_with_their_verdicts(split, people, days):
    homes = Counter(load_human(name, 1).profile.home for name in human_ids(1, split))
    assert homes == dict.fromkeys(HOMES, people // len(HOMES))
    for name in human_ids(1, split):
        lived = recorded_days(1, name)
        assert len(lived) == days
        for day in lived:
            welcome = ({phrase(task.item, task.target) for task in p.tasks} & set(p.approved) for p in day.hours)
            assert list(map(len, welcome)) == [TASKS_AN_HOUR[day.type]] * 13


def test_five_humans_have_five_days_and_one_has_ten():
    for human in (*TEST_HUMANS, *DEVELOPMENT_HUMANS):
        assert all(recorded_day(human, "bungalow", 2, day, edition=0) for day in range(1, 11 if human == "maya" else 6))


@pytest.mark.parametrize("collaboration", [1, 2])
def test_the_recorded_days_fit_the_homes_as_they_are(homes, collaboration):
    """A change to a shipped home or to the catalogue must not pull the ground from under them."""
    layouts, spaces = {}, {name: Floor(home).for_fetch() for name, home in homes.items()}
    for day in (day for day in recorded_days(edition=0) if day.type == collaboration):
        home, layout = homes[day.home_id], day.layout
        assert layout == layouts.get((day.human_id, day.home_id), home.layout)
        for plan in (plan for plan in day.hours if plan.tasks):
            assert len({task.item for task in plan.tasks} & set(home.item_classes)) == TASKS_AN_HOUR[collaboration]
            for task in plan.tasks:
                piece = home.pieces[task.piece]
                assert piece.kind == task.target if collaboration == 1 else task.motion in piece.affords
            layout = layout_after(spaces[home.id], layout, plan.tasks)
        layouts[day.human_id, day.home_id] = layout


@pytest.mark.parametrize(("split", "types"), [("dev", {2: 10, 1: 5}), ("test", {2: 10})])
def test_edition_2_has_all_its_days_with_their_verdicts(split, types):
    """Only counts are compared, so a failure shows nothing of the test library."""
    for name in human_ids(2, split):
        lived, faults = recorded_days(2, name), 0
        counts, home = dict(Counter(day.type for day in lived)), load_home(load_human(name, 2).profile.home, 2)
        assert counts == types
        for plan in (plan for day in lived for plan in day.hours):
            faults += not plan.tasks or not {phrase(task.item, task.target) for task in plan.tasks} <= {*plan.approved}
            faults += sum(task.item not in home.item_classes or task.piece not in home.pieces for task in plan.tasks)
        assert faults == 0
