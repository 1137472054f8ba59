"""The files that the benchmark's process prepares and Habitat's process loads."""

from __future__ import annotations

from dataclasses import dataclass

from coopera.sim.fetch import ARM_JOINTS

ARM_LINKS = (*(f"{joint}_link" for joint in ARM_JOINTS[1:]), "gripper_link")
SHELLS = {
    **dict.fromkeys(("base_link", "torso_fixed_link", "head_pan_link", "head_tilt_link"), ARM_LINKS[1:]),
    "torso_lift_link": ARM_LINKS[2:],
    **{link: ARM_LINKS[index + 2 :] for index, link in enumerate(ARM_LINKS[:3])},
}
"""Some of Fetch's links, and those that must keep out of each. Habitat does not test a robot against itself, so
each of these has an unseen stand-in that it does test."""
UNIT_BOX = "unit-box"


def clutter_name(kind: str) -> str:
    return f"clutter-{kind.replace(' ', '-')}"


@dataclass(frozen=True)
class Assets:
    look: str
    episodes: str
    """A Habitat episode file whose one episode holds the home's items."""
    stand_ins: str
    """A folder of object configs: the SHELLS and the UNIT_BOX."""
    clutter: str
    """Another, with each kind of clutter."""
    fetch: str
    humanoid: str
    humanoid_motion: str
