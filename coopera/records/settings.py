"""The settings of a run, with their defaults and the checks that they fit together."""

from __future__ import annotations

import re
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError, field_validator, model_validator

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.editions import DEFAULT_EDITION, DRIFT_AND_HOUSEHOLD_EDITION, EDITIONS, check_edition
from coopera.errors import InputError, unknown
from coopera.files.reading import Schema, explain
from coopera.home.tasks import Collaboration
from coopera.human.profile import edition_of
from coopera.human.recorded import HOMES, usual_homes, usual_humans
from coopera.models.base import Tuning
from coopera.models.served.server import SERVED_ROLES, Server
from coopera.models.specs import check_spec, is_served
from coopera.records.presets import CLASSIFIER_MODULES, OUTPUT_TUNING, PRESETS, TUNINGS
from coopera.robot.arguments import Arguments
from coopera.robot.registry import DEFAULT_POLICY, requirements
from coopera.robot.remote import MAX_TIMEOUT
from coopera.sim.engine import ENGINES
from coopera.sim.sensors import Sensors

MOST_QUESTIONS = 2
_VARIES = {1: (), 2: ("home",), 3: ("human",), 4: ("human", "home")}
"""What changes from day to day in each of the paper's four settings."""
_UNSEEN_SETTING: dict[str | None, Literal[1, 2, 3]] = {None: 1, "home": 2, "human": 3}


def _usual_questions(given: dict[str, Any]) -> int:
    return EDITIONS[given["edition"]].hour.questions


def _usual_days(given: dict[str, Any]) -> int:
    if given["setting"] <= 2:
        return 5
    return 10 if given["unseen"] else 9


def _usual_humans(given: dict[str, Any]) -> tuple[str, ...]:
    if given["setting"] <= 2 and not given["household"]:
        return usual_humans(given["edition"], 1)
    return usual_humans(given["edition"], 4 if given["unseen"] == "human" else 3)


def _usual_homes(given: dict[str, Any]) -> tuple[str, ...]:
    homes = usual_homes(given["humans"][0], given["edition"]) if given["humans"] else HOMES
    if given["setting"] == 4:
        return homes[:4] if given["unseen"] == "home" else homes[:3]
    return homes[:5] if given["setting"] == 2 else homes[:1]


def usual_models(preset: str, edition: int) -> dict[str, str]:
    """Return a preset's models by role. In the cpu preset, people are played by the model that recorded their days."""
    own = dict.fromkeys(EDITIONS[edition].roles, EDITIONS[edition].recorded_by)
    return PRESETS[preset] | (own if preset == "cpu" else {})


def _usually_recorded(given: dict[str, Any]) -> bool:
    same_model = given["models"]["human"] == usual_models(given["preset"], given["edition"])["human"]
    return same_model and given["human_seed"] == 0 and not given["reactive"] and given["judge"] != "player"


def implied_edition(values: dict[str, Any]) -> int | None:
    """Return the edition of the shipped people whom some settings name, or else the one that has their rules."""
    humans = values.get("humans")
    edition = edition_of(humans if isinstance(humans, list | tuple) else [humans])
    if edition is None and (values.get("drift") or values.get("household")):
        return DRIFT_AND_HOUSEHOLD_EDITION
    return edition


