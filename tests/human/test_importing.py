"""A diary from its file to a run. test_diary_rules.py holds how times, people and places are read."""

import datetime
import json
import zipfile

import openpyxl
import pytest

from coopera.errors import InputError
from coopera.files.yaml_file import MAX_YAML_BYTES
from coopera.human.importing.diaries import read_diaries
from coopera.human.importing.diary.options import DiaryOptions
from coopera.human.profile import MAX_DIARY_DAYS, load_human
from coopera.records.run_folder import RunFolder
from tests.conftest import QUICK, coopera
from tests.fakes import HashEmbedder

pytestmark = pytest.mark.usefixtures("fake_models")

CLEAN = "day,start,end,activity\n1,09:00,10:20,read a book\n1,10:20,11:00,do_yoga\n2,21:30,00:30,read poetry\n"
DAYS = ({9: "read a book", 10: "do yoga"}, {21: "read poetry"})


def days_of(tmp_path, content):
    (tmp_path / "log.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_diaries(tmp_path / "log.csv", DiaryOptions(), HashEmbedder).people[""].days


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("2,", "2E+00,").replace("yoga", "yoga\x00"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "My week \u2013 caf\u00e9\n\nDAY,Mood, Start ,END,Activity\n\n1,ok,9 am,10:20 AM,read a book\n"
        ",ok,10.20am,11 a.m.,do yoga\n2,,9:30 PM,12:30 am,read poetry\n".encode("cp1252"),
        "start,end,activity\n2025-04-03T09:00:00+02:00,2025-04-03 10:20,read a book\n"
        "2025-04-04 21:30,2025-04-05 00:30,read poetry\n2025-04-03 10:20,2025-04-03 11:00,do yoga\n",
        "date,from,to,what\n13/4/2025,9:00,10:20,read a book\n13/4/2025,10:20,11:00,do yoga\n"
        "14/4/2025,21:30,0:30,read poetry\n",
        "weekday,time,minutes,activity\nMon,09:00,80,read a book\n,10:20,40,do yoga\nTue,21:30,180,read poetry\n",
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
    book.active.append([None, time(10, 20), time(11), "do yoga"])
    book.active.append([datetime.date(2025, 4, 4), time(21, 30), time(0, 30), "read poetry"])
    book.save(tmp_path / "log.xlsx")
    assert read_diaries(tmp_path / "log.xlsx", DiaryOptions(), HashEmbedder).people[""].days == DAYS


def test_an_activity_past_midnight_reaches_the_next_morning(tmp_path):
    log = "day,start,end,activity\n1,21:00,09:45,sleep\n2,09:45,11:00,read a book\n"
    assert days_of(tmp_path, log) == ({10: "read a book"},)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("10:20,11", "25:00,11"), "row 3, column 'start': '25:00' is not a time"),
        (CLEAN.replace("11:00", "10:00"), "row 3, column 'end': '10:00' is before the start"),
        ("date,start,activity\n1/2/2025,09:00,read\n2/1/2025,15:00,cook\n", "row 2, column 'date'.*month first"),
        ("when,what\n9,read\n", "needs a header with the columns `start` and `activity`"),
        ("start,end,activity\n23:00,07:00,sleep\n", "no hour between 9:00 and 22:00"),
    ],
)
def test_a_diary_that_is_wrong_or_ambiguous_gets_its_row_and_column(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        days_of(tmp_path, content)


def test_a_robot_runs_against_an_imported_diary(tmp_path):
    (tmp_path / "log.csv").write_text(CLEAN)
    command = ("humans", "import", tmp_path / "log.csv", "--format", "diary", "--out", tmp_path / "ida")
    assert [coopera(*command).status for _ in range(2)] == [0, 2]
    run = ("run", *QUICK, "--policy", "idle", "--human", tmp_path / "ida", "--engine", "none")
    assert "has 2 days. Give --days 2" in coopera(*run, "--days", 3, "--out", tmp_path / "run").err
    assert json.loads(coopera(*run, "--out", tmp_path / "run", "--json").out)["skipped_hours"] == 23
    hours = [(hour.day, hour.hour, hour.intention) for hour in RunFolder(tmp_path / "run").hours()]
    assert hours == [(1, 9, "read a book"), (1, 10, "do yoga"), (2, 21, "read poetry")]


def importing(file, *flags):
    return coopera("humans", "import", file, "--format", "diary", "--out", file.parent / "out", *flags)


def workbook(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_several_sheets_are_days_or_people_as_the_user_says(tmp_path):
    header = ["start", "end", "activity"]
    file = workbook(tmp_path / "log.xlsx", {"Ann": [header, [9, 10, "knit"]], "Bob": [header, [9, 10, "bake"]]})
    assert "sheets 'Ann', 'Bob'. Give --sheets-are days" in importing(file).err

    def people(*flags):
        found = json.loads(importing(file, "--dry-run", "--json", *flags).out)["people"]
        return {one["person"]: one["days"] for one in found}

    assert people("--sheets-are", "days") == {None: [{"9": "knit"}, {"9": "bake"}]}
    assert people("--sheets-are", "people") == {"Ann": [{"9": "knit"}], "Bob": [{"9": "bake"}]}
    assert people("--sheet", "bob") == {None: [{"9": "bake"}]}
    assert not (tmp_path / "out").exists()


def test_an_opendocument_sheet(tmp_path):
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    time = '<table:table-cell office:value-type="time" office:time-value="PT{:02}H00M00S"/>'.format
    rows = ["".join(map(text, ("start", "end", "activity"))), time(14) + time(16) + text("knit")]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "log.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<office:body><table:table table:name="a">{table}</table:table></office:body>')
    assert json.loads(importing(tmp_path / "log.ods", "--json").out)["days"] == [{"14": "knit", "15": "knit"}]


def calendar(folder, events):
    body = "".join(f"BEGIN:VEVENT|{event}|END:VEVENT|" for event in events)
    (file := folder / "log.ics").write_bytes(f"BEGIN:VCALENDAR|{body}END:VCALENDAR|".replace("|", "\r\n").encode())
    return file


def test_events_that_share_a_uid_are_all_kept_unless_one_is_a_later_version(tmp_path):
    events = [
        "UID:a|SUMMARY:drawing|DTSTART:20240304T110000",
        "UID:a|SUMMARY:painting|DTSTART:20240304T090000|RRULE:FREQ=DAILY;COUNT=2",
        "UID:a|SUMMARY:dusting|DTSTART:20240305T100000|RECURRENCE-ID:20240305T090000",
        "UID:a|SUMMARY:sweeping|DTSTART:20240305T120000",
        "UID:b|SUMMARY:studying|DTSTART:20240304T150000|SEQUENCE:0",
        "UID:b|SUMMARY:studying|DTSTART:20240304T160000|SEQUENCE:1",
    ]
    found = json.loads(importing(calendar(tmp_path, [f"{event}|DURATION:PT1H" for event in events]), "--json").out)
    assert found["days"] == [{"9": "painting", "11": "drawing", "16": "studying"}, {"10": "dusting", "12": "sweeping"}]
    assert found["notes"] == ["Left out, because a later version of the event replaces it: 'studying'."]


def test_a_list_that_is_no_table_is_shown_the_layout_and_no_flags(tmp_path):
    (file := tmp_path / "log.txt").write_text("chess [9:15 to 10:00]\nlaundry [11:00 to 12:30]\n")
    result = importing(file)
    assert (result.status, "day,start,end,activity" in result.err, "--column" in result.err) == (2, True, False)


def test_a_title_and_a_sheet_without_a_diary_are_named(tmp_path):
    log = [["My week"], [], ["start", "end", "activity"], [9, 10, "knit"]]
    file = workbook(tmp_path / "log.xlsx", {"Log": log, "More": [["when", "doing"], [9, "sew"]]})
    assert "outside the table: sheet 'Log', row 1, sheet 'More'." in importing(file).out


def test_a_calendar_repeats_its_events_and_leaves_out_what_did_not_take_place(tmp_path):
    events = [
        "SUMMARY:Pot\r\n tery\\, glazing|DTSTART;TZID=Europe/Paris:20240304T090000|DURATION:PT1H|RRULE:FREQ=DAILY"
        "|EXDATE;TZID=Europe/Paris:20240305T090000|DTSTAMP:20240306T200000Z",
        "SUMMARY:Birthday|DTSTART;VALUE=DATE:20240304",
        "SUMMARY:Chess|DTSTART:20240304T120000Z|DTEND:20240304T130000Z",
        "SUMMARY:Tea|DTSTART:20240304T150000|DTEND:20240304T160000|STATUS:CANCELLED",
        "SUMMARY:Lunch|DTSTART:20240306T120000|DTEND:20240306T130000|LOCATION:The Red Lion",
    ]
    file = calendar(tmp_path, [f"UID:{number}|{event}" for number, event in enumerate(events)])
    assert "Times in UTC are taken as they are written" in importing(file, "--dry-run").out
    found = json.loads(importing(file, "--timezone", "Europe/Paris", "--json").out)
    assert found["days"] == [{"9": "Pottery, glazing", "13": "Chess"}, {"9": "Pottery, glazing"}]
    assert found["dropped"] == [{"reason": "away", "by": "place", "name": "The Red Lion", "hours": 1}]
    assert "Left out, because the event is cancelled: 'Tea'." in found["notes"]
    file.write_text("BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:soon\n")
    assert "cannot be read as iCalendar" in importing(file).err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'<?xml version="1.0"?>\n<log><trace/></log>', r"is XML or HTML\. .* \.ods and iCalendar"),
        (b'[{"start": "9:00", "activity": "knit"}]', "is JSON"),
        (bytes(range(256)) * 4, "is not text"),
        (b"PK\x03\x04 cut short", "cannot be read as an Excel or OpenDocument workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "cannot be read as an Excel or OpenDocument workbook"),
        (b"", "It is empty"),
        (b"Date,Hours,Task\n9/4/23,3,knit\n", "has days, but no column of the times"),
    ],
)
def test_a_file_that_is_no_diary_is_told_what_it_is(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        days_of(tmp_path, content)


def test_each_person_gets_a_folder_within_out_and_the_import_shows_what_it_did(tmp_path):
    (file := tmp_path / "log.csv").write_text(
        "participant,start,end,activity,where\n../Ann,9:00,11:00,knit,home\n../ANN,13:00,14:00,lunch,office\n"
        "Ann!,9:00,10:00,bake\x1b[31m,\nCy,9:00,10:00,nap,\nCy,soon,,knit,\n"
    )
    said = importing(file, "--skip-bad-rows").out
    for line in (
        "Wrote 1 day of ../Ann, with 2 hours awake at home",
        "    2  knit  ",
        "Dropped as away, judging by the place: office (1 hour).",
        "Dropped as asleep: nap (1 hour).",
        "no hour awake at home: 'Cy'.",
        "row 6, column 'start': 'soon' is not a time",
    ):
        assert line in said
    diaries = {folder.name: load_human(str(folder), edition=0).diary.days for folder in (tmp_path / "out").iterdir()}
    assert diaries == {"ann": ({9: "knit", 10: "knit"},), "ann_2": ({9: "bake"},)}


def test_a_long_diary_that_imports_can_be_loaded(tmp_path):
    rows = (f"{day},9:00,22:00,{chr(0x732B) * 199}\n" for day in range(MAX_DIARY_DAYS + 1))
    (file := tmp_path / "log.csv").write_text("day,start,end,activity\n" + "".join(rows), encoding="utf-8")
    assert "Give --limit 1000" in importing(file).err
    assert importing(file, "--limit", 130).status == 0
    assert (tmp_path / "out" / "diary.yaml").stat().st_size > MAX_YAML_BYTES
    assert len(load_human(str(tmp_path / "out"), edition=0).diary.days) == 130
