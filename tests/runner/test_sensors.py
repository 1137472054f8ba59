import json

import gymnasium
import numpy as np
import pytest
from PIL import Image

from coopera.env.spaces import to_observation
from coopera.present.video.replay import watched_ticks
from coopera.records.run_folder import RunFolder
from tests.conftest import DATA, coopera

POLICY = """
import coopera

class Looks(coopera.Policy):
    def act(self, observation):
        seen = observation.sensors
        self.notes = {key: [array.dtype.kind, *array.shape] for key, array in seen.items()}
        self.notes |= {"frames": observation.frames.shape, "sum": int(seen["depth"].sum())}
        return []

    def explain(self):
        return coopera.Notes("", self.notes)
"""


def test_sensors_reach_an_isolated_policy_are_stored_and_can_be_rendered_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "looks.py").write_text(POLICY)
    sensors = ("--sensor", "depth,Pose", "--sensor", "segmentation", "--resolution", "128 x 96")
    hour = ("--edition", 1, "--human", "mei", "--days", 1, "--hours", 20, "--engine", "mujoco")
    result = coopera("run", "--policy", "looks.py:Looks", "--isolated", *hour, *sensors, "--out", "run")
    assert result.status == 0, result.err
    assert json.loads(coopera("score", "run", "--json").out)["caveat"] == "privileged"
    folder = RunFolder(tmp_path / "run")
    (record,) = folder.hours()
    stored, told = folder.readings(record), record.notes.details
    assert told.pop("frames") == [5, 96, 128, 3]
    assert told.pop("sum") == stored["depth"].sum() > 0
    assert told == {key: [array.dtype.kind, *array.shape] for key, array in stored.items()}
    assert told.keys() == {"depth", "segmentation", "classes", "base_pose", "camera_pose", "intrinsics"}

    assert coopera("frames", "run", *sensors, "--out", "again").status == 0
    with np.load("again/day-01/20.npz") as again:
        assert np.mean(again["segmentation"] == stored["segmentation"]) > 0.999
    for file in folder.frame_files(record):
        one, other = (np.asarray(Image.open(path), float) for path in (file, f"again/day-01/{file.name}"))
        assert abs(one - other).mean() < 0.5
    assert "already exists" in coopera("frames", "run", "--out", "again").err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--sensor", "lidar"], "lidar"),
        (["--resolution", "big"], "must look like 640x480"),
        (["--resolution", "9000x9000"], "32 to 2048 pixels"),
        (["--sensor", "depth", "--no-frames"], "sensors need frames"),
    ],
)
def test_bad_sensors_are_refused(flags, message, tmp_path):
    result = coopera("run", "--policy", "idle", *flags, "--out", tmp_path / "run")
    assert (result.status, message in result.err) == (2, True)


def test_a_run_that_does_not_name_its_frames_rows_gets_the_same(finished_run):
    folder = RunFolder(finished_run)
    record = folder.hours()[0]
    unnamed = record.model_copy(update={"scenes": (record.scenes[0].model_copy(update={"frames": ()}),)})
    assert watched_ticks(unnamed, folder.trajectory(record)) == record.scenes[0].frames != ()


def test_the_env_has_spaces_for_its_sensors(fake_models):
    sensors = {"resolution": "64x48", "depth": True, "segmentation": True, "pose": True}
    settings = {"homes": str(DATA / "studio.yaml"), "days": 1, "hours": 9, "judge": "none", "engine": "mujoco"}
    with gymnasium.make("coopera/Assist-v0", sensors=sensors, **settings) as env:
        observation, _ = env.reset()
    assert observation in env.observation_space
    assert to_observation(observation).sensors["classes"][1] == "human"
