import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

import psutil
import pytest
from playwright.sync_api import expect

from coopera.human.population.generator import draw_people
from coopera.human.profile import load_human
from coopera.metrics.results import summarise
from coopera.present.tables.leaderboard import with_current_tables
from coopera.records.results import PaidUsage, read_result
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.suites.entries import check_entry, shipped_files
from coopera.runner.suites.evaluate import implied_suite, plan_jobs
from coopera.runner.suites.suite import load_suite
from coopera.runner.sweep import file
from tests.browser import HOSTILE, LAPTOP, PHONE, chromium, fits, in_view, tab
from tests.conftest import DATA, coopera

ROOT = Path(__file__).parents[2]
SMALL = "edition: 1\nhumans: [jonas, olga]\ndays: 2\nframes: false\nonly_recorded: true\n"
EVALUATE_MINE = (sys.executable, "-m", "coopera", "evaluate", "mine.py:Mine", "--out", "out")
POLICIES = """
import os, pathlib, signal, time
from coopera import Offer, Policy

class Mine(Policy):
    def __init__(self, item="mug", api_key=""):
        self.item = item
        pathlib.Path("key").write_text(api_key)

    def act(self, observation):
        os.system("echo noise")
        if (observation.human_id, observation.day, observation.hour) == ("olga", 2, 10):
            if os.path.exists("slow"):
                pathlib.Path("waiting").write_text(str(os.getpid()))
                time.sleep(600)
            if os.path.exists("broken"):
                raise KeyError("tea")
            if os.path.exists("fatal"):
                os.remove("fatal")
                os.kill(os.getpid(), signal.SIGKILL)
        return [Offer(self.item)]
"""


