"""Reads the scenes of a Habitat dataset, and places their objects as habitat-sim does."""

from __future__ import annotations

import re
from collections.abc import Container
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, unknown
from coopera.files.tables import read_table
from coopera.home.geometry import Array
from coopera.home.glb import bounds_of
from coopera.home.importing.articulated import closed_meshes
from coopera.home.importing.configs import (
    ArticulatedTemplate,
    AssetTemplate,
    Instance,
    SceneFile,
    Semantics,
    read_sections,
    stem,
)
from coopera.home.importing.scene import Placed, Region, SourceScene, Thing, transformation

PRESETS = {
    "paper": ("103997919_171031233", "108736635_177263256", "105515211_173104179", "108736872_177263607", "102344049"),
}
_FROM_HABITAT = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
_CLASS_COLUMNS = ("main_category", "wnsynsetkey", "name", "super_category")


class SceneDataset:
    def __init__(self, path: Path) -> None:
        """`path` is the dataset's folder or its scene_dataset_config.json."""
        self.root, self._sections = path.parent if path.is_file() else path, read_sections(path)
        self.scenes = sorted(self._sections["scene_instances"].files)
        if not self.scenes:
            cause = "it needs a scene_dataset_config.json whose `scene_instances` lead to an ID.scene_instance.json"
            raise InputError(f"{path} is not a scene dataset: {cause}.")
        self._table = self._read_table()

    def templates(self, name: str) -> list[str]:
        """List the templates of a scene's objects, without reading their files."""
        file = self._scene_file(name)
        return sorted({stem(one.template_name) for one in (*file.object_instances, *file.articulated_object_instances)})

    def scene(self, name: str, removed: Container[str] = ()) -> SourceScene:
        """Read a scene. The files of the `removed` templates are not opened, so they may be missing or damaged."""
        file = self._scene_file(name)
        semantics, things, left_out = self._semantics(file.semantic_scene_instance or name), [], []
        regions = [
            Region(r.label or r.name, (np.array(r.poly_loop) @ _FROM_HABITAT.T)[:, :2], r.floor_height)
            for r in semantics.region_annotations
        ]
        lexicon: dict[int | None, str] = {entry.id: entry.name for entry in semantics.classes}
        for index, instance in enumerate([*file.object_instances, *file.articulated_object_instances]):
            if (template := stem(instance.template_name)) in removed:
                left_out.append(f"the {template}: the labels remove it.")
                continue
            try:
                if index < len(file.object_instances):
                    meshes, number = self._rigid(instance, file.translation_origin)
                else:
                    meshes, number = self._articulated(instance)
                if meshes:
                    things.append(self._thing(instance, meshes, lexicon.get(number, "")))
                else:
                    left_out.append(f"the {template}: its URDF file is not made of GLB meshes.")
            except InputError as error:
                advice = (
                    f"To import the scene without this object, give --labels with `classes: {{{template}: remove}}`."
                )
                raise InputError(f"{error}\n{advice}") from None
        return SourceScene(name, regions, self._stage(file.stage_instance), things, left_out)

    def _scene_file(self, name: str) -> SceneFile:
        if name not in self.scenes:
            raise unknown("scene", name, self.scenes)
        return self._sections["scene_instances"].read(SceneFile, name)[0]

    def _semantics(self, handle: str) -> Semantics:
        section = self._sections["semantic_scene_descriptor_instances"]
        found = stem(handle) in section.files and section.files[stem(handle)][0].is_file()
        return section.read(Semantics, handle)[0] if found else Semantics()

    def _stage(self, instance: Instance) -> Placed:
        """Habitat scales a stage but never moves it. A stage without a config has its z axis up."""
        template, path = self._sections["stages"].read(
            AssetTemplate, instance.template_name, up=(0, 0, 1), front=(0, 1, 0)
        )
        turn = _FROM_HABITAT @ np.diag(_scale(instance, template)) @ _upright(template)
        return Placed(path.parent / template.render_asset, transformation(turn))

    def _rigid(self, instance: Instance, usual_origin: str) -> tuple[list[Placed], int | None]:
        """The translation gives the position of the centre of mass, unless the origin is said to be `asset_local`."""
        template, path = self._sections["objects"].read(AssetTemplate, instance.template_name)
        file, scale = path.parent / template.render_asset, _scale(instance, template)
        turn, centre = np.diag(scale) @ _upright(template), np.zeros(3)
        origins = [
            o for o in (instance.translation_origin.lower(), usual_origin.lower()) if o in ("com", "asset_local")
        ]
        if origins[:1] != ["asset_local"]:
            centre = turn @ bounds_of(file).mean(axis=0) if template.COM is None else scale * template.COM
        return [Placed(file, _pose(instance) @ transformation(turn, -centre))], template.semantic_id

    def _articulated(self, instance: Instance) -> tuple[list[Placed], int | None]:
        template, path = self._sections["articulated_objects"].read(ArticulatedTemplate, instance.template_name)
        urdf = path.with_name(f"{stem(path.name)}.urdf")
        scale = transformation(np.eye(3) * template.uniform_scale * instance.uniform_scale)
        meshes = closed_meshes(path.parent / (template.urdf_filepath or urdf.name), _pose(instance) @ scale)
        return meshes if all(mesh.file.suffix == ".glb" for mesh in meshes) else [], template.semantic_id

    def _thing(self, instance: Instance, meshes: list[Placed], label: str) -> Thing:
        template = stem(instance.template_name)
        row = self._table.get(template) or self._table.get(template.partition("_part_")[0]) or {}
        given = [re.sub(r"\.n\.\d+$", "", row.get(column, "")).replace("_", " ") for column in _CLASS_COLUMNS]
        names = tuple(filter(None, given)) or tuple(filter(None, (label, template)))
        front = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", row.get("front", ""))]
        facing = meshes[0].matrix[:3, :3] @ front if len(front) == 3 else _pose(instance)[:3, 2]
        if np.hypot(*facing[:2]) < abs(facing[2]):  # the object stands on its end, so its z axis points up
            facing = _pose(instance)[:3, 0]
        corners = np.concatenate([mesh.apply(bounds_of(mesh.file)) for mesh in meshes])
        return Thing(template, names, tuple(meshes), corners, facing)

    def _read_table(self) -> dict[str, dict[str, str]]:
        """Return the rows of semantics/objects.csv by their id. A dataset need not have that file."""

        def is_header(names: list[str]) -> bool:
            return "id" in names and any(column in names for column in _CLASS_COLUMNS)

        if not (path := self.root / "semantics" / "objects.csv").exists():
            return {}
        table = read_table(path, is_header, f"`id` and at least one of: {', '.join(_CLASS_COLUMNS)}")
        rows = ({column: table.cell(row, column) for column in ("id", "front", *_CLASS_COLUMNS)} for row in table.rows)
        return {row["id"]: row for row in rows}


def _scale(instance: Instance, template: AssetTemplate) -> Array:
    return np.multiply(instance.non_uniform_scale, template.scale) * instance.uniform_scale


def _pose(instance: Instance) -> Array:
    if not any(instance.rotation):
        raise InputError(f"An instance of {instance.template_name} has a rotation of all zeros.")
    turn = Rotation.from_quat(instance.rotation, scalar_first=True).as_matrix()
    if abs((square := np.dot(instance.rotation, instance.rotation)) - 1) < 0.01:  # Habitat does not normalise these
        turn = np.eye(3) + square * (turn - np.eye(3))
    return transformation(_FROM_HABITAT) @ transformation(turn, instance.translation)


def _upright(template: AssetTemplate) -> Array:
    """Turn an asset's `up` to y and its `front` to -z. Habitat ignores a pair that is not at right angles."""
    if not (any(template.up) and any(template.front)) or abs(np.dot(template.up, template.front)) > 1e-5:
        return np.eye(3)
    up, back = (np.array(axis) / np.linalg.norm(axis) for axis in (template.up, np.negative(template.front)))
    return np.array([np.cross(up, back), up, back])
