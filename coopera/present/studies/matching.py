"""The matching page. It never tells the browser whose day it is, not even after an answer."""

from __future__ import annotations

from functools import lru_cache

from pydantic import StrictInt

from coopera.clock import spoken, weekday
from coopera.errors import InputError
from coopera.present.studies.page import FINISHED, QuestionPage, Step, View
from coopera.records.matching_study import MatchingStudy


class _Match(Step):
    number: StrictInt
    """The question's place among this person's questions, from 0."""
    profile: StrictInt
    """The chosen profile's place on the screen, from 0."""


class MatchingPage(QuestionPage):
    script, title = "match", "Matching"

    def __init__(self, study: MatchingStudy) -> None:
        super().__init__(study.answers, str(study.path.resolve()), study.design.model_dump_json())
        self._design, self._matches, self._trials_of = study.design, study.answers, lru_cache(64)(study.trials)
        self.add_step("match", _Match, self._match)
        self.add_step("undo", Step, self._undo)

    def view(self, person: str, day: int | None = None) -> View:
        """Show the question about `day`, or else the first that is unanswered."""
        answers, trials = self._matches.of(person), self._trials_of(person)
        progress = {"done": len(answers), "total": len(trials)}
        if day is None:
            wanted = [trial for trial in trials if trial.day not in answers]
        else:
            wanted = [trial for trial in trials if trial.day == day]
        if not wanted:
            return {**progress, "screen": FINISHED}
        trial = wanted[0]
        shown = self._design.days[trial.day]
        screen = {
            "kind": "day",
            "key": trials.index(trial),
            "weekday": weekday(shown.day),
            "hours": [(spoken(hour), intention) for hour, intention in shown.intentions.items()],
            "profiles": [self._design.profiles[human].model_dump() for human in trial.humans],
            "chosen": trial.humans.index(answers[trial.day]) if trial.day in answers else None,
        }
        return {**progress, "screen": screen}

    def _match(self, person: str, match: _Match) -> View:
        trials = self._trials_of(person)
        if not 0 <= match.number < len(trials) or not 0 <= match.profile < self._design.choices:
            raise InputError("This question is not one of yours. Reload the page.")
        trial = trials[match.number]
        self._matches.add({person: {trial.day: trial.humans[match.profile]}})
        return self.view(person, trial.day)

    def _undo(self, person: str, step: Step) -> View:
        undone = self._matches.undo(person, range(len(self._design.days)))
        return self.view(person, undone[0] if undone else None)
