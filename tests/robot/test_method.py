import json
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file
from scipy.special import logit

from coopera import Episode, Feedback, Observation, Offer
from coopera.env.spaces import home_view
from coopera.home.loading import load_home
from coopera.models.roles import Models
from coopera.records.settings import make_settings
from coopera.robot.loading import load_policy
from coopera.robot.method.fitted import FILE, fitted
from coopera.robot.pictures import mosaic
from coopera.robot.policy import UNNAMED, HourFeedback, Question, Reaction, TaskFeedback
from tests.robot.test_policies import hour

HOME = home_view(load_home("flat", 1))
SEEN = Observation(1, 9, np.zeros((5, 48, 64, 3), np.uint8), "", "maya", HOME)


@pytest.fixture
def make(fake_models, tiny_llama):
    def make(policy="coopera", collaboration=2, **tuning):
        settings = make_settings(policy=policy, models={"classifier": f"hf/{tiny_llama}"}, tuning=tuning, edition=0)
        robot = load_policy(policy, Models(settings.models), settings.tuning)
        robot.start(Episode(seed=0, type=collaboration, max_offers=2 * collaboration + 1))
        return robot

    return make


def live(robot, day, *items, human="maya", clock=9):
    offers = robot.act(replace(SEEN, day=day, hour=clock, human_id=human))
    robot.learn(Feedback(day, human, (hour(clock, *items),)))
    return offers


def chances(robot, **changes):
    robot.act(replace(SEEN, **changes))
    noted = robot.explain().details
    return {task["text"]: task["probability"] for task in noted["tasks"]}, noted["priors"]


def test_each_night_changes_the_adapter_and_moves_a_need_above_its_prior(make, tmp_path):
    robot, weights = make(), []
    for day in (1, 2):
        live(robot, day, "pot", "screwdriver")
        robot.save(tmp_path)
        weights.append(load_file(tmp_path / "tasks" / "adapter_model.safetensors"))
    assert all(not np.array_equal(weights[0][name], weights[1][name]) for name in weights[0])
    assert robot.explain().details["likes"] == "screwdriver"
    filtered, priors = chances(robot, day=3)
    evidence = {item: logit(chance) - priors[item] for item, chance in filtered.items()}
    assert evidence["screwdriver"] == max(evidence.values()) > 0.02


def test_each_human_has_a_memory_and_an_adapter_of_their_own(make, tmp_path):
    robot, resumed = make(), make()
    stranger = chances(robot, day=3, human_id="ida")
    live(robot, 1, "pot", "screwdriver")
    live(robot, 2, "pot", "iron", human="owen")
    robot.save(tmp_path)
    resumed.load(tmp_path)
    assert chances(robot, day=3, human_id="ida") == stranger
    for human, need in (("maya", "screwdriver"), ("owen", "iron")):
        assert robot.act(replace(SEEN, day=3, human_id=human))[0] == Offer(need)
        assert chances(resumed, day=3, human_id=human) == chances(robot, day=3, human_id=human)


@pytest.mark.parametrize(("from_base", "studied"), [(False, [1, 2, 3, 3, 3]), (True, [1, 2, 3, 4, 5])])
def test_a_night_studies_a_bounded_past_unless_it_starts_from_the_base(make, from_base, studied):
    robot = make(replay=2, from_base=from_base, epochs=1)
    for day, count in enumerate(studied, start=1):
        live(robot, day, "pot", "tea")
        assert robot.explain().details["hours_studied"] == count


def test_a_robot_that_is_unsure_offers_less(make):
    robot = make("no-tuning")
    for day, whim in enumerate(["iron", "pen", "towel", "soap", "candle", "book"], 1):
        live(robot, day, "pot", "screwdriver", whim)
    assert [offer.item for offer in robot.act(replace(SEEN, day=7)) if offer.accept] == ["screwdriver"]


def test_in_type_1_the_hints_item_is_never_offered_and_a_thing_goes_to_its_own_place(make):
    robot = make("no-tuning", collaboration=1)
    for item in HOME.item_classes[::9]:
        offers = robot.act(replace(SEEN, hint=f"put the {item} on the counter"))
        assert len(offers) == 20
        assert all(offer.item != item and offer.target in HOME.surfaces for offer in offers)
    seen = replace(SEEN, hint="put the pen on the counter")
    robot.act(seen)
    tasks = TaskFeedback("", "pen", "counter", False), TaskFeedback("", "screwdriver", "nightstand", True)
    robot.learn(Feedback(1, "maya", (HourFeedback(9, "write", tasks, ()),)))
    assert robot.act(replace(seen, day=2))[0] == Offer("screwdriver", "nightstand")


