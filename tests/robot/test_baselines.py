"""Each built-in policy lacks what it is meant to lack, and nothing else."""

import json
from dataclasses import replace

import numpy as np
import pytest

from coopera import Episode, Feedback, Observation
from coopera.env.episode import load_cast
from coopera.env.spaces import home_view
from coopera.models import image_encoder
from coopera.models.base import Picture, Tuning
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.robot.loading import load_policy
from coopera.robot.policy import HourFeedback, TaskFeedback
from coopera.robot.privileged import Briefing
from coopera.robot.registry import BUILT_IN
from coopera.runner.needs import roles_needed
from tests.conftest import SHORT, coopera
from tests.fakes import PixelEncoder, TeachableModel

TRUTH = HourFeedback(
    9, "brew oolong", (TaskFeedback("", "kettle", None, False), TaskFeedback("", "vase", None, True)), ()
)
READ = {"intention": "They want to", "held": "They are holding", "time": "It is the"}
ALL = {"frames", "history", "traits", "tuning", *READ}


class Spy(TeachableModel, PixelEncoder):
    """Plays the encoder, the vision model and the classifier, and notes what it is shown and whether it is tuned."""

    def __init__(self):
        super().__init__()
        self.used = set()

    def encode(self, image):
        self.used.add("frames")
        return super().encode(image)

    def generate(self, prompt, stems, **options):
        self.used.add("writing")
        return super().generate(prompt, stems, **options)

    def score(self, prompt, stems, options):
        self.used |= {"second look" for part in prompt if isinstance(part, Picture)}
        return super().score(prompt, stems, options)

    def probabilities(self, adapter, question):
        self.used |= {name for name, words in READ.items() if any(words in text for text in question.statements)}
        return np.linspace(0.9, 0.1, len(question.candidates))

    def tune(self, adapter, examples, tuning, seed):
        self.used |= {"tuning"} if examples else set()
        return []


@pytest.fixture
def spy(fake_models, monkeypatch):
    spy = Spy()
    for role in ("vision", "classifier"):
        monkeypatch.setattr(Models, role, spy)
    monkeypatch.setattr(image_encoder, "ImageEncoder", lambda name: spy)
    return spy


def two_days(name, spy, home, **options):
    """Return the second day's offers and notes."""
    robot = load_policy(name, Models(PRESETS["cpu"]), Tuning(), **options)
    observation = Observation(1, 9, np.zeros((5, 768, 1024, 3), np.uint8), "", "maya", home_view(home))
    robot.start(Episode(seed=0, type=2, max_offers=5, days=2))
    if BUILT_IN[name].privileged:
        robot.reveal(Briefing("brew oolong kettle vase"))
    robot.act(observation)
    robot.learn(Feedback(1, "maya", (TRUTH,)))
    spy.used |= {"traits"} & robot.explain().details.keys()
    offers = robot.act(replace(observation, day=2))
    spy.used |= {"history" for precedent in robot.explain().details["precedents"] if precedent["day"] == 1}
    spy.used |= {"needs" for precedent in robot.explain().details["precedents"] if precedent["needs"] == ("vase",)}
    return offers, robot.explain()


@pytest.mark.parametrize(
    ("name", "lacks"),
    [
        ("coopera", set()),
        ("memory", {"tuning", *READ}),
        ("prompting", {"traits", "tuning", *READ}),
        ("finetuning", ALL - {"frames"}),
        ("oracle", set()),
        ("unfiltered", {"tuning", *READ}),
        ("intention-agnostic", {"intention"}),
        ("human-agnostic", {"intention", "held"}),
        ("no-tuning", {"traits", "tuning"}),
        ("no-traits", {"traits"}),
        ("no-context", {"history"}),
        ("train-last", {"tuning"}),
        ("frozen", {"history", "traits", "tuning"}),
        ("blind", {"frames"}),
    ],
)
def test_what_each_policy_uses(spy, studio, name, lacks):
    (offers, notes), entry = two_days(name, spy, studio), BUILT_IN[name]
    more = {"writing": entry.writes, "needs": name in ("memory", "prompting")}
    assert spy.used == ALL - lacks | {what for what, is_used in more.items() if is_used}
    assert (entry.frames, "classifier" in entry.roles) == ("frames" in spy.used, "time" in spy.used)
    assert all(offer.accept for offer in offers) == (name in ("prompting", "finetuning", "unfiltered"))
    assert spy.taught == ({" brew oolong\n", " vase"} if name == "finetuning" else set())
    assert notes.summary.startswith("use the ") == (name == "intention-agnostic")


def test_a_second_opinion_looks_writes_an_intention_and_proposes_items(spy, studio):
    alone = two_days("coopera", spy, studio)[1]
    helped = two_days("coopera", spy, studio, second_opinion=True)[1]
    assert spy.used == ALL | {"second look", "writing"}
    assert len(helped.details["intentions"]) == len(alone.details["intentions"]) + 1
    assert alone.details["tasks"] != helped.details["tasks"]


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ({}, False),
        ({"second_opinion": True}, True),
        ({"preset": "gpu"}, True),
        ({"models": {"vision": "hf/a/b"}}, True),
    ],
)
def test_any_vision_model_but_the_cpu_presets_is_asked(given, asked):
    settings = make_settings(**given)
    assert ("vision" in roles_needed(settings, load_cast(settings))) == asked


@pytest.fixture
def run(fake_models, tiny_llama, tmp_path):
    def run(policy, *more):
        model = ("--model", f"classifier=hf/{tiny_llama}")
        return coopera("run", *SHORT, "--hours", 9, *model, "--policy", policy, "--out", tmp_path / policy, *more)

    return run


def adapter(folder, night):
    return (RunFolder(folder).checkpoint(night) / "tasks" / "adapter_model.safetensors").read_bytes()


def test_the_oracle_is_told_the_intention_and_is_marked(run, tmp_path):
    assert "oracle (privileged)" in run("oracle").out
    assert all(hour.notes.summary == hour.intention for hour in RunFolder(tmp_path / "oracle").hours())
    assert "oracle (privileged)" in coopera("compare", tmp_path / "oracle", "--format", "latex").out


def test_wrong_person_has_another_humans_learning_of_the_same_night(run, tmp_path):
    assert run("wrong-person").status == 0
    own, donor = tmp_path / "wrong-person", tmp_path / "wrong-person-donor"
    assert [RunFolder(folder).cast.humans[0].id for folder in (own, donor)] == ["maya", "owen"]
    assert [adapter(own, night) for night in (1, 2)] == [adapter(donor, night) for night in (1, 2)]
    memories = [(RunFolder(folder).checkpoint(2) / "memory.json").read_text() for folder in (own, donor)]
    assert memories[0] == memories[1].replace('"owen"', '"maya"')
    refused = run("wrong-person", "--human", "owen", "--donor", donor, "--out", tmp_path / "again")
    assert (refused.status, "it has learnt about owen too" in refused.err) == (2, True)


def test_train_once_replays_every_day_with_the_last_nights_adapters(run, tmp_path):
    assert json.loads(run("train-once", "--json").out)["caveat"] == "in-sample"
    assert not (RunFolder(tmp_path / "train-once-donor").checkpoint(1) / "tasks").exists()
    assert adapter(tmp_path / "train-once", 1) == adapter(tmp_path / "train-once-donor", 2)


def test_the_help_names_every_policy(monkeypatch):
    monkeypatch.setenv("COLUMNS", "600")
    text = coopera("run", "--help").out
    assert [name for name in BUILT_IN if name not in text] == []
