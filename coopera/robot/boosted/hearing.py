"""Turns the person's remarks into columns for the trees: not at all, by their words, or by what they mean."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coopera.robot.boosted.counts import Counted, Floats, History, Items, LivedHour
from coopera.robot.privileged import KnownHour, Meaning
from coopera.seeds import derive_seed

_STEM = 5
"""Words that begin with the same so many letters count as the same word."""
_WORD_COLUMNS = 2**12
_DAYS_RECALLED = 3
_ONE_KNOWN_IN = 6


class Heard(NamedTuple):
    columns: list[Floats]
    change: Floats
    """Roughly how the remarks change each item's chance."""
    explained: Floats
    """1 for each item that a remark is known to decide about."""


class Hearing:
    """Hears nothing."""

    def __init__(self, training: Sequence[KnownHour], items: Items, *, fitting: bool) -> None:
        """While the trees are `fitting`, the remarks that it hears are among those of the `training`."""
        self._items, self._nothing = items, items.marked(())

    def hear(self, history: History, counted: Counted) -> Heard:
        return Heard([], self._nothing, self._nothing)


class ByMeaning(Hearing):
    """Knows which of all the remarks so far hold in this hour, and guesses the person's choice where they leave one."""

    def hear(self, history: History, counted: Counted) -> Heard:
        now, marked, substitutes = history.hours[-1], self._items.marked, history.population.substitutes
        holding = _holding(self._remembered(history), now)
        avoided = marked(item for remark in holding for item in remark.avoids)
        # Each of these has, for any remark that offers an item: its chance, and whether it is named first.
        opening, later, instead = (np.zeros((2, len(avoided)), np.float32) for _ in range(3))
        for remark in holding:
            if remark.brings:
                choice = later if remark.is_later and remark in now.remarks else opening
                choice += self._choice(remark.brings, counted, avoided)
            if remark.instead:
                bites = min(1.0, float(counted.expected @ marked(remark.avoids)))
                instead += bites * self._choice(remark.instead, counted, avoided)
        brought, said_now = opening[0] + later[0], marked(item for remark in now.remarks for item in remark.brings)
        located = marked(remark.item for remark in now.remarks)
        numbers = opening[0].sum(), instead[0].sum(), counted.expected @ avoided, opening[0] @ (1 - counted.expected)
        wants_nothing = any(remark.wants_nothing for remark in now.remarks)
        columns = [*opening, *later, *instead, avoided, said_now, located, brought @ substitutes]
        columns += [(counted.expected * avoided) @ substitutes, counted.liked / (counted.liked @ substitutes + 1)]
        columns += [np.full(len(avoided), number) for number in (*numbers, wants_nothing)]
        options = marked(item for remark in holding for item in remark.brings + remark.instead)
        displaced = (brought + instead[0]) @ substitutes > 0.5
        explained = (options + avoided + displaced > 0).astype(np.float32)
        return Heard(columns, brought + instead[0] + located + 0.1 * options - avoided, explained)

    def _remembered(self, history: History) -> Sequence[LivedHour]:
        return history.hours

    def _choice(self, options: Sequence[str], counted: Counted, avoided: Floats) -> Floats:
        allowed = self._items.marked(options) * (1 - avoided)
        odds = allowed * (counted.liked + 0.01) ** 2
        return np.array([odds / (odds.sum() + 1e-9), allowed * self._items.marked(options[:1])])


def _holding(hours: Sequence[LivedHour], now: LivedHour) -> list[Meaning]:
    """List the remarks that have neither run out nor been called off. Outside its activities, one only avoids."""
    said: dict[str, tuple[int, Meaning]] = {}
    for hour in hours:
        for remark in hour.remarks:
            said.pop(remark.ends, None)
            if remark.brings or remark.avoids:
                said[remark.circumstance or remark.text] = hour.day, remark
    doing = {now.occasion.activity, now.occasion.group}
    return [
        remark if not remark.during or doing.intersection(remark.during) else Meaning(text="", avoids=remark.avoids)
        for day, remark in said.values()
        if remark.until is None or (now.day - day, now.hour) <= remark.until
        if remark.hours[0] <= now.hour <= remark.hours[1]
    ]


class _Reading(NamedTuple):
    """What a remark's words suggest."""

    words: Floats
    items: Floats
    """Rows for each item: whether it is named, and how strongly similar remarks of the train people point to it."""
    numbers: Floats
    """Whether it outlasts the hour, outlasts the day, asks for peace, has an effect, and is like a known remark."""


