import itertools
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from coopera.present.report.content import describe_runs
from coopera.present.tables.comparison import markdown_table
from coopera.records.rating_study import question_about
from coopera.records.ratings import Answers
from coopera.records.run_folder import RunFolder
from tests.browser import HOSTILE, fits, tab
from tests.conftest import DATA, QUICK, SHORT, coopera, no_plot

pytestmark = pytest.mark.usefixtures("real_plots")

TWIN = "a second run with a name that is far too long for a phone"


def report(*arguments):
    result = coopera("report", *arguments)
    assert result.status == 0, result.err
    return result.out.strip()


def opened(page, file):
    page.goto(Path(file).absolute().as_uri())
    page.wait_for_selector("h1")


def every_image_loads(page):
    return page.evaluate("Promise.all([...document.images].map(i => i.decode())).then(all => all.length)")


def infer_traits(run):
    night = run / "nights" / "day-02" / "night.json"
    traits = dict.fromkeys(("openness", "conscientiousness", "extraversion", "agreeableness"), 2) | {"neuroticism": 4}
    night.write_text(json.dumps({**json.loads(night.read_text()), "notes": {"details": {"traits": traits}}}))


def described(*runs, days=None):
    return describe_runs(list(map(RunFolder, runs)), lambda folder, file: None, days)


def test_a_finished_run_has_its_report_and_its_plots(finished_run):
    plots = finished_run / "report" / "plots"
    assert (finished_run / "report" / "index.html").is_file()
    assert {path.name: path.read_bytes()[:4] for path in plots.iterdir()} == {
        f"{name}.{ending}": start
        for name in ("across-days", "within-day")
        for ending, start in (("pdf", b"%PDF"), ("png", b"\x89PNG"))
    }


def test_an_hour_opens_to_why_each_need_was_lost(browser, run):
    infer_traits(run)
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
            "mug0.91neededyes",
            "hammer0.04rejectedno",
            "A secret guess",
        ):
            expect(hour).to_contain_text(row)
        assert every_image_loads(page) == 3 + 1 + 5
        for heading in ("Day 2, Tue 9:00", "Day 2, Tue 10:00"):
            page.keyboard.press("ArrowRight")
            expect(hour).to_contain_text(heading)
        page.get_by_label("Previous hour").focus()
        for heading in ("Day 2, Tue 9:00", "Day 1, Mon 10:00"):
            page.keyboard.press("Enter")
            expect(hour).to_contain_text(heading)
        page.get_by_label("Next hour").focus()
        for _ in range(2):
            page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Close")).to_be_focused()
        page.reload()
        expect(hour).to_contain_text(HOSTILE)
        page.keyboard.press("Escape")
        expect(hour).to_be_hidden()


def test_a_plot_is_drawn_again_only_if_its_figures_or_its_files_have_changed(finished_run, tmp_path):
    def written(*flags):
        report(finished_run, "--out", tmp_path, *flags)
        return {file.name: (file.stat().st_mtime_ns, file.read_bytes()) for file in tmp_path.glob("plots/*")}

    first = written()
    assert written() == first
    (tmp_path / "plots" / "within-day.png").write_bytes(b"damaged")
    (tmp_path / "plots" / "across-days.pdf").unlink()
    mended = written()
    assert all(mended[name][1] == content for name, (_, content) in first.items())
    assert written("--days", 1)["across-days.png"][1] != first["across-days.png"][1]


def test_the_methods_hour_shows_what_it_saw_guessed_and_rejected(browser, fake_models, tiny_llama, tmp_path):
    assert coopera("run", *SHORT, "--model", f"classifier=hf/{tiny_llama}", "--out", tmp_path).status == 0
    folder = RunFolder(tmp_path)
    last = folder.hours()[-1]
    with tab(browser, offline=True) as page:
        opened(page, tmp_path / "report" / "index.html")
        expect(page.locator("details", has_text="each night")).to_contain_text(folder.nights()[-1].notes.summary)
        page.get_by_role("button", name=re.compile(r"Day 2.* 10:00")).click()
        for shown in (f"in the {last.notes.details['sight']['room']}", last.notes.summary, "rejected"):
            expect(page.get_by_role("dialog")).to_contain_text(shown)


