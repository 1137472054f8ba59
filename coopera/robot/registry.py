"""The built-in policies, and what each one needs.

No other module knows a policy by its name. This module imports none of them, so it loads quickly.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

DEFAULT_POLICY = "coopera"
IMAGE_ENCODER = "google/siglip-base-patch16-224"


@dataclass(frozen=True)
class Donation:
    """Names the policy from whose run another one borrows, and whether that run had the same humans."""

    policy: str
    same_humans: bool


@dataclass(frozen=True)
class Requirements:
    """What a policy needs. One with `roles` is constructed with the models, the tuning, and its donor if any."""

    entry_point: str = ""
    """The policy's class as `module:Class`, within coopera.robot."""
    group: Literal["The method", "Rivals", "Baselines", "Agents", "Ablations", "Controls", "References"] = "Controls"
    roles: tuple[str, ...] = ()
    frames: bool = False
    """Whether it needs the camera's frames."""
    encoder: str = ""
    """An image encoder that it loads itself. It is not a role that users set, since fitted weights suit only this one.
    """
    images: int = 1
    """How many images that encoder reads in an hour."""
    fitted: str = ""
    """A pattern for its files of fitted weights, within coopera/robot. They are part of its hash."""
    privileged: bool = False
    """Whether its class is `Privileged`."""
    trained: bool = False
    """Whether it is also constructed with the hours of generated train people, to which it fits itself."""
    donor: Donation | None = None
    offers: bool = True
    takes_arguments: bool = False
    """Whether it is constructed with the models and `--arg`, and not with the tuning."""
    command: str = ""
    """If it is driven from outside the run, the command that alone can start or continue its runs."""
    writes: bool = False
    """Whether it always needs the vision model. Other policies use that model only for a second opinion."""
    has_nights: bool = True
    """Whether it tunes its classifier, if it has one."""
    tunes_vision: bool = False
    """Whether it changes the vision model's weights, which it cannot do behind a server."""
    hears: bool = True
    """Whether a policy with a classifier also has the listener and the embedder read the person's remarks."""
    made_for: Literal["questions", "drift", "household", "deadline"] | None = None
    """The setting for which it is a reference or an ablation. Only the suites with that setting ship its result."""

    def roles_used(self, second_opinion: bool, *, remarks: bool) -> tuple[str, ...]:
        """`remarks` says whether people make any in the run's edition."""
        always = tuple(role for role in self.roles if role != "vision" or self.writes or second_opinion)
        return (*always, "listener", "embedder") if remarks and self.hears and "classifier" in always else always

    @property
    def reference(self) -> bool:
        """Whether it is a reference, which needs people with tastes and is given the train people's hours."""
        return self.group == "References"

    @property
    def separable(self) -> bool:
        """Whether it can run in a process of its own, because it needs no models, briefing or donor from the run."""
        return not (self.roles or self.privileged or self.donor)

    @property
    def caveat(self) -> str | None:
        """The label that is shown beside its scores if they are not comparable with other policies' scores."""
        if self.privileged:
            return "privileged"
        return "in-sample" if self.donor and self.donor.same_humans else None


_METHOD = Requirements(
    group="The method",
    roles=("vision", "classifier"),
    frames=True,
    encoder=IMAGE_ENCODER,
    images=3,
    fitted="fitted/[mp]*.npz",
)
_BASELINE, _ABLATION = replace(_METHOD, group="Baselines"), replace(_METHOD, group="Ablations")
_CONTROL, _NO_FILTER = replace(_METHOD, group="Controls"), replace(_BASELINE, roles=("vision",))
_RIVAL = replace(_NO_FILTER, group="Rivals")
_REFERENCE = Requirements(group="References", privileged=True)


def _like(base: Requirements, entry_point: str, **differences: object) -> Requirements:
    return replace(base, entry_point=entry_point, **differences)  # type: ignore[arg-type]


