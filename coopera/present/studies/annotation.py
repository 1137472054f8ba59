"""The annotation page's routes: first the questionnaire, then the scenarios, and last some of them again."""

from __future__ import annotations

import threading
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import StrictInt

from coopera.errors import InputError
from coopera.human.importing.questionnaire import load_instrument
from coopera.preference.annotation import ChoiceLog, Drafts
from coopera.preference.dataset import Dataset, Person, Scenario
from coopera.preference.dimensions import check_answers, from_form
from coopera.present.studies.names import Undo, Visit, name_routes
from coopera.seeds import digest


class _Form(Visit):
    answers: dict[int, StrictInt]


class _Pick(Visit):
    number: int
    chosen: tuple[StrictInt, ...]


def annotation_routes(dataset: Dataset, repeats: int) -> APIRouter:
    form, choices, drafts = load_instrument("coopera78"), ChoiceLog(dataset), Drafts(dataset)
    scenarios, one_at_a_time = list(dataset.scenarios.values()), threading.Lock()
    dataset.choices()  # a damaged file is named before anyone begins

    @lru_cache(64)
    def screens(person: str) -> list[tuple[str, bool]]:
        """List a person's scenarios by id, each with whether it is the second showing."""
        order = sorted(dataset.scenarios, key=lambda scenario: digest(person, scenario))
        return [(scenario, False) for scenario in order] + [(scenario, True) for scenario in order[:repeats]]

    def has_joined(person: str) -> bool:
        if (known := dataset.people().get(person)) and not known.form:
            raise InputError("That name is taken in this data set. Choose another.")
        return known is not None

    def stored(person: str) -> int:
        return len(form.questions) + len(choices.of(person)) if has_joined(person) else len(drafts.of(person).form)

    def has_image(scenario: Scenario) -> bool:
        return scenario.image is not None and (dataset.path / scenario.image).is_file()

    def view(person: str, number: int | None = None) -> dict[str, Any]:
        draft = drafts.of(person)
        if not has_joined(person):
            items = [(n, item.ask, item.options, form.span(n)) for n, item in form.questions.items()]
            return {"rater": person, "form": items, "answers": draft.form}
        version, done, order = choices.version(person), choices.of(person), screens(person)
        left = [place for place, screen in enumerate(order) if screen not in done]
        state = {"rater": person, "version": version, "answered": len(order) - len(left), "total": len(order)}
        if number is None and (number := next(iter(left), None)) is None:
            return state
        scenario = dataset.scenarios[order[number][0]]
        return {
            **state,
            "number": number,
            "description": scenario.description,
            "actions": sorted(enumerate(scenario.actions, start=1), key=lambda action: digest(person, number, action)),
            "chosen": done.get(order[number], draft.ticked if draft.screen == order[number] else ()),
            "frames": [f"images/{scenarios.index(scenario)}"] * has_image(scenario),
        }

    def checked(pick: _Pick) -> tuple[tuple[str, bool], tuple[int, ...]]:
        if not has_joined(pick.name) or not 0 <= pick.number < len(screens(pick.name)):
            raise InputError("This scenario is not one of yours. Reload the page.")
        screen = screens(pick.name)[pick.number]
        if not all(1 <= number <= len(dataset.scenarios[screen[0]].actions) for number in pick.chosen):
            raise InputError("This scenario has no such action. Reload the page.")
        return screen, tuple(sorted(set(pick.chosen)))

    routes = name_routes(stored)

    @routes.post("/api/next")
    def next_screen(visit: Visit) -> dict[str, Any]:
        return view(visit.name)

    @routes.post("/api/draft")
    def fill_in(some: _Form) -> dict[str, Any]:
        check_answers(form, some.answers)
        with one_at_a_time:
            if not has_joined(some.name):
                drafts.fill_in(some.name, some.answers)
        return view(some.name)

    @routes.post("/api/form")
    def hand_in(filled: _Form) -> dict[str, Any]:
        person, profile = filled.name, from_form(form, filled.answers)
        with one_at_a_time:
            if not has_joined(person):
                dataset.join(Person(id=person, profile=profile, form=tuple(filled.answers[n] for n in form.questions)))
                drafts.discard(person)
        return view(person)

    @routes.post("/api/tick")
    def tick(pick: _Pick) -> dict[str, Any]:
        drafts.tick(pick.name, *checked(pick))
        return {}

    @routes.post("/api/choose")
    def choose(pick: _Pick) -> dict[str, Any]:
        screen, chosen = checked(pick)
        if not chosen:
            raise InputError("Choose at least one of the actions.")
        choices.add({pick.name: {screen: chosen}})
        drafts.discard(pick.name)
        return view(pick.name)

    @routes.post("/api/undo")
    def undo(request: Undo) -> dict[str, Any]:
        person = request.name
        if not has_joined(person) or not (undone := choices.undo(person, screens(person), request.version)):
            return view(person)
        drafts.tick(person, *undone)
        return view(person, screens(person).index(undone[0]))

    @routes.get("/images/{number}")
    def image(number: int) -> Response:
        if not 0 <= number < len(scenarios) or not has_image(scenarios[number]):
            raise HTTPException(404)
        return Response(dataset.jpeg(scenarios[number]), media_type="image/jpeg")

    return routes
