"""The paper's baselines and our ablations. Each is the method with one or two stages replaced."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from coopera.robot.method.assistant import Assistant, Evidence
from coopera.robot.method.filters import Situation
from coopera.robot.method.intentions import activity_of, known_like
from coopera.robot.method.memory import Experience, Guess, Inference, Note
from coopera.robot.method.policy import Coopera
from coopera.robot.perception.impression import Chances, Impression
from coopera.robot.policy import Notes, Offer
from coopera.robot.privileged import Briefing
from coopera.robot.recalling import Recalling

_PROPOSED = 20


def _certain(intention: str) -> tuple[Guess, ...]:
    return (Guess(text=intention, probability=1, kept=True),)


def _continuation(thought: Inference) -> str:
    """Describe what the person is seen doing, to stand in for an intention."""
    return f"use the {thought.sight.held} at the {thought.sight.furniture}"


class NoTuning(Coopera):
    """Has no nights, so its adapter stays as meta-training left it, and it infers no profile. It keeps its notes."""

    def _night(self, day: int, human_id: str) -> Notes:
        return Notes()


class Unfiltered(Assistant):
    """Accepts the likeliest proposals without asking the classifier."""

    drives = False

    def _list(self) -> list[Offer]:
        return list(self._chances)[:_PROPOSED]


class Prompting(Unfiltered, Recalling):
    """The vision model writes one intention and its tasks. It learns only through the history in its prompt."""

    infers_traits = False

    def _reconsider(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return _certain(self._write_intention(now, thought) or _continuation(thought))

    def _filter(self, now: Evidence, thought: Inference) -> Chances:
        return dict.fromkeys(self._proposer.items(thought, now.observation.home), 0.5)


class Finetuning(Prompting):
    """Tunes the vision model itself on the true intentions and tasks, and recalls no earlier hour."""

    def _notes_on(self, human_id: str) -> list[Note]:
        return []

    def _tune(self, human_id: str, studied: Sequence[Experience], seed: int) -> Notes:
        return Notes("", {"loss_by_epoch": {"proposer": self._proposer.tune(studied, self._tuning, seed)}})

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._proposer.save(folder)

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._proposer.load(folder)


class Oracle(Coopera):
    """Is told the true intention, which no other policy may know."""

    def reveal(self, briefing: Briefing) -> None:
        self._told = briefing

    def _reconsider(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        held = self._told.occasion.first.item if self._told.occasion else thought.sight.held
        return _certain(activity_of(self._known, now.notes, self._told.intention, [held], thought.sight.furniture))

    def explain(self) -> Notes:
        return replace(self._notes, summary=self._told.intention) if "sight" in self._notes.details else self._notes


class IntentionAgnostic(Coopera):
    """Goes straight from what it sees to tasks, without inferring an intention."""

    def _reconsider(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return _certain(_continuation(thought))

    def _like(self, intention: str, seen: Impression) -> Chances:
        return known_like(self._known, "", seen)

    def _situation(self, *arguments: Any) -> Situation:
        return replace(super()._situation(*arguments), intention="", before={})


class HumanAgnostic(Coopera):
    """The classifier sees only the time and the candidate, and its prior is the same in every hour."""

    def _like(self, intention: str, seen: Impression) -> Chances:
        return known_like(self._known, "", Impression())

    def _situation(self, human_id: str, thought: Inference, *_: Any) -> Situation:
        return Situation(thought.own_day, thought.hour)


class NoTraits(Coopera):
    infers_traits = False


class NoAsking(Coopera):
    asks = False


class NoHearing(Coopera):
    hears = False


class NoDriving(Coopera):
    drives = False


class NoRecency(Coopera):
    favours_recent = False


class NoRecognition(Coopera):
    recognises = False


class NoContext(Coopera):
    """Infers the intention without its notes on earlier hours, and tells the classifier nothing of the hour before."""

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        return super()._infer(replace(now, notes=[], theirs=now.theirs[:0]), thought)

    def _precedents(self, now: Evidence, thought: Inference) -> tuple[()]:
        return ()

    def _situation(self, *arguments: Any) -> Situation:
        return replace(super()._situation(*arguments), before={})


class TrainLast(Coopera):
    """Keeps notes as the method does, but tunes its classifier only once, after the last day."""

    def _to_study(self, past: list[Experience], day: int, seed: int) -> list[Experience]:
        return past if day == self._episode.days else []
