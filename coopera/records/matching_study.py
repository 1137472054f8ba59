"""The study in which people match days to profiles, as a folder. docs/studies.md describes it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from coopera.errors import InputError
from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write, atomic_write_folder
from coopera.human.plans import HumanDay
from coopera.human.profile import Profile
from coopera.records.answer_log import AnswerLog, LoggedAnswer, UndoMark, now
from coopera.records.journal import Journal
from coopera.seeds import digest

MOST_CHOICES, USUAL_QUESTIONS = 10, 10
# The order matters, because "her" before another word is usually a possessive.
_UNGENDERED = {r"his|her(?= \w)": "their", "him|her": "them", "himself|herself": "themselves", "he|she": "he or she"}


class ShownProfile(Schema):
    name: str
    text: str


class ShownDay(Schema):
    human: str
    day: int = Field(ge=1)
    """The day's number in this human's life, which sets the weekday."""
    intentions: dict[int, str]
    """The intention of each hour."""


class Design(Schema):
    """All that participants are shown. It never changes, so the answers keep their meaning."""

    format: Literal[1] = 1
    seed: int = Field(ge=0)
    questions: int = Field(ge=1)
    """How many days each participant is shown."""
    choices: int = Field(ge=2, le=MOST_CHOICES)
    profiles: dict[str, ShownProfile]
    days: tuple[ShownDay, ...]

    @model_validator(mode="after")
    def _enough_of_both(self) -> Self:
        if {day.human for day in self.days} != set(self.profiles):
            raise ValueError("each day needs a profile, and each profile a day.")
        if self.choices > len(self.profiles) or self.questions > len(self.days):
            raise ValueError("it has too few profiles or days for its choices and questions.")
        return self


class Match(Schema):
    format: Literal[1] = 1
    rater: str
    day: int = Field(ge=0)
    """An index into the design's `days`."""
    human: str | None
    """The chosen profile. None takes an earlier answer back."""
    time: str
    undo: UndoMark = False


class Matches(AnswerLog[Match, int, str]):
    def _entry(self, line: Match) -> LoggedAnswer[int, str]:
        return LoggedAnswer(line.rater, line.day, line.human, line.undo)

    def _line(self, entry: LoggedAnswer[int, str]) -> Match:
        return Match(rater=entry.name, day=entry.question, human=entry.answer, time=now(), undo=entry.undo)


@dataclass(frozen=True)
class Trial:
    day: int
    humans: tuple[str, ...]
    """The profiles to choose from, one of which is the day's own."""


class MatchingStudy:
    def __init__(self, path: Path, design: Design | None = None) -> None:
        """Open a stored study. With a `design`, make a new one, which is not written until `store` is called."""
        if design is None and not self.exists(path):
            raise InputError(f"{path} is not a matching study: it has no study.json.")
        self.path, self.design = path, design or read_json(Design, path / "study.json")
        self.answers = Matches(Journal(path / "answers" / "matches.jsonl", Match))

    @staticmethod
    def exists(path: Path) -> bool:
        return (path / "study.json").is_file()

    def store(self) -> None:
        if not self.exists(self.path):
            content = self.design.model_dump_json(indent=1) + "\n"
            atomic_write_folder(self.path, lambda folder: atomic_write(folder / "study.json", content))

    def trials(self, rater: str) -> list[Trial]:
        """Draw a participant's questions. No human gets a second day until every human has had one."""
        design, seed, rounds = self.design, (self.design.seed, rater), dict[int, int]()
        for human in design.profiles:
            own = (index for index, day in enumerate(design.days) if day.human == human)
            rounds |= {index: turn for turn, index in enumerate(sorted(own, key=lambda i: digest(seed, "own", i)))}
        drawn = sorted(rounds, key=lambda index: (rounds[index], digest(seed, "draw", index)))[: design.questions]
        return [self._trial(index, seed) for index in sorted(drawn, key=lambda index: digest(seed, "order", index))]

    def _trial(self, index: int, seed: object) -> Trial:
        truth = self.design.days[index].human
        drawn = sorted(self.design.profiles, key=lambda human: (human != truth, digest(seed, index, human)))
        # A participant meets the profiles in one order throughout, and so need not read them anew.
        return Trial(index, tuple(sorted(drawn[: self.design.choices], key=lambda human: digest(seed, human))))


def design_study(
    profiles: Mapping[str, Profile],
    days: Iterable[HumanDay],
    *,
    questions: int | None = None,
    choices: int | None = None,
    seed: int | None = None,
) -> Design:
    """Make a study of some days. A day that two runs share is taken once."""
    unique = {
        digest(shown.human, shown.intentions): shown
        for shown in (_shown(day, profiles[day.human_id].name) for day in days)
        if shown.intentions
    }
    humans = sorted({day.human for day in unique.values()})
    if len(humans) < max(2, choices or 0):
        raise InputError(f"The study needs days of {max(2, choices or 0)} or more humans, and has {len(humans)}.")
    if len(unique) < (questions or 0):
        raise InputError(f"There are {len(unique)} days, so --questions can be {len(unique)} at most.")
    return Design(
        seed=seed or 0,
        questions=questions or min(USUAL_QUESTIONS, len(unique)),
        choices=choices or min(MOST_CHOICES, len(humans)),
        profiles={h: ShownProfile(name=profiles[h].name, text=profiles[h].introduction()) for h in humans},
        days=tuple(unique.values()),
    )


def _shown(day: HumanDay, name: str) -> ShownDay:
    """Take the person's name and gendered pronouns out of the intentions: either would give the answer away."""

    def anonymous(text: str) -> str:
        for pattern, word in {**_UNGENDERED, re.escape(name): "this person"}.items():
            text = re.sub(rf"\b({pattern})\b", word, text, flags=re.IGNORECASE)
        return text

    intentions = {plan.hour: anonymous(plan.intention) for plan in day.hours if plan.tasks}
    return ShownDay(human=day.human_id, day=day.day, intentions=intentions)
