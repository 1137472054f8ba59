import json
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from coopera.present.studies.rating import RatingPage
from coopera.records.rating_study import Study
from coopera.records.ratings import Answers
from coopera.records.run_folder import RunFolder
from coopera.runner.hosting.listening import choose_token
from tests.browser import HOSTILE, PHONE, Client, click, drained, fits, give_name, hosted, port_of, request, served, tab
from tests.conftest import coopera


def scores(run):
    return json.loads(coopera("score", run, "--json").out)


def begin(page, address, name):
    page.goto(address)
    give_name(page, name)


def press(page, key, answered):
    page.keyboard.press(key)
    expect(page.locator("#status")).to_contain_text(f"{answered} of", timeout=30_000)


def test_a_scripted_rater_gives_the_hand_worked_f1_across_a_crash(browser, run, tmp_path):
    """The robot accepts the mug and the book. The rater wants the mug and the pen, and on day 2 the book too.

    Day 1 has 2 TP, 2 FP and 2 FN, so 0.5. Day 2 has 4 TP and 2 FN, so 0.8.
    """

    def rate(page, numbers):
        for answered in numbers:
            action, first_day = page.locator(".current").inner_text(), "Monday" in page.locator("main").text_content()
            yes = "mug" in action or "pen" in action or ("book" in action and not first_day)
            seen.add(page.locator("h1").inner_text())
            press(page, "y" if yes != (answered == 20) else "n", answered)  # the last repeat is answered otherwise

    seen, traffic = set(), []
    assert scores(run)["human_f1"] is None
    with served(tmp_path, "rate", run, "--repeats", 1) as (server, address), tab(browser) as page:
        page.on("response", lambda response: "/api/" in response.url and traffic.append(response.text()))
        begin(page, address, "Ana")
        rate(page, range(1, 5))
        press(page, "u", 3)
        assert page.locator(".question [aria-pressed=true]").count() == 3
        rate(page, range(4, 7))
        server.kill()
        server.wait()
        page.keyboard.press("y")
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
    for secret in ("habit", "secret", "accept", "approved", "shelf", "0.91", "run #1"):
        assert secret not in "".join(traffic)
    assert scores(run)["ratings"]["coverage"] == 6 / 16
    with (
        served(tmp_path, "rate", run) as (server, address),
        tab(browser, **PHONE) as page,
    ):
        begin(page, address, " ANA ")
        click(page, "Yes, go on")
        expect(page.locator("#status")).to_contain_text("6 of 20")
        assert (fits(page), page.evaluate("document.images[0].decode().then(() => 1)")) == (True, 1)
        rate(page, range(7, 21))
        expect(page.locator("h1")).to_contain_text("That is all")
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
    assert HOSTILE in seen
    assert '["Human F1","0.65"]' in (run / "report" / "index.html").read_text()
    result = scores(run)
    assert [day["human_f1"] for day in result["days"]] == [0.5, 0.8]
    assert result["human_f1"] == {"mean": pytest.approx(0.65), "low": None, "high": None}
    (rater,) = result["ratings"]["raters"]
    assert (rater["answers"], rater["consistency"], result["ratings"]["coverage"]) == (16, 0.75, 1)
    # The judge said yes to half, the rater to 10 of 16, and they agree on 10: (0.625 - 0.5) / (1 - 0.5).
    assert result["ratings"]["with_judge"] == {"questions": 16, "same": 0.625, "kappa": 0.25}
    assert "Human F1 covers 16 of 16 candidates." in coopera("score", run).out


def test_the_report_follows_the_answers_while_the_server_runs(run, tmp_path):
    def report_says(text):
        page, deadline = run / "report" / "index.html", time.monotonic() + 120
        while not (page.exists() and text in page.read_text()) and time.monotonic() < deadline:
            time.sleep(0.05)
        return text in page.read_text()

    with served(tmp_path, "rate", run) as (_, address):
        client = Client(address, "Ana")
        for question in client.screen["questions"][:3]:
            client.step("answer", code=question["code"], yes=True)
        assert report_says("Human F1 covers 3 of 16 candidates.")
        client.step("undo")
        assert report_says("Human F1 covers 2 of 16 candidates.")
    assert report_says('["Human F1",')  # though the server was killed


