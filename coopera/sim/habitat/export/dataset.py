"""Writes homes as a Habitat scene dataset, in the layout that HSSD has."""

from __future__ import annotations

import csv
import gzip
import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import trimesh

from coopera.home.geometry import Box, Pose
from coopera.home.model import PARCELS, WALL_HEIGHT, Home, Room
from coopera.seeds import digest
from coopera.sim.habitat import axes
from coopera.sim.habitat.export.gltf import untextured, write_shapes
from coopera.sim.home_shapes import HomeShapes
from coopera.sim.look import look_of
from coopera.sim.visuals import CEILING, SHELL, AssetLibrary, Shape, block
from coopera.sim.world import OUT_OF_SIGHT

CONFIG = "coopera.scene_dataset_config.json"
_ORIGIN = Pose(0, 0)
_TINY_COLLIDER = Box(_ORIGIN, -0.06, 0.01, 0.01, 0.01)
"""The collider of an object that is not solid. Without one, Habitat would build a collider from all its triangles."""


def scene_name(home: Home) -> str:
    return _file_name(home.id) or "home"


def _file_name(name: str) -> str:
    """Turn a name from a user's file into one that is safe as the name of a file."""
    return re.sub(r"[^A-Za-z0-9-]+", "-", name).strip("-")


def episode_file(folder: Path, home: Home) -> Path:
    return folder / "episodes" / f"{scene_name(home)}.json.gz"


