"""Induces each person's rules on their support scenarios, and measures the gain on the rest."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from coopera.errors import InputError
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer
from coopera.preference.baselines import liked
from coopera.preference.dataset import SUPPORT_SCENARIOS, Case, Dataset, Subject
from coopera.preference.dimensions import in_words
from coopera.preference.evaluation import Evaluation, Track
from coopera.preference.scoring import Predictor, figures
from coopera.robot.rules import Miss, Reviewer, Rule
from coopera.seeds import derive_seed

_REVIEWS_A_ROUND, _KEPT = 2, 6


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
        people, before, after = [], dict[str, dict[str, int]](), dict[str, dict[str, int]]()
        for subject in track(self._subjects, "Inducing each person's rules"):
            name, (rules, scores) = subject.person.id, self._induce(subject)
            before[name] = self._predict(subject, (), subject.of("test"))
            after[name] = self._predict(subject, rules, subject.of("test")) if rules else before[name]
            people.append({"id": name, "rules": [rule.model_dump() for rule in rules], "support_pas": scores})
        result = self._evaluation.summary("with rules", _stored(after), {"without rules": _stored(before)})
        models = {role: self._models.specs[role] for role in ("vision", "embedder")}
        return result | {"gain": result["predictors"][1]["lead"], "induced": people, "models": models}

    def _induce(self, subject: Subject) -> tuple[tuple[Rule, ...], list[float]]:
        """Return the rules, and the support's PAS before and after each round. A round that does not help is undone."""
        rules: tuple[Rule, ...] = ()
        if not (cases := subject.of("support")[: self._support]):
            return rules, []
        tops = self._predict(subject, rules, cases)
        scores = [_pas(tops, cases)]
        for number in range(self._rounds):
            wrong = [(c.scenario, tops[c.scenario.id], liked(c)) for c in cases if tops[c.scenario.id] not in c.chosen]
            misses = [Miss(one.description, one.actions[top], " or ".join(wanted)) for one, top, wanted in wrong]
            revised = self._reviewer.revise(rules, misses, derive_seed(self._seed, subject.person.id, number))
            if revised != rules and _pas(tried := self._predict(subject, revised, cases), cases) > scores[-1]:
                rules, tops = revised, tried
            scores.append(_pas(tops, cases))
        return rules, scores

    def _predict(self, subject: Subject, rules: Sequence[Rule], cases: Sequence[Case]) -> dict[str, int]:
        lines = [in_words(subject.person.profile, "full").strip(), *(rule.in_words() for rule in rules)]
        advice = "".join(f"{line}\n" for line in lines if line)
        return {case.scenario.id: int(self._reader.by_advice(case.scenario, advice).argmax()) for case in cases}


def _pas(tops: dict[str, int], cases: Sequence[Case]) -> float:
    return fmean(figures([tops[case.scenario.id]], case.chosen)[0] for case in cases)


def _stored(tops: dict[str, dict[str, int]]) -> Predictor:
    return lambda subject, case: [[tops[subject.person.id][case.scenario.id]]]
