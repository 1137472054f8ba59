"""Turns an hour's `Light` into Filament's lights: the ambient light, one key light that casts shadows, and lamps."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from mujoco import mjrf

from coopera.home.geometry import Array, Pose
from coopera.sim.dressing import Lamp, Light

NOON = Light(ambient=(0.9, 0.9, 0.9), sky=(1.0, 1.0, 1.0), sun=(-0.35, 0.5, -0.79))
"""The light of an edition whose hours all look the same."""
# Filament's camera is set for sunshine, so all these are far brighter than real ones.
_AMBIENT_LUX, _KEY_LUX = 29_000, 95_000
_CANDELA = {"window": 300_000, "ceiling": 110_000, "shade": 50_000}
_LAMPLIGHT = np.array([0.64, 0.51, 0.35])
_FROM_THE_FLOOR = np.array([0.72, 0.64, 0.55])
_BACKGROUND = 0.3
_KIND = mjrf.LightType


class FilamentLights:
    def __init__(self, context: Any, scene: Any, wall_lamps: Sequence[Lamp]) -> None:
        self._context, self._scene, self._wall_lamps = context, scene, wall_lamps
        self._key = self._new(_KIND.LIGHT_DIRECTIONAL, intensity=_KEY_LUX, cast_shadow=True)
        scene.add_light(self._key)
        self._sources: list[Any] = []

    def set_shadow_map(self, size: int) -> None:
        self._key.set_shadow_map_size(size)

    def set_hour(self, light: Light) -> None:
        for source in self._sources:
            self._scene.remove_light(source)
        if light.evening:
            light = replace(light, lamps=(*light.lamps, *self._wall_lamps))
        self._light, sky = light, np.array(light.ambient) ** 1.3
        above = sky * (1 - 0.15 * light.evening) + 0.6 * light.evening * _LAMPLIGHT
        self._background = _BACKGROUND * sky
        self._surroundings = _surroundings(self._context, above, above * _FROM_THE_FLOOR)
        ambient = self._new(_KIND.LIGHT_IMAGE, texture=self._surroundings, intensity=_AMBIENT_LUX)
        self._scene.add_light(ambient)
        self._key.set_color(sky * (1, 0.95, 0.86) * max(1 - light.evening, 0) + light.evening * _LAMPLIGHT)
        self._sources = [*map(self._new_lamp, light.lamps), ambient]

    def light_room(self, focus: Pose, *, all_lamps: bool) -> None:
        """Light the room that a point is in. Its lights fade as the point leaves it, so that nothing jumps.

        The key light comes from the side of the room's windows. Without `all_lamps`, it stands in for every lamp but
        those with a shade.
        """
        self._context.set_clear_color(self._background)
        direction, daylight = np.array(self._light.sun), np.zeros(3)
        for lamp, source in zip(self._light.lamps, self._sources, strict=False):
            share = max(1 - float(lamp.room.outline.distance(focus.x, focus.y)), 0)
            if lamp.kind == "window":
                daylight += share * np.array([math.cos(lamp.yaw), math.sin(lamp.yaw), -0.9])
            source.set_intensity(share * _CANDELA[lamp.kind])
            is_lit = share > 0 and (all_lamps or lamp.kind == "shade")
            (self._scene.add_light if is_lit else self._scene.remove_light)(source)
        direction = direction + 1.5 * daylight
        self._key.set_pose((0, 0, 0), direction / np.linalg.norm(direction))

    def _new_lamp(self, lamp: Lamp) -> Any:
        options = {"color": lamp.colour, "cast_shadow": False, "softness": 1.0}
        if lamp.kind == "window":  # It shines down into the room from outside, and so leaves its own wall in the shade.
            source = self._new(_KIND.LIGHT_SPOT, range=5.0, cutoff=52, **options)
            outside = Pose(*lamp.place[:2], lamp.yaw).moved(-1.5)
            source.set_pose((outside.x, outside.y, 2.1), (0.8 * math.cos(lamp.yaw), 0.8 * math.sin(lamp.yaw), -0.6))
        else:
            source = self._new(_KIND.LIGHT_POINT, range=4.6 if lamp.kind == "ceiling" else 2.2, **options)
            source.set_pose(lamp.place, (0, 0, -1))
        return source

    def _new(self, kind: Any, **options: Any) -> Any:
        return self._context.create_light(mjrf.LightParams(type=kind, **options))


def upload_texture(context: Any, config: Any, content: bytes) -> Any:
    texture, data = context.create_texture(config), mjrf.TextureData()
    data.set_image(content)
    texture.upload(data)
    return texture


def _surroundings(context: Any, above: Array, below: Array) -> Any:
    """Make the picture that gives the ambient light: a cube, with one pixel a face, that fades between two colours.

    Filament takes it only as a KTX file, with the light's spherical harmonics in its header.
    """
    around, harmonics = (above + below) / 2, np.zeros((9, 3))
    harmonics[:4] = around, (above - below) / 2, 0.09 * around, -0.05 * around  # The walls of a corner differ a little.
    entry = b"sh\0" + "".join(f"{red:f} {green:f} {blue:f}\n" for red, green, blue in harmonics).encode()
    entry = struct.pack("<I", len(entry)) + entry + bytes(-len(entry) % 4)
    faces = np.column_stack([[around, around, above, below, around, around], np.ones(6)])
    unsigned_byte, rgba, rgba8 = 0x1401, 0x1908, 0x8058
    header = struct.pack("<13I", 0x04030201, unsigned_byte, 1, rgba, rgba8, rgba, 1, 1, 0, 0, 6, 1, len(entry))
    pixels = struct.pack("<I", 4) + (255 * faces.clip(0, 1)).astype(np.uint8).tobytes()
    file = b"\xabKTX 11\xbb\r\n\x1a\n" + header + entry + pixels
    ktx, cube = mjrf.PixelFormat.PIXEL_FORMAT_KTX, mjrf.SamplerType.TEXTURE_CUBE
    return upload_texture(context, mjrf.TextureConfig(len(file), 1, ktx, sampler_type=cube), file)
