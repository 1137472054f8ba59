"""How a diary's or a timetable's words become activities, at import and in a run."""

import json

import pytest

from coopera.human.activity_matching import SKIP, ActivityMatcher
from coopera.human.importing.diaries import read_diaries
from coopera.human.importing.diary.options import DiaryOptions
from coopera.human.repertoire import repertoire
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.records.run_folder import RunFolder
from tests.conftest import DATA, coopera

LOG = "start,end,activity\n9:00,10:00,Read a book\n10:00,11:00,whittling\n11:00,12:00,do yoga\n"
UNMATCHED = "'whittling' is matched to none of the activities."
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
    assert shown == {"Read a book": "reading a book", "whittling": "(skipped)", "do yoga": "doing yoga"}
    said, played, skipped = run(tmp_path / "ida")
    assert (played, skipped) == ({9: "reading a book", 11: "doing yoga"}, {10: UNMATCHED})
    assert UNMATCHED in " ".join(said.split())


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
    (folder / "diary.yaml").write_text("format: 1\ndays:\n- {9: read a book, 10: whittling}\n")
    _, played, skipped = run(folder, "--edition", edition)
    assert (list(played), skipped) == ([9], {10: UNMATCHED})


def test_a_day_or_a_whole_run_without_any_match_says_why(fake_models, tmp_path):
    (folder := tmp_path / "ida").mkdir()
    (folder / "profile.yaml").write_text(PROFILE)
    (folder / "diary.yaml").write_text("format: 1\ndays:\n- {9: whittling}\n- {9: read a book}\n- {9: whittling}\n")
    command = "run", "--human", folder, "--engine", "none", "--judge", "none", "--policy", "idle", "--json"
    assert UNMATCHED in coopera(*command, "--days", 1, "--out", tmp_path / "first").err
    reported = json.loads(coopera(*command, "--out", tmp_path / "all").out)["unmatched_hours"]
    assert [(hour["human_day"], hour["why"]) for hour in reported] == [(1, UNMATCHED), (3, UNMATCHED)]


def test_a_timetables_hour_with_no_close_match_is_skipped(fake_models, tmp_path):
    (tmp_path / "ida.yaml").write_text(PROFILE + "weekdays: {9: read a book, 10: whittling}\n")
    _, played, skipped = run(tmp_path / "ida.yaml")
    assert (list(played), skipped) == ([9, 11], {10: UNMATCHED})


def test_show_lists_the_match_of_each_phrase_in_a_timetable(fake_models, tmp_path):
    timetable = "weekdays: {9: read a book, 10: whittling, 11: studying}\nweekends: {9: do yoga, 10: read a book}\n"
    (file := tmp_path / "ida.yaml").write_text(PROFILE + timetable)
    assert coopera("humans", "show", file, "--home", DATA / "studio.yaml").out.splitlines()[:4] == [
        "In the timetable  Matched to",
        "read a book       reading a book",
        "whittling         (skipped)",
        "do yoga           doing yoga (this home lacks the things for it, so another activity is drawn)",
    ]
    shown = json.loads(coopera("humans", "show", file, "--json").out)
    assert shown["matches"] == {"read a book": "reading a book", "whittling": None, "do yoga": "doing yoga"}
    assert shown["day"]["hours"][1]["skip_reason"] == UNMATCHED


@pytest.mark.parametrize("who", [["olga"], ["maya"], ["maya", "--edition", 1]])
def test_show_lists_no_matches_for_shipped_people(fake_models, who):
    assert json.loads(coopera("humans", "show", *who, "--json").out)["matches"] == {}


def test_an_activity_that_the_home_has_nothing_for_is_skipped_and_not_replaced(fake_models, tmp_path):
    imported(tmp_path)
    diary = tmp_path / "ida" / "diary.yaml"
    diary.write_text(diary.read_text().replace("whittling: skip", "whittling: studying"))
    _, played, skipped = run(tmp_path / "ida", "--home", DATA / "studio.yaml")
    assert played == {10: "studying"}
    assert "too few of the items for reading a book" in skipped[9]
    assert "doing yoga, for which this home lacks" in skipped[11]


def test_the_names_of_activities_need_no_model():
    matcher, names = ActivityMatcher(pytest.fail, 1, {}), list(repertoire(1).activities)
    assert [matcher.match(name.title()) for name in names] == names


@pytest.mark.real_models
def test_plain_words_with_the_real_embedder(tmp_path):
    models = Models(PRESETS["cpu"])
    words = ["Cooking", "tidy", "Personal_Hygiene", "cookedsupper", "Miscellaneous", "shearing the sheep", "mall"]
    rows = (f"{hour}:00,{hour + 1}:00,{text}\n" for hour, text in enumerate(words, start=9))
    (tmp_path / "log.csv").write_text("start,end,activity\n" + "".join(rows))
    result = read_diaries(tmp_path / "log.csv", DiaryOptions(), lambda: models.embedder)
    known = repertoire(1).activities
    groups = [name if name == SKIP else known[name].group for name in result.people[""].matches.values()]
    assert groups == ["cooking", "cleaning", "grooming", "cooking", SKIP, SKIP]
    assert [(absence.reason, words) for absence, words in result.dropped] == [("away", "mall")]
