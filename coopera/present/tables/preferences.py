"""The preference track's results as tables and heat maps, for the terminal and the report."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from coopera.files.writing import atomic_write, shared_folder_lock
from coopera.preference.dataset import Subject
from coopera.preference.dimensions import DIMENSIONS, positions
from coopera.present.report.content import Plot
from coopera.present.report.page import claim, write_page
from coopera.present.report.plots import draw_heat_map
from coopera.present.story import printable
from coopera.present.tables.comparison import with_interval
from coopera.robot.rules import Rule

_TITLES = {"f_score": "F-score", "pas": "PAS", "hit": "HIT", "accuracy": "Accuracy"}
_MAPPED_PEOPLE = 40


def introduction(result: dict[str, Any]) -> str:
    parts = [f"People: {result['people']}. Test choices: {result['test_choices']}."]
    parts += [f"The choices of {result['model_labelled']} of them are model-labelled."] * bool(result["model_labelled"])
    parts += [f"{result['credit']}."] * bool(result["credit"])
    return " ".join([*parts, f"People are weighted by consistency. The 95% intervals are over {result['resampled']}."])


def tables(result: dict[str, Any], *, each_person: bool) -> list[dict[str, Any]]:
    first = result["predictors"][0]
    found = {
        "Predictors": [["Predictor", *_TITLES.values(), f"Lead of {first['name']} in F-score"]]
        + [[row["name"], *_figures(row), _signed(row["f_score_lead"])] for row in result["predictors"]],
        "What the default predictor draws on": [["Sources", *_TITLES.values(), "F-score over the row above"]]
        + [[row["name"], *_figures(row), _signed(row["f_score_gain"])] for row in result["steps"]],
        "The model alone, by condition": [["Condition", *_TITLES.values(), "F-score over no profile"]]
        + [[_condition(row), *_figures(row), _signed(row["f_score_gain"])] for row in result["conditions"]],
        "Does the person matter? F-score in the repeated scenarios": [["Their own repeat", "Majority", "Lead"]]
        + [
            [with_interval(r["own"]), with_interval(r["majority"]), _signed(r["lead"])]
            for r in [result["repeats"]]
            if r
        ],
        "Do people who are alike choose alike?": [["Dimension", "People", "Correlation", "p, uncorrected"]]
        + [
            [_spaced(row["dimension"]), str(row["people"]), f"{row['correlation']:+z.2f}", f"{row['p']:.3f}"]
            for row in result["trait_similarity"]
        ],
        f"Each person, under {first['name']}": [["Person", "Consistency", *_TITLES.values()]]
        + [[row["id"], f"{row['consistency']:.2f}", *_figures(row)] for row in first["people"] if each_person],
    }
    if induced := result.get("induced"):
        found["Each person's F-score"] = _rules_against_examples(result)
        rounds = np.mean([one["support_f_score"] for one in induced if one["support_f_score"]], axis=0)
        found["On the support scenarios"] = [
            ["Round", *map(str, range(len(rounds)))],
            ["F-score", *(f"{n:.2f}" for n in rounds)],
        ]
        found["Rules"] = [["Person", "Trigger", "Mistake", "Correction"]]
        found["Rules"] += [[one["id"], *rule.values()] for one in induced for rule in one["rules"] if each_person]
    return [{"title": title, "rows": rows} for title, rows in found.items() if len(rows) > 1]


def write_preference_report(result: dict[str, Any], subjects: Sequence[Subject], out: Path) -> Path:
    subjects, plots = subjects[:_MAPPED_PEOPLE], []
    mark = ", model-labelled" * bool(result["model_labelled"])
    places = np.array([positions(subject.person.profile) for subject in subjects])
    if not np.isnan(places).all():
        names, scale = [subject.person.id for subject in subjects], "Lowest (-1) to highest (1)"
        plots.append(Plot("profiles", "Profiles", draw_heat_map(places, names, list(map(_spaced, DIMENSIONS)), scale)))
        rows = [row for row in result["conditions"] if not row["image"]]
        if rows:
            scores = np.array([[one["f_score"]["mean"] for one in row["people"][:_MAPPED_PEOPLE]] for row in rows]).T
            names = [one["id"] for one in rows[0]["people"][:_MAPPED_PEOPLE]]
            gains = draw_heat_map(
                scores[:, 1:] - scores[:, :1], names, list(map(_condition, rows[1:])), f"F-score{mark}"
            )
            plots.append(Plot("gains", "Gain over no profile, without the image", gains))
    content = {"title": result["dataset"], "about": introduction(result), "tables": tables(result, each_person=True)}
    claim(out)
    with shared_folder_lock(out):
        atomic_write(out / "results.json", json.dumps(result, indent=2) + "\n")
        if "induced" in result:
            atomic_write(out / "rules.txt", _rules_text(result))
        return write_page(out, "preferences", content, plots)


def _rules_against_examples(result: dict[str, Any]) -> list[list[str]]:
    compared = result["predictors"][:3]
    people = zip(result["induced"], *(row["people"] for row in compared), strict=True)
    return [["Person", "Rules, and as many examples", *(row["name"].capitalize() for row in compared)]] + [
        [one["id"], str(len(one["rules"])), *(f"{own['f_score']['mean']:.2f}" for own in scores)]
        for one, *scores in people
    ]


def _rules_text(result: dict[str, Any]) -> str:
    lines = [introduction(result)]
    for person in result["induced"]:
        rules = [f"  {number}. {Rule(**rule).in_words()}" for number, rule in enumerate(person["rules"], start=1)]
        lines += ["", person["id"], *(rules or ["  No rule helped."])]
    return "".join(f"{printable(line)}\n" for line in lines)


def _figures(row: dict[str, Any]) -> list[str]:
    return [with_interval(row[name]) for name in _TITLES]


def _signed(gap: Any) -> str:
    return with_interval(gap, sign="+") if gap else ""


def _condition(row: dict[str, Any]) -> str:
    return _spaced(row["name"]) + ", with the image" * row["image"]


def _spaced(name: str) -> str:
    return name.replace("_", " ")
