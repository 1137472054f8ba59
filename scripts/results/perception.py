"""Measures how well perception names what the dev people's frames show, also when the name was left out of its fit.

    .venv/bin/python -m scripts.results.perception runs/sightings

The folder is that of scripts/recording/fit_perception.py, and keeps the features of the hours that were drawn.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich import print
from rich.table import Table

from coopera.env.recorded import recorded_episode
from coopera.human.profile import human_ids
from coopera.human.repertoire import library
from coopera.models.base import Floats
from coopera.models.image_encoder import ImageEncoder
from coopera.robot.perception.naming import QUESTIONS, Question, captions
from coopera.robot.perception.weights import Weights, weights
from scripts.recording.fit_perception import (
    FOLDS,
    PEOPLE,
    choices,
    fit_activities,
    fit_namer,
    folds,
    train_activities,
    training_hours,
    views_of,
)
from scripts.recording.sightings import Sightings, Take, sightings, staged_hours

_STAGED = 29
"""With so many items for each, the five dev people go through the catalogue once."""
_COLUMNS = ("Hours", "Question", "First", "Chance", "First five", "Left out: first", "five", "by class", "not told")
_LEGEND = """
First: how often the shipped weights put the truth first. Chance: the mean chance that they give their first name.
Left out: the same when a fifth of the names, the truth among them, is left out of the fit. By class: the mean over the
names of how often each is in the first five. Not told: in the first five, with every name scored as a new one.
Perfect sight: of the item, furniture and motion, with a random order among the activities that share all three."""


def dev_hours(folder: Path, encoder: ImageEncoder) -> Iterator[tuple[str, Sightings]]:
    def own(human: str, edition: int, turn: int) -> list[Take]:
        return [Take(hour) for hour in recorded_episode(human, 2, edition)[1]]

    def staged(human: str, edition: int, turn: int) -> list[Take]:
        return [Take(hour) for hour in staged_hours(human, edition, turn, _STAGED)]

    for edition in PEOPLE:
        yield f"of edition {edition}", sightings(folder, edition, human_ids(edition, "dev"), own, encoder)
    newest = max(PEOPLE)
    yield "with any item", sightings(folder / "staged", newest, human_ids(newest, "dev"), staged, encoder)


def outcomes(fitted: Weights, question: Question, hours: Sightings, encoder: ImageEncoder) -> Floats:
    """Return for each hour how many names come before the truth, and the chance of the first."""
    rows = np.zeros((len(hours), 2))
    for human in np.unique(hours["human"]):
        own = hours[theirs := hours["human"] == human]
        names = sorted({*choices(question, own[0]), *own[question].tolist()})
        chances = fitted.chances(question, views_of(own), names, encoder.embed(captions(question, names)))
        truths = chances[np.arange(len(own)), np.searchsorted(names, own[question])]
        rows[theirs] = np.c_[(chances > truths[:, None]).sum(axis=1), chances.max(axis=1)]
    return rows


def without(left_out: NDArray[np.str_], question: Question, training: Sightings) -> Weights:
    """Fit one question's weights again, without some names."""
    shipped = weights()
    if question == "activity":
        known = {name: activity for name, activity in train_activities(max(PEOPLE)).items() if name not in left_out}
        return replace(
            shipped, activity=fit_activities(known, training, shipped.texts, shipped.held, shipped.furniture)
        )
    namer: Any = fit_namer(question, training[~np.isin(training[question], left_out)], shipped.texts)
    return replace(shipped, **{question: namer})


def nameless(fitted: Weights, question: Question) -> Weights:
    """Blank one question's names, so that every name is a new one."""

    def blanked(part: Any) -> Any:
        return replace(part, names=("",) * len(part.names))

    namer = getattr(fitted, question)
    namer = replace(namer, probes=blanked(namer.probes))
    return replace(fitted, **{question: blanked(namer) if question == "activity" else namer})


def look_alikes(hours: Sightings) -> Iterator[int]:
    """Count for each hour the activities, its own among them, that can have its held item, furniture and motion."""
    described = {each.like[0]: each for each in library(int(hours["edition"][0]), "dev").activities.values()}
    for hour in hours:
        ranked = {*choices("activity", hour), *hours["activity"][hours["human"] == hour["human"]]}
        own = described.get(hour["activity"])  # An improvised activity has no entry.
        others = (each for name, each in described.items() if name in ranked and each is not own)
        alike = (each for each in others if hour["held"] in each.main and hour["furniture"] in each.at + each.or_at)
        yield 1 + sum(own is None or each.motion == own.motion for each in alike)


def measure(folder: Path) -> Iterator[list[str]]:
    encoder = ImageEncoder(weights().encoder)
    training, samples = training_hours(folder, encoder), dict(dev_hours(folder, encoder))
    for question in QUESTIONS:
        names = np.unique(np.concatenate([hours[question] for hours in (training, *samples.values())]))
        left_out = [names[folds(names) == fold] for fold in range(FOLDS)]
        refitted = [without(out, question, training) for out in left_out]
        for title, hours in samples.items():
            if not all(hours[question]):
                continue
            shipped = outcomes(weights(), question, hours, encoder)
            ranks, untold = np.zeros((2, len(hours)))
            for out, fitted in zip(left_out, refitted, strict=True):
                new = np.isin(hours[question], out)
                ranks[new] = outcomes(fitted, question, hours[new], encoder)[:, 0]
                untold[new] = outcomes(nameless(fitted, question), question, hours[new], encoder)[:, 0]
            by_class = [np.mean(ranks[hours[question] == name] < 5) for name in np.unique(hours[question])]
            shares = shipped[:, 0] == 0, shipped[:, 1], shipped[:, 0] < 5, ranks == 0, ranks < 5, by_class, untold < 5
            yield [f"{len(hours)} {title}", question, *(f"{np.mean(share):.1%}" for share in shares)]
            if question == "activity":
                counts = np.fromiter(look_alikes(hours), float)
                first, five = (f"{np.minimum(most / counts, 1).mean():.1%}" for most in (1, 5))
                yield ["", "perfect sight", first, "", five, first, five]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="Where to keep the features of the hours that are drawn.")
    table = Table(*_COLUMNS, box=None)
    for row in measure(parser.parse_args().folder):
        table.add_row(*row)
    print(table, _LEGEND)


if __name__ == "__main__":
    main()
