"""The YAML file of a sweep. A suite's file has the same form, but lists no policies."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field

from coopera.editions import DEFAULT_EDITION, EDITIONS
from coopera.errors import unknown
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile, shipped
from coopera.home.loading import home_ids
from coopera.paths import data_folder
from coopera.records.settings import PartialSettings, Settings, implied_edition
from coopera.robot.arguments import Arguments
from coopera.runner.sweep.reservation import Resources

RESULTS = data_folder("results")
"""This folder holds each shipped suite's file, and a folder of the same name with its results."""
MAX_RUNS = 10_000
T = TypeVar("T")
_ONE_OR_THE_OTHER = {"policies": "policy", "types": "type", "settings": "setting", "seeds": "seed", "humans": "split"}
_NOT_IN_A_SUITE = ("policies", "grid", "seeds", *Resources.model_fields)


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_entry(value: object) -> object:
    return value if isinstance(value, dict) else {"policy": value}


Axis = Annotated[tuple[T, ...], BeforeValidator(_listed), Field(min_length=1)]
"""The values that a key takes in turn. A single value may stand without a list."""


class PolicyEntry(Schema):
    """An entry of `policies`. A bare name is short for an entry with only `policy`."""

    policy: str
    label: str | None = Field(default=None, min_length=1, max_length=100, coerce_numbers_to_str=True)
    args: Arguments = Field(default_factory=dict)
    depends_on: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()


class SweepKeys(Resources):
    """The file's own keys. Every other key is a setting that all the runs share."""

    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    name: str | None = Field(default=None, min_length=1, max_length=100, coerce_numbers_to_str=True)
    version: int = Field(default=1, ge=1)
    description: str = Field(default="", max_length=1000)
    humans: Annotated[Axis[str], Field(max_length=MAX_RUNS)] = ()
    split: Literal["train", "dev", "test"] | None = None
    count: int | None = Field(default=None, ge=1, le=MAX_RUNS)
    """How many people there must be."""
    only_recorded: bool = False
    """Whether to refuse a day that a model would have to write."""
    types: Axis[Literal[1, 2]] = ()
    settings: Axis[Literal[1, 2, 3, 4]] = ()
    policies: Axis[Annotated[PolicyEntry, BeforeValidator(_as_entry)]] = ()
    grid: dict[str, Axis[Any]] = Field(default_factory=dict)
    """The values to try for each argument of the policies that are not built in."""
    seeds: Axis[int] = ()


@dataclass(frozen=True)
class SweepFile:
    source: YamlFile
    keys: SweepKeys
    values: dict[str, Any]
    """The settings that all the runs share, as the file gives them."""
    shared: Settings
    """The same settings, checked and with their defaults."""
    is_suite: bool

    @property
    def edition(self) -> int:
        return self.shared.edition

    @property
    def is_shipped(self) -> bool:
        return self.source.path.resolve().parent == RESULTS.resolve()

    @property
    def name(self) -> str:
        return self.keys.name or self.source.path.stem

    @property
    def homes(self) -> list[str]:
        """The homes that the file names in place of the people's own."""
        named = self.shared.homes if "homes" in self.values else ()
        return [self.located(name, home_ids(self.edition)) for name in named]

    def located(self, name: str, ids: list[str]) -> str:
        """Look for a person's or a home's file beside this file first, and then from the working directory."""
        beside = self.source.path.parent / name
        return str(beside.resolve()) if name not in ids and beside.exists() else name


def suite_names() -> list[str]:
    return sorted(file.stem for file in RESULTS.glob("*.yaml"))


def read_suite_file(name: str | Path) -> SweepFile:
    """Read a shipped suite by its name, or a user's own by its path."""
    return read_sweep_file(shipped("suite", str(name), RESULTS), is_suite=True)


def read_sweep_file(path: Path, *, is_suite: bool = False) -> SweepFile:
    """Read and check the file alone. No person, home or policy is loaded."""
    source = YamlFile(path)
    keys = source.parse(SweepKeys)
    _check_keys(source, is_suite=is_suite)
    if is_suite and not keys.humans and not keys.split:
        raise source.error((), "a suite needs `humans`, or a `split`.")
    values = {key: value for key, value in source.data.items() if key not in SweepKeys.model_fields}
    if (edition := implied_edition({**values, "humans": keys.humans})) is None:
        edition = 0 if is_suite else DEFAULT_EDITION  # A suite is frozen, so it never moves on to a newer edition.
    values.setdefault("edition", edition)
    source.data = {"humans": (), **values}  # Without this, the default people would be loaded.
    shared = source.parse(PartialSettings)
    if shared.played:
        raise source.error(("judge",), "a set of runs cannot have a player.")
    if keys.split and not EDITIONS[shared.edition].splits:
        raise source.error(("split",), f"edition {shared.edition} has no splits. Add `edition: {DEFAULT_EDITION}`.")
    return SweepFile(source, keys, {key: source.data[key] for key in values}, shared, is_suite)


def _check_keys(source: YamlFile, *, is_suite: bool) -> None:
    known = [*SweepKeys.model_fields, *Settings.model_fields]
    for key in source.data:
        if key not in known:
            raise source.error((key,), unknown("key", str(key), known))
        if is_suite and key in _NOT_IN_A_SUITE:
            raise source.error((key,), f"{key} is for a sweep. A suite fixes only the people, the days and the rules.")
        if (other := _ONE_OR_THE_OTHER.get(key)) in source.data:
            raise source.error((str(other),), f"give {key} or {other}, not both.")
    if isinstance(source.data.get("args"), list):
        raise source.error(("args",), "args are shared by all runs. To vary one, write `grid: {KEY: [VALUE, VALUE]}`.")
