"""Has the vision model score a scenario's actions, given a profile, the image or a person's examples."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from coopera.errors import InputError
from coopera.models.base import Floats, LanguageModel, Picture, Prompt
from coopera.models.prompting import Template
from coopera.preference.baselines import liked
from coopera.preference.dataset import Case, Dataset, Scenario

_OPENING, _LOOK = Template(__file__, "choose"), Template(__file__, "look")
_ANYTHING = "something else:"  # what follows this is what the model would say whatever the scenario
_PROFILES_AT_ONCE = 8  # attention's time and memory grow with the square of a pass's length


class ActionScorer:
    """Scores a scenario's actions. The model caches prompt prefixes, so ask all about one image before the next."""

    def __init__(self, model: LanguageModel, dataset: Dataset) -> None:
        self._model, self._dataset = model, dataset
        self._picture, self._usual = lru_cache(1)(self._read_picture), lru_cache(None)(self._score_alone)

    def by_profile(self, scenario: Scenario, profiles: Sequence[str], *, image: bool) -> dict[str, Floats]:
        """Score the actions under each profile text. People with the same text share one prompt."""
        distinct, prompt = list(dict.fromkeys(profiles)), (*self._opening(scenario, image), f"{scenario.description}\n")
        stems, options = [f"{profile}The robot should:" for profile in distinct], _options(scenario.actions)
        rows = [
            self._model.score(prompt, stems[start : start + _PROFILES_AT_ONCE], options)
            for start in range(0, len(stems), _PROFILES_AT_ONCE)
        ]
        return dict(zip(distinct, np.concatenate(rows) - self._usual(scenario.actions), strict=True))

    def by_examples(self, scenario: Scenario, profile: str, examples: Sequence[Case], *, image: bool) -> Floats:
        shown = "".join(f"{case.scenario.description}: {'; '.join(liked(case))}\n" for case in examples)
        prompt = (*self._opening(scenario, image), *filter(None, [f"{profile}\n" * bool(profile) + shown]))
        here, anywhere = self._model.score(prompt, [f"{scenario.description}:", _ANYTHING], _options(scenario.actions))
        return here - anywhere

    def by_advice(self, scenario: Scenario, advice: str) -> Floats:
        """Score the actions after some advice, without the image, so that the advice stays a cached prefix."""
        prompt, stem = (*_OPENING.parts(), *filter(None, [advice])), f"{scenario.description}\nThe robot should:"
        return self._model.score(prompt, [stem], _options(scenario.actions))[0] - self._usual(scenario.actions)

    def _opening(self, scenario: Scenario, image: bool) -> Prompt:
        return (*([self._picture(scenario)] if image and scenario.image else []), *_OPENING.parts())

    def _score_alone(self, actions: tuple[str, ...]) -> Floats:
        """Score each action without a scenario. It is subtracted, or the shortest action would always win."""
        return self._model.score(_OPENING.parts(), ["The robot should:"], _options(actions))[0]

    def _read_picture(self, scenario: Scenario) -> Picture:
        pixels = cv2.imdecode(np.frombuffer(self._dataset.jpeg(scenario) or b"-", np.uint8), cv2.IMREAD_COLOR_RGB)
        if pixels is None:
            raise InputError(f"{self._dataset.path / str(scenario.image)} is damaged: it is not a JPEG image.")
        return Picture(np.asarray(pixels, np.uint8), _LOOK.text())


def _options(actions: Sequence[str]) -> list[str]:
    return [f" {action}" for action in actions]
