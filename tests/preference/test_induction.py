import json

import numpy as np
import pytest

from coopera.models.roles import Models
from tests.conftest import coopera
from tests.fakes import HashModel
from tests.preference.test_evaluation import dataset


class Obedient(HashModel):
    """Asks first, unless a rule corrects that. It keeps what it was shown."""

    def __init__(self):
        self.shown = []

    def score(self, prompt, stems, options):
        self.shown.append((prompt, stems))
        return np.array([[f"Correction:{option}." in prompt[-1] for option in options] for _ in stems], float)


@pytest.fixture
def model(fake_models, monkeypatch):
    monkeypatch.setattr(Models, "vision", obedient := Obedient())
    return obedient


def induce(folder, *flags):
    result = coopera("preferences", "induce", folder, "--json", *flags)
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_rules_come_from_the_support_and_the_gain_from_the_rest(model, tmp_path):
    result = induce(folder := dataset(tmp_path / "one", support=(3, 1), test=(3, 1)))
    assert (result["pas"], result["gain"]["mean"]) == (1, 0.5)
    assert [person["support_pas"] for person in result["induced"]] == [[0, 1, 1, 1, 1, 1], [1] * 6]
    text = (folder / "induction" / "rules.txt").read_text(encoding="utf-8")
    for words in ("model-labelled", "Mistake: ask first. Correction: leave them alone.", "No rule helped."):
        assert words in text

    first, model.shown = repr(model.shown), []
    assert induce(dataset(tmp_path / "other", support=(3, 1), test=(1, 1)))["gain"]["mean"] == -0.5
    assert repr(model.shown) == first


def test_rules_are_set_against_as_many_plain_examples(model, tmp_path):
    folder = dataset(tmp_path / "one", support=(3, 1), test=(3, 1))
    result = induce(folder)
    scores = {row["name"]: [one["f_score"]["mean"] for one in row["people"]] for row in result["predictors"]}
    assert (scores["with rules"], scores["with examples"]) == ([1, 1], [0, 1])
    shown = {prompt[-1] for prompt, _ in model.shown if "Their choice:" in prompt[-1]}
    assert [text.count("Their choice: leave them alone") for text in shown] == [len(result["induced"][0]["rules"])]
    assert "Number of rules or examples" in coopera("preferences", "induce", folder).out


def test_a_round_that_does_not_help_is_undone(model, monkeypatch, tmp_path):
    monkeypatch.setattr(model, "score", lambda prompt, stems, options: np.zeros((len(stems), len(options))))
    result = induce(dataset(tmp_path / "one", support=(3, 2), test=(3, 2)))
    assert [person["rules"] for person in result["induced"]] == [[], []]


def test_one_person_alone_gets_the_same_rules(model, tmp_path):
    folder = dataset(tmp_path / "one", support=(3, 1), test=(3, 1))
    alone = induce(folder, "--person", "A")
    assert (alone["induced"], alone["gain"]["mean"]) == (induce(folder)["induced"][:1], 1)
    assert json.loads(coopera("preferences", "evaluate", folder, "--person", "a", "--json").out)["people"] == 1
    assert "Unknown person 'b'" in coopera("preferences", "induce", folder, "--person", "b").err


def test_a_report_that_replaces_an_induction_takes_its_rules_with_it(model, tmp_path):
    induce(folder := dataset(tmp_path / "one", support=(3, 1), test=(3, 1)))
    assert (
        coopera("preferences", "evaluate", folder, "--predictor", "chance", "--out", folder / "induction").status == 0
    )
    assert not (folder / "induction" / "rules.txt").exists()


def test_it_needs_support(model, tmp_path):
    (tmp_path / "rows.csv").write_text("person,scenario,description,action_1,action_2,chosen\np,s,d,a,b,1\n")
    coopera("preferences", "import", tmp_path / "rows.csv", "--out", tmp_path / "set")
    assert "induced from support scenarios" in coopera("preferences", "induce", tmp_path / "set").err
