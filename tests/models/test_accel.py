"""The faster linear layers have a plain path that gives the same answers, and that takes over when they fail."""

import gc
import importlib
import os
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from coopera.models import accel
from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from tests.models.conftest import local

PROMPT = ("Things at home.\n", "Monday:\n")
QUESTION = ClassifierInput({"At 9 bring": 1}, ("mug", "pen", "towel"))


@pytest.fixture(autouse=True)
def _checked_afresh():
    """A process checks them once, and a reload makes it forget the result."""
    importlib.reload(accel)
    yield
    importlib.reload(accel)


def answers(folder):
    """Return the numbers and the line that scoring, writing and tuning give."""
    model, classifier = local(folder), local(folder, "classifier")
    losses = classifier.tune("tasks", [TrainingExample(QUESTION, (1, 0, 0))], Tuning(epochs=2), seed=0)
    numbers = [
        model.score(PROMPT, ["To cook:"], [" pan", " x"])[0],
        losses,
        classifier.probabilities("tasks", QUESTION),
    ]
    return np.concatenate(numbers), model.generate(PROMPT, ["a"], max_tokens=5, temperature=0, seed=0)


def speeds_up():
    accel.speed_up(layer := torch.nn.Linear(4, 4))
    return type(layer) is not torch.nn.Linear


def test_the_plain_path_gives_the_same_answers(tiny_llama, unloaded, monkeypatch):
    assert speeds_up()
    numbers, line = answers(tiny_llama)
    monkeypatch.setenv("COOPERA_ACCEL", "0")
    assert not speeds_up()
    assert answers(unloaded) == (pytest.approx(numbers, abs=1e-3), line)


def test_layers_that_cannot_be_imported_give_way(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "coopera.models.accel.linear", None)
    assert not speeds_up()
    assert [message.partition(":")[0] for message in caplog.messages] == ["Running without the speed-up `linear`"]


def test_layers_that_fail_their_self_check_give_way(monkeypatch):
    monkeypatch.setattr("coopera.models.accel.linear.self_check", lambda: torch.testing.assert_close(1.0, 2.0))
    assert not speeds_up()


def test_the_self_check_draws_no_random_number():
    layer, before = torch.nn.Linear(4, 4), torch.get_rng_state()
    accel.speed_up(layer)
    assert torch.equal(torch.get_rng_state(), before)


def test_an_output_layer_that_is_tied_stays_so():
    words, head = torch.nn.Embedding(8, 16), torch.nn.Linear(16, 8, bias=False)
    head.weight = words.weight
    model, tokens = torch.nn.Sequential(words, head).requires_grad_(False), torch.arange(3)
    plain = model(tokens)
    accel.speed_up(model)
    assert head.weight is words.weight
    torch.testing.assert_close(model(tokens), plain)


@pytest.mark.skipif(sys.platform != "linux" or os.uname().machine != "x86_64", reason="only there are weights packed")
def test_packed_weights_leave_no_checkpoint_in_memory(unloaded):
    assert np.isfinite(local(unloaded).score(PROMPT, ["a"], [" pan"])).all()
    gc.collect()
    assert str(unloaded) not in Path("/proc/self/maps").read_text()
