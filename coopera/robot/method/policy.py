"""The COOPERA method: infer the intention, propose items, filter them with a classifier, and tune that each night.

Each stage is a method of `Coopera`, so a baseline is a subclass that overrides one or two of them.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.special import expit

from coopera.models.base import ClassifierInput, Floats, Tuning
from coopera.models.roles import Models
from coopera.robot.asking import Asker, informed
from coopera.robot.method import filters
from coopera.robot.method.fitted import Chances, fitted
from coopera.robot.method.memory import Experience, Guess, Inference, Memory, pack
from coopera.robot.method.places import Places
from coopera.robot.method.profile_inference import infer_profile
from coopera.robot.method.proposer import Proposer
from coopera.robot.method.recall import REMEMBERED, Recalled, cues, favouring_recent, recall, seen_before, vote
from coopera.robot.method.strangers import activity_of, expected_activities
from coopera.robot.perception.impression import Impression, Percept, blend
from coopera.robot.perception.recognition import same_person
from coopera.robot.perception.sight import Sight
from coopera.robot.policy import UNNAMED, Episode, Feedback, Notes, Observation, Offer, Policy, Question
from coopera.seeds import derive_seed

_CANDIDATES = 20
_NOTED = 3  # how many recalled hours and guessed intentions go into the notes
_WORTH_BRINGING = {1: 0.25, 2: 0.3}
"""The lowest chance at which an offer is accepted, by type. An offer raises the F1 if its chance is over half of it."""
_SECOND_OPINION = 0.4
"""The weight of the vision model's answers when they are mixed with what was fitted to the train people."""
_SAME_VIEW_WEIGHT = 0.9
"""The weight of the held item that feedback named for an earlier hour with the very same view."""
_NEEDS_IN_TYPE_2 = 4
_ANY_TASTE = -4.0
"""A floor on the train people's log-odds for an item, so that a person's rare taste is not ruled out."""


@dataclass(frozen=True)
class Evidence:
    """The evidence that the robot has in one hour."""

    observation: Observation
    seen: Impression
    expected: Chances
    """Each activity's chance, judged from the train people alone."""
    recalled: Recalled


