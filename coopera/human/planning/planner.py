"""The planner, which plans one hour of one person in any edition.

It takes the paper's steps. The person recalls the day so far, and the model chooses an activity. The things that it
can use are retrieved, and the model ranks them. The list is revised to suit the person, by their tastes and
circumstances, and to suit the home. The model then puts the intention into words.
"""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from functools import cached_property

from coopera.clock import FIRST_HOUR
from coopera.editions import EDITIONS
from coopera.home.catalogue import catalogue, catalogue_of
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task
from coopera.human.circumstances import Remark, wants_to_be_left_alone
from coopera.human.planning.activity import ActivityChooser, HourDraft
from coopera.human.planning.checks import fault_in_intention
from coopera.human.planning.life import DAYS_REMEMBERED, Life, Said
from coopera.human.planning.mind import Mind, ModelMind, StateOfMind, mind_of
from coopera.human.planning.needs import HourItems
from coopera.human.planning.tidying import tidying_tasks
from coopera.human.plans import Help, HourPlan, HumanDay
from coopera.human.population.drawing import completed
from coopera.human.profile import Human, Profile, library_of
from coopera.human.retrieval import Retriever
from coopera.human.stock import stock_intention, stock_task
from coopera.human.tastes import Tastes, situation
from coopera.human.voice import said as worded
from coopera.human.wording import filled, in_first_person
from coopera.models.roles import Models
from coopera.seeds import derive_seed

_TIDYING = ", then put things away"
_NOTHING_TO_DO = "This home lacks the furniture or the items for anything more that suits the hour."


class PlanningModels:
    """The models that planners share. None is loaded until an hour has to be planned."""

    def __init__(self, models: Models) -> None:
        self.models = models

    def mind(self, profile: Profile) -> Mind:
        return mind_of(profile, lambda: self.models.cached("human"))

    @cached_property
    def retriever(self) -> Retriever:
        return Retriever(self.models.embedder)


def past_days(days: Mapping[int, HumanDay], day: int, edition: int) -> list[HumanDay]:
    """List the earlier days on which a day's plans depend."""
    recent = range(day - DAYS_REMEMBERED, day) if EDITIONS[edition].life.remarks_a_day else ()
    return [days[number] for number in recent if number in days]


