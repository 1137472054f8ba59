import csv
import io
import json
import shutil
import subprocess
import sys

import pandas
import pytest

from tests.conftest import QUICK, coopera

FOUR_DAYS = (*QUICK, "--days", 4, "--hours", "9-10")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for policy in ("yesterday", "idle"):
        for human in ("maya", "owen"):
            out = folder / f"{policy}-{human}"
            assert coopera("run", *FOUR_DAYS, "--policy", policy, "--human", human, "--out", out).status == 0
    return folder


def edited(source, target, file, old, new):
    shutil.copytree(source, target)
    text = (target / file).read_text()
    assert old in text
    (target / file).write_text(text.replace(old, new))
    return target


def test_a_model_free_run_on_the_recorded_days_loads_no_model(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "coopera", "run", *QUICK, "--policy", "habit", "--json"]
    options = ["--setting", "4", "--days", "4", "--hours", "9", "--type", "1", "--out", tmp_path / "run"]
    result = subprocess.run([*command, *options], capture_output=True, text=True, check=True)
    assert " torch\n" not in result.stderr
    scores = json.loads(result.stdout)
    assert [(day["human_id"], day["home_id"]) for day in scores["days"]][2:] == [
        ("tunde", "bungalow"),
        ("maya", "flat"),
    ]
    assert scores["recorded_days"] == 4
    assert (scores["metres_saved"], scores["skill_success"]) == (None, None)
    assert "had no engine" in coopera("video", tmp_path / "run", "--out", tmp_path / "a.mp4").err


def test_runs_are_pooled_by_policy_and_paired_by_day(runs):
    folders = sorted(runs.iterdir(), reverse=True)
    comparison = json.loads(coopera("compare", *folders, "--days", "2-4", "--json").out)
    days = [day for run in folders[:2] for day in json.loads(coopera("score", run, "--json").out)["days"][1:]]
    (yesterday, idle), (lead,) = comparison["policies"], comparison["differences"]
    assert (yesterday["name"], yesterday["human_days"], idle["assist_f1"]["high"]) == ("yesterday", 6, 0)
    assert yesterday["assist_f1"]["mean"] == pytest.approx(sum(day["assist_f1"] for day in days) / 6)
    assert (lead["paired"], lead["assist_f1"]) == (True, yesterday["assist_f1"])
    assert lead["assist_f1"]["mean"] > 0


def test_pairing_cancels_the_days_and_a_reactive_run_is_not_paired(runs, tmp_path):
    run, twin = runs / "yesterday-maya", shutil.copytree(runs / "yesterday-maya", tmp_path / "twin")
    (lead,) = json.loads(coopera("compare", run, twin, "--json").out)["differences"]
    assert lead["assist_f1"] == {"mean": 0, "low": 0, "high": 0}
    manifest = json.loads((twin / "manifest.json").read_text())
    manifest["settings"] |= {"reactive": True, "feedback": "hourly", "recorded": False}
    (twin / "manifest.json").write_text(json.dumps(manifest))
    (lead,) = json.loads(coopera("compare", run, twin, "--json").out)["differences"]
    assert not lead["paired"]
    assert lead["assist_f1"]["low"] < 0 < lead["assist_f1"]["high"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("manifest.json", '"type": 2', '"type": 1', "has type 2, and"),
        ("manifest.json", '"judge": "none"', '"judge": "llm"', "has judge none, and"),
        ("manifest.json", '"human_seed": 0', '"human_seed": 0, "hours": [9, 12]', "has hours 9-10, and"),
        ("hours.jsonl", '"intention":"', '"intention":"not ', "differ in what happens on day 1 of maya"),
        ("nights/day-04/night.json", "true", "false", "is not finished"),
    ],
)
def test_runs_that_are_not_comparable_are_refused(runs, tmp_path, file, old, new, cause):
    other = edited(runs / "idle-maya", tmp_path / "run", file, old, new)
    result = coopera("compare", runs / "yesterday-maya", other)
    assert result.status == 2
    assert cause in result.err


def test_runs_of_different_humans_are_refused(runs):
    result = coopera("compare", runs / "yesterday-maya", runs / "idle-owen")
    assert (result.status, "has day 1 of maya in the bungalow, and idle does not" in result.err) == (2, True)


