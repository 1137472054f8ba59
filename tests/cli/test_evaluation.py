import json
import subprocess
import sys

import pytest

from tests.conftest import QUICK, coopera

FOUR_DAYS = (*QUICK, "--days", 4, "--hours", "9-10")


def test_a_model_free_run_on_the_recorded_days_loads_no_model(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "coopera", "run", *QUICK, "--policy", "habit", "--json"]
    options = ["--setting", "4", "--days", "4", "--hours", "9", "--type", "1", "--out", tmp_path / "run"]
    result = subprocess.run(list(map(str, [*command, *options])), capture_output=True, text=True, check=True)
    assert " torch\n" not in result.stderr
    scores = json.loads(result.stdout)
    assert [(day["human_id"], day["home_id"]) for day in scores["days"]][2:] == [
        ("tunde", "bungalow"),
        ("maya", "flat"),
    ]
    assert scores["recorded_days"] == 4
    assert (scores["metres_saved"], scores["skill_success"]) == (None, None)
    assert "had no engine" in coopera("video", tmp_path / "run", "--out", tmp_path / "a.mp4").err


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
    assert result["newer_chosen"] == {"mean": 0.5, "low": None, "high": None}
    assert "0.50 [0.04, 0.96]" in coopera("duel", tmp_path / "run", *policy, "--over", "days").out


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("return [Offer('book')]", 0, "6 hours and 2 nights"),
        ("return [Offer('boook')]", 0, "Did you mean 'book'?"),
        ("return [Offer('book')] * 6", 0, "the same thing twice"),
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


def test_check_policy_warns_of_offers_over_the_budget_only_where_they_count(tmp_path):
    source = "from coopera import Offer, Policy\nclass Mine(Policy):\n  def act(self, observation):\n    "
    (tmp_path / "mine.py").write_text(source + "return [Offer('book')] * 6")
    said = [coopera("check-policy", f"{tmp_path / 'mine.py'}:Mine", "--edition", edition).out for edition in (1, 2)]
    assert ["more than the 5 offers" in text for text in said] == [True, False]


def test_a_policy_loads_from_a_module_or_an_entry_point(tmp_path, monkeypatch):
    (tmp_path / "lab_robots.py").write_text(GROWING)
    (package := tmp_path / "lab-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: lab\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[coopera.policies]\ngrowing = lab_robots:Growing\n")
    monkeypatch.syspath_prepend(tmp_path)
    for spec in ("lab_robots:Saved", "growing"):
        assert "'kite 0' is not executed" in coopera("check-policy", spec).out
    assert "Did you mean 'growing'?" in coopera("check-policy", "growin").err
    assert "No module named 'nowhere'" in coopera("check-policy", "nowhere:Mine").err
