"""Gives a scene the user's rooms and classes, infers rooms if nothing gives any, and keeps one level."""

from __future__ import annotations

import re
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
from pydantic import Field

from coopera.errors import unknown
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.catalogue import catalogue
from coopera.home.geometry import Array
from coopera.home.importing.classes import NO_CLASS, class_of, upright_box
from coopera.home.importing.dataset import SceneDataset
from coopera.home.importing.regions import floor_height, infer_regions
from coopera.home.importing.scene import Region, SourceScene
from coopera.home.model import DOCK, MAX_ROOMS, SUPPLY_SHELF
from coopera.home.scene_file import Number
from coopera.home.schema import MAX_LIST, Name, PlacedPiece

_REMOVE = "remove"
_OUTSIDE = re.compile(r"outdoor|porch|terrace|balcony|deck|yard|garden|driveway|patio")
_Point = tuple[Number, Number]
_Outline = Annotated[tuple[_Point, ...], Field(min_length=2, max_length=200)]
"""Two opposite corners of a rectangle, or all the corners of any shape."""


class _Part(Schema):
    piece: Name
    between: tuple[_Point, _Point]


class _Added(PlacedPiece):
    at: _Point


class LabelsFile(Schema):
    rooms: dict[Name, _Outline] = Field(default_factory=dict, max_length=MAX_ROOMS)
    classes: dict[str, Name] = Field(default_factory=dict)
    """Classes by template name, in which * stands for any text. If several match, the last one is used."""
    parts: tuple[_Part, ...] = Field(default=(), max_length=MAX_LIST)
    """Rectangles of the floor plan whose contents become a separate piece of furniture."""
    add: tuple[_Added, ...] = Field(default=(), max_length=MAX_LIST)
    """Furniture to add from the catalogue."""


def labelled(dataset: SceneDataset, name: str, path: Path | None, edition: int) -> tuple[SourceScene, LabelsFile]:
    """Read a scene, with the labels in the file at `path` if there is one."""
    labels, classes, known = LabelsFile(), dict[str, str](), catalogue(edition)
    if path is not None:
        source = YamlFile(path)
        labels, kinds = source.parse(LabelsFile), sorted(known.furniture.keys() - {DOCK, SUPPLY_SHELF})
        for key in ("parts", "add"):
            for index, entry in enumerate(getattr(labels, key)):
                if known.furniture_class(entry.piece) not in kinds:
                    raise source.error((key, index), unknown("furniture class", entry.piece, kinds))
        classes = _classes_by_template(dataset.templates(name), source, labels, edition)
    scene = dataset.scene(name, removed={template for template, kind in classes.items() if kind == _REMOVE})
    scene = replace(scene, things=[replace(thing, given=classes.get(thing.template, "")) for thing in scene.things])
    return _on_main_floor(scene, _regions(scene, labels, edition)), labels


def _regions(scene: SourceScene, labels: LabelsFile, edition: int) -> list[Region]:
    if scene.regions and not labels.rooms:
        return scene.regions
    stage = scene.building()
    height = floor_height(stage)
    if labels.rooms:
        return [Region(name, _outline(at), height) for name, at in labels.rooms.items()]
    kinds = [class_of(thing, upright_box(thing, height), "", edition) or "" for thing in scene.things]
    places = [thing.corners[:, :2].mean(axis=0) for thing in scene.things]
    return infer_regions(stage, height, list(zip(kinds, places, strict=True)))


def _on_main_floor(scene: SourceScene, regions: list[Region]) -> SourceScene:
    """Give a scene the indoor regions of the level with the most floor."""
    indoors = [region for region in regions if not _OUTSIDE.search(region.label.lower())]
    levels = ([other for other in indoors if abs(other.floor - region.floor) < 0.5] for region in indoors)
    kept = max(levels, key=lambda level: sum(cv2.contourArea(r.outline.astype("f")) for r in level), default=[])
    notes = [f"the {region.label}: it is outdoors or on another level." for region in regions if region not in kept]
    return replace(scene, regions=kept, left_out=scene.left_out + notes)


def _classes_by_template(templates: list[str], source: YamlFile, labels: LabelsFile, edition: int) -> dict[str, str]:
    known, given = catalogue(edition), dict[str, str]()
    allowed = [*sorted({*known.furniture, *known.items} - {DOCK, SUPPLY_SHELF}), NO_CLASS, _REMOVE]
    for pattern, name in labels.classes.items():
        if not (matches := [one for one in templates if one == pattern or fnmatchcase(one, pattern)]):
            raise source.error(("classes", pattern), unknown("object", pattern, templates))
        kind = next((kind for kind in (known.furniture_class(name), known.item_class(name)) if kind in allowed), None)
        if kind is None:
            raise source.error(("classes", pattern), unknown("class", name, allowed))
        given |= dict.fromkeys(matches, kind)
    return given


def _outline(corners: tuple[tuple[float, float], ...]) -> Array:
    (west, south), (east, north) = corners[:2]
    return np.array(corners if len(corners) > 2 else [(west, south), (east, south), (east, north), (west, north)])
