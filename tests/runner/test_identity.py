import json
import re
from pathlib import Path

import pytest

from coopera.records.identity import warnings_about
from coopera.records.run_folder import RunFolder
from coopera.robot.arguments import parse_arguments, with_arguments, without_secrets
from coopera.robot.source import find_source
from coopera.runner.sweep.file import read_sweep_file
from coopera.runner.sweep.jobs import plan_sweep
from tests.conftest import DATA, QUICK, coopera

MINE = """
import os
from coopera import Offer, Policy

class Mine(Policy):
    def __init__(self, item="mug", more=()):
        self.items = [item, *more]

    def act(self, observation):
        if observation.day == 2 and os.path.exists("broken"):
            raise KeyError("tea")
        return [Offer(item) for item in self.items]
"""
SHORT = (*QUICK, "--days", 2, "--hours", "9-10")


@pytest.fixture(autouse=True)
def _in_a_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    Path("mine.py").write_text(MINE)


def run(out, *flags, policy="mine.py:Mine"):
    result = coopera("run", *SHORT, "--policy", policy, "--out", out, *flags)
    assert result.status == 0, result.err
    return RunFolder(Path(out)).manifest.policy


def test_arguments_reach_the_constructor_and_the_manifest():
    Path("run.yaml").write_text("args: {item: pen, more: [soap]}\n")
    identity = run("a", "--config", "run.yaml", "--arg", 'more=["book"]')
    assert [candidate.item for candidate in RunFolder(Path("a")).hours()[0].candidates] == ["pen", "book"]
    assert (identity.args, identity.name) == ({"item": "pen", "more": ["book"]}, "Mine")
    assert identity.label == 'mine.py:Mine(item=pen, more=["book"])'
    said = re.fullmatch(r"coopera (\S+)(?: \(commit ([0-9a-f]{40}(?:-dirty)?)\))?\n", coopera("--version").out)
    assert said.groups() == (identity.version, identity.commit)


def test_a_value_is_json_or_text():
    typed = ["a=3", "b=1e-3", "c=True", "d=no", "e=007", 'f="3"', "g=x=y", "h=", "i=NaN", "j= two words "]
    values = [3, 0.001, True, "no", "007", "3", "x=y", "", "NaN", " two words "]
    assert json.dumps(list(parse_arguments(typed).values())) == json.dumps(values)


def test_the_same_policy_is_the_same_code_and_arguments():
    first = run("a")
    Path("copy.py").write_bytes(MINE.replace("\n", "\r\n").encode())
    assert first.same_policy(run("b", "--label", "Ours", "--seed", 1, policy="copy.py:Mine"))
    assert not first.same_policy(run("c", "--arg", "item=pen"))
    Path("mine.py").write_text(MINE.replace("mug", "pen"))
    assert not first.same_policy(run("d"))


def test_compare_pools_the_seeds_of_one_code_only():
    run("a")
    run("b", "--seed", 1)
    Path("mine.py").write_text(MINE.replace("mug", "pen"))
    run("c", "--seed", 2)
    rows = json.loads(coopera("compare", "a", "b", "c", "--json").out)["policies"]
    assert [row["runs"] for row in rows] == [["a", "b"], ["c"]]


def test_a_run_without_a_hash_is_known_by_its_name():
    old = RunFolder(DATA / "format-1" / "run").manifest.policy
    assert (old.label, old.args, old.source_hash, old.version) == ("coopera", {}, None, "0.1.0")
    assert not old.same_policy(run("a", policy="habit"))


@pytest.mark.parametrize("spec", ["top.py:Top", "top:Top", "lab.robots:Top"])
def test_the_hash_follows_imports_and_nothing_else(spec):
    Path("lab").mkdir()
    files = {
        "top.py": "import numpy\ndef later():\n    from lab.robots import Top",
        "lab/__init__.py": "",
        "lab/robots.py": "from . import parts\nraise SystemExit",
        "lab/parts.py": "from .robots import *",
        "lab/unused.py": "",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    before = find_source(spec).hash
    Path("lab/unused.py").write_text("size = 2")
    assert find_source(spec).hash == before
    Path("lab/parts.py").write_text("size = 2")
    assert find_source(spec).hash not in (before, None)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--arg", "item"], "--arg takes KEY=VALUE"),
        (["--arg", "itme=pen"], "unexpected keyword argument 'itme'. It takes: item, more."),
        (["--arg", "item=1e999"], "not a value that JSON can hold"),
        (["--arg", "item=" + "x" * 100_000], "limited to 100,000 bytes"),
        (["--arg", "item=pen", "--policy", "habit"], "habit is built in, and takes no --arg"),
        (["--label", " "], "label: string should have at least 1 character"),
        (["--depends-on", "weights.pt"], "weights.pt, which is no file or folder"),
    ],
    ids=range(7),
)
def test_bad_input_writes_nothing(flags, message):
    result = coopera("run", *SHORT, "--policy", "mine.py:Mine", "--out", "run", *flags)
    assert (result.status, Path("run").exists()) == (2, False)
    assert message in result.err


