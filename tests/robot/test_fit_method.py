import numpy as np
import pytest

from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.records.frames import encode_frame
from coopera.robot.method.fitted import fitted
from coopera.runner.dataset.formats import ABOUT_FILE, examples_file
from coopera.seeds import derive_seed
from scripts.recording.exported import train_hours
from scripts.recording.fit_method import fit
from tests.conftest import coopera
from tests.fakes import PixelEncoder


def picture_of(item):
    return (
        np.random.default_rng(derive_seed(item))
        .integers(256, size=(3, 4, 3), dtype=np.uint8)
        .repeat(256, 0)
        .repeat(256, 1)
    )


def test_the_script_learns_what_the_frames_show_and_what_people_need(fake_models, tmp_path):
    people = [f"--human={name}" for name in ("amara", "luca", "silas", "edgar")]
    second, first = tmp_path / "2", tmp_path / "1"
    assert coopera("dataset", *people, "--days", "1-2", "--no-frames", "--out", second).status == 0
    assert coopera("dataset", *people, "--no-frames", "--type", 1, "--out", first).status == 0
    about, rows = train_hours(second, frames=False)
    atomic_write(second / ABOUT_FILE, (about := about.model_copy(update={"look": "plain"})).model_dump_json())
    for row in rows:
        atomic_write(second / "train" / f"{row.first_item}.jpg", encode_frame(picture_of(row.first_item)))
        examples_file(second, "train", about).append(
            row.model_copy(update={"frames_file_names": (f"{row.first_item}.jpg",)})
        )
    with pytest.raises(InputError, match="type 2 first"):
        fit(second, second)
    atomic_write(tmp_path / "method.npz", fit(second, first).as_bytes())

    known = fitted(tmp_path / "method.npz")
    for item in {row.first_item for row in rows}:
        features = np.append(PixelEncoder("").encode(picture_of(item)[:, 128:-128]), 1)
        assert known.heads.held.rows[(known.heads.held.values @ features).argmax()] == item
    assert set(known.activities.needs.columns) == {item for row in rows for item in row.needs}
    assert known.activities.by_hour.values.sum(axis=0) == pytest.approx(1, abs=1e-5)
    weights = known.person.recall.mixed({"weight": 1})
    assert weights["same hour"] + weights["same part of day"] > max(weights["hours apart"], 0)
