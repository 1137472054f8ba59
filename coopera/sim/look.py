"""The choices that set one edition's pictures apart from another's. There is one drawing code for all of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import yaml

from coopera.editions import EDITIONS


@dataclass(frozen=True)
class Look:
    """What an edition's look.yaml says. The defaults are the look of editions 0 and 1, which have no such file."""

    # The rooms
    decor: bool = False
    """Whether rooms have curtains, pictures, rugs and the like, and repeated furniture differs."""

    # The person's body
    modelled_people: bool = False
    """Whether people have an age, a face, fingers that move, and hair and clothes with shape, not painted on."""

    # Fetch's camera
    clear_lens: bool = False
    """Whether the head camera leaves out those of Fetch's own links that are so near that they would show as shards."""


@cache
def look_of(edition: int) -> Look:
    """Return the look in which an edition's policies see it."""
    file = EDITIONS[edition].look
    return Look(**yaml.safe_load(file.read_bytes())) if file else Look()


def newest_look() -> Look:
    """Return the look in which a run of any edition is shown from outside."""
    return look_of(len(EDITIONS) - 1)
