import pytest

from coopera.benchmark.settings import PRESETS
from coopera.errors import InputError
from coopera.home.floor import Floor
from coopera.home.tasks import TASKS_AN_HOUR, after
from coopera.human.checks import possible_in, usable_intention
from coopera.human.days import Life
from coopera.human.profile import human_ids, load_human
from coopera.models.roles import Models
from coopera.traits import POLES
from tests.fakes import ScriptedModel

pytestmark = pytest.mark.usefixtures("fake_models")


@pytest.fixture(autouse=True)
def _fresh_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))


def life(home, collaboration=2, seed=0):
    return Life(load_human("maya"), home, collaboration, seed, Models(PRESETS["cpu"]))


@pytest.mark.parametrize("collaboration", [1, 2])
def test_tasks_are_grounded_and_each_hour_starts_where_the_last_ended(homes, collaboration):
    home = homes["flat"]
    moments = list(life(home, collaboration).moments(2, (9, 12)))
    assert [(m.day, m.plan.hour) for m in moments] == [(day, hour) for day in (1, 2) for hour in range(9, 13)]
    layout = home.layout
    for moment in moments:
        assert moment.layout == layout
        assert len({task.item for task in moment.plan.tasks} & set(home.item_classes)) == TASKS_AN_HOUR[collaboration]
        for task in moment.plan.tasks:
            piece = home.pieces[task.piece]
            assert piece.surface if collaboration == 1 else task.motion in piece.affords
        layout = after(Floor(home).for_fetch(), layout, moment.plan.tasks)
    assert (layout == home.layout) == (collaboration == 2)


def test_a_day_that_is_known_needs_no_model(studio, monkeypatch):
    first = list(life(studio).moments(1, (9, 11)))
    assert list(life(studio, seed=1).moments(1, (9, 11))) != first
    monkeypatch.setattr(Models, "human", None)
    assert list(life(studio).moments(1, (10, 11))) == first[1:]


def test_an_hour_without_a_usable_plan_is_skipped_and_counted(studio, monkeypatch):
    monkeypatch.setattr(Models, "human", ScriptedModel("walk in the park"))
    lived = life(studio)
    assert list(lived.moments(1, (9, 9))) == []
    assert (lived.days[1].hours[0].tasks, lived.days[1].hours[0].unusable_replies) == ((), 16)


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
        ("read a novel", False),
        ("1 pm: nap", False),
    ],
)
def test_an_intention_must_be_indoors_timely_and_new(text, usable):
    assert usable_intention(text, 12, earlier={"read a novel"}) == usable


def test_an_intention_names_nothing_that_the_home_lacks(studio):
    assert possible_in(studio, "read a novel on the couch")
    assert not possible_in(studio, "solve chess problems")
    assert not possible_in(studio, "play the piano")
    assert not possible_in(studio, "play guitar")


def test_a_profile_with_a_trait_out_of_range_gets_its_line(tmp_path):
    traits = "{openness: 7, conscientiousness: 3, extraversion: 3, agreeableness: 3, neuroticism: 3}"
    (tmp_path / "ida.yaml").write_text(f"format: 1\nname: Ida\npersona: Ida likes tea.\ntraits: {traits}\n")
    with pytest.raises(InputError, match="line 4: openness: input should be less than or equal to 5"):
        load_human(str(tmp_path / "ida.yaml"))


def test_the_personas_look_different_and_span_every_trait():
    profiles = [load_human(name).profile for name in human_ids()]
    assert len({profile.appearance.shirt_colour for profile in profiles}) == len(profiles) == 10
    for trait in POLES:
        scores = [getattr(profile.traits, trait) for profile in profiles]
        assert min(scores) < 2, trait
        assert max(scores) > 4, trait
