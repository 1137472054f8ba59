"""How a diary's times, people and places are read. Each file is written with | for the end of a line."""

import random
from itertools import groupby, pairwise

import pytest

from coopera.errors import InputError
from coopera.human.importing.diaries import read_diaries
from coopera.human.importing.diary.options import DiaryOptions
from coopera.human.importing.diary.phrases import is_at_home, is_outing, is_sleep
from coopera.human.importing.diary.times import MINUTE, read_duration
from tests.fakes import HashEmbedder

SEA = "start,end,activity|"


@pytest.fixture
def imported(tmp_path):
    def read(text, **options):
        (tmp_path / "log.csv").write_text(text.replace("|", "\n"), encoding="utf-8")
        return read_diaries(tmp_path / "log.csv", DiaryOptions(**options), HashEmbedder)

    return read


def told(result):
    """Write days as "9-10 knit, 12 eat / 9 bake", with a person's name in front."""

    def day_told(day):
        runs = groupby(enumerate(day.items()), lambda pair: (pair[1][0] - pair[0], pair[1][1]))
        spans = [(what, [hour for _, (hour, _) in run]) for (_, what), run in runs]
        return ", ".join(f"{some[0]}-{some[-1]} {what}" if some[1:] else f"{some[0]} {what}" for what, some in spans)

    diaries = {who: " / ".join(map(day_told, diary.days)) for who, diary in result.people.items()}
    return "; ".join(f"{who}: {days}" if who else days for who, days in diaries.items())


@pytest.mark.parametrize(
    ("text", "days"),
    [
        # am and pm
        (SEA + "9:00 am,10:00,eat|12:00 pm,1:00,cook|6:00 pm,7:00,knit", "9 eat, 12 cook, 18 knit"),
        (SEA + "9,10am,eat|11,1pm,cook|7:00,8:00 PM,knit", "9 eat, 11-12 cook, 19 knit"),
        (SEA + "9:00,11:00,read|11:00,2:00,cook|8,9,knit", "9-10 read, 11-13 cook, 20 knit"),
        ("start,activity|11 am,eat|12,cook|2,knit|6,read", "11 eat, 12-13 cook, 14-17 knit, 18 read"),
        ("time,activity|6.30,wake|11.00,eat|noon,cook|1 o'clock,knit", "9-10 wake, 11 eat, 12 cook, 13 knit"),
        (SEA + "11:00,12:00,eat|12:00,01:00,cook|02:00,03:00,knit", "11 eat, 12 cook, 14 knit"),
        (SEA + "11:00:00,11:50:00,eat|09:00:00,10:00:00,knit", "9 knit, 11 eat"),
        (SEA + "9 pm,10,read|10 pm,7,sleep|7,10,knit", "21 read / 9 knit"),
        ("day,start,activity|1,11,eat|1,1,knit|2,9,bake", "11-12 eat, 13 knit / 9 bake"),
        (SEA + "22:00,10:30,sleep|10:30,12:00,knit", "11 knit"),
        (SEA + "930,1100,knit|1300,1400,eat", "9-10 knit, 13 eat"),
        ("date,start,end,activity|7/21/2024,9:5:7,9:58:0,sew|7/21/2024,16:0:30,17:4:2,knit", "9 sew, 16 knit"),
        ("start,duration,activity|2024-07-21 9:5:7,1:50:3,sew", "9-10 sew"),
        # a range in one cell
        ("Time,Activity|09:00-10:00,eat|10:00 \u2013 13:00,knit|13h to 14h30,bake", "9 eat, 10-12 knit, 13-14 bake"),
        ("Time slot,What I did|9-10,eat|11-1,knit|7-8pm,read|9pm-,sew", "9 eat, 11-12 knit, 19 read, 21 sew"),
        ("time,activity|2025-04-03 09:00-11:00,knit|2025-04-04T09:00:00-05:00,eat", "9-10 knit / 9 eat"),
        ("time,activity|Mon 9-10,eat|Tuesday 9am - 11am,knit", "9 eat / 9-10 knit"),
        # durations and dates
        ("start,duration,activity|09:00,30,eat|18:00,180,knit", "9 eat, 18-20 knit"),
        ("start,Duration (hours),activity|09:00,1.5,eat|18:00,3,knit", "9-10 eat, 18-20 knit"),
        ("start,Time spent,activity|09:00,0:30,eat|18:00,2 hrs,knit", "9 eat, 18-19 knit"),
        ("Start date,Start time,End date,End time,Task|3/13/25,21:00,3/14/25,21:00,sew", "21 sew / " + "9-20 sew"),
        ("Start Date,End Date,Title|2025-04-03 09:00,2025-04-03 11:00,knit", "9-10 knit"),
        ("date,start,activity|31 Dec 2024,9:00,eat|Jan 1,9:00,knit|2 Jan,9:00,sew", "9 eat / 9 knit / 9 sew"),
        ("start,activity|3/14/25 13:00,eat|3/14/25 6:30,knit", "9-12 knit, 13 eat"),
        (SEA + "45355.375,45355.4583333,knit", "9-10 knit"),
        ("date,start,activity|13/4,9:00,eat|14/4,9:00,knit", "9 eat / 9 knit"),
        ('date,start,activity|Mon 3 March,9:00,eat|"Tuesday, March 4th",9:00,knit', "9 eat / 9 knit"),
        (
            "day,start,activity|Tue,9:00,eat|tues.,10:00,sew|Tuesday,11:00,eat|Weds,9:00,knit",
            "9 eat, 10 sew, 11 eat / 9 knit",
        ),
        ("day,start,activity|Di,9:00,eat|Dienstag,10:00,sew|Mittwoch,9:00,knit", "9 eat, 10 sew / 9 knit"),
        ("time,activity|Monday|9:00,eat|Tuesday:,|9:00,knit|Written up on Friday", "9 eat / 9 knit"),
        ("day,start,activity|1,,|,9:00,eat|2,,|,9:00,knit", "9 eat / 9 knit"),
        # short rows
        (SEA + "2024-03-04 09:00:00,2024-03-04 10:40:00,bake|2024-03-04 11:07:04,2024-03-04 11:07:04,sew", "9-10 bake"),
        (SEA + "09:00,09:02,pills|10:00,11:05,paint|11:58,11:59,toilet", "10 paint"),
        (SEA + "9:00,9:20,gym|9:20,9:35,shopping|9:35,10:00,knit|10:00,11:00,sew", "10 sew"),
        # columns
        ("Project,Task,Description,Start,End|Home,,bake,9:00,10:00|iron,,,11:00,12:00", "9 bake, 11 iron"),
        ("start,time,end,activity_id,activity_name|,9:00,NA,7,knit", "9 knit"),
        ("ID,start,activity|1,9:00,knit|2,10:00,\u3003|3,11:00,eat", "9-10 knit, 11 eat"),
        ("Activity type,From,To|knit,9:00,10:00||Activity type,Duration,%|knit,11:00,12.50", "9 knit"),
        # people and places
        (
            "User ID,start,activity|P1,9:00,sew|P2,9:00,eat|p1,10:00,knit|,11:00,eat",
            "P1: 9 sew, 10 knit, 11 eat; P2: 9 eat",
        ),
        (
            "start,activity,location|9:00,walk,garden|10:00,eat,pub|11:00,class,|12:00,nap,home|13:00,sew,NA",
            "9 walk, 13 sew",
        ),
    ],
)
def test_a_diary_as_people_type_it(imported, text, days):
    assert told(imported(text)) == days


