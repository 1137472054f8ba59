"""Edition 2's circumstances and remarks, on model-free people."""

import json
from collections import Counter

import pytest

from coopera.editions import EDITIONS
from coopera.errors import InputError
from coopera.home.loading import load_home
from coopera.human.days import DaySimulator
from coopera.human.planning.planner import PlanningModels
from coopera.human.profile import human_ids, library_of, load_human
from coopera.human.recorded import recorded_days
from coopera.human.repertoire import library
from coopera.human.simulation import model_free_days
from coopera.models.roles import Models
from tests.conftest import coopera

PEOPLE = [f"{split}-{number}" for split in ("train", "dev") for number in range(200, 205)]
OWN = """\
format: 1
name: Ida
persona: Ida keeps bees.
home: cottage
model_free: true
circumstances:
  stung: {kind: hint, says: One of the girls got me., brings: lotion, lasts: day, because: I had been stung.}
  dry spell: {kind: standing wish, says: Nothing hot to drink., avoids: [tea, coffee, cocoa], instead: juice, lasts: 5}
  wet again: {kind: change of mind, says: Hot drinks are back., ends: dry spell}
tastes: {likings: {drink: tea}, ways: {reading a book: [book, drink, reading glasses, blanket, radio]}}
story:
  - {day: 1, hour: 10, circumstance: dry spell}
  - {day: 1, hour: 15, circumstance: stung, activity: reading a book, intention: read up on swarms}
  - {day: 2, hour: 10, activity: reading a book}
  - {day: 2, hour: 14, circumstance: wet again}
  - {day: 2, hour: 15, activity: reading a book, says: Back to my chapter.}
"""


def days_of(name, count=10, collaboration=2):
    human = load_human(name, 2)
    return model_free_days(human, load_home(human.profile.home, 2), collaboration, count)


@pytest.fixture(scope="module")
def lives():
    return {name: days_of(name) for name in PEOPLE}


def hours_with_what_holds(days):
    """Yield each hour with the remarks in force, worked out from nothing but what was said."""
    holding = {}
    for day in days:
        for plan in day.hours:
            now = day.day, plan.hour
            holding = {name: one for name, one in holding.items() if not one.until or now <= one.until}
            for remark in plan.remarks:
                holding.pop(remark.ends, None)
                holding |= {remark.circumstance: remark} if remark.effect else {}
            yield now, plan, holding


def test_nothing_but_a_whim_changes_a_need_unless_it_was_said_and_still_holds(lives):
    kinds = Counter()
    for days in lives.values():
        for now, plan, holding in hours_with_what_holds(days):
            for cause in plan.causes.values():
                kinds[cause.kind] += 1
                assert cause.kind == "whim" or (cause.circumstance in holding and cause.said <= now)
    assert kinds.keys() == {"whim", "hint", "standing wish", "looking back"}
    assert kinds["whim"] < kinds.total() / 10


def test_nobody_uses_or_approves_of_what_they_have_ruled_out_in_any_activity(lives):
    recorded = [[day for day in recorded_days(2, name) if day.type == 2] for name in human_ids(2, "dev")]
    more = [days_of(f"train-{number}") for number in range(205, 225)]
    checked = 0
    for days in (*lives.values(), *recorded, *more):
        for (_, hour), plan, holding in hours_with_what_holds(days):
            for effect in (remark.effect for remark in holding.values()):
                if effect.avoids and effect.hours[0] <= hour <= effect.hours[1]:
                    checked += 1
                    assert {*(task.item for task in plan.tasks), *plan.approved}.isdisjoint(effect.avoids)
    assert checked > 1000


def test_an_hour_has_five_different_items_unless_a_remark_adds_or_removes_needs(lives):
    sizes = Counter()
    for plan in (plan for days in lives.values() for day in days for plan in day.hours):
        items, is_alone = [task.item for task in plan.tasks], any(r.kind == "leave me be" for r in plan.remarks)
        assert len(set(items)) == len(items) == (1 if is_alone else 5 + sum(bool(r.seconds) for r in plan.remarks))
        assert set(items) <= set(plan.approved)
        assert all("{" not in remark.text for remark in plan.remarks)
        sizes[len(items)] += 1
    assert sizes.keys() == {1, 5, 6}


def test_looking_back_names_an_hour_that_had_the_item(lives):
    pairs = [(days, day, r) for days in lives.values() for day in days for p in day.hours for r in p.remarks]
    pairs = [one for one in pairs if one[2].kind == "looking back"]
    assert len(pairs) > 20
    for days, day, remark in pairs:
        named = [p for d in days[: day.day - 1] for p in d.hours if f"while I was {p.activity}" in remark.text]
        assert remark.effect.brings[0] in {task.item for plan in named for task in plan.tasks}


def test_a_thing_lies_in_the_room_where_its_owner_says_that_they_left_it():
    human, told = load_human("dev-200", 2), 0
    home = load_home(human.profile.home, 2)
    for planned in DaySimulator(human, home, 2, 0, PlanningModels(Models({}))).planned_hours(range(1, 11), (9, 21)):
        for remark in (remark for remark in planned.plan.remarks if remark.kind == "whereabouts"):
            told += 1
            surface = home.pieces[planned.layout[home.items_by_class[remark.item][0]].on]
            assert surface.room == home.pieces[remark.near].room
            boxes = [home.items[i].box(spot) for i, spot in planned.layout.items() if spot.on == surface.id]
            assert not any(box.overlaps(other) for index, box in enumerate(boxes) for other in boxes[:index])
    assert told


