"""A mesh that bones move, in the form that both engines draw."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from coopera.home.geometry import Array
from coopera.sim.engine import Appearance, Image
from coopera.sim.paintings import rgb
from coopera.sim.skeleton import BONES

Faces = NDArray[np.int64]
SHIRT, TROUSERS = 1, 2
"""The dyes. The colours of the clothes change from day to day, so they are not part of a texture."""


@dataclass(frozen=True)
class Skin:
    material: str
    """Its first word is `skin`, `eye`, `hair` or `cloth`."""
    vertices: Array
    faces: Faces
    bones: NDArray[np.int64]
    """The bones that move it, as indices of BONES."""
    weights: Array
    """How strongly each of those bones moves each vertex, with the shape (vertices, bones)."""
    uv: Array
    texture: Image
    dyes: NDArray[np.uint8]
    """The dye that each pixel of the texture is multiplied by, or 0 for none."""

    def dyed(self, appearance: Appearance) -> Image:
        colours = [rgb(colour) for colour in ("#ffffff", appearance.shirt_colour, appearance.trousers_colour)]
        return (self.texture * np.array(colours, np.uint16)[self.dyes] // 255).astype(np.uint8)

    @property
    def bone_names(self) -> list[str]:
        return [BONES[bone] for bone in self.bones]
