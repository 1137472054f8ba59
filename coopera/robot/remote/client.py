"""The `Policy` that stands in for one that runs elsewhere."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, TypeVar

from coopera.errors import CooperaError
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy, Question, report_usage
from coopera.robot.remote.protocol import (
    Act,
    Acted,
    Call,
    Learn,
    ReplayedAct,
    Reply,
    Seen,
    Start,
    Started,
    read_message,
)
from coopera.robot.skills import Skill

R = TypeVar("R", bound=Reply)
_START_UP_SECONDS = 20
"""`start` gets this much longer, since Python itself may have to start."""


class RemotePolicy(Policy, ABC):
    """Turns each call into a message. A subclass sends the message, and implements `save` and `load`."""

    def __init__(self, arguments: Mapping[str, Any], timeout: float, *, frames: bool) -> None:
        self.seed = 0
        """The seed that goes with the next call."""
        self.saves = False
        """Whether the policy has `save` and `load`. This is known once it has started."""
        self.loaded: LoadedFiles | None = None
        """The files that the policy has loaded. It stays None if a server does not say."""
        self._arguments, self._timeout, self._frames, self._notes = dict(arguments), timeout, frames, Notes()

    def start(self, episode: Episode) -> None:
        timeout = self._timeout + _START_UP_SECONDS
        message = Start(seed=self.seed, timeout=timeout, episode=episode, args=self._arguments, frames=self._frames)
        self.saves = self._ask("start", message, Started).saves

    def act(self, observation: Observation) -> list[Offer] | Question | Skill:
        return self._ask("act", Act(**self._call(), observation=Seen.of(observation)), Acted).action

    def learn(self, feedback: Feedback) -> None:
        self._ask("learn", Learn(**self._call(), feedback=feedback), Reply)

    def explain(self) -> Notes:
        return self._notes

    def replay(self, observation: Observation, notes: Notes) -> None:
        self._ask("replay", ReplayedAct(**self._call(), observation=Seen.of(observation), notes=notes), Reply)

    @abstractmethod
    def close(self) -> None:
        """End the episode. This never raises."""

    @abstractmethod
    def _send(self, call: str, message: bytes, timeout: float) -> bytes:
        """Return the reply, or raise a CooperaError that says why there is none."""

    def _call(self) -> dict[str, Any]:
        return {"seed": self.seed, "timeout": self._timeout}

    def _ask(self, call: str, message: Call, kind: type[R]) -> R:
        content = self._send(call, message.model_dump_json().encode(), message.timeout)
        try:
            reply = read_message(kind, content)
        except ValueError as error:
            raise unusable(call, error) from None
        self._notes = reply.notes or Notes()
        self.loaded = reply.loaded or self.loaded
        if reply.usage:
            report_usage(**dict(reply.usage))
        return reply


def unusable(call: str, cause: object) -> CooperaError:
    return CooperaError(f"The policy's reply to {call} cannot be used: {cause}")


def too_slow(call: str, timeout: float) -> CooperaError:
    return CooperaError(f"The policy did not answer {call} within {timeout:g} s. --call-timeout gives it longer.")
