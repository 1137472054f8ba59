from collections import Counter, defaultdict

import gymnasium
import pytest

from coopera import Offer
from coopera.env.recorded import recorded_episode
from coopera.errors import InputError
from coopera.human.repertoire import repertoire
from coopera.records.settings import make_settings

THREE = ["olga", "dmitri", "emeka"]


def lived(household, humans=THREE):
    """List each hour's truth, observation and feedback."""
    hours, ended = [], False
    with gymnasium.make("coopera/Assist-v1", frames=False, humans=humans, household=household) as env:
        seen, _ = env.reset(seed=0)
        while not ended:
            truth = env.unwrapped.planned
            following, _, ended, _, info = env.step([Offer("tea"), Offer("radio")])
            hours.append((truth, seen, info["feedback"]))
            seen = following
    return hours


@pytest.fixture(scope="module")
def unnamed():
    return lived("unnamed")


def test_three_take_turns_in_their_own_recorded_hours_so_no_frame_is_new(unnamed):
    own = {
        (h.planned.human_id, h.planned.day, h.planned.plan.hour): h.planned
        for n in THREE
        for h in recorded_episode(n, 2)[1]
    }
    assert [(seen["day"], seen["hour"]) for _, seen, _ in unnamed] == [
        (d, h) for d in range(1, 6) for h in range(9, 22)
    ]
    assert min(Counter(truth.human_id for truth, *_ in unnamed)[name] for name in THREE) > 13
    for truth, *_ in unnamed:
        alone = own[truth.human_id, truth.day, truth.plan.hour]
        assert (truth.layout, truth.start) == (alone.layout, alone.start)
        assert truth.plan.tasks[0].model_dump(exclude={"text"}) == alone.plan.tasks[0].model_dump(exclude={"text"})
        assert {task.item for task in truth.plan.tasks} == {task.item for task in alone.plan.tasks}


def test_nothing_but_the_needs_tells_who_it_is(unnamed):
    wordings = defaultdict(set)
    for truth, seen, feedback in unnamed:
        assert seen["human_id"] == feedback.human_id == "someone"
        assert not any(word in f"{seen}{feedback}".lower() for word in (*THREE, " her ", " his "))
        (hour,) = feedback.hours
        assert [task.item for task in hour.tasks[1:]] == sorted(task.item for task in hour.tasks[1:])
        for task in hour.tasks:
            wordings[truth.plan.activity, task.item].add(task.text)
        assert (
            hour.intention == truth.plan.activity
            or hour.intention in repertoire(1).activities[truth.plan.activity].like
        )
    assert {len(texts) for texts in wordings.values()} == {1}


def test_names_given_differ_in_the_names_alone(unnamed):
    for (truth, seen, feedback), (_, hidden, untold) in zip(lived("named", THREE[::-1]), unnamed, strict=True):
        assert seen["human_id"] == feedback.human_id == truth.human_id
        assert (seen["hour"], feedback.hours) == (hidden["hour"], untold.hours)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"edition": 0}, "--edition 1"),
        ({"type": 1}, "takes type 2"),
        ({"reactive": True}, "not reactive"),
        ({"humans": "olga"}, "two or more humans"),
        ({"feedback": "nightly"}, "after their own hour"),
        ({"drift": True}, "not both"),
        ({"homes": ["flat", "loft"]}, "one home"),
    ],
)
def test_what_does_not_fit_a_household_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        make_settings(**{"edition": 1, "household": "unnamed", "humans": THREE, "homes": "flat"} | settings)


def test_people_of_different_homes_make_no_household():
    with pytest.raises(InputError, match="same home"):
        gymnasium.make("coopera/Assist-v1", frames=False, split="dev", household="named")
