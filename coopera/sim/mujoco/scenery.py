"""Builds the model that cameras draw. Nothing in it collides."""

from __future__ import annotations

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
import yaml
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Box
from coopera.home.model import PARCELS, WALL_HEIGHT, Home, Room
from coopera.paths import data_folder
from coopera.seeds import derive_seed
from coopera.sim.body import Body
from coopera.sim.engine import Image
from coopera.sim.floors import paint_floor
from coopera.sim.furniture_package import load_model, package_folder
from coopera.sim.mujoco.fetch import fetch_spec
from coopera.sim.mujoco.world import add_box
from coopera.sim.skeleton import BONES

_SKIRTING = 0.1
_TRIM = "#f7f5f0"
_PLAIN_COLOURS = ("#b08d66", "#8fa3ad", "#c9bfae", "#a3a37e", "#b9817a", "#7f8fb0")
_FURNITURE_TRIANGLES, _ITEM_TRIANGLES = 8000, 1200
_SHAPE = mujoco.mjtGeom


class Scenery:
    """Bodies are named `wall N`, `piece ID`, `item ID` and `ceiling`, so that cameras can move or hide them."""

    def __init__(self, home: Home, body: Body, cache: Path) -> None:
        self._cache = cache
        self._package = package_folder()
        self.look = "furnished" if self._package else "plain"
        self._looks = yaml.safe_load((data_folder("scenes") / "looks.yaml").read_text(encoding="utf-8"))
        self._models: dict[tuple[str, tuple[float, ...]], list[dict[str, Any]]] = {}
        self._spec = fetch_spec()
        self._spec.add_material(name="matte", specular=0.05)
        self._spec.add_material(name="glow", emission=0.6, specular=0)
        self._add_shell(home)
        for piece in home.pieces.values():
            pose, z = piece.box.pose, piece.box.z
            holder = self._spec.worldbody.add_body(
                name=f"piece {piece.id}", pos=[pose.x, pose.y, z], quat=_yaw(pose.yaw)
            )
            self._dress(holder, piece.kind, (piece.box.width, piece.box.depth, piece.box.height))
        for item in {**home.items, **PARCELS}.values():
            self._dress(self._spec.worldbody.add_body(name=f"item {item.id}", mocap=True), item.kind, item.size)
        self._add_human(body)
        self._add_light()
        for geom in self._spec.geoms:
            geom.contype = geom.conaffinity = 0
        self.model = self._spec.compile()

    def _add_shell(self, home: Home) -> None:
        world, ceiling = self._spec.worldbody, self._spec.worldbody.add_body(name="ceiling")
        paint = {room.name: room.paint for room in home.rooms}
        for room in home.rooms:
            self._add_floor(home, room)
            slab = Box(room.centre, WALL_HEIGHT, room.north - room.south, room.east - room.west, 0.02)
            add_box(ceiling, slab, rgba=_rgba("#e6e4df"), material="glow")
        for index, wall in enumerate(home.walls):
            holder = world.add_body(name=f"wall {index}")
            add_box(holder, wall.box, rgba=_rgba(paint[wall.room]), material="matte")
            trim = replace(wall.box, pose=wall.box.pose.moved(0.005), depth=wall.box.depth + 0.01)
            if wall.box.z == 0:  # the skirting stays when its wall is cut away
                add_box(world, replace(trim, height=_SKIRTING, width=trim.width + 0.004), rgba=_rgba(_TRIM))
                continue
            add_box(holder, replace(trim, z=trim.z - 0.01, height=0.08, width=trim.width + 0.14), rgba=_rgba(_TRIM))
            for side in (-1, 1):
                post = trim.pose.moved(0, side * (trim.width / 2 + 0.03))
                add_box(holder, Box(post, 0, 0.08, trim.depth + 0.002, trim.z), rgba=_rgba(_TRIM))

    def _add_floor(self, home: Home, room: Room) -> None:
        uv = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
        corners = np.column_stack([uv * (room.east - room.west, room.north - room.south), np.zeros(4)])
        mesh = self._mesh(corners, np.tile([0, 0, 1], (4, 1)), uv, np.array([(0, 1, 2), (0, 2, 3)]))
        material = self._material(paint_floor(home, room))
        self._spec.worldbody.add_geom(
            type=_SHAPE.mjGEOM_MESH, meshname=mesh, material=material, pos=[room.west, room.south, 0]
        )

    def _dress(self, holder: Any, kind: str, size: tuple[float, float, float]) -> None:
        look = self._looks.get(kind, "box")
        plain = _PLAIN_COLOURS[derive_seed(kind) % len(_PLAIN_COLOURS)]
        whole = np.array([size[1], size[0], size[2]])
        for part in [f"{look} 0 0 0 1 1 1"] if isinstance(look, str) else look:
            shape, *words = part.split()
            right, forward, up, width, depth, height = map(float, words[:6])
            extent = whole * (depth, width, height)
            centre = whole * (forward, right, up + height / 2)
            if "/" in shape and self._package:
                for attributes in self._model(self._package, shape, extent):
                    holder.add_geom(type=_SHAPE.mjGEOM_MESH, pos=centre, **attributes)
            else:
                colour = _rgba(f"#{words[6]}" if words[6:] else plain)
                holder.add_geom(
                    pos=centre, rgba=colour, material=(words[7:] or ["matte"])[0], **_primitive(shape, extent)
                )

    def _model(self, package: Path, name: str, extent: Array) -> list[dict[str, Any]]:
        """Stretch a model to an extent. A small one is first turned to lie the way that fits best."""
        key = (name, tuple(extent))
        if key not in self._models:
            small = extent.max() < 0.45
            parts = load_model(package, name, _ITEM_TRIANGLES if small else _FURNITURE_TRIANGLES, self._cache)
            points = np.concatenate([part.vertices for part in parts])
            turns = [np.eye(3)]
            if small or extent[2] < 0.02:
                turns += list(Rotation.from_euler("zy", [(90, 0), (0, -90)], degrees=True).as_matrix())
            distortion = [np.log(extent / np.ptp(points @ turn.T, axis=0).clip(1e-4)).std() for turn in turns]
            turn = turns[int(np.argmin(np.array(distortion) + 0.08 * np.arange(len(turns))))]
            low, high = (points @ turn.T).min(axis=0), (points @ turn.T).max(axis=0)
            scale = extent / (high - low).clip(1e-4)
            self._models[key] = [
                {
                    "meshname": self._mesh(
                        (part.vertices @ turn.T - (low + high) / 2) * scale,
                        part.normals @ turn.T,
                        part.uv * (1, -1),
                        part.faces,
                    ),
                    "material": self._material(part.texture) if part.texture.size else "matte",
                    "rgba": [1, 1, 1, part.colour[3]] if part.texture.size else part.colour,
                }
                for part in parts
                if len(part.vertices) >= 4
            ]
        return self._models[key]

    def _add_human(self, body: Body) -> None:
        skin = body.skin
        bones = {bone: self._spec.worldbody.add_body(name=f"bone {bone}", mocap=True) for bone in BONES}
        moved = [np.flatnonzero(share > 0.001) for share in skin.weights.T]
        self._spec.add_skin(
            name="human",
            material=self._material(skin.texture),
            rgba=[1, 1, 1, 1],
            vert=skin.vertices.ravel(),
            texcoord=skin.uv.ravel(),
            face=skin.faces.ravel(),
            bodyname=[f"bone {bone}" for bone in BONES],
            bindpos=[0, 0, 0] * len(BONES),
            bindquat=[1, 0, 0, 0] * len(BONES),
            vertid=[vertices.tolist() for vertices in moved],
            vertweight=[skin.weights[vertices, bone].tolist() for bone, vertices in enumerate(moved)],
        )
        for eye in body.eyes:
            bones["head"].add_geom(pos=eye, size=[0.0135, 0, 0], rgba=_rgba("#f2eeea"))
            bones["head"].add_geom(pos=eye + np.array([0.009, 0, 0]), size=[0.0065, 0, 0], rgba=_rgba("#2a1d14"))
        shadows = (
            (self._spec.body("base_link"), 0.32),
            (self._spec.worldbody.add_body(name="shadow", mocap=True), 0.24),
        )
        for holder, radius in shadows:
            for ring in range(3):
                size = [radius - 0.03 * ring, 0.0005, 0]
                holder.add_geom(
                    type=_SHAPE.mjGEOM_CYLINDER, size=size, pos=[0, 0, 0.012 + 0.002 * ring], rgba=[0, 0, 0, 0.08]
                )

    def _add_light(self) -> None:
        self._spec.add_texture(
            name="sky",
            type=mujoco.mjtTexture.mjTEXTURE_SKYBOX,
            builtin=mujoco.mjtBuiltin.mjBUILTIN_FLAT,
            rgb1=[0.8, 0.83, 0.85],
            rgb2=[0.8, 0.83, 0.85],
            width=8,
            height=8,
        )
        visual = self._spec.visual
        visual.headlight.ambient, visual.headlight.diffuse, visual.headlight.specular = [0.52] * 3, [0.2] * 3, [0] * 3
        visual.quality.shadowsize, visual.quality.numslices, visual.quality.numstacks, visual.quality.numquads = (
            0,
            14,
            8,
            1,
        )
        for direction, strength in (((-0.45, 0.65, -0.62), (0.28, 0.26, 0.23)), ((0.7, -0.4, -0.6), (0.2, 0.2, 0.22))):
            self._spec.worldbody.add_light(
                type=mujoco.mjtLightType.mjLIGHT_DIRECTIONAL,
                dir=direction,
                diffuse=strength,
                specular=[0.1] * 3,
                castshadow=False,
            )

    def _mesh(self, vertices: Array, normals: Array, uv: Array, faces: Any) -> str:
        name = f"mesh {len(self._spec.meshes)}"
        corners = faces.ravel().tolist()
        self._spec.add_mesh(
            name=name,
            inertia=mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL,
            uservert=vertices.ravel().tolist(),
            usernormal=normals.ravel().tolist(),
            usertexcoord=uv.ravel().tolist(),
            userface=corners,
            userfacenormal=corners,
            userfacetexcoord=corners,
        )
        return name

    def _material(self, image: Image) -> str:
        name = f"texture {len(self._spec.textures)}"
        texture = self._spec.add_texture(
            name=name, type=mujoco.mjtTexture.mjTEXTURE_2D, height=image.shape[0], width=image.shape[1], nchannel=3
        )
        texture.data = image.tobytes()
        self._spec.add_material(name=name, specular=0.05).textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = name
        return name


def _primitive(shape: str, extent: Array) -> dict[str, Any]:
    x, y, z = extent / 2
    if shape == "can":
        return {"type": _SHAPE.mjGEOM_CYLINDER, "size": [min(x, y), z, 0]}
    if shape == "rod":
        return {"type": _SHAPE.mjGEOM_CYLINDER, "size": [min(y, z), x, 0], "quat": [1, 0, 1, 0]}
    return {"type": _SHAPE.mjGEOM_ELLIPSOID if shape == "ball" else _SHAPE.mjGEOM_BOX, "size": [x, y, z]}


def _rgba(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])] + [1.0]


def _yaw(angle: float) -> list[float]:
    return [math.cos(angle / 2), 0, 0, math.sin(angle / 2)]
