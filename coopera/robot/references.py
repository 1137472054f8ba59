"""The references of edition 1: what can be had from recognition alone, from memory, and from knowing the tastes.

They load no model. Their few constants were chosen on the train and dev people.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from coopera.errors import InputError
from coopera.robot.asking import Asker, best_question, informed
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy, Question
from coopera.robot.privileged import Briefing, KnownHour, Occasion

K = TypeVar("K")
_OTHER_FIRST_ITEM, _OTHER_HOME = 0.7, 0.05
"""What an hour of a stranger counts for, if it differs in this."""
_OTHER_PART_OF_DAY, _OTHER_CONDITION = 0.3, 0.7
"""What a person's own hour counts for, for each condition of now that did not hold then."""
_STRANGERS = 0.15
"""How many of a person's own hours all the strangers count for."""
_EACH_LATER_HOUR = 0.5
"""What an hour counts for in `recall-recent`, for each later hour of the same activity."""


class Stranger(Policy):
    """Is told the activity and the first task, and offers what the training people wanted then."""

    def __init__(self, training: Sequence[KnownHour]) -> None:
        self._by_activity = defaultdict[str, list[KnownHour]](list)
        self._kept = defaultdict[tuple[str, str], dict[str, str]](dict)
        """For a person and their home, the surface of each item."""
        for hour in training:
            self._by_activity[hour.occasion.activity].append(hour)
            offers = (hour.occasion.first, *hour.wanted, *hour.approved)
            self._kept[hour.human_id, hour.occasion.home_id] |= {o.item: o.target for o in offers if o.target}

    def start(self, episode: Episode) -> None:
        self._needs = episode.max_offers - 1
        self._today: dict[int, Occasion] = {}

    def reveal(self, briefing: Briefing) -> None:
        if briefing.occasion is None:
            raise InputError("A reference must be told the activity, which only a simulated human of edition 1 has.")
        self._told, self._now = briefing, briefing.occasion

    def act(self, observation: Observation) -> list[Offer] | Question:
        self._today[observation.hour] = self._now
        return self._offers(observation)

    def explain(self) -> Notes:
        return Notes(self._now.activity, self._now.model_dump(mode="json"))

    def replay(self, observation: Observation, notes: Notes) -> None:
        self._today[observation.hour] = self._now = Occasion.model_validate(notes.details)

    def _offers(self, observation: Observation) -> list[Offer]:
        chances: dict[Offer, float] = {}
        for item, chance in self._possible(observation).items():
            surfaces = self._surfaces(observation, item) if self._now.first.target else {None: 1.0}
            chances |= {Offer(item, surface): chance * share for surface, share in surfaces.items()}
        return _best_offers(chances, self._needs)

    def _possible(self, observation: Observation) -> dict[str, float]:
        """Give the chances of the items that can be needs now."""
        possible = set(observation.home.item_classes) - {*self._told.at_hand, self._now.first.item}
        chances = self._items(observation.human_id)
        return informed({item: chances[item] for item in chances if item in possible}, observation)

    def _items(self, human_id: str) -> dict[str, float]:
        """Give each item's chance of being wanted. A training person who is being tested is left out."""
        hours = [hour for hour in self._by_activity[self._now.activity] if hour.human_id != human_id]
        repeats = Counter(hour.human_id for hour in hours)  # a person's many hours say little more than one
        weights = [
            _OTHER_FIRST_ITEM ** (hour.occasion.first.item != self._now.first.item) / repeats[hour.human_id]
            for hour in hours
        ]
        return _shares(([offer.item for offer in hour.wanted[: self._needs]] for hour in hours), weights)

    def _surfaces(self, observation: Observation, item: str) -> dict[str | None, float]:
        """Let each stranger vote for their own place, or for the hint's if they keep the two things together."""
        first = self._now.first
        votes, weights = [[first.target]], [_OTHER_HOME]  # this one settles an item that nobody has moved
        for (human_id, home_id), kept in self._kept.items():
            if item in kept and human_id != observation.human_id:
                surface = first.target if kept[item] == kept.get(first.item) else kept[item]
                if surface in observation.home.surfaces:
                    votes.append([surface])
                    weights.append(_OTHER_HOME ** (home_id != self._now.home_id))
        return _shares(votes, weights)


