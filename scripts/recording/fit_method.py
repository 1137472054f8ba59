"""Fits all that the method learns from the train people, and writes it into the checkout.

    scripts/coopera dataset --split train --type 2 --out runs/train-type2
    scripts/coopera dataset --split train --type 1 --no-frames --out runs/train-type1
    .venv/bin/python -m scripts.recording.fit_method runs/train-type2 runs/train-type1

The weights of recall are fitted to people whom the heads and the activity tables were not fitted to, as in a run.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.env.recorded import EDITION
from coopera.env.spaces import home_view
from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.home.loading import load_home
from coopera.human.repertoire import repertoire
from coopera.models import image_encoder
from coopera.models.base import Floats
from coopera.models.traits import POLES
from coopera.robot.method.fitted import FILE, ActivityTables, Fitted, Heads, NamedMatrix, PersonTables, PlaceTables
from coopera.robot.method.memory import Experience, Inference, pack
from coopera.robot.method.profile_inference import word_features
from coopera.robot.method.recall import CUES, cues
from coopera.robot.method.strangers import activity_of, expected_activities, words
from coopera.robot.perception.recognition import directions
from coopera.robot.perception.sight import perceive
from coopera.robot.policy import HourFeedback, TaskFeedback
from coopera.robot.registry import IMAGE_ENCODER
from coopera.runner.dataset.formats import Example
from scripts.recording.exported import encoded, train_hours

FOLDS = 5
HEAD_C = 0.1
"""The inverse of a head's regularisation strength (scikit-learn's C), on standardised features."""
UNSEEN_PEOPLE = 0.3
"""Each activity's counts are smoothed as if this many average people had done it too."""
HOURS_BLURRED = 0.8
"""The standard deviation, in hours, of the Gaussian that smooths each activity's times."""
PEOPLE_A_WORD = 3
"""A word is a feature for the traits only if at least this many people used it."""
LOOKS_SHRUNK = 0.1
"""The shrinkage of the discriminant analysis that finds how people's looks differ."""

Lesson = tuple[Floats, Floats, Floats, Floats]
"""One hour as a training example for recall.

It has the earlier hours' cues, and for each item: whether those hours needed it, its chance among the train people, and
whether this hour needed it.
"""


def table(cells: Mapping[str, Mapping[str, float]]) -> NamedMatrix:
    rows, columns = sorted(cells), sorted({column for row in cells.values() for column in row})
    return NamedMatrix(
        tuple(rows), tuple(columns), np.array([[cells[r].get(c, 0) for c in columns] for r in rows], float)
    )


def fit_head(features: Floats, labels: Sequence[str]) -> NamedMatrix:
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-9
    model = LogisticRegression(C=HEAD_C, max_iter=300).fit((features - mean) / spread, labels)
    weights = np.column_stack([model.coef_ / spread, model.intercept_ - model.coef_ @ (mean / spread)])
    if len(model.classes_) == 2:  # with two classes, scikit-learn gives weights only for the second
        weights = np.vstack([np.zeros_like(weights), weights])
    return NamedMatrix(tuple(model.classes_.tolist()), (), weights)


def fit_heads(rows: Sequence[Example], features: Floats) -> Heads:
    return Heads(
        *(fit_head(features, [getattr(row, key) for row in rows]) for key in ("room", "furniture", "first_item"))
    )


