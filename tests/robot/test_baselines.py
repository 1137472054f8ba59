"""Each built-in policy lacks what it is meant to lack, and nothing else."""

import json
from dataclasses import replace

import numpy as np
import pytest

from coopera import Episode, Feedback, Observation
from coopera.env.spaces import home_view
from coopera.models.base import Picture, Tuning
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.records.run_folder import RunFolder
from coopera.robot.loading import load_policy
from coopera.robot.policy import HourFeedback, TaskFeedback
from coopera.robot.registry import BUILT_IN
from tests.conftest import SHORT, coopera
from tests.fakes import TeachableModel

TRUTH = HourFeedback(
    9, "brew oolong", (TaskFeedback("", "kettle", None, False), TaskFeedback("", "vase", None, True)), ()
)
ALL = {"frames", "history", "traits", "context", "intentions", "tasks"}


class Spy(TeachableModel):
    """Plays the vision model and the classifier, and notes what it is shown and which adapters are tuned."""

    def __init__(self):
        super().__init__()
        self.used = set()

    def generate(self, prompt, stems, **options):
        self.used |= {"traits" for stem in stems if stem == "This person likes"}
        return super().generate(prompt, stems, **options)

    def score(self, prompt, stems, options):
        self.used |= {"frames" for part in prompt if isinstance(part, Picture)}
        self.used |= {"history" for part in prompt if "To brew oolong" in str(part)}
        return super().score(prompt, stems, options)

    def probabilities(self, adapter, question):
        self.used |= {"context"} if "they are" in question.context else set()
        return np.linspace(0.9, 0.1, len(question.candidates))

    def tune(self, adapter, examples, tuning, seed):
        self.used |= {adapter} if examples else set()
        self.used |= {"context" for example in examples if "they are" in example.question.context}
        return []


@pytest.mark.parametrize(
    ("name", "lacks"),
    [
        ("coopera", set()),
        ("prompting", {"traits", "context", "intentions", "tasks"}),
        ("finetuning", ALL - {"frames"}),
        ("oracle", {"intentions"}),
        ("unfiltered", {"context", "intentions", "tasks"}),
        ("intention-agnostic", {"intentions"}),
        ("human-agnostic", {"context"}),
        ("no-traits", {"traits"}),
        ("no-context", {"history"}),
        ("train-last", {"intentions", "tasks"}),
        ("frozen", {"history", "traits", "intentions", "tasks"}),
        ("blind", {"frames"}),
    ],
)
def test_what_each_policy_uses(fake_models, studio, name, lacks, monkeypatch):
    spy = Spy()
    for role in ("vision", "classifier"):
        monkeypatch.setattr(Models, role, spy)
    robot = load_policy(name, Models(PRESETS["cpu"]), Tuning())
    observation = Observation(1, 9, np.zeros((5, 768, 1024, 3), np.uint8), "", "maya", home_view(studio))
    robot.start(Episode(seed=0, type=2, max_offers=5, days=2))
    robot.act(observation)
    robot.learn(Feedback(1, "maya", (TRUTH,)))
    offers = robot.act(replace(observation, day=2))
    assert spy.used == ALL - lacks
    assert (BUILT_IN[name].frames, "classifier" in BUILT_IN[name].roles) == ("frames" in spy.used, bool(robot.adapters))
    assert all(offer.accept for offer in offers) == (name in ("prompting", "finetuning", "unfiltered"))
    assert spy.taught == ({" brew oolong\n", " vase"} if name == "finetuning" else set())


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
