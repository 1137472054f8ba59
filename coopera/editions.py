"""The editions of the benchmark. Each is a set of data, and never changes once it is frozen."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from coopera.errors import unknown
from coopera.paths import data_folder

SPLITS = ("test", "dev", "train")
_SCENES, _PROFILES = data_folder("scenes"), data_folder("human_profiles")


@dataclass(frozen=True)
class Edition:
    """Where an edition's data is. A path is None if the edition has no such data."""

    scenes: Path
    """The folder with catalogue.yaml, activities.yaml and homes/."""
    people: Path
    """The folder with the shipped profiles."""
    days: Path
    """The folder with the recorded days."""
    recorded_by: str
    """The model that wrote the recorded days."""
    planner_fingerprint: str
    """Stands for the prompts and data from which days are planned. Stored suite hashes include it, so it is fixed."""
    roles: tuple[str, ...] = ()
    """The roles that `recorded_by` plays in the cpu preset."""
    splits: tuple[str, ...] = ()
    """The groups into which the people are divided. Each has a folder in `people`."""
    repertoire: Path | None = None
    """The activities, likings and places from which tastes are made. Without it, a model plans each hour freely."""
    population: Path | None = None
    """The statistics from which new people are generated."""
    drift: Path | None = None
    """How the shipped people's tastes change in a run with drift."""
    variation: Path | None = None
    """The rules that make each hour look different."""


_SMOL = "hf/HuggingFaceTB/SmolLM2-1.7B"
EDITIONS = (
    Edition(
        scenes=_SCENES,
        people=_PROFILES / "personas",
        days=_PROFILES / "days" / "v0",
        recorded_by=_SMOL,
        planner_fingerprint="edcf6be63ea43b46",
    ),
    Edition(
        scenes=_SCENES / "edition-1",
        people=_PROFILES / "edition-1",
        days=_PROFILES / "days" / "v1",
        recorded_by=_SMOL,
        planner_fingerprint="919889ff7d6d7581",
        roles=("human", "judge"),
        splits=SPLITS,
        repertoire=_SCENES / "edition-1" / "activities.yaml",
        population=_PROFILES / "edition-1" / "population.yaml",
        drift=_PROFILES / "edition-1" / "drift.yaml",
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
