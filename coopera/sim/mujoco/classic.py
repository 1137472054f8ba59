"""Draws the cameras' model with MuJoCo's classic OpenGL renderer, which is quick. It draws all that a policy sees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import cv2
import mujoco
import numpy as np

from coopera.sim.engine import Depth, Image
from coopera.sim.mujoco.gl import open_gl

_BY_ID = [int(mujoco.mjtRndFlag.mjRND_SEGMENT), int(mujoco.mjtRndFlag.mjRND_IDCOLOR)]


class ClassicRenderer:
    def __init__(self, model: Any) -> None:
        self._gl, self._model = open_gl(), model
        self._context = mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_50)
        self._context.readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR

    def upload(self, textures: Iterable[int]) -> None:
        self._gl.make_current()
        for texture in textures:
            mujoco.mjr_uploadTexture(self._model, self._context, texture)

    def draw(self, scene: Any, size: Sequence[int], *, depth: bool, by_id: bool = False) -> tuple[Image, Depth]:
        """Return a scene's image and, if `depth` is true, what its depth buffer holds.

        With `by_id`, each geom has a flat colour, which is its number. That takes half the time of shading it.
        """
        self._gl.make_current()
        context, viewport = self._context, mujoco.MjrRect(0, 0, *size)
        if (context.offWidth, context.offHeight) != tuple(size):
            mujoco.mjr_resizeOffscreen(*size, context)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, context)
        pixels = np.empty((size[1], size[0], 3), np.uint8)
        buffer = np.empty((size[1] if depth else 1, size[0]), np.float32)
        scene.flags[_BY_ID] = by_id
        mujoco.mjr_render(viewport, scene, context)
        mujoco.mjr_readPixels(pixels, buffer if depth else None, viewport, context)
        return np.asarray(cv2.flip(pixels, 0, pixels)), np.asarray(cv2.flip(buffer, 0, buffer))

    def close(self) -> None:
        self._gl.make_current()
        self._context.free()
        self._gl.free()
