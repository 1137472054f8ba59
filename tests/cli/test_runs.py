import json
import os
import signal
import subprocess
import sys

import pytest

from coopera.records.run_folder import RunFolder
from coopera.sim.process import EngineProcess
from tests.conftest import QUICK, SHORT, coopera

POLICY = """
import os
from coopera import Offer, Policy

class Echo(Policy):
    item = "[red]mug\\x1b[2J"

    def act(self, observation):
        print("thinking")
        if os.environ.get("BROKEN") and (observation.day, observation.hour) == (2, 10):
            raise KeyError("tea")
        return [Offer(item=self.item), Offer(item="hammer", accept=False)]

    def learn(self, feedback):
        self.item = feedback.hours[0].tasks[1].item
"""


def test_help_imports_no_torch_and_no_engine():
    command = [sys.executable, "-X", "importtime", "-m", "coopera", "run", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "--policy" in result.stdout
    assert "typer" in imported
    assert not imported & {"torch", "transformers", "mujoco"}


def test_score_prints_a_table_or_one_json_document(finished_run):
    scores = json.loads(coopera("score", finished_run, "--json").out)
    assert [day["day"] for day in scores["days"]] == [1, 2]
    assert scores["days"][0]["assist_f1"] == 0
    assert scores["assist_f1"]["mean"] == scores["days"][1]["assist_f1"] / 2 > 0
    assert (scores["assist_f1"]["low"], scores["human_f1"]) == (None, None)
    assert f"{scores['assist_f1']['mean']:.2f}" in coopera("score", finished_run).out


def test_a_users_policy_fails_is_fixed_and_resumes_from_its_records(fake_models, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(POLICY)
    policy, out = f"{tmp_path / 'mine.py'}:Echo", tmp_path / "run"
    monkeypatch.setenv("BROKEN", "1")
    failed = coopera("run", *SHORT, "--policy", policy, "--judge", "none", "--out", out)
    assert failed.status == 1
    for part in ("on day 2 at 10:00", "KeyError: 'tea'", f"coopera resume {out} --policy {policy}"):
        assert part in failed.err
    assert "\x1b" not in failed.err

    monkeypatch.delenv("BROKEN")
    assert "name it again" in coopera("resume", out).err
    scores = json.loads(coopera("resume", out, "--policy", policy, "--json").out)
    assert (scores["finished"], scores["hours"], scores["llm_f1"]) == (True, 4, None)
    hours = RunFolder(out).hours()
    assert hours[3].candidates[0].item == hours[0].tasks[1].item


def test_flags_override_a_config_file(fake_models, tmp_path):
    (tmp_path / "run.yaml").write_text("policy: habit\ndays: 9\nseed: 7\nhumans: owen\n")
    coopera("run", *SHORT, "--days", 1, "--hours", 9, "--config", tmp_path / "run.yaml", "--out", tmp_path / "run")
    settings = RunFolder(tmp_path / "run").manifest.settings
    assert (settings.policy, settings.days, settings.seed, settings.humans) == ("habit", 1, 7, ("owen",))


def test_a_config_file_may_leave_the_setting_to_a_flag(tmp_path):
    (tmp_path / "run.yaml").write_text("policy: idle\nhumans: [owen, maya]\ndays: 2\n")
    command = ("run", *QUICK, "--config", tmp_path / "run.yaml", "--out", tmp_path / "run")
    assert "setting 1 takes one human" in coopera(*command).err
    assert coopera(*command, "--setting", 3).status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--policy", "habbit"], "Did you mean 'habit'?"),
        (["--policy", "nowhere.py:Mine"], "nowhere.py does not exist"),
        (["--human", "maja"], "Did you mean 'maya'?"),
        (["--home", "castle"], "Unknown home 'castle'"),
        (["--preset", "tpu"], "Unknown preset 'tpu'"),
        (["--engine", "unity"], "Unknown engine 'unity'"),
        (["--hours", "7-11"], "within 9-21"),
        (["--days", "0"], "days: input should be greater than or equal to 1"),
        (["--model", "jduge=hf/a/b"], "Did you mean 'judge'?"),
        (["--model", "judge=smol"], "hf/OWNER/NAME"),
        (["--config", "nowhere.yaml"], "Cannot read nowhere.yaml"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(tmp_path, arguments, message):
    result = coopera("run", "--engine", "mujoco", "--out", tmp_path / "run", *arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err
    assert not (tmp_path / "run").exists()


def test_an_existing_folder_is_left_alone(finished_run):
    before = (finished_run / "hours.jsonl").read_bytes()
    result = coopera("run", "--out", finished_run)
    assert result.status == 2
    assert f"coopera resume {finished_run}" in result.err
    assert (finished_run / "hours.jsonl").read_bytes() == before


def test_a_model_that_cannot_be_downloaded_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    result = coopera("run", *SHORT, "--model", "judge=hf/nobody/nothing", "--out", tmp_path / "run")
    assert result.status == 2
    assert "Could not download the model nobody/nothing" in result.err
    assert not (tmp_path / "run").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="EGL is the Linux backend")
def test_no_gl_names_the_fix_before_any_model_loads(tmp_path, monkeypatch):
    monkeypatch.setenv("__EGL_VENDOR_LIBRARY_FILENAMES", str(tmp_path / "none.json"))
    result = coopera("run", *SHORT, "--out", tmp_path / "run")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "apt-get install libegl1" in result.err
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("engine", ["mujoco", pytest.param("habitat", marks=pytest.mark.habitat)])
def test_an_engine_that_dies_leaves_a_run_that_resumes(fake_models, finished_run, tmp_path, monkeypatch, engine):
    """The resumed run also shows that, for the same seed, habit scores the same on every engine."""
    call, hours = EngineProcess.call, []

    def die_in_the_third_hour(process, method, *arguments):
        if method == "begin_hour":
            hours.append(method)
        if len(hours) == 3 and method == "navigate":
            os.kill(process.pid, signal.SIGKILL)
        return call(process, method, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(EngineProcess, "call", die_in_the_third_hour)
        died = coopera("run", *SHORT, "--engine", engine, "--policy", "habit", "--out", tmp_path / "run")
    assert died.status == 1
    for part in (f"on the {engine} engine", f"The {engine} engine ended with status -9", "coopera resume"):
        assert part in died.err
    resumed = json.loads(coopera("resume", tmp_path / "run", "--json").out)
    whole = json.loads(coopera("score", finished_run, "--json").out)
    assert resumed["hours"] == 4
    assert resumed["assist_f1"]["mean"] == pytest.approx(whole["assist_f1"]["mean"], abs=0.02)


@pytest.mark.real_models
def test_a_short_run_with_the_real_models(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-m", "coopera", "run", *map(str, SHORT), "--hours", "9", "--json"]
    result = subprocess.run([*command, "--out", tmp_path / "run"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "plain shapes" in result.stderr
    scores, folder = json.loads(result.stdout), RunFolder(tmp_path / "run")
    assert (scores["finished"], scores["hours"]) == (True, 2)
    assert all(hour.notes.summary and len(hour.candidates) >= 4 for hour in folder.hours())
    assert all(folder.manifest.model_revisions.values())
    first, second = ((folder.checkpoint(day) / "tasks" / "adapter_model.safetensors").read_bytes() for day in (1, 2))
    assert first != second
