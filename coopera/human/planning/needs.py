"""Chooses an hour's items from the model's scores and the person's tastes, with an occasional random whim."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from coopera.home.model import Home
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.repertoire import repertoire
from coopera.human.tastes import Tastes

WHIMS = 0.1
"""The share of needs that are drawn at random, and so follow no taste."""
# Bonuses on the model's score of an item, in log-likelihood.
_TASTE = 9.0  # the item is in the person's way of doing the activity
_LIKED = 2.0  # they like it
_WELCOME = 1.0  # the robot has just brought it, and they approved
_NAMED = 20.0  # their diary names it


class ItemChooser:
    def __init__(self, tastes: Tastes | None, home: Home) -> None:
        self._tastes, self._known, self._present = tastes or Tastes(), repertoire(home.edition), home.item_classes

    def choose(
        self,
        activity: str,
        situation: Collection[str],
        model_scores: Mapping[str, float],
        seed: int,
        repairs: Counter[str],
        *,
        named: Collection[str] = (),
        welcome: Collection[str] = (),
    ) -> list[str]:
        """Return up to five item classes: the main item, then the person's way in its own order, then the rest."""
        spec, wanted = self._known.activities[activity], self._tastes.wanted(activity, situation)
        wanted = [item for item in wanted if item in self._present]
        liked = {self._tastes.liked(liking, situation) for liking in self._known.likings_in(activity)}
        fitting = [*wanted, *self._known.things(activity, evening="evening" in situation), *named]
        floor = min(model_scores.values())
        scores = {item: model_scores.get(item, floor) for item in fitting if item in self._present}
        for items, weight in (
            (wanted, _TASTE),
            (liked - set(wanted), _LIKED),
            (welcome, _WELCOME),
            (named, _NAMED),
        ):
            scores |= {item: scores[item] + weight for item in items if item in scores}
        ranking = sorted(scores, key=lambda item: -scores[item])

        chosen: list[str] = []
        for options in (wanted[:1] or spec.main, *map(self._options, spec.must)):
            if not set(options) & set(chosen):
                chosen += self._compatible(activity, [item for item in ranking if item in options], chosen)[:1]
        fixed = {*chosen[:1], *spec.must, *named}
        while len(chosen) < TASKS_AN_HOUR[2] and (rest := self._compatible(activity, ranking, chosen)):
            chosen.append(rest[0])
        repairs["taste overruled"] += len(set(wanted[: TASKS_AN_HOUR[2]]) - set(chosen))
        chosen[1:] = sorted(chosen[1:], key=[*wanted, *ranking].index)
        return self._with_whims(
            activity, chosen, fixed, {i: model_scores.get(i, floor) for i in ranking}, seed, repairs
        )

    def _with_whims(
        self,
        activity: str,
        chosen: list[str],
        fixed: set[str],
        scores: Mapping[str, float],
        seed: int,
        repairs: Counter[str],
    ) -> list[str]:
        """Occasionally replace an item by another that fits, drawn by the model's scores alone."""
        rng, usual = np.random.default_rng(seed), set(chosen)
        musts = [set(self._options(name)) for name in self._known.activities[activity].must]
        for place, item in enumerate(chosen):
            if rng.random() < WHIMS and item not in fixed:
                others = [other for other in chosen if other != item]
                options = [one for one in self._compatible(activity, list(scores), others) if one not in usual]
                options = [one for one in options if all(must & {one, *others} for must in musts)]
                if options:
                    draws = np.array([scores[one] for one in options]) + rng.gumbel(size=len(options))
                    chosen[place] = options[int(draws.argmax())]
                    repairs["whim"] += 1
        return chosen

    def _options(self, name: str) -> Sequence[str]:
        return self._known.likings[name].options() if name in self._known.likings else (name,)

    def _compatible(self, activity: str, items: Sequence[str], chosen: Collection[str]) -> list[str]:
        barred = {*chosen, *self._known.rivals(activity, chosen)}
        return [item for item in items if item not in barred]
