"""When to ask, for any policy that gives each item a chance: when it is unsure, and this person minds little."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from coopera.robot.policy import Feedback, Observation, Question

_USUAL_F1 = 0.7
_STRANGER = (1.0, 3.0)
"""The tally with which a person begins."""


@dataclass
class Asker:
    """Learns what a question costs each person."""

    tallies: dict[str, tuple[float, float]] = field(default_factory=dict)
    """By person: the questions that they minded, and the items named in those that they did not."""

    def learn(self, feedback: Feedback) -> None:
        for reaction in feedback.reactions:
            minded, welcome = self.tallies.get(feedback.human_id, _STRANGER)
            named = len(reaction.question.items)
            self.tallies[feedback.human_id] = (minded + 1, welcome) if reaction.minded else (minded, welcome + named)

    def cost(self, human_id: str) -> float:
        """Estimate it for one item, in wrong things brought. The odds that a person minds a question are its cost."""
        minded, welcome = self.tallies.get(human_id, _STRANGER)
        return minded / welcome

    def question(self, observation: Observation, chances: Mapping[str, float]) -> Question | None:
        """Return a question that is worth its cost, if there is one. `chances` are of each item's being needed."""
        return best_question(observation, chances, self.cost(observation.human_id))


def best_question(observation: Observation, chances: Mapping[str, float], cost: float = -math.inf) -> Question | None:
    """Ask about the two most doubtful items, as far as an answer is worth more than the `cost`."""
    open_items = [item for item in chances if item not in observation.answers and _worth(chances[item]) > cost]
    items = sorted(open_items, key=lambda item: -_worth(chances[item]))[:2]
    return Question(*items) if items and observation.questions_left else None


def informed(chances: Mapping[str, float], observation: Observation) -> dict[str, float]:
    """Return the chances with this hour's answers put in."""
    return {**chances, **{item: float(needed) for item, needed in observation.answers.items()}}


def _worth(chance: float) -> float:
    """A no saves bringing a likely item. A yes wins an unlikely one, which at an F1 of F outweighs 2 / F - 1 wrong."""
    return min(1 - chance, chance * (2 / _USUAL_F1 - 1))
