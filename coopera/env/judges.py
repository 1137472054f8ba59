"""What callers of the env's callbacks still import. It goes once they give the env a `Person`."""

from __future__ import annotations

from typing import Any

from coopera.env.person import Outcome, Person
from coopera.home.model import Home
from coopera.human import judge
from coopera.human.days import PlannedHour
from coopera.human.profile import Profile
from coopera.models.roles import Models
from coopera.records.formats import QuestionRecord
from coopera.records.settings import Settings

__all__ = ["CallbackPerson", "Outcome", "model_judge"]


class CallbackPerson(Person):
    callbacks: Any

    def minds(self, asked: QuestionRecord, planned: PlannedHour, index: int) -> bool:
        return bool(self.callbacks[1](asked, index))

    def judge(self, outcome: Outcome) -> list[bool]:
        return list(self.callbacks[0](outcome))


def model_judge(settings: Settings, profile: Profile, home: Home, models: Models) -> judge.ModelJudge:
    return judge.model_judge(profile, home, models, recorded=settings.recorded_verdicts)
