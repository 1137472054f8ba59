import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import HOSTILE, fits, tab
from tests.conftest import QUICK, coopera


def report(*arguments):
    result = coopera("report", *arguments)
    assert result.status == 0, result.err
    return result.out.strip()


def opened(page, file):
    page.goto(Path(file).absolute().as_uri())
    page.wait_for_selector("h1")


def every_image_loads(page):
    return page.evaluate("Promise.all([...document.images].map(i => i.decode())).then(all => all.length)")


def test_a_finished_run_has_its_report_and_its_plots(finished_run):
    plots = finished_run / "report" / "plots"
    assert (finished_run / "report" / "index.html").is_file()
    assert {path.name: path.read_bytes()[:4] for path in plots.iterdir()} == {
        f"{name}.{ending}": start
        for name in ("across-days", "within-day")
        for ending, start in (("pdf", b"%PDF"), ("png", b"\x89PNG"))
    }


def test_an_hour_opens_to_why_each_need_was_lost(browser, run):
    night = run / "nights" / "day-02" / "night.json"
    traits = dict.fromkeys(("openness", "conscientiousness", "extraversion", "agreeableness"), 2) | {"neuroticism": 4}
    night.write_text(json.dumps({**json.loads(night.read_text()), "notes": {"details": {"traits": traits}}}))
    with tab(browser, offline=True) as page:
        opened(page, report(run))
        expect(page.locator(".figures").first).to_contain_text("habit0.33")  # 1 hit, 1 false offer and 3 misses
        expect(page.get_by_text("Of 16 needs")).to_contain_text("4 met4 not proposed4 rejected4 not delivered")
        page.get_by_label("Day 1, 10:00").click()
        hour = page.locator("dialog")
        for row in (
            "The shelf is too high.",
            "It was candidate 3, and the policy turned it down.",
            "It was not among the candidates.",
            "mug0.91met a needyes",
            "hammer0.04rejectedno",
            "A secret guess",
        ):
            expect(hour).to_contain_text(row)
        assert every_image_loads(page) == 3 + 1 + 5
        for heading in ("Day 2, Tue 9:00", "Day 2, Tue 10:00"):
            page.keyboard.press("ArrowRight")
            expect(hour).to_contain_text(heading)
        page.reload()
        expect(hour).to_contain_text(HOSTILE)
        page.keyboard.press("Escape")
        expect(hour).to_be_hidden()


def test_a_report_of_several_runs_can_be_moved_and_fits_a_phone(browser, finished_run, tmp_path):
    twin = shutil.copytree(finished_run, tmp_path / "twin")
    report(finished_run, twin, "--out", tmp_path / "both")
    assert len(list((tmp_path / "both" / "frames").iterdir())) <= 4 * 5
    shutil.rmtree(twin)
    moved = (tmp_path / "both").rename(tmp_path / "moved")
    assert str(tmp_path) not in (moved / "index.html").read_text()
    with tab(browser, viewport={"width": 375, "height": 700}) as page:
        opened(page, moved / "index.html")
        expect(page.locator(".figures").first).to_contain_text("Lead of habit in run")
        assert fits(page)
        page.get_by_label("Run", exact=True).select_option(label="twin")
        page.get_by_label("Day 2, 9:00").click()
        expect(page.locator("dialog select")).to_have_value("1")
        assert every_image_loads(page) == 2 + 1 + 5


def test_runs_that_are_unfinished_empty_or_unlike_are_shown_apart(browser, run, tmp_path):
    shutil.rmtree(run / "nights")
    empty = shutil.copytree(run, tmp_path / "empty")
    (empty / "hours.jsonl").write_text("")
    (run / "hours.jsonl").write_text((run / "hours.jsonl").read_text()[:-200])
    assert coopera("run", *QUICK, "--policy", "idle", "--days", 1, "--out", tmp_path / "idle").status == 0
    with tab(browser) as page:
        opened(page, report(run, empty, tmp_path / "idle", "--out", tmp_path / "all"))
        expect(page.locator("main")).to_contain_text("Unfinished: 3 of 4 hours.")
        expect(page.locator("main")).to_contain_text("no lead is given. run #1 is not finished")
        opened(page, report(empty))
        expect(page.locator("main")).to_contain_text("No hour is finished yet.")


def test_nothing_is_overwritten_written_elsewhere_or_copied_from_elsewhere(run, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "index.html").write_text("private")
    assert "It is not a report" in coopera("report", run, "--out", tmp_path / "mine").err
    (tmp_path / "elsewhere").mkdir()
    (run / "report").symlink_to(tmp_path / "elsewhere")
    assert "is a link" in coopera("report", run).err
    assert list((tmp_path / "elsewhere").iterdir()) == []
    frame = next(run.glob("frames/*/*.jpg"))
    frame.unlink()
    frame.symlink_to(tmp_path / "mine" / "index.html")
    report(run, "--out", tmp_path / "copy")
    assert {path.read_bytes()[:2] for path in (tmp_path / "copy" / "frames").iterdir()} == {b"\xff\xd8"}
    assert coopera("report", tmp_path / "mine").status == 2
    assert not (tmp_path / "mine" / "report").exists()
