"""What import-linter cannot see: the imports that really happen, and the processes that really start."""

import subprocess
import sys

import pytest

from coopera.env.episode import resolve
from coopera.records.settings import make_settings
from coopera.sim import engines

READ_AND_SCORE = """
import sys
from pathlib import Path
from coopera.metrics.summary import score_run
from coopera.records.run_folder import RunFolder
print(score_run(RunFolder(Path(sys.argv[1])))["hours"], *sys.modules)
"""


def test_reading_and_scoring_a_run_imports_no_hour_loop_engine_or_model(finished_run):
    result = subprocess.run([sys.executable, "-c", READ_AND_SCORE, finished_run], capture_output=True, text=True)
    hours, *modules = result.stdout.split()
    assert hours == "4", result.stderr
    unwanted = ("coopera.env", "coopera.runner", "coopera.sim.exec", "coopera.robot.method", "torch", "mujoco")
    assert [module for module in modules if module.startswith(unwanted)] == []


def test_habitat_is_probed_when_an_episode_starts_and_not_when_settings_are_read(monkeypatch):
    monkeypatch.setattr(engines, "find_habitat", lambda: pytest.fail("probed"))
    settings = make_settings(days=1, edition=0)
    assert settings.engine == "auto"
    monkeypatch.setattr(engines, "find_habitat", lambda: None)
    assert resolve(settings)[0].engine == "habitat"
