import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from coopera.paths import cache_folder
from coopera.records.run_folder import RunFolder
from coopera.runner.sweep.file import read_sweep_file
from coopera.runner.sweep.jobs import plan_sweep
from coopera.runner.sweep.reservation import gigabytes_together
from tests.conftest import coopera

QUICK = "edition: 1\nframes: false\ndays: 1\nhours: 9\n"
POLICIES = """
import os, pathlib, signal, time
import psutil
from coopera import Offer, Policy
from coopera.models.host import tally

class Patient(Policy):
    # It writes down the cards that it sees, and waits until two other runs have begun.

    def act(self, observation):
        pathlib.Path(f"seen-{os.getpid()}").write_text(os.environ["CUDA_VISIBLE_DEVICES"])
        deadline = time.monotonic() + 60
        while len(list(pathlib.Path().glob("seen-*"))) < 3 and time.monotonic() < deadline:
            time.sleep(0.05)
        return []

class Littering(Policy):
    def act(self, observation):
        os.environ["LITTER"] = os.environ.get("LITTER", "") + "mug"
        return [Offer(os.environ["LITTER"])]

class Bereaved(Policy):
    # The first time, it kills the model host, which is the only sibling of its worker.

    def act(self, observation):
        if not os.path.exists("killed"):
            pathlib.Path("killed").touch()
            (host,) = (other for other in psutil.Process().parent().children() if other.pid != os.getpid())
            host.kill()
            host.wait()
        tally()
        return []

class Greedy(Policy):
    def act(self, observation):
        os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture(autouse=True)
def _in_a_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.sweep.write_own_report", lambda folder: folder)
    Path("mine.py").write_text(POLICIES)


def reserved(text):
    Path("sweep.yaml").write_text(text)
    file = read_sweep_file(Path("sweep.yaml"))
    (job,) = plan_sweep(file)
    return file.keys.reservation(job.settings, job.cast)


def swept(text, *flags):
    Path("sweep.yaml").write_text(text)
    return coopera("sweep", "sweep.yaml", "--out", "out", *flags)


@pytest.mark.parametrize(
    ("lines", "gpus"),
    [
        ("engine: mujoco", 0),
        ("engine: mujoco\npreset: gpu", 1),
        ("engine: mujoco\npreset: gpu\ngpus: 0", 0),
        ("engine: mujoco\npreset: paper", 3),
        ("engine: none\npreset: paper\npolicy: habit", 1),
        ("engine: none\npreset: gpu\npolicy: habit\njudge: none", 0),
        ("engine: none\npreset: gpu\npolicy: habit\njudge: none\nhuman_seed: 1", 1),
        ("engine: none\npreset: gpu\npolicy: habit\nmodels: {judge: openai/big}", 0),
    ],
)
def test_a_run_reserves_the_cards_that_its_models_need(lines, gpus):
    assert reserved(f"edition: 0\n{lines}").gpus_wanted == gpus


def test_runs_past_the_recorded_days_reserve_the_memory_of_the_humans_model_once():
    run = reserved(f"{QUICK}policy: idle\nhuman_seed: 1")
    assert (gigabytes_together([run]), gigabytes_together([run] * 3), run.generates) == (8, 10, True)


def test_a_large_preset_is_not_put_on_a_cpu_unasked(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    result = swept("engine: mujoco\npreset: gpu")
    assert (result.status, bool(re.search(r"1 GPUs, and this machine has \d+ and 0", result.err))) == (2, True)


def test_runs_share_out_the_cards_and_see_only_their_own(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3,5")
    result = swept(f"{QUICK}policy: mine.py:Patient\nseeds: [0, 1, 2]\ngpus: 0.5\ngigabytes: 0.1", "--workers", 3)
    assert result.status == 0, result.err
    assert sorted(file.read_text() for file in Path().glob("seen-*")) == ["3", "3", "5"]


def test_a_run_whose_process_is_killed_is_tried_four_times_and_stops_no_other():
    result = swept(f"{QUICK}policies: [mine.py:Greedy, idle]")
    assert (result.status, "lost 4 times" in result.err, "idle" in result.out) == (1, True, True)
    assert Path("out/type2-setting1/Greedy-tomas-seed0.log").read_text().count("begins after 0 hours") == 4


def test_a_model_host_that_is_killed_is_started_again():
    result = swept(f"{QUICK}policy: mine.py:Bereaved")
    assert result.status == 0, result.err
    assert Path("out/type2-setting1/Bereaved-tomas-seed0.log").read_text().count("begins after 0 hours") == 2


def processes(out):
    return [pid for log in Path(out).glob("*/*.log") for pid in re.findall(r"Process (\d+)", log.read_text())]


def stored(out):
    files = (file for file in Path(out).glob("*/*/**/*") if file.is_file() and file.name != "manifest.json")
    return {file.relative_to(out): file.read_bytes() for file in files}


def test_runs_do_not_depend_on_their_order_or_on_the_number_of_workers(monkeypatch):
    def sweep(out, workers, policies, humans):
        (cache := Path(f"cache-of-{out}").absolute()).mkdir()
        (cache / "bodies").symlink_to(bodies)
        monkeypatch.setenv("COOPERA_CACHE", str(cache))
        lines = f"policies: {policies}\nhumans: {humans}\ndays: 1\nhours: 9\nengine: mujoco\n"
        Path("sweep.yaml").write_text(lines + "sensors: {resolution: [64, 48]}")
        assert coopera("sweep", "sweep.yaml", "--out", out, "--workers", workers).status == 0

    (bodies := cache_folder("bodies")).mkdir(exist_ok=True)  # They are slow to make.
    sweep("one", 1, ["random", "recall"], ["olga", "tomas"])
    sweep("two", 2, ["recall", "random"], ["tomas", "olga"])
    assert (len(processes("one")), len(set(processes("one"))), len(set(processes("two")))) == (4, 1, 2)
    assert stored("one") == stored("two") != {}


def test_nothing_that_a_users_policy_leaves_in_its_worker_reaches_another_run():
    assert swept(f"{QUICK}policy: mine.py:Littering\nseeds: [0, 1]", "--workers", 1).status == 0
    runs = [RunFolder(manifest.parent) for manifest in Path("out").glob("*/*/manifest.json")]
    assert [run.hours()[0].candidates[0].offer.item for run in runs] == ["mug", "mug"]


@pytest.mark.skipif(sys.platform != "linux", reason="Slurm runs on Linux.")
@pytest.mark.parametrize("head_starts", [True, False])
def test_the_slurm_script_with_stand_ins_for_its_commands(tmp_path, head_starts):
    page = (Path(__file__).parents[2] / "docs" / "evaluation.md").read_text(encoding="utf-8")
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "activate").write_text(f"PATH={tmp_path}:$PATH")
    stand_ins = {"srun": 'echo srun "$@"', "coopera": 'echo coopera "$@"', "hostname": "echo 127.0.0.1"}
    for name, line in (stand_ins | {"ray": f"exit {int(not head_starts)}"}).items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    job = {"SLURM_CPUS_PER_TASK": "16", "SLURM_MEM_PER_NODE": "1000", "SLURM_JOB_NUM_NODES": "4"}
    command = ["bash", "-c", re.search(r"#!/bin/bash\n(.*?)```", page, re.DOTALL)[1], "job", "shared/out"]
    environment = {"PATH": os.environ["PATH"], "SLURMD_NODENAME": "first", **job}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout.count("srun --cpus-per-task=16")) == ((0, 2) if head_starts else (1, 1))
    assert ("--out shared/out --address 127.0.0.1:6379" in result.stdout) == head_starts
