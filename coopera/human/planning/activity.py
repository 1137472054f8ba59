"""Chooses an hour's activity: by a diary, by the story, or by the model, which may also have an idea of its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from coopera.clock import is_weekend
from coopera.home.model import Home
from coopera.human.activity_matching import IMPROVISE, SKIP, ActivityMatcher
from coopera.human.circumstances import Circumstance, Remark, StoryEvent
from coopera.human.planning.checks import fault_in, is_hands_on, is_timely
from coopera.human.planning.improvising import improvised
from coopera.human.planning.mind import Mind, StateOfMind
from coopera.human.plans import HourPlan, HumanDay
from coopera.human.population.schedule import Scheduler
from coopera.human.profile import Human, library_of
from coopera.human.repertoire import Additions, Repertoire
from coopera.human.retrieval import Retriever
from coopera.models.base import Embedder
from coopera.seeds import derive_seed

_MODEL_WEIGHT, _MOST_INCLINED = 0.7, 3.0
"""The model's log-odds for an activity are limited to the second number, and then multiplied by the first."""
_RECENT_DAYS = 3
"""A chore, or an idea of the model's, seldom comes again within so many days."""
_OWN_IDEAS = 0.1
"""The chance that the model is asked for an idea of its own, in an hour that would have been one of leisure."""
_NOTHING_NEW = 0.4
"""An idea is refused if its similarity to a known activity is at least this."""


@dataclass
class HourDraft:
    """An hour while it is being planned."""

    situation: StateOfMind
    known: Repertoire
    """The person's repertoire, with the hour's activity added if it is improvised."""
    activity: str = ""
    intention: str = ""
    remarks: list[Remark] = field(default_factory=list)
    repairs: Counter[str] = field(default_factory=Counter)

    def accepts(self, fault: str | None) -> bool:
        """Count the fault that was found in a text of the model's, and tell whether there was none."""
        self.repairs.update([fault] if fault else [])
        return fault is None


class ActivityChooser:
    def __init__(self, human: Human, home: Home, mind: Mind, embedder: Callable[[], Embedder], seed: int) -> None:
        """The `human`'s profile must be complete."""
        self._human, self._home, self._mind, self._embedder, self._seed = human, home, mind, embedder, seed
        self._known, self._scheduler = library_of(human.profile, home.edition), Scheduler(human.profile, home)
        self._matcher = ActivityMatcher(embedder, self._known, human.diary.matches if human.diary else {})

    def timetable(self, day: int) -> Mapping[int, str]:
        """Return the words that the person's diary, or else their timetable, has for the hours of a day."""
        if self._human.diary:
            return self._human.diary.days[day - 1]
        return self._human.profile.weekends if is_weekend(day) else self._human.profile.weekdays

    def why_skipped(self, words: str) -> str:
        return f"{words!r} is not something that one does alone at home." if self._matcher.match(words) == SKIP else ""

    def choose(
        self,
        draft: HourDraft,
        event: StoryEvent | None,
        circumstances: Sequence[Circumstance],
        today: Sequence[HourPlan],
        past: Sequence[HumanDay],
    ) -> None:
        """Set the draft's activity, and its intention if there are words for it already."""
        if self._human.diary:
            self._take_up(draft, self.timetable(draft.situation.day)[draft.situation.hour])
        elif event and event.activity in self._scheduler.activities:
            draft.activity, draft.intention = event.activity, event.intention
        elif event and event.intention:
            self._take_up(draft, event.intention)
        else:
            lately = [plan.activity for day in past[-_RECENT_DAYS:] for plan in day.hours if plan.tasks]
            self._choose_freely(draft, circumstances, {p.hour: p.activity for p in today if p.tasks}, lately)

    def _choose_freely(
        self, draft: HourDraft, circumstances: Sequence[Circumstance], today: Mapping[int, str], lately: Sequence[str]
    ) -> None:
        day, hour, seed = draft.situation.day, draft.situation.hour, derive_seed(self._seed, draft.situation.day)
        habits = {at: self._matcher.match(words) for at, words in self.timetable(day).items()}
        odds = self._scheduler.odds(day, hour, habits, today, seed, circumstances, lately)
        if not (names := list(odds)):
            return
        if names[0] == IMPROVISE:
            self._take_up(draft, self.timetable(day)[hour])
            return
        names = [name for name in names if name != IMPROVISE]
        scores = np.array([odds[name] for name in names])
        if len(names) > 1:
            inclined = self._mind.inclinations(draft.situation, names)
            inclined = np.clip(inclined - np.median(inclined), -_MOST_INCLINED, _MOST_INCLINED)
            # A small model tends to copy what it has just read, so that gives a repeat no advantage.
            repeats = [name in today.values() for name in names]
            scores += _MODEL_WEIGHT * np.where(repeats, np.minimum(inclined, 0), inclined)
        draft.activity = names[int(scores.argmax())]
        is_free = self._known.activities[draft.activity].kind == "leisure" and draft.activity != habits.get(hour)
        if is_free and derive_seed(seed, hour, "idea") / 2**32 < _OWN_IDEAS:
            ideas = [name for name in (*lately, *today.values()) if name not in self._known.activities]
            ruled_out = {item for one in circumstances for item in one.rules_out(hour)}
            self._have_an_idea(draft, ideas, ruled_out, derive_seed(seed, hour))

    def _have_an_idea(self, draft: HourDraft, earlier: Sequence[str], ruled_out: set[str], seed: int) -> None:
        def fault(text: str) -> str | None:
            if cause := fault_in(text, self._home):
                return cause
            if not is_timely(text, draft.situation.hour):
                return "wrong time"
            if not is_hands_on(text, self._home):
                return "nothing to do"
            # The model has chosen among the known activities already, with regard to the time and the day so far.
            if self._matcher.nearest(text)[1] >= _NOTHING_NEW:
                return "no idea of its own"
            return "repeat" if any(text.split()[0] == idea.split()[0] for idea in earlier) else None

        if idea := self._mind.ending(draft.situation, "", lambda text: draft.accepts(fault(text)), seed):
            self._take_up(trial := replace(draft), idea)
            if trial.activity and ruled_out.isdisjoint(trial.known.activities[trial.activity].main):
                draft.activity, draft.intention, draft.known = trial.activity, trial.intention, trial.known

    def _take_up(self, draft: HourDraft, words: str) -> None:
        """Make some words the hour's intention. If they match no activity, make one for them from the home's things."""
        draft.activity, draft.intention = self._matcher.match(words), words
        if draft.activity not in self._scheduler.activities:
            retriever, draft.activity = Retriever(self._embedder()), ""
            if nearest := retriever.nearest_activity(words, self._scheduler.activities):
                spec = improvised(words, self._known.activities[nearest], self._home, self._mind, retriever)
                draft.activity, draft.known = words, self._known.extended(Additions(activities={words: spec}))
