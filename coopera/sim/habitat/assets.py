"""The files that the benchmark's process prepares and Habitat's process loads."""

from __future__ import annotations

from dataclasses import dataclass, replace

from coopera.sim.fetch import ARM_JOINTS

ARM_LINKS = (*(f"{joint}_link" for joint in ARM_JOINTS[1:]), "gripper_link")
_TRUNK = ("base_link", "torso_fixed_link", "head_pan_link", "head_tilt_link")
SHELLS = {
    "inner": {
        **dict.fromkeys(_TRUNK, 0),
        "torso_lift_link": 1,
        ARM_LINKS[0]: 1,
        ARM_LINKS[1]: 2,
        ARM_LINKS[2]: 3,
    },
    "outer": {link: min(index, 3) for index, link in enumerate(ARM_LINKS[1:])},
}
"""The links of two invisible copies of Fetch, the shells, with which it is tested for collisions with itself.

Habitat does not test a robot against itself, but it does test two robots against each other. Each shell has the
collision hulls of some links, and each of those links has a rank. An inner link collides with every outer link of the
same or a higher rank.
"""
RANKS = 4
UNIT_BOX = "unit-box"


def shell_group(shell: str, rank: int) -> int:
    """Return the bit of the collision group for a shell's rank. The groups begin at Habitat's UserGroup2."""
    return 1 << (8 + RANKS * list(SHELLS).index(shell) + rank)


def clutter_name(kind: str) -> str:
    return f"clutter-{kind.replace(' ', '-')}"


@dataclass(frozen=True)
class Assets:
    """The paths of the files that Habitat loads for one home and one human."""

    look: str
    own_agents: bool
    """Whether the user has supplied their own Fetch or humanoid."""
    belly: float
    """How far the humanoid's belly is ahead of its hips. It is 0 if that is not known."""
    episodes: str
    """A Habitat episode file whose one episode holds the home's items."""
    stand_ins: str
    """A folder with the UNIT_BOX's object config, and a URDF for each of the SHELLS."""
    clutter: str
    """A folder with an object config for each kind of clutter."""
    fetch: str
    humanoid: str
    humanoid_motion: str

    def without_humanoid(self) -> Assets:
        return replace(self, humanoid="", humanoid_motion="", belly=0.0)
