"""The paper's baselines and ablations, each the method with a stage or two replaced."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from coopera.models.base import Question
from coopera.robot.method import filters
from coopera.robot.method.memory import Experience, Guess, Inference, InferenceContext, Precedent
from coopera.robot.method.policy import Coopera
from coopera.robot.method.recall import RecallQuery
from coopera.robot.policy import HomeView
from coopera.robot.privileged import Briefing


def _certain(intention: str) -> tuple[Guess, ...]:
    return (Guess(text=intention, probability=1, kept=True),)


def _continuation(now: InferenceContext) -> str:
    return f"use the {now.thought.sight.held} at the {now.thought.sight.furniture}"


class Prompting(Coopera):
    """One intention and one list of tasks, all accepted. It learns only through the history in its prompt."""

    adapters, infers_traits = (), False

    def _infer(self, now: InferenceContext) -> tuple[Guess, ...]:
        return _certain((self._proposer.intentions(now, count=1) or [_continuation(now)])[0])

    def _propose(self, thought: Inference, home: HomeView, advice: str) -> list[str]:
        return self._proposer.items(thought, home, advice)


class Finetuning(Prompting):
    """The proposer itself is tuned on the true intentions and tasks."""

    def _recall(self, human_id: str, cue: RecallQuery) -> tuple[Precedent, ...]:
        return ()

    def _tune(self, studied: Sequence[Experience], seed: int) -> dict[str, list[float]]:
        return {"proposer": self._proposer.tune(studied, self._tuning, seed)}

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._proposer.save(folder)

    def _load_adapters(self, folder: Path) -> None:
        self._proposer.load(folder)


class Oracle(Coopera):
    """Is given the true intention, which no other policy can have."""

    adapters = (filters.TASKS,)
    _intention = ""

    def reveal(self, briefing: Briefing) -> None:
        self._intention = briefing.intention

    def _recall(self, human_id: str, cue: RecallQuery) -> tuple[Precedent, ...]:
        return super()._recall(human_id, replace(cue, intention=self._intention))

    def _infer(self, now: InferenceContext) -> tuple[Guess, ...]:
        return _certain(self._intention)


class Unfiltered(Coopera):
    """Every candidate is accepted."""

    adapters = ()


class IntentionAgnostic(Coopera):
    """Goes from what it sees straight to tasks."""

    adapters = (filters.TASKS,)

    def _infer(self, now: InferenceContext) -> tuple[Guess, ...]:
        return _certain(_continuation(now))


class HumanAgnostic(Coopera):
    """The classifiers see only the time and the candidate."""

    def _classifier_input(self, adapter: str, question: Question, hour: int) -> Question:
        return replace(question, context=filters.by_time_alone(adapter, hour), prior_logits=())


class NoTraits(Coopera):
    infers_traits = False


class NoContext(Coopera):
    """Recalls no earlier hour."""

    def _recall(self, human_id: str, cue: RecallQuery) -> tuple[Precedent, ...]:
        return ()


class TrainLast(Coopera):
    """Remembers as it goes, but is tuned only after the last day, on all the days."""

    def _to_study(self, day: int, seed: int) -> list[Experience]:
        return self._memory.experiences if day == self._episode.days else []

    def _load_adapters(self, folder: Path) -> None:
        if any((folder / adapter).exists() for adapter in self.adapters):
            super()._load_adapters(folder)
