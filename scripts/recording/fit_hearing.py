"""Fits what the method knows of remarks to edition 2's train library, and writes it into the checkout.

    .venv/bin/python -m scripts.recording.fit_hearing

The cpu preset's listener reads each of the library's wordings once. The result suits any listener.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from coopera.clock import WEEKDAYS
from coopera.files.writing import atomic_write
from coopera.home.loading import home_ids, load_home
from coopera.human.circumstances import Circumstance
from coopera.human.repertoire import Repertoire, library
from coopera.models.base import Embedder, Floats, LanguageModel
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.robot.array_file import as_bytes
from coopera.robot.method.fitted import NamedMatrix, fitted
from coopera.robot.method.phrasebook import FILE, KINDS, Examples, Phrasebook
from coopera.robot.method.remarks import Cues, Reader, likelihoods

Row = tuple[str, str, str, int]
"""A wording, its kind, its meaning, and its fold. The wordings of one circumstance are all in the same fold."""
_FOLDS = 8
_LIKINGS = ("drink", "nibble", "sound", "warmth", "screen", "seasoning", "writing tool")
_SHARES = dict(zip(KINDS, (0.2, 0.17, 0.03, 0.03, 0.36, 0.03, 0.09, 0.06, 0.03), strict=True))
"""Roughly how often the dev people make each kind of remark. A library has other shares than a life."""
_KIND_PENALTY, _MEANING_PENALTY = 0.1, 0.05
_OTHER_HINTS = 0.5
"""In saying where a hint applies, all the lasting hints together weigh as much as this many of the same meaning."""


def wordings(known: Repertoire) -> Iterator[Row]:
    activities = list(known.activities)
    for number, one in enumerate(known.circumstances.values()):
        kind = {"small talk": "chat", "standing wish": "wish", "hint": "days" if one.days else str(one.lasts)}
        for turn, words in enumerate(one.says, start=number):
            day, thing = WEEKDAYS[turn % 7], one.things[turn % len(one.things)] if one.things else ""
            when = f"{'yesterday' if turn % 2 else f'on {day}'} while I was {activities[turn % len(activities)]}"
            text = words.format(until=day, when=when, item=thing)
            yield text, kind.get(one.kind, one.kind), next(iter(one.instead or one.brings), ""), number % _FOLDS
    for number, announcements in enumerate(known.announcements.values()):
        yield from ((text, "chat", "", number % _FOLDS) for text in announcements)


def held_out_cues(listener: LanguageModel, embedder: Embedder, rows: Sequence[Row], likings: NamedMatrix) -> list[Cues]:
    """Read each wording as if its circumstance were new, as those of the dev and test people are."""
    folds = ([row for row in rows if row[3] != fold] for fold in range(_FOLDS))
    readers = [Reader(listener, embedder, _examples(listener, others, likings), likings) for others in folds]
    return [readers[fold].cues(text, ()) for text, _, _, fold in rows]


def fit_kinds(rows: Sequence[Row], cues: Sequence[Cues]) -> Floats:
    kinds = [kind for _, kind, _, _ in rows]
    weights = {KINDS.index(kind): _SHARES[kind] * len(rows) / count for kind, count in Counter(kinds).items()}
    regression = LogisticRegression(C=1 / _KIND_PENALTY, fit_intercept=False, class_weight=weights, max_iter=2000)
    return regression.fit([one.kind for one in cues], list(map(KINDS.index, kinds))).coef_


def fit_meanings(rows: Sequence[Row], cues: Sequence[Cues], *, of_wishes: bool) -> Floats:
    pairs = [(row[2], one) for row, one in zip(rows, cues, strict=True) if (row[1] == "wish") == of_wishes]
    pairs = [(meaning, one) for meaning, one in pairs if meaning in one.meanings]
    tables, truths = np.array([one.meaning for _, one in pairs]), [one.meanings.index(name) for name, one in pairs]

    def loss(weights: Floats) -> float:
        right = log_softmax(tables @ weights, axis=1)[np.arange(len(truths)), truths]
        return _MEANING_PENALTY * weights @ weights - right.sum()

    return minimize(loss, np.zeros(tables.shape[2])).x


def fit_applying(known: Repertoire) -> NamedMatrix:
    population = fitted().timed

    def applying(hint: Circumstance) -> list[bool]:
        return [hint.applies(*pair, hint.hours[0]) for pair in zip(population.keys, population.groups, strict=True)]

    lasting = [one for one in known.circumstances.values() if one.kind == "hint" and one.lasts != "hour"]
    table = np.array(list(map(applying, lasting)), float)
    meanings = ("", *dict.fromkeys(one.brings[0] for one in lasting))
    same = np.equal.outer(meanings, [one.brings[0] for one in lasting]) + _OTHER_HINTS / len(lasting)
    return NamedMatrix(population.activities, meanings, (same @ table).T / same.sum(axis=1))


def fit(listener: LanguageModel, embedder: Embedder) -> Phrasebook:
    known = library(2, "train")
    items = tuple(sorted({item for home in home_ids(2) for item in load_home(home, 2).item_classes}))
    likings = NamedMatrix(_LIKINGS, items, np.array([np.isin(items, known.options(name)) for name in _LIKINGS], float))
    rows = list(wordings(known))
    cues = held_out_cues(listener, embedder, rows, likings)
    weights = fit_kinds(rows, cues), *(fit_meanings(rows, cues, of_wishes=wishes) for wishes in (False, True))
    return Phrasebook(_examples(listener, rows, likings), likings, fit_applying(known), *weights)


def _examples(listener: LanguageModel, rows: Sequence[Row], likings: NamedMatrix) -> Examples:
    texts, kinds, meanings, _ = zip(*rows, strict=True)
    readings = np.array([likelihoods(listener, text, likings.columns)[1:] for text in texts])
    return Examples(texts, kinds, meanings, readings.round(1))


def main() -> None:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    models = Models(PRESETS["cpu"], print)
    atomic_write(FILE, as_bytes(fit(models.cached("listener"), models.embedder)))
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
