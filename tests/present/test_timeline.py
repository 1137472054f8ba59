"""An hour against the clock, in the terminal, the report and the playing page."""

import json
import re

import pytest
from playwright.sync_api import expect

from coopera.editions import EDITIONS
from coopera.present.plan import PagePlan
from coopera.present.report.content import describe_runs
from coopera.present.story import misses
from coopera.present.timeline import describe_timeline, pictures_to_show, summary_lines
from coopera.records.formats import Candidate, TaskRecord
from coopera.records.run_folder import RunFolder
from coopera.records.timeline import Event, Timeline
from coopera.robot.policy import Offer
from tests.browser import HOSTILE, LAPTOP, PHONE, Client, click, fits, served, tab
from tests.conftest import DATA, coopera, faked_models
from tests.present.test_playing import asked, intend, pick
from tests.present.test_report import every_image_loads, opened, report

LOOKER = """
from coopera import Bring, GoTo, Offer, Policy, Question, Wait, WhereIs
from coopera.robot.skills import Look

class Looker(Policy):
    def start(self, episode):
        self.steps = [WhereIs("tea"), Question("fruit"), GoTo("desk"), Look(), GoTo(HOSTILE), Bring("tea"), Wait(500)]

    def act(self, observation):
        return self.steps.pop(0) if self.steps else [Offer("fruit"), Offer("hammer", accept=False)]
""".replace("HOSTILE", repr(HOSTILE))
ASKED_FOR = ("tea", "reading glasses")
ASKER = f"""
from coopera import Policy, WhereIs

class Asker(Policy):
    def act(self, observation):
        return WhereIs({ASKED_FOR}[-observation.questions_left]) if observation.questions_left else []
"""
MOVER = """
from coopera import Offer, Policy

class Mover(Policy):
    def act(self, observation):
        return [Offer("book", "dining table")] if observation.hour == 9 else []
"""


def event(kind, start, end, item="", **more):
    return Event(kind=kind, start=start, end=end, item=item, **{"words": f"{kind} {item}.", **more})


def timeline_of(*events, due=100.0, **causes):
    track = ((0.0, 1.0, 1.0),)
    return Timeline(due=due, end=120, events=events, calls=(), misses=causes, fetch_track=track, person_track=track)


def need(item):
    return TaskRecord(text=f"use the {item}", item=item, piece="desk", motion="hold", needed=True)


def delivered(item):
    return Candidate(offer=Offer(item), item=item, executed=True, predicate=True)


def policy(folder, source, name):
    (folder / "mine.py").write_text(source)
    return f"{folder / 'mine.py'}:{name}"


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    """One day of a policy that offers lists, and what the terminal said of it."""
    out = tmp_path_factory.mktemp("searched") / "run"
    with faked_models():
        flags = (
            "--edition",
            2,
            "--human",
            DATA / "tomas.yaml",
            "--policy",
            "forgetful",
            "--days",
            1,
            "--judge",
            "none",
            "--no-frames",
        )
        result = coopera("run", *flags, "--out", out)
    assert result.status == 0, result.err
    return RunFolder(out), result.err


def test_drives_in_a_row_are_one_step_and_each_offer_has_its_time(studio):
    timeline = timeline_of(
        event("go to", 0, 5, "tea", place="desk"),
        event("go to", 5, 9, "tea", place="shelf", saw=("tea",)),
        event("bring", 9, 30, "tea"),
        event("go to", 30, 35, place="desk"),
        event("look", 35, 35),
        event("pick", 35, 38, "mug", done=False, words="It is not here."),
        event("place", 40, 45, "pen"),  # It is put down out of reach, and offered only later.
        event("look", 45, 45),
        event("hand over", 50, 60, "pen"),
        event("go to", 60, 70, "book", place="desk"),
        event("fetch", 100, 120, "book", place="sofa"),
        book="not found",
    )
    tasks, candidates = [need("tea"), need("book")], [delivered("tea"), delivered("pen")]
    shown = describe_timeline(timeline, tasks, candidates, PagePlan(studio), {1: "first", 2: "second"})
    assert [(step["start"], step["words"], step.get("pictures")) for step in shown["steps"]] == [
        (0, "Fetch looked for the tea on the desk, and found it on the shelf.", None),
        (9, "bring tea.", None),
        (30, "Fetch went to the desk, and took a picture.", ["first"]),
        (35, "Picking up the mug: It is not here.", None),
        (40, "place pen.", None),
        (45, "Fetch took a picture.", ["second"]),
        (50, "hand over pen.", None),
        (60, "Fetch looked for the book on the desk, and did not find it.", None),
        (100, "fetch book.", None),
    ]
    assert [(thing["name"], thing["result"], thing.get("at"), thing.get("why")) for thing in shown["things"]] == [
        ("tea", "needed", 30, None),
        ("pen", "not needed", 60, None),
        ("book", "not found", None, "Fetch looked for it on one surface. It was on the sofa."),
        ("mug", "not offered", None, None),
    ]
    assert summary_lines(timeline, candidates) == [
        "Fetch looked at 4 surfaces, and offered the tea at 30 s and the pen at 60 s.",
        "1 skill failed, first at 35 s. It is not here.",
        "Needs were due at 100 s, and the person spent 20 s on those that had not come.",
    ]


