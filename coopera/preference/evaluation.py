"""Puts the predictors and the profile conditions side by side on a data set's test scenarios."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from coopera.errors import unknown
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer
from coopera.preference.baselines import Examples, chance, every_action, majority
from coopera.preference.dataset import Case, Dataset, Subject
from coopera.preference.default import DefaultPredictor
from coopera.preference.dimensions import DIMENSIONS, in_words, positions
from coopera.preference.scoring import Predictor, Scorer
from coopera.preference.similarity import trait_similarity

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Shows the progress through a list."""
SHOWN_EXAMPLES = 20


class Evaluation:
    def __init__(
        self, dataset: Dataset, models: Models, track: Track = lambda things, doing: things, people: Sequence[str] = ()
    ) -> None:
        """With `people`, only they are tested. The others still count towards the majority."""
        self._dataset, self._models, self._track = dataset, models, track
        self.subjects = dataset.subjects()
        self._scorer = Scorer(_named(self.subjects, people))
        self.tested = self._scorer.subjects
        self._tops = defaultdict[tuple[str, bool], dict[tuple[str, str], int]](dict)
        """By condition and by whether the image was shown: the top action for each person and scenario."""

    def summary(self, name: str, predictor: Predictor, more: dict[str, Predictor] | None = None) -> dict[str, Any]:
        """Score a predictor beside the baselines, with its lead over each."""
        plain = {"majority": majority(self.subjects), "all actions": every_action, "chance": chance}
        predictors = {name: predictor, **(more or {}), **plain}
        outcomes = {key: self._scorer.outcomes(one) for key, one in predictors.items()}
        rows = [{"name": k, **self._row(own), "lead": self._gap(outcomes[name], own)} for k, own in outcomes.items()]
        return {
            "pas": rows[0]["pas"]["mean"],
            "accuracy": rows[0]["accuracy"]["mean"],
            "dataset": self._dataset.about.name,
            "credit": self._dataset.about.credit,
            "people": len(self.tested),
            "model_labelled": sum(subject.person.model_labelled for subject in self.tested),
            "test_choices": sum(len(subject.of("test")) for subject in self.tested),
            "resampled": "people" if self._scorer.over_people else "scenarios",
            "predictors": rows,
            "conditions": [],
            "trait_similarity": trait_similarity(self.subjects),
        }

    def run(self, *, conditions: bool = True) -> dict[str, Any]:
        self._read_scenarios(self._conditions() if conditions else [])
        nearest = Examples(self._models.embedder).copy_nearest
        result = self.summary("default", self._stored("default", True), {"nearest example": nearest})
        result["taste_weight"] = self._default.taste_weight
        if conditions:
            self._read_examples()
            best = self._choose_best()
            outcomes = {key: self._scorer.outcomes(self._stored(*key)) for key in self._tops if key[0] != "default"}
            result["conditions"] = [
                {"name": name, "image": image, **self._row(own), "gain": self._gap(own, outcomes["no profile", image])}
                for (name, image), own in sorted(outcomes.items(), key=lambda entry: entry[0][1])
            ]
            result["best_profiles"] = best
        return result | {"models": {role: self._models.specs[role] for role in ("vision", "embedder")}}

    def _conditions(self) -> list[str]:
        """List the profile conditions, without the dimensions that nobody's profile has."""
        known = np.isfinite([positions(subject.person.profile) for subject in self.tested]).sum(axis=0)
        full = any(in_words(subject.person.profile, "full") for subject in self.tested) or known.any()
        dimensions = [name for name, has in zip(DIMENSIONS, known, strict=True) if has]
        return ["no profile", *dimensions, *["full"] * int(full)]

    def _read_scenarios(self, conditions: list[str]) -> None:
        """Find the top action under each condition. Support scenarios, which choose the best profile, get no image."""
        meetings = defaultdict[str, list[tuple[Subject, Case]]](list)
        for subject in self.tested:
            for case in subject.cases if len(conditions) > 1 else subject.of("test"):
                meetings[case.scenario.id].append((subject, case))
        pictured = any(case.scenario.image for subject in self.tested for case in subject.of("test"))
        for met in self._track(list(meetings.values()), "Reading the scenarios"):
            scenario = met[0][1].scenario
            words = {(name, s.person.id): in_words(s.person.profile, name) for name in conditions for s, _ in met}
            for image in (False, True) if pictured and scenario.split == "test" else (False,):
                scores = self._reader.by_profile(scenario, list(words.values()), image=image) if words else {}
                for (name, person), text in words.items():
                    self._tops[name, image][person, scenario.id] = int(scores[text].argmax())
            for subject, _ in met if scenario.split == "test" else ():
                self._tops["default", True][subject.person.id, scenario.id] = self._default.top(subject, scenario)

    def _read_examples(self) -> None:
        """Find the top action given a person's examples. With no image, the examples stay a cached prefix."""
        for subject in self._track(self.tested, "Reading each person's examples"):
            for case in subject.of("test"):
                shown = subject.of("support")[:SHOWN_EXAMPLES]
                scores = self._reader.by_examples(case.scenario, "", shown, image=False)
                self._tops["examples", False][subject.person.id, case.scenario.id] = int(scores.argmax())

    def _choose_best(self) -> dict[str, str]:
        """Give each person the profile under which their support choices were predicted best. Ties go to `full`."""
        names, best = self._conditions()[:0:-1], {}
        for subject in self.tested if names else ():
            person, support = subject.person.id, subject.of("support")
            hits = {n: sum(self._tops[n, False][person, c.scenario.id] in c.chosen for c in support) for n in names}
            best[person] = max(names, key=hits.__getitem__)
            for image in (image for image in (False, True) if ("full", image) in self._tops):
                own = self._tops[best[person], image]
                self._tops["best on support", image] |= {key: top for key, top in own.items() if key[0] == person}
        return best

    def _stored(self, name: str, image: bool) -> Predictor:
        return lambda subject, case: [[self._tops[name, image][subject.person.id, case.scenario.id]]]

    def _row(self, outcomes: list[Any]) -> dict[str, Any]:
        return {**self._scorer.overall(outcomes), "people": self._scorer.by_person(outcomes)}

    def _gap(self, ours: list[Any], theirs: list[Any]) -> Any:
        gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
        return None if ours is theirs else self._scorer.overall(gaps, (-1.0, 1.0))["pas"]

    @cached_property
    def _reader(self) -> ActionScorer:
        return ActionScorer(self._models.cached("vision"), self._dataset)

    @cached_property
    def _default(self) -> DefaultPredictor:
        return DefaultPredictor(self._models.embedder, self._reader, self.tested)


def _named(subjects: Sequence[Subject], people: Sequence[str]) -> list[Subject]:
    known = [subject.person.id for subject in subjects]
    if strangers := [name for name in people if name not in known]:
        raise unknown("person", strangers[0], known)
    return [subject for subject in subjects if not people or subject.person.id in people]
