"""Edition 0's planner, and the models that all planners share.

To plan an hour it recalls the day so far, writes an intention, retrieves objects, and makes tasks. It then revises
those twice: to suit the person, and to suit the home.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from coopera.clock import FIRST_HOUR
from coopera.editions import LATEST
from coopera.home.model import Home, Layout
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task
from coopera.human.activity_matching import ActivityMatcher
from coopera.human.planning import choices, intentions
from coopera.human.planning.grounding import move_tasks, use_tasks
from coopera.human.planning.voice import Voice
from coopera.human.plans import Help, HourPlan
from coopera.human.profile import Human, Profile
from coopera.human.repertoire import repertoire
from coopera.human.retrieval import Retriever
from coopera.models.roles import Models
from coopera.seeds import derive_seed


class PlanningModels:
    """The models that planners share. None is loaded until an hour has to be planned."""

    def __init__(self, models: Models) -> None:
        self.models = models
        self._voices: dict[tuple[str, int], Voice] = {}

    def voice(self, profile: Profile, edition: int) -> Voice:
        """Return the person's `Voice`, which all of their days and homes share."""
        if (key := (profile.introduction(), edition)) not in self._voices:
            self._voices[key] = Voice(self.models.cached("human"), profile, edition)
        return self._voices[key]

    @cached_property
    def retriever(self) -> Retriever:
        return Retriever(self.models.embedder)

    @cached_property
    def chooser(self) -> choices.Chooser:
        return choices.Chooser(self.models.human)


class Planner:
    def __init__(
        self, human: Human, home: Home, collaboration: Collaboration, seed: int, planning: PlanningModels
    ) -> None:
        self._human, self._home, self._type, self._planning = human, home, collaboration, planning
        self._seed = derive_seed(human.id, seed)
        # A diary is matched to the newest edition's activities on import, so it means the same in every edition.
        matches = human.diary.matches if human.diary else {}
        self._matcher = ActivityMatcher(lambda: planning.models.embedder, LATEST, matches)

    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan:
        """Plan the hour that follows the hours in `today`. For a reactive human, `helped` is the robot's last help."""
        hour, repairs = FIRST_HOUR + len(today), Counter[str]()
        if self._human.diary:
            intention = self._human.diary.days[day - 1].get(hour)
            if intention and (reason := self._matcher.why_skipped(intention)):
                return HourPlan(hour=hour, intention=intention, skip_reason=reason)
        else:
            intention = self._intentions.write(day, hour, today, helped, repairs)
        tasks = self._tasks(intention, day, today, layout, helped, repairs) if intention else []
        if len(tasks) < TASKS_AN_HOUR[self._type]:
            tasks = []
        return HourPlan(hour=hour, intention=intention or "", tasks=tuple(tasks), repairs=dict(+repairs))

    def _tasks(
        self,
        intention: str,
        day: int,
        today: Sequence[HourPlan],
        layout: Layout,
        helped: Help | None,
        repairs: Counter[str],
    ) -> list[Task]:
        retriever, chooser = self._planning.retriever, self._planning.chooser
        home, profile = self._home, self._human.profile
        hour, wanted = FIRST_HOUR + len(today), TASKS_AN_HOUR[2]
        meaning = intention
        if self._human.diary:
            meaning = repertoire(LATEST).activities[self._matcher.match(intention)].like[0]
        activity = chooser.activity(intention, retriever.activities(meaning), home)
        # A diary's text does not pass through the checks, so this home may have no place for it.
        places = activity.places(home, intention) or [piece for piece in home.pieces.values() if piece.station]
        places = chooser.rank_places(intention, places)
        proposed = chooser.propose_items(intention, activity, retriever.objects(intention, home), wanted, repairs)

        recalled = [task.item for task in retriever.recall_tasks(intention, hour, today)]
        recalled += helped.welcome if helped else ()
        items = chooser.reflect_on_items(intention, proposed, profile, recalled, derive_seed(self._seed, day, hour))
        repairs["personal taste"] += len(set(items[:wanted]) - set(list(proposed)[:wanted]))

        if self._type == 1:
            return move_tasks(home, layout, items[:wanted], places[0], repairs)
        actions = chooser.actions(intention, items[:wanted], profile.name, home, repairs)
        spare = items[wanted:][: wanted - len(actions)]
        actions |= chooser.actions(intention, spare, profile.name, home, repairs)
        return use_tasks(actions, places, retriever.motions(intention), repairs)

    @cached_property
    def _intentions(self) -> intentions.Intentions:
        model, retriever = self._planning.models.human, self._planning.retriever
        return intentions.Intentions(self._human.profile, self._home, model, retriever, self._seed)
