import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from coopera.runner.sweep.plan import plan_sweep

from coopera.errors import InputError
from coopera.runner.sweep import cluster
from coopera.runner.sweep.work import SweepPaths, make_run

QUICK = "edition: 0\njudge: none\nframes: false\ndays: 1\nhours: 9\n"
STUCK = """
import os, pathlib, time
from coopera import Policy

class Stuck(Policy):
    def act(self, observation):
        pathlib.Path("seen").write_text(repr(os.environ.get("CUDA_VISIBLE_DEVICES")))
        time.sleep(600)
"""


class RayError(Exception):
    pass


class OutOfMemoryError(RayError):
    pass


class FakeRay:
    """One node, on which every run is killed for want of memory."""

    exceptions = SimpleNamespace(RayError=RayError, OutOfMemoryError=OutOfMemoryError)

    def __init__(self, gpus):
        self.gpus, self.given = gpus, []

    def nodes(self):
        return [{"Alive": True, "Resources": {"CPU": 2, "GPU": self.gpus, "memory": 1e10}}]

    def remote(self, **options):
        def submit(work):
            self.given.append((work, options))
            return SimpleNamespace(remote=lambda *arguments: len(self.given) - 1)

        return submit

    def wait(self, results, timeout):
        return results[:1], results[1:]

    def get(self, result):
        if self.given[result][0] is make_run:
            raise OutOfMemoryError("killed")


def given_out(tmp_path, text, ray):
    (tmp_path / "sweep.yaml").write_text(text)
    paths = SweepPaths(tmp_path, tmp_path, 1)
    ended = list(cluster.run_jobs(ray, *plan_sweep(tmp_path / "sweep.yaml"), paths, lambda: None, fixed=True))
    return ended, [options for work, options in ray.given if work is make_run]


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
def test_a_run_reserves_the_cards_that_its_models_need(tmp_path, lines, gpus):
    assert given_out(tmp_path, lines, FakeRay(4))[1][0]["num_gpus"] == gpus


def test_a_run_past_the_recorded_days_reserves_the_memory_of_the_humans_model(tmp_path):
    lines = QUICK.replace("edition: 0", "edition: 1") + "policy: idle\nhumans: [mei]\nhuman_seed: 1"
    assert given_out(tmp_path, lines, FakeRay(0))[1][0]["memory"] == 8e9


def test_a_large_preset_is_not_put_on_a_cpu_unasked(tmp_path):
    with pytest.raises(InputError, match=r"1 GPUs, and this machine has 2 and 0.*`gpus: 0`"):
        given_out(tmp_path, "engine: mujoco\npreset: gpu", FakeRay(0))


def test_a_run_that_is_killed_for_memory_is_given_out_again_three_times(tmp_path):
    ((_, fault),), given = given_out(tmp_path, f"{QUICK}policy: idle", FakeRay(0))
    assert [options["max_retries"] for options in given] == [0] * 4
    assert "Raise `gigabytes`" in fault


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_run_sees_no_card_that_it_did_not_reserve_and_a_killed_sweep_leaves_nothing_running(tmp_path):
    (tmp_path / "mine.py").write_text(STUCK)
    (tmp_path / "sweep.yaml").write_text(f"{QUICK}policy: mine.py:Stuck")
    command = [sys.executable, "-m", "coopera", "sweep", "sweep.yaml", "--out", "out", "--workers", "1"]
    seen, deadline = tmp_path / "seen", time.monotonic() + 240
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"CUDA_VISIBLE_DEVICES": "0"}) as sweep:
        try:
            while not (seen.exists() and seen.read_text()):
                assert (sweep.poll(), time.monotonic() < deadline) == (None, True)
                time.sleep(0.1)
            started = psutil.Process(sweep.pid).children(recursive=True)
        finally:
            sweep.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 10
    while (left := list(filter(alive, started))) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert (len(started) > 4, left, seen.read_text()) == (True, [], "''")


@pytest.mark.skipif(sys.platform != "linux", reason="Slurm runs on Linux.")
@pytest.mark.parametrize("head_starts", [True, False])
def test_the_slurm_script_with_stand_ins_for_its_commands(tmp_path, head_starts):
    page = (Path(__file__).parents[2] / "docs" / "sweeps.md").read_text(encoding="utf-8")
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
