"""How a diary's or a timetable's words become activities, at import and in a run."""

import json

import pytest

from coopera.human.activity_matching import IMPROVISE, ActivityMatcher
from coopera.human.importing.diaries import read_diaries
from coopera.human.importing.diary.options import DiaryOptions
from coopera.human.repertoire import library, repertoire
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.records.run_folder import RunFolder
from tests.conftest import DATA, coopera

LOG = "start,end,activity\n9:00,10:00,Read a book\n10:00,11:00,whittling\n11:00,12:00,do yoga\n"
AWAY = "'go for a walk' is not something that one does alone at home."
PROFILE = "format: 1\nname: Ida\npersona: Ida reads.\n"


def imported(folder, *flags):
    (folder / "log.csv").write_text(LOG)
    return coopera("humans", "import", folder / "log.csv", "--format", "diary", "--out", folder / "ida", *flags)


def run(human, *flags):
    """Run three hours. Return the output, the activity of each hour that was played, and why the others were not."""
    out = human.parent / "run"
    quick = "--days", 1, "--hours", "9-11", "--engine", "none", "--judge", "none", "--policy", "idle"
    result = coopera("run", "--human", human, "--out", out, *quick, *flags)
    assert result.status == 0, result.err
    (day,) = RunFolder(out).human_days()
    played = {plan.hour: plan.activity for plan in day.hours if plan.tasks}
    reported = json.loads(coopera("score", out, "--json").out)["unmatched_hours"]
    return result.out, played, {hour["hour"]: hour["why"] for hour in reported}


def test_the_import_shows_each_match_and_the_run_plays_just_those(fake_models, tmp_path):
    rows = [line.split("  ") for line in imported(tmp_path).out.splitlines() if line.startswith("    1")]
    shown = {row[3]: row[-1].strip() for row in rows}
    assert shown == {"Read a book": "reading a book", "whittling": "improvise", "do yoga": "doing yoga"}
    assert run(tmp_path / "ida")[1:] == ({9: "reading a book", 10: "whittling", 11: "doing yoga"}, {})


def test_the_user_overrules_a_match(fake_models, tmp_path):
    found = imported(tmp_path, "--match", "Whittling=doing woodwork", "--match", "read a book=skip", "--json")
    assert json.loads(found.out)["matches"] == {
        "Read a book": None,
        "whittling": "doing woodwork",
        "do yoga": "doing yoga",
    }
    assert run(tmp_path / "ida")[1] == {10: "doing woodwork", 11: "doing yoga"}


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("whittling=carving", "Choose from: watching a film"),
        ("whitling=skip", "Did you mean 'whittling'"),
        ("x", "WORDS="),
    ],
)
def test_a_mistyped_match_is_refused(fake_models, tmp_path, flag, message):
    result = imported(tmp_path, "--match", flag)
    assert (result.status, message in result.err, (tmp_path / "ida").exists()) == (2, True, False)


@pytest.mark.parametrize("edition", [0, 1])
def test_a_diary_that_was_stored_without_matches_is_matched_in_the_run(fake_models, tmp_path, edition):
    (folder := tmp_path / "ida").mkdir()
    (folder / "profile.yaml").write_text(PROFILE)
    (folder / "diary.yaml").write_text("format: 1\ndays:\n- {9: read a book, 10: go for a walk, 11: whittling}\n")
    said, played, skipped = run(folder, "--edition", edition)
    assert (played, skipped) == ({9: "reading a book", 11: "whittling"}, {10: AWAY})
    assert AWAY in " ".join(said.split())


def test_a_match_with_an_activity_of_a_later_edition_is_made_again(fake_models, tmp_path):
    later = min(library(2).activities.keys() - library(1).activities.keys())
    assert imported(tmp_path, "--match", f"do yoga={later}").status == 0
    assert run(tmp_path / "ida", "--edition", 1)[1][11] == "doing yoga"


