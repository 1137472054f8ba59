"""Shows the preference track's results as tables and heat maps, in the terminal and in the report."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from coopera.files.tables import first_few
from coopera.files.writing import atomic_write
from coopera.preference.dataset import Subject
from coopera.preference.dimensions import DIMENSIONS, positions
from coopera.present.report.page import report_folder, write_page
from coopera.present.report.plots import Plot, draw_heat_map
from coopera.present.tables.comparison import with_interval
from coopera.present.text import printable

Result = dict[str, Any]
"""What `evaluate`, `induce` and `score` print with `--json`."""
Rows = list[list[str]]
"""A table's header, and then its rows."""
_TITLES = {"f_score": "F-score", "pas": "PAS", "hit": "HIT", "accuracy": "Accuracy"}
_MOST_PEOPLE_IN_A_PLOT = 40


def introduction(result: Result) -> str:
    """Say whose choices were scored, and where they come from."""
    sentences = [f"People: {result['people']}. Test choices: {result['test_choices']}."]
    if result["model_labelled"]:
        sentences.append(f"The choices of {result['model_labelled']} of them are model-labelled.")
    if result["without_test_choices"]:
        sentences.append(f"Not scored, because they have no test choice: {first_few(result['without_test_choices'])}.")
    if result["credit"]:
        sentences.append(f"{result['credit']}.")
    sentences.append(f"People are weighted by consistency. The 95% intervals are over {result['resampled']}.")
    return " ".join(sentences)


def tables(result: Result, *, each_person: bool) -> list[dict[str, Any]]:
    """Return the tables that have any rows. `each_person` adds the long ones, which only the report shows."""
    first = result["predictors"][0]["name"]
    found = {
        "Predictors": _scores(result["predictors"], "Predictor", "f_score_lead", f"Lead of {first} in F-score"),
        "What the default predictor draws on": _scores(
            result["steps"], "Sources", "f_score_gain", "F-score over the row above"
        ),
        "The model alone, by condition": _scores(
            [row | {"name": _condition(row)} for row in result["conditions"]],
            "Condition",
            "f_score_gain",
            "F-score over no profile",
        ),
        "Does the person matter? F-score in the repeated scenarios": _repeats(result),
        "Do people who are alike choose alike?": _similarity(result),
    }
    if each_person:
        found[f"Each person's scores with {first}"] = _people(result)
    if "induced" in result:
        found["Each person's F-score"] = _rules_against_examples(result)
        found["On the support scenarios"] = _rounds(result)
        if each_person:
            found["Rules"] = _rules(result)
    return [{"title": title, "rows": rows} for title, rows in found.items() if len(rows) > 1]


def write_preference_report(result: Result, tested: Sequence[Subject], out: Path) -> Path:
    """Replace the report in `out`, with every file of the earlier one, and return its page."""
    plots = [plot for plot in (_profiles_plot(tested), _gains_plot(result)) if plot]
    content = {"title": result["dataset"], "about": introduction(result), "tables": tables(result, each_person=True)}
    with report_folder(out):
        atomic_write(out / "results.json", json.dumps(result, indent=2) + "\n")
        if "induced" in result:
            atomic_write(out / "rules.txt", _rules_text(result))
        else:
            (out / "rules.txt").unlink(missing_ok=True)
        return write_page(out, "preferences", content, plots)


def _scores(rows: Sequence[dict[str, Any]], heading: str, difference: str, difference_heading: str) -> Rows:
    header = [heading, *_TITLES.values(), difference_heading]
    return [header, *([row["name"], *_figures(row), _signed(row[difference])] for row in rows)]


def _repeats(result: Result) -> Rows:
    if not (repeats := result["repeats"]):
        return []
    row = [with_interval(repeats["own"]), with_interval(repeats["majority"]), _signed(repeats["lead"])]
    return [["Their own repeat", "Majority", "Lead"], row]


def _similarity(result: Result) -> Rows:
    rows = [["Dimension", "People", "Correlation", "p, uncorrected"]]
    for row in result["trait_similarity"]:
        rows.append([_spaced(row["dimension"]), str(row["people"]), f"{row['correlation']:+z.2f}", f"{row['p']:.3f}"])
    return rows


def _people(result: Result) -> Rows:
    rows = [[row["id"], f"{row['consistency']:.2f}", *_figures(row)] for row in result["predictors"][0]["people"]]
    return [["Person", "Consistency", *_TITLES.values()], *rows]


def _rules_against_examples(result: Result) -> Rows:
    compared = result["predictors"][:3]
    rows = [["Person", "Number of rules or examples", *(predictor["name"].capitalize() for predictor in compared)]]
    for person, *scores in zip(result["induced"], *(predictor["people"] for predictor in compared), strict=True):
        rows.append([person["id"], str(len(person["rules"])), *(f"{own['f_score']['mean']:.2f}" for own in scores)])
    return rows


def _rounds(result: Result) -> Rows:
    means = np.mean([person["support_f_score"] for person in result["induced"] if person["support_f_score"]], axis=0)
    return [["Round", *map(str, range(len(means)))], ["F-score", *(f"{mean:.2f}" for mean in means)]]


def _rules(result: Result) -> Rows:
    rows = [[person["id"], *rule.values()] for person in result["induced"] for rule in person["rules"]]
    return [["Person", "Trigger", "Mistake", "Correction"], *rows]


def _rules_text(result: Result) -> str:
    from coopera.robot.rules import Rule

    lines = [introduction(result)]
    for person in result["induced"]:
        rules = [f"  {number}. {Rule(**rule).in_words()}" for number, rule in enumerate(person["rules"], start=1)]
        lines += ["", person["id"], *(rules or ["  No rule helped."])]
    return "".join(f"{printable(line)}\n" for line in lines)


def _profiles_plot(tested: Sequence[Subject]) -> Plot | None:
    people = [subject.person for subject in tested[:_MOST_PEOPLE_IN_A_PLOT]]
    values = np.array([positions(person.profile) for person in people])
    if np.isnan(values).all():
        return None
    names, dimensions = [person.id for person in people], list(map(_spaced, DIMENSIONS))
    draw = partial(draw_heat_map, values.tolist(), names, dimensions, "Lowest (-1) to highest (1)")
    return Plot("profiles", "Profiles", draw)


def _gains_plot(result: Result) -> Plot | None:
    if not result["conditions"]:
        return None
    no_profile, *others = conditions = [row for row in result["conditions"] if not row["image"]]
    names = [person["id"] for person in no_profile["people"][:_MOST_PEOPLE_IN_A_PLOT]]
    scores = np.array([[person["f_score"]["mean"] for person in row["people"][: len(names)]] for row in conditions]).T
    scale = "F-score, model-labelled" if result["model_labelled"] else "F-score"
    draw = partial(draw_heat_map, (scores[:, 1:] - scores[:, :1]).tolist(), names, list(map(_condition, others)), scale)
    return Plot("gains", "Gain over no profile, without the image", draw)


def _figures(row: dict[str, Any]) -> list[str]:
    return [with_interval(row[name]) for name in _TITLES]


def _signed(difference: Any) -> str:
    return with_interval(difference, sign="+") if difference else ""


def _condition(row: dict[str, Any]) -> str:
    return f"{_spaced(row['name'])}, with the image" if row["image"] else _spaced(row["name"])


def _spaced(name: str) -> str:
    return name.replace("_", " ")
