"""The leaderboard ranks only what `check-result` passes, and gives a lead only where `compare` would."""

import json
import re
from pathlib import Path

import pytest

from coopera.metrics.results import score_days
from coopera.present.report.plots import MOST_CURVES, curves
from coopera.present.tables.columns import COMPARED
from coopera.present.tables.evaluation import evaluation_tables
from coopera.records.results import Result, read_result
from coopera.robot.registry import BUILT_IN, DESCRIPTIONS
from coopera.runner.suites.evaluate import implied_suite
from coopera.runner.sweep.file import RESULTS
from tests.browser import LAPTOP, chromium, tab
from tests.conftest import coopera

SUITE = "unseen-home"  # the smallest that has a shipped result
SHIPPED = RESULTS / SUITE / "coopera.json"
MEND = {"hours": 3, "source_hash": "0", "version": None, "commit": None}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def entry(edit):
    """Write a copy of the shipped result under another label, with one change."""
    result = json.loads(SHIPPED.read_text())
    result["policy"]["label"] = "ours"
    edit(result)
    Path("ours.json").write_text(json.dumps(result))
    return "ours.json"


def rows(*given):
    shown = coopera("leaderboard", *given, "--suite", SUITE, "--json")
    assert shown.status == 0, shown.err
    return {row["label"]: row for row in json.loads(shown.out)}


def page_content(*arguments):
    shown = coopera("leaderboard", *arguments, "--out", "page")
    assert shown.status == 0, shown.err
    return json.loads(re.search(r'type="application/json">(.*?)</script>', Path("page/index.html").read_text())[1])


def drop_a_missed_need(result):
    """The stated scores are then worked out again, so that only the recorded day can show the edit."""
    day = result["days"][0]
    for counts in (day["assist"], max(day["kinds"].values(), key=lambda kind: kind[-1])):
        counts[-1] -= 1
    result["scores"] = score_days(Result.model_validate(result).days)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (drop_a_missed_need, "not those of the recorded day"),
        (lambda result: result["policy"].update(source_hash=None), "no hash"),
        (lambda result: result["policy"].update(mended=[MEND]), "in the middle of a run"),
        (lambda result: result["policy"].update(label="coopera", name="Mine"), "label is that of another policy"),
        (lambda result: result["conditions"].update(engine="habitat"), "with the engine habitat"),
        (lambda result: result["scores"].update(assist_f1=None), "assist_f1 does not follow"),
        (lambda result: result["scores"].update(glory=result["scores"]["assist_f1"]), "glory does not follow"),
    ],
)
def test_what_the_check_refuses_gets_no_rank_and_no_lead(edit, cause):
    file = entry(edit)
    evaluate = ("evaluate", "idle", "--out", "out", "--against")
    for command in (("check-result",), ("leaderboard",), evaluate):
        refused = coopera(*command, file, "--suite", SUITE)
        assert (refused.status, cause in refused.err) == (2, True), refused.err
    assert not Path("out").exists()


def test_a_result_brings_its_suite():
    ours = entry(lambda result: None)
    assert {row["suite"] for row in json.loads(coopera("leaderboard", ours, "--json").out)} == {SUITE}
    assert (implied_suite(Path("new"), [Path(ours)], None), implied_suite(Path("new"), [], None)) == (SUITE, "live")
    assert "no shipped suite with --fresh 7" in coopera("evaluate", "idle", "--fresh", 7, "--against", ours).err
    fresh = entry(lambda result: result["suite"].update(name="standard-fresh-7"))
    assert implied_suite(None, [Path(fresh)], 7) == "standard"
    assert "Give --suite FILE" in coopera("leaderboard", fresh).err


def test_a_result_of_another_look_is_shown_apart_without_a_lead():
    same = rows(entry(lambda result: None))
    assert (same["ours"]["ranked"], same["ours"]["leads"]["coopera"]["mean"]) == (True, 0)
    plain = rows(file := entry(lambda result: result["conditions"].update(look="plain")))
    assert (plain["coopera"]["ranked"], plain["ours"]["ranked"]) == (True, False)
    assert (plain["coopera"]["leads"], plain["ours"]["leads"]) == ({"ours": None}, {"coopera": None})
    text = coopera("leaderboard", file, "--suite", SUITE).out
    assert text.index("coopera") < text.index("not ranked") < text.index("ours") < text.index("plain look")
    assert page_content(file, "--suite", SUITE)["policies"][0]["leads"][1] == ["", "not comparable"]


