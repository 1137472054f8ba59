import csv
import io
import json
import shutil
import subprocess
from statistics import fmean, stdev

import pytest

from coopera import load_run
from coopera.metrics.compare import compare_runs
from coopera.metrics.scores import FIGURES
from coopera.present.report.plots import curves
from coopera.records.run_folder import RunFolder
from tests.conftest import coopera
from tests.metrics.conftest import altered

ODD = "=a|b_<i>&\\x.py:C"


def compared(*arguments):
    result = coopera("compare", *arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def refusal(*arguments):
    result = coopera("compare", *arguments)
    assert result.status == 2, result.out
    return result.err


def score(run):
    return json.loads(coopera("score", run, "--json").out)


def test_runs_are_pooled_by_policy_and_paired_by_day(runs):
    folders = sorted(runs.glob("*-*"), reverse=True)
    comparison = compared(*folders, "--days", "2-4")
    (yesterday, idle), (lead,) = comparison["policies"], comparison["differences"]
    assert (yesterday["name"], yesterday["human_days"], idle["assist_f1"]["mean"]) == ("yesterday", 6, 0)
    days = [day["assist_f1"] for run in folders[:2] for day in score(run)["days"][1:]]
    assert yesterday["assist_f1"]["mean"] == lead["assist_f1"]["mean"] == pytest.approx(fmean(days))
    hours = [hour for hour in load_run(folders[1]).hours() if hour["day"] == 3]
    met, needs = (sum(hour[key] for hour in hours) for key in ("met", "needs"))
    assert compared(folders[1], "--days", 3)["policies"][0]["needs_met"]["mean"] == met / needs > 0


def test_a_run_alone_has_the_figures_and_the_curve_that_score_gives_it(runs):
    scores, (policy,) = score(runs / "yesterday-maya"), compared(runs / "yesterday-maya")["policies"]
    assert {name: policy[name] for name in FIGURES} == {name: scores[name] for name in FIGURES}
    hours = load_run(runs / "yesterday-maya").hours()
    curve = [fmean(hour["assist_f1"] for hour in hours if hour["hour"] == clock) for clock in (9, 10, 11)]
    for points in (policy["within_day"], scores["within_day"]):
        assert [point["assist_f1"]["mean"] for point in points] == pytest.approx(curve)


def test_one_person_gets_an_interval_only_over_days(runs):
    pair = runs / "yesterday-maya", runs / "idle-maya"
    assert compared(*pair)["differences"][0]["assist_f1"]["low"] is None
    assert "--over days" in coopera("compare", *pair).out
    assert f"compare {pair[0]} --over days" in coopera("score", pair[0]).out
    lead = compared(*pair, "--over", "days")["differences"][0]["assist_f1"]
    assert lead["low"] < lead["mean"] < lead["high"]
    assert "hold for the people and seeds of these runs only" in coopera("compare", *pair, "--over", "days").out


@pytest.mark.parametrize(
    ("settings", "marks"),
    [
        ({"feedback": "hourly"}, ["feedback: nightly", "feedback: hourly"]),
        ({"judge": "llm"}, ["judge: none", "judge: llm"]),
        ({"reactive": True, "feedback": "hourly", "recorded": False}, ["human: reactive", "unpaired"]),
    ],
)
def test_a_difference_that_leaves_assist_f1_alone_is_marked_in_every_format(runs, tmp_path, settings, marks):
    pair = runs / "yesterday-maya", altered(runs / "idle-maya", tmp_path / "run", **settings)
    assert compared(*pair)["differences"][0]["assist_f1"]["mean"] == score(pair[0])["assist_f1"]["mean"]
    for style in ("text", "markdown", "latex"):
        shown = coopera("compare", *pair, "--format", style).out
        assert [mark for mark in marks if mark not in shown] == []
    assert marks[0] in coopera("compare", *pair, "--format", "csv").out


def test_only_the_scores_that_a_difference_can_affect_are_left_out(runs, tmp_path):
    ours = altered(runs / "yesterday-maya", tmp_path / "ours", judge="llm")
    judged = compared(ours, altered(runs / "idle-maya", tmp_path / "a", judge="llm", models={"judge": "hf/lab/big"}))
    assert judged["withheld"] == {"llm_f1": "judge model", "subset_score": "judge model"}
    assert (judged["policies"][0]["llm_f1"], judged["differences"][0]["subset_score"]) == (None, None)
    assert judged["differences"][0]["assist_f1"]["mean"] > 0
    assert "has engine none, and" in refusal(
        ours, altered(runs / "idle-maya", tmp_path / "b", judge="llm", engine="mujoco")
    )


def test_the_look_matters_only_to_policies_that_look(runs, tmp_path):
    def framed(policy, look):
        folder = tmp_path / f"{policy}-{look}"
        return altered(runs / "idle-maya", folder, policy=policy, engine="mujoco", frames=True, look=look)

    plain = framed("lookalike", "plain")
    assert "has look plain, and" in refusal(plain, framed("mine.py:Mine", "furnished"))
    assert compared(plain, framed("habit", "furnished"))["withheld"] == {}


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("manifest.json", '"type": 2', '"type": 1', "has type 2, and"),
        ("manifest.json", '"engine": "none"', '"engine": "mujoco"', "has engine none, and"),
        ("manifest.json", '"human_seed": 0', '"human_seed": 0, "hours": [9, 12]', "has hours 9-11, and"),
        ("hours.jsonl", '"intention":"', '"intention":"not ', "differ in what happens on day 1 of maya"),
        ("nights/day-04/night.json", "true", "false", "is not finished"),
    ],
)
def test_runs_that_are_not_comparable_are_refused(runs, tmp_path, file, old, new, cause):
    other = shutil.copytree(runs / "idle-maya", tmp_path / "run")
    (other / file).write_text((other / file).read_text().replace(old, new))
    assert cause in refusal(runs / "yesterday-maya", other)


