"""The body of edition 2 and of videos: it has an age and a face of its own, and hair and clothes with shape."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from coopera.home.geometry import Array
from coopera.seeds import derive_seed
from coopera.sim import posture
from coopera.sim.engine import Appearance
from coopera.sim.figure import makehuman
from coopera.sim.figure.clothes import Tailor
from coopera.sim.figure.face import eyes, flesh
from coopera.sim.figure.hair import Head, hair
from coopera.sim.figure.skin import Skin
from coopera.sim.figure.surface import Surface, on_bone, ramp
from coopera.sim.paintings import rgb
from coopera.sim.skeleton import BONES

_LEG = posture.STANDING_HIP - posture.ANKLE + 0.003
"""The length of every leg, from the hip to the ankle. A longer one would stand with its knee bent."""
_BUILDS = {
    "slim": {"averagemuscle-minweight": 0.45},
    "average": {"averagemuscle-maxweight": 0.1},
    "heavy": {"averagemuscle-maxweight": 0.7, "minmuscle-maxweight": 0.5},
}
_HEAVY = {"stomach/stomach-pregnant-incr": 0.2, "head/head-fat-incr": 0.45, "neck/neck-double-incr": 0.4}
_FRIENDLY = {"expression/units/caucasian/mouth-corner-puller": 0.3, "mouth/mouth-angles-up": 0.4}
_FRIENDLY |= {f"expression/units/caucasian/eyebrows-{side}-inner-up": 0.12 for side in ("left", "right")}
_FEATURES = ["nose/nose-scale-horiz", "nose/nose-scale-vert", "nose/nose-hump", "nose/nose-volume", "chin/chin-width"]
_FEATURES += ["chin/chin-prominent", "chin/chin-height", "mouth/mouth-scale-horiz", "mouth/mouth-lowerlip-volume"]
_HEADS = ("oval", "round", "square", "invertedtriangular")


def modelled(appearance: Appearance) -> tuple[dict[str, Array], list[Skin]]:
    """Return the joints and the skins of a body, which has the standard height that postures assume."""
    appearance = replace(appearance, age=appearance.age or 35, hairstyle=appearance.hairstyle or appearance.hair)
    rng = np.random.default_rng(derive_seed(appearance.face))
    points = _standard(makehuman.morphed(_targets(appearance, rng)))
    joints = makehuman.joints(points)
    whole = Surface(points, makehuman.faces("body"), _weights(points, joints), np.zeros((len(points), 2)))
    tailor, head = Tailor(whole, joints, appearance, rng), Head(whole, joints, appearance)
    skins = [flesh(whole, tailor.covered(whole), head, rng), eyes(whole, head, rng), *hair(head, rng)]
    return joints, [*skins, tailor.top(), tailor.trousers(), tailor.footwear()]


def _targets(appearance: Appearance, rng: np.random.Generator) -> dict[str, float]:
    """Choose a share of each of MakeHuman's morph targets."""
    sex, old = "female" if appearance.figure == "feminine" else "male", float(ramp(appearance.age or 0, 15, 95))
    african = 0.1 + 0.7 * float(ramp(rgb(appearance.skin_colour)[0], 200, 100))
    asian = (1 - african) * rng.uniform(0.1, 0.5)
    targets = {
        "breast/breast-point-decr": 0.6,
        "neck/measure-neck-height-incr": 0.15,
        **_FRIENDLY,
        **(_HEAVY if appearance.build == "heavy" else {}),
    }
    for stage, share in (("young", 1 - old), ("old", old)):
        for origin, part in (("african", african), ("asian", asian), ("caucasian", 1 - african - asian)):
            targets[f"macrodetails/{origin}-{sex}-{stage}"] = share * part
        for build, part in _BUILDS[appearance.build].items():
            targets[f"macrodetails/universal-{sex}-{stage}-{build}"] = share * part
    for feature, amount in zip(_FEATURES, rng.uniform(-0.4, 0.4, len(_FEATURES)), strict=True):
        targets[f"{feature}-{'incr' if amount > 0 else 'decr'}"] = abs(amount)
    return targets | {f"head/head-{rng.choice(_HEADS)}": 0.35, "head/head-age-incr": 0.3 * old}


def _standard(points: Array) -> Array:
    """Scale the mesh to metres, and stretch its legs and its torso to the lengths that postures assume."""
    points = points - (makehuman.landmark(points, "l-upper-leg")[0], 0, makehuman.landmark(points, "ground")[2])
    names = "l-ankle", "l-upper-leg", "l-shoulder"
    ankle, hip, shoulder = (makehuman.landmark(points, name) for name in names)
    scale = np.sqrt((posture.STANDING_HIP + posture.TORSO) / shoulder[2] * posture.TORSO / (shoulder - hip)[2])
    points, ankle, hip = points * scale, ankle * scale, hip * scale
    rise = np.sqrt(_LEG**2 - np.sum((hip - ankle)[:2] ** 2))
    points[:, 2] += np.interp(points[:, 2], (0, ankle[2], hip[2]), np.array([0, 0, rise - (hip - ankle)[2]]))
    return points


def _weights(points: Array, joints: dict[str, Array]) -> Array:
    """Add the jaw and the eyelids to the package's rig. They move the points that its expressions move."""
    weights = makehuman.weights()
    weights[weights.sum(axis=1) == 0] = on_bone("head")
    weights /= weights.sum(axis=1, keepdims=True)
    blink = makehuman.expression("eyeBlinkLeft") + makehuman.expression("eyeBlinkRight")
    for bone, moves in (("jaw", makehuman.expression("jawOpen")), ("lids", blink)):
        angles = (-moves[:, 2] / (points - joints[bone])[:, 0].clip(0.01)).clip(0)
        share = (angles / np.quantile(angles[angles > 0], 0.95)).clip(0, 1) * weights[:, BONES.index("head")]
        weights += np.outer(share, on_bone(bone) - on_bone("head"))
    return weights