def succeeds(*arguments):
    result = coopera(*arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def refused(*arguments):
    result = coopera(*arguments)
    assert result.status == 2, result.err
    return result.err


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with the suite small.yaml, and an evaluation on it of habit and of recall."""
    folder = tmp_path_factory.mktemp("made")
    (folder / "small.yaml").write_text(SMALL)
    for policy in ("habit", "recall"):
        succeeds("evaluate", policy, "--suite", folder / "small.yaml", "--out", folder / policy)
    return folder


@pytest.fixture
def shipped(made, tmp_path, monkeypatch):
    """Have `small` be a shipped suite, with both results, and work in an empty folder that has mine.py."""
    (results := tmp_path / "results" / "small").mkdir(parents=True)
    shutil.copy(made / "small.yaml", results.parent)
    for policy in ("habit", "recall"):
        shutil.copy(made / policy / "result.json", results / f"{policy}.json")
    monkeypatch.setattr(file, "RESULTS", results.parent)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    Path("mine.py").write_text(POLICIES)
    return results


def test_a_second_evaluation_gives_the_leaderboards_row_and_the_figures_of_its_runs(shipped):
    ours, (habit, recall) = succeeds("evaluate", "habit", "--suite", "small", "--out", "out"), leaderboard()
    assert (ours["label"], ours["privileged"], ours["suite"]) == ("habit", False, "small")
    assert (recall["label"], recall["privileged"]) == ("recall", True)
    assert (ours["assist_f1"], ours["days"]) == (habit["assist_f1"], habit["days"])
    assert ours["leads"]["habit"]["mean"] == 0
    assert ours["leads"]["recall"]["mean"] == pytest.approx(ours["assist_f1"]["mean"] - recall["assist_f1"]["mean"])
    assert [day["day"] for day in ours["days"]] == [1, 2]
    assert 0 < ours["assist_f1"]["mean"] == pytest.approx(fmean(day["assist_f1"] for day in ours["days"]))
    assert (ours["last_five_days"], ours["metres_saved"], ours["first_day"]["mean"]) == (None, None, 0)
    assert sum(kind["hours"] for kind in ours["kinds"].values()) == 2 * 2 * 13
    assert "television" in ours["kinds"]

    (compared,) = succeeds("compare", "out")["policies"]
    for key in ("assist_f1", "predicate_f1", "llm_f1", "unwanted_offers"):
        assert ours[key] == pytest.approx(compared[key])
    assert not RunFolder(Path("out/runs/type2-setting1/olga")).manifest.settings.isolated
    paragraph = Path("out/paragraph.txt").read_text()
    assert all(part in paragraph for part in (ours["suite_hash"], f"was {ours['assist_f1']['mean']:.2f}", "2 days"))


def test_a_lead_in_the_last_five_days_is_of_those_days_alone():
    habit, recall = (read_result(ROOT / "results" / "standard" / f"{name}.json") for name in ("habit", "recall"))
    ours, theirs = summarise(recall, {"habit": habit}), summarise(habit, {})
    lead = ours["last_five_days_leads"]["habit"]["mean"]
    assert lead == pytest.approx(ours["last_five_days"]["mean"] - theirs["last_five_days"]["mean"])
    assert lead != pytest.approx(ours["leads"]["habit"]["mean"])


def leaderboard(*more):
    return succeeds("leaderboard", "--suite", "small", *more)


@pytest.mark.parametrize(("kind", "humans"), [("home", "[delphine, ximena]"), ("human", "[delphine, ximena, zainab]")])
def test_the_unseen_day_is_scored_apart(tmp_path, kind, humans):
    suite, out = tmp_path / "suite.yaml", tmp_path / "out"
    suite.write_text(f"edition: 1\nhumans: {humans}\nunseen: {kind}\ndays: 5\nframes: false\nonly_recorded: true\n")
    figure = succeeds("evaluate", "stranger", "--suite", suite, "--out", out)["unseen_day"]["mean"]
    assert figure == pytest.approx(
        fmean(succeeds("score", run)["days"][-1]["assist_f1"] for run in out.glob("runs/*/*/"))
    )
    assert f"had not met, it was at {figure:.2f}." in (out / "paragraph.txt").read_text()
    result = read_result(out / "result.json")
    unmarked = result.model_copy(update={"days": [day.model_copy(update={"unseen": False}) for day in result.days]})
    assert "does not mark day" in check_entry(unmarked, load_suite(file.read_suite_file(suite)))[0]


def test_the_text_ends_with_the_headline_and_compare_takes_two_evaluations(made):
    again = coopera("evaluate", "recall", "--suite", made / "small.yaml", "--out", made / "recall")
    assert "Still to do: 0" in again.err
    assert again.out.splitlines()[-1].startswith("recall (privileged) on small: assist F1 0.")
    assert len(succeeds("compare", made / "habit", made / "recall")["policies"]) == 2


def test_a_failure_leaves_no_result_and_an_edited_policy_begins_again(shipped):
    command = ("evaluate", "mine.py:Mine", "--arg", "item=book", "--label", HOSTILE, "--suite", "small", "--out", "out")
    Path("broken").touch()
    failed = coopera(*command)
    assert (failed.status, "1 of 2 runs failed" in failed.err, "KeyError" in failed.err) == (1, True, True)
    assert "has no result.json" in refused("check-result", "out")
    Path("broken").unlink()
    Path("mine.py").write_text(POLICIES + "# mended\n")
    assert succeeds(*command)["label"] == HOSTILE
    assert len(list(Path("out/runs/outdated").rglob("manifest.json"))) == 2
    assert not read_result(Path("out")).policy.mended
    assert RunFolder(Path("out/runs/type2-setting1/olga")).manifest.settings.isolated
    assert "with args" in refused(*command, "--arg", "item=pen")
    assert [row["label"] for row in leaderboard("out")] == ["habit", HOSTILE, "recall"]


def test_a_killed_evaluation_leaves_no_process_and_goes_on_when_typed_again(shipped):
    command = [*EVALUATE_MINE, "--suite", f"{shipped}.yaml"]
    Path("slow").touch()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as first:
        while not Path("waiting").exists():
            assert first.poll() is None, "the evaluation ended before it was killed"
            time.sleep(0.1)
        started = psutil.Process(first.pid).children(recursive=True)
        first.send_signal(signal.SIGKILL)
    assert (first.returncode, RunFolder(Path("out/runs/type2-setting1/olga")).is_finished()) == (-9, False)
    left = psutil.wait_procs(started, 5, None)[1]
    assert [process for process in left if process.status() != psutil.STATUS_ZOMBIE] == []
    Path("slow").unlink()
    Path("fatal").touch()  # in the run's own process, since it is not isolated this time
    second = subprocess.run([*command, "--no-isolated", "--json"], capture_output=True, text=True)
    assert json.loads(second.stdout)["people"] == 2, second.stderr
    assert Path("out/runs/type2-setting1/olga.log").read_text().count("begins after 14 hours") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("habbit",), "Did you mean 'habit'?"),
        (("lookalike",), "these runs have none"),
        (("habit", "--suite", "smal"), "Did you mean 'small'?"),
        (("habit", "--model", "judge=hf/other/model"), "sets the judge model"),
        (("habit", "--config", "longer.yaml"), "sets the days"),
        (("habit", "--against", "mine.py"), "mine.py cannot be read"),
        (("habit", "--gpus", 1.5), "gpus must be a whole number"),
        (("habit", "--sensor", "depth"), "sensors need frames"),
        (("habit", "--out", "."), "It is not an evaluation"),
        (("habit", "--suite", "old.yaml", "--fresh", 1), "needs generated people"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(shipped, arguments, message):
    Path("longer.yaml").write_text("days: 3")
    Path("old.yaml").write_text("humans: maya")
    assert message in refused("evaluate", "--suite", "small", "--out", "out", *arguments)
    assert sorted(os.listdir()) == ["longer.yaml", "mine.py", "old.yaml"]


def test_a_folder_keeps_to_its_suite_and_policy(made, shipped):
    shutil.copytree(made / "habit", "out")
    Path("other.yaml").write_text(SMALL.replace("days: 2", "days: 1"))
    assert "with days 2, not 1" in refused("evaluate", "habit", "--suite", "other.yaml", "--out", "out")
    Path("other.yaml").write_text(SMALL.replace("jonas, olga", "mei"))
    assert "another suite" in refused("evaluate", "habit", "--suite", "other.yaml", "--out", "out")
    assert "with policy habit, not idle" in refused("evaluate", "idle", "--suite", "small", "--out", "out")
    assert read_result(Path("out")) == read_result(made / "habit")


def test_an_evaluation_that_has_begun_stays_in_its_edition(made):
    assert implied_suite(made / "habit", [], None) == "standard"


def _met_a_missed_need(result):
    day = result["days"][1]
    for counts in (day["assist"], next(iter(day["kinds"].values()))):
        counts[-3], counts[-1] = counts[-3] + 1, counts[-1] - 1


def _dropped_a_need(result):
    day = result["days"][0]  # nothing is met on it, so no score changes
    for counts in (day["assist"], next(iter(day["kinds"].values()))):
        counts[-1] -= 1


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda result: result["days"].pop(), "It lacks day 2 of olga"),
        (lambda result: result["days"].append(result["days"][0]), "day 1 of jonas (type 2, setting 1) twice"),
        (lambda result: result["suite"].update(hash="0"), "other people, days, homes or rules"),
        (lambda result: result["suite"].update(version=2), "It is of small, version 2"),
        (lambda result: result["suite"].update(name="../mine"), "no shipped suite"),
        (lambda result: result["scores"]["assist_f1"].update(mean=0.9), "assist_f1 does not follow"),
        (lambda result: result["days"][1]["assist"].reverse(), "do not add up"),
        (_met_a_missed_need, "assist_f1 does not follow"),
        (_dropped_a_need, "not those of the recorded day"),
        (lambda result: result["policy"].update(name="recall", label="ours"), "that recall is privileged"),
        (lambda result: result["conditions"].update(sensors="64x48, segmentation"), "segmentation is privileged"),
        (lambda result: result["policy"].update(label="recall"), "label is that of another policy"),
        (lambda result: result["policy"].update(source_hash=None), "no hash"),
        (lambda result: result.pop("seed"), "'seed' is missing"),
    ],
)
def test_the_check_of_an_entry(shipped, edit, message):
    result = json.loads((shipped / "habit.json").read_text())
    Path("entry.json").write_text(json.dumps(result))
    assert "can be an entry" in coopera("check-result", "entry.json").out
    edit(result)
    Path("entry.json").write_text(json.dumps(result))
    assert message in refused("check-result", "entry.json")


def test_frames_sensors_and_their_lack_put_a_result_in_its_place(shipped, runs_in_this_process, fake_models):
    Path("seen.yaml").write_text(f"humans: maya\nhomes: [{DATA / 'studio.yaml'}]\ndays: 1\nhours: 9\nengine: mujoco")
    command = ("evaluate", "random", "--suite", "seen.yaml", "--out")
    told = succeeds(*command, "told", "--sensor", "segmentation", "--resolution", "64x48", "--label", "told")
    blind = succeeds(*command, "blind", "--no-frames")
    assert (told["privileged"], blind["privileged"], blind["skill_success"]) == (True, False, None)
    assert told["metres_saved"] is not None
    assert coopera("check-result", "told", "--suite", "seen.yaml").status == 0
    assert "--no-frames" in refused("check-result", "blind", "--suite", "seen.yaml")
    text = coopera("leaderboard", "told", "blind", "--suite", "seen.yaml").out
    assert text.index("Privileged.") < text.index("told (privileged)") < text.index("Without frames.")


def test_fresh_people_come_from_the_seed_and_serve_a_second_policy(shipped, runs_in_this_process, fake_models):
    Path("one.yaml").write_text(
        "edition: 1\nsplit: test\ncount: 1\ndays: 1\nhours: 9-10\nframes: false\nonly_recorded: true"
    )
    command = ("evaluate", "--suite", "one.yaml", "--fresh")
    first = succeeds(*command, 1, "random", "--out", "first")
    second = succeeds(*command, 1, "stranger", "--out", "second", "--against", "first")
    other = succeeds(*command, 2, "random", "--out", "other")
    assert (first["suite"], first["people"], list(second["leads"])) == ("one-fresh-1", 1, ["random"])
    assert first["suite_hash"] == second["suite_hash"] != other["suite_hash"]
    (person,) = Path("first/fresh-1/people").iterdir()
    shipped_first = next(draw_people(range(1), 1, 1))[0]
    assert load_human(str(person), 1).profile.tastes != shipped_first.profile.tastes
    assert len(succeeds("leaderboard", "first", "second", "--suite", "first/fresh-1/suite.yaml")) == 2


def test_a_suite_without_an_engine_takes_mujoco_whatever_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr("coopera.env.episode.choose_engine", lambda name: "habitat")
    (tmp_path / "suite.yaml").write_text("humans: olga\ndays: 1")
    suite = load_suite(file.read_suite_file(tmp_path / "suite.yaml"))
    (job,) = plan_jobs(suite, make_settings(**suite.usual_settings("idle")))
    assert job.settings.engine == "mujoco"


def test_a_secret_argument_reaches_the_policy_and_nothing_that_is_shown(shipped):
    secret = "sk-4f9a8b7c6d5e4f3a2b1c"
    said = coopera(
        "evaluate", "mine.py:Mine", "--arg", f"api_key={secret}", "--suite", "small", "--out", "out", "--json"
    )
    assert (said.status, Path("key").read_text(), secret in said.out + said.err) == (0, secret, False)
    holders = {path.name for path in Path("out").rglob("*") if path.is_file() and secret.encode() in path.read_bytes()}
    assert holders == {"manifest.json"}  # `resume` needs it there


def test_a_breakpoint_gets_the_terminal_with_one_worker(shipped):
    Path("mine.py").write_text(POLICIES.replace("self.item = item", "self.item = item; breakpoint(); pass"))
    command = [*EVALUATE_MINE, "--suite", f"{shipped}.yaml"]
    Path(f"{shipped}.yaml").write_text(SMALL.replace("jonas, ", ""))
    typed = "p item.upper()\ncontinue\n"
    result = subprocess.run([*command, "--no-isolated", "--workers", "1"], input=typed, capture_output=True, text=True)
    assert (result.returncode, "(Pdb) 'MUG'" in result.stderr) == (0, True), result.stderr


def test_the_page_keeps_privileged_rows_apart_and_text_as_text(shipped, real_plots):
    entry = read_result(shipped / "habit.json")
    policy = entry.policy.model_copy(update={"label": HOSTILE, "name": HOSTILE, "args": {"words": HOSTILE}})
    usage = PaidUsage(calls=1, tokens_in=12345, tokens_out=67, failures=0)
    entry = entry.model_copy(update={"policy": policy, "built_in": False, "usage": usage})
    (shipped / "hostile.json").write_text(entry.as_text())
    (shipped / "torn.json").write_text(entry.as_text()[:500])
    assert "Left out" in coopera("leaderboard", "--suite", "small").err
    with chromium() as browser:
        for screen in (LAPTOP, PHONE):
            with tab(browser, **screen) as page:
                page.goto(Path("runs/leaderboard/index.html").absolute().as_uri())
                names = [page.locator("table").nth(n).locator("td:first-child").all_inner_texts() for n in (0, 1)]
                assert names == [[HOSTILE, "habit"], ["recall (privileged)"]]
                assert page.locator("img").evaluate_all("all => all.map(one => one.naturalWidth > 0)") == [True] * 2
                assert fits(page)
                tokens = page.locator("table").first.locator("td:last-child")
                expect(tokens).to_have_text(["12,345 in, 67 out", "-"])
                expect(page.locator("#policy-0 + dd")).to_contain_text(f"own policy, {HOSTILE}.")
                tokens.last.scroll_into_view_if_needed()
                assert in_view(page, page.get_by_role("link", name="habit", exact=True).first)


def test_a_table_in_the_docs_is_filled_from_the_results(shipped):
    filled = with_current_tables("A\n<!-- leaderboard small -->\nstale\n<!-- /leaderboard -->\nB", pytest.fail)
    assert f"| habit | {leaderboard()[0]['assist_f1']['mean']:.2f}" in filled
    assert ("stale" in filled, with_current_tables(filled, pytest.fail)) == (False, filled)


def test_every_shipped_result_passes_the_check_and_the_docs_tables_are_current():
    for suite in map(file.read_suite_file, file.suite_names()):
        loaded = load_suite(suite) if shipped_files(suite) else None
        for path in shipped_files(suite):
            assert check_entry(read_result(path), loaded) == [], path
    pages = [page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))]
    assert any("<!-- leaderboard standard -->" in page for page in pages)
    for page in pages:
        assert with_current_tables(page, pytest.fail) == page, "Run scripts/results/leaderboard.py --tables-only"
