"""The matching page's routes. Nothing that they send tells whose day it is, even after an answer."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from fastapi import APIRouter
from pydantic import StrictInt

from coopera.clock import spoken, weekday
from coopera.errors import InputError
from coopera.present.studies.names import Undo, Visit, name_routes
from coopera.records.matching_study import MatchingStudy


class _Pick(Visit):
    number: StrictInt
    profile: StrictInt
    """Its place on the screen, from 0."""


def matching_routes(study: MatchingStudy) -> APIRouter:
    answers, design, trials_of = study.answers, study.design, lru_cache(64)(study.trials)
    answers.read()  # a damaged file is named before anyone begins
    routes = name_routes(lambda rater: len(answers.of(rater)))

    def view(rater: str, day: int | None = None) -> dict[str, Any]:
        """Show the question about `day`, or else the first that is open."""
        version, done, trials = answers.version(rater), answers.of(rater), trials_of(rater)
        state = {"rater": rater, "version": version, "answered": len(done), "total": len(trials)}
        wanted = (trial for trial in trials if (trial.day not in done if day is None else trial.day == day))
        if (trial := next(wanted, None)) is None:
            return state
        shown = design.days[trial.day]
        return {
            **state,
            "number": trials.index(trial),
            "weekday": weekday(shown.day),
            "hours": [(spoken(hour), intention) for hour, intention in shown.intentions.items()],
            "profiles": [design.profiles[human].model_dump() for human in trial.humans],
            "chosen": trial.humans.index(done[trial.day]) if trial.day in done else None,
        }

    @routes.post("/api/next")
    def next_screen(visit: Visit) -> dict[str, Any]:
        return view(visit.name)

    @routes.post("/api/match")
    def match(pick: _Pick) -> dict[str, Any]:
        trials = trials_of(pick.name)
        if not 0 <= pick.number < len(trials) or not 0 <= pick.profile < design.choices:
            raise InputError("This question is not one of yours. Reload the page.")
        answers.add({pick.name: {trials[pick.number].day: trials[pick.number].humans[pick.profile]}})
        return view(pick.name)

    @routes.post("/api/undo")
    def undo(request: Undo) -> dict[str, Any]:
        undone = answers.undo(request.name, range(len(design.days)), request.version)
        return view(request.name, undone[0] if undone else None)

    return routes