@pytest.mark.parametrize(
    ("text", "message", "options", "days"),
    [
        (
            "start,activity|2,knit|3,eat",
            "row 2.*'2' may be morning or afternoon.*--clock 12",
            {"clock": "12"},
            "14 knit, 15 eat",
        ),
        (SEA + "11:00,12:00,eat|9:00,10:00,knit", "row 3.*morning or afternoon", {"clock": "24"}, "9 knit, 11 eat"),
        (SEA + "11:00,12:00,eat|9:00,10:00,knit", "row 3.*morning or afternoon", {"clock": "12"}, "11 eat, 21 knit"),
        (
            "start,activity|13:00,eat|2:00,knit|15:00,sew",
            "row 3.*afternoon",
            {"clock": "12"},
            "13 eat, 14 knit, 15 sew",
        ),
        ("start,activity|14:00,eat|3,knit", "row 3.*afternoon", {"clock": "12"}, "14 eat, 15 knit"),
        (SEA + "11:00,12:00,eat|04:00,10:00,knit", "row 3.*afternoon", {"clock": "24"}, "11 eat / 9 knit"),
        ("name,start,activity|Jo,9,eat|Al,9,sew", "'name'", {"columns": ["person=name"]}, "Jo: 9 eat; Al: 9 sew"),
        (SEA + "12:00,1:00,eat|18:00,19:00,sew", "row 2, column 'end'.*afternoon", {"clock": "12"}, "12 eat, 18 sew"),
        ("date,start,activity|1/2/25,9:00,eat|2/1/25,9:00,sew", "--dates", {"dates": "month-first"}, "9 eat / 9 sew"),
        ("date,start,activity|1/2/25,9:00,eat|2/1/25,9:00,sew", "--dates", {"dates": "day-first"}, "9 sew / 9 eat"),
        (
            "start,duration,activity|9:00,2,knit",
            "--column hours=duration",
            {"columns": ["hours=duration"]},
            "9-10 knit",
        ),
        (
            "start,length,activity|9:00,7200,knit",
            "--column seconds=length",
            {"columns": ["seconds=length"]},
            "9-10 knit",
        ),
        (
            "No,Made At,Elapsed,Text|2,2024-03-04 11:00,00:50:00,sort|1,2024-03-04 09:00,01:45:00,write",
            "columns found are 'No', 'Made At', 'Elapsed', 'Text'.\n.*--column start=NAME",
            {"columns": ["start=made at", "activity=Text"]},
            "9-10 write, 11 sort",
        ),
        (
            "9:00\t\t10:00\t\teat\t|13:00\t14:00\t\tsew",
            "without a header, give their numbers",
            {"columns": ["start=1", "end=2", "activity=3"]},
            "9 eat, 13 sew",
        ),
        (
            "ID,start,activity|A,9,sew|A,10,eat|B,9,eat",
            "'ID'.*person=ID",
            {"columns": ["person=ID"]},
            "A: 9 sew, 10 eat; B: 9 eat",
        ),
        (
            "ID,start,activity|A,9,sew|A,10,eat|B,9,eat",
            "'A', 'B'",
            {"columns": ["person=id"], "person": "b"},
            "B: 9 eat",
        ),
        (
            "who,start,activity|me,9,sew|me,10,eat|us,11,eat",
            "person= alone",
            {"columns": ["person="]},
            "9 sew, 10-11 eat",
        ),
        (SEA + '9:00,10:00,"read|10:00,11:00,knit', "row 2 opens a quote", {"skip_bad_rows": True}, "10 knit"),
        (
            SEA + '9:00,10:00,"read|10:00,11:00,sew"|11:00,12:00,knit',
            "row 2.*stray quote",
            {"skip_bad_rows": True},
            "11 knit",
        ),
        (SEA + "9:00,10:00,tea, toast|10:00,11:00,knit", "row 2 has more cells", {"skip_bad_rows": True}, "10 knit"),
        (
            SEA + "9:00,,eat|10:00,09:10,sew|15:00,,knit",
            "row 3.*\n.*--skip-bad-rows",
            {"skip_bad_rows": True},
            "9 eat, 15 knit",
        ),
        ("day,start,activity|1,9,eat|2?,9,sew|,10,sew", "row 3.*\n.*row 4", {"skip_bad_rows": True}, "9 eat"),
        (
            SEA + "9:00,10:00,7|10:00,11:00,b2|11:00,12:00,4",
            "codes, not words: '7', 'b2', '4'. What does each of them mean.*--code",
            {"codes": ["7=asleep", "B2=knit", "4=at work"]},
            "10 knit",
        ),
        (SEA + "9:00,9:05,pills", "--min-minutes", {"min_minutes": 5}, "9 pills"),
        ("start,activity,place|9,eat,K\u00fcche", "--at-home: 'K\u00fcche'", {"at_home": ["k\u00fcche"]}, "9 eat"),
    ],
)
def test_a_refusal_names_its_cause_and_the_flag_that_settles_it(imported, text, message, options, days):
    with pytest.raises(InputError, match=message):
        imported(text)
    assert told(imported(text, **options)) == days


