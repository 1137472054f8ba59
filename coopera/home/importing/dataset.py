"""Reads a Habitat scene dataset's files, and converts to a home's axes: x east, y north, z up."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, unknown
from coopera.files import explain, read_text
from coopera.home.geometry import Array
from coopera.home.importing.meshes import corners_of
from coopera.tables import read_table

PRESETS = {
    "paper": ("103997919_171031233", "108736635_177263256", "105515211_173104179", "108736872_177263607", "102344049"),
}
MAX_FILE_BYTES = 50_000_000
_FROM_HABITAT = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
_CLASS_COLUMNS = ("main_category", "wnsynsetkey", "name", "super_category")
_Vector = tuple[float, float, float]


class _File(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Instance(_File):
    template_name: str
    translation: _Vector = (0, 0, 0)
    rotation: tuple[float, float, float, float] = (1, 0, 0, 0)
    non_uniform_scale: _Vector = (1, 1, 1)
    uniform_scale: float = 1
    translation_origin: str | None = None


class _SceneFile(_File):
    stage_instance: _Instance
    object_instances: list[_Instance] = Field(default=[], max_length=5000)
    translation_origin: str = "asset_local"


class _Template(_File):
    render_asset: str
    scale: _Vector = (1, 1, 1)
    up: _Vector = (0, 1, 0)


class _Region(_File):
    name: str
    label: str = ""
    poly_loop: list[_Vector] = Field(min_length=3, max_length=200)
    floor_height: float = 0


class _Semantics(_File):
    region_annotations: list[_Region] = Field(min_length=1, max_length=200)


F = TypeVar("F", bound=_File)


@dataclass(frozen=True, eq=False)
class Region:
    label: str
    outline: Array
    floor: float


@dataclass(frozen=True, eq=False)
class Placed:
    """A mesh file, and how its points get into the scene."""

    file: Path
    turn: Array
    shift: Array

    def apply(self, points: Array) -> Array:
        return points @ self.turn.T + self.shift


@dataclass(frozen=True, eq=False)
class Thing:
    names: tuple[str, ...]
    """What the semantics table calls it, the most telling first."""
    mesh: Placed
    corners: Array
    front: Array


@dataclass(frozen=True, eq=False)
class Scene:
    id: str
    regions: list[Region]
    stage: Placed
    things: list[Thing]


class Dataset:
    def __init__(self, path: Path) -> None:
        """`path` is the dataset's folder or its scene_dataset_config.json."""
        self._root = path.parent if path.is_file() else path
        suffix = ".scene_instance.json"
        self.scenes = {file.name.removesuffix(suffix): file for file in sorted(self._root.glob(f"scenes/*{suffix}"))}
        if not self.scenes:
            raise InputError(f"{path} is not a scene dataset: it has no scenes/ID{suffix}.")

    def scene(self, name: str) -> Scene:
        if name not in self.scenes:
            raise unknown("scene", name, self.scenes)
        file = _read(_SceneFile, self.scenes[name])
        semantics = _read(_Semantics, self._root / "semantics" / "scenes" / f"{name}.semantic_config.json")
        regions = [
            Region(r.label or r.name, (np.array(r.poly_loop) @ _FROM_HABITAT.T)[:, :2], r.floor_height)
            for r in semantics.region_annotations
        ]
        things = [self._thing(instance, file.translation_origin) for instance in file.object_instances]
        return Scene(name, regions, self._placed(file.stage_instance, "stage"), things)

    def _thing(self, instance: _Instance, origin: str) -> Thing:
        mesh, stem = self._placed(instance, "object"), _stem(instance.template_name)
        corners = corners_of(mesh.file)
        if (instance.translation_origin or origin).lower() == "com":
            mesh = Placed(mesh.file, mesh.turn, mesh.shift - mesh.turn @ corners.mean(axis=0))
        row = self._table.get(stem) or self._table.get(stem.partition("_part_")[0]) or {"name": "unlabelled object"}
        names = (re.sub(r"\.n\.\d+$", "", row.get(column, "")).replace("_", " ") for column in _CLASS_COLUMNS)
        front = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", row.get("front", ""))]
        facing = mesh.turn @ (front if len(front) == 3 else (0, 0, 1))
        return Thing(tuple(filter(None, names)) or ("unlabelled object",), mesh, mesh.apply(corners), facing)

    def _placed(self, instance: _Instance, kind: str) -> Placed:
        name = f"{_stem(instance.template_name)}.{kind}_config.json"
        if name not in self._configs:
            raise InputError(f"{self._root} has no {name}. Is the whole dataset downloaded?")
        template = _read(_Template, self._configs[name])
        if not any(instance.rotation) or not any(template.up):
            raise InputError(f"{self._configs[name]}: its rotation or its up vector is all zeros.")
        upright = Rotation.align_vectors([(0, 1, 0)], [template.up])[0].as_matrix()
        scale = np.diag(np.multiply(instance.non_uniform_scale, template.scale) * instance.uniform_scale)
        turn = _FROM_HABITAT @ Rotation.from_quat(instance.rotation, scalar_first=True).as_matrix() @ scale @ upright
        return Placed(self._configs[name].parent / template.render_asset, turn, _FROM_HABITAT @ instance.translation)

    @cached_property
    def _configs(self) -> dict[str, Path]:
        return {path.name: path for path in sorted(self._root.rglob("*_config.json"))}

    @cached_property
    def _table(self) -> dict[str, dict[str, str]]:
        def is_header(names: list[str]) -> bool:
            return "id" in names and any(column in names for column in _CLASS_COLUMNS)

        wanted = f"`id` and at least one of: {', '.join(_CLASS_COLUMNS)}"
        table = read_table(self._root / "semantics" / "objects.csv", is_header, wanted)
        rows = ({column: table.cell(row, column) for column in ("id", "front", *_CLASS_COLUMNS)} for row in table.rows)
        return {row["id"]: row for row in rows}


def _stem(template: str) -> str:
    return re.sub(r"\.(object_config|stage_config)\.json$|\.glb$", "", template.rpartition("/")[2])


def _read(schema: type[F], path: Path) -> F:
    try:
        return schema.model_validate_json(read_text(path, MAX_FILE_BYTES))
    except ValidationError as error:
        raise InputError(f"{path} cannot be read: {explain(error)[1]}") from None
