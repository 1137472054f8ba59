"""Puts the predictors and the profile conditions side by side on a data set's test scenarios."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from coopera.errors import InputError, unknown
from coopera.models.base import Embedder, Floats
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer
from coopera.preference.baselines import Examples, chance, every_action, majority
from coopera.preference.conditions import Conditions, Track
from coopera.preference.dataset import Dataset, Subject
from coopera.preference.default import STEPS, DefaultPredictor, Fitted
from coopera.preference.others import Others
from coopera.preference.rows import Spellings
from coopera.preference.scoring import Predictor, Scorer
from coopera.preference.similarity import trait_similarity
from coopera.preference.users_predictor import load_class, run_class


class Evaluation:
    def __init__(
        self, dataset: Dataset, models: Models, track: Track = lambda things, doing: things, people: Sequence[str] = ()
    ) -> None:
        """With `people`, only they are tested. The others' choices can still be drawn on."""
        self._dataset, self._models, self._track = dataset, models, track
        self.subjects = dataset.subjects()
        self._named, self._others = _named(self.subjects, people), Others(self.subjects)
        self._scorer = Scorer(self._named)
        self.tested = self._scorer.subjects
        self._used: set[str] = set()
        """The roles whose models were needed."""

    def summary(self, name: str, predictor: Predictor, more: dict[str, Predictor] | None = None) -> dict[str, Any]:
        """Score a predictor beside the baselines, with its lead over each."""
        plain = {"majority": majority(self._others), "all actions": every_action, "chance": chance}
        predictors = {name: predictor, **(more or {}), **plain}
        outcomes = {key: self._scorer.outcomes(one) for key, one in predictors.items()}
        rows = [{"name": k, **self._row(own), **self._gap("lead", outcomes[name], own)} for k, own in outcomes.items()]
        return {
            **{figure: rows[0][figure]["mean"] for figure in ("f_score", "pas", "accuracy")},
            "dataset": self._dataset.about.name,
            "credit": self._dataset.about.credit,
            "people": len(self.tested),
            "model_labelled": sum(subject.person.model_labelled for subject in self.tested),
            "test_choices": sum(len(subject.of("test")) for subject in self.tested),
            "resampled": "people" if self._scorer.over_people else "scenarios",
            "predictors": rows,
            "repeats": self._scorer.repeats(plain["majority"]),
            "steps": [],
            "conditions": [],
            "trait_similarity": trait_similarity(self._named),
        }

    def run(self, predictor: str = "default", *, conditions: bool = True) -> dict[str, Any]:
        result = self._run_default() if predictor == "default" else self.summary(*self._make(predictor))
        if conditions:
            outcomes = {key: self._scorer.outcomes(one) for key, one in self._conditions.all().items()}
            result["conditions"] = [
                {
                    "name": name,
                    "image": image,
                    **self._row(own),
                    **self._gap("gain", own, outcomes["no profile", image]),
                }
                for (name, image), own in outcomes.items()
            ]
            result["best_profiles"] = self._conditions.best_profiles
        return result | {"models": {role: self._models.specs[role] for role in sorted(self._used)}}

    def _run_default(self) -> dict[str, Any]:
        """Score it, and show what each of its sources adds to those before."""
        default = DefaultPredictor(self._embedder, self._dataset, self._others)
        steps: dict[str, Fitted] = {name: default.fit(self.tested, sources) for name, sources in STEPS.items()}
        whole, nearest = list(steps.values())[-1], Examples(self._embedder).copy_nearest
        outcomes = [self._scorer.outcomes(step) for step in steps.values()]
        rows = [
            {"name": name, **self._row(own), **self._gap("gain", own, before)}
            for name, (before, own) in zip(steps, pairwise([outcomes[0], *outcomes]), strict=True)
        ]
        result = self.summary("default", whole, {"nearest example": nearest})
        return result | {"steps": rows, "taste_weight": float(whole.weights[1])}

    def _make(self, spec: str) -> tuple[str, Predictor]:
        built_in: dict[str, Callable[[], Predictor]] = {
            "reader": lambda: self._conditions.full(),
            "nearest-example": lambda: Examples(self._embedder).copy_nearest,
            "majority": lambda: majority(self._others),
            "all-actions": lambda: every_action,
            "chance": lambda: chance,
        }
        if make := built_in.get(spec.replace(" ", "-")):
            return spec.replace("-", " "), make()
        if not all(spec.rpartition(":")):
            advice = "Give your own as FILE.py:Class or package.module:Class."
            raise InputError(f"{unknown('predictor', spec, ['default', *built_in])} {advice}")
        return spec, run_class(load_class(spec), self._dataset, self._others, self.tested, self._track)

    def _row(self, outcomes: list[Floats]) -> dict[str, Any]:
        return {**self._scorer.overall(outcomes), "people": self._scorer.by_person(outcomes)}

    def _gap(self, key: str, ours: list[Floats], theirs: list[Floats]) -> dict[str, Any]:
        """Give a paired difference in PAS under `key`, and that in F-score beside it."""
        gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
        found = {} if ours is theirs else self._scorer.overall(gaps, (-1.0, 1.0))
        return {f"f_score_{key}": found.get("f_score"), key: found.get("pas")}

    @cached_property
    def _embedder(self) -> Embedder:
        self._used.add("embedder")
        return self._models.embedder

    @cached_property
    def _conditions(self) -> Conditions:
        self._used.add("vision")
        reader = ActionScorer(self._models.cached("vision"), self._dataset)
        return Conditions(reader, self.subjects, self.tested, self._track)


def _named(subjects: Sequence[Subject], people: Sequence[str]) -> list[Subject]:
    spelt = Spellings(known := [subject.person.id for subject in subjects])
    names = [spelt(name, "person") for name in people]
    if strangers := [name for name in names if name not in known]:
        raise unknown("person", strangers[0], known)
    return [subject for subject in subjects if not names or subject.person.id in names]