def test_a_policys_name_stays_text_in_every_export(runs, tmp_path):
    odd = edited(runs / "idle-maya", tmp_path / "run", "manifest.json", '"idle"', r'"=a|b_<i>&\\x.py:C"')
    shown = {
        f: coopera("compare", runs / "yesterday-maya", odd, "--format", f).out for f in ("csv", "markdown", "latex")
    }
    rows = [row for row in csv.DictReader(io.StringIO(shown["csv"])) if row["figure"] == "assist_f1"]
    assert (rows[1]["policy"], rows[1]["lead_mean"]) == (r"'=a|b_<i>&\x.py:C", rows[0]["mean"])
    assert r"| =a\|b\_\<i\>\&\\x.py:C | 0.00 [0.00, 0.00] |" in shown["markdown"]
    assert r"=a$|$b\_$<$i$>$\&\textbackslash{}x.py:C & 0.00 [0.00, 0.00] &" in shown["latex"]


def test_the_hours_load_into_pandas(runs):
    hours = pandas.read_json(runs / "yesterday-maya" / "hours.jsonl", lines=True)
    assert hours.groupby("day").hour.apply(list).tolist() == [[9, 10]] * 4


GROWING = """
from coopera import Offer, Policy

class Growing(Policy):
    junk = 3

    def act(self, observation):
        return [Offer(f"kite {number}") for number in range(self.junk)]

    def learn(self, feedback):
        self.junk = {1: 2, 2: 2, 3: 4}.get(feedback.day)

class Saved(Growing):
    def save(self, folder):
        (folder / "junk").write_text(str(self.junk))

    def load(self, folder):
        self.junk = int((folder / "junk").read_text())
"""


@pytest.mark.parametrize("name", ["Growing", "Saved"])
def test_the_human_chooses_between_successive_nights(tmp_path, name):
    (tmp_path / "mine.py").write_text(GROWING)
    policy = ("--policy", f"{tmp_path / 'mine.py'}:{name}")
    coopera("run", *FOUR_DAYS, "--hours", 9, *policy, "--out", tmp_path / "run")
    result = json.loads(coopera("duel", tmp_path / "run", *policy, "--json").out)
    assert [(day["newer"], day["tie"], day["older"]) for day in result["days"]] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert result["newer_chosen"]["mean"] == 0.5


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("return [Offer('mug')]", 0, "6 hours and 2 nights"),
        ("return [Offer('mugg')]", 0, "Did you mean 'mug'?"),
        ("return [Offer('mug')] * 6", 0, "more than the 5 offers"),
        ("return [Offer(os.urandom(4).hex(), accept=False)]", 0, "unseeded chance"),
        ("return ['mug']", 2, "on day 1 at 9:00. Expected an Offer"),
        ("return [Offer(observation.intention)]", 1, "line 5, in act"),
        ("raise SystemExit", 1, "on day 1 at 9:00"),
        ("return [", 2, "SyntaxError"),
    ],
)
def test_check_policy_says_what_is_wrong(tmp_path, body, status, message):
    source = "import os\nfrom coopera import Offer, Policy\nclass Mine(Policy):\n  def act(self, observation):\n    "
    (tmp_path / "mine.py").write_text(source + body)
    result = coopera("check-policy", f"{tmp_path / 'mine.py'}:Mine")
    assert result.status == status
    assert message in result.out + result.err
    assert ("Warning" in result.out) == (status == 0 and "6 hours" not in message)


def test_a_policy_loads_from_a_module_or_an_entry_point(tmp_path, monkeypatch):
    (tmp_path / "lab_robots.py").write_text(GROWING)
    (package := tmp_path / "lab-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: lab\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[coopera.policies]\ngrowing = lab_robots:Growing\n")
    monkeypatch.syspath_prepend(tmp_path)
    for spec in ("lab_robots:Saved", "growing"):
        assert "'kite 0' is not among" in coopera("check-policy", spec).out
    assert "Did you mean 'growing'?" in coopera("check-policy", "growin").err
    assert "No module named 'nowhere'" in coopera("check-policy", "nowhere:Mine").err
