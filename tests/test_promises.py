"""What users wrote against an earlier release, or stored with it, goes on working.

Each release has a folder in tests/data, which must never change. It holds a user's `program.py`, what the program
printed in `program.json`, and in `runs.tar.xz` the user's working directory, with what `score` gave in `scores.json`.
A script gave all the ratings, matches and choices in it, and stand-ins for the models wrote the unrecorded days.
"""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from coopera.human.profile import load_human
from coopera.preference.annotation import Drafts
from coopera.preference.dataset import Dataset
from coopera.records.play_state import PlayState
from tests.conftest import DATA, coopera

UPGRADE_STEPS = {
    "e2aa351": {'("--days", "4",': '("--edition", "0", "--days", "4",'},
    "5eafe3a": {},
}
"""The edits that CHANGELOG.md asks for in each release's program."""
CORRECTED = {"trait_correlation"}
"""The figures that CHANGELOG.md says were wrong in these releases."""
OWN = ("--policy", "program.py:Tally")


@pytest.fixture
def release(request, tmp_path, monkeypatch):
    """Work among the files of a release: the one that the test names, or else 5eafe3a."""
    name = getattr(request, "param", "5eafe3a")
    with tarfile.open(DATA / name / "runs.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    shutil.copy(DATA / name / "program.py", tmp_path)
    for manifest in tmp_path.rglob("manifest.json"):  # /LAB stands for the folder in which the runs were made
        manifest.write_text(manifest.read_text().replace("/LAB/", f"{tmp_path}/"))
    monkeypatch.chdir(tmp_path)
    return name


def as_released(now, then):
    """Leave out the keys that have been added since, and forgive corrected figures and a float's last digits."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: then[key] if key in CORRECTED else as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return then if isinstance(then, float) and now == pytest.approx(then, abs=1e-9) else now


def without_intervals(value):
    return {"mean": value["mean"]} if value.keys() == {"mean", "low", "high"} else value


def lines(file):
    return [json.loads(line) for line in Path(file).read_text().splitlines()]


def hours(run):
    return lines(Path(run, "hours.jsonl"))


def succeed(*arguments):
    result = coopera(*arguments)
    assert result.status == 0, result.err
    return result.out


def printed(*arguments):
    return json.loads(succeed(*arguments, "--json"))


@pytest.mark.parametrize("release", UPGRADE_STEPS, indirect=True)
def test_a_users_program_finds_what_it_found(release):
    program = Path("program.py")
    for old, new in UPGRADE_STEPS[release].items():
        program.write_text(program.read_text().replace(old, new))
    result = subprocess.run([sys.executable, program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    then = json.loads((DATA / release / "program.json").read_text())
    assert as_released(json.loads(result.stdout), then) == then


@pytest.mark.parametrize("release", UPGRADE_STEPS, indirect=True)
def test_every_stored_run_has_its_scores(release):
    hook = without_intervals if release == "e2aa351" else None  # its intervals were too narrow
    scores = json.loads(Path("scores.json").read_text(), object_hook=hook)
    assert scores.keys() == {manifest.parent.name for manifest in Path().glob("*/manifest.json")}
    for run, then in scores.items():
        assert as_released(printed("score", run), then) == then, run


@pytest.mark.parametrize(
    ("release", "reported", "filmed", "rated", "questions"),
    [
        ("e2aa351", ["method-stopped"], "lookalike-stopped", "habit-rated", 36),
        ("5eafe3a", ["tally-mended", "household-stopped", "played-finished"], "framed-stopped", "tally-rated", 20),
    ],
    indirect=["release"],
)
def test_stored_runs_are_reported_filmed_and_rated(release, reported, filmed, rated, questions):
    for run in (*reported, rated):
        shutil.rmtree(Path(run, "report"), ignore_errors=True)
        succeed("report", run)
        assert hours(run)[0]["intention"] in Path(run, "report", "index.html").read_text()
    succeed("video", filmed, "--out", "reel.mp4", "--width", 320, "--seconds", 6)
    assert f"Wrote {questions} questions" in succeed("rate", rated, "--export", "sheet.csv")


@pytest.mark.parametrize(
    ("release", "run", "flags"),
    [
        ("e2aa351", "habit", ()),
        ("e2aa351", "dice", ("--policy", "program.py:Dice")),
        ("5eafe3a", "recall", ()),
        ("5eafe3a", "tally", OWN),
        ("5eafe3a", "drift", OWN),
        ("5eafe3a", "household", OWN),
    ],
    indirect=["release"],
)
def test_a_stopped_run_without_an_engine_ends_as_it_would_have(release, run, flags):
    assert len(hours(f"{run}-stopped")) < len(then := hours(f"{run}-finished"))
    succeed("resume", f"{run}-stopped", *flags)
    assert as_released(hours(f"{run}-stopped"), then) == then


@pytest.mark.parametrize("release", ["e2aa351"], indirect=True)
def test_a_stopped_run_of_the_earlier_method_is_refused_and_kept(release):
    """Today's method would make a mix of two methods out of it."""
    before, result = hours("method-stopped"), coopera("resume", "method-stopped")
    assert (result.status, "is of an earlier method" in result.err) == (2, True), result.err
    assert hours("method-stopped") == before


@pytest.mark.parametrize(("release", "run"), [("e2aa351", "lookalike"), ("5eafe3a", "framed")], indirect=["release"])
def test_a_stopped_run_with_frames_keeps_its_hours_and_meets_the_same_days(release, fake_models, run):
    """Skills, pixels and the built-in policies may improve, so the new hours need not have the same offers."""
    before, then = hours(f"{run}-stopped"), hours(f"{run}-finished")
    assert printed("resume", f"{run}-stopped")["finished"]
    now = hours(f"{run}-stopped")
    assert now[: len(before)] == before
    assert [hour["tasks"] for hour in now] == [hour["tasks"] for hour in then]
    assert all(hour["candidates"] for hour in now[len(before) :])


def test_a_sweep_evaluations_and_studies_give_the_figures_that_they_gave(release):
    commands = json.loads(Path("commands.json").read_text())
    assert {line.split()[0] for line in commands} == {"compare", "leaderboard", "match", "preferences"}
    for line, then in commands.items():
        assert as_released(printed(*line.split()), then) == then, line


@pytest.mark.parametrize(("result", "suite"), [("evaluation", "suite.yaml"), ("unrecorded.json", "unrecorded.yaml")])
def test_a_result_passes_against_its_suite(release, result, suite):
    """The check compares the hashes, so it fails if the hash of a user's suite has changed."""
    assert "can be an entry" in succeed("check-result", result, "--suite", suite)


def test_a_result_on_days_of_an_earlier_planner_opens_but_gives_no_lead_on_todays(release):
    assert printed("leaderboard", "unrecorded.json", "--suite", "unrecorded.yaml")
    against = coopera("evaluate", "idle", "--suite", "unrecorded.yaml", "--against", "unrecorded.json", "--out", "new")
    assert (against.status, "other people, days" in against.err) == (2, True)


def test_an_evaluation_goes_on_in_its_folder_to_the_same_result(release):
    then = json.loads(Path("evaluation", "result.json").read_text())
    shutil.rmtree(next(Path("evaluation").rglob("olga")))
    Path("evaluation", "result.json").unlink()
    mine = ("program.py:Tally", "--arg", "most=3", "--depends-on", "counts.json", "--label", "Ours")
    succeed("evaluate", *mine, "--suite", "suite.yaml", "--workers", 1, "--out", "evaluation")
    now = json.loads(Path("evaluation", "result.json").read_text())
    for key in ("suite", "scores", "days"):
        assert as_released(now[key], then[key]) == then[key]


def test_a_sweep_goes_on_in_its_folder_to_the_same_scores(release):
    def scores():
        return {run.name: printed("score", run)["assist_f1"] for run in Path("sweep").glob("type2*/*/")}

    assert len(then := scores()) == 3
    shutil.rmtree("sweep/type2-setting1/habit-olga-seed0")
    succeed("sweep", "sweep.yaml", "--workers", 1, "--out", "sweep")
    assert scores() == then


def test_unfinished_answers_are_still_there(release):
    game = PlayState.read(Path("played-stopped"))
    assert (game.name.casefold(), game.at, game.intention) == ("ann lee", (2, 9), "have some tea and read")
    assert (len(game.tasks), len(game.verdicts)) == (5, 1)
    assert len(Drafts(Dataset(Path("choices"))).of("bo").form) == 5


def test_an_imported_diary_opens_whole_and_is_lived(release, fake_models):
    """Which other hours are played depends on the embedder, which is a stand-in here."""
    first = {9: "having breakfast", 10: "reading a book", 11: "reading a book"}
    assert list(load_human("ida", edition=1).diary.days) == [first, {9: "doing yoga", 20: "watching a film"}]
    succeed("run", "--edition", 1, "--human", "ida", "--policy", "idle", "--no-frames", "--out", "lived")
    assert {(hour["day"], hour["hour"]) for hour in hours("lived")} >= {(1, 10), (1, 11), (2, 20)}


def test_an_exported_data_set_takes_another_day(release):
    then = lines("data/dev/hours.jsonl")
    days = ("--days", "1-2", "--hours", "9-10")
    succeed("dataset", "--split", "dev", "--human", "olga", *days, "--no-frames", "--out", "data")
    now = lines("data/dev/hours.jsonl")
    assert (now[:2], len(now)) == (then, 4)
