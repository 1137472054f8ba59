import json
from dataclasses import replace

import numpy as np
import pytest

from coopera import Episode, Feedback, Observation, Offer
from coopera.env.spaces import home_view
from coopera.errors import InputError
from coopera.home.loading import load_home
from coopera.models.roles import Models
from coopera.records.settings import make_settings
from coopera.robot.loading import load_policy
from coopera.robot.method import assistant, housemates
from coopera.robot.method.fitted import fitted
from coopera.robot.perception.impression import Impression
from coopera.robot.perception.sight import Sight
from coopera.robot.pictures import mosaic
from coopera.robot.policy import UNNAMED, HourFeedback, Question, Reaction, TaskFeedback, Verdict
from tests.conftest import DATA
from tests.fakes import save_wide_llama

HOME = home_view(load_home("flat", 1))
SEEN = Observation(1, 20, np.zeros(1), "", "maya", HOME)
USUAL = ("blanket", "biscuits", "phone")


@pytest.fixture(scope="module")
def wide_llama(tmp_path_factory):
    meta = fitted().classifier
    save_wide_llama(folder := tmp_path_factory.mktemp("wide"), [*meta.statements, *meta.items])
    return folder


@pytest.fixture
def make(fake_models, wide_llama, monkeypatch):
    """The robot always sees the remote control at the sofa. Here the frames are one number, which says who it is."""

    def see(_, observation):
        features = np.array([observation.frames[0], 0]) / 10
        return Impression({"den": 1}, {"sofa": 1}, {"remote control": 1}, features=features).with_hint(observation)

    monkeypatch.setattr(Sight, "see", see)
    for module in (assistant, housemates):
        monkeypatch.setattr(
            module, "same_person", lambda past, now: np.array([p[0] == np.float16(now[0]) for p in past])
        )

    def make(policy="coopera", collaboration=2, kind=None, **tuning):
        settings = make_settings(policy=policy, models={"classifier": f"hf/{wide_llama}"}, tuning=tuning, edition=0)
        given = Models(settings.models), settings.tuning
        robot = kind(*given) if kind else load_policy(policy, *given)
        robot.start(Episode(seed=0, type=collaboration, max_offers=2 * collaboration + 1))
        return robot

    return make


def live(robot, day, *needs, verdicts=(), reactions=(), intention="watch a film", **changes):
    robot.act(seen := replace(SEEN, day=day, **changes))
    tasks = tuple(TaskFeedback("", item, None, item in needs) for item in ("remote control", *needs))
    robot.learn(Feedback(day, seen.human_id, (HourFeedback(seen.hour, intention, tasks, verdicts),), True, reactions))


def chances(robot, **changes):
    robot.act(replace(SEEN, **{"day": 9} | changes))
    return dict.fromkeys(HOME.item_classes, 0) | {t["text"]: t["probability"] for t in robot.explain().details["tasks"]}


@pytest.mark.parametrize(("policy", "learns"), [("coopera", True), ("memory", True), ("no-tuning", False)])
def test_a_rare_taste_is_learnt(make, policy, learns):
    robot = make(policy)
    for day in (1, 2, 3):
        live(robot, day, *USUAL, "pencil")
    assert (Offer("pencil") in robot.act(replace(SEEN, day=4))) == learns


def test_tastes_cross_the_night_only_in_the_adapter(make, tmp_path):
    for drink in ("cocoa", "wine"):
        robot = make("no-traits")
        live(robot, 1, *USUAL, drink)
        (tmp_path / drink).mkdir()
        robot.save(tmp_path / drink)
    (tmp_path / "cocoa" / "memory.json").rename(tmp_path / "wine" / "memory.json")
    (swapped := make("no-traits")).load(tmp_path / "wine")
    assert chances(swapped) == chances(robot)
    assert chances(robot)["wine"] > 5 * chances(robot)["cocoa"]


def test_the_nights_notes_say_what_the_adapter_now_believes(make):
    live(robot := make(), 1, *USUAL, "cocoa")
    (change,), summary = robot.explain().details["changes"], robot.explain().summary
    assert (change["after"] > change["before"]) == (change["item"] in (*USUAL, "cocoa"))
    assert f"To watch a film: {change['item']} from {change['before']:.0%} to {change['after']:.0%}." in summary


def test_a_verdict_teaches_too(make):
    found = []
    for approved in (False, True):
        live(robot := make(), 1, *USUAL, "tablet", verdicts=(Verdict(Offer("tea", accept=False), approved),))
        found.append(chances(robot)["tea"])
    assert found[1] > 1.5 * found[0]


