"""The rival `trees`: the references' boosted trees, which here must see the activity as the method does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from lightgbm import Booster

from coopera.clock import is_weekend, part_of_day, weekday
from coopera.models.base import Tuning
from coopera.models.roles import Models
from coopera.robot.boosted.counts import History, Items, LivedHour, Population
from coopera.robot.boosted.hearing import ByWords, Hearing
from coopera.robot.boosted.trees import Table, fitted_trees, items_of, table
from coopera.robot.method.assistant import Assistant, Evidence, activity_before
from coopera.robot.method.memory import Experience, Inference
from coopera.robot.perception.impression import Chances, Impression, likeliest
from coopera.robot.policy import Feedback, Notes, Observation, Offer, Policy
from coopera.robot.privileged import KnownHour, Meaning, Occasion


class Trees(Assistant):
    """Counts under each intention that it keeps. When feedback comes, it counts those hours again as they were."""

    def __init__(
        self, models: Models, tuning: Tuning, training: Sequence[KnownHour], *, second_opinion: bool = False
    ) -> None:
        super().__init__(models, tuning, second_opinion=second_opinion)
        self._training, self._histories = training, dict[str, History]()
        self._untold: dict[int, LivedHour] = {}

    def replay(self, observation: Observation, notes: Notes) -> None:
        Policy.replay(self, observation, notes)

    def learn(self, feedback: Feedback) -> None:
        super().learn(feedback)
        self._untold.clear()
        if history := self._histories.get(feedback.human_id):
            self._tell(history, self._memory.of(feedback.human_id), len(feedback.hours))

    @cached_property
    def _kind_of_hearing(self) -> type[Hearing]:
        return ByWords if self._known is self._fitted.timed else Hearing

    @cached_property
    def _trees(self) -> Booster:
        return fitted_trees(list(self._training), self._kind_of_hearing)

    def _history(self, observation: Observation) -> History:
        if not self._histories:
            items = Items([*items_of(self._training), *observation.home.item_classes])
            self._strangers = Population(self._training, items), items
            self._hearing = self._kind_of_hearing(self._training, items, fitting=False)
        if (name := observation.human_id) not in self._histories:
            self._histories[name], past = History(*self._strangers), self._memory.of(name)
            self._tell(self._histories[name], past, len(past))
        return self._histories[name]

    def _classify(self, now: Evidence, thought: Inference, intention: str, usual: Chances) -> Chances:
        history = self._history(now.observation)
        untold = {hour: lived for hour, lived in self._untold.items() if hour < thought.hour}
        for hour, lived in untold.items():
            history.guess(lived, self._today[hour].brought, self._today[hour].fetched, self._needs)
        history.hours.extend(untold.values())
        shown = self._begin(history, thought, intention, now.seen, self._before(now, thought), thought.heard)
        if intention == likeliest(thought.kept_intentions()):
            self._untold[thought.hour] = history.hours[-1]
        for _ in range(len(untold) + 1):
            history.hours.pop()
        candidates = shown.candidates(history.items.marked(usual))
        chances = self._trees.predict(shown.columns[candidates], num_threads=1)
        return {history.items.names[index]: float(p) for index, p in zip(candidates, chances, strict=True)}

    def _tell(self, history: History, past: Sequence[Experience], count: int) -> None:
        """Add the latest so many hours, as their feedback describes them."""
        notes = [then.note for then in past]
        for then in past[len(past) - count :]:
            note, verdicts = then.note, [one for one in then.truth.verdicts if not one.offer.target]
            before = activity_before(notes, then.thought)
            self._begin(history, then.thought, then.activity, note.seen(), before, note.heard)
            approved, rejected = ([one.offer.item for one in verdicts if one.approved == yes] for yes in (True, False))
            history.learn(history.hours[-1], then.needs, approved, rejected)

    def _begin(
        self, history: History, thought: Inference, name: str, seen: Impression, before: Chances, heard: Sequence[str]
    ) -> Table:
        known, day, like = self._known, thought.own_day, self._like(name, seen)
        row, situation = known.activities.index(likeliest(like)), [part_of_day(thought.hour), weekday(day)]
        if is_weekend(day):
            situation.append("weekend")
        if before:
            situation.append(f"after {likeliest(known.kinds_of(before))}")
        occasion = Occasion(
            activity=known.keys[row] if name in like else name,
            situation=tuple(situation),
            home_id="",
            first=Offer(likeliest(seen.held)),
            group=known.groups[row] if known is self._fitted.timed else "",
        )
        history.begin(day, thought.hour, occasion).remarks = [Meaning(text=text) for text in heard]
        return table(history, self._hearing)
