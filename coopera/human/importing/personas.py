"""Expands the short personas of Synthetic-Persona-Chat into profiles."""

from __future__ import annotations

import random
import re
from pathlib import Path
from typing import Any

from coopera.errors import InputError
from coopera.files.tables import NO_VALUE, read_tables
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


def read_personas(path: Path) -> dict[str, Sentences]:
    """Return each distinct persona by its id. The same sentences in another order are the same persona."""
    tables = read_tables(path, lambda names: any(map(_COLUMN.fullmatch, names)), "a column such as `user 1 personas`")
    personas: dict[str, Sentences] = {}
    for table, row in ((one, row) for one in tables for row in one.rows):
        for column in filter(_COLUMN.fullmatch, table.columns):
            if len(text := table.cell(row, column)) > _MAX_LENGTH:
                raise table.error(row, column, f"a persona is limited to {_MAX_LENGTH:,} characters.")
            parts = (" ".join(part.split()) for part in re.split(r"[\r\n]|(?<=[.!?])\s+(?=[A-Z])", text))
            by_words = {" ".join(re.findall(r"\w+", part.casefold())): part for part in parts}
            if text not in NO_VALUE and (words := sorted(filter(None, by_words))):
                given = re.search(r"my name is ([a-z]{2,20})\b", " ".join(words))
                name = given[1] if given else _NAMES[derive_seed(words) % len(_NAMES)]
                sentences = tuple(by_words[key] + "." * by_words[key][-1].isalnum() for key in words)
                personas.setdefault(f"{name.lower()}-{digest(words)[8:]}", sentences)
    if not personas:
        raise InputError(f"{path} has no personas below its header.")
    return personas


class Expander:
    """Keeps a persona's own words, and has the model add their life at home and estimate their traits."""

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
    """Mix the shipped personas' looks."""
    dice, looks = random.Random(human_id), [vars(load_human(name, 0).profile.appearance) for name in human_ids(0)]
    mixed: dict[str, Any] = {key: dice.choice(looks)[key] for key in looks[0]}
    for figure, words in _FIGURES.items():
        if re.search(rf"\bi( a|')m an? (\w+ ){{0,3}}({words})\b", says.lower()):
            mixed["figure"] = figure
    return Appearance(**mixed)
