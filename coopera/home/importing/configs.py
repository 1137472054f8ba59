"""Finds and reads the JSON files of a Habitat scene dataset, by the paths in its scene_dataset_config.json."""

from __future__ import annotations

import glob
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from coopera.errors import InputError
from coopera.files.reading import explain, read_text

MAX_FILE_BYTES = 50_000_000
_ENDINGS = {
    "stages": ".stage_config.json",
    "objects": ".object_config.json",
    "articulated_objects": ".ao_config.json",
    "scene_instances": ".scene_instance.json",
    "semantic_scene_descriptor_instances": ".semantic_config.json",
}
_ENDING = re.compile("|".join(re.escape(ending) + "$" for ending in (*_ENDINGS.values(), ".glb", ".urdf")))
Vector = tuple[float, float, float]


class _File(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, extra="allow")


class Instance(_File):
    template_name: str
    translation: Vector = (0, 0, 0)
    rotation: tuple[float, float, float, float] = (1, 0, 0, 0)
    non_uniform_scale: Vector = (1, 1, 1)
    uniform_scale: float = 1
    translation_origin: str = ""


class SceneFile(_File):
    stage_instance: Instance
    object_instances: list[Instance] = Field(default=[], max_length=5000)
    articulated_object_instances: list[Instance] = Field(default=[], max_length=1000)
    translation_origin: str = ""
    semantic_scene_instance: str = ""


class AssetTemplate(_File):
    render_asset: str
    scale: Vector = (1, 1, 1)
    up: Vector = (0, 1, 0)
    front: Vector = (0, 0, -1)
    COM: Vector | None = None
    semantic_id: int | None = None


class ArticulatedTemplate(_File):
    urdf_filepath: str = ""
    uniform_scale: float = 1
    semantic_id: int | None = None


class _Region(_File):
    name: str
    label: str = ""
    poly_loop: list[Vector] = Field(min_length=3, max_length=200)
    floor_height: float = 0


class _Class(_File):
    id: int
    name: str


class Semantics(_File):
    region_annotations: list[_Region] = Field(default=[], max_length=200)
    classes: list[_Class] = []


class _Variant(_File):
    original_file: str = ""
    template_handle: str = ""
    attributes: dict[str, Any] = {}


class _Section(_File):
    paths: dict[str, list[str]] = {}
    default_attributes: dict[str, Any] = {}
    configs: list[_Variant] = []


F = TypeVar("F", bound=_File)


class ConfigSection:
    """One section of the dataset's config: the files that it names, each with the attributes that it is given."""

    def __init__(self, root: Path, name: str, section: _Section) -> None:
        self._root, self._ending, self._defaults = root, _ENDINGS[name], section.default_attributes
        self.files: dict[str, list[Path]] = {}
        """The files, by their name without its ending."""
        for file in sorted(set(self._listed(section))):
            self.files.setdefault(stem(file.name), []).append(file)
        for key, value in (section.model_extra or {}).items():
            if isinstance(value, str) and value.endswith(".json"):
                self.files[stem(key)] = [root / value]
        self._changes: dict[str, dict[str, Any]] = {}
        for variant in section.configs:
            original = self.find(variant.original_file) if variant.original_file else None
            handle = stem(variant.template_handle or variant.original_file)
            self.files[handle], self._changes[handle] = [original or root / handle], variant.attributes

    def find(self, handle: str) -> Path | None:
        """Return the file with this name, or else the first whose path contains the name."""
        named = self.files.get(stem(handle)) or [f for some in self.files.values() for f in some if handle in str(f)]
        return min(named, key=lambda file: handle not in file.as_posix(), default=None)

    def read(self, schema: type[F], handle: str, **bare: Any) -> tuple[F, Path]:
        """Return a template and its file. `bare` has the attributes of a mesh that has no config."""
        if (path := self.find(handle)) is None:
            raise InputError(f"{self._root} has no {stem(handle)}{self._ending}. Is the whole dataset downloaded?")
        config = path if path.suffix == ".json" else path.with_name(stem(path.name) + self._ending)
        if path == config or config.is_file():
            own = _parse(_File, config).model_dump()
        else:
            own = {"render_asset": path.name, **bare}
        return _parse(schema, config, self._defaults | own | self._changes.get(stem(handle), {})), path

    def _listed(self, section: _Section) -> Iterator[Path]:
        for suffix, patterns in section.paths.items():
            ending = self._ending if suffix == ".json" else suffix
            for match in (found for one in patterns for found in glob.glob(one, root_dir=self._root, recursive=True)):
                path = self._root / match
                yield from (
                    file for file in (path.iterdir() if path.is_dir() else [path]) if file.name.endswith(ending)
                )


def read_sections(path: Path) -> dict[str, ConfigSection]:
    """`path` is a dataset's config, or its folder. Of several configs, the one with the shortest name is taken."""
    root, configs = (
        (path.parent, [path]) if path.is_file() else (path, sorted(path.glob("*.scene_dataset_config.json")))
    )
    if configs:
        config = min(configs, key=lambda file: len(file.name))
        given = _parse(_File, config).model_dump()
        return {name: ConfigSection(root, name, _parse(_Section, config, given.get(name, {}))) for name in _ENDINGS}
    anywhere = _Section(paths={".json": ["**/"] if (root / "scenes").is_dir() else []})
    return {name: ConfigSection(root, name, anywhere) for name in _ENDINGS}


def stem(handle: str) -> str:
    return _ENDING.sub("", handle.rpartition("/")[2])


def _parse(schema: type[F], path: Path, content: Any = None) -> F:
    try:
        if content is None:
            return schema.model_validate_json(read_text(path, MAX_FILE_BYTES))
        return schema.model_validate(content)
    except ValidationError as error:
        raise InputError(f"{path} cannot be read: {explain(error)[1]}") from None
