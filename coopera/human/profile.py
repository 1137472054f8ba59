"""Who a simulated human is."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from coopera.files import Schema, YamlFile, shipped
from coopera.home.schema import Colour, Name
from coopera.paths import data_folder
from coopera.sim.engine import Appearance
from coopera.traits import Traits

_FOLDER = data_folder("human_profiles") / "personas"


def _valid_colours(appearance: Appearance) -> Appearance:
    for name, value in vars(appearance).items():
        if name.endswith("_colour"):
            try:
                TypeAdapter(Colour).validate_python(value)
            except ValueError:
                raise ValueError(f'{name} must look like "#3a7d6b", not {value!r}.') from None
    return appearance


class Profile(Schema):
    format: Literal[1]
    name: Name
    persona: Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(lambda text: " ".join(text.split()))]
    traits: Traits
    appearance: Annotated[Appearance, AfterValidator(_valid_colours)] = Appearance()

    def introduction(self) -> str:
        return f"{self.persona} {self.name} is {self.traits.in_words()}."


class Human(Schema):
    id: str
    profile: Profile


def human_ids() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_human(name: str) -> Human:
    """Read a shipped persona by its id, or a user's own by its path."""
    path = shipped("human", name, _FOLDER)
    return Human(id=path.stem, profile=YamlFile(path).parse(Profile))
