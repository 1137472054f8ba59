"""Measures how well perception names what the dev people's frames show, also when the name was left out of its fit.

    .venv/bin/python -m scripts.results.perception runs/sightings

The folder is that of scripts/recording/fit_perception.py, and keeps the features of the hours that were drawn.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from rich import print
from rich.table import Table

from coopera.env.recorded import recorded_episode
from coopera.human.profile import human_ids
from coopera.models.base import Floats
from coopera.models.image_encoder import ImageEncoder
from coopera.robot.perception.naming import QUESTIONS, Namer, Question, captions
from coopera.robot.perception.weights import weights
from scripts.recording.fit_perception import FOLDS, PEOPLE, choices, fit_namer, folds, training_hours, views_of
from scripts.recording.sightings import Sightings, Take, sightings, staged_hours

_EVERY = {1: 1, 2: 6}
"""Of each edition's recorded hours of type 2, one in so many is drawn."""
_STAGED = 29
"""With so many items for each, the five dev people go through the catalogue once."""
_COLUMNS = ("Hours", "Question", "First", "Its chance", "Left out: first", "first five", "by class", "not told")
_LEGEND = """
First: how often the shipped weights put the truth first. Its chance: the mean chance that they give their first name.
Left out: the same when a fifth of the names, the truth among them, is in no training hour. By class: the mean over the
names of how often each is in the first five. Not told: in the first five, with every name scored as a new one."""


def dev_hours(folder: Path, encoder: ImageEncoder) -> Iterator[tuple[str, Sightings]]:
    def own(human: str, edition: int, turn: int) -> list[Take]:
        return [Take(hour) for hour in recorded_episode(human, 2, edition)[1][:: _EVERY[edition]]]

    def staged(human: str, edition: int, turn: int) -> list[Take]:
        return [Take(hour) for hour in staged_hours(human, edition, turn, _STAGED)]

    for edition in PEOPLE:
        yield f"of edition {edition}", sightings(folder, edition, human_ids(edition, "dev"), own, encoder)
    newest = max(PEOPLE)
    yield "with any item", sightings(folder / "staged", newest, human_ids(newest, "dev"), staged, encoder)


def outcomes(namer: Namer, question: Question, hours: Sightings, encoder: ImageEncoder) -> Floats:
    """Return for each hour how many names come before the truth, and the chance of the first."""
    rows = np.zeros((len(hours), 2))
    for human in np.unique(hours["human"]):
        own = hours[theirs := hours["human"] == human]
        names = sorted({*choices(question, own[0]), *own[question].tolist()})
        chances = namer.chances(views_of(own), names, encoder.embed(captions(question, names)))
        truths = chances[np.arange(len(own)), np.searchsorted(names, own[question])]
        rows[theirs] = np.c_[(chances > truths[:, None]).sum(axis=1), chances.max(axis=1)]
    return rows


def measure(folder: Path) -> Iterator[list[str]]:
    encoder = ImageEncoder(weights().encoder)
    training, samples = training_hours(folder, encoder), dict(dev_hours(folder, encoder))
    for question in QUESTIONS:
        names = np.unique(np.concatenate([hours[question] for hours in (training, *samples.values())]))
        left_out = [names[folds(names) == fold] for fold in range(FOLDS)]
        namers = [fit_namer(question, training[~np.isin(training[question], out)], weights().texts) for out in left_out]
        for title, hours in samples.items():
            if not all(hours[question]):
                continue
            shipped = outcomes(weights().namers[question], question, hours, encoder)
            ranks, untold = np.zeros((2, len(hours)))
            for out, namer in zip(left_out, namers, strict=True):
                new, nameless = np.isin(hours[question], out), replace(namer, names=np.zeros_like(namer.names))
                ranks[new] = outcomes(namer, question, hours[new], encoder)[:, 0]
                untold[new] = outcomes(nameless, question, hours[new], encoder)[:, 0]
            by_class = [np.mean(ranks[hours[question] == name] < 5) for name in np.unique(hours[question])]
            shares = shipped[:, 0] == 0, shipped[:, 1], ranks == 0, ranks < 5, by_class, untold < 5
            yield [f"{len(hours)} {title}", question, *(f"{np.mean(share):.1%}" for share in shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="Where to keep the features of the hours that are drawn.")
    table = Table(*_COLUMNS, box=None)
    for row in measure(parser.parse_args().folder):
        table.add_row(*row)
    print(table, _LEGEND)


if __name__ == "__main__":
    main()
