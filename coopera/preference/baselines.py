"""Predictors that need no language model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax
from sklearn.preprocessing import normalize

from coopera.models.base import Embedder, Floats
from coopera.preference.dataset import Case, Scenario, Subject
from coopera.preference.others import Others
from coopera.preference.scoring import Prediction, Predictor

_SAME_ACTION = 0.05  # the scale, in cosine, on which an action stops counting as the one that was chosen
_ROUNDING = 1e-5  # cosines that differ by less are equal: which is the larger depends on the CPU


def chance(subject: Subject, case: Case) -> list[Prediction]:
    return [[action] for action in range(len(case.scenario.actions))]


def every_action(subject: Subject, case: Case) -> list[Prediction]:
    """Predict all the actions, in every rotation, so that each is first equally often."""
    actions = list(range(len(case.scenario.actions)))
    return [actions[turn:] + actions[:turn] for turn in actions]


def majority(others: Others) -> Predictor:
    """Take what most of the other people chose here. If nobody else was asked, take this person's usual action."""

    def predict(subject: Subject, case: Case) -> list[Prediction]:
        actions, votes = case.scenario.actions, others.choices(subject.person, case.scenario)
        chosen = [actions[action] for _, some in votes for action in some]
        counts = Counter(chosen or [text for example in _examples(subject, case.scenario) for text in liked(example)])
        most = max(counts[text] for text in actions)
        return [[action] for action, text in enumerate(actions) if counts[text] == most]

    return predict


class Examples:
    """What a person's support choices say about another scenario."""

    def __init__(self, embedder: Embedder) -> None:
        self._embed = embedder.embed

    def copy_nearest(self, subject: Subject, case: Case) -> list[Prediction]:
        """Take the action most like one chosen in the nearest example. Those that tie are taken equally often."""
        if not (examples := _examples(subject, case.scenario)):
            return chance(subject, case)
        vectors = self._embed([case.scenario.description, *(example.scenario.description for example in examples)])
        nearest = [examples[index] for index in _highest(vectors[1:] @ vectors[0])]
        return [[action] for action in _highest(self._likeness(nearest, case.scenario).max(axis=0))]

    def support(self, examples: Sequence[Case], scenario: Scenario) -> Floats:
        """Score each action by how similar the scenario is to the examples in which a similar action was chosen."""
        if not examples:
            return np.zeros(len(scenario.actions))
        shares = softmax(self._likeness(examples, scenario) / _SAME_ACTION, axis=1)
        vectors = self._embed([scenario.description, *(example.scenario.description for example in examples)])
        vectors = normalize(vectors - vectors[1:].mean(axis=0))  # what all descriptions share says nothing
        middles = shares.T @ vectors[1:]
        return middles @ vectors[0] / np.maximum(np.linalg.norm(middles, axis=1), 1)

    def _likeness(self, examples: Sequence[Case], scenario: Scenario) -> Floats:
        """Say how near each action is to one that was chosen, shaped (examples, actions)."""
        cosines = self._embed([text for one in examples for text in liked(one)]) @ self._embed(scenario.actions).T
        return np.maximum.reduceat(cosines, np.cumsum([0, *(len(one.chosen) for one in examples[:-1])]))


def liked(case: Case) -> list[str]:
    return [case.scenario.actions[action] for action in sorted(case.chosen)]


def _examples(subject: Subject, scenario: Scenario) -> list[Case]:
    return [case for case in subject.of("support") if case.scenario.id != scenario.id]


def _highest(cosines: Floats) -> list[int]:
    return np.flatnonzero(cosines >= cosines.max() - _ROUNDING).tolist()