def test_what_a_policy_depends_on_is_part_of_its_code():
    Path("model/.cache").mkdir(parents=True)
    Path("model/weights").write_text("1")
    first = run("a", "--depends-on", "model")
    Path("model/.cache/lock").touch()
    assert first.same_policy(run("b", "--depends-on", "model"))
    Path("model/weights").write_text("2")
    assert not first.same_policy(run("c", "--depends-on", "model"))


def test_depends_on_follows_links_to_folders_and_not_round_in_circles():
    Path("store").mkdir()
    Path("model").mkdir()
    Path("model/latest").symlink_to("../store")
    Path("store/back").symlink_to("../model")
    hashes = set()
    for weights in "12":
        Path("store/weights").write_text(weights)
        hashes.add(find_source("mine.py:Mine", ["model"]).hash)
    assert len(hashes) == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("api_key", "hunter2"),
        ("item", "sk-abc"),
        ("item", "AIzaSyD4k9Qm2Xv7Lp0Rt"),
        ("item", "550e8400-e29b-41d4-a716-446655440000"),
        ("item", "https://me:hunter2@lab.example/v1"),
        ("headers", {"Authorization": ["hunter2"]}),
    ],
)
def test_a_secret_is_hidden_and_still_tells_policies_apart(name, value):
    secret = json.dumps(value).strip('"') if isinstance(value, str) else "hunter2"
    hidden = without_secrets({name: value})
    assert secret not in json.dumps(hidden) + with_arguments("Mine", {name: value})
    assert hidden == without_secrets(hidden) != without_secrets({name: "another2"})


def test_ordinary_arguments_are_shown():
    arguments = {"model": "HuggingFaceTB/SmolLM2-1.7B", "max_tokens": 100, "weights": "runs/20270102/step-9000.pt"}
    assert without_secrets(arguments | {"url": "http://127.0.0.1:8000/v1"}).items() >= arguments.items()


@pytest.fixture
def stopped():
    Path("broken").touch()
    assert coopera("run", *SHORT, "--policy", "mine.py:Mine", "--arg", "item=pen", "--out", "cut").status == 1
    return RunFolder(Path("cut")).manifest.policy


def test_a_mended_policy_resumes_with_its_arguments_and_is_marked(stopped):
    Path("mine.py").write_text(MINE.replace("broken", "never"))
    assert "marked as mended after 2 hours" in coopera("resume", "cut", "--policy", "./mine.py:Mine").err
    folder = RunFolder(Path("cut"))
    now = folder.manifest.policy
    assert [hour.candidates[0].item for hour in folder.hours()] == ["pen"] * 4
    assert [(mend.hours, mend.source_hash) for mend in now.mended] == [(2, stopped.source_hash)]
    assert now.same_policy(whole := run("whole", "--arg", "item=pen"))
    assert not now.same_policy(stopped)
    assert "was mended" in coopera("score", "cut").out
    assert (warnings_about([whole]), "was mended in 1 of 2 runs" in warnings_about([now, whole])[0]) == ([], True)


def test_resume_takes_the_same_code_from_anywhere_and_other_code_only_when_told(stopped):
    Path("other.py").write_text(MINE.replace("tea", "milk"))
    Path("moved.py").write_text(MINE)
    before = Path("cut/manifest.json").read_text()
    refused = coopera("resume", "cut", "--policy", "other.py:Mine")
    assert (refused.status, "other.py is other code than this run's" in refused.err) == (2, True)
    assert "not habit" in coopera("resume", "cut", "--policy", "habit", "--mended").err
    assert Path("cut/manifest.json").read_text() == before
    assert "KeyError: 'tea'" in coopera("resume", "cut", "--policy", "moved.py:Mine").err
    assert RunFolder(Path("cut")).manifest.policy == stopped
    assert "KeyError: 'milk'" in coopera("resume", "cut", "--policy", "other.py:Mine", "--mended").err
    assert RunFolder(Path("cut")).manifest.policy.mixed


