"""Fits perception to the train people's frames, and writes it into the checkout.

    .venv/bin/python -m scripts.recording.fit_perception runs/sightings

The folder keeps the features of the hours that were drawn. Delete it when the look of the frames has changed.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping, Sequence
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
from coopera.human.repertoire import ActivityOptions, library
from coopera.models import image_encoder
from coopera.models.base import Floats
from coopera.robot.array_file import as_bytes
from coopera.robot.perception.activities import ActivityNamer, Clue
from coopera.robot.perception.naming import QUESTIONS, Namer, Probes, Question, captions
from coopera.robot.perception.recognition import directions
from coopera.robot.perception.views import joined, separated
from coopera.robot.perception.weights import FILE, Weights
from coopera.robot.registry import IMAGE_ENCODER
from scripts.recording.sightings import Sightings, sightings, training_takes

PEOPLE = {1: 30, 2: 20}
"""How many train people of each edition are drawn."""
FOLDS = 5
RIDGE = 0.3
"""The penalty of a probe, for each hour, as a share of the mean variance of a feature."""
LOOKS_SHRUNK = 0.1
"""The shrinkage of the discriminant analysis that finds how people's looks differ."""

Texts = Mapping[str, Floats]
Activities = Mapping[str, ActivityOptions]


def training_hours(folder: Path, encoder: image_encoder.ImageEncoder) -> Sightings:
    people = {edition: human_ids(edition, "train")[:count] for edition, count in PEOPLE.items()}
    return np.concatenate([sightings(folder, *each, training_takes, encoder) for each in people.items()])


def fit(hours: Sightings, encoder: image_encoder.ImageEncoder) -> Weights:
    shipped = [text for question in QUESTIONS for text in captions(question, _shipped_names(question))]
    texts = dict(zip(shipped, embedded := encoder.embed(shipped), strict=True))
    room, furniture, held = (fit_namer(question, hours, texts) for question in QUESTIONS if question != "activity")
    activity = fit_activities(train_activities(max(PEOPLE)), hours, texts, held, furniture)
    recognition = fit_recognition(hours[hours["scene"].any(axis=1)])
    return Weights(encoder.pinned, room, furniture, held, activity, tuple(shipped), embedded, *recognition)


def fit_namer(question: Question, hours: Sightings, texts: Texts) -> Namer:
    """Fit the probes. Fit the gains to held-out people, with a share of the names left out so that some are new."""
    names, people, answers = _shipped_names(question), folds(hours["human"]), folds(hours[question])

    def cues(fold: int) -> Floats:
        others = _probes(question, hours[(people != fold) & (answers != fold)], texts)
        return others.cues(views_of(hours[people == fold]), names, _embedded(question, names, texts))

    return Namer(_probes(question, hours, texts), _gains(question, hours, people, cues))


def fit_activities(known: Activities, hours: Sightings, texts: Texts, held: Namer, furniture: Namer) -> ActivityNamer:
    """Fit the gains as `fit_namer` does. An activity that is left out loses its entry in the library too."""
    names, people, own = _shipped_names("activity"), folds(hours["human"]), np.isin(hours["activity"], list(known))

    def clue(probes: Probes, things: Sequence[Sequence[str]]) -> Clue:
        usual = np.array([np.isin(probes.names, some) / len(some) for some in things])
        return Clue(probes.names, probes.texts, usual)

    def without_gains(kept: list[str], hours: Sightings) -> ActivityNamer:
        probes = _probes("activity", hours[np.isin(hours["activity"], kept)], texts)
        items = clue(held.probes, [known[name].main for name in kept])
        pieces = clue(furniture.probes, [known[name].at for name in kept])
        return ActivityNamer(probes, tuple(kept), _embedded("activity", kept, texts), items, pieces, np.zeros(0))

    def cues(fold: int) -> Floats:
        others, views = hours[people != fold], views_of(hours[own & (people == fold)])
        namer = without_gains([name for number, name in enumerate(known) if number % FOLDS != fold], others)
        return namer.cues(
            views,
            names,
            _embedded("activity", names, texts),
            replace(held, probes=_probes("held", others, texts)),
            replace(furniture, probes=_probes("furniture", others, texts)),
        )

    return replace(without_gains(list(known), hours), gains=_gains("activity", hours[own], people[own], cues))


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


def train_activities(edition: int) -> Activities:
    """Return the train library's activities in alphabetical order, under names such as "watch a film"."""
    activities = library(edition).activities.values() if EDITIONS[edition].repertoire else ()
    return {activity.like[0]: activity for activity in sorted(activities, key=lambda activity: activity.like[0])}


@cache
def _choices(edition: int, home: str) -> dict[Question, Sequence[str]]:
    view, doing = home_view(load_home(home, edition)), list(train_activities(edition))
    return {"room": view.rooms, "furniture": view.furniture, "held": view.item_classes, "activity": doing}


@cache
def _shipped_names(question: Question) -> list[str]:
    homes = ((edition, home) for edition in range(len(EDITIONS)) for home in home_ids(edition))
    classes = catalogue(len(EDITIONS) - 1)
    catalogued = {"furniture": classes.furniture, "held": classes.items}.get(question, {})
    return sorted({*catalogued, *(name for home in homes for name in _choices(*home)[question])})


def _embedded(question: Question, names: Sequence[str], texts: Texts) -> Floats:
    return np.array([texts[text] for text in captions(question, names)])


def _probes(question: Question, hours: Sightings, texts: Texts) -> Probes:
    names, slopes, means = tuple(np.unique(hours[question]).tolist()), [], []
    for view in views_of(hours).swapaxes(0, 1):
        drawn = view.any(axis=1)
        ridge = Ridge(RIDGE * drawn.sum() * view[drawn].var(axis=0).mean())
        slopes.append(ridge.fit(view[drawn], hours[question][drawn, None] == names).coef_)
        means.append(view[drawn].mean(axis=0))
    return Probes(names, _embedded(question, names, texts), np.array(slopes), np.array(means))


def _gains(question: Question, hours: Sightings, fold_of: NDArray[np.intp], cues: Callable[[int], Floats]) -> Floats:
    """Calibrate on held-out hours. `cues` gives those of one fold's hours, for all the shipped names."""
    names, held_out = _shipped_names(question), hours[np.argsort(fold_of, kind="stable")]
    allowed = np.array([np.isin(names, choices(question, hour)) for hour in held_out])
    cued = np.concatenate([cues(fold) for fold in np.unique(fold_of)])
    return _calibrated(cued, allowed, np.searchsorted(names, held_out[question]))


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
    atomic_write(FILE, as_bytes(fit(training_hours(parser.parse_args().folder, encoder), encoder), np.float16))
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
