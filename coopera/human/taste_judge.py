"""The verdicts of a human who has tastes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import median

from coopera.home.model import Home
from coopera.human.planning.tidying import own_layout, own_surfaces
from coopera.human.planning.voice import Voice
from coopera.human.plans import HourPlan, phrase
from coopera.human.profile import Profile
from coopera.human.repertoire import repertoire
from coopera.human.tastes import Tastes
from coopera.models.base import LanguageModel


class TasteJudge:
    """The person's tastes decide wherever they apply. The model decides about the activity's remaining items."""

    def __init__(self, profile: Profile, home: Home, model: Callable[[], LanguageModel], *, recorded: bool) -> None:
        """With `recorded`, use the verdicts that a recorded day holds, and load the model only for other days."""
        self._profile, self._home, self._model, self._recorded = profile, home, model, recorded

    def verdicts(self, plan: HourPlan, candidates: Sequence[tuple[str, str | None]]) -> list[bool]:
        if not candidates:
            return []
        approved = plan.approved if self._recorded and plan.approved else self.approved(plan)
        return [phrase(item, target) in approved for item, target in candidates]

    def approved(self, plan: HourPlan) -> tuple[str, ...]:
        """List every item class that is approved in this hour. In type 1 each comes with its one approved surface."""
        known, tastes = repertoire(self._home.edition), self._profile.tastes or Tastes()
        scores, own = self._voice.item_scores(plan.activity), [task.item for task in plan.tasks]
        fitting = known.things(plan.activity, evening="evening" in plan.situation)
        liked = {name: tastes.liked(name, plan.situation) for name in known.likings_in(plan.activity)}
        disliked = {item for name, one in liked.items() if one for item in known.likings[name].options() if item != one}
        useful = {item for item in fitting if scores[item] >= median(scores.values())} - disliked
        welcome = {*useful, *tastes.wanted(plan.activity, plan.situation), *filter(None, liked.values())}
        others = sorted(welcome - known.rivals(plan.activity, own) - set(own) - known.likings.keys())
        if plan.tasks[0].target is None:
            return (*own, *others)
        surfaces = own_surfaces(self._home, own_layout(self._home, tastes))
        kept = [phrase(item, surfaces[item]) for item in others if item in surfaces]
        return (*(phrase(task.item, task.target) for task in plan.tasks), *kept)

    @cached_property
    def _voice(self) -> Voice:
        return Voice(self._model(), self._profile, self._home.edition)
