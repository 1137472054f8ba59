import json
import random
import re

import pytest
from playwright.sync_api import expect

from coopera.errors import InputError
from coopera.home.floor import Floor
from coopera.home.tasks import layout_after
from coopera.human.planning.menu import Menu, MenuPick
from coopera.human.planning.tidying import is_there
from coopera.human.retrieval import Retriever
from coopera.records.play_state import PlayState
from coopera.records.run_folder import RunFolder
from tests.browser import (
    HOSTILE,
    LAPTOP,
    PHONE,
    Client,
    button,
    click,
    drained,
    fits,
    give_name,
    in_view,
    port_of,
    press_twice,
    served,
    tab,
)
from tests.conftest import DATA, QUICK, coopera
from tests.fakes import HashEmbedder
from tests.present.conftest import planning

STUDIO = ("--edition", 0, "--home", DATA / "studio.yaml")
TWO_MUGS = """
from coopera import Offer, Policy

class TwoMugs(Policy):
    def act(self, observation):
        return [Offer("mug"), Offer("pen"), Offer("mug", accept=False), Offer("tea", accept=False)]
"""
CURIOUS = """
from coopera import Policy, Question

class Curious(Policy):
    def act(self, observation):
        return [[], Question("kettle"), Question("hammer", "book")][observation.questions_left]
"""


def asked(page, when):
    expect(page.locator("form:has(#intention)")).to_contain_text(when)


def intend(page, intention):
    page.get_by_label("What do you intend").fill(intention)
    page.keyboard.press("Enter")


def pick(page, *items):
    for item in items:
        page.locator(".chips button", has=page.get_by_text(item, exact=True)).click()
        expect(page.get_by_label(f"Place for the {item}")).to_be_visible()


def marks(page, count):
    expect(pressed := page.locator(".question [aria-pressed=true]")).to_have_count(count)
    return pressed.all_inner_texts()


def test_a_person_plays_stops_comes_back_and_is_learnt(browser, tmp_path):
    out, picked = tmp_path / "played", ["bread", "mug", "tea", "book", "pen"]
    command = ("play", "--out", out, "--policy", "yesterday", "--days", 3, "--hours", "10-12", *STUDIO)
    with served(tmp_path, *command, "--engine", "mujoco") as (game, address), tab(browser, **LAPTOP) as page:
        page.goto(address)
        asked(page, "Day 1, Monday at 10 am")
        intend(page, HOSTILE)
        pick(page, *picked)
        click(page, "Begin the hour")
        asked(page, "Day 1, Monday at 11 am")  # on the first day, this policy names nothing
        for text in (HOSTILE, "Fetch brought nothing: the robot offered nothing."):
            expect(page.locator(".log")).to_contain_text(text)
        press_twice(page, button(page, "End the day"), counted=False)
        asked(page, "Day 2, Tuesday at 10 am")
        click(page, "Stop for now")
        expect(page.locator("main")).to_contain_text(f"coopera play --out {out}")
        assert game.wait(60) == 0
    assert "coopera play" in coopera("resume", out).err
    assert "was begun with other days" in coopera("play", "--out", out, "--days", 4).err

    with served(tmp_path, *command) as (game, address), tab(browser, **PHONE) as page:
        page.goto(address)
        asked(page, "Day 2, Tuesday at 10 am")
        intend(page, HOSTILE[:-1])
        pick(page, *picked[:2])
        click(page, "Back")
        intend(page, HOSTILE)
        pick(page, *picked[2:])
        assert fits(page)
        click(page, "Begin the hour")
        page.get_by_text("The robot's offers").wait_for()
        page.reload()
        expect(page.locator(".question").first).to_contain_text(re.compile(r"Fetch brought it from the \w+"))
        assert len(page.locator(".map polyline").get_attribute("points").split()) > 10
        assert (fits(page), page.evaluate("document.images[0].decode().then(() => 1)")) == (True, 1)
        page.locator(".yes").last.scroll_into_view_if_needed()
        assert in_view(page, page.locator(".subject h1"))
        for key in "yyu":
            page.keyboard.press(key)
        click(page, "No to the rest")
        click(page, "Finish the hour")
        asked(page, "Day 2, Tuesday at 11 am")
        press_twice(page, button(page, "End the day"), counted=True)
        for when in ("10 am", "11 am", "12 pm"):
            asked(page, f"Day 3, Wednesday at {when}")
            click(page, "Skip this hour")
        page.get_by_text("That was the last hour").wait_for()
        assert (game.wait(120), "Traceback" in game.said()) == (0, False), game.said()

    first, second = RunFolder(out).hours()
    needs = [task.item for task in first.tasks if task.needed]
    assert ([task.text for task in first.tasks], first.intention) == ([f"use the {item}" for item in picked], HOSTILE)
    assert [(c.item, c.approved) for c in second.candidates] == [(item, item == needs[0]) for item in needs]
    scores = json.loads(coopera("score", out, "--json").out)
    assert (scores["finished"], scores["llm_f1"], scores["skipped_hours"]) == (True, None, 7)
    assert scores["days"][1]["human_f1"] == pytest.approx(2 / (len(needs) + 1))
    assert (out / "report" / "index.html").is_file()


