"""Keeps a copy of a MuJoCo model's geoms and skins in a Filament scene.

MuJoCo's own `ModelRenderables` repeats each vertex for every triangle, which is slow in software, and cannot change a
material or a texture.
"""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np
from mujoco import mjrf
from numpy.typing import NDArray

from coopera.home.geometry import Array
from coopera.sim.dressing import WHITE, Colour, Light
from coopera.sim.mujoco.filament_lights import upload_texture
from coopera.sim.visuals import FINISHES

_SHAPE, _USAGE, _TYPE = mujoco.mjtGeom, mjrf.VertexAttributeUsage, mjrf.VertexAttributeType
_ATTRIBUTES = [
    mjrf.VertexAttribute(_USAGE.VERTEX_ATTRIBUTE_USAGE_POSITION, _TYPE.VERTEX_ATTRIBUTE_TYPE_FLOAT3),
    mjrf.VertexAttribute(_USAGE.VERTEX_ATTRIBUTE_USAGE_TANGENTS, _TYPE.VERTEX_ATTRIBUTE_TYPE_FLOAT4),
    mjrf.VertexAttribute(_USAGE.VERTEX_ATTRIBUTE_USAGE_UV, _TYPE.VERTEX_ATTRIBUTE_TYPE_FLOAT2),
]
_UNSET = (0.5, 0.5, 0.5, 1)  # MuJoCo gives a geom of this colour its material's
_CREASE = 0.8
"""The classic renderer gives a corner its triangle's normal if the cosine between the two is less than this."""