def test_a_split_has_its_own_circumstances_and_activities(lives):
    train = library(2)
    for name, days in lives.items():
        plans = [plan for day in days for plan in day.hours]
        said = {remark.circumstance for plan in plans for remark in plan.remarks} - {""}
        assert said <= train.circumstances.keys() if "train" in name else not said & train.circumstances.keys()
        assert any(plan.activity not in train.activities for plan in plans) == ("dev" in name)


def test_in_type_1_nobody_asks_for_a_thing_that_they_have_used_already():
    plans = [plan for day in days_of("dev-201", 3, collaboration=1) for plan in day.hours]
    remarks = [remark for plan in plans for remark in plan.remarks]
    assert all(len(plan.tasks) == 3 for plan in plans)
    assert any(remark.effect for remark in remarks)
    assert not any(remark.seconds or remark.near or (remark.effect and remark.effect.brings) for remark in remarks)


def test_a_users_own_story_and_circumstances(tmp_path):
    (file := tmp_path / "ida.yaml").write_text(OWN)
    first, second = ({plan.hour: plan for plan in day.hours} for day in days_of(str(file), 2))
    assert "Nothing hot to drink." in [remark.text for remark in first[10].remarks]
    assert first[15].intention == "read up on swarms"
    assert [first[15].causes[item].replaces for item in ("juice", "lotion")] == ["tea", "radio"]
    assert "lotion" not in second[10].causes
    assert "tea" in second[10].avoided
    assert "dry spell" in [remark.ends for remark in second[14].remarks]
    assert "tea" not in second[15].avoided


def test_a_wish_is_repeated_in_a_home_where_it_has_not_been_heard(tmp_path):
    (file := tmp_path / "ida.yaml").write_text(OWN)
    simulator = DaySimulator(load_human(str(file), 2), load_home("flat", 2), 2, 0, PlanningModels(Models({})))
    assert "Nothing hot to drink." in [remark.text for remark in simulator.live(2).hours[0].remarks]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("brings: lotion", "brings: lotoin", "line 7: Unknown item or liking 'lotoin'. Did you mean 'lotion'"),
        ("brings: lotion, ", "", "line 7: a circumstance of the kind 'hint' needs 'brings'"),
        ("ends: dry spell", "ends: dry spel", "line 9: Unknown circumstance 'dry spel'"),
        ("Hot drinks are back.", "'Back on {until}.'", "has the blank {until}"),
        ("day: 2, hour: 14", "day: 2, hour: 10", "line 15: day 2 has two events at 10:00"),
        ("model_free: true", "voice: {needed: Yes please.}", "needs the blank {item}"),
    ],
)
def test_a_mistake_in_a_users_own_library_gets_its_line(tmp_path, right, wrong, message):
    (file := tmp_path / "ida.yaml").write_text(OWN.replace(right, wrong))
    with pytest.raises(InputError) as error:
        load_human(str(file), 2)
    assert message in str(error.value)


def test_people_are_generated_and_lived_without_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr(Models, "locate", lambda *_: pytest.fail("a model was loaded"))
    assert (
        coopera("humans", "generate", "--edition", 2, "--count", 3, "--seed", 4, "--out", tmp_path / "new").status == 0
    )
    file = min((tmp_path / "new").iterdir())
    assert load_human(str(file), 2).profile.library == "train"
    shown = json.loads(coopera("humans", "show", file, "--edition", 2, "--day", 3, "--json").out)["day"]
    assert [hour["intention"] for hour in shown["hours"]] == [plan.intention for plan in days_of(str(file), 3)[2].hours]


@pytest.mark.parametrize("split", ["dev", "test"])
def test_the_shipped_people_pass_the_checks_of_a_users_file(split):
    """Only counts are compared, so a failure shows nothing of the test library."""
    files = [EDITIONS[2].people / split / f"{name}.yaml" for name in human_ids(2, split)]
    assert len([load_human(str(file), 2) for file in files]) == {"dev": 5, "test": 15}[split]
    own = library(2, split)
    counts = len(own.circumstances), sum(one.kind == "hint" for one in own.circumstances.values())
    assert (counts[0] >= 80, counts[1] >= 50, len({one.kind for one in own.circumstances.values()})) == (True, True, 7)
    assert len(own.circumstances.keys() & library(2).circumstances.keys()) == 0


def test_a_need_that_a_remark_calls_for_is_put_in_the_words_of_its_circumstance(lives):
    worded = set()
    for name, days in lives.items():
        known = library_of(load_human(name, 2).profile, 2)
        for plan in (plan for day in days for plan in day.hours):
            for task in plan.tasks:
                if (cause := plan.causes.get(task.item)) and cause.kind == "hint":
                    own = known.circumstances[cause.circumstance].task
                    assert task.text == (own.replace("{item}", task.item) or known.beginning("", task.item))
                    worded.add("{item}" in own)
    assert worded == {True, False}