def planned(text):
    Path("sweep.yaml").write_text(f"edition: 1\njudge: none\nframes: false\ndays: 1\nhours: 9\n{text}")
    return plan_sweep(read_sweep_file(Path("sweep.yaml")))


def test_a_sweep_has_an_axis_for_arguments():
    policies = "policies: [habit, mine.py:Mine, {policy: mine:Mine, label: Ours, args: {more: [pen]}}]"
    jobs = planned(f"{policies}\ngrid:\n  item: [mug, ../a b, mug]")
    assert [(job.settings.label, job.settings.args) for job in jobs] == [
        (None, {}),
        (None, {"item": "mug"}),
        (None, {"item": "../a b"}),
        ("Ours(item=mug)", {"more": ["pen"], "item": "mug"}),
        ("Ours(item=../a b)", {"more": ["pen"], "item": "../a b"}),
    ]
    assert len({job.name for job in jobs}) == len({job.row for job in jobs}) == 5
    assert all(re.fullmatch(r"type2-setting1/\w[\w.=-]+", job.name) for job in jobs)
    assert jobs[1].name == planned("policy: mine.py:Mine\nargs: {item: mug}")[0].name
    assert jobs[1].name == "type2-setting1/Mine-item=mug-tomas-seed0"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("policy: habit\ngrid: {a: [1]}", "line 7: grid is for agent and your own policies"),
        ("policy: mine.py:Mine\nargs: [{a: 1}]", "line 7: args are shared by all runs"),
        ("policy: mine.py:Mine\ngrid: {a: [2026-01-01]}", "line 7: the argument a is not a value that JSON can hold"),
        ("policies: [habit, idle]\nlabel: x", "line 7: give each policy its own label"),
        ("policies:\n- idle\n- {policy: mine.py:Mine, lable: x}", "line 8: unknown key 'lable'"),
        ("policy: mine.py:Mine\ngrid:" + "".join(f"\n  a{n}: [1, 2]" for n in range(40)), "limit of 10,000 runs"),
    ],
    ids=range(6),
)
def test_a_bad_axis_is_named(lines, message):
    with pytest.raises(ValueError, match=message):
        planned(lines)


@pytest.fixture
def sweep(monkeypatch):
    monkeypatch.setattr("coopera.cli.sweep.write_own_report", lambda folder: folder)
    return lambda: coopera("sweep", "sweep.yaml", "--out", "out", "--json")


def rows(result):
    return {row["name"]: row for row in json.loads(result.out)["comparisons"][0]["policies"]}


def test_a_sweep_makes_an_edited_policys_runs_again_and_keeps_the_old_ones(sweep):
    saving = "\n    def save(self, folder): (folder / 'link').symlink_to('gone')\n    def load(self, folder): pass"
    Path("mine.py").write_text(MINE + saving)
    mine = planned("policies: [habit, mine.py:Mine]")[1].name
    assert ["Still to do: 2" in sweep().err, "Still to do: 0" in sweep().err] == [True, True]
    for edit, item in enumerate(("pen", "soap"), start=1):
        before = RunFolder(Path("out", mine)).hours()
        Path("mine.py").write_text(MINE.replace("mug", item))
        said = sweep().err
        assert ("since its code has changed" in said, "Still to do: 1" in said) == (True, True)
        assert RunFolder(Path("out", "outdated", str(edit), mine)).hours() == before
        assert RunFolder(Path("out", mine)).hours()[0].candidates[0].item == item
    assert [len(row["runs"]) for row in json.loads(coopera("compare", "out", "--json").out)["policies"]] == [1, 1]


def test_a_sweep_begins_a_mended_policys_stopped_run_again(sweep):
    Path("mine.py").write_text(MINE.replace('os.path.exists("broken")', 'self.items == ["pen"]'))
    Path("sweep.yaml").write_text("{edition: 1, frames: no, days: 2, policy: 'mine.py:Mine', grid: {item: [mug, pen]}}")
    assert ((failed := sweep()).status, list(rows(failed))) == (1, ["mine.py:Mine(item=mug)"])
    Path("mine.py").write_text(MINE)
    assert [row["doubts"] for row in rows(sweep()).values()] == [[], []]
    assert len(list(Path("out/outdated/1").glob("*/*/manifest.json"))) == 2
    assert Path("out/outdated/1/comparison.md").exists()
