"""The annotation page. A person fills in the questionnaire, chooses in each scenario, and then meets some again."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from fastapi import HTTPException, Response
from pydantic import StrictInt

from coopera.errors import InputError
from coopera.human.importing.questionnaire import load_instrument
from coopera.human.profile import Disposition
from coopera.preference.annotation import ChoiceLog, Drafts, Showing
from coopera.preference.dataset import Dataset, Person, Scenario
from coopera.preference.dimensions import check_answers, from_form
from coopera.present.studies.page import FINISHED, QuestionPage, Step, View
from coopera.seeds import digest


class _FormAnswers(Step):
    answers: dict[int, StrictInt]


class _Ticks(Step):
    number: StrictInt
    """The scenario's place among this person's scenarios, from 0."""
    chosen: tuple[StrictInt, ...]


class AnnotationPage(QuestionPage):
    script, title = "annotate", "Preferences"

    def __init__(self, dataset: Dataset, repeats: int) -> None:
        self._dataset, self._repeats, self._scenarios = dataset, repeats, list(dataset.scenarios.values())
        self._form, self._choices, self._drafts = load_instrument("coopera78"), ChoiceLog(dataset), Drafts(dataset)
        self._showings_of = lru_cache(64)(self._showings)
        dataset.choices()  # report a damaged file before anyone begins
        scenarios = [scenario.model_dump_json() for scenario in self._scenarios]
        super().__init__(self._choices, str(dataset.path.resolve()), scenarios, repeats)
        self.add_step("draft", _FormAnswers, self._fill_in)
        self.add_step("form", Step, self._hand_in)
        self.add_step("tick", _Ticks, self._tick)
        self.add_step("choose", _Ticks, self._choose)
        self.add_step("undo", Step, self._undo)
        self.routes.get("/images/{number}")(self._image)

    def people(self) -> Collection[str]:
        return {*self._dataset.people(), *self._drafts.names()}

    def person(self, typed: str) -> str:
        person = super().person(typed)
        if (known := self._dataset.people().get(person)) and known.model_labelled:
            raise InputError("A simulated person in this data set has that name. Choose another.")
        return person

    def answer_count(self, person: str) -> int:
        known = self._dataset.people().get(person)
        form = known.form if known and known.form else self._drafts.of(person).form
        return len(form) + super().answer_count(person)

    def stored(self, person: str) -> object:
        return super().stored(person), self._has_profile(person), self._drafts.of(person).model_dump_json()

    def view(self, person: str, number: int | None = None) -> View:
        """Show the questionnaire until it is handed in. Then show scenario `number`, or the first unanswered one."""
        form, draft = self._form, self._drafts.of(person)
        if not self._has_profile(person):
            items = [(n, item.ask, item.options, form.span(n)) for n, item in form.questions.items()]
            screen: View = {"kind": "questionnaire", "key": "questionnaire", "items": items, "answers": draft.form}
            return {"done": len(draft.form), "total": len(items), "screen": screen}
        choices, showings = self._choices.of(person), self._showings_of(person)
        unanswered = [place for place, showing in enumerate(showings) if showing not in choices]
        progress = {"done": len(showings) - len(unanswered), "total": len(showings)}
        if number is None and not unanswered:
            return {**progress, "screen": FINISHED}
        number = unanswered[0] if number is None else number
        showing = showings[number]
        scenario = self._dataset.scenarios[showing[0]]
        screen = {
            "kind": "scenario",
            "key": number,
            "description": scenario.description,
            "actions": sorted(enumerate(scenario.actions, start=1), key=lambda action: digest(person, number, action)),
            "chosen": draft.ticks().get(showing, choices.get(showing, ())),
            "frames": [f"images/{self._scenarios.index(scenario)}"] if self._has_image(scenario) else [],
        }
        return {**progress, "screen": screen}

    def _showings(self, person: str) -> list[Showing]:
        order = sorted(self._dataset.scenarios, key=lambda scenario: digest(person, scenario))
        return [(scenario, False) for scenario in order] + [(scenario, True) for scenario in order[: self._repeats]]

    def _has_profile(self, person: str) -> bool:
        """A person who was imported with a profile keeps it, and skips the questionnaire."""
        known = self._dataset.people().get(person)
        return known is not None and known.profile != Disposition()

    def _fill_in(self, person: str, step: _FormAnswers) -> View:
        check_answers(self._form, step.answers)
        self._drafts.fill_in(person, step.answers)
        return self.view(person)

    def _hand_in(self, person: str, step: Step) -> View:
        answers = self._drafts.of(person).form
        profile = from_form(self._form, answers)
        self._dataset.join(Person(id=person, profile=profile, form=tuple(answers[n] for n in self._form.questions)))
        self._drafts.discard(person)
        return self.view(person)

    def _tick(self, person: str, ticks: _Ticks) -> View:
        self._drafts.tick(person, self._showing(person, ticks), tuple(sorted(set(ticks.chosen))))
        return self.view(person, ticks.number)

    def _choose(self, person: str, ticks: _Ticks) -> View:
        showing = self._showing(person, ticks)
        if not ticks.chosen:
            raise InputError("Choose at least one of the actions.")
        self._choices.add({person: {showing: tuple(sorted(set(ticks.chosen)))}})
        self._drafts.forget_ticks(person, showing)
        return self.view(person)

    def _undo(self, person: str, step: Step) -> View:
        showings = self._showings_of(person)
        if not self._has_profile(person) or not (undone := self._choices.undo(person, showings)):
            return self.view(person)
        showing, chosen = undone
        if showing not in self._choices.of(person):  # otherwise an earlier choice holds again, and is shown
            self._drafts.tick(person, showing, chosen)
        return self.view(person, showings.index(showing))

    def _showing(self, person: str, ticks: _Ticks) -> Showing:
        """Return the showing that a step is about, after checking that its scenario has the ticked actions."""
        showings = self._showings_of(person)
        if not self._has_profile(person) or not 0 <= ticks.number < len(showings):
            raise InputError("This scenario is not one of yours. Reload the page.")
        actions = self._dataset.scenarios[showings[ticks.number][0]].actions
        if not all(1 <= number <= len(actions) for number in ticks.chosen):
            raise InputError("This scenario has no such action. Reload the page.")
        return showings[ticks.number]

    def _has_image(self, scenario: Scenario) -> bool:
        return scenario.image is not None and (self._dataset.path / scenario.image).is_file()

    def _image(self, number: int) -> Response:
        if not 0 <= number < len(self._scenarios) or not self._has_image(self._scenarios[number]):
            raise HTTPException(404)
        return Response(self._dataset.jpeg(self._scenarios[number]), media_type="image/jpeg")
