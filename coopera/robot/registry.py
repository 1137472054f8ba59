"""The built-in policies, and what each needs. No other module knows one by name, and this one imports none."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

DEFAULT_POLICY = "coopera"
IMAGE_ENCODER = "google/siglip-base-patch16-224"


@dataclass(frozen=True)
class Donation:
    """A policy takes what the run of another policy has learnt, about other humans or about the same ones."""

    policy: str
    same_humans: bool


@dataclass(frozen=True)
class Requirements:
    """A policy that has `roles` is constructed with the models and the tuning, and then with its donor if any."""

    entry_point: str = ""
    """`module:Class`, within coopera.robot."""
    group: Literal["The method", "Baselines", "Ablations", "Controls", "References"] = "Controls"
    roles: tuple[str, ...] = ()
    frames: bool = False
    """Whether it cannot run without them."""
    encoder: str = ""
    """An image encoder that it loads itself. This has no role, since weights that were fitted to it fit no other."""
    fitted: str = ""
    """The files of such weights, as a pattern within coopera/robot. They count in its hash."""
    privileged: bool = False
    """Whether its class is `Privileged`."""
    donor: Donation | None = None
    offers: bool = True
    writes: bool = False
    """Whether it cannot do without the vision model. The others ask that only for a second opinion."""
    learning: Literal["nothing", "classifiers", "classifiers once", "proposer", "rules"] = "nothing"
    """What its models work on at night."""
    made_for: Literal["questions", "drift", "household"] | None = None
    """The setting that it is a reference or an ablation for. Only the suites that have it ship its result."""

    def roles_used(self, second_opinion: bool) -> tuple[str, ...]:
        return tuple(role for role in self.roles if role != "vision" or self.writes or second_opinion)

    @property
    def reference(self) -> bool:
        """Whether it needs people with tastes, and is constructed with the training people's hours."""
        return self.group == "References"

    @property
    def separable(self) -> bool:
        """Whether it needs nothing from the run's process, such as its models, and so can be isolated from it."""
        return not (self.roles or self.privileged or self.donor)

    @property
    def caveat(self) -> str | None:
        """The mark that its scores carry wherever they are shown."""
        return "privileged" if self.privileged else "in-sample" if self.donor and self.donor.same_humans else None


_METHOD = Requirements(
    group="The method",
    roles=("vision", "classifier"),
    frames=True,
    encoder=IMAGE_ENCODER,
    fitted="fitted/method.npz",
    learning="classifiers",
)
_BASELINE, _ABLATION = replace(_METHOD, group="Baselines"), replace(_METHOD, group="Ablations")
_CONTROL, _NO_FILTER = replace(_METHOD, group="Controls"), replace(_BASELINE, roles=("vision",), learning="nothing")


def _like(base: Requirements, entry_point: str, **differences: object) -> Requirements:
    return replace(base, entry_point=entry_point, **differences)  # type: ignore[arg-type]


BUILT_IN = {
    "coopera": _like(_METHOD, "method.policy:Coopera"),
    "experience": _like(
        _METHOD, "experience:ExperienceInduction", roles=("vision", "embedder"), writes=True, learning="rules"
    ),
    "prompting": _like(_NO_FILTER, "baselines:Prompting", writes=True),
    "finetuning": _like(_NO_FILTER, "baselines:Finetuning", writes=True, learning="proposer"),
    "oracle": _like(_BASELINE, "baselines:Oracle", privileged=True),
    "unfiltered": _like(_NO_FILTER, "baselines:Unfiltered"),
    "intention-agnostic": _like(_BASELINE, "baselines:IntentionAgnostic"),
    "human-agnostic": _like(_BASELINE, "baselines:HumanAgnostic"),
    "no-tuning": _like(_ABLATION, "baselines:NoTuning", roles=("vision",), learning="nothing"),
    "no-traits": _like(_ABLATION, "baselines:NoTraits"),
    "no-context": _like(_ABLATION, "baselines:NoContext"),
    "no-asking": _like(_ABLATION, "baselines:NoAsking", made_for="questions"),
    "no-recency": _like(_ABLATION, "baselines:NoRecency", made_for="drift"),
    "no-recognition": _like(_ABLATION, "baselines:NoRecognition", made_for="household"),
    "train-last": _like(_ABLATION, "baselines:TrainLast", learning="classifiers once"),
    "train-once": _like(_ABLATION, "controls:TrainOnce", learning="nothing", donor=Donation("train-last", True)),
    "idle": Requirements("model_free:Idle", offers=False),
    "random": Requirements("model_free:Random"),
    "yesterday": Requirements("model_free:Yesterday"),
    "habit": Requirements("model_free:Habit"),
    "lookalike": Requirements("model_free:Lookalike", frames=True),
    "linear": Requirements("linear:Linear", frames=True, encoder=IMAGE_ENCODER, fitted="fitted/linear-*.npz"),
    "frozen": _like(_CONTROL, "controls:Frozen", roles=("vision",), learning="nothing"),
    "blind": _like(_CONTROL, "controls:Blind", frames=False, encoder=""),
    "wrong-person": _like(_CONTROL, "controls:WrongPerson", learning="nothing", donor=Donation("coopera", False)),
    "stranger": Requirements("references:Stranger", "References", privileged=True),
    "recall": Requirements("references:Recall", "References", privileged=True),
    "recall-asking": Requirements("references:Asking", "References", privileged=True, made_for="questions"),
    "recall-always-asking": Requirements(
        "references:AlwaysAsking", "References", privileged=True, made_for="questions"
    ),
    "recall-recent": Requirements("references:RecentRecall", "References", privileged=True, made_for="drift"),
    "ceiling": Requirements("references:Ceiling", "References", privileged=True),
}


def requirements(policy: str) -> Requirements:
    """Return a built-in policy's entry. A user's own policy asks for nothing."""
    return BUILT_IN.get(policy, Requirements())
