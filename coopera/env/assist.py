"""The benchmark as a Gymnasium environment. `AssistEnv` is the class behind every `coopera/Assist` id."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from numbers import Number
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

from coopera.env import spaces
from coopera.env.briefing import briefing
from coopera.env.disclosure import disclosed_feedback
from coopera.env.draw import Draw
from coopera.env.episode import ScheduledDay, open_models, resolve, schedule_days
from coopera.env.executors import Executors
from coopera.env.hour import Hour, show_first_task
from coopera.env.person import Person, SimulatedPerson
from coopera.env.searching import remember_sightings
from coopera.env.skill_space import SkillSpace
from coopera.env.timed_spaces import TimedKeys
from coopera.errors import CooperaError, InputError, unknown
from coopera.home.loading import home_ids, load_home
from coopera.home.model import Home
from coopera.human.days import PlannedHour
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay
from coopera.metrics.counts import assist_counts, pooled
from coopera.models.roles import Models
from coopera.records.formats import Cast, FinishedHour, HourRecord
from coopera.records.settings import Settings, make_settings
from coopera.robot.policy import Observation, Offer, Question
from coopera.robot.privileged import Briefing
from coopera.robot.search import Sightings
from coopera.robot.skills import Skill

Step = tuple[spaces.EnvObservation, float, bool, bool, dict[str, Any]]
_PEOPLE_KEPT = 100
"""An env keeps the days of this many people for later episodes."""


class NothingLeft(CooperaError):
    """An episode has no hour to play."""


class _UpcomingHour(NamedTuple):
    scheduled: ScheduledDay
    person: Person
    planned: PlannedHour


class _Live:
    """The parts of an env that cannot be copied, since they hold an engine or models. A copy makes its own."""

    def __init__(self, settings: Settings, models: Models, executors: Executors | None = None) -> None:
        self.planning, self.executors = PlanningModels(models), executors or Executors(settings)
        self.camera = Executors(settings.model_copy(update={"engine": "mujoco"}))
        """Draws for `render` in an env that has no engine. It starts only if it is used."""
        self.people: dict[tuple[str, str], Person] = {}
        self.upcoming: Iterator[_UpcomingHour] = iter(())
        self.latest: tuple[ScheduledDay, Hour] | None = None


class EpisodeEnv(gymnasium.Env[spaces.EnvObservation, Any]):
    """Plays the episode that resolved settings and their cast describe. `coopera run` drives it directly.

    To resume a run, give the hours that are `done`, and the `known_days` that its humans have planned so far.
    To let a real person play, give them as the `person`. Otherwise every human is a `SimulatedPerson`.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        settings: Settings,
        cast: Cast,
        models: Models,
        *,
        known_days: Sequence[HumanDay] = (),
        done: Sequence[HourRecord] = (),
        person: Person | None = None,
        executors: Executors | None = None,
    ) -> None:
        if settings.played and person is None:
            raise InputError("The judge `player` is a person. Start or continue such a run with `coopera play`.")
        self.settings, self._cast, self._player = settings, cast, person
        self._known_days, self._done_before = known_days, tuple(done)
        self._live = _Live(settings, models, executors)
        self._finished: tuple[HourRecord, ...] = ()
        """The finished hours of the latest day that has any."""
        self._seen: dict[str, Sightings] = {}
        """What Fetch has seen in each home during the episode, for the built-in searcher."""
        self._in_play = False
        self._skills: SkillSpace | None = None
        """The action space, if it is made of skills."""
        self._set_spaces(*self._reach())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[spaces.EnvObservation, dict[str, Any]]:
        """Start the episode, and return the observation of its first hour."""
        super().reset(seed=seed)
        self._in_play = False
        self._choose_episode(options or {})
        self.look()  # if this machine cannot render, find that out before any model is loaded
        # The days of reactive people depended on what the robot did in the last episode.
        kept = [] if self.settings.reactive else list(self._live.people.items())[-_PEOPLE_KEPT:]
        self._live.people = dict(kept)
        self._seen = {}
        remember_sightings(self._seen, self._done_before)
        if not self._continue_after(self._done_before, self._known_days):
            plans = (plan for _, day in self.days_with_skipped_hours() for plan in day.hours)
            reasons = list(dict.fromkeys(plan.skip_reason for plan in plans if plan.skip_reason))[:5]
            advice = "Choose others with --hours or --days."
            raise NothingLeft(" ".join(["The human has no plan for any of these hours.", *reasons, advice]))
        return self._shown()

    def step(self, action: Any) -> Step:
        """Carry out a skill or a question and stay in the hour, or end the hour with offers and begin the next."""
        seen = self._hour_in_play().observation
        if self._skills and isinstance(action, (Number, np.ndarray)):
            action = self._skills.skill(action)
        elif self.settings.questions and isinstance(action, Mapping) and "offers" in action:
            action = spaces.chosen_part(action, seen.questions_left)
        if not isinstance(reply := spaces.read_reply(action, seen), list):
            if not self.act(reply):
                shown, info = self._shown()
                return shown, 0.0, False, False, info
            reply = []
        self.finish_hour(reply)
        return self.advance()

    def action_masks(self) -> NDArray[np.int8]:
        """Return the latest `info["action_mask"]`. MaskablePPO of sb3-contrib looks for a method of this name."""
        if not self._skills:
            raise InputError(f"An action of edition {self.settings.edition} is a list of offers, and has no mask.")
        return self._skills.mask(self.observation)

    def act(self, reply: Skill | Question) -> bool:
        """Carry out a skill or a question. Return whether the hour is then over, and must be finished."""
        hour = self._hour_in_play()
        hour.act(reply)
        return hour.is_over

    def finish_hour(self, offers: Sequence[Offer]) -> FinishedHour:
        """Do the first half of `step`: execute offers that `read_reply` has checked, and have them judged."""
        hour = self._hour_in_play()
        self._in_play = False
        finished = hour.finish(offers)
        hour.person.remember(finished.record)
        remember_sightings(self._seen, [finished.record])
        if self._finished and self._finished[-1].day != finished.record.day:
            self._finished = ()
        self._finished += (finished.record,)
        return finished

    def advance(self) -> Step:
        """Do the second half of `step`: begin the next hour, and give the feedback that is due."""
        ended = not self._begin_hour()
        end_of_day = ended or self._latest()[0].day != self._finished[-1].day
        hourly = self.settings.feedback == "hourly"
        shown, info = self._shown()
        if not hourly and not end_of_day:
            return shown, 0.0, False, False, info
        records = self._finished[-1:] if hourly else self._finished
        info["feedback"] = disclosed_feedback(records, self.settings, self._cast, end_of_day=end_of_day)
        return shown, pooled(records, assist_counts).f1 or 0.0, ended, False, info

    def render(self) -> Any:
        """Return what Fetch's head camera sees now, as an RGB array. It needs `render_mode="rgb_array"`.

        In an env without an engine no body moves, so this is what Fetch saw when the hour began.
        """
        if self.render_mode is None:
            return None
        scheduled, hour = self._latest()
        if self.settings.engine != "none":
            return self._live.executors.ready_for(scheduled).render()
        camera = self._live.camera.ready_for(scheduled)
        show_first_task(camera, hour.planned)
        return camera.render()

    def close(self) -> None:
        """Stop the engine. A later `reset` starts it again."""
        self._live.executors.close()
        self._live.camera.close()
        self._in_play = False

    @cached_property
    def observation_space(self) -> gymnasium.spaces.Dict:  # type: ignore[override]
        """This is made when it is first read. A run never reads it, and the bounds of the frames take 47 MB."""
        settings = self.settings
        space = spaces.observation_space(
            self._most_days, self._homes, frames=settings.frames, sensors=settings.sensors, questions=settings.questions
        )
        return self._timed_keys.added_to(space) if self._skills else space

    @property
    def observation(self) -> Observation:
        """The current observation, in the form that `Policy.act` takes."""
        return self._latest()[1].observation

    @property
    def planned(self) -> PlannedHour:
        """The person's true plan for the current hour. No observation reveals it."""
        return self._latest()[1].planned

    @property
    def human_day(self) -> HumanDay:
        """The day that the current hour belongs to, as far as it has been planned."""
        return self._latest()[1].person.days[self.planned.day]

    def days_with_skipped_hours(self) -> Iterator[tuple[int, HumanDay]]:
        """Yield each day planned so far that gives a reason for skipping an hour, with its number in the episode."""
        for scheduled in schedule_days(self.settings, self._cast):
            person = self._live.people.get((scheduled.human.id, scheduled.home.id))
            day = person.days.get(scheduled.human_day) if person else None
            if day and any(plan.skip_reason for plan in day.hours):
                yield scheduled.day, day

    def briefing(self) -> Briefing:
        """Return what a privileged policy may be told about the current hour."""
        scheduled, hour = self._latest()
        return briefing(hour.planned, scheduled.profile, scheduled.home)

    def look(self) -> str | None:
        """Start the engine, and return the look of its frames: `furnished`, `plain`, or None without frames."""
        if self.settings.engine == "none":
            return None
        scheduled = self._latest()[0] if self._in_play else schedule_days(self.settings, self._cast)[0]
        return self._live.executors.ready_for(scheduled).look()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the engine and the models. A copy finds its place again in the way that a resumed run does."""
        state = {key: value for key, value in vars(self).items() if key != "_live"}
        if self._in_play:
            people = [person for person in self._live.people.values() if person.human in self._cast.humans]
            days = [*self._known_days, *(day for person in people for day in person.days.values())]
            state["resume"] = days, list(self._latest()[1].replies)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        resume = state.pop("resume", None)
        vars(self).update(state)
        self._live = _Live(self.settings, open_models(self.settings))
        if resume:
            days, replies = resume
            self._continue_after(self._finished, days)
            for reply in replies:
                self.act(reply)

    def _choose_episode(self, options: dict[str, Any]) -> None:
        """Set the settings and the cast for a new episode. Here they never change."""

    def _reach(self) -> tuple[int, Sequence[Home]]:
        """Return the most days and all the homes that the spaces must allow for."""
        return self.settings.days, self._cast.homes

    def _set_spaces(self, days: int, homes: Sequence[Home]) -> None:
        settings, questions = self.settings, self.settings.questions
        self._most_days, self._homes = days, homes
        if settings.deadline is None:
            self.action_space = spaces.asking_space(homes) if questions else spaces.action_space(homes)
            return
        views = [spaces.home_view(home) for home in homes]
        self._timed_keys = TimedKeys(views, settings.sensors.resolution if settings.frames else None, questions)
        self.action_space = self._skills = SkillSpace(views, settings.type, in_view=settings.in_view)

    def _shown(self) -> tuple[spaces.EnvObservation, dict[str, Any]]:
        """Return the current observation as a value of the observation space, and the `info` that goes with it."""
        observation = self.observation
        shown = spaces.from_observation(observation, questions=self.settings.questions)
        if not self._skills:
            return shown, {}
        self._timed_keys.add_values(shown, observation)
        return shown, {"action_mask": self._skills.mask(observation)}

    def _latest(self) -> tuple[ScheduledDay, Hour]:
        """Return the hour in play with its day, or the last hour once the episode has ended."""
        if self._live.latest is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._live.latest

    def _hour_in_play(self) -> Hour:
        if not self._in_play:
            raise gymnasium.error.ResetNeeded("Call reset() before step(), and again once an episode has ended.")
        return self._latest()[1]

    def _continue_after(self, done: tuple[HourRecord, ...], known_days: Sequence[HumanDay]) -> bool:
        self._finished = tuple(record for record in done if record.day == done[-1].day)
        self._live.upcoming = self._hours_after(done[-1] if done else None, known_days)
        return self._begin_hour()

    def _begin_hour(self) -> bool:
        """Play the next hour up to its observation. Return False if there is none."""
        self._in_play = False
        if (upcoming := next(self._live.upcoming, None)) is None:
            return False
        scheduled, person, planned = upcoming
        executor, seen = self._live.executors.ready_for(scheduled), self._seen.get(scheduled.home.id) or Sightings()
        hour = Hour(self.settings, scheduled.day, planned, person, executor, seen)
        self._live.latest, self._in_play = (scheduled, hour), True
        return True

    def _hours_after(self, last: HourRecord | None, known_days: Sequence[HumanDay]) -> Iterator[_UpcomingHour]:
        """Yield the episode's hours in order. In a household, several people share the hours of one day."""

        def hours_of(scheduled: ScheduledDay) -> Iterator[_UpcomingHour]:
            person = self._player or self._simulated_person(scheduled, known_days)
            if last and last.day == scheduled.day:
                person.remember(last)
            for planned in person.plan(scheduled):
                if last is None or (scheduled.day, planned.plan.hour) > (last.day, last.hour):
                    yield _UpcomingHour(scheduled, person, planned)

        for _, same_day in groupby(schedule_days(self.settings, self._cast), lambda scheduled: scheduled.day):
            yield from heapq.merge(*map(hours_of, same_day), key=lambda upcoming: upcoming.planned.plan.hour)

    def _simulated_person(self, scheduled: ScheduledDay, known_days: Sequence[HumanDay]) -> Person:
        """People are kept from one episode to the next, so that each of their days is read or planned only once."""
        people, key = self._live.people, (scheduled.human.id, scheduled.home.id)
        if key not in people or (people[key].human, people[key].home) != (scheduled.human, scheduled.home):
            people[key] = SimulatedPerson(self.settings, scheduled, self._live.planning, known_days)
        return people[key]


