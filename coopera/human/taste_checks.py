"""Finds unknown names in a profile's pastimes and tastes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from coopera.editions import LATEST
from coopera.errors import InputError, unknown
from coopera.files.reading import Location
from coopera.home.catalogue import catalogue
from coopera.human.repertoire import repertoire
from coopera.human.tastes import CONDITIONS, USUALLY, Tastes

_Faults = Iterator[tuple[Location, InputError]]


def faults_in_tastes(pastimes: Collection[str], tastes: Tastes | None) -> _Faults:
    """Yield each error with its place in the file."""
    if not pastimes and tastes is None:
        return
    known, classes, tastes = repertoire(LATEST), catalogue(LATEST), tastes or Tastes()
    surfaces = [name for name, piece in classes.furniture.items() if piece.surface]
    yield from _unknown(("pastimes",), "activity", pastimes, known.activities)
    yield from _unknown(("tastes", "ways"), "activity", tastes.ways, known.activities)
    yield from _unknown(("tastes", "likings"), "liking", tastes.likings, known.likings)
    yield from _unknown(("tastes", "places"), "kind of thing", tastes.places, [*known.places, *classes.items])
    for activity, way in tastes.ways.items():
        yield from _unknown(("tastes", "ways", activity), "item or liking", way, [*classes.items, *known.likings])
    for liking, choices in tastes.likings.items():
        yield from _unknown(("tastes", "likings", liking), "condition", choices, [USUALLY, *CONDITIONS])
        yield from _unknown(("tastes", "likings", liking), "item", choices.values(), classes.items)
    for kind, places in tastes.places.items():
        yield from _unknown(("tastes", "places", kind), "surface", places, surfaces)


def _unknown(where: Location, kind: str, names: Iterable[str], known: Collection[str]) -> _Faults:
    return (((*where, name), unknown(kind, name, known)) for name in names if name not in known)