def test_skipping_bad_rows_settles_no_ambiguity(imported):
    with pytest.raises(InputError, match="morning or afternoon"):
        imported("start,activity|2,knit|3,eat", skip_bad_rows=True)


def test_a_day_reads_the_same_on_either_clock_or_is_refused(imported):
    dice, read = random.Random(0), 0
    for _ in range(150):
        cuts = sorted(dice.sample(range(7 * 60, 23 * 60, 30), dice.randint(3, 12)))
        rows = list(pairwise(cuts))

        def twelve(minute):
            return f"{(minute // 60 - 1) % 12 + 1}:{minute % 60:02}" + dice.choice(
                ("", "", " pm" if minute >= 720 else "am")
            )

        plain = "|".join(f"{a // 60:02}:{a % 60:02},{b // 60:02}:{b % 60:02},job {a}" for a, b in rows)
        typed = "|".join(f"{twelve(a)}-{twelve(b)},job {a}" for a, b in rows)
        if cuts[0] < 19 * 60 and cuts[-1] > 9 * 60:
            try:
                found = told(imported("time,activity|" + typed))
            except InputError:
                continue
            assert found == told(imported(SEA + plain)), typed
            read += 1
    assert read > 130


def test_flags_overrule_the_guesses(imported):
    text = "start,activity,place|9,email,office|10,lunch,office|11,nap,office|12,yoga with Jo,|13,class,|14,run,"
    assert told(imported(text)) == "12 yoga with Jo"
    assert told(imported(text, at_home=["Office", "class"], away=["lunch", "*with*"])) == "9 email, 13 class"
    assert (
        told(imported(text, at_home=["*", "nap"], away=["run"]))
        == "9 email, 10 lunch, 11 nap, 12 yoga with Jo, 13 class"
    )
    with pytest.raises(InputError, match="Did you mean 'office'"):
        imported(text, at_home=["ofice"])


