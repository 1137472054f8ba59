"""Builds a human who can be posed, in the way that a look asks for, and keeps them in the disk cache."""

from __future__ import annotations

import importlib.metadata
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from coopera.seeds import digest
from coopera.sim.caching import cached_arrays, code_digest
from coopera.sim.engine import Appearance
from coopera.sim.figure.modelled import modelled
from coopera.sim.figure.painted import painted
from coopera.sim.figure.skin import Skin
from coopera.sim.look import Look
from coopera.sim.skeleton import BELLIES, Skeleton
from coopera.sim.visuals import Primitive, Shape, rgba

_BALLS = ((0.027, "#f2eeea", 0.0), (0.013, "#2a1d14", 0.009))
"""The width and the colour of the two balls of a painted person's eye, and how far forward each is."""


@dataclass(frozen=True)
class Body:
    appearance: Appearance
    skeleton: Skeleton
    skins: list[Skin]

    @property
    def eyeballs(self) -> list[Shape]:
        """Return the balls that are fixed in the head, if no skin has the eyes."""
        eyes = [] if any(skin.material == "eye" for skin in self.skins) else ["eye_l", "eye_r"]
        return [
            Shape(Primitive("ball", np.full(3, width), rgba(colour)), self.skeleton.joints[eye] + (ahead, 0, 0))
            for eye in eyes
            for width, colour, ahead in _BALLS
        ]


def cached_body(appearance: Appearance, look: Look) -> Body:
    names = [field.name for field in fields(Skin)]
    undyed = replace(appearance, shirt_colour="", trousers_colour="")
    if not look.modelled_people:  # People who differ only in what this look does not show can share a body.
        undyed = replace(undyed, age=None, hairstyle=None, beard=None, top=None, footwear=None, face=None)

    def build() -> dict[str, Any]:
        joints, skins = modelled(undyed) if look.modelled_people else painted(undyed)
        parts = {f"{name} {number}": getattr(skin, name) for number, skin in enumerate(skins) for name in names}
        return {"joints": list(joints), "places": list(joints.values()), **parts}

    code = code_digest("sim/body.py", "sim/figure/*.py", "sim/paintings.py", "sim/posture.py", "sim/skeleton.py")
    stored = cached_arrays(
        "bodies", digest(undyed, look.modelled_people, code, importlib.metadata.version("anny")), build
    )
    joints = dict(zip(stored.pop("joints").tolist(), stored.pop("places"), strict=True))
    skeleton = Skeleton(joints, BELLIES[appearance.build])
    parts = [[stored[f"{name} {number}"] for name in names] for number in range(len(stored) // len(names))]
    return Body(appearance, skeleton, [Skin(str(material), *arrays) for material, *arrays in parts])
