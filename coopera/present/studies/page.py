"""What the four pages share: a request says what it answers, and is refused unless that is current.

The server sends a *view*, which is all that the browser shows. The browser sends a *step*, such as one answer. A step
names the study (server.py checks that) and the version of the view on which it was made.
"""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import Any, ClassVar, TypeVar

from fastapi import APIRouter

from coopera.errors import InputError
from coopera.files.reading import Schema
from coopera.records.answer_log import AnswerLog
from coopera.records.names import find_person, person_named
from coopera.seeds import digest

View = dict[str, Any]
"""It has `done` and `total` for the progress bar, and a `screen` with a `kind` and a `key`.

The browser builds the screen anew when the key changes, and otherwise updates it in place.
"""
FINISHED = {"kind": "finished", "key": "finished"}


class OutOfDate(InputError):
    """A step was made on a view that is no longer current."""

    def __init__(self, cause: str = "Your answers have changed since it was loaded, perhaps in another tab.") -> None:
        super().__init__(f"This page is out of date, so your last step was not stored. {cause}")


class Visit(Schema):
    """A request from the browser, with the name of the person who sends it."""

    name: str = ""


class Step(Visit):
    """A request that changes what is stored."""

    version: str


S = TypeVar("S", bound=Step)


class Page(ABC):
    script: ClassVar[str]
    """The page runs pages/SCRIPT.js, after any pages/SCRIPT-PART.js."""
    title: ClassVar[str]

    def __init__(self, *study: object) -> None:
        """`study` is whatever decides the questions. A tab that was opened on another study is refused."""
        self.study = digest(self.script, *study)
        self.routes, self.lock = APIRouter(), threading.Condition()
        self._latest_steps: dict[str, tuple[str, Step]] = {}
        self.routes.post("/api/view")(self._show)

    @abstractmethod
    def person(self, typed: str) -> str:
        """Return the name under which this visitor's steps are stored."""

    @abstractmethod
    def stored(self, person: str) -> object:
        """Return a value that changes whenever what is stored for this person changes."""

    @abstractmethod
    def view(self, person: str) -> View:
        """Show a person the first thing that they have not done yet."""

    def add_step(self, path: str, schema: type[S], act: Callable[[str, S], View]) -> None:
        """Serve /api/PATH. `act` stores a person's step and returns their next view. It gets only current steps."""

        @self.routes.post(f"/api/{path}")
        def take(body: dict[str, Any]) -> View:
            step = schema.model_validate(body)
            with self.lock:
                self.check_ready()
                person = self.person(step.name)
                if step.version == self._version(person):
                    view = act(person, step)
                    self._latest_steps[person] = path, step
                elif self._latest_steps.get(person) == (path, step):  # sent again, because our reply was lost
                    view = self.view(person)
                else:
                    raise OutOfDate
                return self._signed(person, view)

    def check_ready(self) -> None:  # noqa: B027
        """Raise a `CooperaError` if steps cannot be taken yet. The browser then offers to try again."""

    def _show(self, visit: Visit) -> View:
        with self.lock:
            person = self.person(visit.name)
            return self._signed(person, self.view(person))

    def _signed(self, person: str, view: View) -> View:
        return {**view, "name": person, "version": self._version(person)}

    def _version(self, person: str) -> str:
        return digest(person, self.stored(person))


class QuestionPage(Page):
    """A page on which any number of people each give a name and answer their own list of questions."""

    def __init__(self, answers: AnswerLog[Any, Any, Any], *study: object) -> None:
        super().__init__(*study)
        answers.read()  # report a damaged file before anyone begins
        self._answers, self._arrived = answers, set[str]()
        self.routes.post("/api/name")(self._look_up)

    def people(self) -> Collection[str]:
        """List the names under which something is stored."""
        return self._answers.names()

    def answer_count(self, person: str) -> int:
        return len(self._answers.of(person))

    def person(self, typed: str) -> str:
        return find_person(typed, self.people()) or person_named(typed, self._arrived)

    def stored(self, person: str) -> object:
        return self._answers.version(person)

    def _look_up(self, visit: Visit) -> dict[str, Any]:
        """Tell whether a name is in use. It may belong to someone who has just arrived and has no answers yet."""
        with self.lock:
            person = self.person(visit.name)
            answers, has_arrived = self.answer_count(person), person in self._arrived
            self._arrived.add(person)
            return {"name": person, "in_use": has_arrived or answers > 0, "answers": answers}
