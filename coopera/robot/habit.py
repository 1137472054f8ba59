"""A control that needs no model and never looks."""

from __future__ import annotations

from collections import Counter, defaultdict

from coopera.robot.policy import Episode, Feedback, Observation, Offer, Policy

_WEIGHTS = {0: 2, -1: 1, 1: 1}


class Habit(Policy):
    """Offers what this human most often needed around this hour. The same hour counts double its neighbours."""

    def start(self, episode: Episode) -> None:
        self._most = episode.max_offers - 1
        self._needs: defaultdict[tuple[str, int], Counter[Offer]] = defaultdict(Counter)

    def act(self, observation: Observation) -> list[Offer]:
        return [offer for offer, _ in self._needs[observation.human_id, observation.hour].most_common(self._most)]

    def learn(self, feedback: Feedback) -> None:
        for hour in feedback.hours:
            for offset, weight in _WEIGHTS.items():
                needs = (Offer(task.item, task.target) for task in hour.tasks if task.needed)
                self._needs[feedback.human_id, hour.hour + offset].update(dict.fromkeys(needs, weight))