def test_other_humans_a_repeat_and_what_is_no_run_are_refused(runs, tmp_path):
    run = runs / "yesterday-maya"
    assert "has day 1 of maya in the bungalow, and idle does not" in refusal(run, runs / "idle-owen")
    assert "is given twice" in refusal(run, runs)
    assert "it is a file" in refusal(run / "hours.jsonl")
    assert "is not a folder" in refusal(run, tmp_path / "nowhere")
    assert "has no manifest.json" in refusal(run, tmp_path)
    assert "Did you mean 'yesterday'?" in refusal(run, "--first", "yesteday")


def test_results_of_different_code_are_never_pooled_silently(runs, tmp_path):
    maya, owen, edit = runs / "yesterday-maya", runs / "yesterday-owen", {"source_hash": "abcdef0123"}
    edited = altered(maya, tmp_path / "edited", seed=1, identity=edit)
    names = [policy["name"] for policy in compared(maya, edited, runs / "idle-maya")["policies"]]
    assert (len(names), names[1]) == (3, "yesterday (abcdef0)")
    assert "the other code: abcdef0" in refusal(maya, altered(owen, tmp_path / "halfway", identity=edit))
    tuned = altered(maya, tmp_path / "tuned", seed=1, identity={"args": {"memory": 2}})
    assert compared(maya, tuned, runs / "idle-maya")["policies"][1]["differs"]["args"] == '{"memory": 2}'

    mend = {"hours": 3, "source_hash": "0", "version": None, "commit": None}
    mended = altered(owen, tmp_path / "mended", identity={"mended": [mend], "version": "9.9"})
    for style in ("text", "markdown", "latex", "csv"):
        result = coopera("compare", maya, mended, "--format", style)
        assert "was mended in 1 of 2 runs" in result.out + result.err
        assert "and 9.9" in result.out + result.err
    assert "was mended" in coopera("score", mended).out


def test_a_folder_of_runs_shows_the_spread_over_seeds(runs):
    comparison = compared(runs, "--first", "random")
    assert [policy["name"] for policy in comparison["policies"]] == ["random", "idle", "yesterday"]
    means = [fmean(score(run)["assist_f1"]["mean"] for run in runs.glob(f"seeds/{s}-*")) for s in ("random", "random1")]
    assert means[0] != means[1]
    spread = {"count": 2, "sd": stdev(means), "min": min(means), "max": max(means)}
    assert [policy["seeds"] for policy in comparison["policies"]] == [pytest.approx(spread), None, None]
    assert f"{stdev(means):.3f} (2)" in coopera("compare", runs / "seeds").out