class ByWords(Hearing):
    """Takes a remark to mean what remarks with the same words meant: the train people's, and this person's own."""

    def __init__(self, training: Sequence[KnownHour], items: Items, *, fitting: bool) -> None:
        from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer

        super().__init__(training, items, fitting=fitting)
        known = {remark.text: (hour, remark) for hour in training for remark in hour.occasion.remarks}
        self._fitting, self._readings = fitting, dict[str, _Reading]()
        self._counter = HashingVectorizer(analyzer=_terms, n_features=_WORD_COLUMNS, alternate_sign=False, norm=None)
        self._weigher = TfidfTransformer()
        self._known = self._weigher.fit_transform(self._counter.transform(["", *known]))[1:]
        self._circumstances = np.array([remark.circumstance or text for text, (_, remark) in known.items()])
        effects = [self._effect(remark) for _, remark in known.values()]
        self._effects = np.array(effects, np.float32).reshape(len(known), 2, len(items.names))
        self._traits = np.array([_traits(remark, hour.hour) for hour, remark in known.values()]).reshape(-1, 4)
        self._names = [set(_stems(name)) for name in items.names]

    def hear(self, history: History, counted: Counted) -> Heard:
        now = history.hours[-1]
        heard = [(hour, self._read(remark)) for hour in history.hours for remark in hour.remarks]
        recent = [(hour, reading) for hour, reading in heard if now.day - hour.day <= _DAYS_RECALLED]
        size = len(self._nothing)
        # The most that any remark says for each item: now, earlier today, the same if it lasts, and on earlier days.
        stretches, numbers = np.zeros((4, 5, size), np.float32), np.zeros((2, 6), np.float32)
        earlier = [(hour, reading) for hour, reading in heard if hour is not now]
        surprises = np.array([hour.outcome.surprise for hour, _ in earlier]).reshape(-1, size)
        empty = np.array([hour.is_empty for hour, _ in earlier])
        for hour, reading in recent:
            if hour.day < now.day:
                stretches[3, :4] = np.maximum(stretches[3, :4], reading.items * reading.numbers[1])
                continue
            likeness = np.array([other.words @ reading.words for _, other in earlier]) ** 2
            rows = np.array([*reading.items, (likeness[:, None] * surprises).max(axis=0, initial=0)])
            stretch = 0 if hour is now else 1
            stretches[stretch] = np.maximum(stretches[stretch], rows)
            if hour is not now:
                stretches[2] = np.maximum(stretches[2], rows * reading.numbers[0])
            numbers[stretch] = np.maximum(numbers[stretch], [*reading.numbers, (likeness * empty).max(initial=0)])
        # A remark may name an activity, and mean something that the person had during it.
        words_now, had = " ".join(remark.text for remark in now.remarks), self._nothing
        for hour in (hour for hour in history.hours if hour.day < now.day and hour.occasion.activity in words_now):
            had = np.maximum(had, hour.outcome.wanted * 0.9 ** (now.day - hour.day))
        liked = stretches[0, 1] * counted.liked / (counted.liked.max() + 1)
        columns = [*stretches.reshape(-1, size), liked, had, had * stretches[0, 1]]
        columns += [np.full(size, number) for number in (*numbers.ravel(), len(now.remarks))]
        return Heard(columns, 0.3 * (stretches[0, [0, 1, 4]].sum(axis=0) + stretches[2, 1] + had), self._nothing)

    def _read(self, remark: Meaning) -> _Reading:
        if remark.text not in self._readings:
            words = self._weigher.transform(self._counter.transform([remark.text])).toarray()[0].astype(np.float32)
            likeness = self._known @ words
            # The trees must learn how far words carry over to new circumstances, so few are left as known ones.
            if self._fitting and derive_seed(remark.text) % _ONE_KNOWN_IN:
                likeness *= self._circumstances != (remark.circumstance or remark.text)
            nearest = np.argsort(-likeness, kind="stable")[:30]
            likeness, stems = likeness[nearest], set(_stems(remark.text))
            votes = likeness**2 / ((likeness**2).sum() + 1e-9)
            brings, avoids = (likeness[:, None, None] * self._effects[nearest]).max(axis=0, initial=0)
            named = [len(name & stems) / len(name) for name in self._names]
            items = np.array([named, brings, votes @ self._effects[nearest, 0], avoids], np.float32)
            numbers = np.array([*(votes @ self._traits[nearest]), likeness.max(initial=0)])
            self._readings[remark.text] = _Reading(words, items, numbers)
        return self._readings[remark.text]

    def _effect(self, remark: Meaning) -> list[Floats]:
        return [self._items.marked(remark.brings + remark.instead), self._items.marked(remark.avoids)]


def _traits(remark: Meaning, hour: int) -> list[bool]:
    has_effect, until = bool(remark.brings or remark.avoids), remark.until or (_DAYS_RECALLED, hour)
    return [has_effect and until > (0, hour), has_effect and until[0] > 0, remark.wants_nothing, has_effect]


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:_STEM] or word for word in re.findall(r"\w+", text.casefold())] or [""]


def _terms(text: str) -> list[str]:
    stems = _stems(text)
    return [*stems, *map(" ".join, pairwise(stems))]
