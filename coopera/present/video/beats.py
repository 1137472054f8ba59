"""Finds the moments of an hour that are worth showing, and ranks them. Videos and filmstrips choose among them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import Literal

import numpy as np

from coopera.home.geometry import Array
from coopera.present.story import answer_text, outcomes, question_text
from coopera.present.video.commentary import USE_ROWS, Commentary, row_at
from coopera.present.video.replay import watched_ticks
from coopera.robot.skills import PERSON
from coopera.sim.engine import DEADLINE, PERSON_IS_DONE, TICK

Actor = Literal["person", "fetch"]
Framing = Literal["single", "tight", "close", "full", "wide"]
"""A `close` shot shows heads and hands, a `full` one whole bodies, and a `wide` one the rooms around them.

A `tight` one is a close shot that may leave out all of Fetch but its head, to get nearer to the person.
A `single` is a close shot of the subject alone.
"""

_LETTERS_A_SECOND = 20  # Subtitles for adults are shown at up to this rate.
_SECONDS_TO_NOTICE, _LONGEST_CAPTION = 0.6, 3.5
_WAY_ROWS, _LONG_WAY = 60, 2.0  # A journey is shown for this many rows, if it covers this many metres in them.
_SETTLING_ROWS = 90  # By then the person has put down what they held, and sat down again.
_BETWEEN_ROWS, _BETWEEN_SPEED = (20, 120), 4
_TOO_LATE = "but it is too late"
_VERDICTS = {
    "needed": "which meets a need",
    "approved": "which is welcome but meets no need",
    "unwanted": "which is not wanted",
    "failed": "which is not wanted",
}
_MISSES = {
    "not thought of": "which Fetch did not think of",
    "not found": "which Fetch did not find",
    "late": "since Fetch is too late",
}


@dataclass(frozen=True)
class Kind:
    worth: tuple[float, float]
    """What the first beat of this kind adds to an hour's story, and what a second does. Later ones add less still."""
    rows: tuple[int, int]
    """How many rows are shown before the moment itself, and how many after it."""
    seconds: float
    """The least time in which a viewer takes that in."""
    framings: tuple[Framing, ...]
    """The beats of this kind take these in turn, so that they look different."""


