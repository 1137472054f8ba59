"""Matches free words, such as a diary's or a timetable's, to the activities that the planner can play."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from coopera.human.planning.checks import goes_elsewhere
from coopera.human.repertoire import Repertoire
from coopera.models.base import Embedder, Floats

SKIP = "skip"
"""Stands in place of an activity for words whose hours are not played."""
IMPROVISE = "improvise"
"""Stands in place of an activity for words whose hours are planned from the things in the home."""
CLOSE = 0.55
"""The least similarity that counts as a match. scripts/results/activity_matching.py shows how it was chosen."""
_FIRST_WORD = 0.3
_SHORTEST_PART = 4  # in letters, for each of two words that were run together


class ActivityMatcher:
    """The embedder is loaded only for words that are neither `settled` nor the name of an activity."""

    def __init__(self, embedder: Callable[[], Embedder], known: Repertoire, settled: Mapping[str, str]) -> None:
        """Words that were `settled` on an activity that only a later edition has are matched again."""
        self._embedder, self._activities = embedder, known.activities
        playable = {*known.activities, IMPROVISE, SKIP}
        self._matches = {words: activity for words, activity in settled.items() if activity in playable}

    def match(self, words: str) -> str:
        """Return the activity that the words mean, or else `IMPROVISE`, or `SKIP` if they are not done at home."""
        if words not in self._matches:
            name, similarity = self.nearest(words)
            self._matches[words] = name if similarity >= CLOSE else SKIP if goes_elsewhere(words) else IMPROVISE
        return self._matches[words]

    def nearest(self, words: str) -> tuple[str, float]:
        """Return the nearest activity, however far it is, and its similarity to the words."""
        for name in (words, words.casefold()):
            if name in self._activities:
                return name, 1.0
        found = self._nearest_as_written(words)
        if found[1] >= CLOSE:
            return found
        return max([found, *map(self._nearest_as_written, self._split(words))], key=lambda pair: pair[1])

    def is_close_to_any(self, words: str, others: Sequence[str]) -> bool:
        """Tell whether the words are as close to one of `others` as a match would have to be."""
        return bool((self._embedder().embed(others) @ self._embedder().embed([words])[0]).max() >= CLOSE)

    def _nearest_as_written(self, words: str) -> tuple[str, float]:
        """The first word gets extra weight in the choice, so that "cooked supper" is cooking and not eating."""
        whole, first = self._similarities(words), self._similarities(words.partition(" ")[0])
        name = max(whole, key=lambda name: whole[name] + _FIRST_WORD * first[name])
        return name, whole[name]

    def _similarities(self, words: str) -> dict[str, float]:
        """Average the cosine with an activity's nearest phrase and the cosine with the mean of all its phrases.

        The mean keeps one phrase from deciding alone. Without it, "cooking" would go to "watch a cooking show".
        """
        vector, similarities = self._embedder().embed([words])[0], {}
        for name, phrases in self._vectors.items():
            mean = phrases.mean(axis=0)
            similarities[name] = float((phrases @ vector).max() + mean @ vector / np.linalg.norm(mean)) / 2
        return similarities

    def _split(self, words: str) -> Iterator[str]:
        """Yield the ways to read a label such as "preparedinner" as two words, of which our phrases use one."""
        label = words.casefold()
        if label.isalpha():
            for cut in range(_SHORTEST_PART, len(label) - _SHORTEST_PART + 1):
                if label[:cut] in self._vocabulary or label[cut:] in self._vocabulary:
                    yield f"{label[:cut]} {label[cut:]}"

    @cached_property
    def _phrases(self) -> dict[str, list[str]]:
        """Describe each activity by its name, its examples, and the time-use categories that it belongs to."""
        return {name: [name, *one.like, one.group, one.kind] for name, one in self._activities.items()}

    @cached_property
    def _vectors(self) -> dict[str, Floats]:
        return {name: self._embedder().embed(phrases) for name, phrases in self._phrases.items()}

    @cached_property
    def _vocabulary(self) -> set[str]:
        return {word for phrases in self._phrases.values() for word in re.findall(r"\w+", " ".join(phrases))}
