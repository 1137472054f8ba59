"""Fits the `linear` control's starting weights to an exported data set, and writes them into the checkout.

    scripts/coopera dataset --edition 1 --split train --type 2 --out runs/train-type2
    .venv/bin/python -m scripts.recording.fit_linear runs/train-type2

The two penalties and the threshold are those that do best on held-out train people. Their days are replayed in
order, as in a run.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from coopera.env.recorded import EDITION
from coopera.env.spaces import home_view
from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.home.loading import load_home
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.models import image_encoder
from coopera.models.base import Floats
from coopera.robot.linear import Fit, Regression, fitted_file
from coopera.robot.policy import Offer
from coopera.robot.registry import IMAGE_ENCODER
from coopera.runner.dataset.formats import Example
from scripts.recording.exported import encoded, train_hours

PENALTIES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0)
THRESHOLDS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4)
FOLDS = 5


def needs_of(row: Example) -> list[Offer]:
    return [Offer(item, target or None) for item, target in zip(row.needs, row.need_targets, strict=True)]


def held_out_f1(rows: Sequence[Example], features: Floats, most: int) -> dict[tuple[float, float, float], float]:
    """Return the pooled F1 on held-out people for each starting penalty, personal penalty and threshold."""
    people, days = np.array([row.human_id for row in rows]), np.array([row.day for row in rows])
    needs, homes = list(map(needs_of, rows)), {row.home_id for row in rows}
    views = {name: home_view(load_home(name, EDITION)) for name in homes}
    hits, offers = Counter[tuple[float, float, float]](), Counter[tuple[float, float, float]]()

    def adapted(regression: Regression, hours: Sequence[int], penalty: float) -> Regression:
        return regression.adapted(features[hours], [needs[hour] for hour in hours], penalty)

    folds = GroupKFold(min(FOLDS, len(set(people)))).split(features, groups=people)
    for (others, held_out), shared in product(folds, PENALTIES):
        strangers = adapted(Regression(), others, shared)
        for (person, day), own in product(set(zip(people[held_out], days[held_out], strict=True)), PENALTIES):
            regression = adapted(strangers, np.flatnonzero((people == person) & (days < day)), own)
            for hour in np.flatnonzero((people == person) & (days == day)):
                chances = regression.likeliest(features[hour], views[rows[hour].home_id], most)
                for (offer, chance), threshold in product(chances.items(), THRESHOLDS):
                    offers[shared, own, threshold] += chance >= threshold
                    hits[shared, own, threshold] += chance >= threshold and offer in needs[hour]
    wanted = sum(map(len, needs))
    return {key: 2 * hits[key] / (offers[key] + wanted) for key in product(PENALTIES, PENALTIES, THRESHOLDS)}


def fit(dataset: Path) -> Path:
    about, rows = train_hours(dataset, frames=True)
    if about.edition != EDITION:
        raise InputError(f"{dataset} is of edition {about.edition}. Export it with --edition {EDITION}.")
    encoder = image_encoder.ImageEncoder(IMAGE_ENCODER)
    features, people = encoded(dataset / "train", rows, encoder), len({row.human_id for row in rows})
    scores = held_out_f1(rows, features, TASKS_AN_HOUR[about.type] - 1)
    shared, own, threshold = best = max(scores, key=scores.__getitem__)
    print(f"{len(rows)} hours of {people} people, in the {about.look} look. Held-out F1 {scores[best]:.3f}")
    print(f"with penalties {shared} for strangers and {own} for a person's own hours, and threshold {threshold}.")
    strangers = Regression().adapted(features, list(map(needs_of, rows)), shared)
    atomic_write(fitted_file(about.type), Fit(encoder.pinned, strangers, own, threshold).as_bytes())
    return fitted_file(about.type)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dataset", type=Path, help="The folder that `coopera dataset --edition 1 --split train` wrote.")
    try:
        print(f"Wrote {fit(parser.parse_args().dataset)}")
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
