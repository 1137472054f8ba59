import json
import subprocess
import sys
from pathlib import Path

import pytest

from coopera import load_run
from coopera.errors import InputError
from coopera.present.video.captions import about_the_person
from coopera.records.results import read_result
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.suites.entries import check_entry
from coopera.runner.suites.suite import load_suite
from coopera.runner.sweep.file import read_suite_file, read_sweep_file
from tests.conftest import coopera

ROOT = Path(__file__).parents[2]
SUITES = {
    "ask": ("recall-always-asking", "humans: [mei, olga]\ndays: 1\nquestions: 2"),
    "drift": ("recall-recent", "humans: [mei]\ndays: 7\ndrift: true"),
    "household": ("recall", "humans: [olga, dmitri, emeka]\ndays: 3\nhousehold: unnamed"),
}
CURIOUS = """
import os, random
from coopera import Offer, Policy, Question

class Curious(Policy):
    calls = 0

    def act(self, seen):
        if seen.answers and (seen.day, seen.hour) == (2, 10) and os.path.exists("broken"):
            raise KeyError("tea")
        self.calls += 1
        if seen.questions_left:
            return Question(random.choice(seen.home.item_classes), "phone" if seen.answers else None)
        return [*(Offer(item) for item in seen.answers if seen.answers[item]), Offer(f"{seen.human_id} {self.calls}")]
"""
RUN = ("run", "--edition", 1, "--no-frames", "--days", 2, "--hours", "9-11")


def succeeds(*arguments):
    result = coopera(*arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with a small suite of each kind and an evaluation on it, and what `evaluate` printed."""
    folder, printed = tmp_path_factory.mktemp("made"), {}
    for name, (policy, text) in SUITES.items():
        (file := folder / f"{name}.yaml").write_text(f"edition: 1\nframes: false\nonly_recorded: true\n{text}")
        printed[name] = succeeds("evaluate", policy, "--suite", file, "--out", folder / name)
    return folder, printed


def test_the_headline_counts_the_cost_as_the_runs_do(made):
    folder, ask = made[0], made[1]["ask"]
    assert ask["questions"]["mean"] == 26
    assert ask["assist_f1"]["mean"] < ask["before_cost"]["mean"] - 0.1
    assert succeeds("compare", folder / "ask")["policies"][0]["assist_f1"] == pytest.approx(ask["assist_f1"])
    assert "26.0 questions a day" in ask["paragraph"]


def test_drift_and_the_household_have_their_figures(made):
    folder, (_, drift, household) = made[0], made[1].values()
    assert drift["dip"]["mean"] > 0.3
    assert drift["days_to_recover"]["mean"] >= 1
    assert household["people"] == 3
    gap = household["names_given"]["mean"] - household["assist_f1"]["mean"]
    assert 0 < household["cost_of_no_names"]["mean"] == pytest.approx(gap)
    assert "dip" not in household
    run = load_run(folder / "household/runs/type2-unnamed/olga")
    assert all(row["activity"] for row in run.hours())
    assert (run.scores()["humans"], run.scores()["recorded_days"]) == (1, 3)


@pytest.mark.parametrize(
    ("name", "column"), [("ask", "cost of questions"), ("drift", "Changed things, later"), ("household", "names given")]
)
def test_the_leaderboard_shows_them_and_the_check_passes(made, tmp_path, name, column):
    suite = made[0] / f"{name}.yaml"
    assert column in coopera("leaderboard", made[0] / name, "--suite", suite, "--out", tmp_path / "page").out
    assert "can be an entry" in coopera("check-result", made[0] / name, "--suite", suite).out


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("ask", '"cost":1.13', '"cost":0.1', "does not cost what"),
        ("ask", '"asked":26', '"asked":27', "more questions"),
        ("ask", '"items":52', '"items":30', "assist_f1 does not follow"),
        ("drift", '"since":0', '"since":1', "day of the change"),
        ("household", '"human":"olga","day":3', '"human":"olga","day":4', "With names given: It lacks day 3 of olga"),
    ],
)
def test_the_check_finds_edited_counts(made, tmp_path, name, old, new, fault):
    (tmp_path / "result.json").write_text((made[0] / name / "result.json").read_text().replace(old, new))
    assert fault in " ".join(check_entry(read_result(tmp_path), load_suite(read_suite_file(made[0] / f"{name}.yaml"))))


@pytest.mark.parametrize("rule", [{"drift": True}, {"household": "named"}])
def test_drift_and_households_bring_edition_1(tmp_path, rule):
    (tmp_path / "sweep.yaml").write_text(json.dumps(rule))
    assert (make_settings(**rule).edition, read_sweep_file(tmp_path / "sweep.yaml").edition) == (1, 1)
    for other in ({"edition": 2}, {"humans": "maya"}):
        with pytest.raises(InputError, match="give --edition 1"):
            make_settings(**rule, **other)


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ("drift/runs/type2-setting1/mei", "Mei takes up"),
        ("household/runs/type2-unnamed/olga", "not told who"),
    ],
)
def test_the_video_captions_them(made, run, words):
    folder = RunFolder(made[0] / run)
    assert words in " ".join(paragraph.text for paragraph in about_the_person(folder, folder.hours()[-1]))


def test_a_run_without_them_is_written_without_them(tmp_path):
    succeeds(*RUN, "--human", "olga", "--policy", "habit", "--out", tmp_path / "run")
    stored = "".join((tmp_path / "run" / name).read_text() for name in ("manifest.json", "cast.json", "hours.jsonl"))
    assert not any(f'"{key}":' in stored for key in ("drift", "drifts"))
    settings = json.loads((tmp_path / "run" / "manifest.json").read_text())["settings"]
    assert ("household" in settings, settings["questions"]) == (False, 0)
    assert '"questions":' not in (tmp_path / "run" / "hours.jsonl").read_text()


def test_asking_is_the_same_isolated_served_and_resumed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    Path("mine.py").write_text(CURIOUS)
    Path("apart.py").write_text(CURIOUS.replace("from coopera", "from policy_server"))
    run = (*RUN, "--questions", 2, "--household", "unnamed", "--human", "olga", "--human", "dmitri")
    assert succeeds(*run, "--policy", "mine.py:Curious", "--out", "whole")["questions"]["asked"] == 12
    whole = RunFolder(Path("whole")).hours()
    assert whole[-1].candidates[-1].offer.item == "someone 18"
    assert len({question.question.item for hour in whole for question in hour.questions}) > 6

    Path("broken").touch()
    assert coopera(*run, "--policy", "mine.py:Curious", "--isolated", "--out", "cut").status == 1
    Path("broken").unlink()
    succeeds("resume", "cut", "--policy", "mine.py:Curious")
    assert RunFolder(Path("cut")).hours() == whole

    command = [sys.executable, ROOT / "examples" / "policy_server.py", "apart.py:Curious", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            succeeds(*run, "--policy", server.stdout.readline().strip(), "--out", "served")
        finally:
            server.kill()
    assert RunFolder(Path("served")).hours() == whole