def test_it_asks_when_unsure_until_the_person_minds(make, tmp_path):
    robot, may_ask = make("no-tuning"), replace(SEEN, questions_left=2)
    live(robot, 1, "pot", "screwdriver")
    live(robot, 2, "pot", "iron")
    question = robot.act(replace(may_ask, day=3))
    assert set(question.items) == {"screwdriver", "iron"}
    offers = robot.act(replace(SEEN, day=3, answers={"screwdriver": False, "iron": True}))
    assert offers[0] == Offer("iron")
    assert Offer("screwdriver") not in offers
    robot.learn(Feedback(3, "maya", (hour(9, "pot", "iron"),), reactions=(Reaction(9, question, True),) * 6))
    robot.save(tmp_path)
    (resumed := make("no-tuning")).load(tmp_path)
    assert not isinstance(resumed.act(replace(may_ask, day=4)), Question)


def test_each_ablation_of_a_suite_lacks_its_ability(make):
    def frames(person, day):
        height, width = SEEN.frames.shape[1:3]
        looks, clothes = (np.random.default_rng(seed).integers(256, size=(3, 4, 3)) for seed in (person, 9 + day))
        return SEEN.frames + (0.7 * looks + 0.3 * clothes).astype(np.uint8).repeat(height // 3, 0).repeat(width // 4, 1)

    def after(policy, hours):
        robot = make(policy, epochs=1)
        for day, person, need in hours:
            robot.act(replace(SEEN, day=day, frames=frames(person, day), human_id=UNNAMED))
            robot.learn(Feedback(day, UNNAMED, (hour(9, "pot", "pan", "knife", "cutting board", need),)))
        return robot

    def recalled(policy, hours):
        """The last need of the three hours that count most, from the least."""
        (robot := after(policy, hours)).act(replace(SEEN, day=9, frames=frames(0, 9), human_id=UNNAMED))
        return [then["needs"][-1] for then in robot.explain().details["precedents"]]

    two = [(day, day % 2, ("screwdriver", "iron")[day % 2]) for day in range(1, 8)]
    assert recalled("coopera", two) == ["screwdriver"] * 3 != recalled("no-recognition", two)
    changed = [(1, 0, "screwdriver"), (6, 0, "iron")]  # day 6 is a Saturday, and so less like day 9
    assert (recalled("coopera", changed)[-1], recalled("no-recency", changed)[-1]) == ("iron", "screwdriver")
    may_ask = replace(SEEN, day=3, human_id=UNNAMED, questions_left=2)
    assert isinstance(after("coopera", two[:2]).act(may_ask), Question)
    assert not isinstance(after("no-asking", two[:2]).act(may_ask), Question)


def test_the_traits_depend_on_what_was_done(make):
    found = []
    for intention in ("read a book with a cup of tea", "watch the news"):
        robot = make("no-tuning")
        robot.act(SEEN)
        robot.learn(Feedback(1, "maya", (replace(hour(9, "pot", "tea"), intention=intention),)))
        found.append(json.dumps(robot.explain().details["traits"]))
    assert found[0] != found[1]


def test_the_shipped_file_is_small_and_is_written_as_it_is_read(tmp_path):
    (tmp_path / "again.npz").write_bytes(fitted().as_bytes())
    assert FILE.stat().st_size < 20e6
    assert np.array_equal(fitted(tmp_path / "again.npz").heads.held.values, fitted().heads.held.values)
    np.savez(tmp_path / "pickled.npz", **{**np.load(FILE), "encoder": np.array(object())})
    with pytest.raises(ValueError, match="allow_pickle"):
        fitted(tmp_path / "pickled.npz")


def test_the_vision_model_sees_all_five_frames():
    frames = np.stack([np.full((768, 1024, 3), 40 * n, np.uint8) for n in range(5)])
    assert np.unique(mosaic(frames)).tolist() == [0, 40, 80, 120, 160]
