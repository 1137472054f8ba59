import numpy as np
import pytest

from coopera.env.spaces import home_view
from coopera.home.loading import load_home
from coopera.robot.method.fitted import fitted
from coopera.robot.method.intentions import activity_of, cues, infer, known_like, with_look
from coopera.robot.method.memory import Note
from coopera.robot.method.places import targets, usual_places
from coopera.robot.perception.impression import Impression, Percept, likeliest

FLAT, VILLA = (home_view(load_home(name, 1)) for name in ("flat", "villa"))


def note(activity, held="remote control", hour=20, day=1, heard=()):
    return Note(day, hour, activity, held, Percept(furniture="sofa"), heard, np.zeros(0), (), {})


def inferred(held, notes=(), hour=20, heard=(), known=None, theirs=None):
    seen, theirs = Impression(held=held, furniture={"sofa": 1}), np.ones(len(notes)) if theirs is None else theirs
    chances = infer(fitted().intention_weights, *cues(known or fitted().untimed, notes, theirs, seen, (3, hour), heard))
    assert sum(chances.values()) == pytest.approx(1)
    return chances


def test_doubt_about_the_item_becomes_doubt_about_the_intention():
    assert "watch" in likeliest(inferred({"remote control": 1}))
    chances = inferred({"remote control": 0.3, "book": 0.7})
    assert min(sum(p for name, p in chances.items() if word in name) for word in ("watch", "read")) > 0.05


def test_the_persons_routine_decides_between_activities_that_look_alike():
    notes = [note("watch the news", hour=14), note("watch a film", hour=20)]
    guesses = [likeliest(inferred({"remote control": 1}, notes, hour)) for hour in (14, 20)]
    assert guesses == ["watch the news", "watch a film"]
    assert inferred({"book": 1}, notes, theirs=np.zeros(2)) == pytest.approx(inferred({"book": 1}))


def test_the_look_of_the_frames_moves_only_the_activities_that_it_names():
    chances = with_look({"read": 0.3, "knit": 0.3, "mend a kite": 0.4}, {"read": 0.9, "knit": 0.1})
    assert chances["read"] > 0.3 > chances["knit"]
    assert (chances["mend a kite"], sum(chances.values())) == pytest.approx((0.4, 1))


def test_a_mistake_about_the_held_item_is_not_repeated_in_an_hour_that_looks_alike():
    def held(cosine):
        return seen.corrected_by([(np.array([cosine, (1 - cosine**2) ** 0.5]), "cutting board")]).held

    seen = Impression(held={"plate": 0.99, "cutting board": 0.01}, features=np.array([1.0, 0]))
    assert likeliest(held(0.96)) == "cutting board"
    assert held(0.7) == pytest.approx(seen.held, abs=1e-4)


def test_an_announcement_names_the_activity():
    known = fitted().timed
    announced = [
        (name, said.splitlines()[0]) for name, said in zip(known.activities, known.announcements, strict=True) if said
    ]
    for name, words in announced[::5]:
        held = {likeliest(known.held.mixed({name: 1})): 1}
        assert inferred(held, heard=[words], known=known)[name] > 5 * inferred(held, known=known)[name]


def test_an_activity_that_the_train_people_lack_is_named_by_feedback_and_then_inferred():
    known, items = fitted().untimed, ["tape", "glue"]
    assert activity_of(known, [], "Watch a film about bees", ["remote control"], "sofa") == "watch a film"
    notes = [note(name := activity_of(known, [], "Mend a kite, then put things away", items, "sofa"), "tape")]
    assert name == "mend a kite" == activity_of(known, notes, "Patch up the old kite", items, "sofa")
    assert activity_of(known, notes, "Wrap a parcel", items, "desk") == "wrap a parcel"
    assert likeliest(inferred({"tape": 1}, notes)) == name
    assert "read" in likeliest(known_like(known, "read the almanac", Impression(held={"book": 1})))


def test_a_thing_goes_where_it_went_or_where_its_kind_is_kept():
    def fork_goes(*told):
        return targets(fitted().layouts, [*told, (FLAT.surfaces, {"pen": "desk"})], FLAT, ["fork"])["fork"]

    assert fork_goes((FLAT.surfaces, {"fork": "nightstand"}))[0] == "nightstand"
    assert [fork_goes((FLAT.surfaces, {"spoon": on}))[0] for on in ("counter", "cupboard")] == ["counter", "cupboard"]
    assert fork_goes((VILLA.surfaces, {"spoon": "pantry shelf"}))[1] > fork_goes()[1]
    assert fork_goes((FLAT.surfaces, {"flour": "counter"})) == fork_goes()


def test_every_item_of_a_shipped_home_has_usual_places_in_that_home():
    for home in (FLAT, VILLA):
        usual = usual_places(fitted().layouts, home, fitted().layouts.items)
        assert set(usual) == set(home.item_classes)
        assert all(set(shares) <= set(home.places) for shares in usual.values())


def test_things_follow_the_hint_if_they_are_unknown_or_the_person_gathers_them():
    hint, gathered = (FLAT.surfaces, {"book": "low shelf"}), (FLAT.surfaces, dict.fromkeys(["pen", "mug"], "desk"))
    assert targets(fitted().layouts, [hint], FLAT, ["harp"])["harp"][0] == "low shelf"
    assert targets(fitted().layouts, [gathered, hint], FLAT, ["tea"])["tea"][0] == "low shelf"
