"""What holds on each page that asks a name and then questions. test_playing.py has the same for playing."""

import json
import re

import pytest
from playwright.sync_api import expect

from coopera.preference.dataset import About, Dataset, Draft, Scenario
from coopera.present.studies.annotation import annotation_routes
from coopera.present.studies.matching import matching_routes
from coopera.present.studies.rating import rating_routes
from coopera.records.matching_study import MatchingStudy
from coopera.records.rating_study import Study
from coopera.records.ratings import Answers
from coopera.records.run_folder import RunFolder
from tests.browser import (
    HOSTILE,
    LAPTOP,
    PHONE,
    api,
    button,
    click,
    drained,
    fits,
    give_name,
    hosted,
    port_of,
    press_twice,
    request_lost,
    tab,
)
from tests.browser import request as send


class Rate:
    """`keys` and `other_keys` each answer a question. `nearly_finish` returns the button that ends a screen."""

    script, keys, other_keys = "rate", ["y"], ["n"]

    def __init__(self, request):
        self.run = request.getfixturevalue("run")

    def routes(self):
        return rating_routes(Study(RunFolder(self.run)))

    def stored(self, name):
        return list(Answers(self.run).of(name).values())

    def answer_of_keys(self, address):
        return True

    def nearly_finish(self, page):
        for number in range(3):
            page.locator(".yes").nth(number).click()
        return page.locator(".yes").last, 4


class Annotate:
    script, keys, other_keys = "annotate", ["1", "Enter"], ["2", "Enter"]

    def __init__(self, request):
        self.path = request.getfixturevalue("tmp_path") / "set"
        actions = ("ask first", "do it quietly", HOSTILE)
        scenarios = [Scenario(id=str(n), description=f"scene {n}", actions=actions, split="test") for n in range(6)]
        Draft(About(name="set"), scenarios).write(self.path)

    def routes(self):
        return annotation_routes(Dataset(self.path), 0)

    def stored(self, name):
        return [choice.chosen for choice in Dataset(self.path).choices() if choice.person == name]

    def answer_of_keys(self, address):
        return (api(address, "next", rater="ana")["actions"][0][0],)

    def nearly_finish(self, page):
        page.locator(".option").first.click()
        return button(page, "Next"), 1


class Match(Annotate):
    script = "match"

    def __init__(self, request):
        self.path = request.getfixturevalue("tmp_path") / "study"
        MatchingStudy(self.path, request.getfixturevalue("design")).store()

    def routes(self):
        return matching_routes(MatchingStudy(self.path))

    def stored(self, name):
        return list(MatchingStudy(self.path).answers.of(name).values())

    def answer_of_keys(self, address):
        return MatchingStudy(self.path).trials("ana")[api(address, "next", rater="ana")["number"]].humans[0]


@pytest.fixture(params=[Rate, Annotate, Match], ids=lambda kind: kind.script)
def study(request):
    return request.param(request)


def arrive(page, address, study, name="Ana"):
    """Give a new name, and get past the questionnaire if there is one."""
    page.goto(address)
    give_name(page, name)
    expect(page.locator("#who")).to_contain_text(f"You are {name.lower()}")
    if study.script == "annotate":
        api(address, "form", rater=name, answers=dict.fromkeys(range(1, 79), 1))
        page.reload()
    page.wait_for_selector(".question, .option")


def type_keys(page, *answers):
    for keys in answers:
        for key in keys:
            page.keyboard.press(key)


def has_answered(page, count):
    expect(page.locator("#status span")).to_have_text(re.compile(f"^{count} of"))


def test_a_person_stops_and_returns_on_another_device_after_a_restart(browser, study):
    with hosted(study.routes(), study.script) as address, tab(browser, **LAPTOP) as page:
        arrive(page, address, study)
        type_keys(page, study.keys, study.other_keys)
        has_answered(page, 2)
    before = study.stored("ana")
    with hosted(study.routes(), study.script) as address, tab(browser, **PHONE) as page:
        page.goto(address)
        give_name(page, " ANA")
        expect(page.locator("main")).to_contain_text("Is this you?")
        page.keyboard.press("Enter")  # one too many on the name
        click(page, "No, choose another name")
        give_name(page, HOSTILE)
        has_answered(page, 0)
        expect(page.locator("#who")).to_contain_text(HOSTILE.lower())
        assert fits(page)
        assert api(address, "name", rater=HOSTILE)["in_use"]  # though it has no answer yet
        click(page, "Change name")
        give_name(page, "ana")
        click(page, "Yes, go on")
        has_answered(page, 2)
        assert (fits(page), study.stored("ana")) == (True, before)
        button(page, "Undo").focus()
        page.keyboard.press("Enter")
        has_answered(page, 1)
    assert study.stored("ana") == before[:1]


