"""The method's hearing from end to end, with a listener that follows a script and a classifier that has no tastes."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from coopera import Episode, Feedback, GoTo, Observation
from coopera.env.spaces import home_view
from coopera.home.loading import load_home
from coopera.models.base import Tuning
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.robot.loading import load_policy
from coopera.robot.perception.impression import Impression
from coopera.robot.perception.sight import Sight
from coopera.robot.policy import HourFeedback, TaskFeedback

HOME = home_view(load_home("flat", 2))
SEEN = Observation(1, 20, np.zeros(1), "", "maya", HOME, person_at="coffee table", due=190)
USUAL = ("blanket", "biscuits", "phone")
COLD = "I've caught a stinker. I'll be sniffing for days, until Thursday."
LOST = "I had the tablet when I went to brush my teeth."
MEANT = {COLD: " tissues", LOST: " bathroom"}


class Scripted:
    def __init__(self):
        self.examples = []

    def score(self, prompt, stems, options):
        meant = [answer for text, answer in MEANT.items() if text in stems[0]]
        return np.array([[-1 if option in (*meant, " the") else -9 for option in options]] * len(stems), float)

    def probabilities(self, adapter, question):
        return expit(question.prior_logits)

    def tune(self, adapter, examples, tuning, seed):
        self.examples = examples
        return []

    def save(self, folder):
        pass


@pytest.fixture
def models(fake_models, monkeypatch):
    seen = Impression({"den": 1}, {"sofa": 1}, {"remote control": 1}, features=np.zeros(2))
    monkeypatch.setattr(Sight, "see", lambda *_: seen)
    for role in ("listener", "classifier"):
        monkeypatch.setattr(Models, role, Scripted())
    return Models(PRESETS["cpu"])


def started(models, name="coopera"):
    (robot := load_policy(name, models, Tuning())).start(Episode(seed=0, type=2, max_offers=5))
    return robot


def chance(robot, item, **changes):
    robot.act(replace(SEEN, **changes))
    return {task["text"]: task["probability"] for task in robot.explain().details["tasks"]}.get(item, 0)


def live(robot, day, *needs, heard=(), intention="watch a film"):
    robot.act(replace(SEEN, day=day, heard=heard))
    tasks = tuple(TaskFeedback("", item, None, item in needs) for item in ("remote control", *needs))
    robot.learn(Feedback(day, "maya", (HourFeedback(SEEN.hour, intention, tasks, (), heard),)))


@pytest.mark.parametrize(("name", "hears"), [("coopera", True), ("no-driving", True), ("no-hearing", False)])
def test_a_hint_calls_for_what_the_listener_finds_likeliest(models, name, hears):
    assert (chance(started(models, name), "tissues", heard=(COLD,)) > 0.5) == hears


@pytest.mark.parametrize(("name", "drives"), [("coopera", True), ("no-driving", False)])
def test_only_the_ablation_leaves_its_offers_to_the_searcher(models, name, drives):
    assert isinstance(started(models, name).act(SEEN), GoTo) == drives


def test_a_need_that_a_remark_explains_teaches_no_taste(models):
    live(started(models), 1, *USUAL, "tissues", heard=(COLD,))
    (lesson,) = models.classifier.examples
    weights = dict(zip(lesson.question.candidates, lesson.weights, strict=True))
    assert weights["tissues"] < 0.1 < 0.9 < weights["biscuits"]


def test_in_type_1_a_hint_calls_for_nothing(models, monkeypatch):
    monkeypatch.setattr(Sight, "see", lambda *_: Impression(features=np.zeros(2)))
    (robot := started(models)).act(replace(SEEN, hint="Put the remote control on the coffee table", heard=(COLD,)))
    assert robot.explain().details["understood"]["remarks"][0].get("calls_for", {}).keys() <= {"wish"}


@pytest.mark.parametrize("name", ["coopera", "no-tuning"])
def test_a_note_is_saved_and_holds_until_its_weekday(models, tmp_path, name):
    live(robot := started(models, name), 1, *USUAL, "tissues", heard=(COLD,))
    robot.save(tmp_path)
    (robot := started(models, name)).load(tmp_path)
    for day in (2, 3):
        assert chance(robot, "tissues", day=day) > 0.5
        live(robot, day, *USUAL, "tissues")
    assert chance(robot, "tissues", day=4) < 0.4  # the usual chance for a film


def test_what_the_person_fetches_corrects_a_misheard_hint_at_once(models):
    found, itch = [], replace(SEEN, hour=19, heard=("I'll be itching like this all day today.",))
    for item in ("stopwatch", "tea"):
        (robot := started(models)).act(itch)
        robot.act(replace(itch, seconds=191, due=None, fetched=(*USUAL, item)))
        found.append(chance(robot, "stopwatch"))
    assert found[0] > 0.05 > 0.01 > found[1]


@pytest.mark.parametrize("name", ["coopera", "no-hearing"])
def test_a_surprising_thing_that_was_fetched_twice_is_likelier_for_the_rest_of_the_day(models, name):
    robot = started(models, name)
    for hour in (18, 19):
        robot.act(replace(SEEN, hour=hour))
        robot.act(replace(SEEN, hour=hour, seconds=191, due=None, fetched=(*USUAL, "honey")))
    assert chance(robot, "honey") > 3 * chance(started(models, name), "honey")


@pytest.mark.parametrize(("name", "hears"), [("coopera", True), ("no-hearing", False)])
@pytest.mark.parametrize("text", [COLD, LOST, "Time for the crossword."])
def test_no_words_reach_the_ablation(models, name, hears, text):
    thoughts = []
    for heard in ((), (text,)):
        live(robot := started(models, name), 1, *USUAL, heard=heard)
        skill, details = robot.act(replace(SEEN, day=2, heard=heard)), robot.explain().details
        thoughts.append((skill, details["intentions"], details["tasks"]))
    assert (thoughts[0] != thoughts[1]) == hears


def test_looking_back_calls_for_what_that_hour_had(models):
    robot = started(models)
    for day, drink in enumerate(("cocoa", "lemonade"), start=1):
        live(robot, day, *USUAL, drink)
    for when, drink in (("on Monday", "cocoa"), ("yesterday", "lemonade")):
        again = f"I could do with whatever I was drinking {when} while I was watching a film."
        assert chance(robot, drink, day=3, hour=19 + (drink == "cocoa"), heard=(again,)) > 0.5


def test_fetch_looks_first_in_the_room_where_a_thing_was_left(models):
    skill = started(models).act(replace(SEEN, heard=(LOST,)))
    assert {surface.name: surface.room for surface in HOME.floor_plan}[skill.place] == "bathroom"
