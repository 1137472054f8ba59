"""The playing page's routes. The run asks its questions here, and waits until the page has answered."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, HTTPException, Response

from coopera.env.judges import Outcome
from coopera.errors import CooperaError, InputError
from coopera.home.tasks import Task
from coopera.human.planning.menu import Menu
from coopera.present.story import when
from coopera.present.studies.names import Visit
from coopera.present.studies.play_screens import Asked, Choose, Draft, Intend, Judge, PlayerInput, Screen
from coopera.present.studies.play_story import HomeMap, log_entry
from coopera.records.formats import Cast, HourRecord, NightRecord, QuestionRecord
from coopera.records.play_state import PlayState
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.runner.recording import Progress
from coopera.seeds import digest

_LOG_LENGTH, _POLL_SECONDS = 30, 15


class PlayerLeft(KeyboardInterrupt):
    """The player has asked to stop."""


class WebPlayer(Progress):
    """A `Player` in a browser. It passes the run's progress on to `terminal` too.

    Each step is in the run folder before the page is told so, and a screen that was finished is never shown again.
    """

    def __init__(self, settings: Settings, cast: Cast, terminal: Progress) -> None:
        self._settings, self._terminal, self._changed = settings, terminal, threading.Condition()
        persona = "" if settings.humans == ("player",) else f"You play this person: {cast.humans[0].profile.persona} "
        self._about = f"{persona}Your home has: {', '.join(dict.fromkeys(r.name for r in cast.homes[0].rooms))}."
        self._view: dict[str, Any] = {"version": 0, "log": [], "where": "", "done": 0, "total": settings.hour_count}
        self._map, self._state = HomeMap(cast.homes[0]), PlayState()
        self._screen: Screen | None = None
        self._jpegs: Sequence[bytes] = ()
        self._seen, self._has_asked, self._stopped = 0, False, False
        self._show({"kind": "wait", "text": "Starting"})

    def intend(self, day: int, hour: int) -> str | None:
        with self._changed:
            self._state = self._state.in_hour(day, hour)
        first, last = self._settings.hours
        self._update(where=f"Day {day} of {self._settings.days}", done=(day - 1) * (last - first + 1) + hour - first)
        if self._state.stage == "intend" and (day, hour) > self._state.skipped:
            self._ask(Intend(self._about), then="Looking round the home")
        return None if self._state.stage == "intend" else self._state.intention

    def choose(self, intention: str, menu: Menu) -> tuple[Task, ...] | None:
        self._menu = menu
        if self._state.stage == "choose":
            self._ask(Choose(intention, menu, self._map), then="The robot is watching")
        return self._state.tasks or None

    def minds(self, asked: QuestionRecord, place: int) -> bool:
        if (screen := Asked(asked, place)).key not in self._state.minded:
            self._ask(screen, then="The robot is deciding")
        return self._state.minded[screen.key]

    def judge(self, outcome: Outcome) -> list[bool]:
        self._jpegs = outcome.jpegs
        frames = [f"frames/{number}?of={digest(self._state.at)}" for number in range(len(outcome.jpegs))]
        screen = Judge(outcome, self._menu, self._map, frames)
        if outcome.candidates and (self._state.stage == "judge" or None in screen.verdicts(self._state)):
            self._ask(screen, then="Finishing the hour")
        return list(map(bool, screen.verdicts(self._state)))

    def end(self, title: str, text: str) -> None:
        """Show the last screen, and give an open page a moment to fetch it."""
        with self._changed:
            self._screen = None
            self._show({"kind": "end", "title": title, "text": text})
            self._changed.wait_for(lambda: self._seen in (0, self._view["version"]), timeout=2)

    def doing(self, activity: str) -> None:
        self._terminal.doing(activity)
        if not activity.startswith("The human"):
            self._show({"kind": "wait", "text": "Loading the models" if activity.startswith("Loading") else activity})

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        self._terminal.began(folder, done)
        self._folder, self._state = folder, PlayState.read(folder.path)
        self._update(name=self._state.name)

    def recall(self, done: Sequence[HourRecord]) -> None:
        self._update(log=list(map(log_entry, done[-_LOG_LENGTH:])))

    def hour_done(self, record: HourRecord) -> None:
        self._terminal.hour_done(record)
        self._log(log_entry(record))

    def night_done(self, night: NightRecord) -> None:
        self._terminal.night_done(night)
        self._log({"title": f"Night {night.day}: the robot has had your feedback", "guess": night.notes.summary})
        if night.last:
            self._update(done=self._view["total"])

    def routes(self) -> APIRouter:
        routes = APIRouter()

        @routes.get("/api/state")
        def state(after: int = -1) -> dict[str, Any]:
            with self._changed:
                self._changed.wait_for(lambda: self._view["version"] != after, _POLL_SECONDS)
                self._seen = self._view["version"]
                self._changed.notify_all()
                return self._view

        @routes.post("/api/draft")
        def draft(draft: Draft) -> dict[str, Any]:
            with self._changed:
                screen = self._open_screen(draft.turn)
                self._store(screen.drafted(self._state, draft))
                self._view = {**self._view, "so_far": screen.so_far(self._state)}
                return self._view["so_far"]

        @routes.post("/api/reply")
        def reply(reply: PlayerInput) -> dict[str, Any]:
            with self._changed:
                screen = self._open_screen(reply.turn)
                if reply.action != "stop":
                    self._store(screen.finished(self._state, reply).changed(replies=self._state.replies + 1))
                self._screen, self._stopped = None, reply.action == "stop"
                self._changed.notify_all()
            return {}

        @routes.post("/api/name")
        def name(visit: Visit) -> dict[str, Any]:
            with self._changed:
                self._check_started()
                self._store(self._state.changed(name=visit.name))
                self._update(name=visit.name)
            return {"rater": visit.name}

        @routes.get("/frames/{number}")
        def frame(number: int) -> Response:
            if not 0 <= number < len(jpegs := self._jpegs):
                raise HTTPException(404)
            return Response(jpegs[number], media_type="image/jpeg")

        @routes.get("/map")
        def home_map() -> Response:
            return Response(self._map.png, media_type="image/png")

        return routes

    def _ask(self, screen: Screen, then: str) -> None:
        """Show a screen, and wait until it is finished. `then` is what the page says afterwards."""
        with self._changed:
            day, hour = self._state.at
            self._screen, self._has_asked = screen, True
            self._show({**screen.ask, "when": f"Day {day}, {when(day, hour)}"}, screen.so_far(self._state))
            self._changed.wait_for(lambda: self._screen is None)
        if self._stopped:
            raise PlayerLeft
        self._show({"kind": "wait", "text": then})

    def _check_started(self) -> None:
        if not self._has_asked:
            raise CooperaError("The game is still starting.")

    def _open_screen(self, turn: str) -> Screen:
        self._check_started()
        if self._screen is None or turn != self._view["turn"]:
            raise InputError("That has been answered already.")
        return self._screen

    def _store(self, state: PlayState) -> None:
        state.write(self._folder.path)
        self._state = state

    def _show(self, ask: dict[str, Any], so_far: dict[str, Any] | None = None) -> None:
        """A screen has the same `turn` after a restart, so a page that stayed open can send again what failed."""
        self._update(ask=ask, so_far=so_far, turn=digest(ask, self._state.replies))

    def _log(self, entry: dict[str, Any]) -> None:
        self._update(log=[*self._view["log"], entry][-_LOG_LENGTH:])

    def _update(self, **changes: Any) -> None:
        with self._changed:
            self._view = {**self._view, **changes, "version": self._view["version"] + 1}
            self._changed.notify_all()
