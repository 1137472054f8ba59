"""The COOPERA method: propose from the frames, filter with two classifiers, and tune them each night.

Each stage is a method, so that a baseline is a subclass that replaces one or two.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from coopera.models.base import Question, TrainingExample, Tuning
from coopera.models.roles import Models
from coopera.robot.method import filters
from coopera.robot.method.memory import Experience, Guess, Inference, InferenceContext, Memory, Precedent
from coopera.robot.method.perception import Percept
from coopera.robot.method.profile_inference import infer_profile
from coopera.robot.method.proposer import Proposer
from coopera.robot.method.recall import RecallQuery, recall, thumbnail
from coopera.robot.policy import Episode, Feedback, HomeView, Notes, Observation, Offer, Policy
from coopera.seeds import derive_seed

_KEPT_INTENTIONS = 2


class Coopera(Policy):
    adapters: tuple[str, ...] = (filters.INTENTIONS, filters.TASKS)
    """The classifiers that it has. Where it lacks one, every candidate passes."""
    infers_traits = True

    def __init__(self, models: Models, tuning: Tuning) -> None:
        self._models, self._tuning = models, tuning
        self._memory = Memory()
        self._today: dict[int, tuple[Inference, str]] = {}
        self._notes = Notes()

    def start(self, episode: Episode) -> None:
        self._episode = episode
        self._proposer = Proposer(self._models, episode.max_offers)
        self._embedder = self._models.embedder
        if self.adapters:
            self._classifier = self._models.classifier

    def act(self, observation: Observation) -> list[Offer]:
        hour, seed = observation.hour, derive_seed(self._episode.seed, observation.day, observation.hour)
        person = self._memory.describe(observation.human_id)
        sight, thumb = self._perceive(observation), self._thumbnail(observation)
        precedents = self._recall(observation.human_id, RecallQuery(hour, sight.in_words(), thumb))
        advice = self._advice(observation.human_id, sight)
        person = f"{person}\n{advice}".rstrip("\n")
        thought = Inference(hour=hour, sight=sight, precedents=precedents)
        thought = thought.model_copy(update={"intentions": self._infer(InferenceContext(thought, person, seed))})

        proposed = [Offer(item, sight.target or None) for item in self._propose(thought, observation.home, advice)]
        offers = {filters.phrase(offer): offer for offer in proposed}
        question = filters.about_tasks(person, thought, list(offers))
        tasks = self._filter(filters.TASKS, question, hour, least=0, most=self._episode.max_offers - 1)

        thought = thought.model_copy(update={"tasks": tasks})
        self._today[hour] = thought, thumb
        self._notes = Notes(" or ".join(thought.kept_intentions()), thought.model_dump())
        return [Offer(offers[task.text].item, offers[task.text].target, task.kept) for task in tasks]

    def learn(self, feedback: Feedback) -> None:
        """Store each hour in memory as its feedback arrives. Tune only at the end of a day."""
        day, human_id = feedback.day, feedback.human_id
        for hour in feedback.hours:
            thought, thumb = self._today.pop(hour.hour)
            experience = Experience(day=day, human_id=human_id, thought=thought, thumbnail=thumb, truth=hour)
            self._memory.experiences.append(experience)
        self._notes = self._night(day, human_id) if feedback.end_of_day else Notes()

    def explain(self) -> Notes:
        return self._notes

    def save(self, folder: Path) -> None:
        if self.adapters:
            self._classifier.save(folder)
        self._memory.save(folder)

    def load(self, folder: Path) -> None:
        self._memory = Memory.load(folder)
        self._load_adapters(folder)

    def replay(self, observation: Observation, notes: Notes) -> None:
        self._today[observation.hour] = Inference.model_validate(notes.details), self._thumbnail(observation)

    def _perceive(self, observation: Observation) -> Percept:
        return self._proposer.look(observation)

    def _thumbnail(self, observation: Observation) -> str:
        return thumbnail(observation.frames)

    def _recall(self, human_id: str, cue: RecallQuery) -> tuple[Precedent, ...]:
        return recall(self._embedder, self._memory.of(human_id), cue)

    def _advice(self, human_id: str, sight: Percept) -> str:
        """Return lines that join each of this hour's prompts."""
        return ""

    def _infer(self, now: InferenceContext) -> tuple[Guess, ...]:
        remembered = [precedent.intention for precedent in reversed(now.thought.precedents)]
        candidates = list(dict.fromkeys(remembered + self._proposer.intentions(now)))
        question = filters.about_intentions(now.person, now.thought, candidates)
        return self._filter(filters.INTENTIONS, question, now.thought.hour, least=1, most=_KEPT_INTENTIONS)

    def _propose(self, thought: Inference, home: HomeView, advice: str) -> list[str]:
        """List the recalled hours' needs, then the proposer's items. Drop a need only if the hint meets it."""
        told = thought.sight.held if thought.sight.target else None
        remembered = [item for precedent in reversed(thought.precedents) for item in precedent.needs if item != told]
        return remembered + self._proposer.items(thought, home, advice)

    def _filter(self, adapter: str, question: Question, hour: int, *, least: int, most: int) -> tuple[Guess, ...]:
        """Order the candidates by the classifier, and keep those that it finds likelier than not."""
        if adapter not in self.adapters:
            return tuple(Guess(text=text, probability=1, kept=True) for text in question.candidates)
        asked = self._classifier_input(adapter, question, hour)
        probabilities = self._classifier.probabilities(adapter, asked).round(4)
        order = np.argsort(-probabilities, kind="stable")
        kept = np.clip(np.sum(probabilities >= 0.5), least, most)
        return tuple(
            Guess(text=question.candidates[index], probability=probabilities[index], kept=bool(rank < kept))
            for rank, index in enumerate(order)
        )

    def _classifier_input(self, adapter: str, question: Question, hour: int) -> Question:
        """Return a question as the classifier gets it, by day and by night."""
        return question

    def _night(self, day: int, human_id: str) -> Notes:
        seed = derive_seed(self._episode.seed, day)
        profile = self._infer_profile(human_id, seed) if self.infers_traits else Notes()
        studied = self._to_study(day, seed)
        tuned = {"hours_studied": len(studied), "loss_by_epoch": self._tune(studied, seed)}
        return Notes(profile.summary, {**profile.details, **tuned})

    def _infer_profile(self, human_id: str, seed: int) -> Notes:
        intentions = [experience.truth.intention for experience in self._memory.of(human_id)]
        profile = self._memory.portraits[human_id] = infer_profile(self._models, intentions, seed)
        return Notes(profile.in_words(), profile.model_dump())

    def _to_study(self, day: int, seed: int) -> list[Experience]:
        if self._tuning.from_base:
            return self._memory.experiences
        today = [experience for experience in self._memory.experiences if experience.day == day]
        earlier = [experience for experience in self._memory.experiences if experience.day < day]
        replayed = np.random.default_rng(seed).permutation(len(earlier))[: self._tuning.replay]
        return today + [earlier[index] for index in replayed]

    def _tune(self, studied: Sequence[Experience], seed: int) -> dict[str, list[float]]:
        losses = {}
        for adapter in self.adapters:
            examples = []
            for experience in studied:
                person = self._memory.describe(experience.human_id)
                question, labels = filters.example(adapter, person, experience, self._embedder)
                asked = self._classifier_input(adapter, question, experience.thought.hour)
                examples.append(TrainingExample(asked, labels))
            losses[adapter] = self._classifier.tune(adapter, examples, self._tuning, seed)
        return losses

    def _load_adapters(self, folder: Path) -> None:
        for adapter in self.adapters:
            self._classifier.load(adapter, folder)
