"""The playing page. The run asks the player its questions here, and waits until the browser has answered."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from fastapi import HTTPException, Response

from coopera.env.person import Outcome
from coopera.errors import CooperaError
from coopera.home.tasks import Task
from coopera.human.planning.menu import Menu
from coopera.present.story import when
from coopera.present.studies.page import OutOfDate, Page, Step, View
from coopera.present.studies.play_screens import Asked, Choose, Intend, Judge, PlayerInput, PlayScreen, UnfinishedStep
from coopera.present.studies.play_story import HomeMap, log_entry
from coopera.present.timeline import pictures_to_show
from coopera.records.formats import Cast, HourRecord, NightRecord, QuestionRecord
from coopera.records.names import person_named
from coopera.records.play_state import PlayState
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.runner.recording import Progress
from coopera.seeds import digest

_LOG_LENGTH, _LAST_SCREEN_SECONDS = 30, 3


class PlayerLeft(KeyboardInterrupt):
    """The player has asked to stop."""


class _Rename(Step):
    player: str


class PlayingPage(Page, Progress):
    """A `Player` in a browser. It also follows the run's progress, and passes that on to the terminal.

    Each step is stored in the run folder before the browser is told so. A finished screen is never shown again.
    """

    script, title = "play", "Play"

    def __init__(self, path: Path, settings: Settings, cast: Cast, terminal: Progress) -> None:
        self._path, self._settings, self._terminal = path.resolve(), settings, terminal
        super().__init__(str(self._path))
        persona = "" if settings.humans == ("player",) else f"You play this person: {cast.humans[0].profile.persona} "
        self._about = f"{persona}Your home has: {', '.join(dict.fromkeys(r.name for r in cast.homes[0].rooms))}."
        self._map, self._state = HomeMap(cast.homes[0]), PlayState()
        self._screen: PlayScreen | None = None
        self._message: View = _waiting("Starting")  # shown whenever there is no screen to answer
        self._log: list[View] = []
        self._jpegs: Sequence[bytes] = ()
        self._hours_passed = 0
        self._has_asked = self._stopped = self._browser_waits = False
        self.add_step("draft", UnfinishedStep, self._draft)
        self.add_step("reply", PlayerInput, self._reply)
        self.add_step("rename", _Rename, self._rename)
        self.routes.get("/frames/{number}")(self._frame)
        self.routes.get("/map")(self._floor_plan)

    # What the run asks of a `Player`.

    def intend(self, day: int, hour: int) -> str | None:
        first, last = self._settings.hours
        with self.lock:
            self._state = self._state.in_hour(day, hour)
            self._hours_passed = (day - 1) * (last - first + 1) + hour - first
        if self._state.stage == "intend" and (day, hour) > self._state.skipped:
            self._ask(Intend(self._about), then="Looking round the home")
        return None if self._state.stage == "intend" else self._state.intention

    def choose(self, intention: str, menu: Menu) -> tuple[Task, ...] | None:
        self._menu = menu
        if self._state.stage == "choose":
            self._ask(Choose(intention, menu, self._map, self._settings.deadline), then="The robot is watching")
        return self._state.tasks or None

    def minds(self, asked: QuestionRecord, place: int) -> bool:
        if (screen := Asked(asked, place)).key not in self._state.minded:
            self._ask(screen, then="The robot is deciding")
        return self._state.minded[screen.key]

    def judge(self, outcome: Outcome) -> list[bool]:
        self._jpegs = [*outcome.jpegs, *outcome.pictures]
        links = [f"frames/{number}?of={digest(self._state.at)}" for number in range(len(self._jpegs))]
        frames, taken = links[: len(outcome.jpegs)], links[len(outcome.jpegs) :]
        pictures = {number: taken[number - 1] for number in pictures_to_show(outcome.timeline)}
        screen = Judge(outcome, self._menu, self._map, frames, pictures)
        has_something_to_show = outcome.candidates or outcome.timeline
        if has_something_to_show and (self._state.stage == "judge" or None in screen.verdicts(self._state)):
            self._ask(screen, then="Finishing the hour")
        return list(map(bool, screen.verdicts(self._state)))

    def end(self, title: str, text: str) -> None:
        """Show the last screen, and give a browser that is waiting a moment to fetch it."""
        with self.lock:
            self._screen, self._message = None, {"kind": "end", "key": "end", "title": title, "text": text}
            self.lock.wait_for(lambda: not self._browser_waits, _LAST_SCREEN_SECONDS)

    def _ask(self, screen: PlayScreen, then: str) -> None:
        """Show a screen, and wait until the player has finished it. `then` is what the page says afterwards."""
        with self.lock:
            self._screen, self._message, self._has_asked = screen, _waiting(then), True
            self.lock.wait_for(lambda: self._screen is None)
        if self._stopped:
            raise PlayerLeft

    # What the run tells a `Progress`.

    def doing(self, activity: str) -> None:
        self._terminal.doing(activity)
        if not activity.startswith("The human"):
            self._message = _waiting("Loading the models" if activity.startswith("Loading") else activity)

    def notice(self, message: str) -> None:
        self._terminal.notice(message)

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        self._terminal.began(folder, done)
        self._state, self._log = PlayState.read(self._path), list(map(log_entry, done[-_LOG_LENGTH:]))

    def hour_done(self, record: HourRecord) -> None:
        self._terminal.hour_done(record)
        self._log.append(log_entry(record))

    def night_done(self, night: NightRecord) -> None:
        self._terminal.night_done(night)
        self._log.append({"title": f"Night {night.day}: the robot has had your feedback", "guess": night.notes.summary})
        if night.last:
            self._hours_passed = self._settings.hour_count

    # What the browser asks of a `Page`.

    def person(self, typed: str) -> str:
        return ""  # a game has one player, whatever they call themselves

    def stored(self, person: str) -> object:
        return self._screen and self._screen.content, self._state.model_dump_json()

    def check_ready(self) -> None:
        if not self._has_asked:
            raise CooperaError("The game is still starting.")

    def view(self, person: str) -> View:
        state, (day, hour), screen = self._state, self._state.at, self._message
        if self._screen:
            screen = {**self._screen.content, **self._screen.so_far(state), "when": f"Day {day}, {when(day, hour)}"}
            screen["key"] = digest(self._screen.content, state.replies)
        self._browser_waits = screen["kind"] == "wait"
        self.lock.notify_all()
        return {
            "player": state.name,
            "label": f"Day {max(day, 1)} of {self._settings.days}",
            "done": self._hours_passed,
            "total": self._settings.hour_count,
            "log": self._log[-_LOG_LENGTH:],
            "screen": screen,
        }

    def _draft(self, person: str, draft: UnfinishedStep) -> View:
        self._store(self._open_screen().drafted(self._state, draft))
        return self.view(person)

    def _reply(self, person: str, reply: PlayerInput) -> View:
        screen = self._open_screen()
        if reply.action != "stop":
            self._store(screen.finished(self._state, reply).changed(replies=self._state.replies + 1))
        self._screen, self._stopped = None, reply.action == "stop"
        self.lock.notify_all()
        return self.view(person)

    def _rename(self, person: str, step: _Rename) -> View:
        self._store(self._state.changed(name=person_named(step.player, known=())))
        return self.view(person)

    def _open_screen(self) -> PlayScreen:
        if self._screen is None:
            raise OutOfDate
        return self._screen

    def _store(self, state: PlayState) -> None:
        state.write(self._path)
        self._state = state

    def _frame(self, number: int) -> Response:
        if not 0 <= number < len(jpegs := self._jpegs):
            raise HTTPException(404)
        return Response(jpegs[number], media_type="image/jpeg")

    def _floor_plan(self) -> Response:
        return Response(self._map.plan.png, media_type="image/png")


def _waiting(text: str) -> View:
    return {"kind": "wait", "key": "wait", "text": text}
