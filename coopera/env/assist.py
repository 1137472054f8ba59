"""The benchmark as a Gymnasium environment, one step an hour."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby, starmap
from typing import Any, NamedTuple

import gymnasium

from coopera.env import spaces
from coopera.env.briefing import briefing
from coopera.env.disclosure import disclosed, disclosed_feedback
from coopera.env.episode import ScheduledDay, open_models, resolve, schedule_days
from coopera.env.feedback import help_given
from coopera.env.hour import HourInPlay, finish, play_hour, task_records
from coopera.env.human_days import day_simulators
from coopera.env.judges import Judge, by_model, by_predicates, model_judge
from coopera.env.questions import Minds, answer
from coopera.errors import CooperaError, InputError, unknown
from coopera.home.model import Home
from coopera.human.days import DaySimulator, HourPlanner, PlannedHour
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay
from coopera.human.question_cost import question_cost
from coopera.human.stock import impersonal
from coopera.metrics.counts import assist_counts, pooled
from coopera.models.roles import Models
from coopera.records.formats import Cast, FinishedHour, HourRecord, QuestionRecord
from coopera.records.settings import Settings, make_settings
from coopera.robot.policy import Observation, Question
from coopera.robot.privileged import Briefing
from coopera.sim.engines import open_engine
from coopera.sim.execution.executor import Executor
from coopera.sim.execution.simulated import SimulatedExecutor
from coopera.sim.execution.symbolic import SymbolicExecutor

Step = tuple[spaces.EnvObservation, float, bool, bool, dict[str, Any]]


class NothingLeft(CooperaError):
    """An episode has no hour to begin with."""


class UpcomingHour(NamedTuple):
    scheduled: ScheduledDay
    simulator: DaySimulator
    planned: PlannedHour


def upcoming_hours(
    settings: Settings,
    cast: Cast,
    planning: PlanningModels,
    known_days: Sequence[HumanDay] = (),
    done: Sequence[HourRecord] = (),
    planner: HourPlanner | None = None,
) -> Iterator[UpcomingHour]:
    """Plan an episode's hours after those that are `done`, each when it is asked for."""
    latest = (done[-1].day, done[-1].hour) if done else (0, 0)

    def own_hours(scheduled: ScheduledDay, simulator: DaySimulator) -> Iterator[UpcomingHour]:
        simulator.last_help = help_given(done[-1]) if scheduled.day == latest[0] else None
        for planned in simulator.planned_hours([scheduled.human_day], settings.hours):
            if planned.plan.hour in scheduled.turns and (scheduled.day, planned.plan.hour) > latest:
                plan = impersonal(planned.plan, settings.edition) if settings.household else planned.plan
                yield UpcomingHour(scheduled, simulator, replace(planned, plan=plan))

    for _, people in groupby(day_simulators(settings, cast, planning, known_days, planner), lambda pair: pair[0].day):
        yield from heapq.merge(*starmap(own_hours, people), key=lambda upcoming: upcoming.planned.plan.hour)


def check_rendering(render_mode: str | None, settings: Settings) -> None:
    if render_mode not in (None, "rgb_array"):
        raise unknown("render mode", str(render_mode), ["rgb_array"])
    if render_mode and settings.engine == "none":
        raise InputError("Rendering needs an engine. Give engine='mujoco'.")


