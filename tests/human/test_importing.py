import datetime
import json

import openpyxl
import pytest

from coopera.errors import InputError
from coopera.human.importing.diaries import read_diary
from coopera.human.importing.personas import read_personas
from coopera.human.profile import load_human
from coopera.records.run_folder import RunFolder
from tests.conftest import DATA, QUICK, coopera

CLEAN = "day,start,end,activity\n1,09:00,10:20,read a book\n1,10:20,11:00,make_tea\n2,21:30,00:30,read poetry\n"
DAYS = ({9: "read a book", 10: "make tea"}, {21: "read poetry"})


def days_of(tmp_path, content):
    (tmp_path / "log.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_diary(tmp_path / "log.csv").diary.days


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("2,", "2E+00,").replace("tea", "tea\x00"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "My week \u2013 caf\u00e9\n\nDAY,Mood, Start ,END,Activity\n\n1,ok,9 am,10:20 AM,read a book\n"
        ",ok,10.20am,11 a.m.,make tea\n2,,9:30 PM,12:30 am,read poetry\n".encode("cp1252"),
        "start,end,activity\n2025-04-03T09:00:00+02:00,2025-04-03 10:20,read a book\n"
        "2025-04-04 21:30,2025-04-05 00:30,read poetry\n2025-04-03 10:20,2025-04-03 11:00,make tea\n",
        "date,from,to,what\n13/4/2025,9:00,10:20,read a book\n13/4/2025,10:20,11:00,make tea\n"
        "14/4/2025,21:30,0:30,read poetry\n",
        "weekday,time,minutes,activity\nMon,09:00,80,read a book\n,10:20,40,make tea\nTue,21:30,180,read poetry\n",
        CLEAN + "1,10:00,10:15,read a book\n1,09:50,10:20,read a book\n1,12:00,14:00,nap\n1,15:00,16:00,go to work\n",
    ],
    ids=[
        "clean",
        "semicolons",
        "stray bytes",
        "utf-16",
        "untidy",
        "timestamps",
        "day first",
        "durations",
        "overlaps and absences",
    ],
)
def test_a_diary_reads_the_same_however_it_was_saved(tmp_path, content):
    assert days_of(tmp_path, content) == DAYS


def test_a_workbook_with_real_dates_and_times(tmp_path):
    book, time = openpyxl.Workbook(), datetime.time
    book.active.append(["Date", "Start", "End", "Activity"])
    book.active.append([datetime.date(2025, 4, 3), time(9), time(10, 20), "read a book"])
    book.active.append([None, time(10, 20), time(11), "make tea"])
    book.active.append([datetime.date(2025, 4, 4), time(21, 30), time(0, 30), "read poetry"])
    book.save(tmp_path / "log.xlsx")
    assert read_diary(tmp_path / "log.xlsx").diary.days == DAYS


def test_an_activity_past_midnight_reaches_the_next_morning(tmp_path):
    log = "day,start,end,activity\n1,21:00,09:45,sleep\n2,09:45,11:00,read a book\n"
    assert days_of(tmp_path, log) == ({10: "read a book"},)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("10:20,11", "25:00,11"), "row 3, column 'start': '25:00' is not a time"),
        (CLEAN.replace("11:00", "10:00"), "row 3, column 'end': '10:00' is before the start"),
        ("day,start,end,activity\n1,9:00,11:00,read\n1,11:00,2:00,cook\n", "row 3, column 'end'.*morning or afternoon"),
        ("date,start,activity\n1/2/2025,09:00,read\n2/1/2025,15:00,cook\n", "row 2, column 'date'.*month first"),
        ("when,what\n9,read\n", "needs a header with the columns `start` and `activity`"),
        ("start,end,activity\n23:00,07:00,sleep\n", "no hour between 9:00 and 22:00"),
    ],
)
def test_a_diary_that_is_wrong_or_ambiguous_gets_its_row_and_column(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        days_of(tmp_path, content)


def test_a_robot_runs_against_an_imported_diary(fake_models, tmp_path):
    (tmp_path / "log.csv").write_text(CLEAN)
    importing = ("humans", "import", tmp_path / "log.csv", "--format", "diary", "--out", tmp_path / "ida")
    assert [coopera(*importing).status for _ in range(2)] == [0, 2]
    run = ("run", *QUICK, "--policy", "idle", "--human", tmp_path / "ida", "--home", DATA / "studio.yaml")
    assert "has 2 days. Give --days 2" in coopera(*run, "--days", 3, "--out", tmp_path / "run").err
    assert json.loads(coopera(*run, "--out", tmp_path / "run", "--json").out)["skipped_hours"] == 23
    hours = [(hour.day, hour.hour, hour.intention) for hour in RunFolder(tmp_path / "run").hours()]
    assert hours == [(1, 9, "read a book"), (1, 10, "make tea"), (2, 21, "read poetry")]


PERSONAS = (
    'User 1 Personas,user 2 personas,talk\n"I knit.\nI am a boy.",I like {tea}.,hi\n"I am a boy\r\nI knit.",,hi\n'
)


def test_each_distinct_persona_becomes_a_profile_and_none_is_overwritten(fake_models, tmp_path):
    (tmp_path / "chat.csv").write_text(PERSONAS)
    importing = ("humans", "import", tmp_path / "chat.csv", "--format", "personas", "--out", tmp_path / "out", "--json")
    (first,) = json.loads(coopera(*importing, "--limit", 1).out)["profiles"]
    profile = load_human(first).profile
    assert profile.persona.startswith(f'{profile.name} says: "I am a boy. I knit." At home, {profile.name} likes ')
    assert (profile.appearance.figure, profile.traits is None) == ("masculine", False)
    (edited := tmp_path / first).write_text("mine")
    result = json.loads(coopera(*importing).out)
    assert (len(result["profiles"]), result["written"], edited.read_text()) == (2, 1, "mine")
    shown = coopera("humans", "show", result["profiles"][1], "--home", DATA / "studio.yaml").out
    assert "I like {tea}." in shown
    assert " 9:00  " in shown


def test_a_persona_keeps_its_own_name_and_its_id_however_accents_are_stored(tmp_path):
    found = []
    for accent in ("\u00e9", "e\u0301"):
        (tmp_path / "chat.csv").write_text(f"persona\nMy name is george. I run a caf{accent}.\n", encoding="utf-8")
        found.append(read_personas(tmp_path / "chat.csv"))
    assert found[0] == found[1]
    assert [human_id.partition("-")[0] for human_id in found[0]] == ["george"]


def test_a_persona_past_the_limit_gets_its_row(tmp_path):
    (tmp_path / "chat.csv").write_text(PERSONAS + "x" * 1501 + ",,\n")
    with pytest.raises(InputError, match="row 4, column 'User 1 Personas': a persona is limited to 1,500"):
        read_personas(tmp_path / "chat.csv")
