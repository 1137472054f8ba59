import json

import pytest
from PIL import Image

from coopera.home.tasks import Task
from coopera.human.analysis import patterns
from coopera.human.plans import HourPlan, HumanDay
from coopera.human.profile import Profile, human_ids, non_test_ids
from tests.conftest import coopera
from tests.fakes import HashEmbedder


def day(human, number, intentions, items="ab", home="here"):
    tasks = tuple(Task(text="", item=item, piece="") for item in items)
    hours = tuple(HourPlan(hour=hour, intention=text, tasks=tasks) for hour, text in enumerate(intentions, start=9))
    return HumanDay(human_id=human, home_id=home, type=2, day=number, model="", seed=0, layout={}, hours=hours)


@pytest.mark.parametrize(("hobbies", "accuracy"), [("knit paint cook sing", 1), ("knit knit knit knit", 0.25)])
def test_only_humans_who_differ_are_told_apart(hobbies, accuracy):
    people = dict(zip("abcd", hobbies.split(), strict=True))
    days = [day(who, n, [what], home="here" if n < 3 else "away") for who, what in people.items() for n in (1, 2, 3)]
    figure = patterns.identification(days, HashEmbedder(), dict.fromkeys(people, "here"))["identify_in_unseen_home"]
    assert figure == {"accuracy": accuracy, "shuffled_labels": pytest.approx(0.25, abs=0.15), "cases": 4}
    profiles = {who: Profile(format=1, name=who, persona=f"I {what}") for who, what in people.items()}
    assert patterns.profile_matching(days, profiles, HashEmbedder())["accuracy"] == accuracy


def test_the_same_day_in_another_home_does_not_give_the_human_away():
    rare = {(who, n): [f"{who}{n}word"] for who in "abcd" for n in (1, 2, 3)}
    days = [day(who, n, words, home=home) for (who, n), words in rare.items() for home in ("here", "away")]
    figures = patterns.identification(days, HashEmbedder(), dict.fromkeys("abcd", "here"))
    assert all(figure["accuracy"] < 0.6 for figure in figures.values())


def test_the_next_intention_of_an_orderly_day_is_found():
    days = [day("a", number, [f"job{hour}" for hour in range(13)]) for number in range(10)]
    figure = patterns.next_intention(days, HashEmbedder())
    assert (figure["accuracy"], figure["cases"]) == (1, 100)
    assert figure["shuffled_contexts"] < 0.5


def test_repeating_yesterday_in_a_worked_case():
    days = [day("a", 1, ["x"], "pqr"), day("a", 2, ["x"], "qrs"), day("b", 1, ["x"], "prs")]
    assert patterns.repetition(days) == {"assist_f1": 0.5, "another_humans_yesterday": 1, "cases": 1}


def test_the_command_analyses_the_recorded_days_and_a_diary(fake_models, tmp_path):
    (tmp_path / "log.csv").write_text("day,start,end,activity\n1,09:00,14:00,read a book\n2,09:00,14:00,read a book\n")
    coopera("humans", "import", tmp_path / "log.csv", "--format", "diary", "--out", tmp_path / "ida")
    options = ("--edition", 0, "--diary", tmp_path / "ida", "--out", tmp_path, "--json")
    figures = json.loads(coopera("humans", "analyse", *options).out)
    assert 0.15 < figures["repeat_yesterday"]["assist_f1"] < 0.5
    assert figures["diary"]["first_half_of_the_diary"] == pytest.approx(1)
    assert figures["diary"]["similarity"] > figures["diary"]["mismatched_profile"]
    assert len(list(tmp_path.glob("*-week.png"))) == 10
    with Image.open(tmp_path / "maya-week.png") as week:
        assert week.size == (1620, 750)


@pytest.mark.parametrize(
    ("options", "edition", "splits"),
    [(("--edition", 1), 1, ("dev", "train")), (("--edition", 1, "--split", "dev"), 1, ("dev",)), ((), 2, ("dev",))],
)
def test_the_test_people_are_analysed_only_when_named(fake_models, tmp_path, monkeypatch, options, edition, splits):
    monkeypatch.setattr("coopera.present.week.draw_week", lambda *_: b"")
    monkeypatch.setattr(patterns, "identification", lambda *_: {})  # it takes most of the time
    figures = json.loads(coopera("humans", "analyse", *options, "--out", tmp_path, "--json").out)
    people = {name for split in splits for name in human_ids(edition, split)}
    assert {file.name.removesuffix("-week.png") for file in tmp_path.iterdir()} == people
    assert figures["match_profile"]["cases"] == sum(10 if name in human_ids(edition, "dev") else 5 for name in people)
    assert not set(non_test_ids(edition)) & set(human_ids(edition, "test"))


def test_a_split_without_recorded_days_is_refused(tmp_path):
    result = coopera("humans", "analyse", "--split", "train", "--out", tmp_path)
    assert (result.status, "train people of edition 2 have no recorded days" in result.err) == (2, True)