class Settings(Schema):
    """The keys of a --config file, and the keyword arguments of the Gymnasium env."""

    format: Literal[1] = Field(1, exclude=True)
    edition: Annotated[int, AfterValidator(check_edition)] = DEFAULT_EDITION
    """By default it is the `implied_edition` of the other settings, if they have one."""
    policy: str = DEFAULT_POLICY
    args: Arguments = Field(default_factory=dict)
    """Keyword arguments for the policy's constructor."""
    label: str | None = Field(None, min_length=1, max_length=300, coerce_numbers_to_str=True)
    """The policy's name in tables."""
    depends_on: tuple[str, ...] = ()
    """Files and folders, such as weights, that are hashed with the policy's source."""
    call_timeout: float | None = Field(None, gt=0, le=MAX_TIMEOUT)
    """The seconds that an isolated or a served policy has for each call."""
    isolated: bool = Field(default_factory=lambda given: given["call_timeout"] is not None)
    """Whether the policy runs in a child process of its own."""
    type: Collaboration = 2
    unseen: Literal["home", "human"] | None = None
    """Keeps the last home, or the last human, unseen until the last day."""
    setting: Literal[1, 2, 3, 4] = Field(default_factory=lambda given: _UNSEEN_SETTING[given["unseen"]])
    questions: int = Field(default_factory=_usual_questions, ge=0, le=MOST_QUESTIONS)
    """How many questions the policy may ask in an hour."""
    drift: bool = Field(False, exclude_if=not_)
    """Whether the human's tastes and habits change, on a day that is not announced."""
    household: Literal["named", "unnamed"] | None = Field(None, exclude_if=not_)
    """Makes the humans share a home and take turns by the hour. With `unnamed`, the policy is not told who is who."""
    days: int = Field(default_factory=_usual_days, ge=1, le=1000)
    hours: tuple[int, int] = (FIRST_HOUR, LAST_HOUR)
    humans: tuple[str, ...] = Field(default_factory=_usual_humans)
    homes: tuple[str, ...] = Field(default_factory=_usual_homes)
    seed: int = Field(0, ge=0)
    human_seed: int = Field(0, ge=0)
    preset: str = "cpu"
    models: dict[str, str] = Field(default_factory=dict, validate_default=True)
    """The model for each role. The preset supplies those that are not given."""
    second_opinion: bool = Field(default_factory=lambda given: given["models"]["vision"] != PRESETS["cpu"]["vision"])
    """Whether the method also asks the vision model each hour. By default it does, unless that is the cpu preset's."""
    frames: bool = True
    sensors: Sensors = Sensors()
    in_view: bool = Field(True, exclude_if=bool)
    """Whether an observation names what is on the surface before Fetch. Turn it off to use a detector of your own."""
    engine: str = Field("auto", validate_default=True)
    judge: Literal["llm", "none", "player"] = "llm"
    """Who gives the verdicts: a model, the predicates, or the real person who plays in `coopera play`."""
    reactive: bool = False
    feedback: Literal["nightly", "hourly"] = Field(
        default_factory=lambda given: "hourly" if given["reactive"] or given["household"] else "nightly"
    )
    recorded: bool = Field(default_factory=_usually_recorded)
    """Whether to use the shipped recorded days where they exist."""
    donor: str | None = None
    """The run from which `wrong-person` and `train-once` take their adapters."""
    tuning: Tuning = Field(default_factory=dict, validate_default=True)
    """How the nightly training is done. The preset supplies the keys that are not given."""
    servers: dict[str, Server] = Field(default_factory=dict, exclude=True, repr=False)
    """The server for each role. Never stored, since a run folder must not hold a key or say where to send one."""
    token_budget: int | None = Field(None, ge=1, exclude=True)
    """The run stops between hours once it has used so many paid tokens. It is not stored, so the run can go on."""

    def same_run(self, other: Settings) -> bool:
        """Tell whether two settings describe the same run. Its paths and how its policy is hosted may differ."""
        where = {"donor", "depends_on", "isolated", "call_timeout"}
        return self.model_dump(exclude=where) == other.model_dump(exclude=where)

    @property
    def caveat(self) -> str | None:
        """The reason why this run's scores cannot be ranked against other policies', if there is one."""
        return "privileged" if self.sensors.privileged else requirements(self.policy).caveat

    @property
    def played(self) -> bool:
        return self.judge == "player"

    @property
    def follows_robot(self) -> bool:
        """Whether the human's days depend on what the robot does."""
        return self.reactive or self.played

    @property
    def recorded_verdicts(self) -> bool:
        """Whether the verdicts in a recorded day can be used. They can if the judge is the model that gave them."""
        edition = EDITIONS[self.edition]
        return "judge" in edition.roles and self.models["judge"] == edition.recorded_by

    @property
    def deadline(self) -> float | None:
        """The seconds after which an hour's needs fall due, if they ever do."""
        return EDITIONS[self.edition].hour.deadline.get(self.type)

    @property
    def hour_count(self) -> int:
        return self.days * (self.hours[1] - self.hours[0] + 1)

    @model_validator(mode="before")
    @classmethod
    def _with_implied_edition(cls, values: Any) -> Any:
        edition = implied_edition(values) if isinstance(values, dict) else None
        return values if edition is None else {"edition": edition, **values}

    @model_validator(mode="before")
    @classmethod
    def _no_frames_without_an_engine(cls, values: Any) -> Any:
        without = isinstance(values, dict) and values.get("engine") == "none"
        return {"frames": False, **values} if without else values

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

    @field_validator("humans", "homes", "depends_on", mode="before")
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
        return usual_models(info.data.get("preset", "cpu"), info.data.get("edition", DEFAULT_EDITION)) | models

    @field_validator("tuning", mode="before")
    @classmethod
    def _with_presets_tuning(cls, tuning: Any, info: Any) -> Any:
        preset = info.data.get("preset", "cpu")
        classifies = "classifier" in requirements(info.data.get("policy", "")).roles
        if not isinstance(tuning, dict):
            return tuning
        on_output = classifies and tuning.get("modules", CLASSIFIER_MODULES[preset]) == "output"
        return (OUTPUT_TUNING if on_output else TUNINGS[preset]) | tuning

    @field_validator("servers")
    @classmethod
    def _for_served_roles(cls, servers: dict[str, Server]) -> dict[str, Server]:
        for role in servers.keys() - set(SERVED_ROLES):
            raise unknown("role for a server", role, SERVED_ROLES)
        return servers

    @field_validator("engine")
    @classmethod
    def _known_engine(cls, name: str, info: Any) -> str:
        """`auto` is left for the start of an episode to resolve, since that takes an attempt to start Habitat."""
        frames = info.data.get("frames", True)
        if name not in ("auto", "none", *ENGINES):
            raise unknown("engine", name, ("auto", "none", *ENGINES))
        if name == "none" and frames:
            raise ValueError("frames need an engine.")
        return "none" if name == "auto" and not frames else name

    @model_validator(mode="after")
    def _fit_together(self) -> Settings:
        if self.reactive and self.feedback != "hourly":
            raise ValueError("a reactive human gives hourly feedback, not nightly.")
        if self.sensors != Sensors() and not self.frames:
            raise ValueError("sensors need frames.")
        if self.played and (self.setting != 1 or self.recorded):
            raise ValueError("a run with a player must be in setting 1, and cannot use recorded days.")
        if requirements(self.policy).tunes_vision and is_served(self.models["vision"]):
            raise ValueError(f"{self.policy} tunes the vision model, which cannot be done behind a server.")
        if requirements(self.policy).reference and "train" not in EDITIONS[self.edition].splits:
            raise ValueError(
                f"the reference {self.policy} needs people with tastes, and edition {self.edition} has none. "
                f"Name people of a later edition, or give --edition {DEFAULT_EDITION}."
            )
        if self.recorded and (self.reactive or self.human_seed):
            raise ValueError("recorded days need human_seed 0, and a human who is not reactive.")
        if self.drift or self.household:
            self._check_drift_and_household()
        if not self.household:
            self._check_count("human", self.humans)
        self._check_count("home", self.homes)
        if self.unseen and self.days < 2:
            raise ValueError(f"an unseen {self.unseen} needs at least two days.")
        return self

    def _check_count(self, kind: str, names: tuple[str, ...]) -> None:
        """Check that there are as many humans, or homes, as the setting takes."""
        if kind in _VARIES[self.setting]:
            if len(names) < 2:
                raise ValueError(f"setting {self.setting} takes two or more {kind}s. Give --{kind} for each.")
            return
        varying = " or ".join(str(setting) for setting, kinds in _VARIES.items() if kind in kinds)
        if len(names) != 1:
            raise ValueError(f"setting {self.setting} takes one {kind}. For several, use setting {varying}.")
        if self.unseen == kind:
            raise ValueError(f"an unseen {kind} needs setting {varying}.")

    def _check_drift_and_household(self) -> None:
        name, edition = "drift" if self.drift else "household", DRIFT_AND_HOUSEHOLD_EDITION
        if self.edition != edition:
            raise ValueError(
                f"drift and households are part of edition {edition}, and not of edition {self.edition}. "
                f"Name people of edition {edition}, or give --edition {edition}."
            )
        if self.type != 2 or self.setting != 1 or self.unseen or self.follows_robot:
            raise ValueError(f"{name} takes type 2 and setting 1, and simulated humans who are not reactive.")
        if self.drift and self.household:
            raise ValueError("give drift or household, not both.")
        if self.household and len(self.humans) < 2:
            raise ValueError("a household takes two or more humans. Give --human for each.")
        if self.household and self.feedback != "hourly":
            raise ValueError("in a household each person gives feedback after their own hour, not nightly.")


class PartialSettings(Settings):
    """The settings of a --config file by itself. They need not fit together until the flags have been added."""

    @classmethod
    def _known_engine(cls, name: str, info: Any) -> str:
        return name

    @model_validator(mode="after")
    def _fit_together(self) -> PartialSettings:
        return self


def make_settings(**values: Any) -> Settings:
    """Fill in the defaults and check the values. A mistake raises an InputError that names the setting."""
    try:
        return Settings(**values)
    except ValidationError as error:
        raise InputError(explain(error)[1]) from None