class EpisodeEnv(gymnasium.Env[spaces.EnvObservation, Any]):
    """The env of an episode whose settings are resolved. It goes on after the hours that are `done`.

    The humans live the `known_days` in place of any others. A person can stand in as the `planner` and the `judge`,
    and say through `minds` how they take a question. Given `hours` that are planned already, it plays just those.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012
    planned: PlannedHour
    """The truth of the hour in play. No observation reveals it."""

    def __init__(
        self,
        settings: Settings,
        cast: Cast,
        models: Models,
        *,
        known_days: Sequence[HumanDay] = (),
        done: Sequence[HourRecord] = (),
        planner: HourPlanner | None = None,
        judge: Judge | None = None,
        minds: Minds | None = None,
        hours: Sequence[UpcomingHour] | None = None,
    ) -> None:
        if settings.played and judge is None:
            raise InputError("The judge `player` is a person. Start or continue such a run with `coopera play`.")
        self._settings, self._cast, self._planning = settings, cast, PlanningModels(models)
        self._known_days, self._done, self._planner = known_days, done, planner
        self._models, self._judge, self._judges = models, judge, dict[tuple[str, str, bool], Judge]()
        self._hours, self._symbolic = hours, dict[str, SymbolicExecutor]()
        self._minds, self._asked = minds, list[QuestionRecord]()
        self._set_spaces(cast.homes, named=())
        if settings.engine == "none":
            self.metadata = {**self.metadata, "render_modes": []}
        self._resources = ExitStack()
        self._executor: Executor | None = None
        self._loaded: tuple[str, str] | None = None
        self._hour: HourInPlay | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[spaces.EnvObservation, dict[str, Any]]:
        super().reset(seed=seed)
        self._hour = None
        self._choose_episode(options or {})
        self.look()  # a machine that cannot render is found out before any model loads
        known = self._known_days, self._done, self._planner
        planned = upcoming_hours(self._settings, self._cast, self._planning, *known)
        self._upcoming = planned if self._hours is None else iter(self._hours)
        if not self._begin_hour():
            raise NothingLeft("The human has no plan for any of these hours. Choose others with --hours or --days.")
        hourly = self._settings.feedback == "hourly"
        self._untold = [] if hourly else [record for record in self._done if record.day == self._observation.day]
        return self._shown(), {}

    def step(self, action: Any) -> Step:
        self._hour_in_play()
        if self._settings.questions and isinstance(action, Mapping) and "offers" in action:
            action = spaces.chosen_part(action, self.observation.questions_left)
        if isinstance(action, Question):
            self.ask(action)
            return self._shown(), 0.0, False, False, {}
        self.finish_hour(action)
        return self.advance()

    def ask(self, question: Question) -> None:
        """Put a question to the human. The hour goes on, and its observation has the answer."""
        self._hour_in_play()
        question = spaces.read_question(question, self.observation.questions_left)
        tasks, cost = task_records(self._scheduled.home, self.planned), question_cost(self._scheduled.human.profile)
        asked = answer(question, place := len(self._asked), self.planned, tasks, cost, self._settings.edition)
        self._asked.append(asked.model_copy(update={"minded": self._minds(asked, place)}) if self._minds else asked)

    def finish_hour(self, action: Any) -> FinishedHour:
        """The first half of `step`: execute the offers, and have them judged."""
        hour, offers, self._hour = self._hour_in_play(), spaces.read_offers(action), None
        finished = finish(hour, offers)
        finished = replace(finished, record=finished.record.model_copy(update={"questions": tuple(self._asked)}))
        self._untold.append(finished.record)
        if self._settings.follows_robot:
            self._simulator.last_help = help_given(finished.record)
        return finished

    def advance(self) -> Step:
        """The second half of `step`: begin the next hour, and give the feedback that is due."""
        day = self._observation.day
        ended, reward, info = not self._begin_hour(), 0.0, {}
        end_of_day = ended or self._observation.day != day
        if end_of_day or self._settings.feedback == "hourly":
            reward = pooled(self._untold, assist_counts).f1 or 0.0
            info = {"feedback": disclosed_feedback(self._untold, self._settings, end_of_day=end_of_day)}
            self._untold = []
        return self._shown(), reward, ended, False, info

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def observation(self) -> Observation:
        """The hour in play, as `Policy.act` takes it."""
        return disclosed(self._observation, self._settings, self._asked)

    @property
    def human_day(self) -> HumanDay:
        """The day that the latest hour belongs to, as far as it has been planned."""
        return self._simulator.days[self.planned.day]

    def briefing(self) -> Briefing:
        """Return what a privileged policy may be told of the hour in play."""
        return briefing(self.planned, self._scheduled.profile, self._scheduled.home)

    def look(self) -> str | None:
        """Start the engine if need be, and name its look: `furnished`, `plain`, or None without frames."""
        if self._settings.engine == "none":
            return None
        return (self._executor or self._executor_for(schedule_days(self._settings, self._cast)[0])).look()

    def render(self) -> Any:
        """Return what Fetch's head camera sees now."""
        if self.render_mode and self._executor is None:
            raise gymnasium.error.ResetNeeded("Call reset() before render().")
        return self._executor.render() if self.render_mode and self._executor else None

    def close(self) -> None:
        self._resources.close()
        self._executor = self._loaded = self._hour = None

    def _choose_episode(self, options: dict[str, Any]) -> None:
        """Here the settings have fixed it."""

    def _set_spaces(self, homes: Sequence[Home], named: Sequence[Home]) -> None:
        """Samples of an action name the things of the homes that are `named`."""
        settings, questions = self._settings, self._settings.questions
        self.observation_space = spaces.observation_space(
            settings.days, homes, frames=settings.frames, sensors=settings.sensors, questions=questions
        )
        self.action_space = spaces.asking_space(named) if questions else spaces.action_space(named)

    def _shown(self) -> spaces.EnvObservation:
        return spaces.from_observation(self.observation, questions=self._settings.questions)

    def _hour_in_play(self) -> HourInPlay:
        if self._hour is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step(), and again once an episode has ended.")
        return self._hour

    def _begin_hour(self) -> bool:
        """Play the next hour up to its observation. Return False if there is none."""
        self._hour = None
        if (upcoming := next(self._upcoming, None)) is None:
            return False
        scheduled, self._simulator, self.planned = upcoming
        self._scheduled, judge = scheduled, self._judge_for(scheduled)
        hour = play_hour(scheduled.day, self.planned, self._executor_for(scheduled), judge)
        self._observation, self._hour, self._asked = next(hour), hour, []
        return True

    def _executor_for(self, scheduled: ScheduledDay) -> Executor:
        if self._settings.engine == "none":  # one for each home, since loading is most of a short episode's time
            if scheduled.home.id not in self._symbolic:
                self._symbolic[scheduled.home.id] = SymbolicExecutor()
                self._symbolic[scheduled.home.id].load(scheduled.home, scheduled.human.profile.appearance)
            return self._symbolic[scheduled.home.id]
        if self._executor is None:
            engine = self._resources.enter_context(open_engine(self._settings.engine))
            self._executor = SimulatedExecutor(engine, frames=self._settings.frames, sensors=self._settings.sensors)
        if self._loaded != (scheduled.human.id, scheduled.home.id):
            self._executor.load(scheduled.home, scheduled.human.profile.appearance)
            self._loaded = scheduled.human.id, scheduled.home.id
        return self._executor

    def _judge_for(self, scheduled: ScheduledDay) -> Judge:
        if self._settings.judge != "llm":
            return self._judge or by_predicates
        if (key := (scheduled.human.id, scheduled.home.id, scheduled.drift is None)) not in self._judges:
            self._judges[key] = by_model(model_judge(self._settings, scheduled.profile, scheduled.home, self._models))
        return self._judges[key]


class AssistEnv(EpisodeEnv):
    """`gymnasium.make("coopera/Assist-v0", days=2, hours="9-11")` takes any key of the settings.

    An action is a sequence of candidates, as Offers or as dicts with `item`, `target` and `accept`. The reward is 0
    and `info` is empty until a day's last step. Then the reward is that day's assist F1, and `info["feedback"]` is
    what `Policy.learn` takes. With `feedback="hourly"`, every step gives both for its hour. The humans' days depend
    on `human_seed`, not on the seed given to `reset`.

    With `questions=2`, an action may also be a `Question`. That step stays in the hour, and shows the answer.
    """

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        resolved, cast = resolve(make_settings(**{"edition": 0} | settings))
        check_rendering(render_mode, resolved)
        super().__init__(resolved, cast, open_models(resolved))
        self.render_mode = render_mode
