"""A suite's YAML file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from coopera.editions import EDITIONS, LATEST
from coopera.errors import unknown
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile, shipped
from coopera.home.loading import home_ids
from coopera.human.profile import edition_of
from coopera.paths import data_folder
from coopera.records.settings import PartialSettings, Settings
from coopera.runner.sweep.plan import MAX_RUNS, Axis

RESULTS = data_folder("results")
"""Holds each shipped suite's file, and a folder of the same name with its results."""


class SuiteKeys(Schema):
    """Every other key is a setting of a run."""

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


@dataclass(frozen=True)
class SuiteFile:
    source: YamlFile
    keys: SuiteKeys
    values: dict[str, Any]
    """The settings of a run that it gives."""
    shared: Settings
    """The same, as they are read."""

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
        """Those that it names in place of the people's own."""
        named = self.shared.homes if "homes" in self.values else ()
        return [self.located(name, home_ids(self.edition)) for name in named]

    def located(self, name: str, ids: list[str]) -> str:
        """Look for a person's or a home's file beside the suite's, and else from the working directory."""
        beside = self.source.path.parent / name
        return str(beside.resolve()) if name not in ids and beside.exists() else name


def suite_names() -> list[str]:
    return sorted(file.stem for file in RESULTS.glob("*.yaml"))


def read_suite_file(name: str | Path) -> SuiteFile:
    """Read a shipped suite by its name, or a user's own by its path. No person or home is loaded."""
    source = YamlFile(shipped("suite", str(name), RESULTS))
    keys = source.parse(SuiteKeys)
    for key in source.data.keys() - SuiteKeys.model_fields.keys() - Settings.model_fields.keys():
        raise source.error((key,), unknown("key", str(key), [*SuiteKeys.model_fields, *Settings.model_fields]))
    for one, other in (("humans", "split"), ("types", "type"), ("settings", "setting")):
        if one in source.data and other in source.data:
            raise source.error((other,), f"give {one} or {other}, not both.")
    if not keys.humans and not keys.split:
        raise source.error((), "a suite needs `humans`, or a `split`.")
    values = {key: value for key, value in source.data.items() if key not in SuiteKeys.model_fields}
    values.setdefault("edition", edition_of(keys.humans) or 0)  # a suite is frozen, so it never moves to a new edition
    source.data = {"humans": (), **values}  # else the usual people would be loaded
    shared = source.parse(PartialSettings)
    if shared.played:
        raise source.error(("judge",), "a suite cannot have a player.")
    if keys.split and not EDITIONS[shared.edition].splits:
        raise source.error(("split",), f"edition {shared.edition} has no splits. Add `edition: {LATEST}`.")
    return SuiteFile(source, keys, {key: source.data[key] for key in values}, shared)