def test_neither_a_failed_save_nor_a_double_click_moves_an_answer(browser, study):
    with tab(browser, **LAPTOP) as page:
        with hosted(study.routes(), study.script) as address:
            arrive(page, address, study)
            for counted in (True, False):
                before, (last, answers) = len(study.stored("ana")), study.nearly_finish(page)
                press_twice(page, last, counted=counted)
                has_answered(page, before + answers)
                drained(page)
                assert (len(study.stored("ana")), page.get_by_role("alert").count()) == (before + answers, 0)
                assert page.locator(".question [aria-pressed=true], .option[aria-pressed=true]").count() == 0

            before, meant = study.stored("ana"), study.answer_of_keys(address)
            with request_lost(page):
                type_keys(page, study.keys, study.other_keys, study.other_keys)
            expect(page.get_by_role("alert")).to_contain_text("not saved")
            type_keys(page, study.other_keys)  # the server would take these
        assert study.stored("ana") == before
        click(page, "Try again")
        expect(page.get_by_role("alert")).to_contain_text("not saved")
        assert study.stored("ana") == before
        with hosted(study.routes(), study.script, port_of(address)):
            click(page, "Try again")
            expect(page.get_by_role("alert")).to_be_hidden()
            type_keys(page, study.keys[1:])
            has_answered(page, len(before) + 1)
            drained(page)
            assert study.stored("ana") == [*before, meant]


def test_a_half_filled_questionnaire_and_a_tick_follow_a_person(browser, request):
    study = Annotate(request)
    with hosted(study.routes(), "annotate") as address, tab(browser, **LAPTOP) as page:
        page.goto(address)
        page.evaluate("localStorage.setItem('form of ana', JSON.stringify({2: 1}))")
        give_name(page, "ana")
        page.get_by_label("60 or more").check()
        page.locator("fieldset").nth(6).get_by_label("7").check()
        has_answered(page, 3)
    assert Dataset(study.path).people() == {}
    with hosted(study.routes(), "annotate") as address:
        with tab(browser, **PHONE) as page:
            page.goto(address)
            give_name(page, "ana")
            click(page, "Yes, go on")
            has_answered(page, 3)
            trust = page.locator("fieldset").nth(6)
            expect(trust.get_by_label("7")).to_be_checked()
            one, seven, low, high = (
                part.bounding_box()
                for part in (*map(trust.get_by_label, "17"), *map(trust.get_by_text, ("Not me", "Just like me")))
            )
            assert (one["y"], low["y"], fits(page)) == (seven["y"], high["y"], True)
            assert low["x"] < one["x"] < low["x"] + low["width"] < high["x"] < seven["x"] < high["x"] + high["width"]
            page.evaluate("document.querySelectorAll('fieldset:invalid').forEach(one => one.elements[0].click())")
            click(page, "Go on to the scenarios")
            page.locator(".option", has_text="quietly").tap()
            expect(page.locator(".option[aria-pressed=true]")).to_contain_text("quietly")
        view = api(address, "next", rater="ana")
        assert (view["chosen"], Dataset(study.path).people()["ana"].form[:7]) == ([2], (3, 1, 0, 0, 0, 0, 7))
        for chosen in ([2], [1, 3]):  # as from two tabs
            api(address, "choose", rater="ana", number=0, chosen=chosen)
        assert (api(address, "undo", rater="ana")["chosen"], study.stored("ana")) == ([2], [(2,)])
        assert (api(address, "undo", rater="ana")["chosen"], study.stored("ana")) == ([2], [])
        status, content = send(address, "/api/draft", {"rater": "ben", "answers": {"7": 8}})
        assert (status, json.loads(content)["error"]) == (400, "Item 7 needs an answer from 1 to 7.")