DELIVERY = Kind((10, 6.4), (25, 25), 2.4, ("close", "full", "tight"))
END = Kind((9.5, 0), (18, 0), 1.6, ("full",))
REMARK = Kind((9, 7.2), (0, 0), 0, ("single",))
WATCH = Kind((8.5, 0), (20, 0), 1.8, ("full",))
MISS = Kind((8.2, 5), (22, 16), 1.9, ("close", "full"))
FIND = Kind((8, 5.6), (27, 13), 1.8, ("close", "full"))
QUESTION = Kind((7.5, 4), (0, 0), 0, ("close",))
FAILURE = Kind((6, 2), (15, 0), 1.5, ("full",))
SEARCH = Kind((7, 3), (28, 0), 1.6, ("full",))
DUE = Kind((6.6, 4), (5, 40), 1.8, ("full",))
USE = Kind((5.5, 2.5), (USE_ROWS - 1, 0), 1.6, ("single",))
WAY = Kind((6.5, 2), (_WAY_ROWS // 2, _WAY_ROWS // 2), 1.7, ("wide",))
CHAT = Kind((3.5, 3), (0, 0), 0, ("single",))
BETWEEN = Kind((0.1, 0.1), (0, 0), 0, ("wide",))
PRELUDE = Kind((0, 0), (0, 0), 0, ("wide",))
"""The beats of these two kinds are the rest of the hour, after Fetch has watched and before."""


@dataclass(frozen=True)
class Speech:
    speaker: Actor
    text: str
    aside: str = ""

    @property
    def seconds(self) -> float:
        """The time that it takes to read."""
        return _SECONDS_TO_NOTICE + (len(self.text) + len(self.aside)) / _LETTERS_A_SECOND


@dataclass(frozen=True, eq=False)
class Beat:
    """One moment of the story, which is at the row `key`, with the rows from `start` to `end` that show it."""

    kind: Kind
    start: int
    key: int
    end: int
    seconds: float
    """The least time that it needs in a video."""
    subject: Actor
    caption: str
    outcome: str = ""
    """What came of it, which is not told before the row `key`."""
    item: str = ""
    spot: Array | None = None
    """A point that must be seen as well as the subject, such as where an item changes hands."""
    speech: tuple[Speech, ...] = ()
    turn: int = 0
    """How many beats of its kind rank above it."""

    @property
    def framing(self) -> Framing:
        return self.kind.framings[self.turn % len(self.kind.framings)]

    @property
    def worth(self) -> float:
        first, second = self.kind.worth
        return second * 0.85 ** (self.turn - 1) if self.turn else first

    def told(self, row: float) -> str:
        """Return the caption as it stands at a row."""
        text = f"{self.caption}, {self.outcome}" if self.outcome and row >= self.key else self.caption
        return text and f"{text.rstrip('.')}."


def ranked_beats(commentary: Commentary) -> list[Beat]:
    """Return an hour's beats, with the most telling first.

    Among beats of one kind, those about an item that a remark of this hour concerns come first, and then the earliest.
    """
    story = _Story(commentary)
    beats = [*story.talk(), *story.errands(), *story.searches(), *story.misses(), *story.uses(), story.end()]
    beats += story.between(beats)
    record = commentary.record
    spoken_of = {remark.item for remark in record.remarks if remark.item}
    spoken_of |= {
        task.item for task in record.tasks if task.cause and task.cause.said == (record.human_day, record.hour)
    }
    ranked, turns = list[Beat](), Counter[Kind]()
    for beat in sorted(beats, key=lambda beat: (beat.item not in spoken_of, beat.key)):
        ranked.append(replace(beat, turn=turns[beat.kind]))
        turns[beat.kind] += 1
    return sorted(ranked, key=lambda beat: -beat.worth)


class _Story:
    def __init__(self, commentary: Commentary) -> None:
        self._commentary, self._home, self._name = commentary, commentary.home, commentary.name
        self._record, self._trajectory = commentary.record, commentary.trajectory
        self._last = len(self._trajectory) - 1

    def talk(self) -> list[Beat]:
        """Return the first task and all that is said. What is said as the clock starts leads up to that moment."""
        record, zero = self._record, row_at(self._record, 0)
        said: list[tuple[int, Kind, tuple[Speech, ...]]] = []
        for remark in record.remarks:
            kind = CHAT if remark.kind in ("small talk", "announcement") else REMARK
            said.append((row_at(record, remark.seconds), kind, (Speech("person", remark.text),)))
        asks = [self._commentary.rows(e)[0] for e in self._commentary.fetchs if e.kind == "ask" and e.done]
        for row, asked in zip([zero] * (len(record.questions) - len(asks)) + asks, record.questions, strict=False):
            reaction = f"{'minds' if asked.minded else 'does not mind'}, costs {asked.cost:g}"
            answer = Speech("person", answer_text(asked), reaction)
            said.append((row, QUESTION, (Speech("fetch", question_text(asked)), answer)))
        # The opening words are fitted into the rows in which Fetch watches, even if those then play slowly.
        seen = watched_ticks(record, self._trajectory)
        opening = sum(_seconds_to_read(speech) for row, _, speech in said if row == zero)
        rows_a_second = min((zero - seen[0] - WATCH.rows[0]) / max(opening, TICK), 1 / TICK)
        free = zero - math.ceil(opening * max(rows_a_second, 0))
        beats = [self._beat(WATCH, min(seen[-1], free - 1), "person", f"Fetch watches {self._name}")]
        for row, kind, speech in sorted(said, key=lambda utterance: utterance[0]):
            seconds, start = _seconds_to_read(speech), free if row == zero else max(row, free)
            free = start + int(seconds * (max(rows_a_second, 0) if row == zero else 1 / TICK))
            beat = self._beat(kind, start, speech[0].speaker, "")
            beats.append(replace(beat, end=self._within(free), seconds=seconds, speech=speech))
        return beats

    def errands(self) -> Iterator[Beat]:
        commentary, record = self._commentary, self._record
        verdicts = {record.candidates[result.index].item: _VERDICTS[result.verdict] for result in outcomes(record)}
        for before, event in zip([None, *commentary.fetchs], commentary.fetchs, strict=False):
            end, item = commentary.rows(event)[1], event.item
            if grasp := commentary.grasp(event):
                does = f"picks up the {item}"
                if before and before.kind == "go to" and item in before.saw:
                    does = f"finds the {item} on the {commentary.place(before)}"
                yield replace(self._beat(FIND, grasp, "fetch", f"Fetch {does}", item), spot=self._held_at(grasp, 1))
                if way := self._fastest(grasp, commentary.deliveries.get(item, end)):
                    yield self._beat(WAY, way, "fetch", f"Fetch carries the {item}", item)
            if (release := commentary.release(event)) and release == commentary.deliveries.get(item):
                does = "puts away" if record.hint else "brings"
                verdict = verdicts.get(item, _TOO_LATE if commentary.misses.get(item) == "late" else "")
                beat = self._beat(DELIVERY, release, "fetch", f"Fetch {does if verdict else 'puts down'} the {item}")
                yield replace(beat, item=item, outcome=verdict, spot=self._held_at(release, -1))
            if not event.done and event.words not in (DEADLINE, PERSON_IS_DONE):
                why = event.words if event.words.startswith("Fetch") else f"Fetch fails. {event.words}"
                if event.kind == "go to" and event.place:
                    why = f"Fetch cannot get to the {commentary.place(event)}"
                yield self._beat(FAILURE, end, "fetch", why, item)

    def searches(self) -> Iterator[Beat]:
        """Yield each look at a surface from which Fetch takes nothing."""
        commentary = self._commentary
        for event, after in zip_longest(commentary.fetchs, commentary.fetchs[1:]):
            is_a_look = event.kind == "go to" and event.done and event.place != PERSON
            if is_a_look and event.item not in event.saw and not (after and commentary.grasp(after)):
                does, end = f"finds no {event.item} on" if event.item else "searches", commentary.rows(event)[1]
                beat = self._beat(SEARCH, end, "fetch", f"Fetch {does} the {commentary.place(event)}", event.item)
                yield replace(beat, spot=self._looked_at(event.place, end))

    def misses(self) -> Iterator[Beat]:
        commentary, record = self._commentary, self._record
        fetching = [event for event in commentary.persons if event.kind == "fetch"]
        for event, before in zip(fetching, [None, *fetching], strict=False):
            (start, end), item = commentary.rows(event), event.item
            if before is None or event.start > before.end:
                yield self._beat(DUE, start, "person", "Time is up")
            if taken := commentary.release(event):
                beat = self._beat(MISS, taken, "person", f"{self._name} takes the {item} from Fetch", item)
                yield replace(beat, outcome=_TOO_LATE, spot=self._held_at(taken, -1))
            else:
                does, why = "puts away" if record.hint else "gets", _MISSES[commentary.misses.get(item) or "late"]
                row, spot = self._first_moved(item, start, end)
                beat = self._beat(MISS, row, "person", f"{self._name} {does} the {item}, {why}", item)
                yield replace(beat, spot=spot)

    def uses(self) -> Iterator[Beat]:
        """A timeline says when the person sets about a task, and they may first have to put something away."""
        commentary = self._commentary
        for event, after in zip_longest(commentary.persons, commentary.persons[1:]):
            row = commentary.rows(event)[0] + USE_ROWS - 1 + (_SETTLING_ROWS if event.words else 0)
            if event.kind == "use" and row < (commentary.rows(after)[0] if after else self._last + 1):
                yield self._beat(USE, row, "person", f"{self._name} uses the {event.item}", event.item)

    def end(self) -> Beat:
        needs = self._commentary.at(self._last, closing=True).needs
        met = sum(need.state == "met" for need in needs)
        tally = f"Fetch met {met} of {len(needs)} {'need' if len(needs) == 1 else 'needs'}"
        return self._beat(END, self._last, "person", tally if needs else f"{self._name} needed nothing")

    def between(self, beats: list[Beat]) -> list[Beat]:
        """Return the rest of the hour in pieces, for a video that has time to spare. A wait is one short piece."""
        is_free = np.ones(self._last + 1, bool)
        for beat in beats:
            is_free[beat.start : beat.end + 1] = False
        edges = np.flatnonzero(np.diff(is_free, prepend=False, append=False))
        (shortest, longest), pieces = _BETWEEN_ROWS, list[Beat]()
        for first, after in edges.reshape(-1, 2).tolist():
            cuts = np.linspace(max(first - 1, 0), after, -(-(after - first) // longest) + 1).astype(int).tolist()
            for start, end in pairwise(cuts if after - first >= shortest else ()):
                piece = self._piece(start, end)
                if pieces and piece.caption == pieces[-1].caption == "Fetch waits" and pieces[-1].end == start:
                    piece = replace(pieces.pop(), end=end)
                pieces.append(piece)
        return pieces

    def _piece(self, start: int, end: int) -> Beat:
        status = self._commentary.at(middle := (start + end) // 2)
        beat = self._beat(BETWEEN if status.decided else PRELUDE, middle, "fetch", f"Fetch {status.fetch}")
        if status.person or not status.decided:
            beat = replace(beat, subject="person", caption=status.person and f"{self._name} {status.person}")
        return replace(beat, start=start, end=end, seconds=max((end - start) * TICK / _BETWEEN_SPEED, 1.2))

    def _beat(self, kind: Kind, key: int, subject: Actor, caption: str, item: str = "") -> Beat:
        start, key, end = map(self._within, (key - kind.rows[0], key, key + kind.rows[1]))
        seconds = max(kind.seconds, min(len(caption) / _LETTERS_A_SECOND, _LONGEST_CAPTION))
        return Beat(kind, start, key, end, seconds, subject, caption, item=item)

    def _within(self, row: int) -> int:
        return min(max(row, 0), self._last)

    def _held_at(self, row: int, direction: int) -> Array | None:
        """Return where the item is that Fetch holds just after a row or, with a `direction` of -1, just before it."""
        moves, other = self._trajectory.moves[:, :, :3], self._within(row + 15 * direction)
        moving = moves[row][(moves[row] != moves[other]).any(axis=1)]
        distances = np.linalg.norm(moving[:, :2] - self._trajectory.fetch[row, :2], axis=1)
        return moving[distances.argmin()] if len(moving) else None

    def _first_moved(self, item: str, start: int, end: int) -> tuple[int, Array | None]:
        """Return the row in which an item of a class first moves between two rows, and where it lay."""
        of_the_class = [index for index, one in enumerate(self._home.items.values()) if one.kind == item]
        places = self._trajectory.moves[start : end + 1, np.isin(self._trajectory.moving, of_the_class), :3]
        rows, which = np.nonzero((places != places[0]).any(axis=2))
        return (start + int(rows[0]), places[0, which[0]]) if len(rows) else (end, None)

    def _looked_at(self, surface: str, row: int) -> Array:
        box, fetch = self._home.pieces[surface].box, self._trajectory[row].base
        point = fetch.facing(box.pose).moved(min(fetch.distance(box.pose), 1))
        return np.array([point.x, point.y, box.top + 0.05])

    def _fastest(self, start: int, end: int) -> int | None:
        """Return the middle row of the part of a journey in which Fetch gets farthest, unless that is not far."""
        places = self._trajectory.fetch[start:end, :2]
        metres = np.linalg.norm(places[_WAY_ROWS:] - places[: max(len(places) - _WAY_ROWS, 0)], axis=1)
        return start + int(metres.argmax()) + _WAY_ROWS // 2 if metres.max(initial=0) > _LONG_WAY else None


def _seconds_to_read(speech: tuple[Speech, ...]) -> float:
    return sum(part.seconds for part in speech)
