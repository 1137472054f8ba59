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
"""Habitat does not test a robot against itself, so two unseen copies of Fetch are tested against each other.

Each has some of the links' hulls, with a rank. An inner one must keep out of every outer one of at least its rank.
"""
RANKS = 4
UNIT_BOX = "unit-box"


def shell_group(shell: str, rank: int) -> int:
    """Return the bit of a collision group, from Habitat's UserGroup2 on."""
    return 1 << (8 + RANKS * list(SHELLS).index(shell) + rank)


def clutter_name(kind: str) -> str:
    return f"clutter-{kind.replace(' ', '-')}"


@dataclass(frozen=True)
class Assets:
    look: str
    own_agents: bool
    """Whether Fetch or the humanoid is the user's."""
    episodes: str
    """A Habitat episode file whose one episode holds the home's items."""
    stand_ins: str
    """A folder with the UNIT_BOX's object config, and a URDF for each of the SHELLS."""
    clutter: str
    """Another, with each kind of clutter."""
    fetch: str
    humanoid: str
    humanoid_motion: str

    def without_humanoid(self) -> Assets:
        return replace(self, humanoid="", humanoid_motion="")
