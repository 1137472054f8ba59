import numpy as np
import pytest

from coopera.robot.method.fitted import fitted
from coopera.robot.method.memory import Experience, Inference, pack
from coopera.robot.method.places import Places
from coopera.robot.method.recall import cues, favouring_recent, recall, seen_before, vote
from coopera.robot.method.strangers import activity_of, expected_activities
from coopera.robot.perception.impression import Impression, Percept
from coopera.robot.perception.recognition import same_person
from coopera.robot.perception.weights import weights
from coopera.robot.policy import HourFeedback, TaskFeedback

VIEWS = np.linalg.qr(np.random.default_rng(0).normal(size=(768, 3)))[0].T
SURFACES = ("counter", "desk", "low shelf", "sideboard")


def lived(day, hour, *items, furniture="sofa", view=None, targets=()):
    pairs = zip(items, targets or [None] * len(items), strict=True)
    tasks = tuple(TaskFeedback("", item, target, item != items[0]) for item, target in pairs)
    return Experience(
        day=day,
        human_id="maya",
        thought=Inference(hour=hour, sight=Percept(furniture=furniture)),
        truth=HourFeedback(hour, "rest", tasks, ()),
        features="" if view is None else pack(view),
    )


def shares(past, seen, day=3, hour=20):
    cued = cues(past, seen, {}, day, hour)
    return [
        share for _, share in favouring_recent(recall(fitted().person.recall, past, seen, cued, np.ones(len(past))))
    ]


@pytest.mark.parametrize(
    "other",
    [
        lived(2, 20, "book", "tea"),
        lived(2, 20, "yarn", "tea", furniture="desk"),
        lived(2, 19, "yarn", "tea"),
        lived(1, 20, "yarn", "tea"),
    ],
)
def test_an_hour_counts_for_less_if_its_item_place_or_time_was_another(other):
    same, less = shares([lived(2, 20, "yarn", "tea"), other], Impression(held={"yarn": 1}, furniture={"sofa": 1}))
    assert same > less


def test_later_days_take_from_their_own_activitys_share_alone():
    hours = [(1, "nap"), (1, "rest"), (5, "rest")]
    nap, old, new = favouring_recent([(lived(d, 9, "mug").model_copy(update={"activity": a}), 0.3) for d, a in hours])
    assert (nap[1], old[1] + new[1]) == pytest.approx((0.3, 0.6))
    assert new[1] > 2 * old[1]


def test_the_very_same_view_outvotes_the_same_hour():
    past = [lived(2, 20, "yarn", "tea", view=VIEWS[1]), lived(2, 10, "yarn", "juice", view=VIEWS[0])]
    by_clock, by_view = shares(past, Impression(features=VIEWS[0]))
    assert by_view > 2 * by_clock


def test_hours_of_the_same_looks_are_taken_for_one_person_once_the_household_is_known():
    dice = np.random.default_rng(0)
    people = dice.normal(size=(3, weights().looks.shape[1])) / 30
    past = [people[n % 3] + dice.normal(size=len(people[0])) / 100 for n in range(9)]
    assert (same_person(past, people[1]) > 0.5).tolist() == [False, True, False] * 3
    assert same_person(past[:2], people[1]).tolist() == [1, 1]
    assert same_person(past, np.zeros(0)).tolist() == [1] * 9


def test_only_the_very_same_view_has_been_seen_before():
    past = [lived(1, 9, "mug", view=VIEWS[0]), lived(1, 10, "pen", view=VIEWS[1])]
    assert seen_before(past, Impression(features=VIEWS[0])).held == "mug"
    assert seen_before(past, Impression(features=0.98 * VIEWS[0] + 0.2 * VIEWS[2])) is None
    assert seen_before(past, Impression()) is None


@pytest.mark.parametrize("seed", range(10))
def test_no_past_makes_the_vote_certain(seed):
    dice = np.random.default_rng(seed)
    past = [lived(day, int(dice.integers(9, 22)), "yarn", "tea", view=dice.choice(VIEWS)) for day in range(1, 40)]
    voters = zip([then.needs for then in past], shares(past, Impression(features=VIEWS[0]), day=40), strict=True)
    chances = vote(list(voters), {"cocoa": 1.0})
    assert 0 < chances["cocoa"] == pytest.approx(1 - chances["tea"])


def test_strangers_tell_the_activity_from_the_item_the_furniture_and_the_clock():
    def likeliest(held, furniture, hour):
        chances = expected_activities(fitted().activities, Impression(held={held: 1}, furniture={furniture: 1}), hour)
        assert sum(chances.values()) == pytest.approx(1)
        return max(chances, key=chances.get)

    assert "watch" in likeliest("remote control", "sofa", 20)
    assert "read" in likeliest("book", "armchair", 15)
    assert likeliest("harp", "stage", 9) != likeliest("harp", "stage", 20)
    assert "film" in activity_of(fitted().activities, "Watch a film about bees")


def test_a_thing_goes_where_it_went_or_where_its_kind_is_kept():
    past = [lived(1, 9, "pen", "plate", "blanket", targets=("desk", "sideboard", "attic"))]
    places = Places(fitted().homes, past, Percept(held="notebook", target="low shelf"), SURFACES)
    assert [places.of(item)[0] for item in ("plate", "fork", "harp")] == ["sideboard", "sideboard", "low shelf"]
    assert places.of("plate")[1] > places.of("fork")[1]
    assert places.of("blanket")[0] in SURFACES


def test_things_follow_the_hint_for_someone_who_gathers_them():
    past = [lived(1, 9, "pen", "tea", "mug", targets=("desk",) * 3)]
    assert Places(fitted().homes, past, Percept(held="book", target="counter"), SURFACES).of("tea")[0] == "counter"
