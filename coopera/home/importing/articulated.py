"""Reads an articulated object as closed furniture: the meshes of its URDF file, with every joint at zero."""

from __future__ import annotations

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy.spatial.transform import Rotation

from coopera.errors import InputError, first_line
from coopera.home.geometry import Array
from coopera.home.importing.scene import Placed, transformation


def closed_meshes(path: Path, placement: Array) -> list[Placed]:
    """Habitat gives `placement` to the centre of mass of the root link."""

    def frame(link: str) -> Array:
        if link not in joints:
            return placement @ np.linalg.inv(_origin(links[link].find("inertial")))
        return frame(joints[link].findall("parent")[0].attrib["link"]) @ _origin(joints[link])

    try:
        robot, meshes = ElementTree.parse(path), []
        links = {link.attrib["name"]: link for link in robot.iterfind("link")}
        joints = {joint.findall("child")[0].attrib["link"]: joint for joint in robot.iterfind("joint")}
        for name, visual in ((name, visual) for name, link in links.items() for visual in link.iterfind("visual")):
            for mesh in visual.iterfind("geometry/mesh"):
                scale = transformation(np.diag(_vector(mesh.get("scale", "1 1 1"))))
                meshes.append(Placed(path.parent / mesh.attrib["filename"], frame(name) @ _origin(visual) @ scale))
    except (OSError, ElementTree.ParseError, LookupError, ValueError, RecursionError) as error:
        raise InputError(f"{path} cannot be read as URDF: {first_line(error)}") from None
    return meshes


def _origin(element: ElementTree.Element | None) -> Array:
    origin = None if element is None else element.find("origin")
    xyz, rpy = (_vector("0 0 0" if origin is None else origin.get(key, "0 0 0")) for key in ("xyz", "rpy"))
    return transformation(Rotation.from_euler("xyz", rpy).as_matrix(), xyz)


def _vector(text: str) -> Array:
    return np.array(text.replace(",", " ").split(), dtype=float).reshape(3)
