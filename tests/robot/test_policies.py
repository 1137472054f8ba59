from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file

from coopera import Episode, Feedback, Observation, Offer
from coopera.env.spaces import home_view
from coopera.models.base import Question, Tuning
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.robot.method.mosaic import mosaic
from coopera.robot.method.policy import Coopera
from coopera.robot.model_free import Habit, Lookalike, Random, Yesterday
from coopera.robot.policy import HourFeedback, TaskFeedback, Verdict

QUESTION = Question("At 9 am bring them the", "Bring the", ("tea", "pen"))


def hour(clock, *items, offers=()):
    tasks = tuple(TaskFeedback("", item, None, index > 0) for index, item in enumerate(items))
    return HourFeedback(clock, "have tea", tasks, tuple(Verdict(offer, offer.item in items) for offer in offers))


@pytest.fixture
def observation(studio):
    return Observation(1, 9, np.zeros((5, 768, 1024, 3), np.uint8), "", "maya", home_view(studio))


def test_habit_offers_what_this_human_needed_around_this_hour(observation):
    habit = Habit()
    habit.start(Episode(seed=0, type=2, max_offers=5))
    assert habit.act(observation) == []
    habit.learn(Feedback(1, "maya", (hour(9, "kettle", "tea"), hour(10, "pen", "book"), hour(15, "mug", "bread"))))
    assert habit.act(observation) == [Offer("tea"), Offer("book")]
    assert habit.act(replace(observation, human_id="owen")) == []


def test_yesterday_offers_only_the_latest_needs_of_this_hour(observation):
    robot = Yesterday()
    robot.start(Episode(seed=0, type=2, max_offers=5))
    for day, need in enumerate(("tea", "pen"), start=1):
        robot.learn(Feedback(day, "maya", (hour(9, "kettle", need), hour(10, "pen", "book"))))
    assert robot.act(observation) == [Offer("pen")]
    assert robot.act(replace(observation, human_id="owen")) == []


def test_lookalike_offers_the_needs_of_the_hour_that_looked_nearest(observation):
    robot = Lookalike()
    robot.start(Episode(seed=0, type=2, max_offers=5))
    for clock, shade in ((9, 0), (10, 200)):
        assert robot.act(replace(observation, hour=clock, frames=observation.frames + shade)) == []
    robot.learn(Feedback(1, "maya", (hour(9, "kettle", "tea"), hour(10, "pen", "book"))))
    assert robot.act(replace(observation, frames=observation.frames + 150)) == [Offer("book")]
    assert robot.act(replace(observation, human_id="owen")) == []


def test_random_follows_its_seed(observation):
    offers = []
    for seed in (0, 0, 1):
        robot = Random()
        robot.start(Episode(seed=seed, type=1, max_offers=3))
        offers.append(robot.act(observation))
    assert offers[0] == offers[1] != offers[2]
    assert [offer.target in observation.home.surfaces for offer in offers[0]] == [True, True]


def test_each_night_changes_the_adapters_weights_and_the_predictions(fake_models, tiny_llama, observation, tmp_path):
    models = Models({**PRESETS["cpu"], "classifier": f"hf/{tiny_llama}"})
    robot = Coopera(models, Tuning(learning_rate=0.005))
    robot.start(Episode(seed=0, type=2, max_offers=5))
    weights, predictions = [], []
    for day in (1, 2):
        offers = robot.act(replace(observation, day=day))
        robot.learn(Feedback(day, "maya", (hour(9, "kettle", "tea", "mug", offers=offers),)))
        robot.save(tmp_path)
        weights.append([load_file(tmp_path / name / "adapter_model.safetensors") for name in ("intentions", "tasks")])
        predictions.append(models.classifier.probabilities("tasks", QUESTION))
    for before, after in zip(*weights, strict=True):
        assert all(not np.array_equal(before[name], after[name]) for name in before)
    untuned = models.classifier.probabilities("no such adapter", QUESTION)
    assert not np.allclose(untuned, predictions[0], rtol=0.01)
    assert not np.allclose(predictions[0], predictions[1], rtol=0.01)
    assert robot.explain().details["hours_studied"] == 2


def test_what_was_needed_in_the_same_scene_is_offered_the_next_day(fake_models, tiny_llama, observation):
    robot = Coopera(Models({**PRESETS["cpu"], "classifier": f"hf/{tiny_llama}"}), Tuning())
    robot.start(Episode(seed=0, type=2, max_offers=5))
    first = robot.act(observation)
    robot.learn(Feedback(1, "maya", (hour(9, "kettle", "harp", offers=first),)))
    assert robot.act(replace(observation, day=2, hour=15))[0] == Offer("harp")
    assert "harp" not in [offer.item for offer in robot.act(replace(observation, day=2, human_id="owen"))]


@pytest.mark.parametrize(("from_base", "studied"), [(False, [1, 2, 3, 3, 3]), (True, [1, 2, 3, 4, 5])])
def test_a_night_studies_a_bounded_past_unless_it_starts_from_the_base(
    fake_models, tiny_llama, observation, from_base, studied
):
    robot = Coopera(Models({**PRESETS["cpu"], "classifier": f"hf/{tiny_llama}"}), Tuning(replay=2, from_base=from_base))
    robot.start(Episode(seed=0, type=2, max_offers=5))
    for day, count in enumerate(studied, start=1):
        robot.act(replace(observation, day=day))
        robot.learn(Feedback(day, "maya", (hour(9, "kettle", "tea"),)))
        assert robot.explain().details["hours_studied"] == count


def test_the_item_in_the_hint_is_not_offered(fake_models, tiny_llama, observation):
    robot = Coopera(Models({**PRESETS["cpu"], "classifier": f"hf/{tiny_llama}"}), Tuning())
    robot.start(Episode(seed=0, type=1, max_offers=3))
    for item in observation.home.item_classes:
        offers = robot.act(replace(observation, hint=f"put the {item} on the counter"))
        assert offers
        assert all(offer.item != item and offer.target == "counter" for offer in offers)


def test_the_vision_model_sees_all_five_frames():
    frames = np.stack([np.full((768, 1024, 3), 40 * n, np.uint8) for n in range(5)])
    assert np.unique(mosaic(frames)).tolist() == [0, 40, 80, 120, 160]
