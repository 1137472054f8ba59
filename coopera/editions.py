"""The editions of the benchmark. Each is a frozen set of data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from coopera.errors import unknown
from coopera.paths import data_folder

SPLITS = ("test", "dev", "train")
_SCENES, _PROFILES = data_folder("scenes"), data_folder("human_profiles")


@dataclass(frozen=True)
class HourRules:
    """How an hour is played. By default no need falls due, and Fetch is told where things are."""

    deadline: dict[int, float] = field(default_factory=dict)
    """For each collaboration type, the seconds after which the hour's needs fall due."""
    later_deadline: float = 0.0
    """A need from a later remark falls due this long after the others are settled, and never before their deadline."""
    searches: bool = False
    """Whether things are where the person keeps them or has left them, and Fetch has to find them."""
    left_about: float = 0.0
    """The chance that a person of average conscientiousness does not put a thing back after using it."""
    mislaid: float = 0.0
    """The chance that such a thing is then somewhere else than where it was used."""
    questions: int = 0
    """How many questions a policy may ask in an hour, unless a setting says otherwise."""


@dataclass(frozen=True)
class LifeRules:
    """How the planner draws a person's days. By default nobody has circumstances, and nobody speaks."""

    whims: float = 0.1
    """The share of needs that are drawn at random, and so follow no taste."""
    evenness: float = 1.5
    """The shape of the gamma distribution of pastimes. The lower it is, the more a person's favourites stand out."""
    remarks_a_day: dict[str, float] = field(default_factory=dict)
    """How often a person tries to make a passing remark of each kind. It is left unsaid if none suits the hour."""
    spells_a_day: float = 0.0
    """The chance that a circumstance which lasts for days begins, on a day that no story has been written for."""
    sudden: float = 0.0
    """The chance that a hint which can come up in the middle of an hour does so."""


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
    roles: tuple[str, ...] = ()
    """The roles that `recorded_by` plays in the cpu preset."""
    splits: tuple[str, ...] = ()
    """The groups into which the people are divided. Each has a folder in `people`."""
    model_free_people: int = 0
    """How many people the train split has who are generated on demand, and have no file."""
    repertoire: Path | None = None
    """The activities, likings and places from which tastes are made. Without it, people have no tastes."""
    library: Path | None = None
    """The folder with each split's own activities and circumstances. Without it, nobody makes remarks."""
    population: Path | None = None
    """The statistics from which new people are generated."""
    drift: Path | None = None
    """How the shipped people's tastes change in a run with drift."""
    variation: Path | None = None
    """The rules that make each hour look different."""
    motions: Path = _SCENES / "people" / "motions.yaml"
    """How people move."""
    look: Path | None = None
    """How people and homes are drawn, where that differs from the look of editions 0 and 1."""
    suite: str | None = None
    """The shipped suite on which the edition's results are reported."""
    hour: HourRules = field(default_factory=HourRules)
    life: LifeRules = field(default_factory=LifeRules)


_SMOL = "hf/HuggingFaceTB/SmolLM2-1.7B"
_EDITION_0 = Edition(scenes=_SCENES, people=_PROFILES / "personas", days=_PROFILES / "days" / "v0", recorded_by=_SMOL)
_EDITION_1 = Edition(
    scenes=_SCENES / "edition-1",
    people=_PROFILES / "edition-1",
    days=_PROFILES / "days" / "v1",
    recorded_by=_SMOL,
    roles=("human", "judge"),
    splits=SPLITS,
    repertoire=_SCENES / "edition-1" / "activities.yaml",
    population=_PROFILES / "edition-1" / "population.yaml",
    drift=_PROFILES / "edition-1" / "drift.yaml",
    variation=_SCENES / "edition-1" / "variation.yaml",
    suite="standard",
)
_EDITION_2 = replace(
    _EDITION_1,  # It has the same homes and catalogue.
    people=_PROFILES / "edition-2",
    days=_PROFILES / "days" / "v2",
    library=_PROFILES / "edition-2" / "library",
    model_free_people=1000,
    drift=None,
    motions=_SCENES / "edition-2" / "motions.yaml",
    look=_SCENES / "edition-2" / "look.yaml",
    suite="live",
    hour=HourRules(
        deadline={1: 130.0, 2: 190.0}, later_deadline=80.0, searches=True, left_about=0.48, mislaid=0.5, questions=2
    ),
    life=LifeRules(
        whims=0.03,
        evenness=0.8,
        remarks_a_day={"hint": 4.5, "looking back": 1.3, "whereabouts": 1.0, "leave me be": 0.4, "small talk": 1.3},
        spells_a_day=0.6,
        sudden=0.6,
    ),
)
EDITIONS = (_EDITION_0, _EDITION_1, _EDITION_2)
DEFAULT_EDITION = 2
"""The edition that a command takes if nothing that the user names brings another."""
DEFAULT_SUITE = str(EDITIONS[DEFAULT_EDITION].suite)
DRIFT_AND_HOUSEHOLD_EDITION = 1


def with_tastes(edition: int) -> int:
    """Return the edition whose repertoire and population the planner uses. Edition 0 has none, and borrows them."""
    return edition if EDITIONS[edition].repertoire else edition + 1


def check_edition(number: int | None) -> int:
    """Return the edition that a user named, or the default if they named none."""
    if number is None:
        return DEFAULT_EDITION
    if not 0 <= number < len(EDITIONS):
        raise unknown("edition", str(number), map(str, range(len(EDITIONS))))
    return number
