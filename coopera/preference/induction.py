"""Induces each person's rules on their support scenarios, and sets them against as many plain examples on the rest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from coopera.errors import InputError
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer, as_examples
from coopera.preference.baselines import liked
from coopera.preference.conditions import Tops, Track, stored
from coopera.preference.dataset import SUPPORT_SCENARIOS, Case, Dataset, Subject
from coopera.preference.dimensions import in_words
from coopera.preference.evaluation import Evaluation
from coopera.preference.scoring import figures
from coopera.robot.rules import Miss, Reviewer, Rule
from coopera.seeds import derive_seed

_REVIEWS_A_ROUND, _KEPT = 2, 6


class _Scores(NamedTuple):
    pas: float
    f_score: float


class Induction:
    def __init__(
        self,
        dataset: Dataset,
        models: Models,
        *,
        rounds: int = 5,
        support: int = SUPPORT_SCENARIOS,
        seed: int = 0,
        people: Sequence[str] = (),
    ) -> None:
        self._rounds, self._support, self._seed = rounds, support, seed
        self._evaluation = Evaluation(dataset, models, people=people)
        self._subjects = self._evaluation.tested
        if not any(subject.of("support") for subject in self._subjects):
            raise InputError("Rules are induced from support scenarios, and nobody who is tested has chosen in one.")
        self._models, self._reviewer = models, Reviewer(models, reviews=_REVIEWS_A_ROUND, limit=_KEPT)
        self._reader = ActionScorer(models.cached("vision"), dataset)

    def run(self, track: Track = lambda things, doing: things) -> dict[str, Any]:
        people, tops = [], defaultdict[str, Tops](dict)
        for subject in track(self._subjects, "Inducing each person's rules"):
            name, (rules, scores) = subject.person.id, self._induce(subject)
            dice, support = np.random.default_rng(derive_seed(self._seed, name)), self._support_of(subject)
            examples = as_examples([support[index] for index in dice.permutation(len(support))[: len(rules)]])
            plain = tops["without rules"][name] = self._predict(subject, [], subject.of("test"))
            for key, advice in {"with rules": _in_words(rules), "with examples": examples}.items():
                tops[key][name] = self._predict(subject, advice, subject.of("test")) if advice else plain
            rounds = {"support_pas": [pas for pas, _ in scores], "support_f_score": [f for _, f in scores]}
            people.append({"id": name, "rules": [rule.model_dump() for rule in rules], **rounds})
        ruled, rest = stored(tops.pop("with rules")), {key: stored(own) for key, own in tops.items()}
        result = self._evaluation.summary("with rules", ruled, rest)
        gains = {"f_score_gain": result["predictors"][1]["f_score_lead"], "gain": result["predictors"][1]["lead"]}
        models = {role: self._models.specs[role] for role in ("vision", "embedder")}
        return result | gains | {"induced": people, "models": models}

    def _induce(self, subject: Subject) -> tuple[tuple[Rule, ...], list[_Scores]]:
        """Return the rules, and the support's scores before and after each round. One that does not help is undone."""
        rules: tuple[Rule, ...] = ()
        if not (cases := self._support_of(subject)):
            return rules, []
        tops = self._predict(subject, [], cases)
        scores = [_score(tops, cases)]
        for number in range(self._rounds):
            wrong = [(c.scenario, tops[c.scenario.id], liked(c)) for c in cases if tops[c.scenario.id] not in c.chosen]
            misses = [Miss(one.description, one.actions[top], " or ".join(wanted)) for one, top, wanted in wrong]
            revised = self._reviewer.revise(rules, misses, derive_seed(self._seed, subject.person.id, number))
            tried = tops if revised == rules else self._predict(subject, _in_words(revised), cases)
            if _score(tried, cases).f_score > scores[-1].f_score:
                rules, tops = revised, tried
            scores.append(_score(tops, cases))
        return rules, scores

    def _support_of(self, subject: Subject) -> list[Case]:
        return subject.of("support")[: self._support]

    def _predict(self, subject: Subject, advice: Sequence[str], cases: Sequence[Case]) -> dict[str, int]:
        profile = in_words(subject.person.profile, "full").strip()
        return self._reader.by_advice([case.scenario for case in cases], [profile, *advice])


def _in_words(rules: Sequence[Rule]) -> list[str]:
    return [rule.in_words() for rule in rules]


def _score(tops: dict[str, int], cases: Sequence[Case]) -> _Scores:
    return _Scores(*np.mean([figures([tops[case.scenario.id]], case.chosen)[:2] for case in cases], axis=0).tolist())