def test_what_is_cut_assumed_or_left_out_is_noted(imported):
    result = imported(SEA + f"6 am,7,wake|9,11,{'stir the pots ' * 30}|10,11,knit|11,11,sew|12,1,eat|3,4,")
    activity = result.people[""].days[0][9]
    assert (len(activity) <= 200, activity[-6:]) == (True, " pots\u2026")
    notes = "\n".join(result.notes)
    for note in (
        "200 characters: row 3",
        "no length: row 5",
        "row 6 ends at 13:00",
        "no activity: row 7",
        "22:00: row 2",
    ):
        assert note in notes
    assert "Overlaps another row" in notes


def test_a_row_that_lacks_the_end_that_the_others_have_is_noted(imported):
    result = imported("start,minutes,activity,place|9:00,NA,sew,\uff48ome|11:00,60,knit,home")
    assert told(result) == "9-10 sew, 11 knit"
    assert result.notes == ["Taken to last until the day's next row, because it has no end: row 2."]


@pytest.mark.parametrize(
    "text", ["90", "1:30", "01:30:00", "1h30", "1 h 30 min", "1,5 hours", "90 mins", "PT1H30M", "5400s", "9.0E+01"]
)
def test_ninety_minutes(text):
    assert read_duration(text, MINUTE) == 90 * MINUTE


def kinds(phrases):
    return {phrase: "asleep" if is_sleep(phrase) else "away" if is_outing(phrase) else "home" for phrase in phrases}


@pytest.mark.parametrize(
    ("kind", "phrases"),
    [
        (
            "home",
            "putting away the laundry|writing the shopping list|online shopping|planning holiday|watching south park"
            "|reading about travel|homework for class|listening to a lecture|work from home|yoga class at home|workout"
            "|going to the bathroom|take out the bins|putting the baby to sleep|make bed|leaving a voicemail|work"
            "|walking on the balcony|backing up the hard drive|sleep diary|working out|reading in bed|call the doctor",
        ),
        (
            "away",
            "leaving|left home|leave for work|transport|class|yoga class|grocery shopping|shopping for food|go to work"
            "|at work|lunch at the pub|went to mum's|dinner at jo's|walk the dog|go for a run|bus to town|drive home"
            "|going home|out|out with friends|eating out|dentist appointment|visiting mum|take the train|not at home",
        ),
        ("asleep", "sleep|sleeping|asleep|nap|afternoon nap|take a short nap|go to bed|went to sleep|nap on the sofa"),
    ],
)
def test_an_activity_is_judged_by_what_it_is_about(kind, phrases):
    assert kinds(phrases.split("|")) == dict.fromkeys(phrases.split("|"), kind)


def test_a_place_is_home_only_if_it_names_ones_own():
    own = "home|at home|my bedroom|living room|home (shed)|home office|back garden|bedroom 2|respondent's home or yard"
    others = "office|pub|mum's home|friend's house|care home|hotel room|coffee house|not at home|beer garden|home depot"
    assert [place for place in f"{own}|{others}".split("|") if is_at_home(place)] == own.split("|")


def test_every_row_is_in_the_days_or_in_a_line_of_the_summary(imported):
    dice = random.Random(0)
    for _ in range(100):
        start, rows = dice.randrange(6 * 60, 12 * 60), []
        for name in dice.sample(["knit", "sew", "nap", "gym", "bake", "read", ""], 4):
            end = start + dice.choice([0, 3, 20, 45, 130])
            rows.append((f"2025-01-06 {start // 60}:{start % 60:02},{end // 60}:{end % 60:02}", name))
            start = end + dice.choice([0, 10, 200]) // 2
        result = imported(SEA + "|".join(map(",".join, rows)) + "|2025-01-07 9:00,10:00,iron|,11:00,")
        shown = {*(words for day in result.people[""].days for words in day.values()), *(a for _, a in result.dropped)}
        for number, (_, name) in enumerate([*rows, ("", "iron"), ("", "")], start=2):
            assert name in shown or f"row {number}" in " ".join(result.notes), (rows, number)


def test_words_that_are_close_to_an_outing_and_to_nothing_at_home_are_away(imported):
    text = SEA + "9:00,10:00,campus thing|10:00,11:00,carve|11:00,12:00,knit"
    assert told(imported(text)) == "10 carve, 11 knit"
    assert told(imported(text, matches=["campus thing=studying"])) == "9 campus thing, 10 carve, 11 knit"