@pytest.mark.parametrize(
    ("events", "why"),
    [
        ([event("ask", 0, 4, "tea")], "The deadline came before Fetch had set out for it."),
        ([event("bring", 80, 100, "tea", done=False)], "Fetch was on its way when the deadline came."),
        ([event("hand over", 95, 103, "tea")], "It came 3.0 seconds after the deadline."),
        ([event("bring", 5, 8, "tea", done=False, words="No way.")], "Fetch could not bring it. No way."),
    ],
)
def test_a_late_need_says_how_far_fetch_had_come(events, why):
    assert [miss.why for miss in misses(timeline_of(*events, tea="late"), [need("tea")], [])] == [why]
    assert misses(timeline_of(*events, due=None, tea="late"), [need("tea")], []) == []


def test_of_very_many_pictures_an_even_spread_is_shown():
    few, many = (timeline_of(*[event("look", 0, 0)] * count) for count in (3, 120))
    assert (pictures_to_show(few), pictures_to_show(many)) == ([1, 2, 3], list(range(1, 120, 10)))


def test_the_report_and_the_terminal_agree_with_every_hours_record(searched):
    folder, said = searched
    content, _ = describe_runs([folder], lambda folder, file: None)
    hours, withdrawn = content["runs"][0]["hours"], 0
    for record, hour, logged in zip(folder.hours(), hours, said.split("\nDay 1, ")[1:], strict=True):
        results = [thing["result"] for thing in hour["timeline"]["things"]]
        assert [results.count("needed"), results.count("not needed")] == hour["counts"][:2]
        fates = {task.item: shown["fate"] for task, shown in zip(record.tasks, hour["tasks"], strict=True)}
        assert {item: fate for item, fate in fates.items() if fate not in ("met", "no need")} == record.timeline.misses
        assert dict(re.findall(r"(?m)^ {2}.{6} ([a-z ]+): (late|not [a-z ]+)\.", logged)) == record.timeline.misses
        for candidate, shown in zip(record.candidates, hour["candidates"], strict=True):
            assert (shown["outcome"] == "withdrawn") == candidate.withdrawn
            withdrawn += candidate.withdrawn
        assert len(json.dumps(hour["timeline"], separators=(",", ":"))) < 6000
    assert (withdrawn > 0, len(content["plans"])) == (True, 1)


def test_the_report_draws_the_timeline_and_both_paths_on_a_phone(browser, searched):
    folder, _ = searched
    record = next(record for record in folder.hours() if record.timeline.misses)
    (item, cause), *_ = record.timeline.misses.items()
    with tab(browser, offline=True, **PHONE) as page:
        opened(page, folder.path / "report" / "index.html")
        expect(page.get_by_text(re.compile(r"Of \d+ needs"))).to_contain_text(re.compile("not found.*late"))
        page.get_by_label(f"Day 1, {record.hour}:00").click()
        expect(page.locator(".missed").first).to_contain_text(f"{item.capitalize()}: {cause}.")
        lane, due = page.locator(".lane").first.bounding_box(), page.locator(".due").bounding_box()
        share = record.timeline.due / record.timeline.end
        assert due["x"] == pytest.approx(lane["x"] + share * lane["width"], abs=2)
        assert page.locator(".lane .offer").count() == sum(one.was_offered for one in record.candidates)
        assert page.locator("dialog").evaluate("one => one.scrollWidth <= one.clientWidth")

        def points(body):
            return len(set(page.locator(f".paths polyline.{body}:not(.whole)").get_attribute("points").split()))

        whole = points("fetch")
        assert min(whole, points("person")) > 1
        page.locator(".step").first.click()
        assert (1 < points("fetch") < whole, points("person")) == (True, 1)
        page.get_by_label("Seconds into the hour").focus()
        for key in ("Home", "ArrowRight"):  # The arrow moves the slider, and does not open the next hour.
            page.keyboard.press(key)
        expect(page.locator("output")).to_have_text("1 s")


