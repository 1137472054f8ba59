"""Works out what a profile leaves unsaid about how the person looks. The same profile always gives the same answer."""

from __future__ import annotations

import random
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from coopera.human.profile import Profile
from coopera.seeds import derive_seed
from coopera.sim.engine import Appearance

_STATED_AGE = re.compile(r"^[^.,]*, (\d\d),|^[^.]*?\b(\d\d)[- ]years?[- ]old")
_AGE_GROUPS = {"under 25": (19, 24), "25 to 39": (25, 39), "40 to 59": (40, 59), "60 or more": (60, 82)}
_AGES_BY_LIFE = {"student": (19, 26), "retired": (65, 82)}
_HAIRSTYLES = {
    ("feminine", "short"): ("bob", "bob", "short", "curly"),
    ("feminine", "long"): ("long", "long", "ponytail", "bun"),
    ("masculine", "short"): ("short", "short", "cropped", "curly"),
    ("masculine", "long"): ("bob", "ponytail", "curly"),
}
_HAIRSTYLES_FROM_45 = {
    ("feminine", "long"): ("bun", "long", "bob"),
    ("masculine", "short"): ("short", "cropped", "receding", "receding"),
}
_TOPS = {"short": ("t-shirt", "t-shirt", "shirt"), "long": ("shirt", "striped", "jumper", "jumper", "roll-neck")}


def full_appearance(profile: Profile) -> Appearance:
    """Return a profile's `appearance` with every field filled in."""
    ages = _AGE_GROUPS.get(profile.facts.get("age", "")) or _AGES_BY_LIFE.get(profile.life or "", (25, 60))
    if stated := _STATED_AGE.search(profile.persona):
        ages = (int(stated[1] or stated[2]),) * 2
    return _filled(profile.appearance, profile.name, ages)


@lru_cache(100)
def _filled(given: Appearance, name: str, ages: tuple[int, int]) -> Appearance:
    dice = random.Random(derive_seed(name, given.skin_colour))
    drawn: dict[str, Any] = {"age": dice.randint(*ages), "face": dice.randrange(10**6)}
    age = given.age or drawn["age"]
    hairstyles = _HAIRSTYLES | (_HAIRSTYLES_FROM_45 if age >= 45 else {})
    choices = {
        "hairstyle": hairstyles.get((given.figure, given.hair), ("bald",)),
        "beard": ("none", "none", "none", "stubble", "full", "moustache" if age >= 60 else "stubble"),
        "top": _TOPS[given.sleeves],
        "footwear": ("shoes", "slippers", "slippers" if age >= 60 else "trainers"),
    }
    # Each choice takes one number, so that setting one of these fields changes no other.
    drawn |= {key: some[int(dice.random() * len(some))] for key, some in choices.items()}
    if given.figure == "feminine":
        drawn["beard"] = "none"
    return replace(given, **{key: value for key, value in drawn.items() if getattr(given, key) is None})