class Recall(Stranger):
    """Also remembers this person's earlier hours of the same activity, and trusts the most alike the most."""

    _fading = 1.0

    def start(self, episode: Episode) -> None:
        super().start(episode)
        self._own = defaultdict[tuple[str, str], list[KnownHour]](list)

    def learn(self, feedback: Feedback) -> None:
        for hour in feedback.hours:
            occasion, wanted = self._today.pop(hour.hour), tuple(Offer(t.item, t.target) for t in hour.tasks[1:])
            self._own[feedback.human_id, occasion.activity].append(KnownHour(feedback.human_id, occasion, wanted))

    def _items(self, human_id: str) -> dict[str, float]:
        own, now = self._own[human_id, self._now.activity], self._now.situation
        weights = [
            _OTHER_PART_OF_DAY ** (now[0] not in then)
            * _OTHER_CONDITION ** len(set(now[2:]) ^ set(then[2:]))
            * self._fading ** (len(own) - place)
            for place, then in enumerate((hour.occasion.situation for hour in own), start=1)
        ]
        return _mixed(
            _shares(([o.item for o in hour.wanted] for hour in own), weights), sum(weights), super()._items(human_id)
        )

    def _surfaces(self, observation: Observation, item: str) -> dict[str | None, float]:
        own = self._own[observation.human_id, self._now.activity]
        here = [hour for hour in own if hour.occasion.home_id == self._now.home_id] or own
        seen = [o.target for hour in here for o in (hour.occasion.first, *hour.wanted) if o.item == item]
        seen = [target for target in seen if target in observation.home.surfaces]
        return {seen[-1]: 1.0} if seen else super()._surfaces(observation, item)


class RecentRecall(Recall):
    """Lets old hours fade, so that it follows a person who changes."""

    _fading = _EACH_LATER_HOUR


class AlwaysAsking(Recall):
    """Asks every question that it may, about what it is least sure of."""

    def act(self, observation: Observation) -> list[Offer] | Question:
        return best_question(observation, self._possible(observation)) or super().act(observation)


class Asking(Recall):
    """Asks when the answer is worth what it has learnt that a question costs this person."""

    def start(self, episode: Episode) -> None:
        super().start(episode)
        self._asker = Asker()

    def act(self, observation: Observation) -> list[Offer] | Question:
        return self._asker.question(observation, self._possible(observation)) or super().act(observation)

    def learn(self, feedback: Feedback) -> None:
        super().learn(feedback)
        self._asker.learn(feedback)


class Ceiling(Stranger):
    """Is told the person's tastes too. Where those leave a gap, it guesses as `stranger` does."""

    def act(self, observation: Observation) -> list[Offer]:
        wanted = self._told.by_taste[: self._needs]
        guesses = [offer for offer in self._offers(observation) if offer.item not in {one.item for one in wanted}]
        return [offer for offer in (*wanted, *guesses)[: self._needs] if offer.item not in self._told.at_hand]


def _shares(groups: Iterable[Iterable[K]], weights: Sequence[float]) -> dict[K, float]:
    """Give each thing's weighted share of the groups that it is in."""
    totals, whole = defaultdict[K, float](float), sum(weights)
    for group, weight in zip(groups, weights, strict=True):
        for thing in group:
            totals[thing] += weight / whole
    return totals


def _mixed(own: Mapping[str, float], weight: float, others: Mapping[str, float]) -> dict[str, float]:
    trust = weight / (weight + _STRANGERS)
    return {item: trust * own.get(item, 0) + (1 - trust) * others.get(item, 0) for item in {**others, **own}}


def _best_offers(chances: Mapping[Offer, float], most: int) -> list[Offer]:
    """Offer the likeliest things, each item once, for as long as that raises the expected F1."""
    offers, hits, needs = list[Offer](), 0.0, sum(chances.values())
    for offer in sorted(chances, key=lambda offer: -chances[offer]):
        if len(offers) == most or chances[offer] * (len(offers) + needs) <= hits:
            break
        if all(offer.item != other.item for other in offers):
            offers.append(offer)
            hits += chances[offer]
    return offers
