"""Builds the MuJoCo model that the cameras draw. Collisions are tested in another model, that of world.py."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import mujoco

from coopera.home.model import PARCELS, Home
from coopera.sim.body import Body
from coopera.sim.dressing import CLUTTER
from coopera.sim.engine import Image
from coopera.sim.furniture_package import NO_TEXTURE, MeshPart
from coopera.sim.home_shapes import HomeShapes
from coopera.sim.in_use import PROPS
from coopera.sim.look import Look
from coopera.sim.mujoco.fetch import fetch_spec
from coopera.sim.mujoco.person import add_person
from coopera.sim.visuals import GLOWING, SKY, AssetLibrary, Primitive, Shape

_SHAPE = mujoco.mjtGeom
BLOB_SHADOW = (0, 0, 0, 0.08)


class Scenery:
    """The model that the cameras draw.

    Cameras find its bodies by their names: `wall N`, `piece ID`, `item ID`, `clutter ID`, `object N` and `ceiling`.
    """

    def __init__(self, home: Home, body: Body, library: AssetLibrary, look: Look) -> None:
        self._meshes: dict[MeshPart, str] = {}
        self._materials: dict[tuple[str, int], str] = {}
        self._spec = fetch_spec()
        self._spec.compiler.balanceinertia = True  # otherwise MuJoCo may reject the inertia of a flat mesh
        self._robot = len(self._spec.bodies)
        world, looks = self._spec.worldbody, HomeShapes(home, library, look)
        self.wall_lamps = tuple(looks.decor.lamps if looks.decor else ())
        # What is drawn last is not shaded where something hides it, so the building is cheapest there. But the order
        # settles a few pixels in which two things touch, and those of the older look must stay.
        if not look.decor:
            self._add_groups(looks.building().items())
        for piece in home.pieces.values():
            box = piece.box
            place = [box.pose.x, box.pose.y, box.z]
            holder = world.add_body(name=f"piece {piece.id}", pos=place, quat=_yaw(box.pose.yaw))
            self._add(holder, looks.piece(piece))
        for item in {**home.items, **PARCELS}.values():
            self._add(world.add_body(name=f"item {item.id}", mocap=True), looks.item(item))
        for thing in CLUTTER.values():
            self._add(world.add_body(name=f"clutter {thing.id}", mocap=True), library.shapes(thing.kind, thing.size))
        for name, prop in PROPS.items() if look.modelled_people else ():
            self._add(world.add_body(name=f"clutter {name}", mocap=True), library.shapes(name, prop.size))
        self._add_human(body)
        if look.decor:
            self._add_groups(reversed(looks.building().items()))
        self._add_light()
        for geom in self._spec.geoms:
            geom.contype = geom.conaffinity = 0
        self.model = self._spec.compile()
        del self._spec, self._meshes  # they take twice the memory of the model

    def instance_of(self, body: int) -> str:
        """Return the name, in `dressing.instances`, that a segmentation gives to a body."""
        kind = (name := self.model.body(body).name).split()[0]
        if 0 < body < self._robot:
            return "robot"
        if kind in ("piece", "item"):
            return name
        return {"bone": "human", "clutter": "clutter", "object": "clutter"}.get(kind, "building")

    def _add_groups(self, groups: Iterable[tuple[str, list[Shape]]]) -> None:
        for name, shapes in groups:
            self._add(self._spec.worldbody.add_body(name=name), shapes)

    def _add(self, holder: Any, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            solid = shape.solid
            if isinstance(solid, Primitive):
                attributes, texture = _primitive(solid), NO_TEXTURE
            else:
                attributes = {"type": _SHAPE.mjGEOM_MESH, "meshname": self._mesh(solid), "rgba": solid.tint}
                texture = solid.texture
            material = self._material(shape.finish, texture)
            holder.add_geom(**{"pos": shape.centre, "quat": _yaw(shape.yaw), "material": material, **attributes})

    def _add_human(self, body: Body) -> None:
        add_person(self._spec, body)
        self._add(self._spec.body("bone head"), body.eyeballs)
        shadow = self._spec.worldbody.add_body(name="shadow", mocap=True)
        for holder, radius in ((self._spec.body("base_link"), 0.32), (shadow, 0.24)):
            for ring in range(3):
                size = [radius - 0.03 * ring, 0.0005, 0]
                place = [0, 0, 0.012 + 0.002 * ring]
                holder.add_geom(type=_SHAPE.mjGEOM_CYLINDER, size=size, pos=place, rgba=BLOB_SHADOW)

    def _add_light(self) -> None:
        kind, flat = mujoco.mjtTexture.mjTEXTURE_SKYBOX, mujoco.mjtBuiltin.mjBUILTIN_FLAT
        self._spec.add_texture(name="sky", type=kind, builtin=flat, rgb1=SKY, rgb2=SKY, width=8, height=8)
        visual = self._spec.visual
        visual.headlight.ambient, visual.headlight.diffuse, visual.headlight.specular = [0.52] * 3, [0.2] * 3, [0] * 3
        quality = visual.quality
        quality.shadowsize = quality.offsamples = 0
        quality.numslices, quality.numstacks, quality.numquads = 14, 8, 1
        for direction, strength in (((-0.45, 0.65, -0.62), (0.28, 0.26, 0.23)), ((0.7, -0.4, -0.6), (0.2, 0.2, 0.22))):
            sun = mujoco.mjtLightType.mjLIGHT_DIRECTIONAL
            add = self._spec.worldbody.add_light
            add(type=sun, dir=direction, diffuse=strength, specular=[0.1] * 3, castshadow=False)

    def _mesh(self, part: MeshPart) -> str:
        if part not in self._meshes:
            name, corners = f"mesh {len(self._spec.meshes)}", part.faces.ravel().tolist()
            self._spec.add_mesh(
                name=name,
                inertia=mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL,
                uservert=part.vertices.ravel().tolist(),
                usernormal=part.normals.ravel().tolist(),
                usertexcoord=part.uv.ravel().tolist(),
                userface=corners,
                userfacenormal=corners,
                userfacetexcoord=corners,
            )
            self._meshes[part] = name
        return self._meshes[part]

    def _material(self, finish: str, image: Image) -> str:
        """Return the name of a material, whose first word is its finish."""
        if (key := (finish, id(image) if image.size else 0)) in self._materials:
            return self._materials[key]
        name = self._materials[key] = f"{finish} {len(self._materials)}"
        material = self._spec.add_material(name=name)
        material.emission, material.specular = (0.6, 0) if finish in GLOWING else (0, 0.05)
        if image.size:
            texture = self._spec.add_texture(
                name=name, type=mujoco.mjtTexture.mjTEXTURE_2D, height=image.shape[0], width=image.shape[1], nchannel=3
            )
            texture.data = image.tobytes()
            material.textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = name
        return name


def _primitive(solid: Primitive) -> dict[str, Any]:
    x, y, z = solid.extent / 2
    geometry: dict[str, dict[str, Any]] = {
        "box": {"type": _SHAPE.mjGEOM_BOX, "size": [x, y, z]},
        "ball": {"type": _SHAPE.mjGEOM_ELLIPSOID, "size": [x, y, z]},
        "can": {"type": _SHAPE.mjGEOM_CYLINDER, "size": [min(x, y), z, 0]},
        "rod": {"type": _SHAPE.mjGEOM_CYLINDER, "size": [min(y, z), x, 0], "quat": [1, 0, 1, 0]},
    }
    return {**geometry[solid.form], "rgba": solid.colour}


def _yaw(angle: float) -> list[float]:
    return [math.cos(angle / 2), 0, 0, math.sin(angle / 2)]