def test_every_step_of_the_first_hour_outlives_the_tab_and_the_server(browser, tmp_path):
    """The clicks are yes to the offered mug, no to the pen, and no to both that were left: 1 TP and 1 FP."""
    (tmp_path / "mugs.py").write_text(TWO_MUGS)
    out, policy = tmp_path / "played", f"{tmp_path / 'mugs.py'}:TwoMugs"
    command = ("play", "--out", out, "--policy", policy, "--days", 1, "--hours", "9-10", *STUDIO, "--engine", "none")
    with served(tmp_path, *command) as (_, address):
        with tab(browser, **LAPTOP) as page:
            page.goto(address)
            click(page, "Skip this hour")
            asked(page, "10 am")
            click(page, "Give a name")
            give_name(page, "Ana")
            with page.expect_response("**/api/draft"):
                page.get_by_label("What do you intend").fill("read a bo")
        with tab(browser, **PHONE) as page:
            page.goto(address)
            expect(page.locator("main")).to_contain_text("Is this you?")
            click(page, "Yes, go on")
            expect(page.get_by_label("What do you intend")).to_have_value("read a bo")
            intend(page, "read a book")
            expect(page.locator(".chips button", has_text="kettle")).to_contain_text("counter (kitchen)")
            pick(page, "bread", "kettle", "mug")
            page.get_by_label("Place for the bread").select_option("dining table")
            page.get_by_label("Motion with the bread").select_option("eat")
            pick(page, "fruit")
            expect(page.locator(".pick").nth(3)).to_contain_text("does not count as a need")

    with tab(browser, **LAPTOP) as page:
        with served(tmp_path, *command) as (_, address):
            page.goto(address)
            click(page, "Yes, go on")
            expect(page.locator("#who")).to_contain_text("You are Ana")
            expect(page.locator(".chips [aria-pressed=true]")).to_have_count(4)
            pick(page, "book")
            click(page, "Begin the hour")
            expect(page.locator(".question")).to_have_count(4)
            expect(page.locator("main")).to_contain_text("The fruit does not count as a need")
            page.keyboard.press("y")
            marks(page, 1)
            page.locator(".no").first.click()
            expect(page.locator(".no").first).to_have_attribute("aria-pressed", "true")
        for key in "nyy":
            page.keyboard.press(key)
        expect(page.get_by_role("alert")).to_contain_text("not saved")

        with served(tmp_path, *command, port=port_of(address)) as (game, _):
            (client := Client(address)).wait_for("judge")
            assert client.screen["verdicts"] == [False, None, None, None]
            assert "Give a verdict on each" in client.refusal("reply", action="back")
            expect(page.locator(".question")).to_have_count(4)
            click(page, "Try again")
            assert marks(page, 2) == ["No", "No"]
            for key in "uu":
                page.keyboard.press(key)
            expect(page.locator(".yes").first).to_have_attribute("aria-pressed", "true")
            assert marks(page, 1) == ["Yes"]
            button(page, "No to the rest").focus()
            page.keyboard.press("Enter")
            marks(page, 4)
            expect(page.locator("main :focus")).to_have_count(1)  # though the button that was pressed is now disabled
            click(page, "Finish the hour")
            assert game.wait(120) == 0, game.said()
    (record,) = RunFolder(out).hours()
    assert (record.hour, record.tasks[0].text, record.tasks[0].piece) == (10, "use the bread to eat", "dining table")
    assert [task.item for task in record.tasks] == ["bread", "kettle", "mug", "fruit", "book"]
    scores = json.loads(coopera("score", out, "--json").out)
    assert (scores["human_f1"]["mean"], scores["ratings"]["raters"][0]["answers"]) == (pytest.approx(2 / 3), 4)


