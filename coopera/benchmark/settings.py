"""Everything that decides a run."""

from __future__ import annotations

import re
from typing import Any, Literal

from pydantic import Field, ValidationError, field_validator, model_validator

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.errors import InputError, unknown
from coopera.files import Schema, explain
from coopera.home.tasks import Collaboration
from coopera.models.base import Tuning
from coopera.models.roles import check_spec
from coopera.sim.engines import choose_engine

PRESETS = {
    "cpu": {
        "human": "hf/HuggingFaceTB/SmolLM2-360M-Instruct",
        "judge": "hf/HuggingFaceTB/SmolLM2-360M-Instruct",
        "vision": "hf/HuggingFaceTB/SmolVLM-500M-Instruct",
        "classifier": "hf/HuggingFaceTB/SmolLM2-135M-Instruct",
        "embedder": "hf/sentence-transformers/all-MiniLM-L6-v2",
    },
}


class Settings(Schema):
    """The keys of a --config file, and the keyword arguments of the Gymnasium env."""

    policy: str = "coopera"
    type: Collaboration = 2
    setting: Literal[1] = 1
    days: int = Field(5, ge=1, le=1000)
    hours: tuple[int, int] = (FIRST_HOUR, LAST_HOUR)
    humans: tuple[str, ...] = ("maya",)
    homes: tuple[str, ...] = ("bungalow",)
    seed: int = Field(0, ge=0)
    human_seed: int = Field(0, ge=0)
    preset: str = "cpu"
    models: dict[str, str] = Field(default_factory=dict, validate_default=True)
    """By role. The preset supplies those not given."""
    engine: str = Field("auto", validate_default=True)
    judge: Literal["llm", "none"] = "llm"
    tuning: Tuning = Tuning()

    @property
    def hour_count(self) -> int:
        return self.days * (self.hours[1] - self.hours[0] + 1)

    @field_validator("hours", mode="before")
    @classmethod
    def _read_hours(cls, value: Any) -> Any:
        if isinstance(value, str | int):
            match = re.fullmatch(r"\s*(\d+)\s*(?:[-\u2013]\s*(\d+)\s*)?", str(value))
            if match is None:
                raise ValueError(f"hours must look like 9-21, not {value!r}.")
            return int(match[1]), int(match[2] or match[1])
        return value

    @field_validator("hours")
    @classmethod
    def _within_the_day(cls, hours: tuple[int, int]) -> tuple[int, int]:
        if not FIRST_HOUR <= hours[0] <= hours[1] <= LAST_HOUR:
            raise ValueError(f"hours must run forwards within {FIRST_HOUR}-{LAST_HOUR}, not {hours[0]}-{hours[1]}.")
        return hours

    @field_validator("humans", "homes", mode="before")
    @classmethod
    def _as_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @field_validator("preset")
    @classmethod
    def _known_preset(cls, name: str) -> str:
        if name not in PRESETS:
            raise unknown("preset", name, PRESETS)
        return name

    @field_validator("models")
    @classmethod
    def _with_preset(cls, models: dict[str, str], info: Any) -> dict[str, str]:
        for role, spec in models.items():
            check_spec(role, spec)
        return {**PRESETS[info.data.get("preset", "cpu")], **models}

    @field_validator("engine")
    @classmethod
    def _chosen_engine(cls, name: str) -> str:
        return choose_engine(name)

    @model_validator(mode="after")
    def _fits_the_setting(self) -> Settings:
        if len(self.humans) != 1 or len(self.homes) != 1:
            raise ValueError("setting 1 takes one human and one home.")
        return self


def make_settings(**values: Any) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        raise InputError(explain(error)[1]) from None
