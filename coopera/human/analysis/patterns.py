"""Measures how distinct, how orderly and how repetitive people's days are, from their text and their items."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GroupKFold

from coopera.human.plans import HumanDay
from coopera.human.profile import Profile
from coopera.models.base import Embedder, Floats

Figure = dict[str, float | None]
"""One analysis's result: its value, the values of its controls, and the number of `cases` that it was measured on."""

_SHUFFLES = 20
_CHOICES = 5


def intentions_of(day: HumanDay) -> list[str]:
    return [plan.intention for plan in day.hours if plan.tasks]


def identification(days: Sequence[HumanDay], embedder: Embedder, own_homes: Mapping[str, str]) -> dict[str, Figure]:
    """Measure how well one day identifies a human, in any home and in a home that was left out of training.

    To test on day N, every day N is left out of training, because a person plans that day much alike in every home.
    """
    vectors, humans = _day_vectors(days, embedder), np.array([day.human_id for day in days])
    away, numbers = np.array([d.home_id != own_homes[d.human_id] for d in days]), np.array([d.day for d in days])

    def right(labels: NDArray[np.str_], train: NDArray[np.bool_], test: NDArray[np.bool_]) -> list[bool]:
        classifier = LogisticRegression(C=100, class_weight="balanced", max_iter=500)
        return list(classifier.fit(vectors[train], labels).predict(vectors[test]) == humans[test])

    def figure(known: NDArray[np.bool_], asked: NDArray[np.bool_]) -> Figure:
        folds = [(known & (numbers != number), asked & (numbers == number)) for number in sorted(set(numbers))]
        if not (folds := [(train, test) for train, test in folds if test.any() and len(set(humans[train])) > 1]):
            return {"accuracy": None, "shuffled_labels": None, "cases": 0}
        rng, again = np.random.default_rng(0), folds * math.ceil(_SHUFFLES / len(folds))
        hits = [hit for train, test in folds for hit in right(humans[train], train, test)]
        control = [hit for train, test in again for hit in right(rng.permutation(humans[train]), train, test)]
        return {"accuracy": fmean(hits), "shuffled_labels": fmean(control), "cases": len(hits)}

    every = np.ones(len(days), bool)
    return {"identify_day": figure(every, every), "identify_in_unseen_home": figure(~away, away)}


def profile_matching(days: Sequence[HumanDay], profiles: Mapping[str, Profile], embedder: Embedder) -> Figure:
    """Match each day to the nearest persona, with no training."""
    personas = embedder.embed([profile.persona for profile in profiles.values()])
    chosen = (_day_vectors(days, embedder) @ (personas - personas.mean(axis=0)).T).argmax(axis=1)
    truth = np.array([list(profiles).index(day.human_id) for day in days])
    shifted = (truth + 1) % len(profiles)
    return {"accuracy": fmean(chosen == truth), "shifted_pairing": fmean(chosen == shifted), "cases": len(days)}


def next_intention(days: Sequence[HumanDay], embedder: Embedder) -> Figure:
    """Given three intentions, pick the next among five choices. The wrong four are other hours of the same day."""
    contexts, choices, groups, rng = [], [], [], np.random.default_rng(0)
    for group, day in enumerate(days):
        vectors = embedder.embed(intentions_of(day))
        for hour in range(3, len(vectors)) if len(vectors) >= 3 + _CHOICES else ():
            others = rng.permutation([other for other in range(len(vectors)) if not hour - 3 <= other <= hour])
            contexts.append(vectors[hour - 3 : hour].ravel())
            choices.append(vectors[[*others[: _CHOICES - 1], hour]])
            groups.append(group)
    if len(set(groups)) < 2:
        return {"accuracy": None, "shuffled_contexts": None, "cases": 0}
    options = np.array(choices)

    def accuracy(given: Floats) -> float:
        hits: list[bool] = []
        for train, test in GroupKFold(min(5, len(set(groups)))).split(given, groups=groups):
            guesses = Ridge(alpha=3).fit(given[train], options[train, -1]).predict(given[test])
            fit = np.einsum("hd,hcd->hc", guesses - options[train, -1].mean(axis=0), options[test])
            hits += list(fit.argmax(axis=1) == _CHOICES - 1)
        return fmean(hits)

    given = np.array(contexts)
    return {"accuracy": accuracy(given), "shuffled_contexts": accuracy(rng.permutation(given)), "cases": len(given)}


def repetition(days: Sequence[HumanDay]) -> Figure:
    """Return the assist F1 of a robot that always delivers what was needed in the same hour of the day before."""
    known = {(day.human_id, day.home_id, day.day): day for day in days}
    own, others = [], []
    for (human, home, number), day in known.items():
        if (human, home, number - 1) in known:
            before = {who: past for (who, where, when), past in known.items() if (where, when) == (home, number - 1)}
            own.append(_overlap(before.pop(human), day))
            others += [_overlap(past, day) for past in before.values()]
    mine, theirs = (fmean(some) if some else None for some in (own, others))
    return {"assist_f1": mine, "another_humans_yesterday": theirs, "cases": len(own)}


def repairs(days: Sequence[HumanDay]) -> Figure:
    """Count how often in 100 hours the planner refused or changed a proposal, by cause."""
    plans = [plan for day in days for plan in day.hours]
    counts = sum((Counter(plan.repairs) for plan in plans), Counter({"hour skipped": sum(not p.tasks for p in plans)}))
    return {**{cause: 100 * count / len(plans) for cause, count in counts.most_common()}, "cases": len(plans)}


def _overlap(offered: HumanDay, needed: HumanDay) -> float:
    offers, needs = ({(p.hour, t.item, t.target) for p in d.hours for t in p.tasks[1:]} for d in (offered, needed))
    return 2 * len(offers & needs) / (len(offers) + len(needs))


def _day_vectors(days: Sequence[HumanDay], embedder: Embedder) -> Floats:
    vectors = np.array([embedder.embed(intentions_of(day)).mean(axis=0) for day in days])
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
