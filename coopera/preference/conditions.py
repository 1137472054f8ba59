"""RobotEQ's conditions, in which the vision model predicts alone from a part of the profile, or from examples."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from coopera.preference.action_scorer import ActionScorer, as_examples
from coopera.preference.dataset import Case, Scenario, Subject
from coopera.preference.dimensions import DIMENSIONS, in_words, positions, without_shared_facts
from coopera.preference.scoring import Predictor
from coopera.preference.tracking import Track

LikeliestActions = dict[str, dict[str, int]]
"""The action that the model found likeliest, by the person's id and then by the scenario's id."""
_SUPPORT_SHOWN = 20
"""How many of a person's support scenarios are shown as examples, and used to find their best profile condition."""


class Conditions:
    def __init__(self, reader: ActionScorer, everyone: Sequence[Subject], tested: Sequence[Subject], track: Track):
        self._reader, self._tested, self._track = reader, tested, track
        self._profiles = without_shared_facts({subject.person.id: subject.person.profile for subject in everyone})
        self._test_cases = [(subject, case) for subject in tested for case in subject.of("test")]
        self._likeliest = defaultdict[tuple[str, bool], LikeliestActions](lambda: defaultdict(dict))
        """The model's answers, by the condition's name and by whether the image was shown."""
        self.best_profiles: dict[str, str] = {}
        """The best profile condition of each person. `predictors` fills it in."""

    def with_full_profile_and_image(self) -> Predictor:
        self._read_profiles(["full"], self._test_cases, image=True)
        return as_predictor(self._likeliest["full", True])

    def predictors(self) -> dict[tuple[str, bool], Predictor]:
        """Return a predictor for each condition, by its name and by whether it sees the image."""
        profiles = self._profile_conditions()
        names = ["no profile", *profiles]
        support = [(subject, case) for subject in self._tested for case in _shown(subject)] if profiles else []
        self._read_profiles(names, support + self._test_cases, image=False)
        has_images = any(case.scenario.image for _, case in self._test_cases)
        if has_images:
            self._read_profiles(names, self._test_cases, image=True)
        for subject in self._track(self._tested, "Reading each person's examples"):
            scenarios, examples = [case.scenario for case in subject.of("test")], as_examples(_shown(subject))
            self._likeliest["examples", False][subject.person.id] = self._reader.by_advice(scenarios, examples)
        if profiles:
            self.best_profiles = {subject.person.id: self._best(subject, profiles) for subject in self._tested}
        for person, best in self.best_profiles.items():
            for image in (False, True) if has_images else (False,):
                self._likeliest["best on support", image][person] = self._likeliest[best, image][person]
        without_image_first = sorted(self._likeliest, key=lambda key: key[1])
        return {key: as_predictor(self._likeliest[key]) for key in without_image_first}

    def _profile_conditions(self) -> list[str]:
        """List each dimension that is known for anyone who is tested, and then `full` if anything is known at all."""
        profiles = [self._profiles[subject.person.id] for subject in self._tested]
        known = np.isfinite([positions(profile) for profile in profiles]).sum(axis=0)
        names = [name for name, count in zip(DIMENSIONS, known, strict=True) if count]
        if names or any(in_words(profile, "full") for profile in profiles):
            names.append("full")
        return names

    def _read_profiles(self, names: Sequence[str], cases: Sequence[tuple[Subject, Case]], *, image: bool) -> None:
        """Have the model predict the cases under the named conditions. It reads each scenario once for all people."""
        met = defaultdict[Scenario, list[str]](list)
        for subject, case in cases:
            met[case.scenario].append(subject.person.id)
        for scenario, people in self._track(list(met.items()), f"Reading the {'images' if image else 'scenarios'}"):
            words = {(name, person): in_words(self._profiles[person], name) for name in names for person in people}
            likeliest = self._reader.by_profile(scenario, list(words.values()), image=image)
            for (name, person), text in words.items():
                self._likeliest[name, image][person][scenario.id] = likeliest[text]

    def _best(self, subject: Subject, names: Sequence[str]) -> str:
        """Find the condition under which a person's support choices were predicted best. A tie goes to the later."""

        def hits(name: str) -> int:
            likeliest = self._likeliest[name, False][subject.person.id]
            return sum(likeliest[case.scenario.id] in case.chosen for case in _shown(subject))

        return max(reversed(names), key=hits)


def as_predictor(likeliest: LikeliestActions) -> Predictor:
    return lambda subject, case: [[likeliest[subject.person.id][case.scenario.id]]]


def _shown(subject: Subject) -> list[Case]:
    return subject.of("support")[:_SUPPORT_SHOWN]