class Planner:
    def __init__(
        self,
        human: Human,
        home: Home,
        collaboration: Collaboration,
        seed: int,
        planning: PlanningModels,
        days: Mapping[int, HumanDay],
    ) -> None:
        """The caller keeps `days` up to date with the days that the person has lived in this home."""
        self._human, self._home, self._type, self._planning, self._days = human, home, collaboration, planning, days
        self._seed, self._rules = derive_seed(human.id, seed), EDITIONS[home.edition].life
        self._known, self._mind = library_of(human.profile, home.edition), planning.mind(human.profile)
        self._present, self._classes = frozenset(home.item_classes), catalogue_of(home)
        self._scores: dict[str, dict[str, float]] = {}
        self._places: dict[str, Piece] = {}
        self._said_before: dict[int, Said] = {}

    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan:
        """Plan the hour that follows the hours in `today`. For a reactive human, `helped` is the robot's last help."""
        now = day, hour = day, FIRST_HOUR + len(today)
        words = self._activities.timetable(day).get(hour, "")
        if words and (reason := self._activities.why_skipped(words)):
            return HourPlan(hour=hour, intention=words, skip_reason=reason)
        if self._human.diary and not words:
            return HourPlan(hour=hour)

        past = past_days(self._days, day, self._home.edition)
        said = self._said(day, today, past)
        remarks = self._life.of_the_story(now, said)
        said.note(remarks, now)
        draft = HourDraft(self._recall(now, today, said, helped), self._known, remarks=remarks)
        self._activities.choose(draft, self._life.story.event(now), self._life.circumstances(said), today, past)
        if not draft.activity:
            return HourPlan(hour=hour, skip_reason=_NOTHING_TO_DO)
        items, place = self._choose_items(draft, today, helped), self._place(draft)
        self._reflect(draft, items, place, said, past)
        draft.intention = draft.intention or self._write_intention(draft, items, today)
        return self._fit_to_home(draft, items, place, layout)

    def _said(self, day: int, today: Sequence[HourPlan], past: Sequence[HumanDay]) -> Said:
        if day not in self._said_before:
            self._said_before = {day: Said()}
            for earlier in past:
                for plan in earlier.hours:
                    self._said_before[day].note(plan.remarks, (earlier.day, plan.hour))
        said = Said(dict(self._said_before[day].holding), self._said_before[day].uses.copy())
        for plan in (plan for plan in today if plan.remarks):
            said.note(plan.remarks, (day, plan.hour))
        said.note((), (day, FIRST_HOUR + len(today)))
        return said

    def _recall(self, now: tuple[int, int], today: Sequence[HourPlan], said: Said, helped: Help | None) -> StateOfMind:
        news, states = self._life.story.news(now), [one.about for one in self._life.circumstances(said) if one.about]
        memories = []
        if isinstance(self._mind, ModelMind):
            cue = " ".join([*news, *states]) or self._human.profile.persona
            memories = self._planning.retriever.recall(cue, now[1], today)
        return StateOfMind(*now, news, states, memories, helped.in_words() if helped else "")

    def _choose_items(self, draft: HourDraft, today: Sequence[HourPlan], helped: Help | None) -> HourItems:
        if draft.activity not in self._scores:
            things = draft.known.things(draft.activity)
            self._scores[draft.activity] = self._mind.item_scores(draft.activity, things)
        before = self._known.activities.get(today[-1].activity) if today else None
        conditions = situation(draft.situation.day, draft.situation.hour, before.kind if before else None)
        tastes, scores = self._profile.tastes or Tastes(), self._scores[draft.activity]
        # A story's "pepper plants" need no pepper, but a diary's "read with a beer" needs the beer.
        is_free_text = self._human.diary or draft.activity not in self._known.activities
        named = self._classes.named_in(draft.intention)[0] if is_free_text else []
        items = HourItems(draft.known, draft.activity, tastes, conditions, self._present, scores)
        draft.repairs["taste overruled"] += items.choose(named, helped.welcome if helped else ()).overruled
        if len(items.items) < TASKS_AN_HOUR[2]:
            draft.repairs["too few items"] += items.top_up()
        return items

    def _reflect(self, draft: HourDraft, items: HourItems, place: Piece, said: Said, past: Sequence[HumanDay]) -> None:
        """Revise the items for the person's circumstances and whims, and add what they say in passing."""
        now = draft.situation.day, draft.situation.hour
        self._life.apply(said, items, draft.situation.hour)
        passing = self._life.everyday(now, said, items, place, past, draft.remarks)
        draft.remarks = [*self._announcement(draft), *draft.remarks, *passing]
        items.follow_whims(self._rules.whims, random.Random(derive_seed(self._seed, now, "whims")))
        draft.repairs["whim"] += sum(cause.kind == "whim" for cause in items.causes.values())

    def _announcement(self, draft: HourDraft) -> list[Remark]:
        """The person says what they are about to do if it cannot be told by sight."""
        event = self._life.story.event(now := (draft.situation.day, draft.situation.hour))
        if not self._rules.remarks_a_day or (event and event.says and event.activity):
            return []
        if wordings := self._known.announcements.get(draft.activity):
            return [Remark(text=worded(wordings, (self._seed, now)), kind="announcement")]
        if draft.activity not in self._known.activities:
            return [Remark(text=f"Next on my list: {in_first_person(draft.intention)}.", kind="announcement")]
        return []

    def _write_intention(self, draft: HourDraft, items: HourItems, today: Sequence[HourPlan]) -> str:
        spec, hour = draft.known.activities[draft.activity], draft.situation.hour
        seed = derive_seed(self._seed, draft.situation.day, hour, "intention")
        their = "her" if self._profile.appearance.figure == "feminine" else "his"
        opening = filled(spec.begins[seed % len(spec.begins)], their=their, main=items.items[0])

        def is_usable(ending: str) -> bool:
            possible = {*draft.known.things(draft.activity), *draft.known.options("drink"), *items.avoided}
            cause = fault_in_intention(opening, ending, spec, possible - set(items.items), hour, self._classes)
            if cause is None and ending and any(plan.intention.startswith(f"{opening} {ending}") for plan in today):
                cause = "repeat"
            return draft.accepts(cause)

        if (ending := self._mind.ending(draft.situation, opening, is_usable, seed)) is not None:
            return f"{opening} {ending}".strip()
        if isinstance(self._mind, ModelMind):
            draft.repairs["stock intention"] += 1
        words = stock_intention(draft.known, draft.activity, items.items, hour, self._classes)
        # An activity's name does not fit after "I was going to", as its own phrases do.
        return spec.like[0] if words == draft.activity and spec.like else words

    def _fit_to_home(self, draft: HourDraft, items: HourItems, place: Piece, layout: Layout) -> HourPlan:
        hour, left_out = draft.situation.hour, Layout()
        if self._type == 1:
            tasks, left_out = tidying_tasks(self._home, layout, items.items, place)
        else:
            tasks = [self._task(draft, items, item, place) for item in items.items]
        if len(tasks) < TASKS_AN_HOUR[self._type]:
            reason = f"This home has too few of the items for {draft.activity}."
            return HourPlan(hour=hour, intention=draft.intention, repairs={"too few items": 1}, skip_reason=reason)
        if wants_to_be_left_alone(draft.remarks):
            del tasks[1:]
        return HourPlan(
            hour=hour,
            intention=draft.intention + _TIDYING if self._type == 1 else draft.intention,
            tasks=tuple(tasks),
            repairs=dict(+draft.repairs),
            activity=draft.activity,
            situation=tuple(items.situation),
            left_out=left_out,
            remarks=tuple(draft.remarks),
            causes={task.item: items.causes[task.item] for task in tasks if task.item in items.causes},
            avoided=tuple(sorted(items.avoided - set(items.items))),
        )

    def _task(self, draft: HourDraft, items: HourItems, item: str, place: Piece) -> Task:
        task = stock_task(draft.known, draft.activity, item, place, self._classes, first=item == items.items[0])
        one = self._known.circumstances.get(items.causes[item].circumstance) if item in items.causes else None
        if one is None or item not in {o for name in (*one.brings, *one.instead) for o in self._known.options(name)}:
            return task
        # The activity's own words would give the wrong reason, as "blot the nib with the tissues" does for a cold.
        return task.model_copy(update={"text": filled(one.task, item=item) or self._known.beginning("", item)})

    def _place(self, draft: HourDraft) -> Piece:
        """Return the piece of furniture at which this person always does the activity."""
        if (name := draft.activity) not in self._places:
            shared = draft.known.way_of(name)
            places = draft.known.activities[name].places(self._home)
            self._places[name] = min(places, key=lambda piece: derive_seed(self._human.id, shared, piece.id))
        return self._places[name]

    @cached_property
    def _profile(self) -> Profile:
        """The profile, with the pastimes, tastes and timetable that it lacks."""
        if isinstance(self._mind, ModelMind):
            self._mind.prepare(list(self._known.activities), list(catalogue(self._home.edition).items))
        return completed(self._human.profile, self._home, self._mind)

    @cached_property
    def _activities(self) -> ActivityChooser:
        human = self._human.model_copy(update={"profile": self._profile})
        return ActivityChooser(human, self._home, self._mind, lambda: self._planning.models.embedder, self._seed)

    @cached_property
    def _life(self) -> Life:
        return Life(self._human.profile, self._home, self._type, self._seed)
