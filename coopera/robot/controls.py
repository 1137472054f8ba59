"""Controls that remove or swap one part of the method, to show where its score comes from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from coopera.models.base import Tuning
from coopera.models.roles import Models
from coopera.robot.method.memory import Memory
from coopera.robot.method.policy import Coopera
from coopera.robot.perception.impression import Impression
from coopera.robot.policy import Episode, Feedback, Notes, Observation


@dataclass(frozen=True)
class Donor:
    """Another run, from which a policy borrows what was learnt."""

    checkpoint: Callable[[int], Path]
    """Returns the folder that the donor saved on the night of a given day."""
    stands_for: Mapping[str, str]
    """Maps each of the donor's humans to the human of this run who is given what was learnt about them."""


class Frozen(Coopera):
    """Learns nothing: it has no tuning, no history and no inferred traits."""

    def learn(self, feedback: Feedback) -> None:
        self._end_hour()
        self._memory, self._today, self._notes = Memory(), {}, Notes()


class Blind(Coopera):
    """Gets no frames. It still reads the hint of type 1."""

    def _see(self, observation: Observation) -> Impression:
        return Impression().with_hint(observation)


class DonorPolicy(Coopera):
    def __init__(self, models: Models, tuning: Tuning, donor: Donor, *, second_opinion: bool = False) -> None:
        super().__init__(models, tuning, second_opinion=second_opinion)
        self._donor = donor


class WrongPerson(DonorPolicy):
    """Each night, takes the adapters, history and traits that the method had learnt about someone else by then."""

    def _night(self, day: int, human_id: str) -> Notes:
        self.load(self._donor.checkpoint(day))
        self._memory = self._memory.renamed(self._donor.stands_for)
        profile = self._memory.portraits[human_id]
        return Notes(profile.in_words(), profile.model_dump())

    def learn(self, feedback: Feedback) -> None:
        self._end_hour()
        self._today.clear()
        self._notes = self._night(feedback.day, feedback.human_id) if feedback.end_of_day else Notes()


class TrainOnce(DonorPolicy):
    """Replays every day with the adapters that `train-last` had after the last of them."""

    def start(self, episode: Episode) -> None:
        super().start(episode)
        self._memory.portraits.update(Memory.to_go_on_from(last := self._donor.checkpoint(episode.days)).portraits)
        self._load_adapters(last)

    def _night(self, day: int, human_id: str) -> Notes:
        return Notes()
