"""Files as a release wrote them open in every later one, and a damaged, newer or hostile file is named."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest

from coopera.cli.runs import read_settings
from coopera.errors import InputError
from coopera.files.reading import read_json
from coopera.home.loading import load_home
from coopera.human.profile import load_human
from coopera.records.rating_study import Study
from coopera.records.ratings import Answers
from coopera.records.run_folder import RunFolder
from coopera.robot.method.memory import Memory
from coopera.runner.sweep.file import read_sweep_file
from coopera.runner.sweep.jobs import plan_sweep
from coopera.runner.sweep.work import SharedDays
from tests.conftest import DATA, coopera

STORED = DATA / "format-1"
"""Never change these files. A new format gets a folder of its own."""
JSON_FILES = [
    "manifest.json",
    "cast.json",
    "hours.jsonl",
    "usage.jsonl",
    "days/day-01.json",
    "nights/day-01/night.json",
    "nights/day-01/policy/memory.json",
    "ratings/answers.jsonl",
    "ratings/sample.json",
    "bookmark.json",
]


@pytest.fixture
def run(tmp_path):
    return RunFolder(shutil.copytree(STORED / "run", tmp_path / "run"))


def read_all(run):
    hours = run.hours()
    media = [(run.frames(hour).tobytes(), len(run.trajectory(hour))) for hour in hours]
    return (
        run.manifest,
        run.cast,
        Answers(run.path).read(),
        Study(run).sample,
        run.bookmark(),
        hours,
        run.usage(),
        run.human_days(),
        run.nights(),
        Memory.load(run.checkpoint(1)),
        media,
    )


def test_a_stored_run_opens_whole(run):
    *_, usage, days, nights, memory, media = read_all(run)
    assert (usage["classifier"].calls, len(days), len(nights), len(memory.experiences), len(media)) == (6, 2, 1, 1, 2)
    scores = json.loads(coopera("score", run.path, "--json").out)
    assert ([day["assist_f1"] for day in scores["days"]], scores["finished"]) == ([0.5, 0.75], False)
    assert ([rater["answers"] for rater in scores["ratings"]["raters"]], Study(run).sample.hours) == ([1], ((2, 9),))
    assert "is of an earlier method" in coopera("resume", run.path).err


def test_stored_homes_people_and_settings_open():
    assert load_home(str(STORED / "studio.yaml"), edition=0).id == "studio"
    assert load_human(str(STORED / "persona.yaml"), edition=0).profile.weekdays[10] == "mending a clock"
    assert load_human(str(STORED / "diary"), edition=0).diary.days == ({9: "have breakfast", 20: "read a book"},)
    settings = read_settings(STORED / "config.yaml", {"engine": "none"}, [])
    assert (settings.hours, settings.tuning.rank, settings.servers["judge"].concurrency) == ((9, 11), 4, 2)
    assert len(plan_sweep(read_sweep_file(STORED / "sweep.yaml"))) == 4
    assert [day.day for day in read_json(SharedDays, STORED / "shared-days.json").days] == [1]


@pytest.mark.parametrize("name", JSON_FILES)
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda text: text.replace('"format":1', '"format":9').replace('"format": 1', '"format": 9'),
            "format 9 .* Upgrade",
        ),
        (lambda text: text[:20] + "\n", "it is damaged"),
        (lambda text: "[" * 100_000 + "\n", "it is damaged .recursion limit"),
    ],
    ids=["newer", "cut", "nested"],
)
def test_a_damaged_or_newer_file_is_named(run, name, damage, cause):
    (run.path / name).write_text(damage((run.path / name).read_text()))
    with pytest.raises(InputError, match=f"{Path(name).name}.* cannot be read: {cause}"):
        read_all(run)


@pytest.mark.parametrize("name", [*JSON_FILES, "frames/day-01/09-1.jpg", "trajectories/day-01/09.npz"])
def test_a_huge_file_is_refused_unread(run, name):
    with (run.path / name).open("ab") as file:
        file.truncate(3_000_000_000)  # sparse
    with pytest.raises(InputError, match=f"{Path(name).name} is larger than the limit"):
        read_all(run)


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda lines: lines[1:], "0 of day 1's 1 hours"), (lambda lines: lines * 2, "line 3 is damaged")],
)
def test_hours_that_are_missing_or_repeated_are_noticed(run, change, cause):
    (run.path / "hours.jsonl").write_text("".join(change((run.path / "hours.jsonl").read_text().splitlines(True))))
    with pytest.raises(InputError, match=cause):
        run.hours()


def test_records_that_an_editor_saved_read_the_same(run):
    before, file = run.hours(), run.path / "hours.jsonl"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert run.hours() == before
    with run.writing():
        assert (run.hours(), file.read_bytes()[-1:]) == (before, b"\n")


def archive(**arrays):
    np.savez(content := io.BytesIO(), **arrays)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("frames/day-01/09-1.jpg", b"", "not a JPEG"),
        ("frames/day-01/09-1.jpg", cv2.imencode(".jpg", np.zeros((8, 9000, 3), np.uint8))[1].tobytes(), "frame's size"),
        ("trajectories/day-01/09.npz", b"PK", "is damaged"),
        ("trajectories/day-01/09.npz", archive(format=2), "needs a newer COOPERA"),
        ("trajectories/day-01/09.npz", archive(format=np.array([print], object)), "allow_pickle"),
        ("trajectories/day-01/09.npz", archive(format=1, fetch=[[0]], human=[[0]], items=[[[0]]]), "shorter"),
    ],
    ids=range(6),
)
def test_a_damaged_frame_or_trajectory_is_named(run, name, content, cause):
    (run.path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{Path(name).name}.*{cause}"):
        read_all(run)


def test_a_trajectory_that_unpacks_without_bound_is_refused(run):
    with zipfile.ZipFile(run.path / "trajectories/day-01/09.npz", "w") as bomb:
        bomb.writestr("format.npy", b"")
        bomb.getinfo("format.npy").file_size = 2_000_000_000
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read_all(run)


def test_a_link_in_a_run_is_not_written_through(run, tmp_path):
    (tmp_path / "precious").write_text("half a line")
    (run.path / "usage.jsonl").unlink()
    (run.path / "usage.jsonl").symlink_to(tmp_path / "precious")
    result = coopera("resume", run.path)
    assert (result.status, "usage.jsonl is a link" in result.err) == (2, True)
    assert (tmp_path / "precious").read_text() == "half a line"


def test_an_adapters_config_imports_nothing(fake_models, tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    flags = ("--policy", "blind", "--no-frames", "--days", 2, "--hours", 9, "--model", f"classifier=hf/{tiny_llama}")
    assert coopera("run", "--edition", 1, *flags, "--out", "run").status == 0
    run = RunFolder(Path("run"))
    shutil.rmtree(run.checkpoint(2).parent)
    Path("planted.py").write_text("open('imported', 'w').close()")
    file = run.checkpoint(1) / "tasks" / "adapter_config.json"
    file.write_text(
        json.dumps(json.loads(file.read_text()) | {"megatron_config": {"a": 1}, "megatron_core": "planted"})
    )
    assert coopera("resume", run.path).status == 0
    assert not Path("imported").exists()