def test_a_default_game_that_was_all_skipped_ends_well_and_can_be_played_again(browser, tmp_path):
    out = tmp_path / "played"
    flags = ("--policy", "idle", "--type", 1, "--days", 1, "--hours", "9-10", "--no-frames", "--json")
    with served(tmp_path, "play", "--out", out, *flags) as (game, address), tab(browser) as page:
        page.goto(address)
        click(page, "End the day")
        expect(page.locator("main")).to_contain_text("That was the last hour. Thank you.Every hour was skipped")
        assert (game.wait(60), '"assist_f1": null' in game.said()) == (0, True), game.said()
    with served(tmp_path, "play", "--out", out) as (game, address):
        (client := Client(address)).wait_for("intend")
        client.step("reply", action="answer", intention="read a book")
        client.wait_for("choose")
        client.step("draft", picks=[{"item": item, "piece": ""} for item in client.screen["objects"][:3]])
        places = [row["piece"] for row in client.screen["picks"]]
        client.step("reply", action="answer")
        client.wait_for("judge")  # There is nothing to judge, but it shows the hour's timeline.
        client.step("reply", action="answer")
        client.wait_for("intend")
        client.step("reply", action="end day")
        client.wait_for("end")
        assert (client.screen["title"], game.wait(120)) == ("That was the last hour. Thank you.", 0), game.said()
    settings, (hour,) = RunFolder(out).manifest.settings, RunFolder(out).hours()
    assert (settings.edition, settings.engine, [task.piece for task in hour.tasks]) == (2, "none", places)


def test_a_pick_that_no_longer_fits_is_kept_and_must_be_chosen_again(browser, studio, tmp_path):
    """The side table has room for the blanket or the bread, but not for both."""
    with planning(tmp_path, studio, collaboration=1) as address, tab(browser) as page:
        page.goto(address)
        intend(page, "read a book")
        pick(page, "blanket", "bread", "pen")
        blanket, bread = (page.get_by_label(f"Place for the {item}") for item in ("blanket", "bread"))
        for place, piece in ((blanket, "dining table"), (bread, "side table"), (blanket, "side table")):
            place.select_option(piece)
            drained(page)
        expect(page.locator(".pick").nth(1)).to_contain_text("the bread no longer fits there")
        expect(bread).to_have_value("side table")
        expect(button(page, "Begin the hour")).to_be_disabled()
        assert "has no room for the bread" in Client(address).refusal("reply", action="answer")
        bread.focus()
        bread.select_option("dining table")
        expect(button(page, "Begin the hour")).to_be_enabled()
        expect(bread).to_be_focused()


@pytest.mark.parametrize("collaboration", [1, 2])
def test_changing_one_place_changes_nothing_else(studio, tmp_path, collaboration):
    dice = random.Random(0)
    with planning(tmp_path, studio, collaboration) as address:
        (client := Client(address)).wait_for("intend")
        client.step("reply", action="answer", intention="have a meal")
        client.wait_for("choose")
        client.step("draft", picks=[{"item": item, "piece": ""} for item in ("bread", "kettle", "book")])
        for _ in range(12):
            rows, place = client.screen["picks"], dice.randrange(3)
            picks = [{key: row[key] for key in ("item", "piece", "motion")} for row in rows]
            picks[place]["piece"] = dice.choice(rows[place]["places"])
            picks[place - 1]["motion"] = dice.choice(rows[place - 1]["motions"] or ["use"])
            client.step("draft", picks=picks)
            assert list(map(vars, PlayState.read(tmp_path).picks)) == picks
            for row in client.screen["picks"]:
                fits_there = row["piece"] in row["places"] and row["motion"] in ("use", *row["motions"])
                assert bool(row["fault"]) != fits_there


