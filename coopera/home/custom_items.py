"""Reads the classes of item that a home's file defines for itself. docs/library.md explains the format."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, model_validator

from coopera.errors import InputError, unknown
from coopera.files.reading import ONE_OR_MORE, Location, Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.catalogue import LONGEST_NAME, Catalogue, catalogue_with, normalise
from coopera.home.model import CustomItem, Home

SHAPES = ("box", "ball", "can", "rod", "pad", "ring", "arch", "hoop", "cone", "cup", "wedge", "sheet")
"""The plain shapes of scenes/looks.yaml."""
LARGEST = (0.26, 0.4, 0.3)
"""Fetch grips an item from above. A wider one would hit its body, and a taller one be out of its reach."""
_FRACTION = r"-?(?:\d+\.?\d*|\.\d+)"
_PART = re.compile(rf"(\S+)((?: {_FRACTION}){{6}})? #?([0-9a-fA-F]{{6}})( \w{{1,12}})?")
_WHOLE = " 0 0 0 1 1 1"
_THINNEST, _FARTHEST = 0.005, 2.0


def _whole_part(text: str) -> str:
    """Check one shape of a look, and return it in the long form, with its place and its size."""
    if (part := _PART.fullmatch(" ".join(text.split()))) is None:
        forms = "`can c9962b` or `can 0 0 0 1 1 0.5 c9962b`, with no # before the colour"
        raise ValueError(f"a shape is written like {forms}, not {text[:60]!r}.")
    shape, fractions, colour, pattern = part[1].lower(), part[2] or _WHOLE, part[3], part[4] or ""
    if shape not in SHAPES:
        raise ValueError(str(unknown("shape", shape, SHAPES)))
    numbers = [float(word) for word in fractions.split()]
    if max(map(abs, numbers)) > _FARTHEST or min(numbers[3:]) < _THINNEST:
        limits = f"at most {_FARTHEST:g}, and the last three at least {_THINNEST:g}"
        raise ValueError(f"the numbers of {text!r} are fractions of the item's size: {limits}.")
    return f"{shape}{fractions} {colour}{pattern}"


def _portable(size: tuple[float, float, float]) -> tuple[float, float, float]:
    if any(side > most for side, most in zip(size, LARGEST, strict=True)):
        limits = "{:g} m wide, {:g} m deep and {:g} m high".format(*LARGEST)
        raise ValueError(f"Fetch can carry an item that is at most {limits}. Give a long thing's length as its depth.")
    return size


_Metres = Annotated[float, Field(ge=0.002)]


class ItemEntry(Schema):
    size: Annotated[tuple[_Metres, _Metres, _Metres], AfterValidator(_portable)]
    """Width, depth and height."""
    also: Annotated[tuple[str, ...], ONE_OR_MORE] = Field((), max_length=20)
    use: str = "hold"
    look: Annotated[tuple[Annotated[str, AfterValidator(_whole_part)], ...], ONE_OR_MORE] = Field((), max_length=60)
    mesh: str = Field("", pattern=r"^[^\x00]*$")
    """A GLB file, relative to the folder of the home's file."""

    @model_validator(mode="after")
    def _has_one_look(self) -> ItemEntry:
        if bool(self.look) == bool(self.mesh):
            raise ValueError("an item needs either a `look`, such as `box c9962b`, or a `mesh`, and not both.")
        return self


def read_custom_items(source: YamlFile, entries: Mapping[str, ItemEntry], edition: int) -> dict[str, CustomItem]:
    """Return an item of each class, by the class's name in lower case."""
    custom, folder = dict[str, CustomItem](), source.path.resolve().parent
    for name, entry in entries.items():
        known, where = catalogue_with(tuple(custom.values()), edition), ("items", name)
        for words in (name, *entry.also):
            if fault := _fault_in_name(words, known):
                raise source.error(where, fault)
        if (use := normalise(entry.use)) not in known.motions:
            raise source.error((*where, "use"), f"{entry.use!r} is not one of the motions: {', '.join(known.motions)}.")
        kind, mesh = " ".join(name.lower().split()), entry.mesh and os.path.normpath(folder / entry.mesh)
        custom[kind] = CustomItem(kind, kind, entry.size, entry.also, use, entry.look, mesh)
    return custom


def unreadable_meshes(home: Home) -> Iterator[tuple[Location, str]]:
    for kind, mesh in {item.kind: item.mesh for item in home.custom_items if item.mesh}.items():
        from coopera.home.glb import bounds_of  # It imports SciPy, which is slow.

        try:
            bounds_of(Path(mesh))
        except InputError as error:
            yield ("items", kind, "mesh"), str(error)


def _fault_in_name(name: str, known: Catalogue) -> str | None:
    words = normalise(name).split()
    if not re.fullmatch(r"\w[\w '\u2019-]{1,39}", name) or len("".join(words)) < 2 or len(words) > LONGEST_NAME:
        return f"an item's name is at most {LONGEST_NAME} plain words, such as hive tool, and not {name!r}."
    if words[0] == "parcel":
        return "parcels are what the supply shelf provides. Choose another name."
    if other := known.class_sharing(name):
        return f"{name!r} is a name of the {other} already. Use that class, or choose another name."
    return None
