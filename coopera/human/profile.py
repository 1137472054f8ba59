"""Who a simulated human is."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.errors import InputError
from coopera.files import Schema, YamlFile, shipped
from coopera.home.schema import Colour, Name
from coopera.paths import data_folder
from coopera.sim.engine import Appearance
from coopera.traits import Traits

PROFILE_FILE, DIARY_FILE = "profile.yaml", "diary.yaml"
MAX_DIARY_DAYS = 1000
_MAX_DIARY_BYTES = 30_000_000  # holds that many days of the longest activities, in any script
_FOLDER = data_folder("human_profiles") / "personas"


def _valid_colours(appearance: Appearance) -> Appearance:
    for name, value in vars(appearance).items():
        if name.endswith("_colour"):
            try:
                TypeAdapter(Colour).validate_python(value)
            except ValueError:
                raise ValueError(f'{name} must look like "#3a7d6b", not {value!r}.') from None
    return appearance


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


_Hour = Annotated[int, Field(ge=FIRST_HOUR, le=LAST_HOUR)]
Phrase = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_on_one_line)]


class Disposition(Schema):
    """The six parts of the questionnaire. Any may be missing."""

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
    persona: Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(_on_one_line)]
    weekdays: dict[_Hour, Phrase] = Field(default_factory=dict)
    """What an hour is usually for."""
    weekends: dict[_Hour, Phrase] = Field(default_factory=dict)


class Profile(Disposition, _Persona):  # in this order, a file that is written begins with the name
    appearance: Annotated[Appearance, AfterValidator(_valid_colours)] = Appearance()

    def introduction(self) -> str:
        return f"{self.persona} {self.name} is {self.traits.in_words()}." if self.traits else self.persona


class Diary(Schema):
    """A real person's days: what they did in each hour that they spent awake at home."""

    format: Literal[1]
    days: tuple[dict[_Hour, Phrase], ...] = Field(min_length=1, max_length=MAX_DIARY_DAYS)


class Human(Schema):
    id: str
    profile: Profile
    diary: Diary | None = None


PLAYER = Human(id="player", profile=Profile(format=1, name="A player", persona="A real person, playing as themselves."))


def human_ids() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_human(name: str) -> Human:
    """Read a shipped persona by its id, a user's own by its path, or the folder that a diary import wrote."""
    folder = Path(name)
    if name not in human_ids() and folder.is_dir():
        if not (folder / DIARY_FILE).is_file():
            raise InputError(f"The folder {folder} has no {DIARY_FILE}. If it holds personas, name one of its files.")
        profile = YamlFile(folder / PROFILE_FILE).parse(Profile)
        diary = YamlFile(folder / DIARY_FILE, limit=_MAX_DIARY_BYTES).parse(Diary)
        return Human(id=folder.resolve().name, profile=profile, diary=diary)
    path = shipped("human", name, _FOLDER)
    return Human(id=path.stem, profile=YamlFile(path).parse(Profile))
