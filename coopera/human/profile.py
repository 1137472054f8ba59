"""A simulated human's profile and diary, and how they are found and read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from operator import not_
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, TypeAdapter, WrapSerializer

from coopera.editions import DEFAULT_EDITION, EDITIONS
from coopera.errors import InputError, unknown
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile, shipped
from coopera.home.catalogue import Catalogue, catalogue
from coopera.home.loading import load_catalogue
from coopera.home.schema import Colour, Name
from coopera.human.activity_matching import IMPROVISE, SKIP
from coopera.human.circumstances import KindOfLife, Season, StoryEvent
from coopera.human.library_checks import Faults, faults_in_additions, faults_in_story, faults_in_tastes, faults_in_voice
from coopera.human.repertoire import Additions, Repertoire, library
from coopera.human.tastes import Tastes
from coopera.human.voice import Voice
from coopera.human.wording import ClockHour, Phrase, on_one_line
from coopera.models.traits import Traits
from coopera.sim.engine import Appearance

PROFILE_FILE, DIARY_FILE = "profile.yaml", "diary.yaml"
MAX_DIARY_DAYS = 1000
_NEWEST = len(EDITIONS) - 1
"""A profile may be used in any edition, so its names are checked against the one that has them all."""
_ADDITIONS = set(Additions.model_fields)
_MODEL_FREE = re.compile(r"(train|dev)-(0|[1-9]\d{0,8})")
_MAX_DIARY_BYTES = 30_000_000  # enough for the most days with the longest activities, in any script
_COLOUR = TypeAdapter(Colour)


def _valid_appearance(appearance: Appearance) -> Appearance:
    for name, value in vars(appearance).items():
        if name.endswith("_colour"):
            try:
                _COLOUR.validate_python(value)
            except ValueError:
                raise ValueError(f'{name} must look like "#3a7d6b", not {value!r}.') from None
    if appearance.age is not None and not 16 <= appearance.age <= 110:
        raise ValueError(f"age must be from 16 to 110, not {appearance.age}.")
    return appearance


def _given_fields(appearance: Appearance, dump: SerializerFunctionWrapHandler) -> dict[str, str | int]:
    return {name: value for name, value in dump(appearance).items() if value is not None}


class Disposition(Schema):
    """A person's results in the six parts of the questionnaire. Any part may be missing."""

    facts: dict[Phrase, Phrase] = Field(default_factory=dict, max_length=20)
    robot_experience: dict[Phrase, Phrase] = Field(default_factory=dict, max_length=20)
    robot_trust: float | None = Field(default=None, ge=1, le=7)
    traits: Traits | None = None
    autonomy: float | None = Field(default=None, ge=1, le=5)
    perspective_taking: float | None = Field(default=None, ge=0, le=4)
    empathic_concern: float | None = Field(default=None, ge=0, le=4)


class _Persona(Schema):
    format: Literal[1]
    name: Name
    persona: Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(on_one_line)]
    weekdays: dict[ClockHour, Phrase] = Field(default_factory=dict)
    """The timetable: what the person usually does in each hour."""
    weekends: dict[ClockHour, Phrase] = Field(default_factory=dict)


class Profile(Additions, Disposition, _Persona):  # this order of bases puts the name first in a written file
    appearance: Annotated[Appearance, AfterValidator(_valid_appearance), WrapSerializer(_given_fields)] = Appearance()
    # The fields below take effect from edition 1 on.
    home: str | None = Field(default=None, exclude_if=not_)
    """The person's own home: a shipped home's id, or a path relative to the profile's folder."""
    life: KindOfLife | None = Field(default=None, exclude_if=not_)
    pastimes: dict[str, Annotated[float, Field(ge=0, le=1000)]] = Field(default_factory=dict, exclude_if=not_)
    """How often they do each activity, as a multiple of the average. If any is listed, those not listed are 0."""
    tastes: Tastes | None = Field(default=None, exclude_if=not_)
    # The fields below take effect from edition 2 on.
    library: Literal["train", "dev", "test"] | None = Field(default=None, exclude_if=not_)
    """The split whose activities and circumstances they draw on, if not `train`."""
    season: Season | None = Field(default=None, exclude_if=not_)
    voice: Voice | None = Field(default=None, exclude_if=not_)
    story: tuple[StoryEvent, ...] = Field(default=(), exclude_if=not_)
    model_free: bool = Field(default=False, exclude_if=not_)
    """Whether random draws stand in for the model when their days are planned."""

    def introduction(self) -> str:
        """Return the persona and the traits, as prompts introduce the person."""
        return f"{self.persona} {self.name} is {self.traits.in_words()}." if self.traits else self.persona


class Diary(Schema):
    """A real person's days: what they did in each hour that they spent awake at home."""

    format: Literal[1]
    days: tuple[dict[ClockHour, Phrase], ...] = Field(min_length=1, max_length=MAX_DIARY_DAYS)
    matches: dict[Phrase, Phrase] = Field(default_factory=dict, exclude_if=not_)
    """The activity that each of the diary's phrases means, `improvise` or `skip`. Others are matched in the run."""


class Human(Schema):
    id: str
    profile: Profile
    diary: Diary | None = None


PLAYER = Human(id="player", profile=Profile(format=1, name="A player", persona="A real person, playing as themselves."))