def test_type_1_accepts_every_place_that_it_offers(homes):
    home, dice = homes["flat"], random.Random(0)
    menu = Menu("read a book", home, home.layout, 1, Retriever(HashEmbedder()))
    for _ in range(2):
        picks = menu.settled([MenuPick(item, "") for item in dice.sample(home.item_classes, 3)])
        assert menu.needs(picks) == [False, True, True]
        offered = [list(menu.places(pick.item, picks[:place])) for place, pick in enumerate(picks)]
        assert all(0 < len(places) < len(menu.pieces) for places in offered)
        for piece in offered[2]:
            assert menu.tasks([*picks[:2], MenuPick(picks[2].item, piece.id)])[2].piece == piece.id
        # Whatever becomes of the first pick, the later ones still fit.
        tasks = menu.tasks(menu.settled([MenuPick(picks[0].item, dice.choice(offered[0]).id), *picks[1:]]))
        layout = layout_after(Floor(home).for_fetch(), home.layout, tasks)
        assert all(is_there(home, layout, task) for task in tasks)


def test_no_motion_is_preselected_that_names_another_items_use(homes):
    home = homes["bungalow"]
    menu = Menu("knit a scarf", home, home.layout, 2, Retriever(HashEmbedder()))
    tasks = menu.tasks(
        menu.settled([MenuPick(item, "sofa", "") for item in ("yarn", "kettle", "scissors", "mug", "towel")])
    )
    assert [(task.text, task.motion) for task in tasks[:3]] == [
        ("use the yarn", "knit"),
        ("use the kettle", "hold"),
        ("use the scissors", "knit"),
    ]


def test_picks_are_checked(studio):
    menu = Menu("read a book", studio, studio.layout, 2, Retriever(HashEmbedder()))
    picks = [MenuPick(item, menu.pieces[0].id) for item in menu.objects[:5]]
    assert [task.item for task in menu.tasks(picks)] == menu.objects[:5]
    for last, message in (
        (picks[0], "5 different things"),
        (MenuPick("unicorn", picks[0].piece), "has no unicorn"),
        (MenuPick(picks[4].item, picks[0].piece, "fly"), "cannot fly"),
    ):
        with pytest.raises(InputError, match=message):
            menu.tasks([*picks[:4], last])


def test_a_run_cannot_be_judged_by_a_player_who_is_not_there(tmp_path):
    result = coopera("run", *QUICK, "--policy", "idle", "--judge", "player", "--out", tmp_path)
    assert (result.status, "coopera play" in result.err) == (2, True)


def test_a_player_is_asked_once_and_says_whether_they_minded(browser, tmp_path):
    (tmp_path / "mine.py").write_text(CURIOUS)
    out, policy = tmp_path / "played", f"{tmp_path / 'mine.py'}:Curious"
    command = ("play", "--out", out, "--policy", policy, "--days", 1, "--hours", 10, "--engine", "none", *STUDIO)
    with served(tmp_path, *command, "--questions", 2) as (game, address), tab(browser, **PHONE) as page:
        page.goto(address)
        intend(page, "have tea")
        pick(page, "bread", "mug", "tea", "book", "pen")
        click(page, "Begin the hour")
        expect(page.locator("main")).to_contain_text("The hammer or the book?")
        expect(page.locator("main")).to_contain_text("you answer: The book.")
        assert fits(page)
        click(page, "I would rather not be asked")
        expect(page.locator("main")).to_contain_text("The kettle?")
        click(page, "Stop for now")
        assert game.wait(60) == 0
    with served(tmp_path, *command) as (game, address):
        (client := Client(address)).wait_for("asked")
        assert client.screen["question"] == "The kettle?"
        assert "whether you mind" in client.refusal("reply", action="answer")
        client.step("reply", action="answer", minded=False)
        assert game.wait(120) == 0, game.said()
    (hour,) = RunFolder(out).hours()
    assert [(one.needed, one.minded) for one in hour.questions] == [((False, True), True), ((False,), False)]
