import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from coopera.paths import cache_folder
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


def first_frame(name):
    flags = ("--policy", "idle", "--days", 1, "--hours", 9, "--engine", "mujoco", "--resolution", "64x48")
    assert coopera("run", "--edition", 1, *flags, "--out", name).status == 0
    folder = RunFolder(Path(name))
    return folder.frame_files(folder.hours()[0])[0]


def test_drawing_on_a_frame_as_root_changes_no_other_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    earlier, drawn_on = first_frame("earlier"), first_frame("drawn on")
    original = earlier.read_bytes()
    drawn_on.chmod(0o644)
    drawn_on.write_bytes(b"a moustache")
    assert earlier.read_bytes() == first_frame("later").read_bytes() == original


def test_runs_share_one_read_only_file_for_a_frame_and_outlive_the_cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    one, other = first_frame("one"), first_frame("other")
    assert (one.samefile(other), one.stat().st_mode & 0o222) == (True, 0)
    shutil.rmtree(cache_folder("frames"))
    assert RunFolder(Path("one")).frames(RunFolder(Path("one")).hours()[0]).shape == (5, 48, 64, 3)


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(file.read_bytes()[:-1])])
def test_a_frame_that_is_lost_or_damaged_in_the_cache_is_rendered_again(tmp_path, monkeypatch, damage):
    def render():
        return [np.full((8, 8, 3), shade, np.uint8) for shade in (0, 200)]

    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    jpegs = cached_frames("hour", render)
    damage(next(tmp_path.rglob("*.jpg")))
    assert cached_frames("hour", render) == cached_frames("hour", list) == jpegs
