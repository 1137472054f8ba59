"""Has the model write what the human intends to do in an hour, in edition 0."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from coopera.clock import FIRST_HOUR, is_weekend, spoken, weekday
from coopera.home.model import Home
from coopera.human.activities import activities
from coopera.human.planning.checks import fault_in, is_timely
from coopera.human.planning.routine import habit_hours
from coopera.human.plans import Help, HourPlan
from coopera.human.profile import Profile
from coopera.human.retrieval import Retriever
from coopera.models.base import LanguageModel
from coopera.models.prompting import Template, write_lines
from coopera.seeds import derive_seed

PROMPT = Template(__file__, "intention")
_DRAFTS = 2
# Thresholds on the cosine similarity of two texts.
_REPEAT = 0.8  # above this, an intention repeats an earlier one
_RELATED = 0.3  # below this, an intention has nothing to do with its habit
_KNOWN = 0.5  # above this, a text counts as one of the known activities
_CLEAR = 0.7  # above this, a text is clearly that activity
_MEALS = {9: "breakfast", 12: "lunch", 18: "dinner"}
_WEDNESDAY, _SATURDAY = 3, 6


class Intentions:
    """Writes one person's intentions in one home. Habits belong to the person, so each day can be written alone."""

    def __init__(self, profile: Profile, home: Home, model: LanguageModel, retriever: Retriever, seed: int) -> None:
        self._profile, self._home, self._model, self._retriever, self._seed = profile, home, model, retriever, seed
        rooms = ", ".join(room.name for room in home.rooms)
        self._prompt = PROMPT.parts(introduction=profile.introduction(), rooms=rooms)
        self._written: dict[tuple[bool, int], str | None] = {}

    def write(
        self, day: int, hour: int, today: Sequence[HourPlan], helped: Help | None, repairs: Counter[str]
    ) -> str | None:
        """Write an intention that follows the hour's habit, or a free one if there is no habit or it fails here."""
        weekend = is_weekend(day)
        source = habit_hours(self._timetable(weekend), self._profile.traits, derive_seed(self._seed, day))[hour]
        habit = None if source is None else self._habit(weekend, source)
        earlier = [plan.intention for plan in today if plan.tasks]
        for cue in dict.fromkeys([habit, None]):
            memories = self._retriever.recall_intentions(cue or self._profile.persona, hour, today)
            memories += [helped.in_words()] if helped else []
            if line := self._line(day, hour, cue, memories, earlier, derive_seed(self._seed, day, hour), repairs):
                return line
        return None

    def _timetable(self, weekend: bool) -> dict[int, str]:
        return (self._profile.weekends if weekend else self._profile.weekdays) or _MEALS

    def _habit(self, weekend: bool, hour: int) -> str | None:
        """Return an hour's habit from the profile. If the profile has none, the model writes one, which is kept."""
        if hour in (timetable := self._timetable(weekend)):
            return timetable[hour]
        if (weekend, hour) not in self._written:
            earlier = list(filter(None, (self._habit(weekend, before) for before in range(FIRST_HOUR, hour))))
            cue = "work or chores" if not weekend and hour < 17 and hour % 2 == 0 else None
            seed = derive_seed(self._seed, "habit", weekend, hour)
            day = _SATURDAY if weekend else _WEDNESDAY
            line = self._line(day, hour, cue, earlier[-3:], earlier, seed, Counter(), loosely=True)
            self._written[weekend, hour] = line
        return self._written[weekend, hour]

    def _line(
        self,
        day: int,
        hour: int,
        cue: str | None,
        memories: list[str],
        earlier: list[str],
        seed: int,
        repairs: Counter[str],
        *,
        loosely: bool = False,
    ) -> str | None:
        """Have the model write one intention that passes the checks. With `loosely`, it may stray from the `cue`."""

        def usable(text: str) -> bool:
            cause = self._fault(text, hour, None if loosely else cue, earlier)
            repairs.update([cause] if cause else [])
            return cause is None

        occasion = f"time for {cue}" if cue else "free time"
        stem = f"Earlier: {'; '.join(memories) or 'sleep'}\n{weekday(day)} {spoken(hour)}, {occasion}.\n"
        stems = [f"{stem}{self._profile.name} will"] * _DRAFTS
        before = repairs.total()
        lines, refused = write_lines(
            self._model, self._prompt, stems, usable, max_tokens=13, temperature=0.7, seed=seed, enough=1, warming=0.05
        )
        repairs["cut off"] += refused - (repairs.total() - before)
        drafts = list(filter(None, lines))
        return drafts[0] if cue and drafts else max(drafts, key=self._in_character, default=None)

    def _fault(self, text: str, hour: int, cue: str | None, earlier: list[str]) -> str | None:
        if cause := fault_in(text, self._home):
            return cause
        if not is_timely(text, hour):
            return "wrong time"
        if any(self._retriever.similarity(text, earlier) > (0.95 if cue else _REPEAT)):
            return "repeat"
        known, near = activities().activities, self._retriever.activities(text)
        activity = known[next(iter(near))]
        if max(near.values()) < _KNOWN or not activity.places(self._home, text):
            return "no place"
        for clause in text.split(" and ")[1:]:
            other, fit = next(iter(self._retriever.activities(clause).items()))
            if fit > _CLEAR and not set(known[other].at) & set(activity.at):
                return "two things at once"
        if cue and not near.keys() & self._retriever.activities(cue).keys():
            return "off routine" if self._retriever.similarity(text, [cue])[0] < _RELATED else None
        return None

    def _in_character(self, text: str) -> float:
        """Score how close a text is to any clause of the persona."""
        clauses = [clause for clause in re.split(r"[.,;]| and ", self._profile.persona) if clause.strip()]
        return float(self._retriever.similarity(text, clauses or [self._profile.persona]).max())
