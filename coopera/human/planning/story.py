"""A person's story: the events that their profile tells, and after those, lasting circumstances drawn at random."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coopera.clock import FIRST_HOUR, LAST_HOUR, weekday
from coopera.human.circumstances import Circumstance, StoryEvent
from coopera.human.voice import Voice, said
from coopera.human.wording import blanks, filled
from coopera.seeds import derive_seed

When = tuple[int, int]
"""One of a person's own days, and an hour."""
_CALLED_OFF = 0.3
"""The chance that a circumstance whose end was named is ended sooner, if the library has the words for that."""
_LATEST_START = 13


@dataclass(frozen=True)
class Spell:
    """A circumstance that lasts for days, from the event that begins it to the one that ends it, if any does."""

    start: StoryEvent
    end: StoryEvent | None = None

    @property
    def until(self) -> When | None:
        """The last hour in which it holds, if the person names that when it begins."""
        return (self.start.day + self.start.days - 1, LAST_HOUR) if self.start.days else None

    def holds(self, now: When) -> bool:
        is_over = (self.until and now > self.until) or (self.end and now >= (self.end.day, self.end.hour))
        return (self.start.day, self.start.hour) <= now and not is_over


class Story:
    """It depends only on the person and the seed, so it is the same in every home and whatever a robot does."""

    def __init__(
        self,
        written: tuple[StoryEvent, ...],
        circumstances: Mapping[str, Circumstance],
        drawn_from: list[str],
        spells_a_day: float,
        voice: Voice,
        seed: int,
    ) -> None:
        """Spells are drawn from the circumstances `drawn_from`, for the days after the `written` events."""
        self._circumstances, self._drawn_from, self._rate = circumstances, drawn_from, spells_a_day
        self._voice, self._seed = voice, seed
        self._uses = Counter[str]()
        self._events: dict[When, StoryEvent] = {}
        self._spells: list[Spell] = []
        self._written = sorted(written, key=lambda event: (event.day, event.hour))
        for event in self._written:
            self._add(event)
        self._told_until = max((event.day for event in written), default=0)

    def event(self, now: When) -> StoryEvent | None:
        self._extend(now[0])
        return self._events.get(now)

    def spells(self, now: When) -> list[Spell]:
        """List the spells that have begun, whether or not they still hold."""
        self._extend(now[0])
        return [spell for spell in self._spells if (spell.start.day, spell.start.hour) <= now]

    def news(self, now: When) -> list[str]:
        """Return the latest thing that the person has said of their written story, other than a circumstance."""
        told = [event for event in self._written if event.says and not event.circumstance]
        return [event.says for event in told if (event.day, event.hour) <= now][-1:]

    def wording(self, name: str, uses: int, **values: str) -> str:
        """Say a circumstance in the person's manner. Each use takes its next wording, so few are heard twice."""
        one = self._circumstances[name]
        words = filled(one.says[(derive_seed(self._seed, name) + uses) % len(one.says)], **values)
        # Nobody says "Listen, darling" before "Ouch!"
        return words if one.sudden else said(self._voice.manner, (self._seed, uses), remark=words)

    def _add(self, event: StoryEvent) -> StoryEvent:
        if one := self._circumstances.get(event.circumstance):
            if not event.says:
                words, days = self.wording(event.circumstance, self._uses[event.circumstance]), event.days or one.days
                if "until" in blanks(words):
                    event = event.model_copy(update={"days": days})
                event = event.model_copy(update={"says": filled(words, until=weekday(event.day + days))})
            self._uses[event.circumstance] += 1
            if one.days:
                self._spells.append(Spell(event))
            now = event.day, event.hour
            self._spells = [
                Spell(spell.start, event) if spell.start.circumstance == one.ends and spell.holds(now) else spell
                for spell in self._spells
            ]
        self._events[event.day, event.hour] = event
        return event

    def _extend(self, last_day: int) -> None:
        for day in range(self._told_until + 1, last_day + 1):
            dice = random.Random(derive_seed(self._seed, "story", day))
            # The person had a life before the first day, so something holds from the start.
            if dice.random() < self._rate or (day == 1 and self._rate):
                self._draw_spell(day, dice)
            self._told_until = day

    def _draw_spell(self, day: int, dice: random.Random) -> None:
        going_on = [spell.start.circumstance for spell in self._spells if spell.holds((day, FIRST_HOUR))]
        topics = {self._circumstances[name].topic or name for name in going_on}
        names = [name for name in self._drawn_from if (self._circumstances[name].topic or name) not in topics]
        if not names or not (hours := list(self._free_hours(day, _LATEST_START))):
            return
        fewest = min(self._uses[name] for name in names)
        name = dice.choice([name for name in names if self._uses[name] == fewest])
        start = self._add(StoryEvent(day=day, hour=dice.choice(hours), circumstance=name))
        endings = [other for other, one in self._circumstances.items() if one.ends == name]
        if endings and (not start.days or dice.random() < _CALLED_OFF):
            end = day + (dice.randrange(1, start.days) if start.days else self._circumstances[name].days)
            if hours := list(self._free_hours(end, LAST_HOUR - 3)):
                self._add(StoryEvent(day=end, hour=dice.choice(hours), circumstance=dice.choice(endings)))

    def _free_hours(self, day: int, last: int) -> Iterator[int]:
        return (hour for hour in range(FIRST_HOUR, last + 1) if (day, hour) not in self._events)
