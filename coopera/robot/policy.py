"""The interface that a robot policy implements, and what passes through it."""

from __future__ import annotations

import operator
import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

UNNAMED = "someone"
"""The `human_id` of everyone in a household whose names are hidden."""


@dataclass(frozen=True)
class Offer:
    """A candidate that the policy names. Fetch executes the accepted ones, in order.

    `item` is free text, grounded to the home's classes by name or synonym. In type 1, `target` names the
    furniture to put it on; type 2 brings the item to the human and takes no target.
    """

    item: str
    target: str | None = None
    accept: bool = True


@dataclass(frozen=True)
class Question:
    """Asks whether the human needs an item this hour, or which of two. `act` may return one in place of offers."""

    item: str
    other: str | None = None

    @property
    def items(self) -> tuple[str, ...]:
        return (self.item,) if self.other is None else (self.item, self.other)


@dataclass(frozen=True)
class HomeView:
    """What a robot knows of its home: names, sorted, without repeats."""

    rooms: tuple[str, ...]
    furniture: tuple[str, ...]
    item_classes: tuple[str, ...]
    surfaces: tuple[str, ...] = ()
    """The furniture that things can be put on."""


@dataclass(frozen=True, eq=False)
class Observation:
    day: int
    """From 1."""
    hour: int
    """From 9 to 21."""
    frames: NDArray[np.uint8]
    """Five RGB frames of the hour's first task, usually shaped (5, 768, 1024, 3). A run without frames has none."""
    hint: str
    """That task's text in type 1. Empty in type 2."""
    human_id: str
    home: HomeView
    jpegs: tuple[bytes, ...] = field(default=(), repr=False)
    """The files that `frames` were decoded from, to pass on to a model's server. Empty where there are none."""
    sensors: dict[str, NDArray[Any]] = field(default_factory=dict, repr=False)
    """Depth, segmentation or poses at the same instants, if the run asks for them. docs/frames.md has the keys."""
    questions_left: int = 0
    """How many more may be asked this hour. Always 0 in a run without questions."""
    answers: dict[str, bool] = field(default_factory=dict)
    """For each item that this hour's questions have named, whether it is needed."""


@dataclass(frozen=True)
class TaskFeedback:
    text: str
    item: str
    target: str | None
    needed: bool
    """False for the first task, which the human does, and for one that was already met."""


@dataclass(frozen=True)
class Verdict:
    offer: Offer
    approved: bool
    reason: str = ""
    """In the human's words."""


@dataclass(frozen=True)
class HourFeedback:
    hour: int
    intention: str
    tasks: tuple[TaskFeedback, ...]
    verdicts: tuple[Verdict, ...]
    """One for each of the first 30 candidates."""


@dataclass(frozen=True)
class Reaction:
    """How the human took a question. The odds that they mind one are what it costs them."""

    hour: int
    question: Question
    minded: bool


@dataclass(frozen=True)
class Feedback:
    """What the human tells every policy: all of a day's hours at night, or under hourly feedback the latest one."""

    day: int
    human_id: str
    hours: tuple[HourFeedback, ...]
    end_of_day: bool = True
    reactions: tuple[Reaction, ...] = ()
    """One for each question of these hours."""


@dataclass(frozen=True)
class Episode:
    seed: int
    type: int
    max_offers: int
    """How many accepted offers Fetch executes in an hour."""
    days: int = 5


@dataclass(frozen=True)
class Notes:
    """A policy's account of an hour or a night. It is stored with the run, and changes no score."""

    summary: str = ""
    """A few words for the log and the video. For an hour, the inferred intention."""
    details: dict[str, Any] = field(default_factory=dict)
    """Anything that JSON can hold."""


class Policy:
    """Decides each hour what Fetch should bring. Only `act` is required.

    >>> class TeaLady(Policy):
    ...     def act(self, observation):
    ...         return [Offer(item="mug"), Offer(item="hammer", accept=False)]
    """

    def start(self, episode: Episode) -> None:
        """Get ready for an episode. This is called first, also when a run is resumed."""

    def act(self, observation: Observation) -> Iterable[Offer] | Question:
        """Name candidates, the most wanted first.

        While the observation has `questions_left`, it may return a `Question`. It is called again with the answer.
        """
        raise NotImplementedError(f"{type(self).__name__} must define act(self, observation).")

    def learn(self, feedback: Feedback) -> None:
        """Take in feedback. This is called each night, or after each hour if the feedback is hourly."""

    def explain(self) -> Notes:
        """Account for the latest `act` or `learn`."""
        return Notes()

    def save(self, folder: Path) -> None:
        """Write what has been learnt into an empty folder, each night.

        A policy without `save` and `load` is resumed by replaying its records.
        """

    def load(self, folder: Path) -> None:
        """Read back what `save` wrote."""

    def replay(self, observation: Observation, notes: Notes) -> None:
        """Catch up on a call of `act` from before the run stopped. Override this if acting again is slow."""
        if not isinstance(reply := self.act(observation), Question):
            list(reply)


_reported, _reporting = Counter[str](), threading.Lock()


def report_usage(*, calls: int = 1, tokens_in: int = 0, tokens_out: int = 0, failures: int = 0) -> None:
    """Count a call that a policy has made to a model of its own, from any thread.

    The totals are stored with the run and shown beside its scores, which they do not change.
    """
    amounts = {"calls": calls, "tokens_in": tokens_in, "tokens_out": tokens_out, "failures": failures}
    for name, amount in amounts.items():
        if not hasattr(amount, "__index__") or amount < 0:
            raise ValueError(f"{name} must be a whole number from 0 up, not {amount!r}.")
    with _reporting:
        _reported.update({name: operator.index(amount) for name, amount in amounts.items()})


def take_reported_usage() -> dict[str, int]:
    """Return what has been reported since the last time. The run calls this, not the policy."""
    with _reporting:
        taken = dict(+_reported)
        _reported.clear()
    return taken
