"""Reads TidyBot's file (Wu et al., 2023). Each of its scenarios becomes a person, and each placement a choice."""

from __future__ import annotations

from pathlib import Path

from pydantic import ConfigDict, Field

from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.preference.dataset import MAX_ACTIONS, About, Action, Choice, Draft, Person, Scenario, Split
from coopera.preference.rows import text_of


class _Household(Schema):
    """Other keys are dropped. One of them, `annotator_notes`, would give away the rule that is to be predicted."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    receptacles: tuple[Action, ...] = Field(min_length=2, max_length=MAX_ACTIONS)
    seen_placements: tuple[tuple[Action, Action], ...]
    unseen_placements: tuple[tuple[Action, Action], ...]


class _File(Schema):
    scenarios: tuple[_Household, ...] = Field(min_length=1)


def read_tidybot(path: Path) -> Draft:
    source = YamlFile(path, list_as="scenarios")
    draft = Draft(About(name=path.stem, credit="In the format of TidyBot (Wu et al., 2023), with its authors' labels"))
    for index, household in enumerate(source.parse(_File).scenarios):
        person, places = f"person-{index + 1:02}", tuple(text_of(place, "a place") for place in household.receptacles)
        numbers = {place.casefold(): number for number, place in enumerate(places, start=1)}
        draft.people.append(Person(id=person))
        parts: dict[str, Split] = {"seen_placements": "support", "unseen_placements": "test"}
        for key, split in parts.items():
            for row, (thing, place) in enumerate(getattr(household, key)):
                if (number := numbers.get(text_of(place, "a place").casefold())) is None:
                    raise source.error((index, key, row), f"{place!r} is not one of the receptacles.")
                name = f"{person}-{split}-{row + 1}"
                draft.scenarios.append(Scenario(id=name, description=text_of(thing, key), actions=places, split=split))
                draft.choices.append(Choice(person=person, scenario=name, chosen=(number,)))
    return draft
