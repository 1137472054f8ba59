"""Reads the kinematic tree of a URDF file.

We need our own, because Habitat has no inverse kinematics, and reports each link's pose at its centre of mass.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, first_line
from coopera.home.geometry import Array
from coopera.sim.habitat.axes import frame

_IDENTITY = np.eye(4)


@dataclass(frozen=True)
class Joint:
    name: str
    kind: str
    parent: str
    origin: Array
    axis: Array

    def moved(self, value: float) -> Array:
        """Return the child link's frame in the parent's."""
        if value == 0:
            return self.origin
        if self.kind == "prismatic":
            return self.origin @ frame(np.eye(3), value * self.axis)
        by_sine, by_versine = self._turning
        return self.origin + math.sin(value) * by_sine + (1 - math.cos(value)) * by_versine

    @cached_property
    def _turning(self) -> tuple[Array, Array]:
        """The two constant terms of Rodrigues' formula.

        They are cached, since planning turns a joint thousands of times.
        """
        cross = np.pad(np.cross(np.eye(3), self.axis / np.linalg.norm(self.axis)), (0, 1))
        return self.origin @ cross, self.origin @ cross @ cross


class UrdfTree:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.joints: dict[str, Joint] = {}
        """The joints, by the name of the link that each moves."""
        try:
            for element in ElementTree.parse(path).iterfind("joint"):
                values = {child.tag: child.attrib for child in element}
                xyz, rpy = (_vector(values.get("origin", {}).get(key, "0 0 0")) for key in ("xyz", "rpy"))
                origin = frame(Rotation.from_euler("xyz", rpy).as_matrix(), xyz)
                parent, axis = values["parent"]["link"], _vector(values.get("axis", {}).get("xyz", "1 0 0"))
                joint = Joint(element.attrib["name"], element.attrib["type"], parent, origin, axis)
                self.joints[values["child"]["link"]] = joint
        except (OSError, ElementTree.ParseError, KeyError, ValueError) as error:
            raise InputError(f"{path} cannot be read as URDF: {first_line(error)}") from None

    def require(self, links: list[str], what: str) -> None:
        if missing := [link for link in links if link not in self.joints]:
            raise InputError(f"{self.path} is not {what}: it has no link named {missing[0]}.")

    def frames(self, links: list[str], values: Mapping[str, float], root: Array = _IDENTITY) -> dict[str, Array]:
        """Return the frames of some links and of their ancestors, given the root's frame.

        `values` maps a link to the value of the joint that moves it. A joint that is not given is at 0.
        """
        known: dict[str, Array] = {}

        def place(link: str) -> Array:
            if link not in known:
                joint = self.joints.get(link)
                known[link] = place(joint.parent) @ joint.moved(values.get(link, 0)) if joint else root
            return known[link]

        for link in links:
            place(link)
        return known


def _vector(text: str) -> Array:
    return np.array(text.split(), dtype=float).reshape(3)
