"""Each speed trick has a plain path that gives the same answers, and that takes over when the trick fails."""

import gc
import importlib
import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from coopera.models import accel
from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from coopera.models.loading import find_weights
from coopera.models.local import LocalModel
from coopera.models.lora import LoraClassifier

PROMPT = ("Things at home.\n", "Monday:\n")
QUESTION = ClassifierInput("At 9 bring", ("mug", "pen", "towel"))
TRICKS = ("linear", "lockstep")


@pytest.fixture(autouse=True)
def _checked_afresh():
    """A process checks each trick once, and a reload makes it forget the results."""
    importlib.reload(accel)
    yield
    importlib.reload(accel)


def answers(folder):
    """Return the numbers and the lines that scoring, writing and tuning give."""
    model, classifier, scores, lines = LocalModel(find_weights(folder)), LoraClassifier(find_weights(folder)), {}, {}

    def ask(stem):
        scores[stem] = model.score(PROMPT, [stem], [" pan", " x"])[0]
        lines[stem] = model.generate(PROMPT, [stem], max_tokens=5, temperature=0, seed=0)[0].text

    accel.run_together([lambda stem=stem: ask(stem) for stem in ("a", "go on", "To cook:")], at_once=2)
    losses = classifier.tune("tasks", [TrainingExample(QUESTION, (1, 0, 0))], Tuning(epochs=2), seed=0)
    numbers = [*(scores[stem] for stem in sorted(scores)), losses, classifier.probabilities("tasks", QUESTION)]
    return np.concatenate(numbers), lines


@pytest.fixture(scope="module")
def fast(tiny_llama):
    assert all(accel.trick(name) for name in TRICKS)
    return answers(str(tiny_llama))


def assert_same(ours, theirs):
    assert (ours[0], ours[1]) == (pytest.approx(theirs[0], abs=1e-3), theirs[1])


def test_the_switch_turns_every_trick_off(fast, tiny_llama, monkeypatch):
    monkeypatch.setenv("COOPERA_ACCEL", "0")
    assert not any(accel.trick(name) for name in TRICKS)
    assert_same(answers(str(tiny_llama)), fast)


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_that_cannot_be_imported_gives_way(fast, tiny_llama, monkeypatch, caplog, name):
    monkeypatch.setitem(sys.modules, f"coopera.models.accel.{name}", None)
    assert_same(answers(str(tiny_llama)), fast)
    assert [message.partition(":")[0] for message in caplog.messages] == [f"Running without the speed-up `{name}`"]


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_that_fails_its_self_check_gives_way(fast, tiny_llama, monkeypatch, name):
    monkeypatch.setattr(f"coopera.models.accel.{name}.self_check", lambda: torch.testing.assert_close(1.0, 2.0))
    assert accel.trick(name) is None
    assert_same(answers(str(tiny_llama)), fast)


def test_checking_the_tricks_draws_no_random_number():
    before = torch.get_rng_state()
    assert all(accel.trick(name) for name in TRICKS)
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
def test_packed_weights_leave_no_checkpoint_in_memory(tiny_llama, tmp_path):
    folder = shutil.copytree(tiny_llama, tmp_path / "model")
    model = LocalModel(find_weights(str(folder)))
    gc.collect()
    assert str(folder) not in Path("/proc/self/maps").read_text()
    assert np.isfinite(model.score(PROMPT, ["a"], [" pan"])).all()
