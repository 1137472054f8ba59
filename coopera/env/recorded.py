"""Edition 1 for training: episodes of recorded days, which load no model."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any

from coopera.editions import EDITIONS
from coopera.env import spaces
from coopera.env.assist import EpisodeEnv, UpcomingHour, check_rendering, upcoming_hours
from coopera.env.episode import load_cast, open_models, with_engine
from coopera.errors import InputError, unknown
from coopera.home.loading import home_ids, load_home
from coopera.home.tasks import Collaboration
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import day_file_name
from coopera.human.profile import SPLITS, human_ids
from coopera.records.formats import Cast
from coopera.records.settings import make_settings

EDITION, MOST_DAYS = 1, 10
_SETTINGS = ("type", "days", "hours", "frames", "sensors", "engine", "judge", "feedback")


@cache
def recorded_episode(human: str, collaboration: Collaboration) -> tuple[Cast, Sequence[UpcomingHour]]:
    """Return the hours that a person has on record in their own home, from day 1 up to the first gap."""
    settings = make_settings(edition=EDITION, humans=human, type=collaboration, frames=False)
    cast, folder = load_cast(settings), EDITIONS[EDITION].days
    gap = next(n for n in count(1) if not (folder / day_file_name(human, cast.homes[0].id, collaboration, n)).exists())
    settings = settings.model_copy(update={"days": min(gap - 1, MOST_DAYS)})
    return cast, tuple(upcoming_hours(settings, cast, PlanningModels(open_models(settings))))


def recorded_length(human: str, collaboration: Collaboration) -> int:
    return max((hour.scheduled.day for hour in recorded_episode(human, collaboration)[1]), default=0)


class RecordedEnv(EpisodeEnv):
    """`gymnasium.make("coopera/Assist-v1")`: each episode is one person's recorded days, in their own home.

    `reset(seed=...)` draws a person of the `split`, or of the `humans`, and `options={"human": ID}` chooses one.
    `days` shortens the episodes. Observations, actions and rewards are those of `AssistEnv`.
    """

    def __init__(
        self, render_mode: str | None = None, split: str = "train", humans: str | Sequence[str] = (), **settings: Any
    ) -> None:
        for key in settings.keys() - set(_SETTINGS):
            advice = "Assist-v0 with edition=1 takes every setting of a run."
            raise InputError(f"{unknown('argument', key, (*_SETTINGS, 'split', 'humans'))} {advice}")
        if split not in SPLITS:
            raise unknown("split", str(split), SPLITS)
        named = list(map(_known, [humans] if isinstance(humans, str) else humans))
        candidates = named or human_ids(EDITION, split)
        if not candidates:
            raise InputError(f"Edition {EDITION} has no {split} people.")
        self._settings = with_engine(
            make_settings(**{"days": MOST_DAYS} | settings, edition=EDITION, humans=candidates[0])
        )
        check_rendering(render_mode, self._settings)
        self._least_days = self._settings.days if "days" in settings else 1
        self.humans = tuple(map(self._checked, named)) or tuple(filter(self._has_the_days, candidates))
        """Those whom `reset` draws from."""
        if not self.humans:
            raise InputError(f"No {split} person has {self._days_in_words()}.")
        super().__init__(
            self._settings, recorded_episode(self.humans[0], self._settings.type)[0], open_models(self._settings)
        )
        homes = [load_home(name, EDITION) for name in home_ids(EDITION)]
        days, frames, sensors = self._settings.days, self._settings.frames, self._settings.sensors
        self.observation_space = spaces.observation_space(days, homes, frames=frames, sensors=sensors)
        self.action_space, self.render_mode = spaces.action_space(homes), render_mode

    def _choose_episode(self, options: dict[str, Any]) -> None:
        for key in options.keys() - {"human"}:
            raise unknown("option", str(key), ["human"])
        drawn = self.humans[self.np_random.integers(len(self.humans))]
        cast, hours = recorded_episode(self._checked(options.get("human", drawn)), self._settings.type)
        (first, last), days = self._settings.hours, self._settings.days
        self._cast = cast
        self._hours = [hour for hour in hours if hour.scheduled.day <= days and first <= hour.planned.plan.hour <= last]

    def _checked(self, human: str) -> str:
        if not self._has_the_days(_known(human)):
            raise InputError(f"{human} does not have {self._days_in_words()}.")
        return human

    def _has_the_days(self, human: str) -> bool:
        return recorded_length(human, self._settings.type) >= self._least_days

    def _days_in_words(self) -> str:
        days = "a recorded day" if self._least_days == 1 else f"{self._least_days} recorded days"
        return f"{days} of type {self._settings.type}"


def _known(human: str) -> str:
    if human not in _people():
        raise unknown(f"person of edition {EDITION}", str(human), _people())
    return human


@cache
def _people() -> tuple[str, ...]:
    return tuple(human_ids(EDITION))
