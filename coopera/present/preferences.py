"""The preference track's results as tables and heat maps, for the terminal and the report."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from coopera.files import taking_turns
from coopera.preference.dataset import Subject
from coopera.preference.dimensions import DIMENSIONS, positions
from coopera.present.comparison import with_interval
from coopera.present.plots import draw_heat_map
from coopera.present.report.content import Plot
from coopera.present.report.page import claim, write_page

_TITLES = {"pas": "PAS", "f_score": "F-score", "hit": "HIT", "accuracy": "Accuracy"}
_MAPPED_PEOPLE = 40


def introduction(result: dict[str, Any]) -> str:
    parts = [f"People: {result['people']}. Test choices: {result['test_choices']}."]
    parts += [f"The choices of {result['model_labelled']} of them are model-labelled."] * bool(result["model_labelled"])
    parts += [f"{result['credit']}."] * bool(result["credit"])
    return " ".join([*parts, f"People are weighted by consistency. The 95% intervals resample {result['resampled']}."])


def tables(result: dict[str, Any], *, each_person: bool) -> list[dict[str, Any]]:
    first = result["predictors"][0]
    found = {
        "Predictors": [["Predictor", *_TITLES.values(), f"Lead of {first['name']} in PAS"]]
        + [[row["name"], *_figures(row), _signed(row["lead"])] for row in result["predictors"]],
        "The model alone, by condition": [["Condition", *_TITLES.values(), "PAS over no profile"]]
        + [[_condition(row), *_figures(row), _signed(row["gain"])] for row in result["conditions"]],
        "Do people who are alike choose alike?": [["Dimension", "People", "Correlation", "p, uncorrected"]]
        + [
            [_spaced(row["dimension"]), str(row["people"]), f"{row['correlation']:+z.2f}", f"{row['p']:.3f}"]
            for row in result["trait_similarity"]
        ],
        f"Each person, under {first['name']}": [["Person", "Consistency", *_TITLES.values()]]
        + [[row["id"], f"{row['consistency']:.2f}", *_figures(row)] for row in first["people"] if each_person],
    }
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
            scores = np.array([[one["pas"]["mean"] for one in row["people"][:_MAPPED_PEOPLE]] for row in rows]).T
            names = [one["id"] for one in rows[0]["people"][:_MAPPED_PEOPLE]]
            gains = draw_heat_map(scores[:, 1:] - scores[:, :1], names, list(map(_condition, rows[1:])), f"PAS{mark}")
            plots.append(Plot("gains", "Gain over no profile, without the image", gains))
    content = {"title": result["dataset"], "about": introduction(result), "tables": tables(result, each_person=True)}
    claim(out)
    with taking_turns(out):
        return write_page(out, "preferences", content, plots)


def _figures(row: dict[str, Any]) -> list[str]:
    return [with_interval(row[name]) for name in _TITLES]


def _signed(gap: Any) -> str:
    return with_interval(gap, sign="+") if gap else ""


def _condition(row: dict[str, Any]) -> str:
    return _spaced(row["name"]) + ", with the image" * row["image"]


def _spaced(name: str) -> str:
    return name.replace("_", " ")
