"""The benchmark as a Gymnasium environment, one step an hour."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import gymnasium

from coopera.benchmark import spaces
from coopera.benchmark.hour import FinishedHour, Hour
from coopera.benchmark.records import Cast, HourRecord, feedback_from
from coopera.benchmark.scores import assist_counts, pooled_f1
from coopera.benchmark.settings import Settings, make_settings
from coopera.errors import CooperaError
from coopera.home.floor import Floor
from coopera.home.loading import load_home
from coopera.human.days import HumanDay, Life, Moment
from coopera.human.judge import Judge
from coopera.human.profile import load_human
from coopera.models.roles import Models
from coopera.sim.engine import Engine, Image
from coopera.sim.engines import open_engine


@dataclass(frozen=True)
class Backstage:
    """What the runner shares with the env, and no policy sees."""

    settings: Settings
    cast: Cast
    models: Models
    on_hour: Callable[[FinishedHour, HumanDay], None] = lambda hour, day: None
    known_days: Sequence[HumanDay] = ()
    done: Sequence[HourRecord] = ()
    """The hours of a stopped run. The episode goes on after them."""


def load_cast(settings: Settings) -> Cast:
    return Cast(homes=tuple(map(load_home, settings.homes)), humans=tuple(map(load_human, settings.humans)))


class AssistEnv(gymnasium.Env[spaces.EnvObservation, spaces.Action]):
    """`gymnasium.make("coopera/Assist-v0", days=2, hours="9-11")` takes any key of the settings.

    An action is a sequence of candidates, as Offers or as dicts with `item`, `target` and `accept`. The reward is 0
    and `info` is empty until a day's last step. Then the reward is that day's assist F1, and `info["feedback"]` is
    what `Policy.learn` takes. The humans' days depend on `human_seed`, not on the seed given to `reset`.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, *, _backstage: Backstage | None = None, **settings: Any) -> None:
        if _backstage is None:
            chosen = make_settings(**settings)
            _backstage = Backstage(chosen, load_cast(chosen), Models(chosen.models))
        self.render_mode = render_mode
        self._backstage = _backstage
        self._settings = _backstage.settings
        (self._home,), (self._human,) = _backstage.cast.homes, _backstage.cast.humans
        self._floor, models = Floor(self._home), _backstage.models
        self._life = Life(
            self._human, self._home, self._settings.type, self._settings.human_seed, models, _backstage.known_days
        )
        self._judge = Judge(self._human.profile, models) if self._settings.judge == "llm" else None
        self.observation_space = spaces.observation_space(self._settings.days)
        self.action_space = spaces.action_space()
        self._resources = ExitStack()
        self._engine: Engine | None = None
        self._hour: Hour | None = None

    def look(self) -> str:
        """Start the engine if need be, and name the look that it draws: `furnished` or `plain`."""
        return self._running_engine().look()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[spaces.EnvObservation, dict[str, Any]]:
        super().reset(seed=seed)
        self.look()  # no GL is found out before any model loads
        done = self._backstage.done
        latest = (done[-1].day, done[-1].hour) if done else (0, 0)
        moments = self._life.moments(self._settings.days, self._settings.hours)
        self._moments: Iterator[Moment] = (moment for moment in moments if (moment.day, moment.plan.hour) > latest)
        self._hour = self._next_hour()
        if self._hour is None:
            raise NothingLeft("The human's model gave no usable plan for any hour that is left.")
        self._today = [record for record in done if record.day == self._hour.moment.day]
        return spaces.from_observation(self._hour.observation), {}

    def step(self, action: Any) -> tuple[spaces.EnvObservation, float, bool, bool, dict[str, Any]]:
        if self._hour is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step(), and again once an episode has ended.")
        hour = self._hour
        finished = hour.finish(spaces.read_offers(action), self._judge)
        self._backstage.on_hour(finished, self._life.days[hour.moment.day])
        self._today.append(finished.record)
        self._hour = self._next_hour()
        reward, info = 0.0, {}
        if self._hour is None or self._hour.moment.day != hour.moment.day:
            reward, info = pooled_f1(self._today, assist_counts) or 0.0, {"feedback": feedback_from(self._today)}
            self._today = []
        return spaces.from_observation((self._hour or hour).observation), reward, self._hour is None, False, info

    def render(self) -> Any:
        """Return the last frame that the robot was shown."""
        return self._last_frame.copy() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._resources.close()
        self._engine = self._hour = None

    def _running_engine(self) -> Engine:
        if self._engine is None:
            self._engine = self._resources.enter_context(open_engine(self._settings.engine))
            self._engine.load(self._home, self._human.profile.appearance)
        return self._engine

    def _next_hour(self) -> Hour | None:
        moment = next(self._moments, None)
        if moment is None:
            return None
        hour = Hour(self._running_engine(), self._floor, moment)
        self._last_frame: Image = hour.observation.frames[-1]
        return hour


class NothingLeft(CooperaError):
    """An episode has no hour to begin with."""
