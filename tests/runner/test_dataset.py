import json

import gymnasium
import numpy as np
import pytest

from coopera import GoTo
from coopera.human.profile import load_human
from coopera.runner.dataset import export
from tests.conftest import coopera
from tests.test_docs import examples

OLGA = ("--split", "dev", "--human", "olga", "--days", 1)


@pytest.fixture
def load(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "hf")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return lambda folder: datasets.load_dataset(str(folder))


def exported(out, *flags):
    result = coopera("dataset", *flags, "--out", out, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_a_stopped_export_goes_on_and_has_the_frames_that_a_policy_sees(tmp_path, monkeypatch, load):
    out, flags = tmp_path / "data", (*OLGA, "--hours", "9-10", "--engine", "mujoco")
    with monkeypatch.context() as patch:
        watch, watched = export.watch_first_task, []

        def stop_at_the_second_hour(*arguments):
            if watched:
                raise KeyboardInterrupt
            watched.append(arguments)
            return watch(*arguments)

        patch.setattr(export, "watch_first_task", stop_at_the_second_hour)
        assert "The same command goes on" in coopera("dataset", *flags, "--out", out).err
    with (out / "dev" / "metadata.jsonl").open("a") as file:
        file.write('{"human_id": "ol')
    result = exported(out, *flags)
    assert (result["hours"], result["added"]) == (2, 1)

    monkeypatch.chdir(tmp_path)
    exec(examples("training.md", "python")[0].replace('"train"', '"dev"'), {})
    row = load(out)["dev"][1]
    with gymnasium.make("coopera/Assist-v1", humans="olga", days=1, hours="10", engine="mujoco") as env:
        assert (np.array(row["frames"]) == env.reset()[0]["frames"]).all()
    (lost := out / "dev" / "olga" / "day-01" / "09-3.jpg").unlink()
    assert (exported(out, *flags)["added"], lost.is_file()) == (1, True)


def test_both_splits_share_a_folder_and_the_rows_are_the_feedback(tmp_path, load):
    out = tmp_path / "data"
    exported(out, "--no-frames", "--human", "edgar", "--days", 2)
    assert exported(out, "--no-frames", "--human", "amara", "--days", 1)["humans"] == ["amara", "edgar"]
    assert [exported(out, "--no-frames", *OLGA)["added"] > 0 for _ in range(2)] == [True, False]
    data = load(out)
    assert {name: rows.unique("human_id") for name, rows in data.items()} == {
        "train": ["amara", "edgar"],
        "dev": ["olga"],
    }
    assert f"| train | 2 | 2 | {len(data['train'])} |" in (out / "README.md").read_text()

    env = gymnasium.make("coopera/Assist-v1", humans="olga", days=1, frames=False, feedback="hourly")
    env.reset()
    for row in data["dev"]:
        (hour,), ended = (step := env.step([]))[4]["feedback"].hours, step[2]
        assert (row["hour"], row["intention"], row["first_task"]) == (hour.hour, hour.intention, hour.tasks[0].text)
        assert row["needs"] == [task.item for task in hour.tasks if task.needed]
        assert row["traits"] == load_human("olga", 1).profile.traits.model_dump()
    assert ended


def test_a_row_of_edition_2_says_what_is_heard_and_where_the_needs_lie(tmp_path, load):
    exported(out := tmp_path / "data", "--edition", 2, "--no-frames", "--people", 1, "--days", 1)
    env = gymnasium.make("coopera/Assist-v2", humans="train-0", days=1, frames=False, feedback="hourly")
    shown, _ = env.reset()
    rows = load(out)["train"]
    assert any(rows["heard"])
    for row in rows:
        assert set(row["needs"]) <= set(row["approved"])
        assert list(shown["heard"]) == row["heard"][: row["heard_seconds"].count(0)]
        if row["needs"]:
            assert row["needs"][0] in env.step(GoTo(row["need_places"][0]))[0]["in_view"]
        shown, _, ended, _, _ = env.step([])
    assert ended
    assert "`need_causes`" in (out / "README.md").read_text()
    assert exported(out, "--edition", 2, "--no-frames", "--split", "dev", "--human", "dev-3", "--days", 1)["added"]
    assert "with edition 2, not 1" in coopera("dataset", "--edition", 1, *OLGA, "--no-frames", "--out", out).err


def test_a_new_export_has_thirty_people_of_edition_2_and_an_earlier_one_keeps_its_edition(tmp_path):
    flags = ("--no-frames", "--days", 1, "--hours", 9)
    result = coopera("dataset", *flags, "--out", tmp_path / "new", "--json")
    assert set(json.loads(result.out)["humans"]) == {f"train-{number}" for number in range(30)}
    assert "the first 30 of 1,000 people" in result.err
    exported(tmp_path / "earlier", *flags, "--edition", 1, "--people", 1)
    assert "olga" in exported(tmp_path / "earlier", *flags, "--split", "dev")["humans"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--split", "test"), "Test people are not exported"),
        (("--split", "val"), "Unknown split"),
        (("--human", "olga"), "Unknown train person 'olga'"),
        (("--human", "../olga"), "Unknown train person"),
        (("--human", "amara", "--days", 40), "amara has no recorded hour"),
        (("--hours", "7-9"), "within 9-21"),
        (("--edition", 0), "Edition 0 has no train or dev people"),
        (("--edition", 2, "--human", "dev-3"), "Unknown train person 'dev-3'"),
        (("--edition", 7), "Unknown edition"),
    ],
)
def test_bad_choices_are_refused_before_anything_is_written(tmp_path, flags, cause):
    result = coopera("dataset", *flags, "--no-frames", "--out", tmp_path / "data")
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.err


def test_a_test_person_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "human_ids", lambda edition, split: {"test": ["olga"]}.get(split, []))
    assert "olga is a test person" in coopera("dataset", "--human", "olga", "--out", tmp_path).err


def test_another_folder_or_another_kind_of_export_is_left_alone(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "already exists" in coopera("dataset", *OLGA, "--no-frames", "--out", tmp_path).err
    exported(out := tmp_path / "data", *OLGA, "--no-frames")
    (out / "coopera.json").write_text((out / "coopera.json").read_text().replace('"type": 2', '"type": 1'))
    assert "exported with type 1, not 2" in coopera("dataset", *OLGA, "--no-frames", "--out", out).err
    assert (tmp_path / "README.md").read_text() == "mine"
