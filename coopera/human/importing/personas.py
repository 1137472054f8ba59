"""Expands the short personas of Synthetic-Persona-Chat into profiles."""

from __future__ import annotations

import random
import re
from pathlib import Path
from typing import Any

from coopera.errors import InputError
from coopera.files.tables import NO_VALUE, Row, Table, read_tables
from coopera.human.importing.notes import ImportNotes
from coopera.human.profile import Profile, human_ids, load_human
from coopera.models.base import LanguageModel
from coopera.models.personality import TraitReader
from coopera.models.prompting import Template, write_lines
from coopera.seeds import derive_seed, digest
from coopera.sim.engine import Appearance

Sentences = tuple[str, ...]

_PROMPT = Template(__file__, "persona")
_COLUMN = re.compile(r"(user_?\d+_)?personas?(_?\d+)?")
_MAX_LENGTH = 1500
_NAMES = ("Alex", "Ari", "Casey", "Dana", "Jamie", "Kai", "Kim", "Lee", "Morgan", "Quinn", "Robin", "Sam")
_FIGURES = {
    "masculine": "boy|man|guy|father|dad|husband|grandfather",
    "feminine": "girl|woman|mother|mom|wife|grandmother",
}


def read_personas(path: Path) -> tuple[dict[str, Sentences], list[str]]:
    """Return each distinct persona by its id, and notes on what was left out.

    The same sentences in another order are the same persona.
    """
    tables = read_tables(path, lambda names: any(map(_COLUMN.fullmatch, names)), "a column such as `user 1 personas`")
    personas, notes = dict[str, Sentences](), ImportNotes()
    notes.add_unread(tables)
    for table in tables:
        columns = list(filter(_COLUMN.fullmatch, table.columns))
        for row in table.rows:
            found = list(filter(None, (_persona_in(table, row, column) for column in columns)))
            if not found:
                notes.add("Left out, because it has no persona", table.place(row))
            for human_id, sentences in found:
                if human_id in personas:
                    notes.add("Personas that repeat an earlier one are imported once", table.place(row))
                personas.setdefault(human_id, sentences)
    if not personas:
        raise InputError(f"{path} has no personas below its header.")
    return personas, notes.lines()


def _persona_in(table: Table, row: Row, column: str) -> tuple[str, Sentences] | None:
    """Return the id and the sorted sentences of the persona in a cell, or None if the cell has none."""
    if len(text := table.cell(row, column)) > _MAX_LENGTH:
        raise table.error(row, column, f"a persona is limited to {_MAX_LENGTH:,} characters.")
    parts = (" ".join(part.split()) for part in re.split(r"[\r\n]|(?<=[.!?])\s+(?=[A-Z])", text))
    by_words = {" ".join(re.findall(r"\w+", part.casefold())): part for part in parts}
    if text in NO_VALUE or not (words := sorted(filter(None, by_words))):
        return None
    given = re.search(r"my name is ([a-z]{2,20})\b", " ".join(words))
    name = given[1] if given else _NAMES[derive_seed(words) % len(_NAMES)]
    sentences = (by_words[key] for key in words)
    return f"{name.lower()}-{digest(words)[8:]}", tuple(f"{one}." if one[-1].isalnum() else one for one in sentences)


class Expander:
    """Makes a profile that quotes a persona. The model adds what they do at home, and estimates their traits."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        anyone = [f"{load_human(name, 0).profile.persona}\n" for name in human_ids(0)]
        self._traits = TraitReader(model, _PROMPT.parts(), anyone)

    def expand(self, human_id: str, sentences: Sentences) -> Profile:
        name = human_id.partition("-")[0].title()
        says, stem = f'{name} says: "{" ".join(sentences)}"', f"At home, {name} likes"
        (likes,), _ = write_lines(
            self._model,
            _PROMPT.parts(),
            [f"{says}\n{stem}"],
            lambda text: len(text.split()) > 2,
            max_tokens=32,
            temperature=0.3,
            seed=derive_seed(human_id),
        )
        persona = f"{says} {stem} {likes}." if likes else says
        traits = self._traits.read(f"{persona}\n")
        return Profile(format=1, name=name, persona=persona, traits=traits, appearance=_appearance(human_id, says))


def _appearance(human_id: str, says: str) -> Appearance:
    """Draw each feature from a shipped person. The figure follows the persona's own words if they give it."""
    dice, looks = random.Random(human_id), [vars(load_human(name, 0).profile.appearance) for name in human_ids(0)]
    mixed: dict[str, Any] = {key: dice.choice(looks)[key] for key in looks[0]}
    for figure, words in _FIGURES.items():
        if re.search(rf"\bi( a|')m an? (\w+ ){{0,3}}({words})\b", says.lower()):
            mixed["figure"] = figure
    return Appearance(**mixed)