def write_dataset(folder: Path, homes: Sequence[Home], library: AssetLibrary) -> None:
    """Write a scene dataset. The stage is only the floor. Each wall is an object, so that a camera can hide it."""
    for name in ("stages", "objects", "scenes", "episodes", "semantics/scenes"):
        (folder / name).mkdir(parents=True)
    dataset = _Dataset(folder, library)
    for home in homes:
        dataset.add(home)
    with (folder / "semantics" / "objects.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "name", "main_category", "up", "front"), *dataset.rows.values()])
    tables = {"stages": "stages", "objects": "objects", "scene_instances": "scenes"}
    tables["semantic_scene_descriptor_instances"] = "semantics/scenes"
    write_json(folder / CONFIG, {table: {"paths": {".json": [path]}} for table, path in tables.items()})


def write_object(
    folder: Path,
    name: str,
    shapes: Iterable[Shape],
    solid: Box | Shape | None,
    *,
    join: bool = False,
    **attributes: Any,
) -> None:
    """Write an object's config and meshes. It collides as `solid` or, if that is None, as the hull of its shapes."""
    write_shapes(folder / f"{name}.glb", shapes, join=join)
    if solid is not None:
        write_shapes(folder / f"{name}.collider.glb", [block(solid, "#ffffff") if isinstance(solid, Box) else solid])
        attributes["collision_asset"] = f"{name}.collider.glb"
    physics = {"COM": [0, 0, 0], "margin": 0.0, "join_collision_meshes": True}
    config = {"render_asset": f"{name}.glb", "shader_type": "flat", **physics, **attributes}
    write_json(folder / f"{name}.object_config.json", config)


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")


class _Dataset:
    def __init__(self, folder: Path, library: AssetLibrary) -> None:
        self._folder, self._library = folder, library
        self.rows: dict[str, tuple[str, ...]] = {}

    def add(self, home: Home) -> None:
        scene, looks = scene_name(home), HomeShapes(home, self._library, look_of(home.edition), decode=False)
        self._join = looks.decor is not None  # Only decor has so many small shapes.
        groups = looks.building()
        self._stage(scene, home, groups.pop(SHELL))
        solids = {f"wall {index}": wall.box for index, wall in enumerate(home.walls)}
        instances = {}
        for name, shapes in groups.items():
            template = f"{scene}-{_file_name(name)}"
            collider = _ceiling_collider(home) if name == CEILING else solids.get(name, _TINY_COLLIDER)
            write_object(
                self._folder / "objects", template, shapes, collider, join=self._join, is_collidable=name in solids
            )
            self.rows[template] = (template, name, name.split()[0], "0,1,0", "1,0,0")
            instances[name] = _instance(template, _ORIGIN, 0.0)
        for piece in home.pieces.values():
            box = piece.box
            if not looks.is_own(name := f"piece {piece.id}"):
                size, which = (box.width, box.depth, box.height), (scene, piece.id) if looks.decor else ()
                template = self._template(piece.kind, size, looks.piece(piece), *which, solid=piece.mount != "flat")
            elif own := list(looks.piece(piece)):
                template = f"{scene}-piece-{digest(name)}"
                write_object(self._folder / "objects", template, own, _TINY_COLLIDER, is_collidable=False)
            else:
                continue
            instances[name] = _instance(template, box.pose, box.z)
        described = {
            "translation_origin": "asset_local",
            "stage_instance": {"template_name": f"stages/{scene}"},
            "object_instances": list(instances.values()),
            "default_lighting": "no_lights",  # the light is baked in
            "semantic_scene_instance": f"{scene}.semantic_config.json",
        }
        write_json(self._folder / "scenes" / f"{scene}.scene_instance.json", described)
        regions = {"region_annotations": [_region(room) for room in home.rooms]}
        write_json(self._folder / "semantics" / "scenes" / f"{scene}.semantic_config.json", regions)
        self._episode(scene, home, looks, list(instances))

    def _stage(self, scene: str, home: Home, shapes: list[Shape]) -> None:
        slabs = (replace(room.outline, z=-0.1, height=0.1) for room in home.rooms)
        write_shapes(self._folder / "stages" / f"{scene}.glb", shapes, join=self._join)
        write_shapes(self._folder / "stages" / f"{scene}.collider.glb", (block(slab, "#ffffff") for slab in slabs))
        config = {"render_asset": f"{scene}.glb", "collision_asset": f"{scene}.collider.glb", "shader_type": "flat"}
        frame = {"up": [0, 1, 0], "front": [0, 0, -1], "margin": 0.0}
        write_json(self._folder / "stages" / f"{scene}.stage_config.json", {**config, **frame})

    def _episode(self, scene: str, home: Home, looks: HomeShapes, fixed: list[str]) -> None:
        """Write a home's episode. Habitat sorts the objects by template, so `info` lists their names in that order."""
        objects = []
        for item in {**home.items, **PARCELS}.values():
            spot = home.layout.get(item.id)
            row = (spot.pose.x, spot.pose.y, spot.z, spot.pose.yaw) if spot else (0, 0, OUT_OF_SIGHT, 0)
            if looks.is_own(f"item {item.id}"):
                template = f"{scene}-item-{digest(item.id)}"
                write_object(self._folder / "objects", template, looks.item(item), Box(_ORIGIN, 0, *item.size))
                self._describe(template, item.kind)
            else:
                template = self._template(item.kind, item.size, looks.item(item))
            objects.append((f"{template}.object_config.json", item.id, axes.placed(*row)))
        objects.sort(key=lambda entry: entry[0])
        episode = {
            "episode_id": "0",
            "scene_id": scene,
            "scene_dataset_config": CONFIG,
            "start_position": axes.point(home.dock),
            "start_rotation": [0, 0, 0, 1],
            "ao_states": {},
            "targets": {},
            "rigid_objs": [(template, transformation.tolist()) for template, _, transformation in objects],
            "info": {"object_labels": {}, "items": [item for _, item, _ in objects], "fixed": fixed},
        }
        episode_file(self._folder, home).write_bytes(gzip.compress(json.dumps({"episodes": [episode]}).encode()))

    def _template(
        self, kind: str, size: tuple[float, float, float], shapes: Iterable[Shape], *which: str, solid: bool = True
    ) -> str:
        """Things of one class and size share a template, unless `which` tells them apart."""
        name = f"{_file_name(kind)}-{digest(kind, size, *which)[:6]}"
        if name not in self.rows:
            write_object(
                self._folder / "objects", name, shapes, Box(_ORIGIN, 0, *size), join=self._join, is_collidable=solid
            )
            self._describe(name, kind)
        return name

    def _describe(self, template: str, kind: str) -> None:
        self.rows[template] = (template, kind, kind.replace(" ", "_"), "0,1,0", "1,0,0")


def _ceiling_collider(home: Home) -> Shape:
    """Return a ceiling that has only an underside.

    A navmesh then measures headroom by it, and finds no roof to walk on.
    """
    corners = np.array([(c.x, c.y, WALL_HEIGHT) for room in home.rooms for c in room.outline.corners()])  # clockwise
    faces = np.array([(n, n + step, n + step + 1) for n in range(0, len(corners), 4) for step in (1, 2)])
    return Shape(untextured(trimesh.Trimesh(corners, faces), np.ones(4)), np.zeros(3))


def _instance(template: str, pose: Pose, z: float) -> dict[str, Any]:
    rotation = [math.cos(pose.yaw / 2), 0, math.sin(pose.yaw / 2), 0]
    translation = axes.point(pose, z)
    return {"template_name": template, "translation": translation, "rotation": rotation, "motion_type": "STATIC"}


def _region(room: Room) -> dict[str, Any]:
    corners = [(room.west, room.south), (room.east, room.south), (room.east, room.north), (room.west, room.north)]
    return {
        "name": room.name,
        "label": room.name,
        "poly_loop": [axes.point(Pose(*corner)) for corner in corners],
        "floor_height": 0.0,
        "extrusion_height": WALL_HEIGHT,
        "min_bounds": axes.point(Pose(room.west, room.north)),
        "max_bounds": axes.point(Pose(room.east, room.south), WALL_HEIGHT),
    }
