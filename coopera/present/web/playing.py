"""The player's seat: the run asks its questions here, and waits for the page to answer."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, HTTPException, Response
from pydantic import Field, StrictBool

from coopera.env.judges import Outcome
from coopera.errors import InputError
from coopera.files import Schema
from coopera.home.tasks import Task
from coopera.human.planning.menu import Menu, Pick
from coopera.present.story import errand, outcomes, printable, thing_name, when
from coopera.records.formats import Cast, HourRecord, NightRecord
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.runner.recording import Progress

T = TypeVar("T")
_LOG_LENGTH, _POLL_SECONDS = 30, 15


class PlayerLeft(KeyboardInterrupt):
    """The player has asked to stop."""


class _Reply(Schema):
    turn: str
    action: Literal["answer", "skip", "end day", "back", "stop"]
    intention: str = Field("", max_length=200)
    picks: tuple[Pick, ...] = ()
    verdicts: tuple[StrictBool, ...] = ()


class WebPlayer(Progress):
    """A `Player`. It passes the run's progress on to `terminal` too."""

    def __init__(self, settings: Settings, cast: Cast, terminal: Progress) -> None:
        self._settings, self._terminal, self._changed = settings, terminal, threading.Condition()
        persona = "" if settings.humans == ("player",) else f"You play this person: {cast.humans[0].profile.persona} "
        self._about = f"{persona}Your home has: {', '.join(dict.fromkeys(r.name for r in cast.homes[0].rooms))}."
        self._state: dict[str, Any] = {"version": 0, "log": [], "where": "", "done": 0, "total": settings.hour_count}
        self._take: Callable[[_Reply], None] | None = None
        self._jpegs: Sequence[bytes] = ()
        self._ended_day, self._when, self._seen = 0, "", 0
        self._show({"kind": "wait", "text": "Starting"})

    def intend(self, day: int, hour: int) -> str | None:
        def read(reply: _Reply) -> str | None:
            self._ended_day = day if reply.action == "end day" else 0
            intention = " ".join(printable(reply.intention).split())
            if reply.action == "answer" and not intention:
                raise InputError("Type what you intend to do, or skip the hour.")
            return intention if reply.action == "answer" else None

        if day == self._ended_day:
            return None
        first, last = self._settings.hours
        self._when = f"Day {day}, {when(day, hour)}"
        self._update(where=f"Day {day} of {self._settings.days}", done=(day - 1) * (last - first + 1) + hour - first)
        return self._ask({"kind": "intend", "about": self._about}, read, "Looking round the home")

    def choose(self, intention: str, menu: Menu) -> tuple[Task, ...] | None:
        items = [] if menu.moves else [*menu.objects, *menu.other_objects]
        ask = {
            "kind": "choose",
            "intention": intention,
            **{key: getattr(menu, key) for key in ("moves", "count", "objects", "other_objects")},
            "pieces": [(piece.id, f"{piece.id} ({piece.room})") for piece in menu.pieces],
            "motions": {item: {piece.id: menu.motions(item, piece) for piece in menu.pieces} for item in items},
        }
        return self._ask(ask, lambda r: menu.tasks(r.picks) if r.action == "answer" else None, "The robot is watching")

    def judge(self, outcome: Outcome) -> list[bool]:
        plan, candidates, jpegs = outcome.plan, outcome.candidates, outcome.jpegs

        def read(reply: _Reply) -> list[bool]:
            if len(reply.verdicts) != len(candidates):
                raise InputError(f"Give a verdict on each of the {len(candidates)} candidates.")
            return list(reply.verdicts)

        if not candidates:
            return []
        self._jpegs = jpegs
        ask = {
            "kind": "judge",
            "intention": plan.intention,
            "needs": ", ".join(thing_name(task.item, task.target) for task in plan.tasks[1:]),
            "frames": [f"frames/{number}?of={secrets.token_hex(4)}" for number in range(len(jpegs))],
            "candidates": [
                {"text": errand(c.item or c.offer.item, c.target), "offered": c.offer.accept, "failure": c.failure}
                for c in candidates
            ],
        }
        return self._ask(ask, read, "Finishing the hour")

    def end(self, title: str, text: str) -> None:
        """Give an open page a moment to hear of it."""
        with self._changed:
            self._show({"kind": "end", "title": title, "text": text})
            self._changed.wait_for(lambda: self._seen in (0, self._state["version"]), timeout=2)

    def doing(self, activity: str) -> None:
        self._terminal.doing(activity)
        if not activity.startswith("The human"):
            self._show({"kind": "wait", "text": "Loading the models" if activity.startswith("Loading") else activity})

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        self._terminal.began(folder, done)

    def recall(self, done: Sequence[HourRecord]) -> None:
        self._update(log=list(map(_logged, done[-_LOG_LENGTH:])))

    def hour_done(self, record: HourRecord) -> None:
        self._terminal.hour_done(record)
        self._log(_logged(record))

    def night_done(self, night: NightRecord) -> None:
        self._terminal.night_done(night)
        self._log({"title": f"Night {night.day}: the robot has had your feedback", "guess": night.notes.summary})
        if night.last:
            self._update(done=self._state["total"])

    def routes(self) -> APIRouter:
        routes = APIRouter()

        @routes.get("/api/state")
        def state(after: int = -1) -> dict[str, Any]:
            with self._changed:
                self._changed.wait_for(lambda: self._state["version"] != after, _POLL_SECONDS)
                self._seen = self._state["version"]
                self._changed.notify_all()
                return self._state

        @routes.post("/api/reply")
        def reply(reply: _Reply) -> dict[str, Any]:
            with self._changed:
                if self._take is None or reply.turn != self._state["turn"]:
                    raise InputError("That has been answered already.")
                self._take(reply)
                self._take = None
                self._changed.notify_all()
            return {}

        @routes.get("/frames/{number}")
        def frame(number: int) -> Response:
            if not 0 <= number < len(jpegs := self._jpegs):
                raise HTTPException(404)
            return Response(jpegs[number], media_type="image/jpeg")

        return routes

    def _ask(self, ask: dict[str, Any], read: Callable[[_Reply], T], then: str) -> T:
        """`read` runs in the server's thread, so that the page hears why a reply is refused."""
        results: list[T] = []
        with self._changed:
            self._take = lambda reply: results.extend([] if reply.action == "stop" else [read(reply)])
            self._show({**ask, "when": self._when})
            self._changed.wait_for(lambda: self._take is None)
        if not results:
            raise PlayerLeft
        self._show({"kind": "wait", "text": then})
        return results[0]

    def _show(self, ask: dict[str, Any]) -> None:
        self._update(ask=ask, turn=secrets.token_hex(8))

    def _log(self, entry: dict[str, Any]) -> None:
        self._update(log=[*self._state["log"], entry][-_LOG_LENGTH:])

    def _update(self, **changes: Any) -> None:
        with self._changed:
            self._state = {**self._state, **changes, "version": self._state["version"] + 1}
            self._changed.notify_all()


def _logged(record: HourRecord) -> dict[str, Any]:
    return {
        "title": f"Day {record.day}, {record.hour}:00: {record.intention}",
        "guess": record.notes.summary and f"The robot guessed: {record.notes.summary}",
        "offers": [(outcome.name, outcome.verdict) for outcome in outcomes(record)],
    }
