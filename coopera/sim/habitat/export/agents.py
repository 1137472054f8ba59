"""Writes the files of Fetch and of a human, in the form that habitat-lab's FetchRobot and KinematicHumanoid load."""

from __future__ import annotations

import copy
import math
import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array, Box, Pose
from coopera.sim.body import Body
from coopera.sim.furniture_package import MeshPart
from coopera.sim.habitat.assets import SHELLS, UNIT_BOX, shell_group
from coopera.sim.habitat.export.dataset import write_json, write_object
from coopera.sim.habitat.export.gltf import Glb, meshed, turned, untextured
from coopera.sim.habitat.retargeting import BONE_OF
from coopera.sim.mujoco.fetch import fetch_spec
from coopera.sim.visuals import block

_ALLOWANCE = 0.003
_UNUSED = ("gripper_camera", "external_camera")
_FINGERS = [[f"{finger}{n}" for n in (1, 2, 3)] for finger in ("index", "middle", "pinky", "ring", "thumb")]
_FACING_Z = np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])
"""The rotation from our axes (forward, left, up) to those of Habitat's humanoids."""


def write_fetch(folder: Path) -> None:
    """Write Fetch's URDF and meshes, and its stand-ins for collision tests.

    FetchRobot finds links by number, and Habitat numbers them depth first, in the order of the joints' names. Three
    spare links are added so that ours get the numbers that FetchRobot expects.
    """
    model, robot = fetch_spec().compile(), ElementTree.Element("robot", name="fetch")
    (folder / "stand-ins").mkdir()
    _link(robot, "root")
    for body in map(model.body, range(1, model.nbody)):
        if body.name.startswith(_UNUSED):
            continue
        link, turn = _link(robot, body.name), Rotation.from_quat(body.quat, scalar_first=True)
        if body.geomnum[0]:
            part = _geometry(model, model.geom(body.geomadr[0]))
            hull = untextured(_approximate_hull(part.vertices), part.colour)
            for tag, mesh in (("visual", part), ("collision", hull)):
                file = Glb()
                file.add(mesh)
                file.write(folder / f"{body.name}.{tag}.glb")
                geometry = ElementTree.SubElement(ElementTree.SubElement(link, tag), "geometry")
                ElementTree.SubElement(geometry, "mesh", filename=f"{body.name}.{tag}.glb")
            paint = ElementTree.SubElement(link[-2], "material", name=body.name)
            ElementTree.SubElement(paint, "color", rgba=_urdf_numbers(part.colour * (0.75, 0.75, 0.75, 1)))
        parent = model.body(body.parentid[0]).name
        if body.name == "base_link":
            _joint(robot, "root", body.name, "fixed", np.zeros(3), Rotation.from_rotvec([-math.pi / 2, 0, 0]))
        elif not body.jntnum[0]:
            _joint(robot, parent, body.name, "fixed", body.pos, turn)
        else:
            joint = model.joint(body.jntadr[0])
            kind = "prismatic" if joint.type[0] == 2 else "revolute" if joint.limited[0] else "continuous"
            turn = turn * Rotation.from_rotvec(-joint.qpos0[0] * joint.axis)
            limits = joint.range if joint.limited[0] else None
            _joint(robot, parent, body.name, kind, body.pos, turn, joint.axis, limits)
    for parent, spare in (("base_link", "l_wheel"), ("base_link", "r_wheel"), ("torso_lift_link", "bellows")):
        _link(robot, f"{spare}_link")
        _joint(robot, parent, f"{spare}_link", "continuous" if "wheel" in spare else "fixed", np.zeros(3))
    _save(robot, folder / "fetch.urdf")
    for name in SHELLS:
        _save(_shell(robot, name), folder / "stand-ins" / f"{name}.urdf")
    write_object(folder / "stand-ins", UNIT_BOX, [block(Box(Pose(0, 0), 0, 1, 1, 1), "#ffffff")], None)


def _shell(fetch: ElementTree.Element, name: str) -> ElementTree.Element:
    """Copy Fetch's URDF without its visual meshes, and with only the collision hulls of one shell."""
    shell, ranks = copy.deepcopy(fetch), SHELLS[name]
    for link in shell.iterfind("link"):
        for part in link.findall("visual") + link.findall("collision"):
            if part.tag == "collision" and link.attrib["name"] in ranks:
                part.set("group", str(shell_group(name, ranks[link.attrib["name"]])))
                (mesh,) = part.iter("mesh")
                mesh.set("filename", f"../{mesh.attrib['filename']}")
            else:
                link.remove(part)
    return shell