def test_each_human_has_notes_and_an_adapter_of_their_own(make, tmp_path):
    robot, resumed = make(), make()
    stranger = chances(robot, human_id="ida")
    for day, (human, drink) in enumerate([("maya", "cocoa"), ("owen", "wine")], 1):
        live(robot, day, *USUAL, drink, human_id=human)
    robot.save(tmp_path)
    resumed.load(tmp_path)
    assert chances(robot, human_id="ida") == stranger
    for human, drink, other in (("maya", "cocoa", "wine"), ("owen", "wine", "cocoa")):
        assert (own := chances(robot, human_id=human))[drink] > 5 * own[other]
        assert chances(resumed, human_id=human) == own


@pytest.mark.parametrize(
    ("tuning", "studied"), [({}, [1, 2, 2]), ({"modules": "attention", "from_base": True}, [1, 2, 3])]
)
def test_a_night_studies_a_bounded_past_unless_it_starts_from_the_base(make, tuning, studied):
    robot = make(replay=1, **tuning)
    for day, count in enumerate(studied, start=1):
        live(robot, day, "tea")
        assert robot.explain().details["hours_studied"] == count


def test_what_belongs_to_an_earlier_method_is_refused(make):
    with pytest.raises(InputError, match="takes only `replay`"):
        make(epochs=30)
    with pytest.raises(InputError, match="earlier method"):
        make("no-tuning").load(DATA / "format-1" / "run" / "nights" / "day-01" / "policy")


def test_a_robot_that_is_unsure_offers_less(make):
    robot = make("memory")
    for day, whim in enumerate(["iron", "pen", "towel", "soap", "candle", "book"], 1):
        live(robot, day, *USUAL, whim)
    assert {offer.item for offer in robot.act(replace(SEEN, day=7)) if offer.accept} == set(USUAL)


def test_in_type_1_the_hints_item_is_never_offered_and_a_thing_goes_to_its_own_place(make):
    robot = make(collaboration=1)
    for item in HOME.item_classes[::20]:
        offers = robot.act(replace(SEEN, hint=f"put the {item} on the counter"))
        assert len(offers) == 30
        assert all(offer.item != item and offer.target in HOME.surfaces for offer in offers)
    robot.act(seen := replace(SEEN, hint="put the book on the counter"))
    tasks = TaskFeedback("", "book", "counter", False), TaskFeedback("", "candle", "nightstand", True)
    robot.learn(Feedback(1, "maya", (HourFeedback(20, "read a book", tasks, ()),)))
    assert Offer("candle", "nightstand") in robot.act(replace(seen, day=2))


def test_it_asks_when_unsure_until_the_person_minds(make, tmp_path):
    robot, may_ask = make(), replace(SEEN, day=3, questions_left=2)
    assert not isinstance(make("no-asking").act(may_ask), Question)
    live(robot, 1, *USUAL, "cocoa")
    live(robot, 2, *USUAL, "wine")
    question = robot.act(may_ask)
    assert set(question.items) == {"cocoa", "wine"}
    offers = robot.act(replace(SEEN, day=3, answers={"cocoa": False, "wine": True}))
    assert (offers[0], Offer("cocoa") in offers) == (Offer("wine"), False)
    live(robot, 3, *USUAL, "wine", reactions=(Reaction(20, question, True),) * 6)
    robot.save(tmp_path)
    (resumed := make()).load(tmp_path)
    assert not isinstance(resumed.act(replace(may_ask, day=4)), Question)


def test_each_ablation_of_a_suite_lacks_its_ability(make):
    def lead_of_wine(policy, hours, name=UNNAMED):
        robot = make(policy)
        for day, (person, drink) in enumerate(hours, 1):
            live(robot, day, *USUAL, drink, human_id=name, frames=np.array([person]))
        found = chances(robot, human_id=name, frames=np.array([1]))
        return found["wine"] - found["cocoa"]

    two, changed = [(1, "wine"), (2, "cocoa")] * 2, [(1, "cocoa")] * 3 + [(1, "wine")] * 3
    assert lead_of_wine("coopera", two) > 0.3 + lead_of_wine("no-recognition", two)
    assert lead_of_wine("coopera", changed, "maya") > 0.03 + lead_of_wine("no-recency", changed, "maya")


def test_the_traits_depend_on_what_was_needed(make):
    found = []
    for drink in ("tea", "beer"):
        live(robot := make("memory"), 1, *USUAL, drink)
        assert drink in robot.explain().details["likes"]
        found.append(json.dumps(robot.explain().details["traits"]))
    assert found[0] != found[1]


def test_the_vision_model_sees_all_five_frames():
    frames = np.stack([np.full((768, 1024, 3), 40 * n, np.uint8) for n in range(5)])
    assert np.unique(mosaic(frames)).tolist() == [0, 40, 80, 120, 160]
