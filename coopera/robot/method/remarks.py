"""Reads one remark: which kind it is, and which item or liking it calls for.

The evidence is the listener's likelihoods, and what the train library's remarks meant that are like it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax, softmax

from coopera.models.base import Embedder, Floats, LanguageModel
from coopera.models.prompting import Template
from coopera.robot.method.fitted import NamedMatrix
from coopera.robot.method.phrasebook import KINDS, Examples
from coopera.robot.perception.impression import Chances

_NEEDS, _ROOM = Template(__file__, "remark_needs"), Template(__file__, "remark_room")
_REFERENCES = 32
"""An item's likelihood is compared with its mean after so many of the examples."""
_DISCOUNT = 0.7
"""Only this share of the mean is taken off, since the things that are named most are also needed most."""
_RIDGE = 0.5
_REFUSAL = re.compile(r"(?:\b(?:no|not|nothing|off|without)\b|n't)[^.?!]*", re.IGNORECASE)
"""It matches the part of a sentence that says what the person does not want."""


class Cues(NamedTuple):
    kind: Floats
    meanings: list[str]
    meaning: Floats
    """A row for each of the meanings, which are some items and then the likings."""


class _Meanings(NamedTuple):
    """What is the same for all remarks about some items."""

    names: list[str]
    covers: Floats
    """For each meaning, a 1 for each of its items."""
    of_examples: Floats
    related: Floats
    """For each example, a 1 for its meaning, and a 1 for each meaning that shares an item with it."""
    vectors: Floats
    usual: Floats
    """What is taken off the listener's scores."""


class Reader:
    def __init__(self, listener: LanguageModel, embedder: Embedder, examples: Examples, likings: NamedMatrix) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer

        self._listener, self._embedder, self._examples, self._likings = listener, embedder, examples, likings
        self._words = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w+|[?!]")
        self._wordings, self._vectors = self._words.fit_transform(examples.texts), embedder.embed(examples.texts)
        self._readings = _unit_vectors(examples.readings - _DISCOUNT * examples.readings.mean(axis=0))
        by_words = (self._wordings @ self._wordings.T).toarray()
        kernels = self._vectors @ self._vectors.T, by_words, self._readings @ self._readings.T
        self._inverses = [np.linalg.inv(kernel + _RIDGE * np.eye(len(kernel))) for kernel in kernels]
        self._kinds, self._meanings = np.equal.outer(examples.kinds, KINDS), cache(self._meanings_with)

    def cues(self, text: str, items: Sequence[str]) -> Cues:
        items = tuple(sorted({*items, *self._likings.columns}))  # All shipped homes then share the cached answers.
        meanings, vector = self._meanings(items), self._embedder.embed([text])[0]
        scores, refused = likelihoods(self._listener, text, items) - meanings.usual, " ".join(_REFUSAL.findall(text))
        nothing, by_item, sizes = scores[0], log_softmax(scores[1:]), meanings.covers.sum(axis=1)
        votes = self._votes(text, vector, by_item[np.isin(items, self._likings.columns)])
        of_kind = [*(votes @ self._kinds).ravel(), nothing / 4, 1]
        of_meaning = [
            np.log(meanings.covers @ np.exp(by_item)),
            (sizes > 1) * (meanings.covers @ by_item) / sizes,
            sizes > 1,
            *(votes @ meanings.of_examples),
            *(votes @ meanings.related),
            meanings.vectors @ vector,
            *([names(part, name) for name in meanings.names] for part in (text, refused)),
            np.log1p(meanings.of_examples.sum(axis=0)),
        ]
        return Cues(np.array(of_kind), meanings.names, np.column_stack(of_meaning))

    def rooms(self, text: str, rooms: Sequence[str]) -> Chances:
        """Say in which room a thing was left."""
        prompt, stem = _ROOM.parts(remark=text)
        scores = self._listener.score((prompt,), [stem.rstrip()], [f" {room}" for room in rooms])[0]
        return dict(zip(rooms, softmax(scores).tolist(), strict=True))

    def likeness(self, text: str, others: Sequence[str]) -> Floats:
        vectors = self._embedder.embed([text, *others])
        return vectors[1:] @ vectors[0]

    def _meanings_with(self, items: tuple[str, ...]) -> _Meanings:
        named, texts = [*items, *self._likings.rows], self._examples.texts
        covers = np.vstack([np.eye(len(items)), self._likings.with_columns(items)])
        of_examples = np.equal.outer(self._examples.meanings, named).astype(float)
        references = texts[:: len(texts) // _REFERENCES + 1]
        usual = np.mean([likelihoods(self._listener, text, items) for text in references], axis=0)
        usual[1:] *= _DISCOUNT
        related = of_examples @ (covers @ covers.T > 0)
        return _Meanings(named, covers, of_examples, related, self._embedder.embed(named), usual)

    def _votes(self, text: str, vector: Floats, reading: Floats) -> Floats:
        """Weigh the examples by ridge regression: on their embeddings, on their words, and on their readings."""
        likenesses = (
            self._vectors @ vector,
            self._wordings @ self._words.transform([text]).toarray()[0],
            self._readings @ _unit_vectors(reading),
        )
        return np.array([inverse @ likeness for inverse, likeness in zip(self._inverses, likenesses, strict=True)])


def likelihoods(listener: LanguageModel, text: str, items: Sequence[str]) -> Floats:
    """Return the log-odds that nothing is brought, and then each item's log-likelihood."""
    prompt, line = _NEEDS.parts(remark=text)
    stem, options = line.rstrip(), [f" {one}" for one in ("nothing", "the", *items)]
    first, second = listener.score((prompt,), [stem, f"{stem} the"], options)
    return np.array([first[0] - first[1], *second[2:]])


def _unit_vectors(readings: Floats) -> Floats:
    """Two readings are alike if they favour the same items. The square root gives the runners-up a say."""
    roots = np.sqrt(softmax(readings, axis=-1))
    roots -= roots.mean(axis=-1, keepdims=True)
    return roots / np.maximum(np.linalg.norm(roots, axis=-1, keepdims=True), 1e-9)


def names(text: str, name: str) -> bool:
    """Tell whether a text has a name as whole words."""
    return name in text.lower() and re.search(rf"\b{re.escape(name)}\b", text.lower()) is not None
