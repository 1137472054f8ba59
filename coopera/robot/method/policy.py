"""The COOPERA method: a classifier language model filters the proposed items, and LoRA tunes it each night.

What it learns of a person's tastes crosses the night only in their adapter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from coopera.errors import InputError
from coopera.models.base import Floats, TrainingExample, Tuning
from coopera.robot.method import filters
from coopera.robot.method.assistant import Evidence, activity_before
from coopera.robot.method.filters import Situation
from coopera.robot.method.housemates import chances_of_groups, sort_into_groups
from coopera.robot.method.listening import Listening
from coopera.robot.method.memory import Experience, Inference, Understood
from coopera.robot.perception.impression import Chances
from coopera.robot.policy import UNNAMED, Episode, Notes

_CHANGES_NOTED, _LEAST_ADAPTER = 5, 0.01


class Coopera(Listening):
    favours_recent = True

    def start(self, episode: Episode) -> None:
        super().start(episode)
        if self._tuning.modules == "output":
            _check_output_tuning(self._tuning)
            self._models.classifier.start_from(self._fitted.classifier)

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._models.classifier.save(folder)

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._load_adapters(folder)

    def _load_adapters(self, folder: Path) -> None:
        for adapter in sorted(folder.glob(f"{filters.adapter(0)}*")):
            self._models.classifier.load(adapter.name, folder)

    # Each hour

    def _classify(self, now: Evidence, thought: Inference, intention: str, usual: Chances) -> Chances:
        human_id, before = now.observation.human_id, self._before(now, thought)
        situation = self._situation(human_id, thought, intention, now.seen.held, before, thought.understood)
        return self._probabilities(self._adapters(human_id, now.seen.features), situation, usual)

    def _situation(
        self, human_id: str, thought: Inference, intention: str, held: Chances, before: Chances, heard: Understood
    ) -> Situation:
        """Say what the classifier is told, both by day and at night. A baseline overrides this to hide parts."""
        profile = self._memory.portraits.get(human_id)
        traits, kinds = profile.traits if profile else None, self._known.kinds_of(before)
        return Situation(thought.own_day, thought.hour, intention, held, kinds, traits, heard.holding)

    def _probabilities(self, adapters: Chances, situation: Situation, usual: Chances) -> Chances:
        """Ask the classifier. It judges each item by itself, so its chances are scaled to an hour's number of needs."""
        asked, classifier = filters.question(situation, usual), self._models.classifier
        chances = np.sum([share * classifier.probabilities(name, asked) for name, share in adapters.items()], axis=0)
        scaled = np.minimum(chances * self._needs / chances.sum(), np.maximum(chances, 0.95))
        return dict(zip(usual, scaled.round(4).tolist(), strict=True))

    def _adapters(self, human_id: str, features: Floats) -> Chances:
        """Name the person's adapter. If names are hidden, give each group's adapter its chance of being theirs."""
        if groups := self._memory.housemates:
            notes = [self._memory.experiences[number].note for number in groups]
            chances = chances_of_groups(list(groups.values()), self._theirs(human_id, notes, features))
            return {filters.adapter(n): chance for n, chance in enumerate(chances) if chance > _LEAST_ADAPTER}
        return {filters.adapter([*self._memory.humans(), human_id].index(human_id)): 1.0}

    # Each night

    def _tune(self, human_id: str, studied: Sequence[Experience], seed: int) -> Notes:
        if not (lessons := list(self._lessons(human_id, studied))):
            return Notes()
        todays = [lesson for lesson in lessons if lesson.hour.day == lessons[-1].hour.day]
        before, losses = self._beliefs(human_id, todays), {}
        for adapter, shares in self._whose(human_id, lessons).items():
            examples = self._examples(lessons, shares)
            losses[adapter] = self._models.classifier.tune(adapter, examples, self._tuning, seed)
        changes = filters.changes(before, self._beliefs(human_id, todays))[:_CHANGES_NOTED]
        details = {"loss_by_epoch": losses, "changes": [change.model_dump() for change in changes]}
        return Notes(" ".join(change.in_words() for change in changes), details)

    def _lessons(self, human_id: str, studied: Sequence[Experience]) -> Iterator[filters.Lesson]:
        """Describe each hour as it really was. One in which the person needed nothing says nothing of their tastes."""
        tables, notes = (self._known.needs(self._episode.type), self._known.approved), self._notes_on(human_id)
        items = dict.fromkeys([*tables[0].columns, *(item for hour in studied for item in hour.needs)], 0.0)
        for hour in (hour for hour in studied if hour.needs):
            seen, understood = hour.note.seen(), hour.thought.understood
            before = activity_before(notes, hour.thought)
            situation = self._situation(human_id, hour.thought, hour.activity, seen.held, before, understood)
            needs, approvals = (items | table.mixed(self._like(hour.activity, seen)) for table in tables)
            yield filters.Lesson(hour, situation, needs, approvals)

    def _whose(self, human_id: str, lessons: Sequence[filters.Lesson]) -> dict[str, Floats]:
        """Give each adapter that is to be tuned its share of each hour."""
        if not (self.recognises and human_id == UNNAMED):
            return dict.fromkeys(self._adapters(human_id, np.zeros(0)), np.ones(len(lessons)))
        surprises = [[(item in one.hour.needs) - usual for item, usual in one.needs.items()] for one in lessons]
        groups, shares = sort_into_groups(np.array([one.hour.note.features for one in lessons]), np.array(surprises))
        numbers = {(hour.day, hour.thought.hour): n for n, hour in enumerate(self._memory.experiences)}
        self._memory.housemates.clear()
        for lesson, group in zip(lessons, groups, strict=True):
            self._memory.housemates[numbers[lesson.hour.day, lesson.hour.thought.hour]] = group
        return {filters.adapter(number): share for number, share in enumerate(shares)}

    def _examples(self, lessons: Sequence[filters.Lesson], shares: Floats) -> list[TrainingExample]:
        fading = self._fitted.fading[int(self._known is self._fitted.timed)] if self.favours_recent else 1.0
        latest = lessons[-1].hour.note.day
        worth = dict(zip(self._fitted.classifier.items, self._fitted.verdict_weights.tolist(), strict=True))
        weights = [share * fading ** (latest - one.hour.note.day) for one, share in zip(lessons, shares, strict=True)]
        return [example for one, w in zip(lessons, weights, strict=True) for example in one.examples(w, worth)]

    def _beliefs(self, human_id: str, lessons: Sequence[filters.Lesson]) -> dict[str, Chances]:
        """Return what the classifier expects in each of these hours' activities, leaving remarks aside."""
        beliefs = {}
        for activity, one in {one.hour.activity: one for one in lessons}.items():
            adapters = self._adapters(human_id, one.hour.note.features)
            usual = {item: chance for item, chance in one.needs.items() if item != one.hour.note.held}
            beliefs[activity] = self._probabilities(adapters, replace(one.situation, remarks={}), usual)
        return beliefs


def _check_output_tuning(tuning: Tuning) -> None:
    if tuning != Tuning(modules="output", replay=tuning.replay):
        raise InputError(
            "The output layer's steps are meta-trained, so its `tuning` takes only `replay`. Leave the other keys "
            "out, or set `modules: attention`. A run of an earlier method cannot be continued, but can be scored."
        )
