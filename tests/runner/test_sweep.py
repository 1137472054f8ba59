import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from coopera.human.profile import human_ids
from coopera.records.run_folder import RunFolder
from coopera.runner.sweep.file import read_sweep_file
from coopera.runner.sweep.jobs import plan_sweep
from coopera.runner.sweep.work import SharedDays
from tests.conftest import coopera

QUICK = "edition: 0\njudge: none\nframes: false\ndays: 2\nhours: 9-10\n"
SMALL_NODE = {"num_cpus": 1, "object_store_memory": 80_000_000, "node_ip_address": "127.0.0.1"}
POLICIES = """
import os, pathlib, time
from coopera import Offer, Policy

class Slow(Policy):
    def act(self, observation):
        if (observation.day, observation.hour) == (2, 10) and not os.path.exists("killed"):
            pathlib.Path("waiting").write_text(str(os.getpid()))
            time.sleep(600)
        return [Offer("mug")]

class Tidy(Slow):
    def act(self, observation):
        try:
            return super().act(observation)
        except KeyboardInterrupt:
            pathlib.Path("interrupted").touch()
            raise

class Counting(Policy):
    def act(self, observation):
        from threadpoolctl import threadpool_info
        pools = [pool for pool in threadpool_info() if pool["user_api"] == "blas"]
        pathlib.Path("threads").write_text(str(max(pool["num_threads"] for pool in pools)))
        return []

class Fragile(Policy):
    def act(self, observation):
        if observation.day == 2 and not os.path.exists("mended"):
            raise KeyError("tea")
        return [Offer("pen")]
"""


def planned(tmp_path, text):
    (tmp_path / "sweep.yaml").write_text(text)
    return plan_sweep(read_sweep_file(tmp_path / "sweep.yaml"))


def test_a_file_expands_to_every_combination(tmp_path):
    jobs = planned(
        tmp_path,
        f"{QUICK}policies: [habit, idle]\ntypes: [1, 2]\nsettings: [1, 3]\nhumans: [maya, owen]\nseeds: [0, 1, 1]",
    )
    assert len({job.name for job in jobs}) == len(jobs) == 2 * 2 * (2 + 1) * 2
    last = jobs[-1]
    assert (last.name, last.settings.humans, last.settings.days) == (
        "type2-setting3/idle-all-seed1",
        ("maya", "owen"),
        2,
    )
    assert [job.name for job in planned(tmp_path, f"{QUICK}policy: habit\nseeds: 4")] == [
        "type2-setting1/habit-maya-seed4"
    ]


def test_a_run_has_only_as_many_numpy_threads_as_it_reserves(tmp_path, monkeypatch, runs_in_this_process):
    monkeypatch.chdir(tmp_path)
    Path("counting.py").write_text(POLICIES)
    Path("sweep.yaml").write_text(f"{QUICK}policy: counting.py:Counting")
    with threadpool_limits(2, "blas"):
        swept = coopera("sweep", "sweep.yaml", "--out", "out")
    assert Path("threads").read_text() == "1", swept.err


def test_a_sweep_takes_the_newest_edition_unless_its_people_bring_theirs(tmp_path):
    (usual,), (named,) = (planned(tmp_path, f"policy: idle\nframes: false\n{line}") for line in ("", "humans: owen"))
    assert (usual.settings.edition, named.settings.edition) == (2, 0)
    assert usual.settings.humans[0] in human_ids(2, "dev")


def test_days_that_a_model_writes_are_made_once_for_all_policies(tmp_path, fake_models, runs_in_this_process):
    (tmp_path / "sweep.yaml").write_text(f"{QUICK.replace('days: 2', 'days: 1')}policies: [idle, habit]\nhuman_seed: 1")
    assert coopera("sweep", tmp_path / "sweep.yaml", "--out", tmp_path / "out").status == 0
    (shared,) = (tmp_path / "out" / "days").iterdir()
    lived = [RunFolder(run).human_days() for run in tmp_path.glob("out/type2-setting1/*/")]
    assert lived == [list(SharedDays.model_validate_json(shared.read_bytes()).days)] * 2