def write_humanoid(folder: Path, body: Body) -> None:
    """Write a humanoid with the 54 joints of SMPL-X. It has none for the eyelids, which stay open."""
    robot, hips = ElementTree.Element("robot", name="humanoid"), body.skeleton.joints["pelvis"]
    places = {link: _FACING_Z @ (body.skeleton.joints[bone] - hips) for link, bone in BONE_OF.items()}
    _link(robot, "pelvis")
    for parent, *links in _chains():
        for link in links:
            _link(robot, link)
            _joint(robot, parent, link, "spherical", places[link] - places[parent])
            parent = link
    _save(robot, folder / "humanoid.urdf")

    file, bones = Glb(), np.array(list(BONE_OF.values()))
    for skin in body.skins:
        normals = trimesh.Trimesh(skin.vertices, skin.faces, process=False).vertex_normals
        part = MeshPart(skin.vertices - hips, normals, skin.uv, skin.faces, np.ones(4), skin.dyed(body.appearance))
        follows = np.array([bones == bone.replace("lids", "head") for bone in skin.bone_names])
        file.add(turned(part, _FACING_Z), weights=skin.weights @ follows)
    for ball in body.eyeballs:
        eye = meshed(replace(ball, centre=ball.centre - hips))
        file.add(turned(eye, _FACING_Z), weights=np.tile(bones == "head", (len(eye.vertices), 1)) * 1.0)
    file.write(folder / "humanoid.glb", places)
    config = {"urdf_filepath": "humanoid.urdf", "render_asset": "humanoid.glb", "shader_type": "phong"}
    write_json(folder / "humanoid.ao_config.json", {**config, "semantic_id": 100})
    rest = np.tile([0.0, 0.0, 0.0, 1.0], (len(places) - 1, 1))
    with (folder / "humanoid_motion.pkl").open("wb") as motion:
        pickle.dump({"stop_pose": {"joints": _PortableArray(rest.tolist())}}, motion, protocol=4)


class _PortableArray:
    """Unpickles as `numpy.array(values)`, under any version of numpy."""

    def __init__(self, values: list[Any]) -> None:
        self._values = values

    def __reduce__(self) -> tuple[Any, ...]:
        return np.array, (self._values,)


def _chains() -> list[list[str]]:
    """List the chains of links, each after its parent.

    The order puts the hands at links 20 and 39, as Habitat expects.
    """
    legs = [["pelvis", *(f"{side}_{part}" for part in ("hip", "knee", "ankle", "foot"))] for side in ("left", "right")]
    chains = [*legs, ["pelvis", "spine1", "spine2", "spine3", "neck", "head", "jaw"]]
    chains += [["head", "left_eye_smplhf"], ["head", "right_eye_smplhf"]]
    for side in ("left", "right"):
        chains.append(["spine3", *(f"{side}_{part}" for part in ("collar", "shoulder", "elbow", "wrist"))])
        chains += [[f"{side}_wrist", *(f"{side}_{part}" for part in finger)] for finger in _FINGERS]
    return chains


def _geometry(model: Any, geom: Any) -> MeshPart:
    if geom.dataid[0] < 0:
        mesh = trimesh.creation.box(2 * geom.size)
    else:
        source = model.mesh(geom.dataid[0])
        vertices = model.mesh_vert[source.vertadr[0] :][: source.vertnum[0]]
        mesh = trimesh.Trimesh(vertices, model.mesh_face[source.faceadr[0] :][: source.facenum[0]])
    mesh.vertices = Rotation.from_quat(geom.quat, scalar_first=True).apply(np.array(mesh.vertices)) + geom.pos
    uncoloured = np.array_equal(geom.rgba, (0.5, 0.5, 0.5, 1)) and geom.matid[0] >= 0
    return untextured(mesh, np.array(model.mat_rgba[geom.matid[0]] if uncoloured else geom.rgba, float))


def _approximate_hull(points: Array) -> Any:
    """Approximate a convex hull by its outermost points in 642 directions. Fewer corners make Bullet faster."""
    directions = trimesh.creation.icosphere(3).vertices
    outermost, chosen = np.unique((points @ directions.T).argmax(axis=0), return_index=True)
    return trimesh.convex.convex_hull(points[outermost] + _ALLOWANCE * directions[chosen])


def _link(robot: ElementTree.Element, name: str) -> ElementTree.Element:
    link = ElementTree.SubElement(robot, "link", name=name)
    inertial = ElementTree.SubElement(link, "inertial")
    ElementTree.SubElement(inertial, "mass", value="1")
    ElementTree.SubElement(inertial, "inertia", ixx="0.01", iyy="0.01", izz="0.01", ixy="0", ixz="0", iyz="0")
    return link


def _joint(
    robot: ElementTree.Element,
    parent: str,
    child: str,
    kind: str,
    place: Array,
    turn: Any = None,
    axis: Any = (0, 1, 0),
    limits: Array | None = None,
) -> None:
    joint = ElementTree.SubElement(robot, "joint", name=f"{child.removesuffix('_link')}_joint", type=kind)
    angles = np.zeros(3) if turn is None else turn.as_euler("xyz", suppress_warnings=True)
    ElementTree.SubElement(joint, "parent", link=parent)
    ElementTree.SubElement(joint, "child", link=child)
    ElementTree.SubElement(joint, "origin", xyz=_urdf_numbers(place), rpy=_urdf_numbers(angles))
    ElementTree.SubElement(joint, "axis", xyz=_urdf_numbers(axis))
    if limits is not None:
        ElementTree.SubElement(joint, "limit", lower=str(limits[0]), upper=str(limits[1]), effort="100", velocity="2")


def _urdf_numbers(values: Any) -> str:
    return " ".join(f"{value:.7f}" for value in values)


def _save(robot: ElementTree.Element, path: Path) -> None:
    ElementTree.indent(robot)
    ElementTree.ElementTree(robot).write(path, encoding="utf-8", xml_declaration=True)
