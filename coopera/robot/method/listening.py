"""The stages by which the method heeds remarks. They change the classifier's chances, and what the night studies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from coopera.clock import FIRST_HOUR
from coopera.robot.method.assistant import Assistant, Evidence
from coopera.robot.method.circumstances import DAY, Circumstances, Hour
from coopera.robot.method.interpreter import Interpreter
from coopera.robot.method.memory import Experience, Inference, Remark, Understood
from coopera.robot.method.phrasebook import SPANS, phrasebook
from coopera.robot.method.remarks import Reader
from coopera.robot.perception.impression import Chances, Impression, blend, likeliest
from coopera.robot.policy import Observation

_NEEDED, _NOT_NEEDED = 200.0, 0.05
"""The likelihood ratios for an item that is known to have been needed, and known not to have been."""
_WORTH_READING, _WORTH_STORING = 0.5, 0.001
_MISSED, _UNHEARD = 0.02, 0.3
"""Each hour's chance that a circumstance begins unnoticed, for a robot that hears and for one that does not."""
_AT_DAWN = 3
"""In a day's first hour that chance is so many times as large, since the circumstance may date from an earlier day."""
_ANY_ITEM = 0.2


class Listening(Assistant):
    _opening_remarks = 0
    """How many remarks were made as the current hour began."""
    _circumstances: Circumstances
    """`_listen` brings them up to the current hour, and `_filter` adds its remarks once the tastes are known."""

    @cached_property
    def _reader(self) -> Reader:
        book = phrasebook()
        return Reader(self._models.cached("listener"), self._models.embedder, book.examples, book.likings)

    @cached_property
    def _interpreter(self) -> Interpreter:
        return Interpreter(self._reader, phrasebook())

    @cached_property
    def _lasting_needs(self) -> Chances:
        """Say what the train library's lasting circumstances call for. Under "" is the share of any other item."""
        examples = phrasebook().examples
        pairs = zip(examples.kinds, examples.meanings, strict=True)
        counts = Counter(meaning for kind, meaning in pairs if kind in SPANS[DAY:])
        return blend({name: count / counts.total() for name, count in counts.items()}, {"": 1}, _ANY_ITEM)

    def _notice(self, observation: Observation) -> bool:
        if (has_news := super()._notice(observation)) and self.hears and not observation.seconds:
            self._opening_remarks = len(observation.heard)
            self._note_whereabouts(observation)
        return has_news

    def _listen(self, now: Evidence, thought: Inference) -> Understood:
        observation = now.observation
        if not observation.person_at:
            return Understood()
        past, home = self._memory.of(observation.human_id), observation.home
        self._circumstances = self._followed(observation.human_id, observation.day, thought.hour, home.item_classes)
        holding = self._circumstances.holding(thought.own_day)
        remarks = tuple(
            self._interpreter.note(text, thought, home, past, holding, is_later=number >= self._opening_remarks)
            for number, text in enumerate(thought.heard)
        )
        holding |= {one.text: one.chance for one in remarks if not one.is_later}
        likely = {text: round(chance, 2) for text, chance in holding.items() if chance >= _WORTH_READING}
        return Understood(remarks=remarks, holding=likely)

    def _note_whereabouts(self, observation: Observation) -> None:
        """Tell the driver in which room a thing was left. The surfaces on which things have turned up come first."""
        home = observation.home
        for text in observation.heard:
            if self._driver and likeliest(self._interpreter.kinds(text, home)) == "whereabouts":
                room, memory = likeliest(self._reader.rooms(text, home.rooms)), self._driver.memory
                places = [surface.name for surface in home.floor_plan if surface.room == room]
                memory.told(self._interpreter.item_named(text, home), sorted(places, key=lambda p: -memory.strays[p]))

    def _filter(self, now: Evidence, thought: Inference) -> Chances:
        chances = super()._filter(now, thought)
        if not now.observation.person_at:
            return chances
        tastes = {item: round(chance, 4) for item, chance in chances.items() if chance >= _WORTH_STORING}
        thought = self._amend(thought.hour, understood=thought.understood.model_copy(update={"tastes": tastes}))
        self._take_in(self._circumstances, thought)
        needs = self._circumstances.needs(replace(self._hour(thought, thought.kept_intentions()), tastes=chances))
        return {item: chance if item == thought.sight.held else needs[item] for item, chance in chances.items()}

    def _followed(self, human_id: str, day: int, hour: int, items: Sequence[str]) -> Circumstances:
        """Follow the remarks through the day's hours before this one, whether or not their feedback has come."""
        circumstances = Circumstances(phrasebook().likings, items, self._memory.remarks.get(human_id, []))
        for then in (then for then in self._memory.of(human_id) if then.day == day):
            self._take_in(circumstances, then.thought)
            if then.needs:
                evidence = {task.item: _NEEDED for task in then.truth.tasks} | {then.note.held: 1}
                circumstances.observe(self._hour(then.thought, {then.activity: 1}), evidence, _NOT_NEEDED)
        for thought in (thought for thought in self._today.values() if thought.hour < hour):
            self._take_in(circumstances, thought)
            if thought.brought or thought.fetched:
                circumstances.observe(self._hour(thought, thought.kept_intentions()), *self._seen_needed(thought))
        return circumstances

    def _take_in(self, circumstances: Circumstances, thought: Inference) -> None:
        """Add an hour's notes, and one without words. By that one, a surprising need is expected again that day."""
        for remark in thought.understood.remarks:
            circumstances.hear(remark, thought.understood.tastes)
        if not thought.sight.target:
            chance = (_MISSED if self.hears else _UNHEARD) * (_AT_DAWN if thought.hour == FIRST_HOUR else 1)
            calls_for = {"day": {name: chance * share for name, share in self._lasting_needs.items()}}
            unheard = Remark(text="", day=thought.own_day, hour=thought.hour, calls_for=calls_for)
            circumstances.hear(unheard, thought.understood.tastes)

    def _seen_needed(self, thought: Inference) -> tuple[Chances, float]:
        """Nobody says whether a delivery was needed. But the fewer things the person fetched, the more of them were."""
        met = max(self._needs - len(thought.fetched), 0)
        wasted = len(thought.brought) - met
        brought = dict.fromkeys(thought.brought, (met + 0.1) / wasted if wasted > 0 else _NEEDED / 10)
        saw_the_end = thought.fetched or len(thought.brought) < self._episode.max_offers
        evidence = brought | dict.fromkeys(thought.fetched, _NEEDED) | {thought.sight.held: 1}
        return evidence, _NOT_NEEDED if saw_the_end else 0.5

    def _hour(self, thought: Inference, intentions: Chances) -> Hour:
        seen = Impression(held={thought.sight.held: 1}, furniture={thought.sight.furniture: 1})
        alike, whole = dict[str, float](), 0.0
        for intention, share in intentions.items():
            alike = blend(alike, self._like(intention, seen), share / (whole := whole + share))
        return Hour(thought.own_day, thought.hour, thought.understood.tastes, phrasebook().applies.mixed(alike))

    def _end_day(self, day: int, human_id: str) -> None:
        """Judge the day's remarks by what was really needed, and keep those that may hold tomorrow."""
        experiences = self._memory.experiences
        if today := [n for n, then in enumerate(experiences) if then.day == day and then.thought.understood.tastes]:
            items = [item for n in today for item in experiences[n].thought.understood.tastes]
            circumstances = self._followed(human_id, day, 0, items)
            for number in today:
                experiences[number] = self._with_hindsight(experiences[number], circumstances)
            self._memory.remarks[human_id] = circumstances.overnight(experiences[-1].thought.own_day)

    def _with_hindsight(self, then: Experience, circumstances: Circumstances) -> Experience:
        """The hour's tastes are dropped, since those may cross the night only in the adapter."""
        explained = circumstances.explained(self._hour(then.thought, {then.activity: 1}), then.needs)
        understood = Understood(holding=then.thought.understood.holding, explained=explained)
        return then.model_copy(update={"thought": then.thought.model_copy(update={"understood": understood})})