class Coopera(Policy):
    classifies = True
    """Whether the classifier is used. Without it, a candidate's chance is its prior."""
    infers_traits = favours_recent = recognises = asks = True
    pull_to_average = 0.1
    """How far each prior is pulled towards the train people's, which leaves the classifier something to learn."""

    def __init__(self, models: Models, tuning: Tuning, *, second_opinion: bool = False) -> None:
        """With `second_opinion`, the vision model also looks at the frames and proposes an intention and items."""
        self._models, self._tuning, self._second_opinion = models, tuning, second_opinion
        self._known, self._memory = fitted(), Memory()
        self._today: dict[int, tuple[Inference, Floats]] = {}
        self._notes = Notes()

    def start(self, episode: Episode) -> None:
        self._episode = episode
        self._sight = Sight(self._models)

    def act(self, observation: Observation) -> list[Offer] | Question:
        now = self._evidence(observation)
        closest = sorted(now.recalled, key=lambda pair: pair[1])[-_NOTED:]
        precedents = tuple(then.precedent(round(share, 3)) for then, share in closest)
        thought = Inference(hour=observation.hour, sight=now.seen.percept(), precedents=precedents)
        thought = thought.model_copy(update={"intentions": self._infer(now, thought)})
        thought = thought.model_copy(
            update={"priors": self._propose(now, thought), "asked": self._context(now, thought)}
        )
        chances = self._placed(now, informed(self._filter(observation.human_id, thought), observation))
        offers = self._accept(chances)

        tasks = (
            Guess(
                text=filters.phrase(offer),
                probability=round(chances[replace(offer, accept=True)], 4),
                kept=offer.accept,
            )
            for offer in offers
        )
        thought = thought.model_copy(update={"tasks": tuple(tasks)})
        self._today[observation.hour] = thought, now.seen.features
        self._notes = Notes(" or ".join(thought.kept_intentions()), thought.model_dump())
        return self._ask(observation, {offer.item: chance for offer, chance in chances.items()}) or offers

    def learn(self, feedback: Feedback) -> None:
        """Store each hour in memory when its feedback arrives, and tune at the end of a day."""
        day, human_id = feedback.day, feedback.human_id
        for hour in feedback.hours:
            thought, features = self._today.pop(hour.hour)
            activity = activity_of(self._known.activities, hour.intention, (task.item for task in hour.tasks))
            self._memory.experiences.append(
                Experience(
                    day=day, human_id=human_id, thought=thought, truth=hour, features=pack(features), activity=activity
                )
            )
        Asker(self._memory.questions).learn(feedback)
        self._notes = self._night(day, human_id) if feedback.end_of_day else Notes()

    def explain(self) -> Notes:
        return self._notes

    def save(self, folder: Path) -> None:
        if self.classifies:
            self._models.classifier.save(folder)
        self._memory.save(folder)

    def load(self, folder: Path) -> None:
        self._memory = Memory.load(folder)
        self._load_adapters(folder)

    def replay(self, observation: Observation, notes: Notes) -> None:
        self._today[observation.hour] = Inference.model_validate(notes.details), self._features(observation)

    @cached_property
    def _proposer(self) -> Proposer:
        return Proposer(self._models, self._episode.max_offers)

    def _evidence(self, observation: Observation) -> Evidence:
        past = self._past(observation.human_id)
        seen = self._perceive(observation, past).with_hint(observation)
        expected = self._expect(seen, observation.hour)
        cued = self._cues(past, seen, expected, observation)
        unnamed, person = self.recognises and observation.human_id == UNNAMED, self._known.person
        theirs = same_person([then.vector for then in past], seen.features) if unnamed else np.ones(len(past))
        recalled = recall(person.recall, past, seen, cued, theirs)
        return Evidence(observation, seen, expected, favouring_recent(recalled) if self.favours_recent else recalled)

    def _past(self, human_id: str) -> list[Experience]:
        return self._memory.of(human_id)[-REMEMBERED:]

    def _features(self, observation: Observation) -> Floats:
        return self._sight.see(observation).features

    def _perceive(self, observation: Observation, past: Sequence[Experience]) -> Impression:
        seen = self._sight.see(observation)
        if self._second_opinion:
            seen = seen.blended_with(self._proposer.look(observation), _SECOND_OPINION)
        if then := seen_before(past, seen):
            seen = seen.blended_with(Percept(held=then.held), _SAME_VIEW_WEIGHT)
        return seen

    def _expect(self, seen: Impression, hour: int) -> Chances:
        return expected_activities(self._known.activities, seen, hour)

    def _cues(self, past: Sequence[Experience], seen: Impression, expected: Chances, now: Observation) -> Floats:
        return cues(past, seen, expected, now.day, now.hour)

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        """Guess the intention: keep the likeliest activity, and also what the second opinion writes, if any."""
        chances = vote([([then.activity], share) for then, share in now.recalled], now.expected)
        best = sorted(chances, key=lambda name: -chances[name])[:_NOTED]
        guesses = [Guess(text=name, probability=round(chances[name], 4), kept=name == best[0]) for name in best]
        if self._second_opinion and (written := self._write_intention(now, thought)) and written != best[0]:
            guesses.append(Guess(text=written, probability=_SECOND_OPINION, kept=True))
        return tuple(guesses)

    def _write_intention(self, now: Evidence, thought: Inference) -> str | None:
        observation = now.observation
        seed = derive_seed(self._episode.seed, observation.day, observation.hour)
        return self._proposer.intention(thought, self._memory.describe(observation.human_id), seed)

    def _suggest(self, now: Evidence, thought: Inference) -> list[str]:
        """Return the items that the vision model proposes, if it is asked."""
        return self._proposer.items(thought, now.observation.home) if self._second_opinion else []

    def _propose(self, now: Evidence, thought: Inference) -> dict[str, float]:
        """Return the prior log-odds of the home's likeliest items. These are the candidates."""
        needs, held = self._episode.max_offers - 1, now.seen.held
        usual = self._known.activities.needs.mixed(now.expected)
        usual = {item: chance * needs / _NEEDS_IN_TYPE_2 for item, chance in usual.items()}
        if suggested := self._suggest(now, thought):
            usual = blend(usual, dict.fromkeys(suggested, min(needs / len(suggested), 1)), _SECOND_OPINION)
        voted, priors = vote([(then.needs, share) for then, share in now.recalled], usual), {}
        for item in (item for item in now.observation.home.item_classes if held.get(item, 0) < 1):
            own, strangers = (filters.log_odds(c.get(item, 0) * (1 - held.get(item, 0))) for c in (voted, usual))
            priors[item] = round(own + self.pull_to_average * (max(strangers, _ANY_TASTE) - own), 3)
        return {item: priors[item] for item in sorted(priors, key=lambda item: -priors[item])[:_CANDIDATES]}

    def _context(self, now: Evidence, thought: Inference) -> str:
        return filters.context(" or ".join(thought.kept_intentions()), now.observation.day, now.observation.hour)

    def _filter(self, human_id: str, thought: Inference) -> Chances:
        """Return each candidate's chance of being needed."""
        if not self.classifies:
            return {item: float(expit(prior)) for item, prior in thought.priors.items()}
        asked = self._classifier_input(filters.question(thought.asked, thought.priors), thought.hour)
        chances = self._models.classifier.probabilities(self._adapter(human_id), asked)
        return dict(zip(asked.candidates, chances.round(4).tolist(), strict=True))

    def _classifier_input(self, question: ClassifierInput, hour: int) -> ClassifierInput:
        """Return the classifier's input, both in acting and in tuning. A baseline overrides this to hide parts."""
        return question

    def _placed(self, now: Evidence, chances: Chances) -> dict[Offer, float]:
        """In type 1, give each item the surface on which this person is likeliest to keep it."""
        if not now.seen.target:
            return {Offer(item): chance for item, chance in chances.items()}
        past, surfaces = self._past(now.observation.human_id), now.observation.home.surfaces
        places = Places(self._known.homes, past, now.seen.percept(), surfaces)
        return {Offer(item, surface): chances[item] * sure for item in chances for surface, sure in [places.of(item)]}

    def _accept(self, chances: dict[Offer, float]) -> list[Offer]:
        ranked, most = sorted(chances, key=lambda offer: -chances[offer]), self._episode.max_offers - 1
        least = _WORTH_BRINGING[self._episode.type]
        return [replace(o, accept=rank < most and chances[o] >= least) for rank, o in enumerate(ranked)]

    def _ask(self, observation: Observation, chances: Chances) -> Question | None:
        return Asker(self._memory.questions).question(observation, chances) if self.asks else None

    def _adapter(self, human_id: str) -> str:
        return filters.adapter([*self._memory.humans(), human_id].index(human_id))

    def _night(self, day: int, human_id: str) -> Notes:
        """Tune each human's adapter and infer the profiles of those seen today. Return the notes on `human_id`."""
        seed, notes = derive_seed(self._episode.seed, day), {}
        for human in self._memory.humans():
            past = self._memory.of(human)
            studied = self._to_study(past, day, seed)
            tuned = {"hours_studied": len(studied), "loss_by_epoch": self._tune(human, studied, seed)}
            profile = self._infer_profile(human) if self.infers_traits and past[-1].day == day else Notes()
            notes[human] = Notes(profile.summary, profile.details | tuned)
        return notes[human_id]

    def _infer_profile(self, human_id: str) -> Notes:
        profile = self._memory.portraits[human_id] = infer_profile(self._known, self._past(human_id))
        return Notes(profile.in_words(), profile.model_dump())

    def _to_study(self, past: list[Experience], day: int, seed: int) -> list[Experience]:
        """Choose the hours to tune on: today's and a sample of earlier ones, or all with `from_base`."""
        today, earlier = [e for e in past if e.day == day], [e for e in past if e.day < day]
        if self._tuning.from_base:
            return past if today else []
        replayed = np.random.default_rng(seed).permutation(len(earlier))[: self._tuning.replay]
        return today + [earlier[index] for index in replayed] if today else []

    def _tune(self, human_id: str, studied: Sequence[Experience], seed: int) -> dict[str, list[float]]:
        if not self.classifies:
            return {}
        examples = [
            replace(example, question=self._classifier_input(example.question, experience.thought.hour))
            for experience in studied
            for example in [filters.example(experience)]
        ]
        return {"tasks": self._models.classifier.tune(self._adapter(human_id), examples, self._tuning, seed)}

    def _load_adapters(self, folder: Path) -> None:
        if self.classifies:
            for number in range(len(Memory.load(folder).humans())):
                self._models.classifier.load(filters.adapter(number), folder)
