import json

import numpy as np
import pytest

from coopera.preference.dataset import Case, Choice, Dataset, Person, Scenario, Subject
from coopera.preference.scoring import figures
from coopera.preference.similarity import trait_similarity
from tests.conftest import coopera

SCENARIOS = [
    {"scenario": name, "description": f"scene {name}", "actions": list("vwxyz"), "split": split}
    for name, split in (("s1", "test"), ("s2", "test"), ("s3", "support"))
]
CHOICES = [
    {"person": "a", "scenario": "s1", "chosen": [1, 2]},
    {"person": "a", "scenario": "s2", "chosen": [3]},
    {"person": "b", "scenario": "s1", "chosen": [1, 2, 3]},
    {"person": "b", "scenario": "s2", "chosen": [4]},
    {"person": "b", "scenario": "s3", "chosen": [5]},
    {"person": "b", "scenario": "s1", "chosen": [1, 4], "repeat": True},
    {"person": "b", "scenario": "s3", "chosen": [1], "repeat": True},
]


def lines(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


@pytest.fixture
def folder(tmp_path):
    result = coopera(
        "preferences", "import", lines(tmp_path / "d.jsonl", SCENARIOS + CHOICES), "--out", tmp_path / "set"
    )
    assert result.status == 0, result.err
    return tmp_path / "set"


def test_pas_and_its_weights_by_hand(folder, tmp_path):
    """a has no repeats, so weight 1. b changed 3 and 2 of 10 decisions, so weight 0.5.

    a: F 2/3 and 0, HIT 1 and 0, so PAS 5/12. b: F 2/5 and 1, HIT 1 and 1, so PAS 17/20.
    """
    (tmp_path / "p.csv").write_text("person,scenario,predicted\na,s1,1\na,s2,Y\nb,s1,5;3\nb,s2,4\n")
    result = json.loads(coopera("preferences", "score", folder, tmp_path / "p.csv", "--json").out)
    rows = {row["name"]: row for row in result["predictors"]}
    assert [(one["consistency"], one["pas"]["mean"]) for one in rows["yours"]["people"]] == [
        (1, pytest.approx(5 / 12)),
        (0.5, pytest.approx(17 / 20)),
    ]
    assert (result["pas"], result["accuracy"]) == pytest.approx(((5 / 12 + 17 / 40) / 1.5, 0.5))
    assert rows["yours"]["pas"]["low"] < result["pas"] < rows["yours"]["pas"]["high"]
    assert rows["chance"]["hit"]["mean"] == pytest.approx((0.3 + 0.5 * 0.4) / 1.5)
    assert rows["all actions"]["f_score"]["mean"] == pytest.approx(((4 / 7 + 1 / 3) + (3 / 4 + 1 / 3) / 2) / 3)
    # Each is given the other's choices: a gets 2 of 3 and 0, b gets 1 and 0.
    assert rows["majority"]["hit"]["mean"] == pytest.approx((1 / 3 + 0.5 * 0.5) / 1.5)


def test_some_people_are_scored_apart_and_ids_may_be_typed_in_any_case(folder, tmp_path):
    """b's repeats have F 2/5 and 0. a chose 1 and 2 in s1, each with F 1/2, and nobody else met s3."""
    (tmp_path / "p.csv").write_text("person,scenario,predicted\nB,S1,5;3\nb,s2,4\n")
    result = json.loads(coopera("preferences", "score", folder, tmp_path / "p.csv", "--person", "B", "--json").out)
    assert (result["people"], result["f_score"]) == (1, pytest.approx(0.7))
    assert [result["repeats"][part]["mean"] for part in ("own", "majority")] == pytest.approx([0.2, 0.35])
    assert "lacks 2 of the 4" in coopera("preferences", "score", folder, tmp_path / "p.csv").err
    assert "Unknown person 'c'" in coopera("preferences", "score", folder, tmp_path / "p.csv", "--person", "c").err


def test_ids_that_differ_only_in_case_stay_apart_where_a_data_set_has_both(folder, tmp_path):
    (dataset := Dataset(folder)).join(Person(id="A"))
    dataset.choose(Choice(person="A", scenario="s1", chosen=(5,)))
    (tmp_path / "p.csv").write_text("person,scenario,predicted\nA,s1,5\na,s1,1\n")
    result = json.loads(coopera("preferences", "score", folder, tmp_path / "p.csv", "--person", "A", "--json").out)
    assert (result["predictors"][0]["people"][0]["id"], result["f_score"]) == ("A", 1)


def test_a_person_without_test_choices_is_named_and_never_taken_for_another(folder, tmp_path):
    Dataset(folder).join(Person(id="B"))
    (tmp_path / "p.csv").write_text("person,scenario,predicted\na,s1,1\na,s2,1\nb,s1,1\nb,s2,1\n")
    score = ("preferences", "score", folder, tmp_path / "p.csv")
    assert "Nobody who is tested has made a usable choice" in coopera(*score, "--person", "B").err
    assert "Not scored, because they have no test choice: B." in coopera(*score).out


def test_predictions_that_are_not_scored_are_listed(folder, tmp_path):
    (tmp_path / "p.csv").write_text("person,scenario,predicted\nb,s1,1\nb,s2,1\na,s1,1\nb,s3,NA\nb,s1,1\n")
    result = coopera("preferences", "score", folder, tmp_path / "p.csv", "--person", "b")
    assert result.status == 0
    assert "not a test choice of a person who is tested: row 4, row 5." in result.err
    assert "an earlier row has the same prediction: row 6." in result.err


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,s1,1\n", "lacks 3 of the 4"),
        ("a,s1,6\n", "row 2: predicted must"),
        ("c,s1,1\n", "row 2: the data set has no"),
    ],
)
def test_predictions_must_be_whole_and_fit(folder, tmp_path, rows, message):
    (tmp_path / "p.csv").write_text(f"person,scenario,predicted\n{rows}")
    result = coopera("preferences", "score", folder, tmp_path / "p.csv")
    assert (result.status, message in result.err) == (2, True)


def test_pas_is_one_only_for_the_very_choice():
    dice = np.random.default_rng(0)
    for _ in range(300):
        predicted, chosen = (dice.permutation(5)[: dice.integers(1, 6)].tolist() for _ in range(2))
        pas, f_score, hit, top = figures(predicted, frozenset(chosen))
        assert 0 <= f_score <= pas <= hit <= 1
        assert ((pas == 1), top <= hit) == (set(predicted) == set(chosen), True)


def test_similarity_finds_the_trait_behind_the_choices():
    scenarios = [Scenario(id=str(n), description="x", actions=("a", "b"), split="test") for n in range(10)]
    subjects = [
        Subject(
            Person(id=str(rank), profile={"robot_trust": 1 + rank / 2, "autonomy": 1 + 3 * (rank % 2)}),
            [Case(scenario, frozenset([int(n < rank)])) for n, scenario in enumerate(scenarios)],
        )
        for rank in range(10)
    ]
    trust, autonomy = trait_similarity(subjects)
    assert (trust["correlation"], trust["p"] < 0.01, autonomy["p"] > 0.1) == (pytest.approx(1), True, True)
