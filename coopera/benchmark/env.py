"""The benchmark as a Gymnasium environment, one step an hour."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import gymnasium

from coopera.benchmark import spaces
from coopera.benchmark.counting import assist_counts, pooled
from coopera.benchmark.feedback import feedback_from, help_in
from coopera.benchmark.hour import FinishedHour, Hour
from coopera.benchmark.lives import Lives
from coopera.benchmark.player import PlayedPlanner
from coopera.benchmark.records import Cast, HourRecord
from coopera.benchmark.schedule import Visit, load_cast, visits, within_diaries
from coopera.benchmark.settings import Settings, make_settings
from coopera.errors import CooperaError, InputError, unknown
from coopera.home.floor import Floor
from coopera.human.days import Moment
from coopera.human.judge import Judge
from coopera.human.planner import Mind
from coopera.human.plans import HumanDay
from coopera.models.roles import Models
from coopera.sim.engine import FRAME_SIZE, Engine
from coopera.sim.engines import open_engine


@dataclass(frozen=True)
class Backstage:
    """What the runner shares with the env, and no policy sees."""

    settings: Settings
    cast: Cast
    models: Models
    on_moment: Callable[[Moment], None] = lambda moment: None
    on_hour: Callable[[FinishedHour, HumanDay], None] = lambda hour, day: None
    known_days: Sequence[HumanDay] = ()
    done: Sequence[HourRecord] = ()
    """The hours of a stopped run. The episode goes on after them."""
    played: PlayedPlanner | None = None


class AssistEnv(gymnasium.Env[spaces.EnvObservation, spaces.Action]):
    """`gymnasium.make("coopera/Assist-v0", days=2, hours="9-11")` takes any key of the settings.

    An action is a sequence of candidates, as Offers or as dicts with `item`, `target` and `accept`. The reward is 0
    and `info` is empty until a day's last step. Then the reward is that day's assist F1, and `info["feedback"]` is
    what `Policy.learn` takes. With `feedback="hourly"`, every step gives both for its hour. The humans' days depend
    on `human_seed`, not on the seed given to `reset`.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, *, _backstage: Backstage | None = None, **settings: Any) -> None:
        if render_mode not in (None, "rgb_array"):
            raise unknown("render mode", str(render_mode), ["rgb_array"])
        if _backstage is None:
            chosen = make_settings(**settings)
            cast = load_cast(chosen)
            _backstage = Backstage(within_diaries(chosen, cast), cast, chosen.open_models())
        if _backstage.settings.played and _backstage.played is None:
            raise InputError("The judge `player` is a person. Start or continue such a run with `coopera play`.")
        if render_mode and _backstage.settings.engine == "none":
            raise InputError("Rendering needs an engine. Give engine='mujoco'.")
        self.render_mode = render_mode
        self._backstage, self._settings, self._mind = _backstage, _backstage.settings, Mind(_backstage.models)
        self._visits = visits(self._settings, _backstage.cast)
        self._floors = {home.id: Floor(home) for home in _backstage.cast.homes}
        judged = _backstage.cast.humans if self._settings.judge == "llm" else ()
        self._judges = {human.id: Judge(human.profile, _backstage.models) for human in judged}
        self.observation_space = spaces.observation_space(self._settings.days, frames=self._settings.frames)
        self.action_space = spaces.action_space()
        self._resources = ExitStack()
        self._engine: Engine | None = None
        self._loaded: tuple[str, str] | None = None
        self._hour: Hour | None = None

    def look(self) -> str | None:
        """Start the engine if need be, and name its look: `furnished`, `plain`, or None without frames."""
        engine = self._engine or self._engine_for(self._visits[0])
        return engine.look() if engine and self._settings.frames else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[spaces.EnvObservation, dict[str, Any]]:
        super().reset(seed=seed)
        self.look()  # no GL is found out before any model loads
        self._hours = self._hours_left()
        self._hour = next(self._hours, None)
        if self._hour is None:
            raise NothingLeft("The human has no plan for any of these hours. Choose others with --hours or --days.")
        self._untold = [] if self._hourly else [r for r in self._backstage.done if r.day == self._hour.day]
        return spaces.from_observation(self._hour.observation), {}

    def step(self, action: Any) -> tuple[spaces.EnvObservation, float, bool, bool, dict[str, Any]]:
        if self._hour is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step(), and again once an episode has ended.")
        hour, played = self._hour, self._backstage.played
        finished = hour.finish(
            spaces.read_offers(action), self._judges.get(hour.moment.human_id), played.player.judge if played else None
        )
        self._backstage.on_hour(finished, self._life.days[hour.moment.day])
        self._untold.append(finished.record)
        self._life.last_help = help_in(finished.record)
        self._hour = next(self._hours, None)
        reward, info = 0.0, {}
        if (end_of_day := self._hour is None or self._hour.day != hour.day) or self._hourly:
            reward = pooled(self._untold, assist_counts).f1 or 0.0
            info, self._untold = {"feedback": feedback_from(self._untold, end_of_day=end_of_day)}, []
        return spaces.from_observation((self._hour or hour).observation), reward, self._hour is None, False, info

    def render(self) -> Any:
        """Return what Fetch's head camera sees now."""
        if self.render_mode is None:
            return None
        if self._engine is None:
            raise gymnasium.error.ResetNeeded("Call reset() before render().")
        self._engine.look()
        return self._engine.render(self._engine.snapshot(), None, FRAME_SIZE)

    def close(self) -> None:
        self._resources.close()
        self._engine = self._hour = self._loaded = None

    @property
    def _hourly(self) -> bool:
        return self._settings.feedback == "hourly"

    def _hours_left(self) -> Iterator[Hour]:
        backstage, done = self._backstage, self._backstage.done
        latest = (done[-1].day, done[-1].hour) if done else (0, 0)
        lives = Lives(self._settings, self._mind, backstage.known_days, backstage.played)
        for visit in self._visits:
            self._life = lives.of(visit)
            self._life.last_help = help_in(done[-1]) if visit.day == latest[0] else None
            for moment in self._life.moments([visit.human_day], self._settings.hours):
                if (visit.day, moment.plan.hour) > latest:
                    self._backstage.on_moment(moment)
                    engine, floor = self._engine_for(visit), self._floors[visit.home.id]
                    yield Hour(engine, floor, moment, visit.day, frames=self._settings.frames)

    def _engine_for(self, visit: Visit) -> Engine | None:
        if self._settings.engine == "none":
            return None
        if self._engine is None:
            self._engine = self._resources.enter_context(open_engine(self._settings.engine))
        if self._loaded != (visit.human.id, visit.home.id):
            self._engine.load(visit.home, visit.human.profile.appearance)
            self._loaded = visit.human.id, visit.home.id
            if self._settings.frames:
                self._engine.look()
        return self._engine


class NothingLeft(CooperaError):
    """An episode has no hour to begin with."""
