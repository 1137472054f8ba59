"""What the method has learnt from the train people. scripts/recording/fit_method.py writes the file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coopera.models.base import Floats, MetaTrained
from coopera.robot.array_file import as_bytes, read_arrays
from coopera.robot.perception.impression import Chances

FILE = Path(__file__).parents[1] / "fitted" / "method.npz"


@dataclass(frozen=True, eq=False)
class NamedMatrix:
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

    def with_columns(self, names: Sequence[str]) -> Floats:
        """Return the values in these columns. A name that is not a column gets zeros."""
        numbers = {name: number for number, name in enumerate(self.columns)}
        return np.pad(self.values, ((0, 0), (0, 1)))[:, [numbers.get(name, -1) for name in names]]

    def by_row(self, values: Floats) -> Chances:
        return dict(zip(self.rows, values.tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Population:
    """The train people of one edition. Each table has a row for each activity, named as in "watch a film"."""

    keys: tuple[str, ...]
    """The name that the edition's data has for each activity, such as "watching a film"."""
    groups: tuple[str, ...]
    kinds: tuple[str, ...]
    """Each activity's narrow and wide category, such as television and leisure."""
    phrases: tuple[str, ...]
    """The ways in which feedback begins to name each activity, one to a line."""
    announcements: tuple[str, ...]
    """The things that people say as they begin each activity, one to a line."""
    by_time: NamedMatrix
    """The activity's share of each hour of a weekday or a weekend day."""
    held: NamedMatrix
    furniture: NamedMatrix
    """Each item's chance of being in the person's hand, and each piece of furniture's of being where they are."""
    tidied: NamedMatrix
    needed: NamedMatrix
    approved: NamedMatrix
    """Each item's chance of being needed in type 1, of being needed in type 2, and of being approved of."""

    @property
    def activities(self) -> tuple[str, ...]:
        return self.by_time.rows

    def kinds_of(self, activities: Chances) -> Chances:
        """Sum some activities' chances by their kind. One that the train people lack is taken to be leisure."""
        kinds, totals = dict(zip(self.activities, self.kinds, strict=True)), defaultdict[str, float](float)
        for name, chance in activities.items():
            totals[kinds.get(name, "leisure")] += chance
        return totals

    def needs(self, collaboration: int) -> NamedMatrix:
        return self.tidied if collaboration == 1 else self.needed


@dataclass(frozen=True, eq=False)
class Layouts:
    """Where each of some train people keeps each item in each shipped home."""

    items: tuple[str, ...]
    groups: tuple[str, ...]
    """The kind of thing that each item is, such as tableware. People keep things of one kind together."""
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    """The name and the class of each surface. The first is "", and stands for an item that a home lacks."""
    surfaces: NDArray[np.int16]
    """An index into those, shaped (homes, people, items)."""
    own_homes: NDArray[np.int16]
    """The number of the home in which each person lives."""

    @cache  # noqa: B019 (There is one instance, which lives as long as the process.)
    def home_like(self, surfaces: Sequence[str]) -> int:
        """Return the number of the shipped home whose classes of surface differ least from these."""
        shipped = ({self.kinds[n] for n in np.unique(home) if n} for home in self.surfaces)
        return int(np.argmin([len(classes ^ set(surfaces)) for classes in shipped]))


@dataclass(frozen=True, eq=False)
class Fitted:
    untimed: Population
    timed: Population
    """The people of edition 1, who also stand in for those of edition 0, and the people of edition 2."""
    intention_weights: Floats
    """The weight of each cue from which the intention is inferred."""
    traits: NamedMatrix
    """A linear regression for each trait, on what a person did and needed. The column "" is the intercept."""
    layouts: Layouts
    classifier: MetaTrained
    verdict_weights: Floats
    """How much a verdict on each of the classifier's items counts at night, beside a need."""
    fading: Floats
    """An hour's weight at night is multiplied by this for each day of its age, without a deadline and with one."""

    def as_bytes(self) -> bytes:
        return as_bytes(self)


@cache
def fitted(file: Path = FILE) -> Fitted:
    return read_arrays(Fitted, file)
