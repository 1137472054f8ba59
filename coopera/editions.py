"""The editions of the benchmark. Each is a set of data, and never changes once it is frozen."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from coopera.errors import unknown
from coopera.paths import data_folder

_SCENES, _PROFILES = data_folder("scenes"), data_folder("human_profiles")


@dataclass(frozen=True)
class Edition:
    scenes: Path
    """Holds catalogue.yaml, activities.yaml and homes/."""
    people: Path
    """Holds the shipped profiles, in a folder for each split if it has splits."""
    days: Path
    recorded_by: str
    """The model that wrote the recorded days."""
    planner_fingerprint: str
    """Stands for the prompts and data from which days are planned. Stored suite hashes include it, so it is fixed."""
    roles: tuple[str, ...] = ()
    """Those that this model plays in the cpu preset."""
    tastes: bool = False
    """Whether hours are planned and judged from people's tastes."""
    variation: Path | None = None
    """The rules by which each hour looks different."""


_SMOL = "hf/HuggingFaceTB/SmolLM2-1.7B"
EDITIONS = (
    Edition(_SCENES, _PROFILES / "personas", _PROFILES / "days" / "v0", _SMOL, planner_fingerprint="edcf6be63ea43b46"),
    Edition(
        _SCENES / "edition-1",
        _PROFILES / "edition-1",
        _PROFILES / "days" / "v1",
        _SMOL,
        planner_fingerprint="919889ff7d6d7581",
        roles=("human", "judge"),
        tastes=True,
        variation=_SCENES / "edition-1" / "variation.yaml",
    ),
)
LATEST = len(EDITIONS) - 1
"""The newest finished edition, which a command takes unless it is told otherwise."""


def check_edition(number: int | None) -> int:
    """Return the edition that a user named, or the newest if they named none."""
    if number is None:
        return LATEST
    if not 0 <= number <= LATEST:
        raise unknown("edition", str(number), map(str, range(len(EDITIONS))))
    return number
