"""A run that is stopped in any way, at any point, ends as one that never was. KILLS=40 tries more points."""

import importlib
import multiprocessing
import os
import random
from concurrent.futures import ProcessPoolExecutor

import pytest

from coopera.records.run_folder import RunFolder
from tests import doomed
from tests.conftest import SHORT

KILLS = int(os.environ.get("KILLS", "4"))
MOST_CALLS = {"write": 32, "rename": 24, "training": 24, "engine call": 120}
SLOW_TO_IMPORT = (
    "coopera.cli.progress",
    "coopera.models.lora",
    "coopera.present.report.page",
    "coopera.runner.run",
    "torch._dynamo",
    "transformers.models.llama.modeling_llama",
)


def import_the_slow_modules():
    for name in SLOW_TO_IMPORT:
        importlib.import_module(name)


@pytest.fixture(scope="module")
def attempt(tmp_path_factory, tiny_llama):
    def attempt(folder, *fate):
        new = ("run", *SHORT, "--model", f"classifier=hf/{tiny_llama}", "--out", folder)
        arguments, log = ("resume", folder) if RunFolder(folder).exists() else new, folder.with_suffix(".log")
        return parent.submit(doomed.attempt, arguments, log, *fate).result(), log.read_text()

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as parent:
        parent.submit(import_the_slow_modules).result()
        yield attempt


def contents(folder):
    """All that a run stores, but for when it was made and how long its models took."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in ("manifest.json", "usage.jsonl"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def whole(attempt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole") / "run"
    status, log = attempt(folder)
    assert status == 0, log
    return contents(folder)


def survives(attempt, whole, folder, fates):
    """Return each stop's exit status and log."""
    stops = []
    for fate in fates:
        stops.append(attempt(folder, *fate))
        if RunFolder(folder).exists():
            assert not RunFolder(folder).is_finished(), "the run ended before it was stopped"
            assert whole["hours.jsonl"].startswith((folder / "hours.jsonl").read_bytes())
            told = sum(log.count("\nDay ") for _, log in stops)
            assert told <= len(RunFolder(folder).hours()), "an hour that was reported is lost"
    status, log = attempt(folder)
    assert status == 0, log
    assert contents(folder) == whole
    return stops


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_at_a_random_point(attempt, whole, tmp_path, seed):
    dice, place = random.Random(seed), list(MOST_CALLS)[seed % 4]
    fate = ("SIGKILL", place, dice.randint(1, MOST_CALLS[place]), dice.choice([0, dice.uniform(0, 0.1)]))
    assert [status for status, _ in survives(attempt, whole, tmp_path / "run", [fate])] == [-9]


def test_every_other_way_of_stopping_in_turn(attempt, whole, tmp_path):
    fates = {
        ("SIGKILL", "rename", 2): "",
        ("full disk", "write", 5): "No space left on device",
        ("SIGINT", "write", 10): "Stopped. To continue: coopera resume",
        ("SIGTERM", "training", 1): "Stopped. To continue: coopera resume",
        ("full disk", "write", 6): "No space left on device",
        ("dead engine", "engine call", 30): "engine ended with status -9",
    }
    for (status, log), message in zip(survives(attempt, whole, tmp_path / "run", fates), fates.values(), strict=True):
        assert (status, message in log, "Traceback" in log) == (1 if message else -9, True, False), log
