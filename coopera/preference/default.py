"""The default predictor: a sum of similar examples, the person's general taste, and the model's likelihoods."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from sklearn.linear_model import ridge_regression

from coopera.models.base import Embedder, Floats
from coopera.preference.action_scorer import ActionScorer
from coopera.preference.baselines import Examples, liked
from coopera.preference.dataset import Case, Scenario, Subject
from coopera.preference.dimensions import standing_out

_RETRIEVED_CHARACTERS = 400
_MODEL_WEIGHT = 0.04  # what a unit of log-likelihood is worth in cosine
_TASTE_WEIGHTS = (0, 0.3, 1, 3)
_HELD_OUT = 4  # one support scenario in this many


class Taste:
    """Which kinds of action a person chooses, whatever the scenario: a ridge regression on their embeddings."""

    def __init__(self, embedder: Embedder, cases: Sequence[Case]) -> None:
        self._embedder, self._direction = embedder, None
        if cases:
            actions = np.concatenate([self._centred(case.scenario) for case in cases])
            chosen = [index in case.chosen for case in cases for index in range(len(case.scenario.actions))]
            self._direction = ridge_regression(actions, np.array(chosen, float), alpha=1)

    def of(self, scenario: Scenario) -> Floats:
        return np.zeros(len(scenario.actions)) if self._direction is None else self._centred(scenario) @ self._direction

    def _centred(self, scenario: Scenario) -> Floats:
        vectors = self._embedder.embed(scenario.actions)
        return vectors - vectors.mean(axis=0)


class DefaultPredictor:
    def __init__(self, embedder: Embedder, reader: ActionScorer, subjects: Sequence[Subject]) -> None:
        self._embedder, self._reader, self._examples = embedder, reader, Examples(embedder)
        self._tastes = {subject.person.id: Taste(embedder, subject.of("support")) for subject in subjects}
        self.taste_weight = self._weigh_taste(subjects)

    def top(self, subject: Subject, scenario: Scenario) -> int:
        examples = self._examples.nearest_first(subject, scenario)
        lengths = accumulate(len(e.scenario.description) + len("".join(liked(e))) for e in examples)
        shown = examples[: max(1, sum(length <= _RETRIEVED_CHARACTERS for length in lengths))]
        profile, in_order = standing_out(subject.person.profile, "full"), [c for c in subject.cases if c in shown]
        scores = self._examples.support(examples, scenario)
        scores += self.taste_weight * self._tastes[subject.person.id].of(scenario)
        scores += _MODEL_WEIGHT * self._reader.by_examples(scenario, profile, in_order, image=True)
        return int(scores.argmax())

    def _weigh_taste(self, subjects: Sequence[Subject]) -> float:
        """Choose the taste's weight on held-out support cases: it carries over in some data sets only."""
        hits = np.zeros(len(_TASTE_WEIGHTS))
        for support in (subject.of("support") for subject in subjects):
            rest = [case for index, case in enumerate(support) if index % _HELD_OUT]
            taste = Taste(self._embedder, rest)
            for case in support[::_HELD_OUT]:
                near, liking = self._examples.support(rest, case.scenario), taste.of(case.scenario)
                hits += [int((near + weight * liking).argmax()) in case.chosen for weight in _TASTE_WEIGHTS]
        return _TASTE_WEIGHTS[int(hits.argmax())]
