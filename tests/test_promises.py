"""What was written against release e2aa351, or stored by it, goes on working. Never change tests/data/e2aa351."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.conftest import DATA, coopera

RELEASE = DATA / "e2aa351"
RUNS = ["habit", "dice", "lookalike", "method"]
STORED = [f"{run}-{state}" for run in RUNS for state in ("finished", "stopped")] + ["habit-rated"]


def as_released(now, then):
    """Leave out the keys that have been added since, and forgive a float's last digits."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return then if isinstance(then, float) and now == pytest.approx(then, abs=1e-9) else now


def without_intervals(value):
    return {"mean": value["mean"]} if value.keys() == {"mean", "low", "high"} else value


def hours(run):
    return [json.loads(line) for line in Path(run, "hours.jsonl").read_text().splitlines()]


@pytest.fixture(autouse=True)
def _among_the_released_files(tmp_path, monkeypatch):
    with tarfile.open(RELEASE / "runs.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    shutil.copy(RELEASE / "program.py", tmp_path)
    monkeypatch.chdir(tmp_path)


def test_a_users_program_finds_what_it_found():
    upgraded = Path("program.py").read_text().replace('("--days", "4",', '("--edition", "0", "--days", "4",')
    Path("program.py").write_text(upgraded)  # the step that CHANGELOG.md asks for
    result = subprocess.run([sys.executable, "program.py"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    then = json.loads((RELEASE / "program.json").read_text())
    assert as_released(json.loads(result.stdout), then) == then


@pytest.mark.parametrize("run", STORED)
def test_a_stored_run_has_its_scores(run):
    """The release's intervals were too narrow, and have been corrected."""
    then = json.loads(Path("scores.json").read_text(), object_hook=without_intervals)[run]
    assert as_released(json.loads(coopera("score", run, "--json").out), then) == then


def test_stored_runs_are_reported_filmed_and_rated():
    for run in ("habit-rated", "method-stopped"):
        assert coopera("report", run).status == 0
        assert hours(run)[0]["intention"] in Path(run, "report", "index.html").read_text()
    assert coopera("video", "lookalike-stopped", "--out", "reel.mp4", "--width", 320).status == 0
    assert "Wrote 36 questions" in coopera("rate", "habit-rated", "--export", "sheet.csv").out


@pytest.mark.parametrize(("run", "flags"), [("habit", ()), ("dice", ("--policy", "program.py:Dice"))])
def test_a_stopped_run_without_an_engine_ends_as_it_would_have(run, flags):
    assert len(hours(f"{run}-stopped")) < len(then := hours(f"{run}-finished"))
    assert coopera("resume", f"{run}-stopped", *flags).status == 0
    assert as_released(hours(f"{run}-stopped"), then) == then


@pytest.mark.parametrize("run", ["lookalike", "method"])
def test_a_stopped_run_with_frames_keeps_its_hours_and_meets_the_same_days(fake_models, run):
    """Skills, pixels and the built-in policies may improve, so the new hours need not have the same offers."""
    before, then = hours(f"{run}-stopped"), hours(f"{run}-finished")
    result = coopera("resume", f"{run}-stopped", "--json")
    assert json.loads(result.out)["finished"]
    now = hours(f"{run}-stopped")
    assert now[: len(before)] == before
    assert [hour["tasks"] for hour in now] == [hour["tasks"] for hour in then]
    assert all(hour["candidates"] for hour in now[len(before) :])
