"""Has the vision model score a scenario's actions, given a profile and the image, or examples and rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import takewhile

import numpy as np

from coopera.models.accel import run_together
from coopera.models.base import Floats, LanguageModel, Picture
from coopera.models.prompting import Template
from coopera.preference.baselines import liked
from coopera.preference.dataset import Case, Dataset, Scenario

_OPENING, _LOOK = Template(__file__, "choose"), Template(__file__, "look")
_CUE = "Their choice:"
_CHARACTERS_AT_ONCE = 4000  # of profiles. Attention's time and memory grow with the square of a pass's length
_SCENARIOS_AT_ONCE = 12


class ActionScorer:
    """What many prompts share comes first in them, since a model reuses its work on a prefix."""

    def __init__(self, model: LanguageModel, dataset: Dataset) -> None:
        self._model, self._dataset, self._usual = model, dataset, lru_cache(None)(self._score_alone)

    def by_profile(self, scenario: Scenario, profiles: Sequence[str], *, image: bool) -> dict[str, int]:
        """Return the likeliest action under each profile text, after a list of them all.

        Only the words that tell an action from the others are scored. After the list, the rest is only copying.
        """
        picture = [Picture(self._dataset.pixels(scenario), _LOOK.text())] if image and scenario.image else []
        distinct, options = list(dict.fromkeys(profiles)), _options(telling_words(scenario.actions))
        listed = f"{scenario.description}\nThe robot could: {'; '.join(scenario.actions)}.\n"
        stems = [f"{listed}{profile}{_CUE}" for profile in distinct]
        size = max(1, _CHARACTERS_AT_ONCE // (max(map(len, distinct)) + len(_CUE)))
        rows = [
            self._model.score((*picture, *_OPENING.parts()), stems[start : start + size], options)
            for start in range(0, len(stems), size)
        ]
        return dict(zip(distinct, np.concatenate(rows).argmax(axis=1).tolist(), strict=True))

    def by_advice(self, scenarios: Sequence[Scenario], advice: Sequence[str]) -> dict[str, int]:
        """Return each scenario's likeliest action after some lines on the person, without the image."""
        prompt, tops = (*_OPENING.parts(), *filter(None, ["".join(f"{line}\n" for line in advice if line)])), {}

        def read(scenario: Scenario) -> None:
            scores = self._model.score(prompt, [f"{scenario.description} {_CUE}"], _options(scenario.actions))[0]
            tops[scenario.id] = int((scores - self._usual(scenario.actions)).argmax())

        run_together([partial(read, scenario) for scenario in scenarios], _SCENARIOS_AT_ONCE)
        return tops

    def _score_alone(self, actions: tuple[str, ...]) -> Floats:
        """Score each action without a scenario. It is subtracted, or the shortest action would always win."""
        return self._model.score(_OPENING.parts(), [_CUE], _options(actions))[0]


def as_examples(cases: Sequence[Case]) -> list[str]:
    return [f"{case.scenario.description} {_CUE} {'; '.join(liked(case))}" for case in cases]


def telling_words(actions: Sequence[str]) -> list[str]:
    """Cut each action after the first word in which it differs from all the others."""
    words, cut = [action.split() for action in actions], []
    for place, own in enumerate(words):
        shared = max(_shared_words(own, other) for other in words[:place] + words[place + 1 :])
        cut.append(" ".join(own[: shared + 1]) + "." * (shared == len(own)))
    return cut


def _shared_words(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _options(actions: Sequence[str]) -> list[str]:
    return [f" {action}" for action in actions]
