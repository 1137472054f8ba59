"""Runs share one copy of each model and its passes, in their own process or in a host."""

import asyncio
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import threading
import time
from functools import partial

import numpy as np
import psutil
import pytest

from coopera.errors import InputError
from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from coopera.models.batching import Batcher, run_queued
from coopera.models.host import HostLost, model_host, tally
from coopera.models.roles import Models
from coopera.models.sharing import unload_models
from coopera.models.together import run_together
from tests.models.conftest import local, toy_start

EPISODES = 15
PROMPT = ("Things at home.\n", "Monday:\n")
WORKER = """
import json, sys
from coopera.models.roles import Models

score = Models({"judge": sys.argv[1]}).cached("judge").score(("a",), ["b"], ["c"]).item()
print(json.dumps([score, "torch" in sys.modules]))
"""


def episode(folder, number, before_calls=lambda: None):
    """Teach a person's own adapters, and return the lines and the numbers that the models then give."""
    models = Models(dict.fromkeys(("human", "classifier"), f"hf/{folder}"))
    tuning = Tuning(modules=("attention", "output")[number % 2], learning_rate=0.05)
    question = ClassifierInput({f"At {number} bring": 1}, ("mug", "pen", "towel"))
    if tuning.modules == "output":
        models.classifier.start_from(toy_start(question))
    if number % 3:  # the others stay untuned
        models.human.finetune([[("To cook:", f" pan {number}")]], tuning, number)
    losses = models.classifier.tune("tasks", [TrainingExample(question, (1, number % 2, 0))], tuning, number)
    before_calls()
    prompt, stems = (*PROMPT, str(number % 4)), ["go" + " on" * number, "go"]
    lines = models.human.generate(prompt, stems, max_tokens=8, temperature=0.7, seed=number)
    scores = models.human.score(prompt, stems, [" pan", " x"]).ravel()
    return lines, [*losses, *scores, *models.classifier.probabilities("tasks", question)]


@pytest.fixture
def hosted(monkeypatch):
    """Start a host, send this process's calls to it, and yield its process."""
    others = multiprocessing.active_children()
    with model_host(multiprocessing.get_context("spawn"), 1, os.environ) as variables:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        (process,) = set(multiprocessing.active_children()) - set(others)
        yield process


def test_episodes_in_a_host_load_a_model_once_share_its_passes_and_get_their_own_answers(tiny_llama, request, tmp_path):
    alone = [episode(tiny_llama, number) for number in range(EPISODES)]
    request.getfixturevalue("hosted")
    together, start = {}, threading.Barrier(EPISODES, timeout=120)

    def play(number):
        together[number] = episode(tiny_llama, number, start.wait)

    run_together([partial(play, number) for number in range(EPISODES)], EPISODES)
    assert together == {n: (lines, pytest.approx(numbers, abs=1e-4)) for n, (lines, numbers) in enumerate(alone)}
    (counts,) = (counts for name, counts in tally().items() if name != "nights")
    assert counts["loads"] == 1
    assert counts["inputs"] > 2 * counts["passes"]

    score, imported_torch = work(tiny_llama, tmp_path)
    assert (score, imported_torch) == (local(tiny_llama).score(("a",), ["b"], ["c"]).item(), False)
    with pytest.raises(InputError, match="cannot be read"):
        local(tiny_llama).load(tmp_path)


def work(folder, cache):
    command, environment = [sys.executable, "-c", WORKER, f"hf/{folder}"], os.environ | {"COOPERA_CACHE": str(cache)}
    return json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def test_no_model_is_loaded_while_the_cache_answers(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    score = Models({"judge": f"hf/{tiny_llama}"}).cached("judge").score(("a",), ["b"], ["c"]).item()
    assert work(tiny_llama, tmp_path) == [score, False]


def test_a_host_that_has_ended_is_named(hosted, tiny_llama):
    opened = local(tiny_llama)
    psutil.Process(hosted.pid).suspend()
    threading.Timer(0.1, hosted.kill).start()
    for model in (opened, local(tiny_llama)):  # during a call, and before one
        with pytest.raises(HostLost, match="Run the command again"):
            model.prepare()


def test_a_model_stays_loaded_until_its_role_needs_another(unloaded, tmp_path):
    other = shutil.copytree(unloaded, tmp_path / "other")
    for folder, loads in ((unloaded, 1), (unloaded, 1), (other, 1), (unloaded, 2)):
        local(folder).prepare()
        assert tally()[str(folder)]["loads"] == loads


def test_only_the_models_that_no_run_uses_are_unloaded(unloaded, tmp_path):
    used = shutil.copytree(unloaded, tmp_path / "used")
    (kept := local(used, "judge")).prepare()
    local(unloaded).prepare()
    unload_models()
    for model in (kept, local(used), local(unloaded)):
        model.prepare()
    assert [tally()[str(folder)]["loads"] for folder in (used, unloaded)] == [1, 2]


def test_a_pass_holds_what_fits_and_a_bad_item_fails_alone():
    batches = []

    def invert(numbers):
        batches.append(numbers)
        return [1 / number for number in numbers]

    async def ask():
        batcher = Batcher("inverse", invert, capacity=6)
        return await asyncio.gather(*(batcher(n, size=n) for n in (1, 0, 4, 2, 4, 8)), return_exceptions=True)

    one, failed, *others = run_queued(ask())
    assert (one, type(failed), others) == (1, ZeroDivisionError, [0.25, 0.5, 0.25, 0.125])
    assert batches == [[1, 0, 4], [1], [0], [4], [2, 4], [8]]


def test_a_prompt_that_many_calls_share_is_read_once(unloaded):
    models, long = Models({"human": f"hf/{unloaded}"}), ("a" * 300,)
    run_together([partial(models.human.score, long, [str(n)], ["x"]) for n in range(8)], 8)
    assert models.usage["human"].tokens_in == 300 + 8


def test_calls_that_share_passes_share_their_time(unloaded):
    model = (models := Models({"human": f"hf/{unloaded}"})).human
    write = partial(model.generate, PROMPT, ["a", "b"], max_tokens=20, temperature=1)
    start = time.perf_counter()
    run_together([partial(write, seed=seed) for seed in range(8)], 8)
    assert 0 < models.usage["human"].seconds <= time.perf_counter() - start


def test_old_prompts_are_forgotten_and_read_again_to_the_same_digits(unloaded):
    models = Models({"human": f"hf/{unloaded}"})
    first, *_ = (models.human.score((letter * 700,), ["a"], ["x"]) for letter in "abcde")
    models.take_usage()
    assert np.array_equal(models.human.score(("a" * 700,), ["a"], ["x"]), first)
    assert models.take_usage()["human"].tokens_in == 701


@pytest.mark.parametrize("error", [InputError, KeyboardInterrupt])
def test_one_jobs_error_stops_the_others(tiny_llama, error):
    model, begun, finished = local(tiny_llama), threading.Event(), []

    def fail():
        begun.wait()
        raise error

    def ask():
        for _ in range(5000):
            model.score(PROMPT, ["a"], ["x"])
            begun.set()
        finished.append(True)

    with pytest.raises(error):
        run_together([ask, fail, ask, ask], 2)
    assert not finished
