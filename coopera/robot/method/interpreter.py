"""Turns a remark into a note, and finds the day, the earlier hour or the earlier remark that it points to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy.special import softmax

from coopera.clock import WEEKDAYS, weekday
from coopera.robot.method.memory import Experience, Inference, Remark
from coopera.robot.method.phrasebook import KINDS, SPANS, Phrasebook
from coopera.robot.method.remarks import Reader, names
from coopera.robot.perception.impression import Chances
from coopera.robot.policy import HomeView

_WEEKDAY = re.compile("|".join(WEEKDAYS))
_EARLIER_DAY = re.compile(rf"(yesterday|last night|{_WEEKDAY.pattern})([^.?!]*)", re.IGNORECASE)
_BY_ACTIVITY, _BY_TOPIC = 20.0, 10.0
"""How steeply the likeness of two texts decides which earlier hour, and which earlier remark, is meant."""
_UNRELATED = 0.1  # a change of mind that is less like all that holds than this is about something else
_WORTH_NOTING = 0.002


class Interpreter:
    def __init__(self, reader: Reader, book: Phrasebook) -> None:
        self._reader, self._book = reader, book
        self._cues = lru_cache(100)(reader.cues)

    def note(
        self, text: str, now: Inference, home: HomeView, past: Sequence[Experience], holding: Chances, *, is_later: bool
    ) -> Remark:
        """`holding` has the earlier remarks, each with its chance of holding still."""
        day, hint, wish = now.own_day, *self._meanings(text, home)
        kinds = {"hour": 1.0} if is_later else self.kinds(text, home)
        if now.sight.target:  # In type 1 the things have been used already, so a hint calls for none.
            kinds = {kind: kinds.get(kind, 0) for kind in ("wish", "change of mind")}
        again = self._had(text, day, past, hint) if kinds.get("looking back", 0) >= _WORTH_NOTING else {}
        others = {"whereabouts": {self.item_named(text, home): 1.0}, "looking back": again or hint}
        spans = {span: _times(kinds.get(span, 0), wish if span == "wish" else hint) for span in SPANS}
        for kind, chances in others.items():
            for name, chance in _times(kinds.get(kind, 0), chances).items():
                spans["hour"][name] = spans["hour"].get(name, 0) + chance
        return Remark(
            text=text,
            day=day,
            hour=now.hour,
            calls_for={span: short for span, chances in spans.items() if (short := _shortened(chances))},
            last_day=_last_day(text, day),
            is_later=is_later,
            leave_me_be=round(kinds.get("leave me be", 0), 3),
            ends=_shortened(_times(kinds.get("change of mind", 0), self._ended(text, holding))),
        )

    def kinds(self, text: str, home: HomeView) -> Chances:
        logits = self._book.kind_weights @ self._cues(text, home.item_classes).kind
        logits[KINDS.index("whereabouts")] -= 0 if self.item_named(text, home) else np.inf
        return dict(zip(KINDS, softmax(logits).tolist(), strict=True))

    def item_named(self, text: str, home: HomeView) -> str:
        return max((item for item in home.item_classes if names(text, f"the {item}")), key=len, default="")

    def _meanings(self, text: str, home: HomeView) -> tuple[Chances, Chances]:
        """Give the chance of each item and liking if the remark is a hint, and if it is a wish."""
        cues, possible = self._cues(text, home.item_classes), {*home.item_classes, *self._book.likings.rows}
        rows = [n for n, name in enumerate(cues.meanings) if name in possible]
        hint, wish = (softmax(cues.meaning[rows] @ w) for w in (self._book.hint_weights, self._book.wish_weights))
        meanings = [cues.meanings[row] for row in rows]
        return dict(zip(meanings, hint.tolist(), strict=True)), dict(zip(meanings, wish.tolist(), strict=True))

    def _had(self, text: str, today: int, past: Sequence[Experience], hint: Chances) -> Chances:
        """Say which of an earlier hour's items the remark asks for again. It is empty if no such hour is known."""
        if not (found := _EARLIER_DAY.search(text)):
            return {}
        day = next((n for n in range(today - 7, today) if weekday(n) == found[1].capitalize()), today - 1)
        if not (hours := [then for then in past if then.thought.own_day == day]):
            return {}
        likeness = [self._reader.likeness(found[2].strip() or text, _names_of(then)).max() for then in hours]
        likings, had = self._book.likings, dict[str, float]()
        fits = likings.mixed(likings.by_row(likings.times(hint) + [hint[name] for name in likings.rows]))
        for then, share in zip(hours, softmax(_BY_ACTIVITY * np.array(likeness)), strict=True):
            for item in (task.item for task in then.truth.tasks):
                had[item] = had.get(item, 0) + share * (fits.get(item) or hint.get(item, 0))
        return _times(1 / sum(had.values()), had) if any(had.values()) else {}

    def _ended(self, text: str, holding: Chances) -> Chances:
        if not holding:
            return {}
        odds = np.exp(_BY_TOPIC * (self._reader.likeness(text, list(holding)) - _UNRELATED))
        return dict(zip(holding, (odds / (1 + odds @ list(holding.values()))).clip(max=1).tolist(), strict=True))


def _names_of(hour: Experience) -> list[str]:
    return [f"while I {words}" for words in (hour.activity, hour.truth.intention)]


def _last_day(text: str, today: int) -> int | None:
    """A remark holds up to the weekday that it names, but no longer on that day."""
    named = _WEEKDAY.findall(text)
    return next((day for day in range(today, today + 7) if weekday(day + 1) in named[-1:]), None)


def _times(factor: float, chances: Chances) -> Chances:
    return {name: factor * chance for name, chance in chances.items()}


def _shortened(chances: Chances) -> Chances:
    """Gather the small chances under the empty name."""
    short = defaultdict[str, float](float)
    for name, chance in chances.items():
        short[name if chance >= _WORTH_NOTING else ""] += chance
    return {name: round(chance, 4) for name, chance in short.items() if chance >= _WORTH_NOTING}
