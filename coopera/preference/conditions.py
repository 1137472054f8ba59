"""RobotEQ's conditions: the vision model alone, told a part of the profile or the person's examples."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from coopera.preference.action_scorer import ActionScorer, as_examples
from coopera.preference.dataset import Case, Scenario, Subject
from coopera.preference.dimensions import DIMENSIONS, in_words, positions, telling_profiles
from coopera.preference.scoring import Predictor

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Shows the progress through a list."""
Tops = dict[str, dict[str, int]]
"""The likeliest action, by person and scenario."""
SHOWN_EXAMPLES = 20
"""As many support scenarios choose a person's best profile."""


class Conditions:
    def __init__(self, reader: ActionScorer, everyone: Sequence[Subject], tested: Sequence[Subject], track: Track):
        self._reader, self._tested, self._track = reader, tested, track
        self._profiles = telling_profiles({subject.person.id: subject.person.profile for subject in everyone})
        self._tops = defaultdict[tuple[str, bool], Tops](lambda: defaultdict(dict))
        """By condition, and by whether the image was shown."""
        self.best_profiles: dict[str, str] = {}

    def full(self) -> Predictor:
        """Predict from the full profile and the image."""
        self._read_profiles(["full"], [(s, case) for s in self._tested for case in s.of("test")], image=True)
        return stored(self._tops.pop(("full", True)))

    def all(self) -> dict[tuple[str, bool], Predictor]:
        names = self._names()
        tests = [(subject, case) for subject in self._tested for case in subject.of("test")]
        support = [(subject, case) for subject in self._tested for case in _shown(subject) if len(names) > 1]
        images = (False, True) if any(case.scenario.image for _, case in tests) else (False,)
        for image in images:
            self._read_profiles(names, tests if image else support + tests, image=image)
        for subject in self._track(self._tested, "Reading each person's examples"):
            scenarios, examples = [case.scenario for case in subject.of("test")], as_examples(_shown(subject))
            self._tops["examples", False][subject.person.id] = self._reader.by_advice(scenarios, examples)
        for subject in self._tested if len(names) > 1 else ():
            best = self.best_profiles[person := subject.person.id] = self._best(subject, names)
            for image in images:
                self._tops["best on support", image][person] = self._tops[best, image][person]
        return {key: stored(self._tops[key]) for key in sorted(self._tops, key=lambda key: key[1])}

    def _names(self) -> list[str]:
        """List the profile conditions, without the dimensions that nobody's profile has."""
        profiles = [self._profiles[subject.person.id] for subject in self._tested]
        known = np.isfinite([positions(profile) for profile in profiles]).sum(axis=0)
        full = any(in_words(profile, "full") for profile in profiles) or known.any()
        return [
            "no profile",
            *(name for name, has in zip(DIMENSIONS, known, strict=True) if has),
            *["full"] * int(full),
        ]

    def _read_profiles(self, names: Sequence[str], cases: Sequence[tuple[Subject, Case]], *, image: bool) -> None:
        met = defaultdict[Scenario, list[str]](list)
        for subject, case in cases:
            met[case.scenario].append(subject.person.id)
        for scenario, people in self._track(list(met.items()), f"Reading the {'images' if image else 'scenarios'}"):
            words = {(name, person): in_words(self._profiles[person], name) for name in names for person in people}
            tops = self._reader.by_profile(scenario, list(words.values()), image=image)
            for (name, person), text in words.items():
                self._tops[name, image][person][scenario.id] = tops[text]

    def _best(self, subject: Subject, names: Sequence[str]) -> str:
        """Find the profile under which a person's support choices were predicted best. Ties go to `full`."""

        def hits(name: str) -> int:
            tops = self._tops[name, False][subject.person.id]
            return sum(tops[case.scenario.id] in case.chosen for case in _shown(subject))

        return max(names[:0:-1], key=hits)


def stored(tops: Tops) -> Predictor:
    return lambda subject, case: [[tops[subject.person.id][case.scenario.id]]]


def _shown(subject: Subject) -> list[Case]:
    return subject.of("support")[:SHOWN_EXAMPLES]
