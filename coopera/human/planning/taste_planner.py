"""Plans one hour of someone with tastes: the activity, its items, the intention, and the tasks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from coopera.clock import FIRST_HOUR, is_weekend, part_of_day
from coopera.home.catalogue import catalogue
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task
from coopera.human.planning.checks import fault_in_ending, is_timely
from coopera.human.planning.needs import ItemChooser
from coopera.human.planning.planner import PlanningModels
from coopera.human.planning.tidying import tidying_tasks
from coopera.human.plans import Help, HourPlan
from coopera.human.population.schedule import Scheduler
from coopera.human.profile import Human
from coopera.human.repertoire import repertoire
from coopera.human.stock import stock_task
from coopera.human.tastes import situation
from coopera.seeds import derive_seed

_TIDYING = ", then put things away"


@dataclass
class _Draft:
    activity: str
    situation: tuple[str, ...]
    items: list[str]
    repairs: Counter[str] = field(default_factory=Counter)
    intention: str = ""


class TastePlanner:
    """A morning, an afternoon or an evening is written in one pass, from the memories of the day before it."""

    def __init__(
        self, human: Human, home: Home, collaboration: Collaboration, seed: int, planning: PlanningModels
    ) -> None:
        self._human, self._home, self._type, self._planning = human, home, collaboration, planning
        self._seed, self._known = derive_seed(human.id, seed), repertoire(home.edition)
        self._chooser, self._scheduler = ItemChooser(human.profile.tastes, home), Scheduler(human.profile, home)
        self._drafts: dict[tuple[int, int], _Draft] = {}

    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan:
        """Plan the hour that follows `today`. A reactive human is told how the robot `helped` last."""
        hour = FIRST_HOUR + len(today)
        if helped or (day, hour) not in self._drafts:
            self._drafts = {(day, h): draft for h, draft in self._draft(day, hour, today, helped).items()}
        if (draft := self._drafts.get((day, hour))) is None:
            return HourPlan(hour=hour)
        place, left_out = self._place(draft.activity), Layout()
        if self._type == 1:
            tasks, left_out = tidying_tasks(self._home, layout, draft.items, place)
        else:
            tasks = [self._task(draft.activity, item, place, first=item == draft.items[0]) for item in draft.items]
        if len(tasks) < TASKS_AN_HOUR[self._type]:
            return HourPlan(hour=hour, intention=draft.intention, repairs={"too few items": 1})
        return HourPlan(
            hour=hour,
            intention=draft.intention + _TIDYING * (self._type == 1),
            tasks=tuple(tasks),
            repairs=dict(+draft.repairs),
            activity=draft.activity,
            situation=draft.situation,
            left_out=left_out,
        )

    def _draft(self, day: int, now: int, today: Sequence[HourPlan], helped: Help | None) -> dict[int, _Draft]:
        schedule, voice = self._schedule(day), self._planning.voice(self._human.profile, self._home.edition)
        diary = self._human.diary.days[day - 1] if self._human.diary else {}
        drafts = {}
        for hour in (h for h in schedule if (h == now if helped else part_of_day(h) == part_of_day(now))):
            before = self._known.activities[schedule[hour - 1]].kind if hour - 1 in schedule else None
            draft = drafts[hour] = _Draft(
                schedule[hour], situation(day, hour, before), [], intention=diary.get(hour, "")
            )
            draft.items = self._chooser.choose(
                draft.activity,
                draft.situation,
                voice.item_scores(draft.activity),
                derive_seed(self._seed, day, hour),
                draft.repairs,
                named=catalogue(self._home.edition).named_in(draft.intention)[0],
                welcome=helped.welcome if helped else (),
            )
        if drafts and not diary:
            self._write_intentions(day, drafts, [plan for plan in today if plan.hour < min(drafts)], helped)
        return drafts

    def _write_intentions(
        self, day: int, drafts: Mapping[int, _Draft], earlier: Sequence[HourPlan], helped: Help | None
    ) -> None:
        profile, edition, seed = self._human.profile, self._home.edition, derive_seed(self._seed, day, min(drafts))
        their, beginnings = "her" if profile.appearance.figure == "feminine" else "his", {}
        for hour, draft in drafts.items():
            choices = self._known.activities[draft.activity].begins
            words = choices[derive_seed(self._seed, day, hour, "beginning") % len(choices)]
            beginnings[hour] = words.format(their=their, main=draft.items[0])
        earlier = [plan.model_copy(update={"intention": plan.intention.removesuffix(_TIDYING)}) for plan in earlier]
        ahead = ", ".join(draft.activity for draft in drafts.values())
        memories = self._planning.retriever.recall_intentions(ahead, min(drafts), earlier)
        said = {plan.intention for plan in earlier}

        def fault(hour: int, ending: str) -> str | None:
            draft, text = drafts[hour], f"{beginnings[hour]} {ending}".strip()
            cause = fault_in_ending(ending, self._known.activities[draft.activity], edition, beginnings[hour])
            others = {*self._known.things(draft.activity), *self._known.likings["drink"].options()}
            if cause is None and set(catalogue(edition).named_in(ending)[0]) & (others - set(draft.items)):
                cause = "another item"
            cause = cause or (
                "wrong time" if not is_timely(text, hour) else "repeat" if ending and text in said else None
            )
            draft.repairs.update([cause] if cause else [])
            said.update([] if cause else [text])
            return cause

        memories += [helped.in_words()] if helped else []
        written = self._planning.voice(profile, edition).intentions(day, beginnings, memories, fault, seed)
        for hour, draft in drafts.items():
            draft.intention = written.get(hour) or self._known.activities[draft.activity].like[0]
            draft.repairs["stock intention"] += hour not in written

    def _schedule(self, day: int) -> dict[int, str]:
        profile, diary = self._human.profile, self._human.diary
        if diary:
            return {hour: name for hour, text in sorted(diary.days[day - 1].items()) if (name := self._activity(text))}
        usual = profile.weekends if is_weekend(day) else profile.weekdays
        timetable = {hour: name for hour, text in usual.items() if (name := self._activity(text))}
        return self._scheduler.day(day, timetable, derive_seed(self._seed, day))

    def _activity(self, text: str) -> str | None:
        """Match a timetable's or a diary's words to the nearest activity that this home allows."""
        if text in self._known.activities and not self._human.diary:
            return text
        return self._planning.retriever.pursuit(text, self._home)

    def _place(self, activity: str) -> Piece:
        """Each person has their own spot for an activity."""
        places = self._known.activities[activity].places(self._home)
        return min(places, key=lambda piece: derive_seed(self._human.id, activity, piece.id))

    def _task(self, activity: str, item: str, place: Piece, *, first: bool) -> Task:
        text = self._planning.voice(self._human.profile, self._home.edition).task(activity, item)
        return stock_task(activity, item, place, self._home.edition, first=first).model_copy(update={"text": text})