class AssistEnv(EpisodeEnv):
    """A home robot watches a person begin each hour, and must bring what they will need for the rest of it.

    ```python
    env = gymnasium.make("coopera/Assist-v2", frames=False)
    observation, info = env.reset(seed=0)
    observation, reward, terminated, truncated, info = env.step(coopera.GoTo("counter"))
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
    ```

    In edition 2 a step is one of Fetch's skills, and needs fall due while Fetch searches for things. In editions 0
    and 1 a step is a whole hour. `coopera.FixedSize` turns the observations and actions of each into arrays.

    ## Observations

    A dict with the fields of `coopera.Observation`. Every edition has `day`, `hour`, `frames`, `hint`, `human_id` and
    `home`. With questions there are also `questions_left` and `answers`.

    Edition 2 adds `seconds`, `due`, `skills_left`, `at`, `person_at`, `in_view`, `holding`, `outcome`, `fetched`,
    `heard`, `weekday`, `whereabouts` and `view`, and its `home` has `places` and `floor_plan`. `to_observation` in
    `coopera.env.spaces` turns the dict into what `Policy.act` takes.

    ## Actions

    `step` takes whatever `Policy.act` may return. A skill or a `coopera.Question` stays in the hour, unless the hour
    ends meanwhile. A list of candidates plays the rest of the hour. Each is a `coopera.Offer`, or a dict with `item`,
    `target` and `accept`. In editions 0 and 1, the action space is made of such lists.

    In edition 2 the action space is `Discrete`, with a number for each skill, and 0 to end the hour.
    `action_space.skill(number)` and `action_space.index(skill)` convert between the two. `info["action_mask"]` and
    `action_masks()` have a 0 for each action that is bound to fail. Taking one costs a few seconds, and never raises.

    ## Rewards

    The reward is 0 until a day's last step. Then it is that day's assist F1, and `info["feedback"]` is the
    `coopera.Feedback` that `Policy.learn` takes. With `feedback="hourly"`, each hour's last step gives both for that
    hour.

    ## Episodes

    An episode terminates after its last day, and is never truncated. If the env draws its people, `reset(seed=...)`
    seeds the draw, and `reset(options={"human": "olga"})` chooses someone. A person's days depend on the setting
    `human_seed`, and not on the seed given to `reset`.

    The env can be copied and pickled at any time. The copy goes on from the same point, with an engine of its own.

    ## Arguments

    Every setting of a run is an argument, such as `days=2` or `hours="9-11"`. There are three more:

    - `draw`: whether each `reset` draws the episode's people. They come from `humans` if that is given.
    - `split`: draw from the `train`, `dev` or `test` people. The default is `train`.
    - `render_mode`: `"rgb_array"` makes `render` return what Fetch sees.

    ## Versions

    - `coopera/Assist-v2` is `edition=2, draw=True`. By default an episode is ten days of one of a thousand model-free
      people.
    - `coopera/Assist-v1` is `edition=1, draw=True`. By default an episode is all of a person's recorded days.
    - `coopera/Assist-v0` is `edition=0, draw=False`. Every episode is the one that `coopera run` would play.
    """

    def __init__(
        self, render_mode: str | None = None, *, draw: bool = False, split: str | None = None, **settings: Any
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise unknown("render mode", str(render_mode), self.metadata["render_modes"])
        self.render_mode = render_mode
        self._draw = Draw(settings, split) if draw or split is not None else None
        if self._draw:
            resolved, cast = self._draw.episode(np.random.default_rng(0))
        else:
            resolved, cast = resolve(make_settings(**settings))
        super().__init__(resolved, cast, open_models(resolved))

    def _reach(self) -> tuple[int, Sequence[Home]]:
        settings = self.settings
        days, homes = (self._draw.most_days, self._draw.homes()) if self._draw else super()._reach()
        if settings.deadline is not None:  # An action then means the same in all envs that have only shipped homes.
            homes = [*homes, *(load_home(name, settings.edition) for name in home_ids(settings.edition))]
        return days, homes

    def _choose_episode(self, options: dict[str, Any]) -> None:
        if self._draw:
            for key in options.keys() - {"human"}:
                raise unknown("option", str(key), ["human"])
            self.settings, self._cast = self._draw.episode(self.np_random, options.get("human"))
        elif "human" in options:
            raise InputError("This env has the same people in every episode. Make it with draw=True to choose one.")
