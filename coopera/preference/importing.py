"""Makes a data set from a user's own rows: one for each choice of a person in a scenario."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image, ImageOps

from coopera.errors import InputError, first_line
from coopera.files.reading import read_bytes
from coopera.human.profile import Disposition
from coopera.models.traits import POLES
from coopera.preference.dataset import (
    MAX_IMAGE_BYTES,
    About,
    Choice,
    Draft,
    Person,
    Scenario,
    image_name,
    usual_support,
)
from coopera.preference.dimensions import DIMENSIONS
from coopera.preference.rows import Rows, Spellings, action_numbers, text_of

K = TypeVar("K")
_IMAGE_SIDE, _MAX_PIXELS = 1024, 80_000_000
_TRUTH = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)


def read_choices(path: Path) -> Draft:
    """A scenario or a profile need be spelt out in one row only, and must be the same in any other."""
    source, images = Rows(path, ("person", "scenario")), dict[str, bytes]()
    scenarios, people, choices = dict[str, Scenario](), dict[str, Person](), dict[tuple[str, str, bool], Choice]()
    described, split_given = set[str](), set[str]()

    @cache
    def image(name: str) -> str:
        jpeg = _jpeg(path.parent / name.replace("\\", "/"))
        images[stored := image_name(jpeg)] = jpeg
        return stored

    spellings = {"person": Spellings(), "scenario": Spellings()}
    for where, row in source.rows:
        with source.checking(where):
            row |= {key: spelt(row[key], key) for key, spelt in spellings.items() if key in row}
            if "description" in row or _actions(row):
                described.add(name := text_of(row.get("scenario"), "scenario"))
                picture = image(text_of(row["image"], "image")) if "image" in row else None
                _keep(scenarios, name, _scenario(row, picture), "scenario")
                split_given |= {name} if "split" in row else set()
            if person := _person(row):
                _keep(people, person.id, person, "person's profile")
    for where, row in source.rows:
        with source.checking(where):
            name = text_of(row.get("scenario"), "scenario")
            if name not in described:
                raise InputError(f"no row gives the description and actions of the scenario {name[:60]!r}.")
            if name in scenarios and row.keys() & {"person", "chosen"}:
                choice = _choice(row, scenarios[name])
                _keep(choices, (choice.person, name, choice.repeat), choice, "person's choice (is it a repeat?)")
                people.setdefault(choice.person, Person(id=choice.person))
    source.refuse_if_faulty()
    support = set() if split_given else usual_support(scenarios)
    drawn = [s.model_copy(update={"split": "support"}) if s.id in support else s for s in scenarios.values()]
    return Draft(About(name=path.stem), drawn, list(people.values()), list(choices.values()), images)


def _keep(known: dict[K, Any], key: K, value: object, what: str) -> None:
    if known.setdefault(key, value) != value:
        raise InputError(f"an earlier row has another version of this {what}.")


def _actions(row: Mapping[str, Any]) -> list[Any]:
    numbered = {int(found[1]): row[key] for key in row if (found := re.fullmatch(r"action_?(\d{1,3})", key))}
    if sorted(numbered) != list(range(1, len(numbered) + 1)) or not isinstance(row.get("actions", []), list):
        raise InputError("give actions as a JSON list, or as action_1, action_2 and so on without a gap.")
    return row.get("actions") or [numbered[number] for number in sorted(numbered)]


def _scenario(row: Mapping[str, Any], image: str | None) -> Scenario:
    actions = [text_of(action, "an action") for action in _actions(row)]
    if len({action.casefold() for action in actions}) < len(actions):
        raise InputError("two of the actions are the same.")
    name, description = (text_of(row.get(key), key) for key in ("scenario", "description"))
    split = text_of(row.get("split", "test"), "split").lower()
    return Scenario.model_validate(
        {"id": name, "description": description, "actions": actions, "image": image, "split": split}
    )


def _person(row: Mapping[str, Any]) -> Person | None:
    scores = {name: text_of(row[name], name).replace(",", ".") for name in DIMENSIONS if name in row}
    traits = {trait: scores.pop(trait) for trait in POLES if trait in scores}
    kept = {"facts": _facts(row, "fact_"), "robot_experience": _facts(row, "experience_")}
    profile = Disposition.model_validate({**scores, **kept, "traits": traits or None})
    if profile == Disposition() and "model_labelled" not in row:
        return None
    return Person(id=text_of(row.get("person"), "person"), profile=profile, model_labelled=_flag(row, "model_labelled"))


def _facts(row: Mapping[str, Any], prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix).replace("_", " "): text_of(row[key], key) for key in row if key.startswith(prefix)}


def _choice(row: Mapping[str, Any], scenario: Scenario) -> Choice:
    chosen, person = action_numbers(row.get("chosen"), scenario.actions, "chosen"), text_of(row.get("person"), "person")
    return Choice(person=person, scenario=scenario.id, chosen=tuple(sorted(chosen)), repeat=_flag(row, "repeat"))


def _flag(row: Mapping[str, Any], name: str) -> bool:
    if (flag := _TRUTH.get(str(row.get(name, "no")).strip().lower())) is None:
        raise InputError(f"{name} must be yes or no.")
    return flag


def _jpeg(file: Path) -> bytes:
    """Encode afresh, so that nothing but pixels is copied."""
    content, jpeg = read_bytes(file, MAX_IMAGE_BYTES), io.BytesIO()
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")) as opened:
            if opened.width * opened.height > _MAX_PIXELS:
                raise ValueError(f"it has more than the limit of {_MAX_PIXELS:,} pixels")
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = "it is not a JPEG, PNG or WebP" if "identify" in str(error) else first_line(error)
        raise InputError(f"the image {file} cannot be read: {cause}.") from None
    upright.thumbnail((_IMAGE_SIDE, _IMAGE_SIDE))
    Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB").save(
        jpeg, "JPEG", quality=90
    )
    return jpeg.getvalue()
