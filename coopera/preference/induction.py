"""Has the vision model write rules from its errors on each person's support scenarios, and tests the rules.

As a control, the model also predicts the test scenarios from as many plain examples as there are rules.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from coopera.errors import InputError
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer, as_examples
from coopera.preference.conditions import LikeliestActions, as_predictor
from coopera.preference.dataset import Case, Subject
from coopera.preference.dimensions import in_words
from coopera.preference.evaluation import Evaluation
from coopera.preference.scoring import Figures, figures
from coopera.preference.tracking import Track
from coopera.robot.rules import Miss, Reviewer, Rule
from coopera.seeds import derive_seed

_REVIEWS_A_ROUND, _RULES_KEPT = 2, 6


class Induction:
    """`rounds` is how often a person's errors are reviewed, and `support` the most scenarios to learn from."""

    def __init__(self, evaluation: Evaluation, models: Models, *, rounds: int, support: int, seed: int) -> None:
        if not any(subject.of("support") for subject in evaluation.tested):
            raise InputError("Rules are induced from support scenarios, and nobody who is tested has chosen in one.")
        self._evaluation, self._models = evaluation, models
        self._rounds, self._support, self._seed = rounds, support, seed
        self._reviewer = Reviewer(models, reviews=_REVIEWS_A_ROUND, limit=_RULES_KEPT)
        self._reader = ActionScorer(models.cached("vision"), evaluation.dataset)

    def run(self, track: Track) -> dict[str, Any]:
        likeliest: dict[str, LikeliestActions] = {"with rules": {}, "without rules": {}, "with examples": {}}
        induced = []
        for subject in track(self._evaluation.tested, "Inducing each person's rules"):
            person, support, test = subject.person.id, subject.of("support")[: self._support], subject.of("test")
            rules, by_round = self._induce(subject, support)
            drawn = np.random.default_rng(derive_seed(self._seed, person)).permutation(len(support))[: len(rules)]
            advice = {"with rules": _in_words(rules), "with examples": as_examples([support[n] for n in drawn])}
            unadvised = likeliest["without rules"][person] = self._predict(subject, [], test)
            for name, lines in advice.items():
                likeliest[name][person] = self._predict(subject, lines, test) if lines else unadvised
            induced.append(
                {
                    "id": person,
                    "rules": [rule.model_dump() for rule in rules],
                    "support_pas": [scores.pas for scores in by_round],
                    "support_f_score": [scores.f_score for scores in by_round],
                }
            )
        result = self._evaluation.result({name: as_predictor(own) for name, own in likeliest.items()})
        without_rules = result["predictors"][1]
        return result | {
            "f_score_gain": without_rules["f_score_lead"],
            "gain": without_rules["lead"],
            "induced": induced,
            "models": {role: self._models.specs[role] for role in ("vision", "embedder")},
        }

    def _induce(self, subject: Subject, support: Sequence[Case]) -> tuple[tuple[Rule, ...], list[Figures]]:
        """Return the rules, and the scores on the support at the start and after each round.

        A round's new rules are kept only if they raise the F-score.
        """
        rules: tuple[Rule, ...] = ()
        if not support:
            return rules, []
        predicted = self._predict(subject, [], support)
        by_round = [_mean_figures(predicted, support)]
        for number in range(self._rounds):
            seed = derive_seed(self._seed, subject.person.id, number)
            revised = self._reviewer.revise(rules, _misses(predicted, support), seed)
            if revised != rules:
                tried = self._predict(subject, _in_words(revised), support)
                if _mean_figures(tried, support).f_score > by_round[-1].f_score:
                    rules, predicted = revised, tried
            by_round.append(_mean_figures(predicted, support))
        return rules, by_round

    def _predict(self, subject: Subject, advice: Sequence[str], cases: Sequence[Case]) -> dict[str, int]:
        profile = in_words(subject.person.profile, "full").strip()
        return self._reader.by_advice([case.scenario for case in cases], [profile, *advice])


def _misses(predicted: dict[str, int], cases: Sequence[Case]) -> list[Miss]:
    misses = []
    for case in cases:
        if (action := predicted[case.scenario.id]) not in case.chosen:
            scenario = case.scenario
            misses.append(Miss(scenario.description, scenario.actions[action], " or ".join(case.chosen_actions)))
    return misses


def _in_words(rules: Sequence[Rule]) -> list[str]:
    return [rule.in_words() for rule in rules]


def _mean_figures(predicted: dict[str, int], cases: Sequence[Case]) -> Figures:
    return Figures(*np.mean([figures([predicted[case.scenario.id]], case.chosen) for case in cases], axis=0).tolist())
