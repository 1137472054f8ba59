"""The rival `memory`: it tunes nothing, and lets this person's earlier hours vote on what they need."""

from __future__ import annotations

from coopera.clock import is_weekend, part_of_day, weekday
from coopera.robot.method.assistant import Assistant, Evidence
from coopera.robot.method.memory import Experience, Inference, Precedent
from coopera.robot.perception.impression import Chances

# An earlier hour's weight is multiplied by these if its part of the day differs, for each other way in which its day
# differs, and for each day that it is older than the latest hour of its activity.
_OTHER_PART_OF_DAY, _OTHER_DAY, _A_DAY_OLDER = 0.3, 0.8, 0.85
_STRANGERS = 0.15
"""All the train people together weigh as much as this many of the person's own hours."""
_SAME_ITEM = 0.05
"""The weight of an hour of another activity that began with the same item."""
_NOTED = 3


class Recalling(Assistant):
    """Sees and infers the intention as the method does, but has no classifier."""

    def _classify(self, now: Evidence, thought: Inference, intention: str, usual: Chances) -> Chances:
        """Any weight that the person's own hours do not take goes to the average of the train people."""
        recalled = self._recall(now, thought, intention)
        rest = 1 - sum(share for _, share in recalled)
        chances = {item: rest * chance for item, chance in usual.items()}
        for then, share in recalled:
            for item in chances.keys() & then.needs:
                chances[item] += share
        return chances

    def _precedents(self, now: Evidence, thought: Inference) -> tuple[Precedent, ...]:
        kept = thought.kept_intentions()
        recalled = [(then, kept[name] * share) for name in kept for then, share in self._recall(now, thought, name)]
        return tuple(then.precedent(round(w, 3)) for then, w in sorted(recalled, key=lambda pair: pair[1])[-_NOTED:])

    def _recall(self, now: Evidence, thought: Inference, intention: str) -> list[tuple[Experience, float]]:
        """Weigh the earlier hours by how likely this one is to repeat each, if it has this intention."""
        past, day = self._memory.of(now.observation.human_id)[::-1], thought.own_day
        latest, recalled = {note.activity: note.day for note in now.notes}, []
        for then, note, theirs in zip(past, now.notes[::-1], now.theirs[::-1], strict=False):
            weight = theirs * (1 if note.activity == intention else _SAME_ITEM * now.seen.held.get(note.held, 0))
            if weight > 1e-3 and then.needs:
                weight *= _OTHER_PART_OF_DAY ** (part_of_day(note.hour) != part_of_day(thought.hour))
                weight *= _OTHER_DAY ** sum(way(note.day) != way(day) for way in (is_weekend, weekday))
                recalled.append((then, weight * _A_DAY_OLDER ** (latest[note.activity] - note.day)))
        total = sum(weight for _, weight in recalled) + _STRANGERS
        return [(then, float(weight / total)) for then, weight in recalled]