def test_a_report_of_several_runs_can_be_moved_and_fits_a_phone(browser, finished_run, tmp_path):
    twin = shutil.copytree(finished_run, tmp_path / TWIN)
    report(finished_run, twin, "--out", tmp_path / "both")
    assert len(list((tmp_path / "both" / "frames").iterdir())) <= 4 * 5
    shutil.rmtree(twin)
    moved = (tmp_path / "both").rename(tmp_path / "moved")
    assert str(tmp_path) not in (moved / "index.html").read_text()
    with tab(browser, viewport={"width": 375, "height": 700}) as page:
        opened(page, moved / "index.html")
        expect(page.locator(".figures").first).to_contain_text("Lead of habit in run")
        assert fits(page)
        page.get_by_label("Run", exact=True).select_option(label=TWIN)
        assert page.get_by_role("heading", name="Hour by hour").bounding_box()["height"] < 30
        page.get_by_label("Day 2, 9:00").click()
        expect(page.locator("dialog select")).to_have_value("1")
        assert page.locator("dialog h2").bounding_box()["width"] > 100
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


def test_back_closes_an_hour_and_closing_leaves_no_step_behind(browser, finished_run):
    with tab(browser) as page:
        opened(page, finished_run / "report" / "index.html")
        hour = page.locator("dialog")
        page.get_by_label("Day 1, 9:00").click()
        page.keyboard.press("ArrowRight")
        page.go_back()
        expect(hour).to_be_hidden()
        expect(page.locator(".grid")).to_be_visible()
        page.go_forward()
        expect(hour).to_contain_text("Day 1, Mon 10:00")
        page.get_by_role("button", name="Close").click()
        page.wait_for_url("**#run=1")
        page.go_back()
        assert page.url == "about:blank"


def test_a_report_keeps_its_frames_however_it_is_sent(browser, finished_run, run, tmp_path):
    sent = shutil.copytree(finished_run / "report", tmp_path / "sent" / "report") / "index.html"
    for frame in run.glob("frames/*/*.jpg"):
        frame.unlink()
    inside_another = report(finished_run, "--out", run / "report")
    one_file = report(finished_run, "--out", tmp_path / "mail" / "run.html")
    assert [path.name for path in (tmp_path / "mail").iterdir()] == ["run.html"]
    with tab(browser, offline=True) as page:
        for file in (sent, inside_another, one_file):
            opened(page, file)
            page.get_by_label("Day 1, 9:00").click()
            assert every_image_loads(page) == 2 + 1 + 5
        opened(page, shutil.copy(sent, tmp_path / "alone.html"))
        page.get_by_label("Day 1, 9:00").click()
        expect(page.locator("dialog")).to_contain_text("The frames are in the folder that came with this page")
        assert every_image_loads(page) == 2
    Path(one_file).write_text("mine")
    assert "It is not a report" in coopera("report", finished_run, "--out", one_file).err


def test_a_report_made_again_keeps_nothing_of_the_old_runs_but_all_of_the_users(run, tmp_path):
    infer_traits(run)
    report(run, "--out", out := tmp_path / "out")
    old = {path.name for path in out.rglob("*.*")}
    for mine in ("frames/mine.jpg", "plots/mine.png"):
        (out / mine).write_text("mine")
    shutil.rmtree(run / "frames" / "day-01")
    report(run, "--days", 1, "--out", out)
    assert "traits.pdf" in old
    assert [path.name for path in (out / "frames").iterdir()] == ["mine.jpg"]
    assert {path.stem for path in (out / "plots").iterdir()} == {"across-days", "within-day", "mine"}


def test_the_days_that_a_report_advises_can_be_chosen(run, tmp_path):
    stopped = shutil.copytree(run, tmp_path / "stopped")
    shutil.rmtree(stopped / "nights" / "day-02")
    assert "--days" in described(run, stopped)[0]["tables"][0]["remark"]
    content, _ = described(run, stopped, days=range(1, 2))
    assert (content["title"], content["tables"][0]["rows"][0][2][:7]) == ("2 runs, day 1", "Lead of")
    assert [(hour["day"], hour["hour"]) for hour in content["runs"][0]["hours"]] == [(1, 9), (1, 10)]
    assert "has no hour of days 3 to 4" in coopera("report", run, "--days", "3-4").err