class FilamentModel:
    """A geom is copied when it is first shown, since most of a home is never seen."""

    def __init__(self, context: Any, scene: Any, model: Any, shadow_casters: NDArray[np.bool_]) -> None:
        self._context, self._scene, self._model, self._casters = context, scene, model, shadow_casters
        self._meshes: dict[int, Any] = {}
        self._textures: dict[tuple[int, Colour], tuple[bytes, Any]] = {}
        self._geoms: dict[int, Any] = {}
        self._shown: set[int] = set()
        self._skins = [context.create_renderable(mjrf.RenderableParams()) for _ in range(model.nskin)]
        self._skin_meshes: list[Any] = []

    def dress(self, light: Light) -> None:
        """Take the model's present colours and textures. What glows follows the hour's light."""
        model = self._model
        self._glow = {"pane": 1.15, "glow": 0.1 + 1.5 * light.evening, "ceiling": 0.3 * light.ambient[0]}
        self._glow["screen"] = 1.0
        old = self._textures  # Filament must not lose a texture while a material still uses it.
        self._textures = {
            (index, tint): (pixels, texture)
            for (index, tint), (pixels, texture) in old.items()
            if tint == WHITE and pixels == model.texture(index).data.tobytes()
        }
        for index, geom in self._geoms.items():
            geom.set_material(self._material(model.geom_matid[index], model.geom_rgba[index]))
        for index, skin in enumerate(self._skins):
            skin.set_material(self._material(model.skin_matid[index], model.skin_rgba[index]))
        self._replaced = old

    def arrange(self, scene: Any, data: Any) -> None:
        """Show what MuJoCo's `scene` does."""
        geoms = {geom.objid for geom in scene.geoms[: scene.ngeom] if geom.objtype == mujoco.mjtObj.mjOBJ_GEOM}
        for index in self._shown - geoms:
            self._scene.remove_renderable(self._geoms[index])
        for index in geoms - self._shown:
            if index not in self._geoms:
                self._geoms[index] = self._geom(index)
            self._scene.add_renderable(self._geoms[index])
        self._shown = geoms
        for index in geoms:
            self._geoms[index].set_pose(data.geom_xpos[index], data.geom_xmat[index])
        posed = [self._skin_mesh(scene, index) for index in range(len(self._skins))]
        for skin, mesh in zip(self._skins, posed, strict=True):
            skin.set_mesh(mesh, 0, 0)
            self._scene.add_renderable(skin)
        self._skin_meshes = posed

    def _geom(self, index: int) -> Any:
        model = self._model
        geom = self._context.create_renderable(mjrf.RenderableParams(cast_shadow=bool(self._casters[index])))
        shape, size = _SHAPE(model.geom_type[index]), model.geom_size[index]
        if shape == _SHAPE.mjGEOM_MESH:
            if (mesh := int(model.geom_dataid[index])) not in self._meshes:
                self._meshes[mesh] = self._upload(*_corners(model, mesh))
            geom.set_mesh(self._meshes[mesh], 0, 0)
        else:
            geom.set_geom_mesh(shape, 1 if shape != _SHAPE.mjGEOM_ELLIPSOID else 8, 16, 1)
            geom.set_size(size[[0, 0, 1]] if shape == _SHAPE.mjGEOM_CYLINDER else size)
        geom.set_material(self._material(model.geom_matid[index], model.geom_rgba[index]))
        return geom

    def _skin_mesh(self, scene: Any, index: int) -> Any:
        model = self._model
        rows = slice(model.skin_vertadr[index], model.skin_vertadr[index] + model.skin_vertnum[index])
        points, normals = (column.reshape(-1, 3)[rows] for column in (scene.skinvert, scene.skinnormal))
        uv = model.skin_texcoord[model.skin_texcoordadr[index] :][: len(points)]
        return self._upload(
            points, normals, uv, model.skin_face[model.skin_faceadr[index] :][: model.skin_facenum[index]]
        )

    def _upload(self, points: Array, normals: Array, uv: Array, faces: Any) -> Any:
        config = mjrf.MeshConfig(len(points), faces.size, _ATTRIBUTES, True, mjrf.IndexType.INDEX_TYPE_U32)
        # Filament wants a normal as the quaternion that turns z into it.
        x, y, z = normals.T
        turns = np.column_stack([-y, x + 1e-6, np.zeros_like(x), (1 + z).clip(1e-9)])
        turns /= np.linalg.norm(turns, axis=1, keepdims=True)
        data = mjrf.MeshData(compute_bounds=False, bounds_min=points.min(axis=0), bounds_max=points.max(axis=0))
        data.set_vertices(config, np.hstack([points, turns, uv], dtype=np.float32).tobytes())
        data.set_indices(config, faces.astype(np.uint32).tobytes())
        mesh = self._context.create_mesh(config)
        mesh.upload(data)
        return mesh

    def _material(self, index: int, colour: Array) -> Any:
        """Make a material in terms of specular and glossiness, which are the quickest to draw."""
        model = self._model
        if index < 0:
            return mjrf.Material(colour, specular=0.04, glossiness=0.5)
        if tuple(colour) == _UNSET:
            colour = model.mat_rgba[index]
        finish = model.material(index).name.split()[0]
        image, glow = int(model.mat_texid[index, mujoco.mjtTextureRole.mjTEXROLE_RGB]), self._glow.get(finish, 0)
        if glow and image >= 0:  # Only the other kind of material can glow with a texture, and it takes no tint.
            texture = self._texture(image, tuple(colour[:3].tolist()))
            return mjrf.Material((0, 0, 0, 1), metallic=0, roughness=1, emissive=glow, emissive_texture=texture)
        texture = self._texture(image, WHITE) if image >= 0 else None
        roughness = FINISHES.get(finish, FINISHES["gloss"])  # Fetch's materials have names of their own.
        specular = 0.25 if finish == "metal" else 0.04
        return mjrf.Material(colour, specular=specular, glossiness=1 - roughness, emissive=glow, color_texture=texture)

    def _texture(self, index: int, tint: Colour) -> Any:
        if (index, tint) not in self._textures:
            image = self._model.texture(index).data
            pixels = (image if tint == WHITE else (image * tint).astype(np.uint8)).tobytes()
            rgb, srgb = mjrf.PixelFormat.PIXEL_FORMAT_RGB8, mjrf.ColorSpace.COLORSPACE_SRGB
            config = mjrf.TextureConfig(image.shape[1], image.shape[0], rgb, srgb)
            self._textures[index, tint] = pixels, upload_texture(self._context, config, pixels)
        return self._textures[index, tint][1]


def _corners(model: Any, mesh: int) -> tuple[Array, Array, Array, Any]:
    """Return a mesh's points, their normals and texture coordinates, and its faces, with its creases kept sharp."""
    rows = slice(model.mesh_faceadr[mesh], model.mesh_faceadr[mesh] + model.mesh_facenum[mesh])
    points = model.mesh_vert[model.mesh_vertadr[mesh] + model.mesh_face[rows]]
    normals = model.mesh_normal[model.mesh_normaladr[mesh] + model.mesh_facenormal[rows]]
    uv = np.zeros_like(points[:, :, :2])
    if model.mesh_texcoordadr[mesh] >= 0:
        uv = model.mesh_texcoord[model.mesh_texcoordadr[mesh] + model.mesh_facetexcoord[rows]]
    flat = np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])[:, None]
    flat /= np.linalg.norm(flat, axis=2, keepdims=True).clip(1e-20)
    normals = np.where((normals * flat).sum(axis=2, keepdims=True) < _CREASE, flat, normals)
    corners = np.concatenate([points, normals, uv], axis=2).reshape(-1, 8)
    _, first, faces = np.unique(corners.view("V32").ravel(), return_index=True, return_inverse=True)
    return corners[first, :3], corners[first, 3:6], corners[first, 6:], faces
