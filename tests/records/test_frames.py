from pathlib import Path

import numpy as np

from coopera.records.frame_cache import cached_frames
from coopera.records.run_folder import RunFolder
from tests.conftest import coopera


def test_an_hours_frames_are_rendered_once(tmp_path):
    rendered = []

    def render():
        rendered.append(True)
        return [np.full((8, 8, 3), 40 * shade, np.uint8) for shade in range(5)]

    jpegs = cached_frames(str(tmp_path), render)
    assert (cached_frames(str(tmp_path), render), len(set(jpegs)), len(rendered)) == (jpegs, 5, 1)


def test_drawing_on_one_runs_frame_changes_no_other_run(tmp_path, monkeypatch):
    def first_frame(name):
        flags = ("--policy", "idle", "--days", 1, "--hours", 9, "--engine", "mujoco", "--resolution", "64x48")
        assert coopera("run", *flags, "--out", name).status == 0
        folder = RunFolder(Path(name))
        return folder.frame_files(folder.hours()[0])[0]

    monkeypatch.chdir(tmp_path)
    earlier, drawn_on = first_frame("earlier"), first_frame("drawn on")
    original = earlier.read_bytes()
    drawn_on.write_bytes(b"a moustache")
    assert earlier.read_bytes() == first_frame("later").read_bytes() == original