def library_of(profile: Profile, edition: int) -> Repertoire:
    """Return the activities and circumstances of a person's split, with those of their own profile."""
    known, own = library(edition, profile.library or "train"), profile.model_dump_json(include=_ADDITIONS)
    return known if own == "{}" else _extended(known, own)


@lru_cache(100)
def _extended(known: Repertoire, additions: str) -> Repertoire:
    return known.extended(Additions.model_validate_json(additions))


def faults_in_profile(profile: Profile, classes: Catalogue) -> Faults:
    known = library_of(profile, _NEWEST)
    yield from faults_in_additions(profile, known, classes)
    yield from faults_in_tastes(profile.pastimes, profile.tastes or Tastes(), known, classes)
    yield from faults_in_voice(profile.voice or Voice())
    yield from faults_in_story(profile.story, known)


def human_ids(edition: int, split: str | None = None) -> list[str]:
    """List an edition's own people, by split and then by id."""
    generated = range(EDITIONS[edition].model_free_people if split in (None, "train") else 0)
    written = [name for name, path in _shipped(edition).items() if split in (None, path.parent.name)]
    return written + [f"train-{number}" for number in generated]


def people_of_splits(edition: int, splits: Collection[str]) -> list[str]:
    """List the people of the splits that a user named."""
    if not EDITIONS[edition].splits:
        raise InputError(f"Edition {edition} has no splits. Leave out --split, or use --edition {DEFAULT_EDITION}.")
    for split in splits:
        if split not in EDITIONS[edition].splits:
            raise unknown("split", split, EDITIONS[edition].splits)
    return [name for name in human_ids(edition) if split_of(name, edition) in splits]


def written_ids(edition: int) -> list[str]:
    """List an edition's own people who have a profile's file."""
    return list(_shipped(edition))


def non_test_ids(edition: int) -> list[str]:
    return [name for name in written_ids(edition) if split_of(name, edition) != "test"]


def edition_of(names: Iterable[object]) -> int | None:
    """Return the earliest edition that has all the shipped people among these, or None if none of them is shipped."""
    return max((number for name in map(str, names) if (number := _own_edition(name)) is not None), default=None)


def model_free_split(name: str, edition: int) -> str | None:
    """Return the split of a model-free person with an id such as `train-17`, and None for anyone else."""
    return name.partition("-")[0] if EDITIONS[edition].library and _MODEL_FREE.fullmatch(name) else None


def split_of(name: str, edition: int) -> str | None:
    if split := model_free_split(name, edition):
        return split
    folder = _shipped(edition)[name].parent.name
    return folder if folder in EDITIONS[edition].splits else None


def load_human(name: str, edition: int) -> Human:
    """Load a shipped person of this or an earlier edition by id, a profile by path, or a diary by its folder.

    In an edition with a library, an id such as `train-17` or `dev-17` names a model-free person of that library.
    """
    if split := model_free_split(name, edition):
        from coopera.human.population.generator import numbered_person  # The generator builds on this module.

        return numbered_person(split, int(name.partition("-")[2]), edition)
    folder, known = Path(name), {one: path for number in range(edition + 1) for one, path in _shipped(number).items()}
    if name not in known and folder.is_dir():
        if not (folder / DIARY_FILE).is_file():
            raise InputError(f"The folder {folder} has no {DIARY_FILE}. If it holds personas, name one of its files.")
        profile = _read_profile(folder / PROFILE_FILE)
        return Human(id=folder.resolve().name, profile=profile, diary=_read_diary(folder / DIARY_FILE, profile))
    if name not in known and (own := _own_edition(name)) and not folder.exists():
        raise InputError(f"{name} is a person of edition {own}, not of edition {edition}. Use --edition {own}.")
    path = shipped("human", name, known)
    return Human(id=path.stem, profile=(_read_shipped if name in known else _read_profile)(path))


def _own_edition(name: str) -> int | None:
    return next((n for n in range(len(EDITIONS)) if name in _shipped(n) or model_free_split(name, n)), None)


@cache
def _shipped(edition: int) -> dict[str, Path]:
    people = EDITIONS[edition].people
    folders = [people / split for split in EDITIONS[edition].splits] or [people]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def _read_diary(path: Path, profile: Profile) -> Diary:
    source = YamlFile(path, limit=_MAX_DIARY_BYTES)
    diary = source.parse(Diary)
    known = {*library_of(profile, _NEWEST).activities, IMPROVISE, SKIP} if diary.matches else set()
    for words, activity in diary.matches.items():
        if activity not in known:
            raise source.error(("matches", words), unknown("activity", activity, known))
    return diary


def _read_profile(path: Path) -> Profile:
    source = YamlFile(path)
    profile, classes = source.parse(Profile), catalogue(_NEWEST)
    # A run may be in another home, so the person's own is read only if the shipped classes are not enough.
    if profile.home and Path(profile.home).suffix and any(faults_in_profile(profile, classes)):
        classes = load_catalogue(str(path.parent / profile.home), _NEWEST)
    for location, error in faults_in_profile(profile, classes):
        raise source.error(location, error)
    return profile


@cache
def _read_shipped(path: Path) -> Profile:
    """The tests check the shipped profiles, so loading one does not have to read the newest library."""
    return YamlFile(path).parse(Profile)