def test_wrong_person_borrows_from_a_run_of_the_sweep_where_it_can(tmp_path):
    jobs = planned(tmp_path, "engine: mujoco\npolicies: [wrong-person, coopera]\nhumans: [maya, owen]")
    assert [job.donor for job in jobs] == ["type2-setting1/coopera-owen-seed0", None, None, None]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("polices: [habit]", "line 6: Unknown key 'polices'. Did you mean 'policies'?"),
        ("policies: [habbit]", "line 6: Unknown policy 'habbit'"),
        ("policies: [coopera]", "coopera looks at the frames"),
        ("policies: []", "line 6: policies"),
        ("policy: idle\npolicies: [habit]", "policies or policy, not both"),
        ("policy: idle\ntypes: [3]", "line 7: type"),
        ("policy: idle\nhumans: [maja]", "Did you mean 'maya'?"),
        ("policy: idle\nsettings: [3]\nhumans: [maya]", "takes two or more humans"),
        ("policies: [a:Mine, b:Mine]", "two runs would be called"),
        ("policy: idle\ngpus: 1.5", "line 7: gpus must be a whole number, or a fraction of one GPU"),
        ("format: 2", "Upgrade COOPERA"),
        (f"types: [1, 2]\nseeds: {list(range(5001))}", "limit of 10,000 runs"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_before_anything_starts(tmp_path, line, message):
    (tmp_path / "sweep.yaml").write_text(QUICK + line)
    result = coopera("sweep", tmp_path / "sweep.yaml", "--out", tmp_path / "out")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert message in result.err
    assert not (tmp_path / "out").exists()


def test_a_name_cannot_leave_the_folder(tmp_path):
    (job,) = planned(tmp_path, f"{QUICK}policy: 'module:../../up'")
    assert job.name == "type2-setting1/_up-maya-seed0"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(POLICIES)
    return tmp_path


def test_one_failure_stops_no_other_run_and_only_what_is_missing_is_done_again(folder):
    Path("sweep.yaml").write_text(f"{QUICK}policies: [yesterday, mine.py:Fragile]\nhumans: [maya, owen]")
    command = [sys.executable, "-m", "coopera", "sweep", "sweep.yaml", "--out", "out"]
    first = subprocess.run(command, capture_output=True, text=True)
    assert first.returncode == 1, first.stderr
    for part in ("Fragile-owen-seed0 failed", "KeyError: 'tea'", "2 of 4 runs failed"):
        assert part in first.stderr
    assert ("yesterday" in first.stdout, "Fragile" in first.stdout) == (True, False)

    Path("mended").touch()
    second = subprocess.run([*command, "--json"], capture_output=True, text=True, check=True)
    (comparison,) = json.loads(second.stdout)["comparisons"]
    assert [(policy["name"], policy["human_days"]) for policy in comparison["policies"]] == [
        ("yesterday", 4),
        ("mine.py:Fragile", 4),
    ]
    logs = {
        path.stem: re.findall(r"begins after (\d) hours", path.read_text()) for path in Path("out").glob("*/*maya*.log")
    }
    assert logs == {"yesterday-maya-seed0": ["0"], "Fragile-maya-seed0": ["0", "2"]}
    assert "Still to do: 0" in coopera(*command[3:]).err
    assert "| mine.py:Fragile | 4 |" in Path("out/comparison.md").read_text()

    Path("sweep.yaml").write_text(f"{QUICK.replace('9-10', '9')}policy: yesterday")
    assert "was made with hours (9, 10), not (9, 9)" in coopera(*command[3:]).err


@pytest.fixture
def cluster(folder, monkeypatch):
    """A Ray cluster on loopback. It has only a head, which takes no task."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # This keeps the nodes on loopback.
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    from ray.cluster_utils import Cluster

    head = {"num_cpus": 0, "include_dashboard": False, "_system_config": {"health_check_period_ms": 200}}
    started = Cluster(initialize_head=True, head_node_args=SMALL_NODE | head)
    yield started
    started.shutdown()


@contextlib.contextmanager
def sweeping(*flags):
    """Start a sweep in a process group of its own, as a terminal does."""
    command = [sys.executable, "-m", "coopera", "sweep", "sweep.yaml", "--out", "out", *flags]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **output, start_new_session=True) as sweep:
        try:
            yield sweep
        finally:
            sweep.kill()


def waiting_process(sweep):
    """Return the id of the slow policy's process, once that waits in the middle of its run."""
    deadline = time.monotonic() + 240
    while not (Path("waiting").exists() and Path("waiting").read_text()):
        assert sweep.poll() is None, sweep.stdout.read()
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return int(Path("waiting").read_text())


def ctrl_c(sweep):
    os.killpg(sweep.pid, signal.SIGINT)
    said = sweep.stdout.read()
    assert (sweep.wait(), "Stopped." in said, "Traceback" in said) == (1, True, False), said


def test_ctrl_c_while_the_workers_are_starting_gives_no_traceback(folder):
    Path("sweep.yaml").write_text(f"{QUICK}policy: mine.py:Slow")
    with sweeping() as sweep:
        assert "Still to do: 1" in sweep.stdout.readline()
        time.sleep(0.2)
        ctrl_c(sweep)


def test_ctrl_c_interrupts_a_run_that_waits_on_a_cluster(cluster):
    Path("sweep.yaml").write_text(f"{QUICK}policy: mine.py:Tidy")
    cluster.add_node(**SMALL_NODE)
    with sweeping("--address", cluster.address) as sweep:
        waiting_process(sweep)
        ctrl_c(sweep)
    assert Path("interrupted").exists()


def test_a_clusters_worker_stays_until_a_users_policy_has_run_in_it(cluster):
    Path("sweep.yaml").write_text(
        f"{QUICK}policies: [idle, mine.py:Fragile]\nseeds: [0, 1]".replace("days: 2", "days: 1")
    )
    cluster.add_node(**SMALL_NODE)
    with sweeping("--address", cluster.address) as sweep:
        said = sweep.communicate(timeout=240)[0]
    assert sweep.returncode == 0, said
    pids = {log.stem: re.search(r"Process (\d+)", log.read_text())[1] for log in Path("out").glob("*/*.log")}
    assert len(set(pids.values())) < len(pids)
    assert pids["Fragile-maya-seed0"] != pids["Fragile-maya-seed1"]


def test_a_worker_that_is_killed_loses_only_its_hour(cluster):
    Path("sweep.yaml").write_text(f"{QUICK}policies: [mine.py:Slow, idle]")
    doomed = cluster.add_node(**SMALL_NODE)
    with sweeping("--address", cluster.address) as sweep:
        worker = waiting_process(sweep)
        Path("killed").touch()
        os.kill(worker, signal.SIGKILL)
        cluster.remove_node(doomed, allow_graceful=False)
        cluster.add_node(**SMALL_NODE)
        said = sweep.communicate(timeout=240)[0]
    assert sweep.returncode == 0, said
    assert re.findall(r"begins after (\d) hours", Path("out/type2-setting1/Slow-maya-seed0.log").read_text()) == [
        "0",
        "3",
    ]
    options = ("--config", "run.yaml", "--policy", "mine.py:Slow", "--out", "whole")
    Path("run.yaml").write_text(QUICK)
    assert coopera("run", *options).status == 0
    assert RunFolder(Path("out/type2-setting1/Slow-maya-seed0")).hours() == RunFolder(Path("whole")).hours()


def test_an_address_where_nothing_listens_is_named(folder):
    Path("sweep.yaml").write_text(f"{QUICK}policy: idle")
    result = coopera("sweep", "sweep.yaml", "--out", "out", "--address", "no port")
    assert (result.status, "No Ray cluster answers at no port" in result.err) == (2, True)