def test_raters_at_once_on_two_servers_lose_nothing(browser, run, tmp_path):
    def rate_all(address, rater):
        client = Client(address, rater)
        while client.screen["kind"] != "finished":
            code = next(question["code"] for question in client.screen["questions"] if question["yes"] is None)
            client.step("answer", code=code, yes=True)

    with (
        served(tmp_path, "rate", run) as (_, one),
        served(tmp_path, "rate", run) as (_, other),
        tab(browser) as first,
        tab(browser) as second,
        ThreadPoolExecutor(4) as pool,
    ):
        for page, name in ((first, "a"), (second, "b")):
            begin(page, one, name)
            page.wait_for_selector(".current")
        scripts = [pool.submit(rate_all, (one, other)[number % 2], f"script {number}") for number in range(4)]
        for _ in range(7):
            for _ in range(4):  # a screen's keys come faster than the server answers
                first.keyboard.press("y")
                second.keyboard.press("n")
            drained(first)
            drained(second)
        for page in (first, second):
            expect(page.locator("h1")).to_contain_text("That is all", timeout=60_000)
        [script.result() for script in scripts]
    raters = scores(run)["ratings"]["raters"]
    assert [(rater["answers"], rater["repeated"]) for rater in raters] == [(16, 12)] * 6


def test_the_server_keeps_to_its_own_files_and_origin(run, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (run / "frames/day-01/09-2.jpg").unlink()
    (run / "frames/day-01/09-2.jpg").symlink_to(tmp_path / "private.txt")
    visit = {"name": "a"}
    with served(tmp_path, "rate", run) as (_, address):
        client = Client(address, "a")
        assert (request(address, "/frames/1/9/0")[0], request(address, "/api/view", visit)[0]) == (200, 409)
        for path in ("/frames/1/9/1", "/frames/1/9/-1", "/hours.jsonl", "/assets/../assets.py", "/docs"):
            assert request(address, path)[0] == 404, path
        for headers in ({"Origin": "http://other.test"}, {"Origin": "null"}, {"Sec_Fetch_Site": "same-site"}):
            assert request(address, "/api/undo", visit, **headers)[0] == 403
        assert request(address, "/", Host="rebound.test")[0] == 403
        assert request(address, "/", Sec_Fetch_Site="cross-site")[0] == 200
        assert request(address, "/api/view", visit, Content_Type="text/plain")[0] == 415
        assert request(address, "/api/view", {"name": "a" * 70_000})[0] == 413
        for body in ({"name": " "}, {"name": "\ud800"}, {}, [1]):
            for path in ("/api/view", "/api/undo"):
                assert request(address, path, body, Coopera_Study=client.study)[0] == 400
        assert "not one of yours" in client.refusal("answer", code="q1", yes=True)
        assert "is in use" in coopera("rate", run, "--port", port_of(address), "--sample", 1).err
    assert not (run / "ratings").exists()


def test_a_token_is_needed_beyond_loopback(browser, run, tmp_path):
    assert [choose_token(host) for host in ("127.0.0.1", "localhost", "::1")] == [None] * 3
    assert len({choose_token(host) for host in ("0.0.0.0", "::", "", "lab-machine")} - {None}) == 4
    with served(tmp_path, "rate", run, COOPERA_TOKEN="t" * 16) as (_, address), tab(browser) as page:
        for path in ("/", "/?token=wrong", "/frames/1/9/0"):
            assert request(address, path)[0] == 401
        assert request(address, "/api/view", {"name": "a"})[0] == 401
        assert page.goto(address.partition("?")[0]).status == 401
        expect(page.locator("h1")).to_have_text("This link does not work")
        expect(page.locator("header")).to_have_css("display", "flex")
        begin(page, address, "a")
        page.wait_for_selector(".current")
        press(page, "y", 1)


def test_undo_restores_a_corrected_answer_and_a_new_rater_starts_at_the_top(browser, run):
    def marks():
        return page.locator(".question [aria-pressed=true]").all_inner_texts()

    shutil.rmtree(run / "frames")
    with hosted(RatingPage(Study(RunFolder(run)))) as address, tab(browser) as page:
        begin(page, address, "ana")
        page.wait_for_selector(".current")
        assert page.locator("img").count() == 0
        press(page, "y", 1)
        press(page, "y", 2)
        page.locator(".no").first.click()
        expect(page.locator(".no").first).to_have_attribute("aria-pressed", "true")
        page.reload()
        click(page, "Undo")
        expect(page.locator(".yes").first).to_have_attribute("aria-pressed", "true")
        assert marks() == ["Yes", "Yes"]
        assert list(Answers(run).of("ana").values()) == [True, True]
        press(page, "u", 1)
        expect(page.locator(".question").nth(1)).to_have_class("question current")
        click(page, "Change name")
        give_name(page, "ben")
        expect(page.locator("#status")).to_contain_text("0 of")
        expect(page.locator(".question").first).to_have_class("question current")
