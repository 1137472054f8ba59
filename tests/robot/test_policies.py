from dataclasses import replace

import numpy as np
import pytest

from coopera import Episode, Feedback, Observation, Offer
from coopera.env.spaces import home_view
from coopera.robot.model_free import Habit, Lookalike, Random, Yesterday
from coopera.robot.policy import HourFeedback, TaskFeedback, Verdict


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
