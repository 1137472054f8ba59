"""Fits the trees on the train people, by living through their days as a robot would."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray

from coopera.cache import cached
from coopera.robot.boosted.counts import Floats, History, Items, Population
from coopera.robot.boosted.hearing import Hearing
from coopera.robot.privileged import KNOWN_HOURS, KnownHour
from coopera.seeds import derive_seed, digest

_CANDIDATES = 25
_FOLDS = 5
"""The train people are split into this many groups. Each is met as strangers, with one in so many activities new."""
_ROUNDS = 300
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "num_leaves": 63,
    "min_data_in_leaf": 60,
    "lambda_l2": 10.0,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbosity": -1,
}


class Table(NamedTuple):
    """What the trees are shown of an hour."""

    columns: Floats
    """A row for each item class."""
    rough: Floats
    """A rough score for each, by which the candidates are chosen."""

    def candidates(self, possible: Floats) -> NDArray[np.intp]:
        """Return the indices of the most promising of the items that are marked as possible."""
        best = np.argsort(-self.rough, kind="stable")
        return best[possible[best] > 0][:_CANDIDATES]


def table(history: History, hearing: Hearing) -> Table:
    """Describe a person's latest hour, with the remarks that have been heard in it so far."""
    counted, now = history.count(), history.hours[-1]
    heard = hearing.hear(history, counted)
    now.expected, now.explained = counted.expected, heard.explained
    rough = counted.rough + heard.change
    rank = np.argsort(np.argsort(-rough, kind="stable"), kind="stable")
    return Table(np.array([*counted.columns, *heard.columns, rough, rank], np.float32).T, rough)


def fitted_trees(training: list[KnownHour], hearing: type[Hearing]) -> lightgbm.Booster:
    """The trees are fitted on first use, and are cached for as long as the data and this code stay the same."""

    def fit() -> bytes:
        rows, labels = map(np.concatenate, zip(*examples(training, training, hearing), strict=True))
        return lightgbm.train(_PARAMETERS, lightgbm.Dataset(rows, labels), _ROUNDS).model_to_string().encode()

    code = [file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))]
    key = digest(KNOWN_HOURS.dump_json(training), hearing.__name__, code, lightgbm.__version__)
    return lightgbm.Booster(model_str=cached("trees", key, fit).decode())


def items_of(hours: Sequence[KnownHour]) -> set[str]:
    return {offer.item for hour in hours for offer in (hour.occasion.first, *hour.wanted, *hour.approved_offers)}


def examples(
    hours: Sequence[KnownHour], training: Sequence[KnownHour], kind: type[Hearing]
) -> Iterator[tuple[Floats, Floats]]:
    """Yield each hour's candidates as rows, and whether each was needed."""
    items, by_person, by_home = Items(items_of(training)), defaultdict(list), defaultdict(list)
    for hour in hours:
        by_person[hour.human_id].append(hour)
        by_home[hour.occasion.home_id].append(hour)
    hearing, people = kind(training, items, fitting=True), list(by_person)
    in_home = {home: items.marked(items_of(some)) for home, some in by_home.items()}
    for fold in range(_FOLDS):
        group = people[fold::_FOLDS]
        new = {name for name in {hour.occasion.activity for hour in training} if derive_seed(name) % _FOLDS == fold}
        others = [hour for hour in training if hour.human_id not in group and hour.occasion.activity not in new]
        population = Population(others, items)
        for person in group:
            own = by_person[person]
            yield from _lived(own, History(population, items), hearing, in_home[own[0].occasion.home_id])


def _lived(
    hours: Sequence[KnownHour], history: History, hearing: Hearing, in_home: Floats
) -> Iterator[tuple[Floats, Floats]]:
    """The rough scores stand in for the trees here. They decide what is brought, and so what the person fetches."""
    items, needs = history.items, min(len(hour.wanted) for hour in hours if hour.wanted)
    for day, todays in groupby(hours, lambda hour: hour.day):
        at_night = []
        for hour in todays:
            lived, wanted = history.begin(day, hour.hour, hour.occasion), [offer.item for offer in hour.wanted]
            lived.remarks = hour.occasion.remarks
            shown = table(history, hearing)
            candidates = shown.candidates(in_home - items.marked([hour.occasion.first.item]))
            yield shown.columns[candidates], items.marked(wanted)[candidates]
            names = [items.names[index] for index in candidates]
            # Only in a timed hour, which has a group, does the robot see what came of its offers.
            brought, fetched = (names[:needs], set(wanted) - set(names[:needs])) if hour.occasion.group else ((), ())
            history.guess(lived, brought, fetched, needs)
            # If all needs are met, the hour ends before the robot can list further candidates.
            judged = set(names if fetched or not brought else brought)
            approved = {offer.item for offer in hour.approved_offers}
            at_night.append((lived, wanted, judged & approved, judged - approved))
        for lived, wanted, welcome, unwelcome in at_night:
            history.learn(lived, wanted, welcome, unwelcome)
