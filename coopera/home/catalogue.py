"""The classes of items, furniture and motions that homes are made of. naming.py reads a policy's words for them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Literal

from pydantic import PositiveFloat

from coopera.editions import EDITIONS
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.model import CustomItem, Home

LONGEST_NAME = 3
"""The most words in the name of a class."""
_ARTICLES = {"a", "an", "the", "some", "my", "your", "his", "her", "their"}


class _Class(Schema):
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    """Width, depth and height, in metres."""
    also: tuple[str, ...] = ()
    """Synonyms."""


class ItemClass(_Class):
    use: str = "hold"
    """The motion with which a person usually uses it."""


class FurnitureClass(_Class):
    mount: Literal["floor", "flat", "seat", "top", "wall"] = "floor"
    lift: float = 0.0
    """The height at which a wall piece hangs."""
    surface: bool = False
    user: Literal["stands at", "stands on", "sits at", "sits on", "lies on"] | None = None
    support: float = 0.0
    """The height of its seat, mattress or deck."""
    work: float | None = None
    """The height at which hands work there."""
    affords: tuple[str, ...] = ()


class MotionClass(Schema):
    words: tuple[str, ...]
    anywhere: bool = False


class Catalogue(Schema):
    format: Literal[1]
    core: tuple[str, ...]
    motions: dict[str, MotionClass]
    furniture: dict[str, FurnitureClass]
    items: dict[str, ItemClass]

    __hash__ = object.__hash__  # This lets a catalogue be the key of a cache. Each is made once, and then shared.

    def item_class(self, name: str) -> str:
        """Look up an item class by its name, a synonym or a plural. An unknown name comes back normalised."""
        return self.item_names.get(_key(name), normalise(name))

    def furniture_class(self, name: str) -> str:
        """Look up a furniture class by its name, a synonym or a plural. An unknown name comes back normalised."""
        return self.furniture_names.get(_key(name), normalise(name))

    def class_sharing(self, name: str) -> str | None:
        """Return the class, of items or of furniture, that a new name or its plural would be confused with."""
        names = self.furniture_names | self.item_names
        return next((names[key] for key in _keys([name]) if key in names), None)

    def extended(self, items: Mapping[str, ItemClass], furniture: Mapping[str, FurnitureClass] = {}) -> Catalogue:
        pieces = {**self.furniture, **furniture}
        return Catalogue(
            format=1, core=self.core, motions=self.motions, furniture=pieces, items={**self.items, **items}
        )

    def named_in(self, text: str) -> tuple[list[str], list[str]]:
        """List the item classes and the furniture classes that a sentence mentions. The longest name wins."""
        words = normalise(text).split()
        items, furniture = list[str](), list[str]()
        while words:
            for length in range(LONGEST_NAME, 0, -1):
                key = "".join(words[:length])
                if key in self.item_names:
                    items.append(self.item_names[key])
                elif key in self.furniture_names:
                    furniture.append(self.furniture_names[key])
                elif length > 1:
                    continue
                words = words[length:]
                break
        return items, furniture

    def affordances(self, kind: str) -> tuple[str, ...]:
        """List the motions that a person can make at furniture of this class."""
        piece = self.furniture[kind]
        anywhere = [name for name, motion in self.motions.items() if motion.anywhere]
        return (*piece.affords, *anywhere) if piece.user else ()

    def motion(self, text: str, item: str) -> str:
        """Choose a task's motion by the first words in its text that name one, or else by its item's usual use."""
        usual = self.items[item].use if item in self.items else "hold"
        words = [_stem(word) for word in normalise(text).split()]
        for start in range(len(words)):
            for length in (3, 2, 1):
                if named := self._motion_words.get(" ".join(words[start : start + length])):
                    return usual if usual in named else named[0]
        return usual

    @cached_property
    def item_names(self) -> dict[str, str]:
        """The item class for each name, synonym and plural. The keys are normalised, and have no spaces."""
        return _index(self.items)

    @cached_property
    def furniture_names(self) -> dict[str, str]:
        """The furniture class for each name, with keys like those of `item_names`."""
        return _index(self.furniture)

    @cached_property
    def _motion_words(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name, motion in self.motions.items():
            for phrase in motion.words:
                index.setdefault(" ".join(map(_stem, normalise(phrase).split())), []).append(name)
        return index


class _Additions(Schema):
    format: Literal[1]
    furniture: dict[str, FurnitureClass]
    items: dict[str, ItemClass]


@cache
def catalogue(edition: int) -> Catalogue:
    """Return an edition's catalogue. It is the previous edition's, with what its own file adds or replaces."""
    source = YamlFile(EDITIONS[edition].scenes / "catalogue.yaml")
    if edition == 0:
        return source.parse(Catalogue)
    new = source.parse(_Additions)
    return catalogue(edition - 1).extended(new.items, new.furniture)


def catalogue_of(home: Home) -> Catalogue:
    """Return the catalogue of a home's edition, with the classes of the home's custom items."""
    return catalogue_with(home.custom_items, home.edition)


@lru_cache(100)
def catalogue_with(custom: tuple[CustomItem, ...], edition: int) -> Catalogue:
    classes = {item.kind: ItemClass(size=item.size, also=item.also, use=item.use) for item in custom}
    return catalogue(edition).extended(classes) if classes else catalogue(edition)


@lru_cache(10_000)
def normalise(name: str) -> str:
    """Drop case, accents, punctuation and articles."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return " ".join(word for word in re.findall(r"[^\W_]+", plain.casefold()) if word not in _ARTICLES)


def _index(classes: Mapping[str, _Class]) -> dict[str, str]:
    index: dict[str, str] = {}
    for kind, entry in classes.items():
        for key in _keys([kind, *entry.also]):
            if index.setdefault(key, kind) != kind:
                raise ValueError(f"The catalogue gives the name {key!r} to both {index[key]!r} and {kind!r}.")
    return index


def _keys(names: Iterable[str]) -> Iterable[str]:
    """Yield each name, then its plurals. "glasses" is a class of its own, so it is not a plural of "glass"."""
    for key in map(_key, names):
        yield key
        if key.endswith("fe"):
            yield key[:-2] + "ves"
        elif key.endswith(("sh", "ch", "x")):
            yield key + "es"
        elif key.endswith("y") and key[-2] not in "aeiou":
            yield key[:-1] + "ies"
        elif not key.endswith("s"):
            yield key + "s"


def _key(name: str) -> str:
    return normalise(name).replace(" ", "")


def _stem(word: str) -> str:
    """Make "chop", "chops", "chopped" and "chopping" equal."""
    stem = re.sub(r"(?<=\w\w\w)(ing|ed|es|e|s)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", stem)