def fit_activities(rows: Sequence[Example]) -> ActivityTables:
    name = {key: activity.like[0] for key, activity in repertoire(EDITION).activities.items()}
    repeats = Counter((row.human_id, row.activity) for row in rows)  # each person's hours share one vote

    def counted(things: Callable[[Example], Mapping[str, float]], *, by_person: bool = True) -> NamedMatrix:
        cells = defaultdict[str, defaultdict[str, float]](lambda: defaultdict(float))
        for row in rows:
            for thing, amount in things(row).items():
                cells[name[row.activity]][thing] += amount / (repeats[row.human_id, row.activity] if by_person else 1)
        return table({name[row.activity]: cells[name[row.activity]] for row in rows})

    people = counted(lambda row: {"": 1}).values

    def shares(things: Callable[[Example], Iterable[str]], *, relative: bool = False) -> NamedMatrix:
        counts, everyone = (
            counted(lambda row: dict.fromkeys(things(row), 1)),
            Counter(t for r in rows for t in things(r)),
        )
        usual = np.array([everyone[thing] / len(rows) for thing in counts.columns])
        prior = usual if not relative else np.full(len(usual), 0.3 / len(usual))
        values = (counts.values + UNSEEN_PEOPLE * prior) / (people + UNSEEN_PEOPLE)
        return NamedMatrix(counts.rows, counts.columns, values / usual if relative else values)

    def near(row: Example) -> dict[str, float]:
        return {str(h): np.exp(-(((h - row.hour) / HOURS_BLURRED) ** 2) / 2) for h in range(FIRST_HOUR, LAST_HOUR + 1)}

    clock, said = (
        counted(near, by_person=False),
        counted(lambda row: words([row.intention, row.first_item, *row.needs])),
    )
    return ActivityTables(
        by_hour=NamedMatrix(clock.rows, clock.columns, (clock.values + 0.1) / (clock.values + 0.1).sum(axis=0)),
        held=shares(lambda row: [row.first_item], relative=True),
        furniture=shares(lambda row: [row.furniture], relative=True),
        needs=shares(lambda row: row.needs),
        words=NamedMatrix(
            said.rows, said.columns, np.log((said.values + 0.01) / (said.values + 0.01).sum(1, keepdims=True))
        ),
    )


def fit_homes(rows: Sequence[Example]) -> PlaceTables:
    kept = defaultdict[str, dict[str, str]](dict)
    for row in rows:
        kept[row.human_id] |= dict(phrase.partition(" on the ")[::2] for phrase in row.approved)
    on, together, both = (defaultdict[str, Counter[str]](Counter) for _ in range(3))
    for places in kept.values():
        for item, other in product(places, repeat=2):
            both[item][other] += 1
            together[item][other] += places[item] == places[other]
        for item, surface in places.items():
            on[item][surface] += 1
    return PlaceTables(
        kept_on=table({item: {s: n / counts.total() for s, n in counts.items()} for item, counts in on.items()}),
        kept_with=table({i: {o: (together[i][o] + 0.2) / (n + 1) for o, n in both[i].items()} for i in both}),
    )


def fit_traits(rows: Sequence[Example]) -> NamedMatrix:
    people = {human: list(own) for human, own in groupby(rows, lambda row: row.human_id)}
    said = table({h: word_features(t for r in own for t in (r.intention, *r.need_tasks)) for h, own in people.items()})
    common = ((said.values > 0).sum(axis=0) >= PEOPLE_A_WORD) | (np.array(said.columns) == "")
    features, traits = said.values[:, common], [list(dict(people[h][0].traits or {}).values()) for h in said.rows]
    ridge = Ridge(alpha=features.var(axis=0).sum()).fit(features, traits)
    weights = ridge.coef_.copy()
    weights[:, 0] = ridge.intercept_  # the column "" sorts first
    return NamedMatrix(tuple(POLES), tuple(np.array(said.columns)[common].tolist()), weights)


def fit_looks(features: Floats, people: NDArray[np.str_]) -> NamedMatrix:
    axes = LinearDiscriminantAnalysis(solver="eigen", shrinkage=LOOKS_SHRUNK).fit(features, people).scalings_
    count = len(set(people)) - 1
    return NamedMatrix(tuple(map(str, range(count))), (), axes[:, :count].T)


