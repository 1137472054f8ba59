"""What holds on all four pages, and on the three that ask a name and then questions."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from coopera.human.profile import Disposition
from coopera.preference.annotation import Drafts
from coopera.preference.dataset import About, Choice, Dataset, Draft, Person, Scenario
from coopera.present.studies.annotation import AnnotationPage
from coopera.present.studies.matching import MatchingPage
from coopera.present.studies.rating import RatingPage
from coopera.records.matching_study import MatchingStudy
from coopera.records.play_state import PlayState
from coopera.records.rating_study import Study
from coopera.records.ratings import Answers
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
    hosted,
    in_view,
    port_of,
    press_twice,
    request_lost,
    tab,
)
from tests.present.conftest import planning


class Rate:
    """`keys` and `other_keys` each answer a question. `nearly_finish` returns the button that ends a screen."""

    keys, other_keys, answer_button = ["y"], ["n"], ".yes"

    def __init__(self, request):
        self.path = request.getfixturevalue("run")

    def served(self, port=0):
        return hosted(RatingPage(Study(RunFolder(self.path))), port)

    def change_questions(self):
        study = Study(RunFolder(self.path))
        study.draw(3)
        study.store()

    def arrive(self, page, address, name="Ana"):
        """Give a new name, and get to the first question."""
        page.goto(address)
        give_name(page, name)
        expect(page.locator("#who")).to_contain_text(f"You are {name}")

    def stored(self, name):
        return list(Answers(self.path).of(name).values())

    def answer_of_keys(self, address):
        return True

    def nearly_finish(self, page):
        for number in range(3):
            page.locator(".yes").nth(number).click()
        return page.locator(".yes").last, 4


class Annotate(Rate):
    keys, other_keys, answer_button = ["1", "Enter"], ["2", "Enter"], ".option"

    def __init__(self, request, people=(), choices=()):
        self.path, self.repeats = request.getfixturevalue("tmp_path") / "set", 0
        actions = ("ask first", "do it quietly", HOSTILE)
        scenarios = [Scenario(id=str(n), description=f"scene {n}", actions=actions, split="test") for n in range(6)]
        Draft(About(name="set"), scenarios, list(people), list(choices)).write(self.path)

    def served(self, port=0):
        return hosted(AnnotationPage(Dataset(self.path), self.repeats), port)

    def change_questions(self):
        self.repeats = 2

    def arrive(self, page, address, name="Ana"):
        super().arrive(page, address, name)
        fill_in_form(Client(address, name))
        page.reload()
        page.wait_for_selector(".option")

    def stored(self, name):
        return [choice.chosen for choice in Dataset(self.path).choices() if choice.person == name]

    def answer_of_keys(self, address):
        return (Client(address, "Ana").screen["actions"][0][0],)

    def nearly_finish(self, page):
        page.locator(".option").first.click()
        return button(page, "Next"), 1


class Match(Annotate):
    arrive = Rate.arrive

    def __init__(self, request):
        self.path, self.design = request.getfixturevalue("tmp_path") / "study", request.getfixturevalue("design")
        MatchingStudy(self.path, self.design).store()

    def served(self, port=0):
        return hosted(MatchingPage(MatchingStudy(self.path)), port)

    def change_questions(self):
        self.path = self.path.with_name("another")
        MatchingStudy(self.path, self.design.model_copy(update={"seed": 1})).store()

    def stored(self, name):
        return list(MatchingStudy(self.path).answers.of(name).values())

    def answer_of_keys(self, address):
        return MatchingStudy(self.path).trials("Ana")[Client(address, "Ana").screen["key"]].humans[0]


class Play:
    """An answer is a letter of the intention."""

    keys, other_keys = ["a"], ["b"]

    def __init__(self, request):
        self.path, self.home = request.getfixturevalue("tmp_path") / "game", request.getfixturevalue("studio")

    def served(self, port=0):
        return planning(self.path, self.home, port=port)

    def change_questions(self):
        self.path = self.path.with_name("another")

    def arrive(self, page, address):
        page.goto(address)
        click(page, "Give a name")
        give_name(page, "Ana")
        expect(page.locator("#who")).to_contain_text("You are Ana")

    def stored(self, name):
        return list(PlayState.read(self.path).typed)


@pytest.fixture(params=[Rate, Annotate, Match])
def study(request):
    return request.param(request)


every_page = pytest.mark.parametrize("study", [Rate, Annotate, Match, Play], indirect=True)


def fill_in_form(client):
    client.step("draft", answers=dict.fromkeys(range(1, 79), 1))
    client.step("form")


def return_as(page, address, study, name):
    page.goto(address)
    if not isinstance(study, Play):
        give_name(page, name)
    click(page, "Yes, go on")
    expect(page.locator("#who")).to_contain_text("You are Ana")


def answer(page, keys):
    type_keys(page, keys)
    drained(page)


def type_keys(page, *answers):
    for keys in answers:
        for key in keys:
            page.keyboard.press(key)


def has_answered(page, count):
    expect(page.locator("#status span")).to_have_text(re.compile(f"^{count} of"))


@every_page
def test_a_stale_tab_stores_nothing_until_it_is_reloaded(browser, study):
    with study.served() as address, tab(browser) as first, tab(browser) as second:
        study.arrive(first, address)
        return_as(second, address, study, "ana")
        answer(first, study.keys)
        assert len(before := study.stored("Ana")) == 1
        type_keys(second, study.other_keys, study.other_keys)
        expect(second.get_by_role("alert")).to_contain_text("out of date")
        assert study.stored("Ana") == before
        with second.expect_navigation():
            type_keys(second, ["Tab", "Enter"])
        expect(second.locator("#who")).to_contain_text("You are Ana")
        answer(second, ["End", *study.other_keys])
        assert study.stored("Ana")[:-1] == before


@every_page
def test_a_tab_that_outlives_its_study_stores_nothing_in_the_next(browser, study):
    with tab(browser) as page:
        with study.served() as address:
            study.arrive(page, address)
        study.change_questions()
        with study.served(port_of(address)):
            type_keys(page, study.keys)
            expect(page.get_by_role("alert")).to_contain_text("restarted with other questions")
            assert study.stored("Ana") == []
            click(page, "Reload")
            expect(page.locator("#name, #intention")).to_have_value("")


def test_a_rating_tab_is_refused_by_a_run_that_has_grown_or_by_its_copy(request, tmp_path):
    study = Rate(request)
    lines = (hours := study.path / "hours.jsonl").read_text().splitlines(keepends=True)
    shutil.rmtree(study.path / "nights")
    studies = []
    for path, count in ((study.path, 3), (study.path, 3), (study.path, 4), (tmp_path / "copy", 4)):
        hours.write_text("".join(lines[:count]))
        if path != study.path:
            shutil.copytree(study.path, path)
        studies.append(RatingPage(Study(RunFolder(path))).study)
    assert (studies[0] == studies[1], len(set(studies))) == (True, 3)


def test_a_step_that_arrives_twice_is_taken_once(request):
    study = Rate(request)
    with study.served() as address:
        client = Client(address, "Ana")
        for question in client.screen["questions"][:3]:
            client.step("answer", code=question["code"], yes=True)
        replies = [client.post("undo", version=client.view["version"]) for _ in range(2)]
    assert [(status, view["done"]) for status, view in replies] == [(200, 2), (200, 2)]


def test_a_key_never_answers_a_screen_that_was_not_shown_yet(browser, study):
    with study.served() as address, tab(browser) as page:
        study.arrive(page, address)
        page.evaluate("enqueue(() => new Promise((go) => { window.go = go; }))")  # as if the server were slow
        type_keys(page, *[study.keys] * 6)
        page.evaluate("go()")
        drained(page)
        assert len(study.stored("Ana")) == {Rate: 4, Annotate: 1, Match: 1}[type(study)]


def test_the_keyboard_keeps_its_place_and_a_phone_shows_the_subject_beside_each_answer(browser, study):
    with study.served() as address, tab(browser, **PHONE) as page:
        study.arrive(page, address)
        buttons, subject = page.locator(study.answer_button), page.locator(".subject h1")
        assert (in_view(page, subject), in_view(page, buttons.first)) == (True, True)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert (in_view(page, subject), in_view(page, buttons.last)) == (True, True)
        for _ in range(5):
            answer(page, study.keys)
            expect(page.locator("main :focus")).to_have_count(1)
        button(page, "Undo").focus()
        for left in range(4, -1, -1):
            expect(button(page, "Undo")).to_be_focused()
            answer(page, ["Enter"])
            has_answered(page, left)
        expect(page.locator("main :focus")).to_have_count(1)


def test_a_person_stops_and_returns_on_another_device_after_a_restart(browser, study):
    with study.served() as address, tab(browser, **LAPTOP) as page:
        study.arrive(page, address)
        answer(page, study.keys)
        answer(page, study.other_keys)
        has_answered(page, 2)
    before = study.stored("Ana")
    with study.served() as address, tab(browser, **PHONE) as page:
        page.goto(address)
        give_name(page, " ANA")
        expect(page.locator("main")).to_contain_text("Is this you?")
        page.keyboard.press("Enter")  # one too many on the name
        click(page, "No, choose another name")
        give_name(page, HOSTILE)
        has_answered(page, 0)
        expect(page.locator("#who")).to_contain_text(HOSTILE)
        assert fits(page)
        assert Client(address, HOSTILE).post("name")[1]["in_use"]  # though it has no answer yet
        click(page, "Change name")
        give_name(page, "ana")
        click(page, "Yes, go on")
        has_answered(page, 2)
        assert (fits(page), study.stored("Ana")) == (True, before)
        button(page, "Undo").focus()
        page.keyboard.press("Enter")
        has_answered(page, 1)
    assert study.stored("Ana") == before[:1]


def test_neither_a_failed_save_nor_a_double_click_moves_an_answer(browser, study):
    with tab(browser, **LAPTOP) as page:
        with study.served() as address:
            study.arrive(page, address)
            for counted in (True, False):
                before, (last, answers) = len(study.stored("Ana")), study.nearly_finish(page)
                press_twice(page, last, counted=counted)
                has_answered(page, before + answers)
                drained(page)
                assert (len(study.stored("Ana")), page.get_by_role("alert").count()) == (before + answers, 0)
                assert page.locator(".question [aria-pressed=true], .option[aria-pressed=true]").count() == 0

            before, meant = study.stored("Ana"), study.answer_of_keys(address)
            with request_lost(page):
                type_keys(page, study.keys, study.other_keys, study.other_keys)
            expect(page.get_by_role("alert")).to_contain_text("not saved")
            type_keys(page, study.other_keys)  # the server would take these
        assert study.stored("Ana") == before
        click(page, "Try again")
        expect(page.get_by_role("alert")).to_contain_text("not saved")
        assert study.stored("Ana") == before
        with study.served(port_of(address)):
            click(page, "Try again")
            expect(page.get_by_role("alert")).to_be_hidden()
            type_keys(page, study.keys[1:])
            has_answered(page, len(before) + 1)
            drained(page)
            assert study.stored("Ana") == [*before, meant]


def test_a_half_filled_questionnaire_and_a_tick_follow_a_person(browser, request):
    study = Annotate(request)
    with study.served() as address, tab(browser, **LAPTOP) as page:
        page.goto(address)
        give_name(page, "Ana")
        page.get_by_label("60 or more").check()
        page.locator("fieldset").nth(1).locator("input").nth(1).check()
        page.locator("fieldset").nth(6).get_by_label("7").check()
        has_answered(page, 3)
    assert Dataset(study.path).people() == {}
    with study.served() as address:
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
        form = Dataset(study.path).people()["Ana"].form
        assert (Client(address, "ANA").screen["chosen"], form[:7]) == ([2], (3, 1, 0, 0, 0, 0, 7))
        assert Client(address, "ben").refusal("draft", answers={"7": 8}) == "Item 7 needs an answer from 1 to 7."


def test_undo_keeps_the_ticks_of_every_scenario_that_it_leaves(request):
    study, ticks = Annotate(request), ([1], [1, 3], [2])
    with study.served() as address:
        fill_in_form(client := Client(address, "Ana"))
        client.step("choose", number=0, chosen=ticks[0])
        client.step("choose", number=1, chosen=ticks[1])
        client.step("tick", number=2, chosen=ticks[2])
        client.step("undo")
        client.step("undo")
    assert study.stored("Ana") == []
    with study.served() as address:
        client = Client(address, "Ana")
        for number, chosen in enumerate(ticks):
            assert (client.screen["key"], client.screen["chosen"]) == (number, chosen)
            client.step("choose", number=number, chosen=chosen)
    assert Drafts(Dataset(study.path)).names() == []


def test_a_typed_name_finds_the_person_who_was_imported(request):
    """The release that lower-cased typed names could leave both "P2" and "p2" in a set. They stay two people."""
    trusting = Disposition(robot_trust=7)
    people = [
        Person(id="P1", profile=trusting),
        Person(id="P2"),
        Person(id="p2"),
        Person(id="Sim", model_labelled=True),
    ]
    study = Annotate(request, people, [Choice(person="P1", scenario="0", chosen=(2,))])
    with study.served() as address:
        client = Client(address, " p1")
        assert client.post("name")[1] == {"name": "P1", "in_use": True, "answers": 1}
        client.step("choose", number=client.screen["key"], chosen=[1])
        assert [Client(address, name).view["name"] for name in ("P2", "p2")] == ["P2", "p2"]
        fill_in_form(Client(address, "P2"))
        assert "simulated person" in client.post("name", name="sim")[1]["error"]
    stored = Dataset(study.path).people()
    assert (list(stored), study.stored("P1")) == (["P1", "P2", "p2", "Sim"], [(2,), (1,)])
    assert (stored["P1"].profile, len(stored["P2"].form), stored["p2"].form) == (trusting, 78, ())
