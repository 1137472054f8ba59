"""What Fetch does in an hour: each skill that a policy returns, and the built-in search behind `Bring` and offers."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from coopera.env.needs import Needs
from coopera.home.catalogue import catalogue_of
from coopera.home.geometry import Pose
from coopera.home.model import Home
from coopera.home.naming import match_item, match_target
from coopera.records.formats import Candidate
from coopera.records.timeline import Event, EventKind
from coopera.robot.policy import Offer
from coopera.robot.search import Searcher
from coopera.robot.skills import PERSON, Bring, GoTo, HandOver, Pick, Place, Wait
from coopera.sim.engine import SkillError, TimeIsUp
from coopera.sim.execution.executor import Errand, Executor

_SECONDS_LOST = 3.0
"""A skill that cannot be done takes at least this long."""
SECONDS_IN_AN_HOUR = 3600.0


@lru_cache(10_000)
def nearest_surface(home: Home, pose: Pose) -> str:
    room = home.room_at(pose)
    surfaces = (piece for piece in home.pieces.values() if piece.surface)
    return min(surfaces, key=lambda piece: (piece.room != (room and room.name), piece.box.pose.distance(pose))).id


class NotFoundYet(SkillError):
    """The search has been given up for now, and may go on later."""


class Errands:
    """Carries out Fetch's skills, and keeps the events and the offers that come of them."""

    def __init__(
        self, executor: Executor, needs: Needs, searcher: Searcher | None, events: list[Event], *, moves: bool
    ) -> None:
        """Without a `searcher`, Fetch is told where things are. In type 1 it `moves` them onto furniture."""
        self._executor, self._needs, self._searcher, self._events = executor, needs, searcher, events
        self._home, self._moves = executor.floor.home, moves
        self._taken_from: str | None = None
        self.at: str | None = None
        """The place at which Fetch stands, if it is at one."""
        self.offers: list[Candidate] = []
        """The offers that skills have made."""
        self.sent_for: list[Candidate] = []
        """What each of the executor's errands was for. A `Bring` that has failed is here, but is no offer."""
        self.sought: dict[str, bool] = {}
        """For each item class that Fetch has set out to get, whether it has been found."""

    def in_view(self) -> tuple[str, ...]:
        return self._executor.inventory.classes_on(self.at) if self.at else ()

    def holding(self) -> str | None:
        item = self._executor.holding()
        return item and self._home.item(item).kind

    def do(self, skill: GoTo | Pick | Place | HandOver | Bring | Wait) -> str:
        """Carry out a skill, and return how it ended."""
        with contextlib.suppress(SkillError, TimeIsUp):  # The last event says why.
            match skill:
                case GoTo(place):
                    self._go_to(place)
                case Pick(item):
                    self._pick(item)
                case Place():
                    self._place()
                case HandOver():
                    self._hand_over()
                case Bring(item, target):
                    self._bring(item, target)
                case Wait(seconds):
                    self._wait(seconds)
        return next(event.words for event in reversed(self._events) if not event.is_the_persons)

    def pause(self, kind: EventKind, seconds: float, words: str, item: str = "") -> str:
        """Record something for which Fetch stands still, such as a question. Return the words."""
        with self._event(kind, item=item) as event:
            self._lose_time(seconds)
            event["words"] = words
        return words

    def refuse(self, kind: EventKind, reason: str, item: str = "") -> str:
        """Record a skill that cannot be done. Return the reason."""
        with contextlib.suppress(SkillError), self._event(kind, item):
            raise SkillError(reason)
        return reason

    def stand_by(self, seconds: float = SECONDS_IN_AN_HOUR) -> None:
        """Let time pass. Fetch leaves its place only if the person needs room, and TimeIsUp may end the wait."""
        try:
            with self._executor.segment("skill"):
                self._executor.wait(seconds)
        finally:
            if self._executor.has_given_way():
                self.at = None

    def dock(self) -> None:
        with contextlib.suppress(SkillError, TimeIsUp):
            if not self._needs.clock_runs:
                self._executor.dock()
            elif self._executor.poses()[0].distance(self._home.dock) >= 0.01:
                self.at = None
                with self._event("dock") as event:
                    self._executor.dock()
                    event["words"] = "Fetch went back to its dock."

    def bring(self, candidate: Candidate, most_looks: float = math.inf) -> str | None:
        """Search for a candidate's item, offer it, and write in what came of that. Return the delivered item's id.

        Raise SkillError if the item is not found, and TimeIsUp if the clock cuts the errand short.
        """
        kind = candidate.item
        if self._needs.clock_runs and self.holding() not in (None, kind):
            raise SkillError(self.refuse("bring", f"Fetch is already holding the {self.holding()}.", kind))
        self.sought.setdefault(kind, False)
        if self._searcher and kind in self._home.item_classes and self.holding() != kind:
            self._search(self._searcher, kind, most_looks)
        self.sought[kind] = True
        errand = self._timed_errand(candidate) if self._needs.clock_runs else self._errand(candidate)
        self._needs.settle(candidate, errand)
        return errand.item if errand.predicate else None

    def _errand(self, candidate: Candidate) -> Errand:
        self.sent_for.append(candidate)
        return self._executor.errand(candidate.item, candidate.target)

    def _timed_errand(self, candidate: Candidate) -> Errand:
        kind, target = candidate.item, candidate.target
        with self._event("bring", item=kind) as event:
            self._wait_for_the_person()
            self.at = None
            errand = self._errand(candidate)
            where = f"put it on the {target}" if self._moves else "brought it to the person"
            event["words"] = errand.failure or f"Fetch picked up the {kind} and {where}."
            event["done"] = errand.failure is None
            if errand.failure:
                self._lose_time(_SECONDS_LOST - (self._executor.seconds() - event["start"]))
            elif not self._moves:
                self.at = PERSON
        return errand

    def _bring(self, text: str, target: str | None) -> None:
        with self._checking("bring"):
            kind = self._understood(match_item, text)
            if self._moves and not target:
                raise SkillError("In this hour things go onto furniture, so Bring needs a target.")
            furniture = self._understood(match_target, target or "") if self._moves else None
            if furniture:
                self._executor.inventory.surfaces(furniture)
                if kind not in self._home.item_classes:
                    raise SkillError(f"This home has no {kind}.")
        candidate = Candidate(Offer(text, target if self._moves else None), kind, furniture)
        if self.bring(candidate):
            self.offers.append(candidate)

    def _search(self, searcher: Searcher, kind: str, most_looks: float) -> None:
        looks = 0
        with self._checking("bring", item=kind):
            self._executor.inventory.available(kind)
        while kind not in self._executor.inventory.classes_on(self.at or "", unmoved=True):
            place = searcher.next_place(kind, nearest_surface(self._home, self._executor.poses()[0]))
            self.sought[kind] |= kind in searcher.known
            if place is None:
                raise SkillError(self.refuse("bring", f"Fetch has looked everywhere, and has not found the {kind}."))
            if looks >= most_looks and kind not in searcher.known:
                raise NotFoundYet(f"Fetch has not found the {kind}.")
            looks += 1
            try:
                self._go_to(place, looking_for=kind)
            except SkillError:
                searcher.saw(place, ())

    def _go_to(self, text: str, looking_for: str = "") -> None:
        place = " ".join(text.casefold().split()).removeprefix("the ")
        with self._event("go to", item=looking_for) as event:
            piece = self._home.pieces.get(place)
            if place != PERSON and not (piece and piece.surface):
                raise SkillError(f"{text[:60]!r} is not a place in this home.")
            self.at, event["place"] = None, place
            with self._executor.segment("skill"):
                self._executor.go_to(None if place == PERSON else place)
            self.at, event["saw"] = place, self._executor.inventory.classes_on(place)
            event["words"] = "Fetch is with the person." if place == PERSON else f"Fetch is at the {place}."
            if self._searcher and place != PERSON:
                self._searcher.saw(place, self._executor.inventory.classes_on(place, unmoved=True))

    def _pick(self, text: str) -> None:
        with self._event("pick") as event:
            kind = event["item"] = self._understood(match_item, text)
            self.sought[kind] = self.sought.get(kind, False) or kind in self.in_view()
            if held := self.holding():
                raise SkillError(f"Fetch is already holding the {held}.")
            if self.at in (None, PERSON):
                raise SkillError("Fetch is not at a surface. Go to one first.")
            self._wait_for_the_person()
            item = self._executor.inventory.choose_on(self.at or "", kind)
            with self._executor.segment("skill"):
                self._executor.pick_up(item)
            self._taken_from, event["words"] = self.at, f"Fetch has picked up the {kind}."

    def _place(self) -> None:
        with self._event("place") as event:
            kind = event["item"] = self._held()
            if (place := self.at) is None or (place == PERSON and self._moves):
                raise SkillError("Fetch is not at a surface. Go to one first.")
            self._wait_for_the_person()
            with self._executor.segment("skill"):
                errand = self._executor.put_down(None if place == PERSON else place, moves=self._moves)
            where = "beside the person" if place == PERSON else f"on the {place}"
            event["place"], event["words"] = place, f"Fetch has put the {kind} {where}."
        if self._moves and place != self._taken_from:
            self._offer(kind, self._home.pieces[place].kind, errand)
        elif not self._moves and errand.predicate:
            self._offer(kind, None, errand)
        elif self._searcher:
            self._searcher.known[kind] = place

    def _hand_over(self) -> None:
        with self._event("hand over") as event:
            kind = event["item"] = self._held()
            if self._moves:
                raise SkillError("In this hour things go onto furniture. Go to a surface, and use Place.")
            if self.at != PERSON:
                raise SkillError("Fetch is not with the person. Go to them first.")
            self._wait_for_the_person()
            with self._executor.segment("skill"):
                errand = self._executor.hand_over()
            event["words"] = f"Fetch has given the person the {kind}."
        self._offer(kind, None, errand)

    def _wait(self, seconds: float) -> None:
        with self._event("wait") as event:
            if not seconds:
                raise SkillError("Wait takes a number of seconds above 0.")
            until_spoken = self._needs.speaks_at - event["start"]
            try:
                self.stand_by(min(seconds, until_spoken, SECONDS_IN_AN_HOUR - event["start"]))
                event["words"] = f"Fetch has waited for {round(min(seconds, until_spoken), 1):g} s."
            except TimeIsUp as reason:
                event["words"] = str(reason)

    def _offer(self, kind: str, target: str | None, errand: Errand) -> None:
        self._executor.inventory.mark_moved(errand.item or "")
        self.offers.append(candidate := Candidate(Offer(kind, target), kind, target))
        self._needs.settle(candidate, errand)

    def _held(self) -> str:
        if (kind := self.holding()) is None:
            raise SkillError("Fetch is holding nothing.")
        return kind

    def _understood(self, match: Callable[..., Any], text: str) -> str:
        if (found := match(text, catalogue_of(self._home))).problem:
            raise SkillError(found.problem)
        return found.name

    def _wait_for_the_person(self) -> None:
        """Fetch keeps its arm in while the person walks about."""
        if self._needs.person_is_fetching:
            self.stand_by()

    def _lose_time(self, seconds: float) -> None:
        with contextlib.suppress(TimeIsUp):
            if seconds > 0 and self._needs.clock_runs:
                self.stand_by(seconds)

    @contextlib.contextmanager
    def _checking(self, kind: EventKind, item: str = "") -> Iterator[None]:
        """Record an event only if the block fails."""
        try:
            yield
        except SkillError as error:
            with self._event(kind, item=item):
                raise error from None

    @contextlib.contextmanager
    def _event(self, kind: EventKind, item: str = "") -> Iterator[dict[str, Any]]:
        """Record what the block does. It fills in the event's fields, unless it raises."""
        event: dict[str, Any] = {"kind": kind, "start": self._executor.seconds(), "item": item}
        try:
            yield event
        except SkillError as error:
            event |= {"words": str(error), "done": False}
            self._lose_time(_SECONDS_LOST - (self._executor.seconds() - event["start"]))
            raise
        except TimeIsUp as error:
            event |= {"words": str(error), "done": False}
            raise
        finally:
            if "words" in event and self._needs.clock_runs:
                self._events.append(Event(**event, end=self._executor.seconds()))
