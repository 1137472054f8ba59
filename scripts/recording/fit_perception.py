"""Fits perception to the train people's frames, and writes it into the checkout.

    .venv/bin/python -m scripts.recording.fit_perception runs/sightings

The folder keeps the features of the hours that were drawn. Delete it when the look of the frames has changed.
"""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score

from coopera.editions import EDITIONS
from coopera.env.spaces import home_view
from coopera.files.writing import atomic_write
from coopera.home.catalogue import catalogue
from coopera.home.loading import home_ids, load_home
from coopera.human.profile import human_ids
from coopera.human.repertoire import library
from coopera.models import image_encoder
from coopera.models.base import Floats
from coopera.robot.perception.naming import QUESTIONS, Namer, Question, captions
from coopera.robot.perception.recognition import directions
from coopera.robot.perception.views import joined, separated
from coopera.robot.perception.weights import FILE, Weights
from coopera.robot.registry import IMAGE_ENCODER
from scripts.recording.sightings import Sightings, sightings, training_takes

PEOPLE = {1: 30, 2: 10}
"""How many train people of each edition are drawn."""
FOLDS = 5
RIDGE = 0.3
"""The penalty of a probe, for each hour, as a share of the mean variance of a feature."""
LOOKS_SHRUNK = 0.1
"""The shrinkage of the discriminant analysis that finds how people's looks differ."""

Texts = Mapping[str, Floats]


def training_hours(folder: Path, encoder: image_encoder.ImageEncoder) -> Sightings:
    people = {edition: human_ids(edition, "train")[:count] for edition, count in PEOPLE.items()}
    return np.concatenate([sightings(folder, *each, training_takes, encoder) for each in people.items()])


def fit(hours: Sightings, encoder: image_encoder.ImageEncoder) -> Weights:
    shipped = [text for question in QUESTIONS for text in captions(question, _shipped_names(question))]
    texts = dict(zip(shipped, encoder.embed(shipped), strict=True))
    namers = {question: fit_namer(question, hours, texts) for question in QUESTIONS}
    return Weights(encoder.pinned, namers, texts, *fit_recognition(hours[hours["scene"].any(axis=1)]))


def fit_namer(question: Question, hours: Sightings, texts: Texts) -> Namer:
    """Fit the probes. Fit the gains to held-out people, with a share of the names left out so that some are new."""
    hours, names = hours[hours[question] != ""], _shipped_names(question)
    embedded = np.array([texts[text] for text in captions(question, names)])
    people, answers = folds(hours["human"]), folds(hours[question])
    cues = []
    for fold in np.unique(people):
        others = _probes(question, hours[(people != fold) & (answers != fold)], texts)
        cues.append(others.cues(views_of(hours[people == fold]), names, embedded))
    held_out = hours[np.argsort(people, kind="stable")]
    allowed = np.array([np.isin(names, choices(question, hour)) for hour in held_out])
    gains = _calibrated(np.concatenate(cues), allowed, np.searchsorted(names, held_out[question]))
    return replace(_probes(question, hours, texts), gains=gains)


def fit_recognition(hours: Sightings) -> tuple[Floats, Floats]:
    """Fit what tells people apart by their looks. The regression on cosines is fitted to held-out people.

    Each home's mean is subtracted from the features, because the people of a household share one home.
    """
    scenes, people, fold_of = hours["scene"].astype(float), hours["human"], folds(hours["human"])
    for edition, home in np.unique(hours[["edition", "home"]]).tolist():
        there = (hours["edition"] == edition) & (hours["home"] == home)
        scenes[there] -= scenes[there].mean(axis=0)
    cosines, same = list[float](), list[bool]()
    for held_out in (fold_of == fold for fold in np.unique(fold_of)):
        looks = directions(_looks(scenes[~held_out], people[~held_out]), scenes[held_out])
        pairs = np.triu_indices(len(looks), 1)
        cosines += (looks @ looks.T)[pairs].tolist()
        same += (people[held_out, None] == people[held_out])[pairs].tolist()
    print(f"Held out, one person's two hours are told from two people's with AUC {roc_auc_score(same, cosines):.2f}.")
    odds = LogisticRegression(class_weight="balanced").fit(np.c_[cosines], same)
    return _looks(scenes, people), np.r_[odds.coef_[0], odds.intercept_]


def views_of(hours: Sightings) -> Floats:
    return separated(joined(hours["scene"], hours["hands"]))


def folds(labels: NDArray[np.str_]) -> NDArray[np.intp]:
    """Deal the different labels out in alphabetical order, and return the fold of each row."""
    return np.unique(labels, return_inverse=True)[1] % FOLDS


def choices(question: Question, hour: np.void) -> Sequence[str]:
    """Return the names among which an hour's answer is ranked."""
    return _choices(int(hour["edition"]), str(hour["home"]))[question]


@cache
def _choices(edition: int, home: str) -> dict[Question, Sequence[str]]:
    view = home_view(load_home(home, edition))
    activities = library(edition).activities.values() if EDITIONS[edition].repertoire else ()
    doing = sorted({activity.like[0] for activity in activities})
    return {"room": view.rooms, "furniture": view.furniture, "held": view.item_classes, "activity": doing}


@cache
def _shipped_names(question: Question) -> list[str]:
    homes = ((edition, home) for edition in range(len(EDITIONS)) for home in home_ids(edition))
    classes = catalogue(len(EDITIONS) - 1)
    catalogued = {"furniture": classes.furniture, "held": classes.items}.get(question, {})
    return sorted({*catalogued, *(name for home in homes for name in _choices(*home)[question])})


def _probes(question: Question, hours: Sightings, texts: Texts) -> Namer:
    """Fit a namer that has no gains yet."""
    names, probes, means = np.unique(hours[question]), [], []
    for view in views_of(hours).swapaxes(0, 1):
        drawn = view.any(axis=1)
        ridge = Ridge(RIDGE * drawn.sum() * view[drawn].var(axis=0).mean())
        probes.append(ridge.fit(view[drawn], hours[question][drawn, None] == names).coef_)
        means.append(view[drawn].mean(axis=0))
    embedded = np.array([texts[text] for text in captions(question, names.tolist())])
    return Namer(names, embedded, np.array(probes), np.array(means), gains=np.zeros(0))


def _calibrated(cues: Floats, allowed: NDArray[np.bool_], answers: NDArray[np.intp]) -> Floats:
    """Find the gains with the least cross-entropy. The cues are standardised, so that a slight penalty suits all."""
    spread, rows = cues.std(axis=(0, 1)) + 1e-9, np.arange(len(cues))
    cues = cues / spread

    def loss(gains: Floats) -> tuple[float, Floats]:
        logs = log_softmax(np.where(allowed, cues @ gains, -np.inf), axis=1)
        slope = np.tensordot(np.exp(logs), cues) / len(cues) - cues[rows, answers].mean(axis=0)
        return 1e-3 * gains @ gains - logs[rows, answers].mean(), 2e-3 * gains + slope

    return minimize(loss, np.zeros(len(spread)), jac=True, method="L-BFGS-B", tol=1e-5).x / spread


def _looks(scenes: Floats, people: NDArray[np.str_]) -> Floats:
    axes = LinearDiscriminantAnalysis(solver="eigen", shrinkage=LOOKS_SHRUNK).fit(scenes, people).scalings_
    return axes[:, : len(set(people)) - 1].T


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="Where to keep the features of the hours that are drawn.")
    encoder = image_encoder.ImageEncoder(IMAGE_ENCODER)
    atomic_write(FILE, fit(training_hours(parser.parse_args().folder, encoder), encoder).as_bytes())
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
