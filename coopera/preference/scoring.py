"""The F-score, PAS and their kin, for each person and over all. docs/preferences.md defines them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from coopera.errors import InputError
from coopera.metrics.intervals import SHARE, Estimate, Limits, estimate, weighted_estimate
from coopera.models.base import Floats
from coopera.preference.dataset import Case, Dataset, Split, Subject
from coopera.preference.rows import Rows, Spellings, action_numbers

FIGURES = ("pas", "f_score", "hit", "accuracy")
Prediction = Sequence[int]
"""Actions, from 0, the likeliest first."""
Predictor = Callable[[Subject, Case], Sequence[Prediction]]
"""It gives one prediction, or several that are equally likely. It must not look at what the case has `chosen`."""


def figures(predicted: Prediction, chosen: frozenset[int]) -> tuple[float, float, float, float]:
    shared = len(chosen & set(predicted))
    f_score, hit = 2 * shared / (len(set(predicted)) + len(chosen)), float(shared > 0)
    return (f_score + hit) / 2, f_score, hit, float(predicted[0] in chosen)


def consistency(subject: Subject) -> float:
    """Give the share of the yes-or-no decisions on actions that a person kept when asked again, or 1 if never asked."""
    repeated = [(len(c.chosen ^ c.again), len(c.scenario.actions)) for c in subject.cases if c.again is not None]
    return 1 - sum(changed for changed, _ in repeated) / sum(asked for _, asked in repeated) if repeated else 1.0


class Scorer:
    """Scores predictors on the same cases, so that their differences are paired."""

    def __init__(self, subjects: Sequence[Subject], split: Split = "test") -> None:
        self.subjects, self._split = [subject for subject in subjects if subject.of(split)], split
        self._weights = np.array([consistency(subject) for subject in self.subjects])
        if not self._weights.any():
            raise InputError(f"Nobody has made a usable choice in a {split} scenario yet.")
        self.over_people = np.count_nonzero(self._weights) > 1

    def outcomes(self, predictor: Predictor) -> list[Floats]:
        """Return each person's figures, shaped (cases, figures)."""
        return [
            np.array([np.mean([figures(p, c.chosen) for p in predictor(s, c)], axis=0) for c in s.of(self._split)])
            for s in self.subjects
        ]

    def overall(self, outcomes: Sequence[Floats], limits: Limits = SHARE) -> dict[str, Any]:
        """Give each figure with its interval: over people, or over the scenarios of the only one who counts."""
        if not self.over_people:
            return _over_scenarios(outcomes[int(self._weights.argmax())], limits)
        means = zip(FIGURES, np.transpose([own.mean(axis=0) for own in outcomes]).tolist(), strict=True)
        return {name: weighted_estimate(column, self._weights.tolist(), limits) for name, column in means}

    def repeats(self, rival: Predictor) -> dict[str, Any] | None:
        """Give the F-score of people's second choices against their first, and of `rival` in the same scenarios."""
        repeated = [[(s, case) for case in s.cases if case.again is not None] for s in self.subjects]
        scores = [
            np.mean([(_f_score([list(c.again or ())], c), _f_score(rival(s, c), c)) for s, c in own], axis=0)
            for own in repeated
            if own
        ]
        if not scores:
            return None
        (own, theirs), equal = np.transpose(scores), [1.0] * len(scores)
        parts = {"own": (own, SHARE), "majority": (theirs, SHARE), "lead": (own - theirs, (-1.0, 1.0))}
        return {name: weighted_estimate(part.tolist(), equal, limits) for name, (part, limits) in parts.items()}

    def by_person(self, outcomes: Sequence[Floats]) -> list[dict[str, Any]]:
        return [
            {"id": subject.person.id, "scenarios": len(own), "consistency": float(weight)} | _over_scenarios(own, SHARE)
            for subject, own, weight in zip(self.subjects, outcomes, self._weights, strict=True)
        ]


def read_predictions(path: Path, dataset: Dataset, subjects: Sequence[Subject]) -> Predictor:
    """Read a file of predictions. Every test case needs one, so that leaving out the hard ones cannot help."""
    source, known = Rows(path, ("person", "scenario", "predicted")), dict[tuple[str, str], Prediction]()
    people = dataset.people()
    spellings = {"person": Spellings(people), "scenario": Spellings(dataset.scenarios)}
    for where, row in source.rows:
        with source.checking(where):
            person, name = (spelt(row.get(key), key) for key, spelt in spellings.items())
            if person not in people or name not in dataset.scenarios:
                raise InputError(f"the data set has no person {person[:60]!r}, or no scenario {name[:60]!r}.")
            numbers = action_numbers(row.get("predicted"), dataset.scenarios[name].actions, "predicted")
            if known.setdefault((person, name), predicted := [number - 1 for number in numbers]) != predicted:
                raise InputError("an earlier row has another prediction for this person and scenario.")
    source.refuse_if_faulty()
    wanted = [(subject.person.id, case.scenario.id) for subject in subjects for case in subject.of("test")]
    if missing := [key for key in wanted if key not in known]:
        raise InputError(f"{path} lacks {len(missing)} of the {len(wanted)} test cases, such as {missing[0]}.")
    return lambda subject, case: [known[subject.person.id, case.scenario.id]]


def _f_score(predictions: Sequence[Prediction], case: Case) -> float:
    return float(np.mean([figures(predicted, case.chosen)[1] for predicted in predictions]))


def _over_scenarios(rows: Floats, limits: Limits) -> dict[str, Estimate | None]:
    columns = zip(FIGURES, rows.T.tolist(), strict=True)
    return {name: estimate(column, range(len(rows)), limits) for name, column in columns}