def fit_recognition(rows: Sequence[Example], features: Floats) -> tuple[NamedMatrix, NamedMatrix]:
    """Fit what tells people apart by their looks. The regression on cosines is fitted to held-out people.

    Each home's mean is subtracted from the features, because the people of a household share one home.
    """
    homes, people = (np.array([getattr(row, key) for row in rows]) for key in ("home_id", "human_id"))
    means = {home: features[homes == home].mean(axis=0) for home in set(homes)}
    features, cosines, same = features - [means[home] for home in homes], list[float](), list[bool]()
    for others, held_out in GroupKFold(min(FOLDS, len(set(people)) // 2)).split(features, groups=people):
        looks = directions(fit_looks(features[others], people[others]).values, features[held_out])
        pairs = np.triu_indices(len(held_out), 1)
        cosines += (looks @ looks.T)[pairs].tolist()
        same += (people[held_out, None] == people[held_out])[pairs].tolist()
    print(f"Held out, one person's two hours are told from two people's with AUC {roc_auc_score(same, cosines):.2f}.")
    odds = LogisticRegression(class_weight="balanced").fit(np.c_[cosines], same)
    return fit_looks(features, people), NamedMatrix(("weight",), ("cosine", ""), np.c_[odds.coef_, odds.intercept_])


def lessons(rows: Sequence[Example], features: Floats, heads: Heads, known: ActivityTables) -> Iterator[Lesson]:
    """Go through each person's hours in order, as a run does, and yield an example for each after the first day."""
    views = {name: home_view(load_home(name, EDITION)) for name in {row.home_id for row in rows}}
    lived, named = list[Experience](), Counter[bool]()
    for row, vector in zip(rows, features, strict=True):
        seen, items = perceive(vector, views[row.home_id]), views[row.home_id].item_classes
        expected = expected_activities(known, seen, row.hour)
        if past := [then for then in lived if then.human_id == row.human_id and then.day < row.day]:
            usual = known.needs.mixed(expected)
            *earlier, own = (np.isin(items, needs) for needs in (*(then.needs for then in past), row.needs))
            strangers = np.array([usual.get(item, 0) for item in items])
            yield cues(past, seen, expected, row.day, row.hour), np.array(earlier), strangers, own
        tasks = tuple(TaskFeedback("", item, None, n > 0) for n, item in enumerate((row.first_item, *row.needs)))
        lived.append(
            Experience(
                day=row.day,
                human_id=row.human_id,
                thought=Inference(hour=row.hour, sight=seen.percept()),
                truth=HourFeedback(row.hour, row.intention, tasks, ()),
                features=pack(vector),
                activity=activity_of(known, row.intention, (task.item for task in tasks)),
            )
        )
        named[seen.percept().held == row.first_item] += 1
    print(f"Held out, the item in the hand is named in {named[True]} of {named.total()} hours.")


def fit_recall(taught: Sequence[Lesson]) -> NamedMatrix:
    """Fit the cues' weights by minimising the cross-entropy between the recalled hours' vote and the true needs."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, gradient = 0.1 * weights @ weights, 0.2 * weights
        for cued, earlier, strangers, own in taught:
            odds = np.exp(cued @ weights)
            vote = (odds @ earlier + strangers) / (odds.sum() + 1)
            chance = 1e-4 + (1 - 2e-4) * np.where(own, vote, 1 - vote)
            slope = np.where(own, -1, 1) / chance
            total, gradient = (
                total - np.log(chance).sum(),
                gradient + (earlier - vote) @ slope * odds / (odds.sum() + 1) @ cued,
            )
        return total / len(taught), gradient / len(taught)

    return NamedMatrix(("weight",), CUES, minimize(loss, np.zeros(len(CUES)), jac=True, method="L-BFGS-B").x[None])


def fit(type_2: Path, type_1: Path) -> Fitted:
    (second, rows), (first, tidying) = train_hours(type_2, frames=True), train_hours(type_1, frames=False)
    if (second.type, first.type) != (2, 1):
        raise InputError("Give the data set of type 2 first, and then that of type 1.")
    encoder, people = image_encoder.ImageEncoder(IMAGE_ENCODER), [row.human_id for row in rows]
    if len(set(people)) < 4:
        raise InputError(f"{type_2} needs four or more people, so that two can be held out to be told apart.")
    features, taught = encoded(type_2 / "train", rows, encoder), list[Lesson]()
    for others, held_out in GroupKFold(min(FOLDS, len(set(people)))).split(features, groups=people):
        strangers = [rows[index] for index in others]
        learnt = fit_heads(strangers, features[others]), fit_activities(strangers)
        taught += lessons([rows[index] for index in held_out], features[held_out], *learnt)
    if not taught:
        raise InputError(f"{type_2} needs two or more days of a person.")
    person = PersonTables(fit_recall(taught), fit_traits(rows), *fit_recognition(rows, features))
    print("Weights of recall:", ", ".join(f"{cue} {w:.2f}" for cue, w in person.recall.mixed({"weight": 1}).items()))
    return Fitted(encoder.pinned, fit_heads(rows, features), fit_activities(rows), fit_homes(tidying), person)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("type_2", type=Path, help="The train people's data set of type 2, with frames.")
    parser.add_argument("type_1", type=Path, help="Their data set of type 1. It needs no frames.")
    try:
        atomic_write(FILE, fit(**vars(parser.parse_args())).as_bytes())
    except InputError as error:
        parser.error(str(error))
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
