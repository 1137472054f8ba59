"""Builds what the classifier reads about an hour, and the hour's training examples for the night."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.special import logit

from coopera.clock import part_of_day, weekday
from coopera.files.reading import Schema
from coopera.models.base import ClassifierInput, Floats, TrainingExample
from coopera.models.prompting import Template
from coopera.models.traits import POLES, Traits
from coopera.robot.method.memory import Experience
from coopera.robot.perception.impression import Chances, likeliest
from coopera.robot.policy import Offer

_PROMPT = Template(__file__, "filter_tasks")
_LEAST_CHANCE, _MOST_CHANCE = 2e-3, 0.99
_SURER = 1.4
"""The factor on the train people's log-odds of a need. One person is more predictable than all of them together."""
_REMARK = 0.3
"""The weight of a remark's statement. It is low, because meta-training cannot give a new remark its features."""
_WORTH_READING = 0.05


@dataclass(frozen=True)
class Situation:
    """What the classifier is told about an hour. The chances pass the robot's doubts on to it."""

    day: int
    hour: int
    intention: str = ""
    held: Chances = field(default_factory=dict)
    before: Chances = field(default_factory=dict)
    """The kind of activity in the hour before, such as housework."""
    traits: Traits | None = None
    remarks: Chances = field(default_factory=dict)

    def in_any_activity(self) -> Situation:
        """A verdict says what the person likes at such a time, whether or not this activity calls for it."""
        return replace(self, intention="", held={})

    def statements(self) -> dict[str, float]:
        """Return the sentences that the classifier reads, each with its weight."""
        said = {f"It is the {part_of_day(self.hour)}.": 1.0, f"It is {weekday(self.day)}.": 1.0}
        if self.intention:
            said[f"They want to {self.intention}."] = 1.0
        said |= {f"They are holding the {item}.": chance for item, chance in self.held.items()}
        said |= {f"The last hour went on {kind}.": chance for kind, chance in self.before.items()}
        for trait, score in self.traits or ():
            said[f"They are {POLES[trait][score > 3]}."] = abs(score - 3)
        said |= {f'They said: "{words}"': _REMARK * chance for words, chance in self.remarks.items()}
        return {_PROMPT.text(statement=text): weight for text, weight in said.items() if weight >= _WORTH_READING}


def adapter(number: int) -> str:
    """Name the adapter for a human. Humans are numbered from 0, in the order in which the robot met them."""
    return f"tasks-{number + 1}" if number else "tasks"


def phrase(offer: Offer) -> str:
    return f"{offer.item} on the {offer.target}" if offer.target else offer.item


def log_odds(chances: Floats | Sequence[float], *, of_needs: bool = True) -> Floats:
    """Turn the train people's rates of needs, or of approvals, into the classifier's priors."""
    return logit(np.clip(chances, _LEAST_CHANCE, _MOST_CHANCE)) * (_SURER if of_needs else 1)


def question(situation: Situation, usual: Chances, *, of_needs: bool = True) -> ClassifierInput:
    """Ask about each item in `usual`."""
    priors = log_odds(list(usual.values()), of_needs=of_needs)
    return ClassifierInput(situation.statements(), tuple(usual), tuple(priors.tolist()))


@dataclass(frozen=True)
class Lesson:
    """An hour as the night studies it."""

    hour: Experience
    situation: Situation
    needs: Chances
    approvals: Chances
    """The train people's rates of each in such an hour."""

    def examples(self, weight: float, verdict_weights: Mapping[str, float]) -> Iterator[TrainingExample]:
        """In type 1 a verdict is also about the target, so it says too little of the item."""
        needed, verdicts = self.hour.needs, [one for one in self.hour.truth.verdicts if not one.offer.target]
        yield self._example({item: item in needed for item in self.needs}, dict.fromkeys(self.needs, weight), True)
        if judged := {one.offer.item: one.approved for one in verdicts if one.offer.item in verdict_weights}:
            yield self._example(judged, {item: weight * verdict_weights[item] for item in judged}, False)

    def _example(self, labels: Mapping[str, bool], weights: Mapping[str, float], of_needs: bool) -> TrainingExample:
        explained = self.hour.thought.understood.explained | {self.hour.note.held: 1}
        usual = {item: (self.needs if of_needs else self.approvals)[item] for item in labels}
        situation = self.situation if of_needs else self.situation.in_any_activity()
        asked = question(situation, usual, of_needs=of_needs)
        left = tuple(weights[item] * (1 - explained.get(item, 0)) for item in labels)
        return TrainingExample(asked, tuple(map(float, labels.values())), left)


class Change(Schema):
    """How a night changed the classifier's chance that an item is needed in an activity."""

    intention: str
    item: str
    before: float
    after: float

    def in_words(self) -> str:
        return f"To {self.intention}: {self.item} from {self.before:.0%} to {self.after:.0%}."


def changes(before: Mapping[str, Chances], after: Mapping[str, Chances]) -> list[Change]:
    """List each activity's largest change, with the largest first."""
    found = []
    for intention, then in before.items():
        item = likeliest({item: abs(after[intention][item] - chance) for item, chance in then.items()})
        found.append(Change(intention=intention, item=item, before=then[item], after=after[intention][item]))
    return sorted(found, key=lambda change: -abs(change.after - change.before))
