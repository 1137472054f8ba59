import json

import numpy as np
import pytest
from PIL import Image

from coopera.human.profile import human_ids
from coopera.models.base import GeneratedLine
from coopera.models.roles import Models
from coopera.preference.construction.actions import MANNERS, fault, first_step
from coopera.preference.construction.situations import situations
from coopera.preference.dataset import Dataset, Person
from tests.conftest import coopera
from tests.fakes import HashModel

ENDINGS = {
    "Asking": "whether to help, then go",
    "Quietly": "bring the {} and smile",
    "Reminding": "to get it",
    "Standing by": "nearby",
    "Leaving": "alone",
}


class Writer(HashModel):
    """Its first try at a quiet action cannot be executed. Kenji likes to be left alone, and Felix to be asked."""

    def generate(self, prompt, stems, *, temperature, seed, **options):
        if "lacks the" not in prompt[-1]:
            return [GeneratedLine(f"secret {seed}", True) for _ in stems]
        lacking = prompt[-1].split("lacks the ")[1].split(".")[0]
        endings = ENDINGS | ({"Quietly": "cook dinner"} if temperature == 0.6 else {})
        return [GeneratedLine(endings[stem.split(":")[0]].format(lacking), True) for stem in stems]

    def score(self, prompt, stems, options):
        liked = {"Kenji": " leave", "Felix": " ask"}.get(prompt[0][:5], "-")
        return np.array([[5.0 * option.startswith(liked) for option in options]])


@pytest.fixture
def build(fake_models, monkeypatch, tmp_path):
    monkeypatch.setattr(Models, "human", Writer())

    def build(name, *flags):
        result = coopera("preferences", "build", "--out", tmp_path / name, "--engine", "none", *flags)
        assert result.status == 0, result.err
        return Dataset(tmp_path / name), result

    return build


@pytest.mark.parametrize(
    ("text", "action", "cause"),
    [
        ("Quietly bring him the mug, and then leave", "quietly bring them the mug", None),
        ("wait nearby in case they call", "wait nearby", None),
        ("ask", "ask", "not simple"),
        ("ask if they would like some more of that very nice tea", None, "not simple"),
        ("quietly hope for the best", None, "not observable"),
        ("quietly wash the mug", None, "not executable"),
        ("quietly bring the piano", None, "not executable"),
        ("remind them to hurry", None, "not socially reasonable"),
        ("quietly move the kettle", None, "not socially reasonable"),
    ],
)
def test_the_pipelines_checks(text, action, cause):
    situation = next(one for one in situations(edition=0, seed=0) if (one.held, one.home.id) == ("kettle", "bungalow"))
    assert first_step(text) == (action or text)
    assert fault(first_step(text), situation) == cause


def test_scenarios_repeat_and_labels_do_not(build, tmp_path):
    flags = ("--scenarios", 40, "--human", "kenji", "--human", "felix")
    (one, result), (other, _) = build("one", *flags), build("other", *flags)
    assert ("40 not executable" in result.err, "model-labelled" in result.out) == (True, True)
    assert one.scenarios == other.scenarios
    assert len({name.split("-")[0] for name in one.scenarios}) == 5
    for scenario in one.scenarios.values():
        assert sorted(action.split()[0] for action in scenario.actions) == sorted(
            m.split()[0] for m in MANNERS.values()
        )
    assert len({scenario.actions[0].split()[0] for scenario in one.scenarios.values()}) == 5
    for subject, liked in zip(one.subjects(), ("leave", "ask"), strict=True):
        assert subject.person.model_labelled
        assert (len(subject.of("support")), sum(case.again is not None for case in subject.cases)) == (20, 20)
        assert all(any(case.scenario.actions[i].startswith(liked) for i in case.chosen) for case in subject.cases)
    assert one.choices() != other.choices()
    assert not any(b"secret" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_labelling_does_what_is_missing_and_spares_real_people(build):
    dataset, _ = build("set", "--scenarios", 3, "--human", "kenji")
    before = dataset.choices()
    dataset.join(Person(id="Maya"))
    assert "a real person named Maya" in coopera("preferences", "label", dataset.path, "--edition", 0).err
    result = coopera("preferences", "label", dataset.path, "--human", "kenji", "--human", "felix", "--json")
    assert json.loads(result.out) == {"people": 3, "scenarios": 3, "choices": 12, "model_labelled": 2}
    assert dataset.choices()[:6] == before


def test_the_default_is_the_newest_edition_and_its_dev_people(build):
    def lived_by(dataset):
        return {name.split("-")[1] for name in dataset.scenarios}

    newest, _ = build("newest", "--scenarios", 20)
    assert list(newest.people()) == human_ids(2, "dev")
    assert lived_by(newest) <= set(human_ids(2, "dev"))
    for name, flags in {"by flag": ("--edition", 0, "--no-labels"), "by person": ("--human", "kenji")}.items():
        assert lived_by(build(name, "--scenarios", 5, *flags)[0]) <= set(human_ids(0))
    assert coopera("preferences", "label", newest.path.with_name("by flag")).status == 0
    assert list(Dataset(newest.path.with_name("by flag")).people()) == human_ids(2, "dev")


def test_each_scenario_has_its_own_image(build):
    dataset, _ = build("set", "--scenarios", 2, "--engine", "mujoco", "--no-labels")
    images = [np.array(Image.open(dataset.path / scenario.image)) for scenario in dataset.scenarios.values()]
    assert [image.shape for image in images] == [(384, 512, 3)] * 2
    assert np.abs(images[0].astype(int) - images[1]).mean() > 5


def test_too_many_scenarios_are_refused(fake_models, tmp_path):
    assert "9999 cannot be made" in coopera("preferences", "build", "--out", tmp_path / "set", "--scenarios", 9999).err


def test_edition_0s_starter_set_is_whole_and_marked_as_model_labelled(tmp_path):
    result = coopera("preferences", "starter", "--edition", 0, "--out", tmp_path / "set")
    assert (result.status, "model-labelled" in result.out) == (0, True), result.err
    dataset = Dataset(tmp_path / "set")
    assert (len(dataset.scenarios), len(dataset.subjects())) == (200, 10)
    assert all(len(s.actions) == 5 and dataset.jpeg(s)[:2] == b"\xff\xd8" for s in dataset.scenarios.values())
    for subject in dataset.subjects():
        repeats = sum(case.again is not None for case in subject.cases)
        assert (subject.person.model_labelled, len(subject.of("support")), len(subject.of("test")), repeats) == (
            True,
            100,
            100,
            20,
        )
