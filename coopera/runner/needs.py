"""Which models a run will load or call, and what they take, worked out before it starts.

The run itself, `doctor`, the dry run and the scheduler all ask here.
"""

from __future__ import annotations

from coopera.editions import EDITIONS
from coopera.env.episode import is_recorded, schedule_days
from coopera.models.roles import Models
from coopera.models.specs import ROLES, is_served
from coopera.records.formats import Cast
from coopera.records.presets import CARDS
from coopera.records.settings import Settings
from coopera.robot.perception.weights import weights
from coopera.robot.registry import requirements

GIGABYTES_OF_A_RUN = 1
_GIGABYTES_BY_ROLE = {"human": 2, "judge": 2, "vision": 3, "classifier": 2, "listener": 2}
_GIGABYTES_BY_ROLE |= {"embedder": 0, "encoder": 1, "agent": 7}
"""The main memory that the cpu preset's models add to a run."""
_GIGABYTES_OF_A_RECORDER = 7
"""The same for the larger model that recorded an edition's days."""


def roles_needed(settings: Settings, cast: Cast) -> list[str]:
    """List the roles whose models the run may call."""
    roles = _always_called(settings, cast)
    if not settings.played and not _recorded_or_model_free(settings, cast):
        roles |= {"human", "embedder"}
    return [role for role in ROLES if role in roles]


def local_models(settings: Settings, cast: Cast) -> dict[str, str]:
    """Give the spec of each model that the run may load into its own process, by role.

    A policy's image encoder has no role, and is listed as `encoder`.
    """
    specs = {role: settings.models[role] for role in roles_needed(settings, cast)}
    if requirements(settings.policy).encoder:
        specs["encoder"] = f"hf/{weights().encoder}"  # with its commit, under which the Hub's cache keeps it
    return {role: spec for role, spec in specs.items() if not is_served(spec)}


def load_models(settings: Settings, cast: Cast, models: Models) -> None:
    """Load the run's models and probe its servers, so that one that fails does so before anything is written.

    The local models that only plan days are left until they are needed, since those days may be in the cache.
    """
    certain = _always_called(settings, cast)
    for role in roles_needed(settings, cast):
        if role in certain or is_served(settings.models[role]):
            getattr(models, role)


def gpus_needed(settings: Settings, cast: Cast) -> int:
    """Count a GPU for each large local model, up to the number that the preset is meant for."""
    large = {spec for role, spec in local_models(settings, cast).items() if role not in ("embedder", "encoder")}
    return min(len(large), CARDS[settings.preset])


def model_gigabytes(settings: Settings, cast: Cast) -> dict[str, int]:
    """Estimate the main memory that each of the run's local models takes, by spec."""
    sizes = {spec: _GIGABYTES_BY_ROLE[role] for role, spec in local_models(settings, cast).items()}
    if (recorder := EDITIONS[settings.edition].recorded_by) in sizes:
        sizes[recorder] = _GIGABYTES_OF_A_RECORDER
    return sizes


def _always_called(settings: Settings, cast: Cast) -> set[str]:
    """Name the roles that are called even if the human's days are in the cache."""
    policy = requirements(settings.policy)
    roles = set(policy.roles_used(settings.second_opinion, remarks=settings.deadline is not None))
    has_verdicts = _all_model_free(cast) or (settings.recorded_verdicts and _recorded_or_model_free(settings, cast))
    if settings.judge == "llm" and policy.offers and not has_verdicts:
        roles |= {"judge", "embedder"}
    if settings.played:  # the embedder matches what the player types to an activity
        roles.add("embedder")
    return roles


def _all_model_free(cast: Cast) -> bool:
    return all(human.profile.model_free for human in cast.humans)


def _recorded_or_model_free(settings: Settings, cast: Cast) -> bool:
    """Tell whether every day can be had without a model."""
    return all(day.human.profile.model_free or is_recorded(day, settings) for day in schedule_days(settings, cast))