def test_a_player_sees_the_timeline_that_the_report_has(browser, tmp_path):
    out = tmp_path / "played"
    flags = ("--edition", 2, "--human", DATA / "tomas.yaml", "--days", 1, "--hours", 9, "--engine", "mujoco")
    with (
        served(tmp_path, "play", "--out", out, "--policy", policy(tmp_path, LOOKER, "Looker"), *flags) as (
            game,
            address,
        ),
        tab(browser, **LAPTOP) as page,
    ):
        page.goto(address)
        intend(page, "read with some tea")
        page.get_by_text("Everything else in the home").click()
        pick(page, "book", "tea", "fruit", "towel", "hammer")
        expect(page.locator("main")).to_contain_text(f"Fetch has {EDITIONS[2].hour.deadline[2]:.0f} seconds")
        click(page, "Begin the hour")
        expect(page.locator("main")).to_contain_text(
            re.compile(r"where something is:Where is the tea\?.*answer: On the")
        )
        click(page, "Glad it asked")
        expect(page.locator("main")).to_contain_text("By your plan, you answer: Yes.")
        click(page, "Glad it asked")
        expect(page.locator(".lane .offer.good")).to_have_count(1, timeout=180_000)
        for text in ("Fruit: late.", "Towel: not thought of.", "did not in timeBring the fruit", HOSTILE[:20]):
            expect(page.locator("main")).to_contain_text(text)
        assert every_image_loads(page) == 1 + 1 + 5
        seen = page.locator(".timeline").inner_text()
        page.get_by_label("Seconds into the hour").focus()
        page.keyboard.press("y")
        expect(page.locator(".yes").first).to_have_attribute("aria-pressed", "true")
        click(page, "No to the rest")
        click(page, "Finish the hour")
        assert game.wait(120) == 0, game.said()
        for file in (out / "report" / "index.html", report(out, "--out", tmp_path / "one.html")):
            opened(page, file)
            page.get_by_label("Day 1, 9:00").click()
            assert page.locator(".timeline").inner_text() == seen
            assert page.locator(".picture img").evaluate("one => one.decode().then(() => one.naturalWidth)") > 0


def test_a_player_of_type_1_sees_the_timeline_even_with_nothing_to_judge(browser, tmp_path):
    flags = (
        "--policy",
        policy(tmp_path, MOVER, "Mover"),
        "--edition",
        2,
        "--human",
        DATA / "tomas.yaml",
        "--type",
        1,
        "--no-frames",
        "--days",
        1,
    )
    with (
        served(tmp_path, "play", "--out", tmp_path / "played", *flags, "--hours", "9-10") as (game, address),
        tab(browser, **PHONE) as page,
    ):
        page.goto(address)
        for when, heading, items in (
            ("9 am", "Would you welcome this?", ("pen", "book", "towel")),
            ("10 am", "There is nothing to judge", ("fruit", "hammer", "soap")),
        ):
            asked(page, when)
            intend(page, "tidy up")
            page.get_by_text("Everything else in the home").click()
            pick(page, *items)
            page.get_by_label(f"Place for the {items[1]}").select_option("dining table")
            click(page, "Begin the hour")
            expect(page.locator("main")).to_contain_text(heading)
            expect(page.locator(".missed").last).to_contain_text(
                re.compile(f"{items[2].capitalize()} to the .*: not th")
            )
            assert fits(page)
            for key in ("y", "Enter"):
                page.keyboard.press(key)
        expect(page.locator(".log")).to_contain_text("Missed: soap to the")
        assert game.wait(120) == 0, game.said()


def test_a_player_is_shown_things_where_they_were_left(tmp_path):
    """The person's answer to WhereIs comes from the hour's own state, and the menu must have said the same."""
    flags = ("--policy", policy(tmp_path, ASKER, "Asker"), "--human", "dev-3")
    more = ("--edition", 2, "--human", DATA / "tomas.yaml", "--no-frames", "--days", 1, "--hours", 9)
    with served(tmp_path, "play", "--out", tmp_path / "played", *flags, *more) as (_, address):
        (client := Client(address)).wait_for("intend")
        client.step("reply", action="answer", intention="read a book")
        client.wait_for("choose")
        where = client.screen["where"]
        client.step("draft", picks=[{"item": item, "piece": ""} for item in ("book", "pen", "towel", *ASKED_FOR)])
        client.step("reply", action="answer")
        for item in ASKED_FOR:
            client.wait_for("asked")
            answered = re.fullmatch(r"On the (.*?)( \d+)?\.", client.screen["answer"])[1]
            assert answered in [place.partition(" (")[0] for place in where[item]]
            client.step("reply", action="answer", minded=False)
