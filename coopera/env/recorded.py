"""Edition 1 for training: episodes of recorded days, which load no model."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import count
from typing import Any

from coopera.editions import EDITIONS
from coopera.env.assist import EpisodeEnv, UpcomingHour, check_rendering, upcoming_hours
from coopera.env.episode import load_cast, open_models, with_engine
from coopera.errors import InputError, unknown
from coopera.home.loading import home_ids, load_home
from coopera.home.tasks import Collaboration
from coopera.human.drift import recorded_drifts
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import day_file_name
from coopera.human.profile import SPLITS, human_ids, load_human
from coopera.records.formats import Cast
from coopera.records.settings import make_settings

EDITION, MOST_DAYS = 1, 10
_SETTINGS = (
    "type",
    "days",
    "hours",
    "frames",
    "sensors",
    "engine",
    "judge",
    "feedback",
    "questions",
    "drift",
    "household",
)
_HOUSEMATES = 2


@cache
def recorded_episode(human: str, collaboration: Collaboration) -> tuple[Cast, Sequence[UpcomingHour]]:
    """Return the hours that a person has on record in their own home, from day 1 up to the first gap."""
    settings = make_settings(edition=EDITION, humans=human, type=collaboration, frames=False)
    cast, folder = load_cast(settings), EDITIONS[EDITION].days
    gap = next(n for n in count(1) if not (folder / day_file_name(human, cast.homes[0].id, collaboration, n)).exists())
    settings = settings.model_copy(update={"days": min(gap - 1, MOST_DAYS)})
    return cast, tuple(upcoming_hours(settings, cast, PlanningModels(open_models(settings))))


@lru_cache(100)
def _changed_episode(
    humans: tuple[str, ...], *, drift: bool, household: str | None
) -> tuple[Cast, Sequence[UpcomingHour]]:
    """Return a person's hours with their drift, or a household's, for as many days as all have on record."""
    days = min(recorded_length(human, 2) for human in humans)
    settings = make_settings(edition=EDITION, humans=humans, days=days, drift=drift, household=household, frames=False)
    cast = load_cast(settings)
    return cast, tuple(upcoming_hours(settings, cast, PlanningModels(open_models(settings))))


def recorded_length(human: str, collaboration: Collaboration) -> int:
    return max((hour.scheduled.day for hour in recorded_episode(human, collaboration)[1]), default=0)


class RecordedEnv(EpisodeEnv):
    """`gymnasium.make("coopera/Assist-v1")`: each episode is one person's recorded days, in their own home.

    `reset(seed=...)` draws a person of the `split`, or of the `humans`, and `options={"human": ID}` chooses one.
    `days` shortens the episodes. Observations, actions and rewards are those of `AssistEnv`.
    With `household`, up to two more are drawn from those of them who have the same home.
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
        # Whom the settings name does not matter, but a household's must name two.
        anyone = _people()[:2] if settings.get("household") else candidates[0]
        self._settings = with_engine(make_settings(**{"days": MOST_DAYS} | settings, edition=EDITION, humans=anyone))
        if self._settings.drift and not named and not set(candidates) <= recorded_drifts(EDITION).keys():
            raise InputError(f"The {split} people have no drift. Give split='dev'.")
        check_rendering(render_mode, self._settings)
        self._least_days = self._settings.days if "days" in settings else 1
        self.humans = tuple(map(self._checked, named)) or tuple(filter(self._has_the_days, candidates))
        """Those whom `reset` draws from."""
        if not self.humans:
            raise InputError(f"No {split} person has {self._days_in_words()}.")
        if self._settings.household:
            self.humans = tuple(filter(self._housemates, self.humans))
            if not self.humans:
                raise InputError("No two of these people have the same home, so they make no household.")
        super().__init__(
            self._settings, recorded_episode(self.humans[0], self._settings.type)[0], open_models(self._settings)
        )
        homes = [load_home(name, EDITION) for name in home_ids(EDITION)]
        self._set_spaces(homes, named=homes)
        self.render_mode = render_mode

    def _choose_episode(self, options: dict[str, Any]) -> None:
        for key in options.keys() - {"human"}:
            raise unknown("option", str(key), ["human"])
        drawn = self.humans[self.np_random.integers(len(self.humans))]
        cast, hours = self._episode_of(self._checked(options.get("human", drawn)))
        (first, last), days = self._settings.hours, self._settings.days
        self._cast = cast
        self._hours = [hour for hour in hours if hour.scheduled.day <= days and first <= hour.planned.plan.hour <= last]

    def _episode_of(self, human: str) -> tuple[Cast, Sequence[UpcomingHour]]:
        drift, household, humans = self._settings.drift, self._settings.household, [human]
        if household:
            if not (others := self._housemates(human)):
                raise InputError(f"None of this env's other people has the home of {human}.")
            humans += self.np_random.permutation(others)[:_HOUSEMATES].tolist()
        if drift or household:
            return _changed_episode(tuple(sorted(humans)), drift=drift, household=household)
        return recorded_episode(human, self._settings.type)

    def _housemates(self, human: str) -> list[str]:
        return [other for other in dict.fromkeys(self.humans) if other != human and _home_of(other) == _home_of(human)]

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
def _home_of(human: str) -> str | None:
    return load_human(human, EDITION).profile.home


@cache
def _people() -> tuple[str, ...]:
    return tuple(human_ids(EDITION))
