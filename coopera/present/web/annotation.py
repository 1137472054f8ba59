"""The annotation page's routes: first the questionnaire, then the scenarios, and last some of them again."""

from __future__ import annotations

import threading
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import StrictInt

from coopera.errors import InputError
from coopera.files import Schema
from coopera.human.importing.questionnaire import load_instrument
from coopera.preference.dataset import Choice, Dataset, Person, Scenario
from coopera.preference.dimensions import from_form
from coopera.records.ratings import rater_name
from coopera.seeds import digest


class _Visit(Schema):
    rater: str


class _Form(_Visit):
    answers: dict[int, StrictInt]


class _Pick(_Visit):
    number: int
    chosen: tuple[StrictInt, ...]


def annotation_routes(dataset: Dataset, repeats: int) -> APIRouter:
    routes, form, one_at_a_time = APIRouter(), load_instrument("coopera78"), threading.Lock()
    scenarios = list(dataset.scenarios.values())
    dataset.choices()  # a damaged file is named before anyone begins

    @lru_cache(64)
    def screens(person: str) -> list[tuple[Scenario, bool]]:
        order = sorted(scenarios, key=lambda scenario: digest(person, scenario.id))
        return [(scenario, False) for scenario in order] + [(scenario, True) for scenario in order[:repeats]]

    def has_joined(person: str) -> bool:
        if (known := dataset.people().get(person)) and not known.form:
            raise InputError("That name is taken in this data set. Choose another.")
        return known is not None

    def made(person: str) -> list[Choice]:
        return [choice for choice in dataset.choices() if choice.person == person]

    def view(person: str) -> dict[str, Any]:
        if not has_joined(person):
            items = [(n, item.ask, item.options, form.span(n)) for n, item in form.questions.items()]
            return {"rater": person, "form": items}
        done, order = {(choice.scenario, choice.repeat) for choice in made(person)}, screens(person)
        left = [number for number, (scenario, repeat) in enumerate(order) if (scenario.id, repeat) not in done]
        state = {"rater": person, "answered": len(order) - len(left), "total": len(order)}
        if not left:
            return state
        scenario = order[left[0]][0]
        actions = sorted(enumerate(scenario.actions, start=1), key=lambda action: digest(person, left[0], action))
        frames = [f"images/{scenarios.index(scenario)}"] * bool(scenario.image)
        return {**state, "number": left[0], "description": scenario.description, "actions": actions, "frames": frames}

    @routes.post("/api/next")
    def next_screen(scheduled: _Visit) -> dict[str, Any]:
        return view(rater_name(scheduled.rater))

    @routes.post("/api/form")
    def hand_in(filled: _Form) -> dict[str, Any]:
        person, profile = rater_name(filled.rater), from_form(form, filled.answers)
        with one_at_a_time:
            if not has_joined(person):
                dataset.join(Person(id=person, profile=profile, form=tuple(filled.answers[n] for n in form.questions)))
        return view(person)

    @routes.post("/api/choose")
    def choose(pick: _Pick) -> dict[str, Any]:
        person = rater_name(pick.rater)
        if not has_joined(person) or not 0 <= pick.number < len(screens(person)):
            raise InputError("This scenario is not one of yours. Reload the page.")
        scenario, repeat = screens(person)[pick.number]
        if not pick.chosen or not all(1 <= number <= len(scenario.actions) for number in pick.chosen):
            raise InputError("Choose at least one of the actions.")
        dataset.choose(
            Choice(person=person, scenario=scenario.id, chosen=tuple(sorted(set(pick.chosen))), repeat=repeat)
        )
        return view(person)

    @routes.post("/api/undo")
    def undo(scheduled: _Visit) -> dict[str, Any]:
        person = rater_name(scheduled.rater)
        for latest in made(person)[-1:] if has_joined(person) else ():
            dataset.choose(latest.model_copy(update={"chosen": ()}))
        return view(person)

    @routes.get("/images/{number}")
    def image(number: int) -> Response:
        if not 0 <= number < len(scenarios) or not scenarios[number].image:
            raise HTTPException(404)
        return Response(dataset.jpeg(scenarios[number]), media_type="image/jpeg")

    return routes
