"""The planner's hours in edition 1, where nobody has circumstances. They are planned by the fake models."""

import random
from collections import Counter

import pytest

from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.loading import load_home
from coopera.home.tasks import find_needs
from coopera.human.days import DaySimulator
from coopera.human.planning.checks import fault_in_intention
from coopera.human.planning.needs import HourItems
from coopera.human.planning.planner import PlanningModels
from coopera.human.planning.tidying import own_layout, own_surfaces
from coopera.human.plans import Help, HourPlan
from coopera.human.population.generator import draw_people
from coopera.human.profile import Diary, Human, Profile, load_human
from coopera.human.repertoire import repertoire
from coopera.human.taste_judge import TasteJudge
from coopera.human.tastes import Tastes
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from tests.conftest import DATA, coopera
from tests.fakes import HashModel

KNOWN = repertoire(1)
FILM, EVENING = "watching a film", ("evening", "Monday")
TASTES = Tastes(
    likings={"drink": {"usually": "tea", "evening": "cocoa"}, "nibble": "nuts", "warmth": "slippers"},
    ways={FILM: ["remote control", "drink", "nibble", "warmth", "phone"]},
)


@pytest.fixture(scope="module")
def home():
    return load_home("bungalow", 1)


@pytest.fixture(scope="module")
def person():
    return next(draw_people(range(1), 5, 1))[0]


def lived(human, home, collaboration, days=(1,), hours=(9, 21), **options):
    simulator = DaySimulator(human, home, collaboration, 0, PlanningModels(Models(PRESETS["cpu"])), **options)
    return list(simulator.planned_hours(days, hours))


def chosen(activity, tastes, situation, home, scores, seed=0, whims=0.0):
    items = HourItems(KNOWN, activity, tastes or Tastes(), situation, home.item_classes, scores).choose()
    items.follow_whims(whims, random.Random(seed))
    return items


def test_tastes_decide_but_for_the_whims(home):
    even = dict.fromkeys(KNOWN.things(FILM), 0.0)
    hours = [chosen(FILM, TASTES, EVENING, home, even, seed, whims=0.1).items for seed in range(500)]
    wanted = ["remote control", "cocoa", "nuts", "slippers", "phone"]
    assert {items[0] for items in hours} == {"remote control"}
    assert sum(item not in wanted for items in hours for item in items) / (4 * 500) == pytest.approx(0.1, abs=0.02)
    assert Counter(map(tuple, hours)).most_common(1)[0][0] == tuple(wanted)


def test_the_model_can_overrule_a_taste_and_chooses_alone_without_any(home):
    scores = dict.fromkeys(KNOWN.things(FILM), 0.0) | {"juice": 12.0, "cake": 1.0}
    overruled = chosen(FILM, TASTES, EVENING, home, scores)
    assert (overruled.items[-1], overruled.overruled) == ("juice", 1)
    assert chosen(FILM, None, EVENING, home, scores).items[:3] == ["remote control", "juice", "cake"]


def test_an_hour_has_five_things_that_belong_together_whatever_the_model_says(home, person):
    dice = random.Random(0)
    for activity in person.profile.tastes.ways:
        for tastes in (person.profile.tastes, None):
            scores = {item: dice.gauss(0, 6) for item in KNOWN.things(activity)}
            items = chosen(activity, tastes, ("morning",), home, scores, dice.randrange(99), whims=0.1).items
            pursuit = KNOWN.activities[activity]
            assert (len(set(items)), items[0] in pursuit.main) == (5, True), (activity, items)
            assert set(items) <= set(KNOWN.things(activity, evening=False))
            assert {item for item in pursuit.must if item not in KNOWN.likings} <= set(items)
            assert len(set(items) & set(KNOWN.alternatives[0])) <= 1


def test_an_hour_is_the_same_however_much_of_its_day_is_run(fake_models, home, person, tmp_path, monkeypatch):
    whole = lived(person, home, 2)
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    assert lived(person, home, 2, hours=(9, 14)) == whole[:6]
    assert lived(person, home, 2, hours=(15, 21)) == whole[6:]
    for planned in whole:
        places = KNOWN.activities[planned.plan.activity].places(home)
        assert all(
            home.pieces[t.piece] in places and t.motion in home.pieces[t.piece].affords for t in planned.plan.tasks
        )


def test_in_type_1_every_hour_has_two_needs_for_the_persons_own_places(fake_models, home, person):
    surfaces, hours = own_surfaces(home, own_layout(home, person.profile.tastes)), lived(person, home, 1)
    assert len(hours) == 13
    for planned in hours:
        assert find_needs(home, planned.layout, planned.plan.tasks) == [False, True, True]
        assert all(task.target == surfaces[task.item] for task in planned.plan.tasks)
    usual = own_surfaces(home, home.layout)
    assert sum(surfaces[item] != usual[item] for item in usual) > len(usual) / 3