def test_a_report_of_some_days_or_of_a_folder_of_runs_replaces_no_other(run, tmp_path):
    (tmp_path / "report").mkdir()
    (tmp_path / "report" / ".coopera-report").touch()
    pages = {report(run): "run #1", report(run, "--days", 2): "run #1, day 2", report(tmp_path): "run #1"}
    folders = [Path(page).parent.relative_to(tmp_path).as_posix() for page in pages]
    assert folders == ["run #1/report", "run #1/report-day-2", "report-of-runs"]
    for page, title in pages.items():
        assert f'"title":"{title}"' in Path(page).read_text()
    assert {frame.stat().st_nlink for frame in tmp_path.rglob("*.jpg")} == {1}


def test_a_human_f1_stands_beside_its_coverage(run):
    folder = RunFolder(run)
    record = folder.hours()[0]
    Answers(run).add({"ann": {question_about(record, candidate): True for candidate in record.candidates[:3]}})
    for days, total in ((None, 16), (range(1, 2), 8)):
        figures = dict(described(run, days=days)[0]["runs"][0]["figures"]["rows"])
        assert ("Human F1" in figures, figures["Human F1 covers"]) == (True, f"3 of {total} candidates")


def test_two_runs_of_one_policy_have_a_marker_each(run, tmp_path):
    infer_traits(run)
    other = shutil.copytree(run, tmp_path / "other")
    manifest = json.loads((other / "manifest.json").read_text())
    manifest["settings"]["seed"] = 1
    (other / "manifest.json").write_text(json.dumps(manifest))
    for runs in ((run, other), (run, shutil.copytree(run, tmp_path / "twin"))):
        (legend,) = described(*runs)[1][-1].draw().legends
        assert len({mark.get_marker() for mark in legend.legend_handles}) == len(legend.texts) == 3
        assert legend.texts[1].get_text() == "inferred by habit in run #1"


def test_skipped_hours_are_marked_and_explained(browser, fake_models, tmp_path):
    (tmp_path / "log.csv").write_text("day,start,end,activity\n1,9:00,10:00,read a book\n2,15:00,16:00,make tea\n")
    coopera("humans", "import", tmp_path / "log.csv", "--format", "diary", "--out", tmp_path / "ida")
    run = ("--human", tmp_path / "ida", "--home", DATA / "studio.yaml", "--hours", "9-10", "--engine", "none")
    assert coopera("run", *QUICK, *run, "--policy", "idle", "--out", tmp_path / "run").status == 0
    with tab(browser) as page:
        opened(page, tmp_path / "run" / "report" / "index.html")
        expect(page.locator(".grid .skipped")).to_have_count(3)
        expect(page.locator(".causes")).to_contain_text("1 hour (day 1 at 10:00): The diary has the person away")
        expect(page.locator(".causes")).to_contain_text("2 hours (day 2 at 9:00, day 2 at 10:00): No hour of this day")


def test_a_skipped_hour_gives_the_planners_own_reason(run):
    file, reason = run / "days" / "day-01.json", 'The words "inspecting the beehives" match no activity.'
    day = json.loads(file.read_text())
    day["hours"][1] = {"hour": 10, "skip_reason": reason}
    file.write_text(json.dumps(day))
    hours = (run / "hours.jsonl").read_text().splitlines(keepends=True)
    (run / "hours.jsonl").write_text("".join([hours[0], *hours[2:]]))
    night = run / "nights" / "day-01" / "night.json"
    night.write_text(json.dumps(json.loads(night.read_text()) | {"hours": 1}))
    assert described(run)[0]["runs"][0]["skipped"] == [{"day": 1, "hour": 10, "why": reason}]


@pytest.mark.parametrize("types", [(1, 2), (2,)])
def test_a_folder_of_runs_has_the_table_that_compare_gives(monkeypatch, tmp_path, types):
    monkeypatch.setattr("coopera.present.report.page.encoded", no_plot)
    for collaboration, policy, seed in itertools.product(types, ("idle", "habit"), (0, 1)):
        if policy == "habit" or len(types) > 1:
            flags = ("--type", collaboration, "--policy", policy, "--seed", seed, "--days", 1, "--hours", 9)
            out = tmp_path / f"{collaboration}-{policy}-{seed}"
            assert coopera("run", *QUICK, *flags, "--out", out).status == 0
    page = Path(report(tmp_path)).read_text()
    (table,) = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["tables"]
    assert markdown_table(table["rows"], table["remark"]) == coopera("compare", tmp_path, "--format", "markdown").out
    assert len(table["rows"]) == (5 if len(types) > 1 else 2)