def test_a_sweeps_types_are_compared_apart_and_its_logs_and_donors_passed_over(runs, tmp_path):
    for collaboration in (1, 2):
        for name in ("idle-maya", "yesterday-maya", "yesterday-maya-donor"):
            altered(runs / name.removesuffix("-donor"), tmp_path / f"type{collaboration}" / name, type=collaboration)
    (tmp_path / "idle-maya.log").write_text("Day 1")
    whole = compared(tmp_path)
    assert [(one["type"], len(one["policies"])) for one in whole["comparisons"]] == [(1, 2), (2, 2)]
    result = coopera("compare", *sorted(tmp_path.iterdir()), "--json", "--plot", tmp_path / "curves.svg")
    assert (json.loads(result.out), "idle-maya.log" in result.err) == (whole, True)
    assert "Type 1, setting 1" in (tmp_path / "curves.svg").read_text()
    rows = csv.DictReader(io.StringIO(coopera("compare", tmp_path, "--format", "csv").out))
    assert {row["type"] for row in rows} == {"1", "2"}


def test_a_repeated_evaluation_stands_beside_the_first(runs, tmp_path):
    for run in runs.glob("yesterday-*"):
        shutil.copytree(run, tmp_path / "again" / run.name)
    (lead,) = compared(*runs.glob("yesterday-*"), tmp_path / "again")["differences"]
    assert lead["assist_f1"]["mean"] == 0


@pytest.mark.parametrize(
    ("pattern", "meaning"), [("yesterday-*", "95% intervals"), ("seeds/*-maya", "range over seeds")]
)
def test_curves_have_bands_that_say_what_they_are(runs, pattern, meaning):
    policies = compare_runs(list(map(RunFolder, runs.glob(pattern))), apart=False)["policies"]
    (axes,) = curves([{"policies": policies}])().axes
    heights = [y for path in axes.collections[0].get_paths() for _, y in path.vertices]
    points = [day["seeds"] or day["assist_f1"] for day in policies[0]["days"]]
    assert axes.get_title("right") == f"Bands: {meaning}"
    assert max(heights) == max(point.get("max") or point.get("high") or 0 for point in points) > 0


def test_a_policys_name_stays_text_in_every_export(runs, tmp_path):
    odd = altered(runs / "idle-maya", tmp_path / "run", identity={"label": ODD})
    shown = {
        f: coopera("compare", runs / "yesterday-maya", odd, "--format", f).out for f in ("csv", "markdown", "latex")
    }
    rows = [row for row in csv.DictReader(io.StringIO(shown["csv"])) if row["figure"] == "assist_f1"]
    assert (rows[1]["policy"], rows[1]["lead_mean"]) == (f"'{ODD}", rows[0]["mean"])
    assert r"| =a\|b\_\<i\>\&\\x.py:C | 0.00 |" in shown["markdown"]
    assert r"=a$|$b\_$<$i$>$\&\textbackslash{}x.py:C & 0.00 & $+$0." in shown["latex"]
    assert r"yesterday & \textbf{0." in shown["latex"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_the_latex_table_compiles_whatever_the_policies_are_called(runs, tmp_path, packages):
    labels = [ODD, "[1] *100%* #2 ~a^b {c} --", "Zoë's Łódź \u03bb=0.1 þ 茶 \U0001f916", r"\input{x} \end{table}"]
    folders = [
        altered(
            runs / "yesterday-maya", tmp_path / str(n), identity={"label": label}, feedback=("hourly", "nightly")[n % 2]
        )
        for n, label in enumerate(labels)
    ]
    table = coopera("compare", *folders, "--over", "days", "--format", "latex").out
    assert table.isascii()
    paper = rf"\documentclass[twocolumn]{{article}}\usepackage{{{packages}}}\begin{{document}}" + f"\n{table}"
    (tmp_path / "paper.tex").write_text(paper + r"\end{document}")
    result = subprocess.run(
        ["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, capture_output=True, input="", text=True
    )
    assert (result.returncode, "Missing character" in (tmp_path / "paper.log").read_text()) == (0, False), result.stdout


@pytest.mark.parametrize(
    ("judge", "remark"),
    [
        ("none", "Hours skipped, as the human was away, asleep or without a plan: 4."),
        ("player", "Hours that the player skipped: 4."),
    ],
)
def test_score_says_who_skipped_an_hour(runs, tmp_path, judge, remark):
    run = altered(runs / "idle-maya", tmp_path / "run", judge=judge, recorded=False, hours=[9, 12])
    assert [line for line in coopera("score", run).out.splitlines() if line.startswith("Hours")] == [remark]
