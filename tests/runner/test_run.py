from dataclasses import replace

import pytest

from coopera.env.briefing import known_hours
from coopera.errors import InputError
from coopera.home.loading import load_home
from coopera.human.profile import load_human
from coopera.human.simulation import model_free_days
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.robot.perception.impression import Impression
from coopera.robot.perception.sight import Sight
from coopera.robot.registry import BUILT_IN
from coopera.runner import harness
from coopera.runner.recording import Progress
from coopera.runner.run import resume_run, start_run
from tests.conftest import DATA, faked_models


class StopAfter(Progress):
    def __init__(self, hours):
        self.left = hours

    def hour_done(self, record):
        self.left -= 1
        if not self.left:
            raise KeyboardInterrupt


def contents(folder):
    wanted = [folder / "hours.jsonl", *folder.glob("nights/**/*.safetensors"), *folder.glob("nights/*/night.json")]
    return {path.relative_to(folder): path.read_bytes() for path in wanted}


@pytest.fixture(scope="module")
def settings(tiny_llama):
    home, models = str(DATA / "studio.yaml"), {"classifier": f"hf/{tiny_llama}"}
    return make_settings(days=2, hours="9-10", homes=home, models=models, engine="mujoco", edition=0)


@pytest.fixture(scope="module")
def uninterrupted(settings, tmp_path_factory):
    with faked_models():
        return contents(start_run(tmp_path_factory.mktemp("whole"), settings).path)


@pytest.mark.parametrize("hours", [2, 3, 4], ids=["before a night", "in mid-day", "before the last night"])
def test_a_resumed_run_ends_with_the_same_records_and_adapters(fake_models, settings, uninterrupted, tmp_path, hours):
    with pytest.raises(KeyboardInterrupt):
        start_run(tmp_path, settings, StopAfter(hours))
    with (tmp_path / "hours.jsonl").open("a") as file:
        file.write('{"format": 1, "day": 2, "ho')
    assert not RunFolder(tmp_path).is_finished()
    assert resume_run(tmp_path).is_finished()
    assert len(uninterrupted) == 5
    assert contents(tmp_path) == uninterrupted


@pytest.mark.parametrize("changes", [{"reactive": True}, {"feedback": "hourly", "policy": "habit"}], ids=str)
def test_a_run_with_hourly_feedback_resumes_to_the_same_records(fake_models, tiny_llama, tmp_path, changes):
    home, models = str(DATA / "studio.yaml"), {"classifier": f"hf/{tiny_llama}"}
    chosen = {"days": 2, "hours": "9-10", "homes": home, "models": models, "engine": "mujoco", "policy": "blind"}
    settings = make_settings(**chosen | changes, edition=0, frames=False)
    with pytest.raises(KeyboardInterrupt):
        start_run(tmp_path / "cut", settings, StopAfter(1))
    with pytest.raises(KeyboardInterrupt):
        resume_run(tmp_path / "cut", progress=StopAfter(1))
    assert contents(resume_run(tmp_path / "cut").path) == contents(start_run(tmp_path / "whole", settings).path)


def test_a_second_writer_is_refused(finished_run):
    with RunFolder(finished_run).writing(), pytest.raises(InputError, match="Another process is writing"):
        resume_run(finished_run)


@pytest.mark.parametrize("policy", ["coopera", "trees"])
def test_a_policy_that_drives_resumes_to_the_same_records(fake_models, tiny_llama, tmp_path, monkeypatch, policy):
    people = [load_human(f"train-{number}", 2) for number in range(5)]
    days = [day for one in people for day in model_free_days(one, load_home(one.profile.home, 2), 2, 2)]
    monkeypatch.setattr(harness, "generated_hours", lambda *_: known_hours(days, 2))
    monkeypatch.setitem(BUILT_IN, policy, replace(BUILT_IN[policy], frames=False))
    monkeypatch.setattr(Sight, "see", lambda *_: Impression({"den": 1}, {"sofa": 1}, {"book": 1}))
    chosen = {"humans": "dev-100", "days": 2, "hours": "9-11", "models": {"classifier": f"hf/{tiny_llama}"}}
    settings = make_settings(**chosen, policy=policy, edition=2, frames=False)
    with pytest.raises(KeyboardInterrupt):
        start_run(tmp_path / "cut", settings, StopAfter(5))
    whole = start_run(tmp_path / "whole", settings)
    assert contents(resume_run(tmp_path / "cut").path) == contents(whole.path)
    assert all(any(event.kind == "go to" for event in hour.timeline.events) for hour in whole.hours())
