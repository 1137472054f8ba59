import numpy as np
import pytest

from coopera.robot.method.fitted import FILE, fitted
from scripts.recording.fit_method import fit
from scripts.recording.method.people import generated


def test_the_script_learns_what_people_need_and_writes_it_as_it_is_read(tmp_path):
    people = {edition: [generated(edition, number) for number in range(2)] for edition in (1, 2)}
    (tmp_path / "method.npz").write_bytes((made := fit(people, updates=20)).as_bytes())
    read = fitted(tmp_path / "method.npz")
    assert (read.classifier, read.layouts.kinds) == (made.classifier, made.layouts.kinds)
    assert read.classifier.features == pytest.approx(made.classifier.features)
    assert read.untimed.needed.values.sum(axis=1) == pytest.approx(4)
    assert read.untimed.by_time.values.sum(axis=0) == pytest.approx(1)
    assert np.abs(read.classifier.start).max() > 0


def test_the_shipped_file_is_small_and_runs_no_code(tmp_path):
    assert FILE.stat().st_size < 12e6
    np.savez(tmp_path / "pickled.npz", **{**np.load(FILE), ".fading": np.array(object())})
    with pytest.raises(ValueError, match="allow_pickle"):
        fitted(tmp_path / "pickled.npz")