def test_a_result_that_was_not_told_what_is_in_view_is_marked():
    file = entry(lambda result: result["conditions"].update({"in view": "not named"}))
    marked = [line for line in coopera("leaderboard", file, "--suite", SUITE).out.splitlines() if "in_view off" in line]
    assert [line.split()[0] for line in marked] == ["ours"]


def test_a_result_without_frames_gets_no_lead_over_one_with_an_engine():
    Path("hour.yaml").write_text("humans: [mei]\ndays: 1\nhours: 9\nengine: mujoco\nonly_recorded: true")
    evaluate = ("evaluate", "--suite", "hour.yaml", "--no-isolated")
    assert coopera(*evaluate, "idle", "--out", "framed").status == 0
    quick = (*evaluate, "random", "--no-frames", "--out", "quick")
    refused = coopera(*quick, "--against", "framed")
    assert (refused.status, "has engine none, and" in refused.err, Path("quick").exists()) == (2, True, False)
    assert coopera(*quick).status == 0
    assert "has engine none, and" in coopera("compare", "quick", "framed").err

    first, second = json.loads(coopera("leaderboard", "quick", "framed", "--suite", "hour.yaml", "--json").out)
    assert [(row["label"], row["ranked"]) for row in (first, second)] == [("idle", True), ("random", False)]
    assert second["leads"] == {"idle": None}
    last = evaluation_tables(second, {"idle": read_result(Path("framed"))})[-1]
    assert last["rows"] == [
        ["No lead over", "Cause"],
        ["idle", "This result has engine none, and the other has mujoco."],
    ]


def test_the_page_has_the_leads_and_ties_of_the_json():
    listed = json.loads(coopera("leaderboard", "--suite", "five-days", "--json", "--out", "page").out)
    rival, seen = listed[2], set()
    with chromium() as browser, tab(browser, **LAPTOP) as page:
        page.goto(Path("page/index.html").absolute().as_uri())
        page.get_by_label("Lead over", exact=True).select_option(index=2)
        leads, ties = (page.locator(f"td:nth-child({column})").all_inner_texts() for column in (3, 4))
    for row, shown, tied in zip(listed, leads, ties, strict=False):
        own = [row["leads"].get(other["label"]) for other in listed]
        runs = [list(map(int, re.findall(r"\d+", run))) for run in tied.split(", ") if run != "none"]
        numbers = [number for run in runs for number in range(run[0], run[-1] + 1)]
        assert numbers == [number for number, lead in enumerate(own, 1) if lead and lead["low"] <= 0 <= lead["high"]]
        if lead := row["leads"].get(rival["label"]):
            seen.add(verdict := "ahead" if lead["low"] > 0 else "behind" if lead["high"] < 0 else "tied")
            assert (float(shown.split()[0]), shown.split()[-1]) == (round(lead["mean"], 3), verdict)
    assert seen == {"ahead", "behind", "tied"}


def test_the_page_gives_the_needs_met_by_kind_of_remark_and_explains_each_kind():
    Path("talk.yaml").write_text("edition: 2\nhumans: [shirin]\ndays: 2\nonly_recorded: true")
    made = coopera("evaluate", "habit", "--suite", "talk.yaml", "--no-frames", "--out", "out", "--json")
    causes, table = json.loads(made.out)["causes"], page_content("out", "--suite", "talk.yaml")["breakdowns"][0]
    expected = {
        f"{name.capitalize()} (n={one['needs']})": f"{one['needs_met']['mean']:.2f}" for name, one in causes.items()
    }
    assert dict(zip(*table["rows"], strict=True)) == {"Policy": "habit (no frames)", **expected}
    assert {term["name"].lower() for term in table["terms"]} == {part for name in causes for part in name.split(", ")}


def test_there_are_words_for_every_policy_and_every_column_of_a_suite():
    assert DESCRIPTIONS.keys() == BUILT_IN.keys()
    assert [key for key, column in COMPARED.items() if not column.about] == ["trait_correlation"]


def test_a_suite_without_results_has_a_page_that_says_how_to_get_a_row():
    Path("my suite.yaml").write_text("humans: [mei]")
    content = page_content("--suite", "my suite.yaml")
    assert ("no results yet" in content["about"][1], content["tables"]) == (True, [])
    assert [" --suite 'my suite.yaml'" in command for _, command in content["steps"]] == [True, True]


def test_no_two_curves_share_a_colour():
    days = [{"day": 1, "assist_f1": None, "seeds": None}]
    policies = [{"name": str(number), "caveat": None, "days": days} for number in range(MOST_CURVES)]
    (axes,) = curves([{"policies": policies}])().axes
    assert len({line.get_color() for line in axes.lines}) == 15
