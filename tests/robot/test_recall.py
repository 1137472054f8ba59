import numpy as np
import pytest

from coopera.robot.method import filters
from coopera.robot.method.memory import Experience, Inference
from coopera.robot.method.perception import Percept
from coopera.robot.method.recall import RecallQuery, recall, thumbnail, thumbnail_distances
from coopera.robot.policy import HourFeedback, TaskFeedback
from tests.fakes import HashEmbedder


def frames(shade):
    return np.full((5, 48, 64, 3), shade, np.uint8)


def lived(day, hour, shade, intention, *needs):
    tasks = tuple(TaskFeedback("", item, None, item != "own") for item in ("own", *needs))
    return Experience(
        day=day,
        human_id="maya",
        thought=Inference(hour=hour, sight=Percept()),
        thumbnail="" if shade is None else thumbnail(frames(shade)),
        truth=HourFeedback(hour, intention, tasks, ()),
    )


PAST = [lived(1, 9, 0, "have tea", "mug"), lived(1, 20, 200, "knit", "yarn"), lived(2, 20, 201, "sew", "yarn", "pins")]


def recalled(hour, shade, past=PAST, intention=""):
    return recall(
        HashEmbedder(), past, RecallQuery(hour, "at home", "" if shade is None else thumbnail(frames(shade)), intention)
    )


def test_unlikeness_is_the_root_mean_square_of_the_difference():
    assert thumbnail_distances(thumbnail(frames(51)), [thumbnail(frames(n)) for n in (51, 0, 255)]) == pytest.approx(
        [0, 0.2, 0.8]
    )


def test_what_looked_the_same_counts_for_more_than_the_clock():
    assert [(p.intention, p.needs) for p in recalled(9, 201)] == [("knit", ("yarn",)), ("sew", ("yarn", "pins"))]


def test_in_a_new_place_or_without_frames_the_clock_decides():
    unseen = [lived(1, 9, None, "have tea"), lived(1, 20, None, "knit")]
    for shade, past in ((100, PAST), (None, unseen)):
        assert recalled(9, shade, past)[-1].intention == "have tea"
    assert sum(p.weight for p in recalled(9, 100)) < 0.3 < 0.8 < sum(p.weight for p in recalled(9, 0))


def test_a_known_intention_decides_between_hours_that_look_alike():
    assert [p.intention for p in recalled(20, 201, intention="knit")] == ["knit"]


def test_precedents_lean_the_classifier_towards_what_they_agree_on():
    thought = Inference(hour=20, sight=Percept(), precedents=recalled(20, 201))
    both, one, neither = filters.about_tasks("", thought, ["yarn", "pins", "mug"]).prior_logits
    assert both == pytest.approx(np.log(0.95 / 0.05), abs=0.02) == -neither
    assert 0 < one < 0.5
    assert filters.about_tasks("", Inference(hour=20, sight=Percept()), ["yarn"]).prior_logits == (0,)


@pytest.mark.parametrize("seed", range(20))
def test_no_past_makes_a_leaning_certain(seed):
    dice = np.random.default_rng(seed)
    past = [lived(day, int(dice.integers(9, 11)), int(dice.integers(3)), "knit", "yarn") for day in range(1, 9)]
    thought = Inference(hour=9, sight=Percept(), precedents=recalled(9, int(dice.integers(3)), past))
    assert 1 <= len(thought.precedents) <= 3
    assert np.abs(filters.about_tasks("", thought, ["yarn", "mug"]).prior_logits).max() < 3
