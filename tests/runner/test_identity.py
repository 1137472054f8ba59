import json
import re
from pathlib import Path

import pytest

from coopera.records.run_folder import RunFolder
from coopera.robot.arguments import parse_arguments
from coopera.robot.source import find_source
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
    return RunFolder(Path(out)).manifest.identity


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


def test_a_run_without_a_hash_is_known_by_its_name():
    old = RunFolder(DATA / "format-1" / "run").manifest.identity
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
    ],
    ids=range(6),
)
def test_bad_input_writes_nothing(flags, message):
    result = coopera("run", *SHORT, "--policy", "mine.py:Mine", "--out", "run", *flags)
    assert (result.status, Path("run").exists()) == (2, False)
    assert message in result.err
