"""Infers what the person intends, from what is seen and heard, the time, and the notes on their earlier hours.

An intention is one of the train people's activities, or one that this person's feedback has named.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from scipy.special import softmax

from coopera.clock import is_weekend
from coopera.models.base import Floats
from coopera.robot.method.fitted import Population
from coopera.robot.method.memory import Note
from coopera.robot.perception.impression import Chances, Impression

_FLOOR = 1e-3  # keeps a thing that no train person held, or stood at, from ruling an activity out
_STRANGERS = 0.2
"""In judging what an activity looks like, all the train people weigh as much as this many of the person's hours."""
_NAMED = 0.8
"""An intention names a known activity if it has this share of the words of one of the activity's phrases."""
_EACH_WORD = 0.2
_WORDS, _ITEMS = 8.0, 0.5
"""How much that share, and the log-likelihood of the hour's items, count towards an activity."""
_COMMON_WORDS = frozenset({"a", "an", "the", "some", "his", "her", "my", "of", "to", "for", "and", "i", "it", "is"})
_A_DAY_OLDER = 0.8
_LOOK = 0.3
"""The power to which perception's own chances are raised. It is low, since the cues have the item and the furniture."""


def time_name(day: int, hour: int) -> str:
    return f"{'weekend' if is_weekend(day) else 'weekday'} {hour}"


def infer(weights: Floats, activities: Sequence[str], cued: Floats) -> Chances:
    return dict(zip(activities, softmax(cued @ weights).tolist(), strict=True))


def with_look(chances: Chances, looks: Chances) -> Chances:
    """Weigh in how much the frames look like each activity. One that `looks` lacks keeps its chance."""
    odds = {name: chances[name] * (look + _FLOOR**2) ** _LOOK for name, look in looks.items()}
    scale = sum(chances[name] for name in looks) / sum(odds.values())
    return chances | {name: scale * odd for name, odd in odds.items()}


def cues(
    known: Population,
    notes: Sequence[Note],
    theirs: Floats,
    seen: Impression,
    when: tuple[int, int],
    heard: Sequence[str] | None,
) -> tuple[list[str], Floats]:
    """List the possible activities, with a row of cues for each.

    `theirs` has each note's chance of being about the person who is seen now. `when` is their day and the hour.
    `heard` is None for a robot that cannot hear, to which silence says nothing.
    """
    (day, hour), activities = when, list(dict.fromkeys([*known.activities, *(note.activity for note in notes)]))
    numbers, new = {name: n for n, name in enumerate(activities)}, len(activities) - len(known.activities)
    rows = np.array([numbers[note.activity] for note in notes], int)

    def own(values: Iterable[float]) -> Floats:
        return np.bincount(rows, theirs * np.fromiter(values, float), len(activities)).astype(float)

    def usual(values: Floats | list[float], for_the_new: float = 0) -> Floats:
        return np.pad(np.array(values, float), (0, new), constant_values=for_the_new)

    def look(in_general: Floats, matches: Iterable[float]) -> Floats:
        return np.log((own(matches) + _STRANGERS * usual(in_general)) / (count + _STRANGERS) + _FLOOR)

    count, place = own(1 for _ in notes), {} if seen.target else seen.furniture
    same_days = np.array([is_weekend(note.day) == is_weekend(day) for note in notes])
    apart = np.array([abs(note.hour - hour) for note in notes])
    announced = [*known.announcements, *activities[len(known.activities) :]]
    said = np.array([_said(heard or (), phrases.splitlines()) for phrases in announced])
    np.maximum.at(said, rows, theirs * [_said(heard or (), note.heard) for note in notes])
    speaks = usual([bool(phrases) for phrases in known.announcements])
    spoke = (own(bool(note.heard) for note in notes) + speaks) / (count + 1)
    columns = [
        np.log(usual(known.by_time.times({time_name(day, hour): 1}), for_the_new=0.01)),
        usual([0.0] * len(known.activities), for_the_new=1),
        look(known.held.times(seen.held), (seen.held.get(note.held, 0) for note in notes)),
        look(known.furniture.times(place), (place.get(note.sight.furniture, 0) for note in notes)),
        count > 0.5,
        np.log1p(count),
        np.log1p(own(_A_DAY_OLDER ** (day - note.day) for note in notes)),
        np.log1p(own(same_days * (apart == 0))),
        np.log1p(own(apart == 0)),
        np.log1p(own(np.exp(-apart / 2))),
        *(cue * (heard is not None) for cue in (said**2, speaks * (1 - said), spoke**2 * (not heard))),
    ]
    return activities, np.column_stack(columns)


def activity_of(known: Population, notes: Sequence[Note], intention: str, items: Sequence[str], furniture: str) -> str:
    """Name the activity of an hour that feedback has described. `items` begins with the one that was held.

    One that the train people lack keeps the words in which it was first named, and is known again by its look.
    """
    shares, held = _shares_of_words(known, intention), known.held.times(dict.fromkeys(items[:1], 1))
    fits = sum(np.log(known.approved.times({item: 1}) + 0.01) for item in items)
    scores = np.where((shares >= _NAMED) & ((held > 0) | (not items)), _WORDS * shares + _ITEMS * fits, -np.inf)
    if scores.max() > -np.inf:
        return known.activities[scores.argmax()]
    alike = (note.activity for note in notes if [note.held, note.sight.furniture] == [*items[:1], furniture])
    return next((name for name in alike if name not in known.activities), intention.lower().partition(", then")[0])


def known_like(known: Population, intention: str, seen: Impression) -> Chances:
    """Say how far each of the train people's activities can stand in for an intention, by its words and its look."""
    if intention in known.activities:
        return {intention: 1.0}
    odds = known.by_time.values.mean(axis=1) * np.exp(_WORDS / 2 * _shares_of_words(known, intention))
    odds *= (known.held.times(seen.held) + _FLOOR) * (known.furniture.times(seen.furniture) + 0.1)
    return known.by_time.by_row(odds / odds.sum())


@lru_cache(2000)
def _shares_of_words(known: Population, intention: str) -> Floats:
    """A phrase with which the intention begins counts for more, the longer it is."""
    spoken, shares = _words(intention), []
    for phrases in map(str.splitlines, known.phrases):
        begun = max(len(words) * (spoken[: len(words)] == words) for words in map(_words, phrases))
        shares.append(_said([intention], phrases) + _EACH_WORD * begun)
    return np.array(shares)


def _said(texts: Sequence[str], phrases: Sequence[str]) -> float:
    """Return the largest share of a phrase's words that one of the texts has."""
    pairs = ((_words(text), _words(phrase)) for text in texts for phrase in phrases)
    return max((sum(w in spoken for w in sought) / len(sought) for spoken, sought in pairs if sought), default=0.0)


@lru_cache(20_000)
def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall(r"\w+", text.lower()) if word not in _COMMON_WORDS)
