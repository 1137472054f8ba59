"""The weights and tables that the method has learnt from the train people.

scripts/recording/fit_method.py writes the file.
"""

from __future__ import annotations

import io
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from coopera.models.base import Floats

FILE = Path(__file__).parents[1] / "fitted" / "method.npz"
_FORMAT = 1

Chances = dict[str, float]


@dataclass(frozen=True, eq=False)
class NamedMatrix:
    """A matrix with named rows. Its columns have names too, unless they are an encoder's features."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    values: Floats

    def times(self, amounts: Mapping[str, float]) -> Floats:
        """Return the weighted sum of the named columns. A name that is not a column is ignored."""
        return self.values @ np.array([amounts.get(name, 0.0) for name in self.columns])

    def mixed(self, amounts: Mapping[str, float]) -> Chances:
        """Return the weighted sum of the named rows, by column. A name that is not a row is ignored."""
        mixture = np.array([amounts.get(name, 0.0) for name in self.rows]) @ self.values
        return dict(zip(self.columns, mixture.tolist(), strict=True))

    def by_row(self, values: Floats) -> Chances:
        return dict(zip(self.rows, values.tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Heads:
    """Logistic regressions on the encoder's features. Each class has a row, whose last value is its intercept."""

    room: NamedMatrix
    furniture: NamedMatrix
    held: NamedMatrix


@dataclass(frozen=True, eq=False)
class ActivityTables:
    """Tables with one row for each activity. A row is named by an intention, such as "watch a film"."""

    by_hour: NamedMatrix
    """The activity's share of each hour of the day."""
    held: NamedMatrix
    """How many times likelier than usual each item is to be in the person's hand."""
    furniture: NamedMatrix
    """How many times likelier than usual the person is to be at each class of furniture."""
    needs: NamedMatrix
    """Each item's chance of being needed, in type 2."""
    words: NamedMatrix
    """The log-likelihood of each word in the activity's intentions and items."""


@dataclass(frozen=True, eq=False)
class PlaceTables:
    """Tables with one row for each item."""

    kept_on: NamedMatrix
    """The share of people who keep it on each surface."""
    kept_with: NamedMatrix
    """The share of people who keep it on the same surface as each other item."""


@dataclass(frozen=True, eq=False)
class PersonTables:
    """Weights that are applied to one person's own hours."""

    recall: NamedMatrix
    """One row, with the weight of each cue by which an earlier hour is recalled."""
    traits: NamedMatrix
    """A linear regression for each trait, on the words of the person's hours. The column "" is the intercept."""
    looks: NamedMatrix
    """The directions in the encoder's feature space along which people differ most from each other."""
    same_person: NamedMatrix
    """One row: the slope and intercept of a logistic regression on the cosine of two hours along `looks`."""


@dataclass(frozen=True, eq=False)
class Fitted:
    encoder: str
    heads: Heads
    activities: ActivityTables
    homes: PlaceTables
    person: PersonTables

    def as_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}
        for part in _PARTS:
            for name, table in vars(getattr(self, part)).items():
                stored = {"rows": table.rows, "columns": table.columns, "values": table.values.astype(np.float32)}
                arrays |= {f"{part}.{name}.{key}": array for key, array in stored.items()}
        np.savez_compressed(archive := io.BytesIO(), format=_FORMAT, encoder=self.encoder, **arrays)
        return archive.getvalue()


_PARTS = {"heads": Heads, "activities": ActivityTables, "homes": PlaceTables, "person": PersonTables}


@cache
def fitted(file: Path = FILE) -> Fitted:
    with np.load(file, allow_pickle=False) as stored:

        def table(key: str) -> NamedMatrix:
            rows, columns = (tuple(stored[f"{key}.{axis}"].tolist()) for axis in ("rows", "columns"))
            return NamedMatrix(rows, columns, stored[f"{key}.values"].astype(float))

        parts = {part: kind(*(table(f"{part}.{f.name}") for f in fields(kind))) for part, kind in _PARTS.items()}
        return Fitted(str(stored["encoder"]), **parts)
