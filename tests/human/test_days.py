import pytest

from coopera.errors import InputError
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.days import DaySimulator
from coopera.human.planning.checks import fault_in, is_hands_on, is_timely
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import Help
from coopera.human.profile import human_ids, load_human
from coopera.human.simulation import DayRequest, simulate
from coopera.models.roles import Models
from coopera.models.traits import POLES
from coopera.records.presets import PRESETS
from tests.fakes import HashModel, ScriptedModel

pytestmark = pytest.mark.usefixtures("fake_models")


@pytest.fixture(autouse=True)
def _fresh_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))


def simulator(home, collaboration=2, seed=0, **options):
    return DaySimulator(
        load_human("maya", edition=0), home, collaboration, seed, PlanningModels(Models(PRESETS["cpu"])), **options
    )


@pytest.mark.parametrize("collaboration", [1, 2])
def test_edition_0s_unrecorded_days_are_grounded_in_its_homes(homes, collaboration):
    home = homes["flat"]
    planned_hours = list(simulator(home, collaboration).planned_hours([1, 2], (9, 12)))
    assert [(m.day, m.plan.hour) for m in planned_hours] == [(day, hour) for day in (1, 2) for hour in range(9, 13)]
    for planned in planned_hours:
        assert planned.layout == home.layout | planned.plan.left_out
        assert len({task.item for task in planned.plan.tasks} & set(home.item_classes)) == TASKS_AN_HOUR[collaboration]
        for task in planned.plan.tasks:
            piece = home.pieces[task.piece]
            assert piece.surface if collaboration == 1 else task.motion in piece.affords


def test_a_day_that_is_known_needs_no_model(studio, monkeypatch):
    first = list(simulator(studio).planned_hours([1], (9, 11)))
    assert list(simulator(studio, seed=1).planned_hours([1], (9, 11))) != first
    monkeypatch.setattr(Models, "human", None)
    assert list(simulator(studio).planned_hours([1], (10, 11))) == first[1:]


def test_an_hour_for_which_the_model_writes_nothing_usable_has_a_stock_intention(studio, monkeypatch):
    monkeypatch.setattr(Models, "human", ScriptedModel("$%!"))
    (planned,) = simulator(studio).planned_hours([1], (9, 9))
    assert planned.plan.repairs["stock intention"] == 1
    assert "$" not in planned.plan.intention


def test_days_simulated_together_are_those_that_a_run_meets(studio, tmp_path, monkeypatch):
    requests = [DayRequest(load_human("maya", edition=0), studio, collaboration, [1, 2]) for collaboration in (1, 2)]
    days = simulate(requests, 0, Models(PRESETS["cpu"]))
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "other"))
    alone = [simulator(studio, collaboration) for collaboration in (1, 2)]
    assert all(list(one.planned_hours([1, 2], (9, 21))) for one in alone)
    assert days == [day for one in alone for day in one.days.values()]


def test_only_a_reactive_human_minds_what_the_robot_did(studio, monkeypatch):
    class Listener(HashModel):
        def generate(self, prompt, stems, **options):
            heard.extend(prompt)
            return super().generate(prompt, stems, **options)

    monkeypatch.setattr(Models, "human", Listener())
    for reactive in (False, True):
        heard, lived = [], simulator(studio, reactive=reactive)
        for _ in lived.planned_hours([1], (9, 13)):
            lived.last_help = Help(1, welcome=("mug",), unwanted=(), missed=("tea",))
        assert heard
        assert any("the robot brought the mug and forgot the tea" in stem for stem in heard) == reactive


@pytest.mark.parametrize(
    ("text", "usable"),
    [
        ("make soup for lunch", True),
        ("make soup for dinner", False),
        ("go for a walk", False),
        ("feed the cat", False),
        ("play volleyball", False),
        ("relax with her sister", False),
        ("chat with her sister on the phone", True),
        ("1 pm: nap", False),
    ],
)
def test_an_intention_must_be_indoors_and_timely(homes, text, usable):
    assert (fault_in(text, homes["bungalow"]) is None and is_timely(text, 12)) == usable


def test_an_idea_must_say_what_is_done_in_the_room(homes):
    for text in ("ring her cousin", "sketch a lighthouse", "make a list of ferries", "descale the iron"):
        assert is_hands_on(text, homes["bungalow"])
    for text in ("be visiting an aunt", "prove her husband wrong", "take Amari to the station", "go to the depot"):
        assert not is_hands_on(text, homes["bungalow"])


def test_an_intention_names_nothing_that_the_home_lacks(studio):
    assert fault_in("read a novel on the couch", studio) is None
    for text in ("solve chess problems", "play the piano", "play guitar"):
        assert fault_in(text, studio) == "missing object"


def test_a_profile_with_a_trait_out_of_range_gets_its_line(tmp_path):
    traits = "{openness: 7, conscientiousness: 3, extraversion: 3, agreeableness: 3, neuroticism: 3}"
    (tmp_path / "ida.yaml").write_text(f"format: 1\nname: Ida\npersona: Ida likes tea.\ntraits: {traits}\n")
    with pytest.raises(InputError, match="line 4: openness: input should be less than or equal to 5"):
        load_human(str(tmp_path / "ida.yaml"), edition=0)


def test_the_personas_look_different_and_span_every_trait():
    profiles = [load_human(name, edition=0).profile for name in human_ids(edition=0)]
    assert len({profile.appearance.shirt_colour for profile in profiles}) == len(profiles) == 10
    for trait in POLES:
        scores = [getattr(profile.traits, trait) for profile in profiles]
        assert min(scores) < 2, trait
        assert max(scores) > 4, trait
