"""The COOPERA method: propose from the frames, filter with two classifiers, and tune them each night."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from pydantic import ValidationError

from coopera.errors import InputError
from coopera.files import explain
from coopera.models.base import Question, Tuning
from coopera.models.roles import Models
from coopera.robot import filters
from coopera.robot.memory import Experience, Guess, Memory, Thought, recall
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy
from coopera.robot.portrait import infer_portrait
from coopera.robot.proposer import Proposer
from coopera.seeds import derive_seed

_RECALLED_HOURS = 3
_KEPT_INTENTIONS = 2


class Coopera(Policy):
    def __init__(self, models: Models, tuning: Tuning) -> None:
        self._models, self._tuning = models, tuning
        self._memory = Memory()
        self._today: dict[int, Thought] = {}
        self._notes = Notes()

    def start(self, episode: Episode) -> None:
        self._episode = episode
        self._proposer = Proposer(self._models, episode.type, episode.max_offers)
        self._classifier, self._embedder = self._models.classifier, self._models.embedder

    def act(self, observation: Observation) -> list[Offer]:
        hour, seed = observation.hour, derive_seed(self._episode.seed, observation.day, observation.hour)
        person = self._memory.describe(observation.human_id)
        scene, held = self._proposer.describe(observation, seed)
        similar = recall(self._embedder, self._memory.of(observation.human_id), scene, hour, _RECALLED_HOURS)

        proposed = self._proposer.intentions(hour, scene, person, similar, seed)
        question = filters.about_intentions(person, hour, scene, proposed)
        intentions = self._filter(filters.INTENTIONS, question, least=1, most=_KEPT_INTENTIONS)
        thought = Thought(hour=hour, scene=scene, held=held, intentions=intentions)

        offers = {
            filters.phrase(o): o for o in self._proposer.tasks(thought.kept_intentions(), observation.home, similar)
        }
        question = filters.about_tasks(person, thought, [text for text, offer in offers.items() if offer.item != held])
        tasks = self._filter(filters.TASKS, question, least=0, most=self._episode.max_offers - 1)

        self._today[hour] = thought = thought.model_copy(update={"tasks": tasks})
        self._notes = Notes(" or ".join(thought.kept_intentions()), thought.model_dump())
        return [Offer(offers[task.text].item, offers[task.text].target, task.kept) for task in tasks]

    def learn(self, feedback: Feedback) -> None:
        seed, memory = derive_seed(self._episode.seed, feedback.day), self._memory
        earlier = memory.experiences
        chosen = np.random.default_rng(seed).permutation(len(earlier))[: self._tuning.replay]
        today = [
            Experience(day=feedback.day, human_id=feedback.human_id, thought=self._today.pop(hour.hour), truth=hour)
            for hour in feedback.hours
        ]
        studied = today + [earlier[index] for index in chosen]
        memory.experiences.extend(today)
        intentions = [experience.truth.intention for experience in memory.of(feedback.human_id)]
        portrait = memory.portraits[feedback.human_id] = infer_portrait(self._models, intentions, seed)
        lessons = {
            filters.INTENTIONS: [
                filters.intention_lesson(memory.describe(e.human_id), e, self._embedder) for e in studied
            ],
            filters.TASKS: [filters.task_lesson(memory.describe(e.human_id), e) for e in studied],
        }
        losses = {name: self._classifier.tune(name, taught, self._tuning, seed) for name, taught in lessons.items()}
        details = {**portrait.model_dump(), "hours_studied": len(studied), "loss_by_epoch": losses}
        self._notes = Notes(portrait.in_words(), details)

    def explain(self) -> Notes:
        return self._notes

    def save(self, folder: Path) -> None:
        self._classifier.save(folder)
        (folder / "memory.json").write_text(self._memory.model_dump_json(), encoding="utf-8")

    def load(self, folder: Path) -> None:
        try:
            self._memory = Memory.model_validate_json((folder / "memory.json").read_bytes())
        except ValidationError as error:
            raise InputError(f"{folder / 'memory.json'} cannot be read: {explain(error)[1]}") from None
        for adapter in (filters.INTENTIONS, filters.TASKS):
            self._classifier.load(adapter, folder)

    def replay(self, observation: Observation, notes: Notes) -> None:
        self._today[observation.hour] = Thought.model_validate(notes.details)

    def _filter(self, adapter: str, question: Question, *, least: int, most: int) -> tuple[Guess, ...]:
        """Order the candidates by the classifier, and keep those that it finds likelier than not."""
        probabilities = self._classifier.probabilities(adapter, question).round(4)
        order = np.argsort(-probabilities, kind="stable")
        kept = np.clip(np.sum(probabilities >= 0.5), least, most)
        return tuple(
            Guess(text=question.candidates[index], probability=probabilities[index], kept=bool(rank < kept))
            for rank, index in enumerate(order)
        )
