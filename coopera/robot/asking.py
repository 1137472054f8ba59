"""Decides when to ask a question, for any policy that gives each item a chance of being needed.

A question is worth asking when the policy is unsure and the person does not mind questions much.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from coopera.robot.policy import Feedback, Observation, Question

_USUAL_F1 = 0.7  # about what a good policy scores
_FIRST_TALLY = (1.0, 3.0)
"""The tally that every person starts with, which amounts to a cost of one third."""


@dataclass
class Asker:
    """Learns what a question costs each person."""

    tallies: dict[str, tuple[float, float]] = field(default_factory=dict)
    """For each person: how many questions they minded, and how many items were named in those that they did not."""

    def learn(self, feedback: Feedback) -> None:
        for reaction in feedback.reactions:
            minded, welcome = self.tallies.get(feedback.human_id, _FIRST_TALLY)
            named = len(reaction.question.items)
            self.tallies[feedback.human_id] = (minded + 1, welcome) if reaction.minded else (minded, welcome + named)

    def cost(self, human_id: str) -> float:
        """Estimate what asking about one item costs this person, counted in unwanted offers.

        The more a question costs someone, the likelier they are to say that they minded it: the odds of minding equal
        the cost.
        """
        minded, welcome = self.tallies.get(human_id, _FIRST_TALLY)
        return minded / welcome

    def question(self, observation: Observation, chances: Mapping[str, float]) -> Question | None:
        """Return a question that is worth its cost, or None. `chances` has each item's chance of being needed."""
        return best_question(observation, chances, self.cost(observation.human_id))


def best_question(observation: Observation, chances: Mapping[str, float], cost: float = -math.inf) -> Question | None:
    """Ask about the one or two most uncertain items whose answers are worth more than `cost`."""
    open_items = [item for item in chances if item not in observation.answers and _worth(chances[item]) > cost]
    items = sorted(open_items, key=lambda item: -_worth(chances[item]))[:2]
    return Question(*items) if items and observation.questions_left else None


def informed(chances: Mapping[str, float], observation: Observation) -> dict[str, float]:
    """Return the chances, with those of the items that were asked about in this hour set to 0 or 1."""
    return {**chances, **{item: float(needed) for item, needed in observation.answers.items()}}


def _worth(chance: float) -> float:
    """Return what an answer about an item is worth, counted in unwanted offers.

    If the item would be brought, a no saves one unwanted offer. If it would not, a yes gains one met need, which at an
    F1 of F is worth 2 / F - 1 unwanted offers.
    """
    return min(1 - chance, chance * (2 / _USUAL_F1 - 1))
