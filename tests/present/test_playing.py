import json

import pytest
from playwright.sync_api import expect

from coopera.errors import InputError
from coopera.human.planning.menu import Menu, Pick
from coopera.human.retrieval import Retriever
from coopera.records.run_folder import RunFolder
from tests.browser import HOSTILE, fits, served, tab
from tests.conftest import DATA, QUICK, coopera
from tests.fakes import HashEmbedder


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def asked(page, when):
    page.get_by_label("What do you intend").wait_for()
    expect(page.locator("form")).to_contain_text(when)


def plan(page, intention, count=5):
    page.get_by_label("What do you intend").fill(intention)
    page.keyboard.press("Enter")
    chips = page.locator(".chips button")
    for number in range(count):
        chips.nth(number).click()
    return [chips.nth(number).inner_text() for number in range(count)]


def test_a_person_plays_stops_comes_back_and_is_learnt(browser, tmp_path):
    out = tmp_path / "played"
    flags = ("--policy", "yesterday", "--days", 2, "--hours", "10-12", "--home", DATA / "studio.yaml")
    command = ("play", "--out", out, *flags, "--engine", "mujoco")
    with served(tmp_path, *command) as (game, address), tab(browser) as page:
        page.goto(address)
        asked(page, "Day 1, Monday at 10 am")
        picked = plan(page, HOSTILE)
        click(page, "Begin the hour")
        asked(page, "Day 1, Monday at 11 am")  # on the first day, this policy names nothing
        expect(page.locator(".log")).to_contain_text(HOSTILE)
        click(page, "End the day")
        page.get_by_text("Day 2, Tuesday at 10 am").wait_for()
        click(page, "Stop for now")
        expect(page.locator("main")).to_contain_text(f"coopera play --out {out}", timeout=30_000)
        assert game.wait(60) == 0
    assert "coopera play" in coopera("resume", out).err
    assert "was begun with other days" in coopera("play", "--out", out, "--days", 3).err

    with served(tmp_path, *command) as (game, address), tab(browser, viewport={"width": 375, "height": 700}) as page:
        page.goto(address)
        asked(page, "Day 2, Tuesday at 10 am")
        plan(page, "something else")
        click(page, "Back")
        assert plan(page, HOSTILE) == picked
        assert fits(page)
        click(page, "Begin the hour")
        page.get_by_text("The robot's offers").wait_for()
        page.reload()
        page.get_by_text("The robot's offers").wait_for()
        assert (fits(page), page.evaluate("document.images[0].decode().then(() => 1)")) == (True, 1)
        for key in "yyu":
            page.keyboard.press(key)
        click(page, "No to the rest")
        click(page, "Finish the hour")
        for when in ("11 am", "12 pm"):
            page.get_by_text(f"Day 2, Tuesday at {when}").wait_for()
            click(page, "Skip this hour")
        page.get_by_text("That was the last hour").wait_for()
        assert game.wait(120) == 0, game.said()

    first, second = RunFolder(out).hours()
    needs = [task.item for task in first.tasks if task.needed]
    assert ([task.item for task in first.tasks], first.intention) == (picked, HOSTILE)
    assert [(c.item, c.approved) for c in second.candidates] == [(item, item == needs[0]) for item in needs]
    scores = json.loads(coopera("score", out, "--json").out)
    assert (scores["finished"], scores["llm_f1"], scores["skipped_hours"]) == (True, None, 4)
    assert scores["days"][1]["human_f1"] == pytest.approx(2 / (len(needs) + 1))
    assert (out / "report" / "index.html").is_file()


def test_type_1_says_why_a_move_is_refused_and_a_player_may_skip_all_that_is_left(browser, tmp_path):
    out = tmp_path / "played"
    command = ("play", "--out", out, "--policy", "idle", "--type", 1, "--days", 2, "--hours", 9, "--engine", "none")
    with served(tmp_path, *command) as (game, address), tab(browser) as page:
        page.goto(address)
        for _ in range(2):
            items = plan(page, "read a book", 3)
            for item in items:
                page.get_by_label(f"Place for the {item}").select_option("dining table")
            click(page, "Begin the hour")
        expect(page.get_by_role("alert")).to_contain_text("is on the dining table already")
    with served(tmp_path, "play", "--out", out) as (game, address), tab(browser) as page:
        page.goto(address)
        asked(page, "Day 2")
        click(page, "Skip this hour")
        assert game.wait(120) == 0, game.said()
    assert RunFolder(out).is_finished()
    assert [task.target for task in RunFolder(out).hours()[0].tasks] == ["dining table"] * 3


def test_picks_are_checked(studio):
    menu = Menu("read a book", studio, studio.layout, 2, Retriever(HashEmbedder()))
    picks = [Pick(item, menu.pieces[0].id) for item in menu.objects[:5]]
    assert [task.item for task in menu.tasks(picks)] == menu.objects[:5]
    for last, message in (
        (picks[0], "5 different things"),
        (Pick("unicorn", picks[0].piece), "has no unicorn"),
        (Pick(picks[4].item, picks[0].piece, "fly"), "cannot fly"),
    ):
        with pytest.raises(InputError, match=message):
            menu.tasks([*picks[:4], last])


def test_a_run_cannot_be_judged_by_a_player_who_is_not_there(tmp_path):
    result = coopera("run", *QUICK, "--policy", "idle", "--judge", "player", "--out", tmp_path)
    assert (result.status, "coopera play" in result.err) == (2, True)
