import json
from collections import Counter

import numpy as np
import pytest

from coopera.errors import InputError
from coopera.home.catalogue import catalogue
from coopera.home.loading import load_home
from coopera.human.population.generator import draw_people
from coopera.human.population.schedule import Scheduler, meal_at
from coopera.human.population.survey import survey
from coopera.human.profile import load_human
from coopera.human.recorded import HOMES
from coopera.human.repertoire import repertoire
from coopera.human.tastes import Tastes, situation
from tests.conftest import coopera

KNOWN = repertoire(1)


@pytest.fixture(scope="module")
def people():
    return [human.profile for human, _ in draw_people(range(60), 7, 1)]


def test_traits_have_the_surveys_means_spreads_and_correlations():
    figures, dice = survey(1).traits, np.random.default_rng(0)
    people = [survey(1).draw_traits(dice) for _ in range(1500)]
    rows = np.array([[getattr(one, name) for name in figures.order] for one in people])
    assert rows.mean(axis=0) == pytest.approx(figures.means, abs=0.07)
    assert rows.std(axis=0) == pytest.approx(figures.deviations, abs=0.07)
    assert np.corrcoef(rows.T) == pytest.approx(np.array(figures.correlations), abs=0.08)


def test_a_person_depends_on_the_seed_and_their_number_alone(people):
    assert [human.profile for human, _ in draw_people(range(3, 5), 7, 1)] == people[3:5]
    assert next(draw_people(range(1), 8, 1))[0].profile.traits != people[0].traits
    assert [profile.home for profile in people[:10]] == [*HOMES, *HOMES]
    ids = [human.id for human, _ in draw_people(range(118, 123), 7, 1)]
    assert [name.endswith("-2") for name in ids] == [False, False, True, True, True]


def test_every_way_comes_to_five_things_of_the_persons_own_home(people):
    for profile in people:
        present = set(load_home(profile.home, 1).item_classes)
        for activity in profile.tastes.ways:
            for hour in (9, 20):
                wanted = profile.tastes.wanted(activity, situation(5, hour, "eating"))
                assert len(wanted) == 5, (activity, wanted)
                assert set(wanted) <= present & set(KNOWN.things(activity, evening=hour == 20)), (activity, wanted)


def test_days_have_lunch_dinner_and_the_surveys_shares(people):
    kinds = Counter()
    for number, profile in enumerate(people):
        scheduler = Scheduler(profile, load_home(profile.home, 1))
        for day in (2, 4, 6):
            today = scheduler.usual_day(day, 10 * number + day)
            done = {hour: KNOWN.activities[name] for hour, name in today.items()}
            assert [meal_at(hour) for hour in done if done[hour].meal][-2:] == ["lunch", "dinner"]
            assert all(one.hours[0] <= hour <= one.hours[1] for hour, one in done.items())
            assert len(done) == 13
            kinds.update(one.kind for one in done.values())
    shares = [kinds[kind] / (kinds.total() - kinds["work"]) for kind in ("leisure", "housework", "eating")]
    assert shares == pytest.approx([0.52, 0.21, 0.15], abs=0.1)


def test_the_first_condition_that_holds_decides_a_liking():
    drink = {"usually": "tea", "evening": "cocoa", "after exercise": "juice"}
    tastes = Tastes(likings={"drink": drink, "sound": "radio"}, ways={"reading": ["book", "drink", "sound"]})
    assert tastes.wanted("reading", situation(1, 10, "eating")) == ["book", "tea", "radio"]
    assert tastes.liked("drink", situation(1, 10, "exercise")) == "juice"
    assert tastes.liked("drink", situation(1, 19, "exercise")) == "cocoa"


def test_the_repertoire_names_only_what_the_catalogue_has():
    classes = catalogue(1)
    for name, activity in KNOWN.activities.items():
        assert {*KNOWN.things(name), *activity.says} <= classes.items.keys(), name
        assert all(KNOWN.kind_of(item) for item in KNOWN.things(name)), name
        assert any(activity.motion in classes.affordances(kind) for kind in activity.at), name
    assert catalogue(0).item_class("popcorn") == "snacks"
    assert catalogue(1).item_class("popcorn") == "popcorn"


def test_generated_files_are_ordinary_profiles_that_run_in_their_own_home(fake_models, tmp_path):
    flags = ("--edition", 1, "--count", 2, "--seed", 3)
    for out in ("one", "two"):
        assert coopera("humans", "generate", *flags, "--out", tmp_path / out).status == 0
    one, two = ({path.name: path.read_text() for path in (tmp_path / out).iterdir()} for out in ("one", "two"))
    assert (one, len(one)) == (two, 2)
    file = next(tmp_path / "one" / name for name in one if "home: flat" in one[name])
    profile = load_human(str(file), 1).profile
    assert None not in (profile.robot_trust, profile.autonomy, profile.empathic_concern, profile.traits)
    shown = json.loads(coopera("humans", "show", file, "--edition", 1, "--json").out)
    assert (shown["day"]["home_id"], [len(hour["tasks"]) for hour in shown["day"]["hours"]]) == ("flat", [5] * 13)
    assert "already exists" in coopera("humans", "generate", "--out", tmp_path / "one").err


def test_someone_who_was_generated_for_the_default_edition_also_lives_in_edition_1(tmp_path):
    assert coopera("humans", "generate", "--count", 1, "--out", tmp_path / "people").status == 0
    (file,) = (tmp_path / "people").iterdir()
    shown = json.loads(coopera("humans", "show", file, "--edition", 1, "--json").out)
    assert {hour["activity"] for hour in shown["day"]["hours"]} <= repertoire(1).activities.keys()
    assert [len(hour["tasks"]) for hour in shown["day"]["hours"]] == [5] * 13


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("pastimes:\n  kniting: 2", "line 5: Unknown activity 'kniting'. Did you mean 'knitting'?"),
        ("tastes:\n  likings:\n    drink: tee", "line 6: Unknown item 'tee'"),
        ("tastes:\n  likings:\n    drink: {evenings: tea}", "line 6: Unknown condition 'evenings'"),
        ("tastes:\n  places:\n    book: sofa", "line 6: Unknown surface 'sofa'"),
        ("tastes:\n  ways:\n    knitting: [yarn, drinks]", "line 6: Unknown item or liking 'drinks'"),
    ],
)
def test_a_taste_that_means_nothing_is_refused_with_its_line(tmp_path, lines, message):
    (tmp_path / "ida.yaml").write_text(f"format: 1\nname: Ida\npersona: Ida knits.\n{lines}\n")
    with pytest.raises(InputError, match=message.replace("?", ".")):
        load_human(str(tmp_path / "ida.yaml"), 1)
