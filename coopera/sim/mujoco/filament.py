"""Draws the cameras' model in presentation quality, with MuJoCo's Filament renderer.

Filament runs on Vulkan, and so on a GPU if there is one.
"""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import mujoco
import numpy as np
from mujoco import mjrf
from numpy.typing import NDArray

from coopera.errors import InputError
from coopera.home.geometry import Pose
from coopera.sim.dressing import Lamp, Light
from coopera.sim.engine import Image, Quality
from coopera.sim.mujoco.filament_lights import NOON, FilamentLights
from coopera.sim.mujoco.filament_model import FilamentModel

_FARTHEST = 20.0


@dataclass(frozen=True)
class _Effort:
    scale: float
    """The picture is drawn at this many times its size, and then resized."""
    shadow_map: int
    """The side of the shadow map. A coarse one gives soft shadows, for far less time than Filament's own soft ones."""
    occlusion: str
    all_lamps: bool


_QUICK = _Effort(0.75, 512, "low", all_lamps=False)
_FULL = _Effort(1.5, 1024, "high", all_lamps=True)
"""In software, time goes on each pixel, and a lamp adds a third to it. So a video gets less of both than a still."""


@cache
def open_filament() -> Any:
    """Return this process's Filament context."""
    mujoco.set_mju_user_warning(logging.warning)  # Otherwise a failure leaves a log file in the working folder.
    try:
        return mjrf.Context(mjrf.ContextConfig())
    except ValueError:
        raise InputError(
            "Presentation quality needs a Vulkan driver, and none could be started. On Debian or Ubuntu: "
            "sudo apt-get install mesa-vulkan-drivers. A video can do without, with --quality draft."
        ) from None


class FilamentRenderer:
    def __init__(self, model: Any, shadow_casters: NDArray[np.bool_], wall_lamps: Sequence[Lamp]) -> None:
        self._context = context = open_filament()
        self._scene = context.create_scene(mjrf.SceneParams())
        self._model = FilamentModel(context, self._scene, model, shadow_casters)
        self._lights = FilamentLights(context, self._scene, wall_lamps)
        self._targets: dict[tuple[int, int], Any] = {}
        self._effort: _Effort | None = None

    def dress(self, light: Light | None) -> None:
        """Take the model's present colours and textures, and set an hour's light."""
        self._lights.set_hour(light or NOON)
        self._model.dress(light or NOON)

    def draw(self, scene: Any, data: Any, focus: Pose, size: Sequence[int], quality: Quality) -> Image:
        """Draw a scene that `mjv_updateScene` has made of `data`, with the light of the room round `focus`."""
        effort = _FULL if quality == "print" else _QUICK
        if effort != self._effort:
            self._scene.configure_from_model(_settings(effort))
            self._lights.set_shadow_map(effort.shadow_map)
            self._effort = effort
        self._model.arrange(scene, data)
        self._lights.light_room(focus, all_lamps=effort.all_lamps)
        pixels = self._render(mujoco.mjv_averageCamera(*scene.camera), *(round(side * effort.scale) for side in size))
        method = cv2.INTER_AREA if effort.scale > 1 else cv2.INTER_CUBIC
        return np.asarray(cv2.resize(pixels, tuple(size), interpolation=method), np.uint8)

    def _render(self, lens: Any, width: int, height: int) -> Image:
        if (width, height) not in self._targets:
            config = mjrf.RenderTargetConfig(color_format=mjrf.PixelFormat.PIXEL_FORMAT_RGB8)
            self._targets[width, height] = self._context.create_render_target(config)
            self._targets[width, height].resize(width, height)
        camera = mjrf.Camera(
            pos=lens.pos,
            forward=lens.forward,
            up=lens.up,
            frustum_bottom=lens.frustum_bottom,
            frustum_top=lens.frustum_top,
            frustum_near=lens.frustum_near,
            frustum_far=_FARTHEST,
        )
        target, pixels = self._targets[width, height], np.empty((height, width, 3), np.uint8)
        request = mjrf.RenderRequest(self._scene, camera, mjrf.Rect(0, 0, width, height), target, skybox=False)
        read = mjrf.ReadRequest(target)
        read.set_buffer(pixels)
        self._context.wait_for_frame(self._context.render([request], [read]))
        return pixels


def _settings(effort: _Effort) -> Any:
    """Filament reads its settings from the custom fields of a model."""
    spec = mujoco.MjSpec()
    spec.visual.headlight.active = False
    settings = {
        "material.base_color_type": "srgb",
        "cg.output_color_space": "srgb",
        "cg.tone_mapping": "aces_legacy",
        "cg.exposure": -0.15,
        "cg.vibrance": 1.1,
        "vignette.enabled": 1,
        "vignette.midpoint": 0.95,
        "vignette.feather": 0.8,
        "dithering.type": "none",  # Its noise would only make a video larger.
        "ao.radius": 0.5,
        "ao.power": 1.6,
        "ao.quality": effort.occlusion,
        "ao.upsampling": effort.occlusion,
        "ao.low_pass_filter": "high",
    }
    for name, value in settings.items():
        if isinstance(value, str):
            spec.add_text(name=f"filament.{name}", data=value)
        else:
            spec.add_numeric(name=f"filament.{name}", data=[value], size=1)
    return spec.compile()
