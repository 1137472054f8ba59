"""Has the model choose the items, the furniture and the actions for an intention, in edition 0."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from coopera.home.catalogue import catalogue
from coopera.home.model import Home, Piece
from coopera.human.activities import Activity, activities
from coopera.human.planning.checks import fault_in
from coopera.human.profile import Profile
from coopera.models.base import LanguageModel
from coopera.models.prompting import Ranker, Template, everyday_activities, ranked, write_lines

PROMPTS = {name: Template(__file__, name) for name in ("activity", "items", "furniture", "action")}
_SHORTLIST = 9
_NEARNESS = 15.0  # the weight of a cosine similarity beside a log-likelihood
_WHIM = 0.4  # the scale of the noise on an item's score, so that close calls can go either way


class Chooser:
    """Ranks options by the model's likelihoods. It keeps nothing about a person or a home, so planners share one."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        usual, known = everyday_activities(), catalogue(0)
        self._items = Ranker(model, PROMPTS["items"].parts(), list(map(_things, usual)), discount=0.55)
        self._places = Ranker(model, PROMPTS["furniture"].parts(), list(map(_place, usual)), discount=0.5)
        self._kinds = Ranker(model, PROMPTS["activity"].parts(), list(map(_kind, usual)), discount=0.7)
        self._kinds.prepare(list(activities().activities))
        self._items.prepare(list(known.items))
        self._places.prepare([kind for kind, piece in known.furniture.items() if piece.user])

    def activity(self, intention: str, near: Mapping[str, float], home: Home) -> Activity:
        """Choose which of the `near` activities an intention belongs to, preferring those that the home allows."""
        known = activities().activities
        names = [name for name in near if known[name].places(home, intention)] or list(near)
        if len(names) > 1:
            nearness = np.array([near[name] for name in names])
            names = ranked(names, self._kinds.scores([_kind(intention)], names)[0] + _NEARNESS * nearness)
        return known[names[0]]

    def propose_items(
        self, intention: str, activity: Activity, objects: Sequence[str], wanted: int, repairs: Counter[str]
    ) -> dict[str, float]:
        """Score the objects, best first. Those that do not fit the activity are added last, if too few others do."""
        scores = self._items.scores([_things(intention)], objects)[0]
        best = ranked(objects, scores)
        fitting = [item for item in best if item in activity.fitting_items(intention)]
        repairs["item out of place"] += len(set(best[:wanted]) - set(fitting))
        shortlist = fitting[:_SHORTLIST]
        others = sorted((item for item in best if item not in shortlist), key=lambda item: item not in activity.or_with)
        spare = activities().without_alternatives([*shortlist, *others])
        by_item = dict(zip(objects, scores, strict=True))
        return {item: by_item[item] for item in shortlist} | {i: -np.inf for i in spare[:wanted] if i not in shortlist}

    def reflect_on_items(
        self, intention: str, proposed: dict[str, float], profile: Profile, used: Sequence[str], seed: int
    ) -> list[str]:
        """Rank the items again, this time knowing the person and what they used earlier. The main item stays first."""
        first, *others = proposed
        earlier = ", ".join(dict.fromkeys(used)) or "nothing"
        stem = f"Used earlier: {earlier}\n{_things(intention)} {first},"
        personal = self._items.scores([stem], others, extra=(f"{profile.persona}\n",))[0]
        whim = np.random.default_rng(seed).gumbel(scale=_WHIM, size=len(others))
        scores = (np.array([proposed[item] for item in others]) + personal) / 2 + whim
        return activities().without_alternatives([first, *ranked(others, scores)])

    def rank_places(self, intention: str, pieces: Sequence[Piece]) -> list[Piece]:
        kinds = list(dict.fromkeys(piece.kind for piece in pieces))
        order = self._places.best(_place(intention), kinds) if len(kinds) > 1 else kinds
        return sorted(pieces, key=lambda piece: order.index(piece.kind))

    def actions(
        self, intention: str, items: Sequence[str], name: str, home: Home, repairs: Counter[str]
    ) -> dict[str, str]:
        """Have the model write what each item is used for. An item is left out if it writes nothing usable."""
        rivals = activities().rivals(items)

        def usable(text: str) -> bool:
            return fault_in(text, home) is None and not rivals & set(catalogue(0).named_in(text)[0])

        prompt, stems = PROMPTS["action"].parts(), [f"{name}'s plan: {intention}\n{item}: to" for item in items]
        lines, refused = write_lines(
            self._model, prompt, stems, usable, max_tokens=10, temperature=0.0, seed=0, warming=0.4
        )
        repairs["unusable action"] += refused
        return {item: line for item, line in zip(items, lines, strict=True) if line}


def _kind(intention: str) -> str:
    return f"Plan: {intention}. Kind:"


def _things(intention: str) -> str:
    return f"Plan: {intention}\nThings:"


def _place(intention: str) -> str:
    return f"Plan: {intention}. Place: at the"
