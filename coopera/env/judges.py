"""Who gives the verdicts: the predicates, a language model, or a person who plays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from coopera.editions import EDITIONS
from coopera.home.model import Home
from coopera.human.judge import LlmJudge
from coopera.human.plans import HourPlan
from coopera.human.profile import Profile
from coopera.human.taste_judge import TasteJudge
from coopera.metrics.counts import predicate_truth
from coopera.models.roles import Models
from coopera.records.formats import Candidate, TaskRecord
from coopera.records.settings import Settings
from coopera.sim.engine import Snapshot
from coopera.sim.execution.executor import Segment


@dataclass(frozen=True)
class Outcome:
    """What a judge is shown, once Fetch has done its errands."""

    plan: HourPlan
    tasks: Sequence[TaskRecord]
    candidates: Sequence[Candidate]
    jpegs: Sequence[bytes]
    trace: Callable[[], tuple[list[Segment], list[Snapshot]]]
    """Fetches the hour's trajectory so far, as `Executor.trace` does."""


Judge = Callable[[Outcome], list[bool]]
"""Says of each candidate whether the human approves."""


def by_predicates(outcome: Outcome) -> list[bool]:
    return [predicate_truth(candidate, outcome.tasks) for candidate in outcome.candidates]


def model_judge(settings: Settings, profile: Profile, home: Home, models: Models) -> LlmJudge | TasteJudge:
    if EDITIONS[settings.edition].tastes:
        return TasteJudge(profile, home, lambda: models.cached("judge"), recorded=settings.recorded_verdicts)
    return LlmJudge(profile, models)


def by_model(judge: LlmJudge | TasteJudge) -> Judge:
    return lambda outcome: judge.verdicts(outcome.plan, [(c.item, c.target) for c in outcome.candidates])
