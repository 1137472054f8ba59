"""The leaderboard ranks only what `check-result` passes, and gives a lead only where `compare` would."""

import json
from pathlib import Path

import pytest

from coopera.metrics.results import score_days
from coopera.present.tables.evaluation import evaluation_tables
from coopera.records.results import Result, read_result
from coopera.runner.sweep.file import RESULTS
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


def test_a_result_of_another_look_is_shown_apart_without_a_lead():
    same = rows(entry(lambda result: None))
    assert (same["ours"]["ranked"], same["ours"]["leads"]["coopera"]["mean"]) == (True, 0)
    plain = rows(file := entry(lambda result: result["conditions"].update(look="plain")))
    assert (plain["coopera"]["ranked"], plain["ours"]["ranked"]) == (True, False)
    assert (plain["coopera"]["leads"], plain["ours"]["leads"]) == ({"ours": None}, {"coopera": None})
    text = coopera("leaderboard", file, "--suite", SUITE).out
    assert text.index("coopera") < text.index("not ranked") < text.index("ours") < text.index("plain look")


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
