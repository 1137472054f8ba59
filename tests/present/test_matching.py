import json
import random
import re
from collections import Counter
from math import comb

import pytest

from coopera.human.profile import human_ids
from coopera.metrics.matching import score_matching
from coopera.records.matching_study import MatchingStudy
from tests.browser import Client, served
from tests.conftest import QUICK, coopera


def test_two_participants_give_the_hand_worked_accuracy(tmp_path):
    """Ana has all four right and Ben one. Guessing among four gets 5 or more of 8 with p = 1789 / 65536."""
    folder = tmp_path / "study"
    assert "has no study.json" in coopera("match", folder, "--score").err
    with served(tmp_path, "match", folder, "--questions", 4, "--choices", 4) as (_, address):
        assert "Nobody has answered" in coopera("match", folder, "--score").out
        study = MatchingStudy(folder)
        for name, right in (("Ana", 4), ("Ben", 1)):
            client = Client(address, name)
            for number, trial in enumerate(study.trials(name)):
                assert set(client.screen) == {"kind", "key", "weekday", "hours", "profiles", "chosen"}
                truth = study.design.profiles[study.design.days[trial.day].human]
                place = client.screen["profiles"].index(truth.model_dump())
                client.step("match", number=number, profile=(place + 1) % 4)
                client.step("match", number=number, profile=place if number < right else (place + 2) % 4)
                client.load()
        assert "not one of yours" in client.refusal("match", number=0, profile=4)
    assert set(study.design.profiles) == set(human_ids(2, "dev"))
    assert "was begun with other days" in coopera("match", folder, "--edition", 0, "--score").err
    scores = json.loads(coopera("match", folder, "--score", "--json").out)
    assert (scores["right"], scores["answers"], scores["accuracy"], scores["chance"]) == (5, 8, 0.625, 0.25)
    assert scores["p_value"] == pytest.approx(sum(comb(8, k) * 3 ** (8 - k) for k in range(5, 9)) / 4**8)
    assert (scores["low"], scores["high"]) == pytest.approx((0.2449, 0.9148), abs=1e-4)
    assert [(one["name"], one["accuracy"]) for one in scores["participants"]] == [("Ana", 1), ("Ben", 0.25)]
    assert sum(sum(one["taken_for"].values()) for one in scores["humans"]) == 3
    assert "Accuracy 0.62 [0.24, 0.91] on 8 answers, against 0.25 by chance" in coopera("match", folder, "--score").out
    assert "was begun with --choices 4" in coopera("match", folder, "--choices", 5).err
    with (folder / "answers" / "matches.jsonl").open("a") as file:
        file.write('{"rater": "Ana", "day": 999, "human": "maya", "time": ""}\n')
    assert "is damaged" in coopera("match", folder, "--score").err


@pytest.mark.parametrize("choices", [3, 10])
def test_whoever_does_not_read_the_day_is_right_by_chance(design, tmp_path, choices):
    design, dice = design.model_copy(update={"choices": choices}), random.Random(0)
    habits = {
        "first": lambda humans: humans[0],
        "last": lambda humans: humans[-1],
        "one name": max,
        "dice": dice.choice,
    }
    for name, habit in habits.items():
        study = MatchingStudy(tmp_path / name, design)
        study.store()
        trials = {str(number): study.trials(str(number)) for number in range(40)}
        study.answers.add({who: {trial.day: habit(trial.humans) for trial in own} for who, own in trials.items()})
        scores = score_matching(study)
        assert scores["low"] < 1 / choices < scores["high"], name
        assert {one["answers"] for one in scores["humans"]} == {40}
    assert len(Counter(trial.day for own in trials.values() for trial in own)) > 50


def test_no_day_names_its_person_or_their_gender(design):
    assert (len(design.days), design.questions, design.choices) == (55, 10, 10)
    for day in design.days:
        text = " ".join(day.intentions.values())
        assert not re.search(rf"\b(his|her|him|himself|herself|{day.human})\b", text, re.IGNORECASE), text
    assert "work on their illustrations" in {text for day in design.days for text in day.intentions.values()}


def test_a_study_of_runs_takes_each_day_once_and_a_refused_one_writes_nothing(tmp_path, monkeypatch):
    flags = ("--policy", "idle", "--setting", 3, "--days", 4, "--hours", 9, "--out", tmp_path / "a")
    assert coopera("run", *QUICK, *flags).status == 0
    folder, runs = tmp_path / "study", ("--run", tmp_path / "a") * 2
    assert "4 or more humans, and has 3" in coopera("match", folder, *runs, "--choices", 4).err
    assert "can be 4 at most" in coopera("match", folder, *runs, "--questions", 5).err
    monkeypatch.setenv("COOPERA_TOKEN", "short")
    assert (coopera("match", folder, *runs).status, folder.exists()) == (2, False)
    assert "already exists" in coopera("match", tmp_path / "a").err
