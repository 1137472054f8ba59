import ast
import json
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas
import pytest

import coopera
from coopera.errors import InputError
from tests.conftest import coopera as command
from tests.metrics.conftest import altered
from tests.test_docs import examples


def own_f1(hours):
    met = sum(sum(coopera.helped(hour)) for hour in hours)
    offers = sum(candidate.offer.accept for hour in hours for candidate in hour.candidates)
    return 2 * met / (offers + sum(task.needed for hour in hours for task in hour.tasks))


def test_the_flat_rows_give_the_published_score(runs):
    run = coopera.load_run(str(runs / "yesterday-maya"))
    hours, offers, needs = (pandas.DataFrame(rows) for rows in (run.hours(), run.offers(), run.needs()))
    assert offers.delivered.sum() > offers.met_need.sum() == needs.met.sum() == hours.met.sum() > 0
    offered = offers.groupby("day")[["met_need", "accepted"]].sum().reindex(range(1, 5), fill_value=0)
    by_day = 2 * offered.met_need / (offered.accepted + hours.groupby("day").needs.sum())
    assert by_day.tolist() == [day["assist_f1"] for day in run.scores()["days"]]
    values = {
        type(value) for rows in (run.hours(), run.offers(), run.needs()) for row in rows for value in row.values()
    }
    assert values <= {str, int, float, bool, type(None)}
    assert pandas.read_json(run.path / "hours.jsonl", lines=True).hour.tolist() == hours.hour.tolist()


def test_a_run_gives_typed_records_and_its_frames(finished_run):
    run = coopera.load_run(finished_run)
    assert (run.label, run.settings.days, len(run.nights)) == ("habit", 2, 2)
    assert isinstance(run.records[0], coopera.HourRecord)
    assert run.frames(run.records[0]).shape == (5, 768, 1024, 3)
    with pytest.raises(InputError, match=r"has no manifest\.json"):
        coopera.load_run(finished_run / "frames")


@pytest.mark.parametrize("over", ["people", "days"])
def test_a_users_metric_gets_the_intervals_of_compare(runs, over):
    ours, options = sorted(runs.glob("yesterday-*")), {"days": iter([2, 3]), "over": over, "share": True}
    flags = ("--days", "2-3", "--over", over, "--json")
    comparison = json.loads(command("compare", *ours, runs / "seeds", *flags).out)
    assert comparison["differences"][0]["assist_f1"]["low"] is not None
    assert coopera.lead(own_f1, ours, runs / "seeds", **options) == comparison["differences"][0]["assist_f1"]
    options["days"] = range(2, 4)
    assert coopera.measure(own_f1, map(coopera.load_run, ours), **options) == comparison["policies"][0]["assist_f1"]


def test_a_users_metric_is_guarded_as_the_scores_are(runs, tmp_path):
    run = runs / "yesterday-maya"
    assert coopera.measure(lambda hours: np.nan if hours[0].day == 1 else np.int64(hours[0].day), run)["mean"] == 3
    for call, cause in (
        (lambda: coopera.measure(own_f1, runs), "they hold idle and random"),
        (lambda: coopera.measure(own_f1, []), "No runs"),
        (lambda: coopera.measure(own_f1, run, over="hours"), "Unknown unit"),
        (lambda: coopera.measure(lambda hours: "high", run), "on day 1 of maya this one gave 'high'"),
        (lambda: coopera.measure(len, run, share=True), "a share from 0 to 1"),
        (lambda: coopera.lead(own_f1, run, runs / "idle-owen"), "and idle does not"),
        (lambda: coopera.lead(own_f1, run, altered(run, tmp_path / "type1", type=1)), "has type 2"),
    ):
        with pytest.raises(InputError, match=cause):
            call()
    with pytest.warns(UserWarning, match="has feedback nightly"):
        coopera.lead(own_f1, run, altered(run, tmp_path / "hourly", feedback="hourly"))


def test_the_readers_load_only_when_they_are_used():
    check = "import sys, coopera; assert 'coopera.records' not in sys.modules; from coopera import *; load_run"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_example(runs, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", str(runs / "yesterday-maya"), str(runs / "seeds" / "random-maya")])
    runpy.run_path(str(Path(__file__).parents[2] / "examples/own_metric.py"))
    offers = pandas.DataFrame(coopera.load_run(runs / "yesterday-maya").offers())
    share = offers[offers["rank"] == 1].groupby("day").met_need.mean().mean()
    assert f"First offer met a need: {{'mean': {share:.4f}"[:-1] in (shown := capsys.readouterr().out)
    assert "Lead over" in shown


def test_the_page(runs, tmp_path, monkeypatch, capsys):
    for human in ("maya", "owen"):
        for name, policy in (("mine", "yesterday"), ("habit", "idle")):
            altered(runs / f"{policy}-{human}", tmp_path / "runs" / f"{name}-{human}")
    monkeypatch.chdir(tmp_path)
    exec("".join(examples("scores.md", "python")), {})
    own, lead = map(ast.literal_eval, capsys.readouterr().out.splitlines()[-2:])
    assert own["mean"] == lead["mean"] > 0