def test_a_day_or_a_whole_run_that_is_spent_away_says_why(fake_models, tmp_path):
    (folder := tmp_path / "ida").mkdir()
    (folder / "profile.yaml").write_text(PROFILE)
    (folder / "diary.yaml").write_text("format: 1\ndays: [{9: go for a walk}, {9: read a book}, {9: go for a walk}]")
    command = "run", "--human", folder, "--engine", "none", "--judge", "none", "--policy", "idle", "--json"
    assert AWAY in coopera(*command, "--days", 1, "--out", tmp_path / "first").err
    reported = json.loads(coopera(*command, "--out", tmp_path / "all").out)["unmatched_hours"]
    assert [(hour["human_day"], hour["why"]) for hour in reported] == [(1, AWAY), (3, AWAY)]


def test_a_timetables_hour_away_from_home_is_skipped(fake_models, tmp_path):
    (tmp_path / "ida.yaml").write_text(PROFILE + "weekdays: {9: read a book, 10: go for a walk}\n")
    _, played, skipped = run(tmp_path / "ida.yaml")
    assert (list(played), skipped) == ([9, 11], {10: AWAY})


def test_show_lists_the_match_of_each_phrase_in_a_timetable(fake_models, tmp_path):
    timetable = "weekdays: {9: read a book, 10: whittling, 11: studying}\nweekends: {9: do yoga, 10: read a book}\n"
    (file := tmp_path / "ida.yaml").write_text(PROFILE + timetable)
    assert coopera("humans", "show", file, "--home", DATA / "studio.yaml").out.splitlines()[:4] == [
        "In the timetable  Matched to",
        "read a book       reading a book",
        "whittling         improvise",
        "do yoga           doing yoga (this home lacks the things for it, so another activity is drawn)",
    ]
    shown = json.loads(coopera("humans", "show", file, "--json").out)
    assert shown["matches"] == {"read a book": "reading a book", "whittling": "improvise", "do yoga": "doing yoga"}


@pytest.mark.parametrize("who", [["olga"], ["maya"]])
def test_show_lists_no_matches_for_a_recorded_day(fake_models, who):
    assert json.loads(coopera("humans", "show", *who, "--json").out)["matches"] == {}


def test_words_that_fit_no_activity_of_this_home_are_planned_from_its_things(fake_models, tmp_path):
    (folder := tmp_path / "ida").mkdir()
    (folder / "profile.yaml").write_text(PROFILE)
    (folder / "diary.yaml").write_text("format: 1\ndays:\n- {9: descale the mug on the sofa, 10: do yoga}\n")
    _, played, skipped = run(folder, "--home", DATA / "studio.yaml")
    assert (played, skipped) == ({9: "descale the mug on the sofa", 10: "do yoga"}, {})
    tasks = RunFolder(tmp_path / "run").hours()[0].tasks
    assert (tasks[0].item, {task.piece for task in tasks}, len({task.item for task in tasks})) == ("mug", {"sofa"}, 5)


def test_the_names_of_activities_need_no_model():
    matcher, names = ActivityMatcher(pytest.fail, repertoire(1), {}), list(repertoire(1).activities)
    assert [matcher.match(name.title()) for name in names] == names


@pytest.mark.real_models
def test_plain_words_with_the_real_embedder(tmp_path):
    models = Models(PRESETS["cpu"])
    words = ["Cooking", "tidy", "Personal_Hygiene", "cookedsupper", "Miscellaneous", "shearing the sheep", "mall"]
    rows = (f"{hour}:00,{hour + 1}:00,{text}\n" for hour, text in enumerate(words, start=9))
    (tmp_path / "log.csv").write_text("start,end,activity\n" + "".join(rows))
    result = read_diaries(tmp_path / "log.csv", DiaryOptions(), lambda: models.embedder)
    known = library(2).activities
    groups = [known[name].group if name in known else name for name in result.people[""].matches.values()]
    assert groups == ["cooking", "cleaning", "grooming", "cooking", IMPROVISE, IMPROVISE]
    assert [(absence.reason, words) for absence, words in result.dropped] == [("away", "mall")]