def test_a_place_of_ones_own_overrules_its_kinds_and_nothing_overlaps(home):
    layout = own_layout(home, Tastes(places={"reading matter": "desk", "book": "dresser"}))
    assert [own_surfaces(home, layout)[item] for item in ("book", "magazine")] == ["dresser", "desk"]
    boxes = [home.items[item].box(spot) for item, spot in layout.items()]
    assert not any(box.overlaps(other) for index, box in enumerate(boxes) for other in boxes[:index])
    assert Floor(home).for_fetch().allows(home.dock)


def test_people_without_tastes_diaries_and_a_users_own_home_work(fake_models, home):
    assert len(lived(load_human("owen", 1), home, 2)) == 13
    diary = Diary(format=1, days=[{9: "knit a scarf", 10: "do a jigsaw with a beer"}])
    human = Human(id="ida", profile=Profile(format=1, name="Ida", persona="Ida knits."), diary=diary)
    knitting, jigsaw = (planned.plan for planned in lived(human, home, 2))
    assert (knitting.intention, knitting.activity, jigsaw.activity) == ("knit a scarf", "knitting", "doing a jigsaw")
    assert "beer" in [task.item for task in jigsaw.tasks]
    result = coopera("humans", "show", "maya", "--edition", 1, "--home", DATA / "studio.yaml")
    assert result.status == 0, result.err


def test_a_reactive_human_remembers_the_robot(fake_models, home, person, monkeypatch):
    prompts, generate = [], HashModel.generate
    monkeypatch.setattr(HashModel, "generate", lambda *a, **k: prompts.append("".join(a[1])) or generate(*a, **k))
    simulator = DaySimulator(person, home, 2, 0, PlanningModels(Models(PRESETS["cpu"])), reactive=True)
    for _ in simulator.planned_hours([1], (9, 10)):
        simulator.last_help = Help(1, (), ("hammer",), ())
    assert any("got in the way with the hammer" in prompt for prompt in prompts)


def test_a_tea_drinker_does_not_approve_of_coffee_even_when_no_task_names_a_drink(fake_models, home):
    profile = Profile(format=1, name="Ida", persona="Ida knits.", tastes=TASTES)
    tasks = [{"text": "", "item": item, "piece": "sofa"} for item in ("remote control", "pillow")]
    plan = HourPlan(hour=14, tasks=tasks, activity=FILM, situation=("afternoon",))
    offers = [(item, None) for item in ("pillow", "tea", "coffee", "cocoa", "hammer", "kite")]
    judge = TasteJudge(profile, home, Models(PRESETS["cpu"]), recorded=False)
    assert judge.verdicts(plan, offers) == [True, True] + [False] * 4
    recorded = plan.model_copy(update={"approved": ("hammer",)})
    assert TasteJudge(profile, home, Models({}), recorded=True).verdicts(recorded, offers[3:]) == [False, True, False]


@pytest.mark.parametrize(
    ("activity", "beginning", "ending", "cause"),
    [
        ("washing up", "wash the dishes", "at the dining table", "another place"),
        ("washing up", "wash the dishes", "and go to bed", "two things at once"),
        ("doing woodwork", "mend a wooden", "bench in the garden", "outdoors"),
        ("eating soup", "eat a bowl of soup with", "his daughter", "company"),
        ("eating soup", "eat a bowl of soup with", "", "not a phrase"),
        ("eating soup", "eat a bowl of soup with", "leeks and barley", None),
        ("eating a hot meal", "eat a plate of", "hot soup", "at odds with its items"),
        ("playing patience", "play a game of patience", "on her PC", "at odds with its items"),
        ("eating soup", "eat a bowl of soup with", "Amari", "company"),
        ("eating soup", "eat a bowl of soup with", "Swiss chard", None),
        ("eating soup", "eat a bowl of soup with", "her flatmates", "company"),
        ("eating soup", "eat a bowl of soup with", "a spoon", "another item"),
        ("eating soup", "eat a bowl of soup with", "leeks and watch a film", "two things at once"),
        ("eating soup", "eat a bowl of soup with", "more soup", "says it twice"),
        ("studying", "study for an exam on", "a computer", "another item"),
        ("drawing", "draw a picture of", "a cat on her laptop", "another item"),
        (FILM, "watch a film about", "coffee", "another item"),
        (FILM, "watch a film about", "breakfast", "wrong time"),
        (FILM, "watch a film about", "a dog in the park", None),
        (FILM, "watch a film about", "sharks and clean up the desk", "two things at once"),
        (FILM, "watch a film about", "to begin", "not a phrase"),
    ],
)
def test_endings_that_leave_the_activity_are_refused(activity, beginning, ending, cause):
    assert fault_in_intention(beginning, ending, KNOWN.activities[activity], {"coffee"}, 15, catalogue(1)) == cause