BUILT_IN = {
    "coopera": _like(_METHOD, "method.policy:Coopera"),
    "experience": _like(_METHOD, "experience:ExperienceInduction", roles=("vision", "embedder"), writes=True),
    "memory": _like(_RIVAL, "recalling:Recalling"),
    "trees": _like(_RIVAL, "boosted.rival:Trees", trained=True),
    "prompting": _like(_NO_FILTER, "baselines:Prompting", writes=True),
    "finetuning": _like(_NO_FILTER, "baselines:Finetuning", writes=True, tunes_vision=True),
    "oracle": _like(_BASELINE, "baselines:Oracle", privileged=True),
    "unfiltered": _like(_NO_FILTER, "baselines:Unfiltered"),
    "intention-agnostic": _like(_BASELINE, "baselines:IntentionAgnostic"),
    "human-agnostic": _like(_BASELINE, "baselines:HumanAgnostic"),
    "agent": Requirements("agent.policy:Agent", "Agents", roles=("agent",), takes_arguments=True),
    "mcp": Requirements("agent.outside:Outside", "Agents", command="mcp"),
    "no-tuning": _like(_ABLATION, "baselines:NoTuning", has_nights=False),
    "no-traits": _like(_ABLATION, "baselines:NoTraits"),
    "no-context": _like(_ABLATION, "baselines:NoContext"),
    "no-asking": _like(_ABLATION, "baselines:NoAsking", made_for="questions"),
    "no-hearing": _like(_ABLATION, "baselines:NoHearing", made_for="deadline", hears=False),
    "no-driving": _like(_ABLATION, "baselines:NoDriving", made_for="deadline"),
    "no-recency": _like(_ABLATION, "baselines:NoRecency", made_for="drift"),
    "no-recognition": _like(_ABLATION, "baselines:NoRecognition", made_for="household"),
    "train-last": _like(_ABLATION, "baselines:TrainLast"),
    "train-once": _like(_ABLATION, "controls:TrainOnce", donor=Donation("train-last", True)),
    "idle": Requirements("model_free:Idle", offers=False),
    "random": Requirements("model_free:Random"),
    "yesterday": Requirements("model_free:Yesterday"),
    "habit": Requirements("model_free:Habit"),
    "lookalike": Requirements("model_free:Lookalike", frames=True),
    "linear": Requirements("linear:Linear", frames=True, encoder=IMAGE_ENCODER, fitted="fitted/linear-*.npz"),
    "frozen": _like(_CONTROL, "controls:Frozen", has_nights=False),
    "blind": _like(_CONTROL, "controls:Blind", frames=False, encoder=""),
    "wrong-person": _like(_CONTROL, "controls:WrongPerson", donor=Donation("coopera", False)),
    "stranger": _like(_REFERENCE, "references:Stranger"),
    "recall": _like(_REFERENCE, "references:Recall"),
    "recall-asking": _like(_REFERENCE, "references:Asking", made_for="questions"),
    "recall-always-asking": _like(_REFERENCE, "references:AlwaysAsking", made_for="questions"),
    "recall-recent": _like(_REFERENCE, "references:RecentRecall", made_for="drift"),
    "deaf": _like(_REFERENCE, "boosted.policies:Deaf", made_for="deadline"),
    "keywords": _like(_REFERENCE, "boosted.policies:Keywords", made_for="deadline"),
    "understanding": _like(_REFERENCE, "boosted.policies:Understanding", made_for="deadline"),
    "ceiling": _like(_REFERENCE, "references:Ceiling"),
    "forgetful": _like(_REFERENCE, "references:Forgetful", made_for="deadline"),
}
DESCRIPTIONS = {
    "coopera": "This is the method. It infers the intention, proposes items, and filters them with a tuned model.",
    "experience": "It tunes no weights. Each night a model turns the day's errors into rules for later hours.",
    "memory": "It sees as the method does, and offers what the person needed in similar hours. It tunes nothing.",
    "trees": "It sees as the method does, and scores each item with boosted trees over counts of earlier hours.",
    "prompting": "A vision model writes the intention and its tasks, with similar earlier hours in its prompt.",
    "finetuning": "A vision model writes the intention and its tasks, and is tuned each night on the true ones.",
    "oracle": "This is the method, told the true intention.",
    "unfiltered": "This is the method without its classifier, so it accepts the likeliest proposals.",
    "intention-agnostic": "This is the method, going straight from what it sees to tasks, with no intention.",
    "human-agnostic": "This is the method with a classifier that sees only the time and the candidate.",
    "agent": "A language model plays each hour by calling tools.",
    "mcp": "An outside agent plays each hour through the Model Context Protocol.",
    "no-tuning": "This is the method without its nights, so its classifier is never tuned to the person.",
    "no-traits": "This is the method without inferring the person's traits and likes.",
    "no-context": "This is the method without the person's routine and the hour before.",
    "no-asking": "This is the method without questions.",
    "no-hearing": "This is the method, taking no notice of what the person says.",
    "no-driving": "This is the method, leaving its offers to the built-in searcher.",
    "no-recency": "This is the method, giving old hours as much weight as recent ones.",
    "no-recognition": "This is the method without telling housemates apart.",
    "train-last": "This is the method, tuned only after the last day.",
    "train-once": "It replays every day with what train-last had learnt from those same days.",
    "idle": "It offers nothing.",
    "random": "It offers random items of the home.",
    "yesterday": "It offers what the person needed at this hour on their most recent day.",
    "habit": "It offers what the person most often needed around this time of day.",
    "lookalike": "It offers what the person needed in the earlier hour whose frames look most alike.",
    "linear": "It offers what a ridge regression on a frozen image encoder's features predicts.",
    "frozen": "This is the method, learning nothing from feedback.",
    "blind": "This is the method without frames.",
    "wrong-person": "This is the method with what it had learnt about another person.",
    "stranger": "It is told the activity, and offers what other people need in it. It shows what recognition gives.",
    "recall": "It is told the activity, and remembers the person's earlier hours of it. It shows what memory gives.",
    "recall-asking": "This is recall, asking a question when the answer is worth more than its cost.",
    "recall-always-asking": "This is recall, asking every question that it may.",
    "recall-recent": "This is recall, giving old hours less weight.",
    "deaf": "It is told the activity and learns the person, but ignores remarks. It shows what knowing them gives.",
    "keywords": "This is deaf, also learning from the words of remarks. It shows what matching words gives.",
    "understanding": "This is deaf, also told what each remark means. It shows what language gives.",
    "ceiling": "It is told the person's tastes and circumstances, and where things are. This is all that can be known.",
    "forgetful": "It knows the needs as ceiling does, but not where things are. It shows what searching costs.",
}
"""What a leaderboard says about each built-in policy."""


def requirements(policy: str) -> Requirements:
    """Return a built-in policy's requirements. A user's own policy has none."""
    return BUILT_IN.get(policy, Requirements())


def takes_arguments(policy: str) -> bool:
    return policy not in BUILT_IN or BUILT_IN[policy].takes_arguments
