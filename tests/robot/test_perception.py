from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from coopera.env.spaces import home_view
from coopera.home.catalogue import catalogue
from coopera.home.loading import home_ids, load_home
from coopera.models.roles import Models
from coopera.robot.perception.naming import captions
from coopera.robot.perception.recognition import same_person
from coopera.robot.perception.sight import Sight
from coopera.robot.perception.views import joined, unit
from coopera.robot.perception.weights import weights
from coopera.robot.policy import HomeView, Observation, Surface, take_reported_usage
from scripts.recording.fit_perception import fit_namer, views_of
from scripts.recording.sightings import SIGHTING, sightings, training_takes
from tests.fakes import PixelEncoder

COUNTER = Surface("counter", "counter", "kitchen", 0, 0)
HOME = HomeView(("den", "kitchen"), ("counter", "sofa"), ("mug", "theremin"), ("counter",), floor_plan=(COUNTER,))


def observed(size=(96, 128), hint="", home=HOME):
    frames = np.random.default_rng(0).integers(256, size=(5, *size, 3), dtype=np.uint8)
    return Observation(day=1, hour=9, frames=frames, hint=hint, human_id="ann", home=home)


@pytest.fixture
def sight(fake_models):
    return Sight(Models({}))


@pytest.mark.parametrize("size", [(32, 32), (32, 64), (200, 33), (768, 1024)])
def test_every_name_of_the_home_gets_a_chance_at_any_resolution(sight, size):
    seen = sight.see(observed(size))
    doing = sight.activities(seen.features, ["watch a film", "walk the {dog}", "watch a film"])
    names = [HOME.rooms, HOME.furniture, HOME.item_classes, ("watch a film", "walk the {dog}")]
    for chances, expected in zip((seen.room, seen.furniture, seen.held, doing), names, strict=True):
        assert (tuple(chances), sum(chances.values())) == (expected, pytest.approx(1))
    assert np.linalg.norm(seen.features) == pytest.approx(1)
    assert sight.activities(seen.features, []) == {}


@pytest.mark.parametrize("frame", range(5))
def test_each_frame_counts(sight, frame):
    changed = observed()
    changed.frames[frame] //= 2
    assert sight.see(changed).held != sight.see(observed()).held


def test_an_hours_frames_are_looked_at_once(sight):
    take_reported_usage()
    first = sight.see(observed())
    assert sight.see(replace(observed(), heard=("It is cold.",))).held == first.held
    assert take_reported_usage()["calls"] == 3
    assert list(sight.see(observed(home=replace(HOME, item_classes=("book",)))).held) == ["book"]


def test_the_hint_settles_the_item_the_furniture_and_its_room(sight):
    seen = sight.see(observed(hint="put the mug on the counter"))
    assert (seen.held, seen.furniture, seen.target) == ({"mug": 1}, {"counter": 1}, "counter")
    assert seen.room == {"kitchen": 1}


def test_only_a_name_that_is_not_shipped_needs_the_text_tower(sight, monkeypatch):
    asked, embed = [], PixelEncoder.embed
    monkeypatch.setattr(PixelEncoder, "embed", lambda self, texts: asked.extend(texts) or embed(self, texts))
    for home in [*(home_view(load_home(name, 2)) for name in home_ids(2)), HOME]:
        sight.see(observed(home=home))
    assert asked == ["a person in a den", "a person holding a theremin"]


def test_a_name_that_was_left_out_of_the_fit_is_found_by_its_text_and_the_doubt_is_true():
    """In this world a view is its item's caption, plus a look of the item's own, plus noise."""
    dice, items = np.random.default_rng(0), load_home("flat", 1).item_classes
    texts = unit(dice.normal(size=(len(items), 768)))
    answers = dice.integers(40, size=800)
    hours = np.zeros(len(answers), SIGHTING)
    hours[["home", "edition"]], hours["human"], hours["held"] = (
        ("flat", 1),
        np.arange(800) % 5,
        np.array(items)[answers],
    )
    looks = (0.4 * texts + 0.4 * unit(dice.normal(size=texts.shape)))[answers]
    hours["hands"][:, 0] = unit(looks + 3 * unit(dice.normal(size=looks.shape)))
    hours["scene"] = unit(dice.normal(size=looks.shape))
    is_new, is_held_out = answers < 8, np.arange(800) >= 500
    known = dict.fromkeys(captions("held", list(catalogue(2).items)), np.zeros(768))
    namer = fit_namer(
        "held", hours[~is_new & ~is_held_out], known | dict(zip(captions("held", items), texts, strict=True))
    )

    chances = namer.chances(views_of(hours), items, texts)
    ranks = (chances > chances[np.arange(800), answers, None]).sum(axis=1)
    assert np.mean(ranks[is_new] < 5) > 0.7
    trained = is_held_out & ~is_new
    assert 0.7 < np.mean(ranks[trained] == 0) == pytest.approx(chances[trained].max(axis=1).mean(), abs=0.12)


@pytest.mark.parametrize(
    ("held", "furniture", "known", "new"),
    [("book", "bed", "read in bed", "read in the bedroom"), ("sponge", "sink", "wash the dishes", "wash up")],
)
def test_an_activity_is_found_by_the_held_item_and_the_furniture(held, furniture, known, new):
    """The views are average ones, so only the clues can tell. A new name gets the caption of a known one."""
    namer, texts = weights().activity, weights().activity.texts
    sure = [SimpleNamespace(chances=lambda _, names, __, n=n: np.isin(names, n)[None]) for n in (held, furniture)]
    for names in (namer.names, [new if name == known else f"{name} again" for name in namer.names]):
        chances = namer.chances(namer.probes.mean[None], names, texts, *sure)[0]
        assert namer.names[chances.argmax()] == known


def test_a_persons_own_and_staged_hours_are_drawn_once(tmp_path):
    def takes(*person):
        every = training_takes(*person)
        return [every[0], next(take for take in every if not take.scene)]

    own, staged = drawn = sightings(tmp_path, 1, ["amara"], takes, PixelEncoder(""))
    assert (bool(own["activity"]), own["scene"].any(), own["hands"].any(axis=1).sum()) == (True, True, 1)
    assert (bool(staged["activity"]), staged["scene"].any(), staged["hands"].any(axis=1).sum()) == (False, False, 1)
    assert sightings(tmp_path, 1, ["amara"], None, None).tobytes() == drawn.tobytes()


def test_the_people_of_a_household_are_told_apart():
    dice = np.random.default_rng(0)
    scenes = dice.normal(size=(3, 768))[np.arange(10) % 3] + dice.normal(size=(10, 768)) / 3
    *past, now = joined(unit(scenes), dice.normal(size=(10, 2, 768)))
    assert (same_person(past, now) > 0.5).tolist() == [True, False, False] * 3
    assert same_person(past[:2], now).tolist() == [1, 1]
    assert same_person(past, np.zeros(0)).tolist() == [1] * 9
