"""Puts a `Body` into the MuJoCo model that the cameras draw, and poses and dresses it there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import mujoco
import numpy as np

from coopera.sim.body import Body
from coopera.sim.skeleton import BONES, Transform


def add_person(spec: Any, body: Body) -> None:
    """Add a body named `bone NAME` for each bone, and a skin, a material and a texture named for each material."""
    for bone in BONES:
        spec.worldbody.add_body(name=f"bone {bone}", mocap=True)
    for skin in body.skins:
        name, (height, width) = skin.material, skin.dyes.shape
        texture = spec.add_texture(
            name=name, type=mujoco.mjtTexture.mjTEXTURE_2D, height=height, width=width, nchannel=3
        )
        texture.data = skin.dyed(body.appearance).tobytes()
        spec.add_material(name=name, specular=0.05).textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = name
        moved = [np.flatnonzero(share > 0.001) for share in skin.weights.T]
        spec.add_skin(
            name=name,
            material=name,
            rgba=[1, 1, 1, 1],
            vert=skin.vertices.ravel(),
            texcoord=skin.uv.ravel(),
            face=skin.faces.ravel(),
            bodyname=[f"bone {bone}" for bone in skin.bone_names],
            bindpos=[0, 0, 0] * len(moved),
            bindquat=[1, 0, 0, 0] * len(moved),
            vertid=[vertices.tolist() for vertices in moved],
            vertweight=[skin.weights[vertices, bone].tolist() for bone, vertices in enumerate(moved)],
        )


class Person:
    def __init__(self, model: Any, body: Body) -> None:
        self._model, self._body = model, body
        self._bones = {bone: model.body(f"bone {bone}").mocapid[0] for bone in BONES}

    def pose(self, data: Any, bones: Mapping[str, Transform]) -> None:
        for bone, index in self._bones.items():
            turn, data.mocap_pos[index] = bones[bone]
            mujoco.mju_mat2Quat(data.mocap_quat[index], turn.ravel())

    def wear(self, clothes: Mapping[str, str]) -> list[int]:
        """Dye the clothes, and return the textures that a renderer must now upload again."""
        model, changed = self._model, []
        worn = replace(self._body.appearance, **clothes)  # type: ignore[arg-type]
        for skin in (skin for skin in self._body.skins if skin.dyes.any()):
            texture, pixels = model.texture(skin.material).id, skin.dyed(worn).ravel()
            model.tex_data[model.tex_adr[texture] :][: len(pixels)] = pixels
            changed.append(texture)
        return changed
