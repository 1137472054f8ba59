"""The paper's baselines and our ablations. Each is the method with one or two stages replaced."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from coopera.clock import spoken
from coopera.models.base import ClassifierInput, Floats
from coopera.robot.method.fitted import Chances
from coopera.robot.method.memory import Experience, Guess, Inference
from coopera.robot.method.policy import Coopera, Evidence
from coopera.robot.method.recall import CUES
from coopera.robot.method.strangers import activity_of, expected_activities
from coopera.robot.perception.impression import Impression
from coopera.robot.policy import Observation, Offer
from coopera.robot.privileged import Briefing


def _certain(intention: str) -> tuple[Guess, ...]:
    return (Guess(text=intention, probability=1, kept=True),)


def _continuation(thought: Inference) -> str:
    """Describe what the person is seen doing, to stand in for an intention."""
    return f"use the {thought.sight.held} at the {thought.sight.furniture}"


class NoTuning(Coopera):
    """Has the method's perception and memory, but no classifier and no nightly tuning.

    With no classifier to correct them, the recalled hours do best when they are not pulled towards the average.
    """

    classifies = False
    pull_to_average = 0.0


class Unfiltered(NoTuning):
    """Accepts every candidate."""

    def _accept(self, chances: dict[Offer, float]) -> list[Offer]:
        return sorted(chances, key=lambda offer: -chances[offer])


class Prompting(Unfiltered):
    """The vision model writes one intention and its tasks. It learns only through the history in its prompt."""

    infers_traits = False

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return _certain(self._write_intention(now, thought) or _continuation(thought))

    def _propose(self, now: Evidence, thought: Inference) -> dict[str, float]:
        return dict.fromkeys(self._proposer.items(thought, now.observation.home), 0.0)


class Finetuning(Prompting):
    """Tunes the vision model itself on the true intentions and tasks, and recalls no earlier hour."""

    def _past(self, human_id: str) -> list[Experience]:
        return []

    def _tune(self, human_id: str, studied: Sequence[Experience], seed: int) -> dict[str, list[float]]:
        return {"proposer": self._proposer.tune(studied, self._tuning, seed) if studied else []}

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._proposer.save(folder)

    def _load_adapters(self, folder: Path) -> None:
        self._proposer.load(folder)


class Oracle(Coopera):
    """Is told the true intention, which no other policy may know."""

    _intention = _activity = ""

    def reveal(self, briefing: Briefing) -> None:
        self._intention, self._activity = briefing.intention, activity_of(self._known.activities, briefing.intention)

    def _expect(self, seen: Impression, hour: int) -> Chances:
        return {self._activity: 1.0}

    def _evidence(self, observation: Observation) -> Evidence:
        now = super()._evidence(observation)
        same = [(then, share) for then, share in now.recalled if then.activity == self._activity]
        left = 1 - sum(share for _, share in now.recalled) + sum(share for _, share in same)
        return replace(now, recalled=[(then, share / left) for then, share in same])

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return _certain(self._intention)

    def _context(self, now: Evidence, thought: Inference) -> str:
        return super()._context(now, thought.model_copy(update={"intentions": _certain(self._activity)}))


class IntentionAgnostic(Coopera):
    """Goes straight from what it sees to tasks, without inferring an intention."""

    def _expect(self, seen: Impression, hour: int) -> Chances:
        """Ignore the time, so that the expected needs are the train people's with this item at this furniture."""
        return expected_activities(self._known.activities, seen, None)

    def _cues(self, past: Sequence[Experience], seen: Impression, expected: Chances, now: Observation) -> Floats:
        cued = super()._cues(past, seen, expected, now)
        cued[:, CUES.index("activity")] = cued[:, CUES.index("activity")].mean() if past else 0
        return cued

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return _certain(_continuation(thought))


class HumanAgnostic(Coopera):
    """The classifier sees only the time and the candidate."""

    def _classifier_input(self, question: ClassifierInput, hour: int) -> ClassifierInput:
        return ClassifierInput(f"The person is at home at {spoken(hour)}", question.candidates)


class NoTraits(Coopera):
    infers_traits = False


class NoAsking(Coopera):
    asks = False


class NoRecency(Coopera):
    favours_recent = False


class NoRecognition(Coopera):
    recognises = False


class NoContext(Coopera):
    """Recalls no earlier hour."""

    def _evidence(self, observation: Observation) -> Evidence:
        return replace(super()._evidence(observation), recalled=[])


class TrainLast(Coopera):
    """Remembers each hour as the method does, but tunes its classifier only once, after the last day."""

    def _to_study(self, past: list[Experience], day: int, seed: int) -> list[Experience]:
        return past if day == self._episode.days else []

    def _load_adapters(self, folder: Path) -> None:
        if (folder / "tasks").exists():
            super()._load_adapters(folder)
